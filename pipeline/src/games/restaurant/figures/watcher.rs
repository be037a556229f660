//! Turns one run's events into its figures, in memory that grows only by a row a day.

use bistro_runtime::content::{AchievementId, Furniture, FurnitureKind, Item, Millis};
use bistro_runtime::game::{Activity, Counts, Errand, Event, Game, Quest, Stage};

use super::super::Restaurant;
use super::run::Purchase;
use super::shopping::Shopping;
use super::tallies::Tallies;
use super::{Run, Source};
use crate::balance::{DAY, Plan, ratio};

pub(super) struct Watcher<'a> {
    plan: &'a Plan<Restaurant>,
    counts_at_start: Counts,
    shopping: Shopping<'a>,
    tables: TableUse,
    achievements: Vec<(AchievementId, Millis)>,
    seatings: u64,
    waited: Millis,
    skipped: u64,
    tallies: Tallies<'a>,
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
    pub fn new(plan: &'a Plan<Restaurant>, game: &Game) -> Self {
        let content = &plan.content;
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
            plan,
            counts_at_start: game.counts(),
            shopping: Shopping::new(content, game),
            tables: TableUse { owned, held: held.count() as u64, ..TableUse::default() },
            achievements: reached.collect(),
            seatings: 0,
            waited: Millis::ZERO,
            skipped: 0,
            tallies: Tallies::new(&plan.players[0], plan.question.length),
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
            Event::Served { food_gold, table_gold, skin_gold, .. } => {
                self.tables.up_to(at).held -= 1;
                self.earn(at, Source::Dishes, food_gold);
                self.tallies.earn(Source::Tables, table_gold);
                self.tallies.earn(Source::Tips, skin_gold);
                self.shopping.serve(at);
            }
            Event::Visited { gold, .. } => self.earn(at, Source::Decor, gold),
            Event::Collected(gold) => {
                self.tallies.reach(at, &mut self.shopping);
                self.shopping.collect(at, gold);
            }
            Event::Claimed { quest, gold, diamonds, .. } => {
                self.award(at, Source::Awards, gold);
                self.shopping.claim(at, quest, diamonds);
            }
            Event::Returned { gold, .. } => {
                // The game's time stood still, but this is the start of the next sitting.
                self.tallies.reach(at + Millis(1), &mut self.shopping);
                self.award(at, Source::Offline, gold);
            }
            Event::Boosted { boost, ad, gold, .. } => {
                self.award(at, Source::Offline, gold);
                self.tallies.today.ads += u64::from(ad);
                self.shopping.boost(at, boost);
            }
            Event::Bought(item) => self.buy(at, item),
            Event::Reached(Quest::Achievement(id)) => self.achievements.push((id, at)),
            _ => {}
        }
    }

    #[inline]
    fn earn(&mut self, at: Millis, source: Source, gold: u64) {
        self.tallies.reach(at, &mut self.shopping);
        self.tallies.earn(source, gold);
    }

    /// Gold that needs no collecting.
    fn award(&mut self, at: Millis, source: Source, gold: u64) {
        self.earn(at, source, gold);
        self.shopping.receive(at, gold);
    }

    fn buy(&mut self, at: Millis, item: Item) {
        self.tallies.reach(at, &mut self.shopping);
        self.tallies.today.purchases += 1;
        self.shopping.buy(at, item);
        let content = &self.plan.content;
        if matches!(item, Item::Furniture(id) if content.furniture(id).is_some_and(is_new_table)) {
            self.tables.up_to(at).owned += 1;
        }
    }

    pub fn finish(mut self, game: &Game) -> Run {
        let (plan, played) = (self.plan, self.plan.play_time());
        self.tallies.reach(Millis(u64::MAX), &mut self.shopping);
        self.tables.up_to(played);
        let Tallies { periods, days, .. } = self.tallies;
        let (now, then) = (game.counts(), self.counts_at_start);
        let (meals, refusals) = (now.served - then.served, now.refused - then.refused);
        let came_unasked = (now.arrived - now.invited) - (then.arrived - then.invited);
        let total = |source: Source| {
            days.iter().map(|day| day.gold[source as usize]).fold(0, u64::saturating_add)
        };
        let per_minute = |&source| (source, ratio(total(source) as f64, played.seconds() / 60.0));
        let clock = |played: Millis| plan.clock_seconds(played);
        let purchases = self.shopping.purchases.iter().enumerate();
        let purchases =
            purchases.map(|(order, &(item, at))| (item, Purchase { seconds: clock(at), order }));
        let ads: u64 = days.iter().map(|day| day.ads).sum();
        let longest_wait = days.iter().map(|day| day.longest_wait).max().unwrap_or_default();
        Run {
            arrived: now.arrived,
            served: now.served,
            refused: now.refused,
            gold: game.ledger(),
            diamonds: game.diamonds(),
            offline_gold: total(Source::Offline),
            ads_per_day: ratio(ads as f64, plan.question.length.seconds() / DAY.seconds()),
            skipped: self.skipped,
            gold_per_minute: Source::all_in(&plan.content).iter().map(per_minute).collect(),
            table_use: ratio(self.tables.held_time as f64, self.tables.owned_time as f64),
            queue_seconds: ratio(self.waited.seconds(), self.seatings as f64),
            refused_share: ratio(refusals as f64, (meals + refusals) as f64),
            lost_share: ratio(self.skipped as f64, (self.skipped + came_unasked) as f64),
            longest_wait_seconds: longest_wait.seconds(),
            owns_everything_seconds: self.shopping.owned_everything_at().map(clock),
            meals,
            purchases: purchases.collect(),
            achievements: self.achievements.iter().map(|&(id, at)| (id, clock(at))).collect(),
            periods,
            days,
        }
    }
}
