//! The file that a table is imported from: a workbook, a CSV file or JSON.

use bistro_base::disk::{self, Blob};
use bistro_base::encoding::Encoding;
use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_workbook::{Workbook, WorkbookFormat, read_workbook_in};

use super::json;
use crate::config::{HeaderRow, TableConfig};
use crate::tables::{Schema, Table, read_table};

/// A file to import from.
pub struct Incoming {
    file: String,
    pub(super) bytes: Blob,
    content: Content,
}

enum Content {
    Workbook(Workbook),
    Json(serde_json::Value),
}

impl Incoming {
    /// `file` is its name, for problems.
    pub fn read(file: &str, bytes: Blob, encoding: Option<Encoding>) -> Result<Self, Problem> {
        let content = if file.to_lowercase().ends_with(".json") {
            Content::Json(bistro_base::json::parse(
                file,
                &disk::text_in(file, bytes.bytes(), encoding)?,
            )?)
        } else {
            Content::Workbook(read_workbook_in(file, bytes.bytes(), encoding)?)
        };
        Ok(Self { file: file.to_owned(), bytes, content })
    }

    /// The sheets that may hold a table. A CSV or JSON file has none.
    pub fn sheets(&self) -> Vec<&str> {
        let Content::Workbook(workbook) = &self.content else { return Vec::new() };
        let shown = workbook.sheets.iter().filter(|sheet| !sheet.hidden && !sheet.rows.is_empty());
        shown
            .map(|sheet| sheet.name.as_str())
            .filter(|name| !name.is_empty() && !name.starts_with('#'))
            .collect()
    }

    /// The extension under which the file can be the table as it is: editable, and holding no other.
    pub(super) fn extension_if_whole(&self, read: &Table) -> Option<&'static str> {
        let Content::Workbook(workbook) = &self.content else { return None };
        match workbook.format {
            // The project would not know what it is in.
            WorkbookFormat::Text { is_stated: true, .. } => None,
            WorkbookFormat::Text { separator: b'\t', .. } => Some("tsv"),
            WorkbookFormat::Text { .. } => Some("csv"),
            WorkbookFormat::Xlsx if self.file.to_lowercase().ends_with(".xlsm") => None,
            WorkbookFormat::Xlsx => {
                (self.sheets() == [&read.layouts.first()?.sheet.name]).then_some("xlsx")
            }
            _ => None,
        }
    }

    pub(super) fn read_as(
        &self,
        schema: &Schema,
        config: &TableConfig,
        problems: &mut Vec<Problem>,
    ) -> Option<Table> {
        match &self.content {
            Content::Workbook(workbook) => {
                read_table(&self.file, workbook, Some(schema), config, problems)
            }
            Content::Json(json) => {
                let workbook = json::to_workbook(&self.file, json, schema)
                    .map_err(|problem| problems.push(problem))
                    .ok()?;
                let config = TableConfig {
                    header: vec![HeaderRow::Names, HeaderRow::Types],
                    ..config.clone()
                };
                read_table(&self.file, &workbook, Some(schema), &config, problems)
            }
        }
    }

    /// A JSON file has rows but no cells: its sheet was only a way of reading it.
    pub(super) fn placed(&self, problem: Problem) -> Problem {
        let (place, file) = (problem.place(), Place::file(&self.file));
        let cell = place
            .cell
            .filter(|_| place.file == file.file && matches!(self.content, Content::Json(_)));
        match cell.map(|cell| cell.row.checked_sub(json::HEADER_ROWS)) {
            Some(Some(row)) => problem.at(file.sheet(&tr!("import-json-row", row = row + 1))),
            Some(None) => problem.at(file),
            None => problem,
        }
    }
}
