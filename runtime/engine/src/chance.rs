//! The random generator: SplitMix64, whose whole state is one number. Saves and recordings depend
//! on every draw, so nothing here may change without a new rules version.

use serde::{Deserialize, Serialize};

use crate::format::Hex;

/// A game's source of chance, which is part of its state. In JSON it is 16 hex digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Hex", into = "Hex")]
pub struct Chance(pub u64);

impl From<Hex> for Chance {
    fn from(state: Hex) -> Self {
        Self(state.0)
    }
}

impl From<Chance> for Hex {
    fn from(chance: Chance) -> Self {
        Self(chance.0)
    }
}

impl Chance {
    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number below `count`: the high half of a draw times `count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// One of `items`, which is not empty.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Keeps up to `count` of `items`, in random order: the first rounds of a Fisher–Yates shuffle.
    #[inline]
    pub fn draw<T>(&mut self, items: &mut Vec<T>, count: usize) {
        for index in 0..count.min(items.len()) {
            let chosen = index + self.below(items.len() - index);
            items.swap(index, chosen);
        }
        items.truncate(count);
    }

    /// True so many times in a thousand.
    #[inline]
    pub fn in_thousand(&mut self, times: i32) -> bool {
        (self.below(1000) as i32) < times
    }

    /// True with this probability.
    pub fn happens(&mut self, probability: f64) -> bool {
        ((self.bits() >> 11) as f64) < probability * (1u64 << 53) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_the_published_splitmix64_sequence() {
        let mut chance = Chance(1_234_567);
        let expected = [6457827717110365317, 3203168211198807973, 9817491932198370423];
        assert_eq!([chance.bits(), chance.bits(), chance.bits()], expected);
    }

    #[test]
    fn ranges_and_shuffles_are_pinned() {
        let mut chance = Chance(1_234_567);
        assert_eq!([chance.below(100), chance.below(100), chance.below(100)], [35, 17, 53]);
        let mut items = Vec::from_iter(0..10);
        Chance(1_234_567).draw(&mut items, 3);
        assert_eq!(items, [3, 2, 6]);
    }
}
