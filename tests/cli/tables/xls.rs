//! `.xls` files, record by record.

use std::io::{Cursor, Write};

use serde_json::json;

use super::{convert, errors};
use crate::harness::fixture;

fn record(kind: u16, fields: &[&[u8]]) -> Vec<u8> {
    let body = fields.concat();
    [&kind.to_le_bytes()[..], &(body.len() as u16).to_le_bytes(), &body].concat()
}

/// In the first style.
fn cell(kind: u16, [row, column]: [u16; 2], value: &[u8]) -> Vec<u8> {
    record(kind, &[&row.to_le_bytes(), &column.to_le_bytes(), &[0, 0], value])
}

fn label(at: [u16; 2], text: &str) -> Vec<u8> {
    cell(0x204, at, &[&[text.len() as u8, 0, 0], text.as_bytes()].concat())
}

fn whole(at: [u16; 2], number: i32) -> Vec<u8> {
    cell(0x27E, at, &(number << 2 | 2).to_le_bytes())
}

/// `version` is 6 since Excel 97, and 5 before it.
fn xls(version: u8, shared: &[u8], sheets: &[Vec<u8>]) -> Vec<u8> {
    let part =
        |records: &[u8]| [&record(0x809, &[&[0, version]]), records, &record(0x0A, &[])].concat();
    let tab = |start: usize, name: u8| {
        let flags: &[u8] = if version == 6 { &[0] } else { &[] };
        record(0x85, &[&(start as u32).to_le_bytes(), &[0, 0, 1], flags, &[name]])
    };
    let start = part(shared).len() + sheets.len() * tab(0, 0).len();
    let (mut head, mut body) = (shared.to_vec(), Vec::new());
    for (name, sheet) in (b'a'..).zip(sheets) {
        head.extend(tab(start + body.len(), name));
        body.extend(part(sheet));
    }
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let mut stream = file.create_stream(if version == 6 { "Workbook" } else { "Book" }).unwrap();
    stream.write_all(&[part(&head), body].concat()).unwrap();
    drop(stream);
    file.into_inner().into_inner()
}

fn names() -> Vec<u8> {
    [label([0, 0], "id"), label([0, 1], "v")].concat()
}

#[test]
fn stray_cells_in_the_far_corner_cost_nothing() {
    let sheet = [names(), whole([1, 0], 1), whole([1, 1], -2), label([65_535, 255], "x")].concat();
    assert_eq!(
        convert("t.xls", xls(6, &[], &vec![sheet; 8])).succeeds().json(),
        json!([{"id": 1, "v": -2}])
    );
}

#[test]
fn one_text_repeated_past_the_limit_is_refused() {
    let strings = record(0xFC, &[&[0; 8], &32_000u16.to_le_bytes(), &[0], &[b'a'; 32_000]]);
    let cells = (0..65_535).flat_map(|row| cell(0xFD, [row, 0], &[0; 4])).collect();
    assert_eq!(
        errors(convert("t.xls", xls(6, &strings, &[cells])).says("1 GiB")),
        ["sheet-too-large"]
    );
}

#[test]
fn a_text_may_change_its_width_between_records() {
    // The first has one run of formatting and two bytes of phonetic guide, cut across a record.
    let strings = [
        record(0xFC, &[&[0; 8], &[3, 0, 0x0C, 1, 0, 2, 0, 0, 0], b"a\xE9"]),
        record(0x3C, &[&[1, 0x62, 0x97], &[9; 3]]),
        record(0x3C, &[&[9; 3], &[1, 0, 0], b"b"]),
    ];
    let row = |row: u16| {
        [whole([row, 0], row.into()), cell(0xFD, [row, 1], &[row as u8 - 1, 0, 0, 0])].concat()
    };
    let run = convert("t.xls", xls(6, &strings.concat(), &[[names(), row(1), row(2)].concat()]));
    assert_eq!(run.succeeds().json(), json!([{"id": 1, "v": "aé面"}, {"id": 2, "v": "b"}]));
}

#[test]
fn formulas_give_their_saved_values_and_charts_give_nothing() {
    let formula = |column, value: [u8; 8]| cell(0x06, [1, column], &[&value[..], &[0; 8]].concat());
    let sheet = [
        names(),
        label([0, 2], "text"),
        label([0, 3], "truth"),
        formula(0, 1f64.to_le_bytes()),
        formula(1, 2.5f64.to_le_bytes()),
        formula(2, [0, 0, 0, 0, 0, 0, 255, 255]),
        record(0x4BC, &[&[0; 10]]),
        record(0x207, &[&[2, 0, 0], b"ok"]),
        record(0x809, &[&[0, 6]]),
        whole([1, 0], 9),
        record(0x0A, &[]),
        formula(3, [1, 0, 1, 0, 0, 0, 255, 255]),
    ];
    let run = convert("t.xls", xls(6, &[], &[sheet.concat()])).succeeds();
    assert_eq!(run.json(), json!([{"id": 1, "v": 2.5, "text": "ok", "truth": true}]));
    let failed = [sheet.concat(), formula(1, [2, 0, 7, 0, 0, 0, 255, 255])].concat();
    convert("t.xls", xls(6, &[], &[failed])).exits(1).says("#DIV/0!");
}

#[test]
fn a_file_from_before_excel_97_is_read_in_its_code_page() {
    let sheet = [cell(0x204, [0, 0], b"\x02\0id"), cell(0x204, [1, 0], b"\x02\0\xC3\xE6")].concat();
    let file = xls(5, &record(0x42, &[&936u16.to_le_bytes()]), &[sheet]);
    assert_eq!(convert("t.xls", file).succeeds().json(), json!([{"id": "面"}]));
}

#[test]
fn a_password_and_damage_are_named() {
    convert("t.xls", xls(6, &record(0x2F, &[&[0; 6]]), &[names()])).exits(1).says("encrypted");
    convert("t.xls", xls(6, &[], &[cell(0xFD, [0, 0], &[7; 4])])).exits(1).says("damaged (A1)");
}

#[test]
fn no_changed_byte_makes_it_panic() {
    let whole = std::fs::read(fixture("cases/formats/menu.xls")).unwrap();
    let refusals = (0..whole.len()).filter(|at| {
        let mut bytes = whole.clone();
        bytes[*at] ^= 0x7F;
        bistro_workbook::read_workbook("t.xls", &bytes).is_err()
    });
    assert!(refusals.count() > 100);
}

#[test]
fn the_total_row_of_a_table_is_not_data() {
    let ids = |total_rows: u8| {
        let cells = [0, 0, 2, 0, 0, 0, 1, 0];
        let start = [5, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
        let counts = [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, total_rows, 0, 0, 0];
        let table = record(0x872, &[&[0x72, 8, 1, 0], &cells, &start, &cells, &counts]);
        let sheet = [names(), whole([1, 0], 1), whole([2, 0], 2), table].concat();
        convert("t.xls", xls(6, &[], &[sheet])).succeeds().json()
    };
    assert_eq!([ids(1), ids(0)], [json!([{"id": 1}]), json!([{"id": 1}, {"id": 2}])]);
}
