//! The prices that may change, and the dials that turn them.

use std::collections::BTreeMap;

use bistro_base::problems::Problem;
use bistro_runtime::content::{Category, Content, Item, MAX_AMOUNT};

use super::PriceChange;
use crate::check::Snapshot;
use crate::config::PriceRule;
use crate::write_back;

/// This many notches double a price.
pub(super) const DOUBLING: i32 = 32;

/// How far each price has been turned from where it was.
pub(super) type Notches = Vec<i32>;

/// The indexes of prices that turn together.
pub(super) type Dial = Vec<usize>;

pub(super) struct Prices<'a> {
    content: &'a Content,
    prices: Vec<Price>,
    /// One for each rule.
    pub dials: Vec<Dial>,
}

struct Price {
    item: Item,
    row: usize,
    old: u64,
    /// These two are multiples of `step`.
    min: u64,
    max: u64,
    step: u64,
}

impl Price {
    fn at(&self, notch: i32) -> u64 {
        let scaled =
            self.old.max(self.step) as f64 * (f64::from(notch) / f64::from(DOUBLING)).exp2();
        let rounded = ((scaled / self.step as f64).round() as u64).saturating_mul(self.step);
        let allowed = rounded.clamp(self.min, self.max);
        // Rounding and limits never push a price the other way.
        match notch.signum() {
            1 => allowed.max(self.old),
            -1 => allowed.min(self.old),
            _ => self.old,
        }
    }
}

impl<'a> Prices<'a> {
    /// Where two rules name one price, the later counts. Cells that cannot be written are left out,
    /// with a note.
    pub fn new(
        snapshot: &Snapshot,
        content: &'a Content,
        notes: &mut Vec<Problem>,
    ) -> Result<Self, Problem> {
        let mut by_item = BTreeMap::new();
        for (index, rule) in snapshot.config.tune.prices.iter().enumerate() {
            let place = || snapshot.config.place(&["tune", "prices", &index.to_string()]);
            let prices = prices_of(rule, content).map_err(|problem| problem.at(place()))?;
            by_item.extend(prices.into_iter().map(|price| (price.item, (index, price))));
        }
        let (mut prices, mut dials) = (Vec::new(), BTreeMap::<_, Dial>::new());
        for (rule, price) in by_item.into_values() {
            let Some((row, column)) = super::price_cell(&snapshot.tables, price.item) else {
                continue;
            };
            if write_back::lock_of(&snapshot.sources, row, column).is_some() {
                notes.push(Problem::note("price-not-tuned").at(row.place(column)));
                continue;
            }
            dials.entry(rule).or_default().push(prices.len());
            prices.push(price);
        }
        Ok(Self { content, prices, dials: dials.into_values().collect() })
    }

    pub fn unturned(&self) -> Notches {
        vec![0; self.prices.len()]
    }

    pub fn amounts(&self, notches: &Notches) -> Vec<u64> {
        self.prices.iter().zip(notches).map(|(price, notch)| price.at(*notch)).collect()
    }

    pub fn content_with(&self, amounts: &[u64]) -> Option<Content> {
        let mut draft = self.content.draft().clone();
        for (price, amount) in self.prices.iter().zip(amounts) {
            let cell = match price.item.category() {
                Category::Food => &mut draft.foods[price.row].price,
                Category::Furniture => &mut draft.furniture[price.row].price,
                Category::Skin => &mut draft.skins[price.row].price,
                _ => return None,
            };
            *cell = i64::try_from(*amount).ok()?;
        }
        Content::new(draft).ok()
    }

    pub fn changes(&self, notches: &Notches) -> Vec<PriceChange> {
        let changed =
            self.prices.iter().zip(self.amounts(notches)).filter(|(price, new)| price.old != *new);
        let changes = changed.filter_map(|(price, new)| {
            let name = self.content.offer(price.item)?.name.to_owned();
            Some(PriceChange { item: price.item, name, old: price.old, new })
        });
        changes.collect()
    }
}

fn prices_of(rule: &PriceRule, content: &Content) -> Result<Vec<Price>, Problem> {
    let (shop, step) = (Category::from(rule.table), rule.round_to.unwrap_or(1).max(1));
    let min = rule.min.unwrap_or(1).div_ceil(step).saturating_mul(step);
    let max = rule.max.unwrap_or(u64::MAX).min(MAX_AMOUNT.unsigned_abs()) / step * step;
    if min > max {
        return Err(Problem::error("bad-tune-rule"));
    }
    let mut ids = rule.ids.iter().flatten();
    if let Some(id) = ids.find(|id| content.offer(Item::new(shop, **id)).is_none()) {
        return Err(Problem::error("bad-tune-rule")
            .form("id")
            .arg("table", shop.table())
            .arg("id", *id));
    }
    if content
        .offers(shop)
        .next()
        .is_some_and(|first| rule.ids.iter().flatten().any(|id| *id == first.item.id()))
    {
        return Err(Problem::error("bad-tune-rule").form("first").arg("table", shop.table()));
    }
    // The first row is never bought, and what is free stays free unless the rule names it.
    let chosen = content.offers(shop).enumerate().skip(1).filter(|(_, offer)| match &rule.ids {
        Some(ids) => ids.contains(&offer.item.id()),
        None => offer.gold > 0,
    });
    Ok(chosen
        .map(|(row, offer)| Price { item: offer.item, row, old: offer.gold, min, max, step })
        .collect())
}
