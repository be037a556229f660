//! Gold that is not yet the player's: piles on the floor, and those in flight.

use super::PileId;
use crate::content::{Checked, Millis, Position};

/// The gold on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pile {
    /// What [`Command::Collect`](super::Command::Collect) takes.
    pub id: PileId,
    /// Its cell.
    pub at: Position,
    /// All its gold.
    pub gold: u64,
    /// How many coin sprites show it: at least one.
    pub coins: u32,
    /// When it last grew.
    pub dropped_at: Millis,
}

/// A lifted pile on its way to the counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flight {
    /// The pile that it was.
    pub id: PileId,
    /// Where that lay.
    pub from: Position,
    /// Its gold.
    pub gold: u64,
    /// When it was lifted.
    pub since: Millis,
    /// When it lands.
    pub until: Millis,
}

#[derive(Clone, Debug)]
pub(super) struct Floor {
    /// Oldest first.
    pub(super) piles: Vec<Pile>,
    /// The coin sprites of all piles.
    pub(super) coins: u32,
    pub(super) flights: Vec<Flight>,
    /// For each piece, where in `piles` its gold went last time, to spare a search.
    last_piles: Vec<usize>,
}

impl Floor {
    pub(super) fn new(content: &Checked) -> Self {
        let last_piles = vec![0; content.layout.pieces.len()];
        Self { piles: Vec::new(), coins: 0, flights: Vec::new(), last_piles }
    }

    /// Adds a payment at a piece, given as a pile of one coin. Returns whether it lies as a new pile.
    #[inline(always)]
    pub(super) fn add_at(&mut self, content: &Checked, piece: usize, payment: Pile) -> bool {
        let last = self.last_piles[piece];
        if self.piles.get(last).is_some_and(|pile| pile.at == payment.at) {
            self.join(last, payment, self.has_coin_to_spare(content));
            return false;
        }
        let count = self.piles.len();
        self.last_piles[piece] = self.add(content, payment);
        self.piles.len() > count
    }

    /// Adds a pile of one coin, and returns the index of the pile that it lies in.
    pub(super) fn add(&mut self, content: &Checked, payment: Pile) -> usize {
        let coin_to_spare = self.has_coin_to_spare(content);
        let joined = match self.piles.iter().position(|pile| pile.at == payment.at) {
            None if coin_to_spare || self.borrow_coin(content, payment.at) => None,
            None => self.nearest(content, payment.at, 1),
            same_cell => same_cell,
        };
        match joined {
            Some(index) => self.join(index, payment, coin_to_spare),
            None => {
                self.coins += u32::from(coin_to_spare);
                self.piles.push(payment);
            }
        }
        joined.unwrap_or(self.piles.len() - 1)
    }

    #[inline]
    fn has_coin_to_spare(&self, content: &Checked) -> bool {
        i64::from(self.coins) < content.draft.settings.max_coins
    }

    #[inline]
    fn join(&mut self, index: usize, payment: Pile, with_coin: bool) {
        let pile = &mut self.piles[index];
        pile.gold += payment.gold;
        pile.coins += u32::from(with_coin);
        pile.dropped_at = payment.dropped_at;
        self.coins += u32::from(with_coin);
    }

    fn borrow_coin(&mut self, content: &Checked, at: Position) -> bool {
        self.nearest(content, at, 2).map(|lender| self.piles[lender].coins -= 1).is_some()
    }

    /// The nearest pile with at least this many coins; of two as near, the older.
    fn nearest(&self, content: &Checked, at: Position, coins: u32) -> Option<usize> {
        let piles = self.piles.iter().enumerate().filter(|(_, pile)| pile.coins >= coins);
        piles.min_by_key(|(_, pile)| content.distance_squared(pile.at, at)).map(|(index, _)| index)
    }

    /// Sends the pile at `index` to the counter, at the top left of its room's page.
    pub(super) fn lift(&mut self, content: &Checked, index: usize, now: Millis) -> Flight {
        let Pile { id, at, gold, coins, .. } = self.piles.remove(index);
        self.coins -= coins;
        let flight =
            Flight { id, from: at, gold, since: now, until: now + flight_time(content, at) };
        self.flights.push(flight);
        flight
    }

    /// Ends a flight, and returns its gold.
    pub(super) fn land(&mut self, id: PileId) -> u64 {
        let index = self.flights.iter().position(|flight| flight.id == id);
        index.map_or(0, |index| self.flights.remove(index).gold)
    }
}

pub(super) fn flight_time(content: &Checked, from: Position) -> Millis {
    let cells_squared = (from.at.x.pow(2) + from.at.y.pow(2)).unsigned_abs();
    let squared = content.rules.fly.0.pow(2) * u64::from(cells_squared);
    // Exactly `isqrt`, in a fraction of its time: the estimate is off by one at most.
    let root = (squared as f64).sqrt() as u64;
    Millis(root - u64::from(root.pow(2) > squared) + u64::from((root + 1).pow(2) <= squared))
}
