//! Telling a header from the data.

use serde_json::json;

use super::{convert, errors, rows};

#[test]
fn names_types_and_descriptions_come_in_any_order() {
    let [names, types, labels] = ["id,name,price\n", "int,string,int\n", "编号,名称,价格\n"];
    for header in [
        [names, types, labels],
        [names, labels, types],
        [labels, names, types],
        [labels, types, names],
        [types, names, labels],
        [types, labels, names],
    ] {
        let csv = header.concat() + "1,Soup,5\n";
        assert_eq!(rows(&csv), json!([{"id": 1, "name": "Soup", "price": 5}]), "{header:?}");
    }
}

#[test]
fn titles_of_one_cell_or_a_few_are_skipped() {
    for title in ["Menu\n\n", "2026-03-04\nby Li\n", "Version,3\n", "## Menu\n", ",,Spring\n"] {
        let run = convert("t.csv", format!("{title}id,name,price\n1,Soup,5\n")).says("title");
        assert_eq!(run.json(), json!([{"id": 1, "name": "Soup", "price": 5}]), "{title}");
    }
}

#[test]
fn no_data_row_is_taken_for_a_header() {
    for (csv, first) in [
        ("名称,图标\nsoup,bowl\nrice,plate\n", json!({"名称": "soup", "图标": "bowl"})),
        ("名称,图标,价格\nsoup,bowl,\nrice,plate,5\n", json!({"名称": "soup", "图标": "bowl"})),
        (
            "种类,字段,类型\n表头,ID,int\n表头,Name,string\n",
            json!({"种类": "表头", "字段": "ID", "类型": "int"}),
        ),
        ("code,name\nen,English\nid,Indonesian\n", json!({"code": "en", "name": "English"})),
        ("id,date,text\na,2026-03-04,hi\n", json!({"id": "a", "date": "2026-03-04", "text": "hi"})),
        ("name,needs\nstring,int[]\nsoup,1|2\n", json!({"name": "soup", "needs": [1, 2]})),
        ("id\nhello\nbye,a note\n", json!({"id": "hello"})),
        ("id,2025,2026\n1,5,6\n", json!({"id": 1, "2025": 5, "2026": 6})),
    ] {
        assert_eq!(rows(csv)[0], first, "{csv}");
    }
}

#[test]
fn a_description_that_rests_on_one_column_gives_a_warning_at_that_cell() {
    let run = convert("t.csv", "id,price\nsoup,1OO\nrice,5\n").succeeds();
    run.says("warning[doubtful-header]").says("t.csv B2");
    let run = convert("t.csv", "id,zh\nstring,string\n编号,中文\nhello,你好\n").succeeds();
    assert_eq!(run.says("row 3 was taken for data").json()[0]["id"], "编号");
}

#[test]
fn a_sheet_that_starts_with_numbers_has_no_header() {
    assert_eq!(errors(convert("t.csv", "1,Soup\n2,Rice\n")), ["no-header A1"]);
}

#[test]
fn a_dollar_marks_the_key() {
    assert_eq!(
        rows("id, $ code \n1,a\n1,b\n"),
        json!([{"id": 1, "code": "a"}, {"id": 1, "code": "b"}])
    );
    assert_eq!(
        errors(convert("t.csv", "$code,n\na,1\na ,2\n,3\n")),
        ["repeated-key A3", "missing-value A4"]
    );
}

#[test]
fn a_marked_header_may_follow_titles_and_blank_columns() {
    let csv = "Menu\n,##,编号,价格\n,##var,id,price\n,##group,,e\n,,1,5\n,## old,2,6\n";
    assert_eq!(rows(csv), json!([{"id": 1}]));
    assert_eq!(errors(convert("t.csv", "##var,id\n##group,x\n,1\n")), ["unknown-flag B2"]);
}

#[test]
fn a_second_copy_of_the_names_is_skipped_with_a_warning() {
    let run = convert("t.csv", "id,n\n1,5\nid,n\n2,6\n").says("warning[repeated-header]");
    assert_eq!(run.json(), json!([{"id": 1, "n": 5}, {"id": 2, "n": 6}]));
}

#[test]
fn a_header_alone_is_an_empty_table() {
    assert_eq!(rows("id,price\nint,int\n编号,价格\n"), json!([]));
}

#[test]
fn a_translation_is_not_taken_for_flags_nor_silently_for_types() {
    let words = super::rows("id,en\nok,OK\ncancel,Cancel\nserver,Server\nquit,Quit\n");
    assert_eq!(words.as_array().unwrap().len(), 4);
    let folder = super::project("", &[("words.csv", "id,en\ntext,Text\nquit,Quit\n")]);
    assert_eq!(super::problems(&folder), ["doubtful-header A2"]);
}

#[test]
fn a_name_may_have_lubans_attributes() {
    let csv = "##var,id,speed#default=3,says#sep=;#default=a|b,old&default=x,C#,R&D\n\
        ##type,int,int,string[],,,\n,1,,,,a,b\n,2,7,c;d,y,,\n";
    let expected = json!([
        {"id": 1, "speed": 3, "says": ["a|b"], "old": "x", "C#": "a", "R&D": "b"},
        {"id": 2, "speed": 7, "says": ["c", "d"], "old": "y"},
    ]);
    for mark in ["##var", "##var#row", "##field", "##var#table=TbCook"] {
        assert_eq!(rows(&csv.replace("##var", mark)), expected, "{mark}");
    }
    for (name, error) in [
        ("n#group=x", "unknown-flag C1"),
        ("n#size=1", "unknown-type C1"),
        ("*n", "no-header B1"),
        ("[n", "bad-heading C1"),
        ("!n", "missing-value C3"),
        ("n#max=4", "out-of-range C2"),
    ] {
        assert_eq!(errors(convert("t.csv", format!("##var,id,{name}\n,1,5\n,2,\n"))), [error]);
    }
}

#[test]
fn a_sheet_runs_sideways_however_it_says_so() {
    for first in [
        "##var#column,##type,##",
        "##column#var,##type,##",
        "##COLUMN,##type,##",
        "##vertical,##type,##",
        "##&row=false,##type,##",
        "##var,##type,##",
    ] {
        let csv = format!("{first}\nstart_gold,int,gold,500\nseats,int,seats,4\n");
        assert_eq!(rows(&csv), json!([{"start_gold": 500, "seats": 4}]), "{first}");
    }
    let under_a_title = convert("t.csv", "Settings\n##var#column,##type\nseats,int,4\n");
    assert_eq!(errors(under_a_title.says("sideways")), ["unsupported-layout A2"]);
}

#[test]
fn types_may_follow_flags_or_end_the_names_and_a_second_level_may_be_blank() {
    let expected = json!([{"id": 1, "price": 30}, {"id": 2, "price": 45}]);
    for header in ["id,price\n编号,价格\nc,cs\nnumber,?number", "编号,价格\nid#id,price#number"]
    {
        assert_eq!(rows(&format!("{header}\n1,30\n2,45\n")), expected, "{header}");
    }
    for mark in ["##var", "##"] {
        let csv = format!("{mark},id,price\n##var\n##type,int,int\n,1,30\n,2,45\n");
        assert_eq!(rows(&csv), expected, "{mark}");
    }
    assert_eq!(
        errors(convert("t.csv", "code#id,n#int\na,1\na,x\n")),
        ["repeated-key A3", "wrong-type B3"]
    );
}

#[test]
fn a_title_that_is_put_above_a_pinned_header_is_not_taken_for_the_names() {
    let config = "[tables.t]\nheader = ['names']";
    let folder = super::project(config, &[("t.csv", "Prices,,\nid,name,price\n1,Tea,2\n")]);
    folder.run(&["build"]).exits(1).says("the column names are in row 2");
}

#[test]
fn a_typed_row_of_totals_is_not_exported_with_the_ids_as_text() {
    let run = convert("t.csv", "id,price\n1,20\n2,30\n合计,50\n");
    assert_eq!(errors(run), ["totals-row A4"]);
}
