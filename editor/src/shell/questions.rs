//! The questions that stand between the user and lost work.

use bistro_base::problems::{Cause, Problem};
use bistro_base::tr;
use bistro_pipeline::project::Overwrite;
use egui::{Context, ScrollArea, Ui};

use super::Workspace;
use crate::look::{self, Icon};

/// A list in a dialog stops here, and counts the rest.
const MAX_LISTED: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Leaving {
    Save,
    Discard,
    Stay,
}

pub(super) fn ask_before_leaving(ctx: &Context, workspace: &Workspace) -> Option<Leaving> {
    let answers = [
        (tr!("shell-save"), Leaving::Save),
        (tr!("shell-cancel"), Leaving::Stay),
        (tr!("shell-leave-discard"), Leaving::Discard),
    ];
    ask(ctx, &tr!("shell-leave", project = workspace.name()), &answers, Some(Leaving::Stay), |ui| {
        ui.label(tr!("shell-leave.body"));
        list_files(ui, workspace.storage.unsaved());
    })
}

/// Asks the most pressing question that the project's files raise. Returns whether there was one.
pub(super) fn ask_pending(ctx: &Context, workspace: &mut Workspace) -> bool {
    if workspace.storage.abandoned().is_some() {
        offer_recovery(ctx, workspace);
    } else if !workspace.storage.conflicts().is_empty() {
        ask_whose_files(ctx, workspace);
    } else if workspace.not_saved.is_some() {
        explain_failed_save(ctx, workspace);
    } else {
        return false;
    }
    true
}

fn offer_recovery(ctx: &Context, workspace: &mut Workspace) {
    let Workspace { storage, document, .. } = workspace;
    let Some(work) = storage.abandoned() else { return };
    let answers = [(tr!("shell-recover-restore"), true), (tr!("shell-recover-discard"), false)];
    let restore = ask(ctx, &tr!("shell-recover"), &answers, None, |ui| {
        ui.label(tr!("shell-recover.body"));
        list_files(ui, &work.paths().collect::<Vec<_>>());
        let outdated = work.outdated(storage.project());
        if !outdated.is_empty() {
            ui.colored_label(look::palette(ui).warning, tr!("shell-recover.outdated"));
            list_files(ui, &outdated);
        }
    });
    match restore {
        Some(true) => storage.restore_abandoned(document),
        Some(false) => storage.discard_abandoned(),
        None => {}
    }
}

fn ask_whose_files(ctx: &Context, workspace: &mut Workspace) {
    let answers = [(tr!("shell-conflict-theirs"), true), (tr!("shell-conflict-ours"), false)];
    let reload = ask(ctx, &tr!("shell-conflict"), &answers, None, |ui| {
        ui.label(tr!("shell-conflict.body"));
        list_files(ui, workspace.storage.conflicts());
        let on_disk = workspace.storage.project().sources().unreadable();
        let contested =
            on_disk.filter(|(path, _)| workspace.storage.conflicts().iter().any(|it| it == path));
        let broken: Vec<Problem> = contested.map(|(_, problem)| problem.clone()).collect();
        if broken.is_empty() {
            ui.weak(tr!("shell-conflict.hint"));
        } else {
            ui.colored_label(look::palette(ui).warning, tr!("shell-conflict.broken"));
            list_problems(ui, &broken);
        }
    });
    match reload {
        Some(true) => workspace.storage.take_theirs(&mut workspace.document),
        Some(false) => workspace.storage.keep_ours(),
        None => return,
    }
    // A save that was refused over these files needs no explaining now.
    workspace.not_saved.take_if(|problems| problems.iter().all(|it| it.is(Cause::ChangedOnDisk)));
}

fn explain_failed_save(ctx: &Context, workspace: &mut Workspace) {
    let Some(problems) = &workspace.not_saved else { return };
    let mut answers =
        vec![(tr!("shell-try-again"), Some(Overwrite::Refuse)), (tr!("shell-close"), None)];
    if problems
        .iter()
        .all(|problem| matches!(problem.cause(), Some(Cause::ChangedOnDisk | Cause::OpenElsewhere)))
    {
        answers.push((tr!("shell-save-anyway"), Some(Overwrite::Allow)));
    }
    let answer = ask(ctx, &tr!("shell-not-saved"), &answers, Some(None), |ui| {
        ui.label(tr!("shell-not-saved.body"));
        list_problems(ui, problems);
    });
    if let Some(retry) = answer {
        workspace.not_saved = None;
        retry.inspect(|overwrite| workspace.storage.save(*overwrite));
    }
}

/// The first answer is the primary one. Without `on_escape`, the user has to choose.
fn ask<T: Copy>(
    ctx: &Context,
    title: &str,
    answers: &[(String, T)],
    on_escape: Option<T>,
    body: impl FnOnce(&mut Ui),
) -> Option<T> {
    let mut chosen = None;
    let stays = look::modal(ctx, title, 460.0, |ui| {
        body(ui);
        look::modal_buttons(ui, |ui| {
            for (index, (label, answer)) in answers.iter().enumerate() {
                let button =
                    if index == 0 { look::primary_button(ui, label) } else { ui.button(label) };
                chosen = chosen.or(button.clicked().then_some(*answer));
            }
        });
        true
    });
    chosen.or(on_escape.filter(|_| !stays)).inspect(|_| ctx.request_repaint())
}

fn list_files(ui: &mut Ui, files: &[impl AsRef<str>]) {
    list(ui, files, |ui, file| {
        ui.horizontal(|ui| {
            ui.label(look::icon(Icon::File).color(look::palette(ui).weak));
            ui.add(egui::Label::new(file.as_ref()).truncate());
        });
    });
}

pub(super) fn list_problems(ui: &mut Ui, problems: &[Problem]) {
    list(ui, problems, look::problem_line);
}

fn list<T>(ui: &mut Ui, items: &[T], mut line: impl FnMut(&mut Ui, &T)) {
    let area = ScrollArea::vertical().id_salt(ui.next_auto_id()).max_height(220.0);
    area.auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        items.iter().take(MAX_LISTED).for_each(|item| line(ui, item));
        if items.len() > MAX_LISTED {
            ui.weak(tr!("shell-and-more", count = items.len() - MAX_LISTED));
        }
    });
}
