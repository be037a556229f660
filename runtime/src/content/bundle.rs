//! Reads the restaurant from a bundle's `config/` files.

use std::sync::Arc;

use bistro_engine::bundle::Bundle;

use super::{Content, Draft, Fault};

/// Why a bundle cannot be played.
pub type BundleError = bistro_engine::bundle::BundleError<Fault>;

impl Content {
    /// Loads an exported bundle. `read` gives the bytes at a path such as `config/foods.json`, or
    /// `None` if there is no such file.
    pub fn from_bundle(read: impl FnMut(&str) -> Option<Vec<u8>>) -> Result<Self, BundleError> {
        let mut bundle = Bundle::open(super::GAME, read)?;
        let draft = Draft {
            world: Arc::new(bundle.world()?),
            foods: bundle.required("config/foods.json")?,
            skins: bundle.required("config/skins.json")?,
            furniture: bundle.required("config/furniture.json")?,
            achievements: bundle.optional("config/achievements.json")?,
            daily_tasks: bundle.optional("config/daily_tasks.json")?,
            settings: bundle.optional("config/settings.json")?,
        };
        Self::new(draft).map_err(BundleError::Unplayable)
    }
}
