//! Checks the tables and settings, and turns the ids by which rows refer to each other into indexes.

use std::collections::HashMap;

use super::{
    AchievementKind, Category, Draft, Fault, Flaw, Furniture, FurnitureKind, Grid, Item,
    MAX_AMOUNT, MAX_SECONDS, Site,
};

/// A table's row indexes by id.
#[derive(Debug)]
pub(crate) struct Index(HashMap<i64, usize>);

impl Index {
    fn new(table: &'static str, ids: impl Iterator<Item = i64>, flaws: &mut Vec<Flaw>) -> Self {
        let mut rows = HashMap::new();
        for (row, id) in ids.enumerate() {
            if *rows.entry(id).or_insert(row) != row {
                flaws.push(Flaw::in_row(table, row, "id", Fault::RepeatedId));
            }
        }
        Self(rows)
    }

    pub(crate) fn row(&self, id: i64) -> Option<usize> {
        self.0.get(&id).copied()
    }
}

/// How the tables' rows relate.
#[derive(Debug)]
pub(crate) struct Catalogue {
    /// In the order of [`Category::ALL`].
    shops: [Index; 3],
    pub(crate) achievements: Index,
    pub(crate) tasks: Index,
    /// For each skin, the rows of `foods` that it orders.
    pub(crate) menus: Vec<Vec<usize>>,
    /// For each achievement, the row of its `next`.
    pub(crate) next: Vec<Option<usize>>,
}

impl Catalogue {
    pub(super) fn new(draft: &Draft, flaws: &mut Vec<Flaw>) -> Self {
        check_settings(draft, flaws);
        check_start(draft, flaws);
        check_shop_numbers(draft, flaws);
        check_goal_numbers(draft, flaws);
        let shops = [
            Index::new("foods", draft.foods.iter().map(|row| row.id.0), flaws),
            Index::new("furniture", draft.furniture.iter().map(|row| row.id.0), flaws),
            Index::new("skins", draft.skins.iter().map(|row| row.id.0), flaws),
        ];
        let achievements =
            Index::new("achievements", draft.achievements.iter().map(|row| row.id.0), flaws);
        let tasks = Index::new("daily_tasks", draft.daily_tasks.iter().map(|row| row.id.0), flaws);
        let menus = menus(draft, &shops[Category::Food as usize], flaws);
        let next = chains(draft, &achievements, flaws);
        let catalogue = Self { shops, achievements, tasks, menus, next };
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

fn out_of_range(value: f64, min: f64, max: f64) -> Option<Fault> {
    (!(min..=max).contains(&value)).then_some(Fault::OutOfRange { value, min, max })
}

fn check_settings(draft: &Draft, flaws: &mut Vec<Flaw>) {
    for (key, value, min, max) in draft.settings.ranges() {
        let fault = out_of_range(value, min, max);
        flaws.extend(fault.map(|fault| Flaw::new(Site::Setting(key), fault)));
    }
    let (drawn, rows) = (draft.settings.daily_task_count, draft.daily_tasks.len());
    // A game with no task table has no daily tasks, whatever the setting says.
    if rows > 0 && drawn > rows as i64 {
        let fault = Fault::TooFewTasks { drawn, rows };
        flaws.push(Flaw::new(Site::Setting("daily_task_count"), fault));
    }
}

fn check_start(draft: &Draft, flaws: &mut Vec<Flaw>) {
    for shop in Category::all().filter(|shop| draft.rows_in(*shop) == 0) {
        flaws.push(Flaw::new(Site::Table(shop.table()), Fault::NoRows));
    }
    let column = match draft.furniture.first() {
        None | Some(Furniture { kind: FurnitureKind::Table, level: 1, .. }) => return,
        Some(Furniture { kind: FurnitureKind::Table, .. }) => "level",
        Some(_) => "kind",
    };
    flaws.push(Flaw::in_row("furniture", 0, column, Fault::FirstNotTable));
}

/// Checks the numbers of one row.
struct Numbers<'a> {
    table: &'static str,
    row: usize,
    flaws: &'a mut Vec<Flaw>,
}

impl Numbers<'_> {
    fn within(&mut self, column: &'static str, value: f64, min: f64, max: f64) -> &mut Self {
        let fault = out_of_range(value, min, max);
        self.flaws.extend(fault.map(|fault| Flaw::in_row(self.table, self.row, column, fault)));
        self
    }

    fn amount(&mut self, column: &'static str, value: i64) -> &mut Self {
        self.within(column, value as f64, 0.0, MAX_AMOUNT as f64)
    }

    fn count(&mut self, column: &'static str, value: i64) -> &mut Self {
        self.within(column, value as f64, 1.0, MAX_AMOUNT as f64)
    }
}

fn check_shop_numbers(draft: &Draft, flaws: &mut Vec<Flaw>) {
    for (row, food) in draft.foods.iter().enumerate() {
        Numbers { table: "foods", row, flaws }
            .amount("price", food.price)
            .amount("price_diamond", food.price_diamond)
            .amount("income", food.income);
    }
    for (row, skin) in draft.skins.iter().enumerate() {
        Numbers { table: "skins", row, flaws }
            .amount("price", skin.price)
            .amount("price_diamond", skin.price_diamond)
            .amount("tip", skin.tip);
    }
    for (row, piece) in draft.furniture.iter().enumerate() {
        Numbers { table: "furniture", row, flaws }
            .count("level", piece.level)
            .amount("price", piece.price)
            .amount("price_diamond", piece.price_diamond)
            .amount("income", piece.income)
            .within("stay_seconds", piece.stay_seconds, 0.0, MAX_SECONDS)
            .within("width", piece.width as f64, 1.0, Grid::MAX_SIDE.into())
            .within("height", piece.height as f64, 1.0, Grid::MAX_SIDE.into())
            .amount("award_diamond", piece.award_diamond);
    }
}

fn check_goal_numbers(draft: &Draft, flaws: &mut Vec<Flaw>) {
    for (row, achievement) in draft.achievements.iter().enumerate() {
        Numbers { table: "achievements", row, flaws }
            .count("count", achievement.count)
            .amount("award_gold", achievement.award_gold)
            .amount("award_diamond", achievement.award_diamond);
    }
    for (row, task) in draft.daily_tasks.iter().enumerate() {
        Numbers { table: "daily_tasks", row, flaws }
            .count("count", task.count)
            .amount("award_gold", task.award_gold)
            .amount("award_diamond", task.award_diamond);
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
