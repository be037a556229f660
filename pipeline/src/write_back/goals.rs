//! Adds, changes and deletes goals in `bistro.toml`, keeping its comments and its layout.

use bistro_base::problems::Problem;
use serde_json::Value as Json;
use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use crate::config::{Goal, Players};
use crate::project::Sources;

const SECTION: &str = "goals";

/// Puts a goal after the others.
pub fn add_goal(draft: &mut Sources, goal: &Goal) -> Result<(), Problem> {
    let mut table = Table::new();
    table.extend(keys(goal).into_iter().filter_map(|(key, value)| Some((key, value?))));
    draft.edit_config(|config| {
        match config.entry(SECTION).or_insert_with(|| ArrayOfTables::new().into()) {
            Item::ArrayOfTables(goals) => goals.push(table),
            Item::Value(Value::Array(goals)) => goals.push(table.into_inline_table()),
            _ => {}
        }
    })
}

/// Writes only the keys in which `new` differs from `old`, so the others stay as they were typed.
pub fn change_goal(
    draft: &mut Sources,
    index: usize,
    old: &Goal,
    new: &Goal,
) -> Result<(), Problem> {
    let text = |value: &Option<Value>| value.as_ref().map(Value::to_string);
    let changed = keys(new).into_iter().zip(keys(old));
    let changed = changed.filter(|(new, old)| text(&new.1) != text(&old.1));
    draft.edit_config(|config| {
        let goal = config.get_mut(SECTION).and_then(|goals| goals.get_mut(index));
        if let Some(table) = goal.and_then(Item::as_table_like_mut) {
            changed.for_each(|((key, value), _)| set(table, key, value));
        }
    })
}

/// A comment above the goal stays, since it may be about those below too.
pub fn delete_goal(draft: &mut Sources, index: usize) -> Result<(), Problem> {
    draft.edit_config(|config| match config.get_mut(SECTION) {
        Some(Item::ArrayOfTables(goals)) if index < goals.len() => {
            let deleted = goals.remove(index);
            keep_comment(config, &deleted);
        }
        Some(Item::Value(Value::Array(goals))) if index < goals.len() => drop(goals.remove(index)),
        _ => {}
    })
}

/// `None` for a key that is left out.
fn keys(goal: &Goal) -> [(&'static str, Option<Value>); 9] {
    let number = |it: f64| if it.fract() == 0.0 { Value::from(it as i64) } else { it.into() };
    let player = match &goal.player {
        Players::One(name) => Some(name.into()),
        Players::EachSide(names) => (!names.is_empty()).then(|| Array::from_iter(names).into()),
    };
    [
        ("name", goal.name.as_ref().map(Into::into)),
        ("player", player),
        ("scenario", goal.scenario.as_ref().map(Into::into)),
        ("reach", from_json(&goal.reach)),
        ("not_before", goal.not_before.map(|span| span.to_string().into())),
        ("within", goal.within.map(|span| span.to_string().into())),
        ("percent", goal.percent.map(number)),
        ("max_percent", goal.max_percent.map(number)),
        ("runs", (goal.runs != Goal::DEFAULT_RUNS).then(|| i64::from(goal.runs).into())),
    ]
}

fn from_json(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(truth) => (*truth).into(),
        Json::Number(it) => it.as_i64().map(Value::from).or(it.as_f64().map(Value::from))?,
        Json::String(text) => text.into(),
        Json::Array(items) => Array::from_iter(items.iter().filter_map(from_json)).into(),
        Json::Object(object) => {
            let pairs = object.iter().filter_map(|(key, value)| Some((key, from_json(value)?)));
            InlineTable::from_iter(pairs).into()
        }
    })
}

fn set(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    match (table.get_mut(key), value) {
        (Some(Item::Value(old)), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (_, new) => {
            table.remove(key);
            new.into_iter().for_each(|new| drop(table.insert(key, new.into())));
        }
    }
}

/// Moves the comment above a deleted table to whatever followed it.
fn keep_comment(config: &mut DocumentMut, deleted: &Table) {
    let above =
        |it: &Table| it.decor().prefix().and_then(|it| it.as_str()).unwrap_or("").to_owned();
    let comment = above(deleted);
    if !comment.contains('#') {
        return;
    }
    let mut positions = Vec::new();
    EachTable(|table: &mut Table| positions.push(table.position())).visit_document_mut(config);
    let Some(next) = positions.into_iter().filter(|it| *it > deleted.position()).min() else {
        let trailing = comment + config.trailing().as_str().unwrap_or("");
        return config.set_trailing(trailing);
    };
    let mut prepend = EachTable(|table: &mut Table| {
        if table.position() == next {
            let both = format!("{comment}{}", above(table));
            table.decor_mut().set_prefix(both);
        }
    });
    prepend.visit_document_mut(config);
}

struct EachTable<F>(F);

impl<F: FnMut(&mut Table)> VisitMut for EachTable<F> {
    fn visit_table_mut(&mut self, table: &mut Table) {
        self.0(table);
        visit_mut::visit_table_mut(self, table);
    }
}
