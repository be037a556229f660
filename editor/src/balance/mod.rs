//! The balance panel: simulated players, and what an edit does to their pacing.

mod charts;
mod goals;
mod lab;
mod overview;
mod rerun;
mod runs;
mod tune;
mod unlocks;

use std::sync::Arc;

use bistro_base::tr;
use bistro_pipeline::balance::Study;
use bistro_pipeline::config::spoken;
use bistro_runtime::content::Millis;
use bistro_runtime::game::Recording;
use egui::{Frame, ScrollArea, Ui};

use crate::look::{self, Icon};
use crate::panel::{Command, Desk, Job, Panel, Request, Spec, Status};
use crate::preview::{self, choice};
use lab::{Build, Lab, Question, Trial};
use tune::TuneDialog;

const LENGTHS_IN_MINUTES: [u64; 8] = [10, 30, 60, 120, 240, 480, 1440, 10_080];
const RUN_COUNTS: [u32; 5] = [5, 20, 50, 200, 1000];

#[derive(Default)]
pub struct BalancePanel {
    build: Option<Build>,
    question: Question,
    lab: Lab,
    page: Page,
    overlay: Overlay,
    /// A run on its way to the preview.
    recording: Option<Job<Recording>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Charts,
    Purchases,
    Achievements,
    Runs,
}

/// The foot traffic on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Overlay {
    #[default]
    Off,
    Asked,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BalanceCommand {
    Traffic,
    Tune,
}

impl Command for BalanceCommand {
    const ALL: &[Self] = &[Self::Traffic, Self::Tune];

    fn spec(self) -> Spec {
        match self {
            Self::Traffic => {
                Spec::new(Icon::Footprints, tr!("balance-traffic")).tip(tr!("balance-traffic.tip"))
            }
            Self::Tune => {
                Spec::new(Icon::SlidersHorizontal, tr!("balance-tune")).tip(tr!("balance-tune.tip"))
            }
        }
    }
}

impl BalancePanel {
    /// The latest results for the project as it is being edited.
    pub fn study(&self) -> Option<&Study> {
        self.lab.now.study.result()
    }

    /// The saved project's results on the same seeds, if it plays differently.
    pub fn saved_study(&self) -> Option<&Study> {
        self.lab.saved()?.study.result()
    }

    fn take_up(&mut self, desk: &Desk) {
        let held = self.build.as_ref().map(|build| &build.snapshot);
        let Some(snapshot) =
            desk.last_good.filter(|new| !held.is_some_and(|held| Arc::ptr_eq(held, new)))
        else {
            return;
        };
        self.build = Build::of(Arc::clone(snapshot));
        let Some(Build { setup, .. }) = &self.build else { return };
        self.question.scenario.take_if(|name| !setup.scenarios.contains_key(name));
        if setup.player(&self.question.player).is_err() {
            self.question.player = Question::default().player;
        }
    }

    fn tool_bar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        look::tool_bar(ui, |ui| {
            if let Some(build) = &self.build {
                ask(ui, build, &mut self.question);
            }
            look::divider(ui);
            for (page, title) in [
                (Page::Charts, tr!("balance-page-charts")),
                (Page::Purchases, tr!("balance-page-purchases")),
                (Page::Achievements, tr!("balance-page-achievements")),
                (Page::Runs, tr!("balance-page-runs")),
            ] {
                ui.selectable_value(&mut self.page, page, title);
            }
            look::divider(ui);
            self.button(ui, BalanceCommand::Traffic, desk);
            let tune = BalanceCommand::Tune.spec();
            let button = look::quiet_button(ui, tune.icon, &tune.label);
            if button.on_hover_text(tr!("balance-tune.tip")).clicked() {
                self.run(BalanceCommand::Tune, desk);
            }
            if let Some(progress) = self.lab.progress() {
                look::progress_bar(ui, progress, 60.0);
            }
        });
    }

    fn results(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.lab.now.study.has_crashed() {
            return look::crashed(ui);
        }
        let Some((trial, study)) = self.lab.now.study.latest() else {
            return look::empty_state(ui, Icon::Bot, &tr!("balance-playing"), "");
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
                    overview::bottleneck(ui, &study.summary);
                    goals::show(ui, desk, &self.lab, &trial.content);
                    overview::figures(ui, &study.summary, saved);
                });
            });
        });
        let picked = look::padded(ui, |ui| {
            let summary = &study.summary;
            match self.page {
                Page::Charts => charts::show(ui, summary, saved),
                Page::Purchases => unlocks::show(ui, desk, summary, saved, |it| &it.unlocks),
                Page::Achievements => {
                    unlocks::show(ui, desk, summary, saved, |it| &it.achievements)
                }
                Page::Runs => return runs::show(ui, &study.runs),
            }
            None
        });
        if let Some(run) = picked {
            let Trial { content, plan } = trial.clone();
            self.recording = Some(Job::spawn(desk.ctx, move |_| plan.record(&content, run)));
        }
    }
}

fn ask(ui: &mut Ui, build: &Build, question: &mut Question) {
    let players =
        build.setup.players.iter().map(|habits| (habits.name.clone(), habits.name.clone()));
    choice(ui, Icon::Bot, tr!("balance-player"), &mut question.player, players);
    choice(
        ui,
        Icon::Bookmark,
        tr!("balance-scenario"),
        &mut question.scenario,
        preview::starts(&build.setup),
    );
    let lengths = LENGTHS_IN_MINUTES.map(|minutes| Millis(minutes * 60_000));
    let lengths = lengths.map(|length| (length, spoken(length.seconds())));
    choice(ui, Icon::Clock, tr!("balance-length"), &mut question.length, lengths);
    let counts = RUN_COUNTS.map(|count| (count, tr!("balance-run-count", count = count)));
    choice(ui, Icon::Dices, tr!("balance-how-many"), &mut question.runs, counts);
}

impl Panel for BalancePanel {
    type Command = BalanceCommand;

    fn tick(&mut self, desk: &mut Desk) {
        if let Some(Ok(recording)) = Job::finish(&mut self.recording) {
            desk.request(Request::OpenRecording(recording.into()));
        }
        if let Some(traffic) = self.lab.poll() {
            desk.request(match std::mem::replace(&mut self.overlay, Overlay::Shown) {
                Overlay::Shown => Request::UpdateTraffic(traffic),
                _ => Request::ShowTraffic(Some(traffic)),
            });
        }
        self.take_up(desk);
        if let Some(build) = self.build.as_ref().filter(|_| self.overlay != Overlay::Off) {
            self.lab.count_traffic(desk.ctx, build, &self.question);
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if preview::explain_no_game(ui, desk) {
            return;
        }
        self.tool_bar(ui, desk);
        preview::warn_of_old_build(ui, desk);
        if let Some(build) = &self.build {
            self.lab.study(desk, build, &self.question);
        }
        self.results(ui, desk);
    }

    fn run(&mut self, command: BalanceCommand, desk: &mut Desk) {
        match (command, self.overlay) {
            (BalanceCommand::Tune, _) => desk.open(TuneDialog::default()),
            (BalanceCommand::Traffic, Overlay::Off) => self.overlay = Overlay::Asked,
            (BalanceCommand::Traffic, _) => {
                self.overlay = Overlay::Off;
                self.lab.forget_traffic();
                desk.request(Request::ShowTraffic(None));
            }
        }
        desk.ctx.request_repaint();
    }

    fn status(&self, command: BalanceCommand, _desk: &Desk) -> Status {
        match command {
            _ if self.build.is_none() => Status::Unavailable,
            BalanceCommand::Traffic => Status::on_if(self.overlay != Overlay::Off),
            BalanceCommand::Tune => Status::Ready,
        }
    }

    fn is_busy(&self) -> bool {
        self.lab.progress().is_some() || self.recording.is_some()
    }
}
