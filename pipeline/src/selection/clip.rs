//! A copy of a selection: a little room of its own. Its text, on the clipboard and in a stamp's file,
//! is that of a room with two more keys, or only rows of symbols if it is a block of terrain.

use std::sync::Arc;

use bistro_base::problems::{Place, Problem};
use bistro_engine::world::Cell;
use serde::Serialize;

use super::kinds::Transfer;
use super::transform::Transform;
use super::{Contents, Flip, Rules, Selection};
use crate::config::{FLOOR, Terrains};
use crate::room_files::area::Area;
use crate::room_files::{
    self, DoorList, DoorPair, Grid, Node, Piece, RoomDoc, RoomObject, Tree, check_size,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// Its grid is as large as its bounds. A door's end that is in it has no room's id.
    pub contents: Contents,
    /// The cells of the grid that count.
    pub cells: Vec<Area>,
}

#[derive(Serialize)]
struct ClipFile<'a> {
    #[serde(flatten)]
    room: RoomDoc,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<&'a [Area]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    doors: &'a [DoorPair],
}

impl Clip {
    /// `None` if nothing is selected.
    pub fn of(room: &Contents, selection: &Selection, rules: Rules) -> Option<Self> {
        Self::transformed(room, &selection.wholes(), None, rules)
    }

    pub fn of_piece(piece: &Piece, rules: Rules) -> Option<Self> {
        Self::of_things(RoomDoc { furniture: vec![piece.clone()], ..RoomDoc::default() }, rules)
    }

    pub fn of_object(object: RoomObject, rules: Rules) -> Option<Self> {
        Self::of_things(RoomDoc { objects: vec![object], ..RoomDoc::default() }, rules)
    }

    fn of_things(doc: RoomDoc, rules: Rules) -> Option<Self> {
        let room = Contents { doc: doc.into(), ..Contents::default() };
        Self::of(&room, &Selection::everything(&room, Vec::new(), rules), rules)
    }

    pub fn flipped(&self, flip: Flip, rules: Rules) -> Self {
        let flipped = Self::transformed(&self.contents, &self.everything(rules), Some(flip), rules);
        flipped.unwrap_or_else(|| self.clone())
    }

    pub fn size(&self) -> [i32; 2] {
        self.contents.grid.size()
    }

    pub fn everything(&self, rules: Rules) -> Selection {
        Selection::everything(&self.contents, self.cells.clone(), rules)
    }

    fn transformed(
        from: &Contents,
        selection: &Selection,
        flip: Option<Flip>,
        rules: Rules,
    ) -> Option<Self> {
        let bounds = selection.bounds(from, rules)?;
        // Only things that are far off their room's grid can be further apart than that.
        check_size(bounds.size[0] as usize, bounds.size[1] as usize).ok()?;
        let mut contents =
            Contents { grid: Grid::filled(bounds.size, FLOOR), ..Contents::default() };
        let transform = Transform { from: bounds, to: Cell::new(0, 0), flip };
        let transfer = Transfer { from, selection, transform, is_move: false, rules };
        let cells = transfer.copy_into(&mut contents).cells;
        Some(Self { contents, cells })
    }

    /// Refuses terrain that the project lacks.
    pub fn check_terrain(&self, terrains: &Terrains) -> Result<(), Problem> {
        let layers = self.contents.doc.layers.iter().map(|layer| &layer.grid);
        let mut symbols = layers.chain([&self.contents.grid]).flat_map(Grid::rows).flatten();
        match symbols.find(|symbol| terrains.by_symbol(**symbol).is_none()) {
            Some(symbol) => {
                Err(Problem::error("not-pasted").form("terrain").arg("symbol", *symbol))
            }
            None => Ok(()),
        }
    }
}

/// As text.
impl Clip {
    pub fn to_clipboard(&self) -> String {
        let Contents { doc, grid, doors, .. } = &self.contents;
        match self.has_every_cell() && **doc == RoomDoc::default() && doors.pairs.is_empty() {
            true => Vec::from(grid.clone()).join("\n"),
            false => self.to_text(),
        }
    }

    /// `None` for text that is neither a clip nor even rows of the project's symbols.
    pub fn from_clipboard(text: &str, terrains: &Terrains) -> Option<Self> {
        Self::parse("", text).ok().or_else(|| {
            let grid = Grid::from_rows(text.lines());
            check_size(grid.width() as usize, grid.height() as usize).ok()?;
            let is_even = grid.rows().all(|row| row.len() == grid.width() as usize);
            let cells = vec![Area::of_grid(&grid)];
            let clip = Self { contents: Contents { grid, ..Contents::default() }, cells };
            (is_even && clip.check_terrain(terrains).is_ok()).then_some(clip)
        })
    }

    pub(super) fn to_text(&self) -> String {
        let Contents { doc, grid, doors, .. } = &self.contents;
        let room = RoomDoc { grid: grid.clone(), ..RoomDoc::clone(doc) };
        let cells = (!self.has_every_cell()).then_some(&self.cells[..]);
        room_files::to_text(&ClipFile { room, cells, doors: &doors.pairs }, 2)
    }

    pub(super) fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let mut doc = RoomDoc::parse(file, text)?;
        let grid = std::mem::take(&mut doc.grid);
        check_size(grid.width() as usize, grid.height() as usize)
            .map_err(|problem| problem.at(Place::file(file)))?;
        let (tree, whole) = (Tree::parse(file, text)?, Area::of_grid(&grid));
        let mut fields = tree.root().fields()?;
        let listed = fields.optional("cells", |cells| cells.list(|it| read_area(it, whole)))?;
        let mut cells = Selection::default();
        listed.unwrap_or(vec![whole]).into_iter().for_each(|area| cells.set_cells(area, true));
        let doors = DoorList { pairs: fields.or_default("doors", |it| it.list(DoorPair::read))? };
        doc.extra.retain(|key, _| key != "cells" && key != "doors");
        let (doc, doors) = (Arc::new(doc), Arc::new(doors));
        Ok(Self { contents: Contents { id: String::new(), doc, grid, doors }, cells: cells.cells })
    }

    fn has_every_cell(&self) -> bool {
        self.cells.iter().map(|area| area.count()).sum::<i32>() == self.contents.area().count()
    }
}

fn read_area(node: &Node, grid: Area) -> Result<Area, Problem> {
    let mut fields = node.fields()?;
    let area =
        Area { at: fields.required("at", Node::cell)?, size: fields.required("size", Node::pair)? };
    let is_inside = area.size.iter().all(|side| *side > 0) && area.within(grid) == Some(area);
    let problem = || Problem::error("bad-stamp").form("cells").at(node.place());
    if is_inside { Ok(area) } else { Err(problem()) }
}
