//! Follows the player's purse: what is bought when, and how long nothing can be afforded.

use std::collections::{BTreeMap, BTreeSet};

use bistro_runtime::content::{AchievementId, BoostId, Condition, Content, Item, Millis};
use bistro_runtime::game::{Game, Quest, Stage};

use super::super::levels::{all_offers, levels_below};

pub(super) struct Shopping<'a> {
    content: &'a Content,
    pub wallet: u64,
    diamonds: u64,
    pub stars: u64,
    served: Count,
    earned: Count,
    claimed: BTreeSet<AchievementId>,
    for_sale: BTreeMap<Item, Price<'a>>,
    /// The least gold that would buy something, given the diamonds in hand and what is unlocked.
    cheapest: Option<u64>,
    waiting_since: Option<Millis>,
    longest_wait: Millis,
    pub purchases: Vec<(Item, Millis)>,
}

struct Price<'a> {
    gold: u64,
    diamonds: u64,
    level_below: Option<Item>,
    conditions: &'a [Condition],
}

/// Something that conditions count.
struct Count {
    now: u64,
    /// The next at which a condition comes to hold.
    awaited: u64,
}

impl Count {
    /// Whether that may have unlocked something.
    #[inline]
    fn add(&mut self, amount: u64) -> bool {
        self.now = self.now.saturating_add(amount);
        self.now >= self.awaited
    }

    fn has(&mut self, goal: u64) -> bool {
        if self.now < goal {
            self.awaited = self.awaited.min(goal);
        }
        self.now >= goal
    }
}

impl<'a> Shopping<'a> {
    pub fn new(content: &'a Content, game: &Game) -> Self {
        let below = levels_below(content);
        let for_sale = all_offers(content).filter(|offer| !game.owns(offer.item)).map(|offer| {
            let (level_below, conditions) =
                (below.get(&offer.item).copied(), content.conditions(offer.item));
            (
                offer.item,
                Price { gold: offer.gold, diamonds: offer.diamonds, level_below, conditions },
            )
        });
        let claimed = game.achievements().filter_map(|standing| match standing.quest {
            Quest::Achievement(id) if standing.stage == Stage::Claimed => Some(id),
            _ => None,
        });
        let mut shopping = Self {
            content,
            wallet: game.gold(),
            diamonds: game.diamonds(),
            stars: game.stars(),
            served: Count { now: game.counts().served, awaited: 0 },
            earned: Count { now: game.ledger().earned(), awaited: 0 },
            claimed: claimed.collect(),
            for_sale: for_sale.collect(),
            cheapest: None,
            waiting_since: None,
            longest_wait: Millis::ZERO,
            purchases: Vec::new(),
        };
        shopping.find_cheapest(Millis::ZERO);
        shopping
    }

    #[inline]
    pub fn serve(&mut self, at: Millis) {
        if self.served.add(1) {
            self.find_cheapest(at);
        }
    }

    pub fn collect(&mut self, at: Millis, gold: u64) {
        self.receive(at, gold);
        if self.earned.add(gold) {
            self.find_cheapest(at);
        }
    }

    pub fn receive(&mut self, at: Millis, gold: u64) {
        self.wallet = self.wallet.saturating_add(gold);
        self.time_the_wait(at);
    }

    pub fn claim(&mut self, at: Millis, quest: Quest, diamonds: u64) {
        self.diamonds = self.diamonds.saturating_add(diamonds);
        if let Quest::Achievement(id) = quest {
            self.claimed.insert(id);
        }
        self.find_cheapest(at);
    }

    pub fn boost(&mut self, at: Millis, boost: BoostId) {
        if let Some(boost) = self.content.boost(boost).filter(|it| it.price_diamond > 0) {
            self.diamonds = self.diamonds.saturating_sub(boost.price_diamond.unsigned_abs());
            self.find_cheapest(at);
        }
    }

    pub fn buy(&mut self, at: Millis, item: Item) {
        let Some(price) = self.for_sale.remove(&item) else { return };
        let stars = |item| self.content.offer(item).map_or(0, |offer| offer.stars);
        self.stars = (self.stars + stars(item)).saturating_sub(price.level_below.map_or(0, stars));
        self.purchases.push((item, at));
        self.wallet = self.wallet.saturating_sub(price.gold);
        let award = match item {
            Item::Furniture(id) => self.content.furniture(id).map_or(0, |row| row.award_diamond),
            _ => 0,
        };
        self.diamonds =
            self.diamonds.saturating_sub(price.diamonds).saturating_add(award.unsigned_abs());
        self.find_cheapest(at);
    }

    /// The longest wait since this was last asked. One that is not over counts with all of it so far.
    pub fn take_longest_wait(&mut self, now: Millis) -> Millis {
        self.time_the_wait(now);
        std::mem::take(&mut self.longest_wait)
    }

    pub fn owned_everything_at(&self) -> Option<Millis> {
        self.for_sale.is_empty().then(|| self.purchases.last().map_or(Millis::ZERO, |last| last.1))
    }

    fn find_cheapest(&mut self, at: Millis) {
        (self.served.awaited, self.earned.awaited) = (u64::MAX, u64::MAX);
        let owns = |item: &Item| !self.for_sale.contains_key(item);
        let mut holds = |condition: &Condition| match condition {
            Condition::Served(goal) => self.served.has(*goal),
            Condition::Earned(goal) => self.earned.has(*goal),
            Condition::Stars(goal) => self.stars >= *goal,
            Condition::Owns(item) => owns(item),
            Condition::Claimed(id) => self.claimed.contains(id),
            _ => true,
        };
        let in_reach = self.for_sale.values().filter(|price| {
            price.diamonds <= self.diamonds
                && price.level_below.iter().all(owns)
                && price.conditions.iter().all(&mut holds)
        });
        self.cheapest = in_reach.map(|price| price.gold).min();
        self.time_the_wait(at);
    }

    fn time_the_wait(&mut self, at: Millis) {
        self.longest_wait = self.longest_wait.max(at - self.waiting_since.unwrap_or(at));
        let is_waiting =
            !self.for_sale.is_empty() && self.cheapest.is_none_or(|gold| gold > self.wallet);
        self.waiting_since = is_waiting.then(|| self.waiting_since.unwrap_or(at));
    }
}
