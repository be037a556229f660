//! How full an atlas is, and what it and the whole bundle weigh against their budgets.

use bistro_atlas::Atlas;
use bistro_base::tr;
use bistro_pipeline::bundle::{self, Options, Report};
use bistro_pipeline::config::show_size;
use egui::{Color32, ProgressBar, Sides, Ui};

use crate::jobs::Job;
use crate::look;
use crate::panel::PanelContext;

/// A package this near its budget is shown as a warning.
const NEARLY_FULL: f32 = 0.9;

#[derive(Default)]
pub(super) struct Weights {
    /// `None` while the project has errors, which leave it with no bundle to weigh.
    report: Option<Report>,
    job: Option<Job<Option<Report>>>,
    /// The number of the snapshot that was last weighed.
    weighed: Option<u64>,
}

impl Weights {
    /// Weighing encodes every page, so it is done only while the panel is in view.
    pub fn follow(&mut self, cx: &PanelContext) {
        let fresh =
            cx.snapshot.filter(|snapshot| cx.checked && Some(snapshot.number) != self.weighed);
        if let Some(snapshot) = fresh.filter(|_| self.job.is_none()).cloned() {
            self.weighed = Some(snapshot.number);
            let options = Options::new(cx.root);
            self.job = Some(Job::spawn(cx.ctx, move |progress| {
                bundle::measure(&snapshot, &options, progress).ok()
            }));
        }
    }

    pub fn collect(&mut self) {
        if let Some(report) = Job::finish(&mut self.job) {
            self.report = report.ok().flatten();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn show(&self, ui: &mut Ui, atlas: &Atlas) {
        let palette = look::palette(ui);
        look::section(ui, &tr!("art-this-atlas", atlas = &atlas.name));
        ui.label(tr!("art-counts", sprites = atlas.frames.len(), pages = atlas.pages.len()));
        let occupancy = atlas.occupancy() as f32;
        gauge(
            ui,
            &tr!("art-occupancy"),
            &format!("{:.1}%", occupancy * 100.0),
            Some((occupancy, palette.info)),
        );
        if let Some(report) = &self.report {
            gauge(ui, &tr!("art-bytes"), &show_size(report.bytes_of(atlas)), None);
        }
        look::section(ui, &tr!("art-budgets"));
        for weight in self.report.iter().flat_map(|report| &report.weights) {
            let used = show_size(weight.bytes);
            let Some(budget) = weight.budget else {
                gauge(ui, &weight.of.label(), &used, None);
                continue;
            };
            let share = weight.bytes as f32 / budget.max(1) as f32;
            let colour = match share {
                _ if weight.bytes > budget => palette.error,
                NEARLY_FULL.. => palette.warning,
                _ => palette.good,
            };
            let figure = tr!("art-of-budget", used = used, budget = show_size(budget));
            gauge(ui, &weight.of.label(), &figure, Some((share, colour)));
        }
        match &self.job {
            Some(job) => {
                ui.weak(tr!("art-weighing"));
                look::progress_bar(ui, job.progress(), ui.available_width());
            }
            None if self.report.is_none() => drop(ui.weak(tr!("art-not-weighed"))),
            None => {}
        }
    }
}

fn gauge(ui: &mut Ui, name: &str, figure: &str, bar: Option<(f32, Color32)>) {
    Sides::new().shrink_left().truncate().height(16.0).show(
        ui,
        |ui| ui.label(name),
        |ui| ui.label(look::strong(figure)),
    );
    if let Some((share, colour)) = bar {
        ui.scope(|ui| {
            ui.visuals_mut().extreme_bg_color = look::palette(ui).control;
            ui.add(ProgressBar::new(share).fill(colour).desired_height(6.0));
        });
    }
}
