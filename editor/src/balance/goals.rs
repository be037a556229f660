//! The goals, each with how it fares.

use bistro_base::tr;
use bistro_pipeline::balance::goals::Verdict;
use egui::{Label, RichText, Ui};

use super::results::Comparison;
use crate::look::{self, Icon};
use crate::panel::{PanelContext, Request};

pub(super) fn show(ui: &mut Ui, cx: &mut PanelContext, results: &Comparison) {
    let Some((verdicts, problems)) = results.now.goals.result() else {
        look::section(ui, &tr!("balance-goals"));
        ui.weak(tr!("balance-playing"));
        return;
    };
    if verdicts.is_empty() && problems.is_empty() {
        look::section(ui, &tr!("balance-goals"));
        ui.add(Label::new(RichText::new(tr!("balance-no-goals")).weak()).wrap());
        if let Some(snapshot) = cx.snapshot
            && ui.link(tr!("balance-add-goal")).clicked()
        {
            cx.request(Request::Reveal(snapshot.config.place(&[])));
        }
        return;
    }
    let met = verdicts.iter().filter(|verdict| verdict.miss.is_none()).count();
    // One mistake can hide any number of goals, so a count would mislead.
    let title = match problems.is_empty() {
        true => tr!("balance-goals-met", met = met, count = verdicts.len()),
        false => tr!("balance-goals"),
    };
    look::section(ui, &title);
    problems.iter().for_each(|problem| look::problem_line(ui, problem));
    let saved = results.saved().and_then(|saved| saved.goals.result());
    for verdict in verdicts {
        let was = saved
            .and_then(|(saved, _)| saved.iter().find(|was| was.trial.goal == verdict.trial.goal));
        line(ui, verdict, was);
    }
}

/// A goal that is met takes one line; one that is missed says by how much.
pub(super) fn line(ui: &mut Ui, verdict: &Verdict, saved: Option<&Verdict>) {
    let (palette, met) = (look::palette(ui), verdict.miss.is_none());
    let (icon, colour, state) = match met {
        true => (Icon::CircleCheck, palette.good, tr!("balance-goal-met")),
        false => (Icon::CircleX, palette.error, tr!("balance-goal-missed")),
    };
    ui.horizontal_top(|ui| {
        ui.label(look::icon(icon).color(colour)).accessible_name(state);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let title = ui.add(Label::new(verdict.trial.title()).wrap());
            title.on_hover_text(format!("{}\n{}", verdict.trial.words, verdict.sentence()));
            if !met {
                ui.add(Label::new(RichText::new(verdict.sentence()).color(colour)).wrap());
            }
            if saved.is_some_and(|saved| saved.miss.is_none() != met) {
                let words =
                    if met { tr!("balance-goal-was-missed") } else { tr!("balance-goal-was-met") };
                ui.colored_label(palette.accent, words);
            }
        });
    });
}
