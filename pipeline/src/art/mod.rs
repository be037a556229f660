//! A project's art: the images under `art/` and the sprites composed from them, packed into atlases.

mod anchors;
mod compose;
mod pack;
mod validate;

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_atlas::{Atlas, Frame, Page};

pub(crate) use anchors::points_of;
pub use anchors::{set_anchor, set_point};
pub(crate) use compose::{Recipe, Template, recipes, recipes_by_audience};
pub(crate) use pack::{Inputs, Memo, Pair, pack_project, repack_without, sprite_names};
pub use pack::{atlas_of, sprite_name};
pub use validate::{ANCHORS, COLORS, MARGINS, PAGE_SIDES, RESOLUTIONS, SCALES, SHIFTS};

/// Every atlas of a project. Cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Art {
    /// An atlas whose inputs have not changed is the same `Arc` in the next snapshot.
    pub atlases: BTreeMap<String, Arc<Atlas>>,
}

impl Art {
    /// Whether no atlas has been packed again between the two.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.atlases.values().map(Arc::as_ptr).eq(other.atlases.values().map(Arc::as_ptr))
    }

    /// A sprite's frame, and the page that holds it.
    pub fn frame(&self, sprite: &str) -> Option<(&Page, &Frame)> {
        self.atlases.values().find_map(|atlas| {
            let frame = atlas.frames.get(sprite)?;
            Some((atlas.pages.get(frame.page)?, frame))
        })
    }
}
