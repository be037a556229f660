//! Tells apart things that have the same name.

use std::collections::HashMap;

#[derive(Default)]
pub(super) struct Repeats(HashMap<String, usize>);

impl Repeats {
    /// How many times the name has been seen before.
    pub fn count(&mut self, name: &str) -> usize {
        let count = self.0.entry(name.to_owned()).or_default();
        std::mem::replace(count, *count + 1)
    }
}

/// The names, with a count after each that is a repeat.
pub(super) fn told_apart(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut repeats = Repeats::default();
    let numbered = |name: String| match repeats.count(&name) {
        0 => name,
        before => format!("{name} ({})", before + 1),
    };
    names.map(numbered).collect()
}
