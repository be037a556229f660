//! Text in an `.xlsx` file: runs of rich text joined, phonetic guides dropped, escapes undone.

use compact_str::CompactString;

use crate::read::archive::Archive;
use crate::read::builder::{Budget, append, plain_text};
use crate::read::error::ReadError;
use crate::read::scanner::Event;

/// Gathers the text inside one `<si>` or `<is>`.
#[derive(Default)]
pub(super) struct RichText {
    text: String,
    /// Where the open `<t>` starts in `text`, and whether it keeps the spaces around it.
    run: Option<(usize, bool)>,
    in_phonetic_guide: bool,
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
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn take(&mut self) -> CompactString {
        let text = unescape(&self.text);
        self.text.clear();
        self.run = None;
        text
    }
}

/// The workbook's table of shared strings.
pub(super) fn read(
    archive: &Archive,
    part: &str,
    budget: &mut Budget,
) -> Result<Vec<CompactString>, ReadError> {
    let (mut strings, mut text) = (Vec::new(), RichText::default());
    archive.scan(part, |event| match event {
        Event::Close("si") => {
            let string = text.take();
            // The list may have grown to twice its length.
            budget.spend(2 * size_of::<CompactString>() + string.len())?;
            strings.push(string);
            Ok(())
        }
        other => text.handle(other),
    })?;
    Ok(strings)
}

/// Excel writes a character that XML cannot hold as `_x000D_`. Some programs write an emoji so too,
/// as its two halves in UTF-16.
pub(super) fn unescape(text: &str) -> CompactString {
    if !text.contains("_x") {
        return plain_text(text);
    }
    let text = text.replace("\r\n", "\n");
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while let Some(start) = rest.find("_x") {
        plain.push_str(&rest[..start]);
        rest = &rest[start..];
        let units = (0..2).map_while(|at| escaped_unit(rest.get(at * ESCAPE_LENGTH..)?));
        let (next, length) = match char::decode_utf16(units).next() {
            Some(Ok(escaped)) => (escaped, escaped.len_utf16() * ESCAPE_LENGTH),
            _ => ('_', 1),
        };
        plain.push(next);
        rest = &rest[length..];
    }
    plain_text(&(plain + rest))
}

const ESCAPE_LENGTH: usize = "_x000D_".len();

fn escaped_unit(text: &str) -> Option<u16> {
    let digits = text.get(..ESCAPE_LENGTH)?.strip_prefix("_x")?.strip_suffix('_')?;
    u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}
