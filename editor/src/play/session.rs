//! A game being played for real: on the wall clock, by the calendar, and saved as it goes.

use std::hash::{BuildHasher, RandomState};

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::art::Art;
use bistro_pipeline::balance;
use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::{Command, Game, migrate};
use bistro_runtime::view::GameView;
use egui::Ui;

use super::slot::{Found, Slot};
use super::{GameHost, Stopwatch, today};
use crate::look;
use crate::panel::Textures;

const SAVE_EVERY: Millis = Millis(10_000);
/// Soon enough that a crash loses no purchase, and seldom enough for a run of quick taps.
const SAVE_AFTER_A_TAP: Millis = Millis(500);

pub(super) struct Session {
    pub game: Game,
    art: Art,
    view: GameView,
    stopwatch: Stopwatch,
    slot: Slot,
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

impl Session {
    pub fn new(content: Content, art: Art, (slot, found): (Slot, Found)) -> Self {
        let notice = |title, text, problems| Some(Notice { title, text, problems });
        let new_game = || Game::new(content.clone(), RandomState::new().hash_one(()));
        let (game, notice) = match found {
            Found::Nothing => (new_game(), None),
            Found::Save(save) => {
                let (game, gone) = migrate(&save, content);
                let problems = gone.iter().map(balance::gone_problem).collect();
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
                save.map_or_else(new_game, |save| migrate(&save, content.clone()).0),
                notice(tr!("play-in-use"), tr!("play-in-use.text"), Vec::new()),
            ),
            Found::LeftAlone(problem) => {
                (new_game(), notice(tr!("play-unread"), tr!("play-unread.text"), vec![problem]))
            }
        };
        let (view, stopwatch, save_due) =
            (GameView::default(), Stopwatch::default(), game.now() + SAVE_EVERY);
        Self { game, art, view, stopwatch, slot, save_due, saving_fails: false, notice }
    }

    pub fn show(&mut self, ui: &mut Ui, textures: &Textures) {
        if self.notice.is_none() {
            self.game.advance_to(self.game.now() + self.stopwatch.lap(ui, 1.0), |_, _| {});
            // The game refuses any date but a later one.
            self.game.apply(Command::NewDate(today()), |_, _| {}).ok();
        }
        for command in self.view.show(ui, &self.game, &GameHost { textures, art: &self.art }) {
            if self.game.apply(command, |_, _| {}).is_ok() {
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
    pub fn save(&mut self) {
        self.save_due = self.game.now() + SAVE_EVERY;
        let failure = self.slot.write(&self.game).err();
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
