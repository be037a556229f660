//! Bistro's editor: a dock of panels over one project, with one undo history.
//!
//! This library is internal to Bistro and may change in any release. It is public so that tests
//! and benchmarks can drive the real editor, and a program can add a game to it.

mod adopt;
mod atlas;
pub mod balance;
mod behaviour;
pub mod cli;
mod document;
mod exchange;
pub mod games;
pub mod jobs;
pub mod look;
pub mod map;
mod merging;
pub mod panel;
pub mod play;
pub mod preview;
mod problems;
pub mod project;
mod rename;
pub mod sessions;
pub mod shell;
mod tables;
pub mod textures;

bistro_base::catalogue![
    "adopt",
    "atlas",
    "balance",
    "exchange",
    "map",
    "phone",
    "play",
    "preview",
    "selection",
    "shell",
    "tables"
];
