//! Chooses the tables that Bistro would not export as Luban does, so that the rest builds.

use bistro_base::problems::{Cause, Place, Problem};
use bistro_base::progress::Progress;
use indexmap::IndexMap;

use super::scripts::Passed;
use crate::adopt::Draft;
use crate::check::Snapshot;
use crate::check::luban_texts::{field_types, has_texts};
use crate::config::TableConfig;
use crate::luban::translates_texts;
use crate::project::LubanConf;
use crate::tables::Table;

pub(super) fn choose(
    project: &mut Draft,
    conf: &LubanConf,
    passed: &[Passed],
    progress: &Progress,
) {
    let mut reasons = IndexMap::new();
    // A table may need a structure that the header of one just left out defined.
    loop {
        let (snapshot, count) = (project.check(progress), reasons.len());
        for problem in &snapshot.problems {
            let Some(Cause::LubanTable(name)) = problem.cause() else { continue };
            reasons.entry(name.clone()).or_insert(for_error(problem).arg("table", name));
        }
        for (name, table) in &snapshot.config.tables {
            let Some(full_name) = &table.full_name else { continue };
            let is_named = |error: &Problem| matches!(error.cause(), Some(Cause::LubanTable(_)));
            let error = snapshot.errors().find(|it| !is_named(it) && is_in(it.place(), table));
            let reason = error.map(for_error);
            let reason = reason.or_else(|| changed_by(passed, snapshot.tables.get(name)?));
            reasons.extend(reason.map(|it| (full_name.clone(), it.arg("table", full_name))));
        }
        if reasons.len() > count {
            project.config["luban"]["leave_out"] = reasons.keys().cloned().collect();
        } else if has_unreadable_definitions(&snapshot, conf) {
            // Nothing builds until that is mended, and the tables' errors may well go with it.
            project.config["luban"].as_object_mut().map(|it| it.shift_remove("leave_out"));
            return;
        } else {
            return project.to_do.extend(reasons.into_values());
        }
    }
}

fn for_error(error: &Problem) -> Problem {
    let problem = Problem::warning("luban-table-left-out").form("problem");
    problem.arg("cause", error.message()).at(error.place().clone())
}

fn is_in(place: &Place, table: &TableConfig) -> bool {
    table.place.as_ref() == Some(place)
        || table.join.iter().any(|source| {
            place.file.as_ref() == Some(&source.file)
                && source.sheet.as_ref().zip(place.sheet.as_ref()).is_none_or(|(own, it)| own == it)
        })
}

/// Whether an error is left in Luban's files once every table that has one is left out.
fn has_unreadable_definitions(snapshot: &Snapshot, conf: &LubanConf) -> bool {
    let is_lubans =
        |file: &String| *file == conf.path || conf.places().any(|it| file.starts_with(&it));
    snapshot.errors().any(|error| error.place().file.as_ref().is_some_and(is_lubans))
}

fn changed_by(options: &[Passed], table: &Table) -> Option<Problem> {
    let is_included =
        |tag: &String| options.iter().any(|it| it.name == "includeTag" && it.value == *tag);
    let option =
        options.iter().find(|option| match (&*option.name, option.value.split_once('=')) {
            ("includeTag", _) => !table.tags.keys().all(is_included),
            ("variant", _) => has_variants(table),
            ("xargs", Some((name, value))) => translates_texts(name, value) && has_texts(table),
            _ => false,
        })?;
    let problem = Problem::warning("luban-table-left-out").form("option");
    Some(problem.arg("option", option.to_string()).at(option.place.clone()))
}

/// Whether Luban gives other values for it when it is run for one language.
pub(super) fn is_localised(table: &Table) -> bool {
    table.has_records() && (has_texts(table) || has_variants(table))
}

/// Whether a heading is like `name@en`.
fn has_variants(table: &Table) -> bool {
    let fields = field_types(table);
    let rows = table.layouts.iter().flat_map(|layout| &layout.sheet.rows);
    rows.flat_map(|row| row.entries.iter()).any(|entry| {
        let text = entry.value.to_string();
        text.split_once('@')
            .is_some_and(|(name, _)| fields.iter().any(|(own, _)| *own == name.trim()))
    })
}
