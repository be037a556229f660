//! Decides what becomes of each row, column and cell of one sheet. It changes nothing.

use std::collections::{HashMap, HashSet};

use bistro_base::problems::{CellRef, Place};
use bistro_base::tr;
use bistro_workbook::{Entry, Raw};
use indexmap::IndexSet;

use super::conflicts::{Conflict, Conflicts};
use super::items::Items;
use super::plan::Plan;
use crate::review::matching::{CellContent, Formula, Key, KeyedSheet, Pair};
use crate::review::three::{Choice, Three};

/// One side of a sheet, beside the base.
pub(super) struct Side<'a> {
    pub to_base: &'a Pair<'a>,
    /// The comments and links that it added or changed, in its own cells.
    pub annotations: Vec<(CellRef, String)>,
}

pub(super) fn plan<'a>(
    [ours, theirs]: [Side<'a>; 2],
    our_theirs: &'a Pair<'a>,
    number: usize,
    place: &Place,
    conflicts: &Conflicts,
) -> Plan<'a> {
    let books = Three { base: ours.to_base.to, ours: our_theirs.from, theirs: our_theirs.to };
    let sheets = books.map(|book| &book.sheets[number]);
    let columns =
        [sheets.ours, sheets.theirs, sheets.base].into_iter().flat_map(|it| it.columns.keys());
    let (columns, items, plan) = (columns.collect(), Items::new(sheets), Plan::default());
    let mut planner = Planner {
        sheets,
        ours,
        theirs,
        our_theirs,
        number,
        columns,
        items,
        place,
        conflicts,
        plan,
    };
    if sheets.ours.has_ids() {
        planner.by_id()
    } else {
        planner.by_position()
    }
    planner.plan
}

struct Planner<'a, 'p> {
    sheets: Three<&'a KeyedSheet<'a>>,
    ours: Side<'a>,
    theirs: Side<'a>,
    our_theirs: &'a Pair<'a>,
    number: usize,
    columns: IndexSet<&'a Key>,
    items: Items<'a>,
    place: &'p Place,
    conflicts: &'p Conflicts<'p>,
    plan: Plan<'a>,
}

impl<'a> Planner<'a, '_> {
    fn by_position(&mut self) {
        let Three { base, ours, theirs } = self.sheets;
        let rows: IndexSet<_> =
            [theirs, base, ours].into_iter().flat_map(|it| it.rows.keys()).collect();
        let extent = |sheet: &KeyedSheet| {
            (sheet.rows.keys().last().cloned(), sheet.columns.values().max().copied())
        };
        let is_changed = |choice: Choice, other: Choice| {
            let is_adrift = |(cell, _): &(CellRef, String)| {
                self.side(other).to_base.axes(self.number).is_unsure_at(*cell)
            };
            rows.iter().any(|row| self.differs(base, self.sheets.of(choice), row))
                || self.side(choice).annotations.iter().any(is_adrift)
        };
        // Rows or columns may have been inserted, and then the same address is not the same cell.
        if (extent(ours) != extent(base) || extent(theirs) != extent(base))
            && is_changed(Choice::Ours, Choice::Theirs)
            && is_changed(Choice::Theirs, Choice::Ours)
            && (self.has_annotations() || rows.iter().any(|row| self.differs(ours, theirs, row)))
        {
            let conflict =
                Conflict::of_whole("no-ids", tr!("merge-whole-sheet"), self.place.clone());
            self.plan.settled.sheet = Some(self.conflicts.settle("sheet", conflict));
        }
        rows.into_iter().for_each(|row| self.cells(row, &[]));
    }

    fn has_annotations(&self) -> bool {
        !self.ours.annotations.is_empty() || !self.theirs.annotations.is_empty()
    }

    fn by_id(&mut self) {
        let Three { ours, theirs, .. } = self.sheets;
        let rows: IndexSet<_> = ours.rows.keys().chain(theirs.rows.keys()).collect();
        for column in self.columns.clone() {
            let has = self.sheets.map(|sheet| sheet.columns.contains_key(column));
            // One with no name may be blank rather than gone, so it is merged cell by cell.
            let has =
                if matches!(column, Key::Index(_)) { Three { base: false, ..has } } else { has };
            let cells = || rows.iter().map(|row| (*row, column)).collect();
            let is_on =
                |sheet: &KeyedSheet, cell: CellRef| sheet.columns.get(column) == Some(&cell.column);
            let choice =
                self.line(("column", column), has, cells, is_on, || tr!("merge-column-deleted"));
            self.plan.columns.decide(column, has, choice);
            self.plan.settled.columns.extend(choice.map(|choice| (column, choice)));
        }
        let mut parts = HashMap::<_, Vec<_>>::new();
        for row in &rows {
            if let Key::Below(id, _) = row {
                parts.entry(Key::Named(id.clone(), 0)).or_default().push(*row);
            }
        }
        let sheets = self.sheets;
        let holders = |row: &Key| sheets.map(|sheet| sheet.rows.contains_key(row));
        // A record is kept or deleted with all of its rows, so those with an id come first.
        let (records, others): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|it| matches!(it, Key::Named(..)));
        for row in records.into_iter().chain(others) {
            let has = holders(row);
            let parts = parts.get(row).map_or(&[][..], |it| it);
            self.settle_items(row, parts);
            let is_alike =
                |it: &&Key| holders(it).ours == has.ours && holders(it).theirs == has.theirs;
            let all: Vec<_> =
                [row].into_iter().chain(parts.iter().copied().filter(is_alike)).collect();
            let cells = || {
                all.iter()
                    .flat_map(|row| self.columns.iter().map(|column| (*row, *column)))
                    .collect()
            };
            let is_on = |sheet: &KeyedSheet, cell: CellRef| {
                all.iter().any(|row| sheet.row_index(row) == Some(cell.row))
            };
            let choice = self.plan.settled.rows.get(row).copied();
            let choice = choice.or_else(|| {
                self.line(("row", row), has, cells, is_on, || tr!("merge-row-deleted"))
            });
            self.plan.rows.decide(row, has, choice);
            self.plan.settled.rows.extend(all.iter().filter_map(|row| Some((*row, choice?))));
            if has.ours && has.theirs {
                self.cells(row, parts);
            }
        }
        self.plan.rows.order =
            self.order("order", |sheet| sheet.rows.keys().collect(), tr!("merge-row-order"));
        self.plan.columns.order = self.order(
            "column-order",
            |sheet| sheet.columns.keys().collect(),
            tr!("merge-column-order"),
        );
    }

    /// Gives a record all the items of one side, where they cannot be merged one by one.
    fn settle_items(&mut self, row: &'a Key, parts: &[&'a Key]) {
        let Key::Named(id, _) = row else { return };
        let Some(values) = self.items.conflict(id) else { return };
        let ours = self.sheets.ours;
        let columns = self.columns.iter().filter(|it| ours.item_columns.contains(**it));
        let cell = columns.clone().find_map(|it| ours.cell(row, it));
        let place = Place { cell, ..self.place.clone() };
        let conflict = Conflict::new(tr!("merge-items", id = id), values, place);
        let choice = self.conflicts.settle(("items", row), conflict);
        self.plan.settled.cells.extend(columns.map(|column| ((row, *column), choice)));
        self.plan.settled.rows.extend(parts.iter().map(|part| (*part, choice)));
    }

    fn side(&self, choice: Choice) -> &Side<'a> {
        if choice == Choice::Ours { &self.ours } else { &self.theirs }
    }

    /// Whose side stands, if one deleted this row or column and the other changed something in it.
    fn line(
        &self,
        subject: (&str, &Key),
        has: Three<bool>,
        cells: impl FnOnce() -> Vec<(&'a Key, &'a Key)>,
        is_on: impl Fn(&KeyedSheet, CellRef) -> bool,
        deleted: fn() -> String,
    ) -> Option<Choice> {
        (has.base && has.ours != has.theirs).then_some(())?;
        let keeper = if has.ours { Choice::Ours } else { Choice::Theirs };
        let (side, sheet, base) = (self.side(keeper), self.sheets.of(keeper), self.sheets.base);
        let is_edited = |(row, column): &(&Key, &Key)| {
            let (now, was) = (sheet.content(row, column), base.content(row, column));
            sheet.cell(row, column).is_some() && !side.to_base.holds_same(self.number, now, was)
        };
        // A formula that was filled down says nothing of any one row.
        let is_filled = |(row, column): &(&Key, &Key)| {
            let at = sheet.rows.get_index_of(*row).filter(|_| subject.0 == "row");
            let beside = at.into_iter().flat_map(|at| [at.wrapping_sub(1), at + 1]);
            let own = sheet.content(row, column);
            matches!(own, CellContent::Formula(..))
                && beside.filter_map(|at| sheet.rows.get_index(at)).any(|(other, _)| {
                    sheet.content(other, column) == own && is_edited(&(other, column))
                })
        };
        let (filled, typed): (Vec<_>, Vec<_>) =
            cells().into_iter().filter(is_edited).partition(is_filled);
        let (what, cell, was, now) = match typed.into_iter().next() {
            Some((row, column)) => {
                let cell = self.sheets.ours.cell(row, column);
                (self.name_of(row, column), cell, base.shown(row, column), sheet.shown(row, column))
            }
            None => {
                let Some((cell, words)) = side.annotations.iter().find(|it| is_on(sheet, it.0))
                else {
                    let deleter = if has.ours { Choice::Theirs } else { Choice::Ours };
                    return (!filled.is_empty()).then_some(deleter);
                };
                (
                    tr!("merge-on-cell", kind = "comments", cell = cell.to_string()),
                    Some(*cell),
                    String::new(),
                    words.clone(),
                )
            }
        };
        let values =
            Three { base: was, ..has.map(|has| if has { now.clone() } else { deleted() }) };
        Some(
            self.conflicts
                .settle(subject, Conflict::new(what, values, Place { cell, ..self.place.clone() })),
        )
    }

    fn order(
        &self,
        form: &'static str,
        keys: fn(&'a KeyedSheet) -> Vec<&'a Key>,
        what: String,
    ) -> Option<Vec<&'a Key>> {
        let lists = self.sheets.map(keys);
        let sets = lists.each_ref().map(|list| list.iter().copied().collect::<HashSet<_>>()).all();
        let orders = lists.map(|list| {
            list.into_iter()
                .filter(|it| sets.iter().all(|set| set.contains(it)))
                .collect::<Vec<_>>()
        });
        let conflict =
            || self.conflicts.settle(form, Conflict::of_whole(form, what, self.place.clone()));
        (orders.choice(Vec::eq).unwrap_or_else(conflict) == Choice::Theirs).then_some(orders.theirs)
    }

    /// `parts` are the other rows of its record.
    fn cells(&mut self, row: &'a Key, parts: &[&Key]) {
        let Three { base, ours, theirs } = self.sheets;
        // Two new rows that got the same id may be different things, and so may two rows with no
        // id that both sides changed: one side may have sorted them. These must agree in every cell.
        let must_agree = match row {
            Key::Index(_) | Key::Below(..) => {
                self.differs(base, ours, row)
                    && self.differs(base, theirs, row)
                    && !self.items.are_the_same(row)
                    && (ours.is_table
                        || self.was_another(ours, row)
                        || self.was_another(theirs, row))
            }
            _ => !base.rows.contains_key(row),
        };
        // Likewise a record's first item, if other items may have moved through its row.
        let has_new_item = |side: &KeyedSheet| {
            side.item_columns.iter().any(|it| side.content(row, it) != base.content(row, it))
        };
        let items_must_agree = has_new_item(ours)
            && has_new_item(theirs)
            && !self.items.are_the_same(row)
            && parts
                .iter()
                .any(|row| self.differs(base, ours, row) || self.differs(base, theirs, row));
        for column in self.columns.clone() {
            let must_agree = must_agree || (items_must_agree && ours.item_columns.contains(column));
            let content = self.sheets.map(|sheet| sheet.content(row, column));
            let in_both = ours.columns.contains_key(column) && theirs.columns.contains_key(column);
            let is_shared = in_both || matches!(column, Key::Index(_));
            let settled = &self.plan.settled;
            let of_items = settled.cells.get(&(row, column)).or(settled.rows.get(row));
            let choice = match settled.sheet.or(of_items.copied().filter(|_| is_shared)) {
                Some(choice) => choice,
                None if !is_shared && self.plan.columns.added.contains(column) => Choice::Theirs,
                None if !is_shared => Choice::Ours,
                None => self
                    .choice(content, must_agree && in_both)
                    .unwrap_or_else(|| self.conflict(row, column)),
            };
            if choice == Choice::Theirs
                && (theirs.entry(row, column).is_some() || ours.entry(row, column).is_some())
            {
                self.plan.taken.insert((row, column));
            }
        }
    }

    fn choice(&self, content: Three<CellContent>, must_agree: bool) -> Option<Choice> {
        let they_kept = self.theirs.to_base.holds_same(self.number, content.theirs, content.base);
        let we_kept = || self.ours.to_base.holds_same(self.number, content.ours, content.base);
        let agree = || self.our_theirs.holds_same(self.number, content.ours, content.theirs);
        match they_kept {
            _ if must_agree => agree().then_some(Choice::Ours),
            true if self.is_relinked(content) && we_kept() => Some(Choice::Theirs),
            true => Some(Choice::Ours),
            false if agree() => Some(Choice::Ours),
            false => we_kept().then_some(Choice::Theirs),
        }
    }

    /// Whether "the row above" is another row in their formula, and ours cannot simply follow its own.
    fn is_relinked(&self, content: Three<CellContent>) -> bool {
        let (CellContent::Formula(now, _), CellContent::Formula(was, _)) =
            (content.theirs, content.base)
        else {
            return false;
        };
        let pair = self.theirs.to_base;
        !pair.is_still()
            && !pair.means_same(Some(self.number), &Formula::parse(now), &Formula::parse(was))
    }

    /// Whether this side's row holds just what the base had in another. A line of a drawing may do
    /// so by chance, but not one that has a word in it.
    fn was_another(&self, side: &KeyedSheet, row: &Key) -> bool {
        let is_word =
            |entry: &Entry| matches!(&entry.value, Raw::Text(it) if it.chars().count() > 1);
        let own = side.rows.get(row).filter(|own| own.entries.iter().any(is_word));
        own.is_some_and(|own| self.sheets.base.rows.values().any(|it| it.entries == own.entries))
    }

    fn differs(&self, one: &KeyedSheet, other: &KeyedSheet, row: &Key) -> bool {
        self.columns.iter().any(|column| one.content(row, column) != other.content(row, column))
    }

    fn conflict(&mut self, row: &'a Key, column: &'a Key) -> Choice {
        let place = Place { cell: self.sheets.ours.cell(row, column), ..self.place.clone() };
        let values = self.sheets.map(|sheet| sheet.shown(row, column));
        let conflict = Conflict::new(self.name_of(row, column), values, place);
        let is_new = matches!(row, Key::Named(..))
            && !self.sheets.ours.is_sideways
            && !self.sheets.base.rows.contains_key(row);
        let conflict = if is_new { conflict.worded("same-id") } else { conflict };
        let choice = self.conflicts.settle((row, column), conflict);
        self.plan.settled.cells.insert((row, column), choice);
        choice
    }

    fn name_of(&self, row: &Key, column: &Key) -> String {
        let Three { ours, theirs, .. } = self.sheets;
        let cell = || ours.cell(row, column).or(theirs.cell(row, column)).map(String::from);
        let words = ours.words_for(row, column).or_else(|| theirs.words_for(row, column));
        words.or_else(cell).unwrap_or_default()
    }
}
