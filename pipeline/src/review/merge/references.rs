//! Writes the formulas of the result, so that each reads the cells that its side meant.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{Entry, RowHandle};

use super::plan::Plan;
use crate::review::matching::{CellContent, Formula, Key, KeyedSheet, Pairs, Reference};
use crate::review::three::{Choice, Three};

/// Functions whose result depends on how many columns a range has before the one that they take.
const COUNTING_COLUMNS: [&str; 4] = ["LOOKUP(", "INDEX(", "COLUMN", "OFFSET("];

/// The cells of this sheet of the result that need another formula. One that cannot be given is
/// left out, to be missed when the result is read back.
pub(super) fn rewritten(pairs: &Pairs, number: usize, plan: &Plan) -> Vec<(RowHandle, Entry)> {
    let (sheets, merged) =
        (pairs.books().map(|book| &book.sheets[number]), &pairs.merged().sheets[number]);
    let mut rewriter = Rewriter {
        pairs,
        number,
        sheets,
        merged,
        chains: chains(sheets),
        ranges: Default::default(),
    };
    if !pairs.their_base.is_still() && !pairs.our_base.is_still() {
        sheets.base.formula_cells().for_each(|(row, column)| rewriter.learn(row, column));
    }
    let is_theirs =
        |cell: &(&Key, &Key)| plan.rows.added.contains(cell.0) || plan.taken.contains(cell);
    let theirs = sheets.theirs.formula_cells().filter(is_theirs).map(|cell| (Choice::Theirs, cell));
    let ours = sheets
        .ours
        .formula_cells()
        .filter(|cell| !is_theirs(cell))
        .map(|cell| (Choice::Ours, cell));
    let entries = theirs.chain(ours).filter_map(|(side, (row, column))| {
        let (cell, held) = (merged.cell(row, column)?, merged.entry(row, column));
        let formula = Some(Arc::new(rewriter.formula(side, row, column, cell)?));
        (held.map(|it| &it.formula) != Some(&formula)).then_some(())?;
        let value = held.or(sheets.of(side).entry(row, column))?.value.clone();
        Some((merged.rows.get(row)?.handle, Entry { column: cell.column, value, formula }))
    });
    entries.collect()
}

/// A note for each column whose formula one side gave to every record, where the other added a
/// record with something else. Which is meant there, only its author knows.
pub(super) fn left_out<'a>(
    sheets: Three<&'a KeyedSheet>,
    merged: &'a KeyedSheet,
    place: &Place,
) -> Vec<Problem> {
    let wording = |sheet: &KeyedSheet, row: &Key, column: &Key| match sheet.content(row, column) {
        CellContent::Formula(text, _) => Some(Formula::parse(text).wording),
        _ => None,
    };
    let note = |(side, column): (&'a KeyedSheet, &'a Key)| {
        let mut records =
            side.records().map(|(row, _)| row).filter(|row| sheets.base.rows.contains_key(*row));
        let last = records.next_back()?;
        let new = Some(wording(side, last, column)?);
        let is_rewritten =
            |row| wording(side, row, column) == new && wording(sheets.base, row, column) != new;
        // The first has no row above it to read.
        let head = usize::from(reads_above(side, last, column));
        (is_rewritten(last) && records.skip(head).all(is_rewritten)).then_some(())?;
        let (added, _) = merged.records().find(|(row, _)| {
            !side.rows.contains_key(*row) && wording(merged, row, column) != new
        })?;
        let note = Problem::note("formula-not-filled").arg("formula", side.shown(last, column));
        Some(note.at(Place { cell: merged.cell(added, column), ..place.clone() }))
    };
    let columns = [sheets.ours, sheets.theirs]
        .into_iter()
        .flat_map(|side| merged.columns.keys().map(move |it| (side, it)));
    columns.filter_map(note).collect()
}

struct Rewriter<'a> {
    pairs: &'a Pairs<'a>,
    number: usize,
    sheets: Three<&'a KeyedSheet<'a>>,
    merged: &'a KeyedSheet<'a>,
    chains: HashSet<&'a Key>,
    /// For ours and theirs, what each fixed range has become in the formulas that both kept, if the
    /// same in all. A new row's copy of that range must take in the other side's new rows too.
    ranges: [HashMap<Reference, Option<Reference>>; 2],
}

impl Rewriter<'_> {
    fn learn(&mut self, row: &Key, column: &Key) {
        let Some([ours, theirs]) = self.kept_by_both(row, column) else { return };
        for (ours, theirs) in
            ours.into_iter().zip(theirs).filter(|(it, _)| it.area.fixed_rows() == [true; 2])
        {
            let joined = joined(self.pairs, Some(self.number), &ours, &theirs);
            for (ranges, reference) in self.ranges.iter_mut().zip([ours, theirs]) {
                ranges
                    .entry(reference)
                    .or_insert_with(|| joined.clone())
                    .take_if(|it| Some(&*it) != joined.as_ref());
            }
        }
    }

    /// The references of our formula and of theirs, if neither side changed it.
    fn kept_by_both(&self, row: &Key, column: &Key) -> Option<[Vec<Reference>; 2]> {
        let content = self.sheets.map(|sheet| sheet.content(row, column));
        let (CellContent::Formula(ours, _), CellContent::Formula(theirs, _)) =
            (content.ours, content.theirs)
        else {
            return None;
        };
        let is_kept = self.pairs.our_base.holds_same(self.number, content.ours, content.base)
            && self.pairs.their_base.holds_same(self.number, content.theirs, content.base);
        is_kept.then(|| [ours, theirs].map(|it| Formula::parse(it).references))
    }

    /// This side's formula, for `cell` of the result. Nothing if that has it as it should.
    fn formula(&self, side: Choice, row: &Key, column: &Key, cell: CellRef) -> Option<String> {
        let CellContent::Formula(text, own_row) = self.sheets.of(side).content(row, column) else {
            return None;
        };
        let (own, pair) = (Some(self.number), self.pairs.to_merged().of(side));
        let held = self.merged.content(row, column);
        // As the patcher has moved them.
        let followed = match held {
            CellContent::Formula(..) if self.pairs.their_base.is_still() => return None,
            CellContent::Formula(held, _) => Formula::parse(held).references,
            _ => Vec::new(),
        };
        let kept = self.kept_by_both(row, column);
        let is_right = || {
            let is_held = |side| {
                self.pairs.to_merged().of(side).holds_same(
                    self.number,
                    self.sheets.of(side).content(row, column),
                    held,
                )
            };
            is_held(Choice::Ours) && is_held(Choice::Theirs)
        };
        let (is_right, is_link) = (kept.is_some() && is_right(), self.is_link(row, column));
        let mut positions = 0..;
        Formula::rewrite(text, |reference| {
            let at = positions.next()?;
            if is_link && reference.is_above(own_row) {
                let columns = pair.axes(self.number).columns.carry(reference.area.columns)?;
                let area =
                    reference.area.with_rows(|_| Some([self.row_above(column, cell.row)?; 2]))?;
                return Some(Reference {
                    area: area.with_columns(|_| Some(columns))?,
                    ..reference.clone()
                });
            }
            match &kept {
                Some(_) if is_right => followed.get(at).cloned(),
                Some([ours, theirs]) if !reference.is_above(own_row) => {
                    joined(self.pairs, own, ours.get(at)?, theirs.get(at)?)
                }
                _ => self.carry_new(side, (text, reference), [own_row, cell.row], followed.get(at)),
            }
        })
    }

    /// The row that a link builds on: the one above it, but for one that a side added with no
    /// formula there, and that the chain knew nothing of.
    fn row_above(&self, column: &Key, row: u32) -> Option<u32> {
        let Three { base, ours, theirs } = self.sheets;
        let is_apart = |at: &u32| {
            let found = self.merged.rows.binary_search_by(|_, it| it.index.cmp(at)).ok();
            let key = found.and_then(|it| self.merged.rows.get_index(it)).map(|(key, _)| key);
            key.filter(|it| !base.rows.contains_key(*it)).is_some_and(|key| {
                let is_chained = |side: &KeyedSheet| {
                    let next =
                        side.rows.get_index_of(key).and_then(|at| side.rows.get_index(at + 1));
                    reads_above(side, key, column)
                        || next.is_some_and(|it| reads_above(side, it.0, column))
                };
                !is_chained(ours) && !is_chained(theirs)
            })
        };
        (0..row).rev().find(|at| !is_apart(at))
    }

    /// For a formula that the other version has never had, and so has not kept up with its changes.
    /// `rows` are where the formula was and where it is.
    fn carry_new(
        &self,
        side: Choice,
        (text, reference): (&str, &Reference),
        rows: [u32; 2],
        followed: Option<&Reference>,
    ) -> Option<Reference> {
        let (own, pair) = (Some(self.number), self.pairs.to_merged().of(side));
        let Some(sheet) = pair.from.target(reference, own) else { return Some(reference.clone()) };
        if let Some(Some(known)) = self.ranges[side as usize].get(reference) {
            return Some(known.clone());
        }
        let mut carried = followed.cloned().or_else(|| pair.carry(own, reference))?;
        let width = |it: &Reference| it.area.columns[1] - it.area.columns[0];
        let counts_columns = || {
            reference.looked_up.is_none()
                && COUNTING_COLUMNS.iter().any(|it| text.to_uppercase().contains(it))
        };
        let is_unsure =
            side == Choice::Theirs && self.pairs.our_base.axes(sheet).is_unsure(reference.area);
        if is_unsure
            || (followed.is_none() && width(&carried) != width(reference) && counts_columns())
        {
            return None;
        }
        let [top, bottom] = reference.area.rows;
        let is_here = sheet == self.number;
        // A total goes on ending right above itself.
        if is_here && top < bottom && bottom + 1 == rows[0] && self.is_first_record(side, top) {
            carried.area = carried
                .area
                .with_rows(|own| Some([own[0], own[1].max(rows[1].checked_sub(1)?)]))?;
        } else if !is_here
            || reference.area.fixed_rows() == [true; 2]
            || !(top..=bottom).contains(&rows[0])
        {
            carried = pair.with_all_records(own, reference, carried);
        }
        Some(carried)
    }

    fn is_first_record(&self, side: Choice, row: u32) -> bool {
        self.sheets.of(side).records().next().is_some_and(|(_, first)| row <= first.index)
    }

    /// Whether the cell builds on the row above on each side that has it. It must go on doing so,
    /// or two next levels, one from each side, would build on the same row.
    fn is_link(&self, row: &Key, column: &Key) -> bool {
        let mut sides = [self.sheets.ours, self.sheets.theirs].into_iter();
        self.chains.contains(column)
            && sides.all(|side| side.cell(row, column).is_none() || reads_above(side, row, column))
    }
}

/// One reference that both sides kept, in the result. Each may have stretched it over new rows of
/// its own.
pub(super) fn joined(
    pairs: &Pairs,
    own: Option<usize>,
    ours: &Reference,
    theirs: &Reference,
) -> Option<Reference> {
    let (ours, theirs) =
        (pairs.our_merged.carry(own, ours)?, pairs.their_merged.carry(own, theirs)?);
    let [left, right] = theirs.area.columns;
    let area = ours.area.with_columns(|own| Some([own[0].min(left), own[1].max(right)]))?;
    Some(Reference { area, ..ours }.spanning(&theirs))
}

/// The columns in which a row builds on the one above in the base, or several do on either side.
fn chains<'a>(sheets: Three<&'a KeyedSheet>) -> HashSet<&'a Key> {
    let chains_in = |sheet: &'a KeyedSheet, least: usize| {
        let links =
            move |column| sheet.rows.keys().filter(move |row| reads_above(sheet, row, column));
        sheet
            .columns
            .keys()
            .filter(move |column| sheet.has_ids() && links(*column).nth(least - 1).is_some())
    };
    chains_in(sheets.base, 1)
        .chain(chains_in(sheets.ours, 2))
        .chain(chains_in(sheets.theirs, 2))
        .collect()
}

fn reads_above(sheet: &KeyedSheet, row: &Key, column: &Key) -> bool {
    let CellContent::Formula(formula, row) = sheet.content(row, column) else { return false };
    // Most formulas do not even have that row's number in them.
    formula.contains(&row.to_string())
        && Formula::parse(formula).references.iter().any(|it| it.is_above(row))
}
