//! An object in a room's file. Its type, in `bistro.toml`, says what its fields mean.

use bistro_base::json::Extra;
use bistro_base::problems::Problem;
use bistro_engine::world::Cell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::json_reader::Node;

/// An object of one of the types under `[objects]`, placed in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RoomObject {
    #[serde(rename = "type")]
    pub kind: String,
    /// The top left cell of its footprint.
    #[schemars(with = "[i32; 2]")]
    pub at: Cell,
    /// The values of its type's fields. One that is left out takes its default.
    #[serde(default, skip_serializing_if = "Extra::is_empty")]
    pub fields: Extra,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl RoomObject {
    pub fn new(kind: impl Into<String>, at: Cell) -> Self {
        Self { kind: kind.into(), at, fields: Extra::new(), tags: Vec::new(), extra: Extra::new() }
    }

    pub(super) fn read(node: &Node) -> Result<Self, Problem> {
        let mut keys = node.fields()?;
        Ok(Self {
            kind: keys.required("type", Node::id)?,
            at: keys.required("at", Node::cell)?,
            fields: keys.or_default("fields", |fields| Ok(fields.fields()?.rest()))?,
            tags: keys.or_default("tags", Node::tags)?,
            extra: keys.rest(),
        })
    }
}
