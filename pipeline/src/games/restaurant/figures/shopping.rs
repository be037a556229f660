//! Follows the player's purse: what is bought when, how long each purchase takes to earn its
//! price back, and how long nothing can be afforded.

use std::collections::BTreeMap;

use bistro_runtime::content::{Category, Content, Furniture, FurnitureKind, Item, Millis};
use bistro_runtime::game::Game;

pub(super) struct Shopping<'a> {
    content: &'a Content,
    pub wallet: u64,
    diamonds: u64,
    for_sale: BTreeMap<Item, Price>,
    /// The least gold that would buy something, given the diamonds in hand.
    cheapest: Option<u64>,
    waiting_since: Option<Millis>,
    longest_wait: Millis,
    pub purchases: Vec<Bought>,
    /// Purchases that have yet to pay back, by the item whose earnings count towards them.
    debts: BTreeMap<Item, Vec<Debt>>,
}

struct Price {
    gold: u64,
    diamonds: u64,
    level_below: Option<Item>,
}

pub(super) struct Bought {
    pub item: Item,
    pub at: Millis,
    pub payback: Option<Millis>,
}

struct Debt {
    purchase: usize,
    left: u64,
    /// What an upgrade adds to each use. Anything else is credited with all that a use earns.
    gain: Option<u64>,
}

impl<'a> Shopping<'a> {
    pub fn new(content: &'a Content, game: &Game) -> Self {
        let furniture = content.draft().furniture.iter();
        let levels: BTreeMap<_, _> =
            furniture.map(|row| ((&row.group, row.level), row.id)).collect();
        let offers = Category::all().flat_map(|shop| content.offers(shop));
        let for_sale = offers.filter(|offer| !game.owns(offer.item)).map(|offer| {
            let below = level_of(content, offer.item)
                .and_then(|row| levels.get(&(&row.group, row.level - 1)));
            let level_below = below.map(|id| Item::Furniture(*id));
            (offer.item, Price { gold: offer.gold, diamonds: offer.diamonds, level_below })
        });
        let mut shopping = Self {
            content,
            wallet: game.gold(),
            diamonds: game.diamonds(),
            for_sale: for_sale.collect(),
            cheapest: None,
            waiting_since: None,
            longest_wait: Millis::ZERO,
            purchases: Vec::new(),
            debts: BTreeMap::new(),
        };
        shopping.find_cheapest(Millis::ZERO);
        shopping
    }

    pub fn receive(&mut self, at: Millis, gold: u64, diamonds: u64) {
        self.wallet = self.wallet.saturating_add(gold);
        self.diamonds = self.diamonds.saturating_add(diamonds);
        if diamonds > 0 { self.find_cheapest(at) } else { self.time_the_wait(at) }
    }

    pub fn buy(&mut self, at: Millis, item: Item) {
        let Some(price) = self.for_sale.remove(&item) else { return };
        let income = |item| level_of(self.content, item).map_or(0, |row| row.income);
        let gain =
            price.level_below.map(|below| (income(item) - income(below)).max(0).unsigned_abs());
        // An upgraded piece goes on paying for the levels below it.
        let mut debts =
            price.level_below.and_then(|below| self.debts.remove(&below)).unwrap_or_default();
        let level = level_of(self.content, item);
        if price.gold > 0 {
            // All of a meal counts for a new table, since without it there was no seat.
            let decor = level.filter(|row| row.kind == FurnitureKind::Decor);
            let gain = gain.or(decor.map(|row| row.income.unsigned_abs()));
            debts.push(Debt { purchase: self.purchases.len(), left: price.gold, gain });
        }
        self.debts.insert(item, debts);
        self.purchases.push(Bought {
            item,
            at,
            payback: (price.gold == 0).then_some(Millis::ZERO),
        });
        self.wallet = self.wallet.saturating_sub(price.gold);
        let award = level.map_or(0, |row| row.award_diamond.unsigned_abs());
        self.diamonds = self.diamonds.saturating_sub(price.diamonds).saturating_add(award);
        self.find_cheapest(at);
    }

    /// Counts one use of an item, which earned `gold`, towards its price.
    #[inline]
    pub fn credit(&mut self, at: Millis, item: Item, gold: u64) {
        let Some(debts) = self.debts.get_mut(&item) else { return };
        debts.retain_mut(|debt| {
            debt.left = debt.left.saturating_sub(debt.gain.unwrap_or(gold));
            let purchase = &mut self.purchases[debt.purchase];
            purchase.payback = (debt.left == 0).then_some(at - purchase.at);
            debt.left > 0
        });
        if debts.is_empty() {
            self.debts.remove(&item);
        }
    }

    pub fn longest_wait(&self, end: Millis) -> Millis {
        self.longest_wait.max(end - self.waiting_since.unwrap_or(end))
    }

    pub fn owned_everything_at(&self) -> Option<Millis> {
        self.for_sale.is_empty().then(|| self.purchases.last().map_or(Millis::ZERO, |last| last.at))
    }

    fn find_cheapest(&mut self, at: Millis) {
        let is_next = |price: &Price| {
            price.level_below.is_none_or(|below| !self.for_sale.contains_key(&below))
        };
        let in_reach = self
            .for_sale
            .values()
            .filter(|price| price.diamonds <= self.diamonds && is_next(price));
        self.cheapest = in_reach.map(|price| price.gold).min();
        self.time_the_wait(at);
    }

    fn time_the_wait(&mut self, at: Millis) {
        self.longest_wait = self.longest_wait(at);
        let is_waiting =
            !self.for_sale.is_empty() && self.cheapest.is_none_or(|gold| gold > self.wallet);
        self.waiting_since = is_waiting.then(|| self.waiting_since.unwrap_or(at));
    }
}

fn level_of(content: &Content, item: Item) -> Option<&Furniture> {
    match item {
        Item::Furniture(id) => content.furniture(id),
        _ => None,
    }
}
