//! The single figures that a run is measured by, with their names and units.

use bistro_base::tr;

use super::Spread;
use crate::config::spoken;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    /// Its name in JSON and CSV.
    pub key: String,
    pub label: String,
    pub unit: Unit,
    pub rank: Rank,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rank {
    /// One of the few that are listed for each run, and that `diff --balance` compares.
    Main,
    Detail,
    /// A part of the figure above it, with this short label.
    Part(String),
}

impl Measure {
    pub fn main(key: &str, label: String, unit: Unit) -> Self {
        Self { key: key.into(), label, unit, rank: Rank::Main }
    }

    pub fn detail(key: &str, label: String, unit: Unit) -> Self {
        Self { rank: Rank::Detail, ..Self::main(key, label, unit) }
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
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub measure: Measure,
    pub spread: Spread,
}

impl Figure {
    /// The three percentiles, for people to read.
    pub fn shown(&self) -> [String; 3] {
        self.spread.values().map(|value| self.measure.unit.show(value))
    }
}
