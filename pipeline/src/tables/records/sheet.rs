//! Which rows of a sheet are its header, and which make each record. No type is needed to say.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{Entry, Row, RowHandle, Sheet, trim};

use super::headings::{self, Heading};
use crate::config::{HeaderRow, TableConfig};
use crate::tables::capped_problems::CappedProblems;
use crate::tables::header::{Header, Hints, filled, says_sideways};

#[derive(Clone, Debug, PartialEq)]
pub struct RecordSheet {
    /// The sheet, or its mirror image if it runs sideways, so that a record is always rows. All
    /// rows and columns here are this one's.
    pub upright: Arc<Sheet>,
    pub is_sideways: bool,
    /// The index and the role of each row of the header.
    pub header: Vec<(u32, HeaderRow)>,
    /// The column of `##` marks and of tags.
    pub marks: Option<u32>,
    /// Its children are the top level of names.
    pub root: Heading,
    /// The indices of each record's rows.
    pub records: Vec<Vec<u32>>,
}

/// The words after a row's `##`, such as `var` and `column`.
fn mark(row: &Row) -> Option<Vec<String>> {
    let text = row.value(0).to_string().to_lowercase();
    let words = trim(&text).strip_prefix("##")?.split(['#', '&']).map(trim);
    Some(words.filter(|word| !word.is_empty()).map(str::to_owned).collect())
}

/// Whether its first cell starts with `##`.
pub fn is_marked(sheet: &Sheet) -> bool {
    sheet.row_at(0).and_then(mark).is_some()
}

fn is_sideways(sheet: &Sheet) -> bool {
    let Some((row, words)) = sheet.row_at(0).and_then(|row| Some((row, mark(row)?))) else {
        return false;
    };
    let second = row.value(1).to_string().to_lowercase();
    words.iter().any(|word| says_sideways(word)) || ["##var", "##type"].contains(&trim(&second))
}

/// The marked rows at the top of an upright sheet.
fn marked_header(sheet: &Sheet) -> Vec<(u32, HeaderRow)> {
    let rows = (0..).map_while(|index| Some((index, mark(sheet.row_at(index)?)?)));
    let mut roles = Vec::<(u32, HeaderRow)>::new();
    for (index, mut words) in rows {
        words.retain(|it| !says_sideways(it) && it != "row" && !it.starts_with("table="));
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        let is_new = |role| roles.iter().all(|(_, own)| *own != role);
        let role = match () {
            _ if has(&["var", "field", "+"]) || (index == 0 && words.is_empty()) => {
                HeaderRow::Names
            }
            _ if has(&["type"]) && is_new(HeaderRow::Types) => HeaderRow::Types,
            _ if has(&["group"]) && is_new(HeaderRow::Flags) => HeaderRow::Flags,
            _ if has(&["desc", "comment"]) || words.is_empty() => HeaderRow::Descriptions,
            _ => HeaderRow::Skip,
        };
        roles.push((index, role));
    }
    roles
}

fn mirrored(sheet: &Sheet) -> Sheet {
    let mut columns = BTreeMap::<u32, Vec<Entry>>::new();
    for row in &sheet.rows {
        for entry in row.entries.iter() {
            columns
                .entry(entry.column)
                .or_default()
                .push(Entry { column: row.index, ..entry.clone() });
        }
    }
    let row = |(index, entries): (u32, Vec<_>)| Row {
        handle: RowHandle(index.into()),
        index,
        entries: entries.into(),
    };
    let merges = sheet.merges.iter().map(|ends| ends.map(|it| CellRef::new(it.column, it.row)));
    Sheet {
        name: sheet.name.clone(),
        rows: columns.into_iter().map(row).collect(),
        merges: merges.collect(),
        ..Sheet::default()
    }
}

impl RecordSheet {
    /// Whether a sheet is laid out in a way that only a table of records can be: sideways, or with
    /// names of several levels, columns or rows.
    pub fn is_needed_for(sheet: &Sheet) -> bool {
        if !is_marked(sheet) || is_sideways(sheet) {
            return is_sideways(sheet);
        }
        let header = marked_header(sheet);
        let levels = header.iter().filter(|(_, role)| *role == HeaderRow::Names);
        let mut levels = levels.filter_map(|(index, _)| sheet.row_at(*index));
        let Some(top) = levels.next() else { return false };
        let is_special = |entry: &Entry| {
            let name = entry.value.to_string();
            let has_attribute = name.contains("#format=") || name.contains("#multi_rows=");
            trim(&name).starts_with(['*', '[']) || has_attribute
        };
        let is_wide = |[first, last]: &[CellRef; 2]| {
            let mut data = sheet.rows.iter().filter(|row| mark(row).is_none());
            let is_under = |row: &Row| {
                let others = first.column + 1..=last.column;
                filled(row).any(|entry| others.contains(&entry.column))
            };
            let is_note = top.value(first.column).to_string().starts_with('#');
            first.row == top.index && first.column < last.column && !is_note && data.any(is_under)
        };
        // Under a first `##` of descriptions, a `##var` row that names every column is the top one.
        let first_name = filled(top).nth(1).map(|entry| entry.column);
        let is_second_level = |row: &Row| match filled(row).nth(1) {
            Some(name) => mark(top) != Some(Vec::new()) || Some(name.column) > first_name,
            None => false,
        };
        filled(top).any(is_special)
            || levels.any(is_second_level)
            || sheet.merges.iter().any(is_wide)
    }

    /// `place` is the sheet's. `pinned` may say what each row holds, in place of marks.
    pub fn read(sheet: &Arc<Sheet>, place: &Place, pinned: &[HeaderRow]) -> Result<Self, Problem> {
        let is_sideways = is_sideways(sheet);
        let upright = if is_sideways { Arc::new(mirrored(sheet)) } else { sheet.clone() };
        let (header, marks) = match is_marked(sheet) && pinned.is_empty() {
            true => (marked_header(&upright), Some(0)),
            false => {
                let hints = Hints { pinned, ..Hints::default() };
                let header = Header::find(sheet, place, &hints, &mut CappedProblems::default())?;
                (header.rows, header.marks)
            }
        };
        let levels = header.iter().filter(|(_, role)| *role == HeaderRow::Names);
        let levels: Vec<_> = levels.filter_map(|(index, _)| upright.row_at(*index)).collect();
        let root = headings::read(&upright, &levels, marks.map_or(0, |column| column + 1));
        let root = root.map_err(|(problem, cell)| {
            let cell = if is_sideways { CellRef::new(cell.column, cell.row) } else { cell };
            problem.at(place.clone().cell(cell))
        })?;
        if root.children.is_empty() {
            return Err(Problem::error("no-header").form("marked").at(place.clone()));
        }
        let mut own = Self { upright, is_sideways, header, marks, root, records: Vec::new() };
        let rows = own.body().filter(|row| !own.root.has_no_value_in(row) || own.is_in_gap(row));
        let indices = |rows: Vec<&Row>| rows.iter().map(|row| row.index).collect();
        own.records = own.root.split(rows).into_iter().map(indices).collect();
        Ok(own)
    }

    /// Whether a row fills a column that is under a `*name`, but under none of the names below it.
    fn is_in_gap(&self, row: &Row) -> bool {
        self.root.children.iter().any(|own| own.has_rows && !own.is_blank_in(row))
    }

    pub fn first_data_row(&self) -> u32 {
        self.header.last().map_or(0, |(index, _)| index + 1)
    }

    /// The rows under the header, but for those that are blank, commented out or totals.
    pub fn body(&self) -> impl Iterator<Item = &Row> {
        self.upright.rows.iter().filter(|row| {
            row.index >= self.first_data_row()
                && !trim(&self.tags_of(row)).starts_with("##")
                && filled(row).any(|entry| !self.upright.is_total(row, entry.column))
        })
    }

    pub(super) fn tags_of(&self, row: &Row) -> String {
        self.marks.map(|column| row.value(column).to_string()).unwrap_or_default()
    }

    pub(super) fn row_of(&self, role: HeaderRow) -> Option<&Row> {
        self.upright.row_at(self.header.iter().find(|(_, own)| *own == role)?.0)
    }

    /// The cell of the sheet as it really lies.
    pub fn cell(&self, row: u32, column: u32) -> CellRef {
        if self.is_sideways { CellRef::new(column, row) } else { CellRef::new(row, column) }
    }

    /// The rows of the record that has this one.
    pub fn record_at(&self, row: u32) -> Option<&[u32]> {
        let before = self.records.partition_point(|rows| rows[0] <= row);
        Some(&*self.records[before.checked_sub(1)?]).filter(|rows| rows.contains(&row))
    }

    /// This row, and those of each record or item that starts in it.
    pub fn rows_begun_at(&self, row: u32) -> BTreeSet<u32> {
        let rows = self.record_at(row).unwrap_or_default().iter();
        let rows: Vec<_> = rows.filter_map(|index| self.upright.row_at(*index)).collect();
        let (mut begun, mut left) = (BTreeSet::from([row]), vec![(&self.root, rows)]);
        while let Some((heading, rows)) = left.pop() {
            if rows.first().is_some_and(|first| first.index == row) {
                begun.extend(rows.iter().map(|row| row.index));
                continue;
            }
            for child in heading.children.iter().filter(|own| own.has_rows_below()) {
                match child.has_rows {
                    true => left.extend(
                        child.split(rows.iter().copied()).into_iter().map(|it| (child, it)),
                    ),
                    false => left.push((child, rows.clone())),
                }
            }
        }
        begun
    }

    /// What a record has under these names of the top level.
    pub fn key_of(&self, record: &[u32], names: &[String]) -> Vec<String> {
        let value = |name: &String| {
            let column = self.root.child(name)?.first_column();
            Some(trim(&self.upright.row_at(*record.first()?)?.value(column).to_string()).to_owned())
        };
        names.iter().map(|name| value(name).unwrap_or_default()).collect()
    }

    /// The names of the key that tells the records apart in each version of a sheet: the declared
    /// one, or else as few of the first fields as will do. Nothing if there is none. It is empty
    /// for a table of one record.
    pub fn key_names(versions: &[&Self], config: Option<&TableConfig>) -> Option<Vec<String>> {
        const MAX_GUESSED: usize = 3;
        let tells_apart = |names: &Vec<String>| {
            versions.iter().all(|sheet| {
                let mut seen = HashSet::new();
                names.iter().all(|name| sheet.root.child(name).is_some())
                    && sheet.records.iter().all(|rows| seen.insert(sheet.key_of(rows, names)))
            })
        };
        let is_single = config.map_or(versions.iter().all(|it| it.is_sideways), |it| it.single);
        let key = config
            .and_then(|it| it.key.as_ref().filter(|it| !it.is_empty()).or(it.indexes.first()));
        let declared = key.map(|key| key.split('+').map(|name| trim(name).to_owned()).collect());
        let fields =
            versions.first()?.root.children.iter().filter(|it| it.is_field() && !it.has_rows);
        let fields: Vec<_> = fields.take(MAX_GUESSED).map(|it| it.name.clone()).collect();
        let is_keyless = config.is_some_and(|it| it.key.is_some());
        let guessed =
            (1..=fields.len()).filter(|_| !is_keyless).map(|count| fields[..count].to_vec());
        is_single.then(Vec::new).into_iter().chain(declared).chain(guessed).find(tells_apart)
    }
}
