//! The goals, each with how it fares. A click on one opens its form.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::balance::goals::{Trial, Verdict};
use egui::{Label, Response, RichText, Sense, Ui};

use super::goal_form::GoalForm;
use super::judge::Judge;
use super::results::Before;
use crate::look::{self, Icon};
use crate::panel::{PanelContext, Request};

/// Verdicts that `are_outdated` are faint, and are not counted.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PanelContext,
    judge: &Judge,
    are_outdated: bool,
    before: Option<&Before>,
) {
    let verdicts = judge.goals.iter().filter_map(|goal| goal.verdict.as_ref());
    let met = verdicts.filter(|verdict| verdict.miss.is_none()).count();
    let title = match () {
        // One mistake can hide any number of goals, so a count would mislead.
        () if judge.goals.is_empty() || !judge.mistakes.is_empty() => tr!("balance-goals"),
        () if are_outdated || !judge.is_done() => tr!("balance-goals-judging"),
        () => tr!("balance-goals-met", met = met, count = judge.goals.len()),
    };
    look::section(ui, &title);
    if judge.goals.is_empty() && judge.mistakes.is_empty() {
        ui.add(Label::new(RichText::new(tr!("balance-no-goals")).weak()).wrap());
    }
    judge.mistakes.iter().for_each(|problem| mistake(ui, cx, problem));
    for goal in &judge.goals {
        let is_current = goal.is_current && !are_outdated;
        let was = before.and_then(|before| {
            let is_met = before.goals.verdict_on(&goal.trial)?.miss.is_none();
            let differs = is_current && goal.verdict.as_ref()?.miss.is_none() != is_met;
            differs.then(|| before.kind.verdict_words(is_met))
        });
        let line = ui.scope(|ui| {
            ui.multiply_opacity(if is_current { 1.0 } else { 0.55 });
            line(ui, &goal.trial, goal.verdict.as_ref(), was)
        });
        if line.inner.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            GoalForm::open(cx, Some(goal.trial.index));
        }
    }
    if look::quiet_button(ui, Icon::Plus, &tr!("balance-add-goal")).clicked() {
        GoalForm::open(cx, None);
    }
}

fn mistake(ui: &mut Ui, cx: &mut PanelContext, problem: &Problem) {
    look::problem_line(ui, problem);
    if ui.link(tr!("balance-mend-goal")).clicked() {
        cx.request(Request::Reveal(problem.place().clone()));
    }
}

/// A goal that is met takes one line; one that is missed says by how much. Gives its title.
pub(super) fn line(
    ui: &mut Ui,
    trial: &Trial,
    verdict: Option<&Verdict>,
    remark: Option<String>,
) -> Response {
    let palette = look::palette(ui);
    let (icon, colour, state) = match verdict.map(|verdict| verdict.miss) {
        None => (Icon::Hourglass, palette.weak, tr!("balance-goal-waiting")),
        Some(None) => (Icon::CircleCheck, palette.good, tr!("balance-goal-met")),
        Some(Some(_)) => (Icon::CircleX, palette.error, tr!("balance-goal-missed")),
    };
    let row = ui.horizontal_top(|ui| {
        ui.label(look::icon(icon).color(colour)).accessible_name(state);
        let words = ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let title = ui.add(Label::new(trial.title()).wrap().sense(Sense::click()));
            if let Some(missed) = verdict.filter(|verdict| verdict.miss.is_some()) {
                ui.add(Label::new(RichText::new(missed.sentence()).color(colour)).wrap());
            }
            remark.into_iter().for_each(|words| drop(ui.colored_label(palette.accent, words)));
            title.on_hover_ui(|ui| {
                ui.label(&trial.words);
                verdict.into_iter().for_each(|verdict| drop(ui.label(verdict.sentence())));
            })
        });
        words.inner
    });
    row.inner
}
