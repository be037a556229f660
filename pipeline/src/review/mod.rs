//! Differences and three-way merges, by meaning rather than by bytes.

mod declared_keys;
mod diff;
mod doors;
mod git;
mod matching;
mod merge;
mod pacing;
mod repeats;
mod room_parts;
mod three;
mod version;

pub use diff::{Change, Line, Side, What, between_files, between_projects, lines};
pub(crate) use git::committed;
pub use git::{Unmerged, set_up_git, sources_at};
pub use merge::{Choices, Conflict, Merged, Outcome, merge};
pub use pacing::{Pacing, pacing};
pub use three::Choice;
pub use version::Version;
