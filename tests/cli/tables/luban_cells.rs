//! Awkward cells in a Luban project. Each expected value is the one that Luban 4.8 gives.

use serde_json::{Value, json};

use super::formats::xlsx;
use super::{exported, problems};
use crate::harness::Folder;

const CONF: &str = r#"{"groups": [{"names": ["c"], "default": true}, {"names": ["s"]}], "dataDir": "data",
    "schemaFiles": [{"fileName": "types.xml"}], "targets": [{"name": "client", "groups": ["c"]}]}"#;
const TYPES: &str = r#"<module><enum name="Use" flags="1">
    <var name="EAT" value="1"/><var name="SELL" value="2"/></enum></module>"#;

/// Its one table is `tbt`.
fn project(extension: &str, bytes: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::empty();
    folder
        .write("bistro.toml", "format = 2\n[luban]\nconfig = \"luban/luban.conf\"\n")
        .write("luban/luban.conf", CONF)
        .write("luban/types.xml", TYPES)
        .write(&format!("luban/data/#T.{extension}"), bytes);
    folder
}

fn with_fields(name: &str, kind: &str, lines: &[&str]) -> Folder {
    let lines: String = (1..).zip(lines).map(|(id, line)| format!(",{id}{line}\r\n")).collect();
    project("csv", format!("##var,id,{name}\r\n##type,int,\"{kind}\"\r\n{lines}"))
}

fn values(folder: &Folder) -> Value {
    exported(folder, "tbt").as_array().unwrap().iter().map(|row| row["v"].clone()).collect()
}

/// A workbook whose one value is the shared string `<t>stored</t>`.
fn with_stored_text(kind: &str, stored: &str) -> Folder {
    let cell = |text: &str| format!("<c t='str'><v>{text}</v></c>");
    let header = [["##var", "id", "v"], ["##type", "int", kind]];
    let header = header.map(|row| format!("<row>{}</row>", row.map(cell).concat())).concat();
    let rows = format!("{header}<row><c/><c><v>1</v></c><c t='s'><v>0</v></c></row>");
    project("xlsx", xlsx(&rows, &format!("<si><t>{stored}</t></si>")))
}

#[test]
fn a_workbooks_texts_are_those_that_luban_reads() {
    for (kind, stored, value) in [
        ("string", "a_x000D_\r\nb", json!("a\r\nb")),
        ("string", "a&#13;&#10;b", json!("a\r\nb")),
        ("string", "a\r\nb", json!("a\nb")),
        ("string", "_x000d_a", json!("_x000d_a")),
        ("string", "\u{3000}a\u{a0}", json!("a")),
        ("int?", "", json!(0)),
        ("bool?", " ", json!(false)),
        ("string?", "", json!(null)),
    ] {
        assert_eq!(values(&with_stored_text(kind, stored)), json!([value]), "{stored:?}");
    }
}

#[test]
fn a_csv_files_texts_are_those_that_luban_reads() {
    let texts = [", a\t", ",\" a \"", ",\"a\r\nb\"", ",\"a\"\"\"b", ", "];
    assert_eq!(
        values(&with_fields("v", "string", &texts)),
        json!(["a", " a ", "a\r\nb", "a\"b", ""])
    );
    assert_eq!(values(&with_fields("v", "int?", &[",", "", ",null"])), json!([0, null, null]));
    assert_eq!(values(&with_fields("v#default=", "int?", &[""])), json!([0]));
}

#[test]
fn a_key_is_renamed_in_a_text_that_luban_reads_otherwise() {
    let folder = with_fields("v", "(list#sep=|),int#ref=TbT", &[",  2|1 ", ",\"1|\r\n2\""]);
    folder.run(&["rename", "row", "tbt.2", "30"]).succeeds();
    assert_eq!(values(&folder), json!([[30, 1], [1, 30]]));
}

#[test]
fn the_first_and_last_dates_and_a_lua_tables_order_are_lubans() {
    let dates = with_fields("v", "datetime", &[",1900-1-1", ",9999-12-31 23:59:59"]);
    assert_eq!(values(&dates), json!([-2209017900_i64, 253402271999_i64]));
    let map = with_fields("v#format=lua", "map,int,int", &[",\"{[9]=0,[2]=0,[1]=0}\""]);
    assert_eq!(values(&map), json!([[[1, 0], [2, 0], [9, 0]]]));
}

#[test]
fn what_luban_takes_for_something_else_is_refused() {
    for (csv, problem) in [
        ("##var,id,[v,v]\n##type,int,Use,\n##var,,EAT,SELL\n,1,no,1\n", "luban-differs C4"),
        ("##var,id,v\n##type,int,int\n##comment#group,,s\n,1,2\n", "luban-differs A3"),
        ("##var,id,v\n##type,string,int\n,a,2\n,\u{200b},\n", "luban-differs B4"),
        ("##var,id,v\n##type,int,int&group=s\n##group,,\",\"\n,1,2\n", "unclear-flags C2"),
        ("##var,id,v#format=lua\n##type,int,\"list,string\"\n,1,{name}\n", "wrong-type C3"),
    ] {
        assert_eq!(problems(&project("csv", csv)), [problem]);
    }
}

#[test]
fn an_empty_row_of_groups_says_nothing() {
    for csv in [
        "##var,id,v\n##type,int,string\n##group,,\n##,编号,服务器\n,1,s\n",
        "##var,id,v\n##group\n##type,int,string\n##group\n,1,s\n",
        "##var#column,##type,##group,\nid,int,,1\nv,string,,s\n",
    ] {
        assert_eq!(values(&project("csv", csv)), json!(["s"]));
    }
}

#[test]
fn a_text_is_held_to_its_pattern_unless_that_cannot_be_read() {
    let with = |pattern: &str| problems(&with_fields("v", pattern, &[",汤_1", ",汤 2"]));
    assert_eq!(with(r"string#(regex=^\\w+$)"), ["pattern-mismatch C4"]);
    assert_eq!(with("string#(regex=^(?!x))"), ["pattern-mismatch C2"]);
}
