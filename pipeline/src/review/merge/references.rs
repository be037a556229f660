//! Points formulas at the right cells of the result: those of new rows, and those whose references
//! they changed by adding, deleting or sorting rows.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_workbook::formulas::area::Area;
use bistro_workbook::formulas::tokens::rewrite;
use bistro_workbook::{Entry, RowHandle};

use super::Three;
use super::pair::{Pair, Pairs};
use crate::review::cell_content::CellContent;
use crate::review::formula::{Formula, Reference};
use crate::review::keyed_sheet::{Key, KeyedSheet};

/// The cells of this sheet of the result that need another formula. One that cannot be given is
/// left out, to be missed when the result is read back.
pub(super) fn rewritten(pairs: &Pairs, number: usize) -> Vec<(RowHandle, Entry)> {
    let Pairs { their_base, our_merged, .. } = pairs;
    let books = Three { base: their_base.to, ours: our_merged.from, theirs: their_base.from };
    let (sheets, merged) = (books.map(|book| &book.sheets[number]), &our_merged.to.sheets[number]);
    let mut rewriter =
        Rewriter { pairs, number, sheets, ours: HashMap::new(), theirs: HashMap::new() };
    if !their_base.is_still() && !pairs.our_base.is_still() {
        cells(sheets.base).for_each(|(row, column)| rewriter.learn(row, column));
    }
    let by_them = cells(sheets.theirs).filter_map(|(row, column)| {
        let formula = rewriter.their_formula(row, column, merged.content(row, column))?;
        Some((row, column, sheets.theirs, formula))
    });
    let by_us = cells(sheets.ours).filter_map(|(row, column)| {
        Some((
            row,
            column,
            sheets.ours,
            rewriter.our_new_formula(row, column, merged.content(row, column))?,
        ))
    });
    let entries = by_them.chain(by_us).filter_map(|(row, column, side, formula)| {
        let value = merged.entry(row, column).or(side.entry(row, column))?.value.clone();
        let entry = Entry {
            column: merged.cell(row, column)?.column,
            value,
            formula: Some(Arc::new(formula)),
        };
        Some((merged.rows.get(row)?.handle, entry))
    });
    entries.collect()
}

/// What each fixed range of one side has become in the formulas that both kept, if the same in all.
/// A new row's copy of that range must take in the other side's new rows too.
type Ranges = HashMap<Reference, Option<Area>>;

struct Rewriter<'a> {
    pairs: &'a Pairs<'a>,
    number: usize,
    sheets: Three<&'a KeyedSheet<'a>>,
    ours: Ranges,
    theirs: Ranges,
}

impl Rewriter<'_> {
    fn learn(&mut self, row: &Key, column: &Key) {
        let content = self.sheets.map(|sheet| sheet.content(row, column));
        let (CellContent::Formula(ours), CellContent::Formula(theirs)) =
            (content.ours, content.theirs)
        else {
            return;
        };
        if !self.is_ours_as_it_was(content) || !self.is_theirs_as_it_was(content) {
            return;
        }
        let [ours, theirs] = [ours, theirs].map(|it| Formula::parse(it).references);
        for (ours, theirs) in
            ours.into_iter().zip(theirs).filter(|(it, _)| it.area.fixed_rows() == [true; 2])
        {
            let joined = self.joined(&ours, &theirs);
            for (ranges, reference) in [(&mut self.ours, ours), (&mut self.theirs, theirs)] {
                let known = ranges.entry(reference).or_insert(joined);
                *known = known.filter(|it| Some(*it) == joined);
            }
        }
    }

    fn their_formula(&self, row: &Key, column: &Key, merged: CellContent) -> Option<String> {
        let CellContent::Formula(theirs) = self.sheets.theirs.content(row, column) else {
            return None;
        };
        let content = self.sheets.map(|sheet| sheet.content(row, column));
        let Pairs { their_base, their_merged, .. } = self.pairs;
        if their_merged.holds_same(self.number, content.theirs, merged)
            || !self.is_ours_as_it_was(content)
        {
            return None;
        }
        // A formula that they typed over another is not carried.
        if !self.is_new(row, self.sheets.ours)
            && (content.theirs != content.base || their_base.is_still())
        {
            return None;
        }
        let mut ours = match content.ours {
            CellContent::Formula(ours) if self.is_theirs_as_it_was(content) => {
                Formula::parse(ours).references.into_iter()
            }
            _ => Default::default(),
        };
        with_areas(theirs, |theirs| match ours.next() {
            Some(ours) => self.joined(&ours, theirs),
            None => self.carry_new(theirs),
        })
    }

    fn our_new_formula(&self, row: &Key, column: &Key, merged: CellContent) -> Option<String> {
        let (CellContent::Formula(ours), CellContent::Formula(merged)) =
            (self.sheets.ours.content(row, column), merged)
        else {
            return None;
        };
        self.is_new(row, self.sheets.theirs).then_some(())?;
        let mut ours = Formula::parse(ours).references.into_iter();
        let stretched = with_areas(merged, |own| {
            Some(self.ours.get(&ours.next()?).copied().flatten().unwrap_or(own.area))
        });
        stretched.filter(|it| it != merged)
    }

    /// Each side may have stretched a range over new rows of its own.
    fn joined(&self, ours: &Reference, theirs: &Reference) -> Option<Area> {
        let [first, last] = self.carry(&self.pairs.our_merged, ours)?.rows;
        let theirs = self.carry(&self.pairs.their_merged, theirs)?;
        theirs.with_rows(|rows| Some([rows[0].min(first), rows[1].max(last)]))
    }

    /// For a formula that our version has never had, and so has not kept up with our changes.
    fn carry_new(&self, reference: &Reference) -> Option<Area> {
        let Pairs { their_merged, our_base, .. } = self.pairs;
        let ours = our_base.axes(their_merged.from.target(reference, Some(self.number))?);
        let known = self.theirs.get(reference).copied().flatten();
        // A lookup counts columns.
        let width = |area: &Area| area.columns[1] - area.columns[0];
        let area = known.or_else(|| self.carry(their_merged, reference));
        area.filter(|area| !ours.is_unsure(reference.area) && width(area) == width(&reference.area))
    }

    fn carry(&self, pair: &Pair, reference: &Reference) -> Option<Area> {
        pair.axes(pair.from.target(reference, Some(self.number))?).carry(reference.area)
    }

    fn is_new(&self, row: &Key, other: &KeyedSheet) -> bool {
        other.has_ids() && !other.rows.contains_key(row) && !self.sheets.base.rows.contains_key(row)
    }

    fn is_ours_as_it_was(&self, content: Three<CellContent>) -> bool {
        self.pairs.our_base.holds_same(self.number, content.ours, content.base)
    }

    fn is_theirs_as_it_was(&self, content: Three<CellContent>) -> bool {
        self.pairs.their_base.holds_same(self.number, content.theirs, content.base)
    }
}

fn cells<'a>(sheet: &'a KeyedSheet) -> impl Iterator<Item = (&'a Key, &'a Key)> {
    let rows =
        sheet.rows.iter().filter(|(_, row)| row.entries.iter().any(|it| it.formula.is_some()));
    rows.flat_map(|(row, _)| sheet.columns.keys().map(move |column| (row, column)))
}

/// Nothing, unless each reference is given an area.
fn with_areas(formula: &str, mut area: impl FnMut(&Reference) -> Option<Area>) -> Option<String> {
    let mut is_whole = true;
    let text = rewrite(formula, |token| {
        let area = area(&Reference::of(token)?);
        is_whole &= area.is_some();
        Some((token.at.start, area?.to_string()))
    });
    is_whole.then(|| text.into_owned())
}
