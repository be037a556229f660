//! The rows of the game's tables, as a bundle's JSON has them. Each field is a column, and a row's
//! `Default` holds what a blank cell means.

use serde::{Deserialize, Serialize};

use super::{Action, Behaviour};

bistro_engine::row_ids!(CharacterId "characters", SkillId "skills", LevelId "levels", NodeId "tree");

/// Somebody to play as, or against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    /// Its key.
    pub id: CharacterId,
    /// What players call them.
    pub name: String,
    /// Their head and trunk, facing right, with the floor at the lower edge. The ball leaves from
    /// its point `release`.
    pub sprite: String,
    /// An arm and its hand, hanging down.
    pub arm: Option<String>,
    /// A leg, hanging down.
    pub leg: Option<String>,
    /// A shoe, pointing right.
    pub shoe: Option<String>,
    /// The metres that their sprite is scaled to.
    pub height: f64,
    /// Metres a second.
    pub speed: f64,
    /// Metres off the floor.
    pub jump: f64,
    /// Multiplies the chance of their jump shots.
    pub shooting: f64,
    /// Multiplies the chance of their steals.
    pub stealing: f64,
    /// Their special move.
    pub skill: Option<SkillId>,
    /// How well the computer plays them, when a person picks them as a rival.
    pub level: LevelId,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            id: CharacterId(0),
            name: String::new(),
            sprite: String::new(),
            arm: None,
            leg: None,
            shoe: None,
            height: 2.1,
            speed: 4.6,
            jump: 1.2,
            shooting: 1.0,
            stealing: 1.0,
            skill: None,
            level: LevelId(1),
        }
    }
}

/// A special move, which charges during play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    /// Its key.
    pub id: SkillId,
    /// What players call it.
    pub name: String,
    /// What it multiplies.
    pub effect: SkillEffect,
    /// By how much.
    pub power: f64,
    /// How long it lasts.
    pub seconds: f64,
    /// How long it takes to charge.
    pub charge_seconds: f64,
}

impl Default for Skill {
    fn default() -> Self {
        let (name, effect) = (String::new(), SkillEffect::Aim);
        Self { id: SkillId(0), name, effect, power: 1.5, seconds: 5.0, charge_seconds: 20.0 }
    }
}

/// What a skill multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillEffect {
    /// The chance of every shot.
    Aim,
    /// The speed of running.
    Sprint,
    /// The height of a jump, and the range of a dunk.
    Leap,
}

/// What stands between the computer and one of its actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gate {
    /// The share of tries that get through.
    pub chance: Option<f64>,
    /// The seconds that an opening must last before each try.
    pub delay: Option<f64>,
}

macro_rules! level {
    ($($field:ident $action:ident),*) => {
        /// How well the computer plays.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Level {
            /// Its number.
            pub id: LevelId,
            /// The most seconds by which it lets go of a jump shot early or late.
            pub timing: f64,
            $(
                #[doc = concat!("The gate of `", stringify!($field), "`.")]
                pub $field: Gate,
            )*
        }

        impl Level {
            /// The gate of an action.
            pub fn gate(&self, action: Action) -> Gate {
                match action { $(Action::$action => self.$field,)* }
            }
        }

        impl Action {
            /// The columns of `levels` that hold its gate's chance and delay.
            pub fn columns(self) -> [&'static str; 2] {
                match self {$(
                    Self::$action => [
                        concat!(stringify!($field), ".chance"),
                        concat!(stringify!($field), ".delay"),
                    ],
                )*}
            }
        }
    };
}
level!(
    run Run, drive Drive, shoot Shoot, layup Layup, dunk Dunk, guard Guard, steal Steal,
    block Block, chase Chase, rebound Rebound, skill Skill
);

/// One node of the computer's behaviour tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Node {
    /// Its key.
    pub id: NodeId,
    /// The node that it is under. Only the root has none.
    pub parent: Option<NodeId>,
    /// Of the nodes under one parent, the lowest goes first, and of equals the earlier row.
    pub order: i64,
    /// What it does.
    pub behaviour: Behaviour,
    /// The number that its behaviour takes, if it takes one.
    pub value: Option<f64>,
    /// A designer's name for it.
    pub name: Option<String>,
}
