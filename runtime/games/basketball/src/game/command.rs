//! What players can do, and what that changes.

use serde::{Deserialize, Serialize};

use super::{Buttons, Driver, Event, Game, Observer, Phase, Seat, State};
use crate::content::{CharacterId, LevelId};
use crate::side::Side;

/// Something that a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// What a person holds from the next tick on. It takes the seat for them.
    Hold {
        /// Whose.
        side: Side,
        /// As the rules see them, whichever way round the person's screen is.
        buttons: Buttons,
    },
    /// Gives a seat to the computer.
    Computer {
        /// Which.
        side: Side,
        /// How well it plays.
        level: LevelId,
    },
    /// Chooses who a side plays as, before the ball is thrown up.
    Choose {
        /// Which.
        side: Side,
        /// Who.
        character: CharacterId,
    },
    /// Sets up a new game with the same characters, which waits with its seats empty.
    Start {
        /// The id of a room with hoops.
        court: String,
    },
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The byte has a bit that is no button's.
    #[error("there is no such button")]
    UnknownButton,
    /// No level has that id.
    #[error("there is no such level")]
    UnknownLevel,
    /// No character has that id.
    #[error("there is no such character")]
    UnknownCharacter,
    /// No room with hoops has that id.
    #[error("there is no such court")]
    UnknownCourt,
    /// The ball has been thrown up, so the characters are settled.
    #[error("the game has begun")]
    Begun,
    /// The game is over, and only a start changes it.
    #[error("the game is over")]
    Over,
}

fn unless(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

impl Game {
    pub(crate) fn carry_out(
        &mut self,
        command: Command,
        observer: Observer,
    ) -> Result<(), Refusal> {
        match command {
            Command::Start { court } => {
                let (rules, State { now, chance, .. }) = (self.content.rules(), &self.state);
                let characters = Side::BOTH.map(|side| self.character(side));
                self.court = rules.court_index(&court).ok_or(Refusal::UnknownCourt)?;
                self.state =
                    State::new(&rules.courts[self.court], characters, *now, chance.clone());
            }
            _ if self.state.is_over() => return Err(Refusal::Over),
            Command::Hold { side, buttons } => {
                unless(buttons.without(Buttons::ALL) == Buttons::NONE, Refusal::UnknownButton)?;
                self.give_seat(side, Driver::Person, observer);
                self.state.seats[side.index()].hold(buttons);
            }
            Command::Computer { side, level } => {
                unless(self.content.has_level(level), Refusal::UnknownLevel)?;
                self.give_seat(side, Driver::Computer(level), observer);
            }
            Command::Choose { side, character } => {
                unless(self.state.phase == Phase::TipOff, Refusal::Begun)?;
                self.content.character(character).ok_or(Refusal::UnknownCharacter)?;
                self.state.seats[side.index()].character = character;
            }
        }
        Ok(())
    }

    fn give_seat(&mut self, side: Side, driver: Driver, observer: Observer) {
        let seat = &mut self.state.seats[side.index()];
        if seat.driver != Some(driver) {
            *seat = Seat::new(Some(driver), seat.character);
            observer(self.state.now, Event::Seated { side, is_computer: driver != Driver::Person });
        }
    }
}
