//! Doors have no ids, so this works out which door of one list became which of another.

use super::repeats;
use crate::room_files::{DoorEnd, DoorPair};

/// For each of `new`, the index in `old` of the door between the same rooms that it was.
pub(super) fn old_positions(old: &[DoorPair], new: &[DoorPair]) -> Vec<Option<usize>> {
    let unmoved =
        |count| move |old: &DoorPair, new: &DoorPair| ends_unmoved(old, new) == Some(count);
    repeats::old_positions(old, new, &[&DoorPair::eq, &unmoved(2), &unmoved(1), &unmoved(0)])
}

/// `None` unless the two join the same rooms, either way round.
pub(super) fn ends_unmoved(old: &DoorPair, new: &DoorPair) -> Option<usize> {
    let count = |ends: [&DoorEnd; 2]| {
        let pairs = || old.ends().into_iter().zip(ends);
        pairs()
            .all(|(old, new)| old.room == new.room)
            .then(|| pairs().filter(|(old, new)| old.at == new.at).count())
    };
    count([&new.a, &new.b]).max(count([&new.b, &new.a]))
}
