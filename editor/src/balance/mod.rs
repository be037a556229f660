//! The balance panel: simulated players, and what an edit does to their pacing.

mod cell_picker;
mod charts;
mod commands;
mod goal_fields;
mod goal_form;
mod goals;
mod judge;
mod levels;
mod long_job;
mod overview;
mod pages;
mod plot;
mod question_bar;
mod results;
mod runs;
mod slider;
mod sweep;
mod sweep_chart;
mod tune;
mod unlocks;
mod what_if;

use std::sync::Arc;

use bistro_base::disk::Blob;
use bistro_base::problems::{Place, Problem, Severity};
use bistro_pipeline::balance::{Playable, RecordingFile, Study};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::lab::{Change, Sweep};
use egui::Ui;

pub use commands::BalanceCommand;

use crate::jobs::{Cores, Job};
use crate::look;
use crate::panel::{Command, Panel, PanelContext, Request, Spec, Status};
use crate::preview;
use cell_picker::CurrentCells;
use goal_form::GoalForm;
use pages::Page;
use question_bar::QuestionBar;
use results::{Comparison, Studying};
use slider::Slider;
use sweep::SweepPage;

/// While the panel is hidden, goals are judged once there has been no edit for this long.
const SETTLE_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct BalancePanel {
    build: Option<Arc<Snapshot>>,
    bar: QuestionBar,
    results: Comparison,
    /// The runs on show again, with what each purchase adds. Only a list waits for that.
    paybacks: Studying,
    page: Page,
    /// The key of the curve that is drawn large.
    curve: &'static str,
    overlay: Overlay,
    cells: CurrentCells,
    /// The name of the number that is selected in Tables.
    selected_cell: Option<String>,
    slider: Option<Slider>,
    sweep: SweepPage,
    /// A run on its way to the preview.
    recording: Option<Job<Result<String, Problem>>>,
    /// Whether it has been drawn since the last tick.
    is_in_view: bool,
    last_edit_time: f64,
    /// What Problems was last given.
    goal_problems: Vec<Problem>,
}

/// The heat map on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Overlay {
    #[default]
    Off,
    Asked,
    Shown,
}

impl BalancePanel {
    /// The latest results for the project as it is being edited.
    pub fn study(&self) -> Option<&Study> {
        self.results.now.study()
    }

    /// The saved project's results on the same seeds, if it plays differently.
    pub fn saved_study(&self) -> Option<&Study> {
        self.results.saved()?.study()
    }

    /// What the slider's curve is of, and the runs played for it so far.
    pub fn tried(&self) -> Option<(&Change, &Study)> {
        let what_if = &self.slider.as_ref()?.what_if;
        what_if.shown_change().zip(what_if.latest().map(|(_, study)| study))
    }

    /// The last sweep, as far as it was played.
    pub fn sweep(&self) -> Option<&Sweep> {
        self.sweep.sweep()
    }

    /// Whether goals are being played. Nothing waits for that while the panel is hidden.
    pub fn is_judging(&self) -> bool {
        self.results.now.goals.progress().is_some()
    }

    /// Opens the form of the goal at a place in `bistro.toml`, and says whether there is one.
    pub(crate) fn open_goal_at(place: &Place, cx: &mut PanelContext) -> bool {
        let build = cx.last_good.filter(|it| Some(it.config.text()) == cx.sources.config_text());
        let index = build.and_then(|build| build.config.goal_at(place));
        index.inspect(|index| GoalForm::open(cx, Some(*index))).is_some()
    }

    /// A slider that has not been moved goes to the number that is selected.
    pub(crate) fn select_cell(&mut self, name: Option<String>) {
        if let Some(slider) =
            self.slider.as_mut().filter(|it| name.is_some() && it.change().is_none())
        {
            slider.picker.chosen.clone_from(&name);
        }
        self.selected_cell = name;
    }

    fn game(&self) -> Option<Arc<dyn Playable>> {
        self.build.as_ref()?.playable.clone()
    }

    /// Says whether there is a new build, or a new language to word its goals in.
    fn follow(&mut self, cx: &PanelContext) -> bool {
        let is_held = |new| self.build.as_ref().is_some_and(|held| Arc::ptr_eq(held, new));
        let is_worded = self.results.now.goals.is_worded();
        let Some(build) = cx.last_good.filter(|new| !is_held(new) || !is_worded) else {
            return false;
        };
        self.build = Some(Arc::clone(build));
        if let Some(game) = &build.playable {
            self.bar.follow(&**game);
            self.results.now.goals.follow(game, &build.config);
        }
        true
    }

    /// Keeps the goals judged, and Problems up with them, whether or not the panel is in view.
    fn judge_goals(&mut self, cx: &mut PanelContext, is_new_build: bool) {
        let (goals, now) = (&mut self.results.now.goals, cx.ctx.time());
        let has_news = goals.poll() || is_new_build;
        if !cx.checked || is_new_build {
            self.last_edit_time = now;
            goals.cancel();
        }
        let is_playable = cx.snapshot.is_some_and(|snapshot| snapshot.playable.is_some());
        match self.last_edit_time + SETTLE_SECONDS - now {
            _ if goals.is_done() || !is_playable => {}
            wait if wait > 0.0 => cx.ctx.request_repaint_after_secs(wait as f32),
            _ => goals.advance(cx.ctx, Cores::Half),
        }
        if has_news || !is_playable {
            let problems = if is_playable { goals.problems() } else { Vec::new() };
            if problems != self.goal_problems {
                self.goal_problems.clone_from(&problems);
                cx.request(Request::ListGoalProblems(problems));
            }
        }
        if has_news && self.build.as_ref().is_some_and(|build| build.sources == *cx.saved) {
            self.results.keep_goals_as_saved();
        }
    }

    fn tool_bar(&mut self, ui: &mut Ui, cx: &mut PanelContext, game: &dyn Playable) {
        look::tool_bar(ui, |ui| {
            self.bar.show(ui, game);
            look::divider(ui);
            for command in BalanceCommand::IN_TOOL_BAR {
                self.button(ui, command, cx);
            }
            look::divider(ui);
            self.page_tabs(ui);
        });
        // It lies over the bar's edge, so that nothing moves when work starts or ends.
        let slider = self.slider.as_ref().and_then(|slider| slider.what_if.progress());
        let others =
            [self.results.progress(), self.paybacks.progress(), self.results.now.goals.progress()];
        if let Some(progress) = others.into_iter().fold(slider, Option::or) {
            let (edge, done) = (ui.available_rect_before_wrap(), progress.fraction().max(0.02));
            let stretch = edge.left()..=edge.left() + edge.width() * done;
            ui.painter().hline(stretch, edge.top() - 1.0, (2.0, look::palette(ui).accent));
            ui.request_repaint_after_secs(0.1);
        }
        if let Some(mistake) = &self.bar.mistake {
            look::banner(ui, Severity::Error, mistake, |_| {});
        }
    }
}

impl Panel for BalancePanel {
    type Command = BalanceCommand;

    fn spec(&self, command: BalanceCommand) -> Spec {
        match (command, self.game()) {
            (BalanceCommand::Heat, Some(game)) => {
                Spec { label: game.heat_title(), ..command.spec() }
            }
            _ => command.spec(),
        }
    }

    fn tick(&mut self, cx: &mut PanelContext) {
        if let Some(recorded) = Job::finish(&mut self.recording)
            && let Some(text) = cx.or_report(recorded.flatten())
        {
            let recording = RecordingFile { bytes: Blob::new(text), place: Place::default() };
            cx.request(Request::OpenRecording(recording));
        }
        if let Some(heat) = self.results.poll() {
            cx.request(match std::mem::replace(&mut self.overlay, Overlay::Shown) {
                Overlay::Shown => Request::UpdateHeat(heat),
                _ => Request::ShowHeat(Some(heat)),
            });
        }
        self.paybacks.poll();
        self.cells.poll();
        self.sweep.poll();
        self.slider.iter_mut().for_each(|slider| slider.what_if.poll());
        if !std::mem::take(&mut self.is_in_view) {
            self.results.pause();
        }
        let is_new_build = self.follow(cx);
        self.judge_goals(cx, is_new_build);
        if let Some(game) = self.game().filter(|_| self.overlay != Overlay::Off) {
            self.results.count_heat(cx.ctx, &game, &self.bar.question);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        if preview::explain_no_game(ui, cx) {
            return;
        }
        let Some((build, game)) = self.build.clone().zip(self.game()) else { return };
        self.is_in_view = true;
        self.tool_bar(ui, cx, &*game);
        preview::warn_of_old_build(ui, cx);
        if self.slider.is_some() || self.page == Page::Sweep {
            self.cells.want(cx.ctx, &build);
        }
        if let Some(slider) = self.slider.as_mut().filter(|_| self.page != Page::Sweep) {
            let (selected, question) = (self.selected_cell.as_deref(), &self.bar.question);
            if let Some(cells) = self.cells.get()
                && let Some(applied) = slider.show(ui, cx, cells, selected, question)
            {
                self.results.now = applied;
            }
        }
        self.results.study(cx, &build, &self.bar.question);
        // The charts come first.
        if cx.checked && self.results.now.study.progress().is_none() {
            self.results.now.goals.advance(cx.ctx, Cores::All);
        }
        self.show_page(ui, cx);
    }

    fn run(&mut self, command: BalanceCommand, cx: &mut PanelContext) {
        self.carry_out(command, cx);
        cx.ctx.request_repaint();
    }

    fn status(&self, command: BalanceCommand, _cx: &PanelContext) -> Status {
        self.status_of(command)
    }

    fn is_busy(&self) -> bool {
        self.results.progress().is_some()
            || self.paybacks.progress().is_some()
            || self.recording.is_some()
            || self.cells.is_busy()
            || self.sweep.is_busy()
            || self.slider.as_ref().is_some_and(|slider| slider.what_if.is_busy())
            || self.is_in_view && self.is_judging()
    }
}
