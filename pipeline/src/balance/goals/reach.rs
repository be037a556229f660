//! What a game's goals may ask for, read from the JSON Schema of its milestone.

use bistro_base::words::try_say;
use bistro_engine::Simulation;
use schemars::schema_for;
use serde_json::Value as Json;

use crate::balance::{Balance, Milestone, Setup};

/// One kind of `reach`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReachChoice {
    pub key: String,
    /// The message `GAME-milestone.KEY`, or else the schema's description.
    pub label: String,
    /// Whether it is written `{ key = VALUE }`, and not `"key"`.
    pub has_value: bool,
    /// If the value is an id, each row's id and name.
    pub rows: Vec<(i64, String)>,
}

pub(in crate::balance) fn reach_choices<D: Balance>(setup: &Setup<D>) -> Vec<ReachChoice> {
    let schema = schema_for!(D::Milestone).to_value();
    let variants = schema["oneOf"].as_array().map_or(std::slice::from_ref(&schema), Vec::as_slice);
    let mut choices = Vec::new();
    for variant in variants {
        let names = variant["enum"].as_array().into_iter().flatten().chain([&variant["const"]]);
        let bare = names.filter_map(Json::as_str).map(|key| (key, false));
        let properties = variant["properties"].as_object().into_iter().flatten();
        for (key, has_value) in bare.chain(properties.map(|(key, _)| (key.as_str(), true))) {
            let described = variant["description"].as_str().unwrap_or(key).trim_end_matches('.');
            let label = try_say(&format!("{}-milestone.{key}", D::Game::NAME), &[]);
            let label = label.unwrap_or_else(|| described.to_owned());
            let rows = D::Milestone::rows(key, &setup.content, &setup.names);
            choices.push(ReachChoice { key: key.to_owned(), label, has_value, rows });
        }
    }
    choices
}
