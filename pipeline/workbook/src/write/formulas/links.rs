//! Finds the saved values that an edit to another workbook has left out of date.

use std::sync::Arc;

use bistro_base::problems::{Place, Problem};

use super::reading::Formula;
use crate::formulas::{Calculator, Link, Metadata, Saved, formula_cells};
use crate::write::shift::Shifts;
use crate::{Raw, Workbook, WorkbookFormat};

/// A workbook that a link leads to, with its name.
pub type Linked = (String, Arc<Workbook>);

/// The formulas of `now` that do not give their saved values from the linked workbooks as they are.
///
/// `original` is the file's bytes and `saved` is what they hold. `find` is given a link's path.
pub fn stale_links(
    file: &str,
    (original, saved): (&[u8], &Workbook),
    now: &Workbook,
    find: impl Fn(&str) -> Option<Linked>,
) -> Option<Problem> {
    (saved.format == WorkbookFormat::Xlsx).then_some(())?;
    let links = Metadata::read(original, saved, false).ok()?.links;
    let targets: Vec<_> = links.iter().map(|link| find(&link.target)).collect();
    targets.iter().flatten().next()?;
    let metadata = Metadata::read(original, saved, true).ok()?;
    let metadata = metadata.shifted(file, saved, &Shifts::between(saved, now)).ok()?;
    let mut calculator = Calculator::new(now, &metadata, &|_, _| Saved::Doubtful);
    for (number, (_, target)) in (1..).zip(&targets).filter_map(|(at, it)| Some((at, it.as_ref()?)))
    {
        calculator = calculator.with_link(number, target);
    }
    let is_unchanged = |(link, target): (&Link, &Option<Linked>)| {
        target.as_ref().is_some_and(|(_, target)| still_holds(target, link))
    };
    let is_unchanged: Vec<_> = links.iter().zip(&targets).map(is_unchanged).collect();

    let mut stale = formula_cells(now).filter_map(|(spot, entry, text)| {
        let numbers = Formula::new(spot, text, now, &metadata).links;
        let known = numbers.iter().filter_map(|number| {
            let at = number.checked_sub(1)?;
            Some((&targets.get(at)?.as_ref()?.0, is_unchanged[at]))
        });
        let (target, is_unchanged) = known.min_by_key(|(_, is_unchanged)| *is_unchanged)?;
        let problem = match calculator.result(spot) {
            Ok(value) if value == entry.value => return None,
            Ok(value) => Problem::error("stale-link").arg("value", value.to_string()),
            Err(_) if is_unchanged => return None,
            Err(_) => Problem::error("stale-link").form("unknown"),
        };
        let place = Place::file(file).sheet(&now.sheets[spot.0].name).cell(spot.1);
        Some(problem.arg("target", target).arg("saved", entry.value.to_string()).at(place))
    });
    stale.next().map(|first| first.and_more(stale.count()))
}

/// Whether the workbook holds the cells that the link copied from it.
fn still_holds(workbook: &Workbook, link: &Link) -> bool {
    let mut copies = link.copies.iter();
    !link.copies.is_empty()
        && copies.all(|(name, cell, copy)| {
            let sheet = workbook.sheet(name).or_else(|| workbook.sheet(""));
            let row = sheet.and_then(|sheet| sheet.row_at(cell.row));
            match (row.map_or(&Raw::Blank, |row| row.value(cell.column)), copy) {
                (Raw::Date(days), Raw::Number(number)) => days == number,
                (value, _) => value.to_string() == copy.to_string(),
            }
        })
}
