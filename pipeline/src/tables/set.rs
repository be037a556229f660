//! All the tables of a project, and the links between them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_engine::points::Points;
use bistro_engine::renames::Renames;

use super::{Kind, Mention, Record, Table, Types, Value};

/// A built-in table that the project lacks is here too, with no layouts, and with no rows or, if
/// it is of keys and values, its defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    pub(super) by_name: BTreeMap<String, Arc<Table>>,
    pub types: Arc<Types>,
    /// That of the project, which decides what the game's tables and columns are.
    pub format: u32,
    /// The ids that have changed, which a game's content carries for its saves.
    pub renames: Renames,
    /// Those of the sprites that the game's rules measure.
    pub points: Points,
}

/// A cell that names something, alone or in a list.
#[derive(Clone, Copy, Debug)]
pub struct Use<'a> {
    pub row: Record<'a>,
    pub column: usize,
}

impl Tables {
    pub fn get(&self, name: &str) -> Option<&Arc<Table>> {
        self.by_name.get(name)
    }

    /// In order of name.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<Table>> {
        self.by_name.values()
    }

    /// Every tag that a row has.
    pub fn tags(&self) -> BTreeSet<&str> {
        self.iter().flat_map(|table| table.tags.keys()).map(String::as_str).collect()
    }

    /// Every cell that refers to a wanted key of `table`, in rows that are on or off.
    pub fn uses_of(&self, table: &str, is_wanted: impl Fn(&Value) -> bool) -> Vec<Use<'_>> {
        let names_it = |cell: &Use| cell.row.value(cell.column).leaves().any(&is_wanted);
        let mut uses: Vec<_> = self.cells_of(&Kind::reference(table)).filter(names_it).collect();
        let mentions = self.mentions_of(table).filter(|(_, mention)| is_wanted(&mention.value));
        uses.extend(mentions.map(|(row, mention)| Use { row, column: mention.column }));
        uses
    }

    /// The references to `table` inside values of named types, each with its row.
    pub fn mentions_of(&self, table: &str) -> impl Iterator<Item = (Record<'_>, &Mention)> {
        let target = self.get(table);
        self.iter().flat_map(move |table| {
            let own =
                table.mentions.iter().filter(move |it| target.is_some_and(|own| it.refers_to(own)));
            own.map(move |mention| (Record { table, index: mention.row }, mention))
        })
    }

    /// The sprites that the rows that are switched on export, whether they exist or not.
    pub fn sprites_used(&self) -> BTreeSet<&str> {
        let cells = self.cells_of(&Kind::Sprite).filter(|cell| cell.row.is_on());
        let exported = cells
            .filter(|Use { row, column }| row.table.schema.columns[*column].suffix().is_none());
        names_in(exported)
    }

    /// The sprites that any row names, in any tier.
    pub fn sprites_named(&self) -> BTreeSet<&str> {
        let cells = || self.cells_of(&Kind::Sprite);
        let typed = cells().flat_map(|cell| cell.row.value(cell.column).leaves());
        typed.filter_map(Value::as_str).chain(names_in(cells())).collect()
    }

    fn cells_of<'a>(&'a self, kind: &Kind) -> impl Iterator<Item = Use<'a>> {
        self.iter().flat_map(move |table| {
            let columns = table.schema.columns.iter().enumerate();
            columns.filter(move |(_, own)| own.kind.item() == kind).flat_map(|(column, _)| {
                table.all_rows().into_iter().map(move |row| Use { row, column })
            })
        })
    }
}

fn names_in<'a>(cells: impl Iterator<Item = Use<'a>>) -> BTreeSet<&'a str> {
    let values = cells.flat_map(|cell| cell.row.exported(cell.column).leaves());
    values.filter_map(Value::as_str).collect()
}
