//! The arrangement of the panels, in a form that can be stored and checked.

use egui_dock::{DockState, Node, NodeIndex, Tree};
use serde::{Deserialize, Serialize};

use super::Tab;

/// A split's fraction is the share of its first part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Layout {
    Tabs { tabs: Vec<Tab>, front: usize },
    Beside(f32, Box<[Layout; 2]>),
    Above(f32, Box<[Layout; 2]>),
}

impl Default for Layout {
    fn default() -> Self {
        Self::usual(false)
    }
}

impl Layout {
    /// A game whose screen is wider than it is tall gets a wider preview, over the lists.
    pub fn usual(is_wide: bool) -> Self {
        let tabs = |tabs: &[Tab]| Self::Tabs { tabs: tabs.to_vec(), front: 0 };
        let (main, tables) =
            (tabs(&[Tab::Map, Tab::Art, Tab::Balance, Tab::Project]), tabs(&[Tab::Tables]));
        let (preview, lists) = (tabs(&[Tab::Preview]), tabs(&[Tab::Problems, Tab::History]));
        if is_wide {
            let work = Self::Above(0.63, [main, tables].into());
            return Self::Beside(0.57, [work, Self::Above(0.75, [preview, lists].into())].into());
        }
        let work = [main, Self::Beside(0.76, [tables, lists].into())];
        Self::Beside(0.71, [Self::Above(0.63, work.into()), preview].into())
    }

    /// Whether the panels have the same places and sizes, whichever are in front.
    pub fn is_arranged_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tabs { tabs, .. }, Self::Tabs { tabs: others, .. }) => {
                let is_always_there = |tab: &&Tab| **tab != Tab::Behaviour;
                tabs.iter().filter(is_always_there).eq(others.iter().filter(is_always_there))
            }
            (Self::Beside(share, parts), Self::Beside(other_share, others))
            | (Self::Above(share, parts), Self::Above(other_share, others)) => {
                share == other_share
                    && parts.iter().zip(&**others).all(|(a, b)| a.is_arranged_as(b))
            }
            _ => false,
        }
    }

    pub fn of(dock: &DockState<Tab>) -> Self {
        Self::of_node(dock.main_surface(), NodeIndex::root())
    }

    /// A layout that does not place each panel exactly once gives way to the default. The
    /// behaviour panel may be left out.
    pub fn to_dock(&self) -> DockState<Tab> {
        let mut placed = self.tabs().unwrap_or_default();
        placed.extend((!placed.contains(&Tab::Behaviour)).then_some(Tab::Behaviour));
        placed.sort();
        if placed != Tab::ALL {
            return Self::default().to_dock();
        }
        let mut dock = DockState::new(placed);
        self.build(dock.main_surface_mut(), NodeIndex::root());
        dock
    }

    fn of_node(tree: &Tree<Tab>, node: NodeIndex) -> Self {
        let parts = || Box::new([node.left(), node.right()].map(|part| Self::of_node(tree, part)));
        match &tree[node] {
            Node::Horizontal(split) => Self::Beside(split.fraction, parts()),
            Node::Vertical(split) => Self::Above(split.fraction, parts()),
            Node::Leaf(leaf) => Self::Tabs { tabs: leaf.tabs.clone(), front: leaf.active.0 },
            Node::Empty => Self::Tabs { tabs: Vec::new(), front: 0 },
        }
    }

    /// `None` if any part of it makes no sense.
    fn tabs(&self) -> Option<Vec<Tab>> {
        match self {
            Self::Tabs { tabs, front } => (*front < tabs.len()).then(|| tabs.clone()),
            Self::Beside(fraction, parts) | Self::Above(fraction, parts) => {
                let tabs = [parts[0].tabs()?, parts[1].tabs()?].concat();
                (0.0..=1.0).contains(fraction).then_some(tabs)
            }
        }
    }

    /// Turns the leaf at `node` into this layout.
    fn build(&self, tree: &mut Tree<Tab>, node: NodeIndex) {
        let any = Tab::ALL.to_vec();
        let (nodes, parts) = match self {
            Self::Beside(fraction, parts) => (tree.split_right(node, *fraction, any), parts),
            Self::Above(fraction, parts) => (tree.split_below(node, *fraction, any), parts),
            Self::Tabs { tabs, front } => {
                if let Ok(leaf) = tree.leaf_mut(node) {
                    leaf.tabs.clone_from(tabs);
                    leaf.active = (*front).into();
                }
                return;
            }
        };
        for (part, node) in parts.iter().zip(nodes) {
            part.build(tree, node);
        }
    }
}
