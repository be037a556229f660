//! Checks doors against the rooms, and that visitors have a way into every room.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::json::Step;
use bistro_base::problems::{Place, Problem};
use bistro_engine::world::{Door, Location, Room, World};

use super::operations::unknown_room;
use super::{Inputs, QUEUE, line_in, room_place};
use crate::project::{DOORS_FILE, room_path};
use crate::room_files::DoorEnd;

/// Finding a door's line reads the whole file again, so only this many problems get one.
const MAX_LINES: usize = 100;

/// The doors that are switched on and can be used, and whether none was left out as broken.
pub(super) fn check(
    inputs: &Inputs,
    rooms: &[Room],
    problems: &mut Vec<Problem>,
) -> (Vec<Door>, bool) {
    let Inputs { sources, variant, .. } = inputs;
    let Some(list) = sources.doors() else { return (Vec::new(), !sources.contains(DOORS_FILE)) };
    let rooms: BTreeMap<_, _> = rooms.iter().map(|room| (room.id.as_str(), room)).collect();
    let is_off = |end: &DoorEnd| sources.room(&end.room).is_some_and(|it| !variant.keeps(&it.tags));
    let (mut doors, mut complete, mut found) = (Vec::new(), true, 0);
    for (index, pair) in list.pairs.iter().enumerate() {
        if !variant.keeps(&pair.tags) || pair.ends().into_iter().any(is_off) {
            continue;
        }
        let mut usable = true;
        for (key, end) in ["a", "b"].into_iter().zip(pair.ends()) {
            let problem = match rooms.get(end.room.as_str()) {
                Some(room) if room.grid.is_walkable(end.at) => continue,
                Some(room) => Some(cannot_stand(room, end)),
                // The room's own problem says why it is missing.
                None if sources.contains(&room_path(&end.room)) => None,
                None => Some(unknown_room(sources, &end.room).form("door")),
            };
            usable = false;
            if let Some(problem) = problem {
                found += 1;
                let path = [Step::Index(index), Step::Key(key)];
                let line = (found <= MAX_LINES).then(|| line_in(sources, DOORS_FILE, &path));
                let place = Place { line: line.flatten(), ..Place::file(DOORS_FILE) };
                problems.push(problem.at(place.room(&end.room).at(end.at)));
            }
        }
        let [a, b] = pair.ends().map(|end| Location::new(&end.room, end.at));
        doors.extend(usable.then(|| Door::new(a, b, pair.one_way)));
        complete &= usable;
    }
    (doors, complete)
}

fn cannot_stand(room: &Room, end: &DoorEnd) -> Problem {
    let problem = match room.grid.index(end.at) {
        Some(_) => Problem::error("door-blocked"),
        None => Problem::error("door-off-grid"),
    };
    problem.arg("room", &room.id).arg("width", room.grid.width()).arg("height", room.grid.height())
}

/// Warns of each room that no chain of doors leads to from the entrance's.
pub(super) fn check_ways_in(world: &World, problems: &mut Vec<Problem>) {
    let has_entrance = |room: &&Room| room.routes.get(QUEUE).is_some_and(|it| !it.is_empty());
    let mut open: Vec<_> = world.rooms.iter().filter(has_entrance).map(|room| &room.id).collect();
    if open.is_empty() {
        return;
    }
    let mut exits = BTreeMap::<_, Vec<_>>::new();
    for door in &world.doors {
        exits.entry(&door.a.room).or_default().push(&door.b.room);
        exits.entry(&door.b.room).or_default().extend((!door.one_way).then_some(&door.a.room));
    }
    let mut reached = BTreeSet::new();
    while let Some(id) = open.pop() {
        if reached.insert(id) {
            open.extend(exits.get(id).into_iter().flatten());
        }
    }
    for Room { id, .. } in world.rooms.iter().filter(|room| !reached.contains(&room.id)) {
        problems.push(Problem::warning("unreachable-room").arg("room", id).at(room_place(id)));
    }
}
