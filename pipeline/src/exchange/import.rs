//! Makes a foreign layer's cells a room's grid, with the objects and the layers for looks that go with it.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_engine::world::Cell;

use super::tiled::ID_BITS;
use super::{Mark, Marks};
use crate::config::{Config, FLOOR, Terrain, Terrains, WALL};
use crate::maps::{ObjectTypes, operations};
use crate::project::{Sources, room_path};
use crate::room_files::{Grid, LAYERS, RoomDoc};

/// More values than this are a picture's tiles, not kinds of ground.
const MAX_TERRAINS: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The rows are stored bottom up.
    pub flip_y: bool,
    /// A value that no terrain has becomes a new terrain, rather than a wall.
    pub keep_values: bool,
}

/// What an import did.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub grid: Grid,
    /// All terrains, the new ones last.
    pub terrains: Terrains,
    pub new_terrains: usize,
    pub blocked: usize,
    /// The grid that the room had, unless it is new.
    pub replaced: Option<Grid>,
    was_tiled_csv: bool,
    /// Whether Bistro exported the map, with the things that it does not read back.
    was_exported: bool,
    layers: usize,
    objects: usize,
    /// The properties of objects that are no field, such as `chest.locked`.
    left_out: BTreeSet<String>,
}

impl Imported {
    /// One line on what changed, in the current language.
    pub fn summary(&self) -> String {
        let [width, height] = self.grid.size();
        let change = match &self.replaced {
            None => tr!("room-import-new"),
            Some(old) if old.same_shape(&self.grid) => {
                tr!("room-import-changed", count = old.changes(&self.grid).count())
            }
            Some(old) => tr!("room-import-resized", width = old.width(), height = old.height()),
        };
        let (blocked, terrains) = (self.blocked, self.new_terrains);
        let mut summary = tr!(
            "room-import-summary",
            width = width,
            height = height,
            blocked = blocked,
            change = change,
            terrains = terrains
        );
        if self.layers > 0 {
            summary = tr!("room-import-layers", summary = summary, count = self.layers);
        }
        if self.objects > 0 {
            summary = tr!("room-import-objects", summary = summary, count = self.objects);
        }
        if !self.left_out.is_empty() {
            let names = Vec::from_iter(self.left_out.iter().map(String::as_str)).join(", ");
            summary = tr!("room-import-left-out", summary = summary, names = names);
        }
        if self.was_exported {
            summary = tr!("room-import-things", summary = summary);
        }
        if self.was_tiled_csv { tr!("room-import-tiled-csv", summary = summary) } else { summary }
    }
}

/// Makes the room, or replaces what the map has of it and keeps all else.
pub fn import_room(
    draft: &mut Sources,
    id: &str,
    marks: &Marks,
    options: Options,
) -> Result<Imported, Problem> {
    let config = sound_config(draft)?;
    let mut listed = config.terrains.clone();
    let known = listed.len();
    let renumbered = renumbered(marks, options, &Terrains::new(&listed))?;
    let marks = renumbered.as_ref().unwrap_or(marks);
    let mut grid = as_grid(marks, None, options, &mut listed)?;
    let looks = &marks.contents.looks;
    if config.format < 2 && !looks.is_empty() && !marks.contents.is_whole_room {
        return Err(Problem::error("needs-format-2").arg("name", LAYERS));
    }
    let looks = looks.iter().filter(|_| config.format >= 2);
    let layers = looks.map(|it| as_grid(&it.marks, Some(FLOOR), options, &mut listed));
    let layers = layers.collect::<Result<Vec<_>, _>>()?;
    let terrains = Terrains::new(&listed);
    listed[known..].iter().try_for_each(|terrain| operations::set_terrain(draft, terrain))?;
    let replaced = operations::grid_of(draft, &terrains, id).ok();
    if let Some(old) = replaced.as_ref().filter(|_| config.format >= 2) {
        keep_symbols(&mut grid, old, marks, &terrains);
    }
    if draft.room(id).is_some() {
        operations::set_grid(draft, &terrains, id, grid.clone())?;
    } else if draft.contains(&room_path(id)) {
        return Err(Problem::error("not-saved-over").at(Place::file(room_path(id))));
    } else {
        operations::add_room(draft, id, RoomDoc::new(grid.clone()))?;
    }
    let (mut objects, mut left_out, layer_count) = (0, BTreeSet::new(), layers.len());
    if let Some(room) = draft.room_mut(id).filter(|_| config.format >= 2) {
        let (types, height) = (ObjectTypes::of(&config), options.flip_y.then_some(grid.height()));
        marks.contents.put_layers(room, layers);
        (objects, left_out) = marks.contents.put_objects(room, &types, height)?;
    }
    let blocked = grid.rows().flatten().filter(|symbol| !terrains.is_walkable(**symbol)).count();
    Ok(Imported {
        grid,
        new_terrains: listed.len() - known,
        terrains,
        blocked,
        replaced,
        was_tiled_csv: renumbered.is_some(),
        was_exported: marks.contents.is_whole_room,
        layers: layer_count,
        objects,
        left_out,
    })
}

/// `empty` is the symbol of an empty cell, if that is not the terrain whose value is 0.
fn as_grid(
    marks: &Marks,
    empty: Option<char>,
    options: Options,
    listed: &mut Vec<Terrain>,
) -> Result<Grid, Problem> {
    let mut symbols = choose_symbols(marks, options, listed)?;
    symbols.extend(empty.map(|symbol| (&Mark::Number(0), symbol)));
    let [width, height] = marks.size;
    Ok(Grid::from_fn(marks.size, |Cell { x, y }| {
        let y = if options.flip_y { height - 1 - y } else { y };
        symbols[&marks.cells[(y * width + x) as usize]]
    }))
}

/// A number cannot tell apart terrains that share it, so a cell whose value is unchanged stays.
fn keep_symbols(grid: &mut Grid, old: &Grid, marks: &Marks, terrains: &Terrains) {
    let has_only_numbers = marks.cells.iter().all(|mark| matches!(mark, Mark::Number(_)));
    if has_only_numbers && !marks.contents.is_whole_room && old.same_shape(grid) {
        let value = |symbol| terrains.by_symbol(symbol).map(|terrain| terrain.value);
        let new = grid.clone();
        let alike = old.changes(&new).filter(|(_, was, is)| value(*was) == value(*is));
        alike.for_each(|(cell, was, _)| grid.set(cell, was));
    }
}

/// The marks with 0 for an empty cell, if they have -1 for that. To a project that has a terrain of
/// the value, it is that terrain.
fn renumbered(
    marks: &Marks,
    options: Options,
    terrains: &Terrains,
) -> Result<Option<Marks>, Problem> {
    let tile = |mark: &Mark| match mark {
        Mark::Number(-1) => Mark::Number(0),
        Mark::Number(id) => Mark::Number((id.cast_unsigned() & ID_BITS) as i32 + 1),
        word => word.clone(),
    };
    if terrains.by_value(-1).is_some() {
        Ok(None)
    } else if marks.is_like_tiled_csv {
        Ok(Some(Marks { cells: marks.cells.iter().map(tile).collect(), ..marks.clone() }))
    } else if !options.keep_values && marks.cells.contains(&Mark::Number(-1)) {
        Err(Problem::error("ambiguous-empty-cell"))
    } else {
        Ok(None)
    }
}

fn sound_config(sources: &Sources) -> Result<Config, Problem> {
    let mut problems = Vec::new();
    let config = Config::parse(sources.config_text().unwrap_or_default(), &mut problems)?;
    // A mistake there may hide terrains, and their cells would become walls.
    problems.into_iter().find(Problem::is_error).map_or(Ok(config), Err)
}

fn choose_symbols<'a>(
    marks: &'a Marks,
    options: Options,
    listed: &mut Vec<Terrain>,
) -> Result<BTreeMap<&'a Mark, char>, Problem> {
    let mut symbols = BTreeMap::new();
    // Numbers sort before words, so the values that words are given are still free.
    for mark in marks.cells.iter().collect::<BTreeSet<_>>() {
        let terrains = Terrains::new(listed);
        let known = match mark {
            Mark::Number(value) => terrains.by_value(*value),
            Mark::Terrain { value, symbol } => {
                let same = terrains.by_symbol(*symbol).filter(|it| it.value == *value);
                same.or_else(|| terrains.by_value(*value))
            }
            Mark::Word(word) => terrains.typed_as(word),
        };
        let symbol = match known {
            Some(terrain) => terrain.symbol,
            None if !options.keep_values => WALL,
            None => {
                let added = new_terrain(mark, &terrains).filter(|_| listed.len() < MAX_TERRAINS);
                listed.push(added.ok_or_else(|| {
                    Problem::error("too-many-terrains").arg("limit", MAX_TERRAINS)
                })?);
                listed[listed.len() - 1].symbol
            }
        };
        symbols.insert(mark, symbol);
    }
    Ok(symbols)
}

fn new_terrain(mark: &Mark, terrains: &Terrains) -> Option<Terrain> {
    let (value, name, written) = match mark {
        Mark::Number(value) => (*value, String::new(), value.to_string()),
        Mark::Terrain { value, symbol } => (*value, String::new(), symbol.to_string()),
        Mark::Word(word) => {
            ((2..).find(|it| terrains.by_value(*it).is_none())?, word.to_string(), word.to_string())
        }
    };
    let own = written.parse().ok().filter(|symbol| terrains.by_symbol(*symbol).is_none());
    Some(Terrain { name, ..Terrain::new(own.or_else(|| terrains.spare_symbol())?, value, false) })
}
