//! A layer in a room's file: more terrain, drawn over the grid's, that changes only the looks.

use bistro_base::json::Extra;
use bistro_base::problems::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::json_reader::Node;
use super::room_doc::read_grid;
use super::{Grid, RoomDoc};

/// An empty cell, which is the symbol of floor.
const EMPTY: char = '.';

/// Terrain that is only drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RoomLayer {
    pub name: String,
    /// Whether it is drawn over furniture, objects and characters too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub above: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// As the room's own, except that `.` is an empty cell.
    #[schemars(with = "Vec<String>")]
    pub grid: Grid,
    #[serde(flatten)]
    pub extra: Extra,
}

impl RoomLayer {
    pub fn new(name: impl Into<String>, grid: Grid) -> Self {
        Self { name: name.into(), above: false, tags: Vec::new(), grid, extra: Extra::new() }
    }

    pub(super) fn read(node: &Node) -> Result<Self, Problem> {
        let mut keys = node.fields()?;
        Ok(Self {
            name: keys.required("name", Node::id)?,
            above: keys.or_default("above", Node::flag)?,
            tags: keys.or_default("tags", Node::tags)?,
            grid: keys.required("grid", read_grid)?,
            extra: keys.rest(),
        })
    }
}

impl RoomDoc {
    pub fn layer(&self, name: &str) -> Option<&RoomLayer> {
        self.layers.iter().find(|layer| layer.name == name)
    }

    /// The cells of a layer, made to fit a room of this size. If there is none, it is added on top.
    pub fn layer_to_paint(&mut self, name: &str, size: [i32; 2]) -> &mut Grid {
        let index = self.layers.iter().position(|layer| layer.name == name).unwrap_or_else(|| {
            self.layers.push(RoomLayer::new(name, Grid::filled(size, EMPTY)));
            self.layers.len() - 1
        });
        let grid = &mut self.layers[index].grid;
        *grid = grid.fitted(size, EMPTY);
        grid
    }

    /// Gives a layer all but the cells of `changed`. A new name that another has is refused.
    pub fn change_layer(&mut self, index: usize, changed: RoomLayer) -> Result<(), Problem> {
        let is_taken = self.layer(&changed.name).is_some();
        let Some(layer) = self.layers.get_mut(index) else { return Ok(()) };
        if is_taken && layer.name != changed.name {
            return Err(Problem::error("layer-name-taken").arg("layer", changed.name));
        }
        *layer = RoomLayer { grid: layer.grid.clone(), ..changed };
        Ok(())
    }
}
