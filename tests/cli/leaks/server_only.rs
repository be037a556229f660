//! Side flags, and `server_only` in `bistro.toml`.

use serde_json::json;

use super::{assert_left_out, assert_refused, project, shipped};

const NAMES: &str = "id,text,answer\nint,string,string\n";
const ROW: &str = "1,PUBLIC,SECRET\n";
const PAIRS: &str = "[tables.t]\nkey_value = true";

#[test]
fn a_clear_flag_keeps_its_column_from_the_client_however_it_is_spelt() {
    for flags in [
        "server,server,server\nclient,client,client-no",
        "client,client,Client No\nserver,server,server",
        "server,server,server\n,,ｃｌｉｅｎｔ＿ｎｏ",
        "s,s,s\nc,c,client_no",
        "client,client,client_no",
        "all,client,server",
        ",,server",
        ",,server_only",
        "cs,c,s",
        "C/S,C/S,S",
        "前后端,客户端,服务端",
        "客戶端,客戶端,服務端",
        "雙端,用戶端,伺服器",
        ",,僅伺服器",
        "all,frontend,backend",
    ] {
        let folder = project("", &format!("{NAMES}{flags}\n{ROW}"));
        assert_left_out(&folder);
        assert!(shipped(&folder, &["--server"]).contains("SECRET"), "{flags}");
    }
}

#[test]
fn a_clear_flag_keeps_its_column_from_the_client_wherever_it_is() {
    for csv in [
        "k,t,a\nid,text,answer\nstring,string,string\nserver,server,server\nclient,client,client-no\nq1,PUBLIC,SECRET\n",
        "a,b,c\nid,rate,#note\nstring,string,\nclient,client_no,not exported\nserver,server,\nPUBLIC,SECRET,x\n",
        "id,rate,#note\nclient,client_no,2026-03-04\nPUBLIC,SECRET,x\n",
        "id,rate\nclient,client_no\nPUBLIC,SECRET\n",
        "id,text,answer\ncs,c,s\nint,string,string\n1,PUBLIC,SECRET\n",
        "##var,id,rate\n##group,,server\n,PUBLIC,SECRET\n",
        "##group,,s\n##var,id,rate\n,PUBLIC,SECRET\n",
        "##var,id,rate#group=s\n,PUBLIC,SECRET\n",
        "id,rate#group:s\nPUBLIC,SECRET\n",
        "id,rate＃group＝s\nPUBLIC,SECRET\n",
        "##var,id,rate\n##type,string,string&group=s\n,PUBLIC,SECRET\n",
        "##var,id,rate[],rate[]\n##group,,s,\n,PUBLIC,SECRET,SECRET\n",
    ] {
        assert_left_out(&project("", csv));
    }
}

#[test]
fn a_flag_that_is_merged_over_columns_is_for_all_of_them() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["##var", "id", "odds", "seed"]).unwrap();
    sheet
        .write(1, 0, "##group")
        .unwrap()
        .merge_range(1, 2, 1, 3, "s", &Default::default())
        .unwrap();
    sheet.write_row(2, 1, ["PUBLIC", "SECRET", "SECRET"]).unwrap();
    assert_left_out(project("", "id\n1\n").write("tables/u.xlsx", book.save_to_buffer().unwrap()));
}

#[test]
fn a_misspelt_flag_is_advised_in_the_words_of_its_layout() {
    for (flags, advice) in [
        ("server,server,server\nclient,client,clinet_no", "write `client` or `client_no`"),
        ("cs,c,x", "write `c` for the client"),
    ] {
        project("", &format!("{NAMES}{flags}\n{ROW}")).run(&["check"]).exits(1).says(advice);
    }
}

#[test]
fn a_flag_that_is_not_understood_is_an_error() {
    for (flags, error) in [
        ("server,server,server\nclient,client,clinet_no", "unknown-flag C4"),
        ("server,server,server\nclient,client,no", "unknown-flag C4"),
        ("client,client,client_off", "unknown-flag C3"),
        ("all,all,sever", "unknown-flag C3"),
        ("cs,c,x", "unknown-flag C3"),
        ("server,server,server\nclient,client,", "unclear-flags C3"),
        ("server,server,server", "unclear-flags A3"),
        ("client,client,client\nclient,client,client_no", "unclear-flags C4"),
    ] {
        assert_refused(&project("", &format!("{NAMES}{flags}\n{ROW}")), error);
    }
}

#[test]
fn a_mark_that_is_nearly_group_is_an_error() {
    for mark in
        ["##groups", "##Group", "##gruop", "##grop", "#group", "＃＃group", "group", "##分组", "##"]
    {
        let csv = format!("##var,id,rate\n##type,string,string\n{mark},,s\n,a,SECRET\n");
        assert_refused(&project("", &csv), "unclear-flags A3");
    }
}

#[test]
fn flags_that_are_not_read_as_flags_are_an_error() {
    let pinned = "[tables.t]\nheader = ['names', 'descriptions']";
    for (config, csv, cell) in [
        ("", "##var,id,rate\n,a,SECRET\n##group,,s\n", "A3"),
        ("", "id,rate\n##group,s\na,SECRET\n", "A2"),
        ("", "client,client_no\nid,rate\n1,SECRET\n", "A1"),
        ("", "id,rate\na,SECRET\n1,b\nclient,client_no\n", "A4"),
        ("", "id,rate\nc,s\na,SECRET\n", "A2"),
        ("", "name,rate\n,s\na,SECRET\n", "B2"),
        (pinned, "id,rate\nclient,client_no\n1,SECRET\n", "A2"),
    ] {
        assert_refused(&project(config, csv), &format!("unclear-flags {cell}"));
    }
}

#[test]
fn words_that_only_resemble_flags_are_left_alone() {
    for (config, csv, first) in [
        ("", "id,server,client_no\n1,2,3\n", json!({"id": 1, "server": 2, "client_no": 3})),
        ("", "id,zone\nint,int\n编号,服务器\n1,2\n", json!({"id": 1, "zone": 2})),
        ("", "id,zone\nint,int\n編號,伺服器\n1,2\n", json!({"id": 1, "zone": 2})),
        ("", "id,zone\nint,int\nID,Server\n1,2\n", json!({"id": 1, "zone": 2})),
        ("", "id,far,long\nint,int,int\n,m,s\n1,2,3\n", json!({"id": 1, "far": 2, "long": 3})),
        ("", "id,grade\nA,S\nB,C\n", json!({"id": "A", "grade": "S"})),
        ("", "id,a,b\n1,A,S\n", json!({"id": 1, "a": "A", "b": "S"})),
        (
            "",
            "t(s),C#,R&S,n#e,group:s\n1,2,3,4,5\n",
            json!({"t(s)": 1, "C#": 2, "R&S": 3, "n#e": 4, "group:s": 5}),
        ),
        ("", "size,price\nS,\nM,5\n", json!({"size": "S"})),
        ("", "开始,结束\ns,e\n1,2\n", json!({"s": 1, "e": 2})),
        ("", "id,en\nserver,Server\nquit,Quit\n", json!({"id": "server", "en": "Server"})),
        ("", "##var,id\n## group 2,x\n,1\n## groups\n", json!({"id": 1})),
        ("[tables.t]\nheader = ['names']", "a,b\nc,s\n", json!({"a": "c", "b": "s"})),
    ] {
        let folder = project(config, csv);
        shipped(&folder, &[]);
        assert_eq!(folder.json("out/bundle/config/t.json")[0], first, "{csv}");
    }
}

#[test]
fn keys_and_values_are_flagged_by_the_sheet_or_one_by_one() {
    let whole = "key,value\nstring,string\nserver,server\nclient_no,client_no\nsalt,SECRET\n";
    assert_left_out(project(PAIRS, whole).write("tables/u.csv", "id\nPUBLIC\n"));
    for csv in [
        "key,value,group\nsalt,SECRET,s\ntitle,PUBLIC,\n",
        "key,value,who\nsalt,SECRET,client_no\ntitle,PUBLIC,client\n",
        "key,value,server,client\nsalt,SECRET,server,client_no\ntitle,PUBLIC,server,client\n",
        "key,value,type\nsalt,SECRET,string#group=s\ntitle,PUBLIC,\n",
        "key,value,unit\nwait,PUBLIC,s\n",
        "key,value\nsalt#group=s,SECRET\ntitle,PUBLIC\n",
        "key,value,#group\nsalt,SECRET,s\ntitle,PUBLIC,\n",
        "key,value,#note\ntitle,PUBLIC,server\n",
        "key,value,client,server\nsalt,SECRET,0,1\ntitle,PUBLIC,1,1\n",
        "key,value,服務端,客戶端\nsalt,SECRET,√,×\ntitle,PUBLIC,×,√\n",
        "key,value,to_client\nsalt,SECRET,FALSE\ntitle,PUBLIC,\n",
        "key,value,client,server\ntitle,PUBLIC,30,60\n",
    ] {
        assert_left_out(&project(PAIRS, csv));
    }
    for (csv, error) in [
        ("key,value,server_only\nsalt,SECRET,yes\n", "unknown-flag C2"),
        ("key,value,仅服务端\nsalt,SECRET,是\n", "unknown-flag C2"),
        ("key,value,export\nsalt,SECRET,0\n", "unknown-flag C2"),
        ("key,value,client\nsalt,SECRET,x\n", "unknown-flag C2"),
        ("key,value,client\ntitle,a,1\nsalt,SECRET,\n", "unclear-flags C3"),
        ("key,value,server\nsalt,SECRET,1\n", "unclear-flags C1"),
        ("key,value\nsalt#server,SECRET\n", "unclear-flags A2"),
    ] {
        assert_refused(&project(PAIRS, csv), error);
    }
}

#[test]
fn server_only_covers_objects_lists_tiers_and_renamed_columns() {
    for (column, names) in [
        ("odds", "odds.a,odds.b"),
        ("odds", "odds[0],odds[1]"),
        ("'odds[]'", "odds[],odds[]"),
        ("'drops[].rate'", "drops[0].rate,drops[1].rate"),
        ("odds", "odds,odds@low"),
        ("drop_rate", "DropRate,#note"),
        ("odds", "概率,#note"),
    ] {
        let config = format!(
            "[tables.t]\nrename = {{ '概率' = 'odds' }}\ncolumns.{column}.server_only = true"
        );
        let folder = project(&config, &format!("id,{names}\nPUBLIC,SECRET,SECRET\n"));
        assert_left_out(&folder);
        assert!(!shipped(&folder, &["--tier", "low"]).contains("SECRET"));
    }
}

#[test]
fn a_server_only_that_matches_nothing_is_an_error() {
    for (config, error) in [
        (
            "[tables.t.columns]\nrate = { type = 'float?', server_only = true }",
            "server-only-unmatched",
        ),
        ("[tables.t.columns]\nrate = { default = 0, server_only = true }", "server-only-unmatched"),
        ("[tables.t.columns]\nchanse.server_only = true", "server-only-unmatched"),
        (
            "[tables.t]\nrename.chance = 'rate'\ncolumns.chance.server_only = true",
            "server-only-unmatched",
        ),
        ("[tables.tt]\nserver_only = true", "missing-table"),
        ("[tables.t]\nserveronly = true", "bad-config"),
        ("[tables.t.columns]\nchance.server-only = true", "bad-config"),
        ("[table.t]\nserver_only = true", "unknown-config-key"),
        ("[t]\nserver_only = true", "unknown-config-key"),
        ("server_only = ['t']", "unknown-config-key"),
        ("[export]\nshape = 'map'\n[tables.t.columns]\nid.server_only = true", "bad-export"),
    ] {
        assert_refused(&project(config, "id,chance\n1,SECRET\n"), error);
    }
    let config = format!("{PAIRS}\ncolumns.salt = {{ type = 'string?', server_only = true }}");
    assert_refused(&project(&config, "key,value\npepper,SECRET\n"), "server-only-unmatched");
    let off = "key,value,tags\nsalt,SECRET,x\ntitle,PUBLIC,\n";
    assert_left_out(&project(&format!("{config}\n[tags]\nx = false"), off));
}

#[test]
fn a_server_only_column_has_no_other_way_to_the_client() {
    let unsure = "[tables.t.columns]\nrate.server_only = false";
    for (config, csv, error) in [
        ("", "##var,id,rate,rate@low\n##group,,,s\n,1,a,SECRET\n", "server-only-doubt C1"),
        ("", "##var,id,r[0].a,r[1].a\n##group,,s,\n,1,a,SECRET\n", "server-only-doubt D1"),
        (unsure, "##var,id,rate\n##group,,s\n,1,SECRET\n", "server-only-doubt"),
    ] {
        assert_refused(&project(config, csv), error);
    }
    let joined = "[tables.t]\njoin = [{ file = 't.csv' }, { file = 'u.csv' }]";
    let folder = project(joined, "##var,id,rate\n##group,,s\n,PUBLIC,SECRET\n");
    assert_left_out(folder.write("tables/u.csv", "id,rate\nb,SECRET\n"));
    assert_refused(folder.write("tables/u.csv", "id,chance\nb,SECRET\n"), "server-only-doubt B1");
}

#[test]
fn types_and_schemas_tell_nothing_of_what_is_server_only() {
    let config = "[tables.t.columns]\nloot = 'ref(loot)'\n\
        SECRET = { default = 'SECRET', description = 'SECRET', server_only = true }\n\
        [tables.loot]\nserver_only = true\ncolumns.id = 'enum(PUBLIC,SECRET)'";
    assert_left_out(
        project(config, "id,loot\n1,PUBLIC\n").write("tables/loot.csv", "id\nPUBLIC\nSECRET\n"),
    );
}

#[test]
fn a_server_only_table_must_exist_even_if_the_game_can_do_without_it() {
    let folder = crate::harness::Folder::tiny();
    std::fs::rename(folder.path("tables/daily_tasks.csv"), folder.path("tables/daily.csv"))
        .unwrap();
    folder.append("bistro.toml", "[tables.daily_tasks]\nserver_only = true\n");
    folder.run(&["build"]).exits(1).says("missing-table");
}

#[test]
fn another_tools_flags_are_not_taken_for_descriptions_or_data() {
    for (flags, error) in [
        ("A,A,S", "unknown-flag A3"),
        ("A,C,S", "unknown-flag A3"),
        ("key,,server", "unknown-flag A3"),
        ("public,public,private", "unclear-flags A3"),
        (",,svr", "unclear-flags C3"),
    ] {
        assert_refused(
            &project("", &format!("id,name,odds\nint,string,int\n{flags}\n1,a,7\n")),
            error,
        );
    }
    assert_refused(&project("", "id,name,odds\nkey,,server\na,b,SECRET\n"), "unclear-flags A2");
}

#[test]
fn a_name_or_a_type_that_seems_to_hold_a_flag_is_an_error() {
    for mark in [
        "#server_only",
        "#server",
        "#sever",
        "#s",
        "＃服务端",
        "#group s",
        " (server only)",
        "（仅服务端）",
    ] {
        assert_refused(&project("", &format!("id,rate{mark}\n1,7\n")), "unclear-flags B1");
    }
    let typed = "##var,id,rate\n##type,int,int#server\n,1,7\n";
    assert_refused(&project("[tables.t.columns]\nrate = 'int'", typed), "unclear-flags C2");
}

#[test]
fn a_schema_goes_when_its_table_does_and_other_files_stay() {
    let folder = project("", "id\nPUBLIC\n");
    shipped(
        folder.write("tables/SECRET.csv", "id\n1\n").write("tables/SECRET2.csv", "id\n1\n"),
        &[],
    );
    let dir = "out/schemas/bundle/config";
    let (copy, own) = (format!("{dir}/copy.schema.json"), format!("{dir}/own.schema.json"));
    folder.write(&copy, folder.read(&format!("{dir}/t.schema.json"))).write(&own, "{}");
    folder.append("bistro.toml", "[tables.SECRET]\nserver_only = true\n");
    assert_left_out(folder.remove("tables/SECRET2.csv"));
    assert!(shipped(&folder, &["--server"]).contains("SECRET.schema.json"));
    assert_left_out(&folder);
    assert!(folder.path(&copy).exists() && folder.path(&own).exists());
}

#[test]
fn an_import_never_ships_what_its_sheet_keeps_from_the_client() {
    let rows = "##var,id,rate\n##group,,s\n,PUBLIC,SECRET\n";
    let pairs = "key,value,group\ntitle,PUBLIC,\nrate,SECRET,s\n";
    let import = |folder: &crate::harness::Folder, csv: &str, flags: &[&str]| {
        folder.write("in.csv", csv).run(&[&["import", "in.csv", "--table"], flags].concat())
    };
    for (config, own, csv) in
        [("[tables.t]", "id,rate\na,b\n", rows), (PAIRS, "key,value\nrate,b\n", pairs)]
    {
        let folder = project(config, own);
        import(&folder, csv, &["t"]).exits(1).says("would ship it").says("server_only = true");
        assert_eq!(folder.read("tables/t.csv"), own);
        folder.append("bistro.toml", "columns.rate.server_only = true\n");
        import(&folder, csv, &["t"]).succeeds();
        assert_left_out(&folder);
    }
    for (config, own, csv, flags) in [
        ("", "id\na\n", rows, &["t"][..]),
        ("", "id\na\n", rows, &["t", "--column", "rate=odds"]),
        ("", "id\na\n", rows, &["new"]),
        ("", "id\na\n", rows, &["new", "--column", "rate=odds"]),
        ("", "id\na\n", "id,rate#group=s\nPUBLIC,SECRET\n", &["new"]),
        (PAIRS, "key,value\ntitle,a\n", pairs, &["t"]),
    ] {
        let folder = project(config, own);
        import(&folder, csv, flags).succeeds();
        assert_left_out(&folder);
        assert!(shipped(&folder, &["--server"]).contains("SECRET"), "{flags:?}");
    }
    let stray = "note,id,rate\nc,c,s\nx,a,SECRET\n";
    import(&project("", "id\na\n"), stray, &["t", "--column", "note="]).exits(1).says("flags");
}
