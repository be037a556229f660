//! The tank battle, tested through its public API on small drafts.

mod computer;
mod conformance;
mod driving;
mod edits;
mod faults;
mod powerups;
mod saves;
mod screen;
mod setup;
mod shells;
mod stages;
