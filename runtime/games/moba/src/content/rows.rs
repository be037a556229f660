//! The rows of the game's tables, as a bundle's JSON has them. Each field is a column, and a row's
//! `Default` holds what a blank cell means. Distances are in cells.

use serde::{Deserialize, Serialize};

bistro_engine::row_ids!(
    UnitId "units", SkillId "skills", StateId "states", ItemId "items", MatchId "matches",
    PlayerId "players"
);

/// A hero, a minion, a monster or a building.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Unit {
    /// Its key.
    pub id: UnitId,
    /// What players call it.
    pub name: String,
    /// What it can be used as.
    pub kind: UnitKind,
    /// Its portrait.
    pub icon: Option<String>,
    /// Facing right: standing, striding and striking. A building's are standing and ruined.
    pub frames: Vec<String>,
    /// In place of `frames`, on the red side.
    pub red_frames: Vec<String>,
    /// How tall its frames are drawn.
    pub height: f64,
    /// Its numbers at level 1.
    pub stats: BaseStats,
    /// The share of its health, mana and attack that each level adds, to its skills too.
    pub growth: f64,
    /// The sprite of what it shoots, flying right.
    pub missile: Option<String>,
    /// Cells a second. At 0 its blows land at once.
    pub missile_speed: f64,
    /// What it can cast.
    pub skills: Vec<SkillId>,
    /// What it is always in.
    pub states: Vec<StateId>,
    /// For killing it.
    pub gold: i64,
    /// For being near when it dies.
    pub experience: i64,
    /// What its killer may find.
    pub drop: Loot,
    /// What all the heroes of its killer's side are given.
    pub reward: Effect,
    /// The items that the computer buys for it, in order.
    pub build: Vec<ItemId>,
}

impl Default for Unit {
    fn default() -> Self {
        Self {
            id: UnitId(0),
            name: String::new(),
            kind: UnitKind::Minion,
            icon: None,
            frames: Vec::new(),
            red_frames: Vec::new(),
            height: 1.5,
            stats: BaseStats::default(),
            growth: 0.0,
            missile: None,
            missile_speed: 0.0,
            skills: Vec::new(),
            states: Vec::new(),
            gold: 0,
            experience: 0,
            drop: Loot::default(),
            reward: Effect::default(),
            build: Vec::new(),
        }
    }
}

/// What a unit can be used as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnitKind {
    /// What a seat plays.
    Hero,
    /// Part of a wave or a camp, or what a skill summons.
    Minion,
    /// A tower or a base.
    Building,
}

/// A unit's numbers at level 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BaseStats {
    /// The damage that kills it.
    pub health: i64,
    /// What its skills are paid from.
    pub mana: i64,
    /// The damage of one blow.
    pub attack: i64,
    /// 100 halves the damage that it takes, and 200 leaves a third.
    pub armour: i64,
    /// Cells a second.
    pub speed: f64,
    /// How far it strikes, from its edge to its target's.
    pub range: f64,
    /// Between blows.
    pub attack_seconds: f64,
    /// The room that it takes.
    pub radius: f64,
}

impl Default for BaseStats {
    fn default() -> Self {
        Self {
            health: 100,
            mana: 0,
            attack: 0,
            armour: 0,
            speed: 0.0,
            range: 0.5,
            attack_seconds: 1.0,
            radius: 0.35,
        }
    }
}

/// An item that may be found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loot {
    /// Which.
    pub item: Option<ItemId>,
    /// From 0 to 1.
    pub chance: f64,
}

/// A state that is given for a while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effect {
    /// Which.
    pub state: Option<StateId>,
    /// For how long.
    pub seconds: f64,
}

impl Default for Effect {
    fn default() -> Self {
        Self { state: None, seconds: 3.0 }
    }
}

/// Something that a unit casts, or that a state casts for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    /// Its key.
    pub id: SkillId,
    /// What players call it.
    pub name: String,
    /// Its variant.
    #[serde(rename = "type")]
    pub kind: SkillType,
    /// On its button.
    pub icon: Option<String>,
    /// The seconds between uses.
    pub cooldown: f64,
    /// What a use costs.
    pub mana: i64,
    /// The level from which it can be cast.
    pub level: i64,
    /// How far off its target may be. At 0 it happens where its caster stands.
    pub range: f64,
    /// How far round that it spreads.
    pub radius: f64,
    /// Whom a `damage` or an `enchant` is for.
    pub target: Target,
    /// The health that it takes or gives.
    pub amount: i64,
    /// What a `summon` calls.
    pub unit: Option<UnitId>,
    /// How many.
    pub count: i64,
    /// How long they stay.
    pub seconds: f64,
    /// What it gives to all that it reaches.
    pub effect: Effect,
    /// The sprite of what it throws, flying right.
    pub missile: Option<String>,
    /// Cells a second. At 0 it lands at once.
    pub missile_speed: f64,
    /// The sprite that swells and fades where it lands.
    pub burst: Option<String>,
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            id: SkillId(0),
            name: String::new(),
            kind: SkillType::Damage,
            icon: None,
            cooldown: 5.0,
            mana: 0,
            level: 1,
            range: 0.0,
            radius: 0.0,
            target: Target::Enemy,
            amount: 0,
            unit: None,
            count: 1,
            seconds: 15.0,
            effect: Effect::default(),
            missile: None,
            missile_speed: 0.0,
            burst: None,
        }
    }
}

/// A skill's variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillType {
    /// Takes health.
    Damage,
    /// Gives allies health.
    Heal,
    /// Calls units, which follow the caster.
    Summon,
    /// Only gives its effect.
    Enchant,
    /// Takes an enemy's health, and puts the caster beside it.
    Leap,
}

/// Whom a skill is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// The other side, and monsters.
    Enemy,
    /// The caster's side.
    Ally,
    /// The caster alone. A poison is a state whose passive skill damages its caster.
    Caster,
}

/// Something that a unit can be in, such as a chill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UnitState {
    /// Its key.
    pub id: StateId,
    /// What players call it.
    pub name: String,
    /// Shown over whoever is given it.
    pub icon: Option<String>,
    /// How many times over it can count. At 1, giving it again only makes it last longer.
    pub stacks: i64,
    /// Multiplies walking speed.
    pub speed: f64,
    /// Multiplies attack.
    pub attack: f64,
    /// Multiplies the rate of blows.
    pub haste: f64,
    /// Is added to armour.
    pub armour: i64,
    /// Whether its bearer can do nothing.
    pub stuns: bool,
    /// Cast by themselves while it lasts, for no mana.
    pub passives: Vec<SkillId>,
}

impl Default for UnitState {
    fn default() -> Self {
        Self {
            id: StateId(0),
            name: String::new(),
            icon: None,
            stacks: 1,
            speed: 1.0,
            attack: 1.0,
            haste: 1.0,
            armour: 0,
            stuns: false,
            passives: Vec::new(),
        }
    }
}

/// Something that a hero buys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    /// Its key.
    pub id: ItemId,
    /// What players call it.
    pub name: String,
    /// Its picture.
    pub icon: Option<String>,
    /// The whole price. The parts that a hero has are used up, and their prices taken off.
    pub price: i64,
    /// Its parts.
    pub recipe: Vec<ItemId>,
    /// What it gives.
    pub bonus: Bonus,
}

/// What an item adds to its hero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bonus {
    /// To attack.
    pub attack: i64,
    /// To health.
    pub health: i64,
    /// To mana.
    pub mana: i64,
    /// To armour.
    pub armour: i64,
    /// Cells a second.
    pub speed: f64,
    /// A share of the rate of blows.
    pub haste: f64,
    /// A share of each skill's `amount`.
    pub power: f64,
    /// What its hero is always in.
    pub state: Option<StateId>,
}

/// A map, with who fights on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Match {
    /// Its key.
    pub id: MatchId,
    /// The id of its room.
    pub room: String,
    /// Blue's heroes.
    pub blue: Vec<UnitId>,
    /// Red's heroes.
    pub red: Vec<UnitId>,
    /// Each side's base.
    pub base: UnitId,
    /// Each tower.
    pub tower: UnitId,
    /// What leaves each base by each lane, in order.
    pub wave: Vec<UnitId>,
    /// Between waves.
    pub wave_seconds: f64,
    /// What joins a wave once the enemy has no tower left on its lane.
    pub siege: Vec<UnitId>,
    /// What lives at each `camp` marker.
    pub camp: Vec<UnitId>,
    /// From a camp's clearing to its return.
    pub camp_seconds: f64,
    /// What lives at each `lair` marker.
    pub lair: Vec<UnitId>,
    /// Until a lair first fills, and until it returns.
    pub lair_seconds: f64,
    /// What each hero starts with.
    pub gold: i64,
}

impl Default for Match {
    fn default() -> Self {
        Self {
            id: MatchId(0),
            room: String::new(),
            blue: Vec::new(),
            red: Vec::new(),
            base: UnitId(0),
            tower: UnitId(0),
            wave: Vec::new(),
            wave_seconds: 25.0,
            siege: Vec::new(),
            camp: Vec::new(),
            camp_seconds: 60.0,
            lair: Vec::new(),
            lair_seconds: 180.0,
            gold: 350,
        }
    }
}

/// A computer player. The default is `average`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// Its key.
    pub id: PlayerId,
    /// What `--player` and the menu call it.
    pub name: String,
    /// Between its looks round.
    pub reaction_seconds: f64,
    /// The share of its chances to cast that it takes.
    pub casting: f64,
    /// It attacks a hero if its side's strength there, times this, is at least the enemy's.
    pub nerve: f64,
    /// The share of its health at which it goes home.
    pub retreat: f64,
    /// How often it joins its side on one lane, from 0 to 1.
    pub teamwork: f64,
    /// How readily it clears a camp, from 0 to 1.
    pub hunting: f64,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            id: PlayerId(0),
            name: super::AVERAGE.into(),
            reaction_seconds: 0.5,
            casting: 0.5,
            nerve: 1.2,
            retreat: 0.25,
            teamwork: 0.6,
            hunting: 0.4,
        }
    }
}
