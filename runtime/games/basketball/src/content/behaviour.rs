//! What a node of the tree can be: a branch, a question or an action.

use serde::{Deserialize, Serialize};

/// What a node of the tree does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub enum Behaviour {
    /// It tries the nodes under it.
    Branch(Branch),
    /// It succeeds or fails at once.
    Question(Question),
    /// It takes the controls for this tick, or fails if it cannot be done or its gate is shut.
    Action(Action),
}

/// A node with others under it, which it tries in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// Stops at the first that does not fail.
    Selector,
    /// Stops at the first that fails.
    Sequence,
    /// Succeeds if all of them fail.
    Not,
}

/// Something about the game that is true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The player holds the ball.
    HasBall,
    /// The rival does.
    RivalHasBall,
    /// Nobody does.
    BallIsLoose,
    /// The hoop that the player attacks is within so many metres.
    NearHoop,
    /// The rival is within so many metres.
    RivalNear,
    /// The rival is within so many metres, on the way to that hoop.
    IsGuarded,
    /// The shot clock has at most so many seconds left.
    ClockBelow,
    /// The rival leads by at least so many points.
    BehindBy,
}

/// Something that the computer does. Each has a gate in `levels`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Goes to so many metres from the hoop that the player attacks.
    Run,
    /// Dashes at that hoop with the ball.
    Drive,
    /// Takes a jump shot.
    Shoot,
    /// Lays the ball up.
    Layup,
    /// Dunks it.
    Dunk,
    /// Keeps so many metres from the rival, on the side of the player's own hoop.
    Guard,
    /// Reaches for the rival's ball.
    Steal,
    /// Jumps at a rival who is shooting within so many metres.
    Block,
    /// Goes to where a loose ball or a shot will come down.
    Chase,
    /// Jumps for a loose ball overhead.
    Rebound,
    /// Uses the character's skill.
    Skill,
}

impl Action {
    /// In the order of their gates.
    pub const ALL: [Self; 11] = [
        Self::Run,
        Self::Drive,
        Self::Shoot,
        Self::Layup,
        Self::Dunk,
        Self::Guard,
        Self::Steal,
        Self::Block,
        Self::Chase,
        Self::Rebound,
        Self::Skill,
    ];
}

/// Each behaviour's name and, if it takes a value, the one that a blank cell means.
const ALL: [(&str, Behaviour, Option<f64>); 22] = [
    ("selector", Behaviour::Branch(Branch::Selector), None),
    ("sequence", Behaviour::Branch(Branch::Sequence), None),
    ("not", Behaviour::Branch(Branch::Not), None),
    ("has_ball", Behaviour::Question(Question::HasBall), None),
    ("rival_has_ball", Behaviour::Question(Question::RivalHasBall), None),
    ("ball_is_loose", Behaviour::Question(Question::BallIsLoose), None),
    ("near_hoop", Behaviour::Question(Question::NearHoop), Some(6.0)),
    ("rival_near", Behaviour::Question(Question::RivalNear), Some(1.5)),
    ("is_guarded", Behaviour::Question(Question::IsGuarded), Some(1.5)),
    ("clock_below", Behaviour::Question(Question::ClockBelow), Some(3.0)),
    ("behind_by", Behaviour::Question(Question::BehindBy), Some(3.0)),
    ("run", Behaviour::Action(Action::Run), Some(1.0)),
    ("drive", Behaviour::Action(Action::Drive), None),
    ("shoot", Behaviour::Action(Action::Shoot), None),
    ("layup", Behaviour::Action(Action::Layup), None),
    ("dunk", Behaviour::Action(Action::Dunk), None),
    ("guard", Behaviour::Action(Action::Guard), Some(0.9)),
    ("steal", Behaviour::Action(Action::Steal), None),
    ("block", Behaviour::Action(Action::Block), Some(2.0)),
    ("chase", Behaviour::Action(Action::Chase), None),
    ("rebound", Behaviour::Action(Action::Rebound), None),
    ("skill", Behaviour::Action(Action::Skill), None),
];

impl Behaviour {
    /// The branches, then the questions, then the actions.
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().map(|entry| entry.1)
    }

    /// As the table spells it.
    pub fn name(self) -> &'static str {
        ALL.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }

    /// What a blank `value` means, or `None` if it takes no value.
    pub fn usual_value(self) -> Option<f64> {
        ALL.iter().find(|entry| entry.1 == self)?.2
    }
}

impl Default for Behaviour {
    fn default() -> Self {
        Self::Branch(Branch::Selector)
    }
}

impl From<Behaviour> for &str {
    fn from(behaviour: Behaviour) -> Self {
        behaviour.name()
    }
}

impl TryFrom<String> for Behaviour {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::all().find(|it| it.name() == name).ok_or(format!("unknown behaviour `{name}`"))
    }
}
