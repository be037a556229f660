//! What every game's tables need: types for their ids, and checks of ids, ranges and references.

use std::collections::BTreeSet;

use crate::flaw::{Flaw, Site};

/// Declares a type for the ids of each table: `row_ids!(TankId "tanks", StageId "stages")`. The
/// crate needs `serde`, and a feature `schemas` that brings `schemars`.
#[macro_export]
macro_rules! row_ids {
    ($($name:ident $table:literal),*) => {$(
        #[doc = concat!("The key of a row of `", $table, "`.")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

/// What can be wrong with a row in any game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RowFault {
    /// An earlier row has the same id.
    #[error("an earlier row has the same id")]
    Repeated,
    /// A number is too small or too large.
    #[error("{value} is not from {min} to {max}")]
    OutOfRange {
        /// What was found.
        value: f64,
        /// The least allowed.
        min: f64,
        /// The most allowed.
        max: f64,
    },
    /// A reference to a row that does not exist.
    #[error("{table} has no id {id}")]
    UnknownId {
        /// The table referred to.
        table: &'static str,
        /// The id that it lacks.
        id: i64,
    },
}

/// A column or a key, its value, and the least and most that it may be.
pub type Range = (&'static str, f64, f64, f64);

/// The sites of one row's columns.
pub fn in_row(table: &'static str, row: usize) -> impl Fn(&'static str) -> Site + Copy {
    move |column| Site::Row { table, row, column }
}

/// Collects the flaws of a game's tables. `F` is the game's kind of fault.
pub struct RowChecks<F> {
    /// Those found so far.
    pub flaws: Vec<Flaw<F>>,
    /// Each table's name with each of its ids.
    ids: BTreeSet<(&'static str, i64)>,
}

impl<F> Default for RowChecks<F> {
    fn default() -> Self {
        Self { flaws: Vec::new(), ids: BTreeSet::new() }
    }
}

impl<F: From<RowFault>> RowChecks<F> {
    /// Adds a flaw.
    pub fn add(&mut self, site: Site, fault: impl Into<F>) {
        self.flaws.push(Flaw::new(site, fault.into()));
    }

    /// Learns a table's ids, which must differ. Do this before checking references to it.
    pub fn keys(&mut self, table: &'static str, ids: impl IntoIterator<Item = i64>) {
        for (row, id) in ids.into_iter().enumerate() {
            if !self.ids.insert((table, id)) {
                self.add(in_row(table, row)("id"), RowFault::Repeated);
            }
        }
    }

    /// Checks numbers. `site` is [`in_row`] or [`Site::Setting`].
    pub fn ranges(&mut self, site: impl Fn(&'static str) -> Site, ranges: &[Range]) {
        for &(name, value, min, max) in ranges {
            if !(min..=max).contains(&value) {
                self.add(site(name), RowFault::OutOfRange { value, min, max });
            }
        }
    }

    /// Checks that `table` has the ids that one cell names.
    pub fn references(
        &mut self,
        site: Site,
        table: &'static str,
        ids: impl IntoIterator<Item = i64>,
    ) {
        for id in BTreeSet::from_iter(ids) {
            if !self.ids.contains(&(table, id)) {
                self.add(site.clone(), RowFault::UnknownId { table, id });
            }
        }
    }
}
