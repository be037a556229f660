//! Furniture: solid at its highest owned level, and a faint ghost until it is bought.

use std::collections::BTreeMap;

use bistro_engine::draw::{Align, Rect, Vec2, vec2};
use bistro_engine::view::motion::{Timer, hump};

use crate::content::{Furniture, FurnitureId, Item, Placement, Room};
use crate::game::Command;
use crate::screen::context::{Action, Context};
use crate::screen::palette::{LEAF, PAPER};
use crate::screen::{Label, feedback, grid_frame, icons, offers};

const GHOST_OPACITY: f32 = 0.3;

pub(super) fn footprint(ctx: &Context, group: &str) -> [u32; 2] {
    offers::furniture_levels(ctx.content(), group).fold([1, 1], |[width, height], level| {
        [width.max(level.width as u32), height.max(level.height as u32)]
    })
}

/// Each group's level when it was last seen, so that a new one can arrive with a bounce.
#[derive(Debug, Default)]
pub(in crate::screen) struct SeenLevels(BTreeMap<String, (Option<FurnitureId>, Timer)>);

impl SeenLevels {
    pub fn watch(&mut self, ctx: &Context, room: &Room) {
        for Placement { group, .. } in &room.furniture {
            let level = ctx.game.owned_level(group).map(|level| level.id);
            match self.0.get_mut(group) {
                Some(seen) if seen.0 != level => *seen = (level, Timer::start(ctx.frame())),
                Some(_) => {}
                None => drop(self.0.insert(group.clone(), (level, Timer::default()))),
            }
        }
    }

    pub(super) fn pieces<'a>(&self, ctx: &Context<'a>, room: &Room) -> Vec<Piece<'a>> {
        let frame = grid_frame(room);
        let piece = |placed: &Placement| {
            let owned = ctx.game.owned_level(&placed.group);
            let next = offers::furniture_on_offer(ctx.game, &placed.group)?;
            let shown = owned.unwrap_or(next);
            let footprint = footprint(ctx, &placed.group);
            let area = frame.area(placed.at, footprint);
            let foot = frame.furniture_foot(placed, footprint);
            let changed = self.0.get(&placed.group).map(|seen| seen.1).unwrap_or_default();
            let rect = ctx.standing(&shown.icon, foot, area.size());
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
    changed: Timer,
}

impl Piece<'_> {
    /// A hair behind anyone on the same row.
    pub fn depth(&self) -> f32 {
        self.rect.max.y.min(self.area.max.y) - 0.5
    }

    pub fn covers(&self, point: Vec2) -> bool {
        self.rect.contains(point)
    }

    pub fn paint(&self, ctx: &Context) {
        let arriving = self.changed.progress(ctx.frame(), 0.7).filter(|_| self.owned);
        let zoom = 1.0 + 0.22 * arriving.map_or(0.0, |t| hump(t * 2.0));
        let canvas = ctx.canvas.zoomed(self.rect.at(Align::BOTTOM), zoom);
        let canvas = canvas.faded(if self.owned { 1.0 } else { GHOST_OPACITY });
        ctx.on(canvas).sprite(&self.shown.icon, self.rect, false, 0.0);
        if let Some(t) = arriving {
            feedback::confetti(ctx.canvas, self.rect.center(), t);
        }
    }

    /// Lets a tap open its place in the shop, and marks it while its next level can be paid for.
    pub fn button(&self, ctx: &Context) {
        let item = Item::Furniture(self.next.id);
        let name = Label::Furniture(ctx.item_name(Item::Furniture(self.shown.id)));
        ctx.button(
            self.rect.scaled(Vec2::splat(0.8)),
            ("piece", &self.shown.group),
            name,
            Action::Browse(item),
        );
        if ctx.game.check(Command::Buy(item)).is_err() {
            return;
        }
        let bob = vec2(0.0, 3.0 * (ctx.game_seconds() * 3.0 + self.rect.min.x).sin());
        let at = if self.owned { self.area.max - Vec2::splat(12.0) } else { self.area.center() };
        let canvas = ctx.canvas.at(at + bob, if self.owned { 0.7 } else { 1.0 });
        canvas.disc(Vec2::ZERO, 20.0, LEAF.face, (3.5, PAPER));
        if self.owned {
            icons::chevron(canvas, Vec2::ZERO, vec2(0.0, -1.0), PAPER);
        } else {
            for arm in [vec2(9.0, 0.0), vec2(0.0, 9.0)] {
                canvas.line([-arm, arm], 6.0, PAPER);
            }
        }
    }
}
