//! The JSON atlases of PixiJS and Phaser. The hash form is written; the array form is read too.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Description;
use crate::atlas::{Atlas, Frame};
use crate::problems::Problem;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    frame: Area,
    #[serde(default)]
    rotated: bool,
    #[serde(default)]
    trimmed: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Extent>,
    #[serde(alias = "pivot")]
    anchor: Option<Point>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    points: BTreeMap<String, Point>,
}

#[derive(Serialize, Deserialize)]
struct Area {
    x: Pixels,
    y: Pixels,
    w: Pixels,
    h: Pixels,
}

#[derive(Serialize, Deserialize)]
struct Extent {
    w: Pixels,
    h: Pixels,
}

/// A whole number, which some tools write as `4.0`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "f64")]
struct Pixels(u32);

impl TryFrom<f64> for Pixels {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let whole = Some(number as u32).filter(|whole| f64::from(*whole) == number);
        whole.map(Self).ok_or_else(|| format!("{number} is not a count of pixels"))
    }
}

#[derive(Serialize, Deserialize)]
struct Point {
    x: f64,
    y: f64,
}

impl Entry {
    fn of(frame: &Frame) -> Self {
        let ([w, h], whole) = (frame.size.map(Pixels), frame.source_size.map(Pixels));
        let area = |[x, y]: [u32; 2]| Area { x: Pixels(x), y: Pixels(y), w, h };
        let point = |[x, y]: [f64; 2]| Point { x, y };
        Self {
            frame: area(frame.at),
            rotated: frame.rotated,
            trimmed: frame.is_trimmed(),
            sprite_source_size: Some(area(frame.offset)),
            source_size: Some(Extent { w: whole[0], h: whole[1] }),
            anchor: Some(point(frame.anchor)),
            points: frame.points.iter().map(|(name, at)| (name.clone(), point(*at))).collect(),
        }
    }

    fn into_frame(self, key: &str, scale: f64) -> Frame {
        let size = [self.frame.w.0, self.frame.h.0];
        Frame {
            key: key.to_owned(),
            page: 0,
            at: [self.frame.x.0, self.frame.y.0],
            size,
            rotated: self.rotated,
            offset: self.sprite_source_size.map_or([0, 0], |area| [area.x.0, area.y.0]),
            source_size: self.source_size.map_or(size, |extent| [extent.w.0, extent.h.0]),
            scale,
            anchor: self.anchor.map_or([0.5, 0.5], |at| [at.x, at.y]),
            points: self.points.into_iter().map(|(name, at)| (name, [at.x, at.y])).collect(),
        }
    }
}

pub(super) fn write(atlas: &Atlas, page: usize) -> Vec<u8> {
    let frames: IndexMap<_, _> =
        atlas.frames_on(page).into_iter().map(|frame| (&frame.key, Entry::of(frame))).collect();
    let keys_here = |sprites: &[String]| -> Vec<&String> {
        let frames = sprites.iter().filter_map(|sprite| atlas.frames.get(sprite));
        frames.filter(|frame| frame.page == page).map(|frame| &frame.key).collect()
    };
    let animations = atlas
        .animations
        .iter()
        .map(|(name, sprites)| (atlas.settings.exported_name(name), keys_here(sprites)));
    let animations: BTreeMap<_, _> = animations.filter(|(_, keys)| !keys.is_empty()).collect();
    let [width, height] = atlas.pages[page].size();
    let mut meta = json!({
        "app": "bistro",
        "image": atlas.file_name(page, "png"),
        "format": "RGBA8888",
        "size": { "w": width, "h": height },
        "scale": atlas.settings.scale.to_string(),
    });
    // Only the first page lists the others: PixiJS waits for ever on two that list each other.
    if page == 0 && atlas.pages.len() > 1 {
        let others = (1..atlas.pages.len()).map(|other| atlas.file_name(other, "json"));
        meta["related_multi_packs"] = others.collect();
    }
    format!("{}\n", json!({ "frames": frames, "animations": animations, "meta": meta }))
        .into_bytes()
}

pub(super) fn read(root: &Value) -> Result<Vec<Description>, Problem> {
    // Phaser 3 keeps all the pages in one file.
    match root["textures"].as_array() {
        Some(pages) => pages.iter().map(|page| read_page(page, page)).collect(),
        None => Ok(vec![read_page(root, &root["meta"])?]),
    }
}

fn read_page(page: &Value, meta: &Value) -> Result<Description, Problem> {
    let entries: Vec<(&str, &Value)> = match &page["frames"] {
        Value::Object(hash) => hash.iter().map(|(key, entry)| (key.as_str(), entry)).collect(),
        Value::Array(list) => list
            .iter()
            .map(|entry| (entry["filename"].as_str().unwrap_or_default(), entry))
            .collect(),
        _ => return Err(Problem::error("bad-atlas").form("no-frames")),
    };
    let scale = meta["scale"].as_f64().or_else(|| meta["scale"].as_str()?.parse().ok());
    let scale = scale.filter(|scale| scale.is_normal() && *scale > 0.0).unwrap_or(1.0);
    let frame = |(key, entry): (&str, &Value)| match Entry::deserialize(entry) {
        Ok(entry) => Ok(entry.into_frame(key, scale)),
        Err(error) => Err(Problem::error("bad-atlas").arg("cause", format!("{key}: {error}"))),
    };
    Ok(Description {
        image: meta["image"].as_str().map(str::to_owned),
        frames: entries.into_iter().map(frame).collect::<Result<_, _>>()?,
        animations: BTreeMap::deserialize(&page["animations"]).unwrap_or_default(),
    })
}
