//! What a client would not find in a built atlas that it finds in the game's own. The built file
//! is read back by the same reader, so that nothing is taken to have been kept.

use std::collections::{BTreeMap, BTreeSet};

use bistro_atlas::{Atlas, Description, Frame, Listing};
use bistro_base::json::{Extra, first_difference};
use bistro_base::problems::{Place, Problem};
use serde_json::{Value as Json, json};

use super::Original;
use crate::adopt::read_json;
use crate::art::Art;
use crate::into_game::{Baseline, has_borders};

/// Keys of a frame that are known to say nothing of where it lies on its page.
const PORTABLE_KEYS: [&str; 8] = [
    "anchor",
    "borders",
    "duration",
    "pivot",
    "points",
    "scale9Borders",
    "scale9Enabled",
    "scale9Paddings",
];

impl Original {
    pub(in crate::adopt) fn differences(&self, art: &Art) -> Vec<Problem> {
        let empty = Atlas::default();
        let atlas = art.atlases.get(&self.atlas).map_or(&empty, |atlas| atlas);
        let found = self.compare(atlas).err().into_iter().chain(self.doubts());
        let placed = found.map(|it| it.arg("atlas", &self.atlas).at(Place::file(&self.file)));
        placed.chain(self.creator_settings()).collect()
    }

    fn compare(&self, atlas: &Atlas) -> Result<(), Problem> {
        let (old, warning) = (&self.page.description, || Problem::warning("export-differs"));
        if old.listing == Listing::Textures {
            return Err(warning().form("textures"));
        }
        let (own_name, mut page) = (self.file.rsplit('/').next().unwrap_or_default(), None);
        for (name, Frame { key, .. }) in self.frames() {
            let built = atlas.frames.get(name);
            let built = built.ok_or_else(|| warning().form("absent").arg("frame", key))?;
            let file = atlas.file_name(built.page, self.format().extension());
            if file != own_name {
                return Err(warning().form("page").arg("frame", key).arg("page", file));
            }
            page = Some(built.page);
        }
        let Some(page) = page else { return Err(Problem::note("not-adopted")) };
        let new = atlas.read_back(page, self.format())?;
        let (old_meaning, mut new_meaning) = (self.meaning(), self.meaning_of_build(&new, atlas));
        // A client does not miss what it never asked for.
        for section in ["animations", "meta", "data"] {
            if let Some(keys) = new_meaning[section].as_object_mut() {
                keys.retain(|key, _| old_meaning[section].get(key).is_some());
            }
        }
        if let Some(difference) = first_difference(&old_meaning, &new_meaning) {
            return Err(Baseline::differs(difference).form("atlas"));
        }
        let image = atlas.file_name(page, "png");
        match self.path.with_file_name(&image) == self.page.image {
            true => Ok(()),
            false => {
                let old = self.page.image.file_name().unwrap_or_default().display().to_string();
                Err(warning().form("image").arg("old", old).arg("new", image))
            }
        }
    }

    fn meaning(&self) -> Json {
        let frames = self.frames().map(|(_, frame)| frame);
        let mut meaning = meaning(&self.page.description, frames, self.meta());
        meaning["scale"] = json!(self.resolution());
        meaning["premultiply"] = json!(self.page.is_unpremultiplied);
        meaning
    }

    fn meaning_of_build(&self, new: &Description, atlas: &Atlas) -> Json {
        let keys: BTreeSet<_> = self.frames().map(|(_, frame)| &frame.key).collect();
        let by_number = new.listing == Listing::Array || new.meta.contains_key("frameTags");
        let frames = new.frames.iter().filter(|frame| by_number || keys.contains(&frame.key));
        let mut meaning = meaning(new, frames, new.meta.clone());
        meaning["scale"] = json!(new.scale.unwrap_or(1.0));
        meaning["premultiply"] = json!(atlas.settings.premultiply);
        meaning
    }

    /// What is kept, or drawn alike, and may still need a look.
    fn doubts(&self) -> Vec<Problem> {
        let (description, note) = (&self.page.description, || Problem::note("atlas-to-check"));
        let mut unknown = BTreeMap::new();
        for (_, frame) in self.frames() {
            for key in frame.data.keys().filter(|key| !PORTABLE_KEYS.contains(&key.as_str())) {
                unknown.entry(key).or_insert(&frame.key);
            }
        }
        let unknown = unknown.into_iter().map(|(key, it)| note().arg("key", key).arg("frame", it));
        let polygon =
            description.polygons.keys().next().map(|it| note().form("polygon").arg("frame", it));
        let is_left_multiplied = description.is_premultiplied() && !self.page.is_unpremultiplied;
        let glow = is_left_multiplied.then(|| note().form("glow"));
        unknown.chain(polygon).chain(glow).chain(self.normal_map()).collect()
    }

    pub(in crate::adopt) fn normal_map(&self) -> Option<Problem> {
        self.page.description.meta.get("normalMap")?;
        Some(Problem::note("atlas-to-check").form("normal-map").at(Place::file(&self.file)))
    }

    /// Cocos Creator keeps borders and pivots beside the atlas, in a file that a build does not make.
    fn creator_settings(&self) -> Option<Problem> {
        let meta = read_json(&self.path.with_added_extension("meta")).ok()?;
        let (key, frame) = meta["subMetas"].as_object()?.iter().find(|(_, frame)| {
            // Creator 3 has them under `userData`.
            let own = frame.get("userData").unwrap_or(frame);
            let is_off_centre = |key: &&str| own[key].as_f64().is_some_and(|value| value != 0.5);
            has_borders(own) || ["pivotX", "pivotY"].iter().any(is_off_centre)
        })?;
        let problem = Problem::note("atlas-to-check").form("meta");
        let problem = problem.arg("frame", frame["name"].as_str().unwrap_or(key));
        Some(problem.at(Place::file(format!("{}.meta", self.file))))
    }
}

/// All that a file tells a client, but for where on the page things lie.
fn meaning<'a>(
    description: &Description,
    frames: impl Iterator<Item = &'a Frame>,
    meta: Extra,
) -> Json {
    let frame = |frame: &Frame| {
        let fields = json!({
            "size": frame.size,
            "offset": frame.offset,
            "shift": frame.shift,
            "sourceSize": frame.source_size,
            "anchor": frame.anchor,
            "points": frame.points,
            "data": frame.data,
        });
        (frame.key.clone(), fields)
    };
    let frames: Extra = frames.map(frame).collect();
    let order = (description.listing != Listing::Plist).then(|| Vec::from_iter(frames.keys()));
    json!({
        "array": description.listing == Listing::Array,
        "frames": frames,
        "order": order,
        "animations": description.animations,
        "meta": meta,
        "data": description.data,
    })
}
