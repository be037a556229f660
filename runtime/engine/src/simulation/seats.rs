//! Seats: how several people, each at a device of their own, share one game.

use serde::{Deserialize, Serialize};

use super::Simulation;

/// The most seats that a match can have.
pub const MAX_SEATS: usize = 10;

/// What a game says so that people can play it together. Seats count from 0.
///
/// A match begins as [`start`](Simulation::start) makes it, at time 0. Each seat in turn is then given
/// `returned` if somebody has it, or `left` if not, and with that it must be under way.
#[derive(Clone)]
pub struct Seating<G: Simulation> {
    /// The scenarios that seat several people.
    pub scenarios: fn(&G::Content) -> Vec<G::Scenario>,
    /// For each seat of a game in one of those, which of the [`sides`](Simulation::sides) it is on.
    pub seats: fn(&G) -> Vec<&'static str>,
    /// The one seat that may give a command. `None` for one that nobody may give in a match, such
    /// as a pause, a new start or a change of seats.
    pub seat_of: fn(&G::Command) -> Option<u8>,
    /// The command after which the rules themselves play a seat, with a computer player.
    pub left: fn(&G, u8) -> G::Command,
    /// The command that gives a seat to its person, who is holding nothing.
    pub returned: fn(&G, u8) -> G::Command,
}

/// What can happen at a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act<C> {
    /// Its person has gone, or it has none.
    Left,
    /// Its person is there.
    Returned,
    /// Its person gives a command.
    Gives(C),
}

impl<G: Simulation> Copy for Seating<G> {}

impl<G: Simulation> Seating<G> {
    /// The command that an act comes to, unless it is not that seat's to give.
    pub fn command(&self, game: &G, seat: u8, act: Act<G::Command>) -> Option<G::Command> {
        match act {
            _ if usize::from(seat) >= (self.seats)(game).len() => None,
            Act::Left => Some((self.left)(game, seat)),
            Act::Returned => Some((self.returned)(game, seat)),
            Act::Gives(command) => ((self.seat_of)(&command) == Some(seat)).then_some(command),
        }
    }
}
