//! Cocos property lists. Format 3 is written; formats 0 to 3 are read.

use plist::{Dictionary, Value};

use super::Description;
use crate::atlas::{Atlas, Frame};
use crate::problems::Problem;

pub(super) fn write(atlas: &Atlas, page: usize) -> Vec<u8> {
    let frames = atlas.frames_on(page).into_iter().map(|frame| (frame.key.as_str(), entry(frame)));
    let image = atlas.file_name(page, "png");
    let metadata = dictionary([
        ("format", 3.into()),
        ("pixelFormat", "RGBA8888".into()),
        ("premultiplyAlpha", false.into()),
        ("realTextureFileName", image.as_str().into()),
        ("size", braces(atlas.pages[page].size()).into()),
        ("textureFileName", image.as_str().into()),
    ]);
    let mut bytes = Vec::new();
    let root = dictionary([("frames", dictionary(frames)), ("metadata", metadata)]);
    root.to_writer_xml(&mut bytes).expect("text and numbers can always be written to memory");
    bytes.push(b'\n');
    bytes
}

fn entry(frame: &Frame) -> Value {
    let [[left, top], [width, height], [whole_width, whole_height]] =
        [frame.offset, frame.size, frame.source_size].map(|pair| pair.map(f64::from));
    // From the centre of the whole image to the centre of the trimmed part, with y up.
    let offset = [left + (width - whole_width) / 2.0, (whole_height - height) / 2.0 - top];
    let anchor = [frame.anchor[0], ((1.0 - frame.anchor[1]) * 1e6).round() / 1e6];
    let points = frame.points.iter().map(|(name, at)| (name.as_str(), braces(*at).into()));
    let fields = [
        ("aliases", Value::Array(Vec::new())),
        ("anchor", braces(anchor).into()),
        ("spriteOffset", braces(offset).into()),
        ("spriteSize", braces(frame.size).into()),
        ("spriteSourceSize", braces(frame.source_size).into()),
        ("textureRect", braces([frame.at, frame.size].map(braces)).into()),
        ("textureRotated", frame.rotated.into()),
    ];
    let points = (!frame.points.is_empty()).then(|| ("points", dictionary(points)));
    dictionary(fields.into_iter().chain(points))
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
    let mut frames = Vec::new();
    for (key, entry) in entries {
        let entry = entry.as_dictionary();
        let frame = entry.and_then(|entry| read_frame(key, Fields(entry)));
        let frame =
            frame.ok_or_else(|| Problem::error("bad-atlas").form("frame").arg("frame", key))?;
        let aliases =
            entry.and_then(|entry| entry.get("aliases")?.as_array()).into_iter().flatten();
        let alias = |key: &str| Frame { key: key.to_owned(), ..frame.clone() };
        frames.extend(aliases.filter_map(Value::as_string).map(alias));
        frames.push(frame);
    }
    let named = |key: &str| section("metadata")?.get(key)?.as_string().filter(|it| !it.is_empty());
    let image = named("realTextureFileName").or_else(|| named("textureFileName"));
    Ok(vec![Description { image: image.map(str::to_owned), frames, ..Description::default() }])
}

/// Each format has its own keys, so the keys tell which one a frame is in.
fn read_frame(key: &str, fields: Fields) -> Option<Frame> {
    let [x, y, width, height] =
        fields.first(&["textureRect", "frame"], ["x", "y", "width", "height"])?;
    let offset = fields.first(&["spriteOffset", "offset"], ["offsetX", "offsetY"]);
    let whole =
        fields.first(&["spriteSourceSize", "sourceSize"], ["originalWidth", "originalHeight"]);
    let [right, up] = offset.unwrap_or_default();
    let [whole_width, whole_height] = whole.map_or([width, height], |size| size.map(f64::abs));
    // Older tools round the offset, which can put the box half a pixel outside the image.
    let corner = |spare: f64, shift: f64| {
        let corner = spare / 2.0 + shift;
        (-1.0..=spare + 1.0).contains(&corner).then(|| corner.floor().min(spare).max(0.0))
    };
    let corner = [corner(whole_width - width, right)?, corner(whole_height - height, -up)?];
    let is_set = |key: &str| fields.0.get(key).and_then(Value::as_boolean) == Some(true);
    let points = fields.0.get("points").and_then(Value::as_dictionary).into_iter().flatten();
    Some(Frame {
        key: key.to_owned(),
        page: 0,
        at: in_pixels([x, y])?,
        size: in_pixels([width, height])?,
        rotated: is_set("textureRotated") || is_set("rotated"),
        offset: in_pixels(corner)?,
        source_size: in_pixels([whole_width, whole_height])?,
        scale: 1.0,
        anchor: fields
            .0
            .get("anchor")
            .and_then(numbers)
            .map_or([0.5, 0.5], |[x, up]| [x, 1.0 - up]),
        points: points.filter_map(|(name, at)| Some((name.clone(), numbers(at)?))).collect(),
    })
}

fn in_pixels(pair: [f64; 2]) -> Option<[u32; 2]> {
    pair.iter().all(|length| *length >= 0.0).then(|| pair.map(|length| length.round() as u32))
}

#[derive(Clone, Copy)]
struct Fields<'a>(&'a Dictionary);

impl Fields<'_> {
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
