//! A game being played for real: on the wall clock, by the calendar, and saved as it goes.

use std::any::Any;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::view::View;
use bistro_engine::{Millis, Simulation};
use bistro_pipeline::definition::{Content, Definition};
use egui::{Ui, Vec2};

use super::save_file::{Found, SaveFile};
use super::screen::Screen;
use super::{Pictures, Stopwatch, today, wall_clock};
use crate::look;

const SAVE_EVERY: Millis = Millis(10_000);
/// Soon enough that a crash loses no purchase, and seldom enough for a run of quick taps.
const SAVE_AFTER_A_TAP: Millis = Millis(500);

/// A [`SavedGame`] of whichever game a folder holds.
pub(crate) trait AnySavedGame: Send {
    fn game(&self) -> &dyn Any;
    fn screen_size(&self) -> Vec2;
    fn show(&mut self, ui: &mut Ui, pictures: Pictures);
    fn save(&mut self);
}

pub(crate) struct SavedGame<D: Definition> {
    game: D::Game,
    screen: Screen<D::View>,
    stopwatch: Stopwatch,
    file: SaveFile,
    save_due: Millis,
    saving_fails: bool,
    /// The game waits until the player has read this.
    notice: Option<Notice>,
}

struct Notice {
    title: String,
    text: String,
    problems: Vec<Problem>,
}

impl<D: Definition> SavedGame<D> {
    pub fn open(content: Content<D>, home: &Path, folder: &Path) -> Self {
        let (file, found) = SaveFile::open(home, folder);
        let notice = |title, text, problems| Some(Notice { title, text, problems });
        let new_game = || {
            D::Game::start(content.clone(), &Default::default(), RandomState::new().hash_one(()))
        };
        let (game, notice) = match found {
            Found::Nothing => (new_game(), None),
            Found::Save(save) => {
                let (mut game, gone) = D::Game::migrate(&save, content);
                if let Some(away) = save.age(wall_clock()).and_then(|age| game.away_command(age)) {
                    game.apply(away, |_, _| {}).ok();
                }
                let problems = gone.iter().map(D::gone_problem).collect();
                (
                    game,
                    notice(tr!("play-changed"), tr!("play-changed.text"), problems)
                        .filter(|_| !gone.is_empty()),
                )
            }
            Found::SetAside(problem, kept) => (
                new_game(),
                notice(
                    tr!("play-damaged"),
                    tr!("play-damaged.text", file = kept.display()),
                    vec![problem],
                ),
            ),
            Found::InUse(save) => (
                save.map_or_else(new_game, |save| D::Game::migrate(&save, content.clone()).0),
                notice(tr!("play-in-use"), tr!("play-in-use.text"), Vec::new()),
            ),
            Found::LeftAlone(problem) => {
                (new_game(), notice(tr!("play-unread"), tr!("play-unread.text"), vec![problem]))
            }
        };
        let (screen, stopwatch, save_due) =
            (Screen::default(), Stopwatch::default(), game.now() + SAVE_EVERY);
        Self { game, screen, stopwatch, file, save_due, saving_fails: false, notice }
    }
}

impl<D: Definition> AnySavedGame for SavedGame<D> {
    fn game(&self) -> &dyn Any {
        &self.game
    }

    fn screen_size(&self) -> Vec2 {
        D::View::SIZE.into()
    }

    fn show(&mut self, ui: &mut Ui, pictures: Pictures) {
        if self.notice.is_none() {
            self.game.advance_to(self.game.now() + self.stopwatch.lap(ui, 1.0), |_, _| {});
            // The game refuses any date but a later one.
            if let Some(date) = D::Game::date_command(today()) {
                self.game.apply(date, |_, _| {}).ok();
            }
        }
        for command in self.screen.show(ui, &self.game, pictures, self.notice.is_none()) {
            // A game that moves in ticks is steered all the time, and a frame must not wait for the disk.
            if self.game.apply(command, |_, _| {}).is_ok() && D::Game::TICKS.is_none() {
                self.save_due = self.save_due.min(self.game.now() + SAVE_AFTER_A_TAP);
            }
        }
        if self.game.now() >= self.save_due {
            self.save();
        }
        if self.notice.take_if(|notice| !notice.show(ui)).is_some() {
            ui.request_repaint();
        }
    }

    /// Of a run of failures, only the first interrupts the player.
    fn save(&mut self) {
        self.save_due = self.game.now() + SAVE_EVERY;
        let failure = self.file.write(&self.game).err();
        let told = std::mem::replace(&mut self.saving_fails, failure.is_some());
        if let Some(problem) = failure.filter(|_| !told) {
            let (title, text) = (tr!("play-unsaved"), tr!("play-unsaved.text"));
            self.notice = Some(Notice { title, text, problems: vec![problem] });
        }
    }
}

impl Notice {
    /// Returns whether it is to stay open.
    fn show(&self, ctx: &egui::Context) -> bool {
        look::modal(ctx, &self.title, 380.0, |ui| {
            ui.label(&self.text);
            egui::ScrollArea::vertical().max_height(220.0).show(ui, |ui| {
                self.problems.iter().for_each(|problem| look::problem_line(ui, problem));
            });
            !look::modal_buttons(ui, |ui| look::primary_button(ui, &tr!("play-go-on")).clicked())
        })
    }
}
