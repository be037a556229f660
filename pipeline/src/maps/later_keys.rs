//! What a room's `layers` and `objects` count as, which depends on the project's format.

use std::sync::Arc;

use bistro_base::disk;
use bistro_base::problems::{Cause, Problem};

use super::place_of_key;
use crate::project::{Sources, room_path};
use crate::room_files::RoomDoc;

/// The room as a project of this format sees it: in format 1, without layers and objects.
pub fn in_format(room: &Arc<RoomDoc>, format: u32) -> Arc<RoomDoc> {
    if format >= 2 || (room.layers.is_empty() && room.objects.is_empty()) {
        return room.clone();
    }
    Arc::new(RoomDoc { layers: Vec::new(), objects: Vec::new(), ..RoomDoc::clone(room) })
}

/// Whether the project's rooms may have layers and objects.
pub(super) fn has_later_keys(sources: &Sources) -> bool {
    sources.config().is_some_and(|config| config.format >= 2)
}

pub(super) fn check(sources: &Sources, format: u32, id: &str, room: &RoomDoc) -> Vec<Problem> {
    if format < 2 {
        let warning = |key| {
            let problem = Problem::warning("needs-format-2").because(Cause::LaterFormat);
            problem.arg("name", key).at(place_of_key(sources, id, key))
        };
        return room.later_keys().map(warning).collect();
    }
    let file = room_path(id);
    let text = || disk::text(&file, sources.bytes(&file)?.ok()?.bytes()).ok();
    let text = room.later_keys().any(|key| room.has_unread(key)).then(text).flatten();
    let in_room = |problem: Problem| {
        let place = problem.place().clone().room(id);
        problem.at(place)
    };
    text.iter().flat_map(|text| RoomDoc::shape_problems(&file, text)).map(in_room).collect()
}
