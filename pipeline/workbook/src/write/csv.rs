//! Writes CSV and TSV. Lines that were not edited keep their bytes, and so do the other fields of
//! a line that was.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::encoding::decode_table;
use bistro_base::problems::{CellRef, Place, Problem};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::shift::Shift;
use crate::read::stated_separator;
use crate::sheet::{changed_columns, edited_cells};
use crate::{Entry, Raw, Row, Sheet, WorkbookFormat, csv_records};

/// How one file is written.
pub(super) struct Dialect<'a> {
    file: &'a str,
    encoding: &'static Encoding,
    is_stated: bool,
    separator: char,
}

impl<'a> Dialect<'a> {
    /// Nothing for a workbook.
    pub fn of(file: &'a str, format: &WorkbookFormat) -> Option<Self> {
        let WorkbookFormat::Text { encoding, is_stated, separator } = format else { return None };
        let encoding = Encoding::for_label(encoding.as_bytes()).unwrap_or(UTF_8);
        Some(Self { file, encoding, is_stated: *is_stated, separator: (*separator).into() })
    }

    /// Turns the edited cells into the text that the file will hold, if its encoding can hold it.
    pub fn encode_edits(&self, old: &Sheet, new: &mut Arc<Sheet>) -> Result<(), Problem> {
        let mut uses_points = HashMap::new();
        for (position, entry) in edited_cells(old, new) {
            let text = match entry.value {
                Raw::Number(_) if self.separator == ';' => {
                    let learn = || has_decimal_points(old, entry.column);
                    decimal(&entry.value, *uses_points.entry(entry.column).or_insert_with(learn))
                }
                _ => entry.value.to_string(),
            };
            let cell = CellRef::new(new.rows[position].index, entry.column);
            self.encode(&text).map_err(|problem| problem.at(Place::file(self.file).cell(cell)))?;
            if !matches!(entry.value, Raw::Text(_) | Raw::Error(_)) || entry.formula.is_some() {
                Arc::make_mut(new).rows[position]
                    .put(Entry::new(entry.column, Raw::Text(text.into())));
            }
        }
        Ok(())
    }

    pub fn create(&self, sheet: &Sheet) -> Result<Vec<u8>, Problem> {
        // Without the mark, Excel takes Unicode for the system's own encoding.
        let mark = if self.encoding.output_encoding() == UTF_8 { "\u{feff}" } else { "" };
        self.patch(&self.encode(mark)?, &Sheet::default(), sheet)
    }

    pub fn patch(&self, original: &[u8], saved: &Sheet, now: &Sheet) -> Result<Vec<u8>, Problem> {
        let text = self.encoding.decode_without_bom_handling(original).0;
        let (head, body, tail) = self.frame(&text);
        let lines: Vec<_> =
            csv_records(body, self.separator as u8).map(|record| &body[record.span]).collect();
        let line_end = lines
            .iter()
            .map(|line| split_end(line).1)
            .find(|end| !end.is_empty())
            .unwrap_or("\r\n");
        let separators = saved.width().max(now.width()).saturating_sub(1);
        let blank_line = self.separator.to_string().repeat(separators as usize) + line_end;

        let shift = Shift::between(saved, now);
        let kept = (0..lines.len() as u32).filter_map(|origin| shift.row(origin)).max();
        let mut patched = head.to_owned();
        for index in 0..kept.max(now.rows.last().map(|row| row.index)).map_or(0, |last| last + 1) {
            let origin = shift.origin(index);
            let line = origin.and_then(|origin| lines.get(origin as usize).copied());
            let before = origin.and_then(|origin| saved.row_at(origin));
            let (fields, end) = split_end(line.unwrap_or(&blank_line));
            patched.push_str(&self.patch_line(fields, before, now.row_at(index)));
            // A blank line ended by LF would join the CR before it.
            let joins = patched.ends_with('\r') && end != "\r";
            patched.push_str(if joins {
                "\r"
            } else if end.is_empty() {
                line_end
            } else {
                end
            });
        }
        if lines.last().is_some_and(|last| split_end(last).1.is_empty()) {
            patched.truncate(split_end(&patched).0.len());
        }
        self.still_recognisable(self.encode_like(&(patched + tail), original)?)
    }

    /// The file with each line's fields changed. They are given as they are written.
    pub fn with_fields(
        &self,
        original: &[u8],
        change: impl Fn(Vec<String>) -> Vec<String>,
    ) -> Result<Vec<u8>, Problem> {
        let text = self.encoding.decode_without_bom_handling(original).0;
        let (head, body, tail) = self.frame(&text);
        let mut changed = head.to_owned();
        for record in csv_records(body, self.separator as u8) {
            let (line, end) = split_end(&body[record.span]);
            let fields = change(self.fields_as_written(line));
            changed += &(fields.join(&self.separator.to_string()) + end);
        }
        self.still_recognisable(self.encode_like(&(changed + tail), original)?)
    }

    /// The encoding is guessed from the text, so with other text the guess may come out wrong.
    fn still_recognisable(&self, bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
        let is_plain = self.encoding.is_ascii_compatible() && bytes.is_ascii();
        let stated = self.encoding.name().parse().ok().filter(|_| self.is_stated);
        if is_plain
            || decode_table(&bytes, stated).is_ok_and(|it| it.encoding == self.encoding.name())
        {
            return Ok(bytes);
        }
        let problem = Problem::error("not-in-encoding").form("guess");
        Err(problem.arg("encoding", self.encoding.name()).at(Place::file(self.file)))
    }

    /// The rows, with what comes before them (a byte-order mark, `sep=;`) and after (Ctrl-Z).
    fn frame<'t>(&self, text: &'t str) -> (&'t str, &'t str, &'t str) {
        let whole = text.trim_end_matches('\x1a');
        let unmarked = whole.trim_start_matches('\u{feff}');
        let body = stated_separator(unmarked).map_or(unmarked, |(_, body)| body);
        (&whole[..whole.len() - body.len()], body, &text[whole.len()..])
    }

    fn patch_line(&self, line: &str, before: Option<&Row>, now: Option<&Row>) -> String {
        let changed = changed_columns(before, now);
        if changed.is_empty() {
            return line.to_owned();
        }
        let mut fields = self.fields_as_written(line);
        for column in changed {
            fields.resize(fields.len().max(column as usize + 1), String::new());
            let old = &fields[column as usize];
            let text = now.map_or(&Raw::Blank, |row| row.value(column)).to_string();
            let is_special = |c| c == self.separator || matches!(c, '"' | '\n' | '\r' | '\x1a');
            let is_quoted = old.trim_start().starts_with('"')
                || text.contains(is_special)
                // A file of one column has nothing else to guess its separator from.
                || (fields.len() == 1 && text.contains([',', ';', '\t']))
                || text.trim() != text;
            // In a file typed as `id, name`, the space belongs to the separator.
            let was = before.map_or(&Raw::Blank, |row| row.value(column)).to_string();
            let pad = if old.starts_with(' ') && !was.starts_with(' ') { " " } else { "" };
            fields[column as usize] = match is_quoted {
                true => format!("{pad}\"{}\"", text.replace('"', "\"\"")),
                false => format!("{pad}{text}"),
            };
        }
        fields.join(&self.separator.to_string())
    }

    /// Quotes and all. A field's text has as many separators in it as its value has.
    fn fields_as_written(&self, line: &str) -> Vec<String> {
        let mut pieces = line.split(self.separator);
        let values = csv_records(line, self.separator as u8).next().map(|record| record.fields);
        let written = values.unwrap_or_default().into_iter().map(|value| {
            let own: Vec<_> =
                pieces.by_ref().take(value.matches(self.separator).count() + 1).collect();
            own.join(&self.separator.to_string())
        });
        written.collect()
    }

    /// GBK and Big5 have several codes for some characters, so lines of `original` are reused.
    fn encode_like(&self, text: &str, original: &[u8]) -> Result<Vec<u8>, Problem> {
        if self.encoding.output_encoding() == UTF_8 {
            return self.encode(text);
        }
        let decoded = |line| (self.encoding.decode_without_bom_handling(line).0, line);
        let known: HashMap<_, _> =
            original.split(|byte| matches!(byte, b'\r' | b'\n')).map(decoded).collect();
        let mut bytes = Vec::with_capacity(original.len());
        for line in text.split_inclusive(['\r', '\n']) {
            let (line, end) = split_end(line);
            match known.get(line) {
                Some(as_it_was) => bytes.extend_from_slice(as_it_was),
                None => bytes.extend(self.encode(line)?),
            }
            bytes.extend_from_slice(end.as_bytes());
        }
        Ok(bytes)
    }

    fn encode(&self, text: &str) -> Result<Vec<u8>, Problem> {
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            let bytes = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Ok(text.encode_utf16().flat_map(bytes).collect());
        }
        let is_foreign = |c: &char| self.encoding.encode(c.encode_utf8(&mut [0; 4])).2;
        match self.encoding.encode(text) {
            (bytes, _, false) => Ok(bytes.into_owned()),
            _ => Err(Problem::error("not-in-encoding")
                .arg("character", text.chars().find(is_foreign).unwrap_or_default())
                .arg("encoding", self.encoding.name())
                .at(Place::file(self.file))),
        }
    }
}

fn split_end(line: &str) -> (&str, &str) {
    let without_feed = line.strip_suffix('\n').unwrap_or(line);
    line.split_at(without_feed.strip_suffix('\r').unwrap_or(without_feed).len())
}

/// A number for a file separated by semicolons, where `1,234` could be a thousand and more.
fn decimal(number: &Raw, uses_points: bool) -> String {
    let text = number.to_string();
    let Some((whole, fraction)) = text.split_once('.') else { return text };
    let (mark, padding) =
        (if uses_points { '.' } else { ',' }, if fraction.len() == 3 { "0" } else { "" });
    format!("{whole}{mark}{fraction}{padding}")
}

/// Whether the column has a point that cannot be grouping thousands. One mark of the other kind
/// would change what its `1.200` means.
fn has_decimal_points(sheet: &Sheet, column: u32) -> bool {
    sheet.rows.iter().any(|row| {
        let Raw::Text(text) = row.value(column) else { return false };
        let could_group = |(whole, fraction): (&str, &str)| {
            let whole = whole.trim_start_matches('-');
            fraction.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0')
        };
        text.trim().parse::<f64>().is_ok()
            && text.trim().split_once('.').is_some_and(|parts| !could_group(parts))
    })
}
