//! `.xlsx` and `.xlsm`, read by our own scanner. calamine would need three passes over a sheet for
//! its values, merges and number formats; this takes one, and unpacks on a second thread, within
//! the limits. A test holds its values to calamine's.

mod metadata;
mod strings;
mod worksheet;

use std::collections::HashMap;
use std::sync::Arc;

use super::archive::{Archive, Relation};
use super::builder::{BOOKKEEPING, Budget, SheetBuilder};
use super::error::ReadError;
use super::number_format::Styles;
use super::scanner::Event;
use crate::formulas::area::Area;
use crate::formulas::{Freshness, Metadata, recalculate};
use crate::{RowHandle, Workbook, WorkbookFormat};

struct Tab {
    name: String,
    hidden: bool,
    relation: String,
}

pub(super) fn read(bytes: &[u8], archive: &Archive) -> Result<Workbook, ReadError> {
    let mut budget = Budget::default();
    let main = &main_part(archive)?;
    if !archive.has(main) {
        return Err(ReadError::Foreign);
    }
    let (tabs, counts_from_1904, mut freshness) = tabs(archive, main, &mut budget)?;
    let links = archive.relations(main)?;
    let part = |kind, usual| {
        Some(part_of_kind(&links, kind).unwrap_or(usual)).filter(|it| archive.has(it))
    };
    let strings = match part("sharedStrings", "xl/sharedStrings.xml") {
        Some(part) => strings::read(archive, part, &mut budget)?,
        None => strings::SharedStrings::default(),
    };
    let styles = match part("styles", "xl/styles.xml") {
        Some(part) => styles(archive, part)?,
        None => Styles::default(),
    };
    let shared = worksheet::Shared { strings, styles, counts_from_1904 };
    let links: HashMap<_, _> = links.iter().map(|link| (&link.id, link)).collect();
    let mut sheets = Vec::new();
    for tab in tabs {
        let link = links.get(&tab.relation);
        // Only a macro module, which is hidden, may have no part.
        if link.is_none() && !tab.hidden {
            return Err(ReadError::damaged(tab.name));
        }
        if let Some(link) = link.filter(|link| link.kind == "worksheet") {
            let builder = SheetBuilder::new(&tab.name, tab.hidden, budget);
            let mut sheet;
            (sheet, budget) =
                worksheet::read(archive, &link.part, &shared, builder, &mut freshness)?.finish()?;
            Arc::make_mut(&mut sheet).totals = total_rows(archive, &link.part)?;
            sheets.push(sheet);
        }
    }
    let mut workbook = Workbook { format: WorkbookFormat::Xlsx, sheets };
    if freshness.casts_doubt_on(&workbook) {
        let metadata = Metadata::read(bytes, &workbook, true)?;
        recalculate(&mut workbook, &metadata, freshness);
    }
    Ok(workbook)
}

/// The Total Rows of a sheet's Excel tables, with their columns.
fn total_rows(archive: &Archive, part: &str) -> Result<Vec<(RowHandle, [u32; 2])>, ReadError> {
    let (links, mut totals) = (archive.relations(part)?, Vec::new());
    for link in links.iter().filter(|link| link.kind == "table" && archive.has(&link.part)) {
        archive.scan(&link.part, |event| {
            if let Event::Open("table", it) = event
                && it.number("totalsRowCount").unwrap_or(0) > 0
                && let Some(area) = it.get("ref").and_then(|text| Area::parse(&text))
            {
                totals.push((RowHandle(area.rows[1].into()), area.columns));
            }
            Ok(())
        })?;
    }
    Ok(totals)
}

fn main_part(archive: &Archive) -> Result<String, ReadError> {
    let roots = archive.relations("")?;
    Ok(part_of_kind(&roots, "officeDocument").unwrap_or("xl/workbook.xml").to_owned())
}

fn part_of_kind<'a>(relations: &'a [Relation], kind: &str) -> Option<&'a str> {
    relations.iter().find(|link| link.kind == kind).map(|link| link.part.as_str())
}

/// The sheets, whether dates count from 1904, and what formulas' saved values are worth.
fn tabs(
    archive: &Archive,
    part: &str,
    budget: &mut Budget,
) -> Result<(Vec<Tab>, bool, Freshness), ReadError> {
    let (mut tabs, mut counts_from_1904) = (Vec::new(), false);
    let mut freshness = Freshness::Unknown;
    archive.scan(part, |event| {
        freshness = freshness.after(&event);
        match event {
            Event::Open("sheet", attributes) => {
                let get = |name| attributes.get(name).unwrap_or_default().into_owned();
                let hidden = matches!(&*get("state"), "hidden" | "veryHidden");
                tabs.push(Tab { name: get("name"), hidden, relation: get("id") });
                budget.spend(BOOKKEEPING)?;
            }
            Event::Open("workbookPr", it) => counts_from_1904 |= it.is_on("date1904"),
            _ => {}
        }
        Ok(())
    })?;
    if tabs.is_empty() { Err(ReadError::Foreign) } else { Ok((tabs, counts_from_1904, freshness)) }
}

fn styles(archive: &Archive, part: &str) -> Result<Styles, ReadError> {
    let (mut styles, mut in_cell_styles) = (Styles::default(), false);
    archive.scan(part, |event| {
        match event {
            Event::Open("numFmt", attributes) => {
                if let Some(id) = attributes.number("numFmtId") {
                    styles.add_format(id, &attributes.get("formatCode").unwrap_or_default());
                }
            }
            Event::Open("cellXfs", _) => in_cell_styles = true,
            Event::Close("cellXfs") => in_cell_styles = false,
            Event::Open("xf", attributes) if in_cell_styles => {
                styles.add_style(attributes.number("numFmtId").unwrap_or(0));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}
