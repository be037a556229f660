//! What if? A [`Lab`] gives a project with some of its cells changed, and touches no file.

mod axis;
mod cell;
mod change;
mod decimal;
mod formulas;
mod inputs;
mod names;
mod numbers;
mod parallel;
pub mod report;
mod sensitivity;
mod sweep;

use std::sync::{Arc, Mutex, PoisonError};

use bistro_base::problems::Problem;

pub use axis::{Axis, Variation};
pub use cell::Cell;
pub use change::{Change, NewValue};
pub use decimal::Decimal;
pub use numbers::Number;
pub(crate) use parallel::in_parallel;
pub use sensitivity::{Effect, Estimate, Sensitivity, sensitivity};
pub use sweep::{Point, Refusal, Sweep, figures_of, sweep};

use crate::balance::Playable;
use crate::check::{Checker, Snapshot};
use crate::project::{Edit, Sources};
use formulas::Formulas;

bistro_base::catalogue!["lab"];

/// Keep it for as long as its snapshot stands: only its first answer is slow. Threads may share it.
pub struct Lab {
    base: Snapshot,
    formulas: Formulas,
    /// Each thread takes one for a check, so none waits for another.
    checkers: Mutex<Vec<Checker>>,
}

impl Lab {
    pub fn new(base: &Snapshot) -> Self {
        let formulas = Formulas::of(&base.sources);
        Self { base: base.clone(), formulas, checkers: Mutex::default() }
    }

    /// The project with nothing changed.
    pub fn base(&self) -> &Snapshot {
        &self.base
    }

    /// The cell, or the column of cells, with this name. The error has the nearest name.
    pub fn cell(&self, name: &str) -> Result<Cell, Problem> {
        names::find(&self.base, name)
    }

    /// Reads `CELL=VALUE`.
    pub fn change(&self, text: &str) -> Result<Change, Problem> {
        let (name, value) = change::split(text)?;
        Ok(Change { cell: self.cell(name)?, value: value.parse()? })
    }

    /// The sources after each change in turn, with their formulas recalculated. They are for
    /// checking and playing, and not for saving.
    pub fn sources_with(&self, changes: &[Change]) -> Result<Sources, Problem> {
        let mut typed = self.base.sources.clone();
        for (index, change) in changes.iter().enumerate() {
            let mut earlier = changes[..index].iter();
            if change.is_scaling() && earlier.any(|it| self.may_reach(&it.cell, &change.cell)) {
                let so_far = self.check(&self.formulas.recalculated(&self.base.sources, &typed)?);
                change.type_into(
                    &mut typed,
                    &names::find(&so_far, change.cell.name())?,
                    &so_far,
                )?;
            } else {
                change.type_into(&mut typed, &change.cell, &self.base)?;
            }
        }
        self.formulas.recalculated(&self.base.sources, &typed)
    }

    /// The changed project, [checked](Checker::check_game) as far as playing it needs.
    pub fn snapshot_with(&self, changes: &[Change]) -> Result<Snapshot, Problem> {
        Ok(self.check(&self.sources_with(changes)?))
    }

    /// The changed project's game, or the errors that keep it from being played.
    pub fn playable_with(&self, changes: &[Change]) -> Result<Arc<dyn Playable>, Vec<Problem>> {
        let snapshot = self.snapshot_with(changes).map_err(|problem| vec![problem])?;
        snapshot.playable.clone().ok_or_else(|| match snapshot.has_errors() {
            true => snapshot.errors().cloned().collect(),
            false => vec![Problem::error("content-only")],
        })
    }

    /// The edit that writes these numbers for good. Unlike a [`Change`], it replaces no formula.
    pub fn edit(&self, numbers: &[(Cell, f64)]) -> Result<Edit, Problem> {
        let base = &self.base.sources;
        let edit = base.try_edit(|draft| {
            numbers.iter().try_for_each(|(cell, number)| cell.write(draft, &self.base, *number))
        })?;
        // That has recalculated the workbooks that it changes, but none that link to them.
        Ok(Edit::between(base, &self.formulas.recalculated(base, &edit.applied_to(base))?))
    }

    /// Whether changing one may change the other.
    fn may_reach(&self, changed: &Cell, other: &Cell) -> bool {
        let files = changed.files(&self.base);
        let shares = |file: &&str| files.contains(file) || self.formulas.has_links(file);
        changed.table() == other.table() || other.files(&self.base).iter().any(shares)
    }

    fn check(&self, sources: &Sources) -> Snapshot {
        let idle = || self.checkers.lock().unwrap_or_else(PoisonError::into_inner);
        let mut checker = idle().pop().unwrap_or_default();
        let snapshot = checker.check_game(sources, &self.base.variant);
        idle().push(checker);
        snapshot
    }
}
