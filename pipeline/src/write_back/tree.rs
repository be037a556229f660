//! A table whose rows are the nodes of a tree, and the edits that keep it one.
//!
//! Its key is a whole number. `parent` is the key of the node above, and `order` sorts those under
//! one parent.

use bistro_base::problems::Problem;

use super::{CellEdit, Content, FreeKeys, NewRow, Position, add_rows, delete_rows, put_all};
use crate::check::Snapshot;
use crate::project::Sources;
use crate::tables::{Record, Table, Value};

const PARENT: &str = "parent";
const ORDER: &str = "order";

/// Every row that has a key, once, even where the rows do not make one tree: a row whose parent is
/// missing is a further root, and so is one row of each loop.
pub struct Tree<'a> {
    pub table: &'a Table,
    /// Each comes straight before all that is under it.
    pub nodes: Vec<TreeNode<'a>>,
}

#[derive(Clone, Copy)]
pub struct TreeNode<'a> {
    pub id: i64,
    pub row: Record<'a>,
    /// Its index among the nodes.
    pub parent: Option<usize>,
    pub depth: usize,
}

/// Where a node is to go, by the key of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Before(i64),
    After(i64),
    /// After all that is under it already.
    Under(i64),
}

fn gone() -> Problem {
    Problem::error("row-gone")
}

impl<'a> Tree<'a> {
    pub fn of(table: &'a Table) -> Self {
        let mut rows = table.all_rows();
        rows.sort_by_cached_key(|row| row.get(ORDER).as_i64().unwrap_or(0));
        let keyed = rows.into_iter().filter_map(|row| {
            Some(Unplaced { id: row.key().as_i64()?, parent: row.get(PARENT), row })
        });
        let (mut rest, mut nodes) = (Vec::from_iter(keyed), Vec::new());
        while let Some(root) = next_root(&rest) {
            let mut stack = vec![(rest.remove(root), None, 0)];
            while let Some((Unplaced { id, row, .. }, parent, depth)) = stack.pop() {
                let children =
                    Vec::from_iter(rest.extract_if(.., |it| it.parent.as_i64() == Some(id)));
                stack.extend(
                    children.into_iter().rev().map(|it| (it, Some(nodes.len()), depth + 1)),
                );
                nodes.push(TreeNode { id, row, parent, depth });
            }
        }
        Self { table, nodes }
    }

    pub fn index_of(&self, id: i64) -> Option<usize> {
        self.nodes.iter().position(|node| node.id == id)
    }

    /// A node's index, its parent's, and so on to a root's.
    pub fn way_up(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |index| self.nodes[*index].parent)
    }

    /// The nodes straight under one, or the roots.
    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = &TreeNode<'a>> {
        self.nodes.iter().filter(move |node| node.parent == parent)
    }

    /// Whether a node can go there: not beside a root, and not under itself.
    pub fn can_move(&self, id: i64, slot: Slot) -> bool {
        let is_outside = |parent| self.way_up(parent).all(|index| self.nodes[index].id != id);
        let is_beside_itself = slot == Slot::Before(id) || slot == Slot::After(id);
        self.parent_at(slot).is_some_and(is_outside) && !is_beside_itself
    }

    /// Adds a node with these values, and gives its key. With no slot it is a root.
    pub fn add(
        &self,
        sources: &mut Sources,
        snapshot: &Snapshot,
        slot: Option<Slot>,
        values: &[(&str, Value)],
    ) -> Result<i64, Problem> {
        let id = FreeKeys::of(self.table).take(self.table.name()).as_i64().ok_or_else(gone)?;
        let (own, others) = slot.map(|it| self.make_room(id, it)).transpose()?.unwrap_or_default();
        put_all(sources, snapshot, &others)?;
        let key = self.table.schema.key_position().map(|column| (column, Value::Int(id)));
        let values = key.into_iter().chain(self.in_columns(&[&own, values].concat())).collect();
        add_rows(sources, self.table, Position::Last, &[NewRow { copy_of: None, values }])?;
        Ok(id)
    }

    /// Moves a node, and so all that is under it. A move that it cannot make changes nothing.
    pub fn move_to(
        &self,
        sources: &mut Sources,
        snapshot: &Snapshot,
        id: i64,
        slot: Slot,
    ) -> Result<(), Problem> {
        if self.can_move(id, slot) {
            let (own, others) = self.make_room(id, slot)?;
            let row = self.nodes[self.index_of(id).ok_or_else(gone)?].row;
            put_all(sources, snapshot, &[others, self.cells(row, &own)].concat())?;
        }
        Ok(())
    }

    pub fn set(
        &self,
        sources: &mut Sources,
        snapshot: &Snapshot,
        id: i64,
        values: &[(&str, Value)],
    ) -> Result<(), Problem> {
        let row = self.nodes[self.index_of(id).ok_or_else(gone)?].row;
        put_all(sources, snapshot, &self.cells(row, values)).map(drop)
    }

    /// Deletes a node and all that is under it.
    pub fn delete(&self, sources: &mut Sources, id: i64) -> Result<(), Problem> {
        let (top, later) =
            self.nodes[self.index_of(id).ok_or_else(gone)?..].split_first().ok_or_else(gone)?;
        let under = later.iter().take_while(|node| node.depth > top.depth);
        delete_rows(sources, [top].into_iter().chain(under).map(|node| node.row))
    }

    fn parent_at(&self, slot: Slot) -> Option<usize> {
        match slot {
            Slot::Before(id) | Slot::After(id) => self.nodes[self.index_of(id)?].parent,
            Slot::Under(id) => self.index_of(id),
        }
    }

    /// The values that put a node in a slot, and the cells that number its neighbours round it.
    fn make_room(&self, id: i64, slot: Slot) -> Result<(Values, Vec<CellEdit<'a>>), Problem> {
        let parent = self.parent_at(slot).ok_or_else(gone)?;
        let others = Vec::from_iter(self.children(Some(parent)).filter(|node| node.id != id));
        let index_of = |id| others.iter().position(|node| node.id == id).ok_or_else(gone);
        let place = match slot {
            Slot::Before(other) => index_of(other)?,
            Slot::After(other) => index_of(other)? + 1,
            Slot::Under(_) => others.len(),
        };
        let order = |index: usize| (ORDER, Value::Int(index as i64 + 1));
        let renumbered = others.iter().enumerate().flat_map(|(index, node)| {
            self.cells(node.row, &[order(index + usize::from(index >= place))])
        });
        Ok((vec![(PARENT, Value::Int(self.nodes[parent].id)), order(place)], renumbered.collect()))
    }

    /// Only those that change.
    fn cells(&self, row: Record<'a>, values: &[(&str, Value)]) -> Vec<CellEdit<'a>> {
        let changed = self.in_columns(values).filter(|(column, value)| row.value(*column) != value);
        changed.map(|(column, value)| (row, column, Content::Value(value))).collect()
    }

    fn in_columns(&self, values: &[(&str, Value)]) -> impl Iterator<Item = (usize, Value)> {
        let schema = &self.table.schema;
        values.iter().filter_map(|(name, value)| Some((schema.position(name)?, value.clone())))
    }
}

/// By the names of their columns.
type Values = Vec<(&'static str, Value)>;

struct Unplaced<'a> {
    id: i64,
    parent: &'a Value,
    row: Record<'a>,
}

/// The index of the row to start from next: a true root if there is one, and else the highest above
/// the first row, which is where its parents run out or go round.
fn next_root(rows: &[Unplaced]) -> Option<usize> {
    rows.iter().position(|it| *it.parent == Value::Blank).or_else(|| {
        let (mut index, mut seen) = (0, vec![false; rows.len()]);
        while !std::mem::replace(seen.get_mut(index)?, true) {
            let parent = rows[index].parent.as_i64();
            index = rows.iter().position(|it| Some(it.id) == parent).unwrap_or(index);
        }
        Some(index)
    })
}
