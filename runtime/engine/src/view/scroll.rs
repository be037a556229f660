//! How far a list has been scrolled, by dragging, flinging and the wheel.

use super::{Frame, Touch};

/// How much of the end of a drag, in seconds, sets the speed of a fling.
const FLING_WINDOW: f64 = 0.1;
/// The rates, a second, at which a fling slows down and at which a list closes on a place.
const FRICTION: f32 = 2.5;
const SPRING: f32 = 16.0;
/// In pixels a second. Anything slower has stopped.
const MIN_SPEED: f32 = 20.0;
/// How far past an end a list can be pulled.
const MAX_STRETCH: f32 = 120.0;

/// The position of a list that scrolls up and down.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    /// It lies past an end while the list is stretched.
    offset: f32,
    motion: Motion,
}

#[derive(Clone, Debug, Default)]
enum Motion {
    #[default]
    Still,
    /// With the offset where the drag began, and the latest times and offsets.
    Dragged(f32, Vec<(f64, f32)>),
    /// At this many pixels a second.
    Flung(f32),
    /// To this offset.
    Gliding(f32),
}

impl Scroll {
    /// At rest, with this much of the list above its window.
    pub fn at(offset: f32) -> Self {
        Self { offset, motion: Motion::Still }
    }

    /// Starts towards an offset, or towards the end of the list that is nearest to it.
    pub fn glide_to(&mut self, offset: f32) {
        self.motion = Motion::Gliding(offset);
    }

    /// Moves on by one frame, and gives the offset to draw at. `touch` is that of the list's
    /// surface, and `hidden` is how much taller the list is than its window.
    pub fn follow(&mut self, frame: Frame, touch: Touch, hidden: f32) -> f32 {
        let (hidden, scale) = (hidden.max(0.0), frame.canvas.transform().scale);
        if let Some(moved) = touch.dragged {
            self.drag(moved.y / scale, frame.input.time);
        } else if touch.wheel.y != 0.0 {
            *self = Self::at((self.offset - touch.wheel.y / scale).clamp(0.0, hidden));
        } else if touch.held {
            self.motion = Motion::Still;
        } else if self.coast(frame.input.time, frame.input.elapsed, hidden) {
            frame.canvas.keep_animating();
        }
        let inside = self.offset.clamp(0.0, hidden);
        let beyond = self.offset - inside;
        inside + beyond * MAX_STRETCH / (beyond.abs() + 2.0 * MAX_STRETCH)
    }

    fn drag(&mut self, moved: f32, now: f64) {
        if !matches!(self.motion, Motion::Dragged(..)) {
            self.motion = Motion::Dragged(self.offset, Vec::new());
        }
        if let Motion::Dragged(from, recent) = &mut self.motion {
            self.offset = *from - moved;
            recent.retain(|(time, _)| now - time <= FLING_WINDOW);
            recent.push((now, self.offset));
        }
    }

    /// Moves with no hand on it, and tells whether there is further to go.
    fn coast(&mut self, now: f64, seconds: f32, hidden: f32) -> bool {
        let inside = self.offset.clamp(0.0, hidden);
        let left_after = |rate: f32| (-rate * seconds).exp();
        if let Motion::Dragged(_, recent) = &self.motion {
            let first = recent.iter().find(|(time, _)| now - time <= FLING_WINDOW && *time < now);
            let speed = first.map(|(time, offset)| (self.offset - offset) / (now - time) as f32);
            self.motion =
                speed.filter(|_| self.offset == inside).map_or(Motion::Still, Motion::Flung);
        }
        let goal = match self.motion {
            Motion::Flung(speed) if speed.abs() > MIN_SPEED && self.offset == inside => {
                self.offset += speed * (1.0 - left_after(FRICTION)) / FRICTION;
                self.motion = Motion::Flung(speed * left_after(FRICTION));
                return true;
            }
            Motion::Gliding(goal) => goal.clamp(0.0, hidden),
            _ => inside,
        };
        let gap = (self.offset - goal) * left_after(SPRING);
        let is_there = gap.abs() < 0.5;
        *self = if is_there {
            Self::at(goal)
        } else {
            Self { offset: goal + gap, motion: Motion::Gliding(goal) }
        };
        !is_there
    }
}
