//! All of a workbook but its values: formats, comments, links, rules, names, drawings, and the parts
//! that an edit has no business with.

use std::collections::{HashMap, HashSet};

use bistro_base::problems::{Place, Problem};

use super::inventory::Inventory;
use super::rows::RowComparer;
use super::{other_file, other_part};
use crate::formulas::area::Area;
use crate::{Archive, Event, ReadError, Relation, Workbook};

/// The kinds of part that lie on the cells of a sheet.
const ON_CELLS: [&str; 7] =
    ["comments", "threadedComment", "drawing", "vmlDrawing", "table", "pivotTable", "ctrlProp"];

pub(super) fn check(file: &str, bytes: [&[u8]; 2], books: [&Workbook; 2]) -> Result<(), Problem> {
    let ([old, new], roles) = open(file, bytes, books[0])?;
    let comparer = RowComparer::new(books);
    let rows_moved = comparer.rows_moved();
    let styles = roles.styles.as_ref().map_or(0, |it| Inventory::read(&old, it, u32::MAX).styles);

    for (part, position) in old.parts() {
        let has_changed = checksum(&old, part) != checksum(&new, part);
        let names_cells = roles.names_cells(part, position);
        // A spreadsheet makes that list again.
        let is_let_go = !new.has(part) && roles.calculation_order == Some(position);
        if is_let_go || !(has_changed || rows_moved && names_cells) {
            continue;
        }
        let sheets = roles.owners.get(&position).map(|at| books.map(|book| &*book.sheets[*at]));
        let sheet = sheets.map_or("", |[saved, _]| &saved.name);
        let place = |cell| match sheet {
            "" => Place::file(file),
            _ => Place { cell, ..Place::file(file).sheet(sheet) },
        };
        let [before, after] = [&old, &new].map(|archive| Inventory::read(archive, part, styles));
        // Only XML is ever edited.
        let is_binary = !before.is_whole && !names_cells;
        if !new.has(part) || before.is_whole != after.is_whole || is_binary {
            return Err(other_part(part, place(None)));
        }
        if let Some(item) = comparer.first_difference(sheet, &before.root, &after.root) {
            return Err(other_part(part, place(item.cells.first().map(Area::first))));
        }
        let restyled = |sheets| comparer.first_restyled(sheets, [&before, &after], styles);
        if let Some(cell) = sheets.and_then(restyled) {
            return Err(Problem::error("would-differ").form("format").at(place(Some(cell))));
        }
    }
    Ok(())
}

/// The old and the new archive. An edit of cells or columns adds no part.
pub(super) fn open<'a>(
    file: &str,
    bytes: [&'a [u8]; 2],
    saved: &Workbook,
) -> Result<([Archive<'a>; 2], Roles), Problem> {
    let [old, new] = bytes.map(|bytes| Archive::open(bytes).map_err(|_| other_file(file)));
    let (old, new) = (old?, new?);
    let roles = Roles::read(&old, saved).map_err(|_| other_file(file))?;
    if let Some((part, _)) = new.parts().find(|(part, _)| !old.has(part)) {
        return Err(other_part(part, Place::file(file)));
    }
    Ok(([old, new], roles))
}

pub(super) fn checksum(archive: &Archive, part: &str) -> Option<(u32, u64)> {
    let mut zip = archive.zip();
    let file = zip.by_index_raw(archive.position(part)?).ok()?;
    Some((file.crc32(), file.size()))
}

/// What the parts of the old file are for, each by its position there.
pub(super) struct Roles {
    /// The position of the sheet that a part belongs to.
    pub owners: HashMap<usize, usize>,
    naming_cells: HashSet<usize>,
    styles: Option<String>,
    pub calculation_order: Option<usize>,
}

impl Roles {
    pub fn names_cells(&self, part: &str, position: usize) -> bool {
        self.naming_cells.contains(&position)
            || part.contains("charts/chart") && part.ends_with(".xml")
            || part.contains("pivotcachedefinition") && part.ends_with(".xml")
    }

    fn read(archive: &Archive, saved: &Workbook) -> Result<Self, ReadError> {
        let of_kind = |links: &[Relation], kind: &str| {
            links.iter().find(|link| link.kind == kind).map(|link| link.part.clone())
        };
        let main = of_kind(&archive.relations("")?, "officeDocument");
        let main = main.unwrap_or_else(|| "xl/workbook.xml".into());
        let links = archive.relations(&main)?;
        let mut sheet_parts = Vec::new();
        archive.scan(&main, |event| {
            if let Event::Open("sheet", attributes) = event {
                let (name, id) = (attributes.get("name"), attributes.get("id"));
                let sheet = saved.sheets.iter().position(|it| name.as_deref() == Some(&it.name));
                let link = links.iter().find(|link| id.as_deref() == Some(&link.id));
                sheet_parts.extend(sheet.zip(link));
            }
            Ok(())
        })?;
        let mut owners = HashMap::new();
        for (sheet, link) in sheet_parts {
            let attached = archive.relations(&link.part)?;
            let attached = attached.iter().filter(|link| ON_CELLS.contains(&&*link.kind));
            let parts = attached.chain([link]).filter_map(|link| archive.position(&link.part));
            owners.extend(parts.map(|part| (part, sheet)));
        }
        Ok(Self {
            naming_cells: owners.keys().copied().chain(archive.position(&main)).collect(),
            owners,
            styles: of_kind(&links, "styles"),
            calculation_order: of_kind(&links, "calcChain").and_then(|it| archive.position(&it)),
        })
    }
}
