//! Makes a foreign layer's cells a room's grid.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_engine::world::Cell;

use super::tiled::ID_BITS;
use super::{Mark, Marks};
use crate::config::{Config, Terrain, Terrains, WALL};
use crate::maps::operations;
use crate::project::{Sources, room_path};
use crate::room_files::{Grid, RoomDoc};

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
        let summary = tr!(
            "room-import-summary",
            width = width,
            height = height,
            blocked = blocked,
            change = change,
            terrains = terrains
        );
        if self.was_tiled_csv { tr!("room-import-tiled-csv", summary = summary) } else { summary }
    }
}

/// Makes the room, or replaces its grid and keeps all else that it has.
pub fn import_room(
    draft: &mut Sources,
    id: &str,
    marks: &Marks,
    options: Options,
) -> Result<Imported, Problem> {
    let mut listed = configured_terrains(draft)?;
    let known = listed.len();
    let renumbered = renumbered(marks, options, &Terrains::new(&listed))?;
    let marks = renumbered.as_ref().unwrap_or(marks);
    let symbols = choose_symbols(marks, options, &mut listed)?;
    let terrains = Terrains::new(&listed);
    let [width, height] = marks.size;
    let grid = Grid::from_fn(marks.size, |Cell { x, y }| {
        let y = if options.flip_y { height - 1 - y } else { y };
        symbols[&marks.cells[(y * width + x) as usize]]
    });
    listed[known..].iter().try_for_each(|terrain| operations::set_terrain(draft, terrain))?;
    let replaced = operations::grid_of(draft, &terrains, id).ok();
    if draft.room(id).is_some() {
        operations::set_grid(draft, &terrains, id, grid.clone())?;
    } else if draft.contains(&room_path(id)) {
        return Err(Problem::error("not-saved-over").at(Place::file(room_path(id))));
    } else {
        operations::add_room(draft, id, RoomDoc::new(grid.clone()))?;
    }
    let blocked = grid.rows().flatten().filter(|symbol| !terrains.is_walkable(**symbol)).count();
    Ok(Imported {
        grid,
        new_terrains: listed.len() - known,
        terrains,
        blocked,
        replaced,
        was_tiled_csv: renumbered.is_some(),
    })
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
        Ok(Some(Marks { cells: marks.cells.iter().map(tile).collect(), ..*marks }))
    } else if !options.keep_values && marks.cells.contains(&Mark::Number(-1)) {
        Err(Problem::error("ambiguous-empty-cell"))
    } else {
        Ok(None)
    }
}

fn configured_terrains(sources: &Sources) -> Result<Vec<Terrain>, Problem> {
    let mut problems = Vec::new();
    let config = Config::parse(sources.config_text().unwrap_or_default(), &mut problems)?;
    // A mistake there may hide terrains, and their cells would become walls.
    problems.into_iter().find(Problem::is_error).map_or(Ok(config.terrains), Err)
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
        Mark::Word(word) => {
            ((2..).find(|it| terrains.by_value(*it).is_none())?, word.to_string(), word.to_string())
        }
    };
    let own = written.parse().ok().filter(|symbol| terrains.by_symbol(*symbol).is_none());
    Some(Terrain { name, ..Terrain::new(own.or_else(|| terrains.spare_symbol())?, value, false) })
}
