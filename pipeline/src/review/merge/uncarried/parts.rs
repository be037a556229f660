//! Takes the inventory of a workbook's archive, part by part. A part that is not known counts by
//! all that it holds.

use std::collections::HashSet;

use bistro_workbook::extras::{Markup, is_from_openpyxl};
use bistro_workbook::{Archive, ReadError, Relation, WorkbookFormat};

use super::address::address;
use super::extra::Kind;
use super::inventory::Inventory;
use super::known::{BOOKKEEPING_PARTS, CARRIED_PARTS, OWN_RECORDS, VOLATILE};
use crate::review::matching::{Book, Formula};

pub(super) fn read(book: &Book) -> Result<Inventory, ReadError> {
    if book.workbook.format != WorkbookFormat::Xlsx || book.bytes.is_empty() {
        return Ok(Inventory::default());
    }
    let archive = &Archive::open(book.bytes)?;
    let (found, seen) = Default::default();
    let mut reader = Reader { book, archive, found, seen };
    reader.parts_of("", None)?;
    if !reader.seen.contains("xl/workbook.xml") && archive.has("xl/workbook.xml") {
        reader.workbook("xl/workbook.xml")?;
    }
    let is_content = |name: &&str| {
        !(name.ends_with('/')
            || name.ends_with(".rels")
            || name.starts_with('[')
            || name.starts_with("docprops/"))
    };
    for name in archive.parts().map(|(name, _)| name).filter(is_content) {
        if !reader.seen.contains(name) {
            reader.unknown_part(name, None)?;
        }
    }
    Ok(Inventory { is_from_openpyxl: is_from_openpyxl(book.bytes), ..reader.found })
}

pub(super) struct Reader<'a> {
    pub book: &'a Book<'a>,
    pub archive: &'a Archive<'a>,
    pub found: Inventory,
    /// Parts, in lower case.
    pub seen: HashSet<String>,
}

impl Reader<'_> {
    /// Reads the parts that `owner` links to.
    pub(super) fn parts_of(&mut self, owner: &str, sheet: Option<usize>) -> Result<(), ReadError> {
        for Relation { kind, part, .. } in self.archive.relations(owner)? {
            if !self.archive.has(&part) || self.seen.contains(&part.to_ascii_lowercase()) {
                continue;
            }
            match &*kind {
                "officeDocument" => self.workbook(&part)?,
                "drawing" => self.drawing(&part, sheet)?,
                "table" => {
                    let table = self.read(&part)?;
                    self.named(Kind::Table, sheet, table.get("displayName"), &[table.get("ref")]);
                    self.found.add(Kind::Formatting, sheet, table.describe(&VOLATILE));
                    self.parts_of(&part, sheet)?;
                }
                "pivotTable" => {
                    let pivot = self.read(&part)?;
                    self.named(Kind::Chart, sheet, pivot.get("name"), &[]);
                    self.found.add(Kind::Formatting, sheet, pivot.describe(&VOLATILE));
                }
                "pivotCacheDefinition" => {
                    for source in self.read(&part)?.find(&["worksheetSource"]) {
                        let sheet = self.book.number_of(source.get("sheet"));
                        self.named(Kind::Chart, sheet, source.get("name"), &[source.get("ref")]);
                    }
                    self.parts_of(&part, None)?;
                }
                // The picture behind a sheet.
                "image" => {
                    let words = self.contents(&part);
                    self.found.add(Kind::Formatting, sheet, words);
                    self.pass_over(&part)?;
                }
                kind if BOOKKEEPING_PARTS.contains(&kind) || CARRIED_PARTS.contains(&kind) => {
                    self.pass_over(&part)?
                }
                _ => self.unknown_part(&part, sheet)?,
            }
        }
        Ok(())
    }

    fn workbook(&mut self, part: &str) -> Result<(), ReadError> {
        let (root, relations) = (self.read(part)?, self.archive.relations(part)?);
        let target = |node: &Markup| {
            let relation = relations.iter().find(|it| it.id == node.get("id"));
            relation.map(|it| &*it.part).filter(|part| self.archive.has(part))
        };
        let sheets = root.find(&["sheet"]);
        for (listed, part) in sheets.iter().filter_map(|it| Some((it, target(it)?))) {
            let number = self.book.number_of(listed.get("name"));
            // A sheet that is one chart.
            if number.is_none() {
                self.named(Kind::Chart, None, listed.get("name"), &[]);
            }
            self.sheet(part, number)?;
        }
        // Formulas name these by their position.
        for (at, part) in
            root.find(&["externalReference"]).into_iter().filter_map(target).enumerate()
        {
            let file = self.archive.relations(part)?.first().map(|it| address(&it.part));
            self.named(
                Kind::LinkedWorkbook,
                None,
                &format!("[{}] {}", at + 1, file.unwrap_or_default()),
                &[],
            );
            self.pass_over(part)?;
        }
        self.elements(&root, None);
        self.parts_of(part, None)
    }

    pub(super) fn named(
        &mut self,
        kind: Kind,
        sheet: Option<usize>,
        name: &str,
        formulas: &[&str],
    ) {
        let extra = self.found.add(kind, sheet, name.to_lowercase());
        extra.formulas = formulas.iter().map(|it| Formula::parse(it)).collect();
        extra.label = name.to_owned();
    }

    /// The parts that it links to are unknown too, and are found as such at the end.
    fn unknown_part(&mut self, part: &str, sheet: Option<usize>) -> Result<(), ReadError> {
        let kind = match self.read(part) {
            _ if part.to_ascii_lowercase().ends_with("vbaproject.bin") => Kind::Macros,
            // WPS writes this part with no picture in it too.
            Ok(root) if root.name == "cellImages" && !root.children.is_empty() => Kind::Picture,
            Ok(root) if root.name == "cellImages" || root.is_of(&OWN_RECORDS) => {
                return self.pass_over(part);
            }
            _ => Kind::Other,
        };
        let words = self.contents(part);
        let extra = self.found.add(kind, sheet, words);
        (extra.label, extra.is_lost_on_openpyxl) = (part.to_owned(), kind != Kind::Macros);
        Ok(())
    }

    /// XML by what it says, and anything else by its bytes.
    pub(super) fn contents(&self, part: &str) -> String {
        let root = part.ends_with(".xml").then(|| Markup::read(self.archive, part, |_| false).ok());
        root.flatten().map(|root| root.describe(&[])).unwrap_or_else(|| {
            let mut zip = self.archive.zip();
            let file = self.archive.position(part).and_then(|at| zip.by_index_raw(at).ok());
            file.map_or_else(|| address(part), |it| format!("{} {}", it.size(), it.crc32()))
        })
    }

    pub(super) fn read(&mut self, part: &str) -> Result<Markup, ReadError> {
        self.seen.insert(part.to_ascii_lowercase());
        Markup::read(self.archive, part, |_| false)
    }

    /// Leaves out a part and all that it links to.
    pub(super) fn pass_over(&mut self, part: &str) -> Result<(), ReadError> {
        self.seen.insert(part.to_ascii_lowercase());
        let mut owners = vec![part.to_owned()];
        while let Some(owner) = owners.pop() {
            let linked = self.archive.relations(&owner)?.into_iter().map(|it| it.part);
            owners.extend(linked.filter(|part| self.seen.insert(part.to_ascii_lowercase())));
        }
        Ok(())
    }
}
