//! What every Bistro game shares. It touches no file, clock or thread.
//!
//! A game implements [`Simulation`] for its rules and [`view::View`] for its screen. Saves,
//! recordings, time travel and the conformance suite then work for it as they are.

#![warn(missing_docs)]

pub mod buckets;
pub mod bundle;
mod chance;
mod checked;
mod clock;
pub mod conformance;
pub mod draw;
pub mod fixed;
mod flaw;
pub mod format;
#[cfg(feature = "egui")]
pub mod painter;
pub mod points;
pub mod protocol;
pub mod recording;
pub mod renames;
pub mod rows;
pub mod session;
mod simulation;
mod time;
mod timeline;
pub mod view;
pub mod world;

pub use chance::Chance;
pub use checked::Checked;
pub use flaw::{Flaw, Site};
pub use simulation::{
    BuiltInPlayers, Computer, Describe, HandOver, Outcome, Profile, Save, Simulation, hash_of,
    seats,
};
pub use time::{Millis, TickRate, TickTimes};
pub use timeline::Timeline;
