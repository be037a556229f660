//! A tank battle for people and computer players. It touches no file, clock or thread.
//!
//! A [`Draft`] is checked into [`Content`], a [`Battle`] is played on that, and a [`Screen`] shows it.

#![warn(missing_docs)]

mod battle;
mod computer;
mod content;
mod description;
mod field;
mod geometry;
mod seating;
mod side;
mod simulation;
mod view;

pub use battle::{
    Battle, Command, Controls, Driver, Ending, Event, Fighter, Gone, Refusal, Scenario, Seat,
    Shell, State, Vehicle,
};
pub use content::{
    Content, Draft, Effect, EffectId, Fault, Flaw, Player, PlayerId, Powerup, PowerupEffect,
    PowerupId, Settings, Stage, StageId, Tank, TankId, TankSide,
};
pub use field::{Field, Terrain};
pub use geometry::{CELLS, Direction, PIXEL, Point};
pub use side::Side;
pub use view::Screen;
