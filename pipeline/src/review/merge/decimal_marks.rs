//! Refuses their numbers where our file would read them as something else.

use std::collections::HashSet;

use bistro_base::problems::{CellRef, Place, Problem};

use super::file::File;
use crate::review::three::Three;

/// Cells are carried over as they were typed, and only a file with semicolons reads `0,5` as a half
/// or `1.200` as twelve hundred.
pub(super) fn check(files: &Three<File>) -> Result<(), Problem> {
    let may_have_commas = files.each_ref().map(|it| it.workbook.format.may_have_decimal_commas());
    if may_have_commas.ours || !may_have_commas.theirs {
        return Ok(());
    }
    let known: HashSet<_> = cells(&files.base).map(|(_, text)| text).collect();
    match cells(&files.theirs).find(|(_, text)| depends_on_mark(text) && !known.contains(text)) {
        Some((cell, text)) => Err(Problem::error("not-carried-over")
            .form("decimal")
            .arg("found", text)
            .at(Place::file(files.theirs.name()).cell(cell))),
        None => Ok(()),
    }
}

fn cells<'a>(file: &'a File) -> impl Iterator<Item = (CellRef, String)> + 'a {
    file.workbook.sheets.iter().flat_map(|sheet| &sheet.rows).flat_map(|row| {
        row.entries.iter().map(|it| (CellRef::new(row.index, it.column), it.value.to_string()))
    })
}

fn depends_on_mark(text: &str) -> bool {
    let digits = text.trim().trim_start_matches('-').trim_end_matches('%');
    let is_grouped =
        digits.split_once('.').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || ",. ".contains(c))
        && (digits.matches(',').count() == 1 || is_grouped)
}
