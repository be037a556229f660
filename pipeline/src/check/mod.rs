//! Checks a whole project. A [`Checker`] derives a [`Snapshot`] from its sources, whether or not
//! they have been saved, and a [`Worker`] does that on a thread of its own.

mod asset_content;
mod assets;
mod checker;
mod languages;
mod left_out;
mod levels;
mod linked_workbooks;
pub(crate) mod luban_texts;
mod private_key;
mod snapshot;
mod sounds;
mod table_copy;
mod tags;
mod unplayed;
mod unshipped_art;
mod unused_art;
mod worker;

pub use checker::Checker;
pub use languages::Texts;
pub(crate) use levels::apply_levels;
pub use snapshot::Snapshot;
pub use worker::Worker;
