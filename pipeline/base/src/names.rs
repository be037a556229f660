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
