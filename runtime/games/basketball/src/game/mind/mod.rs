//! The computer player: each tick it walks the behaviour tree from the root, and the first action
//! that gets through its gate gives the buttons. It has no other way to play than a person has.

mod actions;
mod questions;

use bistro_engine::Chance;
use serde::{Deserialize, Serialize};

use super::{Buttons, Move, Phase, Situation};
use crate::content::{Action, Behaviour, Branch, LevelRules, NodeId, Step};
use crate::side::Side;

/// The fewest ticks between two tries at a gate, so that a low chance counts even with no delay.
const RETRY: u16 = 12;

/// What the computer remembers from tick to tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mind {
    /// The action that has the controls.
    acting: Option<NodeId>,
    /// The first action that was held up at its gate.
    waiting: Option<NodeId>,
    /// One for each action.
    gates: [Gate; Action::ALL.len()],
    /// The tick of a jump shot at which it means to let go.
    release: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Gate {
    /// The tree did not get to its action in the last tick, or that could not be done.
    #[default]
    Shut,
    /// It is tried after so many more ticks.
    Wait(u16),
    Open,
}

/// Where a computer player is in its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thinking {
    /// The action that has the controls.
    pub acting: Option<NodeId>,
    /// An action that comes before it and could be done, but has not yet got through its gate.
    pub waiting: Option<NodeId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Failed,
    Succeeded,
    Acting(Buttons),
}

impl Mind {
    pub fn thinking(&self) -> Thinking {
        Thinking { acting: self.acting, waiting: self.waiting }
    }

    pub fn think(
        &mut self,
        situation: Situation,
        side: Side,
        level: &LevelRules,
        chance: &mut Chance,
    ) -> Buttons {
        let athlete = situation.athlete(side);
        let before = std::mem::take(self);
        match athlete.doing {
            _ if situation.state.phase != Phase::Live => Buttons::NONE,
            // These moves cannot be broken off, so there is nothing to decide.
            Move::Shoot(_) | Move::Land(_) | Move::Steal | Move::Stumble => {
                *self = Self { waiting: None, ..before };
                let is_holding = athlete.ticks.saturating_add(1) < self.release;
                match athlete.doing {
                    Move::Shoot(_) if is_holding => Buttons::JUMP,
                    _ => Buttons::NONE,
                }
            }
            Move::Free | Move::Drive { .. } => {
                match (Walk { situation, side, level, chance, before, mind: self }).visit(0) {
                    Status::Acting(buttons) => buttons,
                    Status::Failed | Status::Succeeded => Buttons::NONE,
                }
            }
        }
    }
}

/// One tick's way through the tree. It fills in a mind whose gates all start shut.
struct Walk<'a> {
    situation: Situation<'a>,
    side: Side,
    level: &'a LevelRules,
    chance: &'a mut Chance,
    before: Mind,
    mind: &'a mut Mind,
}

impl Walk<'_> {
    fn visit(&mut self, index: usize) -> Status {
        let step = &self.situation.rules.tree[index];
        match step.behaviour {
            Behaviour::Branch(Branch::Selector) => self.children_while(Status::Failed, index),
            Behaviour::Branch(Branch::Sequence) => self.children_while(Status::Succeeded, index),
            Behaviour::Branch(Branch::Not) => match self.children_while(Status::Failed, index) {
                Status::Failed => Status::Succeeded,
                Status::Succeeded => Status::Failed,
                acting => acting,
            },
            Behaviour::Question(question) if self.answer(question, step.value) => Status::Succeeded,
            Behaviour::Question(_) => Status::Failed,
            Behaviour::Action(action) => self.act(action, step).map_or(Status::Failed, |buttons| {
                self.mind.acting = Some(step.id);
                Status::Acting(buttons)
            }),
        }
    }

    /// Gives the first other status, or else `usual`.
    fn children_while(&mut self, usual: Status, parent: usize) -> Status {
        let (tree, mut child) = (&self.situation.rules.tree, parent + 1);
        while child < tree[parent].end {
            match self.visit(child) {
                status if status == usual => child = tree[child].end,
                other => return other,
            }
        }
        usual
    }

    fn act(&mut self, action: Action, step: &Step) -> Option<Buttons> {
        if self.before.acting == Some(step.id)
            && let Some(buttons) = self.under_way(action)
        {
            return Some(buttons);
        }
        let buttons = self.opening(action, step.value)?;
        let gate = action as usize;
        // Nodes with the same action share its gate, which moves on only once a tick.
        if self.mind.gates[gate] == Gate::Shut {
            self.mind.gates[gate] = self.next_gate(gate);
        }
        if self.mind.gates[gate] != Gate::Open {
            self.mind.waiting.get_or_insert(step.id);
            return None;
        }
        if !matches!(action, Action::Run | Action::Guard | Action::Chase) {
            self.mind.gates[gate] = Gate::Shut;
        }
        if action == Action::Shoot {
            let (best, most) = (self.situation.best_release(self.side) as u32, self.level.timing);
            let error = self.chance.below(2 * most as usize + 1) as u32;
            self.mind.release = (best + error).saturating_sub(most);
        }
        Some(buttons)
    }

    fn next_gate(&mut self, gate: usize) -> Gate {
        let (chance, delay) = self.level.gates[gate];
        let delay = delay as u16;
        let left = match self.before.gates[gate] {
            Gate::Shut => delay,
            Gate::Wait(ticks) => ticks.saturating_sub(1),
            Gate::Open => return Gate::Open,
        };
        match left {
            0 if self.chance.in_thousand(chance) => Gate::Open,
            0 => Gate::Wait(delay.max(RETRY)),
            left => Gate::Wait(left),
        }
    }
}
