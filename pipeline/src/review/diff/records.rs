//! Differences between two sheets of records, by key and heading. With no project, their types are
//! not known, so cells are compared as they were typed.

use std::sync::Arc;

use bistro_workbook::{Sheet, Workbook};
use indexmap::IndexSet;
use serde_json::Value as Json;

use super::change::grouped;
use super::{Change, What};
use crate::config::HeaderRow;
use crate::review::matching::{Key, KeyedSheet, keyed_alike, need_record_keys};
use crate::review::three::Three;

/// The rows of a header that change what is exported.
const DECIDING: [HeaderRow; 2] = [HeaderRow::Types, HeaderRow::Flags];

/// Nothing for a plain table with an id, or for a sheet whose rows have no key at all.
pub(super) fn changes(
    name: &str,
    old: (&Workbook, &Arc<Sheet>),
    new: (&Workbook, &Arc<Sheet>),
) -> Option<Vec<Change>> {
    let has_ids = |(workbook, sheet): (_, &Arc<Sheet>)| KeyedSheet::new(workbook, sheet).has_ids();
    (need_record_keys(&[old.1, new.1]) || !has_ids(old) || !has_ids(new)).then_some(())?;
    let versions = Three { base: old, ours: old, theirs: new };
    let sheets = keyed_alike(versions.map(|it| it.0), versions.map(|it| it.1), None, false);
    let [old, new] = [&sheets.base, &sheets.theirs].map(Upright);
    old.records().chain(new.records()).find(|it| matches!(it, Key::Named(..)))?;

    let change = |id: &str, what| Change {
        row: Some(id.to_owned()).filter(|it| !it.is_empty()),
        ..Change::new(name, what)
    };
    let only_in = |own: Upright, other: Upright| {
        let fields = own.fields().filter(|it| !other.fields().any(|own| own == *it));
        fields
            .filter_map(|it| if let Key::Named(name, 0) = it { Some(name.clone()) } else { None })
            .collect::<Vec<_>>()
    };
    let removed = only_in(old, new).into_iter().map(|field| What::ColumnRemoved { field });
    let added = only_in(new, old).into_iter().map(|field| What::ColumnAdded { field });
    let columns = removed.chain(added).map(|what| Change::new(name, what)).collect();
    let fields: IndexSet<_> =
        new.fields().chain(old.fields().filter(|it| !matches!(it, Key::Named(_, 0)))).collect();
    let mut changes = Vec::new();
    for record in new.records().chain(old.records()).collect::<IndexSet<_>>() {
        let cells = fields.iter().filter_map(|field| {
            let ([id, name], values) = (
                new.names_of(record, field).or(old.names_of(record, field))?,
                [old, new].map(|it| it.value(record, field)),
            );
            (values[0] != values[1]).then_some((id, name, values))
        });
        match (record, [old, new].map(|it| it.has(record))) {
            (Key::Named(id, _), [true, false]) => changes.push(change(id, What::Removed)),
            (Key::Below(id, _), [true, false]) if !new.has(&Key::Named(id.clone(), 0)) => {}
            (Key::Named(id, _) | Key::Below(id, _), [false, true]) => {
                let values: serde_json::Map<_, _> =
                    cells.map(|(_, name, [_, value])| (name, value)).collect();
                changes.extend((!values.is_empty()).then(|| change(id, What::RowAdded { values })));
            }
            _ => changes.extend(
                cells.map(|(id, field, [old, new])| change(&id, What::Value { field, old, new })),
            ),
        }
    }
    Some(grouped(columns, changes))
}

/// A sheet by its records and its fields, whichever way it runs.
#[derive(Clone, Copy)]
struct Upright<'a>(&'a KeyedSheet<'a>);

impl<'a> Upright<'a> {
    fn lines(self, of_records: bool) -> impl Iterator<Item = &'a Key> {
        let are_rows = of_records != self.0.is_sideways;
        self.0
            .rows
            .keys()
            .filter(move |_| are_rows)
            .chain(self.0.columns.keys().filter(move |_| !are_rows))
    }

    fn records(self) -> impl Iterator<Item = &'a Key> {
        self.lines(true)
    }

    fn fields(self) -> impl Iterator<Item = &'a Key> {
        self.lines(false)
    }

    fn has(self, record: &Key) -> bool {
        if self.0.is_sideways {
            self.0.columns.contains_key(record)
        } else {
            self.0.rows.contains_key(record)
        }
    }

    fn cell<'k>(self, record: &'k Key, field: &'k Key) -> (&'k Key, &'k Key) {
        if self.0.is_sideways { (field, record) } else { (record, field) }
    }

    /// A header's cells, such as a type, go by the field alone.
    fn names_of(self, record: &Key, field: &Key) -> Option<[String; 2]> {
        let (row, column) = self.cell(record, field);
        match (record, field) {
            (Key::Header(role, _), Key::Named(name, _))
                if DECIDING.iter().any(|it| *it as u8 == *role) =>
            {
                Some([String::new(), name.clone()])
            }
            _ => self.0.names_of(row, column),
        }
    }

    fn value(self, record: &Key, field: &Key) -> Json {
        let (row, column) = self.cell(record, field);
        let text = self.0.entry(row, column).map(|entry| entry.value.to_string());
        text.filter(|it| !it.is_empty()).map_or(Json::Null, Json::String)
    }
}
