//! The rows above a table's data: writing them for a new table, and adding a column to them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use bistro_base::problems::CellRef;
use bistro_workbook::{Entry, Raw, Row, RowHandle, Sheet};

use super::rows::Field;
use crate::config::HeaderRow;
use crate::tables::{Column, Kind, Layout, Pairs, Schema, Shape, Value};

/// The layout of a new sheet with names, types and any descriptions, and no data.
pub(super) fn fresh_layout(schema: &Schema) -> Layout {
    let text = |text: &str| Raw::Text(text.into());
    let (mut header, mut rows) = (vec![HeaderRow::Names], Vec::new());
    let pairs = (schema.shape == Shape::KeyValue).then(|| Pairs {
        key_column: 0,
        value_column: 1,
        rows: vec![None; schema.columns.len()],
    });
    if pairs.is_some() {
        rows.push(vec![Entry::new(0, text("key")), Entry::new(1, text("value"))]);
    } else {
        header.push(HeaderRow::Types);
        header.extend(
            schema
                .columns
                .iter()
                .any(|column| !column.description.is_empty())
                .then_some(HeaderRow::Descriptions),
        );
        rows.extend(header.iter().map(|role| {
            let cells =
                (0..).zip(&schema.columns).map(|(at, column)| (at, heading(schema, column, *role)));
            cells
                .filter(|(_, heading)| !heading.is_empty())
                .map(|(at, heading)| Entry::new(at, text(&heading)))
                .collect()
        }));
    }
    let rows = (0..).zip(rows).map(|(index, entries)| Row {
        handle: RowHandle(index.into()),
        index,
        entries: entries.into(),
    });
    let sheet = Sheet { name: sheet_name(&schema.name), rows: rows.collect(), ..Sheet::default() };
    let columns = (0..)
        .take(schema.columns.len())
        .map(|at| if pairs.is_some() { Vec::new() } else { vec![at] });
    Layout {
        records: None,
        tag_columns: Vec::new(),
        file: format!("tables/{}.xlsx", schema.name),
        sheet: Arc::new(sheet),
        first_data_row: header.len() as u32,
        header: (0..).zip(header).collect(),
        columns: columns.collect(),
        pairs,
    }
}

/// For a header that need not repeat what the game or `bistro.toml` already says of its columns.
pub(super) fn without_constraints(schema: &Schema) -> Schema {
    Schema { columns: schema.columns.iter().map(bare).collect(), ..schema.clone() }
}

pub(super) fn bare(column: &Column) -> Column {
    Column { min: None, max: None, default: None, unique: false, ..column.clone() }
}

/// What a header row says of a column.
pub(super) fn heading(schema: &Schema, column: &Column, role: HeaderRow) -> String {
    let is_key = schema.key.as_ref() == Some(&column.name);
    match role {
        HeaderRow::Names if is_key && column.name != "id" => format!("${}", column.name),
        HeaderRow::Names => column.name.clone(),
        HeaderRow::Types => {
            let parts = [
                Some(column.spelt_kind(if column.optional && !is_key { "?" } else { "" })),
                column.min.map(|min| format!("#min={min}")),
                column.max.map(|max| format!("#max={max}")),
                column.unique.then(|| "#unique".to_owned()),
                column
                    .default
                    .as_ref()
                    .map(|default| format!("#default={}", column.text_of(default))),
            ];
            parts.into_iter().flatten().collect()
        }
        HeaderRow::Descriptions => column.description.clone(),
        HeaderRow::Flags | HeaderRow::Skip => String::new(),
    }
}

/// Finds the sheet's columns for a table's fields, and adds at the right any that it lacks.
pub(super) struct Columns<'a> {
    sheet: &'a Sheet,
    layout: &'a Layout,
    /// The columns under each heading, some of which an earlier write may have added since the
    /// layout was worked out. Made when first needed, as is the next.
    headed: Option<HashMap<String, Vec<u32>>>,
    /// The first free column, and the one whose flags a new column takes.
    free: Option<(u32, Option<u32>)>,
    /// The cells that head the added columns, by row.
    pub headings: BTreeMap<u32, Vec<Entry>>,
}

impl<'a> Columns<'a> {
    pub fn new(sheet: &'a Sheet, layout: &'a Layout) -> Self {
        Self { sheet, layout, headed: None, free: None, headings: BTreeMap::new() }
    }

    /// Those that are to hold `value`. There are several only for a list that is spread over
    /// columns named `tag[]`.
    pub fn of(&mut self, field: Field, value: &Value) -> Vec<u32> {
        let mut own = field.columns_in(self.layout).to_vec();
        if own.len() == 1 && !matches!(field.column.kind, Kind::List(_)) {
            return own;
        }
        let names = self.layout.row_of(HeaderRow::Names).and_then(|index| self.sheet.row_at(index));
        let name = own.first().zip(names).map(|(at, names)| names.value(*at).to_string());
        let name = name.unwrap_or_else(|| field.column.name.clone());
        let headed = self.headed.get_or_insert_with(|| {
            let mut headed = HashMap::<_, Vec<_>>::new();
            for entry in names.iter().flat_map(|names| names.entries.iter()) {
                headed.entry(entry.value.to_string()).or_default().push(entry.column);
            }
            headed
        });
        let known: HashSet<_> = own.iter().copied().collect();
        own.extend(headed.get(&name).into_iter().flatten().filter(|at| !known.contains(at)));
        let is_spread = name.trim().ends_with("[]");
        while own.len() < if is_spread { value.items().len() } else { value.is_present().into() } {
            own.push(self.add(field, own.first().copied()));
        }
        self.headed.get_or_insert_default().insert(name, own.clone());
        own
    }

    /// Heads a free column like `twin`, or else as the field's own.
    fn add(&mut self, field: Field, twin: Option<u32>) -> u32 {
        let (sheet, layout, schema) = (self.sheet, self.layout, &field.table.schema);
        let (free, key) = *self.free.get_or_insert_with(|| {
            // Whoever gets the key gets the new column.
            let key = schema.key_position().and_then(|key| layout.columns[key].first());
            (sheet.width(), key.or(layout.columns.iter().flatten().next()).copied())
        });
        let column = if field.index.is_some() { bare(field.column) } else { field.column.clone() };
        for &(index, role) in &layout.header {
            let row = self.headings.entry(index).or_default();
            let heading = match twin.or(key.filter(|_| role == HeaderRow::Flags)) {
                Some(model) => match row.binary_search_by_key(&model, |added| added.column) {
                    Ok(added) => row[added].value.clone(),
                    Err(_) => sheet.value_at(CellRef::new(index, model)).clone(),
                },
                None => match heading(schema, &column, role) {
                    text if text.is_empty() => Raw::Blank,
                    text => Raw::Text(text.into()),
                },
            };
            row.push(Entry::new(free, heading));
        }
        self.free = Some((free + 1, key));
        free
    }
}

/// Excel allows 31 characters, and not all of them.
fn sheet_name(table: &str) -> String {
    table.chars().map(|c| if "[]:*?/\\'".contains(c) { '_' } else { c }).take(31).collect()
}
