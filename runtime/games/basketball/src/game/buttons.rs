//! A tick's input.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

/// All that a player holds in one tick, as one byte: the sum of 1 for left, 2 for right, 4 to shoot
/// or jump, 8 to drive or steal, and 16 for the skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Buttons(pub u8);

impl Buttons {
    /// Hands at rest.
    pub const NONE: Self = Self(0);
    /// Runs left.
    pub const LEFT: Self = Self(1);
    /// Runs right.
    pub const RIGHT: Self = Self(2);
    /// Shoots with the ball, and jumps without it.
    pub const JUMP: Self = Self(4);
    /// Drives with the ball, and steals without it.
    pub const DASH: Self = Self(8);
    /// Uses the skill.
    pub const SKILL: Self = Self(16);
    pub(crate) const ALL: Self = Self(31);

    /// Whether any of `others` is among them.
    pub fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    /// With left and right swapped.
    pub fn mirrored(self) -> Self {
        self.without(Self::LEFT | Self::RIGHT) | Self::towards(-self.way())
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The button that runs in the direction of this sign.
    pub(crate) fn towards(sign: i32) -> Self {
        [Self::LEFT, Self::NONE, Self::RIGHT][(sign.signum() + 1) as usize]
    }

    /// 1 for right, -1 for left, and 0 for both or neither.
    pub(crate) fn way(self) -> i32 {
        i32::from(self.has(Self::RIGHT)) - i32::from(self.has(Self::LEFT))
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
