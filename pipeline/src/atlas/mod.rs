//! Images in, atlases out: trimming, placing and drawing sprites, and the files that engines read.

mod anchors;
mod animations;
mod art;
mod blend;
mod compose;
mod config;
mod decode;
mod encode;
mod folder;
mod formats;
mod layout;
mod pack;
mod page;
mod palette;
mod pixels;
mod polygon;
mod project;
mod sprite;
mod tiles;
mod unpack;
mod validate;

pub use anchors::{set_anchor, set_point};
pub use art::{Art, Atlas, Frame};
pub use compose::{Recipe, recipes, recipes_by_audience};
pub use config::{
    ArtConfig, Compose, Format, Packing, Quality, Settings, SpriteConfig, Tier, Trim,
};
pub use decode::decode;
pub use encode::Effort;
pub(crate) use folder::{pack_folder, write_pages};
pub use formats::{Description, Listing};
pub(crate) use formats::{OTHER_PAGES, PREMULTIPLIED};
pub use page::{Page, map_pages};
pub use project::{
    Inputs, Memo, Pair, is_image, pack_project, repack_without, sprite_name, sprite_names,
};
pub(crate) use sprite::natural_order;
pub use unpack::{Unpacked, unpack};
pub(crate) use validate::{ANCHORS, COLORS, MARGINS, PAGE_SIDES, SCALES};
