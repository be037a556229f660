//! Finds the nodes of the tree that can never count, whatever happens in a game.
//!
//! The tree is walked once for each holder of the ball, with what the questions on the way have
//! told. What cannot be known is taken to be possible, so no node that can count is ever reported.

use super::{Action, Behaviour, Branch, NodeId, Question, Step};

/// Why a node is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Useless {
    /// The nodes before it never let the computer get to it.
    Unreached,
    /// The computer gets to this action only when the ball is with somebody else than it needs.
    Impossible,
}

/// One of these is true at any time.
const HOLDERS: [Question; 3] = [Question::HasBall, Question::RivalHasBall, Question::BallIsLoose];

/// Of a useless branch, only its top.
pub(super) fn useless_nodes(tree: &[Step]) -> Vec<(NodeId, Useless)> {
    let mut found = vec![Some(Useless::Unreached); tree.len()];
    for holder in HOLDERS {
        Walk { tree, holder, found: &mut found }.visit(0, Known::NOTHING);
    }
    let (mut index, mut tops) = (0, Vec::new());
    while let Some(step) = tree.get(index) {
        tops.extend(found[index].map(|why| (step.id, why)));
        index = if found[index].is_some() { step.end } else { index + 1 };
    }
    tops
}

/// For each question that takes a value, the least and the most that its measure can be. The answer
/// is yes if that measure is at most the value.
#[derive(Clone, Copy)]
struct Known([(i32, i32); 5]);

/// What is known if a node succeeds, and if it fails. `None` is never.
type Ends = [Option<Known>; 2];

impl Known {
    const NOTHING: Self = Self([(i32::MIN, i32::MAX); 5]);

    fn ask(self, question: usize, value: i32) -> Ends {
        let (least, most) = self.0[question];
        [(least, most.min(value)), (least.max(value + 1), most)].map(|(least, most)| {
            let mut known = self;
            known.0[question] = (least, most);
            (least <= most).then_some(known)
        })
    }

    /// What is known after one or the other.
    fn either(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let Some((Self(one), Self(other))) = one.zip(other) else { return one.or(other) };
        Some(Self(std::array::from_fn(|it| {
            (one[it].0.min(other[it].0), one[it].1.max(other[it].1))
        })))
    }
}

struct Walk<'a> {
    tree: &'a [Step],
    holder: Question,
    found: &'a mut [Option<Useless>],
}

impl Walk<'_> {
    fn visit(&mut self, index: usize, known: Known) -> Ends {
        let Step { behaviour, value, .. } = self.tree[index];
        let is_possible = !matches!(behaviour, Behaviour::Action(it) if !self.allows(it));
        self.found[index] =
            self.found[index].filter(|_| !is_possible).and(Some(Useless::Impossible));
        match behaviour {
            Behaviour::Branch(Branch::Sequence) => self.children_while(0, index, known),
            Behaviour::Branch(Branch::Selector) => self.children_while(1, index, known),
            Behaviour::Branch(Branch::Not) => {
                let [succeeded, failed] = self.children_while(1, index, known);
                [failed, succeeded]
            }
            Behaviour::Question(Question::NearHoop) => known.ask(0, value),
            Behaviour::Question(Question::RivalNear) => known.ask(1, value),
            Behaviour::Question(Question::IsGuarded) => known.ask(2, value),
            Behaviour::Question(Question::ClockBelow) => known.ask(3, value),
            Behaviour::Question(Question::BehindBy) => known.ask(4, -value),
            Behaviour::Question(holder) if holder == self.holder => [Some(known), None],
            // An action never succeeds: it ends the walk, or it fails, if only at its gate.
            Behaviour::Question(_) | Behaviour::Action(_) => [None, Some(known)],
        }
    }

    /// Goes on from each child that can end as `usual` does, which is an index of [`Ends`].
    fn children_while(&mut self, usual: usize, parent: usize, known: Known) -> Ends {
        let (mut ends, mut child) = ([None; 2], parent + 1);
        ends[usual] = Some(known);
        while let Some(known) = ends[usual].filter(|_| child < self.tree[parent].end) {
            let own = self.visit(child, known);
            ends[1 - usual] = Known::either(ends[1 - usual], own[1 - usual]);
            (ends[usual], child) = (own[usual], self.tree[child].end);
        }
        ends
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Drive | Action::Shoot | Action::Layup | Action::Dunk => {
                self.holder == Question::HasBall
            }
            Action::Steal => self.holder == Question::RivalHasBall,
            Action::Block => self.holder != Question::HasBall,
            Action::Chase | Action::Rebound => self.holder == Question::BallIsLoose,
            Action::Run | Action::Guard | Action::Skill => true,
        }
    }
}
