//! End-to-end tests of the real editor, driven with no display.

mod adopt;
mod atlas;
mod balance;
mod basketball;
mod exchange;
mod fishing;
#[path = "../folder.rs"]
mod folder;
pub mod harness;
mod map;
mod moba;
mod moles;
mod play;
mod preview;
mod project;
mod shell;
mod tables;
mod tanks;
#[path = "../visitor.rs"]
mod visitor;
