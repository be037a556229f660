//! Whether what a part had on its rows before an edit is on the same rows after it.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::problems::CellRef;

use super::identity::{Identity, Numbering, digest};
use super::inventory::{Inventory, Item, Kind};
use crate::formulas::area::Area;
use crate::formulas::tokens::{self, Scope};
use crate::{Sheet, Workbook};

pub(super) struct RowComparer {
    /// Of the sheets that were edited, by name in lower case.
    identities: HashMap<String, Identity>,
    still: Identity,
}

impl RowComparer {
    pub fn new([saved, now]: [&Workbook; 2]) -> Self {
        let sheets = saved.sheets.iter().zip(&now.sheets);
        let identities = sheets
            .filter(|(saved, now)| !Arc::ptr_eq(saved, now))
            .map(|(saved, now)| (saved.name.to_lowercase(), Identity::between(saved, now)));
        Self { identities: identities.collect(), still: Identity::default() }
    }

    pub fn rows_moved(&self) -> bool {
        !self.identities.values().all(Identity::is_still)
    }

    fn identity(&self, sheet: &str) -> &Identity {
        self.identities.get(&sheet.to_lowercase()).unwrap_or(&self.still)
    }

    /// The first cell of a surviving row that no longer looks as it did. A cell with a new value
    /// may have been given a style that was added for it, to show a number or a date.
    pub fn first_restyled(
        &self,
        [saved, now]: [&Sheet; 2],
        [before, after]: [&Inventory; 2],
        old_styles: u32,
    ) -> Option<CellRef> {
        let identity = self.identity(&saved.name);
        before.looks.iter().find_map(|(&old, look)| {
            let new = identity.destination(old)?;
            let Some(now_look) = after.looks.get(&new).filter(|it| it.row == look.row) else {
                return Some(CellRef::new(new, 0));
            };
            if now_look.cells == look.cells {
                return None;
            }
            let styles: HashMap<_, _> = now_look.cells.iter().copied().collect();
            let is_edited = |column| {
                saved.row_at(old).and_then(|row| row.entry(column))
                    != now.row_at(new).and_then(|row| row.entry(column))
            };
            let (column, _) = look.cells.iter().find(|(column, style)| {
                let is_fitted = |now: &u32| *now >= old_styles && is_edited(*column);
                !styles.get(column).is_some_and(|now| now == style || is_fitted(now))
            })?;
            Some(CellRef::new(new, *column))
        })
    }

    /// The first item that was lost, changed or made up.
    pub fn first_difference<'a>(
        &self,
        sheet: &str,
        old: &'a Item,
        new: &'a Item,
    ) -> Option<&'a Item> {
        let sheet = old.sheet.as_deref().unwrap_or(sheet);
        let mut formulas = old.formulas.iter().zip(&new.formulas);
        let is_same = (&old.name, &old.content) == (&new.name, &new.content)
            && self.has_same_cells(sheet, old, new)
            && old.formulas.len() == new.formulas.len()
            && formulas.all(|(one, other)| self.means_same(sheet, (old, one), (new, other)));
        if !is_same {
            return Some(old);
        }
        let mut arrived = new.items.iter().peekable();
        for item in &old.items {
            match arrived.peek().map_or(Some(item), |it| self.first_difference(sheet, item, it)) {
                None => drop(arrived.next()),
                Some(_) if self.may_go(sheet, item) => {}
                difference => return difference,
            }
        }
        arrived.next()
    }

    fn may_go(&self, sheet: &str, item: &Item) -> bool {
        let before = &self.identity(item.sheet.as_deref().unwrap_or(sheet)).before;
        let is_deleted = |area: &Area| before.cover(area.rows).is_empty();
        match item.kind {
            Kind::Picture | Kind::Drawing => false,
            Kind::Group => item.items.iter().all(|item| self.may_go(sheet, item)),
            _ => !item.cells.is_empty() && item.cells.iter().all(is_deleted),
        }
    }

    fn has_same_cells(&self, sheet: &str, old: &Item, new: &Item) -> bool {
        let Identity { before, after, .. } = self.identity(sheet);
        let covers = |item: &Item, numbering: &Numbering| -> Vec<_> {
            let covers = item.cells.iter().map(|area| (area.columns, numbering.cover(area.rows)));
            covers.filter(|(_, cover)| !cover.is_empty()).collect()
        };
        let both = [covers(old, before), covers(new, after)];
        let [old_rows, new_rows] = both.each_ref().map(|covers| {
            let weights = covers.iter().map(|(at, cover)| cover.rows.wrapping_mul(digest(at) | 1));
            weights.fold(0, u64::wrapping_add)
        });
        let [old_places, new_places] =
            both.each_ref().map(|covers| covers.iter().map(|(at, cover)| (at, cover.places)));
        match old.kind {
            Kind::Picture | Kind::Drawing if both[0].is_empty() => true,
            Kind::OnPlaces | Kind::Drawing => old_rows == new_rows || old_places.eq(new_places),
            _ => old_rows == new_rows,
        }
    }

    /// Whether two formulas differ only in where the same rows are. Each is given with its item.
    fn means_same(&self, sheet: &str, old: (&Item, &str), new: (&Item, &str)) -> bool {
        let ([before, after], item) = ([old.1, new.1].map(|it| Parsed::new(sheet, it)), old.0);
        if new.1.matches("#REF!").count() > old.1.matches("#REF!").count() {
            let is_lost = |(sheet, area): &(String, Area)| {
                !area.is_fixed() || self.identity(sheet).before.cover(area.rows).is_empty()
            };
            return before.areas.iter().any(is_lost);
        }
        let [old_top, new_top] = [item, new.0].map(|it| it.cells.iter().map(|it| it.rows[0]).min());
        let may_stay =
            before.counts_places || item.kind == Kind::OnPlaces || item.name == "hyperlink";
        let is_same = |((target, old), (_, new)): (&(String, Area), &(String, Area))| {
            let Identity { before, after, .. } = self.identity(target);
            let (was, is) = (before.cover(old.rows), after.cover(new.rows));
            let is_counted = old.fixed_rows() != [true; 2];
            let is_own_row = old.fixed_rows() == [false; 2]
                && old.rows.map(Some) == [old_top; 2]
                && target.to_lowercase() == sheet.to_lowercase();
            old.columns == new.columns
                && match item.kind {
                    // A rule that lost its first row, or took in one below it, reads on from there.
                    Kind::Rule if is_counted => !is_own_row || Some(new.rows[0]) == new_top,
                    _ => was.rows == is.rows || (may_stay || is_counted) && was.places == is.places,
                }
        };
        before.rest == after.rest && before.areas.iter().zip(&after.areas).all(is_same)
    }
}

/// A formula, with its references to this workbook's cells set apart.
pub(super) struct Parsed {
    pub rest: String,
    pub areas: Vec<(String, Area)>,
    /// Whether it may count cells from a corner, which then stays in its place.
    counts_places: bool,
}

impl Parsed {
    pub fn new(sheet: &str, formula: &str) -> Self {
        let (mut areas, mut counts_places) = (Vec::new(), false);
        let rest = tokens::rewrite(formula, |token| {
            match (token.kind, &token.scope) {
                (tokens::Kind::Area(area), Scope::Here) => areas.push((sheet.to_owned(), area)),
                (tokens::Kind::Area(area), Scope::Sheet(name)) => {
                    areas.push((name.to_string(), area))
                }
                (tokens::Kind::Function(name), _) => {
                    counts_places |= matches!(&*name.to_uppercase(), "OFFSET" | "ROW");
                    return None;
                }
                (kind, _) => {
                    counts_places |= kind == tokens::Kind::Span;
                    return None;
                }
            }
            Some((token.at.start, "\0".to_owned()))
        });
        Self { rest: rest.into_owned(), areas, counts_places }
    }
}
