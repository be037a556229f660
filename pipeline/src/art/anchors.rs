//! A sprite's pivot and named points, which are kept in `bistro.toml` under `[art.sprites]`.

use bistro_base::problems::Problem;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use crate::project::Sources;

/// Places or removes a named point, in pixels from the top left of the sprite's own image.
pub fn set_point(
    sources: &mut Sources,
    sprite: &str,
    name: &str,
    at: Option<[i32; 2]>,
) -> Result<(), Problem> {
    let value = at.map(|at| Array::from_iter(at.map(i64::from)));
    sources.edit_config(|config| set(config, &["art", "sprites", sprite, "points", name], value))
}

/// Sets or removes the pivot, as fractions of the sprite's size.
pub fn set_anchor(
    sources: &mut Sources,
    sprite: &str,
    at: Option<[f64; 2]>,
) -> Result<(), Problem> {
    let value = at.map(|at| Array::from_iter(at.map(|part| (part * 1e3).round() / 1e3)));
    sources.edit_config(|config| set(config, &["art", "sprites", sprite, "anchor"], value))
}

fn set(config: &mut DocumentMut, keys: &[&str], value: Option<Array>) {
    match value {
        Some(value) => insert(config.as_table_mut(), keys, value.into()),
        None => remove(config.as_table_mut(), keys),
    }
}

fn insert(table: &mut dyn TableLike, keys: &[&str], mut value: Value) {
    let [key, rest @ ..] = keys else { return };
    if rest.is_empty() {
        match table.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => {
                table.insert(key, value.into());
                table.fmt();
            }
        }
        return;
    }
    if !table.get(key).is_some_and(Item::is_table_like) {
        let mut headless = Table::new();
        headless.set_implicit(true);
        let is_points = *key == "points" && rest.len() == 1;
        table.insert(key, if is_points { InlineTable::new().into() } else { headless.into() });
    }
    if let Some(inner) = table.get_mut(key).and_then(Item::as_table_like_mut) {
        insert(inner, rest, value);
    }
}

/// Also removes the tables that this leaves empty.
fn remove(table: &mut dyn TableLike, keys: &[&str]) {
    let [key, rest @ ..] = keys else { return };
    let is_spent = match table.get_mut(key).and_then(Item::as_table_like_mut) {
        Some(inner) if !inner.is_empty() => {
            remove(inner, rest);
            inner.is_empty()
        }
        _ => rest.is_empty(),
    };
    if is_spent {
        table.remove(key);
    }
}
