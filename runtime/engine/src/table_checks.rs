//! The checks that any game's tables need: on ids, ranges and references.

use std::collections::BTreeSet;

use crate::flaw::{Flaw, Site};

/// A game's own faults for what [`TableChecks`] finds.
pub trait TableFault {
    /// An earlier row has the same id.
    fn repeated() -> Self;
    /// A number is too small or too large.
    fn out_of_range(value: f64, min: f64, max: f64) -> Self;
    /// A reference to a row that does not exist.
    fn unknown_id(table: &'static str, id: i64) -> Self;
}

/// Collects the flaws of a game's tables.
#[derive(Debug)]
pub struct TableChecks<F> {
    /// Those found so far.
    pub flaws: Vec<Flaw<F>>,
    /// Each table's name with each of its ids.
    ids: BTreeSet<(&'static str, i64)>,
}

impl<F> Default for TableChecks<F> {
    fn default() -> Self {
        Self { flaws: Vec::new(), ids: BTreeSet::new() }
    }
}

impl<F: TableFault> TableChecks<F> {
    /// Adds a flaw.
    pub fn add(&mut self, site: Site, fault: F) {
        self.flaws.push(Flaw::new(site, fault));
    }

    /// Takes a table's ids, in the order of its rows. Give them before any reference to them.
    pub fn keys(&mut self, table: &'static str, ids: impl Iterator<Item = i64>) {
        for (row, id) in ids.enumerate() {
            if !self.ids.insert((table, id)) {
                self.add(Site::in_row(table, row)("id"), F::repeated());
            }
        }
    }

    /// Each range is a column or a key, its value, and the least and most that it may be.
    pub fn ranges(
        &mut self,
        site: impl Fn(&'static str) -> Site,
        ranges: &[(&'static str, f64, f64, f64)],
    ) {
        for &(name, value, min, max) in ranges {
            if !(min..=max).contains(&value) {
                self.add(site(name), F::out_of_range(value, min, max));
            }
        }
    }

    /// The ids at a site must be those of rows of `table`.
    pub fn references(
        &mut self,
        site: Site,
        table: &'static str,
        ids: impl IntoIterator<Item = i64>,
    ) {
        for id in BTreeSet::from_iter(ids) {
            if !self.ids.contains(&(table, id)) {
                self.add(site.clone(), F::unknown_id(table, id));
            }
        }
    }
}
