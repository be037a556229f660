//! Finds a thing of one version in another, wherever rows and columns have moved.

use bistro_base::problems::CellRef;
use bistro_workbook::formulas::area::Area;

use super::extra::{Extra, Identity, Kind};
use super::inventory::Inventory;
use crate::review::merge::book::Book;
use crate::review::merge::pair::{Axes, Pair};

/// LibreOffice ends a rule this many rows below the data, however far it went.
const RULE_REACH: u32 = 999;

/// The things of another version that are like one thing, and how that version lies.
pub(super) struct Alike<'a> {
    pair: &'a Pair<'a>,
    identity: &'a Identity,
    pub extras: Vec<&'a Extra>,
}

impl<'a> Alike<'a> {
    pub fn to(extra: &Extra, identity: &'a Identity, pair: &'a Pair, other: &'a Inventory) -> Self {
        let extras = other.all(identity).iter().filter(|it| is_alike(pair, identity, extra, it));
        Self { pair, identity, extras: extras.collect() }
    }

    /// Whether one is on this cell of the first version. Nothing, if the second lacks its row or column.
    pub fn are_on(&self, cell: CellRef) -> Option<bool> {
        let axes = self.pair.axes(self.identity.sheet?);
        let touch = |rows, columns| self.extras.iter().any(|it| it.cells.touch(rows, columns));
        let columns = axes.columns.possible_lines(cell.column)?;
        let is_there = axes.rows.possible_lines(cell.row).map(|rows| touch(rows, columns));
        let may_have_stayed =
            is_there != Some(true) && self.identity.kind.may_stay() && !axes.rows.is_still();
        if may_have_stayed && touch([cell.row; 2], columns) { Some(true) } else { is_there }
    }

    /// The cells of a thing that stand for all: its corners, and where it crosses filled lines.
    pub fn samples(&self, extra: &Extra) -> impl Iterator<Item = CellRef> {
        let sheet = self.identity.sheet.unwrap_or_default();
        let axes = self.pair.axes(sheet);
        let last_row =
            |book: &Book| book.sheets[sheet].sheet.rows.last().map_or(0, |row| row.index);
        let reach = last_row(self.pair.from).min(last_row(self.pair.to)) + RULE_REACH;
        extra.cells.areas.iter().flat_map(move |area| {
            let [top, bottom] = area.rows;
            let rows = axes.rows.filled(area.rows).chain([top, bottom.min(reach).max(top)]);
            rows.flat_map(move |row| {
                let columns = axes.columns.filled(area.columns).chain(area.columns);
                columns.map(move |column| CellRef::new(row, column))
            })
        })
    }
}

pub(super) fn is_alike(pair: &Pair, identity: &Identity, from: &Extra, to: &Extra) -> bool {
    let is_same = |axes: &Axes, one: Area, other: Area| {
        if !identity.kind.is_a_rule() || from.cells.areas.is_empty() {
            // Excel does not move a link's target with the rows.
            return axes.is_same(one, other) || (identity.kind == Kind::Link && one == other);
        }
        // An end with no `$` is as far from each of the rule's cells.
        let offsets = |area: Area, left: u32| area.columns.map(|it| it.wrapping_sub(left));
        let same_columns = axes.columns.is_same(one.columns, other.columns)
            || (one.fixed_columns() == [false; 2]
                && offsets(one, from.left) == offsets(other, to.left));
        let same_rows = match one.fixed_rows() {
            [true, true] => axes.rows.is_same(one.rows, other.rows),
            _ => (0..2).all(|end| {
                one.rows[end] == other.rows[end]
                    || (one.fixed_rows()[end]
                        && axes.rows.is_same([one.rows[end]; 2], [other.rows[end]; 2]))
            }),
        };
        same_columns && same_rows
    };
    from.formulas.len() == to.formulas.len()
        && from
            .formulas
            .iter()
            .zip(&to.formulas)
            .all(|(from, to)| pair.matches(identity.sheet, [from, to], is_same))
}
