//! Cuts a run's gold and purchases into stretches: equal periods for plots, and the player's days.

use bistro_runtime::content::Millis;
use bistro_runtime::player::Habits;

use super::Source;
use super::shopping::Shopping;
use crate::balance::{DAY, day_count};

/// How many parts a run's time of play is cut into, for plots.
pub(super) const PERIODS: usize = 40;

/// In the order of [`Source::ALL`].
pub(super) type Gold = [u64; Source::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Period {
    pub gold: Gold,
    /// At its end.
    pub wallet: u64,
    /// Since the run began.
    pub purchases: usize,
}

/// 24 hours of the player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Day {
    pub gold: Gold,
    pub purchases: usize,
    /// At its end.
    pub stars: u64,
    pub ads: u64,
    pub longest_wait: Millis,
}

pub(super) struct Tallies<'a> {
    player: &'a Habits,
    /// On the player's clock.
    length: Millis,
    pub periods: Vec<Period>,
    pub days: Vec<Day>,
    pub today: Day,
    period_gold: Gold,
    /// In time played: the sooner of the ends of the day and of the period.
    next_end: Millis,
}

impl<'a> Tallies<'a> {
    pub fn new(player: &'a Habits, length: Millis) -> Self {
        Self {
            player,
            length,
            periods: Vec::with_capacity(PERIODS),
            days: Vec::new(),
            today: Day::default(),
            period_gold: Gold::default(),
            next_end: Millis::ZERO,
        }
    }

    #[inline]
    pub fn earn(&mut self, source: Source, gold: u64) {
        for tally in [&mut self.period_gold, &mut self.today.gold] {
            tally[source as usize] = tally[source as usize].saturating_add(gold);
        }
    }

    /// Closes each stretch that ends before this much has been played.
    #[inline]
    pub fn reach(&mut self, at: Millis, shopping: &mut Shopping) {
        if at > self.next_end {
            self.close_before(at, shopping);
        }
    }

    #[cold]
    fn close_before(&mut self, at: Millis, shopping: &mut Shopping) {
        while self.period_end().is_some_and(|end| end < at) {
            let (wallet, purchases) = (shopping.wallet, shopping.purchases.len());
            let gold = std::mem::take(&mut self.period_gold);
            self.periods.push(Period { gold, wallet, purchases });
        }
        while let Some(end) = self.day_end().filter(|end| *end < at) {
            let (stars, longest_wait) = (shopping.stars, shopping.take_longest_wait(end));
            self.days.push(Day { stars, longest_wait, ..std::mem::take(&mut self.today) });
        }
        self.next_end = self.period_end().into_iter().chain(self.day_end()).min().unwrap_or(at);
    }

    fn period_end(&self) -> Option<Millis> {
        let (played, count) = (self.player.play_time(self.length), self.periods.len() + 1);
        (count <= PERIODS).then(|| Millis(played.0 * count as u64 / PERIODS as u64))
    }

    fn day_end(&self) -> Option<Millis> {
        let count = self.days.len() + 1;
        let end = self.player.play_time(DAY.times(count as u64).min(self.length));
        (count <= day_count(self.length.seconds())).then_some(end)
    }
}
