//! What a sheet says about each column: from its header, or from the rows of keys and values.

use std::collections::BTreeSet;

use bistro_base::names::same_name;
use bistro_base::problems::{Cause, CellRef, Problem};
use bistro_workbook::{Entry, Raw, Row, trim};

use super::part::{Merges, Part};
use super::{Declaration, Source, flag_cells};
use crate::config::HeaderRow;
use crate::tables::capped_problems::CappedProblems;
use crate::tables::cells::about;
use crate::tables::header::{Flag, Header, filled};
use crate::tables::tags::TagFilter;
use crate::tables::type_syntax::split_typed_name;
use crate::tables::{Pairs, take_column_meant};

pub(super) const KEY_HEADINGS: [&str; 2] = ["key", "键"];
pub(super) const VALUE_HEADINGS: [&str; 2] = ["value", "值"];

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
    pub fn take_type_from_name(&mut self) {
        let Some((name, kind)) = split_typed_name(&self.name) else { return };
        let name = if kind.is_some() { name.to_owned() } else { format!("${name}") };
        self.kind = kind.map(|kind| (self.cell, kind.to_owned())).or(self.kind.take());
        self.name = name;
    }

    /// A comment, or a column that is for neither the client nor the server.
    pub fn is_skipped(&self) -> bool {
        self.name.starts_with('#') || [self.flag.client, self.flag.server] == [Some(false); 2]
    }
}

pub(super) fn cell_and_text((row, entry): (&Row, &Entry)) -> (CellRef, String) {
    (CellRef::new(row.index, entry.column), trim(&entry.value.to_string()).to_owned())
}

/// One for each column that has a name, from left to right.
pub(super) fn of_columns(
    source: &Source,
    header: &Header,
    problems: &mut CappedProblems,
) -> Vec<Heading> {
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
        let (cell, name) = cell_and_text(named);
        if matches!(named.1.value, Raw::Error(_) | Raw::Blank) {
            problems.push(
                about(Problem::error("bad-column-name"), &name).at(source.place().cell(cell)),
            );
        }
        let first = |role| cells(role, column).next().map(cell_and_text);
        let description = first(HeaderRow::Descriptions).map(|(_, text)| text).unwrap_or_default();
        let kind = first(HeaderRow::Types);
        let (name, attributes) = split_attributes(&name, header.marks.is_some());
        if header.marks.is_some() && name.starts_with(['*', '[']) {
            let problem = about(Problem::error("unsupported-layout").form("spanning"), &name);
            problems.push(problem.at(source.place().cell(cell)));
        }
        let flag = Flag::default();
        headings.push(Heading { name, attributes, cell, slot: column, kind, description, flag });
    }
    flag_cells::flag_columns(&mut headings, source, header, problems);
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

/// One for each key, and whether it is switched on. `columns` are the sheet's own headings.
pub(super) fn of_keys(
    part: &Part,
    header: &Header,
    columns: &[Heading],
    (declaration, tag_filter): (&Declaration, &mut TagFilter),
    problems: &mut CappedProblems,
) -> Result<(Pairs, Vec<(Heading, bool)>), Problem> {
    let named = |names: &[&str]| {
        let is_it = |heading: &&Heading| {
            let name = declaration.renamed(heading.name.trim_start_matches('$'));
            names.iter().any(|own| same_name(own, name))
        };
        columns.iter().find(is_it).map(|heading| heading.slot)
    };
    let (key_column, value_column) =
        match (columns, part.body(header).find_map(|r| filled(r.1).next())) {
            ([], Some(first)) => Some((first.column, first.column + 1)),
            ([key, value], _) if named(&["key", "value"]).is_none() => Some((key.slot, value.slot)),
            _ => named(&KEY_HEADINGS)
                .or_else(|| named(&["name", "id", "setting"]))
                .zip(named(&VALUE_HEADINGS)),
        }
        .ok_or_else(|| Problem::error("no-header").form("pairs").at(part.layout.place()))?;
    let kinds = named(&["type", "类型"]);
    let descriptions = named(&["description", "desc", "comment", "note", "说明", "描述", "备注"]);
    let known = [Some(key_column), Some(value_column), kinds, descriptions];
    let others = columns.iter().filter(|own| !known.contains(&Some(own.slot)));
    let others = others.filter(|own| !part.layout.tag_columns.contains(&own.slot));
    let flags = flag_cells::of_keys(part, header, key_column, others, problems);
    let for_all = columns.iter().filter(|own| [key_column, value_column].contains(&own.slot));
    let for_all = for_all.fold(Flag::default(), |flag, own| flag.and(own.flag));
    let mut headings = Vec::new();
    for (slot, row) in part.body(header) {
        let word = |column: Option<u32>| part.shown(row, column?).map(cell_and_text);
        let Some((cell, name)) = word(Some(key_column)) else {
            if word(Some(value_column)).is_some() {
                let place = part.layout.place().cell(CellRef::new(row.index, key_column));
                problems.push(
                    Problem::error("missing-value")
                        .because(Cause::MissingValue)
                        .in_column("key")
                        .at(place),
                );
            }
            continue;
        };
        let description = word(descriptions).map(|(_, text)| text).unwrap_or_default();
        let flag = for_all.and(flags.get(&slot).copied().unwrap_or_default());
        let (attributes, kind) = (String::new(), word(kinds));
        let mut heading = Heading { name, attributes, cell, slot, kind, description, flag };
        flag_cells::take_group_attribute(&mut heading, &part.layout.place(), problems);
        headings.push((heading, tag_filter.keeps(part.tags_in(row), || part.tags_place(row))));
    }
    Ok((Pairs { key_column, value_column, rows: Vec::new() }, headings))
}

impl Declaration {
    /// Gives a heading such as `价格` the name of the game's column, if the sheet has no other for
    /// it. In format 1 such a column is the project's own, as it is where `bistro.toml` names it.
    pub(super) fn match_chinese(&self, headings: &mut [Heading]) {
        let has_languages = self.suffixes.as_ref().is_some_and(|it| it.languages.is_some());
        let is_ascii = headings.iter().all(|heading| heading.name.is_ascii());
        let Some(game) = self.built_in.as_ref().filter(|_| has_languages && !is_ascii) else {
            return;
        };
        let bare = |heading: &Heading| {
            trim(heading.name.trim_start_matches('$')).trim_end_matches("[]").to_owned()
        };
        let names: Vec<_> = headings.iter().map(bare).collect();
        let mut lacking: Vec<_> = game.columns.iter().collect();
        lacking.retain(|column| !names.iter().any(|it| same_name(self.renamed(it), &column.name)));
        let declared = || self.config.columns.keys().chain(self.config.rename.keys());
        for name in names.iter().filter(|name| !declared().any(|own| same_name(own, name))) {
            let Some(column) = take_column_meant(name, &mut lacking) else { continue };
            let is_its = |own: &str| own.split('@').next() == Some(name);
            for (heading, _) in headings.iter_mut().zip(&names).filter(|(_, own)| is_its(own)) {
                heading.name = heading.name.replacen(name, &column, 1);
            }
        }
    }

    pub(super) fn renamed<'a>(&'a self, name: &'a str) -> &'a str {
        let rename = &self.config.rename;
        let alike = || rename.iter().find(|(old, _)| same_name(old, name)).map(|(_, new)| new);
        rename.get(name).or_else(alike).map_or(name, String::as_str)
    }
}
