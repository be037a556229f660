//! The rows of the game's tables, as a bundle's JSON has them. Each field is a column, and a row's
//! `Default` holds what a blank cell means. Lengths are in cells, and speeds in cells a second.

use serde::{Deserialize, Serialize};

bistro_engine::row_ids!(
    ModeId "modes", SpawnId "spawns", RivalId "rivals", PersonalityId "personalities", SkinId "skins"
);

/// One way to play. Its columns can be mixed freely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mode {
    /// Its key.
    pub id: ModeId,
    /// What players call it.
    pub name: String,
    /// What `--scenario` and goals call it. Without it, `mode-` and its id.
    pub scenario: String,
    /// The id of the room where it is played.
    pub room: String,
    /// One computer swimmer each.
    pub rivals: Vec<RivalId>,
    /// How many things from `spawns` are kept in the water.
    pub fish: i64,
    /// The time between rivals on the joining screen. With 0 there is no such screen.
    pub join_seconds: f64,
    /// When the largest wins, at the latest. With 0 there is no limit.
    pub limit_seconds: f64,
    /// The countdown starts when so many are left.
    pub few_left: i64,
    /// The dead come back this often. With 0 they stay dead.
    pub return_seconds: f64,
    /// Whether a person comes back by watching an advertisement.
    pub revival: bool,
    /// What a swimmer's radius gains for each unit of the square root of its score.
    pub growth: f64,
    /// The share of its score that a swimmer loses each second, rounded down.
    pub hunger: f64,
    /// The most eaten fish that follow a swimmer as its tail.
    pub tail: i64,
    /// The followers that each swimmer leads.
    pub followers: i64,
}

impl Default for Mode {
    fn default() -> Self {
        Self {
            id: ModeId(0),
            name: String::new(),
            scenario: String::new(),
            room: String::new(),
            rivals: Vec::new(),
            fish: 300,
            join_seconds: 0.0,
            limit_seconds: 0.0,
            few_left: 0,
            return_seconds: 0.0,
            revival: false,
            growth: 0.05,
            hunger: 0.0,
            tail: 0,
            followers: 0,
        }
    }
}

impl Mode {
    /// Whether a round of it may go on for ever.
    pub fn is_endless(&self) -> bool {
        self.limit_seconds == 0.0 && (self.return_seconds > 0.0 || self.rivals.is_empty())
    }

    /// What `--scenario` and goals call it.
    pub fn scenario_name(&self) -> String {
        if self.scenario.is_empty() { format!("mode-{}", self.id) } else { self.scenario.clone() }
    }
}

/// Something that appears in the water: food, a harmful fish or a power-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spawn {
    /// Its key.
    pub id: SpawnId,
    /// What players call it.
    pub name: String,
    /// Its sprites, facing right. Each school has one of them.
    pub icons: Vec<String>,
    /// Its percentage of all that spawns.
    pub chance: i64,
    /// What eating it does.
    pub effect: Effect,
    /// What it adds to the eater's score. Below zero it is harmful.
    pub size: i64,
    /// What a boost multiplies the eater's speed by.
    pub speed: f64,
    /// How long a boost or a shield lasts.
    pub seconds: f64,
    /// When it vanishes. With 0 it stays until it is eaten.
    pub stay_seconds: f64,
    /// Its body's radius.
    pub radius: f64,
    /// How fast it swims.
    pub swim_speed: f64,
    /// The chance that it joins the last school of its kind, from 0 to 1.
    pub school: f64,
}

impl Default for Spawn {
    fn default() -> Self {
        Self {
            id: SpawnId(0),
            name: String::new(),
            icons: Vec::new(),
            chance: 0,
            effect: Effect::Grow,
            size: 0,
            speed: 1.5,
            seconds: 10.0,
            stay_seconds: 0.0,
            radius: 0.35,
            swim_speed: 1.0,
            school: 0.0,
        }
    }
}

/// What eating a spawn does, besides adding its `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Nothing more.
    Grow,
    /// The eater is faster for a while.
    Speed,
    /// Eaters and harmful fish are kept off for a while.
    Shield,
}

/// A computer swimmer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rival {
    /// Its key.
    pub id: RivalId,
    /// What players call it.
    pub name: String,
    /// How it swims.
    pub personality: PersonalityId,
    /// How it looks.
    pub skin: Option<SkinId>,
}

/// How a computer swimmer behaves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Personality {
    /// Its key.
    pub id: PersonalityId,
    /// What `--player` and goals call it.
    pub name: String,
    /// What it does while nothing threatens it.
    pub kind: Kind,
    /// How far it sees food and prey.
    pub sight: f64,
    /// How near a larger swimmer comes before it flees.
    pub fear: f64,
    /// The time between its looks round.
    pub reaction_seconds: f64,
    /// How long it keeps fleeing.
    pub flee_seconds: f64,
    /// When it gives up a chase.
    pub chase_seconds: f64,
    /// How long it then leaves everybody alone.
    pub rest_seconds: f64,
    /// Its share of a person's speed.
    pub effort: f64,
    /// The share of its looks at which it minds harmful fish and tails.
    pub care: f64,
}

impl Default for Personality {
    fn default() -> Self {
        Self {
            id: PersonalityId(0),
            name: String::new(),
            kind: Kind::Feeder,
            sight: 7.0,
            fear: 2.5,
            reaction_seconds: 0.4,
            flee_seconds: 2.0,
            chase_seconds: 7.0,
            rest_seconds: 3.0,
            effort: 0.85,
            care: 0.8,
        }
    }
}

/// What a computer swimmer does while nothing threatens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// It chases smaller swimmers, and between chases takes the nearest food.
    Hunter,
    /// It makes for the fullest bucket in sight.
    Feeder,
    /// It roams, and takes only what is in front of it.
    Wanderer,
}

/// How a swimmer looks. The first row is the player's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skin {
    /// Its key.
    pub id: SkinId,
    /// What designers call it.
    pub name: String,
    /// Its sprites as it swims, facing right.
    pub frames: Vec<String>,
    /// Its sprite as it eats.
    pub bite: Option<String>,
    /// The small sprite of its followers. Without it they have the first frame.
    pub follower: Option<String>,
}
