//! A game in which big fish eat small ones. It touches no file, clock or thread.
//!
//! A [`Draft`] is checked into [`Content`], a [`Round`] is played on that, and a [`Screen`] shows it.

#![warn(missing_docs)]

mod computer;
mod content;
mod description;
mod round;
mod simulation;
mod units;
mod view;

pub use content::{
    Content, Draft, Effect, Fault, Flaw, Kind, Mode, ModeId, PLAYER_START, Personality,
    PersonalityId, RIVAL_START, Rival, RivalId, Settings, Skin, SkinId, Spawn, SpawnId,
};
pub use round::{
    Cause, Command, Driver, Event, Fish, Follower, Gone, Phase, Plan, Refusal, Round, Scenario,
    State, Swimmer, Who,
};
pub use units::CELL;
pub use view::Screen;
