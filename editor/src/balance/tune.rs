//! The Tune dialog: searches for numbers that meet the goals, shows them, and applies them as one
//! step that can be undone.

use std::sync::Arc;

use bistro_base::problems::{Severity, has_errors};
use bistro_base::tr;
use bistro_engine::view::grouped;
use bistro_pipeline::tune::{NumberChange, Proposal, tune};
use egui::{Context, Grid, ScrollArea, Ui};

use super::goals;
use crate::jobs::Rerun;
use crate::look::{self, Answer};
use crate::panel::{Dialog, PanelContext};

#[derive(Default)]
pub(super) struct TuneDialog {
    /// By the snapshot's number, so that a file changed outside starts the search again.
    search: Rerun<u64, Proposal>,
}

impl Dialog for TuneDialog {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        self.search.poll();
        let checked = cx.snapshot.filter(|_| cx.checked);
        let playable = checked.filter(|snapshot| snapshot.playable.is_some());
        if let Some(snapshot) = playable {
            let snapshot = Arc::clone(snapshot);
            self.search.want(ctx, snapshot.number, move |_, progress| tune(&snapshot, progress));
        }
        let found = playable.and(self.search.result().filter(|_| !self.is_busy()));
        look::modal(ctx, &tr!("balance-tune.title"), 520.0, |ui| {
            let Some(proposal) = found else {
                if checked.is_some() && playable.is_none() {
                    look::banner(ui, Severity::Error, &tr!("balance-tune-broken"), |_| {});
                } else if self.search.has_crashed() {
                    look::banner(ui, Severity::Error, &tr!("shell-crashed"), |_| {});
                } else {
                    ui.horizontal(|ui| (ui.spinner(), ui.label(tr!("balance-tune-searching"))));
                }
                return look::confirm_row(ui, &tr!("balance-tune-apply"), false).is_none();
            };
            let height = (ctx.content_rect().height() - 240.0).max(120.0);
            ScrollArea::vertical().max_height(height).show(ui, |ui| describe(ui, proposal));
            let Some(edit) = &proposal.edit else {
                return !look::modal_buttons(ui, |ui| {
                    look::primary_button(ui, &tr!("balance-tune-close")).clicked()
                });
            };
            let answer = look::confirm_row(ui, &tr!("balance-tune-apply"), true);
            if answer == Some(Answer::Confirm) {
                let step = tr!("balance-tune-step", count = proposal.changes.len());
                cx.apply(step, edit.clone());
            }
            answer.is_none()
        })
    }

    fn is_busy(&self) -> bool {
        self.search.progress().is_some()
    }
}

fn describe(ui: &mut Ui, proposal: &Proposal) {
    ui.take_available_width();
    if proposal.edit.is_some() {
        ui.label(tr!("balance-tune-found"));
        changes(ui, &proposal.changes);
        look::section(ui, &tr!("balance-tune-confirmed"));
        proposal
            .after
            .iter()
            .for_each(|verdict| drop(goals::line(ui, &verdict.trial, Some(verdict), None)));
    } else if !has_errors(&proposal.problems) {
        ui.label(tr!("balance-tune-not-needed"));
    }
    proposal.problems.iter().for_each(|problem| look::problem_line(ui, problem));
}

fn changes(ui: &mut Ui, changes: &[NumberChange]) {
    Grid::new("prices").striped(true).spacing([18.0, 2.0]).min_row_height(20.0).show(ui, |ui| {
        for change in changes {
            let [old, new] = [change.old, change.new].map(|number| match number.fract() {
                0.0 if number > 0.0 => grouped(number as u64),
                _ => number.to_string(),
            });
            ui.label(change.name.as_deref().unwrap_or_default());
            ui.weak(&change.cell);
            ui.label(look::strong(format!("{old} → {new}")));
            ui.end_row();
        }
    });
}
