//! Which room fills the screen, and how the player gets from one to the next.

use egui::{Pos2, Rect, Sense, Vec2};

use super::SCREEN;
use super::pager::{Pager, WAYS, Way, heading};
use super::scene::{Scene, Wish};
use crate::content::{Content, Room};

#[derive(Debug, Default)]
pub(super) struct Camera {
    /// Kept by id, since an edit may renumber the rooms.
    room: Option<String>,
    pager: Pager,
}

/// The room whose page lies `way` from this one's.
pub(super) fn neighbour(content: &Content, room: usize, way: Way) -> Option<usize> {
    let rooms = &content.world().rooms;
    let [x, y] = rooms[room].page?;
    let page = Some([x.checked_add(way[0])?, y.checked_add(way[1])?]);
    rooms.iter().position(|room| room.page == page)
}

pub(super) fn room_name(room: &Room) -> &str {
    if room.name.is_empty() { &room.id } else { &room.name }
}

impl Camera {
    /// The room in view: at first, the one with the entrance.
    pub fn room(&self, content: &Content) -> usize {
        let chosen = self.room.as_ref().and_then(|id| content.world().room_index(id));
        chosen.unwrap_or(content.entrance().room)
    }

    /// Slides to a room that is next to this one, and cuts to any other.
    pub fn go_to(&mut self, content: &Content, room: usize) {
        let from = self.room(content);
        if let Some(way) = WAYS.into_iter().find(|way| neighbour(content, from, *way) == Some(room))
        {
            self.pager.turned(way);
        }
        self.room = Some(content.world().rooms[room].id.clone());
    }

    pub fn turn(&mut self, content: &Content, way: Way) {
        if let Some(room) = neighbour(content, self.room(content), way) {
            self.go_to(content, room);
        }
    }

    /// Follows drags on the floor. Call it before anything else on the screen is made tappable.
    pub fn steer(&mut self, scene: &Scene) {
        let (content, room) = (scene.content(), self.room(scene.content()));
        let floor = scene.sense(
            Rect::from_min_size(Pos2::ZERO, SCREEN),
            "floor",
            Sense::CLICK | Sense::DRAG,
        );
        if floor.clicked() {
            scene.wish(Wish::Select(None), Pos2::ZERO);
        }
        if let Some(moved) = floor.total_drag_delta().filter(|moved| *moved != Vec2::ZERO) {
            let has_room = |way| neighbour(content, room, way).is_some();
            self.pager.drag(moved / scene.canvas.to_ui().scaling, has_room);
        } else if let Some(way) = self.pager.release() {
            self.turn(content, way);
        }
        if self.pager.settle(scene.ui.input(|input| input.stable_dt)) {
            scene.ui.request_repaint();
        }
    }

    /// The rooms that show, and how far each is drawn from the middle of the screen.
    pub fn in_view(&self, content: &Content) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let (room, offset) = (self.room(content), self.pager.offset());
        let uncovered = WAYS.into_iter().find(|way| heading(*way).dot(offset) < 0.0);
        let beside = uncovered
            .and_then(|way| Some((neighbour(content, room, way)?, offset + heading(way) * SCREEN)));
        beside.into_iter().chain([(room, offset)])
    }
}
