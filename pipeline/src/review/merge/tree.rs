//! Three-way merge of JSON, key by key. An absent key is `null`.

use indexmap::IndexSet;
use serde_json::{Map, Value as Json};

use super::Three;
use crate::problems::{Place, Problem};
use crate::review::diff::shown;

/// Where both changed one value, ours stays and `conflicts` is told.
pub(super) fn merge(
    path: &str,
    three: Three<&Json>,
    place: &Place,
    conflicts: &mut Vec<Problem>,
) -> Json {
    if let Some(winner) = three.winner() {
        return winner.clone();
    }
    let (Json::Object(_) | Json::Null, Json::Object(ours), Json::Object(theirs)) =
        (three.base, three.ours, three.theirs)
    else {
        conflicts.push(conflict(path, &shown(three.ours), &shown(three.theirs)).at(place.clone()));
        return three.ours.clone();
    };
    let keys: IndexSet<_> = ours.keys().chain(theirs.keys()).collect();
    let merged = keys.into_iter().map(|key| {
        let inner = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        (key.clone(), merge(&inner, three.map(|side| &side[key]), place, conflicts))
    });
    merged
        .filter(|(key, value)| !value.is_null() || ours.get(key) == Some(value))
        .collect::<Map<_, _>>()
        .into()
}

pub(super) fn conflict(what: &str, ours: &str, theirs: &str) -> Problem {
    Problem::error("merge-conflict").arg("what", what).arg("ours", ours).arg("theirs", theirs)
}
