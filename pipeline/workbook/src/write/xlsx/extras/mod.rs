//! Writes changed [`Extras`] into a file, and leaves the rest of it as it is.

mod comments;
mod looks;
mod rules;
mod style_list;

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::problems::{CellRef, Problem};

use super::element::Element;
use super::package::{Package, RELATIONS, linked};
use super::{Damaged, Metadata, unpatchable};
use crate::Workbook;
use crate::extras::{Extras, Markup, SETTINGS, SheetExtras};
use crate::write::read_back;
use style_list::StyleWriter;

/// The file `bytes`, which holds `workbook` and `saved`, with the extras `now`. No formula is
/// calculated again, whatever a name now means.
pub fn patch_extras(
    file: &str,
    bytes: &[u8],
    workbook: &Workbook,
    [saved, now]: [&Extras; 2],
) -> Result<Vec<u8>, Problem> {
    if saved == now {
        return Ok(bytes.to_vec());
    }
    let patched = || {
        let (mut package, metadata) =
            (Package::open(bytes)?, Metadata::read(bytes, workbook, false)?);
        let main = &metadata.workbook_part;
        let mut styles = StyleWriter::read(bytes, main)?;
        for ((saved, now), part) in saved.sheets.iter().zip(&now.sheets).zip(&metadata.sheet_parts)
        {
            let Some(part) = part.as_ref().filter(|_| saved != now) else { continue };
            package.edit_root(part, |root| {
                looks::write(root, [saved, now], &mut styles)?;
                rules::write(root, [saved, now], &mut styles)?;
                write_settings(root, [saved, now])
            })?;
            write_links(&mut package, part, [saved, now])?;
            comments::write(&mut package, [main, part], [saved, now])?;
        }
        styles.write(&mut package)?;
        if saved.names != now.names {
            package.edit_root(main, |root| write_names(root, workbook, [saved, now]))?;
        }
        package.into_bytes()
    };
    let new = patched().map_err(|_| unpatchable(file))?;
    read_back::check_extras(file, &new, workbook, now)?;
    Ok(new)
}

/// The keys under which two maps differ.
fn changed<K: Ord, V: PartialEq>([old, new]: [&BTreeMap<K, V>; 2]) -> BTreeSet<&K> {
    old.keys().chain(new.keys()).filter(|key| old.get(key) != new.get(key)).collect()
}

fn cell_of(element: &Element) -> Option<CellRef> {
    Some(element.area("ref")?.first())
}

fn write_settings(root: &mut Element, sheets: [&SheetExtras; 2]) -> Result<(), Damaged> {
    fn put(
        parent: &mut Element,
        path: &[&str],
        name: &str,
        new: Option<&Markup>,
    ) -> Result<(), Damaged> {
        if let [next, rest @ ..] = path {
            return parent.within(next, |child| put(child, rest, name, new));
        }
        if name == "pane" {
            parent.set("workbookViewId", parent.number("workbookViewId").unwrap_or(0));
            // Each selection names the pane that it is in.
            parent.put("selection", "")?;
        }
        parent.put(name, &parent.xml_of(new))
    }
    let changed = changed(sheets.map(|sheet| &sheet.settings));
    let mut settings = SETTINGS.into_iter().filter(|(name, _)| changed.contains(name));
    settings.try_for_each(|(name, path)| put(root, path, name, sheets[1].settings.get(name)))
}

fn write_links(
    package: &mut Package,
    part: &str,
    sheets: [&SheetExtras; 2],
) -> Result<(), Damaged> {
    let changed = changed(sheets.map(|sheet| &sheet.links));
    if changed.is_empty() {
        return Ok(());
    }
    let mut added = Vec::new();
    for (cell, link) in sheets[1].links.iter().filter(|(cell, _)| changed.contains(cell)) {
        let last = CellRef::new(cell.row + link.extent[0], cell.column + link.extent[1]);
        let cells = if last == *cell { cell.to_string() } else { format!("{cell}:{last}") };
        let mut markup = Markup::new("hyperlink").with("ref", cells);
        for (name, value) in [("location", &link.location), ("tooltip", &link.tooltip)] {
            markup = if value.is_empty() { markup } else { markup.with(name, value) };
        }
        if !link.target.is_empty() {
            let relation =
                Markup::new("Relationship").with("Type", format!("{RELATIONS}/hyperlink"));
            let relation = relation.with("Target", &link.target).with("TargetMode", "External");
            markup = linked(markup, &package.link(part, relation)?);
        }
        added.push(markup);
    }
    // Whether any link that stays uses each id.
    let mut ids = BTreeMap::<String, bool>::new();
    package.edit_root(part, |root| {
        root.within("hyperlinks", |list| {
            let stays = |link: &Element| {
                let stays = cell_of(link).is_none_or(|cell| !changed.contains(&cell));
                link.get("id")
                    .into_iter()
                    .for_each(|id| *ids.entry(id.into()).or_default() |= stays);
                stays
            };
            list.retain_and_add(stays, &list.xml_of(&added))
        })
    })?;
    ids.iter().filter(|(_, is_used)| !**is_used).try_for_each(|(id, _)| package.unlink(part, id))
}

fn write_names(
    root: &mut Element,
    workbook: &Workbook,
    books: [&Extras; 2],
) -> Result<(), Damaged> {
    let tabs = root.child("sheets")?.ok_or(Damaged)?;
    let tabs: Vec<_> = tabs.children()?.iter().map(|it| it.get("name").map(String::from)).collect();
    // The file counts the sheets that are charts too.
    let tab =
        |sheet: usize| tabs.iter().position(|it| it.as_ref() == Some(&workbook.sheets[sheet].name));
    let (mut gone, mut added) = (BTreeSet::new(), Vec::new());
    for key @ (scope, name) in changed(books.map(|book| &book.names)) {
        let scope = scope.and_then(tab);
        gone.insert((scope, name.clone()));
        added.extend(books[1].names.get(key).cloned().map(|name| match scope {
            Some(tab) => name.with("localSheetId", tab),
            None => name,
        }));
    }
    root.within("definedNames", |list| {
        let stays = |it: &Element| {
            let scope = it.number("localSheetId").map(|tab| tab as usize);
            !gone.contains(&(scope, it.get("name").unwrap_or_default().to_lowercase()))
        };
        list.retain_and_add(stays, &list.xml_of(&added))
    })
}
