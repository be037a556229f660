//! A table of records as someone who edits its sheets needs it: a row for each row and a column for
//! each column, with every cell as it was typed.

use std::collections::BTreeMap;

use bistro_base::problems::CellRef;
use bistro_workbook::Raw;

use super::spans::heading_of;
use super::{Heading, RecordSheet};
use crate::config::HeaderRow;
use crate::tables::table::Line;
use crate::tables::types::{Base, Constraint, Type, Types};
use crate::tables::{Choice, Column, Kind, Layout, Pairs, Schema, Shape, Table, Value, parse_cell};

/// The column for a cell that holds a whole value of this type.
pub fn as_cell_column(name: &str, kind: &Type) -> Column {
    let target = kind.constraints.iter().find_map(|constraint| match constraint {
        Constraint::Reference(targets) if targets.len() == 1 && targets[0].column.is_none() => {
            Some(&targets[0])
        }
        _ => None,
    });
    let mut column = Column::new(name, Kind::Text).optional();
    column.kind = match (&kind.base, target) {
        (Base::Enum(own), _) => {
            let choices = own.values.iter().map(|it| Choice {
                name: it.name.clone(),
                aliases: Vec::from_iter(it.alias.clone()),
            });
            let choices = Kind::Enum(choices.collect());
            column
                .separators
                .extend(own.is_flags.then(|| (1, kind.sep.clone().unwrap_or("|".into()))));
            if own.is_flags { choices.list() } else { choices }
        }
        (Base::Text, _) => Kind::Text,
        (base, Some(target)) => {
            column.default = (*base == Base::String).then(|| "".into());
            Kind::reference(&target.table)
        }
        (Base::Bool, _) => Kind::Bool,
        (Base::Byte | Base::Short | Base::Int | Base::Long, _) => Kind::Int,
        (Base::Float | Base::Double, _) => Kind::Float,
        (Base::DateTime, _) => Kind::Date,
        _ => Kind::Text,
    };
    column
}

/// What does not fit the column, such as `null` or a constant, stays text.
pub fn cell_value(column: &Column, raw: &Raw) -> Value {
    // A reference to keys of text has text for its default, and there `007` is not 7.
    let is_text = matches!(column.default, Some(Value::Text(_))) && !raw.is_blank();
    parse_cell(column, raw)
        .ok()
        .filter(|_| !is_text)
        .unwrap_or_else(|| raw.to_string().as_str().into())
}

/// Finds the column for each cell under a heading.
struct Walk<'a> {
    types: &'a Types,
    /// By the upright sheet's column.
    columns: BTreeMap<u32, Column>,
}

impl Walk<'_> {
    /// `like` has the name, and what the fields on the way say. With no type, nothing reads it.
    fn add(&mut self, heading: &Heading, kind: Option<&Type>, like: &Column) {
        // Each row holds an item, or an entry.
        let of_row = kind.map(|kind| match &kind.base {
            Base::Map(_, value) if heading.has_rows && !heading.children.is_empty() => value,
            _ => kind.item().filter(|_| heading.has_rows).unwrap_or(kind),
        });
        if heading.children.is_empty() {
            return self.add_leaf(heading, of_row, like);
        }
        let base = of_row.and_then(|kind| match &kind.base {
            Base::Struct(name) => self.types.structures.get(name),
            _ => None,
        });
        let concrete = base.map(|base| self.types.concrete(base)).unwrap_or_default();
        let tick = Type::new(Base::Bool);
        for child in &heading.children {
            let name = format!("{}.{}", like.name, child.name);
            let mut like = Column { name: name.trim_start_matches('.').to_owned(), ..like.clone() };
            let mut fields = concrete.iter().flat_map(|own| &own.fields);
            let field =
                fields.find(|it| heading_of(heading, it).is_some_and(|it| it.name == child.name));
            if let Some(field) = field {
                like.server_only |= field.server_only;
                like.description.clone_from(&field.description);
            }
            let kind = match (kind.map(|it| &it.base), of_row.map(|it| &it.base)) {
                (Some(Base::Map(key, _)), _) if child.name == "$key" => Some(&**key),
                (_, Some(Base::Map(_, value))) => Some(&**value),
                (_, Some(Base::Enum(_))) => Some(&tick),
                _ => field.map(|field| &field.kind).or(of_row.and_then(Type::item)),
            };
            self.add(child, kind, &like);
            if let Some(base) = base.filter(|_| heading.type_heading() == Some(child)) {
                let choices = concrete.iter().map(|own| Choice {
                    name: own.name_under(base).to_owned(),
                    aliases: Vec::from_iter(own.alias.clone()),
                });
                like.kind = Kind::Enum(choices.collect());
                self.columns.insert(child.first_column(), like);
            }
        }
    }

    fn add_leaf(&mut self, heading: &Heading, kind: Option<&Type>, like: &Column) {
        let is_split = heading.sep.is_some() || heading.format.is_some();
        let of_cell = kind.and_then(|kind| match kind.item() {
            Some(item) if !is_split && kind.sep.is_none() => Some(item),
            _ => kind.is_single().then_some(kind),
        });
        for (count, at) in (1..).zip(heading.columns.clone()) {
            let name =
                if count == 1 { like.name.clone() } else { format!("{} ({count})", like.name) };
            let mut column = as_cell_column(&name, of_cell.unwrap_or(&Type::new(Base::String)));
            let spelt = kind.filter(|kind| !kind.is_single()).map(|kind| kind.to_string());
            let lines = [like.description.clone()].into_iter().chain(spelt).collect::<Vec<_>>();
            (column.description, column.server_only) =
                (lines.join("  ").trim().to_owned(), like.server_only);
            self.columns.insert(at, column);
        }
    }
}

impl Table {
    fn cell_columns(&self, sheet: &RecordSheet) -> BTreeMap<u32, Column> {
        let kind = self.schema.record.clone().map(|name| Type::new(Base::Struct(name)));
        let mut walk = Walk { types: &self.schema.types, columns: BTreeMap::new() };
        walk.add(&sheet.root, kind.as_ref(), &Column::new("", Kind::Text).optional());
        let names =
            sheet.upright.row_at(sheet.root.row).into_iter().flat_map(|row| row.entries.iter());
        for entry in names.filter(|entry| entry.value.to_string().starts_with('#')) {
            let name = match Some(entry.column) == sheet.marks {
                true => "##".to_owned(),
                false => format!("{} ({})", entry.value, CellRef::column_letters(entry.column)),
            };
            walk.columns.entry(entry.column).or_insert(Column::new(&name, Kind::Text).optional());
        }
        let descriptions = sheet.row_of(HeaderRow::Descriptions).into_iter();
        for entry in descriptions
            .flat_map(|row| row.entries.iter())
            .filter(|it| Some(it.column) != sheet.marks)
        {
            let (text, column) = (entry.value.to_string(), walk.columns.get_mut(&entry.column));
            if let Some(own) = column.filter(|own| !own.description.contains(text.trim())) {
                own.description = format!("{text} {}", own.description).trim().to_owned();
            }
        }
        walk.columns
    }

    /// Its cells. One record that runs sideways and has no key is shown as keys and values.
    pub(in crate::tables) fn as_cells(&self) -> Self {
        let sheets: Vec<_> = self.layouts.iter().filter_map(Layout::record_sheet).collect();
        let schema =
            Schema { columns: Vec::new(), variant: None, sums: Vec::new(), ..self.schema.clone() };
        let layouts = self.layouts.iter().map(|own| Layout { columns: Vec::new(), ..own.clone() });
        let mut view =
            Self { schema, layouts: layouts.collect(), is_cell_view: true, ..Self::default() };
        let Schema { key, joint_key, indexes, .. } = &self.schema;
        let has_keys = key.is_some() || !joint_key.is_empty() || !indexes.is_empty();
        match sheets[..] {
            [only] if only.is_sideways && only.records.concat().len() == 1 && !has_keys => {
                self.fill_as_pairs(&mut view, only)
            }
            _ if sheets.iter().any(|sheet| sheet.is_sideways) => {
                fill_by_letters(&mut view, &sheets)
            }
            _ => self.fill_by_names(&mut view, &sheets),
        }
        let key = view.schema.key.take();
        view.schema.key =
            key.filter(|key| view.schema.shape == Shape::Rows && view.schema.column(key).is_some());
        let cells = (0..view.lines.len()).filter_map(|index| view.row(index)).flat_map(|row| {
            let columns = row.table.schema.columns.iter().enumerate();
            columns.map(move |(at, column)| cell_value(column, row.raw(at)))
        });
        view.values = cells.collect();
        view
    }

    fn fill_by_names(&self, view: &mut Self, sheets: &[&RecordSheet]) {
        let mut found = indexmap::IndexMap::<String, (Column, Vec<Vec<u32>>)>::new();
        for (index, sheet) in sheets.iter().enumerate() {
            for (at, column) in self.cell_columns(sheet) {
                let own = found
                    .entry(column.name.clone())
                    .or_insert((column, vec![Vec::new(); sheets.len()]));
                own.1[index] = vec![at];
            }
        }
        found.sort_by_cached_key(|name, _| (Some(name) != self.schema.key.as_ref(), name == "##"));
        for (column, places) in found.into_values() {
            view.schema.columns.push(column);
            view.layouts.iter_mut().zip(places).for_each(|(layout, at)| layout.columns.push(at));
        }
        let off: Vec<_> = self.lines[self.switched_on..].to_vec();
        let mut later = Vec::new();
        for (layout, sheet) in (0..).zip(sheets) {
            let line = |index: u32| Line {
                layout,
                position: sheet.upright.rows.partition_point(|row| row.index < index) as u32,
            };
            for row in sheet.body() {
                let first = sheet.record_at(row.index).map(|rows| line(rows[0]));
                let is_off = first.is_some_and(|first| off.binary_search(&first).is_ok());
                if is_off { &mut later } else { &mut view.lines }.push(line(row.index));
            }
        }
        view.switched_on = view.lines.len();
        view.lines.extend(later);
    }

    fn fill_as_pairs(&self, view: &mut Self, sheet: &RecordSheet) {
        let layout = &mut view.layouts[0];
        let mut pairs = Pairs {
            key_column: sheet.root.row,
            value_column: sheet.records[0][0],
            rows: Vec::new(),
        };
        for (row, column) in
            self.cell_columns(sheet).into_iter().filter(|(_, it)| !it.name.starts_with('#'))
        {
            // A row that is all blank is not there to be edited.
            if let Ok(position) = layout.sheet.rows.binary_search_by_key(&row, |row| row.index) {
                pairs.rows.push(Some(position));
                layout.columns.push(Vec::new());
                view.schema.columns.push(column);
            }
        }
        layout.pairs = Some(pairs);
        (view.schema.shape, view.switched_on) = (Shape::KeyValue, 1);
        view.lines = vec![Line { layout: 0, position: 0 }];
    }
}

/// The sheets as they lie, headers and all.
fn fill_by_letters(view: &mut Table, sheets: &[&RecordSheet]) {
    let rows = view.layouts.iter().flat_map(|layout| &layout.sheet.rows);
    let mut filled: Vec<_> = rows.flat_map(|row| row.entries.iter().map(|it| it.column)).collect();
    filled.sort_unstable();
    filled.dedup();
    // Room for one more record.
    filled.extend(filled.last().map(|last| last + 1));
    let column = |at: &u32| Column::new(&CellRef::column_letters(*at), Kind::Text).optional();
    view.schema.columns = filled.iter().map(column).collect();
    for (index, layout) in (0..sheets.len() as u32).zip(&mut view.layouts) {
        layout.columns = filled.iter().map(|at| vec![*at]).collect();
        view.lines.extend(
            (0..layout.sheet.rows.len() as u32).map(|position| Line { layout: index, position }),
        );
    }
    (view.schema.key, view.switched_on) = (None, view.lines.len());
}
