//! What battles are made of: rooms, tables and settings. A [`Draft`] may be wrong; [`Content`] has
//! been checked, and no battle fought on it can fail.

mod checks;
mod flaw;
mod layout;
mod rows;
mod rules;
mod settings;

use std::sync::Arc;

use bistro_engine::Checked;
use bistro_engine::bundle::{Bundle, BundleError};
use bistro_engine::renames::Renames;
use bistro_engine::world::{Room, World};

pub(crate) use checks::MAX_EFFECT_SECONDS;
pub use flaw::{Fault, Flaw};
pub use rows::{
    Effect, EffectId, Player, PlayerId, Powerup, PowerupEffect, PowerupId, Stage, StageId, Tank,
    TankId, TankSide,
};
pub(crate) use rules::{Model, PowerupRules, Rules, Skill, StageRules};
pub use settings::Settings;

use crate::side::Side;
use layout::Layout;

/// The game's name.
pub(crate) const GAME: &str = "tanks";
/// The computer player who is always there, and stands in for one who is not.
pub(crate) const AVERAGE: &str = "average";

/// Content that has not been checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The project's format, which saves and recordings carry. 0 counts as 1.
    pub format: u64,
    /// The rooms. Only those that a stage names are looked at.
    pub world: Arc<World>,
    /// The kinds of tank.
    pub tanks: Vec<Tank>,
    /// The power-ups.
    pub powerups: Vec<Powerup>,
    /// The explosions and flashes.
    pub effects: Vec<Effect>,
    /// The stages, in the order that they are played.
    pub stages: Vec<Stage>,
    /// The computer players, besides or in place of the built-in ones.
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
        draft.renames = draft.renames.within(&["stages", "tanks", "powerups"]);
        let mut flaws = checks::check_tables(&draft);
        let layouts = (0..draft.stages.len()).filter_map(|row| layout_of(&draft, row, &mut flaws));
        let layouts = layouts.collect();
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let mut players = Vec::from(Player::built_in());
        for row in &draft.players {
            match players.iter_mut().find(|player| player.name == row.name) {
                Some(built_in) => *built_in = row.clone(),
                None => players.push(row.clone()),
            }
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
            tanks: bundle.required("config/tanks.json")?,
            powerups: bundle.optional("config/powerups.json")?,
            effects: bundle.optional("config/effects.json")?,
            stages: bundle.required("config/stages.json")?,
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

    /// Every computer player: `novice`, `average` and `expert`, and then the table's others.
    pub fn players(&self) -> &[Player] {
        &self.0.derived().0
    }

    /// The computer player with this name.
    pub fn player(&self, name: &str) -> Option<&Player> {
        self.players().iter().find(|player| player.name == name)
    }

    /// The kind of tank with this id.
    pub fn tank(&self, id: TankId) -> Option<&Tank> {
        self.draft().tanks.iter().find(|row| row.id == id)
    }

    /// The power-up with this id.
    pub fn powerup(&self, id: PowerupId) -> Option<&Powerup> {
        self.draft().powerups.iter().find(|row| row.id == id)
    }

    /// The effect with this id.
    pub fn effect(&self, id: EffectId) -> Option<&Effect> {
        self.draft().effects.iter().find(|row| row.id == id)
    }

    /// The stage with this id.
    pub fn stage(&self, id: StageId) -> Option<&Stage> {
        self.draft().stages.iter().find(|row| row.id == id)
    }

    /// The room that a stage is fought in.
    pub fn room_of(&self, id: StageId) -> Option<&Room> {
        self.draft().world.room(&self.stage(id)?.room)
    }

    /// The two sides of the stage with this id.
    pub fn sides(&self, id: StageId) -> Option<[Side; 2]> {
        self.rules().stage_row(id).map(|row| self.rules().stages[row].layout.sides)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.derived().1
    }
}

fn layout_of(draft: &Draft, row: usize, flaws: &mut Vec<Flaw>) -> Option<Layout> {
    let stage = &draft.stages[row];
    let Some(room) = draft.world.room(&stage.room) else {
        flaws.push(Flaw::in_row("stages", row, "room", Fault::UnknownRoom(stage.room.clone())));
        return None;
    };
    let sides = layout::sides_in(room);
    if sides.contains(&Side::Enemies) && stage.enemies.is_empty() {
        flaws.push(Flaw::in_row("stages", row, "enemies", Fault::NoEnemies));
    }
    let first_tank = rules::first_tank(draft, stage);
    let pierces = sides.map(|side| {
        let ids = if side == Side::Enemies { &stage.enemies } else { first_tank.as_slice() };
        draft.tanks.iter().any(|it| it.power >= draft.settings.top_power && ids.contains(&it.id))
    });
    // Stages may share a room.
    let add_new = |mut found: Vec<Flaw>| {
        found.retain(|flaw| !flaws.contains(flaw));
        flaws.extend(found);
    };
    Layout::new(room, pierces).map_err(add_new).ok()
}
