//! Who fights whom.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of a battle's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The first. Lanes are drawn from its base.
    Blue,
    /// The second.
    Red,
}

impl Side {
    /// In order.
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Red];

    /// Its name in reports and saves.
    pub fn name(self) -> &'static str {
        ["blue", "red"][self.index()]
    }

    /// 0 for blue, and 1 for red.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The side that it fights.
    pub fn opponent(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The marker that places its base.
    pub fn base_marker(self) -> &'static str {
        ["blue_base", "red_base"][self.index()]
    }

    /// The marker that places its towers.
    pub fn tower_marker(self) -> &'static str {
        ["blue_tower", "red_tower"][self.index()]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
