//! Whether what a part had in its columns before they changed is in the same columns afterwards.

use std::collections::HashSet;

use bistro_base::problems::{CellRef, Place, Problem};

use super::inventory::{Inventory, Item, Kind};
use super::other_part;
use super::parts::{checksum, open};
use super::rows::Parsed;
use crate::Workbook;
use crate::formulas::area::Area;
use crate::write::columns::ColumnChange;

/// The lines of an item's content that hold the number of a column, or a run of widths.
const PLACING: [&str; 3] = ["col ", "col:", "Column:"];

pub(super) fn check(
    file: &str,
    bytes: [&[u8]; 2],
    saved: &Workbook,
    change: ColumnChange,
) -> Result<(), Problem> {
    let ([old, new], roles) = open(file, bytes, saved)?;
    for (part, position) in old.parts() {
        let is_let_go = !new.has(part) && roles.calculation_order == Some(position);
        let is_kept = checksum(&old, part) == checksum(&new, part);
        if is_let_go || is_kept && !roles.names_cells(part, position) {
            continue;
        }
        let sheet = roles.owners.get(&position).map_or("", |at| &saved.sheets[*at].name);
        let [before, after] = [&old, &new].map(|it| Inventory::read(it, part, u32::MAX));
        let comparer = ColumnComparer { sheet, change };
        if !new.has(part)
            || before.is_whole != after.is_whole
            || !comparer.is_same(&before.root, &after.root)
        {
            return Err(other_part(part, Place::file(file)));
        }
        if let Some(cell) = comparer.first_restyled(&before, &after) {
            let place = Place::file(file).sheet(sheet).cell(cell);
            return Err(Problem::error("would-differ").form("format").at(place));
        }
    }
    Ok(())
}

struct ColumnComparer<'a> {
    /// The one that the part belongs to, if any.
    sheet: &'a str,
    change: ColumnChange<'a>,
}

impl ColumnComparer<'_> {
    fn is_changed(&self, sheet: &str) -> bool {
        sheet.to_lowercase() == self.change.sheet.to_lowercase()
    }

    fn column(&self, sheet: &str, old: u32) -> Option<u32> {
        if self.is_changed(sheet) { self.change.order.column(old) } else { Some(old) }
    }

    fn first_restyled(&self, before: &Inventory, after: &Inventory) -> Option<CellRef> {
        let order = Some(self.change.order).filter(|_| self.is_changed(self.sheet));
        before.looks.iter().find_map(|(&row, look)| {
            let Some(now) = after.looks.get(&row).filter(|now| now.row == look.row) else {
                return Some(CellRef::new(row, 0));
            };
            let styles: HashSet<_> = now.cells.iter().collect();
            let (column, _) = look.cells.iter().find(|(old, style)| {
                let new = order.map_or(Some(*old), |order| order.column(*old));
                new.is_some_and(|new| !styles.contains(&(new, *style)))
            })?;
            Some(CellRef::new(row, *column))
        })
    }

    fn is_same(&self, old: &Item, new: &Item) -> bool {
        let sheet = old.sheet.as_deref().unwrap_or(self.sheet);
        let is_drawn = matches!(old.kind, Kind::Picture | Kind::Drawing) || old.name == "shape";
        let has_cells = match is_drawn {
            true => old.cells == new.cells,
            false => self.cover_the_same(sheet, &old.cells, &new.cells, old.kind),
        };
        let mut formulas = old.formulas.iter().zip(&new.formulas);
        let mut arrived = new.items.iter().peekable();
        let mut is_accounted_for = |item| {
            arrived.next_if(|new| self.is_same(item, new)).is_some() || self.was_deleted(item)
        };
        old.name == new.name
            // What a filter asks of a deleted column goes with it.
            && (old.name == "autoFilter" || unplaced(old).eq(unplaced(new)))
            && has_cells
            && old.formulas.len() == new.formulas.len()
            && formulas.all(|(one, other)| self.means_same(one, other, old.kind))
            && old.items.iter().all(&mut is_accounted_for)
            && arrived.next().is_none()
    }

    fn was_deleted(&self, item: &Item) -> bool {
        let is_gone = |column| self.column(self.sheet, column).is_none();
        let mut noted =
            item.content.lines().filter_map(|it| it.strip_prefix("Column:")?.parse().ok());
        match item.kind {
            Kind::Picture | Kind::Drawing | Kind::Group => false,
            _ if item.name == "shape" => noted.any(is_gone),
            _ => {
                !item.cells.is_empty()
                    && item.cells.iter().flat_map(|it| self.sample(it)).all(is_gone)
            }
        }
    }

    /// Its columns, as far as they can differ in what became of them.
    fn sample(&self, area: &Area) -> impl Iterator<Item = u32> + use<> {
        let [first, last] = area.columns;
        first..=last.min(first + 2 * self.change.order.width() + 2)
    }

    /// The new areas may also have added columns and, like a filter, whatever lies between.
    fn cover_the_same(&self, sheet: &str, old: &[Area], new: &[Area], kind: Kind) -> bool {
        if !self.is_changed(sheet) {
            return old == new;
        }
        let is_within = |from: &[Area], to: &[Area], step: &dyn Fn(u32) -> Option<u32>| {
            from.iter().all(|area| {
                let has = |column| {
                    let cell = CellRef::new(area.rows[0], column);
                    to.iter().any(|other| other.rows == area.rows && other.contains(cell))
                };
                self.sample(area).filter_map(step).all(has)
            })
        };
        let order = self.change.order;
        is_within(old, new, &|column| order.column(column))
            && (kind == Kind::OnPlaces || is_within(new, old, &|column| order.origin(column)))
    }

    fn means_same(&self, old: &str, new: &str, kind: Kind) -> bool {
        let [before, after] = [old, new].map(|formula| Parsed::new(self.sheet, formula));
        let is_same = |((sheet, old), (_, new)): (&(String, Area), &(String, Area))| {
            // A rule that has another first column counts from there.
            let is_counted = kind == Kind::Rule && old.fixed_columns() != [true; 2];
            old.rows == new.rows
                && (is_counted || self.cover_the_same(sheet, &[*old], &[*new], kind))
        };
        before.rest == after.rest && before.areas.iter().zip(&after.areas).all(is_same)
    }
}

fn unplaced(item: &Item) -> impl Iterator<Item = &str> {
    item.content.lines().filter(|line| !PLACING.iter().any(|start| line.starts_with(start)))
}
