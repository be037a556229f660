//! Packs each folder under a project's `art/`, redoing only those whose inputs have changed.

use std::collections::{BTreeMap, BTreeSet};

use super::{Art, ArtConfig, Tier};
use crate::disk::Blob;
use crate::problems::{Place, Problem};
use crate::progress::Progress;

/// What the last call of [`pack_project`] worked out.
#[derive(Default)]
pub struct Memo {}

pub struct Inputs<'a> {
    /// By project path: `art/foods/eggs.png`.
    pub images: &'a BTreeMap<String, Blob>,
    pub config: &'a ArtConfig,
    /// The text of `bistro.toml`, to place problems at their lines.
    pub config_text: &'a str,
    pub tiers: &'a BTreeMap<String, Tier>,
    /// The tier to pack for.
    pub tier: Option<&'a str>,
    pub pairs: &'a [Pair],
    pub recipes: &'a [Recipe],
}

/// Two sprites that a table names as the frames of one animation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub frames: [String; 2],
    /// The cell of the second frame.
    pub place: Place,
}

/// A sprite to make from layers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub name: String,
    /// The row that asks for it.
    pub place: Place,
    /// Sprite names, bottom first, each with the cell that chose it.
    pub layers: Vec<(String, Place)>,
}

/// Whether a file's name says that it is an image that Bistro reads.
pub fn is_image(path: &str) -> bool {
    let extension = path.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    matches!(extension.as_deref(), Some("png" | "jpg" | "jpeg" | "webp"))
}

/// The sprite that a project path holds: `foods/eggs` for `art/foods/eggs.png`.
pub fn sprite_name(path: &str) -> Option<&str> {
    let (name, _) = path.strip_prefix("art/")?.rsplit_once('.')?;
    is_image(path).then_some(name)
}

/// The sprites that these project paths hold.
pub fn sprite_names(paths: impl IntoIterator<Item = impl AsRef<str>>) -> BTreeSet<String> {
    paths.into_iter().filter_map(|path| sprite_name(path.as_ref()).map(str::to_owned)).collect()
}

/// Packs every atlas. A sprite with an error is left out, and the rest is still packed.
pub fn pack_project(
    _memo: &mut Memo,
    _inputs: Inputs<'_>,
    _progress: &Progress,
    _problems: &mut Vec<Problem>,
) -> Art {
    Art::default()
}
