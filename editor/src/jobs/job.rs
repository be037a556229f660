//! Work on another thread, so that no frame waits for it and no panic in it ends the editor.

use std::panic::Location;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use bistro_base::crash;
use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::words::Language;
use egui::Context;

use super::{Crashes, background};

/// Repaints the window when it ends. Dropping it cancels its [`Progress`].
pub struct Job<T> {
    result: Receiver<Result<T, Problem>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    #[track_caller]
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let job = Self { result, progress: Arc::default() };
        let (repaint, progress, language) =
            (background::repainter(ctx), job.progress.clone(), Language::current());
        let (crashes, file) = (Crashes::of(ctx), Location::caller().file());
        background::spawn(move || {
            language.make_current();
            let result = crash::catch(|| {
                crashes.run_test_hook(file);
                work(&progress)
            });
            let _ = sender.send(result.inspect_err(|problem| crashes.report(problem.clone())));
            repaint();
        });
        job
    }

    /// The result, once. An error is a panic, which the shell shows: the caller has only to stop
    /// waiting, and not to start the same work again by itself.
    pub fn poll(&mut self) -> Option<Result<T, Problem>> {
        self.result.try_recv().ok()
    }

    /// Like [`poll`](Self::poll), for the job in `slot`, which is emptied once it has ended.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Problem>> {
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
