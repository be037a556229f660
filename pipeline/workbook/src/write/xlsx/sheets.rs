//! Takes a workbook's file through a change of its sheets: their list, and all that names them.

use bistro_base::problems::{Place, Problem};

use super::element::{Action, Element};
use super::package::{MAIN, Package, PartKind, RELATIONS, linked};
use super::patcher::{forget_calculation_order, names_cells};
use super::ranges::{FORMULA_ATTRIBUTES, change_attribute, is_formula};
use super::{Damaged, Metadata, unpatchable};
use crate::Workbook;
use crate::extras::Markup;
use crate::write::sheets::{NewNames, Tab};

const SHEET: PartKind = PartKind {
    name: "xl/worksheets/sheet#.xml",
    content_type: "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml",
    relation: [RELATIONS, "worksheet"],
};

pub(in crate::write) fn change_sheets(
    file: &str,
    bytes: &[u8],
    workbook: &Workbook,
    tabs: &[Tab],
    names: &NewNames,
) -> Result<Vec<u8>, Problem> {
    let mut refusal = None;
    let mut changed = || {
        let (mut package, metadata) =
            (Package::open(bytes)?, Metadata::read(bytes, workbook, false)?);
        let main = &metadata.workbook_part;
        let is_kept = |at: usize| tabs.iter().any(|tab| tab.origin == Some(at));
        for (_, part) in metadata.sheet_parts.iter().enumerate().filter(|(at, _)| !is_kept(*at)) {
            let relation =
                package.relations(main)?.into_iter().find(|it| Some(&it.part) == part.as_ref());
            package.remove(main, &relation.ok_or(Damaged)?)?;
        }
        let blank =
            format!(r#"<worksheet xmlns="{MAIN}"><dimension ref="A1"/><sheetData/></worksheet>"#);
        let added = tabs.iter().filter(|tab| tab.origin.is_none());
        let ids: Vec<_> = added
            .map(|_| Ok(package.add(main, &SHEET, &blank)?.id))
            .collect::<Result<_, Damaged>>()?;
        package.edit_root(main, |root| list_sheets(root, workbook, tabs, &ids))?;
        if !names.is_empty() {
            let mut parts = vec![main.clone()];
            for sheet in
                package.relations(main)?.into_iter().filter(|it| it.kind.ends_with("sheet"))
            {
                let attached = package.relations(&sheet.part)?.into_iter();
                parts.extend(
                    attached
                        .filter(|it| matches!(&*it.kind, "table" | "ctrlProp"))
                        .map(|it| it.part),
                );
                parts.push(sheet.part);
            }
            parts.extend(package.names().into_iter().filter(|part| names_cells(part)));
            for part in parts {
                package.edit(&part, |element| Ok(follow(element, names, &mut refusal)))?;
            }
        }
        forget_calculation_order(&mut package, &metadata)?;
        package.into_bytes()
    };
    let changed = changed().map_err(|_| unpatchable(file));
    refusal.map_or(changed, |problem: Problem| Err(problem.at(Place::file(file))))
}

/// `ids` are those of the links to the added sheets.
fn list_sheets(
    root: &mut Element,
    workbook: &Workbook,
    tabs: &[Tab],
    ids: &[String],
) -> Result<(), Damaged> {
    let list = root.child("sheets")?.ok_or(Damaged)?;
    let old = list.children()?;
    let position =
        |sheet: usize| old.iter().position(|it| it.has("name", &workbook.sheets[sheet].name));
    let last = old.iter().filter_map(|it| it.number("sheetId")).max().unwrap_or(0);
    let mut added = (u64::from(last) + 1..).zip(ids);
    // Each one's old position, its XML, and whether it can be seen.
    let mut new = Vec::new();
    for Tab { origin, name, hidden } in tabs {
        let was = origin.map(|sheet| position(sheet).ok_or(Damaged)).transpose()?;
        let xml = match was {
            Some(at) => old[at].to_xml(),
            None => {
                let (number, id) = added.next().ok_or(Damaged)?;
                list.xml_of([&linked(
                    Markup::new("sheet").with("name", "").with("sheetId", number),
                    id,
                )])
            }
        };
        let holder = Element::document(&xml);
        let mut tab = holder.child("sheet")?.ok_or(Damaged)?;
        tab.set("name", name);
        if origin.is_some_and(|sheet| workbook.sheets[sheet].hidden) != *hidden {
            tab.set("state", if *hidden { "hidden" } else { "visible" });
        }
        new.push((was, tab.to_xml(), !hidden));
    }
    // Sheets that are charts keep their places.
    for (at, chart) in old.iter().enumerate() {
        if !workbook.sheets.iter().any(|sheet| chart.has("name", &sheet.name)) {
            new.insert(at.min(new.len()), (Some(at), chart.to_xml(), false));
        }
    }
    let moved = |old: u32| new.iter().position(|(was, ..)| *was == Some(old as usize));
    root.edit(&mut |element| {
        match element.name() {
            "definedNames" | "bookViews" => return Ok(Action::Enter),
            "sheets" => element.set_inner(new.iter().map(|(_, xml, _)| &**xml).collect()),
            "definedName" => match element.number("localSheetId").map(moved) {
                Some(Some(at)) => element.set("localSheetId", at),
                Some(None) => return Ok(Action::Drop),
                None => {}
            },
            // If another sheet than the selected one came to the front, both would be typed into.
            "workbookView" => {
                let active =
                    moved(element.number("activeTab").unwrap_or(0)).filter(|at| new[*at].2);
                element.set("activeTab", active.or(new.iter().position(|it| it.2)).unwrap_or(0));
                element.unset("firstSheet");
            }
            _ => {}
        }
        Ok(Action::Keep)
    })
}

/// Gives the sheets that an element names their new names.
fn follow(element: &mut Element, names: &NewNames, refusal: &mut Option<Problem>) -> Action {
    let mut renamed = |formula: &str| {
        names.in_formula(formula).unwrap_or_else(|problem| {
            refusal.get_or_insert(problem);
            String::new()
        })
    };
    for name in FORMULA_ATTRIBUTES {
        change_attribute(element, name, &mut renamed);
    }
    // A link to a sheet that is gone does no harm.
    if let Some(Ok(place)) = element.get("location").map(|it| names.in_formula(&it)) {
        element.set("location", place);
    }
    if element.name() == "worksheetSource" && element.get("id").is_none() {
        match element.get("sheet").map(|sheet| names.of(&sheet, "PivotTable")) {
            Some(Ok(name)) => element.set("sheet", name),
            Some(Err(problem)) => *refusal = Some(problem),
            None => {}
        }
        return Action::Keep;
    }
    let is_formula = is_formula(element.name()) || element.name() == "definedName";
    if is_formula && element.children().is_ok_and(|children| children.is_empty()) {
        element.set_text(&renamed(&element.text()));
    }
    Action::Enter
}
