//! A game's own plist or JSON atlas, which takes new frames and keeps its format and its layout.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::disk;
use bistro_base::json::{self as base_json, Extra};
use bistro_base::problems::{Place, Problem};
use serde_json::{Value as Json, json};

use super::{Description, Listing, json, plist, plist_style, read};
use crate::{Atlas, Format, Frame};

pub(crate) struct Document {
    file: String,
    text: String,
    has_mark: bool,
    tree: Json,
    pub description: Description,
}

impl Document {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let refusal = |form| Problem::error("bad-atlas").form(form).at(Place::file(file));
        let description = read(file, bytes)?.pop().unwrap_or_default();
        if description.listing == Listing::Textures || bytes.starts_with(b"bplist") {
            return Err(refusal("in-place"));
        }
        let text = disk::text(file, bytes)?;
        let tree = match description.listing {
            Listing::Plist => plist::tree(text.trim_start()),
            _ => base_json::parse(file, &text)?,
        };
        let has_mark = bytes.starts_with(disk::BYTE_ORDER_MARK);
        Ok(Self { file: file.to_owned(), text, has_mark, tree, description })
    }

    /// What Bistro would write for this atlas if it had no frames, with its page in `image`.
    pub fn empty(file: &str, atlas: &Atlas, image: &str) -> Result<Self, Problem> {
        let is_plist = file.to_lowercase().ends_with(".plist");
        let pages = atlas.pages.iter().take(1).cloned().collect();
        let bare = Atlas { pages, settings: atlas.settings.clone(), ..Atlas::default() };
        let format = if is_plist { Format::Plist } else { Format::Json };
        let empty = Self::read(file, &bare.describe(0, format))?;
        let mut tree = empty.tree.clone();
        if is_plist {
            for key in ["realTextureFileName", "textureFileName"] {
                tree["metadata"][key] = image.into();
            }
        } else {
            tree["meta"]["image"] = image.into();
        }
        Self::read(file, &empty.bytes_of(&tree)?)
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn tree(&self) -> &Json {
        &self.tree
    }

    /// Whether it can say that a frame is turned.
    pub fn has_rotation(&self) -> bool {
        self.description.listing != Listing::Plist || plist::has_rotation(&self.tree)
    }

    /// The size that it gives its page.
    pub fn page_size(&self) -> Option<[u32; 2]> {
        let size = &self.tree["meta"]["size"];
        let in_json = || Some([size["w"].as_u64()?, size["h"].as_u64()?].map(|it| it as u32));
        plist::page_size(&self.tree).or_else(in_json)
    }

    /// Its tree with these frames of `atlas`, on a page of this size, if that is not the one it has.
    /// A frame in `redrawn` loses its polygon, even if it lies where it did.
    pub fn with_frames(
        &self,
        atlas: &Atlas,
        frames: &[Frame],
        redrawn: &BTreeSet<&str>,
        size: Option<[u32; 2]>,
    ) -> Option<Json> {
        let old: BTreeMap<_, _> = self.description.frames.iter().map(|it| (&it.key, it)).collect();
        let is_kept = |frame: &&Frame| {
            let key = &frame.key;
            old.get(key).is_some_and(|old| old.lies_like(frame) && old.means_the_same(frame))
                && !(redrawn.contains(key.as_str()) && self.description.polygons.contains_key(key))
        };
        let kept = frames.iter().filter(is_kept).map(|frame| frame.key.as_str()).collect();
        let mut tree = self.tree.clone();
        let meta = match self.description.listing {
            Listing::Plist => {
                plist::set_frames(&mut tree, frames, &kept, size);
                "metadata"
            }
            _ => {
                json::set_frames(&mut tree, atlas, frames, &kept, size);
                "meta"
            }
        };
        set_keys(tree.get_mut(meta), &atlas.settings.meta, &self.description.meta);
        set_keys(Some(&mut tree), &atlas.settings.data, &self.description.data);
        (!base_json::is_same(&self.tree, &tree)).then_some(tree)
    }

    pub fn bytes_of(&self, tree: &Json) -> Result<Vec<u8>, Problem> {
        let is_plist = self.description.listing == Listing::Plist;
        let text = match is_plist {
            true => plist_style::in_style_of(&self.text, &self.tree, tree),
            false => base_json::in_style_of(&self.text, tree),
        };
        let reads_back =
            |text: &String| !is_plist || base_json::is_same(&plist::tree(text.trim_start()), tree);
        let refusal = || Problem::error("bad-atlas").form("in-place").at(Place::file(&self.file));
        let mark = if self.has_mark { disk::BYTE_ORDER_MARK } else { &[] };
        Ok([mark, text.filter(reads_back).ok_or_else(refusal)?.as_bytes()].concat())
    }
}

/// `theirs` are the keys that are the client's. The others say where things lie.
fn set_keys(section: Option<&mut Json>, keys: &Extra, theirs: &Extra) {
    let Some(section) = section.filter(|it| it.is_object()) else { return };
    for (key, value) in keys {
        if theirs.contains_key(key) || section.get(key).is_none() {
            section[key] = json!(value);
        }
    }
}
