//! Checks the project as an import would leave it.

use std::collections::{HashMap, HashSet};

use super::Import;
use crate::problems::{Place, Problem, Severity, has_errors};
use crate::progress::Progress;
use crate::project::{Checker, Snapshot, Variant};
use crate::tables::{Shape, Table};

/// Art comes after numbers, and furniture cannot be placed until it is in its table.
const MENDED_LATER: [&str; 3] = ["missing-sprite", "missing-asset", "group-not-placed"];

impl Import {
    /// An error in an imported cell, such as a reference to nothing, is reported at that cell of
    /// the incoming file and withdraws the edit. What the import breaks elsewhere is a warning,
    /// since the next import may be what mends it.
    pub fn vet(&mut self, before: &Snapshot, checker: &mut Checker, progress: &Progress) {
        let (Some(edit), Some(read)) = (&self.edit, &self.read) else { return };
        let after = checker.check(&edit.applied_to(&before.sources), &Variant::default(), progress);
        let Some(table) = after.tables.get(read.name()) else { return };
        let places: HashSet<_> = after.errors().map(Problem::place).collect();
        let origins = origins(table, read, &places);
        let known: HashSet<_> = before.errors().map(Problem::message).collect();
        for problem in after.errors() {
            let origin = origins.get(problem.place());
            let placed =
                origin.map_or_else(|| problem.clone(), |origin| problem.clone().at(origin.clone()));
            if origin.is_some() && !MENDED_LATER.contains(&problem.code()) {
                self.problems.push(placed);
            } else if !known.contains(&problem.message()) {
                self.problems.push(placed.with_severity(Severity::Warning));
            }
        }
        if has_errors(&self.problems) {
            self.edit = None;
        }
    }
}

/// For each of `places` that is an imported cell of `table`, where it came from.
fn origins(table: &Table, read: &Table, places: &HashSet<&Place>) -> HashMap<Place, Place> {
    let rows: HashSet<_> = places.iter().filter_map(|place| Some(place.cell?.row)).collect();
    let mut origins = HashMap::new();
    for (row, source) in table.all_rows().into_iter().zip(read.all_rows()) {
        if table.schema.shape == Shape::Rows
            && row.source().is_none_or(|(_, own)| !rows.contains(&own.index))
        {
            continue;
        }
        for (at, column) in table.schema.columns.iter().enumerate() {
            let origin =
                read.schema.position(&column.name).and_then(|column| source.origin(column));
            if let Some((own, origin)) = row.origin(at).zip(origin) {
                origins.insert(own.place(), origin.place());
            }
        }
    }
    origins
}
