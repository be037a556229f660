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
pub(super) fn numbered_names(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut repeats = Repeats::default();
    let numbered = |name: String| match repeats.count(&name) {
        0 => name,
        before => format!("{name} ({})", before + 1),
    };
    names.map(numbered).collect()
}

/// Whether an old item may have become a new one.
pub(super) type Likeness<'a, T> = &'a dyn Fn(&T, &T) -> bool;

/// For each of `new`, the index in `old` of the item that it was. The surest likenesses come first.
pub(super) fn old_positions<T>(
    old: &[T],
    new: &[T],
    likenesses: &[Likeness<T>],
) -> Vec<Option<usize>> {
    let mut old_positions = vec![None; new.len()];
    let mut free: Vec<_> = (0..old.len()).rev().collect();
    for is_like in likenesses {
        for (item, old_position) in
            new.iter().zip(&mut old_positions).filter(|(_, it)| it.is_none())
        {
            *old_position =
                free.iter().rposition(|at| is_like(&old[*at], item)).map(|at| free.remove(at));
        }
    }
    old_positions
}
