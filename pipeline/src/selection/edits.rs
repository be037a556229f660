//! Moving, flipping and deleting a selection, in a draft of the project. An edit that would leave
//! something where it cannot stand is refused, and each returns what the selection has become.

use bistro_base::problems::Problem;
use bistro_engine::world::Location;

use super::kinds::{KINDS, Transfer, settled};
use super::transform::Transform;
use super::{Contents, Flip, Marks, Rules, Selection, Thing};
use crate::maps::operations;
use crate::project::Sources;
use crate::room_files::{DoorEnd, DoorPair};

/// Takes the top left cell of its bounds to `to`, or as near as keeps it in that room. What cannot
/// leave its own room stays behind.
pub fn move_to(
    draft: &mut Sources,
    rules: Rules,
    selection: &Selection,
    to: &Location,
) -> Result<Selection, Problem> {
    let from = &Contents::read(draft, rules.terrains, &selection.room)?;
    let target = Contents::read(draft, rules.terrains, &to.room)?;
    let landing = selection.landing(from, to.at, target.area(), rules);
    let Some((bounds, landing)) = selection.bounds(from, rules).zip(landing) else {
        return Ok(selection.clone());
    };
    let transform = Transform { from: bounds, to: landing.at, flip: None };
    if to.room == selection.room {
        return shift(draft, &Transfer { from, selection, transform, is_move: true, rules });
    }
    let (selection, mut room) = (&selection.portable(from), target.clone());
    let now = Transfer { from, selection, transform, is_move: true, rules }.copy_into(&mut room);
    settled(room, &target, &now, rules)?.write(&target, draft, rules.terrains)?;
    delete(draft, rules, selection).map(|_| now)
}

/// Mirrors it within its bounds.
pub fn flip(
    draft: &mut Sources,
    rules: Rules,
    selection: &Selection,
    flip: Flip,
) -> Result<Selection, Problem> {
    let from = &Contents::read(draft, rules.terrains, &selection.room)?;
    let Some(bounds) = selection.bounds(from, rules) else { return Ok(selection.clone()) };
    let transform = Transform { from: bounds, to: bounds.at, flip: Some(flip) };
    shift(draft, &Transfer { from, selection, transform, is_move: true, rules })
}

/// A door goes with both its ends, and a spot with its piece. A piece leaves its rows in the table.
pub fn delete(
    draft: &mut Sources,
    rules: Rules,
    selection: &Selection,
) -> Result<Selection, Problem> {
    let old = Contents::read(draft, rules.terrains, &selection.room)?;
    let (mut room, wholes) = (old.clone(), selection.wholes());
    KINDS.iter().for_each(|kind| kind.remove(&mut room, &wholes, rules));
    room.write(&old, draft, rules.terrains)?;
    Ok(Selection { cells: wholes.cells, ..Selection::empty(&old.id) })
}

/// Adds a pair, and opens any wall that its ends are on. Returns its end `b`.
pub fn add_door(draft: &mut Sources, rules: Rules, pair: DoorPair) -> Result<Selection, Problem> {
    let (index, mut now) = (draft.doors().map_or(0, |it| it.pairs.len()), Selection::default());
    let without = draft.doors().cloned().unwrap_or_default();
    operations::change_doors(draft, |doors| doors.pairs.push(pair.clone()))?;
    for (end, DoorEnd { room, .. }) in pair.ends().into_iter().enumerate() {
        let room = Contents::read(draft, rules.terrains, room)?;
        let old = Contents { doors: without.clone(), ..room.clone() };
        now = Selection::of_thing(&room.id, Thing::Door { index, end });
        settled(room.clone(), &old, &now, rules)?.write(&room, draft, rules.terrains)?;
    }
    Ok(now)
}

/// Adds a marker or a waypoint at `index` among those of its name, or at the end if there are fewer.
pub fn add_point(
    draft: &mut Sources,
    kind: Marks,
    name: String,
    at: &Location,
    index: usize,
) -> Selection {
    let Some(room) = draft.room_mut(&at.room) else { return Selection::default() };
    let cells = kind.of_mut(room).entry(name.clone()).or_default();
    let index = index.min(cells.len());
    cells.insert(index, at.at);
    Selection::of_thing(&at.room, Thing::Point { kind, name, index })
}

/// Renames the one point that is selected: a route whole, and a marker on its own. Either joins any
/// that has the new name.
pub fn rename_point(draft: &mut Sources, selection: &Selection, new: &str) -> Selection {
    let (Some(&Thing::Point { kind, name: ref old, index }), Some(room)) =
        (selection.only_thing(), draft.room_mut(&selection.room))
    else {
        return selection.clone();
    };
    let named = kind.of_mut(room);
    let Some(cells) = named.get_mut(old).filter(|cells| index < cells.len()) else {
        return selection.clone();
    };
    let (moved, index) = match kind {
        Marks::Markers => (vec![cells.remove(index)], 0),
        Marks::Routes => (std::mem::take(cells), index),
    };
    if cells.is_empty() {
        named.remove(old);
    }
    let joined = named.entry(new.to_owned()).or_default();
    let point = Thing::Point { kind, name: new.to_owned(), index: joined.len() + index };
    joined.extend(moved);
    Selection::of_thing(&selection.room, point)
}

fn shift(draft: &mut Sources, transfer: &Transfer) -> Result<Selection, Problem> {
    let (old, rules) = (transfer.from, transfer.rules);
    let (mut room, mut now) = (old.clone(), Selection::empty(&old.id));
    KINDS.iter().for_each(|kind| kind.shift(transfer, &mut room, &mut now));
    settled(room, old, &now, rules)?.write(old, draft, rules.terrains)?;
    Ok(now)
}
