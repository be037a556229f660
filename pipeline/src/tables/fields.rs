//! Values that are kept outside any sheet and have a column's type: the fields of objects.

use bistro_base::problems::Problem;
use indexmap::IndexMap;
use serde_json::Value as Json;

use super::cells::CellReader;
use super::structure::{Declaration, Structure};
use super::tags::{TagAnswers, TagFilter};
use super::{Column, Kind, Tables, Value};
use crate::config::{ColumnSpec, TableConfig};

/// The columns that a table with no sheet would have. Each problem names its column, not its line.
pub fn declared_columns(
    owner: &str,
    columns: &IndexMap<String, ColumnSpec>,
    problems: &mut Vec<Problem>,
) -> Vec<Column> {
    let key = Some(String::new());
    let declaration = Declaration {
        name: owner.to_owned(),
        config: TableConfig { columns: columns.clone(), key, ..TableConfig::default() },
        ..Declaration::default()
    };
    let mut tag_filter = TagFilter { keeps: &|_| true, tag_answers: TagAnswers::default() };
    let structure = Structure::new(&declaration, &mut tag_filter);
    problems.extend(structure.problems);
    structure.schema.columns
}

impl Tables {
    /// What a JSON value means in this column, as if it were in a cell. The problem has no place.
    pub fn read_field(&self, column: &Column, json: &Json) -> Result<Value, Problem> {
        let key_of = |table: &str| Some(&self.get(table)?.schema.key_column()?.kind);
        let refers_to_text = column.kind.refers_to_text(key_of, self.by_name.len());
        CellReader { refers_to_text, ..CellReader::new(column) }.read_json(json)
    }
}

impl Kind {
    /// Whether it refers to a table whose keys are text. `key_of` gives the type of a table's key.
    pub(super) fn refers_to_text<'a>(
        &'a self,
        key_of: impl Fn(&str) -> Option<&'a Kind>,
        table_count: usize,
    ) -> bool {
        let next = |kind: &&Kind| match kind.item() {
            Kind::Reference(target) => key_of(target),
            _ => None,
        };
        // A key may itself be a reference, and references may go round in a circle.
        let keys = std::iter::successors(Some(self), next).skip(1).take(table_count);
        keys.last().is_some_and(|key| !matches!(key, Kind::Int | Kind::Reference(_)))
    }
}
