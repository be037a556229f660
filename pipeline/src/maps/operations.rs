//! Changes to whole rooms, made on a draft of the project. Doors follow their rooms.

use std::collections::BTreeSet;

use bistro_base::disk::is_portable;
use bistro_base::problems::{Place, Problem, nearest};
use bistro_engine::draw::{GridFrame, vec2};
use bistro_engine::world::Cell;

use super::later_keys::has_later_keys;
use super::sheet_grid::Drawing;
use super::{MAX_ROOMS, room_place};
use crate::config::{FLOOR, Terrain, Terrains};
use crate::project::{DOORS_FILE, FileKind, Sources, room_path};
use crate::room_files::{DoorList, Grid, RoomDoc, RoomLayer, check_size};

/// A room's cells, from its own file or from the sheet that it is drawn in.
pub fn grid_of(sources: &Sources, terrains: &Terrains, id: &str) -> Result<Grid, Problem> {
    let room = find(sources, id)?;
    match &room.grid_from {
        Some(source) => Ok(Drawing::find(sources, source, &room_place(id))?.grid(terrains)),
        None => Ok(room.grid.clone()),
    }
}

/// Replaces a room's cells, wherever they are kept. Nothing in the room moves.
pub fn set_grid(
    draft: &mut Sources,
    terrains: &Terrains,
    id: &str,
    grid: Grid,
) -> Result<(), Problem> {
    let mut room = find(draft, id)?.clone();
    check_size(grid.width() as usize, grid.height() as usize)?;
    let misfits = |layer: &RoomLayer| layer.grid.size() != grid.size();
    if room.layers.iter().any(misfits) && has_later_keys(draft) {
        resize_layers(&mut room, grid.size(), [0, 0]);
    }
    match &mut room.grid_from {
        Some(source) => {
            let drawing = Drawing::find(draft, source, &room_place(id))?;
            drawing.paint(draft, terrains, &grid, source)?;
        }
        None => room.grid = grid,
    }
    draft.set_room(id, room);
    Ok(())
}

/// Refuses an id that cannot name a new room's file on every system.
pub fn check_new_id(sources: &Sources, id: &str) -> Result<(), Problem> {
    let problem = Problem::error("bad-room-id").arg("id", id);
    let is_a_name = !id.is_empty() && id.trim() == id && id.len() <= 200 && !id.contains('/');
    if !is_a_name || !is_portable(id) || FileKind::of(&room_path(id)) != Some(FileKind::Room) {
        return Err(problem);
    }
    // Windows and macOS cannot keep two files whose names differ only in case.
    let path = room_path(id).to_lowercase();
    if sources.paths().any(|taken| taken.to_lowercase() == path) {
        return Err(problem.form("taken"));
    }
    Ok(())
}

/// The first of `stem1`, `stem2`… that no room has.
pub fn spare_id(sources: &Sources, stem: &str) -> String {
    let stem = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut ids = (1..=MAX_ROOMS + 1).map(|number| format!("{stem}{number}"));
    ids.find(|id| check_new_id(sources, id).is_ok()).unwrap_or_default()
}

/// The empty pages next to a room, nearest to `near` first. Without rooms, the first page.
pub fn free_pages(sources: &Sources, near: [i32; 2]) -> Vec<[i32; 2]> {
    let taken: BTreeSet<_> = sources.rooms().filter_map(|(_, room)| room.page).collect();
    let beside = |&[x, y]: &[i32; 2]| [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
    let mut free: Vec<_> = taken.iter().flat_map(beside).filter(|it| !taken.contains(it)).collect();
    free.sort_by_key(|&[x, y]| (x.abs_diff(near[0]) + y.abs_diff(near[1]), -x, -y));
    free.dedup();
    if free.is_empty() { vec![[0, 0]] } else { free }
}

pub fn add_room(draft: &mut Sources, id: &str, room: RoomDoc) -> Result<(), Problem> {
    check_new_id(draft, id)?;
    let count = draft.rooms().count() + 1;
    if count > MAX_ROOMS {
        return Err(Problem::error("too-many-rooms").arg("count", count).arg("limit", MAX_ROOMS));
    }
    draft.set_room(id, room);
    Ok(())
}

/// Writes into a room's file where its grid now lies on a screen of this size. Left unsaid, that
/// depends on how many cells there are.
pub fn pin_grid(
    draft: &mut Sources,
    terrains: &Terrains,
    id: &str,
    screen: [f32; 2],
) -> Result<(), Problem> {
    let (cells, mut room) = (grid_of(draft, terrains, id)?.size(), find(draft, id)?.clone());
    let (screen, cells) = (vec2(screen[0], screen[1]), cells.map(i32::unsigned_abs));
    let first =
        GridFrame::new(screen, cells, room.cell_size, room.origin).cell_rect(Cell::new(0, 0));
    room.cell_size.get_or_insert(to_pixels(first.width().into()));
    room.origin.get_or_insert([first.min.x, first.min.y].map(|it| to_pixels(it.into())));
    draft.set_room(id, room);
    Ok(())
}

/// Short enough to read, and right to a pixel across the largest room.
fn to_pixels(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0
}

/// Gives a room a new size, with all that is in it moved by `shift`. New cells are floor. Doors,
/// furniture, objects, markers and waypoints that would fall off go to the nearest cell instead.
pub fn resize_room(
    draft: &mut Sources,
    terrains: &Terrains,
    id: &str,
    size: [i32; 2],
    shift: [i32; 2],
) -> Result<(), Problem> {
    check_size(size[0].max(0) as usize, size[1].max(0) as usize)?;
    let grid = grid_of(draft, terrains, id)?.resized(size, shift, FLOOR);
    let has_later_keys = has_later_keys(draft);
    if let Some(room) = draft.room_mut(id).filter(|_| has_later_keys) {
        resize_layers(room, size, shift);
    }
    set_grid(draft, terrains, id, grid)?;
    let follow = |cell: &mut Cell| {
        cell.x = (cell.x + shift[0]).clamp(0, size[0] - 1);
        cell.y = (cell.y + shift[1]).clamp(0, size[1] - 1);
    };
    let mut room = find(draft, id)?.clone();
    room.furniture.iter_mut().flat_map(|piece| [&mut piece.at, &mut piece.spot]).for_each(follow);
    if has_later_keys {
        room.objects.iter_mut().for_each(|object| follow(&mut object.at));
    }
    room.markers.values_mut().chain(room.routes.values_mut()).flatten().for_each(follow);
    if let (Some(origin), Some(cell_size)) = (&mut room.origin, room.cell_size) {
        // The cells that remain stay where they are on the room's art.
        *origin = [0, 1].map(|axis| to_pixels(origin[axis] - f64::from(shift[axis]) * cell_size));
    }
    draft.set_room(id, room);
    change_doors(draft, |doors| {
        let ends = doors.pairs.iter_mut().flat_map(|pair| pair.ends_mut());
        ends.filter(|end| end.room == id).for_each(|end| follow(&mut end.at));
    })
}

fn resize_layers(room: &mut RoomDoc, size: [i32; 2], shift: [i32; 2]) {
    room.layers.iter_mut().for_each(|layer| layer.grid = layer.grid.resized(size, shift, FLOOR));
}

/// Puts a room on a page. A room that is there already takes the page that this one leaves.
pub fn move_room(draft: &mut Sources, id: &str, page: Option<[i32; 2]>) -> Result<(), Problem> {
    let left = find(draft, id)?.page;
    let occupant = draft.rooms().find(|(_, room)| page.is_some() && room.page == page);
    let occupant = occupant.map(|(other, _)| (other.to_owned(), left));
    for (id, page) in occupant.into_iter().chain([(id.to_owned(), page)]) {
        if let Some(room) = draft.room_mut(&id) {
            room.page = page;
        }
    }
    Ok(())
}

/// Deletes a room and its doors. A sheet that it was drawn in is left as it is.
pub fn delete_room(draft: &mut Sources, id: &str) -> Result<(), Problem> {
    find(draft, id)?;
    draft.remove(&room_path(id));
    change_doors(draft, |doors| doors.pairs.retain(|pair| pair.a.room != id && pair.b.room != id))
}

/// Changes the door list, which is made only if that adds a door. Refused if its file is unreadable.
pub fn change_doors(
    draft: &mut Sources,
    change: impl FnOnce(&mut DoorList),
) -> Result<(), Problem> {
    let refusal = || Problem::error("not-saved-over").at(Place::file(DOORS_FILE));
    let old = match draft.doors() {
        None if draft.contains(DOORS_FILE) => return Err(refusal()),
        doors => doors.cloned().unwrap_or_default(),
    };
    let mut new = DoorList::clone(&old);
    change(&mut new);
    if new != *old {
        *draft.doors_mut().ok_or_else(refusal)? = new;
    }
    Ok(())
}

fn find<'a>(sources: &'a Sources, id: &str) -> Result<&'a RoomDoc, Problem> {
    sources.room(id).map(|room| &**room).ok_or_else(|| unknown_room(sources, id))
}

pub(crate) fn unknown_room(sources: &Sources, id: &str) -> Problem {
    let ids = sources.rooms().map(|(id, _)| id);
    Problem::error("unknown-room").arg("room", id).suggest(nearest(id, ids))
}

/// Adds a terrain to `bistro.toml`, or changes the one that has its symbol.
pub fn set_terrain(draft: &mut Sources, terrain: &Terrain) -> Result<(), Problem> {
    draft.edit_config(|config| {
        let all = config.get(&["terrains"]).unwrap_or_default();
        let all = all.as_array().map_or(&[][..], Vec::as_slice);
        let symbol = terrain.symbol.to_string();
        let known = all.iter().position(|it| it["symbol"] == symbol);
        if known.is_none() {
            config.push(&["terrains"], serde_json::json!({ "symbol": symbol }));
        }
        let index = known.unwrap_or(all.len()).to_string();
        let is_british = known.is_some_and(|at| all[at].get("colour").is_some());
        let at = |key| ["terrains", &index, key];
        config.set(&at("value"), terrain.value);
        config.set(&at("name"), terrain.name.as_str());
        config.set(&at("name@en"), terrain.english_name.as_deref());
        config.set(&at("name@zh-CN"), terrain.chinese_name.as_deref());
        if let Some(color) = terrain.color {
            config.set(&at(if is_british { "colour" } else { "color" }), String::from(color));
        }
        config.set(&at("walkable"), terrain.walkable);
    })
}
