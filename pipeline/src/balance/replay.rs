//! Playing recordings again, and saying where two games part.

use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::{Difference, Game, Recording, Verdict};
use serde::Serialize;
use serde_json::Value;

use super::format_problem;

/// More values than this tell a reader nothing new.
const MAX_VALUES: usize = 20;

pub fn read_recording(path: &Path) -> Result<Recording, Problem> {
    let bytes = disk::read(path)?;
    Recording::from_json(bytes.bytes())
        .map_err(|error| format_problem(&error).at(Place::path(path)))
}

/// Serialises as the output of `replay --format json`.
#[derive(Debug, Default, Serialize)]
pub struct Replayed {
    /// Whether no difference was found.
    pub same: bool,
    /// False for a recording made under other rules, whose hashes say nothing.
    pub verified: bool,
    /// Whether the gameplay content differs: from the project's, or between two recordings.
    pub content_changed: bool,
    /// When the recording ends.
    pub seconds: f64,
    /// The state's hash, where a replay ran to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// The first second that differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<&'static str>,
    /// What two games hold at that second, where both can be played again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<ValuePair>,
}

/// One value of a save, in two games.
#[derive(Debug, Serialize)]
pub struct ValuePair {
    /// Such as `gold.wallet` or `customers[0].skin`.
    pub field: String,
    pub first: Value,
    pub second: Value,
}

impl Replayed {
    /// Plays a recording on this content.
    pub fn alone(recording: &Recording, content: &Content) -> Self {
        let (verdict, game) = recording.verify(content.clone());
        let verified = !matches!(verdict, Verdict::OtherRules(_));
        let difference = if let Verdict::Differs(found) = verdict { Some(found) } else { None };
        Self {
            verified,
            content_changed: recording.content_hash() != content.gameplay_hash(),
            hash: difference.is_none().then(|| format!("{:016x}", game.hash())),
            ..Self::new(recording, difference)
        }
    }

    /// Compares two recordings' hashes. With the content that both were made on, it finds the
    /// values too.
    pub fn together(first: &Recording, second: &Recording, content: Option<&Content>) -> Self {
        let difference = first.compare(second);
        let made_on = |content: &&Content| {
            [first, second].iter().all(|one| one.content_hash() == content.gameplay_hash())
        };
        let mut values = Vec::new();
        if let (Some(difference), Some(content)) = (&difference, content.filter(made_on)) {
            let at = |one: &Recording, time: Millis| state(&one.game_at(content.clone(), time));
            let [ours, theirs] = [first, second].map(|one| at(one, difference.time()));
            for field in &difference.fields {
                compare(field.to_string(), &ours[field], &theirs[field], &mut values);
            }
        }
        let content_changed = first.content_hash() != second.content_hash();
        let verified = first.rules() == second.rules();
        Self { verified, content_changed, values, ..Self::new(first, difference) }
    }

    fn new(recording: &Recording, difference: Option<Difference>) -> Self {
        Self {
            same: difference.is_none(),
            seconds: recording.end().seconds(),
            second: difference.as_ref().map(|difference| difference.second),
            fields: difference.map(|difference| difference.fields).unwrap_or_default(),
            ..Self::default()
        }
    }
}

fn state(game: &Game) -> Value {
    serde_json::from_str(&game.save().to_json()).unwrap_or_default()
}

fn compare(field: String, first: &Value, second: &Value, found: &mut Vec<ValuePair>) {
    match (first, second) {
        _ if first == second || found.len() >= MAX_VALUES => {}
        (Value::Object(ours), Value::Object(theirs)) if ours.keys().eq(theirs.keys()) => {
            for (key, value) in ours {
                compare(format!("{field}.{key}"), value, &second[key], found);
            }
        }
        (Value::Array(ours), Value::Array(theirs))
            if ours.iter().chain(theirs).all(Value::is_object) =>
        {
            for index in 0..ours.len().max(theirs.len()) {
                compare(format!("{field}[{index}]"), &first[index], &second[index], found);
            }
        }
        _ => found.push(ValuePair { field, first: first.clone(), second: second.clone() }),
    }
}
