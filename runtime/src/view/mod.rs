//! Draws the game into an `egui::Ui`. The view only reads the game: what the player taps comes
//! back as commands, for the host to apply.
//!
//! The host must use the same version of egui as this crate, 0.37.
//!
//! ```
//! use bistro_runtime::content::Millis;
//! use bistro_runtime::game::Game;
//! use bistro_runtime::view::{GameView, Host};
//!
//! fn frame(ui: &mut egui::Ui, view: &mut GameView, game: &mut Game, host: &dyn Host, now: Millis) {
//!     game.advance_to(now, |_, _| {});
//!     for command in view.show(ui, game, host) {
//!         game.apply(command, |_, _| {}).ok();
//!     }
//!     ui.request_repaint();
//! }
//! ```

mod room_frame;

use bistro_engine::painter::{Painter, Surroundings};
use bistro_engine::view::View;
use egui::{FontFamily, Ui};

pub use bistro_engine::painter::Sprite;
pub use bistro_engine::view::{Language, Translations};
pub use room_frame::{RoomFrame, SCREEN};

pub use crate::screen::{Label, Scope};

use crate::game::{Command, CustomerId, Game};
use crate::screen::Screen;

/// Supplies the art and the language of a [`GameView`].
pub trait Host {
    /// The sprite with this name. Without one, the view draws a placeholder that shows the name.
    fn sprite(&self, name: &str) -> Option<Sprite>;

    /// A label in the player's language.
    fn words(&self, label: Label<'_>) -> String;

    /// The type for names, numbers and buttons. A heavy one looks best.
    fn bold_font(&self) -> FontFamily {
        FontFamily::Proportional
    }

    /// The names of rows and rooms in the player's language, from the bundle's `text/`.
    fn translations(&self) -> Option<&Translations> {
        None
    }

    /// The language of the stand-in for an advertisement.
    fn language(&self) -> Language {
        Language::default()
    }
}

/// The game's screen. It remembers only what is being looked at, so it can be shown any game, at
/// any moment of it, from one frame to the next.
#[derive(Debug, Default)]
pub struct GameView {
    screen: Screen,
    painter: Painter,
}

impl GameView {
    /// Draws the game as large as fits in what is left of `ui`, and returns what the player did.
    ///
    /// It asks for more frames only while it answers a tap. The host asks for them while game time runs.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, host: &dyn Host) -> Vec<Command> {
        let around = Surroundings {
            sprites: &|name| host.sprite(name),
            bold_font: host.bold_font(),
            language: host.language(),
            has_keys: false,
        };
        let commands = self.painter.show(ui, Screen::SIZE, &around, |frame| {
            let frame = host.translations().map_or(frame, |text| frame.translated(text));
            self.screen.show_with_words(game, frame, &|label| host.words(label))
        });
        commands.unwrap_or_default()
    }

    /// The customer whom the player tapped last. Their walk is marked, and the view follows them
    /// through doors.
    pub fn selected(&self) -> Option<CustomerId> {
        self.screen.selected()
    }

    /// Selects a customer and turns to their room, or selects nobody.
    pub fn select(&mut self, customer: Option<CustomerId>) {
        self.screen.select(customer);
    }
}
