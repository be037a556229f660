//! Turns a mouse and any number of fingers into what happens to each region.

use bistro_engine::draw::{Region, RegionId, Role, Vec2, vec2};
use bistro_engine::view::Touch;
use serde::Deserialize;

use super::regions::under;

/// A press that moves further than this is a drag.
const MAX_TAP_DISTANCE: f32 = 8.0;

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Pointer {
    id: i64,
    phase: Phase,
    at: [f32; 2],
    /// A mouse hovers, and a finger does not.
    is_mouse: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Down,
    Move,
    Up,
    /// The system has taken the touch, or the mouse has left the window.
    Cancel,
}

struct Press {
    pointer: i64,
    from: Vec2,
    at: Vec2,
    /// The region in front, which a tap goes to.
    target: RegionId,
    /// The surface that a drag goes to, which may be the same.
    surface: Option<RegionId>,
    is_drag: bool,
    /// It counts for one more frame, so that a press shorter than a frame is not lost.
    has_ended: bool,
}

#[derive(Default)]
pub(super) struct Pointers {
    presses: Vec<Press>,
    taps: Vec<RegionId>,
    wheels: Vec<(RegionId, Vec2)>,
    mouse: Option<Vec2>,
    hovered: Option<RegionId>,
    pub focus: Option<RegionId>,
}

impl Pointers {
    pub fn follow(&mut self, pointer: Pointer, regions: &[Region]) {
        let Pointer { id, phase, at: [x, y], is_mouse } = pointer;
        let at = vec2(x, y);
        self.mouse = (is_mouse && phase != Phase::Cancel).then_some(at);
        let is_same = |press: &Press| press.pointer == id && !press.has_ended;
        if phase == Phase::Down {
            self.presses.retain(|press| !is_same(press));
            let surface = surface_at(regions, at);
            self.presses.extend(under(regions, at).next().map(|region| {
                let (target, is_drag, has_ended) = (region.id, false, false);
                Press { pointer: id, from: at, at, target, surface, is_drag, has_ended }
            }));
            return;
        }
        let Some(press) = self.presses.iter_mut().find(|press| is_same(press)) else { return };
        press.has_ended = phase != Phase::Move;
        if phase == Phase::Cancel {
            return;
        }
        press.at = at;
        let has_moved = (at - press.from).length() > MAX_TAP_DISTANCE;
        press.is_drag |= has_moved && press.surface.is_some();
        // A target that walks away from under a still finger is tapped all the same.
        let is_on_target = !has_moved || under(regions, at).any(|it| it.id == press.target);
        if phase == Phase::Up && !press.is_drag && is_on_target {
            self.taps.push(press.target);
        }
    }

    pub fn wheel(&mut self, at: Vec2, by: Vec2, regions: &[Region]) {
        self.wheels.extend(surface_at(regions, at).map(|surface| (surface, by)));
    }

    pub fn tap(&mut self, region: RegionId) {
        self.taps.push(region);
    }

    /// Where the pointer that pressed a region is now.
    pub fn place_on(&self, region: RegionId) -> Option<Vec2> {
        self.presses.iter().find(|press| press.target == region).map(|press| press.at)
    }

    /// Finds what the mouse is over in a new frame, and tells whether that is a button.
    pub fn is_over_button(&mut self, regions: &[Region]) -> bool {
        let region = self.mouse.and_then(|at| under(regions, at).next());
        self.hovered = region.map(|region| region.id);
        region.is_some_and(|region| region.role == Role::Button)
    }

    /// What has happened since the last frame.
    pub fn take_touches(&mut self) -> Vec<Touch> {
        let mut touches = Vec::new();
        for press in &self.presses {
            if !press.is_drag {
                let touch = touch_of(&mut touches, press.target);
                (touch.held, touch.at) = (true, Some(press.at));
            }
            if let Some(surface) = press.surface {
                let touch = touch_of(&mut touches, surface);
                (touch.held, touch.at) = (true, Some(press.at));
                touch.dragged = touch.dragged.or(press.is_drag.then(|| press.at - press.from));
            }
        }
        self.presses.retain(|press| !press.has_ended);
        // A second tap on one region waits for the next frame.
        self.taps.retain(|it| std::mem::replace(&mut touch_of(&mut touches, *it).tapped, true));
        for (surface, by) in self.wheels.drain(..) {
            let touch = touch_of(&mut touches, surface);
            touch.wheel = touch.wheel + by;
        }
        if let Some(region) = self.hovered {
            let touch = touch_of(&mut touches, region);
            (touch.hovered, touch.at) = (true, touch.at.or(self.mouse));
        }
        if let Some(region) = self.focus {
            touch_of(&mut touches, region).focused = true;
        }
        touches
    }
}

fn surface_at(regions: &[Region], at: Vec2) -> Option<RegionId> {
    under(regions, at).find(|region| region.role == Role::Surface).map(|region| region.id)
}

fn touch_of(touches: &mut Vec<Touch>, region: RegionId) -> &mut Touch {
    let index = touches.iter().position(|touch| touch.region == region).unwrap_or_else(|| {
        touches.push(Touch::none(region));
        touches.len() - 1
    });
    &mut touches[index]
}

#[cfg(test)]
mod tests {
    use bistro_engine::draw::Rect;

    use super::Phase::{Cancel, Down, Move, Up};
    use super::*;

    const LIST: RegionId = RegionId(1);
    const ROW: RegionId = RegionId(2);
    const FIRE: RegionId = RegionId(3);

    /// A list from 0 to 100 across with a button on its left half, and a lone button from 200 to 300.
    fn after(steps: &[(i64, Phase, f32)]) -> Pointers {
        let region = |id, left, right, role| Region {
            id,
            rect: Rect::new(left, 0.0, right, 100.0),
            role,
            label: String::new(),
        };
        let regions = [
            region(LIST, 0.0, 100.0, Role::Surface),
            region(ROW, 0.0, 50.0, Role::Button),
            region(FIRE, 200.0, 300.0, Role::Button),
        ];
        let mut pointers = Pointers::default();
        for &(id, phase, x) in steps {
            pointers.follow(Pointer { id, phase, at: [x, 50.0], is_mouse: false }, &regions);
        }
        pointers
    }

    fn held_at(region: RegionId, x: f32) -> Touch {
        Touch { held: true, at: Some(vec2(x, 50.0)), ..Touch::none(region) }
    }

    fn tapped(pointers: &mut Pointers) -> Vec<RegionId> {
        pointers.take_touches().iter().filter(|it| it.tapped).map(|it| it.region).collect()
    }

    #[test]
    fn two_taps_within_a_frame_both_reach_the_region_in_front() {
        let mut pointers = after(&[(1, Down, 10.0), (1, Up, 14.0)].repeat(2));
        assert_eq!([(); 3].map(|()| tapped(&mut pointers)), [vec![ROW], vec![ROW], vec![]]);
    }

    #[test]
    fn a_drag_from_a_button_moves_the_surface_under_it_and_taps_nothing() {
        let mut pointers = after(&[(1, Down, 10.0), (1, Move, 40.0), (1, Up, 12.0)]);
        let dragged = Touch { dragged: Some(vec2(2.0, 0.0)), ..held_at(LIST, 12.0) };
        assert_eq!(pointers.take_touches(), [dragged]);
        assert_eq!(pointers.take_touches(), []);
    }

    #[test]
    fn one_finger_holds_a_button_while_another_drags() {
        let steps = [(1, Down, 60.0), (2, Down, 210.0), (1, Move, 90.0), (2, Move, 250.0)];
        let dragged = Touch { dragged: Some(vec2(30.0, 0.0)), ..held_at(LIST, 90.0) };
        let held = held_at(FIRE, 250.0);
        assert_eq!(after(&steps).take_touches(), [dragged, held]);
    }

    #[test]
    fn a_press_that_slides_off_or_is_cancelled_is_no_tap() {
        assert_eq!(tapped(&mut after(&[(1, Down, 210.0), (1, Up, 150.0)])), []);
        assert_eq!(tapped(&mut after(&[(1, Down, 210.0), (1, Cancel, 210.0)])), []);
        assert_eq!(tapped(&mut after(&[(1, Down, 210.0), (1, Up, 280.0)])), [FIRE]);
    }
}
