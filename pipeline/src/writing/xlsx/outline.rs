//! What a workbook's file says about its cells beyond their values: defined names, Excel tables,
//! and blocks of cells that are filled as one.

use super::Damaged;
use super::package::Package;
use super::xml::{Element, Fate};
use crate::problems::{CellRef, Place, Problem};
use crate::tables::Workbook;
use crate::writing::area::Area;
use crate::writing::formulas::shifted;
use crate::writing::shift::{Shift, Shifts};

/// Sheets are given by their position in the [`Workbook`].
#[derive(Clone, Debug, Default)]
pub(in crate::writing) struct Outline {
    pub epoch: Epoch,
    pub tables: Vec<ExcelTable>,
    pub blocks: Vec<Block>,
    names: Vec<Name>,
    pub(super) workbook_part: String,
    pub(super) sheet_parts: Vec<Option<String>>,
}

/// The file's day 0, in days since 30 December 1899.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::writing) struct Epoch(f64);

impl Epoch {
    /// The number that the file holds for a date. Less than its first day is a length of time.
    pub fn serial(self, days: f64) -> f64 {
        if days < self.0 + 1.0 { days } else { days - self.0 }
    }

    pub fn days(self, serial: f64) -> f64 {
        if serial < 1.0 { serial } else { serial + self.0 }
    }
}

#[derive(Clone, Debug)]
struct Name {
    /// In lower case.
    name: String,
    /// The only sheet on which it is known.
    scope: Option<usize>,
    meaning: String,
}

#[derive(Clone, Debug)]
pub(in crate::writing) struct ExcelTable {
    pub name: String,
    pub sheet: usize,
    pub area: Area,
    pub header_rows: u32,
    pub totals_rows: u32,
    pub columns: Vec<String>,
}

/// An array formula of several cells, a what-if table or a pivot table.
#[derive(Clone, Debug)]
pub(in crate::writing) struct Block {
    pub sheet: usize,
    pub area: Area,
    is_what_if: bool,
}

impl Block {
    /// A what-if table has its formulas and its trial values in the row above and the column beside.
    pub fn inputs(&self) -> Option<Area> {
        let widened = |[first, last]: [u32; 2]| [first.saturating_sub(1), last];
        self.is_what_if.then(|| Area::block(widened(self.area.rows), widened(self.area.columns)))
    }
}

impl ExcelTable {
    fn read(table: &Element, sheet: usize) -> Result<Self, Damaged> {
        let mut columns = Vec::new();
        table.each("tableColumn", |column| {
            columns.push(column.get("name").unwrap_or_default().into_owned());
            Ok(())
        })?;
        Ok(Self {
            name: table.get("displayName").unwrap_or_default().into_owned(),
            sheet,
            area: area_of(table).ok_or(Damaged)?,
            header_rows: table.number("headerRowCount").unwrap_or(1).min(1),
            totals_rows: table.number("totalsRowCount").unwrap_or(0).min(1),
            columns,
        })
    }

    /// It must keep its header, its totals and one row between them.
    fn area_after(&self, shift: &Shift) -> Option<Area> {
        self.area.with_rows(|rows @ [first, last]| {
            let [top, bottom] = match (self.header_rows, self.totals_rows) {
                (1, _) if shift.row(first).is_none() => return None,
                (_, 1) => [shift.grown(rows)?[0], shift.row(last)?],
                _ => shift.grown(rows)?,
            };
            (bottom >= top + self.header_rows + self.totals_rows).then_some([top, bottom])
        })
    }
}

impl Outline {
    /// `with_formulas` looks for array formulas too, which takes a pass over every sheet.
    pub(super) fn read(
        package: &Package,
        saved: &Workbook,
        with_formulas: bool,
    ) -> Result<Self, Damaged> {
        let main =
            package.relations("")?.into_iter().find(|relation| relation.kind == "officeDocument");
        let workbook_part = main.map_or_else(|| "xl/workbook.xml".to_owned(), |main| main.part);
        let mut outline =
            Self { workbook_part, sheet_parts: vec![None; saved.sheets.len()], ..Self::default() };
        outline.read_workbook(package, saved)?;
        for (sheet, part) in outline.sheet_parts.clone().into_iter().enumerate() {
            let Some(part) = part else { continue };
            outline.read_attachments(package, sheet, &part)?;
            if with_formulas {
                outline.read_arrays(&package.read(&part)?, sheet)?;
            }
        }
        Ok(outline)
    }

    fn read_workbook(&mut self, package: &Package, saved: &Workbook) -> Result<(), Damaged> {
        let relations = package.relations(&self.workbook_part)?;
        let mut listed = Vec::new();
        Element::document(&package.read(&self.workbook_part)?).edit(&mut |element| {
            let attribute = |name| element.get(name).unwrap_or_default();
            match element.name() {
                "workbookPr" if element.is_on("date1904") => self.epoch = Epoch(1462.0),
                "sheet" => {
                    let position =
                        saved.sheets.iter().position(|sheet| sheet.name == attribute("name"));
                    let relation = relations.iter().find(|relation| relation.id == attribute("id"));
                    if let Some((position, relation)) = position.zip(relation) {
                        self.sheet_parts[position] = Some(relation.part.clone());
                    }
                    listed.push(position.unwrap_or(usize::MAX));
                }
                "definedName" => self.names.push(Name {
                    name: attribute("name").to_lowercase(),
                    scope: element
                        .number("localSheetId")
                        .and_then(|at| listed.get(at as usize).copied()),
                    meaning: element.text().into_owned(),
                }),
                _ => {}
            }
            Ok(Fate::Enter)
        })
    }

    fn read_attachments(
        &mut self,
        package: &Package,
        sheet: usize,
        part: &str,
    ) -> Result<(), Damaged> {
        for relation in package.relations(part)? {
            match &*relation.kind {
                "table" => {
                    Element::document(&package.read(&relation.part)?).each("table", |table| {
                        self.tables.push(ExcelTable::read(table, sheet)?);
                        Ok(())
                    })?
                }
                "pivotTable" => Element::document(&package.read(&relation.part)?).each(
                    "location",
                    |location| {
                        self.blocks.extend(area_of(location).map(|area| Block {
                            sheet,
                            area,
                            is_what_if: false,
                        }));
                        Ok(())
                    },
                )?,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_arrays(&mut self, xml: &str, sheet: usize) -> Result<(), Damaged> {
        if !xml.contains("array") && !xml.contains("dataTable") {
            return Ok(());
        }
        Element::document(xml).each("f", |formula| {
            let is_what_if = formula.has("t", "dataTable");
            let is_array = |area: &Area| formula.has("t", "array") && !area.is_one_cell();
            let area = area_of(formula).filter(|area| is_what_if || is_array(area));
            self.blocks.extend(area.map(|area| Block { sheet, area, is_what_if }));
            Ok(())
        })
    }

    /// The outline once the rows have moved. Refuses a move that would break a block or a table.
    pub fn shifted(
        &self,
        file: &str,
        workbook: &Workbook,
        shifts: &Shifts,
    ) -> Result<Self, Problem> {
        let mut outline = self.clone();
        let name_of = |sheet: usize| workbook.sheets.get(sheet).map_or("", |sheet| &sheet.name);
        let refusal = |sheet: usize, area: Area| {
            let place = Place::file(file).sheet(name_of(sheet)).cell(area.first());
            Problem::error("rows-held").arg("range", area.to_string()).at(place)
        };
        for Block { sheet, area, .. } in &mut outline.blocks {
            let Some(shift) = shifts.of(name_of(*sheet)) else { continue };
            let moved =
                area.with_rows(|rows| shift.span(rows).filter(|_| shift.keeps_together(rows)));
            *area = moved.ok_or_else(|| refusal(*sheet, *area))?;
        }
        for table in &mut outline.tables {
            let Some(shift) = shifts.of(name_of(table.sheet)) else { continue };
            table.area = table
                .area_after(shift)
                .ok_or_else(|| refusal(table.sheet, table.area).form("table"))?;
        }
        for name in &mut outline.names {
            name.meaning = shifted(&name.meaning, "", None, shifts).into_owned();
        }
        Ok(outline)
    }

    pub fn meaning_of(&self, name: &str, sheet: usize) -> Option<&str> {
        let name = name.to_lowercase();
        let within = |scope| self.names.iter().find(|own| own.name == name && own.scope == scope);
        Some(&within(Some(sheet)).or_else(|| within(None))?.meaning)
    }

    pub fn table(&self, name: &str) -> Option<&ExcelTable> {
        self.tables.iter().find(|table| table.name.to_lowercase() == name.to_lowercase())
    }

    /// An Excel table keeps a copy of its headings, and formulas name its columns by them.
    pub fn is_table_heading(&self, sheet: usize, cell: CellRef) -> bool {
        let mut tables =
            self.tables.iter().filter(|table| table.sheet == sheet && table.header_rows > 0);
        tables.any(|table| table.area.rows[0] == cell.row && table.area.contains(cell))
    }

    pub fn block_at(&self, sheet: usize, cell: CellRef) -> Option<&Block> {
        self.blocks.iter().find(|block| block.sheet == sheet && block.area.contains(cell))
    }
}

fn area_of(element: &Element) -> Option<Area> {
    Area::parse(&element.get("ref")?)
}
