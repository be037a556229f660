//! Merges a workbook into our file, step by step, and refuses whatever of theirs would be lost.
//!
//! Sheets come first, then columns, rows and values, names, formulas, and the extras. Each step
//! makes a file that the patcher has read back, and the last is compared with both sides.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_workbook::{ColumnChange, Entry, change_columns};

use super::columns::Layout;
use super::conflicts::Conflicts;
use super::extras::{self, Sides};
use super::file::File;
use super::plan::Plan;
use super::planner::{self, Side};
use super::{Merged, decimal_marks, read_back, references, rows, tabs, uncarried};
use crate::review::matching::{Book, CellContent, Formula, Key, Pair, Pairs, Reference};
use crate::review::three::{Choice, Three};
use crate::review::version::Version;

/// What a range over all of a table's rows does when they have added a first or a last one.
#[derive(Clone, Copy, PartialEq)]
enum WholeRanges {
    /// As after typing the row in a spreadsheet.
    Stay,
    /// As after an import.
    Grow,
}

/// Which row and which column is in each place of a merged sheet.
struct Keys {
    rows: HashMap<u32, Key>,
    columns: HashMap<u32, Key>,
}

struct Merger<'a> {
    books: Three<&'a Book<'a>>,
    extras: &'a Sides<'a>,
    /// For each of our sheets.
    plans: Vec<Plan<'a>>,
    layouts: Vec<Layout<'a>>,
    conflicts: &'a Conflicts<'a>,
}

pub(super) fn merge(
    versions: Three<&Version>,
    conflicts: &Conflicts,
) -> Result<Merged, Vec<Problem>> {
    let mut files = versions.try_map(File::open).map_err(|it| vec![it])?;
    decimal_marks::check(&files).map_err(|it| vec![it])?;
    let tabs = tabs::align(&mut files, conflicts).map_err(|it| vec![it])?;
    let books =
        Book::all(files.each_ref().map(|it| (it.bytes.bytes(), &it.workbook)), files.ours.keys());
    let books = books.each_ref();
    let extras = &Sides::read(&files, books).map_err(|it| vec![it])?;
    let [our_base, their_base] = [books.ours, books.theirs].map(|side| Pair::new(side, books.base));
    let our_theirs = Pair::new(books.ours, books.theirs);
    let plan = |number: usize| {
        let (name, keyed) =
            (&books.ours.sheets[number].sheet.name, books.map(|book| &book.sheets[number]));
        match books.theirs.sheet(number) {
            None if books.base.sheet(number).is_some() => return Plan::as_ours(),
            _ if !tabs.keep(name) => return Plan::as_ours(),
            Some(_) if keyed.theirs.sheet != keyed.base.sheet || !our_base.is_still() => {}
            _ => return Plan::default(),
        }
        let sides = [(Choice::Ours, &our_base), (Choice::Theirs, &their_base)];
        let sides = sides.map(|(side, to_base)| Side {
            to_base,
            annotations: extras.annotations(side, to_base, number),
        });
        planner::plan(
            sides,
            &our_theirs,
            number,
            &books.ours.place(files.ours.name(), number),
            conflicts,
        )
    };
    let plans: Vec<_> = (0..files.ours.workbook.sheets.len()).map(plan).collect();
    let layouts = plans.iter().enumerate();
    let layouts = layouts
        .map(|(at, plan)| {
            Layout::new(&books.ours.sheets[at], &books.theirs.sheets[at], &plan.columns)
        })
        .collect();
    let merger = Merger { books, extras, plans, layouts, conflicts };

    let file = merger.with_columns(&files.ours).map_err(|it| vec![it])?;
    // Each result is compared with their file, so only the way that their ranges went succeeds.
    let (file, notes) = merger
        .finish(&file, WholeRanges::Stay)
        .or_else(|problems| merger.finish(&file, WholeRanges::Grow).map_err(|_| problems))?;
    Ok(Merged { bytes: tabs.apply(file).map_err(|it| vec![it])?.bytes, notes })
}

impl<'a> Merger<'a> {
    /// Our file with the columns of the result, and with values in place of the formulas that the
    /// patcher is not to follow.
    fn with_columns<'f>(&self, ours: &File<'f>) -> Result<File<'f>, Problem> {
        let orders: Vec<_> = self.layouts.iter().map(Layout::order).collect();
        let mut plain = ours.workbook.clone();
        for (number, sheet) in plain.sheets.iter_mut().enumerate() {
            let (keyed, plan) = (&self.books.ours.sheets[number], &self.plans[number]);
            // A lookup's count of columns is written again with the other formulas.
            let is_recounted = |it: &Reference| {
                let order = self.books.ours.target(it, Some(number)).and_then(|at| orders.get(at));
                it.looked_up.is_some() && order.is_some_and(Option::is_some)
            };
            for cell @ (row, column) in keyed.formula_cells() {
                let (CellContent::Formula(text, _), Some(entry)) =
                    (keyed.content(row, column), keyed.entry(row, column))
                else {
                    continue;
                };
                let counts = || {
                    orders.iter().any(Option::is_some)
                        && Formula::parse(text).references.iter().any(is_recounted)
                };
                if plan.taken.contains(&cell) || plan.rows.deleted.contains(row) || counts() {
                    Arc::make_mut(sheet).replace(
                        keyed.rows[row].handle,
                        Entry::new(entry.column, entry.value.clone()),
                    );
                }
            }
        }
        let mut file = ours.edited(&ours.workbook, plain)?;
        if !file.is_text() && !self.layouts.iter().all(Layout::only_inserts) {
            let saved = file.extras()?;
            file = file.with_extras([&saved, &self.extras.without_what_pins_columns(&saved)])?;
        }
        for (sheet, order) in ours.workbook.sheets.iter().zip(&orders) {
            let Some(order) = order else { continue };
            let change = ColumnChange { sheet: &sheet.name, order, header_rows: 0 };
            file = file.changed(|file, bytes, saved| change_columns(file, bytes, saved, change))?;
        }
        Ok(file)
    }

    fn finish<'f>(
        &self,
        file: &File<'f>,
        ranges: WholeRanges,
    ) -> Result<(File<'f>, Vec<Problem>), Vec<Problem>> {
        let mut notes = Vec::new();
        let (file, keys) = self.with_rows(file, ranges).map_err(|it| vec![it])?;
        let file = self.with_formulas(&file, &keys).map_err(|it| vec![it])?;
        let file = self.with_extras(&file, &keys, &mut notes).map_err(|it| vec![it])?;

        let (name, merged) = (file.name(), self.keyed(&file, &keys));
        let pairs = Pairs::new(self.books, &merged);
        let mut problems = Vec::new();
        for (number, plan) in self.plans.iter().enumerate() {
            problems.extend(read_back::check(name, &pairs, number, &plan.settled));
            let sheets = self.books.map(|book| &book.sheets[number]);
            notes.extend(references::left_out(
                sheets,
                &merged.sheets[number],
                &merged.place(name, number),
            ));
        }
        let is_merged = |number| {
            self.plans.get(number).is_some_and(|it: &Plan| it.settled.sheet != Some(Choice::Ours))
        };
        let (lost, note) = uncarried::check(name, &pairs, is_merged).map_err(|it| vec![it])?;
        problems.extend(lost);
        notes.extend(note);
        if problems.is_empty() { Ok((file.clone(), notes)) } else { Err(problems) }
    }

    fn with_rows<'f>(
        &self,
        file: &File<'f>,
        ranges: WholeRanges,
    ) -> Result<(File<'f>, Vec<Keys>), Problem> {
        let (mut draft, mut keys) = (file.workbook.clone(), Vec::new());
        for (number, sheet) in draft.sheets.iter_mut().enumerate() {
            let (keyed, sheet) =
                (self.books.map(|book| &book.sheets[number]), Arc::make_mut(sheet));
            if ranges == WholeRanges::Grow {
                sheet.table_ends.extend(keyed.ours.records().map(|(_, row)| row.handle));
            }
            let columns = self.layouts[number].keys();
            keys.push(Keys {
                rows: rows::apply(&self.plans[number], keyed, &columns, sheet),
                columns,
            });
        }
        Ok((file.edited(&file.workbook, draft)?, keys))
    }

    /// With the names that they may use, and the merged cells that they may read.
    fn with_formulas<'f>(&self, file: &File<'f>, keys: &[Keys]) -> Result<File<'f>, Problem> {
        let merged = self.keyed(file, keys);
        let pairs = Pairs::new(self.books, &merged);
        let saved = file.names()?;
        let now = self.extras.names(&pairs, &saved, self.conflicts)?;
        let (mut old, mut new) = (file.workbook.clone(), file.workbook.clone());
        // Their saved values came from what those names meant before.
        for (number, row, entry) in extras::users_of_changed_names(&file.workbook, [&saved, &now]) {
            let sheet = Arc::make_mut(&mut old.sheets[number]);
            sheet.replace(row, Entry::new(entry.column, entry.value.clone()));
            sheet.replaced.clear();
            Arc::make_mut(&mut new.sheets[number]).replace(row, entry.clone());
        }
        for (number, (sheet, plan)) in new.sheets.iter_mut().zip(&self.plans).enumerate() {
            for (row, entry) in references::rewritten(&pairs, number, plan) {
                Arc::make_mut(sheet).replace(row, entry);
            }
            if !file.is_text() {
                self.extras.merge_cells(&pairs, number, plan.settled.sheet, sheet)?;
            }
        }
        file.with_names([saved, now])?.edited(&old, new)
    }

    fn with_extras<'f>(
        &self,
        file: &File<'f>,
        keys: &[Keys],
        notes: &mut Vec<Problem>,
    ) -> Result<File<'f>, Problem> {
        let merged = self.keyed(file, keys);
        let pairs = Pairs::new(self.books, &merged);
        if file.is_text() {
            return self.extras.check_for_text(&pairs, notes).map(|()| file.clone());
        }
        let saved = file.extras()?;
        let mut now = saved.clone();
        for (number, (sheet, plan)) in now.sheets.iter_mut().zip(&self.plans).enumerate() {
            notes.extend(self.extras.merge_sheet(
                &pairs,
                number,
                plan.settled.sheet,
                sheet,
                self.conflicts,
            )?);
        }
        file.with_extras([&saved, &now])
    }

    /// The file, with each row and column known as what the merge put in that place.
    fn keyed<'f>(&self, file: &'f File, keys: &[Keys]) -> Book<'f>
    where
        'a: 'f,
    {
        let sheets = self.books.ours.sheets.iter().enumerate().map(|(at, ours)| {
            match keys.get(at).zip(file.workbook.sheets.get(at)) {
                Some((keys, sheet)) => ours.like(sheet, &keys.rows, &keys.columns),
                None => ours.clone(),
            }
        });
        Book::new(file.bytes.bytes(), &file.workbook, sheets.collect())
    }
}
