//! A game being played, written once for every game: in the preview, and alone in a window.

mod behaviour_tree;
mod inspector;
mod preview;
mod resumed;
mod run;
mod save_file;
mod saved_game;
mod screen;
mod stopwatch;

use bistro_base::words::Language;
use bistro_engine::session::Clock;
use bistro_engine::{Millis, Simulation, view};
use bistro_pipeline::balance::{Balance, Names};
use bistro_pipeline::definition::{Content, Event};

pub use behaviour_tree::{Behaviour, BehaviourTree, LiveBranch, Role};
pub(crate) use preview::{AnyPreview, Preview};
pub(crate) use resumed::Resumed;
pub(crate) use saved_game::{AnySavedGame, SavedGame};
pub(crate) use screen::Pictures;
pub(crate) use stopwatch::Stopwatch;

use crate::look::Icon;
use crate::panel::Spec;

/// What the preview needs to know of a game, besides what the pipeline does. Things that can be
/// selected, such as customers, go by a number.
pub trait Inspect: Balance {
    /// An event as a line of the log.
    fn sentence(content: &Content<Self>, names: &Names, event: Event<Self>) -> (Icon, String);

    /// Whether the log lists it.
    fn is_logged(_event: Event<Self>) -> bool {
        true
    }

    /// What an event is about.
    fn subject(_event: Event<Self>) -> Option<u64> {
        None
    }

    /// What is selected in the view, if it is still in the game.
    fn selected(_view: &Self::View, _game: &Self::Game) -> Option<u64> {
        None
    }

    fn select(_view: &mut Self::View, _subject: Option<u64>) {}

    /// The lines of a card about what is selected: its name, what it is doing, and any details.
    fn card(_game: &Self::Game, _names: &Names, _subject: u64) -> Vec<String> {
        Vec::new()
    }

    /// For a game whose computer players follow a behaviour tree that is kept in a table.
    fn behaviour_tree() -> Option<BehaviourTree> {
        None
    }

    /// Where each computer player is in that tree.
    fn live_branches(_game: &Self::Game) -> Vec<LiveBranch> {
        Vec::new()
    }

    /// Shortcuts for testing.
    fn cheats() -> Vec<Cheat<Self::Game>> {
        Vec::new()
    }
}

pub struct Cheat<G: Simulation> {
    pub spec: Spec,
    pub command: fn(&G) -> G::Command,
}

/// The date on this computer's calendar, in days since 1 January 1970.
pub(crate) fn today() -> i32 {
    let since_1970 = chrono::Local::now().date_naive() - chrono::NaiveDate::default();
    since_1970.num_days().try_into().unwrap_or_default()
}

/// This computer's clocks, in a window that has been open for so many seconds.
fn host_clock(seconds: f64) -> Clock {
    let wall = chrono::Utc::now().timestamp_millis() as f64;
    Clock { steady: seconds * 1000.0, wall, date: today() }
}

/// The editor's language, as a game knows it.
pub(crate) fn language() -> view::Language {
    match Language::current() {
        Language::English => view::Language::English,
        Language::Chinese => view::Language::Chinese,
    }
}

/// Game time as `4:05`, or `2:04:05` from the first hour on.
pub(crate) fn clock(time: Millis) -> String {
    view::clock(time.0 / 1000)
}
