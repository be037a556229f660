//! The options that an atlas and its sprites are packed with.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::json::{Extra, exact_lists};
use schemars::JsonSchema;
use serde::Deserialize;

/// Packing options, each of which may be left to a wider setting.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Packing {
    /// `plist` writes a Cocos plist beside each page's JSON.
    pub format: Option<Format>,
    /// The gap between two sprites, in pixels.
    pub padding: Option<u32>,
    /// How many times each sprite's edge is repeated outwards.
    pub extrude: Option<u32>,
    /// The longest side of a page.
    pub max_size: Option<u32>,
    /// Whether sprites may be turned to fit better.
    pub rotate: Option<bool>,
    /// Whether a page's sides are powers of two.
    pub pot: Option<bool>,
    pub trim: Option<Trim>,
    /// Whether identical sprites share pixels.
    pub share: Option<bool>,
    /// Whether clear pixels take the colour of their visible neighbours.
    pub bleed: Option<bool>,
    /// The size of each page's palette. Without it, pages are lossless.
    pub colors: Option<u16>,
    /// The factor by which every image is shrunk.
    pub scale: Option<f64>,
    /// The pivot of sprites that have none of their own, as fractions of their size.
    #[serde(deserialize_with = "exact_lists")]
    pub anchor: Option<[f64; 2]>,
    /// `false` gives a sprite that has no pivot of its own none, rather than its centre.
    pub default_anchor: Option<bool>,
    /// `false` keeps the folder out of the bundle, as for images that are only layers.
    pub ship: Option<bool>,
    /// Whether a frame's key leaves out the atlas: `eggs.png` for `foods/eggs`.
    pub short_keys: Option<bool>,
    /// What follows the sprite's name in a frame's key. By default `.png`.
    pub key_ending: Option<String>,
    /// `false` names the first page's files `foods.png`, rather than `foods-0.png`.
    pub numbered: Option<bool>,
    /// Whether the pages' colours are multiplied by their alpha.
    pub premultiply: Option<bool>,
    /// The scale that the images already have, such as 2 for a dense screen.
    pub resolution: Option<f64>,
    /// Whether the JSON's `frames` is an array, rather than a hash.
    pub array: Option<bool>,
    /// The sprites whose frames are listed first, in this order.
    pub order: Option<Vec<String>>,
    /// The sprites of each animation, in place of those that numbered names would give.
    pub animations: Option<BTreeMap<String, Vec<String>>>,
    /// Further keys for each file's `meta`, or a plist's `metadata`.
    pub meta: Option<Extra>,
    /// Further keys for the top of each file.
    pub data: Option<Extra>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// JSON hash, for PixiJS and Phaser
    #[default]
    Json,
    /// Cocos plist, format 3
    Plist,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Trim {
    /// Trim and place every image on its own
    Each,
    /// Give the frames of an animation one trim box
    #[default]
    Animation,
    /// Keep clear borders
    None,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpriteConfig {
    /// The pivot, as fractions of the untrimmed size from its top left.
    #[serde(deserialize_with = "exact_lists")]
    pub anchor: Option<[f64; 2]>,
    /// Named points, in pixels from the top left of the untrimmed image.
    #[serde(deserialize_with = "exact_lists")]
    pub points: BTreeMap<String, [i32; 2]>,
    /// The frame's key, whatever the atlas's options would make it.
    pub key: Option<String>,
    /// How much is cut from the left, top, right and bottom. No visible pixel ever is.
    #[serde(deserialize_with = "exact_lists")]
    pub trim: Option<[u32; 4]>,
    /// What is added to a plist's offset, rightwards and upwards.
    #[serde(deserialize_with = "exact_lists")]
    pub shift: [f64; 2],
    /// Further keys for its frame, such as `borders` or `duration`.
    pub data: Extra,
}

/// The options that one atlas is packed with.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub format: Format,
    pub padding: u32,
    pub extrude: u32,
    pub max_size: u32,
    pub rotate: bool,
    pub pot: bool,
    pub trim: Trim,
    pub share: bool,
    pub bleed: bool,
    pub colors: Option<u16>,
    pub scale: f64,
    pub anchor: Option<[f64; 2]>,
    pub ship: bool,
    pub short_keys: bool,
    pub key_ending: String,
    pub numbered: bool,
    pub premultiply: bool,
    pub resolution: f64,
    pub array: bool,
    pub order: Vec<String>,
    pub animations: Option<BTreeMap<String, Vec<String>>>,
    pub meta: Extra,
    pub data: Extra,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Format::Json,
            padding: 2,
            extrude: 0,
            max_size: 2048,
            rotate: false,
            pot: false,
            trim: Trim::Animation,
            share: true,
            bleed: false,
            colors: None,
            scale: 1.0,
            anchor: Some(Self::CENTRE),
            ship: true,
            short_keys: false,
            key_ending: ".png".into(),
            numbered: true,
            premultiply: false,
            resolution: 1.0,
            array: false,
            order: Vec::new(),
            animations: None,
            meta: Extra::new(),
            data: Extra::new(),
        }
    }
}

impl Settings {
    pub const CENTRE: [f64; 2] = [0.5, 0.5];

    /// The longest side that a page can have.
    pub(crate) fn page_side(&self) -> u32 {
        if self.pot { 1 << self.max_size.ilog2() } else { self.max_size }
    }

    /// A sprite's or an animation's name as the atlas's files have it.
    pub fn exported_name<'a>(&self, name: &'a str) -> &'a str {
        name.split_once('/').filter(|_| self.short_keys).map_or(name, |(_, short)| short)
    }

    /// Whether `meta` names frames by their numbers, as Aseprite's tags and slices do.
    pub fn counts_frames(meta: &Extra) -> bool {
        ["frameTags", "slices"]
            .iter()
            .any(|key| meta.get(*key).is_some_and(|it| it.get(0).is_some()))
    }

    /// A sprite among these without which a tag, or an animation that stays, would play others.
    pub fn first_missed(&self, left_out: &BTreeSet<&str>) -> Option<&String> {
        let is_out = |name: &&String| left_out.contains(name.as_str());
        let numbered = Some(&self.order).filter(|_| Self::counts_frames(&self.meta));
        let lists = self.animations.iter().flat_map(BTreeMap::values).chain(numbered);
        lists.filter(|list| !list.iter().all(|it| is_out(&it))).flatten().find(is_out)
    }

    /// These settings, but for what `packing` sets.
    pub fn with(self, packing: &Packing) -> Self {
        Self {
            format: packing.format.unwrap_or(self.format),
            padding: packing.padding.unwrap_or(self.padding),
            extrude: packing.extrude.unwrap_or(self.extrude),
            max_size: packing.max_size.unwrap_or(self.max_size),
            rotate: packing.rotate.unwrap_or(self.rotate),
            pot: packing.pot.unwrap_or(self.pot),
            trim: packing.trim.unwrap_or(self.trim),
            share: packing.share.unwrap_or(self.share),
            bleed: packing.bleed.unwrap_or(self.bleed),
            colors: packing.colors.or(self.colors),
            scale: packing.scale.unwrap_or(self.scale),
            anchor: packing.anchor.or(match packing.default_anchor {
                Some(true) => self.anchor.or(Some(Self::CENTRE)),
                Some(false) => None,
                None => self.anchor,
            }),
            ship: packing.ship.unwrap_or(self.ship),
            short_keys: packing.short_keys.unwrap_or(self.short_keys),
            key_ending: packing.key_ending.clone().unwrap_or(self.key_ending),
            numbered: packing.numbered.unwrap_or(self.numbered),
            premultiply: packing.premultiply.unwrap_or(self.premultiply),
            resolution: packing.resolution.unwrap_or(self.resolution),
            array: packing.array.unwrap_or(self.array),
            order: packing.order.clone().unwrap_or(self.order),
            animations: packing.animations.clone().or(self.animations),
            meta: packing.meta.clone().unwrap_or(self.meta),
            data: packing.data.clone().unwrap_or(self.data),
        }
    }
}

impl SpriteConfig {
    /// Takes whatever anchors `other` sets.
    pub fn overlay(&mut self, other: &Self) {
        self.anchor = other.anchor.or(self.anchor);
        self.points.extend(other.points.clone());
    }
}
