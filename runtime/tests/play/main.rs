//! The runtime, through its public API.

mod damage;
mod determinism;
mod edits;
mod flaws;
mod gold;
mod kitchen;
mod players;
mod quests;
mod random;
mod recordings;
mod routes;
mod visits;
