//! Named types, and the layouts of tables of records.

use bistro_pipeline::project::Variant;
use bistro_pipeline::tables::Audience;
use serde_json::{Value, json};

use super::{convert, errors, exported, problems, rows, snapshot, workbook};
use crate::harness::Folder;

const TYPES: &str = r#"format = 2
[enums.Quality]
values = [{ name = "COMMON", alias = "普通" }, { name = "RARE", value = 5 }, { name = "EPIC" }]

[enums.Access]
flags = true
values = [{ name = "READ", value = 1 }, { name = "WRITE", value = "0x2" }, { name = "ALL", value = "READ|WRITE" }]

[structures.Reward]
fields = [
  { name = "item", type = "int#ref=item.TbItem" },
  { name = "count", type = "int" },
  { name = "odds", type = "float?", server_only = true },
]

[structures.Point]
sep = ":"
fields = [{ name = "x", type = "int" }, { name = "y", type = "int" }]

[structures.Stage]
fields = [{ name = "name", type = "string" }, { name = "waves", type = "list,int" }]

[structures."shape.Shape"]
fields = [{ name = "id", type = "int" }]

[structures."shape.Circle"]
parent = "Shape"
alias = "圆"
fields = [{ name = "radius", type = "float" }]

[structures.Box]
parent = "shape.Shape"
fields = [{ name = "size", type = "Point" }]

[tables.items]
full_name = "item.TbItem"
"#;

pub(super) const QUESTS: &str = "##var,id,quality,[*rewards,,*rewards]
##type,int,Quality,\"list,Reward\",,
##var,,,item,count,odds
,1,RARE,101,2,0.9
,,,102,1,0.1
,2,普通,,,
";

/// A project with those types and two items, whose table `t` is this.
pub(super) fn project(config: &str, csv: &str) -> Folder {
    let folder = Folder::empty();
    folder
        .write("bistro.toml", format!("{TYPES}[tables.t]\n{config}"))
        .write("tables/items.csv", "id\n101\n102\n")
        .write("tables/t.csv", csv);
    folder
}

/// A table with one field, whose cell is B3.
fn with_cell(name: &str, kind: &str, cell: &str) -> Folder {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let [name, kind, cell] = [name, kind, cell].map(quoted);
    project(
        "fields_from_header = true",
        &format!("##var,id,{name}\n##type,int,{kind}\n,1,{cell}\n"),
    )
}

#[test]
fn a_record_of_several_rows_ships_without_its_server_only_fields() {
    let folder = project("", QUESTS);
    folder.run(&["build", "--out", "client"]).succeeds();
    let read = |side: &str| {
        serde_json::from_str::<Value>(&folder.read(&format!("{side}/config/t.json"))).unwrap()
    };
    let rewards = json!([{"item": 101, "count": 2}, {"item": 102, "count": 1}]);
    let expected = json!([{"id": 1, "quality": 5, "rewards": rewards}, {"id": 2, "quality": 0, "rewards": []}]);
    assert_eq!(read("client"), expected);
    folder.run(&["build", "--server", "--out", "server"]).succeeds();
    assert_eq!(read("server")[0]["rewards"][1], json!({"item": 102, "count": 1, "odds": 0.1}));
}

#[test]
fn each_type_reads_its_cell() {
    for (name, kind, cell, expected) in [
        ("v", "int", "", json!(0)),
        ("v", "int?", "", json!(null)),
        ("v", "int", "4.0", json!(4)),
        ("v", "int", "0x1F", json!(31)),
        ("v", "string", "", json!("")),
        ("v", "string?", "null", json!(null)),
        ("v", "string#escape=1", r"a\nb", json!("a\nb")),
        ("v#default=7", "long", "", json!(7)),
        ("v", "float", "1.23457891", json!(1.234579)),
        ("v", "datetime", "1970-1-1 08:00:05", json!(5)),
        // China had summer time that year.
        ("v", "datetime", "1988-7-1 09", json!(583_718_400)),
        ("v", "Quality", "EPIC", json!(6)),
        ("v", "Access", "READ|WRITE", json!(3)),
        ("v", "Access[]", "ALL", json!([3])),
        ("v", "(set#sep=;),string", "a;\"\";b", json!(["a", "", "b"])),
        (
            "v",
            r"(map#sep=\#|),int,Point",
            "1#2:3|4#5:6",
            json!([[1, {"x": 2, "y": 3}], [4, {"x": 5, "y": 6}]]),
        ),
        ("v", "(list#sep=|),(list#sep=,),int", "1,2|3", json!([[1, 2], [3]])),
        (
            "v#sep=,",
            "list,Stage",
            "a,1,2,},b",
            json!([{"name": "a", "waves": [1, 2]}, {"name": "b", "waves": []}]),
        ),
        ("v", "shape.Shape#sep=,", "圆,1,2.5", json!({"$type": "Circle", "id": 1, "radius": 2.5})),
        ("v", "Point?", "", json!(null)),
        ("v#format=json", "list,Point", r#"[{"x": 1, "y": 2}]"#, json!([{"x": 1, "y": 2}])),
        ("v#format=lua", "map,int,Point", "{[3]={y=2, x=1}}", json!([[3, {"x": 1, "y": 2}]])),
        ("v#format=lite", "Stage", r"{' a\,', {1,2}}", json!({"name": " a,", "waves": [1, 2]})),
    ] {
        assert_eq!(exported(&with_cell(name, kind, cell), "t")[0]["v"], expected, "{kind} {cell}");
    }
}

#[test]
fn what_cannot_be_read_exactly_is_an_error_at_its_cell() {
    for (kind, cell, expected) in [
        ("long", "2.02603E+11", "wrong-type C3"),
        ("byte", "256", "out-of-range C3"),
        ("int#range=(0,5)", "5", "out-of-range C3"),
        ("list,int", "1,200", "wrong-type C3"),
        ("(list#sep=,#size=2),int", "1", "out-of-range C3"),
        ("(set#sep=,),int", "1,1", "repeated-key C3"),
        ("Quality", "RARE|EPIC", "unknown-choice C3"),
        ("Point", "1", "missing-value C3"),
        ("Point", "1:2:3", "unread-value C3"),
        ("shape.Shape#sep=,", "Shape,1", "unknown-choice C3"),
        ("Reward#sep=,", "103,1,null", "unknown-reference C3"),
        ("int#ref=items", "", "unknown-reference C3"),
        ("datetime", "", "missing-value C3"),
        ("Rewrad", "1", "bad-type C2"),
        ("int#group=s", "1", "bad-type C2"),
        ("int&group=sever", "1", "unknown-flag C2"),
    ] {
        let found = snapshot(&with_cell("v", kind, cell), &Variant::default()).problems;
        let found: Vec<_> =
            found.iter().map(|it| format!("{} {}", it.code(), it.place().cell.unwrap())).collect();
        assert_eq!(found, [expected], "{kind} {cell}");
    }
    assert_eq!(problems(&project("", &QUESTS.replace("0.1", "0,1"))), ["unnamed-column G5"]);
    assert_eq!(problems(&project("", &QUESTS.replace("102", "103"))), ["unknown-reference D5"]);
}

#[test]
fn names_of_the_next_level_are_fields_keys_flags_or_items() {
    let csv = "##var,id,[access,access],[prices,prices],[*stages,*stages],[shape,,shape]
##type,int,Access,,\"map,Quality,int\",,\"list,Stage\",,shape.Shape?
##var,,READ,WRITE,RARE,EPIC,name,*waves,$type,[$value,$value]
,1,,1,,9,first,1,Box,7,1:2
,,,,,,,2
,,,,,,second,3
,2,1,1,4
";
    let stages = json!([{"name": "first", "waves": [1, 2]}, {"name": "second", "waves": [3]}]);
    let shape = json!({"$type": "Box", "id": 7, "size": {"x": 1, "y": 2}});
    let expected = json!([
        {"id": 1, "access": 2, "prices": [[6, 9]], "stages": stages, "shape": shape},
        {"id": 2, "access": 3, "prices": [[5, 4]], "stages": []},
    ]);
    assert_eq!(exported(&project("", csv), "t"), expected);
}

#[test]
fn the_marked_sheets_of_a_workbook_are_one_table_of_a_structures_descendants() {
    let folder = project("file = \"tables/shapes.xlsx\"\nrecord = \"shape.Shape\"", "");
    let circles = ("circles", "##,$type,id,radius\n,圆,1,2\n##,圆,2,3\ntest,Circle,3,4");
    let mut book =
        workbook(&[("#notes", "a,b"), circles, ("boxes", "##,id,size,$type\n,4,5:6,Box")]);
    folder.remove("tables/t.csv").write("tables/shapes.xlsx", book.save_to_buffer().unwrap());
    folder.write("bistro.toml", folder.read("bistro.toml") + "\n[tags]\ntest = false");
    let expected = json!([
        {"$type": "Circle", "id": 1, "radius": 2},
        {"$type": "Box", "id": 4, "size": {"x": 5, "y": 6}},
    ]);
    assert_eq!(exported(&folder, "t"), expected);
}

#[test]
fn a_merged_name_has_the_cells_under_it() {
    let mut book = workbook(&[("t", "##var,id,,,n\n##type,int,int[],,int\n,1,5,6|7,8")]);
    let sheet = book.worksheet_from_index(0).unwrap();
    sheet.write(1, 2, "list,int").unwrap().write(2, 3, 6).unwrap();
    sheet.merge_range(0, 2, 0, 3, "costs", &Default::default()).unwrap();
    let run = convert("t.xlsx", book.save_to_buffer().unwrap());
    assert_eq!(run.succeeds().json(), json!([{"id": 1, "costs": [5, 6], "n": 8}]));
}

#[test]
fn a_key_may_be_several_columns_and_a_table_one_record() {
    assert_eq!(rows("$stage,$wave\n1,1\n1,2\n").as_array().unwrap().len(), 2);
    assert_eq!(
        errors(convert("t.csv", "$stage,$wave\n1,1\n1,1\n2,\n")),
        ["repeated-key A3", "missing-value B4"]
    );
    let csv = "##var,a,b\n##type,int,int\n,1,1\n,1,2\n,2,1\n,1,2\n";
    for (config, expected) in [
        ("key = \"a+b\"", &["repeated-key B6"][..]),
        ("key = \"\"", &[]),
        ("indexes = [\"b\"]", &["repeated-key C5", "repeated-key C6"]),
        ("single = true", &["not-single B4"]),
    ] {
        let folder =
            project(&format!("record = \"Row\"\nfields_from_header = true\n{config}"), csv);
        assert_eq!(problems(&folder), expected, "{config}");
    }
    let sideways = project("", "##var#column,##type\nseats,int,4\nbest,Quality,RAER\n");
    assert_eq!(problems(&sideways), ["unknown-choice C3"]);
}

#[test]
fn a_plain_table_may_have_columns_of_named_types() {
    let config = "columns = { quality = \"Quality\", prize = \"Reward?#sep=;\" }";
    let folder = project(config, "id,quality,prize\n1,RARE,101;2;0.5\n2,普通,\n");
    let expected = json!([{"id": 1, "quality": 5, "prize": {"item": 101, "count": 2}}, {"id": 2, "quality": 0}]);
    assert_eq!(exported(&folder, "t"), expected);
    let folder = project(config, "id,quality,prize\n1,RARE,103;2;null\n2,,101;2;1;1\n");
    assert_eq!(problems(&folder), ["unknown-reference C2", "missing-value B3", "unread-value C3"]);
}

#[test]
fn whatever_says_that_a_field_is_the_servers_keeps_it_back_or_is_an_error() {
    let csv = "##var,id,a,b,c\n##type,int,int&group=s,int,int\n##group,,,s,c\n,1,2,3,4\n";
    let folder = project("fields_from_header = true\n[types]\nserver_groups = [\"s\"]", csv);
    assert_eq!(exported(&folder, "t"), json!([{"id": 1, "c": 4}]));
    let table = snapshot(&folder, &Variant::default()).tables.get("t").unwrap().clone();
    assert_eq!(table.to_json(Audience::Server), json!([{"id": 1, "a": 2, "b": 3}]));
    for (config, csv, expected) in [
        ("record = \"Point\"", "##var,x,y\n##group,,s\n,1,2\n", "server-only-doubt C1"),
        ("record = \"Point\"", "##var,x,y\n##gruop,,s\n,1,2\n", "unclear-flags A2"),
        ("", "##var,x,*y\n##type,int,int[]\n##,c,s\n,1,2\n", "unclear-flags A3"),
        ("", "##var,x(s),*y\n##type,int,int[]\n,1,2\n", "bad-heading B1"),
        ("columns = { rewards = { server_only = true } }", QUESTS, "bad-table-config"),
    ] {
        assert_eq!(problems(&project(config, csv)), [expected]);
    }
}

#[test]
fn declarations_that_never_end_are_errors() {
    let looped = "record = \"A\"\n[structures.A]\nparent = \"A\"";
    assert_eq!(problems(&project(looped, "##,id\n,1\n")), ["bad-table-config", "bad-declaration"]);
    let endless = "record = \"A\"\n[structures.A]\nfields = [{ name = \"id\", type = \"A\" }]";
    assert_eq!(problems(&project(endless, "##,id\n,1\n")), ["cell-too-deep B2"]);
}

#[test]
fn references_may_name_groups_texts_and_tables_that_are_kept_elsewhere() {
    let config = r#"fields_from_header = true
[types]
constants = { SWORD = 101 }
ref_groups = { any = ["item.TbItem", "t"] }
outside_tables = ["ai.TbTree"]
texts = "words"
"#;
    let header = "##var,id,a,b,c,d\n##type,int,int#ref=any,int#ref=items?,int#ref=ai.TbTree,text\n";
    let with = |config: &str, row: &str| {
        let folder = project(config, &format!("{header},1,SWORD,,9,hello\n{row}"));
        folder.write("tables/words.csv", "$key,en\nhello,Hello\n");
        folder
    };
    assert_eq!(exported(&with(config, ",2,1"), "t")[0]["a"], 101);
    let broken = ",2,3,1,9,bye\nunchecked,4,8";
    let expected = ["C4", "D4", "F4"].map(|cell| format!("unknown-reference {cell}"));
    assert_eq!(problems(&with(config, broken)), expected);
    assert_eq!(exported(&with(&format!("{config}lenient = true"), broken), "t")[1]["d"], "bye");
}

#[test]
fn no_key_of_a_structure_or_a_map_in_one_cell_is_passed_over() {
    for (name, kind, cell, expected) in [
        ("v#format=json", "Point", r#"{"x": 1, "y": 2, "z": 3}"#, "unread-value C3"),
        ("v#format=lua", "Point", "{x=1, y=2, x=3}", "repeated-json-key C3"),
        ("v#format=json", "map,int,int", r#"{"1": 2, "1": 3}"#, "repeated-json-key C3"),
    ] {
        assert_eq!(problems(&with_cell(name, kind, cell)), [expected], "{cell}");
    }
}

#[test]
fn a_time_is_never_moved_from_its_own_zone_to_the_projects() {
    let with_time = |time| with_cell("v", "datetime", time);
    assert_eq!(exported(&with_time("2026.3.4 8:00"), "t")[0]["v"], 1_772_582_400);
    for time in ["2026-03-04T08:00:00Z", "2026-03-04T08:00:00.5-05:00"] {
        assert_eq!(problems(&with_time(time)), ["wrong-type C3"], "{time}");
    }
}
