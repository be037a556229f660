//! What a simulated player sees in the shops.

use crate::content::{Category, Condition};
use crate::game::{Game, Requirement};

/// A shop, and a row of its table.
pub(super) type Row = (Category, usize);

pub(super) fn price(game: &Game, (shop, row): Row) -> u64 {
    game.content().draft().offer(shop, row).gold
}

/// Whether gold is all that it takes.
pub(super) fn is_on_sale(game: &Game, row: Row) -> bool {
    is_within_reach(game, row) && unmet(game, row).next().is_none()
}

/// Whether gold is all that it would take, once `first` were bought.
pub(super) fn is_on_sale_after(game: &Game, first: Row, row: Row) -> bool {
    let owning = Condition::Owns(game.content().draft().offer(first.0, first.1).item);
    is_within_reach(game, row) && unmet(game, row).all(|it| it.condition == owning)
}

/// Whether it is next in its group, and the player has its diamonds.
pub(super) fn is_within_reach(game: &Game, (shop, row): Row) -> bool {
    let content = game.content().checked();
    game.state.owned.next_in_group(content, shop, row) == Some(row)
        && content.draft.offer(shop, row).diamonds <= game.diamonds()
}

pub(super) fn unmet(game: &Game, (shop, row): Row) -> impl Iterator<Item = Requirement> {
    let content = game.content().checked();
    game.state.unmet(content, content.unlocks.of(shop, row))
}

/// The next conditions that can come to hold with no purchase, and so put more on sale.
pub(super) fn awaited(game: &Game) -> Vec<Condition> {
    let (mut served, mut earned, mut awaited) = (None::<u64>, None::<u64>, Vec::new());
    let lower = |least: &mut Option<u64>, goal| *least = Some(least.unwrap_or(goal).min(goal));
    for row in game.content().draft().shop_rows().filter(|row| is_within_reach(game, *row)) {
        for Requirement { condition, goal, .. } in unmet(game, row) {
            match condition {
                Condition::Served(_) => lower(&mut served, goal),
                Condition::Earned(_) => lower(&mut earned, goal),
                Condition::Claimed(_) if !awaited.contains(&condition) => awaited.push(condition),
                _ => {}
            }
        }
    }
    awaited.extend(served.map(Condition::Served).into_iter().chain(earned.map(Condition::Earned)));
    awaited
}
