//! A room's grid as it is drawn in a spreadsheet: one cell of the sheet for each cell of the room,
//! holding a terrain's symbol, value or name. A blank cell is floor.

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem, nearest};
use bistro_engine::world::Cell;
use bistro_workbook::{Entry, Raw, Sheet};

use crate::config::{FLOOR, Terrain, Terrains};
use crate::project::Sources;
use crate::room_files::{Grid, GridSource, check_size};

/// Stands in the grid for a cell that names no terrain.
const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

/// The part of a sheet that holds a room.
#[derive(Clone)]
pub(super) struct Drawing {
    file: String,
    sheet: Arc<Sheet>,
    first: CellRef,
    size: [i32; 2],
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.sheet, &other.sheet)
            && (&self.file, self.first, self.size) == (&other.file, other.first, other.size)
    }
}

impl Drawing {
    /// Problems with `source` itself are placed at `room`.
    pub fn find(sources: &Sources, source: &GridSource, room: &Place) -> Result<Self, Problem> {
        let file = source.file.replace('\\', "/");
        let sheet = find_sheet(sources, &file, source.sheet.as_deref(), room)?;
        let (first, [width, height]) = match source.corners() {
            Some([first, last]) => {
                let lengths = [last.column - first.column, last.row - first.row];
                (first, lengths.map(|length| length as usize + 1))
            }
            None => (CellRef::new(0, 0), filled_size(&sheet)),
        };
        let in_sheet = Place { room: room.room.clone(), ..Place::file(&file).sheet(&sheet.name) };
        check_size(width, height).map_err(|problem| problem.at(in_sheet))?;
        Ok(Self { file, sheet, first, size: [width as i32, height as i32] })
    }

    pub fn place(&self, room: &str, cell: Cell) -> Place {
        Place::file(&self.file).sheet(&self.sheet.name).cell(self.address(cell)).room(room).at(cell)
    }

    pub fn grid(&self, terrains: &Terrains) -> Grid {
        let mut grid = Grid::filled(self.size, FLOOR);
        let symbol = |entry| terrain_of(entry, terrains).map_or(UNKNOWN, |terrain| terrain.symbol);
        for (cell, entry) in self.entries() {
            grid.set(cell, symbol(entry));
        }
        for &[first, last] in &self.sheet.merges {
            let Some(symbol) = self.entry(first).map(symbol) else { continue };
            let [from, to] = [first, last].map(|corner| self.cell(corner));
            for y in from.y.max(0)..=to.y.min(self.size[1] - 1) {
                (from.x.max(0)..=to.x.min(self.size[0] - 1))
                    .for_each(|x| grid.set(Cell { x, y }, symbol));
            }
        }
        grid
    }

    /// What is written in a cell, for a message about it.
    pub fn written(&self, cell: Cell) -> String {
        let address = self.address(cell);
        let holder = self.sheet.merge_at(address).map_or(address, |[first, _]| first);
        self.entry(holder).map(text_of).unwrap_or_default()
    }

    /// Writes the cells in which `grid` differs, and fits the range in `source` to it.
    pub fn paint(
        &self,
        sources: &mut Sources,
        terrains: &Terrains,
        grid: &Grid,
        source: &mut GridSource,
    ) -> Result<(), Problem> {
        let size = [0, 1].map(|axis| self.size[axis].max(grid.size()[axis]));
        let mut both = Self { size, ..self.clone() };
        let was_in_room = |cell: Cell| cell.x < self.size[0] && cell.y < self.size[1];
        if let Some((cell, _)) =
            both.entries().find(|(at, _)| grid.contains(*at) && !was_in_room(*at))
        {
            let place = Place::file(&self.file).sheet(&self.sheet.name).cell(self.address(cell));
            return Err(Problem::error("sheet-in-the-way").at(place));
        }
        let values = CellValues::of(self, terrains);
        let mut old = both.grid(terrains);
        let new = Grid::from_fn(size, |cell| {
            grid.get(cell).or(old.get(cell).filter(|_| !was_in_room(cell))).unwrap_or(FLOOR)
        });
        // A write into a merged range changes its other cells, which the next pass puts back.
        for _ in 0..3 {
            for (cell, _, symbol) in old.changes(&new) {
                let value = if grid.contains(cell) { values.write(symbol) } else { Raw::Blank };
                Arc::make_mut(&mut both.sheet).set_at(self.address(cell), value);
            }
            if self.sheet.merges.is_empty() {
                break;
            }
            old = both.grid(terrains);
        }
        let fits = match source.range {
            Some(_) => grid.size() == self.size,
            None => grid.size().map(|side| side as usize) == filled_size(&both.sheet),
        };
        if !fits {
            let last = self.address(Cell { x: grid.width() - 1, y: grid.height() - 1 });
            source.range = Some(format!("{}:{last}", self.first));
        }
        let sheets = sources.workbook_mut(&self.file).into_iter().flat_map(|book| &mut book.sheets);
        sheets.filter(|it| it.name == self.sheet.name).for_each(|it| *it = both.sheet.clone());
        Ok(())
    }

    fn address(&self, cell: Cell) -> CellRef {
        let moved = |start: u32, by: i32| start.saturating_add_signed(by);
        CellRef::new(moved(self.first.row, cell.y), moved(self.first.column, cell.x))
    }

    fn cell(&self, address: CellRef) -> Cell {
        let past = |at: u32, start: u32| at.wrapping_sub(start).cast_signed();
        Cell { x: past(address.column, self.first.column), y: past(address.row, self.first.row) }
    }

    fn entry(&self, address: CellRef) -> Option<&Entry> {
        self.sheet.entry_at(address)
    }

    fn entries(&self) -> impl Iterator<Item = (Cell, &Entry)> {
        let rows = (0..self.size[1]).map(|y| self.address(Cell { x: 0, y }).row);
        rows.filter_map(|index| self.sheet.row_at(index)).flat_map(move |row| {
            let placed = move |entry: &Entry| self.cell(CellRef::new(row.index, entry.column));
            let entries = row.entries.iter().map(move |entry| (placed(entry), entry));
            entries.filter(|(cell, _)| (0..self.size[0]).contains(&cell.x))
        })
    }
}

fn find_sheet(
    sources: &Sources,
    file: &str,
    name: Option<&str>,
    room: &Place,
) -> Result<Arc<Sheet>, Problem> {
    if let Some((_, problem)) = sources.unreadable().find(|(path, _)| *path == file) {
        return Err(problem.clone());
    }
    let missing = Problem::error("missing-room-sheet").arg("file", file).at(room.clone());
    let Some(workbook) = sources.workbook(file) else {
        return Err(missing.suggest(nearest(file, sources.workbooks().map(|(path, _)| path))));
    };
    let found = match name {
        Some(name) => workbook.sheet(name),
        None => workbook.sheets.iter().find(|sheet| !sheet.hidden),
    };
    found.cloned().ok_or_else(|| {
        let name = name.unwrap_or_default();
        let names = workbook.sheets.iter().map(|sheet| sheet.name.as_str());
        missing.form("sheet").arg("sheet", name).suggest(nearest(name, names))
    })
}

/// How many columns and rows there are from A1 to the last filled ones.
fn filled_size(sheet: &Sheet) -> [usize; 2] {
    let ends = sheet.rows.iter().filter_map(|row| Some((row.entries.last()?.column, row.index)));
    let filled = |first: CellRef| sheet.entry_at(first);
    let merges = sheet.merges.iter().filter(|[first, _]| filled(*first).is_some());
    ends.chain(merges.map(|[_, last]| (last.column, last.row)))
        .fold([0, 0], |size, (x, y)| [size[0].max(x as usize + 1), size[1].max(y as usize + 1)])
}

fn text_of(entry: &Entry) -> String {
    match (&entry.value, &entry.formula) {
        (Raw::Text(text) | Raw::Error(text), _) => text.trim().to_owned(),
        (Raw::Number(number) | Raw::Date(number), _) => number.to_string(),
        (Raw::Bool(flag), _) => flag.to_string().to_uppercase(),
        (Raw::Blank, Some(formula)) => format!("={formula}"),
        (Raw::Blank, None) => String::new(),
    }
}

fn terrain_of<'a>(entry: &Entry, terrains: &'a Terrains) -> Option<&'a Terrain> {
    match text_of(entry) {
        text if text.is_empty() => terrains.by_symbol(FLOOR),
        text => terrains.typed_as(&text),
    }
}

/// How the sheet's author writes each terrain, so that painted cells match their neighbours and
/// pick up the same conditional formats.
struct CellValues(BTreeMap<char, Raw>);

impl CellValues {
    fn of(drawing: &Drawing, terrains: &Terrains) -> Self {
        let mut seen = BTreeMap::new();
        let mut filled = 0;
        for (_, entry) in drawing.entries() {
            filled += 1;
            if let Some(terrain) = terrain_of(entry, terrains) {
                seen.entry(terrain.symbol).or_insert_with(|| entry.value.clone());
            }
        }
        if filled < drawing.size[0] * drawing.size[1] {
            seen.insert(FLOOR, Raw::Blank);
        }
        let is_number = |value: &Raw| text_of(&Entry::new(0, value.clone())).parse::<i32>().is_ok();
        let in_numbers = seen.values().any(is_number);
        for terrain in terrains.iter() {
            let number = Entry::new(0, Raw::Number(terrain.value.into()));
            if in_numbers && terrain_of(&number, terrains) == Some(terrain) {
                seen.entry(terrain.symbol).or_insert(number.value);
            }
        }
        Self(seen)
    }

    fn write(&self, symbol: char) -> Raw {
        self.0.get(&symbol).cloned().unwrap_or_else(|| Raw::Text(symbol.to_string().into()))
    }
}
