//! The least that owning each item takes, with all that must be bought before it.

use std::collections::HashMap;

use bistro_runtime::content::{Category, Condition, Content, Item};

use super::levels::{levels_below, starts_with_first};

/// Gold and diamonds. `u64::MAX` is "as many as it takes".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Money {
    pub gold: u64,
    pub diamonds: u64,
}

impl Money {
    pub fn of(gold: i64, diamonds: i64) -> Self {
        Self { gold: gold.unsigned_abs(), diamonds: diamonds.unsigned_abs() }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            gold: self.gold.saturating_add(other.gold),
            diamonds: self.diamonds.saturating_add(other.diamonds),
        }
    }

    pub fn every_day(self) -> Self {
        Self {
            gold: self.gold.saturating_mul(u64::MAX),
            diamonds: self.diamonds.saturating_mul(u64::MAX),
        }
    }

    pub fn covers(self, price: Self) -> bool {
        self.gold >= price.gold && self.diamonds >= price.diamonds
    }

    pub fn max(self, other: Self) -> Self {
        Self { gold: self.gold.max(other.gold), diamonds: self.diamonds.max(other.diamonds) }
    }
}

/// Of several things that come first only the dearest counts, since they may share what they need.
pub(super) fn costs(content: &Content) -> HashMap<Item, Money> {
    let (below, mut costs) = (levels_below(content), HashMap::new());
    let mut pending = Vec::new();
    for shop in Category::all() {
        let mut offers = content.offers(shop);
        let free = starts_with_first(shop).then(|| offers.next()).flatten();
        costs.extend(free.map(|offer| (offer.item, Money::default())));
        pending.extend(offers);
    }
    // The content has no loop of conditions, so this ends.
    while let Some(&offer) = pending.last() {
        let conditions = content.conditions(offer.item);
        let needed = conditions.iter().filter_map(|condition| match condition {
            Condition::Owns(item) => Some(item),
            _ => None,
        });
        let needed = needed.chain(below.get(&offer.item));
        if let Some(first) = needed.clone().find(|item| !costs.contains_key(item)) {
            pending.extend(content.offer(*first));
            continue;
        }
        // Only a restaurant that earns already can meet this, and that has no end of gold.
        let is_earned = conditions.iter().any(|it| matches!(it, Condition::Earned(1..)));
        let gold = if is_earned { u64::MAX } else { offer.gold };
        let before = needed.map(|item| costs[item]).fold(Money::default(), Money::max);
        costs.insert(offer.item, before.plus(Money { gold, diamonds: offer.diamonds }));
        pending.pop();
    }
    costs
}
