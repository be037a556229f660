//! Headers whose rows are marked in their first column, as Luban's are: `##var`, `##type`, `##`.

use bistro_base::problems::{Place, Problem};
use bistro_workbook::Row;

use super::{Header, filled, first_cell, text};
use crate::config::HeaderRow;

/// The column of a row's mark, and what follows the `##`.
pub(super) fn mark(row: &Row) -> Option<(u32, String)> {
    let first = filled(row).next()?;
    let word = text(&first.value)?.strip_prefix("##")?.trim().to_ascii_lowercase();
    // Luban's first mark may also say that the table runs downwards, and what it is called.
    let tags = word.split(['#', '&']).map(str::trim);
    let tags = tags.filter(|tag| !matches!(*tag, "" | "row") && !tag.starts_with("table="));
    let tags: Vec<_> = tags.map(|tag| if tag == "field" { "var" } else { tag }).collect();
    Some((first.column, tags.join("#")))
}

/// Whether this word, after a sheet's first `##`, says that its records are columns.
pub fn says_sideways(word: &str) -> bool {
    matches!(word, "column" | "vertical" | "row=false" | "row=0" | "orientation=c")
}

/// Refuses a sheet whose first mark says that it runs sideways, or whose marks are along a row.
pub(super) fn refuse_sideways(rows: &[&Row], place: &Place) -> Result<(), Problem> {
    let is_sideways = |row: &&&Row| {
        let says_so = |word: String| word.split('#').any(says_sideways);
        let mut others = filled(row).skip(1).filter_map(|entry| text(&entry.value));
        let is_mark = |word: &str| ["##var", "##type", "##group"].contains(&&*word.to_lowercase());
        mark(row).is_some_and(|(_, word)| says_so(word) || others.any(is_mark))
    };
    let mut header = rows.iter().take_while(|row| filled(row).count() == 1 || mark(row).is_some());
    header.find(is_sideways).map_or(Ok(()), |row| {
        let problem = Problem::error("unsupported-layout").form("sideways");
        Err(problem.at(place.clone().cell(first_cell(row))))
    })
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
        marked_as(row, "var") && filled(row).nth(1).is_some_and(|it| Some(it.column) <= first_name)
    });
    let mut roles: Vec<_> = titles.iter().map(|row| (row.index, HeaderRow::Skip)).collect();
    for (row, word) in marked {
        let has = |role| roles.iter().any(|(_, own)| *own == role);
        let refuse = |problem: Problem| Err(problem.at(place.clone().cell(first_cell(row))));
        let role = match word.as_str() {
            // Luban's templates have a second level that is left blank.
            "var" | "+" if has(HeaderRow::Names) && filled(row).count() == 1 => HeaderRow::Skip,
            "var" | "+" if has(HeaderRow::Names) => {
                return refuse(Problem::error("unsupported-layout").form("levels"));
            }
            "var" => HeaderRow::Names,
            "" if !has_var && !has(HeaderRow::Names) => HeaderRow::Names,
            "type" => HeaderRow::Types,
            // Any other spelling of it is reported with the stray flags.
            "group" if is_lower_case(row) => HeaderRow::Flags,
            _ if has(HeaderRow::Descriptions) => HeaderRow::Skip,
            _ => HeaderRow::Descriptions,
        };
        roles.push((row.index, role));
    }
    let has_names = roles.iter().any(|(_, role)| *role == HeaderRow::Names);
    Ok(has_names.then(|| Header::of(roles, Some(column))))
}

fn is_lower_case(row: &Row) -> bool {
    let mark = filled(row).next().and_then(|first| text(&first.value));
    mark.is_some_and(|mark| !mark.contains(char::is_uppercase))
}
