//! Cocos property lists. Formats 0 to 3 are read and updated; a new file has format 3.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::json::Extra;
use bistro_base::problems::Problem;
use plist::{Dictionary, Value};
use serde_json::{Value as Json, json};

use super::{Description, Listing, PREMULTIPLIED};
use crate::polygon::Polygon;
use crate::{Atlas, Frame};

const PIXEL_FORMAT: (&str, &str) = ("pixelFormat", "RGBA8888");

/// The keys of all four formats that say where a frame lies. A build writes its own.
const LAYOUT_KEYS: [&str; 24] = [
    "aliases",
    "frame",
    "height",
    "offset",
    "offsetX",
    "offsetY",
    "originalHeight",
    "originalWidth",
    "rotated",
    "sourceColorRect",
    "sourceSize",
    "spriteColorRect",
    "spriteOffset",
    "spriteSize",
    "spriteSourceSize",
    "spriteTrimmed",
    "textureRect",
    "textureRotated",
    "triangles",
    "vertices",
    "verticesUV",
    "width",
    "x",
    "y",
];
/// Likewise in `metadata`.
const PAGE_KEYS: [&str; 5] =
    ["format", "realTextureFileName", "size", "smartupdate", "textureFileName"];

pub(super) fn write(atlas: &Atlas, page: usize) -> Vec<u8> {
    let frames = atlas.frames_on(page).into_iter().map(|frame| (frame.key.as_str(), entry(frame)));
    let (settings, image) = (&atlas.settings, atlas.file_name(page, "png"));
    let kept = |key: &str| settings.meta.get(key).and_then(|value| plist::to_value(value).ok());
    let premultiplied = kept(PREMULTIPLIED).filter(|_| !settings.premultiply);
    let metadata = [
        ("format", 3.into()),
        (PIXEL_FORMAT.0, kept(PIXEL_FORMAT.0).unwrap_or(PIXEL_FORMAT.1.into())),
        (PREMULTIPLIED, premultiplied.unwrap_or(settings.premultiply.into())),
        ("realTextureFileName", image.as_str().into()),
        ("size", braces(atlas.pages[page].size()).into()),
        ("textureFileName", image.as_str().into()),
    ];
    let mut bytes = Vec::new();
    let root = [("frames", dictionary(frames)), ("metadata", with_extra(metadata, &settings.meta))];
    with_extra(root, &settings.data)
        .to_writer_xml(&mut bytes)
        .expect("text and numbers can always be written to memory");
    bytes.push(b'\n');
    bytes
}

/// From the centre of the whole image to the centre of the trimmed part, with y up.
fn centre_offset(frame: &Frame) -> [f64; 2] {
    let [[left, top], [width, height], [whole_width, whole_height]] =
        [frame.offset, frame.size, frame.source_size].map(|pair| pair.map(f64::from));
    let offset = [left + (width - whole_width) / 2.0, (whole_height - height) / 2.0 - top];
    [0, 1].map(|axis| rounded(offset[axis] + frame.shift[axis]))
}

fn entry(frame: &Frame) -> Value {
    let offset = centre_offset(frame);
    let points = frame.points.iter().map(|(name, at)| (name.as_str(), braces(*at).into()));
    let fields = [
        Some(("aliases", Value::Array(Vec::new()))),
        frame.anchor.map(|anchor| ("anchor", braces(flipped(anchor)).into())),
        Some(("spriteOffset", braces(offset).into())),
        Some(("spriteSize", braces(frame.size).into())),
        Some(("spriteSourceSize", braces(frame.source_size).into())),
        Some(("textureRect", braces([frame.at, frame.size].map(braces)).into())),
        Some(("textureRotated", frame.rotated.into())),
        (!frame.points.is_empty()).then(|| ("points", dictionary(points))),
    ];
    with_extra(fields.into_iter().flatten(), &frame.data)
}

/// A frame with the keys of this format, since engines go by the number in `metadata`.
fn entry_in(format: u64, frame: &Frame) -> Json {
    let newest = to_json(&entry(frame), bistro_base::MAX_NESTING);
    let ([right, up], area) = (centre_offset(frame), |at| braces([at, frame.size].map(braces)));
    let mut entry = match format {
        0 => json!({
            "x": frame.at[0], "y": frame.at[1], "width": frame.size[0], "height": frame.size[1],
            "offsetX": right, "offsetY": up,
            "originalWidth": frame.source_size[0], "originalHeight": frame.source_size[1],
        }),
        1 | 2 => json!({
            "frame": area(frame.at), "offset": braces([right, up]), "rotated": frame.rotated,
            "sourceColorRect": area(frame.offset), "sourceSize": braces(frame.source_size),
        }),
        _ => return newest,
    };
    let others = newest.as_object().into_iter().flatten();
    for (key, value) in others.filter(|(key, _)| !LAYOUT_KEYS.contains(&key.as_str())) {
        entry[key] = value.clone();
    }
    entry
}

/// All that the file holds; `null` if it is not well formed.
pub(super) fn tree(text: &str) -> Json {
    let root = Value::from_reader_xml(text.as_bytes());
    root.map(|root| to_json(&root, bistro_base::MAX_NESTING)).unwrap_or_default()
}

pub(super) fn page_size(tree: &Json) -> Option<[u32; 2]> {
    in_pixels(numbers(&tree["metadata"]["size"].as_str()?.into())?)
}

/// By the keys of its first frame. Those of format 1 are among those of format 2.
fn format_of(tree: &Json) -> u64 {
    match tree["frames"].as_object().and_then(|frames| frames.values().next()) {
        Some(first) if first.get("frame").is_some() => 2,
        Some(first) if first.get("textureRect").is_none() => 0,
        Some(_) => 3,
        None => tree["metadata"]["format"].as_u64().unwrap_or(3),
    }
}

/// Engines take every frame of formats 0 and 1 to be upright.
pub(super) fn has_rotation(tree: &Json) -> bool {
    format_of(tree) >= 2 && tree["metadata"]["format"] != 1
}

/// Those whose keys are `kept` stay as the file has them.
pub(super) fn set_frames(
    tree: &mut Json,
    frames: &[Frame],
    kept: &BTreeSet<&str>,
    size: Option<[u32; 2]>,
) {
    let mut entries = tree["frames"].as_object().cloned().unwrap_or_default();
    let format = format_of(tree);
    entries.retain(|key, _| kept.contains(key.as_str()));
    let mut described = BTreeSet::new();
    for (key, entry) in &mut entries {
        described.insert(key.clone());
        if let Some(Json::Array(aliases)) = entry.get_mut("aliases") {
            aliases.retain(|alias| alias.as_str().is_some_and(|alias| kept.contains(alias)));
            described.extend(aliases.iter().filter_map(|alias| Some(alias.as_str()?.to_owned())));
        }
    }
    let entry = |frame: &Frame| match entries.get(&frame.key) {
        None if described.contains(&frame.key) => None,
        old => Some((frame.key.clone(), old.cloned().unwrap_or_else(|| entry_in(format, frame)))),
    };
    tree["frames"] = Json::Object(frames.iter().filter_map(entry).collect());
    let Some(size) = size else { return };
    let sizes = [
        ("/metadata/size", json!(braces(size))),
        ("/texture/width", json!(size[0])),
        ("/texture/height", json!(size[1])),
    ];
    for (path, value) in sizes {
        tree.pointer_mut(path).into_iter().for_each(|old| *old = value.clone());
    }
}

/// Without the error that a subtraction leaves in the last digits.
fn rounded(number: f64) -> f64 {
    (number * 1e12).round() / 1e12
}

/// An anchor with y up for one with y down, and the other way.
fn flipped([x, y]: [f64; 2]) -> [f64; 2] {
    [x, rounded(1.0 - y)]
}

fn with_extra<'a>(own: impl IntoIterator<Item = (&'a str, Value)>, extra: &Extra) -> Value {
    let mut all: Dictionary = own.into_iter().collect();
    for (key, value) in extra {
        if let (false, Ok(value)) = (all.contains_key(key), plist::to_value(value)) {
            all.insert(key.clone(), value);
        }
    }
    all.into()
}

fn dictionary<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    Value::Dictionary(entries.into_iter().collect())
}

fn braces([first, second]: [impl std::fmt::Display; 2]) -> String {
    format!("{{{first},{second}}}")
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Description>, Problem> {
    let root = Value::from_reader(std::io::Cursor::new(bytes)).map_err(|error| {
        Problem::error("bad-atlas").form("plist").arg("cause", error.to_string())
    })?;
    let section = |name: &str| root.as_dictionary()?.get(name)?.as_dictionary();
    let entries = section("frames").ok_or_else(|| Problem::error("bad-atlas").form("no-frames"))?;
    let named = |key: &str| section("metadata")?.get(key)?.as_string().filter(|it| !it.is_empty());
    let image = named("realTextureFileName").or_else(|| named("textureFileName"));
    let mut page = Description {
        listing: Listing::Plist,
        image: image.map(str::to_owned),
        meta: other_keys(section("metadata"), &PAGE_KEYS),
        // `texture` is the page's size, in the oldest format.
        data: other_keys(root.as_dictionary(), &["frames", "metadata", "texture"]),
        ..Description::default()
    };
    page.meta.retain(|key, value| {
        !((key == PIXEL_FORMAT.0 && value == PIXEL_FORMAT.1)
            || (key == PREMULTIPLIED && value == false))
    });
    for (key, entry) in entries {
        let faulty = || Problem::error("bad-atlas").arg("frame", key);
        let fields = entry.as_dictionary().map(Fields).ok_or_else(|| faulty().form("frame"))?;
        let frame = read_frame(key, fields).ok_or_else(|| faulty().form("frame"))?;
        // One that could be read is no longer among these.
        if frame.data.get("anchor").and_then(Json::as_str).is_some_and(|it| it.starts_with('{')) {
            return Err(faulty().form("anchor"));
        }
        let has_polygon = ["vertices", "verticesUV"].iter().any(|key| fields.0.contains_key(key));
        let polygon = has_polygon.then(|| fields.polygon().ok_or_else(|| faulty().form("polygon")));
        let polygon = polygon.transpose()?;
        let aliases = fields.0.get("aliases").and_then(Value::as_array).into_iter().flatten();
        for key in aliases.filter_map(Value::as_string).chain([key.as_str()]) {
            page.frames.push(Frame { key: key.to_owned(), ..frame.clone() });
            page.polygons.extend(polygon.clone().map(|polygon| (key.to_owned(), polygon)));
        }
    }
    Ok(vec![page])
}

fn other_keys(dictionary: Option<&Dictionary>, known: &[&str]) -> Extra {
    let others = dictionary.into_iter().flatten().filter(|(key, _)| !known.contains(&key.as_str()));
    others.map(|(key, value)| (key.clone(), to_json(value, bistro_base::MAX_NESTING))).collect()
}

/// What JSON has no type for, or what is nested too deep, is `null`.
fn to_json(value: &Value, depth_left: usize) -> Json {
    let inner = |value| to_json(value, depth_left - 1);
    match value {
        Value::Array(items) if depth_left > 0 => items.iter().map(inner).collect(),
        Value::Dictionary(entries) if depth_left > 0 => {
            entries.iter().map(|(key, value)| (key.clone(), inner(value))).collect()
        }
        Value::Boolean(flag) => (*flag).into(),
        Value::Integer(number) => number.as_signed().into(),
        Value::Real(number) => (*number).into(),
        Value::String(text) => text.as_str().into(),
        _ => Json::Null,
    }
}

/// Each format has its own keys, so the keys tell which one a frame is in.
fn read_frame(key: &str, fields: Fields) -> Option<Frame> {
    let [x, y, width, height] =
        fields.first(&["textureRect", "frame"], ["x", "y", "width", "height"])?;
    // Cocos takes the size from here. Some tools turn `textureRect` with the frame.
    let [width, height] = fields.0.get("spriteSize").map_or(Some([width, height]), numbers)?;
    let offset = fields.first(&["spriteOffset", "offset"], ["offsetX", "offsetY"]);
    let whole =
        fields.first(&["spriteSourceSize", "sourceSize"], ["originalWidth", "originalHeight"]);
    let [right, up] = offset.unwrap_or_default();
    let [whole_width, whole_height] = whole.map_or([width, height], |size| size.map(f64::abs));
    // Older tools round the offset, which puts the box between pixels, or just outside the image.
    let corner = |spare: f64, shift: f64| {
        let exact = spare / 2.0 + shift;
        let corner = exact.floor().min(spare).max(0.0);
        (-1.0..=spare + 1.0).contains(&exact).then_some((corner, rounded(exact - corner)))
    };
    let (left, rightwards) = corner(whole_width - width, right)?;
    let (top, downwards) = corner(whole_height - height, -up)?;
    let is_set = |key: &str| match fields.0.get(key) {
        Some(Value::String(text)) => !matches!(text.as_str(), "0" | "false"),
        Some(Value::Integer(number)) => number.as_signed() != Some(0),
        other => other.and_then(Value::as_boolean) == Some(true),
    };
    let anchor = fields.0.get("anchor").and_then(numbers).map(flipped);
    let points: Option<BTreeMap<_, _>> =
        fields.0.get("points").and_then(Value::as_dictionary).and_then(|points| {
            points.iter().map(|(name, at)| Some((name.clone(), numbers(at)?))).collect()
        });
    let mut data = other_keys(Some(fields.0), &LAYOUT_KEYS);
    data.retain(|key, _| {
        !((key == "anchor" && anchor.is_some()) || (key == "points" && points.is_some()))
    });
    Some(Frame {
        key: key.to_owned(),
        page: 0,
        at: in_pixels([x, y])?,
        size: in_pixels([width, height])?,
        rotated: is_set("textureRotated") || is_set("rotated"),
        offset: in_pixels([left, top])?,
        source_size: in_pixels([whole_width, whole_height])?,
        scale: 1.0,
        anchor,
        points: points.unwrap_or_default(),
        shift: [rightwards, 0.0 - downwards],
        data,
    })
}

fn in_pixels(pair: [f64; 2]) -> Option<[u32; 2]> {
    pair.iter().all(|length| *length >= 0.0).then(|| pair.map(|length| length.round() as u32))
}

#[derive(Clone, Copy)]
struct Fields<'a>(&'a Dictionary);

impl Fields<'_> {
    fn polygon(self) -> Option<Polygon> {
        Polygon::new(self.groups("vertices"), self.groups("verticesUV")?, self.groups("triangles"))
    }

    /// The numbers in text such as `0 0 32 0`, in groups of `N`.
    fn groups<T: std::str::FromStr + Copy, const N: usize>(self, key: &str) -> Option<Vec<[T; N]>> {
        let words = self.0.get(key)?.as_string()?.split_whitespace();
        let numbers: Vec<T> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (groups, []) = numbers.as_chunks() else { return None };
        Some(groups.to_vec())
    }

    /// The numbers under the first of `keys` that is there, else format 0's, which each have a key.
    /// A key that is there but unreadable gives numbers that no later check accepts.
    fn first<const N: usize>(self, keys: &[&str], apart: [&str; N]) -> Option<[f64; N]> {
        if let Some(value) = keys.iter().find_map(|key| self.0.get(key)) {
            return Some(numbers(value).unwrap_or([f64::NAN; N]));
        }
        let number = |key: &&str| {
            let value = self.0.get(key)?;
            let whole = || value.as_signed_integer().map(|whole| whole as f64);
            value.as_real().or_else(whole).or_else(|| value.as_string()?.trim().parse().ok())
        };
        apart.iter().map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}

/// The numbers in text such as `{{2, 4}, {16, 16}}`.
fn numbers<const N: usize>(value: &Value) -> Option<[f64; N]> {
    let parts = value.as_string()?.split(['{', '}', ',']).map(str::trim);
    let number = |part: &str| part.parse().ok().filter(|number: &f64| number.is_finite());
    parts.filter(|part| !part.is_empty()).map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}
