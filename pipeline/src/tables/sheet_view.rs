//! Tables as someone who edits their sheets needs them, with the `#` columns and sheets that formulas
//! read and that no build does.

use std::sync::Arc;

use bistro_base::problems::CellRef;
use bistro_workbook::{Raw, Sheet, as_shown, trim};

use super::records::{as_cell_column, cell_value};
use super::table::Line;
use super::{Column, Kind, Layout, Record, Schema, Shape, Table, Value};
use crate::config::HeaderRow;
use crate::project::{Sources, may_hold_tables};

/// Blank columns to the right of a `#` sheet's last, to type in.
const SPARE_COLUMNS: u32 = 2;
/// One stray cell may lie thousands of columns away.
const MAX_COLUMNS: u32 = 200;

/// A visible sheet whose name starts with `#`, such as one of parameters.
pub struct NoteSheet<'a> {
    pub file: &'a str,
    pub sheet: &'a Arc<Sheet>,
}

impl<'a> NoteSheet<'a> {
    pub fn all(sources: &'a Sources) -> impl Iterator<Item = Self> {
        let workbooks = sources.workbooks().filter(|(file, _)| may_hold_tables(file));
        workbooks.flat_map(|(file, workbook)| {
            let notes = workbook.sheets.iter().filter(|it| !it.hidden && it.name.starts_with('#'));
            notes.map(move |sheet| Self { file, sheet })
        })
    }

    /// Such as `[foods.xlsx]#params`.
    pub fn name(&self) -> String {
        format!("[{}]{}", self.file.trim_start_matches("tables/"), self.sheet.name)
    }

    /// It has no header: its columns go by their letters, and each row that is not blank is data.
    pub fn to_table(&self) -> Table {
        let rows = &self.sheet.rows;
        let columns = 0..(self.sheet.width() + SPARE_COLUMNS).min(MAX_COLUMNS);
        let named = columns.clone().map(|at| note_column(&CellRef::column_letters(at)));
        let values = rows.iter().flat_map(|row| columns.clone().map(|at| as_typed(row.value(at))));
        Table {
            schema: Schema::new(&self.name(), named),
            lines: (0..rows.len() as u32).map(|position| Line { layout: 0, position }).collect(),
            switched_on: rows.len(),
            values: values.collect(),
            layouts: vec![Layout {
                tag_columns: Vec::new(),
                file: self.file.to_owned(),
                sheet: self.sheet.clone(),
                header: Vec::new(),
                first_data_row: 0,
                columns: columns.map(|at| vec![at]).collect(),
                pairs: None,
                records: None,
            }],
            ..Table::default()
        }
    }
}

impl Table {
    /// Whether it was made from a [`NoteSheet`].
    pub fn is_note_sheet(&self) -> bool {
        let has_no_header = |it: &Layout| it.header.is_empty() && it.records.is_none();
        self.schema.shape == Shape::Rows && self.layouts.iter().any(has_no_header)
    }

    /// Whether a column is one that no build reads, and so has no type.
    pub fn is_note(&self, column: usize) -> bool {
        self.is_note_sheet() || self.schema.columns[column].name.starts_with('#')
    }

    /// The same rows, with the key first, then the other columns as the sheet has them, `#` columns
    /// included, and last those that it lacks. Values of named types are as they were typed, and a
    /// table of records has a row and a column for each of its sheet's.
    pub fn in_sheet_order(&self) -> Self {
        match self.schema.shape {
            _ if self.has_records() => self.as_cells(),
            Shape::Rows => self.reordered().with_typed_cells(),
            Shape::KeyValue => self.clone().with_typed_cells(),
        }
    }

    fn with_typed_cells(mut self) -> Self {
        let width = self.schema.columns.len();
        for at in 0..width {
            let old = self.schema.columns[at].clone();
            let Kind::Declared(own) = old.kind.item() else { continue };
            let Column { kind, separators, .. } = as_cell_column(&old.name, &own.kind);
            let kind = (0..old.kind.depth()).fold(kind, |kind, _| kind.list());
            let column = Column { kind, separators, default: None, ..old.clone() };
            for index in 0..self.lines.len() {
                let row = Record { table: &self, index };
                let cells = row.source().map(|(layout, row)| {
                    let cells =
                        layout.columns[at].iter().map(|at| cell_value(&column, row.value(*at)));
                    cells.flat_map(|value| value.items().to_vec()).collect()
                });
                self.values[index * width + at] = match cells.filter(|_| old.kind.depth() > 0) {
                    Some(items) => Value::List(items),
                    None => cell_value(&column, row.raw(at)),
                };
            }
            self.schema.columns[at] = column;
        }
        self
    }

    fn reordered(&self) -> Self {
        let (mut schema, mut layouts) = (self.schema.clone(), self.layouts.clone());
        add_notes(&mut schema, &mut layouts);
        let (own, key) = (self.schema.columns.len(), self.schema.key_position());
        let mut order: Vec<_> = (0..schema.columns.len()).collect();
        order.sort_by_cached_key(|&at| {
            let mut sheets = layouts.iter().enumerate();
            let place = sheets.find_map(|(sheet, it)| Some((sheet, *it.columns[at].first()?)));
            (Some(at) != key, place.is_none(), place)
        });
        let rows = (0..self.lines.len()).filter_map(|index| self.row(index));
        let values = rows.flat_map(|row| {
            let slots = &layouts[row.layout_index()].columns;
            order.iter().map(move |&at| match row.source().zip(slots[at].first()) {
                _ if at < own => row.value(at).clone(),
                cell => cell.map_or(Value::Blank, |((_, row), at)| as_typed(row.value(*at))),
            })
        });
        let values = values.collect();
        let stand_in = |at: &usize| {
            let other = self.stand_ins.get(*at).copied().flatten()?;
            order.iter().position(|own| *own == other)
        };
        schema.columns = order.iter().map(|at| schema.columns[*at].clone()).collect();
        for layout in &mut layouts {
            layout.columns = order.iter().map(|at| layout.columns[*at].clone()).collect();
        }
        Self {
            schema,
            layouts,
            values,
            stand_ins: order.iter().map(stand_in).collect(),
            lines: self.lines.clone(),
            switched_on: self.switched_on,
            keys: self.keys.clone(),
            ..Self::default()
        }
    }
}

fn add_notes(schema: &mut Schema, layouts: &mut [Layout]) {
    for sheet in 0..layouts.len() {
        let layout = layouts[sheet].clone();
        let row = |role| layout.sheet.row_at(layout.row_of(role)?);
        for entry in row(HeaderRow::Names).iter().flat_map(|names| names.entries.iter()) {
            let mut name = trim(&entry.value.to_string()).to_owned();
            let is_read = layout.columns.iter().any(|own| own.contains(&entry.column));
            if !name.starts_with('#') || name.starts_with("##") || is_read {
                continue;
            }
            let position = |name: &str| schema.columns.iter().position(|own| own.name == name);
            if position(&name).is_some_and(|at| !layouts[sheet].columns[at].is_empty()) {
                name = format!("{name} ({})", CellRef::column_letters(entry.column));
            }
            let at = position(&name).unwrap_or_else(|| {
                let about =
                    row(HeaderRow::Descriptions).map(|it| it.value(entry.column).to_string());
                schema.columns.push(note_column(&name).described(about.unwrap_or_default()));
                layouts.iter_mut().for_each(|layout| layout.columns.push(Vec::new()));
                schema.columns.len() - 1
            });
            layouts[sheet].columns[at].push(entry.column);
        }
    }
}

/// What is typed into a column of numbers is a number if it can be, and otherwise stays text.
fn note_column(name: &str) -> Column {
    Column::new(name, Kind::Float).optional()
}

fn as_typed(raw: &Raw) -> Value {
    let is_number = |text: &str, number: &f64| number.is_finite() && number.to_string() == text;
    match raw {
        Raw::Blank => Value::Blank,
        Raw::Number(number) => Value::Float(as_shown(*number)),
        Raw::Bool(truth) => Value::Bool(*truth),
        _ => {
            let text = raw.to_string();
            let number = text.parse().ok().filter(|number| is_number(&text, number));
            number.map_or_else(|| text.as_str().into(), Value::Float)
        }
    }
}
