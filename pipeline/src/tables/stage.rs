//! Checks all the tables of a project, redoing only those whose inputs have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::*;
use crate::problems::{Place, Problem};

pub struct Inputs<'a> {
    /// By path in the project, such as `tables/foods.xlsx`.
    pub workbooks: &'a BTreeMap<String, Arc<Workbook>>,
    /// Paths of workbooks that failed to load, whose tables are then not reported as missing.
    pub unreadable: &'a BTreeSet<String>,
    /// Sheets that are not tables: a path, and a sheet's name or `None` for all of its sheets.
    pub excluded: &'a [(String, Option<String>)],
    pub config: &'a BTreeMap<String, TableConfig>,
    pub built_in: &'a [Schema],
    pub sprites: &'a BTreeSet<String>,
    /// Paths under `assets/`, without that folder.
    pub assets: &'a BTreeSet<String>,
    /// Whether a row with these tags is switched on. Not asked about a row with no tags.
    pub keeps: &'a (dyn Fn(&[String]) -> bool + Sync),
    pub tier: Option<&'a str>,
    /// Every tier that a column such as `particles@low` may name.
    pub tiers: &'a BTreeSet<String>,
}

/// The tables of the last check, with their inputs.
#[derive(Default)]
pub struct Memo {}

pub fn check(_memo: &mut Memo, _inputs: Inputs, _problems: &mut Vec<Problem>) -> Tables {
    Tables::default()
}

/// Reads a workbook or a CSV file by its content. `file` is its name, for problems.
pub fn read_workbook(file: &str, _bytes: &[u8]) -> Result<Workbook, Problem> {
    Err(Problem::error("not-text").at(Place::file(file)))
}

/// Reads one sheet on its own: `config.sheet`, or else the first visible one with a table. Its
/// references, sprites and assets are not looked up, and all of its rows are switched on.
pub fn read_table(
    _file: &str,
    _workbook: &Workbook,
    _schema: Option<&Schema>,
    _config: &TableConfig,
    _problems: &mut Vec<Problem>,
) -> Option<Table> {
    None
}

/// What a cell would mean in this column. The problem has no place.
pub fn parse_cell(_column: &Column, raw: &Raw) -> Result<Value, Problem> {
    Ok(calendar::from_text(&raw.to_string()).map_or(Value::Blank, |date| date.as_str().into()))
}
