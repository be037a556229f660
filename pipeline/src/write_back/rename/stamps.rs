//! The uses of a name in stamps. A stamp's file is that of a room, with its doors under a key.

use bistro_base::disk;
use bistro_base::problems::Place;
use bistro_base::tr;
use serde_json::json;

use super::rooms::RoomSearch;
use super::walk::Walk;
use crate::project::stem;
use crate::room_files::{DoorList, RoomDoc};

const DOORS: &str = "doors";

impl Walk<'_> {
    pub fn follow_in_stamps(&mut self, search: &RoomSearch) {
        let sources = self.draft.clone();
        for file in sources.paths().filter(|path| path.starts_with("stamps/")) {
            let Some(Ok(bytes)) = sources.bytes(file) else { continue };
            let (text, place) = (disk::text(file, bytes.bytes()).ok(), Place::file(file));
            let Some((mut room, mut doors)) = text.as_ref().and_then(|it| read(file, it)) else {
                // A broken stamp stops nothing else, so it is in the way only if it may have the name.
                let mut names = search.renaming.pairs.iter().map(|(old, _)| old.to_string());
                if text.is_none_or(|text| names.any(|name| text.contains(&name))) {
                    self.note(place.clone(), tr!("rename-use.unreadable"));
                    self.refuse(self.refusal().form("unreadable").at(place));
                }
                continue;
            };
            let known = self.uses.len();
            self.follow_in_room(&place, &mut room, search);
            let in_doors =
                doors.pairs.iter_mut().filter_map(|it| search.renaming.in_door(it).then_some(()));
            if in_doors.count() + self.uses.drain(known..).count() == 0 {
                continue;
            }
            self.note(place, tr!("rename-use.stamp", stamp = stem(file)));
            room.extra.get_mut(DOORS).into_iter().for_each(|old| *old = json!(doors));
            let text = room.to_text();
            self.draft.put_bytes(file, disk::with_line_ends_of(bytes.bytes(), &text));
        }
    }
}

fn read(file: &str, text: &str) -> Option<(RoomDoc, DoorList)> {
    let room = RoomDoc::parse(file, text).ok()?;
    let doors = room.extra.get(DOORS).map_or("[]".into(), ToString::to_string);
    Some((room, DoorList::parse(file, &doors).ok()?))
}
