//! What the panel can ask to have done to the tree. Nodes are named by their ids.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::project::Sources;
use bistro_pipeline::tables::Value;
use bistro_pipeline::write_back::Slot;

use super::Shown;
use crate::panel::Direction;
use crate::sessions::Role;

pub(super) enum Change {
    /// A node with this behaviour, under the selected node or else after it.
    Add(&'static str),
    Move(i64, Slot),
    Shift(i64, Direction),
    Delete(i64),
    Behaviour(i64, &'static str),
    /// The value of the column with this name.
    Cell(i64, String, Value),
}

impl Change {
    /// As the history shows it.
    pub fn name(&self) -> String {
        match self {
            Self::Add(_) => tr!("behaviour-step.add"),
            Self::Move(..) | Self::Shift(..) => tr!("behaviour-step.move"),
            Self::Delete(_) => tr!("behaviour-step.delete"),
            Self::Behaviour(..) | Self::Cell(..) => tr!("behaviour-step.change"),
        }
    }

    pub fn apply(
        &self,
        draft: &mut Sources,
        shown: &Shown,
        selected: &mut Option<i64>,
    ) -> Result<(), Problem> {
        let Shown { snapshot, game, tree } = shown;
        let behaviour = |name: &str| ("behaviour", Value::Text(name.into()));
        match *self {
            Self::Add(name) => {
                let root = (!tree.nodes.is_empty()).then_some(0);
                let slot = selected.and_then(|id| tree.index_of(id)).or(root).map(|index| {
                    let node = tree.nodes[index];
                    let holds = shown.role(index) == Some(Role::Branch) || node.parent.is_none();
                    if holds { Slot::Under(node.id) } else { Slot::After(node.id) }
                });
                *selected = Some(tree.add(draft, snapshot, slot, &[behaviour(name)])?);
                Ok(())
            }
            Self::Move(id, slot) => tree.move_to(draft, snapshot, id, slot),
            Self::Shift(id, way) => match tree.index_of(id).and_then(|it| way.slot(shown, it)) {
                Some(slot) => tree.move_to(draft, snapshot, id, slot),
                None => Ok(()),
            },
            Self::Delete(id) => {
                let above = Direction::Up.neighbour(tree, tree.index_of(id));
                *selected = above.filter(|above| *above != id);
                tree.delete(draft, id)
            }
            Self::Behaviour(id, name) => {
                // A value in metres means nothing in seconds, or to a behaviour that takes none.
                let unit = |name| {
                    Some(
                        &game.behaviours.iter().find(|it| Some(it.name) == name)?.value.as_ref()?.1,
                    )
                };
                let old =
                    tree.index_of(id).and_then(|it| tree.nodes[it].row.get("behaviour").as_str());
                let keeps_value = unit(Some(name)).is_some_and(|new| unit(old) == Some(new));
                let values = [behaviour(name), ("value", Value::Blank)];
                tree.set(draft, snapshot, id, &values[..if keeps_value { 1 } else { 2 }])
            }
            Self::Cell(id, ref column, ref value) => {
                tree.set(draft, snapshot, id, &[(column, value.clone())])
            }
        }
    }
}
