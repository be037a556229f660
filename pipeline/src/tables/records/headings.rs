//! The names over a sheet's columns, level by level.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use bistro_base::MAX_NESTING;
use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::{Entry, Raw, Row, Sheet, trim};

use super::words::Word;
use crate::tables::cells::about;
use crate::tables::types::split_escaped;

/// A name, and the columns under it. Rows and columns are those of the upright sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// Without its marks and attributes.
    pub name: String,
    pub row: u32,
    pub columns: RangeInclusive<u32>,
    /// `*name`: each row of the record holds an item.
    pub has_rows: bool,
    /// From left to right.
    pub children: Vec<Heading>,
    pub(super) is_required: bool,
    pub(super) sep: Option<String>,
    pub(super) default: Option<String>,
    pub(super) format: Option<Format>,
}

/// A notation in which one cell holds a whole list or structure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Format {
    Json,
    Lua,
    Lite,
}

/// A problem, and its cell in the upright sheet.
pub(super) type Misplaced = (Problem, CellRef);

/// The heading over all the others. `levels` are the rows of names, from the top.
pub(super) fn read(sheet: &Sheet, levels: &[&Row], first: u32) -> Result<Heading, Misplaced> {
    let row = levels.first().map_or(0, |row| row.index);
    let ends = sheet.merges.iter().map(|[first, last]| (*first, last.column)).collect();
    let mut root = Heading::new("", row, first..=u32::MAX);
    root.children = under(&root, &levels[..levels.len().min(MAX_NESTING)], &ends)?;
    if let Some(first) = root.children.iter_mut().find(|own| own.is_field()) {
        first.is_required = true;
    }
    Ok(root)
}

/// `ends` has the last column of each merged cell.
fn under(
    parent: &Heading,
    levels: &[&Row],
    ends: &BTreeMap<CellRef, u32>,
) -> Result<Vec<Heading>, Misplaced> {
    let Some((row, below)) = levels.split_first() else { return Ok(Vec::new()) };
    let mut cells = entries_in(row, &parent.columns).iter().filter(|it| it.is_filled());
    let (mut headings, mut names) = (Vec::new(), HashSet::new());
    while let Some(entry) = cells.next() {
        let cell = CellRef::new(row.index, entry.column);
        let text = Word::of(&entry.value, cell).text();
        let fail = |problem| (about(problem, &text), cell);
        if matches!(entry.value, Raw::Error(_) | Raw::Blank) {
            return Err(fail(Problem::error("bad-column-name")));
        } else if trim(&text).starts_with('#') {
            continue;
        }
        let opened = trim(&text).strip_prefix('[');
        let last = ends.get(&cell).copied().unwrap_or(cell.column);
        let mut heading =
            Heading::new(opened.unwrap_or(trim(&text)), row.index, cell.column..=last);
        let spelt = heading.take_marks().map_err(fail)?;
        if opened.is_some() {
            let closes = |next: &&Entry| {
                let text = next.value.to_string();
                trim(&text).strip_suffix(']').is_some_and(|it| it == spelt || it == heading.name)
            };
            let unclosed =
                || fail(Problem::error("bad-heading").form("unclosed").arg("name", &spelt));
            heading.columns =
                cell.column..=cells.next().filter(closes).ok_or_else(unclosed)?.column;
        }
        if !names.insert(heading.name.clone()) {
            return Err(fail(Problem::error("bad-heading").form("repeated")));
        }
        heading.children = under(&heading, below, ends)?;
        headings.push(heading);
    }
    Ok(headings)
}

pub(super) fn entries_in<'a>(row: &'a Row, columns: &RangeInclusive<u32>) -> &'a [Entry] {
    let first = row.entries.partition_point(|entry| entry.column < *columns.start());
    &row.entries[first..row.entries.partition_point(|entry| entry.column <= *columns.end())]
}

/// Spaces are a value here, since a field of text keeps them.
pub(super) fn is_empty(entry: &Entry) -> bool {
    match &entry.value {
        Raw::Text(text) => text.is_empty(),
        Raw::Blank => entry.formula.is_none(),
        _ => false,
    }
}

impl Heading {
    fn new(name: &str, row: u32, columns: RangeInclusive<u32>) -> Self {
        Self {
            name: name.to_owned(),
            row,
            columns,
            has_rows: false,
            children: Vec::new(),
            is_required: false,
            sep: None,
            default: None,
            format: None,
        }
    }

    /// Moves `*`, `!` and attributes out of the name. Returns it with the first two.
    fn take_marks(&mut self) -> Result<String, Problem> {
        if self.name.contains('&') {
            return Err(Problem::error("bad-heading").form("old"));
        }
        let mut pieces = split_escaped(&self.name, '#').into_iter();
        let spelt = pieces.next().unwrap_or_default();
        let name = spelt.trim_start_matches(['*', '!']);
        let marks = &spelt[..spelt.len() - name.len()];
        (self.has_rows, self.is_required) = (marks.contains('*'), marks.contains('!'));
        self.name = trim(name).to_owned();
        for piece in pieces {
            let unknown = || about(Problem::error("bad-heading"), &piece);
            let (key, value) = piece.split_once('=').ok_or_else(unknown)?;
            let text = Some(trim(value).to_owned()).filter(|text| !text.is_empty());
            match (trim(key), trim(value)) {
                ("sep", _) => self.sep = text,
                ("default", _) => self.default = Some(text.unwrap_or_default()),
                ("non_empty", value) => self.is_required = value == "1",
                ("multi_rows", value) => self.has_rows = matches!(value, "1" | "true"),
                ("format", "stream") => {}
                ("format", "json") => self.format = Some(Format::Json),
                ("format", "lua") => self.format = Some(Format::Lua),
                ("format", "lite") => self.format = Some(Format::Lite),
                _ => return Err(unknown()),
            }
        }
        Ok(spelt)
    }

    /// What a blank cell stands for.
    pub(super) fn default(&self) -> Option<&str> {
        self.default.as_deref().filter(|text| !text.is_empty())
    }

    pub fn first_column(&self) -> u32 {
        *self.columns.start()
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|own| own.name == name)
    }

    /// Not so `$type` and its kin, or `name@en`.
    pub fn is_field(&self) -> bool {
        !(self.name.starts_with('$') || self.name.starts_with("__") || self.name.contains('@'))
    }

    /// Whether a value under it may take several rows.
    pub fn has_rows_below(&self) -> bool {
        self.children.iter().any(|own| own.has_rows || own.has_rows_below())
    }

    /// Whether only a record's first row has a value in this column.
    pub fn is_in_first_row(&self, column: u32) -> bool {
        let mut children = self.children.iter().filter(|own| own.columns.contains(&column));
        children
            .any(|own| !own.has_rows && (own.children.is_empty() || own.is_in_first_row(column)))
    }

    /// Each heading with none under it, and the names that lead to it: `rewards.count`.
    pub fn leaves(&self) -> Vec<(String, &Self)> {
        let mut leaves = Vec::new();
        for child in &self.children {
            leaves.extend(child.children.is_empty().then(|| (child.name.clone(), child)));
            let below = child.leaves().into_iter();
            leaves.extend(below.map(|(path, leaf)| (format!("{}.{path}", child.name), leaf)));
        }
        leaves
    }

    pub(super) fn is_blank_in(&self, row: &Row) -> bool {
        entries_in(row, &self.columns).iter().all(is_empty)
    }

    pub(super) fn has_no_value_in(&self, row: &Row) -> bool {
        match &self.children[..] {
            [] => self.is_blank_in(row),
            children => children.iter().all(|own| own.has_no_value_in(row)),
        }
    }

    /// Whether a row holds only more items of what the rows above it began.
    fn is_continued_by(&self, row: &Row) -> bool {
        match &self.children[..] {
            [] => self.is_blank_in(row),
            children => children.iter().all(|own| own.has_rows || own.is_continued_by(row)),
        }
    }

    /// The rows of each of the values under it.
    pub(super) fn split<'a>(&self, rows: impl Iterator<Item = &'a Row>) -> Vec<Vec<&'a Row>> {
        let (mut values, is_long) = (Vec::<Vec<_>>::new(), self.has_rows_below());
        for row in rows.filter(|row| !self.is_blank_in(row)) {
            match values.last_mut() {
                Some(last) if is_long && self.is_continued_by(row) => last.push(row),
                _ => values.push(vec![row]),
            }
        }
        values
    }
}
