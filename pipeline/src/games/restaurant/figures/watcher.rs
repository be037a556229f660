//! Turns one run's events into its figures, in memory that does not grow with its length.

use bistro_runtime::content::{AchievementId, Content, Furniture, FurnitureKind, Item, Millis};
use bistro_runtime::game::{Activity, Counts, Errand, Event, Game, Quest, Stage};
use bistro_runtime::player::Habits;

use super::run::{Period, Purchase};
use super::shopping::Shopping;
use super::{Run, Source};
use crate::balance::ratio;

/// How many parts a run is cut into, for plots.
pub(super) const PERIODS: usize = 40;

pub(super) struct Watcher<'a> {
    content: &'a Content,
    length: Millis,
    counts_at_start: Counts,
    shopping: Shopping<'a>,
    tables: TableUse,
    achievements: Vec<(AchievementId, Millis)>,
    seatings: u64,
    waited: Millis,
    skipped: u64,
    closed: Vec<Period>,
    gold: [u64; 5],
    period_ends: Millis,
}

/// Sums the tables that are owned, and those that are held, over time.
#[derive(Default)]
struct TableUse {
    owned: u64,
    held: u64,
    since: Millis,
    owned_time: u128,
    held_time: u128,
}

impl TableUse {
    #[inline]
    fn up_to(&mut self, at: Millis) -> &mut Self {
        let time = u128::from((at - self.since).0);
        self.owned_time += time * u128::from(self.owned);
        self.held_time += time * u128::from(self.held);
        self.since = at;
        self
    }
}

fn is_new_table(row: &Furniture) -> bool {
    row.kind == FurnitureKind::Table && row.level == 1
}

impl<'a> Watcher<'a> {
    pub fn new(content: &'a Content, game: &Game, length: Millis) -> Self {
        let tables = content.draft().furniture.iter().filter(|row| is_new_table(row));
        let owned = tables.filter(|row| game.owns(Item::Furniture(row.id))).count() as u64;
        let held = game.customers().filter(|customer| {
            use Activity::{Eating, Refusing, Walking};
            matches!(
                customer.activity,
                Eating { .. } | Refusing { .. } | Walking { errand: Errand::Table(_), .. }
            )
        });
        let reached = game.achievements().filter_map(|standing| match standing.quest {
            Quest::Achievement(id) if standing.stage >= Stage::Reached => Some((id, Millis::ZERO)),
            _ => None,
        });
        Self {
            content,
            length,
            counts_at_start: game.counts(),
            shopping: Shopping::new(content, game),
            tables: TableUse { owned, held: held.count() as u64, ..TableUse::default() },
            achievements: reached.collect(),
            seatings: 0,
            waited: Millis::ZERO,
            skipped: 0,
            closed: Vec::with_capacity(PERIODS),
            gold: [0; 5],
            period_ends: Millis(length.0 / PERIODS as u64),
        }
    }

    // Inlined into each place where the game tells an event, the match folds away.
    #[inline(always)]
    pub fn see(&mut self, at: Millis, event: Event) {
        match event {
            Event::Skipped => self.skipped += 1,
            Event::TookTable { waited, .. } => {
                self.tables.up_to(at).held += 1;
                (self.seatings, self.waited) = (self.seatings + 1, self.waited + waited);
            }
            Event::Refused { .. } => self.tables.up_to(at).held -= 1,
            Event::Served { skin, food, table, food_gold, table_gold, skin_gold, .. } => {
                self.tables.up_to(at).held -= 1;
                self.earn(at, Source::Dishes, food_gold);
                self.earn(at, Source::Tables, table_gold);
                self.earn(at, Source::Tips, skin_gold);
                self.shopping.credit(at, Item::Food(food), food_gold);
                self.shopping.credit(at, Item::Skin(skin), skin_gold);
                self.shopping.credit(
                    at,
                    Item::Furniture(table),
                    food_gold + table_gold + skin_gold,
                );
            }
            Event::Visited { decor, gold, .. } => {
                self.earn(at, Source::Decor, gold);
                self.shopping.credit(at, Item::Furniture(decor), gold);
            }
            Event::Collected(gold) => {
                self.close_periods_before(at);
                self.shopping.receive(at, gold, 0);
            }
            Event::Claimed { gold, diamonds, .. } => {
                self.earn(at, Source::Awards, gold);
                self.shopping.receive(at, gold, diamonds);
            }
            Event::Bought(item) => self.buy(at, item),
            Event::Reached(Quest::Achievement(id)) => self.achievements.push((id, at)),
            _ => {}
        }
    }

    #[inline]
    fn earn(&mut self, at: Millis, source: Source, gold: u64) {
        self.close_periods_before(at);
        self.gold[source as usize] = self.gold[source as usize].saturating_add(gold);
    }

    fn buy(&mut self, at: Millis, item: Item) {
        self.close_periods_before(at);
        self.shopping.buy(at, item);
        if matches!(item, Item::Furniture(id) if self.content.furniture(id).is_some_and(is_new_table))
        {
            self.tables.up_to(at).owned += 1;
        }
    }

    #[inline]
    fn close_periods_before(&mut self, at: Millis) {
        while at > self.period_ends && self.closed.len() < PERIODS {
            self.close_period();
        }
    }

    #[cold]
    fn close_period(&mut self) {
        let (wallet, purchases) = (self.shopping.wallet, self.shopping.purchases.len());
        self.closed.push(Period { gold: std::mem::take(&mut self.gold), wallet, purchases });
        self.period_ends = Millis(self.length.0 * (self.closed.len() + 1) as u64 / PERIODS as u64);
    }

    pub fn finish(mut self, game: &Game, player: &Habits) -> Run {
        self.close_periods_before(Millis(u64::MAX));
        self.tables.up_to(self.length);
        let (now, then) = (game.counts(), self.counts_at_start);
        let (meals, refusals) = (now.served - then.served, now.refused - then.refused);
        let came_unasked = (now.arrived - now.invited) - (then.arrived - then.invited);
        let per_minute = |source: Source| {
            let gold = self.closed.iter().map(|period| period.gold[source as usize] as f64).sum();
            (source, ratio(gold, self.length.seconds() / 60.0))
        };
        let clock = |played: Millis| player.clock_time(played).seconds();
        let purchases = self.shopping.purchases.iter().map(|bought| {
            let payback_seconds = bought.payback.map(Millis::seconds);
            (bought.item, Purchase { seconds: clock(bought.at), payback_seconds })
        });
        Run {
            arrived: now.arrived,
            served: now.served,
            refused: now.refused,
            gold: game.ledger(),
            diamonds: game.diamonds(),
            skipped: self.skipped,
            gold_per_minute: Source::ALL.map(per_minute).into(),
            table_use: ratio(self.tables.held_time as f64, self.tables.owned_time as f64),
            queue_seconds: ratio(self.waited.seconds(), self.seatings as f64),
            refused_share: ratio(refusals as f64, (meals + refusals) as f64),
            lost_share: ratio(self.skipped as f64, (self.skipped + came_unasked) as f64),
            longest_wait_seconds: self.shopping.longest_wait(self.length).seconds(),
            owns_everything_seconds: self.shopping.owned_everything_at().map(clock),
            meals,
            purchases: purchases.collect(),
            achievements: self.achievements.iter().map(|&(id, at)| (id, clock(at))).collect(),
            periods: self.closed,
        }
    }
}
