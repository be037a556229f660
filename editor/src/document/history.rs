//! The one undo history: named edits, of which the first few are done and the rest undone.

use bistro_pipeline::project::{Edit, Sources};

#[derive(Default)]
pub struct History {
    steps: Vec<(String, Edit)>,
    done: usize,
}

impl History {
    /// The name of every step, done or undone, oldest first.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.steps.iter().map(|(name, _)| name.as_str())
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn next_undo(&self) -> Option<&str> {
        self.names().nth(self.done.checked_sub(1)?)
    }

    pub fn next_redo(&self) -> Option<&str> {
        self.names().nth(self.done)
    }

    pub(super) fn push(&mut self, name: String, edit: Edit) {
        self.steps.truncate(self.done);
        self.steps.push((name, edit));
        self.done += 1;
    }

    pub(super) fn travel_to(&mut self, done: usize, sources: &mut Sources) {
        while self.done > done {
            self.done -= 1;
            self.steps[self.done].1.inverse().apply(sources);
        }
        while self.done < done.min(self.steps.len()) {
            self.steps[self.done].1.apply(sources);
            self.done += 1;
        }
    }

    /// Whether a step that is done changed any of these files.
    pub(super) fn touches(&self, paths: &[String]) -> bool {
        self.first_to_touch(paths).is_some_and(|step| step < self.done)
    }

    /// Drops the first undone step that changed any of these files, and those that built on it.
    pub(super) fn forget_redoing(&mut self, paths: &[String]) {
        if let Some(step) = self.first_to_touch(paths) {
            self.steps.truncate(step.max(self.done));
        }
    }

    fn first_to_touch(&self, paths: &[String]) -> Option<usize> {
        let among = |touched: &str| paths.iter().any(|path| path == touched);
        self.steps.iter().position(|(_, edit)| edit.paths().any(among))
    }
}
