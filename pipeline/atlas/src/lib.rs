//! Images in, atlases out: trimming, placing and drawing sprites, and the files that engines read.
//! It knows no project.
//!
//! This library is internal to Bistro and may change in any release.

mod animations;
mod atlas;
mod blend;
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
mod settings;
mod sprite;
mod tiles;
mod unpack;
mod update;

pub use atlas::{Atlas, Frame};
pub use decode::{
    Header, IMAGE_EXTENSIONS, UNSUPPORTED_IMAGE_EXTENSIONS, decode, is_image, show_dimensions,
};
pub use encode::{Effort, encode_png};
pub use folder::{pack_folder, write_pages};
pub use formats::{Description, Listing, OTHER_PAGES, PREMULTIPLIED};
pub use pack::Job;
pub use page::{Page, map_pages};
pub use settings::{Format, Packing, Settings, SpriteConfig, Trim};
pub use sprite::{Sprite, natural_order, sort_and_check_names};
pub use unpack::{Unpacked, unpack};
pub use update::{Difference, GameFile, Update};

bistro_base::catalogue!["atlas"];
