//! CSV and TSV. The `csv` crate skips blank lines and forgives a quote that is never closed, so it
//! could neither number rows as Excel does nor notice that one has swallowed the rest.

use std::borrow::Cow;
use std::ops::Range;

use bistro_base::disk::is_lfs_pointer;
use bistro_base::encoding::{Decoded, Encoding, decode_table, line_of};
use bistro_base::problems::CellRef;

use super::builder::{Budget, MAX_COLUMNS, MAX_UNPACKED, SheetBuilder, plain_text};
use super::error::ReadError;
use crate::{Entry, Raw, Workbook, WorkbookFormat};

/// What a spreadsheet writes into a CSV file for a formula that failed.
const ERROR_VALUES: [&str; 9] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"];

/// One row of a CSV file. A blank line is one too.
#[derive(Debug)]
pub struct CsvRecord<'a> {
    /// Where it is in the text, with its line ending.
    pub span: Range<usize>,
    /// Without their quotes.
    pub fields: Vec<Cow<'a, str>>,
    /// The first field that opens a quote and does not close it properly.
    pub unclosed: Option<usize>,
}

pub(super) fn read(bytes: &[u8], stated: Option<Encoding>) -> Result<Workbook, ReadError> {
    if bytes.len() > MAX_UNPACKED {
        return Err(ReadError::TooLargeUnpacked);
    }
    let Decoded { text, encoding, is_stated } = decode_table(bytes, stated).map_err(|cause| {
        let is_binary = bytes.contains(&0) && encoding_rs::Encoding::for_bom(bytes).is_none();
        if is_binary { ReadError::Foreign } else { ReadError::Undecodable(cause) }
    })?;
    refuse_other_kinds(&text)?;
    // DOS ends a file with Ctrl-Z, and some tools add a byte-order mark to one that has one.
    let text = text.trim_end_matches('\x1A').trim_start_matches('\u{FEFF}');
    let (separator, body) = stated_separator(text).unwrap_or_else(|| (guess_separator(text), text));
    let is_padded = is_padded(body, separator);
    let mut builder = SheetBuilder::new("", false, Budget::default());
    let usual_width = usual_width(body, separator);
    let mut widths = Vec::new();
    for (row, record) in (0..).zip(csv_records(body, separator)) {
        if let Some(error) = usual_width.and_then(|width| split_number(row, &record.fields, width))
        {
            return Err(error);
        }
        if let Some(column) = record.unclosed {
            return Err(ReadError::UnclosedQuote(CellRef::new(row, column as u32)));
        }
        widths.push(record.fields.len() as u32);
        let is_doubtful = |field: &Cow<str>| {
            field.starts_with([' ', '\t', '"'])
                || field.ends_with([' ', '\t'])
                || field.contains('\r')
        };
        let lubans = match record.fields.iter().any(is_doubtful) {
            true => luban_fields(&body[record.span.clone()], separator),
            false => Vec::new(),
        };
        for (column, field) in (0..).zip(&record.fields) {
            let field = field.trim_end_matches('\0');
            // Other control characters are pasted in with text, and are kept as a workbook keeps them.
            if field.contains('\0') {
                return Err(ReadError::Nul(CellRef::new(row, column)));
            }
            let field = if is_padded { field.trim_matches(' ') } else { field };
            let value = raw(field);
            if let (Raw::Text(own), Some(other)) = (&value, lubans.get(column as usize))
                && own != other
            {
                builder.note_luban_text(CellRef::new(row, column), [own.clone(), other.into()])?;
            }
            builder.push(row, Entry::new(column, value))?;
        }
    }
    builder.note_short_lines(&widths);
    let format = WorkbookFormat::Text { encoding: encoding.to_owned(), is_stated, separator };
    Ok(Workbook { format, sheets: vec![builder.finish()?.0] })
}

/// How many fields the rows of a comma-separated file have, if most agree with the first.
fn usual_width(text: &str, separator: u8) -> Option<usize> {
    let widths = csv_records(text, separator).take(200).map(|record| record.fields.len());
    let widths: Vec<_> = widths.filter(|width| *width > 1).collect();
    let first = *widths.first().filter(|_| separator == b',')?;
    (2 * widths.iter().filter(|width| **width == first).count() > widths.len()).then_some(first)
}

/// A row that is too long by only a blank leaves no stray cell to be noticed by later.
fn split_number(row: u32, fields: &[Cow<str>], width: usize) -> Option<ReadError> {
    let surplus = fields.get(width..).filter(|surplus| !surplus.is_empty())?;
    let is_digits =
        |field: &str| !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    let is_split = |pair: &[Cow<str>]| {
        pair[0].len() <= 3 && pair[1].len() == 3 && pair.iter().all(|it| is_digits(it))
    };
    // The first field is an id, which the number after it is no part of.
    let column = fields[1..]
        .windows(2)
        .position(is_split)
        .filter(|_| surplus.iter().all(|it| it.is_empty()))?
        + 1;
    Some(ReadError::SplitNumber(
        CellRef::new(row, column as u32),
        fields[column..column + 2].join(","),
    ))
}

/// Luban trims what is not in quotes, and keeps what follows the closing one.
fn luban_fields(mut line: &str, separator: u8) -> Vec<String> {
    let is_space = |c| matches!(c, ' ' | '\t') && c != char::from(separator);
    let mut fields = Vec::new();
    while fields.len() < MAX_COLUMNS as usize {
        let mut field = String::new();
        line = line.trim_start_matches(is_space);
        while let Some((quoted, rest)) = line.strip_prefix('"').and_then(|it| it.split_once('"')) {
            field += quoted;
            field.extend(rest.starts_with('"').then_some('"'));
            line = rest;
        }
        let (bare, rest) = line.split_at(field_length(line, separator));
        fields.push(field + bare.trim_end_matches(is_space));
        let Some(rest) = rest.strip_prefix(char::from(separator)) else { break };
        line = rest;
    }
    fields
}

fn raw(field: &str) -> Raw {
    if field.starts_with('#') && ERROR_VALUES.contains(&field) {
        Raw::Error(field.into())
    } else {
        Raw::Text(plain_text(field))
    }
}

fn refuse_other_kinds(text: &str) -> Result<(), ReadError> {
    let start = text.trim_start().chars().take(64).collect::<String>().to_ascii_lowercase();
    let starts = |marks: &[&str]| marks.iter().any(|mark| start.starts_with(mark));
    let mut markers = memchr::memmem::find_iter(text.as_bytes(), "<<<<<<< ");
    if let Some(at) = markers.find(|at| *at == 0 || text[..*at].ends_with(['\n', '\r'])) {
        Err(ReadError::ConflictMarkers { line: line_of(text, at) })
    } else if start.is_empty() {
        Err(ReadError::Empty)
    } else if start.lines().next().is_some_and(|line| line.trim_end_matches('\0').contains('\0')) {
        Err(ReadError::Foreign)
    } else if is_lfs_pointer(text.as_bytes()) {
        Err(ReadError::LfsPointer)
    } else if starts(&["<html", "<!doctype", "<table", "<meta", "mime-version:"]) {
        Err(ReadError::Other("HTML"))
    } else if starts(&["<?xml"]) {
        Err(ReadError::Other("XML"))
    } else if starts(&["{", "["]) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() {
        Err(ReadError::Other("JSON"))
    } else {
        Ok(())
    }
}

/// Reads a first line such as `sep=;`, which Excel obeys and does not show.
pub(crate) fn stated_separator(text: &str) -> Option<(u8, &str)> {
    let first = csv_records(text, b'\0').next()?;
    let line = first.fields.first()?.to_ascii_lowercase();
    match line.strip_prefix("sep=")?.as_bytes() {
        [separator @ (b'\t' | b' '..=b'~'), rest @ ..]
            if *separator != b'"' && rest.iter().all(|byte| byte == separator) =>
        {
            Some((*separator, &text[first.span.end..]))
        }
        _ => None,
    }
}

/// The separator that splits the most rows, and then the one that splits them most evenly.
fn guess_separator(text: &str) -> u8 {
    let merit = |separator: &u8| {
        let records = csv_records(text, *separator).take(200).filter(|r| r.unclosed.is_none());
        let widths: Vec<_> = records.map(|r| r.fields.len()).filter(|width| *width > 1).collect();
        let rows_of = |width: &usize| (widths.iter().filter(|own| *own == width).count(), *width);
        widths.iter().map(rows_of).max().map(|commonest| (widths.len(), commonest))
    };
    // A tie goes to the later one: a comma is the likeliest to be part of a value.
    let best = [b',', b';', b'\t'].into_iter().max_by_key(merit).filter(|s| merit(s).is_some());
    let is_piped = || {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).take(200);
        let first = lines.next().filter(|line| !line.contains([',', ';', '\t']));
        first.is_some_and(|line| line.contains('|')) && lines.all(|line| line.contains('|'))
    };
    if is_piped() { b'|' } else { best.unwrap_or(b',') }
}

/// Whether the file was typed as `id, name, price`, so that the spaces belong to no value.
fn is_padded(text: &str, separator: u8) -> bool {
    let first = csv_records(text, separator).take(200).find(|record| record.fields.len() > 1);
    first.is_some_and(|record| {
        let mut gaps = record.fields.windows(2);
        gaps.all(|pair| pair[0].ends_with(' ') || pair[1].starts_with(' '))
    })
}

/// Splits text into rows and fields. `separator` is ASCII.
pub fn csv_records(text: &str, separator: u8) -> impl Iterator<Item = CsvRecord<'_>> {
    let (mut at, mut width) = (0, 0);
    std::iter::from_fn(move || {
        if at >= text.len() {
            return None;
        }
        let (start, mut fields, mut unclosed) = (at, Vec::with_capacity(width), None);
        loop {
            let (field, length) = quoted_field(&text[at..], separator).unwrap_or_else(|opens| {
                unclosed = unclosed.or(opens.then_some(fields.len()));
                let length = field_length(&text[at..], separator);
                (Cow::Borrowed(&text[at..at + length]), length)
            });
            // Past the last column one filled field is enough to have the file refused.
            let last = MAX_COLUMNS as usize;
            if fields.len() < last || (fields.len() == last && !field.is_empty()) {
                fields.push(field);
            }
            at += length + 1;
            if text.as_bytes().get(at - 1) != Some(&separator) {
                break;
            }
        }
        at = text.len().min(at + usize::from(text[at - 1..].starts_with("\r\n")));
        width = fields.len();
        Some(CsvRecord { span: start..at, fields, unclosed })
    })
}

fn field_length(text: &str, separator: u8) -> usize {
    let ends = |byte: u8| byte == separator || byte == b'\n' || byte == b'\r';
    text.bytes().position(ends).unwrap_or(text.len())
}

/// A field in quotes, and its length. Otherwise says whether it opens a quote that runs away.
fn quoted_field(text: &str, separator: u8) -> Result<(Cow<'_, str>, usize), bool> {
    let unpadded = if separator == b' ' { text } else { text.trim_start_matches(' ') };
    let inside = unpadded.strip_prefix('"').ok_or(false)?;
    let mut end = 0;
    loop {
        end += inside[end..].find('"').ok_or(true)?;
        if !inside[end + 1..].starts_with('"') {
            break;
        }
        end += 2;
    }
    let (inside, after) = (&inside[..end], &inside[end + 1..]);
    let trailing = field_length(after, separator);
    if !after[..trailing].trim().is_empty() {
        // `"Big" Joe` is plain text, but not if the quotes span fields or lines.
        return Err(field_length(inside, separator) < inside.len());
    }
    let field =
        if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() };
    Ok((field, text.len() - after.len() + trailing))
}
