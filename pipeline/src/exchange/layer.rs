//! A map made elsewhere: the layers that it offers, and the cells of one.

use std::path::Path;
use std::sync::Arc;

use super::{flat_json, ldtk, sheet, tiled};
use crate::encoding::Encoding;
use crate::json;
use crate::maps::check_size;
use crate::problems::{CellRef, Place, Problem, nearest};
use crate::project::{Encodings, WORKBOOK_EXTENSIONS};
use crate::{disk, tables};

/// What a cell of a foreign map holds. An empty one holds 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Number(i32),
    /// Typed in a sheet.
    Word(Arc<str>),
}

/// A layer's cells, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub size: [i32; 2],
    pub cells: Vec<Mark>,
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

/// A tile layer, an IntGrid, a sheet or an array. Its cells are read only when asked for.
#[derive(Clone)]
pub struct Layer {
    /// LDtk's level.
    pub level: Option<String>,
    /// With the groups that it is in: `group/layer`.
    pub name: String,
    /// Whether it is of a kind made to hold collisions rather than looks.
    pub(super) is_data: bool,
    read: Arc<Reader>,
}

#[derive(Clone)]
pub struct ForeignMap {
    place: Place,
    /// Never empty.
    layers: Vec<Layer>,
}

impl Layer {
    pub(super) fn new(
        name: &str,
        read: impl Fn(Reading) -> Result<Marks, Problem> + Send + Sync + 'static,
    ) -> Self {
        Self { level: None, name: name.to_owned(), is_data: false, read: Arc::new(read) }
    }

    pub fn label(&self) -> String {
        self.level
            .iter()
            .chain([&self.name])
            .filter(|it| !it.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(" › ")
    }

    fn looks_like_collisions(&self) -> bool {
        let name = self.name.to_lowercase();
        ["colli", "block", "obstacle", "碰撞", "阻挡", "障碍"]
            .iter()
            .any(|word| name.contains(word))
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
        })
    }
}

impl ForeignMap {
    /// Reads a Tiled map, an LDtk project or level, a workbook, or JSON arrays, by its content.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::open_in(path, Encodings::of_file(path))
    }

    /// Like [`open`](Self::open), with the encoding of a text file that is not Unicode.
    pub fn open_in(path: &Path, encoding: Option<Encoding>) -> Result<Self, Problem> {
        let place = Place::path(path);
        let layers = layers_of(path, encoding).map_err(|problem| placed(problem, &place))?;
        if layers.is_empty() {
            return Err(Problem::error("bad-map").form("empty").at(place));
        }
        Ok(Self { place, layers })
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layer asked for. What is not asked is guessed: the one named like the room, else one
    /// that looks like collisions, else the first.
    pub fn choose(
        &self,
        room: &str,
        level: Option<&str>,
        name: Option<&str>,
    ) -> Result<&Layer, Problem> {
        let all: Vec<_> = self.layers.iter().collect();
        // Arrays by name are as much levels as layers.
        let has_levels = all.iter().any(|layer| layer.level.is_some());
        let (level, name) = if has_levels { (level, name) } else { (None, name.or(level)) };
        let guess =
            all.iter().find(|layer| layer.level.as_deref() == Some(room)).unwrap_or(&all[0]);
        let in_level = match level.or(guess.level.as_deref()) {
            Some(level) => {
                self.named(all, level, |layer| layer.level.as_deref().unwrap_or_default())?
            }
            None => all,
        };
        let found = match name {
            Some(name) => self.named(in_level, name, |layer| &layer.name)?,
            None => in_level,
        };
        let unlikeliness =
            |it: &&Layer| (it.name != room, !it.is_data, !it.looks_like_collisions());
        Ok(found.into_iter().min_by_key(unlikeliness).unwrap_or(&self.layers[0]))
    }

    pub fn read(&self, layer: &Layer, reading: Reading) -> Result<Marks, Problem> {
        (layer.read)(reading).map_err(|problem| placed(problem, &self.place))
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

    /// Those with this name, in full or else as its last part.
    fn named<'a>(
        &self,
        layers: Vec<&'a Layer>,
        wanted: &str,
        name: fn(&Layer) -> &str,
    ) -> Result<Vec<&'a Layer>, Problem> {
        let those = |matches: &dyn Fn(&str) -> bool| {
            Some(layers.iter().copied().filter(|it| matches(name(it))).collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
        };
        let found = those(&|own| own == wanted)
            .or_else(|| those(&|own| own.rsplit('/').next() == Some(wanted)));
        found.ok_or_else(|| {
            let mut names: Vec<_> = layers.iter().map(|layer| name(layer)).collect();
            names.dedup();
            let problem =
                Problem::error("unknown-layer").arg("name", wanted).arg("names", names.join(", "));
            problem.suggest(nearest(wanted, names)).at(self.place.clone())
        })
    }
}

fn layers_of(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Layer>, Problem> {
    let (file, bytes) = (path.display().to_string(), disk::read(path)?);
    let extension = path.extension().unwrap_or_default();
    if WORKBOOK_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        return Ok(sheet::layers(
            &file,
            &tables::read_workbook_in(&file, bytes.bytes(), encoding)?,
        ));
    }
    let text = disk::text_in(&file, bytes.bytes(), encoding)?;
    if text.trim_start().starts_with('<') {
        return tiled::xml_layers(&file, &text);
    }
    let json = json::parse(&file, &text)?;
    if ldtk::recognises(&json) {
        ldtk::layers(json, path)
    } else if tiled::recognises(&json) {
        Ok(tiled::json_layers(&json))
    } else {
        Ok(flat_json::layers(json))
    }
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
