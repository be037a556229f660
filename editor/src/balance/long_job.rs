//! Long work that shows how far it has come and the time left, and that can be stopped.

use std::time::Instant;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_pipeline::config::spoken;
use egui::{Context, Ui};

use crate::jobs::Job;
use crate::look::{self, Icon};

/// Unlike dropping it, stopping it waits for what it has so far.
pub(super) struct LongJob<T> {
    job: Job<T>,
    began: Instant,
}

impl<T: Send + 'static> LongJob<T> {
    #[track_caller]
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        Self { job: Job::spawn(ctx, work), began: Instant::now() }
    }

    /// The result of the job in `slot`, which is emptied once it has ended.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Problem>> {
        let result = slot.as_mut()?.job.poll()?;
        *slot = None;
        Some(result)
    }

    /// A button that stops it, a bar, and the time left.
    pub fn show(&self, ui: &mut Ui) {
        let progress = self.job.progress();
        let stop = |ui: &mut Ui| look::button(ui, Icon::Square, &tr!("balance-stop"));
        if ui.add_enabled(!progress.is_cancelled(), stop).clicked() {
            progress.cancel();
        }
        look::progress_bar(ui, progress, 120.0);
        let share = f64::from(progress.fraction());
        let percent = (share * 100.0) as u32;
        let left = || spoken((self.began.elapsed().as_secs_f64() * (1.0 - share) / share).ceil());
        ui.weak(match share > 0.0 {
            true => tr!("lab-time-left", percent = percent, time = left()),
            false => "0%".to_owned(),
        });
    }
}
