//! One-against-one basketball, for people and computer players. It touches no file, clock or thread.
//!
//! A [`Draft`] is checked into [`Content`], a [`Game`] is played on that, and a [`Screen`] shows it.

#![warn(missing_docs)]

mod computer;
mod content;
mod description;
mod game;
mod seating;
mod side;
mod simulation;
mod units;
mod view;

pub use content::{
    Action, Behaviour, Branch, Character, CharacterId, Content, Draft, Fault, Flaw, Gate, HOOP,
    Level, LevelId, Node, NodeId, Question, RELEASE, RIM, Settings, Skill, SkillEffect, SkillId,
    TIP_OFF, Useless,
};
pub use game::{
    Buttons, Command, Driver, Event, Game, Gone, Refusal, Scenario, Shot, State, Thinking,
};
pub use side::Side;
pub use view::Screen;
