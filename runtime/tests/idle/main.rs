//! The rules that format 2 adds, against values worked out by hand.
//!
//! In the kitchen the first customer walks 3 s, eats 5 s and pays 20 gold at second 8, and is gone
//! at second 11. Another comes every 15 s.

mod boosts;
mod edits;
mod flaws;
mod formats;
#[allow(dead_code, reason = "the tests of format 1 use the rest")]
#[path = "../play/kitchen.rs"]
mod kitchen;
mod offline;
mod players;
mod random;
mod tables;
mod unlocking;
mod upgrades;
