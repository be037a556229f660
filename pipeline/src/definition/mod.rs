//! What the pipeline must know of a game to check a project of it, and the parts that games share.

mod bundle;
mod client_types;
pub mod columns;
mod file_errors;
mod flaws;
mod renaming;
mod rows;
mod sounds;
mod stages;
mod toml_uses;

use std::collections::BTreeSet;

use bistro_base::problems::Problem;
use bistro_engine::view::View;
use bistro_engine::{Flaw, Simulation};

pub(crate) use bundle::load_bundle;
pub use client_types::ClientTypes;
pub use file_errors::{format_problem, gone_row};
pub use flaws::{first_few, out_of_range, place_in, report_flaws, row_problem, unknown_id};
pub use renaming::{Renaming, Subject};
pub use rows::RowReader;
pub use sounds::Sound;
pub(crate) use sounds::{add_sound_settings, sounds};
pub use stages::{lacks_row, stage_names, stage_uses};
pub use toml_uses::TomlUses;
pub(crate) use toml_uses::{Replacement, TomlUse};

use crate::art::Pair;
use crate::maps::{Maps, RoomNeeds};
use crate::tables::{AllLeftOut, Schema, Tables, Use, Value};

pub type Content<D> = <<D as Definition>::Game as Simulation>::Content;
pub type Scenario<D> = <<D as Definition>::Game as Simulation>::Scenario;
pub type Event<D> = <<D as Definition>::Game as Simulation>::Event;
pub type Fault<D> = <<D as Definition>::Game as Simulation>::Fault;
pub type Profile<D> = bistro_engine::Profile<<D as Definition>::Game>;

/// A game's tables, rooms and checks. Implement it, and `Balance`, on a type of no size.
pub trait Definition: Copy + PartialEq + Send + Sync + 'static {
    type Game: Simulation;
    type View: View<Game = Self::Game>;
    /// What one check leaves for the next, so that it need not be redone.
    type Memo: Default + Send;

    const ROOMS: RoomNeeds;
    /// For a game that is brought in to be played as this one: each of its tables, with the other
    /// names that studios give it, in snake case.
    const USUAL_NAMES: &'static [(&'static str, &'static [&'static str])] = &[];

    /// Its tables in a project of this format, described in the current language. The one that a
    /// designer opens first is at the front.
    fn schemas(format: u32) -> Vec<Schema>;

    /// Checks the game that these tables and rooms make, and gives it if nothing is known to be wrong.
    /// What `problems` already holds is not to be reported again.
    fn content(
        memo: &mut Self::Memo,
        tables: &Tables,
        maps: &Maps,
        problems: &mut Vec<Problem>,
    ) -> Option<Content<Self>>;

    /// A flaw's code and arguments. The caller gives it a place.
    fn flaw_problem(flaw: &Flaw<Fault<Self>>) -> Problem;

    /// A note on what a loaded save had that the content no longer does.
    fn gone_problem(gone: &<Self::Game as Simulation>::Gone) -> Problem;

    /// What `game.ts` is written from, for a game that has a `rules.wasm`.
    fn client_types() -> Option<ClientTypes> {
        None
    }

    /// The sprites whose named points its rules go by. `content` finds them in [`Tables::points`].
    fn measured_sprites(_tables: &Tables) -> BTreeSet<String> {
        BTreeSet::new()
    }

    /// The two-frame animations that its tables name.
    fn frame_pairs(_tables: &Tables) -> Vec<Pair> {
        Vec::new()
    }

    /// Adds to the rows that go off with a room those that make no sense without them, and takes
    /// their names out of the rest. It must go by what cells hold, whichever rows are on.
    fn leave_out(_tables: &Tables, _left_out: &mut AllLeftOut) {}

    /// The cells that refer to a wanted key of `table` in a way that no schema can express.
    fn other_uses<'a>(
        _tables: &'a Tables,
        _table: &str,
        _is_wanted: &dyn Fn(&Value) -> bool,
    ) -> Vec<Use<'a>> {
        Vec::new()
    }

    /// An item of one of those cells with its new key, if it names the old one in a text: `food:3`.
    fn follow_in_text(_text: &str, _renaming: &Renaming) -> Option<String> {
        None
    }

    /// The cells that put rows into a group, which stands at the marker of its name.
    fn marker_groups(_tables: &Tables) -> Vec<Use<'_>> {
        Vec::new()
    }

    /// Says where its scenarios, goals and tuning rules name what is being renamed.
    fn uses_in_toml(_renaming: &Renaming, _tables: &Tables, _files: &mut TomlUses) {}
}
