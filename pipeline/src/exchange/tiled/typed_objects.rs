//! Tiled's objects as a project's own: their class, their place and their properties.

use std::path::Path;

use bistro_base::json::Extra;
use bistro_base::problems::Problem;
use serde_json::Value as Json;

use super::tilesets::{Tilesets, open};
use super::{ID_BITS, class, items, number, own_role, pair, properties, text};
use crate::exchange::tmx_writer::THINGS;

pub(super) struct TypedObject {
    pub id: u64,
    /// Its class, its template's or its tile's; or else its name.
    pub kind: String,
    /// In pixels: its top left corner, or where it is if it has no size.
    pub corner: [f64; 2],
    pub has_size: bool,
    pub is_turned: bool,
    /// That of its layer and the groups that this is in.
    pub offset: [f64; 2],
    pub properties: Extra,
}

pub(super) struct Reader<'a> {
    /// Of the map, from which templates are found.
    pub path: &'a Path,
    pub tilesets: &'a Tilesets,
    pub is_isometric: bool,
}

impl Reader<'_> {
    pub fn gather(
        &self,
        holder: &Json,
        offset: [f64; 2],
        found: &mut Vec<TypedObject>,
    ) -> Result<(), Problem> {
        // Doors, furniture and markers are exported only to be looked at.
        for layer in items(&holder["layers"]).filter(|it| own_role(it).as_deref() != Some(THINGS)) {
            let own = pair(layer, ["offsetx", "offsety"]);
            let offset = [0, 1].map(|axis| offset[axis] + own[axis]);
            for object in items(&layer["objects"]) {
                found.extend(self.read(object, offset)?);
            }
            self.gather(layer, offset, found)?;
        }
        Ok(())
    }

    fn read(&self, object: &Json, offset: [f64; 2]) -> Result<Option<TypedObject>, Problem> {
        let file = object["template"].as_str().map(|relative| open(self.path, relative));
        let file = file.transpose()?.unwrap_or_default();
        let template = file.get("object").unwrap_or(&file["objects"][0]);
        let own_or_template = |key: &str| object.get(key).unwrap_or(&template[key]);
        // A template's tile is numbered by a tileset of the template's own.
        let (tileset, tile) =
            self.tilesets.find((number(&object["gid"]) as u32 & ID_BITS) as i32)?;
        let names = [object, template, tile].map(class).into_iter();
        let Some(kind) = names.chain([text(own_or_template("name"))]).find(|it| !it.is_empty())
        else {
            return Ok(None);
        };

        let mut corner = pair(object, ["x", "y"]);
        let mut size = ["width", "height"].map(|key| number(own_or_template(key)));
        if !own_or_template("gid").is_null() {
            match (text(&tileset["objectalignment"]), self.is_isometric) {
                // It stands on the lower corner of its cell.
                (_, true) => (corner, size) = (corner.map(|it| it - 1.0), [0.0; 2]),
                (alignment, false) => {
                    let share = anchor(alignment);
                    corner = [0, 1].map(|axis| corner[axis] - share[axis] * size[axis]);
                }
            }
        }
        Ok(Some(TypedObject {
            id: number(&object["id"]) as u64,
            kind: kind.to_owned(),
            corner,
            has_size: size != [0.0; 2],
            is_turned: size != [0.0; 2] && number(own_or_template("rotation")) % 360.0 != 0.0,
            offset,
            properties: [tile, template, object].into_iter().flat_map(properties).collect(),
        }))
    }
}

/// The point of a tile object that its position names, in shares of its size.
fn anchor(alignment: &str) -> [f64; 2] {
    match alignment {
        "topleft" => [0.0, 0.0],
        "top" => [0.5, 0.0],
        "topright" => [1.0, 0.0],
        "left" => [0.0, 0.5],
        "center" => [0.5, 0.5],
        "right" => [1.0, 0.5],
        "bottom" => [0.5, 1.0],
        "bottomright" => [1.0, 1.0],
        _ => [0.0, 1.0],
    }
}
