//! Reads what an `.xlsx` file says about its cells beyond their values.

use std::collections::HashMap;

use bistro_base::problems::CellRef;

use super::{main_part, strings::unescape};
use crate::formulas::area::Area;
use crate::formulas::{
    Block, Epoch, ExcelTable, Freshness, Link, Metadata, Name, Pattern, formula_cells,
};
use crate::read::archive::Archive;
use crate::read::builder::append;
use crate::read::error::ReadError;
use crate::read::scanner::{Attributes, Event, Scanner};
use crate::{Raw, Workbook};

impl Metadata {
    /// `workbook` is what `bytes` hold. `with_formulas` looks for array formulas and hidden rows
    /// too, which takes a pass over every sheet.
    pub fn read(bytes: &[u8], workbook: &Workbook, with_formulas: bool) -> Result<Self, ReadError> {
        let archive = Archive::open(bytes)?;
        let (workbook_part, sheet_parts) =
            (main_part(&archive)?, vec![None; workbook.sheets.len()]);
        let mut metadata = Self { workbook_part, sheet_parts, ..Self::default() };
        metadata.read_workbook(&archive, workbook)?;
        let mut arrays = Vec::new();
        for (sheet, part) in metadata.sheet_parts.clone().into_iter().enumerate() {
            let Some(part) = part else { continue };
            metadata.read_attachments(&archive, sheet, &part)?;
            if with_formulas {
                metadata.read_sheet(&archive.text(&part)?, sheet, &mut arrays)?;
            }
        }
        metadata.arrays = array_patterns(workbook, arrays);
        Ok(metadata)
    }

    fn read_workbook(&mut self, archive: &Archive, workbook: &Workbook) -> Result<(), ReadError> {
        let relations = archive.relations(&self.workbook_part)?;
        let parts: HashMap<_, _> = relations.iter().map(|it| (it.id.as_str(), &it.part)).collect();
        let part_of = |element: Attributes| {
            parts.get(&*element.get("id")?).copied().filter(|part| archive.has(part))
        };
        let positions: HashMap<_, _> =
            workbook.sheets.iter().map(|it| &*it.name).zip(0..).collect();
        let (mut listed, mut in_name, mut freshness) = (Vec::new(), false, Freshness::Unknown);
        archive.scan(&self.workbook_part.clone(), |event| {
            freshness = freshness.after(&event);
            self.is_from_excel |= freshness == Freshness::Calculated;
            match event {
                Event::Open("workbookPr", it) if it.is_on("date1904") => {
                    self.epoch = Epoch::OF_1904
                }
                Event::Open("calcPr", it) => {
                    self.rounds_as_shown =
                        it.get("fullPrecision").is_some() && !it.is_on("fullPrecision");
                }
                Event::Open("sheet", it) => {
                    let position = positions.get(&*it.get("name").unwrap_or_default()).copied();
                    if let Some(position) = position {
                        self.sheet_parts[position] = part_of(it).cloned();
                    }
                    listed.push(position.unwrap_or(usize::MAX));
                }
                Event::Open("externalReference", it) => {
                    self.links
                        .push(part_of(it).map_or(Ok(Link::default()), |it| link(archive, it))?);
                }
                Event::Open("definedName", it) => {
                    let name = it.get("name").unwrap_or_default().to_lowercase();
                    let scope =
                        it.number("localSheetId").and_then(|at| listed.get(at as usize).copied());
                    self.names.push(Name { name, scope, meaning: String::new() });
                    in_name = true;
                }
                Event::Close("definedName") => in_name = false,
                Event::Text(text) if in_name => {
                    self.names
                        .last_mut()
                        .map(|name| append(&mut name.meaning, text))
                        .transpose()?;
                }
                _ => {}
            }
            Ok(())
        })?;
        self.is_from_excel &= freshness != Freshness::Uncalculated;
        Ok(())
    }

    fn read_attachments(
        &mut self,
        archive: &Archive,
        sheet: usize,
        part: &str,
    ) -> Result<(), ReadError> {
        let is_wanted = |kind: &str| matches!(kind, "table" | "pivotTable");
        for relation in archive.relations(part)? {
            if !is_wanted(&relation.kind) || !archive.has(&relation.part) {
                continue;
            }
            archive.scan(&relation.part, |event| {
                match event {
                    Event::Open("table", it) => self.tables.push(ExcelTable {
                        name: it.get("displayName").unwrap_or_default().into_owned(),
                        sheet,
                        area: area_of(it).ok_or_else(|| ReadError::damaged(&relation.part))?,
                        header_rows: it.number("headerRowCount").unwrap_or(1).min(1),
                        totals_rows: it.number("totalsRowCount").unwrap_or(0).min(1),
                        columns: Vec::new(),
                    }),
                    Event::Open("tableColumn", it) => {
                        let name = unescape(&it.get("name").unwrap_or_default());
                        self.tables
                            .last_mut()
                            .into_iter()
                            .for_each(|it| it.columns.push(name.to_string()));
                    }
                    Event::Open("location", it) => {
                        self.blocks.extend(area_of(it).map(|area| Block {
                            sheet,
                            area,
                            is_what_if: false,
                        }));
                    }
                    _ => {}
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn read_sheet(
        &mut self,
        xml: &str,
        sheet: usize,
        arrays: &mut Vec<(usize, CellRef)>,
    ) -> Result<(), ReadError> {
        let signs = ["array", "dataTable", "hidden=\"1", "hidden=\"true", "hidden='"];
        if !signs.iter().any(|sign| xml.contains(sign)) {
            return Ok(());
        }
        let mut handle = |event: Event| {
            match event {
                Event::Open("row", it) if it.is_on("hidden") => {
                    _ = self.sheets_with_hidden_rows.insert(sheet)
                }
                Event::Open("f", it) => match (it.get("t").as_deref(), area_of(it)) {
                    (Some("array"), Some(area)) if area.is_one_cell() => {
                        arrays.push((sheet, area.first()))
                    }
                    (Some(kind @ ("array" | "dataTable")), Some(area)) => {
                        self.blocks.push(Block { sheet, area, is_what_if: kind == "dataTable" });
                    }
                    _ => {}
                },
                _ => {}
            }
            Ok(())
        };
        let mut scanner = Scanner::default();
        xml.as_bytes().chunks(1 << 18).try_for_each(|block| scanner.feed(block, &mut handle))?;
        scanner.finish(&mut handle)
    }
}

impl Freshness {
    /// Takes in what an element of the workbook's own part says.
    pub(super) fn after(self, event: &Event) -> Self {
        match event {
            // WPS gives Excel's name.
            Event::Open("fileVersion", it)
                if it.get("appName").is_some_and(|name| name == "xl") =>
            {
                Self::Calculated
            }
            Event::Open("calcPr", it) if it.is_on("fullCalcOnLoad") => Self::Uncalculated,
            Event::Open("calcPr", it)
                if it.get("calcMode").is_some_and(|mode| mode == "manual") =>
            {
                Self::Manual
            }
            Event::Open("calcPr", it)
                if it.get("calcCompleted").is_some() && !it.is_on("calcCompleted") =>
            {
                Self::Manual
            }
            _ => self,
        }
    }
}

fn array_patterns(
    workbook: &Workbook,
    mut arrays: Vec<(usize, CellRef)>,
) -> HashMap<Pattern, bool> {
    if arrays.is_empty() {
        return HashMap::new();
    }
    arrays.sort_unstable();
    let patterns = |are_arrays: bool| {
        let arrays = &arrays;
        let cells = formula_cells(workbook)
            .filter(move |(spot, ..)| arrays.binary_search(spot).is_ok() == are_arrays);
        cells.map(|(spot, _, formula)| Pattern::new(spot, formula))
    };
    let mut found: HashMap<_, _> = patterns(true).map(|pattern| (pattern, true)).collect();
    for ordinary in patterns(false) {
        found.entry(ordinary).and_modify(|are_all_arrays| *are_all_arrays = false);
    }
    found
}

fn link(archive: &Archive, part: &str) -> Result<Link, ReadError> {
    let target = archive.relations(part)?.into_iter().next().map(|it| it.part).unwrap_or_default();
    let target = percent_encoding::percent_decode_str(&target).decode_utf8_lossy().into_owned();
    let (mut copies, mut sheets, mut sheet) = (Vec::new(), Vec::new(), String::new());
    let (mut cell, mut text) = (None, String::new());
    archive.scan(part, |event| {
        match event {
            Event::Open("sheetName", it) => {
                sheets.push(it.get("val").unwrap_or_default().into_owned())
            }
            Event::Open("sheetData", it) => {
                sheet = it
                    .number("sheetId")
                    .and_then(|at| sheets.get(at as usize).cloned())
                    .unwrap_or_default();
            }
            Event::Open("cell", it) => {
                let at = it.get("r").and_then(|text| text.parse::<CellRef>().ok());
                cell = at.map(|at| (at, it.get("t").unwrap_or_default().into_owned()));
                text.clear();
            }
            Event::Open("v", _) => text.clear(),
            Event::Text(more) if cell.is_some() => append(&mut text, more)?,
            Event::Close("v" | "cell") => copies.extend(cell.take().map(|(at, kind)| {
                let value = match &*kind {
                    "b" => Raw::Bool(text == "1"),
                    "e" => Raw::Error(text.as_str().into()),
                    "str" | "s" => Raw::Text(unescape(&text)),
                    _ => text.parse().map_or(Raw::Blank, Raw::Number),
                };
                (sheet.clone(), at, value)
            })),
            _ => {}
        }
        Ok(())
    })?;
    Ok(Link { target, copies })
}

fn area_of(element: Attributes) -> Option<Area> {
    Area::parse(&element.get("ref")?)
}
