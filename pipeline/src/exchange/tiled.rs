//! Tiled's tile layers, from `.tmx` and `.tmj`. Tilesets are never opened: only the ids matter.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use roxmltree::Node;
use serde_json::Value as Json;

use super::layer::{Layer, Marks, check_count, damaged, not_a_number};
use crate::MOST_NESTING;
use crate::maps::{MAX_SIDE, check_size};
use crate::problems::{Place, Problem};

/// The top four bits of a tile's id say how it is flipped and turned.
const ID_BITS: u32 = 0x0fff_ffff;

/// A rectangle of tiles: a whole layer, or one chunk of an infinite one.
struct Patch {
    corner: [i64; 2],
    size: [usize; 2],
    data: Data,
}

enum Data {
    Csv(String),
    Base64 { text: String, compression: String },
}

pub(super) fn recognises(json: &Json) -> bool {
    json["layers"].is_array() && (json["type"] == "map" || json["tilewidth"].is_number())
}

pub(super) fn json_layers(map: &Json) -> Vec<Layer> {
    let mut layers = Vec::new();
    gather_json(map, "", &mut layers);
    layers
}

fn gather_json(group: &Json, prefix: &str, layers: &mut Vec<Layer>) {
    for layer in group["layers"].as_array().into_iter().flatten() {
        let name = format!("{prefix}{}", layer["name"].as_str().unwrap_or_default());
        let patch = |patch: &Json| Patch {
            corner: ["x", "y"].map(|key| patch[key].as_i64().unwrap_or(0)),
            size: ["width", "height"].map(|key| patch[key].as_u64().unwrap_or(0) as usize),
            data: match &patch["data"] {
                Json::String(text) => Data::Base64 {
                    text: text.clone(),
                    compression: layer["compression"].as_str().unwrap_or_default().into(),
                },
                ids => Data::Csv(ids.to_string().replace(['[', ']'], "")),
            },
        };
        match (layer["type"].as_str(), layer["chunks"].as_array()) {
            (Some("group"), _) => gather_json(layer, &format!("{name}/"), layers),
            (Some("tilelayer"), Some(chunks)) => {
                layers.push(infinite(&name, chunks.iter().map(patch).collect()))
            }
            (Some("tilelayer"), None) => layers.push(finite(&name, patch(layer))),
            _ => {}
        }
    }
}

pub(super) fn xml_layers(file: &str, text: &str) -> Result<Vec<Layer>, Problem> {
    // The parser recurses, so a file of nothing but groups would overflow its stack.
    if nesting(text) > MOST_NESTING {
        return Err(Problem::error("bad-map").form("deep").arg("limit", MOST_NESTING));
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options)
        .map_err(|error| damaged(&error).at(Place::file(file).line(error.pos().row as usize)))?;
    let is_infinite = document.root_element().attribute("infinite") == Some("1");
    let layer = |node: Node| {
        let named = node.ancestors().filter(|it| it.has_tag_name("group") || *it == node);
        let mut names: Vec<_> = named.map(|it| it.attribute("name").unwrap_or_default()).collect();
        names.reverse();
        let data = node.children().find(|child| child.has_tag_name("data"))?;
        let chunks = data.children().filter(|child| child.has_tag_name("chunk"));
        Some(match is_infinite {
            true => infinite(
                &names.join("/"),
                chunks.map(|chunk| xml_patch(chunk, chunk, data)).collect(),
            ),
            false => finite(&names.join("/"), xml_patch(node, data, data)),
        })
    };
    Ok(document.descendants().filter(|node| node.has_tag_name("layer")).filter_map(layer).collect())
}

fn nesting(text: &str) -> usize {
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut depth, mut deepest) = (0_usize, 0);
    loop {
        match reader.read_event() {
            Ok(quick_xml::events::Event::Start(_)) => depth += 1,
            Ok(quick_xml::events::Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(quick_xml::events::Event::Eof) | Err(_) => return deepest,
            Ok(_) => {}
        }
        deepest = deepest.max(depth);
    }
}

fn xml_patch(extent: Node, holder: Node, data: Node) -> Patch {
    let text = holder.text().unwrap_or_default().to_owned();
    let tiles = holder.children().filter(|child| child.has_tag_name("tile"));
    Patch {
        corner: ["x", "y"]
            .map(|key| extent.attribute(key).and_then(|it| it.parse().ok()).unwrap_or(0)),
        size: ["width", "height"]
            .map(|key| extent.attribute(key).and_then(|it| it.parse().ok()).unwrap_or(0)),
        data: match data.attribute("encoding") {
            Some("base64") => Data::Base64 {
                text,
                compression: data.attribute("compression").unwrap_or_default().into(),
            },
            Some(_) => Data::Csv(text),
            None => Data::Csv(
                tiles
                    .map(|tile| tile.attribute("gid").unwrap_or("0"))
                    .collect::<Vec<_>>()
                    .join(","),
            ),
        },
    }
}

fn finite(name: &str, patch: Patch) -> Layer {
    Layer::new(name, move |_| Marks::of_numbers(patch.size[0], patch.size[1], patch.ids()?))
}

/// An infinite layer has no size of its own, so the room is the rectangle around its tiles.
fn infinite(name: &str, chunks: Vec<Patch>) -> Layer {
    Layer::new(name, move |_| {
        let mut tiles = std::collections::HashMap::new();
        let (mut least, mut most) = ([i64::MAX; 2], [i64::MIN; 2]);
        let side = |least: [i64; 2], most: [i64; 2], axis: usize| {
            most[axis].abs_diff(least[axis]).saturating_add(1) as usize
        };
        for chunk in &chunks {
            for (index, id) in chunk.ids()?.into_iter().enumerate().filter(|(_, id)| *id != 0) {
                let offset = [index % chunk.size[0], index / chunk.size[0]];
                let at = [0, 1].map(|axis| chunk.corner[axis].saturating_add(offset[axis] as i64));
                least = [0, 1].map(|axis| least[axis].min(at[axis]));
                most = [0, 1].map(|axis| most[axis].max(at[axis]));
                check_size(side(least, most, 0), side(least, most, 1))?;
                tiles.insert(at, id);
            }
        }
        if tiles.is_empty() {
            return Err(Problem::error("empty-grid"));
        }
        let cells = (least[1]..=most[1]).flat_map(|y| (least[0]..=most[0]).map(move |x| [x, y]));
        let ids = cells.map(|at| tiles.get(&at).copied().unwrap_or(0)).collect();
        Marks::of_numbers(side(least, most, 0), side(least, most, 1), ids)
    })
}

impl Patch {
    fn ids(&self) -> Result<Vec<i32>, Problem> {
        let [width, height] = self.size;
        check_size(width, height)?;
        let ids: Vec<u32> = match &self.data {
            Data::Csv(text) => {
                let items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
                items
                    .map(|item| item.parse().map_err(|_| not_a_number(&item)))
                    .collect::<Result<_, _>>()?
            }
            Data::Base64 { text, compression } => {
                let packed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>());
                let bytes = unpack(&packed.map_err(|error| damaged(&error))?, compression)?;
                bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
            }
        };
        check_count(ids.len(), self.size)?;
        Ok(ids.into_iter().map(|id| (id & ID_BITS) as i32).collect())
    }
}

fn unpack(packed: &[u8], compression: &str) -> Result<Vec<u8>, Problem> {
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed).map_err(|error| damaged(&error))?,
        ),
        other => return Err(Problem::error("bad-map").form("compression").arg("found", other)),
    };
    // One id more than the largest room has is enough to tell that there are too many.
    let most = 4 * (MAX_SIDE as u64).pow(2) + 4;
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
