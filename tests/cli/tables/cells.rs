//! What each way of filling in a cell means.

use serde_json::{Value, json};

use super::{convert, errors, rows};
use crate::harness::Run;

/// A column `v` of this type, or of none, in a file with this separator.
fn column(separator: char, kind: &str, cells: &[&str]) -> Run {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let mut text = format!("id{separator}v\n");
    if !kind.is_empty() {
        text += &format!("int{separator}{}\n", quoted(kind));
    }
    for (id, cell) in cells.iter().enumerate() {
        text += &format!("{id}{separator}{}\n", quoted(cell));
    }
    convert("table.csv", text)
}

#[track_caller]
fn values(run: Run) -> Value {
    run.succeeds().json().as_array().unwrap().iter().map(|row| row["v"].clone()).collect()
}

#[test]
fn numbers_are_read_however_they_are_typed() {
    let typed = ["1 200", "1\u{A0}200", "1'200", "１，２００", "+1200", "1.2E+03", "1200.00"];
    assert_eq!(values(column(',', "int", &typed)), json!([1200; 7].to_vec()));
    let typed = ["−1.5", ".5", "35%", "1,234.5", "1.234,5", "0.30000000000000004"];
    assert_eq!(
        values(column(',', "double", &typed)),
        json!([-1.5, 0.5, 0.35, 1234.5, 1234.5, 0.3])
    );
    let long = values(column(',', "long", &["9223372036854775807"]));
    assert_eq!(long, json!([i64::MAX]));
}

#[test]
fn what_is_not_a_number_is_refused() {
    for cell in ["1OO", "12,34,5", "1 2", "NaN", "inf", "1e999", "-", "$5", "1..2", "0,500,1"] {
        assert_eq!(errors(column(',', "float", &[cell])), ["wrong-type B3"], "{cell}");
    }
    for cell in ["1.23457E+17", "9223372036854775808"] {
        assert_eq!(errors(column(',', "int", &[cell])), ["too-many-digits B3"], "{cell}");
    }
}

#[test]
fn the_rest_of_the_column_settles_what_a_comma_or_a_point_means() {
    assert_eq!(values(column(';', "float", &["1,200", "2,5"])), json!([1.2, 2.5]));
    assert_eq!(values(column(';', "float", &["1.200", "2,5"])), json!([1200, 2.5]));
    assert_eq!(values(column(';', "float", &["1,200", "2.5"])), json!([1200, 2.5]));
    assert_eq!(values(column(';', "int", &["1.200"])), json!([1200]));
    assert_eq!(errors(column(';', "float", &["1,200", "7"])), ["ambiguous-number B3"]);
    assert_eq!(errors(column(';', "", &["1,200", "7"])), ["ambiguous-number B2"]);
    assert_eq!(errors(column(',', "float", &["1,5"])), ["ambiguous-number B3"]);
    assert_eq!(errors(column(',', "int", &["1.000"])), ["ambiguous-number B3"]);
}

#[test]
fn a_column_with_no_type_takes_the_first_that_fits_all_of_it() {
    for (cells, expected) in [
        (["1", "2"], json!([1, 2])),
        (["1", "2.5"], json!([1, 2.5])),
        (["Yes", "否"], json!([true, false])),
        (["2026/3/4", "2026年3月5日 9:30"], json!(["2026-03-04", "2026-03-05 09:30:00"])),
        (["007", "8"], json!(["007", "8"])),
        (["12E3", "1"], json!(["12E3", "1"])),
        (["1|2", "3|4"], json!(["1|2", "3|4"])),
        (["12345678901234567", "1"], json!(["12345678901234567", "1"])),
    ] {
        let run = column(',', "", &cells);
        assert_eq!(run.stderr, "", "{cells:?}");
        assert_eq!(values(run), expected);
    }
}

#[test]
fn a_doubtful_guess_at_a_type_gives_a_warning_at_the_odd_cell() {
    let run = column(',', "", &["1", "2", "1OO"]).says("warning[mixed-column]").says("B4");
    assert_eq!(values(run), json!(["1", "2", "1OO"]));
    column(',', "", &["5", "100,200"]).succeeds().says("warning[doubtful-number]").says("B3");
    column(',', "", &["5", "1.200"]).succeeds().says("read as a fraction").says("B3");
}

#[test]
fn the_values_beside_keys_are_meant_to_be_of_several_types() {
    let run = convert("settings.csv", "key,value\nstart_gold,5\nstart_room,hall\n").succeeds();
    assert_eq!((run.json()[1]["value"].as_str(), run.stderr.as_str()), (Some("hall"), ""));
}

#[test]
fn a_list_of_lists_stays_one_when_its_items_are_references() {
    assert_eq!(values(column(',', "int[][]#ref=foods", &["1,2|3"])), json!([[[1, 2], [3]]]));
}

#[test]
fn lists_hold_any_type() {
    assert_eq!(
        values(column(',', "list,str", &["a、b", "[a, b]", r#"["a","b"]"#, "a,\nb"])),
        json!([["a", "b"]; 4].to_vec())
    );
    assert_eq!(values(column(',', "string[]", &[r#"["a,b"]"#, "[]"])), json!([["a,b"], []]));
    assert_eq!(
        values(column(',', "int[][]", &["1,2|3", "[[1,2],[3]]"])),
        json!([[[1, 2], [3]], [[1, 2], [3]]])
    );
    assert_eq!(values(column(',', "enum(a=甲,b)[]", &["甲|B"])), json!([["a", "b"]]));
    assert_eq!(values(column(',', "string[]", &["[1.10, 1e3]"])), json!([["1.10", "1e3"]]));
    assert_eq!(values(column(';', "float[]", &["1,5|2"])), json!([[1.5, 2]]));
}

#[test]
fn a_list_that_could_be_read_in_two_ways_is_refused() {
    assert_eq!(errors(column(',', "int[]", &["1,200|300"])), ["ambiguous-number B3"]);
    assert_eq!(errors(column(';', "float[]", &["1,5"])), ["ambiguous-number B3"]);
    assert_eq!(
        errors(column(',', "int[]", &["|1", "1||"])),
        ["empty-list-item B3", "empty-list-item B4"]
    );
    column(',', "int[]", &["1|x|3"]).exits(1).says("not `x`");
}

#[test]
fn a_date_must_start_with_its_year() {
    assert_eq!(
        errors(column(',', "date", &["2026-03-04", "01/02/2026", "2026-02-30"])),
        ["wrong-type B4", "wrong-type B5"]
    );
}

#[test]
fn json_cells_nest_no_deeper_than_the_limit() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    let run = column(',', "any", &["1", "soup", r#"{"a":[1]}"#]);
    assert_eq!(values(run), json!([1, "soup", {"a": [1]}]));
    column(',', "any", &[&nested(64)]).succeeds();
    let run = column(',', "any", &[&nested(65), &nested(5000), "{a:1}"]).says("limit of 64");
    assert_eq!(errors(run), ["cell-too-deep B3", "cell-too-deep B4", "wrong-type B5"]);
}

#[test]
fn json_that_would_lose_a_value_is_refused() {
    let huge = "123456789012345678901234";
    let run = column(',', "any", &[r#"{"a":1,"a":2}"#, huge, &format!("[-{huge}]")]);
    assert_eq!(errors(run), ["repeated-json-key B3", "too-many-digits B4", "too-many-digits B5"]);
    assert_eq!(errors(column(',', "any[]", &[r#"[{"a":1,"a":2}]"#])), ["repeated-json-key B3"]);
    let run = column(',', "any", &["[1e30]", &format!("\"{huge}\""), "18446744073709551615"]);
    assert_eq!(values(run), json!([[1e30], huge, u64::MAX]));
    assert_eq!(values(column(',', "string[]", &[&format!("[{huge}]")])), json!([[huge]]));
}

#[test]
fn a_narrow_type_holds_only_what_a_client_can() {
    assert_eq!(
        errors(column(',', "uint8", &["0", "255", "256", "-1"])),
        ["out-of-range B5", "out-of-range B6"]
    );
    assert_eq!(
        errors(column(',', "int32[]", &["1|2147483647", "1|2147483648"])),
        ["out-of-range B4"]
    );
    assert_eq!(errors(column(',', "uint#min=5", &["5", "4"])), ["out-of-range B4"]);
}

#[test]
fn a_type_row_sets_constraints() {
    let run = column(',', "int#range=(0,10]#unique", &["0", "10", "11", "10"]);
    assert_eq!(errors(run), ["out-of-range B3", "out-of-range B5", "repeated-key B6"]);
    assert_eq!(values(column(',', "int#default=7", &["", "1"])), json!([7, 1]));
    assert_eq!(errors(column(',', "int!", &["", "1"])), ["missing-value B3"]);
    assert_eq!(errors(column(',', "int#default=x", &["1"])), ["wrong-type B2"]);
    column(',', "strng[]", &["a"]).exits(1).says("did you mean `string[]`");
    column(',', "enum(table,decor)", &["tabel"]).exits(1).says("did you mean `table`");
}

#[test]
fn dotted_and_numbered_names_nest() {
    let csv = "id,shoot.chance,shoot.delay,drops[0].item,drops[1].item,No.\n1,5,2,,8,1\n2,,,,,\n";
    let first =
        json!({"id": 1, "shoot": {"chance": 5, "delay": 2}, "drops": [{"item": 8}], "No.": 1});
    assert_eq!(rows(csv), json!([first, {"id": 2}]));
    assert_eq!(rows("id,a[10],a[0],a[2]\n1,7,5,6\n")[0]["a"], json!([5, 6, 7]));
    assert_eq!(errors(convert("t.csv", "id,a,a.b\n1,2,3\n")), ["repeated-column C1"]);
}

#[test]
fn one_cause_does_not_give_a_thousand_lines() {
    let mut cells = vec!["x"; 1000];
    cells.push("#N/A");
    let errors = errors(column(',', "int", &cells).says("980 more"));
    assert_eq!((errors.len(), errors[20].as_str()), (21, "error-value B1003"));
}

#[test]
fn a_declared_separator_is_the_only_one() {
    let cells = ["好吃，真香", "太慢了|等了好久,走了;|", "two\nlines|[x]", "[hot]", r#"["a|b"]"#];
    let lists = json!([
        ["好吃，真香"],
        ["太慢了", "等了好久,走了;"],
        ["two\nlines", "[x]"],
        ["[hot]"],
        ["a|b"]
    ]);
    for kind in
        ["(list#sep=|),string", "string[]#sep=|", "list,string#sep=|", "（array#sep=|），str"]
    {
        assert_eq!(values(column(',', kind, &cells)), lists, "{kind}");
    }
    for (kind, cell, list) in [
        ("string[]#sep=;", "a|b;c", json!(["a|b", "c"])),
        ("(list#sep=，),string", "a,b，c", json!(["a,b", "c"])),
        ("(list#sep=,|),int", "1,2|3", json!([1, 2, 3])),
        ("(list#sep=#),int", "1#2", json!([1, 2])),
        ("(list#sep=,),(list#sep=|),int", "1|2,3", json!([[1, 2], [3]])),
        ("(list#sep=;),(list#sep=:),int", "1:2;3", json!([[1, 2], [3]])),
    ] {
        assert_eq!(values(column(',', kind, &[cell])), json!([list]), "{kind}");
    }
    assert_eq!(errors(column(',', "int[]#sep=|", &["1;2"])), ["wrong-type B3"]);
}

#[test]
fn punctuation_in_a_list_of_texts_does_not_split_its_items() {
    assert_eq!(
        values(column(
            ',',
            "string[]",
            &["Hello, chef|Thanks; bye", "好吃，真香｜\n太慢了", "a,b,\nc"]
        )),
        json!([["Hello, chef", "Thanks; bye"], ["好吃，真香", "太慢了"], ["a", "b", "c"]])
    );
    let run = column(',', "string[]", &["Hello, chef\nThanks, bye", "好吃，真香；太慢了"]);
    assert_eq!(errors(run), ["ambiguous-list B3", "ambiguous-list B4"]);
}

#[test]
fn a_number_that_excel_has_abbreviated_is_refused() {
    for kind in ["long", "int[]", "ref(orders)", "string", "any"] {
        let run = column(';', kind, &["2.02603E+11", "-2.0261E+11"]);
        assert_eq!(errors(run), ["too-many-digits B3", "too-many-digits B4"], "{kind}");
    }
    assert_eq!(errors(column(',', "", &["1", "1E+11"])), ["too-many-digits B3"]);
    assert_eq!(
        values(column(',', "int", &["1e11", "1.234567E+06"])),
        json!([100_000_000_000u64, 1_234_567])
    );
    assert_eq!(values(column(',', "float", &["1.5E+12"])), json!([1_500_000_000_000u64]));
    assert_eq!(values(column(',', "string", &["1.5E+30"])), json!(["1.5E+30"]));
}
