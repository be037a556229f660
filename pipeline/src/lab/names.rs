//! Reads a cell's name: `TABLE.KEY.COLUMN`, `TABLE.KEY` or `[FILE]SHEET!B2`.

use bistro_base::names::same_name;
use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::Sheet;

use super::cell::{Cell, Target, address};
use crate::check::Snapshot;
use crate::tables::{Record, Shape, Table, Tables};

/// In place of a key, every row.
pub(super) const EVERY_ROW: &str = "*";

pub(super) fn find(snapshot: &Snapshot, name: &str) -> Result<Cell, Problem> {
    let name = name.trim();
    let found = match name.trim_start_matches('\'').strip_prefix('[') {
        Some(rest) => by_address(snapshot, rest),
        None => by_table(&snapshot.tables, name),
    };
    let target = found.map_err(|problem| problem.arg("name", name))?;
    Ok(Cell { name: name.into(), target })
}

fn unknown() -> Problem {
    Problem::error("unknown-cell")
}

/// Each way to cut at a dot, since a table's name, a key and a column may all have dots.
fn cuts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices('.').map(|(at, _)| (&text[..at], &text[at + 1..]))
}

fn by_table(tables: &Tables, name: &str) -> Result<Target, Problem> {
    let named = |name: &str| tables.iter().find(|table| same_name(table.name(), name));
    if let Some((table, rest)) = cuts(name).find_map(|(table, rest)| Some((named(table)?, rest))) {
        return in_table(table, rest).map_err(|(problem, nearest)| {
            let nearest = nearest.map(|rest| format!("{}.{rest}", table.name()));
            problem.arg("table", table.name()).suggest(nearest)
        });
    }
    let (table, rest) = name.split_once('.').unwrap_or((name, ""));
    let candidates = tables.iter().filter_map(|own| {
        // The table may be misspelt, or left out.
        let rest = if rest.is_empty() && named(table).is_none() { name } else { rest };
        let rest = in_table(own, rest).map_or_else(|it| it.1, |_| Some(rest.into()))?;
        Some(format!("{}.{rest}", own.name()))
    });
    let distance = |own: &String| {
        let (own_table, own_rest) = own.split_once('.').unwrap_or_default();
        let bare = strsim::osa_distance(name, own_rest);
        bare.min(2 * strsim::osa_distance(table, own_table) + strsim::osa_distance(rest, own_rest))
    };
    let problem = if rest.is_empty() { unknown() } else { unknown().form("table") };
    Err(problem.arg("table", table).suggest(candidates.min_by_key(distance)))
}

/// The error comes with what `rest` is most like.
fn in_table(table: &Table, rest: &str) -> Result<Target, (Problem, Option<String>)> {
    let target = |rows, column| Target::Table { table: table.name().into(), rows, column };
    let nearest_column =
        |name| closest(name, table.schema.columns.iter().map(|it| it.name.clone()));
    if table.schema.shape == Shape::KeyValue {
        let problem = || (unknown().form("key").arg("key", rest), nearest_column(rest));
        return table.schema.position(rest).map(|at| target(vec![0], at)).ok_or_else(problem);
    }
    let keyed = || cuts(rest).filter_map(|(key, column)| Some((key, rows_of(table, key)?, column)));
    let whole = |(_, rows, column)| Some(target(rows, table.schema.position(column)?));
    if let Some(found) = keyed().find_map(whole) {
        return Ok(found);
    }
    if let Some((key, _, column)) = keyed().next() {
        let nearest = nearest_column(column).map(|column| format!("{key}.{column}"));
        return Err((unknown().form("column").arg("column", column), nearest));
    }
    let (problem, key, column) = match rest.split_once('.') {
        Some((key, column)) => (unknown().form("key").arg("key", key), key, column),
        None if rows_of(table, rest).is_some() => (unknown(), rest, rest),
        None => (unknown(), EVERY_ROW, rest),
    };
    let key = nearest_key(table, key).unwrap_or(EVERY_ROW.into());
    Err((problem, nearest_column(column).map(|column| format!("{key}.{column}"))))
}

/// A row that is switched on comes before those with its key that are not.
fn rows_of(table: &Table, key: &str) -> Option<Vec<usize>> {
    let mut rows = table.all_rows();
    if key != EVERY_ROW {
        rows.retain(|row| row.key().is_present() && row.key().to_string() == key);
        if rows.iter().any(|row| row.is_on()) {
            rows.retain(|row| row.is_on());
        }
    }
    (!rows.is_empty()).then(|| rows.iter().map(|row| row.index).collect())
}

fn nearest_key(table: &Table, key: &str) -> Option<String> {
    let keys = table.rows().map(Record::key).filter(|own| own.is_present() && key != EVERY_ROW);
    let by_size = key.parse::<i64>().ok().and_then(|key| {
        keys.clone().filter_map(|own| own.as_i64()).min_by_key(|own| own.abs_diff(key))
    });
    by_size.map(|key| key.to_string()).or_else(|| closest(key, keys.map(ToString::to_string)))
}

fn closest(name: &str, candidates: impl Iterator<Item = String>) -> Option<String> {
    let name = name.to_lowercase();
    candidates.min_by_key(|own| {
        let own = own.to_lowercase();
        (!own.starts_with(&name), strsim::osa_distance(&name, &own))
    })
}

/// `rest` follows the `[`.
fn by_address(snapshot: &Snapshot, rest: &str) -> Result<Target, Problem> {
    let (file, rest) = rest.split_once(']').ok_or_else(unknown)?;
    let (sheet, at) = rest.rsplit_once('!').unwrap_or(("", rest));
    let sheet = sheet.trim_matches('\'').replace("''", "'");
    let at: CellRef = at.replace('$', "").parse().map_err(|_| unknown())?;

    let (sources, wanted) = (&snapshot.sources, file.replace('\\', "/"));
    let in_tables = sources.workbooks().find(|it| it.0.strip_prefix("tables/") == Some(&wanted));
    let Some((path, workbook)) = in_tables.or_else(|| sources.linked_workbook("", &wanted)) else {
        let paths = sources.workbooks().map(|it| it.0.trim_start_matches("tables/").to_owned());
        let nearest = closest(file, paths).map(|path| address(&path, &sheet, at));
        return Err(unknown().form("file").arg("file", file).suggest(nearest));
    };
    let found = match &workbook.sheets[..] {
        [only] if only.name.is_empty() || sheet.is_empty() => Some(only),
        all => all.iter().find(|own| own.name.to_lowercase() == sheet.to_lowercase()),
    };
    let Some(sheet) = found else {
        let nearest = closest(&sheet, workbook.sheets.iter().map(|own| own.name.clone()));
        let nearest = nearest.map(|sheet| address(path, &sheet, at));
        return Err(unknown().form("sheet").arg("file", path).arg("sheet", sheet).suggest(nearest));
    };
    if let Some((row, column)) = value_at(&snapshot.tables, path, sheet, at) {
        return Ok(Cell::of(row, column).target);
    }
    let filled = sheet
        .rows
        .iter()
        .flat_map(|row| row.entries.iter().map(|entry| CellRef::new(row.index, entry.column)));
    if sheet.row_at(at.row).is_some() && filled.clone().any(|own| own.column == at.column) {
        return Ok(Target::Sheet { file: path.into(), sheet: sheet.name.clone(), at });
    }
    let distance = |own: &CellRef| {
        u64::from(own.row.abs_diff(at.row)) + u64::from(own.column.abs_diff(at.column))
    };
    let nearest = filled.min_by_key(distance).map(|own| address(path, &sheet.name, own));
    Err(unknown().form("empty").suggest(nearest))
}

/// The value of a table that is read from this cell alone.
pub(super) fn value_at<'a>(
    tables: &'a Tables,
    file: &str,
    sheet: &Sheet,
    at: CellRef,
) -> Option<(Record<'a>, usize)> {
    tables.iter().find_map(|table| {
        let layout =
            table.layouts.iter().find(|it| it.file == file && it.sheet.name == sheet.name)?;
        let is_there = |&(row, column): &(Record, usize)| {
            row.origin(column).is_some_and(|it| it.cell == at && std::ptr::eq(it.layout, layout))
        };
        if layout.pairs.is_some() {
            let row = table.row(0)?;
            return (0..table.schema.columns.len()).map(|column| (row, column)).find(is_there);
        }
        let column = layout.columns.iter().position(|own| own[..] == [at.column])?;
        (0..).map_while(|index| Some((table.row(index)?, column))).find(is_there)
    })
}
