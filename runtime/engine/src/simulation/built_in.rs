//! Computer players that play inside a game's rules, and so only have to be seated.

use std::fmt::Debug;

use super::{Computer, Simulation};
use crate::time::Millis;

/// A game whose rules play any seat that is given to the computer.
pub trait HandOver: Simulation {
    /// How one of its computer players plays.
    type Profile: Clone + Debug + PartialEq + Send + Sync;

    /// The commands that seat these players. There is one for the first side, and perhaps for others.
    fn seating_for(&self, profiles: &[Self::Profile]) -> Vec<Self::Command>;

    /// The commands that give it back to a person, who had [this seat](Self::own_seat) before.
    fn hand_back(&self, seat: u8) -> Vec<Self::Command>;

    /// The seat of somebody who plays alone.
    fn own_seat(&self) -> u8 {
        0
    }
}

/// The [`Computer`] of such a game. Its chance is the game's own, so it needs no seed.
#[derive(Clone, Debug)]
pub struct BuiltInPlayers<G: Simulation> {
    /// The commands that are still to be given.
    seating: Vec<G::Command>,
    taken_from: u8,
}

impl<G: HandOver> Computer<G> for BuiltInPlayers<G> {
    type Profile = G::Profile;

    fn take_over(profiles: &[G::Profile], game: &G, _seed: u64) -> Self {
        Self { seating: game.seating_for(profiles), taken_from: game.own_seat() }
    }

    fn play(
        &mut self,
        game: &mut G,
        until: Millis,
        mut commands: impl FnMut(Millis, G::Command),
        mut events: impl FnMut(Millis, G::Event),
    ) {
        self.seat_and_play(game, until, &mut commands, &mut events);
    }

    fn hand_back(self, game: &G) -> Vec<G::Command> {
        game.hand_back(self.taken_from)
    }
}

impl<G: Simulation> BuiltInPlayers<G> {
    /// Compiled once for a game, whoever watches it.
    fn seat_and_play(
        &mut self,
        game: &mut G,
        until: Millis,
        commands: &mut dyn FnMut(Millis, G::Command),
        events: &mut dyn FnMut(Millis, G::Event),
    ) {
        for command in self.seating.drain(..) {
            if game.apply(command.clone(), &mut *events).is_ok() {
                commands(game.now(), command);
            }
        }
        game.advance_to(until, events);
    }
}
