//! Which room fills the screen, and how the player gets from one to the next.

use bistro_engine::draw::Vec2;

use super::context::{Action, Context};
use super::pager::{DIRECTIONS, Direction, Pager, unit_vector};
use super::{SIZE, WHOLE_SCREEN};
use crate::content::Content;

#[derive(Debug, Default)]
pub(super) struct Camera {
    /// Kept by id, since an edit may renumber the rooms.
    room: Option<String>,
    pager: Pager,
}

/// The room whose page lies in `direction` from this one's.
pub(super) fn neighbour(content: &Content, room: usize, direction: Direction) -> Option<usize> {
    let rooms = &content.world().rooms;
    let [x, y] = rooms[room].page?;
    let page = Some([x.checked_add(direction[0])?, y.checked_add(direction[1])?]);
    rooms.iter().position(|room| room.page == page)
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
        if let Some(direction) = DIRECTIONS
            .into_iter()
            .find(|direction| neighbour(content, from, *direction) == Some(room))
        {
            self.pager.turned(direction);
        }
        self.room = Some(content.world().rooms[room].id.clone());
    }

    pub fn turn(&mut self, content: &Content, direction: Direction) {
        if let Some(room) = neighbour(content, self.room(content), direction) {
            self.go_to(content, room);
        }
    }

    /// Follows drags on the floor. Call it before anything else on the screen is made tappable.
    pub fn follow_drag(&mut self, ctx: &Context) {
        let (content, room) = (ctx.content(), self.room(ctx.content()));
        let floor = ctx.frame().surface("floor", WHOLE_SCREEN);
        if floor.tapped {
            ctx.request(Action::Select(None), Vec2::ZERO);
        }
        if let Some(moved) = floor.dragged.filter(|moved| *moved != Vec2::ZERO) {
            let has_room = |direction| neighbour(content, room, direction).is_some();
            self.pager.drag(moved, has_room);
        } else if let Some(direction) = self.pager.release() {
            self.turn(content, direction);
        }
        if self.pager.slide(ctx.input.elapsed) {
            ctx.canvas.keep_animating();
        }
    }

    /// The rooms that show, and how far each is drawn from the middle of the screen.
    pub fn in_view(&self, content: &Content) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let (room, offset) = (self.room(content), self.pager.offset());
        let uncovered =
            DIRECTIONS.into_iter().find(|direction| unit_vector(*direction).dot(offset) < 0.0);
        let beside = uncovered.and_then(|direction| {
            Some((neighbour(content, room, direction)?, offset + unit_vector(direction) * SIZE))
        });
        beside.into_iter().chain([(room, offset)])
    }
}
