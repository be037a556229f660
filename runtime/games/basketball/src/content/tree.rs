//! Checks that the rows of `tree` make one tree, and lays it out for walking.

use bistro_engine::Site;
use bistro_engine::rows::in_row;
use serde::Serialize;

use super::behaviour::Question;
use super::checks::Checks;
use super::{Behaviour, Fault, Node, NodeId};
use crate::units::{length, ticks};

/// These bound the work of a tick, and the depth of its calls.
const MAX_NODES: usize = 1000;
const MAX_DEPTH: usize = 32;

/// A node, in a list where all that is under it comes straight after it.
#[derive(Debug, Serialize)]
pub(crate) struct Step {
    pub id: NodeId,
    pub behaviour: Behaviour,
    /// In ticks, points or units of length, as its behaviour needs.
    pub value: i32,
    /// The index of the next node that is not under it.
    pub end: usize,
}

/// The list is whole only if no flaw is added.
pub(super) fn lay_out(nodes: &[Node], checks: &mut Checks) -> Vec<Step> {
    if nodes.len() > MAX_NODES {
        checks.add(Site::Table("tree"), Fault::TooManyNodes(MAX_NODES));
        return Vec::new();
    }
    let row_of = |id| nodes.iter().position(|node| node.id == id);
    let parents = Vec::from_iter(nodes.iter().map(|node| row_of(node.parent?)));
    let root = nodes.iter().position(|node| node.parent.is_none());
    for (row, node) in nodes.iter().enumerate() {
        let site = in_row("tree", row);
        checks.references(site("parent"), "tree", node.parent.map(|id| id.0));
        let misplaced = match (node.parent, parents[row].map(|row| nodes[row].behaviour)) {
            (None, _) => root.filter(|it| *it != row).map(|it| Fault::SecondRoot(nodes[it].id.0)),
            (_, None | Some(Behaviour::Branch(_))) => None,
            (_, Some(leaf)) => Some(Fault::UnderLeaf(leaf.name())),
        };
        if let Some(fault) = loop_from(row, &parents, nodes).or(misplaced) {
            checks.add(site("parent"), fault);
        }
        match (node.value, node.behaviour.usual_value()) {
            (Some(value), Some(_)) => checks.ranges(site, &[("value", value, 0.0, 100.0)]),
            (Some(_), None) => {
                checks.add(site("value"), Fault::NeedlessValue(node.behaviour.name()))
            }
            (None, _) => {}
        }
    }
    let mut layout = Layout { nodes, parents: &parents, steps: Vec::new(), checks };
    root.into_iter().for_each(|root| layout.add(root, 0));
    layout.steps
}

/// A loop is reported once, at the first of its rows.
fn loop_from(row: usize, parents: &[Option<usize>], nodes: &[Node]) -> Option<Fault> {
    let above = std::iter::successors(Some(row), |row| parents[*row]);
    let later = above.take_while(|other| *other >= row).take(nodes.len() + 1);
    let count = later.clone().skip(1).position(|other| other == row)? + 1;
    Some(Fault::Loop(later.take(count).map(|row| nodes[row].id.0).collect()))
}

struct Layout<'a> {
    nodes: &'a [Node],
    parents: &'a [Option<usize>],
    steps: Vec<Step>,
    checks: &'a mut Checks,
}

impl Layout<'_> {
    fn add(&mut self, row: usize, depth: usize) {
        if depth > MAX_DEPTH {
            return self.checks.add(in_row("tree", row)("parent"), Fault::TooDeep(MAX_DEPTH));
        }
        let (Node { id, behaviour, value, .. }, index) = (&self.nodes[row], self.steps.len());
        let value = value.or(behaviour.usual_value()).unwrap_or(0.0);
        let value = match behaviour {
            Behaviour::Question(Question::ClockBelow) => ticks(value) as i32,
            Behaviour::Question(Question::BehindBy) => value.ceil() as i32,
            _ => length(value),
        };
        self.steps.push(Step { id: *id, behaviour: *behaviour, value, end: 0 });
        let mut children =
            Vec::from_iter((0..self.nodes.len()).filter(|child| self.parents[*child] == Some(row)));
        children.sort_by_key(|child| self.nodes[*child].order);
        children.into_iter().for_each(|child| self.add(child, depth + 1));
        self.steps[index].end = self.steps.len();
    }
}
