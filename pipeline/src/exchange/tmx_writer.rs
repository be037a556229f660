//! A room as one self-contained Tiled map. A tile's id is its terrain's value, so it imports as it was.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bistro_base::json::unquoted;
use bistro_base::problems::Problem;
use bistro_engine::world::Cell;
use image::{Rgb, RgbImage};
use serde_json::Value as Json;

use super::{Plan, picture};
use crate::config::{FLOOR, Terrain};
use crate::room_files::{Grid, RoomObject};
use crate::tables::Kind;

const TILE: i64 = 32;

/// The property that says what Bistro exported a layer as, and its values.
pub(super) const ROLE: &str = "bistro";
pub(super) const GRID: &str = "grid";
pub(super) const THINGS: &str = "things";
/// The property for the tags of a layer or an object.
pub(super) const TAGS: &str = "bistro:tags";

/// Tiled keeps an id's top four bits for how the tile is turned.
const IDS: std::ops::Range<i32> = 0..1 << 28;

pub(super) fn write(plan: &Plan) -> Result<Vec<u8>, Problem> {
    if let Some(terrain) = plan.rows().flatten().find(|terrain| !IDS.contains(&terrain.value)) {
        return Err(Problem::error("cannot-export-room").form("value").arg("value", terrain.value));
    }
    let (ids, is_later) = (tile_ids(plan), plan.snapshot.config.format >= 2);
    let drawn: BTreeMap<_, _> =
        plan.terrains.iter().rev().map(|it| (ids[&it.symbol], it)).collect();
    let tiles = drawn.range(1..).map(|(id, terrain)| tile(*id, terrain, is_later));
    let (count, tiles) = (drawn.range(1..).count(), tiles.collect::<Result<String, _>>()?);

    let role = |name: &str| if is_later { vec![(ROLE, Json::from(name))] } else { Vec::new() };
    let mut body = Body { size: plan.grid.size(), ..Body::default() };
    body.tile_layer("grid", role(GRID), &plan.grid, |symbol| ids.get(&symbol));
    for layer in &plan.room.layers {
        let keys = [("above", layer.above.into())].into_iter().chain(tags(&layer.tags)).collect();
        let grid = layer.grid.resized(plan.grid.size(), [0, 0], FLOOR);
        body.tile_layer(&layer.name, keys, &grid, |symbol| {
            ids.get(&symbol).filter(|_| symbol != FLOOR)
        });
    }
    body.object_layer(THINGS, role(THINGS), things(plan));
    if plan.snapshot.maps.object_types.iter().next().is_some() {
        let objects = plan.room.objects.iter().map(|object| typed_object(plan, object));
        body.object_layer("objects", Vec::new(), objects.collect());
    }

    let Body { size: [width, height], text: layers, .. } = &body;
    let (next_layer, next_object) = (body.layers + 1, body.objects + 1);
    let [red, green, blue] = plan.terrains.by_value(0).map_or([255; 3], Terrain::rgb);
    let map = format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" backgroundcolor="#{red:02x}{green:02x}{blue:02x}" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <tileset firstgid="1" name="terrains" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{count}" columns="0">
{tiles} </tileset>
{layers}</map>
"##
    );
    Ok(map.into_bytes())
}

/// By symbol. In format 2, a terrain that its value does not tell apart gets an id after those.
fn tile_ids(plan: &Plan) -> BTreeMap<char, i32> {
    let values = plan.terrains.iter().map(|terrain| terrain.value);
    let mut last = values.filter(|value| IDS.contains(value)).max().unwrap_or(0);
    let id = |terrain: &Terrain| {
        let is_told_apart = match terrain.value {
            0 => terrain.symbol == FLOOR,
            value => IDS.contains(&value) && plan.terrains.by_value(value) == Some(terrain),
        };
        if is_told_apart || plan.snapshot.config.format < 2 {
            return (terrain.symbol, terrain.value);
        }
        last += 1;
        (terrain.symbol, last)
    };
    plan.terrains.iter().map(id).collect()
}

fn tile(id: i32, terrain: &Terrain, with_symbol: bool) -> Result<String, Problem> {
    let swatch = RgbImage::from_pixel(TILE as u32, TILE as u32, Rgb(terrain.rgb()));
    let (id, name, png) =
        (id - 1, text(&terrain.label()), BASE64_STANDARD.encode(picture::png(&swatch)?));
    let image = format!(
        r#"<image format="png" width="{TILE}" height="{TILE}"><data encoding="base64">{png}</data></image>"#
    );
    let keys = [
        ("bistro:symbol", terrain.symbol.to_string().into()),
        ("bistro:value", terrain.value.into()),
    ];
    let keys = properties(keys.into_iter().filter(|_| with_symbol));
    Ok(format!("  <tile id=\"{id}\" type=\"{name}\">{keys}{image}</tile>\n"))
}

/// The layers so far, and the last ids that were given out.
#[derive(Default)]
struct Body {
    size: [i32; 2],
    text: String,
    layers: usize,
    objects: usize,
}

impl Body {
    fn tile_layer<'a>(
        &mut self,
        name: &str,
        keys: Vec<(&str, Json)>,
        grid: &Grid,
        id_of: impl Fn(char) -> Option<&'a i32>,
    ) {
        let id = |symbol: &char| id_of(*symbol).unwrap_or(&0).to_string();
        let rows = grid.rows().map(|row| row.iter().map(id).collect::<Vec<_>>().join(","));
        let (data, [width, height]) = (rows.collect::<Vec<_>>().join(",\n"), self.size);
        self.layers += 1;
        let (id, name, keys) = (self.layers, text(name), properties(keys));
        self.text += &format!(
            " <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\">{keys}\n  <data encoding=\"csv\">\n{data}\n</data>\n </layer>\n"
        );
    }

    /// Each of `objects` is an element, from after its id.
    fn object_layer(&mut self, name: &str, keys: Vec<(&str, Json)>, objects: Vec<String>) {
        self.layers += 1;
        let (id, keys) = (self.layers, properties(keys));
        // They are not read back, so nobody should spend time on moving them.
        let lock = if name == THINGS { " locked=\"1\"" } else { "" };
        self.text += &format!(" <objectgroup id=\"{id}\" name=\"{name}\"{lock}>{keys}\n");
        for rest in objects {
            self.objects += 1;
            self.text += &format!("  <object id=\"{}\" {rest}\n", self.objects);
        }
        self.text += " </objectgroup>\n";
    }
}

fn typed_object(plan: &Plan, object: &RoomObject) -> String {
    let types = &plan.snapshot.maps.object_types;
    let fields = object.fields.iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| {
        let column = types.get(&object.kind).and_then(|kind| kind.field(name));
        let is_json = column.is_some_and(|column| column.kind == Kind::Any);
        (name.as_str(), if is_json { value.to_string().into() } else { value.clone() })
    });
    let start = area(&object.kind, "", object.at, types.size(&object.kind));
    format!("{start}>{}</object>", properties(fields.chain(tags(&object.tags))))
}

fn things(plan: &Plan) -> Vec<String> {
    let point =
        |kind, name: &str, at| format!("{}><point/></object>", start(kind, name, at, TILE / 2));
    let doors = plan.doors().map(|(at, far)| area("door", far, at, [1, 1]) + "/>");
    let mut objects: Vec<_> = doors.collect();
    for piece in &plan.room.furniture {
        objects
            .push(area("furniture", &piece.group, piece.at, plan.footprint(&piece.group)) + "/>");
        objects.push(point("spot", &piece.group, piece.spot));
    }
    for (name, cells) in &plan.room.markers {
        objects.extend(cells.iter().map(|at| point("marker", name, *at)));
    }
    for (name, cells) in plan.room.routes.iter().filter(|(_, cells)| !cells.is_empty()) {
        let points: Vec<_> =
            cells.iter().map(|at| format!("{},{}", pixels(at.x), pixels(at.y))).collect();
        let from = start("route", name, Cell::default(), TILE / 2);
        objects.push(format!(r#"{from}><polyline points="{}"/></object>"#, points.join(" ")));
    }
    objects
}

fn pixels(cells: i32) -> i64 {
    i64::from(cells) * TILE
}

fn start(kind: &str, name: &str, at: Cell, inset: i64) -> String {
    let [x, y] = [at.x, at.y].map(|cells| pixels(cells) + inset);
    format!(r#"name="{}" type="{}" x="{x}" y="{y}""#, text(name), text(kind))
}

fn area(kind: &str, name: &str, at: Cell, size: [i32; 2]) -> String {
    let [width, height] = size.map(pixels);
    format!(r#"{} width="{width}" height="{height}""#, start(kind, name, at, 0))
}

fn tags(tags: &[String]) -> Option<(&'static str, Json)> {
    (!tags.is_empty()).then(|| (TAGS, tags.join("|").into()))
}

fn properties<'a>(keys: impl IntoIterator<Item = (&'a str, Json)>) -> String {
    let property = |(name, value): (&str, Json)| {
        let kind = match &value {
            Json::Bool(_) => "bool",
            Json::Number(number) if number.is_f64() => "float",
            // Tiled's whole numbers have 32 bits.
            Json::Number(number) if number.as_i64().is_some_and(|it| i32::try_from(it).is_ok()) => {
                "int"
            }
            _ => "string",
        };
        let value = unquoted(&value);
        let value = value.split('\n').map(text).collect::<Vec<_>>().join("&#10;");
        format!(r#"<property name="{}" type="{kind}" value="{value}"/>"#, text(name))
    };
    let all: String = keys.into_iter().map(property).collect();
    if all.is_empty() { all } else { format!("<properties>{all}</properties>") }
}

fn text(users: &str) -> String {
    quick_xml::escape::escape(users.replace(char::is_control, " ")).into_owned()
}
