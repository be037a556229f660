//! Names that people spell in more than one way.

/// Whether two names differ only in case, spaces, dashes and underscores.
pub fn same_name(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

/// All of a name that [`same_name`] compares.
pub fn letters(name: &str) -> impl Iterator<Item = char> {
    let kept = name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-'));
    kept.flat_map(char::to_lowercase)
}

/// The ASCII character for a full-width one, as a Chinese input method types it.
#[inline]
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}
