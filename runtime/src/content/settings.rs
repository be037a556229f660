//! The game's single numbers, with their defaults and ranges.

use serde::{Deserialize, Serialize};

use super::blanks::is_default;
use super::{MAX_AMOUNT, MAX_SECONDS};

pub(super) const MAX_CUSTOMERS: f64 = 1000.0;
pub(super) const MAX_OFFLINE_RATE: f64 = 1000.0;
/// A year.
pub(super) const MAX_OFFLINE_HOURS: f64 = 8760.0;
const OFFLINE_HOURS: f64 = 2.0;

/// The `settings` table. Each field is a key, and every key has a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The gold that a new game starts with.
    pub start_gold: i64,
    /// The time between arrivals.
    pub arrival_seconds: f64,
    /// The most customers inside at once, the queue included.
    pub max_customers: i64,
    /// The time for one step, diagonal or not.
    pub step_seconds: f64,
    /// The length of a meal.
    pub eat_seconds: f64,
    /// What one tap takes off a meal.
    pub tap_seconds: f64,
    /// The wait between invitations.
    pub invite_cooldown_seconds: f64,
    /// How long a refused customer stays seated.
    pub refuse_seconds: f64,
    /// How long waiters greet an arrival.
    pub greet_seconds: f64,
    /// The most pieces of decor that one customer visits.
    pub tour_stops: i64,
    /// The most coin sprites on the floor.
    pub max_coins: i64,
    /// How many tasks are drawn each day.
    pub daily_task_count: i64,
    /// How long each of a character's two frames shows.
    pub frame_seconds: f64,
    /// How long collected gold takes to fly the length of one cell.
    pub fly_seconds: f64,
    /// Whether refused customers visit the decor too.
    pub refused_customers_tour: bool,
    /// A waiter's first frame.
    pub waiter_icon: Option<String>,
    /// A waiter's second frame.
    pub waiter_icon2: Option<String>,
    /// The first frame of every second waiter.
    pub waiter2_icon: Option<String>,
    /// The second frame of every second waiter.
    pub waiter2_icon2: Option<String>,
    /// A coin.
    pub coin_icon: Option<String>,
    /// A diamond.
    pub diamond_icon: Option<String>,
    /// The bubble behind an order.
    pub bubble_icon: Option<String>,
    /// What a refused customer shows.
    pub refuse_icon: Option<String>,
    /// What a waiter shows in greeting.
    pub greet_icon: Option<String>,
    /// The share of the income that is paid for time away. From format 2.
    #[serde(skip_serializing_if = "is_default")]
    pub offline_rate: f64,
    /// The longest absence that counts. From format 2.
    #[serde(skip_serializing_if = "is_default_hours")]
    pub offline_hours: f64,
}

fn is_default_hours(hours: &f64) -> bool {
    *hours == OFFLINE_HOURS
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            start_gold: 400,
            arrival_seconds: 15.0,
            max_customers: 10,
            step_seconds: 1.0,
            eat_seconds: 5.0,
            tap_seconds: 1.0,
            invite_cooldown_seconds: 0.0,
            refuse_seconds: 2.0,
            greet_seconds: 5.0,
            tour_stops: 6,
            max_coins: 50,
            daily_task_count: 6,
            frame_seconds: 1.0,
            fly_seconds: 0.04,
            refused_customers_tour: false,
            waiter_icon: None,
            waiter_icon2: None,
            waiter2_icon: None,
            waiter2_icon2: None,
            coin_icon: None,
            diamond_icon: None,
            bubble_icon: None,
            refuse_icon: None,
            greet_icon: None,
            offline_rate: 0.0,
            offline_hours: OFFLINE_HOURS,
        }
    }
}

impl Settings {
    /// Each number's key, its value, and the least and most that it may be.
    pub(super) fn ranges(&self) -> [(&'static str, f64, f64, f64); 16] {
        [
            ("start_gold", self.start_gold as f64, 0.0, MAX_AMOUNT as f64),
            ("arrival_seconds", self.arrival_seconds, 0.01, MAX_SECONDS),
            ("max_customers", self.max_customers as f64, 1.0, MAX_CUSTOMERS),
            ("step_seconds", self.step_seconds, 0.001, MAX_SECONDS),
            ("eat_seconds", self.eat_seconds, 0.0, MAX_SECONDS),
            ("tap_seconds", self.tap_seconds, 0.0, MAX_SECONDS),
            ("invite_cooldown_seconds", self.invite_cooldown_seconds, 0.0, MAX_SECONDS),
            ("refuse_seconds", self.refuse_seconds, 0.0, MAX_SECONDS),
            ("greet_seconds", self.greet_seconds, 0.0, MAX_SECONDS),
            ("tour_stops", self.tour_stops as f64, 0.0, 1000.0),
            ("max_coins", self.max_coins as f64, 1.0, 10_000.0),
            ("daily_task_count", self.daily_task_count as f64, 0.0, 1000.0),
            ("frame_seconds", self.frame_seconds, 0.001, MAX_SECONDS),
            ("fly_seconds", self.fly_seconds, 0.0, 60.0),
            ("offline_rate", self.offline_rate, 0.0, MAX_OFFLINE_RATE),
            ("offline_hours", self.offline_hours, 0.0, MAX_OFFLINE_HOURS),
        ]
    }
}
