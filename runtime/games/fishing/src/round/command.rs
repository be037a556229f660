//! What a player can do, and why it may be refused.

use bistro_engine::fixed::{point, scale};
use serde::{Deserialize, Serialize};

use super::{Driver, Observer, Phase, Round};
use crate::content::{ModeId, PersonalityId};
use crate::units::WHOLE;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Says where the stick points from the next tick, and gives the player's fish to a person.
    Steer {
        /// To the right, from -100 to 100.
        x: i8,
        /// Down, from -100 to 100.
        y: i8,
    },
    /// Gives a swimmer to the computer.
    Computer {
        /// Its index. The player is 0.
        swimmer: u8,
        /// How it is to swim.
        personality: PersonalityId,
    },
    /// Brings the player back, once an advertisement has been watched.
    Revive,
    /// Sets up a new round, which waits until somebody takes the player's fish.
    Start {
        /// In which mode.
        mode: ModeId,
    },
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The round is over.
    Over,
    /// There is no such swimmer, personality or mode.
    Unknown,
    /// The player is alive, or the mode has no revival.
    NoRevival,
}

impl Command {
    /// The stick that [`Steer`](Self::Steer) stands for.
    pub(crate) fn stick(x: i8, y: i8) -> bistro_engine::fixed::Point {
        point(x.into(), y.into()).scaled(WHOLE, 100).capped(WHOLE)
    }
}

impl Round {
    pub(crate) fn carry_out(
        &mut self,
        command: Command,
        observer: Observer,
    ) -> Result<(), Refusal> {
        match command {
            Command::Start { mode } => {
                let row = self.content.rules().mode_row(mode).ok_or(Refusal::Unknown)?;
                let (now, chance) = (self.state.now, self.state.chance.clone());
                *self = Self::set_up(self.content.clone(), row, now, chance);
                return Ok(());
            }
            _ if matches!(self.state.phase, Phase::Over { .. }) => return Err(Refusal::Over),
            Command::Steer { x, y } => {
                let player = &mut self.state.swimmers[0];
                (player.driver, player.stick) = (Some(Driver::Person), Command::stick(x, y));
            }
            Command::Computer { swimmer, personality } => {
                self.content.rules().habits(personality).ok_or(Refusal::Unknown)?;
                let swimmer = self.state.swimmers.get_mut(usize::from(swimmer));
                swimmer.ok_or(Refusal::Unknown)?.driver = Some(Driver::Computer(personality));
            }
            Command::Revive if self.can_revive() => {
                let kept = self.content.rules().revival_share;
                let score = scale(self.state.swimmers[0].score, kept, WHOLE);
                self.play(observer).bring_back(0, score);
            }
            Command::Revive => return Err(Refusal::NoRevival),
        }
        if self.state.phase == Phase::Waiting && self.state.swimmers[0].driver.is_some() {
            self.play(observer).open();
        }
        Ok(())
    }

    /// Whether [`Command::Revive`] would be accepted.
    pub fn can_revive(&self) -> bool {
        let is_dead = !self.state.swimmers[0].is_alive();
        self.state.phase == Phase::Playing && self.mode_rules().has_revival && is_dead
    }
}
