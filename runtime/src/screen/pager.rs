//! Turns drags into page turns between rooms, and slides the page home afterwards.

use bistro_engine::draw::{Vec2, vec2};

use super::SIZE;

/// A step between pages: one of x and y is ±1.
pub(super) type Direction = [i32; 2];

pub(super) const DIRECTIONS: [Direction; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

pub(super) fn unit_vector([x, y]: Direction) -> Vec2 {
    vec2(x as f32, y as f32)
}

#[derive(Debug, Default)]
pub(super) struct Pager {
    /// How far the current room is drawn from its resting place.
    offset: Vec2,
    drag: Option<Drag>,
}

#[derive(Debug)]
struct Drag {
    /// One along the axis that the drag is locked to, and zero across it.
    axis: Vec2,
    moved: Vec2,
}

impl Drag {
    /// Where the room lies that the drag uncovers.
    fn direction(&self) -> Direction {
        [self.moved.x, self.moved.y].map(|moved| i32::from(moved < 0.0) - i32::from(moved > 0.0))
    }
}

impl Pager {
    pub fn offset(&self) -> Vec2 {
        self.offset
    }

    /// Follows a pointer that has moved by `moved` since it was pressed.
    pub fn drag(&mut self, moved: Vec2, has_room: impl Fn(Direction) -> bool) {
        let axis = if moved.x.abs() >= moved.y.abs() { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) };
        let drag = self.drag.get_or_insert(Drag { axis, moved });
        drag.moved = (moved * drag.axis).clamp(-SIZE, SIZE);
        // At the edge of the world the page gives a little, like rubber.
        let give =
            if has_room(drag.direction()) { 1.0 } else { 60.0 / (drag.moved.length() + 240.0) };
        self.offset = drag.moved * give;
    }

    /// Ends a drag, and gives the way to turn if it went far enough.
    pub fn release(&mut self) -> Option<Direction> {
        let drag = self.drag.take()?;
        let far = drag.moved.x.abs() > SIZE.x / 10.0 || drag.moved.y.abs() > SIZE.y / 14.0;
        far.then(|| drag.direction())
    }

    /// The room that lies in `direction` has become the current one, and slides in from there.
    pub fn turned(&mut self, direction: Direction) {
        self.offset = (self.offset + unit_vector(direction) * SIZE).clamp(-SIZE, SIZE);
    }

    /// Slides on for `seconds`, and tells whether there is further to go.
    pub fn slide(&mut self, seconds: f32) -> bool {
        if self.drag.is_some() {
            return false;
        }
        self.offset = self.offset * (-14.0 * seconds).exp();
        if self.offset.length() < 1.0 {
            self.offset = Vec2::ZERO;
        }
        self.offset != Vec2::ZERO
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn released_after(moves: &[Vec2]) -> Option<Direction> {
        let mut pager = Pager::default();
        moves.iter().for_each(|&moved| pager.drag(moved, |_| true));
        pager.release()
    }

    #[test]
    fn the_page_turns_past_a_tenth_of_the_width() {
        assert_eq!(released_after(&[vec2(71.0, 0.0)]), None);
        assert_eq!(released_after(&[vec2(73.0, 0.0)]), Some([-1, 0]));
        assert_eq!(released_after(&[vec2(-73.0, 0.0)]), Some([1, 0]));
    }

    #[test]
    fn the_page_turns_past_a_fourteenth_of_the_height() {
        assert_eq!(released_after(&[vec2(0.0, -91.0)]), None);
        assert_eq!(released_after(&[vec2(0.0, -92.0)]), Some([0, 1]));
    }

    #[test]
    fn a_drag_keeps_to_the_axis_that_it_began_on() {
        assert_eq!(released_after(&[vec2(12.0, 3.0), vec2(20.0, 500.0)]), None);
    }
}
