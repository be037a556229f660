//! Works out a text file's encoding.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::fault::Fault;

/// How much of a file is looked at to guess.
const SAMPLE: usize = 1 << 16;

/// The text, without any byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static Encoding), Fault> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, has_errors) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let is_binary = |c: char| c < ' ' && !matches!(c, '\t'..='\r' | '\x1A');
    if text.chars().take(SAMPLE).filter(|c| is_binary(*c)).count() * 100 > text.len().min(SAMPLE) {
        return Err(Fault::Foreign);
    }
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| has_errors) {
        Some(at) => Err(Fault::MixedEncoding { line: line_of(&text, at) }),
        None => Ok((text, encoding)),
    }
}

pub(super) fn line_of(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    1 + before.matches('\n').count().max(before.matches('\r').count())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|b| **b == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > 4 * even && odd * 16 > start.len() => UTF_16LE,
        (even, odd) if even > 4 * odd && even * 16 > start.len() => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) => UTF_8,
        _ => legacy(bytes),
    }
}

/// Read as anything else, such a file would be garbled from end to end without an error.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut wide, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().chars().filter(|c| c.len_utf8() >= 3).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    wide >= 4 && wide > bad
}

fn legacy(bytes: &[u8]) -> &'static Encoding {
    let from_first_clue = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &from_first_clue[..from_first_clue.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == from_first_clue.len());
    let first = detector.guess(None, Utf8Detection::Deny);
    // Accented letters stand alone among plain ones, while Chinese characters are pairs of bytes.
    let runs = || sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    let is_western =
        first.is_single_byte() && runs().filter(|r| r.len() == 1).count() * 2 > runs().count();
    if first == GBK || first == BIG5 || is_western {
        return first;
    }
    // A short Chinese text is often taken for Japanese or Korean.
    detector.guess(Some(b"cn"), Utf8Detection::Deny)
}
