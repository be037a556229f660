//! The save format, key for key, and what makes a document one that a game could have written.

use std::collections::BTreeSet;

use bistro_engine::{Chance, hash_of};
use serde::{Deserialize, Serialize};

use crate::content::{AchievementId, BoostId, FoodId, Location, Millis, SkinId, TaskId};
use crate::game::state::MAX_GOLD;
use crate::game::{Counts, CustomerId, Date, Ledger, OfflinePayment, PileId, Stage};

/// The keys that are hashed one by one, so that a replay can say which differ.
pub(crate) const FIELDS: [&str; 11] = [
    "chance",
    "gold",
    "diamonds",
    "counts",
    "timers",
    "owned",
    "customers",
    "piles",
    "flights",
    "achievements",
    "day",
];

/// The keys of a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub(crate) now: Millis,
    pub(super) chance: Chance,
    pub(super) gold: Ledger,
    pub(super) diamonds: u64,
    pub(super) counts: Counts,
    pub(super) timers: Timers,
    pub(super) owned: Owned,
    /// In order of arrival, which is also the order of the queue.
    pub(super) customers: Vec<Customer>,
    pub(super) piles: Vec<Pile>,
    pub(super) flights: Vec<Flight>,
    pub(super) achievements: Achievements,
    pub(super) day: Option<Day>,
}

/// A time, and a place among the events at that same time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Booking(pub(super) Millis, pub(super) u32);

impl Booking {
    /// After all else that is already booked for this time.
    pub(super) fn last_at(time: Millis) -> Self {
        Self(time, u32::MAX)
    }

    /// This booking, brought forward if it is later than `time`.
    pub(super) fn by(self, time: Millis) -> Self {
        self.min(Self::last_at(time))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Timers {
    pub(super) arrival: Booking,
    pub(super) invite_ready: Millis,
    pub(super) greeting_until: Millis,
    // What format 2 adds is left out where it is not used, so that such a game keeps its hashes.
    /// The next lift of each group of upgrades that collects.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) staff: Vec<(String, Booking)>,
    /// Those that are running, cooling down or have been used today.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) boosts: Vec<Boost>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) offline: Option<OfflinePayment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Boost {
    pub(super) id: BoostId,
    pub(super) until: Option<Millis>,
    pub(super) ready: Option<Millis>,
    pub(super) used_today: u64,
    /// The next lift, if it collects.
    pub(super) lift: Option<Booking>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Owned {
    pub(super) foods: Vec<i64>,
    pub(super) furniture: Vec<i64>,
    pub(super) skins: Vec<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) upgrades: Vec<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) areas: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Customer {
    pub(super) id: CustomerId,
    pub(super) skin: SkinId,
    pub(super) doing: Doing,
    pub(super) since: Millis,
    pub(super) until: Option<Booking>,
    /// The groups still to visit, in order.
    pub(super) tour: Vec<String>,
    /// Their cell, for finding a new way if the rooms have changed. It follows from the rest, so
    /// the hash leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) at: Option<Location>,
}

/// Furniture is named by its group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Doing {
    Queueing,
    Walking { from: Location, to: Aim },
    Eating { table: String, food: FoodId },
    Refusing { table: String, food: FoodId },
    Visiting { decor: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Aim {
    Table(String),
    Decor(String),
    Exit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pile {
    pub(super) id: PileId,
    pub(super) at: Location,
    pub(super) gold: u64,
    pub(super) coins: u32,
    pub(super) dropped_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flight {
    pub(super) id: PileId,
    pub(super) from: Location,
    pub(super) gold: u64,
    pub(super) since: Millis,
    pub(super) until: Booking,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Achievements {
    pub(super) reached: Vec<AchievementId>,
    pub(super) claimed: Vec<AchievementId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Day {
    pub(super) date: Date,
    pub(super) guest: SkinId,
    pub(super) tasks: Vec<(TaskId, Stage)>,
    pub(super) served: u64,
    pub(super) served_guest: u64,
    pub(super) earned: u64,
    pub(super) invited: u64,
}

impl Document {
    pub(super) fn field_hashes(&self) -> [u64; FIELDS.len()] {
        [
            hash_of(&self.chance),
            hash_of(&self.gold),
            hash_of(&self.diamonds),
            hash_of(&self.counts),
            hash_of(&self.timers),
            hash_of(&self.owned),
            hash_of(&self.customers),
            hash_of(&self.piles),
            hash_of(&self.flights),
            hash_of(&self.achievements),
            hash_of(&self.day),
        ]
    }

    /// The first key whose value breaks something that the rules rely on.
    pub(crate) fn impossible_key(&self) -> Option<&'static str> {
        let Counts { arrived, invited, served, refused, piles } = self.counts;
        let pile_ids = self.piles.iter().map(|pile| pile.id);
        let mut pile_ids: Vec<_> =
            pile_ids.chain(self.flights.iter().map(|flight| flight.id)).collect();
        pile_ids.sort_unstable();
        let checks = [
            ("now", self.now <= Millis::END),
            ("gold", self.gold_adds_up()),
            (
                "counts",
                [arrived, invited, served, refused, piles].iter().all(|count| *count < 1 << 62),
            ),
            ("timers", self.timers_are_possible()),
            ("customers", self.customers_are_possible()),
            ("piles", self.piles.len() <= 10_000 && self.piles.iter().all(|pile| pile.coins > 0)),
            (
                "piles",
                pile_ids.is_sorted_by(|a, b| a < b) && pile_ids.last() <= Some(&PileId(piles)),
            ),
            (
                "flights",
                self.flights.iter().all(|flight| self.is_under_way(flight.since, flight.until)),
            ),
            ("day", self.day.as_ref().is_none_or(Day::is_possible)),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
    }

    fn gold_adds_up(&self) -> bool {
        let Ledger { start, dropped, awarded, spent, wallet, uncollected } = self.gold;
        let sum = |amounts: [u64; 3]| amounts.into_iter().map(u128::from).sum::<u128>();
        let lying = self.piles.iter().map(|pile| pile.gold);
        let loose = lying.chain(self.flights.iter().map(|flight| flight.gold)).map(u128::from);
        sum([start, dropped, awarded]) <= MAX_GOLD.into()
            && sum([start, dropped, awarded]) == sum([spent, wallet, uncollected])
            && loose.sum::<u128>() == uncollected.into()
            && uncollected <= dropped
    }

    fn timers_are_possible(&self) -> bool {
        let Timers { arrival, staff, boosts, offline, .. } = &self.timers;
        let lifts = staff.iter().map(|it| it.1).chain(boosts.iter().filter_map(|it| it.lift));
        let groups: BTreeSet<_> = staff.iter().map(|it| &it.0).collect();
        let ids: BTreeSet<_> = boosts.iter().map(|it| it.id).collect();
        lifts.chain([*arrival]).all(|booking| booking.0 >= self.now)
            && (groups.len(), ids.len()) == (staff.len(), boosts.len())
            && boosts.iter().all(|boost| boost.until.is_none_or(|until| until > self.now))
            && offline.is_none_or(|paid| paid.at <= self.now && paid.gold <= self.gold.awarded)
    }

    fn customers_are_possible(&self) -> bool {
        let is_timed_rightly = |customer: &Customer| match (&customer.doing, customer.until) {
            (Doing::Queueing, until) => until.is_none() && customer.since <= self.now,
            (_, until) => until.is_some_and(|until| self.is_under_way(customer.since, until)),
        };
        self.customers.len() <= 1000
            && self.customers.is_sorted_by(|a, b| a.id < b.id)
            && self.customers.last().is_none_or(|last| last.id.0 <= self.counts.arrived)
            && self.customers.iter().all(is_timed_rightly)
    }

    fn is_under_way(&self, since: Millis, until: Booking) -> bool {
        (since..=until.0).contains(&self.now)
    }
}

impl Day {
    fn is_possible(&self) -> bool {
        let mut ids: Vec<_> = self.tasks.iter().map(|task| task.0).collect();
        ids.sort_unstable();
        ids.is_sorted_by(|a, b| a < b) && self.tasks.iter().all(|task| task.1 != Stage::Locked)
    }
}
