//! What a sheet says about each column: from its header, or from the rows of keys and values.

use std::collections::BTreeSet;

use super::part::{Merges, Part};
use super::{Recipe, Source};
use crate::problems::{CellRef, Problem};
use crate::tables::cells::{about, trim};
use crate::tables::header::{Flag, Header, filled};
use crate::tables::tags::{self, Switch};
use crate::tables::tally::Tally;
use crate::tables::{Entry, HeaderRow, Pairs, Raw, Row, same_name};

pub(super) struct Heading {
    /// As typed, with any `$` or `[]`.
    pub name: String,
    /// What Luban lets a name say beside, spelt as constraints: `default=3#sep=|`.
    pub attributes: String,
    pub cell: CellRef,
    /// The sheet's column or, in a table of keys and values, the position of the row.
    pub slot: u32,
    pub kind: Option<(CellRef, String)>,
    pub description: String,
    pub flag: Flag,
}

impl Heading {
    /// A comment, or a column that is for neither the client nor the server.
    pub fn is_skipped(&self) -> bool {
        self.name.starts_with('#') || [self.flag.client, self.flag.server] == [Some(false); 2]
    }
}

fn worded((row, entry): (&Row, &Entry)) -> (CellRef, String) {
    (CellRef::new(row.index, entry.column), trim(&entry.value.to_string()).to_owned())
}

/// One for each column that has a name, from left to right.
pub(super) fn of_columns(source: &Source, header: &Header, tally: &mut Tally) -> Vec<Heading> {
    let (sheet, merges) = (&*source.sheet, Merges::new(&source.sheet, 0));
    let cells = |role, column| {
        let merges = &merges;
        header.rows_with(role, sheet).filter_map(move |row| merges.shown(sheet, row, column))
    };
    let rows = header.rows.iter().filter_map(|(index, _)| sheet.row_at(*index));
    let columns: BTreeSet<_> = rows.flat_map(filled).map(|e| e.column).collect();
    let mut headings = Vec::new();
    for column in columns.into_iter().filter(|column| Some(*column) != header.marks) {
        let Some(named) = cells(HeaderRow::Names, column).next() else { continue };
        let (cell, name) = worded(named);
        if matches!(named.1.value, Raw::Error(_) | Raw::Blank) {
            tally.push(
                about(Problem::error("bad-column-name"), &name).at(source.place().cell(cell)),
            );
        }
        let flags = cells(HeaderRow::Flags, column).filter(|_| !name.starts_with('#'));
        let flag = joined_flags(flags.map(worded), source, tally);
        let first = |role| cells(role, column).next().map(worded);
        let description = first(HeaderRow::Descriptions).map(|(_, text)| text).unwrap_or_default();
        let kind = first(HeaderRow::Types);
        let (name, attributes) = split_attributes(&name, header.marks.is_some());
        if header.marks.is_some() && name.starts_with(['*', '[']) {
            let problem = about(Problem::error("unsupported-layout").form("spanning"), &name);
            tally.push(problem.at(source.place().cell(cell)));
        }
        headings.push(Heading { name, attributes, cell, slot: column, kind, description, flag });
    }
    headings
}

/// Splits `speed#default=3`, which older Luban spells with `&`, but not `C#` or `R&D`. In a marked
/// header, `!speed` is a required column.
fn split_attributes(text: &str, is_marked: bool) -> (String, String) {
    let starts_one = |(at, _): &(usize, &str)| {
        let key = text[at + 1..].split_once('=').map_or("", |(key, _)| trim(key));
        let is_word = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
        *at > 0 && (is_word || text[at + 1..].split('#').next() == Some("unique"))
    };
    let (name, mut attributes) = match text.match_indices(['#', '&']).find(starts_one) {
        Some((at, mark)) => (trim(&text[..at]), text[at + 1..].split(mark).collect()),
        None => (text, Vec::new()),
    };
    let required = name.strip_prefix('!').filter(|name| is_marked && !name.is_empty());
    attributes.extend(required.map(|_| "non_empty=1"));
    (required.unwrap_or(name).to_owned(), attributes.join("#"))
}

/// The five-row layout has one flag for the server and one for the client.
fn joined_flags(
    cells: impl Iterator<Item = (CellRef, String)>,
    source: &Source,
    tally: &mut Tally,
) -> Flag {
    let mut flag = Flag::default();
    for (cell, word) in cells {
        let said = Flag::read(&word).unwrap_or_else(|| {
            tally.push(about(Problem::error("unknown-flag"), &word).at(source.place().cell(cell)));
            Flag::default()
        });
        flag = Flag { client: said.client.or(flag.client), server: said.server.or(flag.server) };
    }
    flag
}

/// One for each key that is switched on. `columns` are the sheet's own headings.
pub(super) fn of_keys(
    part: &Part,
    header: &Header,
    columns: &[Heading],
    (recipe, switch): (&Recipe, &mut Switch),
    tally: &mut Tally,
) -> Result<(Pairs, Vec<Heading>), Problem> {
    let named = |names: &[&str]| {
        let is_it = |heading: &&Heading| {
            let name = recipe.renamed(heading.name.trim_start_matches('$'));
            names.iter().any(|own| same_name(own, name))
        };
        columns.iter().find(is_it).map(|heading| heading.slot)
    };
    let (key_column, value_column) =
        match (columns, part.body(header).find_map(|r| filled(r.1).next())) {
            ([], Some(first)) => Some((first.column, first.column + 1)),
            ([key, value], _) if named(&["key", "value"]).is_none() => Some((key.slot, value.slot)),
            _ => named(&["key", "键"])
                .or_else(|| named(&["name", "id", "setting"]))
                .zip(named(&["value", "值"])),
        }
        .ok_or_else(|| Problem::error("no-header").form("pairs").at(part.layout.place()))?;
    let kinds = named(&["type", "类型"]);
    let descriptions = named(&["description", "desc", "comment", "note", "说明", "描述", "备注"]);
    let tags = recipe.tags().and_then(|name| named(&[name]));
    let mut headings = Vec::new();
    for (slot, row) in part.body(header) {
        let word = |column: Option<u32>| part.shown(row, column?).map(worded);
        let Some((cell, name)) = word(Some(key_column)) else {
            if word(Some(value_column)).is_some() {
                let place = part.layout.place().cell(CellRef::new(row.index, key_column));
                tally.push(Problem::error("missing-value").arg("column", "key").at(place));
            }
            continue;
        };
        if switch.keeps(tags::split(&word(tags).unwrap_or((cell, String::new())).1)) {
            let description = word(descriptions).map(|(_, text)| text).unwrap_or_default();
            let flag = Flag::default();
            headings.push(Heading {
                name,
                attributes: String::new(),
                cell,
                slot,
                kind: word(kinds),
                description,
                flag,
            });
        }
    }
    Ok((Pairs { key_column, value_column, rows: Vec::new() }, headings))
}

impl Recipe {
    pub(super) fn renamed<'a>(&'a self, name: &'a str) -> &'a str {
        let rename = &self.config.rename;
        let alike = || rename.iter().find(|(old, _)| same_name(old, name)).map(|(_, new)| new);
        rename.get(name).or_else(alike).map_or(name, String::as_str)
    }
}
