//! Work on other threads, so that no frame waits for it.

mod background;
mod crashes;
mod job;
mod latest;
mod own_threads;
mod rerun;

pub use background::put_window_first;
pub(crate) use background::{discard, give_way, repainter};
pub use crashes::Crashes;
pub(crate) use job::Job;
pub(crate) use latest::Latest;
pub(crate) use own_threads::{Cores, on_own_threads};
pub(crate) use rerun::Rerun;
