//! What a game's rules must offer, and the saves and hashes that follow from it.

mod built_in;
pub mod seats;
mod ticking;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{Debug, Display};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::bundle::BundleError;
use crate::format::{self, FormatError, Header};
use crate::renames::{Name, Names, Renames};
use crate::time::{Millis, TickRate};
pub use built_in::{BuiltInPlayers, HandOver};
use seats::Seating;

/// A game in progress: a pure function of its content, a seed and timed commands.
///
/// Its state holds no float, and how time is sliced into calls changes nothing. A clone is a
/// snapshot. [`conformance`](crate::conformance) tests all of that.
pub trait Simulation: Clone + Debug + Send + Sync + 'static {
    /// What `game` is in `bistro.toml`, and in the game's saves and recordings.
    const NAME: &'static str;
    /// The version of the rules. It rises whenever the same commands could give another game.
    const RULES: u32;
    /// The keys of a save that are hashed one by one, so that a replay can say which differ. At most 16.
    const FIELDS: &'static [&'static str];
    /// `None` for a game that jumps from event to event.
    const TICKS: Option<TickRate> = None;
    /// For a game that several people can play together, each at a device of their own.
    const SEATING: Option<Seating<Self>> = None;

    /// Checked tables and rooms, on which no game can fail. Clones should be cheap.
    type Content: Clone + Debug + PartialEq + Send + Sync;
    /// What can make content unplayable.
    type Fault: Debug + Display;
    /// Where a game starts. The default is a new game.
    type Scenario: Clone + Debug + Default + PartialEq + Send + Sync;
    /// Something that a player does.
    type Command: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Why a command changed nothing.
    type Refusal: Debug + Serialize;
    /// Something that has happened. Logs and figures are built from these, outside the state.
    type Event: Copy + Debug + PartialEq + Serialize + Send + Sync;
    /// The whole state as a save's keys, with rows named by id so that it outlives its content.
    type Saved: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Something that a save names and the content no longer has.
    type Gone;
    /// The game's computer players.
    type Computer: Computer<Self>;

    /// Reads the content from an exported bundle, through a [`Bundle`](crate::bundle::Bundle).
    fn load(
        read: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self::Content, BundleError<Self::Fault>>;

    /// A hash of all that can change how a game goes, and of no name or art.
    fn content_hash(content: &Self::Content) -> u64;

    /// The format of the project that content came from, which its saves and recordings carry.
    fn format(_content: &Self::Content) -> u64 {
        1
    }

    /// The renames of the project that content came from, which its saves carry. A game that has
    /// them follows them in `migrate`, through [`Save::renamed`].
    fn renames(_content: &Self::Content) -> Renames {
        Renames::default()
    }

    /// A game at its starting point.
    fn start(content: Self::Content, scenario: &Self::Scenario, seed: u64) -> Self;

    /// What it is played on.
    fn content(&self) -> &Self::Content;

    /// The time played.
    fn now(&self) -> Millis;

    /// When something next happens by itself, or [`Millis::END`] if nothing will.
    fn next_event_at(&self) -> Millis;

    /// Plays up to `time`, that very instant included. An earlier time counts as now.
    fn advance_to(&mut self, time: Millis, observer: impl FnMut(Millis, Self::Event));

    /// Carries out a command now. One that is refused changes nothing.
    fn apply(
        &mut self,
        command: Self::Command,
        observer: impl FnMut(Millis, Self::Event),
    ) -> Result<(), Self::Refusal>;

    /// The command that tells the game the player's date, in days since 1 January 1970, if it cares.
    fn date_command(_days: i32) -> Option<Self::Command> {
        None
    }

    /// The command that tells the game how long it was closed, if it cares.
    fn away_command(&self, _away: Millis) -> Option<Self::Command> {
        None
    }

    /// The sides' names, in the order that their computer players are given. A game for one has none.
    fn sides(&self) -> &'static [&'static str] {
        &[]
    }

    /// How the match ended, once it has.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// [`hash_of`] each of the [`FIELDS`](Self::FIELDS), in their order. By default they are
    /// taken from [`saved`](Self::saved), which a game with a large state can do faster.
    fn field_hashes(&self) -> Vec<u64> {
        let saved = serde_json::json!(self.saved());
        let hash = |key: &&str| hash_of(saved.get(key).expect("each field is a key of the save"));
        Self::FIELDS.iter().map(hash).collect()
    }

    /// The state, for a [`Save`].
    fn saved(&self) -> Self::Saved;

    /// The time played in a save that was read, or the key whose value no game could have written.
    fn check_saved(saved: &Self::Saved) -> Result<Millis, &'static str>;

    /// Continues a save. On its own content the game goes on exactly as it would have; on other
    /// content it keeps what it can. This is also how an edit reaches a running game.
    fn migrate(save: &Save<Self>, content: Self::Content) -> (Self, Vec<Self::Gone>);

    /// A hash of the whole state, the same on every machine: two games with one hash go on alike.
    fn state_hash(&self) -> u64 {
        whole_hash(self.now(), &self.field_hashes())
    }
}

/// A game that a studio's client can draw its own way.
pub trait Describe: Simulation {
    /// All that there is to draw, as plain data. Nothing reads it back, so it may hold floats.
    type Description: Serialize;

    /// The game as it is now.
    fn description(&self) -> Self::Description;
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// When.
    pub at: Millis,
    /// One of the [`sides`](Simulation::sides), or `None` for a draw.
    pub winner: Option<&'static str>,
}

/// Computer players at work on one game. The same profiles, game and seed give the same commands.
pub trait Computer<G: Simulation>: Clone + Send {
    /// How one of them plays.
    type Profile: Clone + Debug + PartialEq + Send + Sync;

    /// Takes over `game` as it is now. There is a profile for the first side, and perhaps for others.
    fn take_over(profiles: &[Self::Profile], game: &G, seed: u64) -> Self;

    /// Plays `game` up to `until`. `commands` is told each command that the game accepts, and
    /// `events` each event. How the time is sliced into calls changes nothing.
    fn play(
        &mut self,
        game: &mut G,
        until: Millis,
        commands: impl FnMut(Millis, G::Command),
        events: impl FnMut(Millis, G::Event),
    );

    /// The commands that give the game back to a person, if it takes any.
    fn hand_back(self, _game: &G) -> Vec<G::Command> {
        Vec::new()
    }
}

/// How one of a game's computer players plays.
pub type Profile<G> = <<G as Simulation>::Computer as Computer<G>>::Profile;

/// XXH3-64 of a value as compact JSON.
pub fn hash_of(value: &impl Serialize) -> u64 {
    serde_json::to_vec(value).map_or(0, |json| xxh3_64(&json))
}

/// XXH3-64 of the time and the fields' hashes, as little-endian numbers.
pub(crate) fn whole_hash(now: Millis, fields: &[u64]) -> u64 {
    let numbers = [now.0].into_iter().chain(fields.iter().copied());
    xxh3_64(&numbers.flat_map(u64::to_le_bytes).collect::<Vec<_>>())
}

/// A saved game that a game could have written. [`Simulation::migrate`] goes on from it.
#[derive(Clone, Debug)]
pub struct Save<G: Simulation> {
    format: u64,
    now: Millis,
    saved: Box<G::Saved>,
    saved_at: Option<Millis>,
    /// Those of the content that it was played on.
    renames: Renames,
}

/// A save as it is written.
#[derive(Serialize)]
pub(crate) struct SaveFile<'a, S> {
    #[serde(flatten)]
    header: Header,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved_at: Option<Millis>,
    #[serde(flatten)]
    saved: &'a S,
    #[serde(skip_serializing_if = "Renames::is_empty")]
    renames: &'a Renames,
}

/// The `renames` key of a save.
#[derive(Deserialize)]
pub(crate) struct SeenRenames {
    #[serde(default)]
    pub renames: Renames,
}

impl<G: Simulation> Save<G> {
    /// The game as it is now.
    pub fn of(game: &G) -> Self {
        let (format, saved) = (G::format(game.content()), game.saved().into());
        Self { format, now: game.now(), saved, saved_at: None, renames: G::renames(game.content()) }
    }

    /// With the time on the wall clock, since 1 January 1970, if the game cares how long it is closed.
    pub fn stamped(game: &G, wall_clock: Millis) -> Self {
        Self { saved_at: game.away_command(Millis::ZERO).map(|_| wall_clock), ..Self::of(game) }
    }

    /// The time that it was [`stamped`](Self::stamped) with, if it was.
    pub fn saved_at(&self) -> Option<Millis> {
        self.saved_at
    }

    /// How long ago it was [`stamped`](Self::stamped), if it was. A clock set back gives no time.
    pub fn age(&self, wall_clock: Millis) -> Option<Millis> {
        Some(wall_clock - self.saved_at?)
    }

    /// Reads a save, and refuses one that no game could have written.
    pub fn from_json(json: &[u8]) -> Result<Self, FormatError> {
        let format = format::check(json, G::NAME)?;
        match format::parse(json) {
            Ok(saved) => {
                let SeenRenames { renames } = format::parse(json)?;
                Ok(Self { saved_at: stamp_in(json), ..Self::checked(format, saved, renames)? })
            }
            // Programs written for format 1 rely on this answer for a later file that is no save of ours.
            Err(_) if format > 1 && !has_any_key(json, G::FIELDS) => {
                Err(FormatError::Newer(format))
            }
            Err(error) => Err(error),
        }
    }

    pub(crate) fn checked(
        format: u64,
        saved: Box<G::Saved>,
        renames: Renames,
    ) -> Result<Self, FormatError> {
        let now = G::check_saved(&saved).map_err(|key| FormatError::Impossible(key.into()))?;
        Ok(Self { format, now, saved, saved_at: None, renames })
    }

    /// The save as a file's text.
    pub fn to_json(&self) -> String {
        format::lines(&self.file())
    }

    pub(crate) fn file(&self) -> SaveFile<'_, G::Saved> {
        let header = Header::of(self.format, G::NAME);
        SaveFile { header, saved_at: self.saved_at, saved: &self.saved, renames: &self.renames }
    }

    /// The time played.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// What it holds.
    pub fn saved(&self) -> &G::Saved {
        &self.saved
    }

    /// What it holds, with rows, rooms and groups called as `content` calls them. `each_name` goes
    /// through all the names in a save, and `exists` says whether `content` has one.
    pub fn renamed(
        &self,
        content: &G::Content,
        each_name: impl Fn(&mut G::Saved, &mut Names),
        exists: impl Fn(&Name) -> bool,
    ) -> Cow<'_, G::Saved> {
        let (now, mut saved) = (G::renames(content), Cow::Borrowed(&*self.saved));
        if now != self.renames {
            self.renames.follow(&now, saved.to_mut(), each_name, exists);
        }
        saved
    }
}

/// A stamp that cannot be read costs the player one absence, and not the whole save.
fn stamp_in(json: &[u8]) -> Option<Millis> {
    #[derive(Deserialize)]
    struct Stamped {
        saved_at: Millis,
    }
    format::parse::<Stamped>(json).ok().map(|file| file.saved_at)
}

fn has_any_key(json: &[u8], keys: &[&str]) -> bool {
    let found: BTreeMap<String, IgnoredAny> = format::parse(json).unwrap_or_default();
    keys.iter().any(|key| found.contains_key(*key))
}

impl<G: Simulation> PartialEq for Save<G> {
    fn eq(&self, other: &Self) -> bool {
        self.saved == other.saved && self.renames == other.renames
    }
}
