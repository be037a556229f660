//! What rounds are made of: rooms, tables and settings. A [`Draft`] may be wrong; [`Content`] has
//! been checked, and no round played on it can fail.

mod arena;
mod checks;
mod flaw;
mod rows;
mod rules;
mod settings;

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_engine::Checked;
use bistro_engine::bundle::{Bundle, BundleError};
use bistro_engine::renames::Renames;
use bistro_engine::world::{Room, World};

pub(crate) use arena::{Arena, slide};
pub use arena::{PLAYER_START, RIVAL_START};
pub(crate) use checks::{MAX_FISH, MAX_FOLLOWERS, MAX_RIVALS, MAX_TAIL};
pub use flaw::{Fault, Flaw};
pub use rows::{
    Effect, Kind, Mode, ModeId, Personality, PersonalityId, Rival, RivalId, Skin, SkinId, Spawn,
    SpawnId,
};
pub(crate) use rules::{Habits, MAX_SPEED, ModeRules, Rules, SpawnRules};
pub use settings::Settings;

/// The game's name.
pub(crate) const GAME: &str = "fishing";
const MAX_FISH_IN_A_CELL: usize = 2;

/// Content that has not been checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The project's format, which saves and recordings carry. 0 counts as 1.
    pub format: u64,
    /// The rooms. Only those that a mode names are looked at.
    pub world: Arc<World>,
    /// The ways to play, in the menu's order.
    pub modes: Vec<Mode>,
    /// What appears in the water.
    pub spawns: Vec<Spawn>,
    /// The computer swimmers.
    pub rivals: Vec<Rival>,
    /// How they behave.
    pub personalities: Vec<Personality>,
    /// How swimmers look.
    pub skins: Vec<Skin>,
    /// The settings.
    pub settings: Settings,
    /// The ids that have changed, which saves follow.
    pub renames: Renames,
}

/// Checked content. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Content(Checked<Draft, Rules>);

impl Content {
    /// Checks a draft, and gives every flaw if it cannot be played.
    pub fn new(mut draft: Draft) -> Result<Self, Vec<Flaw>> {
        draft.renames = draft.renames.within(&["modes", "spawns", "personalities"]);
        let mut flaws = checks::check_tables(&draft);
        let arenas = arenas_of(&draft, &mut flaws);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let rules = Rules::new(&draft, arenas);
        Ok(Self(Checked::new(draft, rules)))
    }

    pub(crate) fn from_bundle(
        read: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BundleError<Fault>> {
        let mut bundle = Bundle::open(GAME, read)?;
        let draft = Draft {
            format: bundle.format(),
            world: Arc::new(bundle.world()?),
            modes: bundle.required("config/modes.json")?,
            spawns: bundle.required("config/spawns.json")?,
            rivals: bundle.optional("config/rivals.json")?,
            personalities: bundle.required("config/personalities.json")?,
            skins: bundle.optional("config/skins.json")?,
            settings: bundle.optional("config/settings.json")?,
            renames: bundle.renames()?,
        };
        Self::new(draft).map_err(BundleError::Unplayable)
    }

    /// The rooms, tables and settings. Clone them to try a change.
    pub fn draft(&self) -> &Draft {
        self.0.draft()
    }

    /// The mode with this id.
    pub fn mode(&self, id: ModeId) -> Option<&Mode> {
        self.draft().modes.iter().find(|row| row.id == id)
    }

    /// The spawn with this id.
    pub fn spawn(&self, id: SpawnId) -> Option<&Spawn> {
        self.draft().spawns.iter().find(|row| row.id == id)
    }

    /// The rival with this id.
    pub fn rival(&self, id: RivalId) -> Option<&Rival> {
        self.draft().rivals.iter().find(|row| row.id == id)
    }

    /// The room where the mode with this id is played.
    pub fn room_of(&self, id: ModeId) -> Option<&Room> {
        self.draft().world.room(&self.mode(id)?.room)
    }

    /// The personality that stands for an ordinary person: the row `average`, or else the first.
    pub fn average(&self) -> PersonalityId {
        let rows = &self.draft().personalities;
        rows.iter().find(|row| row.name == "average").unwrap_or(&rows[0]).id
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.0.derived()
    }
}

/// One for each mode, unless there are flaws. Modes may share a room, which is checked once.
fn arenas_of(draft: &Draft, flaws: &mut Vec<Flaw>) -> Vec<Arc<Arena>> {
    let (mut by_room, mut arenas) = (BTreeMap::new(), Vec::new());
    for (row, mode) in draft.modes.iter().enumerate() {
        let Some(room) = draft.world.room(&mode.room) else {
            flaws.push(Flaw::in_row("modes", row, "room", Fault::UnknownRoom(mode.room.clone())));
            continue;
        };
        let check = || Arena::new(room).map(Arc::new).map_err(|found| flaws.extend(found)).ok();
        let Some(arena) = by_room.entry(&mode.room).or_insert_with(check) else { continue };
        let most = arena.water_cells() * MAX_FISH_IN_A_CELL;
        if (most as i64 + 1..=MAX_FISH as i64).contains(&mode.fish) {
            flaws.push(Flaw::in_row("modes", row, "fish", Fault::TooManyFish(most)));
        }
        arenas.push(arena.clone());
    }
    arenas
}
