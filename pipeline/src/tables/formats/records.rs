//! Finds the numbers that `.xls` and `.xlsb` files show with a thousands separator, which calamine
//! does not tell. The record layouts are those of [MS-XLS] and [MS-XLSB].

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Read};

use super::archive::Archive;
use super::builder::Budget;
use super::fault::Fault;
use super::number_format::{Shown, Styles};
use crate::problems::CellRef;

/// For each sheet in order, its grouped cells.
pub(super) fn grouped_in_xls(file: &[u8]) -> Vec<HashSet<CellRef>> {
    const FORMAT: u32 = 0x41E;
    const STYLE: u32 = 0xE0;
    const SHEET: u32 = 0x85;
    let stream = workbook_stream(file).unwrap_or_default();
    let (mut styles, mut starts) = (Styles::default(), Vec::new());
    for (kind, body) in xls_records(&stream) {
        match kind {
            // Dropping the zero bytes of UTF-16 leaves the marks, which are all ASCII.
            FORMAT => {
                let code = body.iter().skip(5).filter(|byte| **byte != 0).map(|b| char::from(*b));
                styles.add_format(number(body, 0, 2), &code.collect::<String>());
            }
            STYLE => styles.add_style(number(body, 2, 2)),
            SHEET => starts.push(number(body, 0, 4) as usize),
            _ => {}
        }
    }
    let sheets = starts.into_iter().map(|start| stream.get(start..).unwrap_or_default());
    sheets.map(|sheet| grouped_in_xls_sheet(sheet, &styles)).collect()
}

fn workbook_stream(file: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(file)).ok()?;
    let mut stream = Vec::new();
    file.open_stream("Workbook").ok()?.read_to_end(&mut stream).ok()?;
    Some(stream)
}

fn grouped_in_xls_sheet(sheet: &[u8], styles: &Styles) -> HashSet<CellRef> {
    const NUMBER: u32 = 0x203;
    const SHORT_NUMBER: u32 = 0x27E;
    const SHORT_NUMBERS: u32 = 0xBD;
    let mut grouped = HashSet::new();
    for (kind, body) in xls_records(sheet) {
        let count = match kind {
            NUMBER | SHORT_NUMBER => 1,
            SHORT_NUMBERS => body.len().saturating_sub(6) / 6,
            _ => 0,
        };
        let is_grouped = |n: &usize| styles.shown(number(body, 4 + 6 * n, 2)) == Shown::Grouped;
        let cell = |n: usize| CellRef::new(number(body, 0, 2), number(body, 2, 2) + n as u32);
        grouped.extend((0..count).filter(is_grouped).map(cell));
    }
    grouped
}

/// The records up to the end of one sheet, or of the workbook's own part.
fn xls_records(mut rest: &[u8]) -> impl Iterator<Item = (u32, &[u8])> {
    const END: u32 = 0x0A;
    std::iter::from_fn(move || {
        let (kind, size) = (number(rest, 0, 2), number(rest, 2, 2) as usize);
        let body;
        (body, rest) = rest.get(4..)?.split_at_checked(size)?;
        (kind != END).then_some((kind, body))
    })
}

/// By the name of each sheet, its grouped cells. This also unpacks every part that calamine will,
/// and so holds the file to the limits first.
pub(super) fn grouped_in_xlsb(
    archive: &Archive,
    budget: &mut Budget,
) -> Result<HashMap<String, HashSet<CellRef>>, Fault> {
    const SHEET: u32 = 0x9C;
    let mut strings = 0;
    xlsb_records(archive, "xl/sharedStrings.bin", |_, body| strings += 64 + body.len())?;
    budget.spend(strings)?;
    let styles = xlsb_styles(archive)?;
    let links = archive.relations("xl/workbook.bin")?.into_iter();
    let links: HashMap<_, _> = links.map(|link| (link.id, link.part)).collect();
    let mut parts = HashMap::new();
    xlsb_records(archive, "xl/workbook.bin", |kind, body| {
        if kind == SHEET {
            let (link, name_at) = wide_text(body, 8);
            parts.extend(links.get(&link).map(|part| (part, wide_text(body, name_at).0)));
        }
    })?;
    let sheets = parts.into_iter();
    sheets.map(|(part, name)| Ok((name, grouped_in_xlsb_sheet(archive, part, &styles)?))).collect()
}

fn xlsb_styles(archive: &Archive) -> Result<Styles, Fault> {
    const FORMAT: u32 = 0x2C;
    const STYLE: u32 = 0x2F;
    const CELL_STYLES: u32 = 0x269;
    let (mut styles, mut in_cell_styles) = (Styles::default(), false);
    xlsb_records(archive, "xl/styles.bin", |kind, body| match kind {
        FORMAT => styles.add_format(number(body, 0, 2), &wide_text(body, 2).0),
        CELL_STYLES => in_cell_styles = true,
        STYLE if in_cell_styles => styles.add_style(number(body, 2, 2)),
        _ => {}
    })?;
    Ok(styles)
}

fn grouped_in_xlsb_sheet(
    archive: &Archive,
    part: &str,
    styles: &Styles,
) -> Result<HashSet<CellRef>, Fault> {
    const ROW: u32 = 0;
    /// A number, in its short and long forms, with and without a column of its own.
    const NUMBERS: [u32; 4] = [0x02, 0x05, 0x0D, 0x10];
    let (mut grouped, mut next) = (HashSet::new(), CellRef::new(0, 0));
    xlsb_records(archive, part, |kind, body| {
        let style = match kind {
            ROW => return next = CellRef::new(number(body, 0, 4), 0),
            0x01..=0x0B => {
                next.column = number(body, 0, 4);
                number(body, 4, 3)
            }
            0x0C..=0x12 => number(body, 0, 3),
            _ => return,
        };
        let is_grouped = NUMBERS.contains(&kind) && styles.shown(style) == Shown::Grouped;
        if is_grouped && grouped.len() < super::builder::MOST_CELLS {
            grouped.insert(next);
        }
        next.column = next.column.saturating_add(1);
    })?;
    Ok(grouped)
}

/// A part that is not there has no records.
fn xlsb_records(
    archive: &Archive,
    part: &str,
    mut visit: impl FnMut(u32, &[u8]),
) -> Result<(), Fault> {
    if !archive.has(part) {
        return Ok(());
    }
    let mut pending = Vec::new();
    archive.unpack(part, |block| {
        pending.extend(block);
        let mut rest = pending.as_slice();
        while let Some((kind, body, after)) = xlsb_record(rest) {
            visit(kind, body);
            rest = after;
        }
        pending.drain(..pending.len() - rest.len());
        true
    })
}

/// A record's kind and body, and what follows it.
fn xlsb_record(bytes: &[u8]) -> Option<(u32, &[u8], &[u8])> {
    let (kind, bytes) = seven_bit_number(bytes, 2)?;
    let (size, bytes) = seven_bit_number(bytes, 4)?;
    let (body, after) = bytes.split_at_checked(size as usize)?;
    Some((kind, body, after))
}

fn seven_bit_number(bytes: &[u8], longest: usize) -> Option<(u32, &[u8])> {
    let continued = bytes.iter().take(longest - 1).take_while(|byte| **byte >= 0x80).count();
    let (digits, rest) = bytes.split_at_checked(continued + 1)?;
    Some((digits.iter().rev().fold(0, |sum, digit| sum << 7 | u32::from(digit & 0x7F)), rest))
}

/// Counted UTF-16, and where it ends.
fn wide_text(body: &[u8], at: usize) -> (String, usize) {
    let end = (number(body, at, 4) as usize).saturating_mul(2).saturating_add(at + 4);
    let text = encoding_rs::UTF_16LE.decode(body.get(at + 4..end).unwrap_or_default()).0;
    (text.into_owned(), end.min(body.len()))
}

/// Little-endian; zero past the end.
fn number(bytes: &[u8], at: usize, size: usize) -> u32 {
    let digits = bytes.get(at..at + size).unwrap_or_default();
    digits.iter().rev().fold(0, |sum, digit| sum << 8 | u32::from(*digit))
}
