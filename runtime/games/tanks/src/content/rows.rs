//! The rows of the game's tables, as a bundle's JSON has them. Each field is a column, and a row's
//! `Default` holds what a blank cell means.

use serde::{Deserialize, Serialize};

bistro_engine::row_ids!(
    TankId "tanks", PowerupId "powerups", EffectId "effects", StageId "stages", PlayerId "players"
);

/// A kind of tank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tank {
    /// Its key.
    pub id: TankId,
    /// What players call it.
    pub name: String,
    /// Who drives it.
    pub side: TankSide,
    /// Its sprites, facing up, as its tracks roll.
    pub frames: Vec<String>,
    /// A pale sprite that is drawn over those in the colour of its seat.
    pub paint: Option<String>,
    /// The sprite of what it fires, flying up.
    pub shell: Option<String>,
    /// The hits that destroy it.
    pub armour: i64,
    /// Cells a second. 7.5 is two pixels a tick.
    pub speed: f64,
    /// The least time between shots.
    pub reload_seconds: f64,
    /// Cells a second.
    pub shell_speed: f64,
    /// The most of its shells that fly at once.
    pub shells: i64,
    /// From the setting `top_power` up, its shells break steel.
    pub power: i64,
    /// What a star turns it into.
    pub upgrade: Option<TankId>,
    /// For destroying it.
    pub score: i64,
    /// Played when it is destroyed.
    pub death: Option<EffectId>,
}

impl Default for Tank {
    fn default() -> Self {
        Self {
            id: TankId(0),
            name: String::new(),
            side: TankSide::Enemy,
            frames: Vec::new(),
            paint: None,
            shell: None,
            armour: 1,
            speed: 7.5,
            reload_seconds: 0.5,
            shell_speed: 15.0,
            shells: 1,
            power: 1,
            upgrade: None,
            score: 0,
            death: None,
        }
    }
}

/// Who drives a kind of tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TankSide {
    /// Whoever has a seat, on any side.
    Player,
    /// It comes in a wave.
    Enemy,
}

/// Something to pick up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Powerup {
    /// Its key.
    pub id: PowerupId,
    /// What players call it.
    pub name: String,
    /// Its sprite.
    pub icon: Option<String>,
    /// What it does.
    pub effect: PowerupEffect,
    /// How long a shield, a freeze or a fortification lasts.
    pub seconds: f64,
    /// Its share of the drops.
    pub weight: i64,
}

impl Default for Powerup {
    fn default() -> Self {
        let (id, effect) = (PowerupId(0), PowerupEffect::Upgrade);
        Self { id, name: String::new(), icon: None, effect, seconds: 10.0, weight: 1 }
    }
}

/// What a power-up does for the tank that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PowerupEffect {
    /// It becomes its row's `upgrade`, and is mended.
    Upgrade,
    /// Nothing harms it for a while.
    Shield,
    /// Every opposing tank without a shield is destroyed.
    DestroyAll,
    /// The other side stands still for a while.
    Freeze,
    /// Its seat gains a life.
    Life,
    /// The bricks round its base are rebuilt, and for a while nothing breaks them.
    Fortify,
}

/// An explosion or a flash. It is only ever drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effect {
    /// Its key.
    pub id: EffectId,
    /// What designers call it.
    pub name: String,
    /// Its sprites, in order.
    pub frames: Vec<String>,
    /// Its whole length.
    pub seconds: f64,
    /// The sparks that it throws.
    pub particles: i64,
}

impl Default for Effect {
    fn default() -> Self {
        Self {
            id: EffectId(0),
            name: String::new(),
            frames: Vec::new(),
            seconds: 0.5,
            particles: 12,
        }
    }
}

/// One battle. It is an arena if its room has red and blue markers, and then it has no waves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stage {
    /// Its key.
    pub id: StageId,
    /// The id of the room where it is fought, whose name it has.
    pub room: String,
    /// The sprite of a base.
    pub base: Option<String>,
    /// The hits that destroy a base.
    pub base_armour: i64,
    /// In order of arrival.
    pub enemies: Vec<TankId>,
    /// What may drop.
    pub powerups: Vec<PowerupId>,
    /// What each seat starts with. Without it, the first tank whose side is `player`.
    pub tank: Option<TankId>,
    /// Each seat's tanks, the first included.
    pub lives: i64,
    /// The wait for a seat's next tank.
    pub respawn_seconds: f64,
    /// The enemies in a wave.
    pub wave_size: i64,
    /// From the last arrival of one wave to the next wave, unless the field is cleared sooner.
    pub wave_seconds: f64,
    /// The most enemies on the field at once.
    pub max_enemies: i64,
    /// Who drives the enemies. Without it, `novice`.
    pub enemy_player: Option<PlayerId>,
    /// Every so many enemies, one carries a power-up. With 0 none does.
    pub carrier_every: i64,
    /// The time between power-ups that drop by themselves. With 0 none does.
    pub drop_seconds: f64,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            id: StageId(0),
            room: String::new(),
            base: None,
            base_armour: 1,
            enemies: Vec::new(),
            powerups: Vec::new(),
            tank: None,
            lives: 3,
            respawn_seconds: 1.5,
            wave_size: 4,
            wave_seconds: 20.0,
            max_enemies: 4,
            enemy_player: None,
            carrier_every: 4,
            drop_seconds: 0.0,
        }
    }
}

/// How a computer player drives. All but its reaction run from 0 to 1. The default is `average`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// Its key. A built-in player has 0.
    pub id: PlayerId,
    /// What `--player`, commands and saves call it.
    pub name: String,
    /// The time between its looks round.
    pub reaction_seconds: f64,
    /// How often it takes a shot that is there and leads it, and from how far.
    pub aim: f64,
    /// The share of the shells coming at it that it tries to avoid or shoot down.
    pub dodge: f64,
    /// How far from its base an opponent calls it back.
    pub guard: f64,
    /// How often it goes for the other side's base, rather than for a tank.
    pub attack: f64,
    /// How far it goes for a power-up.
    pub greed: f64,
    /// How often it drives about with no plan, firing at nothing.
    pub wander: f64,
}

impl Player {
    /// `novice`, `average` and `expert`, which rows of the same name replace.
    pub fn built_in() -> [Self; 3] {
        let player = |name: &str, numbers: [f64; 7]| {
            let [reaction_seconds, aim, dodge, guard, attack, greed, wander] = numbers;
            let (id, name) = (PlayerId(0), name.into());
            Self { id, name, reaction_seconds, aim, dodge, guard, attack, greed, wander }
        };
        [
            player("novice", [0.33, 0.5, 0.35, 0.45, 0.5, 0.4, 0.2]),
            player("average", [0.22, 0.7, 0.65, 0.6, 0.6, 0.6, 0.05]),
            player("expert", [0.1, 0.95, 0.95, 0.75, 0.7, 0.8, 0.0]),
        ]
    }
}

impl Default for Player {
    fn default() -> Self {
        let [_, average, _] = Self::built_in();
        Self { name: String::new(), ..average }
    }
}
