//! The lab: plays a plan's runs, watches each, and sums them up.

mod bottleneck;
mod figure;
mod run;
mod shopping;
mod summary;
mod watcher;

use bistro_base::progress::Progress;
use bistro_runtime::content::Content;
use serde::Serialize;

pub use bottleneck::Bottleneck;
pub use figure::{Figure, Measure, Source, Unit};
pub use run::Run;
pub use summary::{Moment, Summary, Unlock};

use super::Plan;
use watcher::Watcher;

/// Serialises as the output of `simulate --format json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Study {
    pub runs: Vec<Run>,
    pub summary: Summary,
}

/// Plays every run of a plan on all cores. `None` if it was cancelled.
pub fn study(content: &Content, plan: &Plan, progress: &Progress) -> Option<Study> {
    let runs = plan.each_run(content, progress, |mut sitting| {
        let mut watcher = Watcher::new(content, &sitting.game, plan.play_time());
        while sitting.play_on(progress, |at, event| watcher.see(at, event)) {}
        watcher.finish(&sitting, &plan.player)
    })?;
    Some(Study { summary: Summary::new(content, plan, &runs), runs })
}
