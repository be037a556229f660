//! Checks that need only one cell or one table: ranges, decimals, and what a game starts with.

use bistro_engine::format::FORMAT;

use super::settings::{MAX_CUSTOMERS, MAX_OFFLINE_HOURS, MAX_OFFLINE_RATE};
use super::{
    Category, Draft, Effect, Fault, Flaw, Furniture, FurnitureKind, Grid, MAX_AMOUNT, MAX_SECONDS,
    Site,
};

const MAX_STARS: f64 = 1e9;
const MAX_WEIGHT: f64 = 1e9;
const MAX_MULTIPLIER: f64 = 1e12;
/// Boosts run down while the game is closed, so they may take longer than a day.
const MAX_BOOST_SECONDS: f64 = 365.0 * MAX_SECONDS;

pub(super) fn check(draft: &Draft, flaws: &mut Vec<Flaw>) {
    let format = out_of_range(draft.format as f64, 1.0, FORMAT as f64);
    flaws.extend(format.map(|fault| Flaw::new(Site::Setting("format"), fault)));
    check_settings(draft, flaws);
    check_start(draft, flaws);
    check_shop_numbers(draft, flaws);
    check_goal_numbers(draft, flaws);
    check_boost_numbers(draft, flaws);
}

/// A number of at most three decimals, exactly.
pub(crate) fn thousandths(value: f64) -> u64 {
    (value * 1e3).round() as u64
}

/// What is wrong with the `value` of an upgrade or a boost.
pub(super) fn fault_in_value(effect: Effect, value: f64) -> Option<Fault> {
    let (min, max) = match effect {
        Effect::MaxCustomers => (0.0, MAX_CUSTOMERS),
        Effect::Customers => (1.0, MAX_CUSTOMERS),
        Effect::OfflineRate => (0.0, MAX_OFFLINE_RATE),
        Effect::OfflineHours => (0.0, MAX_OFFLINE_HOURS),
        Effect::Collect => (0.001, MAX_SECONDS),
        Effect::Offline => (1.0, MAX_MULTIPLIER),
        _ => (0.001, MAX_MULTIPLIER),
    };
    let is_count = matches!(effect, Effect::MaxCustomers | Effect::Customers);
    let is_broken = is_count && !thousandths(value).is_multiple_of(1000);
    out_of_range(value, min, max)
        .or(is_broken.then_some(Fault::NotWhole(value)))
        .or(too_many_decimals(value))
}

/// A formula's 1.1 + 0.05 is a hair off 1.15, and passes.
fn too_many_decimals(value: f64) -> Option<Fault> {
    let off = (value * 1e3 - (value * 1e3).round()).abs();
    (off > 1e-7 + value * 1e-12).then_some(Fault::TooManyDecimals(value))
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
    for shop in Category::STARTING.into_iter().filter(|shop| draft.rows_in(*shop) == 0) {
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
        self.refuse(column, out_of_range(value, min, max))
    }

    fn refuse(&mut self, column: &'static str, fault: Option<Fault>) -> &mut Self {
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
        let weight = out_of_range(skin.weight, 0.0, MAX_WEIGHT).or(too_many_decimals(skin.weight));
        Numbers { table: "skins", row, flaws }
            .amount("price", skin.price)
            .amount("price_diamond", skin.price_diamond)
            .amount("tip", skin.tip)
            .refuse("weight", weight);
    }
    if !draft.skins.is_empty() && draft.skins.iter().all(|skin| skin.weight == 0.0) {
        flaws.push(Flaw::in_row("skins", 0, "weight", Fault::NoWeight));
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
    for (row, upgrade) in draft.upgrades.iter().enumerate() {
        Numbers { table: "upgrades", row, flaws }
            .count("level", upgrade.level)
            .amount("price", upgrade.price)
            .amount("price_diamond", upgrade.price_diamond)
            .refuse("effect", upgrade.effect.is_instant().then_some(Fault::BoostOnly))
            .refuse("value", fault_in_value(upgrade.effect, upgrade.value));
    }
    for (row, area) in draft.areas.iter().enumerate() {
        Numbers { table: "areas", row, flaws }
            .amount("price", area.price)
            .amount("price_diamond", area.price_diamond);
    }
    for (shop, row) in draft.shop_rows() {
        let stars = draft.shop_row(shop, row).stars as f64;
        Numbers { table: shop.table(), row, flaws }.within("stars", stars, 0.0, MAX_STARS);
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

fn check_boost_numbers(draft: &Draft, flaws: &mut Vec<Flaw>) {
    for (row, boost) in draft.boosts.iter().enumerate() {
        let shortest = if boost.effect.is_instant() { 0.0 } else { 0.001 };
        Numbers { table: "boosts", row, flaws }
            .refuse("value", fault_in_value(boost.effect, boost.value))
            .within("seconds", boost.seconds, shortest, MAX_BOOST_SECONDS)
            .within("cooldown_seconds", boost.cooldown_seconds, 0.0, MAX_BOOST_SECONDS)
            .amount("per_day", boost.per_day)
            .amount("price_diamond", boost.price_diamond);
    }
}
