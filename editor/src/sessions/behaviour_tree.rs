//! What a game says of its behaviour tree, so that the editor can show it and change it.

use bistro_pipeline::tables::Record;
use bistro_pipeline::write_back::Tree;

use crate::look::Icon;

/// The tree is a table with the columns `id`, `parent`, `order`, `behaviour`, `value` and `name`.
#[derive(Clone)]
pub struct BehaviourTree {
    pub table: &'static str,
    /// What a node can be, in the order of the menu that offers them.
    pub behaviours: Vec<Behaviour>,
}

#[derive(Clone)]
pub struct Behaviour {
    /// As the table spells it.
    pub name: &'static str,
    pub role: Role,
    /// In place of that of its role.
    pub icon: Option<Icon>,
    /// A word or two in the editor's language, and a sentence.
    pub label: String,
    pub about: String,
    /// If it takes a value: what a blank one means, and its unit.
    pub value: Option<(f64, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It alone has nodes under it.
    Branch,
    Question,
    Action,
}

/// Where one computer player is in the tree, by the nodes' ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveBranch {
    /// Which of the game's players it is, from 0. That picks its colour.
    pub seat: usize,
    pub who: String,
    pub acting: Option<i64>,
    /// A node that it would rather act on, and cannot yet.
    pub waiting: Option<i64>,
}

impl BehaviourTree {
    /// `None` for a cell that names no behaviour.
    pub(crate) fn behaviour_of(&self, row: Record) -> Option<&Behaviour> {
        self.behaviours.iter().find(|it| row.get("behaviour").as_str() == Some(it.name))
    }

    /// A node's name, or else its behaviour, with its value.
    pub(crate) fn words(&self, row: Record) -> String {
        let behaviour = self.behaviour_of(row);
        let name = row.name().or(behaviour.map(|it| it.label.as_str())).unwrap_or("?");
        match behaviour.and_then(|it| it.value.as_ref()) {
            Some((usual, unit)) => {
                format!("{name} {} {unit}", row.get("value").as_f64().unwrap_or(*usual))
            }
            None => name.to_owned(),
        }
    }

    /// The way down to a node, through those that have names: `Attack › Open shot › Shoot`.
    pub(crate) fn path(&self, tree: &Tree, id: i64) -> Option<String> {
        let nodes = tree.way_up(tree.index_of(id)?).map(|index| tree.nodes[index]);
        let named = nodes.filter(|it| it.id == id || it.depth > 0 && it.row.name().is_some());
        let mut words = Vec::from_iter(named.map(|node| self.words(node.row)));
        words.reverse();
        Some(words.join(" › "))
    }
}
