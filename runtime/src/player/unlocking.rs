//! Ways to buy one's way to a locked item: through its area, the rows that it needs, and stars.

use super::shop::{self, Row};
use crate::content::Condition;
use crate::game::Game;

/// Nobody plans further ahead than this many purchases, stars aside.
const MAX_STEPS: usize = 8;

pub(super) struct Plan {
    pub(super) goal: Row,
    /// Something that is on sale now.
    pub(super) first_step: Row,
    /// Of all its steps, and the goal.
    pub(super) price: u64,
}

/// A plan for each locked item that purchases alone can unlock.
pub(super) fn plans(game: &Game, on_sale: &[Row]) -> impl Iterator<Item = Plan> {
    let mut starred =
        Vec::from_iter(on_sale.iter().copied().filter(|it| stars_added(game, *it) > 0));
    let gold_a_star = |row: &Row| shop::price(game, *row) as f64 / stars_added(game, *row) as f64;
    starred.sort_by(|a, b| gold_a_star(a).total_cmp(&gold_a_star(b)));
    let is_locked =
        |row: &Row| shop::is_within_reach(game, *row) && shop::unmet(game, *row).next().is_some();
    let locked = game.content().draft().shop_rows().filter(is_locked);
    locked.filter_map(move |goal| plan(game, goal, &starred))
}

/// `starred` is what is on sale and adds stars, the best bargain first.
fn plan(game: &Game, goal: Row, starred: &[Row]) -> Option<Plan> {
    let (content, owned) = (game.content().checked(), &game.state.owned);
    let (mut steps, mut looked_at, mut stars_needed) = (vec![goal], 0, 0);
    while let Some(&(shop, row)) = steps.get(looked_at) {
        if looked_at > MAX_STEPS || content.draft.offer(shop, row).diamonds > game.diamonds() {
            return None;
        }
        let mut needed =
            Vec::from_iter(owned.next_in_group(content, shop, row).map(|it| (shop, it)));
        for unmet in shop::unmet(game, (shop, row)) {
            match unmet.condition {
                Condition::Owns(item) => {
                    needed.push((item.category(), content.catalogue.row(item)?))
                }
                Condition::Stars(stars) => stars_needed = stars.max(stars_needed),
                _ => return None,
            }
        }
        for row in needed {
            if !steps.contains(&row) {
                steps.push(row);
            }
        }
        looked_at += 1;
    }
    let mut stars = game.stars() + steps[1..].iter().map(|it| stars_added(game, *it)).sum::<u64>();
    for &row in starred {
        if stars < stars_needed && !steps.contains(&row) {
            stars += stars_added(game, row);
            steps.push(row);
        }
    }
    let first_step = steps.iter().copied().find(|row| shop::is_on_sale(game, *row))?;
    let price = steps.iter().map(|row| shop::price(game, *row)).fold(0, u64::saturating_add);
    (stars >= stars_needed).then_some(Plan { goal, first_step, price })
}

fn stars_added(game: &Game, (shop, row): Row) -> u64 {
    let content = game.content().checked();
    let stars = |row| content.draft.offer(shop, row).stars;
    stars(row).saturating_sub(game.state.owned.top_in_group(content, shop, row).map_or(0, stars))
}
