//! Three-way merge of JSON, key by key.

use bistro_base::problems::{Place, Problem};
use indexmap::IndexSet;
use serde_json::{Map, Value as Json};

use super::Three;
use crate::review::diff::shown;

/// Nothing where a side lacks the key.
type Sides<'a> = Three<Option<&'a Json>>;

/// Where both changed one value, ours stays and `conflicts` is told.
pub(super) fn merge(
    path: &str,
    three: Sides,
    place: &Place,
    conflicts: &mut Vec<Problem>,
) -> Option<Json> {
    if let Some(winner) = three.winner() {
        return winner.cloned();
    }
    let Some(keys) = keys(three) else {
        conflicts.push(conflict(path, &told(three.ours), &told(three.theirs)).at(place.clone()));
        return three.ours.cloned();
    };
    let merged = keys.into_iter().filter_map(|key| {
        let inner = three.map(|side| side?.get(key));
        Some((key.clone(), merge(&path_of(path, key), inner, place, conflicts)?))
    });
    Some(merged.collect::<Map<_, _>>().into())
}

/// A change of either side that the result lacks, or a change of neither that it has.
pub(super) fn missing(path: &str, three: Sides, merged: Option<&Json>) -> Option<Problem> {
    if let (Some(mut keys), Some(Json::Object(merged))) = (keys(three), merged) {
        keys.extend(merged.keys());
        return keys.into_iter().find_map(|key| {
            missing(&path_of(path, key), three.map(|side| side?.get(key)), merged.get(key))
        });
    }
    let mut due = [three.theirs, three.ours]
        .into_iter()
        .filter(|side| *side != three.base || three.ours == three.theirs);
    let lacked = due.find(|side| *side != merged)?;
    Some(
        Problem::error("not-carried-over")
            .form("missing")
            .arg("what", path)
            .arg("held", told(lacked)),
    )
}

pub(super) fn conflict(what: &str, ours: &str, theirs: &str) -> Problem {
    Problem::error("merge-conflict").arg("what", what).arg("ours", ours).arg("theirs", theirs)
}

/// Those of both sides, if both are objects and the base was nothing else.
fn keys(three: Sides<'_>) -> Option<IndexSet<&String>> {
    let (ours, theirs) = (three.ours?.as_object()?, three.theirs?.as_object()?);
    three.base.is_none_or(Json::is_object).then(|| ours.keys().chain(theirs.keys()).collect())
}

fn path_of(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

fn told(value: Option<&Json>) -> String {
    shown(value.unwrap_or(&Json::Null))
}
