//! Takes the inventory of the elements of a sheet or a workbook. One that is not known counts by all
//! that it says.

use std::collections::HashMap;

use bistro_base::problems::CellRef;
use bistro_workbook::ReadError;
use bistro_workbook::formulas::area::Area;

use super::extra::Kind;
use super::known::{BOOKKEEPING, FORMATTING, OWN_RECORDS, VOLATILE};
use super::parts::Reader;
use super::plain_forms::{address, plain_text};
use crate::review::formula::Formula;
use crate::review::merge::book::Book;
use crate::xml::Node;

impl Reader<'_> {
    pub(super) fn sheet(&mut self, part: &str, sheet: Option<usize>) -> Result<(), ReadError> {
        self.seen.insert(part.to_ascii_lowercase());
        let (found, looks, mut index) = (&mut self.found, &self.looks, 0);
        let counts_hidden_rows = sheet.is_some() && minds_hidden_rows(self.book);
        let root = Node::read(self.archive, part, |row| {
            let (Some(number), "row") = (sheet, &*row.name) else { return false };
            index = row.get("r").parse().map_or(index, |at: u32| at.saturating_sub(1));
            found.looks.extend(
                looks.of_row(row, index).into_iter().map(|(at, look)| ((number, at), look)),
            );
            for formula in row
                .find(&["f"])
                .into_iter()
                .filter(|it| matches!(it.get("t"), "array" | "dataTable"))
            {
                let Some(area) = Area::parse(formula.get("ref")) else { continue };
                let words = format!("{} {}", formula.get("t"), size(area));
                found.add_at(Kind::Array, sheet, words, area.first());
            }
            if counts_hidden_rows && row.is_on("hidden") {
                found.add_at(Kind::HiddenRow, sheet, String::new(), CellRef::new(index, 0));
            }
            index = index.saturating_add(1);
            true
        })?;
        if let Some(keyed) = sheet.map(|number| &self.book.sheets[number]) {
            for [first, last] in &keyed.sheet.merges {
                // Merged down, a value is carried in each of its rows. A title holds no value.
                let is_title = keyed.is_table
                    && keyed.sheet.row_at(first.row).is_none_or(|it| it.entries.len() < 2);
                let width = last.column - first.column;
                let (kind, words) = match width == 0 || is_title {
                    true => (Kind::Formatting, format!("{width} {}", last.row - first.row)),
                    false => (Kind::MergedCells, width.to_string()),
                };
                self.found.add_at(kind, sheet, words, *first);
            }
        }
        self.elements(&root, part, sheet)?;
        self.parts_of(part, sheet)
    }

    /// The children of a workbook or a sheet, and of the wrappers in which newer ones come.
    pub(super) fn elements(
        &mut self,
        parent: &Node,
        part: &str,
        sheet: Option<usize>,
    ) -> Result<(), ReadError> {
        for node in &parent.children {
            match &*node.name {
                "ext" if node.is_of(&OWN_RECORDS) => {}
                "ext" => {
                    self.is_in_extension = true;
                    self.elements(node, part, sheet)?;
                    self.is_in_extension = false;
                }
                "extLst"
                | "AlternateContent"
                | "Choice"
                | "Fallback"
                | "dataValidations"
                | "conditionalFormattings" => {
                    self.elements(node, part, sheet)?;
                }
                "dataValidation" => self.validation(node, sheet),
                "conditionalFormatting" => {
                    let rules = node.find(&["cfRule"]);
                    let words =
                        rules.iter().map(|it| it.describe(&VOLATILE) + self.looks.conditional(it));
                    let formulas = node.texts(&["formula", "f"]);
                    self.found.add_on(
                        Kind::Formatting,
                        sheet,
                        words.collect(),
                        &cells_of(node),
                        &formulas,
                    );
                }
                "hyperlinks" => self.links(node, part, sheet)?,
                "definedNames" => {}
                "workbookPr" => self.setting("date1904", node.is_on("date1904")),
                "calcPr" => {
                    self.setting("fullPrecision", node.flag("fullPrecision") == Some(false));
                    self.setting("iterate", node.is_on("iterate"));
                }
                "sheetProtection" | "workbookProtection" | "fileSharing" => {
                    self.protection(node, sheet)
                }
                name if BOOKKEEPING.contains(&name) => {}
                name if FORMATTING.contains(&name) => {
                    self.found.add(Kind::Formatting, sheet, node.describe(&VOLATILE));
                }
                // openpyxl and WPS write lists that have nothing in them.
                _ if node.is_an_empty_list() => {}
                name => {
                    let extra = self.found.add(
                        Kind::Other,
                        sheet,
                        node.describe(&["ref", "sqref", "anchor", "id", "shapeId"]),
                    );
                    let ranges = node
                        .children
                        .iter()
                        .chain([node])
                        .flat_map(|it| [it.get("ref"), it.get("sqref")]);
                    extra.formulas = ranges.map(Formula::parse).collect();
                    (extra.label, extra.is_lost_on_openpyxl) = (format!("<{name}>"), true);
                }
            }
        }
        Ok(())
    }

    fn validation(&mut self, rule: &Node, sheet: Option<usize>) {
        let given =
            |name, default| Some(rule.get(name)).filter(|it| !it.is_empty()).unwrap_or(default);
        let prompt = ["promptTitle", "prompt"].map(|it| rule.get(it));
        let prompt = Some(prompt).filter(|it| *it != [""; 2] && rule.is_on("showInputMessage"));
        // LibreOffice writes what does not apply too.
        let (operator, bounds) = match (given("type", "none"), given("operator", "between")) {
            ("none", _) if prompt.is_none() => return,
            ("none", _) => ("", 0),
            ("list" | "custom", _) => ("", 1),
            (_, operator @ ("between" | "notBetween")) => (operator, 2),
            (_, operator) => (operator, 1),
        };
        let check = (bounds > 0).then(|| {
            let flags = ["allowBlank", "showDropDown", "showErrorMessage"].map(|it| rule.is_on(it));
            (
                rule.get("type"),
                operator,
                flags,
                given("errorStyle", "stop"),
                rule.get("errorTitle"),
                rule.get("error"),
            )
        });
        let mut formulas = rule.texts(&["formula1", "formula2"]);
        formulas.truncate(bounds);
        let words = plain_text(&format!("{check:?} {prompt:?}"));
        if let Some(extra) =
            self.found.add_on(Kind::Validation, sheet, words, &cells_of(rule), &formulas)
        {
            extra.is_lost_on_openpyxl = self.is_in_extension;
        }
    }

    fn links(&mut self, list: &Node, part: &str, sheet: Option<usize>) -> Result<(), ReadError> {
        let targets: HashMap<_, _> =
            self.archive.relations(part)?.into_iter().map(|it| (it.id, it.part)).collect();
        for link in &list.children {
            let (words, formulas) = match (targets.get(link.get("id")), link.get("location")) {
                (Some(target), "") => (address(target), Vec::new()),
                (Some(target), location) => (address(&format!("{target}#{location}")), Vec::new()),
                (None, location) => (String::new(), vec![location.to_owned()]),
            };
            self.found.add_on(Kind::Link, sheet, words, link.get("ref"), &formulas);
        }
        Ok(())
    }

    fn protection(&mut self, node: &Node, sheet: Option<usize>) {
        let on = [
            "sheet",
            "lockStructure",
            "lockWindows",
            "readOnlyRecommended",
            "selectLockedCells",
            "selectUnlockedCells",
        ]
        .map(|it| node.is_on(it));
        let allowed = [
            "formatCells",
            "formatColumns",
            "formatRows",
            "insertColumns",
            "insertRows",
            "deleteColumns",
            "deleteRows",
            "sort",
            "autoFilter",
        ]
        .map(|it| node.flag(it) == Some(false));
        let passwords = [
            "password",
            "hashValue",
            "workbookPassword",
            "workbookHashValue",
            "reservationPassword",
        ]
        .map(|it| node.get(it).to_uppercase())
        .concat();
        if on[..4].contains(&true) || !passwords.is_empty() {
            self.found.add(Kind::Protection, sheet, format!("{on:?} {allowed:?} {passwords}"));
        }
    }

    fn setting(&mut self, name: &str, is_unusual: bool) {
        if is_unusual {
            self.named(Kind::Setting, None, name, &[]);
        }
    }
}

/// Hiding a row is formatting, unless a formula leaves hidden rows out.
fn minds_hidden_rows(book: &Book) -> bool {
    let rows = book.workbook.sheets.iter().flat_map(|sheet| &sheet.rows);
    let mut formulas = rows.flat_map(|row| row.entries.iter()).filter_map(|it| it.formula.as_ref());
    formulas.any(|formula| formula.contains("SUBTOTAL(") || formula.contains("AGGREGATE("))
}

fn size(area: Area) -> String {
    format!("{} × {}", area.height(), area.columns[1] - area.columns[0] + 1)
}

/// Newer rules have their range in an element.
fn cells_of(rule: &Node) -> String {
    format!("{} {}", rule.get("sqref"), rule.texts(&["sqref"]).join(" "))
}
