//! Recalculates a project's formulas in memory, from workbook to linked workbook.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{LinkedChange, Recalculator, Workbook};

use crate::project::Sources;

/// Each workbook that has formulas, by its path.
pub(super) struct Formulas(BTreeMap<String, Book>);

struct Book {
    recalculator: Result<Recalculator, Problem>,
    /// The number and the path of each link that leads to a workbook of the project.
    links: Vec<(usize, String)>,
}

impl Formulas {
    pub fn of(sources: &Sources) -> Self {
        let books = sources.workbooks().filter_map(|(path, _)| {
            let (bytes, saved) = sources.original_workbook(path)?;
            let recalculator = Recalculator::new(path, bytes.bytes(), saved)?;
            let links = recalculator
                .iter()
                .flat_map(Recalculator::links)
                .filter_map(|(at, to)| Some((at, sources.linked_workbook(path, to)?.0.to_owned())));
            let links = links.collect();
            Some((path.to_owned(), Book { recalculator, links }))
        });
        Self(books.collect())
    }

    pub fn has_links(&self, file: &str) -> bool {
        self.0.get(file).is_some_and(|book| !book.links.is_empty())
    }

    /// Each filled cell that a formula reads, by its file and its sheet's name.
    pub fn inputs<'a>(&'a self, sources: &'a Sources) -> BTreeSet<(&'a str, &'a str, CellRef)> {
        let mut cells = BTreeSet::new();
        for (path, book) in &self.0 {
            let own = book.recalculator.iter().zip(sources.workbook(path));
            for input in own.flat_map(|(it, own)| it.inputs(own).unwrap_or_default()) {
                let linked = |number| Some(&book.links.iter().find(|it| it.0 == number)?.1);
                let Some(file) = input.link.map_or(Some(path), linked) else { continue };
                let filled =
                    sources.workbook(file).into_iter().flat_map(|it| input.filled_cells(it));
                cells.extend(filled.map(|(sheet, at)| (file.as_str(), sheet.name.as_str(), at)));
            }
        }
        cells
    }

    /// `typed`, with new values for the formulas that its differences from `base` reach.
    pub fn recalculated(&self, base: &Sources, typed: &Sources) -> Result<Sources, Problem> {
        /// Workbooks may read each other, so that a change goes back and forth a few times.
        const ROUNDS: usize = 16;
        let mut now = typed.clone();
        let mut changed: Vec<String> =
            base.changed_paths(typed).into_iter().map(Into::into).collect();
        let mut is_first = true;
        for _ in 0..ROUNDS + self.0.len() {
            let mut next = Vec::new();
            for (path, book) in &self.0 {
                let reads_a_change = book.links.iter().any(|(_, to)| changed.contains(to));
                if (reads_a_change || is_first && changed.contains(path))
                    && let Some(new) = book.recalculated(path, [base, typed, &now])?
                    && now.workbook(path).is_some_and(|old| **old != new)
                    && let Some(old) = now.workbook_mut(path)
                {
                    *old = new;
                    next.push(path.clone());
                }
            }
            if next.is_empty() {
                return Ok(now);
            }
            (changed, is_first) = (next, false);
        }
        Err(Problem::error("bad-change").form("circle").at(Place::file(&changed[0])))
    }
}

impl Book {
    /// From its own cells as `typed` has them, and those of other workbooks as they are `now`.
    fn recalculated(
        &self,
        path: &str,
        [base, typed, now]: [&Sources; 3],
    ) -> Result<Option<Workbook>, Problem> {
        let Some((old, new)) = base.workbook(path).zip(typed.workbook(path)) else {
            return Ok(None);
        };
        let links = self.links.iter().filter_map(|(number, to)| {
            Some(LinkedChange { number: *number, old: base.workbook(to)?, new: now.workbook(to)? })
        });
        let mut new = Workbook::clone(new);
        let recalculator = self.recalculator.as_ref().map_err(Clone::clone)?;
        recalculator.update(old, &mut new, &Vec::from_iter(links))?;
        Ok(Some(new))
    }
}
