//! `.xlsx` and `.xlsm`, read by our own scanner. calamine would need three passes over a sheet for
//! its values, merges and number formats; this takes one, and unpacks on a second thread, within
//! the limits. A test holds its values to calamine's.

mod strings;
mod worksheet;

use std::collections::HashMap;

use super::archive::{Archive, Relation};
use super::builder::{BOOKKEEPING, Budget, SheetBuilder};
use super::fault::Fault;
use super::markup::Event;
use super::number_format::Styles;
use crate::tables::{Workbook, WorkbookFormat};

struct Tab {
    name: String,
    hidden: bool,
    relation: String,
}

pub(super) fn read(archive: &Archive) -> Result<Workbook, Fault> {
    let mut budget = Budget::default();
    let roots = archive.relations("")?;
    let main = part_of_kind(&roots, "officeDocument").unwrap_or("xl/workbook.xml");
    if !archive.has(main) {
        return Err(Fault::Foreign);
    }
    let (tabs, counts_from_1904) = tabs(archive, main, &mut budget)?;
    let links = archive.relations(main)?;
    let part = |kind, usual| Some(part_of_kind(&links, kind).unwrap_or(usual));
    let strings = match part("sharedStrings", "xl/sharedStrings.xml").filter(|p| archive.has(p)) {
        Some(part) => strings::read(archive, part, &mut budget)?,
        None => Vec::new(),
    };
    let styles = match part("styles", "xl/styles.xml").filter(|part| archive.has(part)) {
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
            return Err(Fault::damaged(tab.name));
        }
        if let Some(link) = link.filter(|link| link.kind == "worksheet") {
            let builder = SheetBuilder::new(&tab.name, tab.hidden, budget);
            let sheet;
            (sheet, budget) = worksheet::read(archive, &link.part, &shared, builder)?.finish()?;
            sheets.push(sheet);
        }
    }
    Ok(Workbook { format: WorkbookFormat::Xlsx, sheets })
}

fn part_of_kind<'a>(relations: &'a [Relation], kind: &str) -> Option<&'a str> {
    relations.iter().find(|link| link.kind == kind).map(|link| link.part.as_str())
}

/// The sheets, and whether dates count from 1904.
fn tabs(archive: &Archive, part: &str, budget: &mut Budget) -> Result<(Vec<Tab>, bool), Fault> {
    let (mut tabs, mut counts_from_1904) = (Vec::new(), false);
    archive.scan(part, |event| {
        match event {
            Event::Open("sheet", attributes) => {
                let get = |name| attributes.get(name).unwrap_or_default().into_owned();
                let hidden = matches!(&*get("state"), "hidden" | "veryHidden");
                tabs.push(Tab { name: get("name"), hidden, relation: get("id") });
                budget.spend(BOOKKEEPING)?;
            }
            Event::Open("workbookPr", attributes) => {
                counts_from_1904 |=
                    matches!(attributes.get("date1904").as_deref(), Some("1" | "true"));
            }
            _ => {}
        }
        Ok(())
    })?;
    if tabs.is_empty() { Err(Fault::Foreign) } else { Ok((tabs, counts_from_1904)) }
}

fn styles(archive: &Archive, part: &str) -> Result<Styles, Fault> {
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
