//! What calamine does not tell of an `.xlsb` file: the numbers that it shows with a thousands
//! separator or as a time, and its Total Rows. The record layouts are those of [MS-XLSB].

use std::collections::HashMap;

use bistro_base::problems::CellRef;

use super::archive::Archive;
use super::builder::Budget;
use super::error::ReadError;
use super::number_format::{Shown, Styles};

#[derive(Default)]
pub(super) struct SheetDetails {
    pub formats: HashMap<CellRef, Shown>,
    /// Each with its first and last column.
    pub total_rows: Vec<(u32, [u32; 2])>,
}

/// By the name of each sheet. This also unpacks every part that calamine will, and so holds the
/// file to the limits first.
pub(super) fn details(
    archive: &Archive,
    budget: &mut Budget,
) -> Result<HashMap<String, SheetDetails>, ReadError> {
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
    let sheet = |(part, name): (&String, String)| {
        let formats = formats_in_sheet(archive, part, &styles)?;
        Ok((name, SheetDetails { formats, total_rows: total_rows(archive, part)? }))
    };
    parts.into_iter().map(sheet).collect()
}

fn total_rows(archive: &Archive, sheet: &str) -> Result<Vec<(u32, [u32; 2])>, ReadError> {
    const TABLE: u32 = 0x157;
    let mut rows = Vec::new();
    for link in archive.relations(sheet)?.iter().filter(|link| link.kind == "table") {
        let mut own = None;
        xlsb_records(archive, &link.part, |kind, body| {
            if kind == TABLE && number(body, 28, 4) > 0 {
                own = Some((number(body, 4, 4), [number(body, 8, 4), number(body, 12, 4)]));
            }
        })?;
        rows.extend(own);
    }
    Ok(rows)
}

fn xlsb_styles(archive: &Archive) -> Result<Styles, ReadError> {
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

fn formats_in_sheet(
    archive: &Archive,
    part: &str,
    styles: &Styles,
) -> Result<HashMap<CellRef, Shown>, ReadError> {
    const ROW: u32 = 0;
    /// A number, in its short and long forms, with and without a column of its own.
    const NUMBERS: [u32; 4] = [0x02, 0x05, 0x0D, 0x10];
    let (mut formats, mut next) = (HashMap::new(), CellRef::new(0, 0));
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
        let shown = styles.shown(style);
        let is_wanted = NUMBERS.contains(&kind) && matches!(shown, Shown::Grouped | Shown::Time);
        if is_wanted && formats.len() < super::builder::MAX_CELLS {
            formats.insert(next, shown);
        }
        next.column = next.column.saturating_add(1);
    })?;
    Ok(formats)
}

/// A part that is not there has no records.
fn xlsb_records(
    archive: &Archive,
    part: &str,
    mut visit: impl FnMut(u32, &[u8]),
) -> Result<(), ReadError> {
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
