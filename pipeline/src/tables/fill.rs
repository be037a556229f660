//! Reads every cell of an outlined table.

use std::collections::HashMap;

use bistro_base::names::same_name;
use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::{Entry, Row, RowHandle, Sheet, WorkbookFormat, trim};
use rayon::prelude::*;

use super::cells::CellReader;
use super::outline::Outline;
use super::table::Line;
use super::tags::{Switch, split_tags};
use super::tally::Tally;
use super::{Kind, Shape, Table, Value, rules};

/// What a table's values depend on beside its outline and its tags.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Setting {
    pub tier: Option<String>,
    /// The columns that refer to a table whose keys are text, in order.
    pub referring_to_text: Vec<usize>,
}

struct Filler<'a> {
    outline: &'a Outline,
    setting: &'a Setting,
    key: Option<usize>,
}

pub(super) fn fill(
    outline: &Outline,
    setting: &Setting,
    switch: &mut Switch,
) -> (Table, Vec<Problem>) {
    let filler = Filler { outline, setting, key: outline.schema.key_position() };
    let (mut lines, off): (Vec<_>, Vec<_>) =
        outline.lines.iter().partition(|line| filler.is_on(**line, switch));
    let switched_on = lines.len();
    lines.extend(off);
    let width = outline.schema.columns.len();
    let read =
        |index: usize| filler.read(lines[index / width], index % width).unwrap_or(Value::Invalid);
    let values = (0..lines.len() * width).into_par_iter().with_min_len(1 << 12).map(read).collect();
    let mut table = Table {
        schema: outline.schema.clone(),
        layouts: outline.parts.iter().map(|part| part.layout.clone()).collect(),
        lines,
        switched_on,
        values,
        stand_ins: filler.stand_ins(),
        keys: HashMap::new(),
        tags: switch.verdicts.tags(),
        idle_tags: outline.idle_tags.clone(),
        off_values: outline.off_values.clone(),
        is_partial: outline.is_partial,
    };
    let mut tally = Tally::default();
    filler.report_invalid(&table, &mut tally);
    rules::check(&mut table, &mut tally);
    (table, tally.finish())
}

impl Filler<'_> {
    fn read(&self, line: Line, index: usize) -> Result<Value, Problem> {
        let Some((part, cells)) = self.outline.cells(line, index) else { return Ok(Value::Blank) };
        let column = &self.outline.schema.columns[index];
        let refers_to_text = self.setting.referring_to_text.binary_search(&index).is_ok();
        let is_in_text_file = matches!(part.format, WorkbookFormat::Text { .. });
        let reader =
            CellReader { column, notation: part.notations[index], refers_to_text, is_in_text_file };
        let read = |kind, (row, entry): (&Row, &Entry)| {
            let is_among = |cells: fn(&Sheet) -> &[(RowHandle, u32)]| {
                cells(&part.layout.sheet).binary_search(&(row.handle, entry.column)).is_ok()
            };
            let place = || part.layout.place().cell(CellRef::new(row.index, entry.column));
            reader.read(kind, entry, is_among).map_err(|problem| problem.at(place()))
        };
        if let (Kind::List(item), true) = (&column.kind, part.is_spread[index]) {
            // A cell of text is one item, commas and all; a cell of numbers may hold several.
            let is_one_item = matches!(**item, Kind::Text | Kind::Any | Kind::List(_));
            let mut items = Vec::new();
            for cell in cells.filled() {
                match is_one_item {
                    true => items.push(read(item, cell)?),
                    false => items.extend_from_slice(read(&column.kind, cell)?.items()),
                }
            }
            return Ok(if items.is_empty() { Value::Blank } else { Value::List(items.into()) });
        }
        match cells.filled().next().map_or(Ok(Value::Blank), |cell| read(&column.kind, cell))? {
            Value::Text(key) if self.key == Some(index) => Ok(trim(&key).into()),
            value => Ok(value),
        }
    }

    fn is_on(&self, line: Line, switch: &mut Switch) -> bool {
        let Outline { schema, parts, .. } = self.outline;
        if schema.shape == Shape::KeyValue {
            return true;
        }
        let part = &parts[line.layout as usize];
        let row = &part.layout.sheet.rows[line.position as usize];
        let value = self.outline.tags.and_then(|column| match self.read(line, column).ok()? {
            Value::Blank => schema.columns[column].default.clone(),
            value => Some(value),
        });
        let listed =
            value.iter().flat_map(Value::leaves).flat_map(|it| split_tags(&it.to_string()));
        switch.keeps(listed.chain(part.tags_in(row)).collect(), || part.tags_place(row))
    }

    fn stand_ins(&self) -> Vec<Option<usize>> {
        let (Some(chosen), schema) = (&self.setting.tier, &self.outline.schema) else {
            return Vec::new();
        };
        let (mut stand_ins, names) = (vec![None; schema.columns.len()], schema.names());
        for (index, column) in schema.columns.iter().enumerate() {
            let base = column.tier().filter(|(_, tier)| same_name(tier, chosen));
            if let Some(base) = base.and_then(|(base, _)| names.position(base)) {
                stand_ins[base] = Some(index);
            }
        }
        stand_ins
    }

    /// Reads each bad cell again for its problem, so that a million of them take no memory.
    fn report_invalid(&self, table: &Table, tally: &mut Tally) {
        let width = table.schema.columns.len();
        let values = table.values[..table.switched_on * width].iter().enumerate();
        for (index, _) in values.filter(|(_, value)| matches!(value, Value::Invalid)) {
            if let Err(problem) = self.read(table.lines[index / width], index % width) {
                tally.push_in(index % width, problem);
            }
        }
    }
}
