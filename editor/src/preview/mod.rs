//! The preview panel: the game, running on the project as it is edited.

mod branches;
mod choice;
mod commands;
mod controls;
mod dialogs;
mod no_game;
mod phone;

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::Simulation;
use bistro_pipeline::balance::{Playable, RecordingFile};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::site;
use egui::{Frame, Rect, Ui};

pub(crate) use choice::{choice, starts};
pub use commands::PreviewCommand;
pub(crate) use no_game::{explain_no_game, warn_of_old_build};

use crate::panel::{Command, Dialog, Panel, PanelContext, Spec, Status};
use crate::sessions::{AnyPreview, LiveBranch, Pictures, Stopwatch};
use crate::{games, look, play};
use dialogs::{OpenRecording, SaveRecording, SaveScenario};
use phone::Phone;

/// A new game may have little to show, so a project can offer a livelier start.
const FIRST_SCENARIO: &str = "busy";
const SPEEDS: [f64; 9] = [0.25, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 300.0, 1000.0];

pub struct PreviewPanel {
    /// The build that is being played.
    build: Option<Arc<Snapshot>>,
    session: Option<Box<dyn AnyPreview>>,
    stopwatch: Stopwatch,
    playing: bool,
    speed: f64,
    seed: u64,
    /// What Restart starts from. `None` is a new game.
    scenario: Option<String>,
    log_shown: bool,
    /// Where the timeline is in the window, if it has been drawn in this frame.
    time_bar: Option<Rect>,
    phone: Phone,
}

impl Default for PreviewPanel {
    fn default() -> Self {
        Self {
            build: None,
            session: None,
            stopwatch: Stopwatch::default(),
            playing: true,
            speed: 1.0,
            seed: 1,
            scenario: Some(FIRST_SCENARIO.to_owned()),
            log_shown: false,
            time_bar: None,
            phone: Phone::default(),
        }
    }
}

impl PreviewPanel {
    /// The game at the moment that is shown, if it is this one.
    pub fn game<G: Simulation>(&self) -> Option<&G> {
        self.session.as_ref()?.game()?.downcast_ref()
    }

    pub(crate) fn live_branches(&self) -> Vec<LiveBranch> {
        self.session.as_ref().map(|session| session.live_branches()).unwrap_or_default()
    }

    pub(crate) fn time_bar_rect(&self) -> Option<Rect> {
        self.time_bar
    }

    pub(crate) fn screen_size(&self) -> Option<egui::Vec2> {
        Some(self.session.as_ref()?.screen_size())
    }

    pub(crate) fn open_recording(&mut self, recording: RecordingFile, cx: &mut PanelContext) {
        if let Some(session) = &mut self.session {
            session.open(cx.ctx, recording);
            self.playing = true;
        }
    }

    fn playable(&self) -> Option<Arc<dyn Playable>> {
        self.build.as_ref()?.playable.clone()
    }

    fn restart(&mut self, cx: &PanelContext) {
        let Some((playable, session)) = self.playable().zip(self.session.as_mut()) else { return };
        self.scenario.take_if(|name| !playable.scenarios().contains(&name.as_str()));
        session.start(cx.ctx, self.scenario.as_deref(), self.seed);
    }

    fn follow(&mut self, build: &Arc<Snapshot>, cx: &PanelContext) {
        self.build = Some(Arc::clone(build));
        let Some(playable) = build.playable.as_deref() else { return };
        if !self.session.as_mut().is_some_and(|session| session.follow(playable)) {
            self.session = games::preview_of(playable);
        }
        if self.session.as_ref().is_some_and(|it| it.game().is_none() && !it.is_busy()) {
            self.restart(cx);
        }
    }

    /// Beside the game where there is room for both, and otherwise under it.
    fn show_log(&mut self, ui: &mut Ui) {
        let Some(session) = &mut self.session else { return };
        let (space, screen) = (ui.available_size(), session.screen_size());
        let spare = space.x - space.y * screen.x / screen.y;
        let panel = match spare > 200.0 {
            true => egui::Panel::right("log beside").default_size(spare.min(380.0)),
            false => egui::Panel::bottom("log below").default_size((space.y / 4.0).max(60.0)),
        };
        if panel.resizable(true).frame(Frame::new()).show(ui, |ui| session.show_log(ui)).inner {
            self.playing = false;
            ui.request_repaint();
        }
    }

    fn cheats(&self) -> Vec<Spec> {
        self.session.as_ref().map(|session| session.cheats()).unwrap_or_default()
    }
}

impl Panel for PreviewPanel {
    type Command = PreviewCommand;

    fn commands(&self) -> Vec<PreviewCommand> {
        let cheats = (0..self.cheats().len()).map(PreviewCommand::Cheat);
        PreviewCommand::ALL.iter().copied().chain(cheats).collect()
    }

    fn spec(&self, command: PreviewCommand) -> Spec {
        let PreviewCommand::Cheat(index) = command else { return command.spec() };
        let own = self.cheats().into_iter().nth(index).unwrap_or_else(|| command.spec());
        Spec { starts_group: index == 0, ..own }
    }

    fn tick(&mut self, cx: &mut PanelContext) {
        self.time_bar = None;
        self.phone.tick(cx);
        if let Some(build) = cx.last_good
            && !self.build.as_ref().is_some_and(|playing| Arc::ptr_eq(playing, build))
        {
            self.follow(build, cx);
        }
        let Some(session) = &mut self.session else { return };
        let news = cx.or_report(session.tick(cx.ctx)).unwrap_or_default();
        if let Some(first) = news.first() {
            cx.notify(tr!("preview-news", first = first, more = news.len() - 1));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        if explain_no_game(ui, cx) {
            return;
        }
        if self.session.as_ref().is_none_or(|session| session.game().is_none()) {
            return if self.is_busy() { play::opening(ui, None) } else { look::crashed(ui) };
        }
        self.tool_bar(ui, cx);
        warn_of_old_build(ui, cx);
        if let Some(session) = self.session.as_mut().filter(|_| self.playing) {
            session.pass(self.stopwatch.lap(ui, self.speed));
        }
        if let Some(build) = &self.build {
            branches::show(ui, build, &self.live_branches());
        }
        let bar = egui::Panel::bottom("timeline").frame(Frame::new());
        self.time_bar = Some(bar.show(ui, |ui| self.time_bar(ui, cx)).response.rect);
        if self.log_shown {
            self.show_log(ui);
        }
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 0.0, look::palette(ui).canvas);
        if let Some((session, build)) = self.session.as_mut().zip(self.build.as_ref()) {
            session.show(
                ui,
                Pictures { textures: cx.textures, art: &build.art, texts: &build.texts },
                cx.focused,
            );
        }
    }

    fn run(&mut self, command: PreviewCommand, cx: &mut PanelContext) {
        let Some(session) = self.session.as_mut().filter(|it| it.game().is_some()) else { return };
        match command {
            PreviewCommand::PlayOrPause => self.playing = !self.playing,
            PreviewCommand::StepBack => {
                self.playing = false;
                session.step_back();
            }
            PreviewCommand::Step => {
                self.playing = false;
                session.step();
            }
            PreviewCommand::Slower => {
                self.speed =
                    SPEEDS.into_iter().rfind(|speed| *speed < self.speed).unwrap_or(self.speed)
            }
            PreviewCommand::Faster => {
                self.speed =
                    SPEEDS.into_iter().find(|speed| *speed > self.speed).unwrap_or(self.speed)
            }
            PreviewCommand::Restart => self.restart(cx),
            PreviewCommand::Cheat(index) => session.cheat(index),
            PreviewCommand::Log => self.log_shown = !self.log_shown,
            PreviewCommand::Phone => self.phone.open(cx),
            PreviewCommand::SaveScenario => {
                session.scenario_text().into_iter().for_each(|it| cx.open(SaveScenario::new(it)));
            }
            PreviewCommand::SaveRecording => {
                if let Some(record) = session.recorder() {
                    cx.open(SaveRecording::new(cx.ctx, record, cx.root));
                }
            }
            PreviewCommand::OpenRecording => cx.open(OpenRecording::new(cx.root)),
        }
        cx.ctx.request_repaint();
    }

    fn status(&self, command: PreviewCommand, cx: &PanelContext) -> Status {
        let Some([began, now, _]) = self.session.as_ref().and_then(|session| session.times())
        else {
            return Status::Unavailable;
        };
        match command {
            PreviewCommand::Log => Status::on_if(self.log_shown),
            PreviewCommand::Phone if self.phone.is_on() => Status::On,
            PreviewCommand::Phone => {
                Status::ready_if(cx.snapshot.is_some_and(|it| site::check_has_game(it).is_ok()))
            }
            PreviewCommand::StepBack => Status::ready_if(now > began),
            PreviewCommand::SaveRecording => Status::ready_if(!self.is_busy()),
            _ => Status::Ready,
        }
    }

    fn is_busy(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.is_busy()) || self.phone.is_busy()
    }
}
