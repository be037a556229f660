//! Work on another thread, so that no frame waits for it and no panic in it ends the editor.

use std::any::Any;
use std::marker::PhantomData;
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
    result: Receiver<Result<Output, Problem>>,
    progress: Arc<Progress>,
    output: PhantomData<fn() -> T>,
}

/// A job's `T`. The editor has some fifty, and would otherwise compile a channel for each.
type Output = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce(&Progress) -> Output + Send>;

#[track_caller]
fn start(ctx: &Context, progress: Arc<Progress>, work: Work) -> Receiver<Result<Output, Problem>> {
    let (sender, result) = mpsc::channel();
    let (repaint, language) = (background::repainter(ctx), Language::current());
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
    result
}

impl<T: Send + 'static> Job<T> {
    #[track_caller]
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let result = start(ctx, progress.clone(), Box::new(|progress| Box::new(work(progress))));
        Self { result, progress, output: PhantomData }
    }

    /// The result, once. An error is a panic, which the shell shows: the caller has only to stop
    /// waiting, and not to start the same work again by itself.
    pub fn poll(&mut self) -> Option<Result<T, Problem>> {
        let result = self.result.try_recv().ok()?;
        Some(result.map(|output| *output.downcast().expect("`spawn` boxed a `T`")))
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
