//! Tags that switch content off, and those that were meant to.

use super::{assert_left_out, assert_refused, project, shipped};

const OFF: &str = "[tags]\nfestival = false";

fn tagged(tag: &str) -> String {
    format!("id,v,tags\n1,PUBLIC,\n2,b,festival\n3,SECRET,{tag}\n")
}

#[test]
fn a_tag_switches_its_row_whatever_its_column_is_like() {
    for (config, csv) in [
        ("", "##var,id,v,tags\n##group,,,e\n,1,PUBLIC,\n,3,SECRET,festival\n"),
        (
            "[tables.t]\ntags = 'when'",
            "##var,id,v,when\n##group,,,e\n,1,PUBLIC,\n,3,SECRET,festival\n",
        ),
        ("", "##var,id,v,tags\n##group,,,s\n,1,PUBLIC,\n,3,SECRET,festival\n"),
        ("", "id,v,tags[0],tags[1]\n1,PUBLIC,,\n3,SECRET,a,festival\n"),
        (
            "",
            "id,v,tags\nint,string,string\n1,PUBLIC,\n3,SECRET,\"[\"\"a\"\", \"\"festival\"\"]\"\n",
        ),
        ("", "id,v,tags\nint,string,json\n1,PUBLIC,\n3,SECRET,festival\n"),
        ("", "id,v,tags\nint,string,string#default=festival\n1,PUBLIC,always\n3,SECRET,\n"),
        (
            "[tables.t]\nkey_value = true",
            "key,value,tags\na,PUBLIC,\nb,SECRET,\"[\"\"festival\"\"]\"\n",
        ),
        (
            "[tables.t]\nkey_value = true",
            "key,value,tags[],tags[]\na,PUBLIC,,\nb,SECRET,x,festival\n",
        ),
    ] {
        assert_left_out(&project(&format!("{OFF}\n{config}"), csv));
    }
}

#[test]
fn a_tag_that_is_nearly_a_declared_one_is_an_error() {
    for tag in ["Festival", "ｆｅｓｔｉｖａｌ", "festivl", "fesitval", "festival.", "festival sale"]
    {
        assert_refused(&project(OFF, &tagged(tag)), "misspelt-tag C4");
    }
    assert_refused(&project("[tags]\nfestivl = false", &tagged("")), "misspelt-tag C3");
    assert_refused(&project("[tag]\nfestival = false", &tagged("")), "unknown-config-key");
    let pairs = format!("{OFF}\n[tables.t]\nkey_value = true");
    assert_refused(&project(&pairs, "key,value,tags\na,SECRET,FESTIVAL\n"), "misspelt-tag C2");
}

#[test]
fn a_tag_that_is_nearly_one_on_the_command_line_is_an_error() {
    let folder = project("", &tagged("Festival"));
    folder.run(&["build", "--without", "festival"]).exits(1).says("misspelt-tag").says("t.csv C4");
    assert!(!shipped(&folder, &["--without", "festival,Festival"]).contains("SECRET"));
    project("", &tagged("")).run(&["build", "--without", "Festival"]).exits(2);
}

#[test]
fn tags_that_are_honestly_different_are_left_alone() {
    for (off, on) in
        [("wave1", "wave2"), ("team_a", "team_b"), ("cn", "en"), ("春季活动", "秋季活动")]
    {
        let csv = format!("id,v,tags\n1,PUBLIC,{on}\n2,SECRET,{off}\n");
        let folder = project(&format!("[tags]\n'{off}' = false"), &csv);
        folder.run(&["check", "--deny-warnings"]).succeeds();
        assert_left_out(&folder);
    }
    let both = "[tags]\ntest = false\ntext = true";
    assert_left_out(&project(both, "id,v,tags\n1,PUBLIC,text\n2,SECRET,test\n"));
}

#[test]
fn a_tag_in_a_column_that_switches_nothing_is_an_error() {
    for name in ["tag", "tgas", "#tags", "标签", "tags2"] {
        let csv = format!("id,v,{name}\n1,SECRET,festival\n");
        assert_refused(&project(OFF, &csv), "idle-tag C2");
        shipped(&project(&format!("{OFF}\n[tables.t]\ntags = ''"), &csv), &[]);
        shipped(&project(OFF, &csv.replace("festival", "spicy")), &[]);
    }
    let pairs = format!("{OFF}\n[tables.t]\nkey_value = true\ntags = 'when'");
    assert_refused(&project(&pairs, "key,value,time\na,SECRET,festival\n"), "bad-table-config");
}

#[test]
fn the_tags_of_rooms_doors_and_furniture_are_checked_too() {
    let door = |end: &str, own: &str| {
        format!(
            r#"[{{"a": {{"room": "r", "at": [0, 0]{end}}}, "b": {{"room": "r", "at": [1, 0]}}{own}}}]"#
        )
    };
    let piece =
        r#""furniture": [{"group": "g", "at": [2, 0], "spot": [0, 0], "tags": ["festivel"]}]"#;
    for (room, doors, error) in [
        (r#""tags": ["Festival"]"#, "[]".into(), "misspelt-tag"),
        (r#""tags": "festival, sale""#, "[]".into(), "misspelt-tag"),
        (r#""Tags": ["festival"]"#, "[]".into(), "idle-tag"),
        (r#""server_only": true"#, "[]".into(), "server-only-unmatched"),
        (piece, "[]".into(), "misspelt-tag"),
        (r#""name": "R""#, door("", r#", "tags": ["festival "]"#), "misspelt-tag"),
        (r#""name": "R""#, door(r#", "tags": ["festival"]"#, ""), "idle-tag"),
    ] {
        let folder = project(OFF, "id\n1\n");
        folder.write("rooms/r.json", format!(r#"{{"grid": ["..."], {room}}}"#));
        assert_refused(folder.write("doors.json", doors), error);
    }
}

#[test]
fn a_door_that_is_off_lends_no_keys_to_one_in_its_place() {
    let folder = project(
        &format!("{OFF}\n[export.doors]\nfile = 'd.json'\nrow.sign = '{{sign}}'"),
        "id\n1\n",
    );
    let door = |sign: &str, tags: &str| {
        let a = format!(r#"{{"room": "r", "at": [0, 0], "sign": "{sign}"}}"#);
        format!(r#"{{"a": {a}, "b": {{"room": "r", "at": [1, 0]}}, "tags": [{tags}]}}"#)
    };
    folder.write(
        "doors.json",
        format!("[{}, {}]", door("SECRET", "\"festival\""), door("PUBLIC", "")),
    );
    assert_left_out(folder.write("rooms/r.json", r#"{"grid": [".."]}"#));
}

#[test]
fn a_tag_that_is_off_and_unused_beside_unlisted_ones_gets_a_warning() {
    let folder = project("[tags]\nholiday = false", &tagged(""));
    assert_eq!(folder.diagnostic("unused-tag")["line"], 3);
    project(OFF, "id\n1\n").run(&["check", "--deny-warnings"]).succeeds();
}
