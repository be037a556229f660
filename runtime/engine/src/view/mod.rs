//! A game's screen: what it is given to draw one frame, and how it learns what the player did.

pub mod dialog;
mod input;
pub mod motion;
mod numbers;
mod rewarded_ad;
pub mod scenery;
mod scroll;
mod translations;

use std::cell::RefCell;
use std::fmt::Display;
use std::hash::Hash;

pub use input::{Input, Key, StickButton, Touch};
pub use numbers::{amount, clock, grouped};
pub use rewarded_ad::{AdStatus, RewardedAd};
pub use scroll::Scroll;
pub use translations::Translations;

use crate::draw::{Canvas, Color, DrawList, Rect, RegionId, Role, Vec2};
use crate::simulation::Simulation;
use crate::world::Room;

/// How a game looks, and which commands the player's input gives.
///
/// It only reads the game, and remembers only what is being looked at. So it can be shown any game,
/// at any moment of it, from one frame to the next.
pub trait View: Default + Send + 'static {
    /// The game that it shows.
    type Game: Simulation;

    /// The size of its screen, in its own pixels. A painter scales that to fit.
    const SIZE: Vec2;

    /// The names of its sounds, to each of which a project may give a file.
    const SOUNDS: &[&str] = &[];

    /// For a game that is steered: a touch screen shows a stick, and these buttons across from it.
    /// There is room for six, and the first is the nearest to the thumb.
    const STICK: Option<&[StickButton]> = None;

    /// Which of the [`SOUNDS`](Self::SOUNDS) an event makes. `game` is as it is soon afterwards.
    fn sound(
        _game: &Self::Game,
        _event: <Self::Game as Simulation>::Event,
    ) -> Option<&'static str> {
        None
    }

    /// The same for the person at one [seat](Input::seat), to whom another's win is a loss.
    fn sound_at(
        game: &Self::Game,
        event: <Self::Game as Simulation>::Event,
        _seat: Option<u8>,
    ) -> Option<&'static str> {
        Self::sound(game, event)
    }

    /// For a game with [seats](crate::seats): what a match that has just begun is called in a list.
    fn match_name(_game: &Self::Game, _frame: Frame) -> String {
        String::new()
    }

    /// What one of its seats is called, and its colour on the screen.
    fn seat_label(_game: &Self::Game, _seat: u8, _language: Language) -> (String, Color) {
        (String::new(), Color::WHITE)
    }

    /// Whether the player has paused, so that a host is to pass the game no time.
    fn is_paused(&self) -> bool {
        false
    }

    /// Draws one frame, and gives the commands that the frame's input amounts to.
    fn show(&mut self, game: &Self::Game, frame: Frame)
    -> Vec<<Self::Game as Simulation>::Command>;
}

/// A language that the games' own words are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh-CN`
    Chinese,
}

impl Language {
    /// Its name in a project's `languages`.
    pub fn code(self) -> &'static str {
        self.pick("en", "zh-CN")
    }

    /// Whichever of the two is in this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }
}

/// Gives `Words`, a struct round a [`Language`], a method for each phrase: `menu "Menu" "菜单"`.
#[macro_export]
macro_rules! phrases {
    ($($name:ident $english:literal $chinese:literal)*) => {
        impl Words {$(
            pub fn $name(self) -> &'static str {
                self.0.pick($english, $chinese)
            }
        )*}
    };
}

/// The sprites that a painter has.
pub trait Art {
    /// `None` if there is no sprite of this name.
    fn size_of(&self, name: &str) -> Option<SpriteSize>;
}

/// A sprite's measurements, in the pixels that its artist drew.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteSize {
    /// With its clear margin.
    pub size: Vec2,
    /// The part of `size` that is not clear.
    pub trimmed: Rect,
}

/// All that a view has while it draws.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// What it draws on.
    pub canvas: Canvas<'a>,
    /// What the player has done since the last frame, to that frame's regions.
    pub input: &'a Input,
    /// The sprites.
    pub art: &'a dyn Art,
    /// The player's language.
    pub language: Language,
    /// The project's text in that language.
    pub translations: &'a Translations,
}

impl<'a> Frame<'a> {
    /// Has `draw` make one frame on a screen of this size.
    pub fn run<T>(
        size: Vec2,
        input: &Input,
        art: &dyn Art,
        language: Language,
        draw: impl FnOnce(Frame) -> T,
    ) -> (DrawList, T) {
        let list = RefCell::default();
        let (canvas, translations) = (Canvas::new(&list, size), Translations::NONE);
        let result = draw(Frame { canvas, input, art, language, translations });
        (list.into_inner(), result)
    }

    /// The same frame, with the project's text in the player's language.
    pub fn translated(self, translations: &'a Translations) -> Self {
        Self { translations, ..self }
    }

    /// The text of a cell in the player's language, or else `plain`.
    pub fn text_of(self, table: &str, id: impl Display, column: &str, plain: &'a str) -> &'a str {
        self.translations.get(table, id, column).unwrap_or(plain)
    }

    /// A room's name in the player's language, or else its plain [title](Room::title).
    pub fn room_name(self, room: &'a Room) -> &'a str {
        self.text_of(Translations::ROOMS, &room.id, "name", room.title())
    }

    /// The same frame, drawing on another canvas.
    pub fn on(self, canvas: Canvas<'a>) -> Self {
        Self { canvas, ..self }
    }

    /// Makes `rect` a button. `id` names it from frame to frame, and `label` to the player.
    pub fn button(self, id: impl Hash, rect: Rect, label: String) -> Touch {
        self.touchable(RegionId::of(id), rect, Role::Button, label)
    }

    /// Makes `rect` take taps, drags and the wheel, and keep them from whatever is under it.
    pub fn surface(self, id: impl Hash, rect: Rect) -> Touch {
        self.touchable(RegionId::of(id), rect, Role::Surface, String::new())
    }

    /// Tells screen readers what is drawn in `rect`.
    pub fn describe(self, id: impl Hash, rect: Rect, words: String) {
        self.canvas.region(RegionId::of(id), rect, Role::Text, words);
    }

    fn touchable(self, id: RegionId, rect: Rect, role: Role, label: String) -> Touch {
        self.canvas.region(id, rect, role, label);
        self.input
            .touches
            .iter()
            .find(|touch| touch.region == id)
            .copied()
            .unwrap_or(Touch::none(id))
    }
}
