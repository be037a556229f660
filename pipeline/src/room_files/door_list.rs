//! The door pairs, as `doors.json` has them.

use bistro_base::json::Extra;
use bistro_base::problems::Problem;
use bistro_engine::world::Cell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::json_reader::{Node, Tree};
use super::json_writer;

/// The door pairs between rooms: `doors.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct DoorList {
    pub pairs: Vec<DoorPair>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DoorPair {
    pub a: DoorEnd,
    pub b: DoorEnd,
    /// Whether the door leads only from `a` to `b`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_way: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DoorEnd {
    pub room: String,
    #[schemars(with = "[i32; 2]")]
    pub at: Cell,
    #[serde(flatten)]
    pub extra: Extra,
}

impl DoorList {
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        Ok(Self { pairs: Tree::parse(file, text)?.root().list(DoorPair::read)? })
    }

    /// The text to save, with one pair a line.
    pub fn to_text(&self) -> String {
        json_writer::to_text(self, 1)
    }
}

impl DoorPair {
    pub fn new(a: DoorEnd, b: DoorEnd) -> Self {
        Self { a, b, one_way: false, tags: Vec::new(), extra: Extra::new() }
    }

    pub fn ends(&self) -> [&DoorEnd; 2] {
        [&self.a, &self.b]
    }

    pub fn ends_mut(&mut self) -> [&mut DoorEnd; 2] {
        [&mut self.a, &mut self.b]
    }

    pub(crate) fn read(node: &Node) -> Result<Self, Problem> {
        let mut fields = node.fields()?;
        Ok(Self {
            a: fields.required("a", DoorEnd::read)?,
            b: fields.required("b", DoorEnd::read)?,
            one_way: fields.or_default("one_way", Node::flag)?,
            tags: fields.or_default("tags", Node::tags)?,
            extra: fields.rest(),
        })
    }
}

impl DoorEnd {
    pub fn new(room: impl Into<String>, at: Cell) -> Self {
        Self { room: room.into(), at, extra: Extra::new() }
    }

    fn read(node: &Node) -> Result<Self, Problem> {
        let mut fields = node.fields()?;
        Ok(Self {
            room: fields.required("room", Node::id)?,
            at: fields.required("at", Node::cell)?,
            extra: fields.rest(),
        })
    }
}
