//! A `.tmx` or `.tsx` file in the shape of Tiled's JSON, with its numbers still as text.

use bistro_base::MAX_NESTING;
use bistro_base::problems::{Place, Problem};
use roxmltree::Node;
use serde_json::{Value as Json, json};

use crate::exchange::layer::damaged;

pub(in crate::exchange) fn as_json(file: &str, text: &str) -> Result<Json, Problem> {
    // The parser recurses, so a file of nothing but groups would overflow its stack.
    if nesting(text) > MAX_NESTING {
        return Err(Problem::error("bad-map").form("deep").arg("limit", MAX_NESTING));
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options)
        .map_err(|error| damaged(&error).at(Place::file(file).line(error.pos().row as usize)))?;
    Ok(element(document.root_element()))
}

fn element(node: Node) -> Json {
    let mut json = attributes(node);
    for child in node.children().filter(Node::is_element) {
        match (node.tag_name().name(), child.tag_name().name()) {
            ("tile", "objectgroup") => json["objectgroup"] = element(child),
            (_, kind @ ("layer" | "objectgroup" | "group")) => {
                let mut layer = element(child);
                layer["type"] = json!(if kind == "layer" { "tilelayer" } else { kind });
                push(&mut json["layers"], layer);
            }
            (_, "tileset") => push(&mut json["tilesets"], element(child)),
            (_, "tile") => push(&mut json["tiles"], element(child)),
            (_, "object") => push(&mut json["objects"], element(child)),
            (_, "properties") => json["properties"] = child.children().map(attributes).collect(),
            ("layer", "data") => add_tiles(&mut json, child),
            ("tile", "image") => {
                json["imagewidth"] = json!(child.attribute("width"));
                json["imageheight"] = json!(child.attribute("height"));
            }
            (_, kind @ ("polygon" | "polyline")) => {
                let points = child.attribute("points").unwrap_or_default().split_whitespace();
                let points = points.filter_map(|point| point.split_once(','));
                json[kind] = points.map(|(x, y)| json!({ "x": x, "y": y })).collect();
            }
            (_, kind) => json[kind] = attributes(child),
        }
    }
    json
}

fn attributes(node: Node) -> Json {
    Json::Object(node.attributes().map(|it| (it.name().to_owned(), it.value().into())).collect())
}

fn push(list: &mut Json, item: Json) {
    match list {
        Json::Array(items) => items.push(item),
        other => *other = Json::Array(vec![item]),
    }
}

fn add_tiles(layer: &mut Json, data: Node) {
    let ids = |holder: Node| match data.attribute("encoding") {
        Some(_) => holder.text().unwrap_or_default().to_owned(),
        None => {
            let tiles = holder.children().filter(|child| child.has_tag_name("tile"));
            tiles.map(|tile| tile.attribute("gid").unwrap_or("0")).collect::<Vec<_>>().join(",")
        }
    };
    layer["encoding"] = json!(data.attribute("encoding").unwrap_or("csv"));
    layer["compression"] = json!(data.attribute("compression"));
    layer["data"] = ids(data).into();
    for chunk in data.children().filter(|child| child.has_tag_name("chunk")) {
        let mut json = attributes(chunk);
        json["data"] = ids(chunk).into();
        push(&mut layer["chunks"], json);
    }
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
