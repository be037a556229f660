//! Any text in a column of any kind. A value that is read must be read again from how it is written.

#![no_main]

use bistro_pipeline::tables::{Column, Kind, parse_cell};
use bistro_workbook::Raw;

libfuzzer_sys::fuzz_target!(|cell: (f64, &str)| {
    let simple = [
        Kind::Int,
        Kind::Float,
        Kind::Bool,
        Kind::Text,
        Kind::Date,
        Kind::one_of(["a", "b"]),
        Kind::Any,
    ];
    let lists = [Kind::Int.list(), Kind::Float.list(), Kind::Text.list(), Kind::Int.list().list()];
    for column in simple.into_iter().chain(lists).map(|kind| Column::new("it", kind)) {
        for raw in [Raw::Text(cell.1.into()), Raw::Number(cell.0), Raw::Date(cell.0)] {
            match parse_cell(&column, &raw) {
                Ok(value) if matches!(column.kind.item(), Kind::Int | Kind::Bool) => {
                    assert_eq!(parse_cell(&column, &value.to_raw()), Ok(value));
                }
                Ok(value) => drop(value.to_json()),
                Err(problem) => bistro_fuzz::word(&problem),
            }
        }
    }
});
