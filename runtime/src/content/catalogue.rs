//! Turns the ids by which rows refer to each other into indexes.

use std::collections::BTreeMap;

use super::{AchievementKind, Category, Draft, Fault, Flaw, Item};

/// A table's ids in rising order, each with its row.
#[derive(Debug)]
pub(crate) struct Index(Vec<(i64, usize)>);

impl Index {
    fn new(table: &'static str, ids: impl Iterator<Item = i64>, flaws: &mut Vec<Flaw>) -> Self {
        let mut rows = BTreeMap::new();
        for (row, id) in ids.enumerate() {
            if *rows.entry(id).or_insert(row) != row {
                flaws.push(Flaw::in_row(table, row, "id", Fault::RepeatedId));
            }
        }
        Self(rows.into_iter().collect())
    }

    pub(crate) fn row(&self, id: i64) -> Option<usize> {
        self.0.binary_search_by_key(&id, |entry| entry.0).ok().map(|index| self.0[index].1)
    }
}

/// How the tables' rows relate.
#[derive(Debug)]
pub(crate) struct Catalogue {
    /// In the order of [`Category::ALL`].
    shops: [Index; 5],
    pub(crate) boosts: Index,
    pub(crate) achievements: Index,
    pub(crate) tasks: Index,
    /// For each skin, the rows of `foods` that it orders.
    pub(crate) menus: Vec<Vec<usize>>,
    /// For each achievement, the row of its `next`.
    pub(crate) next: Vec<Option<usize>>,
}

impl Catalogue {
    pub(super) fn new(draft: &Draft, flaws: &mut Vec<Flaw>) -> Self {
        let shops = Category::ALL.map(|shop| {
            let ids = (0..draft.rows_in(shop)).map(|row| draft.shop_row(shop, row).id);
            Index::new(shop.table(), ids, flaws)
        });
        let boosts = Index::new("boosts", draft.boosts.iter().map(|row| row.id.0), flaws);
        let achievements =
            Index::new("achievements", draft.achievements.iter().map(|row| row.id.0), flaws);
        let tasks = Index::new("daily_tasks", draft.daily_tasks.iter().map(|row| row.id.0), flaws);
        let menus = menus(draft, &shops[Category::Food as usize], flaws);
        let next = chains(draft, &achievements, flaws);
        let catalogue = Self { shops, boosts, achievements, tasks, menus, next };
        catalogue.check_targets(draft, flaws);
        catalogue
    }

    pub(crate) fn row(&self, item: Item) -> Option<usize> {
        self.shops[item.category() as usize].row(item.id())
    }

    fn check_targets(&self, draft: &Draft, flaws: &mut Vec<Flaw>) {
        for (row, achievement) in draft.achievements.iter().enumerate() {
            let (column, fault) = match (achievement.category, achievement.target) {
                _ if achievement.kind != AchievementKind::UnlockItem => continue,
                (None, _) => ("category", Fault::NoTarget),
                (_, None) => ("target", Fault::NoTarget),
                (Some(shop), Some(id)) if self.row(Item::new(shop, id)).is_some() => continue,
                (Some(shop), Some(id)) => ("target", Fault::UnknownId { table: shop.table(), id }),
            };
            flaws.push(Flaw::in_row("achievements", row, column, fault));
        }
    }
}

fn menus(draft: &Draft, foods: &Index, flaws: &mut Vec<Flaw>) -> Vec<Vec<usize>> {
    let mut menus = Vec::new();
    for (row, skin) in draft.skins.iter().enumerate() {
        let mut refuse = |fault| flaws.push(Flaw::in_row("skins", row, "food_list", fault));
        if skin.food_list.is_empty() {
            refuse(Fault::EmptyFoodList);
        }
        let mut menu = Vec::new();
        for food in &skin.food_list {
            match foods.row(food.0) {
                Some(found) => menu.push(found),
                None => refuse(Fault::UnknownId { table: "foods", id: food.0 }),
            }
        }
        menus.push(menu);
    }
    menus
}

fn chains(draft: &Draft, index: &Index, flaws: &mut Vec<Flaw>) -> Vec<Option<usize>> {
    let mut refuse = |row, fault| flaws.push(Flaw::in_row("achievements", row, "next", fault));
    let mut next = Vec::new();
    for (row, achievement) in draft.achievements.iter().enumerate() {
        next.push(achievement.next.and_then(|id| index.row(id.0)));
        if let (Some(id), None) = (achievement.next, next[row]) {
            refuse(row, Fault::UnknownId { table: "achievements", id: id.0 });
        }
    }
    let mut followed_from = vec![None; next.len()];
    for start in 0..next.len() {
        let mut link = Some(start);
        while let Some(row) = link.filter(|row| followed_from[*row].is_none()) {
            followed_from[row] = Some(start);
            link = next[row];
        }
        if let Some(row) = link.filter(|row| followed_from[*row] == Some(start)) {
            refuse(row, Fault::ChainLoops);
        }
    }
    next
}
