//! A room as one self-contained Tiled map. A tile's id is its terrain's value, so it imports as it was.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bistro_base::problems::Problem;
use bistro_engine::world::Cell;
use image::{Rgb, RgbImage};

use super::{Plan, picture};
use crate::config::Terrain;

const TILE: i64 = 32;

pub(super) fn write(plan: &Plan) -> Result<Vec<u8>, Problem> {
    if let Some(terrain) =
        plan.rows().flatten().find(|terrain| !(0..1 << 28).contains(&terrain.value))
    {
        return Err(Problem::error("cannot-export-room").form("value").arg("value", terrain.value));
    }
    let mut drawn: Vec<_> = plan.terrains.iter().filter(|terrain| terrain.value > 0).collect();
    drawn.sort_by_key(|terrain| terrain.value);
    drawn.dedup_by_key(|terrain| terrain.value);
    let tiles: String = drawn.iter().copied().map(tile).collect::<Result<_, _>>()?;
    let rows =
        plan.rows().map(|row| row.map(|it| it.value.to_string()).collect::<Vec<_>>().join(","));
    let data = rows.collect::<Vec<_>>().join(",\n");
    let objects = objects(plan);
    let numbered: String =
        (1..).zip(&objects).map(|(id, rest)| format!("  <object id=\"{id}\" {rest}\n")).collect();
    let ([width, height], count, next) = (plan.grid.size(), drawn.len(), objects.len() + 1);
    let [red, green, blue] = plan.terrains.by_value(0).map_or([255; 3], Terrain::rgb);
    let map = format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" backgroundcolor="#{red:02x}{green:02x}{blue:02x}" nextlayerid="3" nextobjectid="{next}">
 <tileset firstgid="1" name="terrains" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{count}" columns="0">
{tiles} </tileset>
 <layer id="1" name="grid" width="{width}" height="{height}">
  <data encoding="csv">
{data}
</data>
 </layer>
 <objectgroup id="2" name="things">
{numbered} </objectgroup>
</map>
"##
    );
    Ok(map.into_bytes())
}

fn tile(terrain: &Terrain) -> Result<String, Problem> {
    let swatch = RgbImage::from_pixel(TILE as u32, TILE as u32, Rgb(terrain.rgb()));
    let (id, name, png) =
        (terrain.value - 1, text(&terrain.label()), BASE64_STANDARD.encode(picture::png(&swatch)?));
    let image = format!(
        r#"<image format="png" width="{TILE}" height="{TILE}"><data encoding="base64">{png}</data></image>"#
    );
    Ok(format!("  <tile id=\"{id}\" type=\"{name}\">{image}</tile>\n"))
}

/// Each object's element, from after its id.
fn objects(plan: &Plan) -> Vec<String> {
    let pixels = |cells: i32| i64::from(cells) * TILE;
    let start = |kind: &str, name: &str, at: Cell, inset: i64| {
        format!(
            r#"name="{}" type="{kind}" x="{}" y="{}""#,
            text(name),
            pixels(at.x) + inset,
            pixels(at.y) + inset
        )
    };
    let area = |kind, name: &str, at, [width, height]: [i32; 2]| {
        format!(
            r#"{} width="{}" height="{}"/>"#,
            start(kind, name, at, 0),
            pixels(width),
            pixels(height)
        )
    };
    let point =
        |kind, name: &str, at| format!("{}><point/></object>", start(kind, name, at, TILE / 2));
    let mut objects: Vec<_> = plan.doors().map(|(at, far)| area("door", far, at, [1, 1])).collect();
    for piece in &plan.room.furniture {
        objects.push(area("furniture", &piece.group, piece.at, plan.footprint(&piece.group)));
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

fn text(users: &str) -> String {
    quick_xml::escape::escape(users.replace(char::is_control, " ")).into_owned()
}
