//! Doors have no ids, so this works out which door of one list became which of another.

use crate::maps::{DoorEnd, DoorPair};

/// For each of `new`, the index in `old` of the door that it was.
pub(super) fn forebears(old: &[DoorPair], new: &[DoorPair]) -> Vec<Option<usize>> {
    let mut forebears = vec![None; new.len()];
    let mut taken = vec![false; old.len()];
    // The surest matches first: both ends unmoved, then one, then only the rooms.
    for unmoved in [2, 1, 0] {
        for (door, forebear) in new.iter().zip(&mut forebears).filter(|(_, it)| it.is_none()) {
            *forebear = (0..old.len())
                .find(|it| !taken[*it] && ends_unmoved(&old[*it], door) == Some(unmoved));
            forebear.inspect(|index| taken[*index] = true);
        }
    }
    forebears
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
