//! The panel's body: the overview at the left, and the page that is chosen beside it.

use bistro_base::tr;
use bistro_pipeline::balance::Study;
use egui::{Frame, ScrollArea, Ui};

use super::charts::{Charts, Over};
use super::judge::Judge;
use super::results::{Before, Request, want_study};
use super::{BalancePanel, goals, levels, overview, runs, unlocks};
use crate::jobs::Job;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Charts,
    Days,
    Levels,
    /// One of the summary's lists.
    List(usize),
    Runs,
    Sweep,
}

/// The results on show: the slider's while it tries a number, and otherwise the project's.
pub(super) struct Shown<'a> {
    pub request: &'a Request,
    pub study: &'a Study,
    pub goals: &'a Judge,
    /// Whether the goals were judged without the number that is being tried.
    has_other_goals: bool,
    before: Option<Before<'a>>,
    /// What a legend calls it.
    name: String,
}

impl BalancePanel {
    pub(super) fn shown(&self) -> Option<Shown<'_>> {
        let (now, what_if) = (&self.results.now, self.slider.as_ref().map(|it| &it.what_if));
        if let Some(what_if) = what_if
            && let Some(((request, study), change)) = what_if.latest().zip(what_if.shown_change())
        {
            let value = change.value.to_string();
            let name = match what_if.is_complete() {
                true => tr!("balance-after.tried", value = value),
                false => tr!("balance-after.first-run", value = value),
            };
            let (has_other_goals, before) = (!what_if.is_complete(), self.results.before(true));
            let goals = if has_other_goals { &now.goals } else { &what_if.full.goals };
            return Some(Shown { request, study, goals, has_other_goals, before, name });
        }
        let ((request, _), study) = now.study.latest().zip(now.study())?;
        let (before, name) = (self.results.before(false), tr!("balance-after"));
        Some(Shown { request, study, goals: &now.goals, has_other_goals: false, before, name })
    }

    pub(super) fn page_tabs(&mut self, ui: &mut Ui) {
        let lists = self.study().into_iter().flat_map(|study| &study.summary.sections.lists);
        let lists = lists.enumerate().map(|(index, list)| (Page::List(index), list.title.clone()));
        let mut pages = vec![(Page::Charts, tr!("balance-page-charts"))];
        if self.study().is_some_and(|study| !study.summary.whole_days().is_empty()) {
            pages.push((Page::Days, tr!("balance-page-days")));
        }
        if self.shown().is_some_and(|it| it.request.game.has_levels()) {
            pages.push((Page::Levels, tr!("balance-page-levels")));
        }
        pages.extend(lists.chain([(Page::Runs, tr!("balance-page-runs"))]));
        pages.push((Page::Sweep, tr!("balance-sweep")));
        if self.study().is_some() && pages.iter().all(|(page, _)| *page != self.page) {
            self.page = Page::Charts;
        }
        ui.spacing_mut().button_padding.x = 5.0;
        for (page, title) in pages {
            ui.selectable_value(&mut self.page, page, title);
        }
        // It takes many more runs, so they are played only while their page is open.
        self.bar.question.by_level = self.page == Page::Levels;
    }

    /// The same runs with their paybacks, if those have been measured.
    fn measured(&self, request: &Request) -> Option<&Study> {
        let (done, study) = self.paybacks.latest()?;
        study.as_ref().ok().filter(|_| *done == request.with_paybacks())
    }

    /// Paybacks take long, so they are measured last, and only for a list of things to buy.
    fn measure_paybacks(&mut self, cx: &PanelContext) {
        let is_trying = self
            .slider
            .as_ref()
            .is_some_and(|it| it.change().is_some() && !it.what_if.is_complete());
        let is_ready = !is_trying && self.results.now.study.progress().is_none();
        let wanted =
            self.shown().filter(|_| is_ready).and_then(|Shown { request, study, .. }| {
                let Page::List(list) = self.page else { return None };
                let mut rows = study.summary.sections.lists.get(list)?.rows.iter();
                rows.any(|row| request.game.shops().contains(&row.table))
                    .then(|| request.with_paybacks())
            });
        match wanted {
            Some(request) => want_study(&mut self.paybacks, cx.ctx, request),
            None => self.paybacks.cancel(),
        }
    }

    pub(super) fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        self.measure_paybacks(cx);
        if self.page == Page::Sweep {
            let Some(cells) = self.cells.get() else { return };
            let summary = self.results.now.study().map(|study| &study.summary);
            let selected = self.selected_cell.as_deref();
            return self.sweep.show(ui, cells, selected, &self.bar.question, summary);
        }
        let Some(shown) = self.shown() else {
            return match self.results.now.study.result() {
                _ if self.results.now.study.has_crashed() => look::crashed(ui),
                Some(Err(problem)) => look::padded(ui, |ui| look::problem_line(ui, problem)),
                _ => look::empty_state(ui, Icon::Bot, &tr!("balance-playing"), ""),
            };
        };
        let summary = &self.measured(shown.request).unwrap_or(shown.study).summary;
        let before = shown.before.as_ref();
        // A slider's first runs are meant to differ from those that were asked for.
        let is_of_other_runs =
            self.tried().is_none() && shown.request.question != self.bar.question;
        let opacity = if is_of_other_runs { 0.5 } else { 1.0 };
        let width = (ui.available_width() * 0.31).clamp(180.0, 380.0);
        let side = egui::Panel::left("balance overview").frame(Frame::new()).resizable(false);
        side.exact_size(width).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                look::padded(ui, |ui| {
                    ui.scope(|ui| {
                        ui.multiply_opacity(opacity);
                        overview::conclusions(ui, summary)
                    });
                    goals::show(ui, cx, shown.goals, shown.has_other_goals, before);
                    ui.multiply_opacity(opacity);
                    overview::figures(ui, summary, before.map(|it| it.summary));
                });
            });
        });
        let mut curve = self.curve;
        let picked = look::padded(ui, |ui| {
            ui.multiply_opacity(opacity);
            let charts = |over| Charts { over, summary, before, name: shown.name.clone() };
            match self.page {
                Page::Charts => charts(Over::TimePlayed).show(ui, &mut curve),
                Page::Days => charts(Over::Days).show(ui, &mut curve),
                Page::Levels => levels::show(ui, summary, before, &shown.name),
                Page::List(list) => {
                    if self.paybacks.progress().is_some() {
                        ui.weak(tr!("balance-measuring-paybacks"));
                    }
                    unlocks::show(ui, cx, summary, before.map(|it| it.summary), list);
                }
                Page::Runs => return runs::show(ui, shown.study),
                Page::Sweep => {}
            }
            None
        });
        if let Some(run) = picked {
            let Request { game, question, .. } = shown.request.clone();
            self.recording = Some(Job::spawn(cx.ctx, move |_| game.record(&question, run)));
        }
        self.curve = curve;
    }
}
