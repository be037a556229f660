//! The art and the assets that stay out of the client's bundle: those that switched-off or
//! server-only content names, and nothing else does.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::companions::with_companions;
use super::mentions::{Mentions, Part};
use crate::art::{self, Art};
use crate::check::Snapshot;

#[derive(Default)]
pub(super) struct Withheld<'a> {
    pub sprites: BTreeSet<&'a str>,
    /// By their paths in the project.
    pub assets: BTreeSet<&'a str>,
}

impl<'a> Withheld<'a> {
    /// `root` is the project's folder, where a link may give a file a second name.
    pub fn of(snapshot: &'a Snapshot, root: &Path) -> Self {
        let mut hidden = Mentions::of(snapshot, Part::Hidden);
        if hidden.is_empty() {
            return Self::default();
        }
        let shipped = Mentions::of(snapshot, Part::Shipped);
        let named = Self::named(snapshot, &hidden, &shipped);
        let images = snapshot.sources.images();
        let images = images.filter_map(|(path, _)| Some((path, art::sprite_name(path)?)));
        other_names(root, images, &named.sprites, |name| shipped.has_sprite(name))
            .for_each(|name| hidden.add_sprite(name));
        let assets = snapshot.sources.assets().map(|(path, _)| (path, path));
        other_names(root, assets, &named.assets, |path| shipped.has_asset(path))
            .for_each(|path| hidden.add_asset(path));
        let Self { sprites, assets } = Self::named(snapshot, &hidden, &shipped);
        let assets = with_companions(&snapshot.sources, assets, |path| shipped.has_asset(path));
        Self { sprites, assets }
    }

    fn named(snapshot: &'a Snapshot, hidden: &Mentions, shipped: &Mentions) -> Self {
        let assets = snapshot.sources.assets().map(|(path, _)| path);
        let assets = assets.filter(|path| hidden.has_asset(path) && !shipped.has_asset(path));
        Self { sprites: sprites(&snapshot.art, hidden, shipped), assets: assets.collect() }
    }
}

/// The names that links give to the `withheld` among `files`, which are paths with their names. A
/// file that is wanted under one name has nothing to hide under another.
fn other_names<'a>(
    root: &Path,
    files: impl Iterator<Item = (&'a str, &'a str)>,
    withheld: &BTreeSet<&str>,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &'a str> {
    let mut names = BTreeMap::<_, Vec<_>>::new();
    for (path, name) in files.take_while(|_| !withheld.is_empty()) {
        if let Ok(real) = bistro_base::disk::real_path(root.join(path)) {
            names.entry(real).or_default().push(name);
        }
    }
    names.retain(|_, own| {
        own.iter().any(|name| withheld.contains(name)) && !own.iter().any(|name| is_wanted(name))
    });
    names.into_values().flatten().filter(|name| !withheld.contains(name))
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
