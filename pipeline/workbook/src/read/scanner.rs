//! A streaming scanner for the XML inside workbooks.
//!
//! Reading a large sheet is mostly this, so it does no more than sheets need: it drops namespace
//! prefixes, knows no DTD, and counts tags rather than matching them.

use std::borrow::Cow;

use super::builder::MAX_TEXT_BYTES;
use super::error::ReadError;

/// An empty element gives both `Open` and `Close`.
pub enum Event<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Names and values, with the values still escaped.
#[derive(Clone, Copy)]
pub struct Attributes<'a>(&'a str);

#[derive(Default)]
pub(super) struct Scanner {
    /// What earlier blocks left unfinished.
    pending: Vec<u8>,
    depth: isize,
}

impl Scanner {
    pub fn feed(
        &mut self,
        block: &[u8],
        handle: &mut impl FnMut(Event) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if self.pending.len() > MAX_TEXT_BYTES {
            return Err(ReadError::TooLongText);
        }
        self.pending.extend_from_slice(block);
        // Cutting before a `<` splits no character, entity or tag.
        match memchr::memrchr(b'<', block) {
            Some(last) => self.scan(self.pending.len() - block.len() + last, handle),
            None => Ok(()),
        }
    }

    pub fn finish(
        mut self,
        handle: &mut impl FnMut(Event) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.scan(self.pending.len(), handle)?;
        if self.pending.is_empty() && self.depth == 0 { Ok(()) } else { Err(ReadError::CutShort) }
    }

    fn scan(
        &mut self,
        end: usize,
        handle: &mut impl FnMut(Event) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut rest = str::from_utf8(&self.pending[..end]).map_err(ReadError::damaged)?;
        while !rest.is_empty() {
            let used = match rest.as_bytes() {
                [b'<', b'!' | b'?', ..] => aside(rest, handle)?,
                [b'<', ..] => tag(rest, &mut self.depth, handle)?,
                _ => Some(text(rest, handle)?),
            };
            let Some(used) = used else { break };
            rest = &rest[used..];
        }
        let used = end - rest.len();
        self.pending.drain(..used);
        Ok(())
    }
}

fn text(
    rest: &str,
    handle: &mut impl FnMut(Event) -> Result<(), ReadError>,
) -> Result<usize, ReadError> {
    let until = |wanted: fn(&u8) -> bool| rest.as_bytes().iter().position(wanted);
    let plain = until(|byte| matches!(byte, b'<' | b'&' | b'\r')).unwrap_or(rest.len());
    if matches!(rest.as_bytes().get(plain), None | Some(b'<')) {
        return handle(Event::Text(&rest[..plain])).map(|()| plain);
    }
    let end = until(|byte| *byte == b'<').unwrap_or(rest.len());
    let lines = with_line_feeds(&rest[..end]);
    let unescaped = quick_xml::escape::unescape(&lines).map_err(ReadError::damaged)?;
    handle(Event::Text(&unescaped)).map(|()| end)
}

/// In XML, only an escaped carriage return is one.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

/// Returns the tag's length, or nothing if it is not all there yet.
#[inline]
fn tag(
    rest: &str,
    depth: &mut isize,
    handle: &mut impl FnMut(Event) -> Result<(), ReadError>,
) -> Result<Option<usize>, ReadError> {
    let bytes = rest.as_bytes();
    let closes = bytes.get(1) == Some(&b'/');
    let mut name_start = 1 + usize::from(closes);
    let mut at = name_start;
    loop {
        match bytes.get(at) {
            Some(b'>' | b'/' | ..=b' ') => break,
            Some(b':') => name_start = at + 1,
            Some(_) => {}
            None => return Ok(None),
        }
        at += 1;
    }
    let name = &rest[name_start..at];
    let Some(end) = tag_end(bytes, at) else { return Ok(None) };
    let is_empty = bytes[end - 1] == b'/' && !closes;
    if !closes {
        *depth += 1;
        handle(Event::Open(name, Attributes(&rest[at..end])))?;
    }
    if closes || is_empty {
        *depth -= 1;
        handle(Event::Close(name))?;
    }
    Ok(Some(end + 1))
}

/// The first `>` that is not in quotes.
fn tag_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        match *bytes.get(at)? {
            b'>' => return Some(at),
            quote @ (b'"' | b'\'') => at += 2 + bytes[at + 1..].iter().position(|b| *b == quote)?,
            _ => at += 1,
        }
    }
}

/// A comment, a declaration or a CDATA section.
fn aside(
    rest: &str,
    handle: &mut impl FnMut(Event) -> Result<(), ReadError>,
) -> Result<Option<usize>, ReadError> {
    const CDATA: &str = "<![CDATA[";
    let marks = [(CDATA, "]]>"), ("<!--", "-->"), ("<?", "?>")];
    let (start, end) =
        marks.into_iter().find(|(start, _)| rest.starts_with(start)).unwrap_or(("<!", ">"));
    let Some((inside, _)) = rest[start.len()..].split_once(end) else { return Ok(None) };
    if start == CDATA {
        handle(Event::Text(&with_line_feeds(inside)))?;
    }
    Ok(Some(start.len() + inside.len() + end.len()))
}

impl<'a> Attributes<'a> {
    /// The unescaped value of the attribute with this name, whatever its prefix.
    pub fn get(mut self, name: &str) -> Option<Cow<'a, str>> {
        let (_, value) = self.find(|(own, _)| *own == name)?;
        Some(quick_xml::escape::unescape(value).unwrap_or(Cow::Borrowed(value)))
    }

    /// Whether an attribute with this name is written with a prefix.
    pub(crate) fn has_prefixed(self, name: &str) -> bool {
        let is_name = |rest: &str| rest.strip_prefix(name).is_some_and(|it| it.starts_with('='));
        self.0.split(':').skip(1).any(is_name)
    }

    pub fn is_on(self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }

    pub fn number(self, name: &str) -> Option<u32> {
        self.get(name)?.trim().parse().ok()
    }
}

impl<'a> Iterator for Attributes<'a> {
    type Item = (&'a str, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let bytes = self.0.as_bytes();
        let (mut name_start, mut name_end, mut at) = (0, 0, 0);
        let quote = loop {
            match *bytes.get(at)? {
                quote @ (b'"' | b'\'') => break quote,
                b'=' | ..=b' ' | b':' => {}
                _ => {
                    name_start = if name_end == at { name_start } else { at };
                    name_end = at + 1;
                }
            }
            at += 1;
        };
        let end = at + 1 + bytes[at + 1..].iter().position(|byte| *byte == quote)?;
        let attribute = (&self.0[name_start..name_end], &self.0[at + 1..end]);
        self.0 = &self.0[end + 1..];
        Some(attribute)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn transcript(xml: &str, block: usize) -> Result<String, ReadError> {
        let mut seen = String::new();
        let mut handle = |event: Event| {
            match event {
                Event::Open(name, attributes) => {
                    seen += &format!("({name}{:?}", attributes.collect::<Vec<_>>());
                }
                Event::Close(name) => seen += &format!("{name})"),
                Event::Text(text) => seen += text,
            }
            Ok(())
        };
        let mut scanner = Scanner::default();
        xml.as_bytes().chunks(block).try_for_each(|block| scanner.feed(block, &mut handle))?;
        scanner.finish(&mut handle)?;
        Ok(seen)
    }

    #[test]
    fn where_the_blocks_are_cut_makes_no_difference() {
        let xml = "<?xml?><x:a r:b = 'c>' 名=\"\"><!-- <z> -->面&amp;<![CDATA[<&>]]><d/></x:a >";
        for block in 1..=xml.len() {
            let expected = r#"(a[("b", "c>"), ("名", "")]面&<&>(d[]d)a)"#;
            assert_eq!(transcript(xml, block).unwrap(), expected);
        }
    }

    #[test]
    fn xml_that_stops_early_is_cut_short() {
        for xml in ["<a><b></b>", "<a></a", "<a b='"] {
            assert!(matches!(transcript(xml, 3), Err(ReadError::CutShort)), "{xml}");
        }
    }
}
