//! Choosing what to buy, among all that gold alone would buy now.

use bistro_engine::Chance;

use super::income::Model;
use super::shop::{self, Row};
use super::{Habits, Strategy, unlocking};
use crate::content::Item;
use crate::game::Game;

/// The item to save up for, if anything is left that is unlocked and within the player's diamonds.
pub(super) fn choose(game: &Game, habits: &Habits, chance: &mut Chance) -> Option<Item> {
    let draft = game.content().draft();
    let on_sale = Vec::from_iter(draft.shop_rows().filter(|row| shop::is_on_sale(game, *row)));
    let (shop, row) = match habits.strategy {
        _ if on_sale.is_empty() => return None,
        Strategy::Cheapest => on_sale.into_iter().min_by_key(|row| shop::price(game, *row))?,
        Strategy::Random => chance.pick(&on_sale),
        Strategy::Payback => soonest_profit(game, habits, &on_sale)?,
    };
    Some(draft.offer(shop, row).item)
}

/// An item counts for what it earns, or for what a locked item earns that it is the first step to.
fn soonest_profit(game: &Game, habits: &Habits, on_sale: &[Row]) -> Option<Row> {
    let (model, price) = (Model::new(game, habits), |row| shop::price(game, row));
    let direct = on_sale.iter().map(|&row| (model.seconds_to_profit(row, price(row)), row));
    let by_unlocking = unlocking::plans(game, on_sale)
        .map(|plan| (model.seconds_to_profit(plan.goal, plan.price), plan.first_step));
    let scored = direct.chain(by_unlocking);
    Some(scored.min_by(|a, b| a.0.total_cmp(&b.0).then(price(a.1).cmp(&price(b.1))))?.1)
}
