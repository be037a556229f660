//! What one part of a workbook has besides the values of cells, with what it says of rows set apart
//! from the rest.

use std::collections::BTreeMap;

use bistro_base::problems::CellRef;

use super::identity::digest;
use crate::formulas::area::Area;
use crate::{Archive, Attributes, Event};

/// Deeper than this, an element is only part of the item around it.
const MAX_DEPTH: usize = 16;

#[derive(Default)]
pub(super) struct Inventory {
    pub root: Item,
    pub looks: BTreeMap<u32, Look>,
    /// How many cell styles it lists.
    pub styles: u32,
    /// Whether all of its XML could be read.
    pub is_whole: bool,
}

/// How a row looks.
#[derive(Default)]
pub(super) struct Look {
    /// A digest of its height, its style, whether it is hidden and so on.
    pub row: u64,
    /// The column and the style of each cell.
    pub cells: Vec<(u32, u32)>,
}

/// An element that lies on cells or names them, such as a comment, a rule or a picture.
#[derive(Default)]
pub(super) struct Item {
    pub name: String,
    pub kind: Kind,
    /// Its elements, attributes and text, without what is in the fields below.
    pub content: String,
    pub cells: Vec<Area>,
    /// The sheet of those cells, if the part does not belong to it.
    pub sheet: Option<String>,
    pub formulas: Vec<String>,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    /// Has the same rows ever after, and goes when they do.
    #[default]
    OnRows,
    /// Like `OnRows`, with formulas that are written for its first row.
    Rule,
    /// Like `OnRows`, but may stay in its places when rows change order.
    OnPlaces,
    /// Goes with the row of its corner, and outlives it.
    Picture,
    /// Like `Picture`, but may stay in its place.
    Drawing,
    /// Goes when all of its items do.
    Group,
}

#[derive(Default)]
struct Reader {
    inventory: Inventory,
    /// The items that are open inside the root, each with how many elements of its name are.
    open: Vec<(Item, u32)>,
    /// The element whose whole content is being passed over or read in its own way.
    section: Option<Section>,
    /// The address of the next cell, if that does not give its own.
    row: u32,
    column: u32,
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Cells,
    Views,
    Styles,
}

impl Inventory {
    /// Cell styles after the first `max_styles` are left out, since an edit may add some.
    pub fn read(archive: &Archive, part: &str, max_styles: u32) -> Self {
        let mut reader = Reader::default();
        let mut is_added = false;
        let scanned = archive.scan(part, |event| {
            match event {
                Event::Open("xf", _) if reader.section == Some(Section::Styles) => {
                    reader.inventory.styles += 1;
                    is_added = reader.inventory.styles > max_styles;
                }
                Event::Close("cellXfs") => is_added = false,
                _ => {}
            }
            match event {
                _ if is_added => {}
                Event::Open(name, attributes) => reader.open(name, attributes),
                Event::Close(name) => reader.close(name),
                Event::Text(_) if reader.section == Some(Section::Cells) => {}
                Event::Text(text) => reader.text.push_str(text),
            }
            Ok(())
        });
        while !reader.open.is_empty() {
            reader.finish_item();
        }
        Self { is_whole: scanned.is_ok(), ..reader.inventory }
    }
}

impl Reader {
    fn item(&mut self) -> &mut Item {
        self.open.last_mut().map_or(&mut self.inventory.root, |(item, _)| item)
    }

    fn open(&mut self, name: &str, attributes: Attributes) {
        if self.section == Some(Section::Cells) {
            return self.open_in_cells(name, attributes);
        }
        self.take_text("");
        match name {
            "sheetData" => self.section = Some(Section::Cells),
            "sheetViews" => self.section = Some(Section::Views),
            "cellXfs" => self.section = Some(Section::Styles),
            // Merges are checked with the cells. The others describe the cells, and are kept true.
            "mergeCell" | "dimension" | "calcPr" => return,
            "Relationship" | "Override" if mentions_calculation_order(attributes) => return,
            // A list goes with the last of its items.
            "ext" | "dataValidations" | "conditionalFormattings" | "sparklineGroups" => return,
            _ => {}
        }
        let place = place_attribute(name, attributes).filter(|_| self.section.is_none());
        match kind_of(name, attributes).or(place.map(|_| Kind::OnRows)) {
            Some(kind) if self.open.len() < MAX_DEPTH => {
                let sheet = attributes.get("sheet").map(Into::into);
                self.open.push((Item { name: name.into(), kind, sheet, ..Item::default() }, 1));
            }
            _ => {
                let namesake = self.open.last_mut().filter(|(item, _)| item.name == name);
                namesake.into_iter().for_each(|(_, count)| *count += 1);
            }
        }
        let item = self.item();
        if name == "pic" && item.kind == Kind::Drawing && !item.content.contains("absolute") {
            item.kind = Kind::Picture;
        }
        for (key, value) in attributes {
            let value = quick_xml::escape::unescape(value).unwrap_or(value.into());
            match (name, key) {
                (_, "count") | ("brk", "id") => {}
                _ if Some(key) == place => item.cells.extend(Area::parse_list(&value)),
                (_, "location" | "fmlaLink" | "fmlaRange" | "linkedCell" | "listFillRange")
                | ("cfvo", "val") => item.formulas.push(value.into()),
                _ => item.content.extend([name, " ", key, "=", &value, "\n"]),
            }
        }
    }

    fn open_in_cells(&mut self, name: &str, attributes: Attributes) {
        match name {
            "row" => {
                let stated = attributes.number("r").and_then(|number| number.checked_sub(1));
                (self.row, self.column) = (stated.unwrap_or(self.row), 0);
                let looks = attributes.filter(|(key, _)| !matches!(*key, "r" | "spans"));
                let row = looks.map(digest).fold(0, u64::wrapping_add);
                self.inventory.looks.insert(self.row, Look { row, cells: Vec::new() });
            }
            "c" => {
                let mut style = 0;
                for attribute in attributes {
                    match attribute {
                        ("r", text) => {
                            if let Ok(CellRef { row, column }) = text.parse() {
                                (self.row, self.column) = (row, column);
                            }
                        }
                        ("s", text) => style = text.parse().unwrap_or(0),
                        _ => {}
                    }
                }
                let look = self.inventory.looks.entry(self.row).or_default();
                look.cells.push((self.column, style));
                self.column = self.column.saturating_add(1);
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match (name, self.section) {
            ("sheetData" | "sheetViews" | "cellXfs", _) => self.section = None,
            ("row", Some(Section::Cells)) => return self.row = self.row.saturating_add(1),
            (_, Some(Section::Cells)) => return,
            _ => {}
        }
        self.take_text(name);
        if let Some((_, count)) = self.open.last_mut().filter(|(item, _)| item.name == name) {
            *count -= 1;
            if *count == 0 {
                self.finish_item();
            }
        }
    }

    /// The text so far belongs to the element `name`.
    fn take_text(&mut self, name: &str) {
        let text = std::mem::take(&mut self.text);
        let (text, item) = (text.trim(), self.item());
        match (name, text.parse::<u32>()) {
            _ if text.is_empty() => {}
            ("sqref", _) => item.cells.extend(Area::parse_list(text)),
            // Only the first corner says whose it is.
            ("row" | "Row", Ok(row)) if item.cells.is_empty() => {
                item.cells.extend(Area::parse(&format!("A{}", u64::from(row) + 1)));
            }
            ("row" | "Anchor", _) => {}
            ("f" | "formula" | "formula1" | "formula2" | "definedName", _)
            | ("calculatedColumnFormula" | "totalsRowFormula" | "FmlaLink" | "FmlaRange", _) => {
                item.formulas.push(text.into());
            }
            _ => item.content.extend([name, ":", text, "\n"]),
        }
    }

    fn finish_item(&mut self) {
        if let Some((item, _)) = self.open.pop() {
            self.item().items.push(item);
        }
    }
}

fn kind_of(name: &str, attributes: Attributes) -> Option<Kind> {
    let is_view = |name: &str| name.starts_with("_xlnm.") || name.contains(".wvu.");
    Some(match name {
        "conditionalFormatting" | "dataValidation" => Kind::Rule,
        "autoFilter" | "sortState" | "sortCondition" => Kind::OnPlaces,
        "definedName" if is_view(&attributes.get("name")?) => Kind::OnPlaces,
        "definedName" | "sparkline" | "shape" => Kind::OnRows,
        "twoCellAnchor" | "oneCellAnchor" | "anchor" => Kind::Drawing,
        "sparklineGroup" => Kind::Group,
        _ => return None,
    })
}

/// The attribute that says which cells an element is on.
fn place_attribute(name: &str, attributes: Attributes) -> Option<&'static str> {
    let keys = match name {
        "cellWatch" | "inputCells" | "cellSmartTags" => &["r"][..],
        // With an `id`, the cells are in another workbook.
        "worksheetSource" | "dataRef" if attributes.get("id").is_some() => &[],
        _ => &["ref", "sqref"],
    };
    keys.iter()
        .copied()
        .find(|key| attributes.get(key).is_some_and(|it| Area::parse_list(&it).count() > 0))
}

fn mentions_calculation_order(mut attributes: Attributes) -> bool {
    attributes.any(|(_, value)| value.contains("calcChain"))
}
