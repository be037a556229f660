//! `[art]` and `[tiers]` in `bistro.toml`.

use std::collections::BTreeMap;

use bistro_atlas::{Packing, Settings, SpriteConfig};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ArtConfig {
    /// How every atlas is packed.
    pub packing: Packing,
    /// What single atlases do differently, by the name of their folder under `art/`.
    pub atlases: BTreeMap<String, Packing>,
    /// Anchors and keys, by sprite name.
    pub sprites: BTreeMap<String, SpriteConfig>,
    /// Sprites to make from layers.
    pub compose: Vec<Compose>,
}

/// One sprite for each row of a table. `{column}` stands for that row's value.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Compose {
    pub table: String,
    /// The new sprite's name, such as `players/{id}`.
    pub name: String,
    /// Sprite names, bottom layer first, such as `parts/face/{face}`.
    pub layers: Vec<String>,
}

/// A level of quality that `--tier` can pick.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tier {
    /// The factor by which every atlas is shrunk.
    pub scale: Option<f64>,
    /// The size of each page's palette.
    pub colors: Option<u16>,
    /// What single atlases do differently in this tier.
    pub atlases: BTreeMap<String, Quality>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Quality {
    pub scale: Option<f64>,
    pub colors: Option<u16>,
}

impl Tier {
    /// The tiers that every project has.
    pub const BUILT_IN: [&str; 3] = ["high", "medium", "low"];

    /// The project's tier of this name, else the built-in one.
    pub fn named(name: &str, tiers: &BTreeMap<String, Self>) -> Option<Self> {
        tiers.get(name).cloned().or_else(|| {
            let (scale, colors) = match name {
                "high" => (None, None),
                "medium" => (Some(0.75), Some(256)),
                "low" => (Some(0.5), Some(128)),
                _ => return None,
            };
            Some(Self { scale, colors, atlases: BTreeMap::new() })
        })
    }

    /// Every name that [`named`](Self::named) knows, the built-in ones first.
    pub fn names(tiers: &BTreeMap<String, Self>) -> Vec<&str> {
        let own = tiers.keys().map(String::as_str).filter(|name| !Self::BUILT_IN.contains(name));
        Self::BUILT_IN.into_iter().chain(own).collect()
    }
}

impl ArtConfig {
    /// A tier's scale multiplies the atlas's own, and its palette replaces the atlas's own.
    pub fn settings(&self, atlas: &str, tier: &Tier) -> Settings {
        let mut settings = Settings::default().with(&self.packing);
        if let Some(packing) = self.atlases.get(atlas) {
            settings = settings.with(packing);
        }
        let quality = tier.atlases.get(atlas).cloned().unwrap_or_default();
        settings.scale *= quality.scale.or(tier.scale).unwrap_or(1.0);
        settings.colors = quality.colors.or(tier.colors).or(settings.colors);
        settings
    }
}
