//! The single figures that a run is measured by, with their names and units.

use bistro_base::tr;
use serde::Serialize;

use crate::balance::Spread;
use crate::config::spoken;

/// Where gold comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Dishes,
    Tables,
    Tips,
    Decor,
    Awards,
}

impl Source {
    pub const ALL: [Self; 5] = [Self::Dishes, Self::Tables, Self::Tips, Self::Decor, Self::Awards];

    pub fn label(self) -> String {
        match self {
            Self::Dishes => tr!("balance-source-dishes"),
            Self::Tables => tr!("balance-source-tables"),
            Self::Tips => tr!("balance-source-tips"),
            Self::Decor => tr!("balance-source-decor"),
            Self::Awards => tr!("balance-source-awards"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Served,
    GoldPerMinute,
    GoldPerMinuteFrom(Source),
    TableUse,
    QueueTime,
    Refusals,
    LostArrivals,
    LongestWait,
    OwnsEverything,
}

impl Measure {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let after = [
            Self::TableUse,
            Self::QueueTime,
            Self::Refusals,
            Self::LostArrivals,
            Self::LongestWait,
            Self::OwnsEverything,
        ];
        let sources = Source::ALL.map(Self::GoldPerMinuteFrom);
        [Self::Served, Self::GoldPerMinute].into_iter().chain(sources).chain(after)
    }

    /// Its name in JSON and CSV.
    pub fn key(self) -> &'static str {
        match self {
            Self::Served => "served",
            Self::GoldPerMinute => "gold_per_minute",
            Self::GoldPerMinuteFrom(Source::Dishes) => "gold_per_minute_dishes",
            Self::GoldPerMinuteFrom(Source::Tables) => "gold_per_minute_tables",
            Self::GoldPerMinuteFrom(Source::Tips) => "gold_per_minute_tips",
            Self::GoldPerMinuteFrom(Source::Decor) => "gold_per_minute_decor",
            Self::GoldPerMinuteFrom(Source::Awards) => "gold_per_minute_awards",
            Self::TableUse => "table_use",
            Self::QueueTime => "queue_seconds",
            Self::Refusals => "refused_share",
            Self::LostArrivals => "lost_share",
            Self::LongestWait => "longest_wait_seconds",
            Self::OwnsEverything => "owns_everything_seconds",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Served => tr!("balance-served"),
            Self::GoldPerMinute => tr!("balance-gold-per-minute"),
            Self::GoldPerMinuteFrom(source) => tr!("balance-gold-from", source = source.label()),
            Self::TableUse => tr!("balance-table-use"),
            Self::QueueTime => tr!("balance-queue-time"),
            Self::Refusals => tr!("balance-refusals"),
            Self::LostArrivals => tr!("balance-lost-arrivals"),
            Self::LongestWait => tr!("balance-longest-wait"),
            Self::OwnsEverything => tr!("balance-owns-everything"),
        }
    }

    pub fn unit(self) -> Unit {
        match self {
            Self::Served | Self::GoldPerMinute | Self::GoldPerMinuteFrom(_) => Unit::Number,
            Self::TableUse | Self::Refusals | Self::LostArrivals => Unit::Share,
            Self::QueueTime | Self::LongestWait | Self::OwnsEverything => Unit::Seconds,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Number,
    /// From 0 to 1.
    Share,
    Seconds,
}

impl Unit {
    /// A value for people to read; `None` is "never".
    pub fn show(self, value: Option<f64>) -> String {
        match (self, value) {
            (_, None) => tr!("balance-never"),
            (Self::Number, Some(number)) if number < 100.0 && number.fract() != 0.0 => {
                format!("{number:.1}")
            }
            (Self::Number, Some(number)) => format!("{number:.0}"),
            (Self::Share, Some(share)) => format!("{:.0}%", share * 100.0),
            (Self::Seconds, Some(seconds)) => spoken(seconds),
        }
    }
}

/// One measure across all runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub measure: Measure,
    pub spread: Spread,
}

impl Figure {
    /// The three percentiles, for people to read.
    pub fn shown(&self) -> [String; 3] {
        self.spread.values().map(|value| self.measure.unit().show(value))
    }
}
