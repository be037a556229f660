//! The preview panel: the game, running on the project as it is edited.

mod choice;
mod commands;
mod controls;
mod customer_card;
mod dialogs;
mod log;
mod no_game;
mod session;
mod timeline;

use std::sync::Arc;

use bistro_base::tr;
use bistro_pipeline::balance::Setup;
use bistro_pipeline::check::Snapshot;
use bistro_runtime::content::Millis;
use bistro_runtime::game::{Command, Date, Game, Recording, Scenario};
use bistro_runtime::view::{GameView, SCREEN};
use egui::{Frame, Ui};

pub(crate) use choice::{choice, starts};
pub use commands::PreviewCommand;
pub(crate) use no_game::{explain_no_game, warn_of_old_build};

use crate::look;
use crate::panel::{Desk, Panel, Status};
use crate::play::{self, GameHost, Stopwatch};
use dialogs::{OpenRecording, SaveRecording, SaveScenario};
use session::Session;

/// A new game has one table and one kind of customer, so a project can offer a livelier start.
const FIRST_SCENARIO: &str = "busy";
const SPEEDS: [f64; 9] = [0.25, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 300.0, 1000.0];
const GIFT_OF_DIAMONDS: u64 = 100;

pub struct PreviewPanel {
    /// The build that is being played.
    build: Option<Arc<Snapshot>>,
    setup: Setup,
    session: Session,
    view: GameView,
    stopwatch: Stopwatch,
    playing: bool,
    speed: f64,
    seed: u64,
    /// What Restart starts from. `None` is a new game.
    scenario: Option<String>,
    log_shown: bool,
}

impl Default for PreviewPanel {
    fn default() -> Self {
        Self {
            build: None,
            setup: Setup::default(),
            session: Session::default(),
            view: GameView::default(),
            stopwatch: Stopwatch::default(),
            playing: true,
            speed: 1.0,
            seed: 1,
            scenario: Some(FIRST_SCENARIO.to_owned()),
            log_shown: false,
        }
    }
}

impl PreviewPanel {
    pub fn game(&self) -> Option<&Game> {
        self.session.game()
    }

    pub(crate) fn open_recording(&mut self, recording: Recording, desk: &mut Desk) {
        if let Some(content) = self.build.as_ref().and_then(|build| build.content.clone()) {
            self.session.open(desk.ctx, content, recording);
            self.view.select(None);
            self.playing = true;
        }
    }

    fn restart(&mut self, desk: &Desk) {
        let Some(content) = self.build.as_ref().and_then(|build| build.content.clone()) else {
            return;
        };
        self.scenario.take_if(|name| !self.setup.scenarios.contains_key(name));
        let scenario = self.scenario.as_ref().map(|name| self.setup.scenarios[name].clone());
        self.session.start(desk.ctx, content, scenario, self.seed);
        self.view.select(None);
    }

    fn take_up(&mut self, build: &Arc<Snapshot>, desk: &Desk) {
        self.setup = Setup::of(build);
        self.session.follow(build.content.clone());
        self.build = Some(Arc::clone(build));
        if self.session.game().is_none() && !self.session.is_busy() {
            self.restart(desk);
        }
        let Some(pilot) = self.session.pilot() else { return };
        let habits = self.setup.player(&pilot.name).ok();
        if habits != Some(pilot) {
            self.session.hand_over(habits.cloned(), self.seed);
        }
    }

    fn show_game(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (Some(game), Some(build)) = (self.session.game(), &self.build) else { return };
        let space = ui.available_rect_before_wrap();
        ui.painter().rect_filled(space, 0.0, look::palette(ui).canvas);
        let commands =
            self.view.show(ui, game, &GameHost { textures: desk.textures, art: &build.art });
        if let Some(customer) = self.view.selected().and_then(|id| game.customer(id)) {
            customer_card::show(ui, space, game, &customer);
        }
        commands.into_iter().for_each(|command| self.session.apply(command));
    }

    /// Beside the game where there is room for both, and otherwise under it.
    fn show_log(&mut self, ui: &mut Ui) {
        let Some(timeline) = self.session.timeline() else { return };
        let space = ui.available_size();
        let spare = space.x - space.y * SCREEN.x / SCREEN.y;
        let panel = match spare > 200.0 {
            true => egui::Panel::right("log beside").default_size(spare.min(380.0)),
            false => egui::Panel::bottom("log below").default_size((space.y / 4.0).max(60.0)),
        };
        let picked = panel
            .resizable(true)
            .frame(Frame::new())
            .show(ui, |ui| log::show(ui, timeline, self.view.selected()));
        if let Some((time, customer)) = picked.inner {
            self.playing = false;
            self.session.jump_to(time);
            self.view.select(customer);
            ui.request_repaint();
        }
    }
}

impl Panel for PreviewPanel {
    type Command = PreviewCommand;

    fn tick(&mut self, desk: &mut Desk) {
        if let Some(build) = desk.last_good
            && !self.build.as_ref().is_some_and(|playing| Arc::ptr_eq(playing, build))
        {
            self.take_up(build, desk);
        }
        let news = self.session.tick(desk.ctx);
        if let Some(first) = news.first() {
            desk.notify(tr!("preview-news", first = first, more = news.len() - 1));
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if explain_no_game(ui, desk) {
            return;
        }
        if self.session.game().is_none() {
            return if self.session.is_busy() {
                play::opening(ui, None)
            } else {
                look::crashed(ui)
            };
        }
        self.tool_bar(ui, desk);
        warn_of_old_build(ui, desk);
        if self.playing {
            self.session.pass(self.stopwatch.lap(ui, self.speed));
        }
        egui::Panel::bottom("timeline").frame(Frame::new()).show(ui, |ui| self.time_bar(ui, desk));
        if self.log_shown {
            self.show_log(ui);
        }
        self.show_game(ui, desk);
    }

    fn run(&mut self, command: PreviewCommand, desk: &mut Desk) {
        let Some(timeline) = self.session.timeline() else { return };
        let game = timeline.game();
        match command {
            PreviewCommand::PlayOrPause => self.playing = !self.playing,
            PreviewCommand::StepBack => {
                self.playing = false;
                self.session.jump_to(timeline.last_happening());
            }
            PreviewCommand::Step => {
                self.playing = false;
                self.session.pass(timeline.next_happening() - game.now());
            }
            PreviewCommand::Slower => {
                self.speed =
                    SPEEDS.into_iter().rfind(|speed| *speed < self.speed).unwrap_or(self.speed)
            }
            PreviewCommand::Faster => {
                self.speed =
                    SPEEDS.into_iter().find(|speed| *speed > self.speed).unwrap_or(self.speed)
            }
            PreviewCommand::Restart => self.restart(desk),
            PreviewCommand::GiveGold => {
                self.session.apply(Command::Give { gold: game.gold().max(10_000), diamonds: 0 })
            }
            PreviewCommand::GiveDiamonds => {
                self.session.apply(Command::Give { gold: 0, diamonds: GIFT_OF_DIAMONDS })
            }
            PreviewCommand::OwnEverything => self.session.apply(Command::OwnEverything),
            PreviewCommand::NextDay => {
                let tomorrow =
                    game.date().map_or_else(play::today, |date| Date(date.0.saturating_add(1)));
                self.session.apply(Command::NewDate(tomorrow));
            }
            PreviewCommand::Log => self.log_shown = !self.log_shown,
            PreviewCommand::SaveScenario => desk.open(SaveScenario::new(Scenario::of(game))),
            PreviewCommand::SaveRecording => {
                desk.open(SaveRecording::new(desk.ctx, timeline, desk.root))
            }
            PreviewCommand::OpenRecording => desk.open(OpenRecording::new(desk.root)),
        }
        desk.ctx.request_repaint();
    }

    fn status(&self, command: PreviewCommand, _desk: &Desk) -> Status {
        let Some(timeline) = self.session.timeline() else { return Status::Unavailable };
        match command {
            PreviewCommand::Log => Status::on_if(self.log_shown),
            PreviewCommand::StepBack => Status::ready_if(timeline.game().now() > timeline.began()),
            _ => Status::Ready,
        }
    }

    fn is_busy(&self) -> bool {
        self.session.is_busy()
    }
}

/// Game time as `4:05`, or `2:04:05` from the first hour on.
fn clock(time: Millis) -> String {
    let seconds = time.0 / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
