//! What most holds the restaurant's income back.

use bistro_base::tr;
use serde::Serialize;

use super::{Measure, Summary, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bottleneck {
    /// Many orders are for dishes that are not owned.
    Menu,
    /// Customers wait for tables that are nearly always taken.
    Tables,
    /// Arrivals are turned away while tables are free.
    Cap,
    /// Everyone who comes is served at once.
    Arrivals,
}

impl Summary {
    /// Judged by the median run.
    pub fn bottleneck(&self) -> Bottleneck {
        let median = |measure| self.figure(measure).p50.unwrap_or(0.0);
        let (refused, lost) = (median(Measure::Refusals), median(Measure::LostArrivals));
        let tables_are_scarce =
            median(Measure::TableUse) >= 0.8 && median(Measure::QueueTime) >= 1.0;
        if refused >= 0.2 && refused >= lost {
            Bottleneck::Menu
        } else if tables_are_scarce {
            Bottleneck::Tables
        } else if lost >= 0.05 {
            Bottleneck::Cap
        } else {
            Bottleneck::Arrivals
        }
    }

    pub fn bottleneck_sentence(&self) -> String {
        let share = |measure| Unit::Share.show(self.figure(measure).p50);
        let (used, lost) = (share(Measure::TableUse), share(Measure::LostArrivals));
        match self.bottleneck() {
            Bottleneck::Menu => tr!("balance-bottleneck-menu", refused = share(Measure::Refusals)),
            Bottleneck::Tables => {
                let wait = Unit::Seconds.show(self.figure(Measure::QueueTime).p50);
                tr!("balance-bottleneck-tables", used = used, wait = wait)
            }
            Bottleneck::Cap => tr!("balance-bottleneck-cap", used = used, lost = lost),
            Bottleneck::Arrivals => tr!("balance-bottleneck-arrivals", used = used),
        }
    }
}
