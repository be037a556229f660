//! Declares what a sheet leaves unsaid and the game's JSON shows: its header, its key, and its
//! columns' types.

use std::collections::BTreeSet;

use bistro_base::json::is_same;
use bistro_base::names::same_name;
use bistro_base::problems::{Cause, Problem};
use bistro_workbook::{Row, Workbook};
use serde_json::{Value as Json, json};

use super::json_table::JsonTable;
use super::pairing::{MAX_HEADER_ROWS, Sample};
use crate::export_plan::empty_value;
use crate::tables::{self, Kind, Shape, Table, Value};

/// A sheet, and its table's section of `bistro.toml`.
pub(super) struct Sheet<'a> {
    pub file: &'a str,
    pub workbook: &'a Workbook,
    pub section: &'a mut Json,
}

impl Sheet<'_> {
    /// Each thing that is tried stays only if it helps.
    pub fn fit_to(&mut self, json: &Json) -> Option<()> {
        let (table, _) = self.read(self.section)?;
        if JsonTable::for_table(json, &table).shape.is_none() && table.schema.shape == Shape::Rows {
            self.try_out(&["key_value"], json!(true), |_, errors| errors.is_empty());
        }
        self.fit_header(json);
        let (table, errors) = self.read(self.section)?;
        let original = JsonTable::for_table(json, &table);
        for column in table.schema.columns.iter().map(|column| &column.name) {
            let has_errors =
                |errors: &[Problem]| errors.iter().any(|it| it.column() == Some(column));
            let wanted = original
                .keys
                .iter()
                .find(|key| same_name(key, column))
                .map(|it| original.values(it));
            let gives_them = |table: &Table, errors: &[Problem]| {
                let is_wanted = |wanted: &Vec<_>| gives(table, column, wanted);
                !has_errors(errors) && wanted.as_ref().is_none_or(is_wanted)
            };
            if gives_them(&table, &errors) {
                continue;
            }
            let own = table.schema.column(column).map(|it| it.kind.clone());
            let shown = wanted.as_ref().map(|values| original.kind_of(values));
            let mut kinds = own.into_iter().chain(shown).chain([Kind::Any, Kind::Text]);
            let mut declare = |kind: &Kind, test: &dyn Fn(&Table, &[Problem]) -> bool| {
                self.try_out(&["columns", column], json!(format!("{kind}?")), test)
            };
            // Failing that, the sheet has values that the file lacks, and the comparison names them.
            if !kinds.clone().any(|kind| declare(&kind, &gives_them)) && has_errors(&errors) {
                kinds.next().inspect(|own| _ = declare(own, &|_, errors| !has_errors(errors)));
            }
        }
        let (table, errors) = self.read(self.section)?;
        let repeats = |errors: &[Problem]| errors.iter().any(|it| it.is(Cause::RepeatedKey));
        let by = original.columns_of_keys(&table).unwrap_or_default();
        if by.len() > 1 || repeats(&errors) {
            self.try_out(&["key"], json!(by.join("+")), |_, now| {
                !repeats(now) && now.len() <= errors.len()
            });
        }
        Some(())
    }

    /// Where the guess gives other rows than the file has, the names are in the row that has most
    /// of the file's keys, and the data starts where it gives as many rows.
    fn fit_header(&mut self, json: &Json) -> Option<()> {
        let agrees = |table: &Table, errors: &[Problem]| {
            let original = JsonTable::for_table(json, table);
            let named = original.keys.iter().filter(|key| table.schema.position(key).is_some());
            table.len() == original.len()
                && 2 * named.count() > original.keys.len()
                && !errors.iter().any(|it| it.is(Cause::UnclearFlags))
        };
        let (table, errors) = self.read(self.section)?;
        if table.schema.shape == Shape::KeyValue || agrees(&table, &errors) {
            return None;
        }
        let (keys, sheet) = (Sample::of_json(json), &table.layouts.first()?.sheet);
        let known = |row: &&Row| {
            row.entries.iter().filter(|it| keys.has_name(&it.value.to_string())).count()
        };
        let top = sheet.rows.iter().filter(|row| row.index < MAX_HEADER_ROWS);
        let names = top.rev().max_by_key(known)?.index;
        // A stale file may lack a row that is data, which must not be taken for part of the header.
        let is_data = |index: &u32| {
            let mut cells = sheet.row_at(*index).into_iter().flat_map(|row| row.entries.iter());
            cells.any(|cell| cell.value.to_string().trim().parse::<f64>().is_ok())
        };
        for last in (names..MAX_HEADER_ROWS).take_while(|row| *row == names || !is_data(row)) {
            let header = (0..=last).map(|row| if row == names { "names" } else { "skip" });
            if self.try_out(&["header"], header.collect(), agrees) {
                break;
            }
        }
        Some(())
    }

    fn try_out(
        &mut self,
        keys: &[&str],
        value: Json,
        helps: impl Fn(&Table, &[Problem]) -> bool,
    ) -> bool {
        let mut section = self.section.clone();
        *keys.iter().fold(&mut section, |section, key| &mut section[*key]) = value;
        let is_kept = self.read(&section).is_some_and(|(table, errors)| helps(&table, &errors));
        if is_kept {
            *self.section = section;
        }
        is_kept
    }

    /// The table, and its errors.
    fn read(&self, section: &Json) -> Option<(Table, Vec<Problem>)> {
        let (config, mut problems) = (serde_json::from_value(section.clone()).ok()?, Vec::new());
        let table = tables::read_table(self.file, self.workbook, None, &config, &mut problems)?;
        problems.retain(Problem::is_error);
        Some((table, problems))
    }
}

/// Whether a column has these values, blanks apart, in any order.
fn gives(table: &Table, column: &str, wanted: &[Option<&Json>]) -> bool {
    let filled = |value: Json| {
        let text = value.to_string().replace(".0,", ",").replace(".0]", "]");
        let text = text.trim_end_matches(".0");
        (!["null", "\"\"", "[]", "0", "false"].contains(&text)).then(|| text.to_owned())
    };
    let own: BTreeSet<_> =
        table.rows().filter_map(|row| filled(row.get(column).to_json())).collect();
    // A blank is exported as the empty value of its type, which the file shows too.
    let has_blanks = table.rows().any(|row| *row.get(column) == Value::Blank);
    let blank = table.schema.column(column).map(|it| empty_value(&it.kind)).unwrap_or_default();
    let is_filled_in = wanted.iter().all(|it| it.is_some_and(|it| !it.is_null()));
    if has_blanks && is_filled_in && !wanted.iter().flatten().any(|it| is_same(it, &blank)) {
        return false;
    }
    own == wanted.iter().flatten().filter_map(|value| filled((*value).clone())).collect()
}
