//! The workbook formats, down to their parts, and the limits on them.

use std::io::{Cursor, Write};

use bistro_workbook::read_workbook;
use rust_xlsxwriter::Format;
use serde_json::json;
use zip::write::SimpleFileOptions;

use super::{convert, errors, workbook};
use crate::harness::{Folder, fixture};

pub(super) fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn links(target: &str) -> String {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
    format!(
        r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#
    )
}

pub(super) fn xlsx(rows: &str, strings: &str) -> Vec<u8> {
    let sheet = format!("<x:worksheet><x:sheetData>{rows}</x:sheetData></x:worksheet>");
    archive(&[
        (
            "xl/workbook.xml",
            br#"<workbook><sheets><sheet name="s" r:id="r1"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", links("/xl/S.xml").as_bytes()),
        ("xl\\s.xml", sheet.as_bytes()),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>").as_bytes()),
    ])
}

pub(super) fn ods(rows: &str) -> Vec<u8> {
    let content = format!(r#"<o:spreadsheet><t:table t:name="s">{rows}</t:table></o:spreadsheet>"#);
    archive(&[("META-INF/manifest.xml", b"<manifest/>"), ("content.xml", content.as_bytes())])
}

const NAMES: &str = "<row><c t='inlineStr'><is><t>id</t></is></c><c t='str'><v>v</v></c></row>";

#[test]
fn xlsx_cells_need_no_addresses_and_no_order() {
    let rows = r#"<row><c><v>1</v></c><c t="s"><v>0</v></c></row>
        <row r="9"><c r="B9" t="str"><f>""</f><v></v></c><c r="A9"><v>3</v></c></row>
        <row r="5"><c><v>2</v></c><c t="s"><v>1</v></c></row>"#;
    let strings = r#"<si><r><t>课</t></r><r><t xml:space="preserve"> &lt;a</t></r><rPh><t>kè</t></rPh></si>
        <si><t>_x005F_x000D_ _x0041_ _xD83C__xDF5C_ _xD83C_</t></si>"#;
    let run = convert("t.xlsx", xlsx(&format!("{NAMES}{rows}"), strings)).succeeds();
    assert_eq!(
        run.json(),
        json!([{"id": 1, "v": "课 <a"}, {"id": 2, "v": "_x000D_ A 🍜 _xD83C_"}, {"id": 3}])
    );
}

#[test]
fn a_formula_that_was_filled_down_is_known_in_each_cell() {
    let rows = r#"<row><c><f t="shared" ref="A1:A2" si="0">B1*$C$1</f><v>1</v></c></row>
        <row><c><f t="shared" si="0"/><v>2</v></c></row>"#;
    let workbook = read_workbook("t.xlsx", &xlsx(rows, "")).unwrap();
    assert_eq!(**workbook.sheets[0].rows[1].entries[0].formula.as_ref().unwrap(), "B2*$C$1");
}

#[test]
fn the_default_sheet_is_the_first_visible_one_with_a_table() {
    let mut book = workbook(&[
        ("Read me", "Ask Li before changing prices"),
        ("hidden", "id,n\n1,1"),
        ("#draft", "id,n\n1,2"),
        ("foods", "id,n\n1,3"),
    ]);
    book.worksheet_from_name("hidden").unwrap().set_hidden(true);
    let folder = Folder::empty();
    folder.write("t.xlsm", book.save_to_buffer().unwrap());
    assert_eq!(folder.run(&["convert", "t.xlsm"]).json()[0]["n"], 3);
    assert_eq!(folder.run(&["convert", "t.xlsm", "--sheet", "hidden"]).json()[0]["n"], 1);
    let run = folder.run(&["convert", "t.xlsm", "--sheet", "foots"]).exits(1);
    assert_eq!(run.says("did you mean `foods`").stdout, "");
    folder.run(&["convert", "gone.xlsx"]).exits(1).says("gone.xlsx");
}

#[test]
fn a_cell_merged_across_columns_gives_a_warning() {
    let mut book = workbook(&[("s", "id,a,b\n1")]);
    book.worksheet_from_index(0).unwrap().merge_range(1, 1, 1, 2, "x", &Format::new()).unwrap();
    convert("t.xlsx", book.save_to_buffer().unwrap()).succeeds().says("merged-across").says("B2");
}

#[test]
fn ods_cells_repeat_merge_and_leave_out_their_comments() {
    let rows = r#"<table-row><table-cell><p>a</p></table-cell><table-cell><p>b</p></table-cell></table-row>
        <table-row><table-cell value-type="float" value="7"/><table-cell number-rows-spanned="3">
          <annotation><p>note</p></annotation><p>x<s c="2"/><span>y</span></p><p>z</p></table-cell></table-row>
        <table-row number-rows-repeated="2"><table-cell value-type="float" value="8"/><covered-table-cell/></table-row>
        <table-row number-rows-repeated="1048000"><table-cell number-columns-repeated="16384"/></table-row>
        <table-row><table-cell number-columns-repeated="16000"/><table-cell><p>far</p></table-cell></table-row>"#;
    let run = convert("t.ods", ods(rows)).succeeds().says("WQK1048005");
    assert_eq!(run.json(), json!([7, 8, 8].map(|a| json!({"a": a, "b": "x  y\nz"}))));
}

fn record(kind: u16, body: &[&[u8]]) -> Vec<u8> {
    let kind =
        if kind < 0x80 { vec![kind as u8] } else { vec![kind as u8 | 0x80, (kind >> 7) as u8] };
    [kind, vec![body.concat().len() as u8], body.concat()].concat()
}

fn wide(text: &str) -> Vec<u8> {
    let units: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [&(units.len() as u32 / 2).to_le_bytes(), &units[..]].concat()
}

/// A column of lists whose one cell is 100200, in style 1 with a thousands separator.
pub(super) fn xlsb(style: u8) -> Vec<u8> {
    xlsb_with(style, &[])
}

fn xlsb_with(style: u8, more: &[(&str, &[u8])]) -> Vec<u8> {
    let row = |index: u8| record(0, &[&[index], &[0; 16]]);
    let text = |column, text| record(6, &[&[column, 0, 0, 0, 0, 0, 0, 0], &wide(text)]);
    let number =
        |column, style, n: f64| record(5, &[&[column, 0, 0, 0, style, 0, 0, 0], &n.to_le_bytes()]);
    let sheet = [
        [record(0x81, &[]), record(0x94, &[&[0; 16]]), record(0x91, &[])],
        [row(0), text(0, "id"), text(1, "价格")],
        [row(1), text(0, "int"), text(1, "int[]")],
        [row(2), number(0, 0, 1.0), number(1, style, 100_200.0)],
        [record(0x92, &[]), record(0x82, &[]), Vec::new()],
    ];
    let format = |id| record(0x2F, &[&[0, 0, id], &[0; 13]]);
    let styles = [record(0x269, &[&[2, 0, 0, 0]]), format(0), format(3), record(0x26A, &[])];
    let tab = record(0x9C, &[&[0; 8], &wide("r1"), &wide("s")]);
    let parts = [
        ("xl/workbook.bin", [tab, record(0x90, &[]), record(0x84, &[])].concat()),
        ("xl/_rels/workbook.bin.rels", links("worksheets/sheet1.bin").into_bytes()),
        ("xl/styles.bin", styles.concat()),
        ("xl/worksheets/sheet1.bin", sheet.concat().concat()),
    ];
    let parts = parts.iter().map(|(name, bytes)| (*name, &bytes[..]));
    archive(&Vec::from_iter(parts.chain(more.iter().copied())))
}

#[test]
fn a_total_row_is_not_data_in_xlsb() {
    let link = br#"<Relationships><Relationship Id="r" Type="a/table" Target="../t.bin"/></Relationships>"#;
    let table = record(0x157, &[&[0, 2, 0, 1, 0, 1, 1, 1u32].map(u32::to_le_bytes).concat()]);
    let file = xlsb_with(0, &[("xl/worksheets/_rels/sheet1.bin.rels", link), ("xl/t.bin", &table)]);
    assert_eq!(convert("t.xlsb", file).succeeds().json(), json!([]));
}

#[test]
fn a_total_row_is_not_data_in_ods() {
    let count = |formulas: [&str; 2], footer: bool| {
        let row = |(id, formula): (u32, &str)| {
            let cell =
                format!(r#"<table-cell value-type="float" value="{id}" formula="of:={formula}"/>"#);
            format!("<table-row>{cell}</table-row>")
        };
        let rows = String::from_iter((1..).zip(formulas).map(row));
        let content = format!(
            r#"<spreadsheet><table name="a b"><table-row><table-cell><p>id</p></table-cell></table-row>{rows}</table>
            <database-range name="T" contains-footer="{footer}" target-range-address="'a b'.A1:'a b'.A3"/></spreadsheet>"#
        );
        let file = archive(&[
            ("META-INF/manifest.xml", b"<manifest/>"),
            ("content.xml", content.as_bytes()),
        ]);
        convert("t.ods", file).succeeds().json().as_array().unwrap().len()
    };
    let total = "SUBTOTAL(109;[.A2:.A2])";
    assert_eq!([count(["1", "2"], true), count(["1", total], false)], [1, 1]);
    assert_eq!([count(["1", "2"], false), count([total, total], false)], [2, 2]);
}

#[test]
fn xlsb_is_read_with_its_number_formats() {
    assert_eq!(convert("t.xlsb", xlsb(0)).succeeds().json(), json!([{"id": 1, "价格": [100_200]}]));
    assert_eq!(errors(convert("t.xlsb", xlsb(1))), ["list-became-number B3"]);
}

#[track_caller]
fn assert_refused(file: &str, bytes: impl AsRef<[u8]>, limit: &str) {
    assert_eq!(errors(convert(file, bytes).says(file).says(limit)), ["sheet-too-large"]);
}

#[test]
fn too_many_rows_columns_or_cells_are_refused() {
    assert_refused("t.csv", format!("id{}1", "\n".repeat(1 << 20)), "1,048,576");
    assert_refused("t.csv", format!("id{}1", ",".repeat(100_000)), "16,384");
    assert_refused("t.xlsx", xlsx(r#"<row r="1048577"><c><v>1</v></c></row>"#, ""), "1,048,576");
    let filled = r#"<table-row number-rows-repeated="1000000">
        <table-cell number-columns-repeated="21" value-type="float" value="1"/></table-row>"#;
    assert_refused("t.ods", ods(filled), "20 million");
    let first = "<table-row><table-cell><p>id</p></table-cell></table-row></table><table>";
    assert_refused(
        "t.ods",
        ods(&(first.to_owned() + &filled.replace("21", "20"))),
        "all its sheets",
    );
    let names: Vec<_> = (0..5000).map(|index| format!("c{index}")).collect();
    assert_refused("t.csv", names.join(",") + &"\n1".repeat(9000), "40 million");
}

#[test]
fn too_many_items_in_lists_are_refused() {
    let cell = |text: &str| format!("<table-cell><p>{text}</p></table-cell>");
    for (kind, item) in [("int[]", "1|"), ("int[]#sep=:", "1:"), ("any", "[],")] {
        let header = [("id", "v"), ("string", kind)]
            .map(|(one, other)| format!("<table-row>{}{}</table-row>", cell(one), cell(other)));
        let data = [cell("1"), cell(&item.repeat(1000))].concat();
        let rows = format!(
            "{}<table-row number-rows-repeated='10001'>{data}</table-row>",
            header.concat()
        );
        assert_refused("t.ods", ods(&rows), "10 million");
    }
}

#[test]
fn an_archive_that_says_it_unpacks_past_the_limit_is_refused_unread() {
    let mut bytes = xlsx(NAMES, "");
    let last_entry = memchr::memmem::rfind(&bytes, b"PK\x01\x02").unwrap();
    bytes[last_entry + 24..][..4].copy_from_slice(&(3u32 << 30).to_le_bytes());
    assert_refused("t.xlsx", bytes, "1 GiB");
}

#[test]
fn one_text_repeated_past_the_limit_is_refused() {
    let text = format!("<si><t>{}</t></si>", "1|".repeat(10_000));
    let rows = "<row><c t='s'><v>0</v></c></row>".repeat(30_000);
    assert_refused("t.xlsx", xlsx(&rows, &text), "more memory than the limit of 1 GiB");
    // 750 MB, which a table would copy.
    let cell =
        format!("<table-cell number-columns-repeated='3'><p>{}</p></table-cell>", "a".repeat(250));
    let rows = format!("<table-row number-rows-repeated='1000000'>{cell}</table-row>");
    assert_refused("t.ods", ods(&rows), "more memory than the limit of 1 GiB");
    let spaces = r#"<table-row><table-cell><p><s c="4000000000"/></p></table-cell></table-row>"#;
    assert_refused("t.ods", ods(spaces), "16 MiB");
}

#[test]
fn xls_is_read_and_named_when_cut_short() {
    let bytes = std::fs::read(fixture("cases/formats/menu.xls")).unwrap();
    let second = json!({"id": 2, "name": "面条", "price": 1200});
    assert_eq!(convert("t.xlsx", &bytes).succeeds().json()[1], second);
    convert("t.xls", &bytes[..2000]).exits(1).says("cut short");
}

#[test]
fn ods_values_are_what_the_cells_hold_and_not_what_they_show() {
    let value = |attributes: &str, shown: &str| {
        let names = "<table-row><table-cell><p>id</p></table-cell><table-cell><p>v</p></table-cell></table-row>";
        let id = r#"<table-cell value-type="float" value="1"/>"#;
        let row =
            format!("<table-row>{id}<table-cell {attributes}>{shown}</table-cell></table-row>");
        convert("t.ods", ods(&format!("{names}{row}"))).succeeds().json()[0]["v"].clone()
    };
    let moment = value("value-type='time' time-value='PT1104012H'", "<p>12:00</p>");
    assert_eq!(moment, "2025-12-09 12:00:00");
    for shown in ["", "<p>eggs (hot)</p>"] {
        assert_eq!(value("value-type='string' string-value='eggs'", shown), "eggs");
        assert_eq!(value("value-type='boolean' boolean-value='1'", shown), true);
        for (spelt, time) in [
            ("PT1H30M", "01:30:00"),
            ("PT01H30M00S", "01:30:00"),
            ("P0Y0M0DT1H30M0S", "01:30:00"),
            ("PT5400S", "01:30:00"),
            ("PT1.5S", "00:00:01.500"),
            ("P1DT12H", "36:00:00"),
            ("P70D", "1680:00:00"),
            ("-PT30M", "-00:30:00"),
            ("P1M", "P1M"),
        ] {
            assert_eq!(value(&format!("value-type='time' time-value='{spelt}'"), shown), time);
        }
    }
}

#[test]
fn a_length_of_time_is_read_as_one() {
    let cases = [
        (1.5, "[hh]:mm:ss", "36:00:00"),
        (1.0, "[h]:mm", "24:00:00"),
        (100.25, "[m]", "2406:00:00"),
        (1.5, "h:mm", "36:00:00"),
        (-0.0625, "[h]:mm", "-01:30:00"),
        (1.5 / 86_400.0, "mm:ss.0", "00:00:01.500"),
        (1.0 / 7.0, "h:mm:ss", "03:25:43"),
        (46_000.5, "h:mm", "2025-12-09 12:00:00"),
    ];
    let book = |header: &str| {
        let mut book = workbook(&[("s", header)]);
        let sheet = book.worksheet_from_index(0).unwrap();
        for (row, (days, code, _)) in (2..).zip(cases) {
            sheet.write(row, 0, row).unwrap();
            sheet.write_with_format(row, 1, days, &Format::new().set_num_format(code)).unwrap();
        }
        book.save_to_buffer().unwrap()
    };
    let rows = (2..).zip(cases).map(|(id, (.., time))| json!({"id": id, "v": time}));
    let rows = json!(rows.collect::<Vec<_>>());
    assert_eq!(convert("t.xlsx", book("id,v")).succeeds().json(), rows);
    convert("t.xlsx", book("id,v\nint,int")).exits(1).says("the time 36:00:00");

    // As text, they come back the same, so that they can be typed and imported.
    let folder = super::project("", &[]);
    folder.write("tables/t.xlsx", book("id,v\nint,date"));
    let mut changed = rows.clone();
    changed[0]["v"] = json!("48:00:00.250");
    folder
        .write("in.json", changed.to_string())
        .run(&["import", "in.json", "--table=t"])
        .succeeds();
    assert_eq!(super::exported(&folder, "t"), changed);
}

#[test]
fn a_workbook_whose_parts_are_utf16_is_read_and_edited() {
    // Long enough for a character to be cut by the end of a block.
    let long = "🍜".repeat(16_000);
    let text: String = (1..=9).map(|id| format!("{id},{id}{long}\n")).collect();
    let plain = workbook(&[("菜", &format!("id,name\n{text}"))]).save_to_buffer().unwrap();
    let mut rows = convert("t.xlsx", &plain).succeeds().json();
    let parts_of = |bytes: Vec<u8>| {
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let part = |at| {
            let mut file = zip.by_index(at).unwrap();
            let mut bytes = Vec::new();
            std::io::Read::read_to_end(&mut file, &mut bytes).unwrap();
            (file.name().unwrap().into_owned(), bytes)
        };
        (0..10).map(part).collect::<Vec<_>>()
    };
    for (mark, order) in [
        ("\u{feff}", u16::to_le_bytes as fn(u16) -> [u8; 2]),
        ("\u{feff}", u16::to_be_bytes),
        ("", u16::to_le_bytes),
    ] {
        let mut parts = parts_of(plain.clone());
        for (_, bytes) in &mut parts {
            let xml = mark.to_owned() + &String::from_utf8_lossy(bytes).replace("UTF-8", "UTF-16");
            *bytes = xml.encode_utf16().flat_map(order).collect();
        }
        let parts: Vec<_> = parts.iter().map(|(name, bytes)| (&**name, &**bytes)).collect();
        let folder = super::project("", &[]);
        folder.write("tables/t.xlsx", archive(&parts));
        rows[0]["name"] = json!(format!("1{long}"));
        assert!(super::exported(&folder, "t") == rows);
        rows[0]["name"] = json!("汤");
        folder
            .write("in.json", rows.to_string())
            .run(&["import", "in.json", "--table=t"])
            .succeeds();
        assert!(super::exported(&folder, "t") == rows);
        for (name, bytes) in parts_of(folder.bytes("tables/t.xlsx")) {
            assert!(
                memchr::memmem::find(&bytes, b"UTF-16").is_none(),
                "{name} is UTF-8, but says not"
            );
        }
    }
}
