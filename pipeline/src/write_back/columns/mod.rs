//! Adds, renames, moves and deletes a table's columns, in each of its sheets and in `bistro.toml`.
//!
//! Tables here are [in their sheet's order](Table::in_sheet_order), so `#` columns count too.

mod config;
mod headings;
mod places;
mod read_back;

use bistro_base::names::same_name;
use bistro_base::problems::Problem;

pub(super) use config::{follow_addresses, forget_table};
pub(super) use places::reorder;
pub(super) use read_back::check_no_new_errors;

use crate::check::Snapshot;
use crate::project::Sources;
use crate::tables::{Column, Kind, Shape, Table};

#[derive(Clone, Debug, PartialEq)]
pub enum ColumnEdit {
    /// A column that may be blank, to the right of `after`.
    Add {
        name: String,
        kind: Kind,
        after: String,
    },
    Rename {
        old: String,
        new: String,
    },
    /// Past the next column on that side.
    Move {
        name: String,
        leftwards: bool,
    },
    Delete(String),
}

impl ColumnEdit {
    /// Why it cannot be made, as far as that is known before trying.
    pub fn check(&self, snapshot: &Snapshot, table: &Table) -> Result<(), Problem> {
        let fixed =
            |form, name: &str| Problem::error("column-fixed").form(form).arg("column", name);
        let of_game = |name: &str| {
            let own = snapshot.tables.get(table.name())?;
            own.schema.columns[..own.game_columns].iter().find(|column| column.name == name)
        };
        let is_key = |name: &String| {
            table.schema.key.iter().chain(&table.schema.joint_key).any(|own| own == name)
        };
        if table.has_records() {
            return Err(Problem::error("record-edit").form("columns").arg("table", table.name()));
        }
        if table.schema.shape != Shape::Rows || table.is_note_sheet() || table.layouts.is_empty() {
            return Err(Problem::error("column-fixed"));
        }
        match self {
            Self::Add { name, .. } => check_name(table, name, None),
            Self::Rename { old, .. } if of_game(old).is_some() => Err(fixed("game", old)),
            Self::Rename { old, new } if old.starts_with('#') != new.starts_with('#') => {
                Err(Problem::error("unusable-column-name").form("note"))
            }
            Self::Rename { old, new } => check_name(table, new, Some(old)),
            Self::Move { name, .. } | Self::Delete(name) if is_key(name) => Err(fixed("key", name)),
            Self::Move { name, leftwards } => places::moved(table, name, *leftwards)
                .iter()
                .any(Option::is_some)
                .then_some(())
                .ok_or_else(|| fixed("edge", name)),
            Self::Delete(name) => match of_game(name) {
                Some(column) if !column.optional || !is_in_a_sheet(table, name) => {
                    Err(fixed("game", name))
                }
                _ => Ok(()),
            },
        }
    }

    /// The result is checked, and refused if the table's other columns do not read as they did.
    pub fn apply(
        &self,
        sources: &mut Sources,
        snapshot: &Snapshot,
        table: &Table,
    ) -> Result<(), Problem> {
        self.check(snapshot, table)?;
        let mut names = Vec::new();
        match self {
            Self::Add { name, kind, after } => {
                let declared = table.schema.column(name).cloned();
                let is_declared = declared.is_some();
                let column = declared.unwrap_or_else(|| Column::new(name, kind.clone()).optional());
                let added = places::add(sources, table, after)?;
                headings::write(sources, table, &column, &added)?;
                if !is_declared {
                    config::declare(sources, table, &column)?;
                }
            }
            Self::Rename { old, new } => {
                let renamed =
                    |own: &str| (own.to_owned(), Some(format!("{new}{}", &own[old.len()..])));
                names.extend(with_stand_ins(table, old).map(renamed));
                headings::rename(sources, table, &names)?;
                config::keep_roles(sources, table, old, new)?;
            }
            Self::Move { name, leftwards } => {
                places::reorder(sources, table, places::moved(table, name, *leftwards))?;
            }
            Self::Delete(name) => {
                names.extend(with_stand_ins(table, name).map(|own| (own.to_owned(), None)));
                places::delete(sources, table, &names)?;
            }
        }
        config::follow_names(sources, table.name(), &names)?;
        read_back::check(sources, snapshot, table, self, &names)
    }
}

/// A column's old name and its new one, or none if it is deleted.
type Renaming = (String, Option<String>);

/// The translations that the project's languages call for and the table has no column for: those
/// of `name`, and of any text that has one already.
pub fn missing_translations(snapshot: &Snapshot, table: &Table) -> Vec<ColumnEdit> {
    let (schema, languages) = (&table.schema, snapshot.config.other_languages());
    let translated = schema.columns.iter().filter(|column| {
        let has = |language: &String| schema.column(&format!("{}@{language}", column.name));
        let is_shown = *column.kind.item() == Kind::Text && !column.server_only;
        is_shown && (column.name == "name" || languages.iter().any(|it| has(it).is_some()))
    });
    let edits = translated.flat_map(|column| {
        languages.iter().map(|language| ColumnEdit::Add {
            name: format!("{}@{language}", column.name),
            kind: column.kind.clone(),
            after: column.name.clone(),
        })
    });
    let ships = !schema.server_only && !schema.never_ships;
    edits.filter(|edit| ships && edit.check(snapshot, table).is_ok()).collect()
}

/// The column, and those that stand in for it in a language or a tier.
fn with_stand_ins<'a>(table: &'a Table, name: &'a str) -> impl Iterator<Item = &'a str> {
    let is_own =
        move |it: &&Column| it.name == name || it.suffix().is_some_and(|(base, _)| base == name);
    table.schema.columns.iter().filter(is_own).map(|column| column.name.as_str())
}

fn is_in_a_sheet(table: &Table, name: &str) -> bool {
    let at = table.schema.position(name);
    at.is_some_and(|at| table.layouts.iter().any(|layout| !layout.columns[at].is_empty()))
}

/// A name that the game or `bistro.toml` declares is free while no sheet has it.
fn check_name(table: &Table, name: &str, old: Option<&String>) -> Result<(), Problem> {
    let refusal = || Problem::error("unusable-column-name").arg("column", name);
    let is_marked = name.starts_with(['$', '!', '*', '[', '=']) || name.starts_with("##");
    if name.is_empty() || is_marked || name.ends_with("[]") || name.contains(char::is_control) {
        return Err(refusal());
    }
    match is_in_a_sheet(table, name) && !old.is_some_and(|old| same_name(old, name)) {
        true => Err(refusal().form("taken")),
        false => Ok(()),
    }
}
