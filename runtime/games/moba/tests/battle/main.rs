//! The lane battle's rules and screen, on small content made for each test.

mod computer;
mod conformance;
mod edits;
mod faults;
mod lanes;
mod screen;
mod setup;
mod shop;
mod skills;
