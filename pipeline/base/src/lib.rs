//! What every other part of Bistro's tools stands on: problems and their places, words, files and
//! progress. It knows no workbook, atlas or project.
//!
//! This library is internal to Bistro and may change in any release.

mod blob;
pub mod crash;
pub mod disk;
pub mod encoding;
pub mod json;
pub mod memory;
pub mod names;
pub mod problems;
pub mod progress;
pub mod words;

/// How deep anything may nest: a file's JSON or XML, a cell's lists, a type or a column's name.
pub const MAX_NESTING: usize = 64;

catalogue!["files", "json", "problems"];
