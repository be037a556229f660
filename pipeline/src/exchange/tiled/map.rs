//! Where each layer of a Tiled map lies, so that all of them make rooms of one size and origin.

use std::collections::BTreeMap;
use std::path::Path;

use bistro_base::problems::Problem;
use bistro_engine::world::Cell;
use serde_json::Value as Json;

use super::objects::{Object, means_walls};
use super::tiles::Patch;
use super::tilesets::{SolidTiles, Tilesets};
use super::typed_objects::{Reader, TypedObject};
use super::{is_marked_solid, items, own_role, pair, properties, text};
use crate::exchange::area::{Area, whole_cells, whole_offset};
use crate::exchange::choice::speaks_of_collisions;
use crate::exchange::contents::{ForeignObject, tags_in};
use crate::exchange::layer::{Mark, Marks, Role};
use crate::exchange::tmx_writer::{GRID, TAGS};

pub(super) struct Map {
    /// In cells. An infinite map has none.
    size: Option<[usize; 2]>,
    pub tile_size: [f64; 2],
    is_isometric: bool,
    pub layers: Vec<Source>,
    typed_objects: Vec<TypedObject>,
    /// Why there may be more of those.
    objects_doubt: Option<Problem>,
    /// What the tiles that Bistro exported stand for.
    terrains: BTreeMap<i32, Mark>,
}

#[derive(Default)]
pub(super) struct Source {
    /// With the groups that it is in, whose offsets and marks it also has.
    pub name: String,
    offset: [f64; 2],
    pub is_for_collisions: bool,
    pub role: Role,
    pub content: Content,
}

pub(super) enum Content {
    Tiles(Vec<Patch>),
    Objects(Vec<Object>),
}

impl Default for Content {
    fn default() -> Self {
        Self::Tiles(Vec::new())
    }
}

impl Map {
    pub fn read(map: &Json, path: &Path, tilesets: &Tilesets) -> Result<Self, Problem> {
        let is_isometric = match text(&map["orientation"]) {
            "" | "orthogonal" => false,
            // It is drawn as diamonds, but each cell has the neighbours that a square one has.
            "isometric" => true,
            other => return Err(Problem::error("inexact-map").arg("orientation", other)),
        };
        let is_infinite = map["infinite"] == true || map["infinite"] == "1";
        let mut layers = Vec::new();
        gather(map, None, is_infinite, &mut layers);
        let stated = pair(map, ["width", "height"]).map(|it| it as usize);
        let of_layers = layers.iter().flat_map(Source::patches).map(|patch| patch.size);
        let size = [stated].into_iter().chain(of_layers).find(|size| *size != [0; 2]);
        let tile_size = pair(map, ["tilewidth", "tileheight"]).map(|side| side.max(1.0));
        let (mut typed_objects, terrains) = (Vec::new(), tilesets.terrains());
        let reader = Reader { path, tilesets, is_isometric };
        let objects_doubt = reader.gather(map, [0.0; 2], &mut typed_objects).err();
        let size = size.filter(|_| !is_infinite);
        Ok(Self { size, tile_size, is_isometric, layers, typed_objects, objects_doubt, terrains })
    }

    pub fn marks(&self, layer: &Source) -> Result<Marks, Problem> {
        // An infinite map has no edge to lie off, so its grid is wherever the tiles are.
        let is_adrift = self.size.is_none() && matches!(layer.content, Content::Tiles(_));
        let origin = if is_adrift { layer.offset } else { [0.0; 2] };
        let area = self.area(layer, origin)?;
        let mut values = area.blank()?;
        self.draw_tiles(layer, origin, area, &mut values, Ok)?;
        for object in layer.objects() {
            // Walls are often drawn past a map's edge.
            area.fill(&mut values, self.cells_of(object, layer, origin)?, 1);
        }
        let mut marks = self.with_objects(area.marks(values)?, area, origin);
        if matches!(layer.content, Content::Tiles(_)) && !self.terrains.is_empty() {
            for mark in &mut marks.cells {
                let Mark::Number(id) = *mark else { continue };
                *mark = self.terrains.get(&id).cloned().unwrap_or(Mark::Number(id));
            }
        }
        Ok(marks)
    }

    /// The global id of each tile that is used outside the layers that are made for collisions.
    pub fn scenery(&self) -> impl Iterator<Item = i32> {
        self.layers.iter().filter(|layer| !layer.is_for_collisions).flat_map(|layer| {
            let tiles = layer.patches().iter().flat_map(Patch::filled).flatten().map(|(_, id)| id);
            tiles.chain(layer.objects().iter().filter_map(|it| it.tile))
        })
    }

    pub fn solid_cells(&self, solid: &SolidTiles) -> Result<Marks, Problem> {
        let area = self.area(&Source::default(), [0.0; 2])?;
        let mut values = area.blank()?;
        for layer in &self.layers {
            let blocks = |id| solid.blocks(id).map(i32::from);
            self.draw_tiles(layer, [0.0; 2], area, &mut values, blocks)?;
            let is_solid = |object: &&Object| object.tile.is_some_and(|id| solid.contains(id));
            if let Some(object) = layer.objects().iter().find(is_solid) {
                return Err(object.is_not_whole_cells());
            }
        }
        Ok(self.with_objects(area.marks(values)?, area, [0.0; 2]))
    }

    /// An object with a size goes to the nearest grid lines, and a point to the cell that it is in.
    fn with_objects(&self, mut marks: Marks, area: Area, origin: [f64; 2]) -> Marks {
        let foreign = |object: &TypedObject| {
            let shift = self.shift(object.offset, origin);
            let cell = [0, 1].map(|axis| {
                let cells = object.corner[axis] / self.object_unit()[axis] + shift[axis];
                let cells = if object.has_size { cells.round() } else { cells.floor() };
                (cells - area.from[axis] as f64).clamp(-1e6, 1e6) as i32
            });
            let turned =
                || Problem::error("inexact-map").form("turned").arg("id", object.id.to_string());
            let at = if object.is_turned { Err(turned()) } else { Ok(Cell::from(cell)) };
            ForeignObject { kind: object.kind.clone(), at, properties: object.properties.clone() }
        };
        marks.contents.objects = self.typed_objects.iter().map(foreign).collect();
        marks.contents.objects_doubt = self.objects_doubt.clone();
        marks
    }

    /// An isometric map measures objects along its two axes, both in tile heights.
    fn object_unit(&self) -> [f64; 2] {
        if self.is_isometric { [self.tile_size[1]; 2] } else { self.tile_size }
    }

    /// The map's own cells or, if it is infinite, the rectangle around all tiles and collisions.
    fn area(&self, chosen: &Source, origin: [f64; 2]) -> Result<Area, Problem> {
        if let Some(size) = self.size {
            return Ok(Area::of_size(size));
        }
        let mut around = Area::NOTHING;
        for layer in &self.layers {
            let [right, down] =
                self.shift(layer.offset, origin).map(|it| i64::from(it.round() as i32));
            for patch in layer.patches() {
                let cells = patch.filled()?.map(|([x, y], _)| Area::cell([x + right, y + down]));
                around = cells.fold(around, Area::with);
            }
            if layer.is_for_collisions || std::ptr::eq(layer, chosen) {
                let areas = layer.objects().iter().flat_map(|it| self.cells_of(it, layer, origin));
                around = areas.fold(around, Area::with);
            }
        }
        Ok(around)
    }

    /// `value` gives 0 for a tile that is to be left out.
    fn draw_tiles(
        &self,
        layer: &Source,
        origin: [f64; 2],
        area: Area,
        values: &mut [i32],
        value: impl Fn(i32) -> Result<i32, Problem>,
    ) -> Result<(), Problem> {
        let shift = whole_offset(self.shift(layer.offset, origin));
        for patch in layer.patches() {
            for ([x, y], id) in patch.filled()? {
                if let value @ 1.. = value(id)? {
                    let [right, down] = shift.clone()?;
                    area.set(values, [x + right, y + down], value)?;
                }
            }
        }
        Ok(())
    }

    fn cells_of(&self, object: &Object, layer: &Source, origin: [f64; 2]) -> Result<Area, Problem> {
        let unit = self.object_unit();
        let shift = self.shift(layer.offset, origin);
        let corner = |at: [f64; 2]| whole_cells([0, 1].map(|it| at[it] / unit[it] + shift[it]));
        let bounds = object.bounds.filter(|_| object.is_rectangle);
        let area =
            bounds.and_then(|[from, to]| Some(Area { from: corner(from)?, to: corner(to)? }));
        area.filter(|area| !area.is_empty()).ok_or_else(|| object.is_not_whole_cells())
    }

    /// How many cells a layer's offset, which is in the screen's pixels, moves it by.
    fn shift(&self, offset: [f64; 2], origin: [f64; 2]) -> [f64; 2] {
        let [x, y] = [0, 1].map(|axis| (offset[axis] - origin[axis]) / self.tile_size[axis]);
        if self.is_isometric { [y + x, y - x] } else { [x, y] }
    }
}

impl Source {
    fn patches(&self) -> &[Patch] {
        if let Content::Tiles(patches) = &self.content { patches } else { &[] }
    }

    fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }
}

fn gather(holder: &Json, group: Option<&Source>, is_infinite: bool, layers: &mut Vec<Source>) {
    for json in items(&holder["layers"]) {
        let (name, offset) = (text(&json["name"]), pair(json, ["offsetx", "offsety"]));
        let mut layer = Source {
            name: group.map_or(name.to_owned(), |group| format!("{}/{name}", group.name)),
            offset: [0, 1].map(|axis| offset[axis] + group.map_or(0.0, |it| it.offset[axis])),
            is_for_collisions: group.is_some_and(|group| group.is_for_collisions)
                || speaks_of_collisions(name)
                || is_marked_solid(json),
            role: Role::Unknown,
            content: Content::default(),
        };
        match text(&json["type"]) {
            "tilelayer" if is_infinite || json["chunks"].is_array() => {
                let chunks = items(&json["chunks"]).map(|chunk| Patch::read(chunk, json));
                layer.content = Content::Tiles(chunks.collect());
            }
            "tilelayer" => layer.content = Content::Tiles(vec![Patch::read(json, json)]),
            "objectgroup" => {
                let mut objects = Object::all_in(json);
                layer.is_for_collisions |= means_walls(name);
                // Among spawn points and triggers, only those that say so are in the way.
                if !layer.is_for_collisions && objects.iter().any(|object| object.is_solid) {
                    objects.retain(|object| object.is_solid);
                    layer.is_for_collisions = true;
                }
                if objects.is_empty() {
                    continue;
                }
                layer.content = Content::Objects(objects);
            }
            _ => {
                gather(json, Some(&layer), is_infinite, layers);
                continue;
            }
        }
        if matches!(layer.content, Content::Tiles(_)) {
            layer.role = role_of_tiles(json);
        }
        layers.push(layer);
    }
}

fn role_of_tiles(layer: &Json) -> Role {
    if own_role(layer).as_deref() == Some(GRID) {
        return Role::OwnGrid;
    }
    let keys = Json::Object(properties(layer));
    Role::Looks { above: keys["above"] == true, tags: tags_in(&keys[TAGS]) }
}
