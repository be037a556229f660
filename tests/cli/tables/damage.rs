//! Random and damaged input gives a result or a problem, and never a panic.

use std::fs;

use bistro_base::problems::Problem;
use bistro_pipeline::config::TableConfig;
use bistro_pipeline::tables::{Column, Kind, Value, parse_cell, read_table};
use bistro_workbook::{Raw, csv_records, read_workbook};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::formats::{ods, xlsb, xlsx};
use crate::harness::fixture;

/// Reads as far as it can, and words each problem.
fn read(bytes: &[u8], key_value: bool) {
    let mut problems = Vec::new();
    let config = TableConfig { key_value, ..TableConfig::default() };
    let workbook = read_workbook("t", bytes).map_err(|problem| problems.push(problem));
    match workbook.ok().and_then(|book| read_table("t", &book, None, &config, &mut problems)) {
        Some(table) => {
            let mut json = Vec::new();
            table.write_rows(&mut json).unwrap();
            assert_eq!(
                serde_json::from_slice::<Vec<serde_json::Value>>(&json).unwrap().len(),
                table.len()
            );
        }
        None => assert!(problems.iter().any(Problem::is_error)),
    }
    for problem in problems {
        assert!(!problem.message().is_empty() && problem.place().file.is_some());
        problem.help();
    }
}

fn jumble(pieces: &'static str, most: usize) -> impl Strategy<Value = String> {
    let pieces: Vec<_> = pieces.split('~').collect();
    prop::collection::vec(select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

const CELLS: &str = ",~,~,~,~\n~\n~;~\"~id~$~key~value~##~##var~##type~##group~int~float~date~any~enum(~)~[]~[~]~#~\
    #min=~#default=~?~.~@~a~面~1~007~1,200~e9~-~%~|~ ~server~client_no~2026-03-04~#N/A~{~\r~sep=";
const XLSX: &str = "<row>~</row>~<row r='2'>~<row r='4294967295'/>~<c>~<c r='B1' t='s'>~<c t='d'>~<c t='b'/>~</c>~\
    <c><v>1</v></c>~<c t='str'><v>id</v></c>~<v>~</v>~<f si='0'>~</f>~<is><t>~</t></is>~0~1e999~_x~&amp;~&~面~<~<!--~\
    <mergeCell ref='A1:B9'/>~<mergeCell ref='A4294967295:B4294967296'/>";
const ODS: &str = "<table-row>~</table-row>~<table-row number-rows-repeated='4294967295'>~<table-cell>~</table-cell>~\
    <table-cell><p>id</p></table-cell>~<table-cell value-type='time' time-value='PT1e300H0M0S' number-rows-spanned='9'/>~\
    <table-cell number-columns-repeated='4294967295'/>~<covered-table-cell/>~<p>~</p>~<s/>~<table>~</table>~x";

fn value() -> impl Strategy<Value = (Kind, Value)> {
    let text = "[a-c面 ,|\\[\\]\"\n1]{0,5}x".prop_map(|text| Value::from(text.as_str()));
    let decimal = || (-9_999_999..9_999_999).prop_map(|n| Value::Float(f64::from(n) / 1000.0));
    let list = |item: BoxedStrategy<Value>| {
        prop::collection::vec(item, 0..4).prop_map(|v| Value::List(v.into()))
    };
    prop_oneof![
        (Just(Kind::Int), any::<i64>().prop_map(Value::Int)),
        (Just(Kind::Float), decimal()),
        (Just(Kind::Text), text.clone()),
        (Just(Kind::Text.list()), list(text.boxed())),
        (Just(Kind::Float.list()), list(decimal().boxed())),
        (
            Just(Kind::Int.list().list()),
            list(list(any::<i64>().prop_map(Value::Int).boxed()).boxed())
        ),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_jumble_of_headers_types_and_cells_is_read_or_refused(text in jumble(CELLS, 40), key_value: bool) {
        read(text.as_bytes(), key_value);
    }

    #[test]
    fn any_jumble_of_sheet_markup_is_read_or_refused(a in jumble(XLSX, 20), b in jumble(ODS, 12)) {
        read(&xlsx(&a, "<si><t>id</t></si>"), false);
        read(&ods(&b), false);
    }

    #[test]
    fn a_file_with_bytes_changed_is_read_or_refused(
        file in select(&["cases/tables/merged-down.xlsx", "cases/tables/gbk.csv", "cases/formats/menu.xls", ""][..]),
        changes in prop::collection::vec(any::<(Index, u8)>(), 1..8),
    ) {
        let mut bytes = if file.is_empty() { xlsb(0) } else { fs::read(fixture(file)).unwrap() };
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        read(&bytes, false);
    }

    #[test]
    fn the_records_of_any_text_cover_it_exactly(text in jumble(CELLS, 30)) {
        let joined: String = csv_records(&text, b',').map(|record| &text[record.span]).collect();
        prop_assert_eq!(joined, text);
    }

    #[test]
    fn a_value_put_in_a_cell_reads_back_the_same((kind, value) in value()) {
        let raw: Raw = value.to_raw();
        prop_assert_eq!(parse_cell(&Column::new("c", kind), &raw), Ok(value));
    }
}
