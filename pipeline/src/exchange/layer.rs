//! A map made elsewhere: the layers that it offers, and the cells of one.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use bistro_base::encoding::Encoding;
use bistro_base::problems::{CellRef, Place, Problem};
use bistro_base::{disk, json};
use serde_json::Value as Json;

use super::choice::{Kind, speaks_of_collisions};
use super::contents::Contents;
use super::{flat_json, ldtk, ogmo, sheet, tiled};
use crate::project::{Encodings, WORKBOOK_EXTENSIONS};
use crate::room_files::check_size;

/// What a cell of a foreign map holds. An empty one holds 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Number(i32),
    /// A tile that Bistro exported, which says what terrain it stood for.
    Terrain {
        value: i32,
        symbol: char,
    },
    /// Typed in a sheet.
    Word(Arc<str>),
}

/// A layer's cells, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub size: [i32; 2],
    pub cells: Vec<Mark>,
    /// Whether they are from a file such as Tiled exports as CSV, where -1 is empty and 0 is a tile.
    pub(super) is_like_tiled_csv: bool,
    pub(super) contents: Contents,
}

/// What a format may need to be told to find a layer's extent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// For a flat array: how many values make a row.
    pub width: Option<usize>,
    /// For a sheet: the grid's first and last cell.
    pub range: Option<[CellRef; 2]>,
}

type Reader = dyn Fn(Reading) -> Result<Marks, Problem> + Send + Sync;

/// A layer of tiles or objects, an IntGrid, a sheet or an array. Its cells are read only when asked for.
#[derive(Clone)]
pub struct Layer {
    /// LDtk's level.
    pub level: Option<String>,
    /// With the groups that it is in: `group/layer`.
    pub name: String,
    /// Which it is, counted from 1, of several that have one name.
    pub(super) twin: Option<usize>,
    pub(super) kind: Kind,
    /// Whether its name, or what else the map says of it, tells that it holds collisions.
    pub(super) is_for_collisions: bool,
    pub(super) role: Role,
    /// Why the map may have a likelier layer than any that it offers.
    pub(super) doubt: Option<Problem>,
    read: Arc<Reader>,
}

/// What a layer stands for, if its map is one that Bistro exported.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unknown,
    OwnGrid,
    Looks {
        above: bool,
        tags: Vec<String>,
    },
}

#[derive(Clone)]
pub struct ForeignMap {
    pub(super) place: Place,
    /// Never empty.
    layers: Vec<Layer>,
}

impl Layer {
    pub(super) fn new(
        name: &str,
        kind: Kind,
        read: impl Fn(Reading) -> Result<Marks, Problem> + Send + Sync + 'static,
    ) -> Self {
        Self {
            level: None,
            name: name.to_owned(),
            twin: None,
            kind,
            is_for_collisions: speaks_of_collisions(name),
            role: Role::Unknown,
            doubt: None,
            read: Arc::new(read),
        }
    }

    pub fn label(&self) -> String {
        self.level
            .iter()
            .chain([&self.unique_name()])
            .filter(|it| !it.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(" › ")
    }

    /// Whether it may be asked for as a layer for looks, when the grid is taken from `chosen`.
    pub fn may_lie_on(&self, chosen: &Self) -> bool {
        let is_other = !std::ptr::eq(self, chosen) && self.level == chosen.level;
        is_other && self.kind != Kind::Objects && chosen.role != Role::OwnGrid
    }

    /// What `--layer` calls it.
    pub(super) fn unique_name(&self) -> String {
        self.twin.map_or(self.name.clone(), |number| format!("{} ({number})", self.name))
    }
}

impl Marks {
    pub(super) fn of_numbers(
        width: usize,
        height: usize,
        values: Vec<i32>,
    ) -> Result<Self, Problem> {
        check_size(width, height)?;
        check_count(values.len(), [width, height])?;
        Ok(Self {
            size: [width as i32, height as i32],
            cells: values.into_iter().map(Mark::Number).collect(),
            is_like_tiled_csv: false,
            contents: Contents::default(),
        })
    }
}

impl ForeignMap {
    /// Reads a Tiled map, an LDtk or Ogmo level, a workbook, or JSON arrays, by its content.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::open_in(path, Encodings::of_file(path))
    }

    /// Like [`open`](Self::open), with the encoding of a text file that is not Unicode.
    pub fn open_in(path: &Path, encoding: Option<Encoding>) -> Result<Self, Problem> {
        let place = Place::path(path);
        let mut layers = layers_of(path, encoding).map_err(|problem| placed(problem, &place))?;
        if layers.is_empty() {
            return Err(Problem::error("bad-map").form("empty").at(place));
        }
        number_twins(&mut layers);
        Ok(Self { place, layers })
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn read(&self, layer: &Layer, reading: Reading) -> Result<Marks, Problem> {
        // A place shows a map's layer as it does a workbook's sheet.
        let place = self.place.clone().sheet(&layer.label());
        (layer.read)(reading).map_err(|problem| placed(problem, &place))
    }

    /// The problem at this file, unless it has a place of its own.
    pub fn placed(&self, problem: Problem) -> Problem {
        placed(problem, &self.place)
    }

    /// Like [`read`](Self::read), but a flat array that has as many values as `size` takes that shape.
    pub fn read_like(
        &self,
        layer: &Layer,
        reading: Reading,
        size: Option<[i32; 2]>,
    ) -> Result<Marks, Problem> {
        let shaped = size.filter(|_| reading.width.is_none()).and_then(|size| {
            let reading = Reading { width: Some(size[0] as usize), ..reading };
            self.read(layer, reading).ok().filter(|marks| marks.size == size)
        });
        shaped.map_or_else(|| self.read(layer, reading), Ok)
    }
}

fn number_twins(layers: &mut [Layer]) {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for layer in layers {
        by_name.entry((layer.level.clone(), layer.name.clone())).or_default().push(layer);
    }
    for twins in by_name.into_values().filter(|twins| twins.len() > 1) {
        (1..).zip(twins).for_each(|(number, layer)| layer.twin = Some(number));
    }
}

fn layers_of(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Layer>, Problem> {
    let (file, bytes) = (path.display().to_string(), disk::read(path)?);
    let extension = path.extension().unwrap_or_default();
    if WORKBOOK_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        return Ok(sheet::layers(
            &file,
            &bistro_workbook::read_workbook_in(&file, bytes.bytes(), encoding)?,
        ));
    }
    let text = disk::text_in(&file, bytes.bytes(), encoding)?;
    if text.trim_start().starts_with('<') {
        return tiled::layers(&tiled::as_json(&file, &text)?, path);
    }
    let json = json::parse(&file, &text)?;
    if ldtk::recognises(&json) {
        ldtk::layers(json, path)
    } else if tiled::recognises(&json) {
        tiled::layers(&json, path)
    } else if ogmo::recognises(&json) {
        ogmo::layers(&json)
    } else {
        Ok(flat_json::layers(json))
    }
}

/// The name and the text of a file that the map at `path` names: a level, a tileset or a template.
pub(super) fn read_linked(path: &Path, relative: &str) -> Result<(String, String), Problem> {
    let linked = path.with_file_name(relative);
    if !linked.is_file() {
        let problem = Problem::error("bad-map").form("link").arg("file", relative);
        return Err(problem.at(Place::path(path)));
    }
    let file = linked.display().to_string();
    let text = disk::text(&file, disk::read(&linked)?.bytes())?;
    Ok((file, text))
}

/// A layer's width and height in cells, from these two keys.
pub(super) fn size_in(layer: &Json, keys: [&str; 2]) -> Result<[usize; 2], Problem> {
    let [width, height] = keys.map(|key| layer[key].as_u64().ok_or_else(|| bad_key(key)));
    let size = [width? as usize, height? as usize];
    check_size(size[0], size[1]).map(|()| size)
}

pub(super) fn bad_key(key: &str) -> Problem {
    Problem::error("bad-map").form("key").arg("key", key)
}

/// Each cell's value, row by row. The first that has none is reported with its place in the layer.
pub(super) fn cell_values<'a>(
    cells: impl Iterator<Item = &'a Json>,
    width: usize,
    value: impl Fn(&Json) -> Option<i32>,
) -> Result<Vec<i32>, Problem> {
    let read = |(index, cell): (usize, &Json)| {
        value(cell).ok_or_else(|| {
            let problem = not_a_number(&json::unquoted(cell)).form("cell");
            problem.arg("at", format!("{},{}", index % width, index / width))
        })
    };
    cells.enumerate().map(read).collect()
}

pub(super) fn check_count(found: usize, [width, height]: [usize; 2]) -> Result<(), Problem> {
    let problem = || {
        Problem::error("bad-map")
            .form("count")
            .arg("found", found)
            .arg("width", width)
            .arg("height", height)
    };
    if found == width * height { Ok(()) } else { Err(problem()) }
}

pub(super) fn damaged(cause: &dyn std::fmt::Display) -> Problem {
    Problem::error("bad-map").arg("cause", cause.to_string())
}

pub(super) fn not_a_number(found: &dyn std::fmt::Display) -> Problem {
    Problem::error("bad-map")
        .form("value")
        .arg("found", found.to_string().chars().take(40).collect::<String>())
}

fn placed(problem: Problem, place: &Place) -> Problem {
    if problem.place().is_nowhere() { problem.at(place.clone()) } else { problem }
}
