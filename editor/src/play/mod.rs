//! `bistro-editor --play`: the game alone in a window.

mod load;

use std::path::Path;
use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::Simulation;
use bistro_pipeline::art::Art;
use bistro_pipeline::check::Texts;
use egui::{CentralPanel, Frame, ScrollArea, Ui, Vec2, ViewportCommand};

use crate::games;
use crate::jobs::Job;
use crate::look::{self, Icon};
use crate::sessions::{AnySavedGame, Pictures};
use crate::textures::Textures;
use load::{Loaded, Unplayable};

struct Session {
    game: Box<dyn AnySavedGame>,
    art: Art,
    texts: Arc<Texts>,
}

/// The largest that the window opens.
const MAX_WINDOW: Vec2 = Vec2::new(1100.0, 880.0);

pub struct Player {
    textures: Textures,
    loading: Option<Job<Result<Session, Unplayable>>>,
    loaded: Option<Result<Session, Unplayable>>,
}

impl Player {
    /// `folder` holds a project or a bundle. `home` is the user's own folder, for the save.
    pub fn new(ctx: &egui::Context, folder: &Path, home: &Path) -> Self {
        let (folder, home) = (folder.to_owned(), home.to_owned());
        let loading = Job::spawn(ctx, move |progress| {
            let Loaded { game, art, texts } = load::game_in(&folder, progress)?;
            let game =
                games::saved_game_of(&*game, &home, &folder).ok_or(Unplayable::ContentOnly)?;
            Ok(Session { game, art, texts })
        });
        Self { textures: Textures::new(ctx), loading: Some(loading), loaded: None }
    }

    /// Whether it is still loading. `--screenshot` waits for that.
    pub fn is_busy(&self) -> bool {
        self.loading.is_some()
    }

    /// The game, once it has loaded, if it is this one.
    pub fn game<G: Simulation>(&self) -> Option<&G> {
        self.loaded.as_ref()?.as_ref().ok()?.game.game().downcast_ref()
    }

    fn show(&mut self, ui: &mut Ui) {
        if let Some(loaded) = Job::finish(&mut self.loading) {
            if let Ok(Ok(session)) = &loaded {
                fit_window(ui, session.game.screen_size());
            }
            self.loaded = Some(loaded.unwrap_or_else(|crash| Err(crash.into())));
        }
        match &mut self.loaded {
            Some(Ok(Session { game, art, texts })) => {
                game.show(ui, Pictures { textures: &self.textures, art, texts })
            }
            Some(Err(Unplayable::ContentOnly)) => content_only(ui),
            Some(Err(Unplayable::Broken(problems))) => look::padded(ui, |ui| {
                ui.heading(tr!("play-broken"));
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    problems.iter().for_each(|problem| look::problem_line(ui, problem));
                });
            }),
            None => opening(ui, self.loading.as_ref().map(Job::progress)),
        }
    }
}

impl eframe::App for Player {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let backdrop = Frame::new().fill(look::palette(ui).canvas);
        CentralPanel::default().frame(backdrop).show(ui, |ui| self.show(ui));
    }

    fn on_exit(&mut self) {
        if let Some(Ok(session)) = &mut self.loaded {
            session.game.save();
        }
    }
}

pub(crate) fn content_only(ui: &mut Ui) {
    look::empty_state(ui, Icon::Boxes, &tr!("play-content-only"), &tr!("play-content-only.text"));
}

pub(crate) fn opening(ui: &mut Ui, progress: Option<&bistro_base::progress::Progress>) {
    look::empty_state(ui, Icon::Gamepad2, &tr!("play-opening"), "");
    if let Some(progress) = progress {
        ui.vertical_centered(|ui| look::progress_bar(ui, progress, 160.0));
    }
}

/// Gives the window the game's shape, in the middle of the monitor and no larger than that.
fn fit_window(ui: &Ui, screen: egui::Vec2) {
    let monitor = ui.input(|input| input.viewport().monitor_size);
    let room = monitor.map_or(MAX_WINDOW, |monitor| MAX_WINDOW.min(monitor * 0.9));
    let size = screen * (room / screen).min_elem();
    ui.send_viewport_cmd(ViewportCommand::InnerSize(size));
    if let Some(monitor) = monitor {
        ui.send_viewport_cmd(ViewportCommand::OuterPosition(((monitor - size) / 2.0).to_pos2()));
    }
}
