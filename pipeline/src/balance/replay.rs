//! Playing recordings again, and saying where two games part.

use std::path::Path;

use bistro_base::disk::{self, Blob};
use bistro_base::problems::{Place, Problem};
use bistro_engine::recording::{Difference, Recording, Verdict};
use bistro_engine::{Save, Simulation, format};
use serde::Serialize;
use serde_json::Value;

use crate::definition::format_problem;

/// More values than this tell a reader nothing new.
const MAX_VALUES: usize = 20;

/// The bytes of a recording of any game, and where they came from.
#[derive(Clone, Debug)]
pub struct RecordingFile {
    pub bytes: Blob,
    pub place: Place,
}

impl RecordingFile {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Ok(Self { bytes: disk::read(path)?, place: Place::path(path) })
    }

    /// The name of the game that wrote it.
    pub fn game(&self) -> Result<String, Problem> {
        format::game_of(self.bytes.bytes()).map_err(|it| format_problem(&it).at(self.place.clone()))
    }

    pub fn parse<G: Simulation>(&self) -> Result<Recording<G>, Problem> {
        let parsed = Recording::from_json(self.bytes.bytes());
        parsed.map_err(|error| format_problem(&error).at(self.place.clone()))
    }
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

/// Plays a recording on this content.
pub(super) fn verify<G: Simulation>(recording: &Recording<G>, content: &G::Content) -> Replayed {
    let (verdict, game) = recording.verify(content.clone());
    let verified = !matches!(verdict, Verdict::OtherRules(_));
    let difference = if let Verdict::Differs(found) = verdict { Some(found) } else { None };
    Replayed {
        verified,
        content_changed: recording.content_hash() != G::content_hash(content),
        hash: difference.is_none().then(|| format!("{:016x}", game.state_hash())),
        ..Replayed::new(recording, difference)
    }
}

/// Compares two recordings' hashes. With the content that both were made on, it finds the values too.
pub(crate) fn compare<G: Simulation>(
    first: &Recording<G>,
    second: &Recording<G>,
    content: Option<&G::Content>,
) -> Replayed {
    let difference = first.compare(second);
    let made_on = |content: &&G::Content| {
        [first, second].iter().all(|one| one.content_hash() == G::content_hash(content))
    };
    let mut values = Vec::new();
    if let (Some(difference), Some(content)) = (&difference, content.filter(made_on)) {
        let [ours, theirs] = [first, second].map(|one| {
            let save = Save::of(&one.game_at(content.clone(), difference.time()));
            serde_json::to_value(save.saved()).unwrap_or_default()
        });
        for field in &difference.fields {
            find_values(field.to_string(), &ours[field], &theirs[field], &mut values);
        }
    }
    let content_changed = first.content_hash() != second.content_hash();
    let verified = first.rules() == second.rules();
    Replayed { verified, content_changed, values, ..Replayed::new(first, difference) }
}

impl Replayed {
    fn new<G: Simulation>(recording: &Recording<G>, difference: Option<Difference>) -> Self {
        Self {
            same: difference.is_none(),
            seconds: recording.end().seconds(),
            second: difference.as_ref().map(|difference| difference.second),
            fields: difference.map(|difference| difference.fields).unwrap_or_default(),
            ..Self::default()
        }
    }
}

fn find_values(field: String, first: &Value, second: &Value, found: &mut Vec<ValuePair>) {
    match (first, second) {
        _ if first == second || found.len() >= MAX_VALUES => {}
        (Value::Object(ours), Value::Object(theirs)) if ours.keys().eq(theirs.keys()) => {
            for (key, value) in ours {
                find_values(format!("{field}.{key}"), value, &second[key], found);
            }
        }
        (Value::Array(ours), Value::Array(theirs))
            if ours.iter().chain(theirs).all(Value::is_object) =>
        {
            for index in 0..ours.len().max(theirs.len()) {
                find_values(format!("{field}[{index}]"), &first[index], &second[index], found);
            }
        }
        _ => found.push(ValuePair { field, first: first.clone(), second: second.clone() }),
    }
}
