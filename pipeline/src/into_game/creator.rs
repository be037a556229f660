//! What Cocos Creator's `.meta` file says of a frame, where that may no longer fit.
//!
//! Creator reads each frame's place, size and offset from the plist again whenever that changes.
//! It keeps the frame's id and its borders, which are measured from the trimmed picture's edges.

use std::path::Path;

use bistro_atlas::{Frame, Update};
use bistro_base::problems::{Place, Problem};
use serde_json::Value as Json;

const BORDERS: [&str; 4] = ["borderTop", "borderBottom", "borderLeft", "borderRight"];

/// A warning for each frame that moves, and has settings of its own beside this `description`.
pub(super) fn doubts(description: &Path, update: &Update) -> Vec<Problem> {
    let file = description.with_added_extension("meta");
    let meta = std::fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let meta: Json = meta.unwrap_or_default();
    let doubt = |[old, new]: [&Frame; 2]| {
        let own = settings_of(&meta, &old.key)?;
        let problem = match Problem::warning("check-in-creator") {
            problem if own["trimType"] == "custom" => problem.form("trim"),
            problem if has_borders(own) && old.size != new.size => problem,
            _ => return None,
        };
        Some(problem.arg("frame", &old.key).at(Place::path(&file)))
    };
    update.moved().filter_map(doubt).collect()
}

/// Whether a frame's settings in a `.meta` file make it a nine-slice.
pub(crate) fn has_borders(settings: &Json) -> bool {
    BORDERS.iter().any(|key| settings[key].as_f64().is_some_and(|it| it != 0.0))
}

/// Creator 2 lists a frame under its key, with dashes for slashes. Creator 3 gives it a `name`
/// without the extension.
fn settings_of<'a>(meta: &'a Json, key: &str) -> Option<&'a Json> {
    let frames = meta["subMetas"].as_object()?;
    let stem = key.rsplit_once('.').map_or(key, |(stem, _)| stem);
    let by_name = || frames.values().find(|frame| frame["name"] == stem)?.get("userData");
    frames
        .get(&key.replace(['/', '\\'], "-"))
        .filter(|it| it.get("userData").is_none())
        .or_else(by_name)
}
