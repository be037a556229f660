//! Gives numbers a thousands separator, or takes it away.

use std::collections::{BTreeMap, HashMap};

use bistro_base::problems::{CellRef, Place, Problem};

use super::element::Action;
use super::package::Package;
use super::styles::Styles;
use super::{Damaged, Metadata, unpatchable};
use crate::{Raw, Workbook, WorkbookFormat};

/// The built-in number formats `General`, `#,##0` and `#,##0.00`.
const PLAIN: u32 = 0;
const WHOLE: u32 = 3;
const WITH_CENTS: u32 = 4;

/// The file `bytes`, which holds `workbook`, with a separator or none in these cells of these sheets.
pub fn with_grouping(
    file: &str,
    bytes: Vec<u8>,
    workbook: &Workbook,
    cells: &[(usize, CellRef, bool)],
) -> Result<Vec<u8>, Problem> {
    if workbook.format != WorkbookFormat::Xlsx {
        let Some((_, cell, _)) = cells.iter().find(|(.., is_grouped)| *is_grouped) else {
            return Ok(bytes);
        };
        return Err(Problem::error("would-be-misread").at(Place::file(file).cell(*cell)));
    }
    let mut formats = BTreeMap::<_, HashMap<_, _>>::new();
    for &(sheet, cell, is_grouped) in cells {
        let format = match workbook.sheets[sheet].row_at(cell.row).map(|row| row.value(cell.column))
        {
            _ if !is_grouped => PLAIN,
            Some(Raw::Number(number)) if number.fract() != 0.0 => WITH_CENTS,
            _ => WHOLE,
        };
        formats.entry(sheet).or_default().insert(cell.to_string(), format);
    }
    if formats.is_empty() {
        return Ok(bytes);
    }
    let patched = || {
        let mut package = Package::open(&bytes)?;
        let metadata = Metadata::read(&bytes, workbook, false)?;
        let mut styles = Styles::read(&package, &metadata.workbook_part)?;
        for (sheet, mut formats) in formats {
            package.edit(metadata.sheet_parts[sheet].as_ref().ok_or(Damaged)?, |element| {
                if element.name() != "c" {
                    return Ok(Action::Enter);
                }
                if let Some(format) = element.get("r").and_then(|cell| formats.remove(&*cell)) {
                    let style = styles.with_format(element.number("s").unwrap_or(0), format);
                    element.set("s", style);
                }
                Ok(Action::Keep)
            })?;
            if !formats.is_empty() {
                return Err(Damaged);
            }
        }
        styles.write(&mut package)?;
        package.into_bytes()
    };
    patched().map_err(|_| unpatchable(file))
}
