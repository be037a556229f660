//! Bistro's editor: a dock of panels over one project, with one undo history.
//!
//! This library is internal to Bistro and may change in any release. It is public only so that
//! tests and benchmarks can drive the real editor.

pub mod adopt;
pub mod atlas;
pub mod balance;
pub mod document;
pub mod exchange;
pub mod look;
pub mod map;
pub mod panel;
pub mod play;
pub mod preview;
pub mod problems;
pub mod shell;
pub mod tables;

/// Everything that the editor can say.
pub static WORDS: bistro_pipeline::words::Catalogue = bistro_pipeline::catalogue![
    "adopt", "atlas", "balance", "exchange", "game", "map", "preview", "shell", "tables"
];

/// Words from the editor's catalogue: `tr!("shell-undo-step", step = name)`.
macro_rules! tr {
    ($($message:tt)*) => { bistro_pipeline::look_up!($crate::WORDS, $($message)*) };
}
pub(crate) use tr;
