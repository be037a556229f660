//! The rules, the computer and the screen, on content that is made here.

mod computer;
mod conformance;
mod edits;
mod faults;
mod moves;
mod screen;
mod setup;
