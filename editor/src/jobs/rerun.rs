//! A result that is worked out again in the background whenever its inputs change. The last one
//! stays on show meanwhile.

use bistro_base::progress::Progress;
use egui::Context;

use super::Job;

pub(crate) struct Rerun<I, T> {
    done: Option<(I, T)>,
    running: Option<(I, Job<Option<T>>)>,
    /// Inputs on which the work panicked, so that it is not started on them again.
    crashed: Option<I>,
}

impl<I, T> Default for Rerun<I, T> {
    fn default() -> Self {
        Self { done: None, running: None, crashed: None }
    }
}

impl<I: Clone + PartialEq + Send + 'static, T: Send + 'static> Rerun<I, T> {
    /// Starts `work` unless these inputs are done or under way, and cancels work on any others.
    /// `work` gives `None` only when it is cancelled.
    pub fn want(
        &mut self,
        ctx: &Context,
        inputs: I,
        work: impl FnOnce(&I, &Progress) -> Option<T> + Send + 'static,
    ) {
        if self.crashed.as_ref() == Some(&inputs) {
            return;
        }
        self.crashed = None;
        // The newer of two equal inputs is kept, as its shared parts compare by pointer next time.
        match (&mut self.done, &mut self.running) {
            (Some((known, _)), running) if *known == inputs => (*known, *running) = (inputs, None),
            (_, Some((known, _))) if *known == inputs => *known = inputs,
            (_, running) => {
                *running = Some((
                    inputs.clone(),
                    Job::spawn(ctx, move |progress| work(&inputs, progress)),
                ));
            }
        }
    }

    /// Stops the work under way, and keeps the last result.
    pub fn cancel(&mut self) {
        self.running = None;
    }

    /// Takes in a result that has arrived, and says whether one has.
    pub fn poll(&mut self) -> bool {
        let Some(result) = self.running.as_mut().and_then(|(_, job)| job.poll()) else {
            return false;
        };
        let inputs = self.running.take().map(|(inputs, _)| inputs);
        (self.done, self.crashed) = match result {
            Ok(result) => (inputs.zip(result), None),
            Err(_) => (None, inputs),
        };
        true
    }

    pub fn has_crashed(&self) -> bool {
        self.crashed.is_some()
    }

    pub fn latest(&self) -> Option<(&I, &T)> {
        self.done.as_ref().map(|(inputs, result)| (inputs, result))
    }

    pub fn result(&self) -> Option<&T> {
        self.latest().map(|(_, result)| result)
    }

    /// `Some` while work is under way.
    pub fn progress(&self) -> Option<&Progress> {
        self.running.as_ref().map(|(_, job)| job.progress())
    }
}
