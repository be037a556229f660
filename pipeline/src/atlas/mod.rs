//! Images in, atlases out: trimming, placing and drawing sprites, and the files that engines read.

mod art;
mod config;
mod project;

pub use art::{Art, Atlas, Frame, Page};
pub use config::{
    ArtConfig, Compose, Format, Packing, Quality, Settings, SpriteConfig, Tier, Trim,
};
pub use project::{Inputs, Memo, Pair, Recipe, is_image, pack_project, sprite_name, sprite_names};
