//! The prices that may change, and how far each has been moved.

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_base::problems::Problem;

use super::PriceChange;
use crate::balance::{NewPrice, Playable};
use crate::check::Snapshot;
use crate::config::PriceRule;
use crate::tables::{Record, Table};
use crate::write_back;

/// This many steps double a price.
pub(super) const DOUBLING: i32 = 32;
/// JavaScript clients still read this exactly.
const MAX_PRICE: u64 = 1_000_000_000_000_000;
pub(super) const COLUMN: &str = "price";

/// How many steps each price has been moved from where it was.
pub(super) type Steps = Vec<i32>;
/// The indexes of prices that move together.
pub(super) type Group = Vec<usize>;

pub(super) struct Prices<'a> {
    game: &'a dyn Playable,
    prices: Vec<Price<'a>>,
    /// One for each rule.
    pub groups: Vec<Group>,
}

struct Price<'a> {
    table: &'static str,
    row: Record<'a>,
    old: u64,
    /// These two are multiples of `unit`.
    min: u64,
    max: u64,
    unit: u64,
}

impl Price<'_> {
    fn after(&self, steps: i32) -> u64 {
        let scaled =
            self.old.max(self.unit) as f64 * (f64::from(steps) / f64::from(DOUBLING)).exp2();
        let rounded = ((scaled / self.unit as f64).round() as u64).saturating_mul(self.unit);
        let allowed = rounded.clamp(self.min, self.max);
        // Rounding and limits never push a price the other way.
        match steps.signum() {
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
        snapshot: &'a Snapshot,
        game: &'a dyn Playable,
        notes: &mut Vec<Problem>,
    ) -> Result<Self, Problem> {
        let mut by_row = BTreeMap::new();
        for (index, rule) in snapshot.config.tune.prices.iter().enumerate() {
            let shop = game.shops().iter().find(|shop| **shop == rule.table);
            let Some((shop, table)) = shop.zip(snapshot.tables.get(&rule.table)) else { continue };
            let place = || snapshot.config.place(&["tune", "prices", &index.to_string()]);
            let own = prices_of(rule, shop, table, game.starts_with_first(shop).into());
            for price in own.map_err(|problem| problem.at(place()))? {
                by_row.insert((shop, price.row.key().as_i64()), (index, price));
            }
        }
        let (mut prices, mut groups) = (Vec::new(), BTreeMap::<_, Group>::new());
        for (rule, price) in by_row.into_values() {
            let Some(column) = price.row.table.schema.position(COLUMN) else { continue };
            if write_back::lock_of(&snapshot.sources, price.row, column).is_some() {
                notes.push(Problem::note("price-not-tuned").at(price.row.place(column)));
                continue;
            }
            groups.entry(rule).or_default().push(prices.len());
            prices.push(price);
        }
        Ok(Self { game, prices, groups: groups.into_values().collect() })
    }

    pub fn unmoved(&self) -> Steps {
        vec![0; self.prices.len()]
    }

    pub fn amounts(&self, steps: &Steps) -> Vec<NewPrice> {
        let moved = |(price, steps): (&Price, &i32)| NewPrice {
            table: price.table,
            row: price.row.index,
            amount: price.after(*steps),
        };
        self.prices.iter().zip(steps).map(moved).collect()
    }

    pub fn game_with(&self, amounts: &[NewPrice]) -> Option<Arc<dyn Playable>> {
        self.game.with_prices(amounts)
    }

    pub fn changes(&self, steps: &Steps) -> Vec<PriceChange> {
        let changes = self.prices.iter().zip(steps).filter_map(|(price, steps)| {
            let (id, name) = (price.row.key().as_i64()?, price.row.get("name").to_string());
            let (table, old, new) = (price.table, price.old, price.after(*steps));
            (new != old).then_some(PriceChange { table, id, name, old, new })
        });
        changes.collect()
    }
}

fn prices_of<'a>(
    rule: &PriceRule,
    shop: &'static str,
    table: &'a Table,
    owned_rows: usize,
) -> Result<Vec<Price<'a>>, Problem> {
    let unit = rule.round_to.unwrap_or(1).max(1);
    let min = rule.min.unwrap_or(1).div_ceil(unit).saturating_mul(unit);
    let max = rule.max.unwrap_or(u64::MAX).min(MAX_PRICE) / unit * unit;
    let bad = || Problem::error("bad-tune-rule");
    if min > max {
        return Err(bad());
    }
    for id in rule.ids.iter().flatten() {
        match table.find(&(*id).into()).filter(|row| row.is_on()) {
            None => return Err(bad().form("id").arg("table", shop).arg("id", *id)),
            Some(row) if row.index < owned_rows => {
                return Err(bad().form("first").arg("table", shop));
            }
            Some(_) => {}
        }
    }
    // A row that a game starts with is never bought, and what is free stays free unless the rule names it.
    let chosen = table.rows().skip(owned_rows).filter_map(|row| {
        let old = row.exported(table.schema.position(COLUMN)?).as_i64()?.unsigned_abs();
        let is_chosen = rule
            .ids
            .as_ref()
            .map_or(old > 0, |ids| row.key().as_i64().is_some_and(|id| ids.contains(&id)));
        is_chosen.then_some(Price { table: shop, row, old, min, max, unit })
    });
    Ok(chosen.collect())
}
