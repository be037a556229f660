//! Starting points other than a new game.

use super::state::MAX_GOLD;
use super::{Game, Ledger};
use crate::content::{Category, Content, Item, Millis};

/// A starting point: gold, what is owned, and how long the game has been running. The default is
/// a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scenario {
    /// The gold in the wallet. Without it, `start_gold`.
    pub gold: Option<u64>,
    /// The player's diamonds.
    pub diamonds: u64,
    /// The dishes owned besides the first.
    pub foods: Stock,
    /// The furniture owned besides the first. A level brings those below it.
    pub furniture: Stock,
    /// The skins owned besides the first.
    pub skins: Stock,
    /// The upgrades owned. A level brings those below it.
    pub upgrades: Stock,
    /// The areas owned.
    pub areas: Stock,
    /// How long the restaurant has been open, with nobody playing.
    pub running_for: Millis,
}

/// What is owned from one shop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stock {
    /// Everything.
    All,
    /// The rows with these ids.
    Ids(Vec<i64>),
}

impl Default for Stock {
    fn default() -> Self {
        Self::Ids(Vec::new())
    }
}

impl Scenario {
    /// The longest that a scenario can have been running, 30 days. More counts as this.
    pub const MAX_RUNNING: Millis = Millis(30 * 86_400_000);

    /// The scenario most like this moment of a game.
    pub fn of(game: &Game) -> Self {
        let stock = |shop| {
            let offers = game.content.offers(shop);
            let count = offers.len();
            let owned = offers.filter(|offer| game.owns(offer.item)).map(|offer| offer.item.id());
            Some(Vec::from_iter(owned))
                .filter(|ids| ids.len() < count || count == 0)
                .map_or(Stock::All, Stock::Ids)
        };
        Self {
            gold: Some(game.gold()),
            diamonds: game.diamonds(),
            foods: stock(Category::Food),
            furniture: stock(Category::Furniture),
            skins: stock(Category::Skin),
            upgrades: stock(Category::Upgrade),
            areas: stock(Category::Area),
            running_for: game.now().min(Self::MAX_RUNNING),
        }
    }

    /// What is owned from one shop.
    pub fn stock(&self, shop: Category) -> &Stock {
        match shop {
            Category::Food => &self.foods,
            Category::Furniture => &self.furniture,
            Category::Skin => &self.skins,
            Category::Upgrade => &self.upgrades,
            Category::Area => &self.areas,
        }
    }
}

impl Game {
    /// A game at a scenario's starting point. Ids that the content lacks are passed over.
    pub fn from_scenario(content: Content, scenario: &Scenario, seed: u64) -> Self {
        let mut game = Self::new(content.clone(), seed);
        if let Some(gold) = scenario.gold.map(|gold| gold.min(MAX_GOLD)) {
            game.state.ledger = Ledger { start: gold, wallet: gold, ..Ledger::default() };
        }
        game.state.diamonds = scenario.diamonds;
        for shop in Category::ALL {
            let row_of = |id: &i64| content.checked().catalogue.row(Item::new(shop, *id));
            let rows: Vec<_> = match scenario.stock(shop) {
                Stock::All => (0..content.draft().rows_in(shop)).collect(),
                Stock::Ids(ids) => ids.iter().filter_map(row_of).collect(),
            };
            game.turn(|_, _| {}).own(rows.into_iter().map(|row| (shop, row)));
        }
        if scenario.running_for > Millis::ZERO {
            game.advance_to(scenario.running_for.min(Scenario::MAX_RUNNING), |_, _| {});
        }
        game
    }
}
