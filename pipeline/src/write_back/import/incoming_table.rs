//! Reads the incoming sheet as the table that it is to become.

use std::collections::{BTreeSet, HashSet};

use bistro_base::names::same_name;
use bistro_base::problems::{Cause, Problem, nearest};

use super::{Incoming, types};
use crate::check::Snapshot;
use crate::config::{HeaderRow, Mapping, TableConfig};
use crate::tables::{Kind, LIST_SEPARATORS, Names, Schema, Shape, Table, Value, take_column_meant};

/// A column of the incoming sheet, and what becomes of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub heading: String,
    /// The table's column; `None` if it is left out.
    pub column: Option<String>,
    /// Whether the table has no such column yet.
    pub is_new: bool,
    /// Its first value, to know it by.
    pub example: String,
}

/// A word in an enum column that is none of the column's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub column: String,
    pub word: String,
    pub choices: Vec<String>,
}

pub(super) struct IncomingTable {
    pub table: Table,
    /// How many of its columns the project's table has too. They come first.
    pub declared: usize,
    /// The columns that the sheet has and that are wanted.
    pub taken: Vec<usize>,
    pub matches: Vec<Match>,
}

impl IncomingTable {
    pub fn new(
        snapshot: &Snapshot,
        incoming: &Incoming,
        name: &str,
        sheet: Option<&str>,
        mapping: &Mapping,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let own = snapshot.tables.get(name).map(|table| loosened(snapshot, &table.schema, mapping));
        let mut config = config_for(snapshot, name, mapping);
        config.sheet = sheet
            .or_else(|| incoming.sheets().into_iter().find(|sheet| same_name(sheet, name)))
            .map(str::to_owned);
        let shape = if config.key_value { Shape::KeyValue } else { Shape::Rows };
        let mut schema = own.unwrap_or_else(|| Schema {
            name: name.to_owned(),
            shape,
            key: config.key.clone().filter(|key| !key.contains('+')),
            ..Schema::default()
        });
        let mut table = incoming.read_as(&schema, &config, problems)?;
        let labelled = by_description(&table, schema.columns.len(), mapping);
        let inferred = types::inferred(snapshot, name);
        if !labelled.is_empty() || !inferred.is_empty() {
            config.rename.extend(labelled);
            types::infer_afresh(&mut schema, &inferred, |open| {
                incoming.read_as(open, &config, &mut Vec::new())
            });
            problems.clear();
            table = incoming.read_as(&schema, &config, problems)?;
        }
        // Rows that tags keep apart may share a key. The check of the whole project decides.
        let tags = snapshot.config.tables.get(name).and_then(|own| own.tags.as_deref());
        if let Some(key) = table
            .schema
            .key
            .as_ref()
            .filter(|_| table.schema.column(tags.unwrap_or("tags")).is_some())
        {
            problems.retain(|it| !it.is(Cause::RepeatedKey) || it.column() != Some(key));
        }
        table.schema.name = name.to_owned();
        let reading = Self::matched(table, schema.columns.len(), mapping);
        let left_out = reading.left_out();
        // Flags in doubt are reported at one cell, but bear on the whole row.
        problems.retain(|it| {
            it.is(Cause::UnclearFlags)
                || it.place().cell.is_none_or(|cell| !left_out.contains(&cell.column))
        });
        // The usual words are about the project's own sheets.
        let game = types::built_in(snapshot, name).unwrap_or_default();
        for problem in problems.iter_mut() {
            let Some(column) = problem.column().map(str::to_owned) else {
                continue;
            };
            let reworded = match problem.cause() {
                Some(Cause::MissingColumn) => {
                    Problem::error("missing-column").because(Cause::MissingColumn).form("import")
                }
                Some(Cause::NeededByClient) if game.column(&column).is_none() => {
                    Problem::error("needed-by-client").form("import")
                }
                _ => continue,
            };
            *problem = reworded.arg("table", name).in_column(column).at(problem.place().clone());
        }
        Some(reading)
    }

    fn matched(table: Table, declared: usize, mapping: &Mapping) -> Self {
        let mut found: Vec<_> = (0..table.schema.columns.len())
            .filter_map(|column| Some((heading(&table, column)?, column)))
            .collect();
        found.sort();
        let (mut taken, mut matches) = (Vec::new(), Vec::new());
        for ((_, heading), at) in found {
            let is_left_out = mapping
                .columns
                .iter()
                .any(|(own, column)| column.is_empty() && same_name(own, &heading));
            let example = table
                .rows()
                .take(20)
                .map(|row| row.raw(at).to_string())
                .find(|text| !text.is_empty());
            taken.extend((!is_left_out).then_some(at));
            let column = (!is_left_out).then(|| table.schema.columns[at].name.clone());
            matches.push(Match {
                heading,
                column,
                is_new: at >= declared,
                example: example.unwrap_or_default(),
            });
        }
        Self { table, declared, taken, matches }
    }

    /// The sheet's columns that are not wanted.
    fn left_out(&self) -> HashSet<u32> {
        let taken: HashSet<_> = self.taken.iter().collect();
        let columns =
            self.table.layouts.iter().take(1).flat_map(|it| it.columns.iter().enumerate());
        columns.filter(|(at, _)| !taken.contains(at)).flat_map(|(_, own)| own).copied().collect()
    }

    /// The words that the mapping has a meaning for, and those that it still needs one for.
    pub fn words(&self, mapping: &Mapping) -> Vec<Word> {
        let mut words = Vec::new();
        for &at in &self.taken {
            let column = &self.table.schema.columns[at];
            let Kind::Enum(choices) = column.kind.item() else { continue };
            let is_known = |word: &str| {
                choices.iter().any(|choice| {
                    same_name(&choice.name, word) || choice.aliases.iter().any(|own| own == word)
                })
            };
            let invalid = self
                .table
                .rows()
                .filter(|row| *row.value(at) == Value::Invalid)
                .map(|row| row.raw(at).to_string());
            let mut found: BTreeSet<String> = BTreeSet::new();
            for text in invalid {
                let is_gap =
                    |c| matches!(column.kind, Kind::List(_)) && LIST_SEPARATORS.contains(&c);
                found.extend(
                    text.split(is_gap)
                        .map(str::trim)
                        .filter(|word| !word.is_empty() && !is_known(word))
                        .map(str::to_owned),
                );
            }
            found.extend(
                mapping
                    .values
                    .get(&column.name)
                    .into_iter()
                    .flat_map(|words| words.keys().cloned()),
            );
            let choices: Vec<_> = choices.iter().map(|choice| choice.name.clone()).collect();
            words.extend(found.into_iter().take(MAX_WORDS).map(|word| Word {
                column: column.name.clone(),
                word,
                choices: choices.clone(),
            }));
        }
        words
    }
}

/// A column with more strange words than this has been matched wrongly.
const MAX_WORDS: usize = 40;

/// Where a column or a key is in the sheet, and what the sheet calls it.
fn heading(table: &Table, column: usize) -> Option<(u32, String)> {
    let layout = table.layouts.first()?;
    let (order, cell) = match &layout.pairs {
        Some(pairs) => {
            let row = &layout.sheet.rows[pairs.rows[column]?];
            (row.index, row.value(pairs.key_column))
        }
        None => {
            let at = *layout.columns[column].first()?;
            (at, layout.sheet.row_at(layout.row_of(HeaderRow::Names)?)?.value(at))
        }
    };
    Some((
        order,
        cell.to_string().trim().trim_start_matches('$').trim().trim_end_matches("[]").to_owned(),
    ))
}

/// Matches unknown headings to the missing columns that the project's own sheet describes so, or
/// else that are usually called so in Chinese.
fn by_description(table: &Table, declared: usize, mapping: &Mapping) -> Vec<(String, String)> {
    let columns = &table.schema.columns;
    let unknown = (declared..columns.len())
        .filter_map(|column| heading(table, column))
        .map(|(_, heading)| heading);
    let missing = (0..declared).filter(|column| heading(table, *column).is_none());
    let mut missing: Vec<_> = missing.map(|column| &columns[column]).collect();
    let descriptions: Names = missing.iter().map(|column| column.description.as_str()).collect();
    let is_mapped = |heading: &String| mapping.columns.keys().any(|own| same_name(own, heading));
    let (mut found, mut others) = (Vec::new(), Vec::new());
    for heading in unknown.filter(|heading| !heading.is_empty() && !is_mapped(heading)) {
        match descriptions.position(&heading) {
            Some(at) => found.push((heading, missing[at].name.clone())),
            None => others.push(heading),
        }
    }
    missing.retain(|column| found.iter().all(|(_, name)| *name != column.name));
    for heading in others {
        found.extend(take_column_meant(&heading, &mut missing).map(|name| (heading, name)));
    }
    found
}

/// The table's schema, taking the mapping's words and doing without the columns that it has defaults for.
fn loosened(snapshot: &Snapshot, schema: &Schema, mapping: &Mapping) -> Schema {
    let mut schema = schema.clone();
    for column in &mut schema.columns {
        column.optional |= mapping.default_text(&column.name).is_some();
        let kind = column.kind.item_mut();
        match kind {
            Kind::Enum(choices) => {
                let words = mapping
                    .values
                    .iter()
                    .filter(|(name, _)| same_name(name, &column.name))
                    .flat_map(|(_, words)| words);
                for (word, meaning) in words {
                    let choice = choices.iter_mut().find(|choice| choice.name == *meaning);
                    choice.into_iter().for_each(|choice| choice.aliases.push(word.clone()));
                }
            }
            // Read on its own, a reference would not know that `007` is not 7.
            Kind::Reference(target) if has_text_keys(snapshot, target) => *kind = Kind::Text,
            _ => {}
        }
    }
    schema
}

fn has_text_keys(snapshot: &Snapshot, table: &str) -> bool {
    let key = snapshot.tables.get(table).and_then(|table| table.schema.key_column());
    key.is_some_and(|key| key.kind == Kind::Text)
}

/// A table that the project has already carries its section of `bistro.toml` in its schema.
fn config_for(snapshot: &Snapshot, name: &str, mapping: &Mapping) -> TableConfig {
    let own = snapshot.config.tables.get(name).cloned().unwrap_or_default();
    let mut config = match snapshot.tables.get(name).map(|table| table.layouts.is_empty()) {
        Some(false) => TableConfig { rename: own.rename, ..TableConfig::default() },
        Some(true) => {
            TableConfig { rename: own.rename, header: own.header, ..TableConfig::default() }
        }
        None => TableConfig { file: None, join: Vec::new(), ..own },
    };
    for (heading, column) in &mapping.columns {
        // A column that is left out must not take the place of another that was matched to its name.
        let name = if column.is_empty() { format!("{heading} (left out)") } else { column.clone() };
        config.rename.insert(heading.clone(), name);
    }
    config
}

/// Mistakes in the mapping itself.
pub(super) fn check_mapping(schema: &Schema, mapping: &Mapping) -> Vec<Problem> {
    let names = || schema.columns.iter().map(|column| column.name.as_str());
    let unknown = mapping
        .values
        .keys()
        .chain(mapping.defaults.keys())
        .filter(|name| schema.column(name).is_none());
    let mut problems: Vec<_> = unknown
        .map(|name| {
            Problem::error("bad-mapping").arg("column", name).suggest(nearest(name, names()))
        })
        .collect();
    for (column, words) in
        mapping.values.iter().filter_map(|(name, words)| Some((schema.column(name)?, words)))
    {
        let choices = if let Kind::Enum(choices) = column.kind.item() { &choices[..] } else { &[] };
        let choices = || choices.iter().map(|choice| choice.name.as_str());
        problems.extend(words.values().filter(|value| choices().all(|own| own != *value)).map(
            |value| {
                let problem =
                    Problem::error("bad-mapping").form("value").arg("column", &column.name);
                problem.arg("value", value).suggest(nearest(value, choices()))
            },
        ));
    }
    problems
}
