//! A lane battle of heroes, minions and towers. It touches no file, clock or thread.
//!
//! A [`Draft`] is checked into [`Content`], a [`Battle`] is played on that, and a [`Screen`] shows it.

#![warn(missing_docs)]

mod battle;
mod computer;
mod content;
mod description;
mod ground;
mod seating;
mod side;
mod simulation;
mod view;

pub use battle::{
    Battle, Command, Driver, Ending, Event, Fighter, Gone, Refusal, Role, Scenario, Seat, State,
    Stats, Status, Who,
};
pub use content::{
    BaseStats, Bonus, Content, Draft, Effect, Fault, Flaw, Item, ItemId, Loot, Match, MatchId,
    Player, PlayerId, Settings, Skill, SkillId, SkillType, StateId, Target, Unit, UnitId, UnitKind,
    UnitState,
};
pub use ground::{CELL, middle_of};
pub use side::Side;
pub use view::Screen;
