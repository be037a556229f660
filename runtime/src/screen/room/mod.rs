//! One room with all that is in it. Things lower on the screen are drawn in front.

mod background;
mod bubbles;
mod characters;
mod coins;
mod crowd;
mod furniture;
mod shutter;
mod staff;

pub(super) use coins::flights;
pub(super) use crowd::Crowd;
pub(crate) use crowd::{Stance, stances};
pub(super) use furniture::SeenLevels;

use bistro_engine::view::motion::Timer;
use bistro_engine::view::scenery::{Prop, Scenery};

use super::context::Context;
use super::{WHOLE_SCREEN, grid_frame};
use crate::content::AreaId;
use crate::game::CustomerId;
use characters::Waiter;
use coins::Coin;
use crowd::Figure;
use furniture::Piece;
use staff::Member;

/// What the view remembers about the rooms from frame to frame.
#[derive(Debug, Default)]
pub(super) struct Rooms {
    pub crowd: Crowd,
    pub seen_levels: SeenLevels,
    pub selected: Option<CustomerId>,
    /// The bubble that was tapped last.
    pub tapped: (CustomerId, Timer),
    /// The area that was bought last.
    pub opened: (AreaId, Timer),
}

enum Drawable<'a> {
    Piece(&'a Piece<'a>),
    Object(Prop<'a>),
    Waiter(&'a Waiter<'a>),
    Staff(&'a Member<'a>),
    Customer(&'a Figure),
    Coin(Coin),
}

impl Drawable<'_> {
    fn depth(&self, pieces: &[Piece]) -> f32 {
        match self {
            Self::Piece(piece) => piece.depth(),
            // A hair behind furniture and anyone on the same row.
            Self::Object(object) => object.depth() - 0.75,
            Self::Waiter(waiter) => waiter.foot.y,
            Self::Staff(member) => member.foot.y,
            Self::Customer(figure) => figure.foot.y,
            // A coin that falls on a table lies on it, not behind it.
            Self::Coin(coin) => {
                let under = pieces.iter().filter(|piece| piece.covers(coin.ground));
                under.map(|piece| piece.depth() + 0.25).fold(coin.ground.y, f32::max)
            }
        }
    }
}

impl Rooms {
    pub fn show(&self, ctx: &Context, index: usize) {
        let room = &ctx.content().world().rooms[index];
        let frame = grid_frame(room);
        let pieces = self.seen_levels.pieces(ctx, room);
        let waiters = characters::waiters(ctx, room);
        let staff = staff::in_room(ctx, index);
        let figures: Vec<_> = self.crowd.figures().filter(|figure| figure.room == index).collect();
        let piles: Vec<_> = ctx.game.piles().iter().filter(|pile| pile.at.room == index).collect();

        let scenery = Scenery { frame: ctx.frame(), room, grid: frame, window: WHOLE_SCREEN };
        background::paint(ctx, scenery);
        if let Some(selected) = self.selected.and_then(|id| self.crowd.figure(id)) {
            characters::mark_walk(ctx, selected, index);
        }
        let drawables = (pieces.iter().map(Drawable::Piece))
            .chain(scenery.objects().into_iter().map(Drawable::Object))
            .chain(waiters.iter().map(Drawable::Waiter))
            .chain(staff.iter().map(Drawable::Staff))
            .chain(figures.iter().copied().map(Drawable::Customer))
            .chain(piles.iter().flat_map(|pile| coins::of(ctx, frame, pile)).map(Drawable::Coin));
        let mut drawables: Vec<_> =
            drawables.map(|drawable| (drawable.depth(&pieces), drawable)).collect();
        drawables.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, drawable) in drawables {
            match drawable {
                Drawable::Piece(piece) => piece.paint(ctx),
                Drawable::Object(object) => object.draw(),
                Drawable::Waiter(waiter) => waiter.paint(ctx),
                Drawable::Staff(member) => member.paint(ctx),
                Drawable::Customer(figure) => characters::paint(ctx, figure),
                Drawable::Coin(coin) => coin.paint(ctx),
            }
        }
        scenery.layers_above();
        if let Some(area) = ctx.game.shuttered(index) {
            return shutter::closed(ctx, area);
        }
        if ctx.content().area_of(index).is_some_and(|area| area.id == self.opened.0) {
            shutter::opening(ctx, self.opened.1);
        }

        // From here on, the order decides what a tap hits: gold matters more than whoever is on it.
        pieces.iter().for_each(|piece| piece.button(ctx));
        staff.iter().for_each(|member| member.button(ctx));
        let mut named = Vec::new();
        for figure in &figures {
            let selected = self.selected == Some(figure.customer.id);
            if characters::button(ctx, figure, selected).hovered || selected {
                named.push(figure);
            }
        }
        waiters.iter().for_each(|waiter| bubbles::greeting(ctx, waiter.outline(ctx)));
        piles.iter().for_each(|pile| coins::button(ctx, frame, pile));
        let (tapped, tap) = self.tapped;
        for figure in &figures {
            let tap = if tapped == figure.customer.id { tap } else { Timer::default() };
            bubbles::order(ctx, figure, tap);
        }
        named.into_iter().for_each(|figure| characters::name_tag(ctx, figure));
    }
}
