//! All that a studio's client needs to draw a game. The comments here reach its TypeScript.

use bistro_engine::fixed::Point;
use bistro_engine::{Describe, Millis};
use serde::Serialize;

use crate::content::{CharacterId, NodeId};
use crate::game::{Driver, Game, Move, Phase};
use crate::side::Side;
use crate::units::{WHOLE, metres, seconds};

/// A game at one moment.
#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Description {
    /// The time played.
    now: Millis,
    /// The id of its room.
    court: String,
    stage: Stage,
    /// `null` until it is over, and after a draw.
    winner: Option<Side>,
    /// The left player, and the right.
    players: [Player; 2],
    /// The ball's middle.
    ball: Place,
    /// Who has it.
    holder: Option<Side>,
    /// The seconds for which they may still hold it.
    shot_clock: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Stage {
    /// It stands still until both seats are taken.
    Waiting,
    TipOff,
    Live,
    /// The pause after a basket.
    Restart,
    Over,
}

/// Metres to the right of the centre line, and above the floor.
#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Place([f64; 2]);

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Player {
    character: CharacterId,
    driver: Option<Driver>,
    score: u32,
    /// Their feet.
    at: Place,
    /// The rim that they attack.
    rim: Place,
    doing: Move,
    /// For how many seconds they have been doing it.
    doing_seconds: f64,
    /// From 0 to 1, at which their skill is ready.
    charge: f64,
    /// The seconds that their skill still lasts.
    skill_seconds: f64,
    /// The row of `tree` that a computer player is acting on.
    node: Option<NodeId>,
}

fn place(point: Point) -> Place {
    Place([point.x, point.y].map(metres))
}

impl Describe for Game {
    type Description = Description;

    fn description(&self) -> Description {
        let (it, state) = (self.situation(), &self.state);
        let (stage, winner) = match state.phase {
            Phase::Over { winner, .. } => (Stage::Over, winner),
            _ if self.is_waiting() => (Stage::Waiting, None),
            Phase::TipOff => (Stage::TipOff, None),
            Phase::Live => (Stage::Live, None),
            Phase::Restart { .. } => (Stage::Restart, None),
        };
        let player = |side| Player {
            character: self.character(side),
            driver: self.driver(side),
            score: self.score(side),
            at: place(it.athlete(side).at),
            rim: place(it.rim(side)),
            doing: it.athlete(side).doing,
            doing_seconds: seconds(it.athlete(side).ticks),
            charge: f64::from(it.charge(side)) / f64::from(WHOLE),
            skill_seconds: seconds(it.athlete(side).skill),
            node: self.thinking(side).and_then(|it| it.acting),
        };
        Description {
            now: state.now,
            court: state.court.clone(),
            stage,
            winner,
            players: Side::BOTH.map(player),
            ball: place(state.ball.at),
            holder: state.holder(),
            shot_clock: it.shot_clock().map(seconds),
        }
    }
}
