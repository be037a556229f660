//! Work on another thread, so that no frame waits for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use bistro_pipeline::progress::Progress;
use bistro_pipeline::words::Language;

/// Repaints the window when it ends. Dropping it cancels its [`Progress`].
pub struct Job<T> {
    result: Receiver<std::thread::Result<T>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &egui::Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let job = Self { result, progress: Arc::default() };
        let (ctx, progress, language) = (ctx.clone(), job.progress.clone(), Language::current());
        std::thread::spawn(move || {
            language.make_current();
            let work = std::panic::AssertUnwindSafe(|| work(&progress));
            if sender.send(std::panic::catch_unwind(work)).is_ok() {
                ctx.request_repaint();
            }
        });
        job
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        // A job that panicked must not look like one that is still running.
        Some(self.result.try_recv().ok()?.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// The result of the job in `slot`, which is emptied once there is one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_mut()?.poll()?;
        *slot = None;
        Some(result)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
