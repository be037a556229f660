//! What each panel lists, and in what order.

use std::collections::BTreeSet;

use super::Tab;
use crate::content::{BoostId, Category, Item};
use crate::game::{BoostState, Game, Stage, Standing};
use crate::screen::offers;

/// What a row is about. Listing these is cheap; its data is made only for a row that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Item(Item),
    Quest(Standing),
    Boost(BoostId),
}

impl Row {
    pub fn is_done(self, game: &Game) -> bool {
        match self {
            Self::Item(item) => game.owns(item),
            Self::Quest(standing) => standing.stage == Stage::Claimed,
            Self::Boost(_) => false,
        }
    }

    /// Like [`is_done`](Self::is_done), but any level of a group counts.
    pub fn is_had(self, game: &Game) -> bool {
        let content = game.content();
        match self {
            Self::Item(Item::Furniture(id)) => {
                content.furniture(id).is_some_and(|it| game.owned_level(&it.group).is_some())
            }
            Self::Item(Item::Upgrade(id)) => {
                content.upgrade(id).is_some_and(|it| game.owned_upgrade(&it.group).is_some())
            }
            _ => self.is_done(game),
        }
    }
}

pub(super) fn rows_of(game: &Game, tab: Tab) -> Vec<Row> {
    let (draft, mut seen) = (game.content().draft(), BTreeSet::new());
    match tab {
        Tab::Shop(Category::Furniture) => {
            let pieces = draft.furniture.iter().filter(|row| seen.insert(&row.group));
            let offers = pieces.filter_map(|row| offers::furniture_on_offer(game, &row.group));
            offers.map(|level| Row::Item(Item::Furniture(level.id))).collect()
        }
        Tab::Shop(Category::Upgrade) => {
            let groups = draft.upgrades.iter().filter(|row| seen.insert(&row.group));
            let offers = groups.filter_map(|row| offers::upgrade_on_offer(game, &row.group));
            offers.map(|level| Row::Item(Item::Upgrade(level.id))).collect()
        }
        Tab::Shop(shop) => game.content().offers(shop).map(|offer| Row::Item(offer.item)).collect(),
        Tab::Achievements => quests(game.achievements()),
        Tab::DailyTasks => quests(game.tasks()),
        Tab::Boosts => draft.boosts.iter().map(|boost| Row::Boost(boost.id)).collect(),
    }
}

/// Awards that wait come first, and those taken last. One further down a chain is not listed yet.
fn quests(standings: impl Iterator<Item = Standing>) -> Vec<Row> {
    let order = [Stage::Reached, Stage::Open, Stage::Claimed];
    let rank = |standing: Standing| {
        Some((order.iter().position(|stage| *stage == standing.stage)?, standing))
    };
    let mut ranked: Vec<_> = standings.filter_map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, standing)| Row::Quest(standing)).collect()
}

/// The rows' indexes, with what matters next first.
pub(super) fn order(game: &Game, rows: &[Row]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..rows.len());
    if offers::are_guided(game.content()) {
        order.sort_by_cached_key(|index| rank(game, rows[*index]));
    }
    order
}

/// In the order that they are listed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Available,
    /// By its price in diamonds and in gold, as is the next.
    TooDear([u64; 2]),
    Locked([u64; 2]),
    Owned,
}

fn rank(game: &Game, row: Row) -> Rank {
    match row {
        Row::Item(item) if game.owns(item) => Rank::Owned,
        Row::Item(item) if offers::can_buy(game, item) => Rank::Available,
        Row::Item(item) => {
            let price = game.content().offer(item).map_or([0; 2], |it| [it.diamonds, it.gold]);
            let is_locked = game.unmet(item).next().is_some();
            if is_locked { Rank::Locked(price) } else { Rank::TooDear(price) }
        }
        Row::Boost(id) => match game.boosts().find(|it| it.boost.id == id).map(|it| it.state) {
            Some(BoostState::Locked(_) | BoostState::NothingToMultiply) => Rank::Locked([0; 2]),
            _ => Rank::Available,
        },
        Row::Quest(_) => Rank::Available,
    }
}

/// The row to open a panel at.
pub(super) fn first_row_to_show(game: &Game, rows: &[Row], target: Option<Item>) -> usize {
    let is_wanted = |row: &Row| match target {
        Some(item) => *row == Row::Item(item),
        None => !row.is_done(game),
    };
    rows.iter().position(is_wanted).unwrap_or(0)
}
