//! The two sides of the court.

use serde::{Deserialize, Serialize};

/// A player, by the hoop that they defend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The first seat, and the host's.
    Left,
    /// The second.
    Right,
}

impl Side {
    /// In the order of their seats.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Its name in reports and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The number of its seat.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The side of a seat.
    pub(crate) fn of_seat(seat: u8) -> Self {
        if seat == 0 { Self::Left } else { Self::Right }
    }

    /// The other side.
    pub fn rival(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The sign of `x` at the hoop that it attacks.
    pub(crate) fn forward(self) -> i32 {
        [1, -1][self.index()]
    }
}
