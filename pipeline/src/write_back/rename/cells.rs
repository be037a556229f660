//! The uses of a name in the tables' cells.

use std::collections::{BTreeMap, HashSet};

use bistro_base::problems::{CellRef, Problem};
use bistro_base::tr;
use bistro_workbook::Raw;
use serde_json::Value as Json;

use super::walk::{Formula, Walk};
use crate::definition::{Renaming, Subject};
use crate::games::AnyGame;
use crate::tables::{Column, Kind, Layout, Record, Table, Use, Value, parse_cell};
use crate::write_back::rows::sheet_of;
use crate::write_back::{formula_of, set_value};

impl Renaming {
    /// Whether values of this kind are names of its sort.
    pub(super) fn is_named_by(&self, kind: &Kind) -> bool {
        match (&self.subject, kind.item()) {
            (Subject::Row(table), Kind::Reference(target)) => table == target,
            (Subject::Room, Kind::Room) | (Subject::Sprite, Kind::Sprite) => true,
            // A sprite's path can be told from other text.
            (Subject::Sprite, Kind::Text | Kind::Any) => self.is_of_paths(),
            _ => false,
        }
    }

    /// The columns of a table that hold its names, with their indexes.
    pub(super) fn columns_of<'t>(&self, table: &'t Table) -> Vec<(usize, &'t Column)> {
        let holds_them = |(at, column): &(usize, &Column)| match &self.subject {
            Subject::Word(name, own) => name == table.name() && own == at,
            _ => self.is_named_by(&column.kind),
        };
        table.schema.columns.iter().enumerate().filter(holds_them).collect()
    }

    pub(super) fn is_of_paths(&self) -> bool {
        let is_a_path = |(old, _): &(Value, Value)| old.as_str().is_some_and(|it| it.contains('/'));
        self.subject == Subject::Sprite && self.pairs.iter().all(is_a_path)
    }

    /// The value with its new names, if it has any of the old.
    pub(in crate::write_back) fn in_value(
        &self,
        value: &Value,
        game: Option<&dyn AnyGame>,
    ) -> Option<Value> {
        match value {
            Value::Blank | Value::Invalid => None,
            Value::List(items) => {
                let new: Vec<_> = items.iter().map(|it| self.in_value(it, game)).collect();
                let has_any = new.iter().any(Option::is_some);
                let items = new.into_iter().zip(items).map(|(new, old)| new.unwrap_or(old.clone()));
                has_any.then(|| Value::List(items.collect()))
            }
            Value::Json(json) => {
                let mut json = json.clone();
                self.within_json(&mut json).then_some(Value::Json(json))
            }
            _ => self
                .of_value(value)
                .cloned()
                .or_else(|| Some(game?.follow_in_text(value.as_str()?, self)?.as_str().into())),
        }
    }

    /// Changes each name within a value, and says whether there was any.
    pub(super) fn within_json(&self, json: &mut Json) -> bool {
        let inner: Vec<_> = match json {
            Json::Array(items) => items.iter_mut().collect(),
            Json::Object(object) => object.values_mut().collect(),
            leaf => return self.of_json(leaf).map(|new| *leaf = new).is_some(),
        };
        inner.into_iter().fold(false, |any, inner| self.within_json(inner) | any)
    }
}

impl<'a> Walk<'a> {
    pub fn follow_in_cells(&mut self, renaming: &Renaming) {
        let snapshot = self.snapshot;
        let mut keys = BTreeMap::<_, Vec<_>>::new();
        for cell @ Use { row, column } in self.cells_for(renaming) {
            let Some(new) = renaming.in_value(row.value(column), snapshot.game) else { continue };
            if row.table.schema.key_position() == Some(column) {
                keys.entry(row.table.name()).or_default().push((row.key().clone(), new.clone()));
            }
            self.set_cell(cell, new);
        }
        for (row, new) in self.follow_in_named_types(renaming) {
            keys.entry(row.table.name()).or_default().push((row.key().clone(), new));
        }
        for (table, pairs) in keys {
            self.also(Renaming::new(Subject::Row(table.into()), pairs));
        }
        for table in snapshot.tables.iter() {
            if renaming.subject == Subject::Tag {
                self.follow_in_tag_cells(table, renaming);
            }
            self.follow_in_keys_that_are_off(table, renaming);
            if renaming.table() == Some(table.name()) {
                self.guard_other_keys(table);
            }
        }
    }

    fn cells_for(&mut self, renaming: &Renaming) -> Vec<Use<'a>> {
        let (snapshot, mut cells) = (self.snapshot, Vec::new());
        for table in snapshot.tables.iter() {
            for (column, _) in renaming.columns_of(table) {
                cells.extend(table.all_rows().into_iter().map(|row| Use { row, column }));
            }
        }
        // Such a cell has no value to change, and mending it later would bring the old name back.
        for Use { row, column } in
            cells.iter().filter(|it| *it.row.value(it.column) == Value::Invalid)
        {
            if renaming.in_list(&row.raw(*column).to_string()).is_some() {
                self.note(row.place(*column), cell_name(*row, *column));
                self.refuse(self.refusal().form("invalid").at(row.place(*column)));
            }
        }
        match (&renaming.subject, snapshot.game) {
            (Subject::Group, _) => cells.extend(snapshot.group_cells()),
            (Subject::Row(table), Some(game)) => {
                let is_wanted = |key: &Value| renaming.of_value(key).is_some();
                cells.extend(game.other_uses(&snapshot.tables, table, &is_wanted));
            }
            _ => {}
        }
        cells
    }

    /// Gives a row its new key. That is the thing itself, and no use of it.
    pub fn set_key(&mut self, row: Record, column: usize, key: &Value) -> Result<(), Problem> {
        if let Some(table) = self.snapshot.tables.get(row.table.name()) {
            // The cells of a table of records have more rows than it has.
            let is_it = |own: &Record| own.own_place() == row.own_place();
            let own = row.table.is_cell_view.then(|| table.all_rows().into_iter().find(is_it));
            let (index, at) = match own.flatten().zip(table.schema.key_position()) {
                Some((own, key)) => (own.index, key),
                None => (row.index, column),
            };
            self.changed.entry((table.name(), index)).or_default().insert(at, key.clone());
        }
        if self.is_listing { Ok(()) } else { set_value(self.draft, row, column, key) }
    }

    /// For a listing, in which nobody has set the keys.
    pub fn mark_keys(&mut self, renaming: &Renaming) {
        let Some(table) = renaming.table().and_then(|it| self.snapshot.tables.get(it)) else {
            return;
        };
        for row in table.all_rows() {
            if let Some((column, key)) =
                table.schema.key_position().zip(renaming.of_value(row.key()))
            {
                self.set_key(row, column, key).ok();
            }
        }
    }

    fn set_cell(&mut self, Use { row, column }: Use<'a>, new: Value) {
        self.changed.entry((row.table.name(), row.index)).or_default().insert(column, new.clone());
        let is_one_cell = row.source().is_some_and(|(layout, _)| layout.columns[column].len() == 1);
        // It shows the cell above, with which it is merged.
        if is_one_cell && row.raw(column).is_blank() {
            return;
        }
        let place = row.place(column);
        self.note(place.clone(), cell_name(row, column));
        if let Some(at) = formula_of(row, column).and(row.origin(column)) {
            let is_right = Box::new(reads_as(&row.table.schema.columns[column], new));
            let refusal = self.refusal().form("formula");
            self.formulas.push(Formula { layout: at.layout, cell: at.cell, is_right, refusal });
        } else if !self.is_listing {
            let written = set_value(self.draft, row, column, &new);
            self.or_refuse(written, &place);
        }
    }

    /// Changes a cell that is no value of a table, if `follow` gives it a new text.
    pub fn follow_in_raw(
        &mut self,
        layout: &'a Layout,
        cell: CellRef,
        what: impl FnOnce() -> String,
        follow: impl Fn(&str) -> Option<String>,
    ) -> bool {
        let entry = layout.sheet.entry_at(cell);
        let found = entry.and_then(|entry| Some((entry, follow(&entry.value.to_string())?)));
        let Some((entry, new)) = found else { return false };
        let place = layout.place().cell(cell);
        self.note(place.clone(), what());
        if entry.formula.is_some() {
            let is_right = Box::new(move |raw: &Raw| raw.to_string() == new);
            let refusal = self.refusal().form("formula");
            self.formulas.push(Formula { layout, cell, is_right, refusal });
        } else if !self.is_listing {
            let number = new.parse().ok().filter(|_| matches!(entry.value, Raw::Number(_)));
            let raw = number.map_or(Value::from(new.as_str()), Value::Int).to_raw();
            let written = sheet_of(self.draft, layout).map(|sheet| sheet.set_at(cell, raw));
            self.or_refuse(written, &place);
        }
        true
    }

    fn follow_in_tag_cells(&mut self, table: &'a Table, renaming: &Renaming) {
        for layout in &table.layouts {
            let sideways = layout.record_sheet().filter(|sheet| sheet.is_sideways);
            for rows in sideways.into_iter().flat_map(|sheet| &sheet.records) {
                let what = || tr!("rename-use.row", table = table.name());
                self.follow_in_raw(layout, CellRef::new(0, rows[0]), what, |text| {
                    renaming.in_list(text)
                });
            }
            for row in layout.sheet.rows.iter().filter(|row| row.index >= layout.first_data_row) {
                for column in &layout.tag_columns {
                    let cell = CellRef::new(row.index, *column);
                    let what = || tr!("rename-use.row", table = table.name());
                    self.follow_in_raw(layout, cell, what, |text| renaming.in_list(text));
                }
            }
        }
    }

    /// A table of keys and values has no value for a key that is switched off.
    fn follow_in_keys_that_are_off(&mut self, table: &'a Table, renaming: &Renaming) {
        for (layout, pairs) in table.layouts.iter().filter_map(|it| Some((it, it.pairs.as_ref()?)))
        {
            let read: HashSet<_> = pairs.rows.iter().flatten().collect();
            let rows = layout.sheet.rows.iter().enumerate();
            for (_, row) in
                rows.filter(|(at, it)| !read.contains(at) && it.index >= layout.first_data_row)
            {
                let key = row.value(pairs.key_column).to_string();
                let kind = table.schema.column(key.trim()).map_or(&Kind::Text, |own| &own.kind);
                if renaming.is_named_by(kind) {
                    let cell = CellRef::new(row.index, pairs.value_column);
                    let what = || format!("{}.{key}", table.name());
                    self.follow_in_raw(layout, cell, what, |text| renaming.in_list(text));
                }
            }
        }
    }

    /// An id such as `=A2+1` would change along with the one above, and nothing would follow it.
    fn guard_other_keys(&mut self, table: &'a Table) {
        let Some(column) = table.schema.key_position().filter(|_| !self.is_listing) else { return };
        for row in table.all_rows().into_iter().filter(|row| row.key().is_present()) {
            let new = self.changed.get(&(table.name(), row.index)).and_then(|it| it.get(&column));
            if let Some(at) =
                formula_of(row, column).and(row.origin(column)).filter(|_| new.is_none())
            {
                let is_right = Box::new(reads_as(&table.schema.columns[column], row.key().clone()));
                let refusal = self.refusal().form("other-id");
                self.formulas.push(Formula { layout: at.layout, cell: at.cell, is_right, refusal });
            }
        }
    }
}

fn reads_as(column: &Column, value: Value) -> impl Fn(&Raw) -> bool {
    move |raw| parse_cell(column, raw).is_ok_and(|read| read.to_string() == value.to_string())
}

/// `skins.3.food_list`, or `settings.coin_icon`.
pub(super) fn cell_name(row: Record, column: usize) -> String {
    let parts = [row.table.name(), &row.key().to_string(), &row.table.schema.columns[column].name]
        .map(str::to_owned);
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(".")
}
