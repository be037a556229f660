//! Text in an `.xlsx` file: runs of rich text joined, phonetic guides dropped, escapes undone.

use std::collections::BTreeMap;
use std::ops::Range;

use compact_str::CompactString;

use crate::read::archive::Archive;
use crate::read::builder::{Budget, append, plain_text};
use crate::read::error::ReadError;
use crate::read::scanner::Event;

/// A cell's text, and what Luban reads in its place if that is another.
pub(super) type Texts = (CompactString, Option<CompactString>);

/// The workbook's table of shared strings.
#[derive(Default)]
pub(super) struct SharedStrings {
    own: Vec<CompactString>,
    lubans: BTreeMap<usize, CompactString>,
}

impl SharedStrings {
    #[inline]
    pub fn get(&self, index: usize) -> Option<Texts> {
        Some((self.own.get(index)?.clone(), self.lubans.get(&index).cloned()))
    }
}

/// Gathers the text inside one `<si>` or `<is>`.
#[derive(Default)]
pub(super) struct RichText {
    text: String,
    /// Where the open `<t>` starts in `text`, and whether it keeps the spaces around it.
    run: Option<(usize, bool)>,
    in_phonetic_guide: bool,
    /// The runs that Luban trims further, of spaces that are not ASCII.
    padded_runs: Vec<Range<usize>>,
}

impl RichText {
    pub fn handle(&mut self, event: Event) -> Result<(), ReadError> {
        match event {
            Event::Open("rPh", _) => self.in_phonetic_guide = true,
            Event::Close("rPh") => self.in_phonetic_guide = false,
            Event::Open("t", mut attributes) if !self.in_phonetic_guide => {
                let keeps_spaces = attributes.any(|attribute| attribute == ("space", "preserve"));
                self.run = Some((self.text.len(), keeps_spaces));
            }
            Event::Text(text) if self.run.is_some() => append(&mut self.text, text)?,
            Event::Close("t") => {
                if let Some((start, false)) = self.run.take() {
                    self.text.truncate(start + self.text[start..].trim_ascii_end().len());
                    let kept = self.text[start..].trim_ascii_start().len();
                    self.text.drain(start..self.text.len() - kept);
                    if self.text[start..].trim().len() < kept {
                        self.padded_runs.push(start..self.text.len());
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn take(&mut self) -> Texts {
        let (own, mut lubans) = texts(&self.text);
        if !self.padded_runs.is_empty() {
            let (mut trimmed, mut end) = (String::new(), 0);
            for run in self.padded_runs.drain(..) {
                trimmed.extend([&self.text[end..run.start], self.text[run.clone()].trim()]);
                end = run.end;
            }
            lubans = Some(luban_text(&(trimmed + &self.text[end..])));
        }
        self.text.clear();
        self.run = None;
        (own, lubans)
    }
}

pub(super) fn read(
    archive: &Archive,
    part: &str,
    budget: &mut Budget,
) -> Result<SharedStrings, ReadError> {
    let (mut strings, mut text) = (SharedStrings::default(), RichText::default());
    archive.scan(part, |event| match event {
        Event::Close("si") => {
            let (own, lubans) = text.take();
            // The list may have grown to twice its length.
            budget.spend(2 * size_of::<CompactString>() + own.len())?;
            // Only here is empty text not a blank cell to Luban.
            if let Some(lubans) = lubans.or_else(|| own.is_empty().then(CompactString::default)) {
                budget.spend(4 * size_of::<CompactString>() + lubans.len())?;
                strings.lubans.insert(strings.own.len(), lubans);
            }
            strings.own.push(own);
            Ok(())
        }
        other => text.handle(other),
    })?;
    Ok(strings)
}

pub(super) fn texts(stored: &str) -> Texts {
    if !stored.contains("_x") && !stored.contains('\r') {
        return (stored.into(), None);
    }
    let (own, lubans) = (unescape(stored), luban_text(stored));
    let lubans = (lubans != own).then_some(lubans);
    (own, lubans)
}

pub(super) fn unescape(text: &str) -> CompactString {
    plain_text(&without_escapes(&text.replace("\r\n", "\n"), escaped_unit))
}

/// Luban knows only escapes in capitals.
fn luban_text(stored: &str) -> CompactString {
    let is_capitals = |text: &str| !text[2..ESCAPE_LENGTH].contains(char::is_lowercase);
    without_escapes(stored, |text| escaped_unit(text).filter(|_| is_capitals(text))).into()
}

/// Excel writes a character that XML cannot hold as `_x000D_`. Some programs write an emoji so too,
/// as its two halves in UTF-16.
fn without_escapes(text: &str, unit: impl Fn(&str) -> Option<u16>) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find("_x") {
        plain.push_str(&rest[..start]);
        rest = &rest[start..];
        let units = (0..2).map_while(|at| unit(rest.get(at * ESCAPE_LENGTH..)?));
        let (next, length) = match char::decode_utf16(units).next() {
            Some(Ok(escaped)) => (escaped, escaped.len_utf16() * ESCAPE_LENGTH),
            _ => ('_', 1),
        };
        plain.push(next);
        rest = &rest[length..];
    }
    plain + rest
}

const ESCAPE_LENGTH: usize = "_x000D_".len();

fn escaped_unit(text: &str) -> Option<u16> {
    let digits = text.get(..ESCAPE_LENGTH)?.strip_prefix("_x")?.strip_suffix('_')?;
    u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}
