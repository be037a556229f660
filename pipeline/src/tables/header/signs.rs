//! The signs by which a row shows what it is.

use super::{Hints, filled, text};
use crate::tables::cells::looks_like_data;
use crate::tables::{Kind, Row, same_name, spelling};

/// What a cell in a row of flags says about who gets its column.
#[derive(Clone, Copy, Default)]
pub struct Flag {
    pub client: Option<bool>,
    pub server: Option<bool>,
}

impl Flag {
    /// A word of the five-row layout.
    fn word(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let gets_it = Some(!text.ends_with("_no"));
        match text.trim_end_matches("_no") {
            "client" => Some(Self { client: gets_it, server: None }),
            "server" | "serve" => Some(Self { client: None, server: gets_it }),
            _ => None,
        }
    }

    /// Such a word, or a list of Luban's groups: `c`, `s`, and `e` for its editor.
    pub fn read(text: &str) -> Option<Self> {
        Self::word(text).or_else(|| {
            let mut flag = Self { client: Some(false), server: Some(false) };
            for group in text.to_ascii_lowercase().split([',', '，', ';', '|']) {
                match group.trim() {
                    "c" | "client" => flag.client = Some(true),
                    "s" | "server" => flag.server = Some(true),
                    "cs" | "sc" | "all" | "both" => flag = Self::default(),
                    "e" => {}
                    _ => return None,
                }
            }
            Some(flag)
        })
    }
}

pub(super) fn is_identifier(name: &str) -> bool {
    let name = name.trim_start_matches(['$', '#']);
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.:@[]".contains(c))
}

fn words(row: &Row) -> impl Iterator<Item = &str> {
    filled(row).filter_map(|entry| text(&entry.value))
}

pub(super) fn width(row: &Row) -> usize {
    filled(row).count()
}

pub(super) fn identifiers(row: &Row) -> usize {
    words(row).filter(|word| is_identifier(word)).count()
}

pub(super) fn is_flags(row: &Row) -> bool {
    words(row).filter_map(Flag::word).count() == width(row)
}

/// The share of the row's cells that spell a type, in percent.
pub(super) fn types(row: &Row) -> usize {
    100 * spells_types(row).filter(|is_type| *is_type).count() / width(row).max(1)
}

pub(super) fn starts_with_type(row: &Row) -> bool {
    spells_types(row).next() == Some(true)
}

/// `room` is a common name and a common value, so it counts only beside a type that is neither.
fn spells_types(row: &Row) -> impl Iterator<Item = bool> {
    let counts_rooms = words(row).any(is_room) && words(row).any(is_surely_a_type);
    words(row).map(move |word| spelling::parse(word).is_some() && (counts_rooms || !is_room(word)))
}

fn is_room(word: &str) -> bool {
    spelling::parse(word).is_some_and(|(kind, _)| *kind.item() == Kind::Room)
}

fn is_surely_a_type(word: &str) -> bool {
    const WORDS: [&str; 11] = [
        "text", "date", "number", "long", "short", "double", "object", "any", "json", "sprite",
        "asset",
    ];
    !word.trim_end_matches("[]").eq_ignore_ascii_case("room")
        && !WORDS.iter().any(|own| own.eq_ignore_ascii_case(word))
        && spelling::parse(word).is_some()
}

/// Such as `room, room`, which nothing tells from a row of data.
pub(super) fn may_be_room_types(row: &Row) -> bool {
    words(row).any(is_room) && words(row).filter_map(spelling::parse).count() == width(row)
}

impl Hints<'_> {
    /// How many of the row's cells are names that the table is known to have.
    pub fn known_names(&self, row: &Row) -> usize {
        let usual: &[&str] = if self.keys.is_some() { &["key", "value"] } else { &["id"] };
        let is_known = |word| self.columns.has(word) || usual.iter().any(|n| same_name(n, word));
        let is_marked_key = |word: &str| word.starts_with('$') && is_identifier(word);
        words(row).filter(|word| is_marked_key(word) || is_known(word)).count()
    }

    pub(super) fn holds_numbers(&self, name: &str) -> Option<bool> {
        Some(self.numbers[self.columns.position(name)?])
    }

    pub(super) fn has_known_key(&self, row: &Row) -> bool {
        let keys = self.keys.as_deref().unwrap_or_default();
        words(row).take(2).any(|word| keys.iter().any(|key| same_name(key, word)))
    }

    pub(super) fn is_data(&self, row: &Row) -> bool {
        filled(row).any(looks_like_data) || self.has_known_key(row)
    }
}
