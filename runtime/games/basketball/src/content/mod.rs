//! What games are made of: courts, tables and settings. A [`Draft`] may be wrong; [`Content`] has
//! been checked, and no game played on it can fail.

mod behaviour;
mod checks;
mod court;
mod flaw;
mod reach;
mod rows;
mod rules;
mod settings;
mod tree;

use std::sync::Arc;

use bistro_engine::bundle::{Bundle, BundleError};
use bistro_engine::points::Points;
use bistro_engine::renames::Renames;
use bistro_engine::world::World;
use bistro_engine::{Checked, Site};

pub use behaviour::{Action, Behaviour, Branch, Question};
pub(crate) use court::Court;
pub use court::{HOOP, TIP_OFF};
pub use flaw::{Fault, Flaw};
pub use reach::Useless;
pub use rows::{
    Character, CharacterId, Gate, Level, LevelId, Node, NodeId, Skill, SkillEffect, SkillId,
};
pub(crate) use rules::{Body, LevelRules, Rules};
pub use rules::{RELEASE, RIM};
pub use settings::Settings;
pub(crate) use tree::Step;

/// The game's name.
pub(crate) const GAME: &str = "basketball";

/// Content that has not been checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The project's format, which saves and recordings carry. 0 counts as 1.
    pub format: u64,
    /// The rooms. Each that has a hoop is a court.
    pub world: Arc<World>,
    /// Who can be played. A new game has the first two.
    pub characters: Vec<Character>,
    /// Their special moves.
    pub skills: Vec<Skill>,
    /// How well the computer can play.
    pub levels: Vec<Level>,
    /// What the computer does.
    pub tree: Vec<Node>,
    /// The settings.
    pub settings: Settings,
    /// Those of the characters' sprites, and of the hoop's.
    pub points: Points,
    /// The ids that have changed, which saves follow.
    pub renames: Renames,
}

/// Checked content. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Content(Checked<Draft, Rules>);

impl Content {
    /// Checks a draft, and gives every flaw if it cannot be played.
    pub fn new(mut draft: Draft) -> Result<Self, Vec<Flaw>> {
        draft.renames = draft.renames.within(&["characters", "levels"]);
        let mut checks = checks::check_tables(&draft);
        let tree = tree::lay_out(&draft.tree, &mut checks);
        let mut flaws = checks.flaws;
        let rooms = draft.world.rooms.iter();
        let mut rooms = rooms.filter(|room| room.markers.contains_key(HOOP)).peekable();
        if rooms.peek().is_none() {
            flaws.push(Flaw::new(Site::World, Fault::NoCourt));
        }
        let courts = rooms.filter_map(|room| Court::new(room).map_err(|it| flaws.push(it)).ok());
        let courts = courts.collect();
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let rules = Rules::new(&draft, courts, tree);
        Ok(Self(Checked::new(draft, rules)))
    }

    pub(crate) fn from_bundle(
        read: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BundleError<Fault>> {
        let mut bundle = Bundle::open(GAME, read)?;
        let draft = Draft {
            format: bundle.format(),
            world: Arc::new(bundle.world()?),
            characters: bundle.required("config/characters.json")?,
            skills: bundle.optional("config/skills.json")?,
            levels: bundle.required("config/levels.json")?,
            tree: bundle.required("config/tree.json")?,
            settings: bundle.optional("config/settings.json")?,
            points: bundle.optional(Points::FILE)?,
            renames: bundle.renames()?,
        };
        Self::new(draft).map_err(BundleError::Unplayable)
    }

    /// The rooms, tables and settings. Clone them to try a change.
    pub fn draft(&self) -> &Draft {
        self.0.draft()
    }

    /// The character with this id.
    pub fn character(&self, id: CharacterId) -> Option<&Character> {
        self.draft().characters.iter().find(|row| row.id == id)
    }

    /// The skill of the character with this id.
    pub fn skill_of(&self, id: CharacterId) -> Option<&Skill> {
        let skill = self.character(id)?.skill?;
        self.draft().skills.iter().find(|row| row.id == skill)
    }

    /// The ids of the rooms that are courts. A new game is on the first.
    pub fn courts(&self) -> impl Iterator<Item = &str> + Clone {
        self.rules().courts.iter().map(|court| court.id.as_str())
    }

    /// Whether `levels` has a row with this id.
    pub fn has_level(&self, id: LevelId) -> bool {
        self.rules().level(id).id == id
    }

    /// The nodes of the tree that can never count, each with all that is under it.
    pub fn useless_nodes(&self) -> Vec<(NodeId, Useless)> {
        reach::useless_nodes(&self.rules().tree)
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.0.derived()
    }
}
