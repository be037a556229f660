//! What the behaviour panel can be told to do.

use bistro_base::tr;
use bistro_pipeline::write_back::{Slot, Tree, TreeNode};
use egui::{Key, Modifiers};

use super::Shown;
use crate::look::Icon;
use crate::panel::{Command, Direction, Spec};
use crate::sessions::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BehaviourCommand {
    Add,
    Delete,
    ShowRow,
    Move(Direction),
    Select(Direction),
}

/// The root is at the left, and the nodes under one parent are tried from the top down.
impl Direction {
    /// The id of the node next to one, or else its own. With none, the root's.
    pub(super) fn neighbour(self, tree: &Tree, from: Option<usize>) -> Option<i64> {
        let Some(index) = from else { return Some(tree.nodes.first()?.id) };
        let node = &tree.nodes[index];
        let is_as_high = |other: &&TreeNode| other.depth <= node.depth;
        let next = match self {
            Self::Up => tree.nodes[..index].iter().rfind(is_as_high),
            Self::Down => tree.nodes[index + 1..].iter().find(is_as_high),
            Self::Left => node.parent.map(|parent| &tree.nodes[parent]),
            Self::Right => tree.children(Some(index)).next(),
        };
        Some(next.unwrap_or(node).id)
    }

    /// Where a node goes: past a neighbour, out of its parent, or into the branch above it.
    pub(super) fn slot(self, shown: &Shown, index: usize) -> Option<Slot> {
        let (tree, node) = (&shown.tree, &shown.tree.nodes[index]);
        let siblings = || tree.children(node.parent).map(|it| it.id);
        let above = siblings().take_while(|id| *id != node.id).last();
        let is_branch =
            |id: &i64| tree.index_of(*id).and_then(|it| shown.role(it)) == Some(Role::Branch);
        let slot = match self {
            Self::Up => Slot::Before(above?),
            Self::Down => Slot::After(siblings().skip_while(|id| *id != node.id).nth(1)?),
            Self::Left => Slot::After(tree.nodes[node.parent?].id),
            Self::Right => Slot::Under(above.filter(is_branch)?),
        };
        tree.can_move(node.id, slot).then_some(slot)
    }
}

impl Command for BehaviourCommand {
    const ALL: &[Self] = &[
        Self::Add,
        Self::Delete,
        Self::ShowRow,
        Self::Move(Direction::Up),
        Self::Move(Direction::Down),
        Self::Move(Direction::Left),
        Self::Move(Direction::Right),
        Self::Select(Direction::Up),
        Self::Select(Direction::Down),
        Self::Select(Direction::Left),
        Self::Select(Direction::Right),
    ];

    fn spec(self) -> Spec {
        let towards = |message: &str, way: Direction, modifiers| {
            let (icon, key, name) = way.arrow();
            let spec = Spec::new(icon, tr!(&format!("{message}.{name}"))).keys(modifiers, key);
            Spec { starts_group: way == Direction::Up, ..spec }
        };
        match self {
            Self::Add => Spec::new(Icon::Plus, tr!("behaviour-add"))
                .tip(tr!("behaviour-add.tip"))
                .key(Key::N),
            Self::Delete => Spec::new(Icon::Trash2, tr!("behaviour-delete"))
                .tip(tr!("behaviour-delete.tip"))
                .key(Key::Delete)
                .key(Key::Backspace),
            Self::ShowRow => Spec::new(Icon::Table2, tr!("behaviour-show-row")),
            Self::Move(way) => towards("behaviour-move", way, Modifiers::ALT),
            Self::Select(way) => towards("behaviour-select", way, Modifiers::NONE),
        }
    }
}
