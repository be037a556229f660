//! How far a long job has come. Workers count; a progress bar or a panel reads the count.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    cancelled: Arc<AtomicBool>,
    /// The parts under way, with the steps that each stands for.
    parts: Mutex<Vec<(usize, Arc<Progress>)>>,
}

impl Progress {
    /// Announces more steps to come.
    pub fn expect(&self, steps: usize) {
        self.total.fetch_add(steps, Relaxed);
    }

    pub fn step(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    /// Does this many steps as one job, which counts its own and is cancelled along with this one.
    pub fn part<T>(&self, steps: usize, job: impl FnOnce(&Self) -> T) -> T {
        let part = Arc::new(Self { cancelled: self.cancelled.clone(), ..Self::default() });
        self.parts().push((steps, part.clone()));
        let result = job(&part);
        let mut parts = self.parts();
        parts.retain(|(_, other)| !Arc::ptr_eq(other, &part));
        self.done.fetch_add(steps, Relaxed);
        result
    }

    fn parts(&self) -> MutexGuard<'_, Vec<(usize, Arc<Self>)>> {
        self.parts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Steps done, and steps announced.
    pub fn count(&self) -> (usize, usize) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    pub fn fraction(&self) -> f32 {
        let (parts, (done, total)) = (self.parts(), self.count());
        let begun: f32 = parts.iter().map(|(steps, part)| *steps as f32 * part.fraction()).sum();
        ((done as f32 + begun) / total.max(1) as f32).min(1.0)
    }

    /// Tells the job that nobody wants its result any more.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
