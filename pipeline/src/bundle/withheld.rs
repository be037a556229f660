//! The art and the assets that stay out of the client's bundle: those that switched-off or
//! server-only content names, and nothing else does.

use std::collections::BTreeSet;

use super::mentions::{Mentions, Part};
use crate::atlas::Art;
use crate::project::Snapshot;

#[derive(Default)]
pub(super) struct Withheld<'a> {
    pub sprites: BTreeSet<&'a str>,
    /// By their paths in the project.
    pub assets: BTreeSet<&'a str>,
}

impl<'a> Withheld<'a> {
    pub fn of(snapshot: &'a Snapshot) -> Self {
        let hidden = Mentions::of(snapshot, Part::Hidden);
        if hidden.is_empty() {
            return Self::default();
        }
        let shipped = Mentions::of(snapshot, Part::Shipped);
        let assets = snapshot.sources.assets().map(|(path, _)| path);
        let assets = assets.filter(|path| hidden.has_asset(path) && !shipped.has_asset(path));
        Self { sprites: sprites(&snapshot.art, &hidden, &shipped), assets: assets.collect() }
    }
}

fn sprites<'a>(art: &'a Art, hidden: &Mentions, shipped: &Mentions) -> BTreeSet<&'a str> {
    let mut withheld = BTreeSet::new();
    for atlas in art.atlases.values() {
        withheld.extend(atlas.frames.keys().map(String::as_str).filter(|it| hidden.has_sprite(it)));
        for (name, frames) in atlas.all_animations() {
            let has_frame = |mentions: &Mentions| frames.iter().any(|it| mentions.has_sprite(it));
            // `dish1` and `dish2` look like an animation too, so a frame that is named speaks for
            // the others only if no frame ships.
            if shipped.has_sprite(&name) && !atlas.frames.contains_key(&name) {
                frames.iter().for_each(|frame| _ = withheld.remove(frame));
            } else if !has_frame(shipped) && (hidden.has_sprite(&name) || has_frame(hidden)) {
                withheld.extend(frames);
            }
        }
    }
    withheld.retain(|sprite| !shipped.has_sprite(sprite));
    withheld
}
