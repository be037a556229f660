//! One room with all that is in it. Things lower on the screen are drawn in front.

mod bubbles;
mod characters;
mod coins;
mod crowd;
mod furniture;
mod scenery;

pub(super) use coins::flights;
pub(super) use crowd::Crowd;
pub(super) use furniture::{Fittings, levels, on_offer};

use super::RoomFrame;
use super::motion::Cue;
use super::scene::Scene;
use crate::game::CustomerId;
use characters::Waiter;
use coins::Coin;
use crowd::Figure;
use furniture::Piece;

/// What the view remembers about the rooms from frame to frame.
#[derive(Debug, Default)]
pub(super) struct Rooms {
    pub crowd: Crowd,
    pub fittings: Fittings,
    pub selected: Option<CustomerId>,
    /// The bubble that was tapped last.
    pub tapped: (CustomerId, Cue),
}

enum Thing<'a> {
    Piece(&'a Piece<'a>),
    Waiter(&'a Waiter<'a>),
    Customer(&'a Figure),
    Coin(Coin),
}

impl Thing<'_> {
    fn depth(&self, pieces: &[Piece]) -> f32 {
        match self {
            Self::Piece(piece) => piece.depth(),
            Self::Waiter(waiter) => waiter.foot.y,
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
    pub fn show(&self, scene: &Scene, index: usize) {
        let room = &scene.content().world().rooms[index];
        let frame = RoomFrame::of(room);
        let pieces = self.fittings.pieces(scene, room);
        let waiters = characters::waiters(scene, room);
        let figures: Vec<_> = self.crowd.figures().filter(|figure| figure.room == index).collect();
        let piles: Vec<_> =
            scene.game.piles().iter().filter(|pile| pile.at.room == index).collect();

        scenery::paint(scene, index);
        if let Some(selected) = self.selected.and_then(|id| self.crowd.figure(id)) {
            characters::trail(scene, selected, index);
        }
        let things = (pieces.iter().map(Thing::Piece))
            .chain(waiters.iter().map(Thing::Waiter))
            .chain(figures.iter().copied().map(Thing::Customer))
            .chain(piles.iter().flat_map(|pile| coins::of(scene, frame, pile)).map(Thing::Coin));
        let mut things: Vec<_> = things.map(|thing| (thing.depth(&pieces), thing)).collect();
        things.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, thing) in things {
            match thing {
                Thing::Piece(piece) => piece.paint(scene),
                Thing::Waiter(waiter) => waiter.paint(scene),
                Thing::Customer(figure) => characters::paint(scene, figure),
                Thing::Coin(coin) => coin.paint(scene),
            }
        }

        // From here on, the order decides what a tap hits: gold matters more than whoever is on it.
        pieces.iter().for_each(|piece| piece.offer(scene));
        let mut named = Vec::new();
        for figure in &figures {
            let selected = self.selected == Some(figure.customer.id);
            if characters::offer(scene, figure, selected).hovered() || selected {
                named.push(figure);
            }
        }
        waiters.iter().for_each(|waiter| bubbles::greeting(scene, waiter.outline(scene)));
        piles.iter().for_each(|pile| coins::offer(scene, frame, pile));
        let (tapped, tap) = self.tapped;
        for figure in &figures {
            let tap = if tapped == figure.customer.id { tap } else { Cue::default() };
            bubbles::order(scene, figure, tap);
        }
        named.into_iter().for_each(|figure| characters::name_tag(scene, figure));
    }
}
