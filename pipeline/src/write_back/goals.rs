//! Adds, changes and deletes goals in `bistro.toml`.

use bistro_base::problems::Problem;
use serde_json::{Value as Json, json};

use crate::config::{Goal, Players};
use crate::project::Sources;

const SECTION: &str = "goals";

/// Puts a goal after the others.
pub fn add_goal(draft: &mut Sources, goal: &Goal) -> Result<(), Problem> {
    draft.edit_config(|config| config.push(&[SECTION], Json::from_iter(keys(goal))))
}

/// Writes only the keys in which `new` differs from `old`, so the others stay as they were typed.
pub fn change_goal(
    draft: &mut Sources,
    index: usize,
    old: &Goal,
    new: &Goal,
) -> Result<(), Problem> {
    let changed = keys(new).into_iter().zip(keys(old)).filter(|(new, old)| new != old);
    let index = index.to_string();
    draft.edit_config(|config| {
        if config.get(&[SECTION, &index]).is_some() {
            changed.for_each(|((key, value), _)| config.set(&[SECTION, &index, key], value));
        }
    })
}

pub fn delete_goal(draft: &mut Sources, index: usize) -> Result<(), Problem> {
    draft.edit_config(|config| config.remove(&[SECTION, &index.to_string()]))
}

/// `null` for a key that is left out.
fn keys(goal: &Goal) -> [(&'static str, Json); 11] {
    let number = |it: f64| if it.fract() == 0.0 { json!(it as i64) } else { json!(it) };
    let player = match &goal.player {
        Players::One(name) => json!(name),
        Players::EachSide(names) => json!(Some(names).filter(|names| !names.is_empty())),
    };
    [
        ("name", json!(goal.name)),
        ("name@en", json!(goal.english_name)),
        ("name@zh-CN", json!(goal.chinese_name)),
        ("player", player),
        ("scenario", json!(goal.scenario)),
        ("reach", goal.reach.clone()),
        ("not_before", json!(goal.not_before)),
        ("within", json!(goal.within)),
        ("percent", json!(goal.percent.map(number))),
        ("max_percent", json!(goal.max_percent.map(number))),
        ("runs", json!(Some(goal.runs).filter(|runs| *runs != Goal::DEFAULT_RUNS))),
    ]
}
