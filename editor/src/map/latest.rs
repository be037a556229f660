//! An answer that is worked out in the background, and again whenever the question changes.

use egui::Context;

use crate::panel::Job;

/// One job runs at a time, so a fast drag queues nothing up.
pub(super) struct Latest<Q, A> {
    asked: Option<Q>,
    job: Option<Job<A>>,
    answer: Option<A>,
}

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Self {
        Self { asked: None, job: None, answer: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Latest<Q, A> {
    /// The last answer stays until the next is ready.
    pub fn follow(&mut self, ctx: &Context, question: Option<Q>, work: fn(Q) -> A) {
        let Some(question) = question else { return *self = Self::default() };
        if self.job.is_none() && self.asked.as_ref() != Some(&question) {
            self.asked = Some(question.clone());
            self.job = Some(Job::spawn(ctx, move |_| work(question)));
        }
    }

    /// Takes the answer of a job that has ended.
    pub fn collect(&mut self) {
        if let Some(answer) = Job::finish(&mut self.job) {
            self.answer = Some(answer);
        }
    }

    pub fn answer(&self) -> Option<&A> {
        self.answer.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
