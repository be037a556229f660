//! What battles are made of: rooms, tables and settings. A [`Draft`] may be wrong; [`Content`] has
//! been checked, and no battle fought on it can fail.

mod checks;
mod flaw;
mod lane;
mod layout;
mod recipes;
mod rows;
mod rules;
mod settings;
mod summons;

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_engine::Checked;
use bistro_engine::bundle::{Bundle, BundleError};
use bistro_engine::renames::Renames;
use bistro_engine::world::{Room, World};

pub(crate) use bistro_engine::fixed::WHOLE;
pub use flaw::{Fault, Flaw};
pub(crate) use lane::Lane;
pub(crate) use layout::{Layout, MAX_LANES};
pub use rows::{
    BaseStats, Bonus, Effect, Item, ItemId, Loot, Match, MatchId, Player, PlayerId, Skill, SkillId,
    SkillType, StateId, Target, Unit, UnitId, UnitKind, UnitState,
};
pub(crate) use rules::{Lasting, MatchRules, PlayerRules, Rules, SkillRules};
pub use settings::Settings;

/// The game's name.
pub(crate) const GAME: &str = "moba";
/// The computer player who is always there, and stands in for one who is not.
pub(crate) const AVERAGE: &str = "average";
/// On one side.
pub(crate) const MAX_HEROES: usize = 5;
pub(crate) const MAX_SKILLS: usize = 4;

/// Content that has not been checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The project's format, which saves and recordings carry. 0 counts as 1.
    pub format: u64,
    /// The rooms. Only those that a match names are looked at.
    pub world: Arc<World>,
    /// The heroes, minions, monsters and buildings.
    pub units: Vec<Unit>,
    /// The skills.
    pub skills: Vec<Skill>,
    /// The states.
    pub states: Vec<UnitState>,
    /// The items, in the order of the shop.
    pub items: Vec<Item>,
    /// The matches, in the order of the menu.
    pub matches: Vec<Match>,
    /// The computer players.
    pub players: Vec<Player>,
    /// The settings.
    pub settings: Settings,
    /// The ids that have changed, which saves follow.
    pub renames: Renames,
}

/// Checked content. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Content(Checked<Draft, (Vec<Player>, Rules)>);

impl Content {
    /// Checks a draft, and gives every flaw if it cannot be played.
    pub fn new(mut draft: Draft) -> Result<Self, Vec<Flaw>> {
        draft.renames = draft.renames.within(&["matches", "units", "skills", "states", "items"]);
        let mut flaws = checks::check_tables(&draft);
        let layouts = layouts_of(&draft, &mut flaws);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let mut players = draft.players.clone();
        if players.iter().all(|player| player.name != AVERAGE) {
            players.insert(0, Player::default());
        }
        let rules = Rules::new(&draft, &players, layouts);
        Ok(Self(Checked::new(draft, (players, rules))))
    }

    pub(crate) fn from_bundle(
        read: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BundleError<Fault>> {
        let mut bundle = Bundle::open(GAME, read)?;
        let draft = Draft {
            format: bundle.format(),
            world: Arc::new(bundle.world()?),
            units: bundle.required("config/units.json")?,
            skills: bundle.optional("config/skills.json")?,
            states: bundle.optional("config/states.json")?,
            items: bundle.optional("config/items.json")?,
            matches: bundle.required("config/matches.json")?,
            players: bundle.optional("config/players.json")?,
            settings: bundle.optional("config/settings.json")?,
            renames: bundle.renames()?,
        };
        Self::new(draft).map_err(BundleError::Unplayable)
    }

    /// The rooms, tables and settings. Clone them to try a change.
    pub fn draft(&self) -> &Draft {
        self.0.draft()
    }

    /// The table's computer players, after `average` if that is not among them.
    pub fn players(&self) -> &[Player] {
        &self.0.derived().0
    }

    /// The unit with this id.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.draft().units.iter().find(|row| row.id == id)
    }

    /// The skill with this id.
    pub fn skill(&self, id: SkillId) -> Option<&Skill> {
        self.draft().skills.iter().find(|row| row.id == id)
    }

    /// The state with this id.
    pub fn state(&self, id: StateId) -> Option<&UnitState> {
        self.draft().states.iter().find(|row| row.id == id)
    }

    /// The item with this id.
    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.draft().items.iter().find(|row| row.id == id)
    }

    /// The room of the match with this id.
    pub fn room_of(&self, id: MatchId) -> Option<&Room> {
        let row = self.draft().matches.iter().find(|row| row.id == id)?;
        self.draft().world.room(&row.room)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.derived().1
    }
}

/// Matches may share a room, which is then read once.
fn layouts_of(draft: &Draft, flaws: &mut Vec<Flaw>) -> Vec<Arc<Layout>> {
    let (leash, mut read) = (rules::length(draft.settings.leash.max(1.0)), BTreeMap::new());
    let layout_of = |(row, it): (usize, &Match)| {
        let Some(room) = draft.world.room(&it.room) else {
            flaws.push(Flaw::in_row("matches", row, "room", Fault::UnknownRoom(it.room.clone())));
            return None;
        };
        let layout = || Layout::new(room, leash).map(Arc::new).map_err(|it| flaws.extend(it)).ok();
        read.entry(&room.id).or_insert_with(layout).clone()
    };
    draft.matches.iter().enumerate().filter_map(layout_of).collect()
}
