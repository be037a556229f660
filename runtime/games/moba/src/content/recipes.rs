//! Checks that each item can be made from its parts.

use std::collections::{BTreeMap, BTreeSet};

use super::{Fault, Flaw, Item, ItemId};

/// With the parts of its parts. It bounds the work of pricing an item.
const MAX_PARTS: usize = 64;

pub(super) fn check(items: &[Item]) -> Vec<Flaw> {
    let by_id = BTreeMap::from_iter(items.iter().map(|item| (item.id, item)));
    let (mut flaws, mut in_loops) = (Vec::new(), BTreeSet::new());
    for (row, item) in items.iter().enumerate() {
        let mut walk = Walk { items: &by_id, path: vec![item.id], parts: 0 };
        let parts = item.recipe.iter().filter_map(|part| by_id.get(part));
        let cost = parts.fold(0, |cost, part| part.price.saturating_add(cost));
        let (column, fault) = match walk.through(item) {
            // One loop is one flaw, at the first of its items.
            Err(Fault::RecipeLoop(path)) if path.first() != path.last() => continue,
            Err(Fault::RecipeLoop(_)) if in_loops.contains(&item.id) => continue,
            Err(Fault::RecipeLoop(path)) => {
                in_loops.extend(path.iter().copied());
                ("recipe", Fault::RecipeLoop(path))
            }
            Err(fault) => ("recipe", fault),
            Ok(()) if (0..cost).contains(&item.price) => ("price", Fault::CheaperThanParts(cost)),
            Ok(()) => continue,
        };
        flaws.push(Flaw::in_row("items", row, column, fault));
    }
    flaws
}

struct Walk<'a> {
    items: &'a BTreeMap<ItemId, &'a Item>,
    /// From the item that is being checked down to the part that is being looked at.
    path: Vec<ItemId>,
    parts: usize,
}

impl Walk<'_> {
    fn through(&mut self, item: &Item) -> Result<(), Fault> {
        for part in item.recipe.iter().filter_map(|part| self.items.get(part)) {
            let is_loop = self.path.contains(&part.id);
            self.path.push(part.id);
            self.parts += 1;
            if is_loop {
                return Err(Fault::RecipeLoop(self.path.clone()));
            } else if self.parts > MAX_PARTS {
                return Err(Fault::TooManyParts(MAX_PARTS));
            }
            self.through(part)?;
            self.path.pop();
        }
        Ok(())
    }
}
