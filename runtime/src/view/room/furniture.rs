//! Furniture: solid at its highest owned level, and a faint ghost until it is bought.

use std::collections::BTreeMap;

use egui::{Pos2, Rect, Vec2, vec2};

use crate::content::{Content, Furniture, FurnitureId, Item, Placement, Room};
use crate::game::{Command, Game};
use crate::view::motion::{Cue, hump};
use crate::view::palette::{LEAF, PAPER};
use crate::view::scene::{Scene, Wish};
use crate::view::{Label, RoomFrame, effects, icons};

const GHOST_OPACITY: f32 = 0.3;

/// The levels of a group, lowest first.
pub(in crate::view) fn levels<'a>(
    content: &'a Content,
    group: &str,
) -> impl Iterator<Item = &'a Furniture> + use<'a> {
    let checked = content.checked();
    let piece = checked.layout.by_group.get(group).map(|piece| &checked.layout.pieces[*piece]);
    piece.into_iter().flat_map(|piece| &piece.levels).map(|row| &checked.draft.furniture[*row])
}

/// The level of a group that is for sale, or its highest once all are owned.
pub(in crate::view) fn on_offer<'a>(game: &'a Game, group: &str) -> Option<&'a Furniture> {
    let unowned = levels(game.content(), group).find(|level| !game.owns(Item::Furniture(level.id)));
    unowned.or_else(|| game.owned_level(group))
}

pub(super) fn footprint(scene: &Scene, group: &str) -> [u32; 2] {
    levels(scene.content(), group).fold([1, 1], |[width, height], level| {
        [width.max(level.width as u32), height.max(level.height as u32)]
    })
}

/// Each group's level when it was last seen, so that a new one can arrive with a bounce.
#[derive(Debug, Default)]
pub(in crate::view) struct Fittings(BTreeMap<String, (Option<FurnitureId>, Cue)>);

impl Fittings {
    pub fn watch(&mut self, scene: &Scene, room: &Room) {
        for Placement { group, .. } in &room.furniture {
            let level = scene.game.owned_level(group).map(|level| level.id);
            match self.0.get_mut(group) {
                Some(seen) if seen.0 != level => *seen = (level, Cue::now(scene.ui)),
                Some(_) => {}
                None => drop(self.0.insert(group.clone(), (level, Cue::default()))),
            }
        }
    }

    pub(super) fn pieces<'a>(&self, scene: &Scene<'a>, room: &Room) -> Vec<Piece<'a>> {
        let frame = RoomFrame::of(room);
        let piece = |placed: &Placement| {
            let owned = scene.game.owned_level(&placed.group);
            let next = on_offer(scene.game, &placed.group)?;
            let shown = owned.unwrap_or(next);
            let footprint = footprint(scene, &placed.group);
            let area = frame.area(placed.at, footprint);
            let foot = frame.furniture_foot(placed, footprint);
            let changed = self.0.get(&placed.group).map(|seen| seen.1).unwrap_or_default();
            let rect = scene.standing(&shown.icon, foot, area.size());
            Some(Piece { shown, next, owned: owned.is_some(), rect, area, changed })
        };
        room.furniture.iter().filter_map(piece).collect()
    }
}

pub(super) struct Piece<'a> {
    shown: &'a Furniture,
    next: &'a Furniture,
    owned: bool,
    /// What its art covers.
    rect: Rect,
    /// What its footprint covers.
    area: Rect,
    changed: Cue,
}

impl Piece<'_> {
    /// A hair behind anyone on the same row.
    pub fn depth(&self) -> f32 {
        self.rect.bottom().min(self.area.bottom()) - 0.5
    }

    pub fn covers(&self, point: Pos2) -> bool {
        self.rect.contains(point)
    }

    pub fn paint(&self, scene: &Scene) {
        let arriving = self.changed.progress(scene.ui, 0.7).filter(|_| self.owned);
        let zoom = 1.0 + 0.22 * arriving.map_or(0.0, |t| hump(t * 2.0));
        let canvas = scene.canvas.zoomed(self.rect.center_bottom(), zoom);
        let canvas = canvas.faded(if self.owned { 1.0 } else { GHOST_OPACITY });
        scene.on(canvas).sprite(&self.shown.icon, self.rect, false, 0.0);
        if let Some(t) = arriving {
            effects::confetti(&scene.canvas, self.rect.center(), t);
        }
    }

    /// Lets a tap open its place in the shop, and marks it while its next level can be paid for.
    pub fn offer(&self, scene: &Scene) {
        let item = Item::Furniture(self.next.id);
        let name = Label::Furniture(&self.shown.name);
        scene.tap(
            self.rect.scale_from_center(0.8),
            ("piece", &self.shown.group),
            name,
            Wish::Browse(item),
        );
        if scene.game.check(Command::Buy(item)).is_err() {
            return;
        }
        let bob = vec2(0.0, 3.0 * (scene.beat() * 3.0 + self.rect.left()).sin());
        let at = if self.owned {
            self.area.right_bottom() - Vec2::splat(12.0)
        } else {
            self.area.center()
        };
        let canvas = scene.canvas.at(at + bob, if self.owned { 0.7 } else { 1.0 });
        canvas.disc(Pos2::ZERO, 20.0, LEAF.face, (3.5, PAPER));
        if self.owned {
            icons::chevron(&canvas, Pos2::ZERO, Vec2::UP, PAPER);
        } else {
            for arm in [Vec2::X * 9.0, Vec2::Y * 9.0] {
                canvas.line([Pos2::ZERO - arm, Pos2::ZERO + arm], 6.0, PAPER);
            }
        }
    }
}
