//! Headers whose rows are marked in their first column, as Luban's are: `##var`, `##type`, `##`.

use super::{Header, filled, first_cell, text};
use crate::problems::{Place, Problem};
use crate::tables::{HeaderRow, Row};

/// The column of a row's mark, and what follows the `##`.
pub(super) fn mark(row: &Row) -> Option<(u32, String)> {
    let first = filled(row).next()?;
    Some((first.column, text(&first.value)?.strip_prefix("##")?.trim().to_ascii_lowercase()))
}

/// Nothing if the sheet is not laid out this way.
pub(super) fn find(rows: &[&Row], place: &Place) -> Result<Option<Header>, Problem> {
    let marked_as = |row: &&Row, word: &str| mark(row).is_some_and(|(_, own)| own == word);
    let is_title = |row: &&&Row| filled(row).count() == 1 && !marked_as(row, "var");
    let (titles, rest) = rows.split_at(rows.iter().take_while(is_title).count());
    let Some((column, _)) = rest.first().and_then(|row| mark(row)) else { return Ok(None) };
    let marked = rest.iter().map_while(|row| Some((*row, mark(row).filter(|m| m.0 == column)?.1)));
    // A `##var` row that lacks the first name is a second level under a first `##`.
    let first_name = filled(rest[0]).nth(1).map(|entry| entry.column);
    let has_var = rest.iter().any(|row| {
        marked_as(row, "var") && filled(row).nth(1).map(|entry| entry.column) <= first_name
    });
    let mut roles: Vec<_> = titles.iter().map(|row| (row.index, HeaderRow::Skip)).collect();
    for (row, word) in marked {
        let has = |role| roles.iter().any(|(_, own)| *own == role);
        let refuse = |problem: Problem| Err(problem.at(place.clone().cell(first_cell(row))));
        let role = match word.as_str() {
            _ if word.starts_with("column") => {
                return refuse(Problem::error("unsupported-layout").form("sideways"));
            }
            "var" | "+" if has(HeaderRow::Names) => {
                return refuse(Problem::error("unsupported-layout").form("levels"));
            }
            "var" => HeaderRow::Names,
            "" if !has_var && !has(HeaderRow::Names) => HeaderRow::Names,
            "type" => HeaderRow::Types,
            "group" => HeaderRow::Flags,
            _ if has(HeaderRow::Descriptions) => HeaderRow::Skip,
            _ => HeaderRow::Descriptions,
        };
        roles.push((row.index, role));
    }
    let has_names = roles.iter().any(|(_, role)| *role == HeaderRow::Names);
    Ok(has_names.then(|| Header::of(roles, Some(column))))
}
