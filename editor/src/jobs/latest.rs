//! An answer that is worked out in the background, and again whenever the question changes.

use egui::Context;

use super::Job;

/// One job runs at a time, so a fast drag queues nothing up.
pub(crate) struct Latest<Q, A> {
    job: Option<Job<(Q, A)>>,
    /// The question that was last given to a job. If that panics, it is not asked again.
    asked: Option<Q>,
    answered: Option<(Q, A)>,
}

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Self {
        Self { job: None, asked: None, answered: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Latest<Q, A> {
    /// The last answer stays until the next is ready.
    #[track_caller]
    pub fn follow(
        &mut self,
        ctx: &Context,
        question: Option<Q>,
        work: impl FnOnce(Q) -> A + Send + 'static,
    ) {
        let Some(question) = question else { return *self = Self::default() };
        if self.job.is_none() && self.asked.as_ref() != Some(&question) {
            self.asked = Some(question.clone());
            self.job = Some(Job::spawn(ctx, move |_| (question.clone(), work(question))));
        }
    }

    /// Takes the answer of a job that has ended.
    pub fn collect(&mut self) {
        if let Some(answered) = Job::finish(&mut self.job) {
            self.answered = answered.ok();
        }
    }

    pub fn answer(&self) -> Option<&A> {
        self.answer_if(|_| true)
    }

    /// The last answer, if its question was near enough to the present one.
    pub fn answer_if(&self, is_near: impl FnOnce(&Q) -> bool) -> Option<&A> {
        self.answered.as_ref().filter(|(asked, _)| is_near(asked)).map(|(_, answer)| answer)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
