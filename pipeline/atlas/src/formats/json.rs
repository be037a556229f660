//! The JSON atlases of PixiJS, Phaser and Aseprite, as a hash or an array.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::json::Extra;
use bistro_base::problems::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Description, Listing, OTHER_PAGES, PREMULTIPLIED, with_extra};
use crate::polygon::Polygon;
use crate::{Atlas, Frame};

/// What `meta` says unless the settings say otherwise.
const USUAL_META: [(&str, &str); 2] = [("app", "bistro"), ("format", "RGBA8888")];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    frame: Area,
    #[serde(default)]
    rotated: bool,
    trimmed: Option<bool>,
    sprite_source_size: Option<TrimBox>,
    source_size: Option<Extent>,
    vertices: Option<Vec<[f64; 2]>>,
    #[serde(rename = "verticesUV")]
    vertices_on_page: Option<Vec<[f64; 2]>>,
    triangles: Option<Vec<[usize; 3]>>,
    #[serde(flatten)]
    data: Extra,
}

#[derive(Deserialize)]
struct Area {
    x: Pixels,
    y: Pixels,
    w: Pixels,
    h: Pixels,
}

#[derive(Deserialize)]
struct TrimBox {
    x: Pixels,
    y: Pixels,
    w: Option<Pixels>,
    h: Option<Pixels>,
}

#[derive(Deserialize)]
struct Extent {
    w: Pixels,
    h: Pixels,
}

/// A whole number, which some tools write as `4.0`.
#[derive(Clone, Copy, PartialEq, Deserialize)]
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
#[serde(deny_unknown_fields)]
struct Point {
    x: f64,
    y: f64,
}

pub(super) fn write(atlas: &Atlas, page: usize) -> Vec<u8> {
    let (settings, frames) = (&atlas.settings, atlas.frames_on(page).into_iter());
    let frames: Value = if settings.array {
        let named = |frame: &Frame| Extra::from_iter([("filename".into(), json!(frame.key))]);
        frames.map(|frame| with_extra(named(frame), &entry(frame))).collect()
    } else {
        frames.map(|frame| (frame.key.clone(), entry(frame))).collect()
    };
    let animations = settings.data.get("animations").cloned();
    let root = [
        ("frames", frames),
        ("animations", animations.unwrap_or_else(|| json!(animations_on(atlas, page)))),
        ("meta", meta(atlas, page).into()),
    ];
    format!("{}\n", Value::from(with_extra(object(root), &settings.data))).into_bytes()
}

/// Those whose keys are `kept` stay as the file has them.
pub(super) fn set_frames(
    tree: &mut Value,
    atlas: &Atlas,
    frames: &[Frame],
    kept: &BTreeSet<&str>,
    size: Option<[u32; 2]>,
) {
    let old = &tree["frames"];
    let listed = old.as_array().into_iter().flatten();
    let listed: BTreeMap<_, _> = listed.map(|it| (it["filename"].as_str(), it)).collect();
    let entry = |frame: &Frame| match listed.get(&Some(&frame.key)).copied().or(old.get(&frame.key))
    {
        Some(old) if kept.contains(frame.key.as_str()) => old.clone(),
        _ if old.is_array() => {
            with_extra(object([("filename", json!(frame.key))]), &entry(frame)).into()
        }
        _ => entry(frame).into(),
    };
    let entries = match old.is_array() {
        true => frames.iter().map(entry).collect(),
        false => frames.iter().map(|frame| (frame.key.clone(), entry(frame))).collect(),
    };
    tree["frames"] = entries;
    // Another tool's file gains no animations from the mere names of its frames.
    let is_ours =
        tree["meta"]["app"] == USUAL_META[0].1 && !atlas.settings.data.contains_key("animations");
    if is_ours || atlas.settings.animations.is_some() {
        let pages: BTreeSet<_> = frames.iter().map(|frame| frame.page).collect();
        let mut animations = BTreeMap::<_, Vec<_>>::new();
        for (name, keys) in pages.into_iter().flat_map(|page| animations_on(atlas, page)) {
            animations.entry(name).or_default().extend(keys);
        }
        tree["animations"] = json!(animations);
    }
    if let Some((old, [w, h])) = tree.pointer_mut("/meta/size").zip(size) {
        *old = json!({ "w": w, "h": h });
    }
}

fn object<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Extra {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn entry(frame: &Frame) -> Extra {
    let ([w, h], [whole_w, whole_h]) = (frame.size, frame.source_size);
    let area = |[x, y]: [u32; 2]| json!({ "x": x, "y": y, "w": w, "h": h });
    let point = |[x, y]: [f64; 2]| json!(Point { x, y });
    let points = frame.points.iter().map(|(name, at)| (name.clone(), point(*at)));
    let always = [
        ("frame", area(frame.at)),
        ("rotated", frame.rotated.into()),
        ("trimmed", frame.is_trimmed().into()),
        ("spriteSourceSize", area(frame.offset)),
        ("sourceSize", json!({ "w": whole_w, "h": whole_h })),
    ];
    let anchor = frame.anchor.map(|at| ("anchor", point(at)));
    let points = (!frame.points.is_empty()).then(|| ("points", points.collect()));
    with_extra(object(always.into_iter().chain(anchor).chain(points)), &frame.data)
}

fn animations_on(atlas: &Atlas, page: usize) -> BTreeMap<&str, Vec<&String>> {
    let settings = &atlas.settings;
    let animations = atlas.animations.iter().map(|(name, sprites)| {
        let is_declared = settings.animations.as_ref().is_some_and(|it| it.contains_key(name));
        let frames = sprites.iter().filter_map(|sprite| atlas.frames.get(sprite));
        let keys = frames.filter(|frame| frame.page == page).map(|frame| &frame.key);
        (if is_declared { name } else { settings.exported_name(name) }, Vec::from_iter(keys))
    });
    animations.filter(|(_, keys)| !keys.is_empty()).collect()
}

fn meta(atlas: &Atlas, page: usize) -> Extra {
    let (settings, [width, height]) = (&atlas.settings, atlas.pages[page].size());
    let [app, format] = USUAL_META
        .map(|(key, usual)| (key, settings.meta.get(key).cloned().unwrap_or(usual.into())));
    let mut meta = object([
        app,
        ("image", atlas.file_name(page, "png").into()),
        format,
        ("size", json!({ "w": width, "h": height })),
        ("scale", (settings.scale * settings.resolution).to_string().into()),
    ]);
    if settings.premultiply {
        meta.insert(PREMULTIPLIED.into(), true.into());
    }
    // Only the first page lists the others: PixiJS waits for ever on two that list each other.
    if page == 0 && atlas.pages.len() > 1 {
        let others = (1..atlas.pages.len()).map(|other| atlas.file_name(other, "json"));
        meta.insert(OTHER_PAGES.into(), others.collect());
    }
    with_extra(meta, &settings.meta)
}

pub(super) fn read(root: Value) -> Result<Vec<Description>, Problem> {
    let mut root = into_object(root);
    let meta = root.shift_remove("meta").map(into_object).unwrap_or_default();
    let pages = (!root.contains_key("frames")).then(|| take::<Vec<Extra>>(&mut root, "textures"));
    let Some(pages) = pages.flatten() else { return Ok(vec![read_page(root, meta)?]) };
    // Phaser 3 keeps all the pages in one file, each with its own `image` and `scale`.
    let read = |mut page: Extra| {
        let frames = object(page.shift_remove("frames").map(|frames| ("frames", frames)));
        let page = read_page(with_extra(frames, &root), with_extra(page, &meta))?;
        Ok(Description { listing: Listing::Textures, ..page })
    };
    pages.into_iter().map(read).collect()
}

fn into_object(value: Value) -> Extra {
    if let Value::Object(object) = value { object } else { Extra::new() }
}

/// Takes a key out only if it has the expected shape. Otherwise it is the client's own.
fn take<T: DeserializeOwned>(object: &mut Extra, key: &str) -> Option<T> {
    let value = T::deserialize(object.get(key)?).ok()?;
    object.shift_remove(key);
    Some(value)
}

fn read_page(mut root: Extra, mut meta: Extra) -> Result<Description, Problem> {
    let (listing, entries): (_, Vec<(String, Value)>) = match root.shift_remove("frames") {
        Some(Value::Object(hash)) => (Listing::Hash, hash.into_iter().collect()),
        Some(Value::Array(list)) => {
            let named = |mut entry: Value| {
                let key = entry.as_object_mut().and_then(|entry| take(entry, "filename"));
                (key.unwrap_or_default(), entry)
            };
            (Listing::Array, list.into_iter().map(named).collect())
        }
        _ => return Err(Problem::error("bad-atlas").form("no-frames")),
    };
    let scale = meta.shift_remove("scale").unwrap_or_default();
    let scale = scale.as_f64().or_else(|| scale.as_str()?.trim().parse().ok());
    let mut page = Description {
        listing,
        image: take(&mut meta, "image"),
        animations: take(&mut root, "animations").unwrap_or_default(),
        scale: scale.filter(|scale| scale.is_normal() && *scale > 0.0),
        ..Description::default()
    };
    for (key, entry) in entries {
        let malformed = |error| Problem::error("bad-atlas").arg("cause", format!("{key}: {error}"));
        Entry::deserialize(&entry).map_err(malformed)?.add_to(&mut page, &key)?;
    }
    meta.retain(|key, value| {
        let is_usual = USUAL_META.iter().any(|(own, usual)| own == key && value == usual);
        !(is_usual || matches!(key.as_str(), "size" | "smartupdate"))
    });
    Ok(Description { meta, data: root, ..page })
}

impl Entry {
    fn add_to(mut self, page: &mut Description, key: &str) -> Result<(), Problem> {
        let (Area { x, y, w, h }, faulty) =
            (self.frame, || Problem::error("bad-atlas").arg("frame", key));
        // A few tools give a turned frame's size as it lies on the page, which engines misread.
        let is_swapped = |it: &TrimBox| w != h && [it.w, it.h] == [Some(h), Some(w)];
        if self.sprite_source_size.as_ref().is_some_and(is_swapped) {
            return Err(faulty().form("frame"));
        }
        if let Some(on_page) = self.vertices_on_page {
            let polygon = Polygon::new(self.vertices, on_page, self.triangles);
            page.polygons.insert(key.to_owned(), polygon.ok_or_else(|| faulty().form("polygon"))?);
        } else {
            // An outline that is not on the page, as for collisions, is the client's own.
            let outline = self.vertices.map(|it| ("vertices", json!(it)));
            let triangles = self.triangles.map(|it| ("triangles", json!(it)));
            self.data.extend(object(outline.into_iter().chain(triangles)));
        }
        let is_garbled = |anchor: &Value| {
            ["x", "y"].iter().any(|axis| anchor.get(axis).is_some_and(|it| !it.is_number()))
        };
        if self.data.get("anchor").is_some_and(is_garbled) {
            return Err(faulty().form("anchor"));
        }
        // Engines take no notice of the trim of a frame that says that it has none.
        let is_trimmed = self.trimmed != Some(false);
        let corner = self.sprite_source_size.filter(|_| is_trimmed);
        let whole = self.source_size.filter(|_| is_trimmed).unwrap_or(Extent { w, h });
        let points: BTreeMap<String, Point> = take(&mut self.data, "points").unwrap_or_default();
        page.frames.push(Frame {
            key: key.to_owned(),
            page: 0,
            at: [x.0, y.0],
            size: [w.0, h.0],
            rotated: self.rotated,
            offset: corner.map_or([0, 0], |area| [area.x.0, area.y.0]),
            source_size: [whole.w.0, whole.h.0],
            scale: page.scale.unwrap_or(1.0),
            // `pivot` stays under its own name, since Phaser reads it and PixiJS does not.
            anchor: take(&mut self.data, "anchor").map(|Point { x, y }| [x, y]),
            points: points.into_iter().map(|(name, at)| (name, [at.x, at.y])).collect(),
            shift: [0.0; 2],
            data: self.data,
        });
        Ok(())
    }
}
