//! Follows a project's files, for the commands that run until they are stopped.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::{Failure, Outcome};
use crate::project::{Project, Watcher};

/// One save is often several events.
const SETTLED: Duration = Duration::from_millis(40);
const BETWEEN_QUESTIONS: Duration = Duration::from_secs(1);

pub(super) struct Watch {
    watcher: Watcher,
    events: Receiver<()>,
}

impl Watch {
    /// Also reads whatever has changed since the project was opened.
    pub fn start(project: &mut Project) -> Result<Self, Failure> {
        let (wake, events) = mpsc::channel();
        let on_change = move || wake.send(()).unwrap_or(());
        let watcher = Watcher::new(project.root(), on_change).map_err(Failure::Refused)?;
        project.reload(&project.changed_on_disk(&watcher.take_touched()));
        Ok(Self { watcher, events })
    }

    /// Waits until some files have changed, and reads them.
    pub fn next_change(&self, project: &mut Project) -> Outcome {
        self.next_change_or(project, || false)
    }

    /// Like [`next_change`](Self::next_change), unless there `is_other_work`, which is asked now and then.
    pub fn next_change_or(
        &self,
        project: &mut Project,
        is_other_work: impl Fn() -> bool,
    ) -> Outcome {
        let changed = loop {
            let is_needed = match self.events.recv_timeout(BETWEEN_QUESTIONS) {
                Ok(()) => false,
                Err(RecvTimeoutError::Timeout) if is_other_work() => true,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.watcher.failure().map_or(Failure::Reported, Failure::Refused));
                }
            };
            while self.events.recv_timeout(SETTLED).is_ok() {}
            match project.changed_on_disk(&self.watcher.take_touched()) {
                changed if changed.is_empty() && !is_needed => {}
                changed => break changed,
            }
        };
        project.reload(&changed);
        Ok(())
    }
}
