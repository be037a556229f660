//! Refuses the tables whose texts Luban would translate, since Bistro would write their keys.

use bistro_base::problems::{Cause, Problem};

use super::Snapshot;
use crate::tables::{Base, Table, Type};

pub(super) fn check(Snapshot { config, tables, .. }: &Snapshot, problems: &mut Vec<Problem>) {
    if !config.luban.as_ref().is_some_and(|luban| luban.translates_texts) {
        return;
    }
    for (name, declared) in &config.tables {
        if let (Some(full_name), Some(place)) = (&declared.full_name, &declared.place)
            && tables.get(name).is_some_and(|table| has_texts(table))
        {
            let problem = Problem::error("bad-luban-config").form("texts").arg("table", full_name);
            problems.push(problem.because(Cause::LubanTable(full_name.clone())).at(place.clone()));
        }
    }
}

pub(crate) fn has_texts(table: &Table) -> bool {
    fn holds_text(kind: &Type) -> bool {
        match &kind.base {
            Base::Map(key, value) => holds_text(key) || holds_text(value),
            base => *base == Base::Text || kind.item().is_some_and(holds_text),
        }
    }
    field_types(table).into_iter().any(|(_, kind)| holds_text(kind))
}

/// Each field's name and type, in every structure that its records may hold.
pub(crate) fn field_types(table: &Table) -> Vec<(&str, &Type)> {
    let types = &table.schema.types;
    let record = Type::new(Base::Struct(table.schema.record.clone().unwrap_or_default()));
    let structures =
        types.structures_in(&record).into_iter().filter_map(|it| types.structures.get(it));
    structures.flat_map(|it| &it.fields).map(|field| (&*field.name, &field.kind)).collect()
}
