//! Exporting the bundle, or building into the game around the project, unsaved edits included.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_pipeline::bundle::{self, Options};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::config::show_size;
use bistro_pipeline::into_game;
use bistro_pipeline::project::BUILD_FOLDER;
use egui::Context;

use super::toasts::Toasts;
use super::{Workspace, questions};
use crate::jobs::Job;
use crate::look;
use crate::panel::{Dialog, PanelContext, Request};

pub(super) struct Export {
    /// `None` for the usual place.
    out: Option<PathBuf>,
    /// `None` until the last edit has been checked.
    job: Option<Job<Result<Exported, Vec<Problem>>>>,
}

struct Exported {
    summary: String,
    folder: PathBuf,
    /// What only an export finds, which the problems list does not know.
    warnings: Vec<Problem>,
}

impl Export {
    pub fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(Job::progress)
    }
}

impl Workspace {
    pub(super) fn export_to(&mut self, out: Option<PathBuf>) {
        self.export = Some(Export { out, job: None });
    }

    pub(super) fn advance_export(&mut self, ctx: &Context, toasts: &mut Toasts) {
        let edits_are_coming = self.edits_are_coming();
        let Some(Export { out, job }) = &mut self.export else { return };
        if job.is_none()
            && !edits_are_coming
            && let Some(snapshot) = self.checks.current(&self.document).map(Arc::clone)
        {
            let (root, out) = (self.storage.project().root().to_owned(), out.clone());
            *job = Some(Job::spawn(ctx, move |progress| export(&snapshot, &root, out, progress)));
        }
        match Job::finish(job).map(|ended| ended.unwrap_or_else(|crash| Err(vec![crash]))) {
            Some(Ok(Exported { summary, folder, warnings })) => {
                toasts.offer_folder(summary, folder);
                if !warnings.is_empty() {
                    self.open(Warnings(warnings));
                }
            }
            Some(Err(mut problems)) => {
                problems.retain(Problem::is_error);
                self.open(NotExported(problems));
            }
            None => return,
        }
        self.export = None;
        ctx.request_repaint();
    }
}

fn export(
    snapshot: &Snapshot,
    root: &Path,
    out: Option<PathBuf>,
    progress: &Progress,
) -> Result<Exported, Vec<Problem>> {
    if let (None, Some(game)) = (&out, into_game::game_around(root)) {
        let options = into_game::Options { root: root.to_owned(), game, fast: false, force: false };
        let report = into_game::build(snapshot, &options, progress)?;
        let summary = tr!("shell-exported-into", written = report.written.len());
        return Ok(Exported { summary, folder: options.game, warnings: report.problems });
    }
    let options =
        Options { out: out.unwrap_or_else(|| root.join(BUILD_FOLDER)), ..Options::new(root) };
    let report = bundle::export(snapshot, &options, progress)?;
    let size = show_size(report.files.iter().map(|file| file.size).sum());
    let summary = tr!("shell-exported", files = report.files.len(), size = size);
    Ok(Exported { summary, folder: options.out, warnings: report.problems })
}

struct Warnings(Vec<Problem>);

impl Dialog for Warnings {
    fn show(&mut self, ctx: &Context, _: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("shell-export-warnings"), 520.0, |ui| {
            questions::list_problems(ui, &self.0);
            look::close_row(ui)
        })
    }
}

struct NotExported(Vec<Problem>);

impl Dialog for NotExported {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        let stays = look::modal(ctx, &tr!("shell-not-exported"), 520.0, |ui| {
            ui.label(tr!("shell-not-exported.body"));
            questions::list_problems(ui, &self.0);
            look::close_row(ui)
        });
        if !stays {
            cx.request(Request::ShowProblems);
        }
        stays
    }

    fn needs_answer(&self) -> bool {
        true
    }
}
