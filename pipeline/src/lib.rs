//! Project files in, checked content and a bundle out.
//!
//! This library is internal to Bistro and may change in any release. What Bistro promises is the
//! `bistro` command line, its file formats and the API of `bistro-runtime`.

pub mod adopt;
pub mod atlas;
pub mod balance;
mod blob;
pub mod bundle;
pub mod cli;
pub mod client;
pub mod crash;
pub mod disk;
pub mod encoding;
pub mod exchange;
pub mod json;
pub mod maps;
mod memory;
pub mod problems;
pub mod progress;
pub mod project;
pub mod restaurant;
pub mod review;
pub mod tables;
pub mod words;
pub mod writing;

/// How deep anything may nest: a file's JSON or XML, a cell's lists, a type or a column's name.
const MOST_NESTING: usize = 64;

/// Everything that the pipeline and the command line can say.
pub static WORDS: words::Catalogue = catalogue![
    "adopt",
    "atlas",
    "balance",
    "bundle",
    "client",
    "exchange",
    "formulas",
    "maps",
    "project",
    "restaurant",
    "review",
    "tables",
    "writing"
];

/// Words from the pipeline's catalogue: `tr!("files-written", count = 3)`.
macro_rules! tr {
    ($($message:tt)*) => { $crate::look_up!($crate::WORDS, $($message)*) };
}
pub(crate) use tr;
