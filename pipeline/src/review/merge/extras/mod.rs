//! Merges what a workbook holds beside its cells' contents: styles, comments, links, rules, names,
//! merged cells and each sheet's settings.
//!
//! Each place of the result is traced back to the three versions, and gets whatever the side that
//! changed it has there.

mod attachments;
mod known_rules;
mod merged_cells;
mod names;
mod rule_grid;
mod rules;
mod settings;
mod styles;

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_base::tr;
use bistro_workbook::extras::{Extras, SheetExtras, is_from_openpyxl};
use bistro_workbook::formulas::area::{LAST_COLUMN, LAST_ROW};

pub(super) use names::users_of_changed_names;

use super::conflicts::{Conflict, Conflicts};
use super::file::File;
use crate::review::matching::{Book, KeyedSheet, LineMap, Pair, Pairs};
use crate::review::three::{Choice, Three};

/// The extras of the three versions.
pub(super) struct Sides<'a> {
    file: &'a str,
    books: Three<&'a Book<'a>>,
    extras: Three<Extras>,
    /// Stands for a sheet that a version lacks.
    blank: SheetExtras,
    /// Their file is text, so it says nothing of any extra.
    is_theirs_text: bool,
    is_base_text: bool,
    /// openpyxl saved their file, so the absence of what that drops is not their doing.
    is_theirs_partial: bool,
}

impl<'a> Sides<'a> {
    pub fn read(files: &'a Three<File>, books: Three<&'a Book<'a>>) -> Result<Self, Problem> {
        let extras = files.each_ref().try_map(File::extras)?;
        let default_style = extras.ours.sheets.first().map(|it| it.default_style.clone());
        let blank =
            SheetExtras { default_style: default_style.unwrap_or_default(), ..Default::default() };
        let (is_theirs_text, is_base_text) = (files.theirs.is_text(), files.base.is_text());
        let (file, is_theirs_partial) = (files.ours.name(), is_from_openpyxl(books.theirs.bytes));
        Ok(Self { file, books, extras, blank, is_theirs_text, is_base_text, is_theirs_partial })
    }

    fn of_sheet(&self, number: usize) -> Three<&SheetExtras> {
        let sheets = self.books.zip(self.extras.each_ref());
        let sheets = sheets.map(|(book, extras)| {
            book.position(number).map_or(&self.blank, |at| &extras.sheets[at])
        });
        if self.is_base_text { Three { base: &self.blank, ..sheets } } else { sheets }
    }

    /// The side whose extras a sheet gets as they are, given the one that it was settled for.
    fn only_side(&self, number: usize, settled: Option<Choice>) -> Option<Choice> {
        let is_silent = self.is_theirs_text || self.books.theirs.sheet(number).is_none();
        if is_silent { Some(Choice::Ours) } else { settled }
    }

    /// `saved` without what would hold on to a column that they deleted or moved. The rules are
    /// all written again later.
    pub fn without_what_pins_columns(&self, saved: &Extras) -> Extras {
        let mut extras = saved.clone();
        for sheet in &mut extras.sheets {
            sheet.validations.clear();
            sheet.conditional_formats.clear();
        }
        extras.names.retain(|key, _| !self.is_dropped_by_them(key));
        extras
    }

    /// Gives a sheet of the result its extras, and notes the slight changes of theirs that lost to ours.
    pub fn merge_sheet(
        &self,
        pairs: &Pairs,
        number: usize,
        settled: Option<Choice>,
        merged: &mut SheetExtras,
        conflicts: &Conflicts,
    ) -> Result<Vec<Problem>, Problem> {
        let (mut sides, mut to_merged) = (self.of_sheet(number), pairs.to_merged());
        if let Some(side) = self.only_side(number, settled) {
            (sides, to_merged) =
                (sides.map(|_| sides.of(side)), to_merged.map(|_| to_merged.of(side)));
        }
        if settled.is_none() && sides.theirs == sides.base && pairs.their_base.is_still() {
            return Ok(Vec::new());
        }
        let merger = SheetMerger {
            sides,
            to_merged,
            maps: to_merged.map(|pair| CellMap::new(pair, number)),
            is_theirs_partial: self.is_theirs_partial,
            number,
            keyed: &pairs.merged().sheets[number],
            place: pairs.merged().place(self.file, number),
            conflicts,
        };
        let mut lost = BTreeSet::new();
        merger.lines(merged, &mut lost);
        merger.styles(merged);
        merger.attachments(merged)?;
        merger.rules(merged)?;
        merger.settings(merged, &mut lost);
        Ok(lost.into_iter().map(|kind| kept(kind, merger.place.clone())).collect())
    }

    /// Our file is text, and so can hold none of their extras.
    pub fn check_for_text(&self, pairs: &Pairs, notes: &mut Vec<Problem>) -> Result<(), Problem> {
        let (sides, place) = (self.of_sheet(0), Place::file(self.file));
        let [base, theirs] = [self.books.base, self.books.theirs].map(|book| &book.sheets[0]);
        // Without its separator, `100,200` would pass as `[100200]` in a list column.
        let is_new = |(row, column): (&_, &_)| {
            let grouped = |sheet: &KeyedSheet| {
                let cell = sheet.rows.get(row).zip(sheet.columns.get(column));
                cell.filter(|(row, at)| {
                    sheet.sheet.grouped.binary_search(&(row.handle, **at)).is_ok()
                })
                .is_some()
            };
            let is_kept = grouped(base) && base.content(row, column) == theirs.content(row, column);
            theirs.cell(row, column).filter(|_| grouped(theirs) && !is_kept)
        };
        let mut cells =
            theirs.rows.keys().flat_map(|row| theirs.columns.keys().map(move |it| (row, it)));
        if let Some(cell) =
            (!theirs.sheet.grouped.is_empty()).then(|| cells.find_map(is_new)).flatten()
        {
            return Err(Problem::error("would-be-misread").at(place.cell(cell)));
        }
        if let Some((cell, _)) = self.annotations(Choice::Theirs, &pairs.their_base, 0).first() {
            return Err(refusal("comments", place.cell(*cell)));
        }
        if sides.theirs.validations != sides.base.validations {
            return Err(refusal("validation", place));
        }
        let [was, now] = [self.books.base, self.books.theirs].map(|book| &book.workbook.format);
        let is_restyled = !self.is_theirs_text && sides.theirs != sides.base;
        if is_restyled || (now != was && *now != pairs.merged().workbook.format) {
            notes.push(kept("format", place));
        }
        Ok(())
    }
}

/// The note that ours stays where their formatting of this kind differs.
pub(super) fn kept(kind: &'static str, place: Place) -> Problem {
    Problem::note("formatting-kept").arg("kind", kind).at(place)
}

fn refusal(kind: &'static str, place: Place) -> Problem {
    Problem::error("not-carried-over")
        .form("extra")
        .arg("what", tr!("merge-extra", kind = kind))
        .at(place)
}

/// Where the cells of one version's sheet are in another's.
struct CellMap {
    rows: LineMap,
    columns: LineMap,
}

impl CellMap {
    fn new(pair: &Pair, number: usize) -> Self {
        let axes = pair.axes(number);
        Self { rows: axes.rows.line_map(LAST_ROW), columns: axes.columns.line_map(LAST_COLUMN) }
    }

    fn image(&self, cell: CellRef) -> Option<CellRef> {
        Some(CellRef::new(self.rows.image(cell.row)?, self.columns.image(cell.column)?))
    }

    fn origin(&self, cell: CellRef) -> Option<CellRef> {
        Some(CellRef::new(self.rows.origin(cell.row)?, self.columns.origin(cell.column)?))
    }
}

struct SheetMerger<'a> {
    sides: Three<&'a SheetExtras>,
    to_merged: Three<&'a Pair<'a>>,
    /// From each version to the result.
    maps: Three<CellMap>,
    is_theirs_partial: bool,
    number: usize,
    /// The result's cells.
    keyed: &'a KeyedSheet<'a>,
    place: Place,
    conflicts: &'a Conflicts<'a>,
}

impl SheetMerger<'_> {
    /// What each version has at a cell of the result. Nothing where it lacks that row or column.
    fn at<'s, T>(
        &'s self,
        cell: CellRef,
        get: impl Fn(&'s SheetExtras, CellRef) -> T,
    ) -> Three<Option<T>> {
        self.sides.zip(self.maps.each_ref()).map(|(side, map)| Some(get(side, map.origin(cell)?)))
    }

    /// The cells of the result that have one of these in any version, or there.
    fn cells<T>(
        &self,
        merged: &SheetExtras,
        of: fn(&SheetExtras) -> &BTreeMap<CellRef, T>,
    ) -> BTreeSet<CellRef> {
        let sides = self.sides.zip(self.maps.each_ref()).all().into_iter();
        let images =
            sides.flat_map(|(side, map)| of(side).keys().filter_map(|cell| map.image(*cell)));
        images.chain(of(merged).keys().copied()).collect()
    }

    /// `subject` tells the conflict from others of its kind.
    fn settle(
        &self,
        kind: &'static str,
        subject: impl std::fmt::Debug,
        cell: CellRef,
        values: Three<String>,
    ) -> Choice {
        let row = self.keyed.rows.iter().find(|(_, row)| row.index == cell.row);
        let column = self.keyed.columns.iter().find(|(_, at)| **at == cell.column);
        let words = row.zip(column).and_then(|(row, column)| self.keyed.words_for(row.0, column.0));
        // The file that the message is about is ours.
        let cell = self.maps.ours.origin(cell).unwrap_or(cell);
        let what = tr!("merge-on-cell", kind = kind, cell = words.unwrap_or(cell.to_string()));
        self.conflicts
            .settle((kind, subject), Conflict::new(what, values, self.place.clone().cell(cell)))
    }
}

/// The three values, with the one side that has the place standing for all. Nothing if neither has.
fn filled_in<T: Clone>(values: Three<Option<T>>, blank: impl FnOnce() -> T) -> Option<Three<T>> {
    match values {
        Three { base, ours: Some(ours), theirs: Some(theirs) } => {
            Some(Three { base: base.unwrap_or_else(blank), ours, theirs })
        }
        Three { ours, theirs, .. } => {
            ours.or(theirs).map(|it| Three { base: it.clone(), ours: it.clone(), theirs: it })
        }
    }
}
