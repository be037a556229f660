//! The fishing game's rules and screen, in small ponds.

mod computer;
mod eating;
mod faults;
mod modes;
mod saves;
mod screen;
mod setup;
