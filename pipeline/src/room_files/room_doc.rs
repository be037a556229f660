//! A room as its file has it. It has the right shape, but what it says may still be wrong.

use std::collections::BTreeMap;

use bistro_base::json::Extra;
use bistro_base::names::same_name;
use bistro_base::problems::{CellRef, Place, Problem};
use bistro_engine::world::Cell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grid::{Grid, MAX_SIDE};
use super::json_reader::{Node, Tree};
use super::later_keys::{LAYERS, OBJECTS, read_list};
use super::{RoomLayer, RoomObject, json_writer};

/// Several times what the largest room needs. Parsing a file of any size could exhaust memory.
const MAX_BYTES: usize = 16 << 20;

/// One room: `rooms/<id>.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self")]
#[schemars(!remote)]
pub struct RoomDoc {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Tags by which a variant switches the room off, and its doors with it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The room's place in the world, in screens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page: Option<[i32; 2]>,
    /// The sprite that fills the screen behind the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub background: Option<String>,
    /// A cell's side in pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cell_size: Option<f64>,
    /// The grid's top left corner on the screen, in pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<[f64; 2]>,
    /// One string a row, and one terrain symbol a cell. Empty when `grid_from` is given.
    #[serde(default, skip_serializing_if = "Grid::is_empty")]
    #[schemars(with = "Vec<String>")]
    pub grid: Grid,
    /// The sheet in which the grid is drawn, in place of `grid`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grid_from: Option<GridSource>,
    /// More terrain, drawn over the grid in this order. It changes only the looks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<RoomLayer>,
    /// Named sets of cells.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(with = "BTreeMap<String, Vec<[i32; 2]>>")]
    pub markers: BTreeMap<String, Vec<Cell>>,
    /// Named polylines.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(with = "BTreeMap<String, Vec<[i32; 2]>>")]
    pub routes: BTreeMap<String, Vec<Cell>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub furniture: Vec<Piece>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<RoomObject>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// A group of the furniture table, placed in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Piece {
    pub group: String,
    /// The top left cell of its footprint.
    #[schemars(with = "[i32; 2]")]
    pub at: Cell,
    /// Where a customer sits or stands.
    #[schemars(with = "[i32; 2]")]
    pub spot: Cell,
    /// How far its picture is moved, in pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<[f64; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// Where in a workbook a room's grid is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GridSource {
    /// The workbook's path in the project, such as `rooms/stages.xlsx`.
    pub file: String,
    /// By default the first visible sheet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// Such as `B2:AA27`. By default from A1 to the last filled row and column.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<String>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl RoomDoc {
    pub fn new(grid: Grid) -> Self {
        Self { grid, ..Self::default() }
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        if text.len() > MAX_BYTES {
            let problem = Problem::error("room-too-large").form("file").arg("limit", MAX_SIDE);
            return Err(problem.arg("megabytes", MAX_BYTES >> 20).at(Place::file(file)));
        }
        Self::read(&Tree::parse(file, text)?.root())
    }

    /// Its name in another language, from a key such as `name@zh-CN`.
    pub fn name_in(&self, language: &str) -> Option<&str> {
        let (_, name) = self.extra.iter().find(|(key, _)| is_name_in(key, language))?;
        name.as_str().filter(|name| !name.trim().is_empty())
    }

    /// Its name in every language.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let translated = self.extra.iter().filter(|(key, _)| key.starts_with("name@"));
        self.name.as_deref().into_iter().chain(translated.filter_map(|(_, name)| name.as_str()))
    }

    /// An empty name removes the translation.
    pub fn set_name_in(&mut self, language: &str, name: &str) {
        self.extra.retain(|key, _| !is_name_in(key, language));
        if !name.is_empty() {
            self.extra.insert(format!("name@{language}"), name.into());
        }
    }

    /// The text to save: the same for equal rooms, with one grid row a line.
    pub fn to_text(&self) -> String {
        json_writer::to_text(self, 2)
    }

    fn read(node: &Node) -> Result<Self, Problem> {
        let mut fields = node.fields()?;
        let grid_from = fields.optional("grid_from", GridSource::read)?;
        let two_grids = |grid: &Node| Err(Problem::error("two-grids").at(grid.place()));
        Ok(Self {
            name: fields.optional("name", Node::id)?,
            tags: fields.or_default("tags", Node::tags)?,
            page: fields.optional("page", Node::pair)?,
            background: fields.optional("background", Node::text)?,
            cell_size: fields.optional("cell_size", Node::positive)?,
            origin: fields.optional("origin", Node::pixels)?,
            grid: match grid_from {
                Some(_) => fields.or_default("grid", two_grids)?,
                None => fields.required("grid", read_grid)?,
            },
            grid_from,
            layers: read_list(&mut fields, LAYERS, RoomLayer::read),
            markers: fields.or_default("markers", |markers| markers.named(Node::cells))?,
            routes: fields.or_default("routes", |routes| routes.named(Node::cells))?,
            furniture: fields.or_default("furniture", |pieces| pieces.list(Piece::read))?,
            objects: read_list(&mut fields, OBJECTS, RoomObject::read),
            extra: fields.rest(),
        })
    }
}

fn is_name_in(key: &str, language: &str) -> bool {
    key.strip_prefix("name@").is_some_and(|suffix| same_name(suffix, language))
}

pub(super) fn read_grid(node: &Node) -> Result<Grid, Problem> {
    let rows = node.list(|row| row.str().map_err(|_| row.wrong("row")))?;
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    check_size(width, rows.len()).map_err(|problem| problem.at(node.place()))?;
    let grid = Grid::from_rows(rows);
    if grid.is_empty() { Err(Problem::error("empty-grid").at(node.place())) } else { Ok(grid) }
}

/// Refuses a size that no room may have. The caller places the problem.
pub fn check_size(width: usize, height: usize) -> Result<(), Problem> {
    if width == 0 || height == 0 {
        return Err(Problem::error("empty-grid"));
    }
    if width.max(height) > MAX_SIDE as usize {
        let problem = Problem::error("room-too-large").arg("limit", MAX_SIDE);
        return Err(problem.arg("width", width).arg("height", height));
    }
    Ok(())
}

impl Piece {
    pub fn new(group: impl Into<String>, at: Cell, spot: Cell) -> Self {
        Self { group: group.into(), at, spot, offset: None, tags: Vec::new(), extra: Extra::new() }
    }

    fn read(node: &Node) -> Result<Self, Problem> {
        let mut fields = node.fields()?;
        Ok(Self {
            group: fields.required("group", Node::id)?,
            at: fields.required("at", Node::cell)?,
            spot: fields.required("spot", Node::cell)?,
            offset: fields.optional("offset", Node::pixels)?,
            tags: fields.or_default("tags", Node::tags)?,
            extra: fields.rest(),
        })
    }
}

impl GridSource {
    /// The first and last cell of `range`.
    pub fn corners(&self) -> Option<[CellRef; 2]> {
        parse_range(self.range.as_deref()?)
    }

    fn read(node: &Node) -> Result<Self, Problem> {
        let mut fields = node.fields()?;
        let range = |range: &Node| match parse_range(range.str()?) {
            Some(_) => range.text(),
            None => Err(range.wrong("range")),
        };
        Ok(Self {
            file: fields.required("file", Node::text)?,
            sheet: fields.optional("sheet", Node::id)?,
            range: fields.optional("range", range)?,
            extra: fields.rest(),
        })
    }
}

fn parse_range(text: &str) -> Option<[CellRef; 2]> {
    CellRef::range(&text.replace('$', ""))
}
