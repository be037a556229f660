//! Turns a file's bytes into text.

use std::borrow::Cow;
use std::collections::HashSet;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{GB18030, GBK, ISO_8859_5, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::Deserialize;

/// On tables of words in twelve languages, chardetng was wrong about 3 in 100 that had fewer
/// non-ASCII bytes than this, and 1 in 2,000 of the others.
const MIN_TELLING_BYTES: usize = 24;
const MAX_SAMPLED_WORDS: usize = 4096;

/// An encoding that someone has named, by a WHATWG label such as `gbk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub const GBK: Self = Self(GBK);
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let known = encoding_rs::Encoding::for_label(label.as_bytes());
        // The others cannot be written back a line at a time.
        let usable =
            known.filter(|it| it.is_ascii_compatible() || [UTF_16LE, UTF_16BE].contains(it));
        usable.map(Self).ok_or_else(|| {
            format!(
                "unknown encoding `{label}`, expected one such as \
                 `gbk`, `big5`, `shift_jis`, `euc-kr` or `windows-1252`"
            )
        })
    }
}

impl TryFrom<String> for Encoding {
    type Error = String;

    fn try_from(label: String) -> Result<Self, String> {
        label.parse()
    }
}

pub struct Decoded<'a> {
    /// Without its byte-order mark.
    pub text: Cow<'a, str>,
    /// Its WHATWG name.
    pub encoding: &'static str,
    /// Whether that is the stated encoding, without which the bytes may read otherwise.
    pub is_stated: bool,
}

/// `line` is the first that cannot be read.
#[derive(Clone, Copy, Debug)]
pub enum Undecodable {
    TooLittleToTell {
        line: usize,
    },
    /// It is sound both as UTF-8 and as GBK.
    FitsTwo {
        line: usize,
    },
    FitsNone,
    Damaged {
        line: usize,
        encoding: &'static str,
    },
}

/// Unicode is Unicode, whatever is stated. Other text is in the `stated` encoding, or else in the
/// one that chardetng finds, if there is enough to tell by.
pub fn decode(bytes: &[u8], stated: Option<Encoding>) -> Result<Decoded<'_>, Undecodable> {
    let stated = stated.map(|it| it.0);
    let (encoding, mark) = match (encoding_rs::Encoding::for_bom(bytes), utf16(bytes), stated) {
        (Some(marked), ..) => marked,
        (_, Some(unmarked), _) => (unmarked, 0),
        // What is added to a file that is still ASCII is written as stated.
        (.., Some(stated)) if stated.is_ascii_compatible() && bytes.is_ascii() => (stated, 0),
        _ if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        // One bad byte in UTF-8 must be named, and not make all the rest read as something else.
        _ if bytes.utf8_chunks().any(|chunk| is_telling(chunk.valid().as_bytes())) => (UTF_8, 0),
        (.., Some(stated)) => (stated, 0),
        _ => {
            let readable = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let too_little =
                Undecodable::TooLittleToTell { line: line_of(readable, readable.len()) };
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let sample = sample(bytes).ok_or(too_little)?;
            detector.feed(&sample, true);
            let guess = detector.guess(None, Utf8Detection::Deny);
            if is_last_resort(guess, &sample) {
                return Err(Undecodable::FitsNone);
            }
            (guess, 0)
        }
    };
    let (text, has_errors) = encoding.decode_without_bom_handling(&bytes[mark..]);
    match has_errors.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        Some(at) => {
            Err(Undecodable::Damaged { line: line_of(&text, at), encoding: encoding.name() })
        }
        None => {
            Ok(Decoded { text, encoding: encoding.name(), is_stated: stated == Some(encoding) })
        }
    }
}

/// Like [`decode`], for a CSV file. Excel saves one as GBK, of which a few characters can happen to
/// be UTF-8 too: `木` has the bytes of `ľ`.
pub fn decode_table(bytes: &[u8], stated: Option<Encoding>) -> Result<Decoded<'_>, Undecodable> {
    let decoded = decode(bytes, stated)?;
    let is_unmarked_utf8 = decoded.encoding == UTF_8.name() && decoded.text.len() == bytes.len();
    if !is_unmarked_utf8 || !may_be_gbk(&decoded.text) {
        return Ok(decoded);
    }
    // Signs such as `°` and `¥` do stand alone.
    match (stated, decoded.text.find(|c: char| c >= 'À' && c != '÷')) {
        (Some(Encoding(stated)), _) if [GBK, GB18030].contains(&stated) => {
            let text = stated.decode_without_bom_handling(bytes).0;
            Ok(Decoded { text, encoding: stated.name(), is_stated: true })
        }
        (None, Some(at)) => Err(Undecodable::FitsTwo { line: line_of(&decoded.text, at) }),
        _ => Ok(decoded),
    }
}

/// Whether all that is not ASCII has the bytes of common Chinese characters, and none of it is part
/// of a Latin word.
fn may_be_gbk(text: &str) -> bool {
    let has_such_bytes = |c: char| c.len_utf8() == 2 && c as u32 & 0x3F > 0x20;
    let is_in_word = |pair: &[u8]| non_ascii(pair) == 1 && pair.iter().any(u8::is_ascii_alphabetic);
    !text.is_ascii()
        && text.chars().all(|c| c.is_ascii() || has_such_bytes(c))
        && !text.as_bytes().windows(2).any(is_in_word)
}

/// Which UTF-16 the text is in, if any, by its byte-order mark or by a first character of ASCII.
pub fn utf16(start: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// One bad byte rules out GBK or Big5, and chardetng then answers one of these. Western text has few
/// accented letters side by side, and Windows never saves the other.
fn is_last_resort(guess: &encoding_rs::Encoding, sample: &[u8]) -> bool {
    let pairs = sample.windows(2).filter(|pair| non_ascii(pair) == 2).count();
    guess == ISO_8859_5 || (guess == WINDOWS_1252 && 3 * pairs > non_ascii(sample))
}

fn is_telling(bytes: &[u8]) -> bool {
    // Counting is far quicker, and settles nearly every case.
    non_ascii(bytes) >= MIN_TELLING_BYTES && sample(bytes).is_some()
}

fn non_ascii(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// The words that are not ASCII, if there are enough to tell by. Each is taken once: a column that
/// repeats a word is guessed wrong as often as the word alone.
fn sample(bytes: &[u8]) -> Option<Vec<u8>> {
    // Below `@`, only digits can be part of a wider character.
    let words = bytes.split(|byte| *byte < b'@' && !byte.is_ascii_digit());
    let unnumbered = |word: &[u8]| word.iter().copied().filter(|it| !it.is_ascii_digit()).collect();
    let mut seen = HashSet::<Vec<u8>>::new();
    let distinct = words.filter(|word| !word.is_ascii() && seen.insert(unnumbered(word)));
    let sample = distinct.take(MAX_SAMPLED_WORDS).collect::<Vec<_>>().join(&b' ');
    (unrepeated_bytes(&sample) >= MIN_TELLING_BYTES).then_some(sample)
}

/// Lists of the same few items tell no more than the items do. `A1` and `A3` lead full-width marks.
fn unrepeated_bytes(sample: &[u8]) -> usize {
    let (mut items, mut item, mut rest) = (HashSet::new(), Vec::new(), sample.iter().chain(b" "));
    while let Some(&byte) = rest.next() {
        let is_mark = matches!(byte, 0xA1 | 0xA3) && non_ascii(&item).is_multiple_of(2);
        if is_mark || byte.is_ascii() && !byte.is_ascii_alphabetic() {
            items.insert(std::mem::take(&mut item));
            _ = is_mark.then(|| rest.next());
        } else {
            item.push(byte);
        }
    }
    items.iter().map(|item| non_ascii(item)).sum()
}

/// The number of the line that has this offset, from 1.
pub fn line_of(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    1 + before.matches('\n').count().max(before.matches('\r').count())
}
