//! The balance panel: simulated players, and what an edit does to their pacing.

mod charts;
mod goals;
mod overview;
mod results;
mod runs;
mod tune;
mod unlocks;

use std::sync::Arc;

use bistro_base::disk::Blob;
use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_engine::Millis;
use bistro_pipeline::balance::{Playable, Question, RecordingFile, Study};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::config::spoken;
use egui::{Frame, ScrollArea, Ui};

use crate::jobs::Job;
use crate::look::{self, Icon};
use crate::panel::{Command, Panel, PanelContext, Request, Spec, Status};
use crate::preview::{self, choice};
use results::Comparison;
use tune::TuneDialog;

const LENGTHS_IN_MINUTES: [u64; 8] = [10, 30, 60, 120, 240, 480, 1440, 10_080];
const RUN_COUNTS: [u32; 5] = [5, 20, 50, 200, 1000];

pub struct BalancePanel {
    build: Option<Arc<Snapshot>>,
    /// Always from seed 1, so that two builds are compared on the same seeds.
    question: Question,
    results: Comparison,
    page: Page,
    overlay: Overlay,
    /// A run on its way to the preview.
    recording: Option<Job<Result<String, Problem>>>,
}

impl Default for BalancePanel {
    fn default() -> Self {
        Self {
            build: None,
            question: Question { paybacks: true, ..Question::new(Millis(2 * 3_600_000), 20) },
            results: Comparison::default(),
            page: Page::default(),
            overlay: Overlay::default(),
            recording: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Charts,
    /// One of the summary's lists.
    List(usize),
    Runs,
}

/// The heat map on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Overlay {
    #[default]
    Off,
    Asked,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BalanceCommand {
    Heat,
    Tune,
}

impl Command for BalanceCommand {
    const ALL: &[Self] = &[Self::Heat, Self::Tune];

    fn spec(self) -> Spec {
        match self {
            Self::Heat => Spec::new(Icon::Flame, tr!("balance-heat")).tip(tr!("balance-heat.tip")),
            Self::Tune => {
                Spec::new(Icon::SlidersHorizontal, tr!("balance-tune")).tip(tr!("balance-tune.tip"))
            }
        }
    }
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

    fn follow(&mut self, cx: &PanelContext) {
        let is_held = |new| self.build.as_ref().is_some_and(|held| Arc::ptr_eq(held, new));
        let Some(build) = cx.last_good.filter(|new| !is_held(new)) else { return };
        self.build = Some(Arc::clone(build));
        let Some(game) = &build.playable else { return };
        self.question.scenario.take_if(|name| !game.scenarios().contains(&name.as_str()));
        self.question.players.retain(|name| game.players().contains(&name.as_str()));
    }

    fn game(&self) -> Option<Arc<dyn Playable>> {
        self.build.as_ref()?.playable.clone()
    }

    fn tool_bar(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        look::tool_bar(ui, |ui| {
            let Some(game) = self.game() else { return };
            ask(ui, &*game, &mut self.question);
            look::divider(ui);
            let lists = self.study().into_iter().flat_map(|study| &study.summary.sections.lists);
            let lists =
                lists.enumerate().map(|(index, list)| (Page::List(index), list.title.clone()));
            let mut pages = vec![(Page::Charts, tr!("balance-page-charts"))];
            pages.extend(lists.chain([(Page::Runs, tr!("balance-page-runs"))]));
            for (page, title) in pages {
                ui.selectable_value(&mut self.page, page, title);
            }
            look::divider(ui);
            self.button(ui, BalanceCommand::Heat, cx);
            if !game.shops().is_empty() {
                let tune = BalanceCommand::Tune.spec();
                let button = look::quiet_button(ui, tune.icon, &tune.label);
                if button.on_hover_text(tr!("balance-tune.tip")).clicked() {
                    self.run(BalanceCommand::Tune, cx);
                }
            }
            if let Some(progress) = self.results.progress() {
                look::progress_bar(ui, progress, 60.0);
            }
        });
    }

    fn show_results(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        if self.results.now.study.has_crashed() {
            return look::crashed(ui);
        }
        let Some((request, study)) = self.results.now.study.latest() else {
            return look::empty_state(ui, Icon::Bot, &tr!("balance-playing"), "");
        };
        let study = match study {
            Ok(study) => study,
            Err(problem) => return look::padded(ui, |ui| look::problem_line(ui, problem)),
        };
        let saved = self.saved_study().map(|saved| &saved.summary);
        let width = (ui.available_width() * 0.36).clamp(180.0, 400.0);
        let side = egui::Panel::left("balance overview")
            .frame(Frame::new())
            .resizable(false)
            .exact_size(width);
        side.show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                look::padded(ui, |ui| {
                    overview::conclusions(ui, &study.summary);
                    goals::show(ui, cx, &self.results);
                    overview::figures(ui, &study.summary, saved);
                });
            });
        });
        let picked = look::padded(ui, |ui| {
            let summary = &study.summary;
            match self.page {
                Page::Charts => charts::show(ui, summary, saved),
                Page::List(index) => unlocks::show(ui, cx, summary, saved, index),
                Page::Runs => return runs::show(ui, study),
            }
            None
        });
        if let Some(run) = picked {
            let results::Request { game, question, .. } = request.clone();
            self.recording = Some(Job::spawn(cx.ctx, move |_| game.record(&question, run)));
        }
    }
}

fn ask(ui: &mut Ui, game: &dyn Playable, question: &mut Question) {
    let mut player = question.players.first().map_or(game.default_player(), String::as_str);
    let players = game.players().into_iter().map(|name| (name, name.to_owned()));
    if choice(ui, Icon::Bot, tr!("balance-player"), &mut player, players) {
        question.players = vec![player.to_owned()];
    }
    let scenario = &mut question.scenario;
    choice(ui, Icon::Bookmark, tr!("balance-scenario"), scenario, preview::starts(game));
    // A match ends by itself.
    if !game.is_match() {
        let lengths = LENGTHS_IN_MINUTES.map(|minutes| Millis(minutes * 60_000));
        let lengths = lengths.map(|length| (length, spoken(length.seconds())));
        choice(ui, Icon::Clock, tr!("balance-length"), &mut question.length, lengths);
    }
    let counts = RUN_COUNTS.map(|count| (count, tr!("balance-run-count", count = count)));
    choice(ui, Icon::Dices, tr!("balance-how-many"), &mut question.runs, counts);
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
        if let Some(Ok(recorded)) = Job::finish(&mut self.recording)
            && let Some(text) = cx.or_report(recorded)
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
        self.follow(cx);
        if let Some(build) = self.build.as_ref().filter(|_| self.overlay != Overlay::Off) {
            self.results.count_heat(cx.ctx, build, &self.question);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        if preview::explain_no_game(ui, cx) {
            return;
        }
        self.tool_bar(ui, cx);
        preview::warn_of_old_build(ui, cx);
        if let Some(build) = &self.build {
            self.results.study(cx, build, &self.question);
        }
        self.show_results(ui, cx);
    }

    fn run(&mut self, command: BalanceCommand, cx: &mut PanelContext) {
        match (command, self.overlay) {
            (BalanceCommand::Tune, _) => cx.open(TuneDialog::default()),
            (BalanceCommand::Heat, Overlay::Off) => self.overlay = Overlay::Asked,
            (BalanceCommand::Heat, _) => {
                self.overlay = Overlay::Off;
                self.results.forget_heat();
                cx.request(Request::ShowHeat(None));
            }
        }
        cx.ctx.request_repaint();
    }

    fn status(&self, command: BalanceCommand, _cx: &PanelContext) -> Status {
        match command {
            _ if self.build.is_none() => Status::Unavailable,
            BalanceCommand::Heat => Status::on_if(self.overlay != Overlay::Off),
            BalanceCommand::Tune => {
                Status::ready_if(self.game().is_some_and(|it| !it.shops().is_empty()))
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.results.progress().is_some() || self.recording.is_some()
    }
}
