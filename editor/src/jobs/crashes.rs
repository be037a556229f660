//! The panics of one window's background jobs, on their way to being shown.

use std::sync::Arc;

use bistro_base::problems::Problem;
use egui::mutex::Mutex;
use egui::{Context, Id};

type Hook = Arc<dyn Fn(&str) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Crashes {
    unshown: Arc<Mutex<Vec<Problem>>>,
    test_hook: Arc<Mutex<Option<Hook>>>,
}

impl Crashes {
    pub fn of(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::NULL).clone())
    }

    pub(crate) fn report(&self, problem: Problem) {
        self.unshown.lock().push(problem);
    }

    pub(crate) fn take(&self) -> Vec<Problem> {
        std::mem::take(&mut self.unshown.lock())
    }

    /// No input is known to make a job panic, so tests do it with `hook`. It is called at the start
    /// of all background work, on that work's thread, with the source file that started it.
    pub fn set_test_hook(&self, hook: impl Fn(&str) + Send + Sync + 'static) {
        *self.test_hook.lock() = Some(Arc::new(hook));
    }

    pub(crate) fn run_test_hook(&self, file: &str) {
        let hook = self.test_hook.lock().clone();
        hook.inspect(|hook| hook(file));
    }
}
