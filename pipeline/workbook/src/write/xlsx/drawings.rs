//! Moves what is drawn over a sheet's cells.
//!
//! When rows change order, a picture or a comment goes with its row, and so does anything else that
//! is no taller than one. A chart or a text box beside many rows stays in its place.

use super::Damaged;
use super::element::{Action, Element};
use crate::write::shift::Shift;

/// Moves a picture, a chart, a shape or a form control.
pub(super) fn move_anchor(anchor: &mut Element, shift: &Shift) -> Result<Action, Damaged> {
    let row_of = |corner| -> Result<Option<u32>, Damaged> {
        let Some(corner) = anchor.child(corner)? else { return Ok(None) };
        Ok(corner.child("row")?.and_then(|row| row.text().trim().parse().ok()))
    };
    let (Some(top), bottom) = (row_of("from")?, row_of("to")?) else { return Ok(Action::Enter) };
    let is_of_its_row = !anchor.has("editAs", "absolute")
        && (anchor.child("pic")?.is_some() || bottom.is_some_and(|bottom| is_short(top, bottom)));
    let places = shift.places();
    let moved_to = shift.row(top).filter(|row| is_of_its_row && Some(*row) != places.row(top));
    anchor.edit(&mut |element| {
        match (element.name(), element.text().trim().parse::<u32>()) {
            ("from" | "to", _) => return Ok(Action::Enter),
            ("row", Ok(row)) => {
                let along = moved_to.map(|new| new.saturating_add(row.saturating_sub(top)));
                element.set_text(&along.unwrap_or_else(|| places.row_or_next(row)).to_string());
            }
            _ => {}
        }
        Ok(Action::Keep)
    })?;
    Ok(Action::Enter)
}

/// Moves the box that shows a comment, or a form control.
pub(super) fn move_note(shape: &mut Element, shift: &Shift) -> Result<Action, Damaged> {
    let rows = match noted_line(shape, "Row")?.map(|old| (old, shift.row(old))) {
        Some((_, None)) => return Ok(Action::Drop),
        Some((old, Some(new))) => Some([old, new]),
        None => None,
    };
    change_box(shape, |name, numbers| match (name, numbers, rows) {
        ("Row", [row], Some([_, new])) => *row = new,
        ("Anchor", [_, _, top, _, _, _, bottom, _], _) => {
            let height = bottom.saturating_sub(*top);
            *top = match (rows, shift.row(*top)) {
                (Some([old, new]), _) => top.saturating_add(new).saturating_sub(old),
                (None, Some(new)) if is_short(*top, *bottom) => new,
                (None, _) => shift.places().row_or_next(*top),
            };
            *bottom = top.saturating_add(height);
        }
        _ => {}
    })
}

/// What fills one row ends at the top of the next.
fn is_short(top: u32, bottom: u32) -> bool {
    bottom.saturating_sub(top) <= 1
}

/// The row or the column of the cell that a comment's box belongs to.
pub(super) fn noted_line(shape: &Element, name: &str) -> Result<Option<u32>, Damaged> {
    let mut line = None;
    shape.each(name, |element| {
        line = element.text().trim().parse().ok();
        Ok(())
    })?;
    Ok(line)
}

/// Lets `change` have the numbers that place a comment's box, with the name of their element.
pub(super) fn change_box(
    shape: &mut Element,
    change: impl Fn(&str, &mut [u32]),
) -> Result<Action, Damaged> {
    shape.edit(&mut |element| {
        if element.name() == "ClientData" {
            return Ok(Action::Enter);
        }
        let old: Vec<u32> =
            element.text().split(',').map_while(|part| part.trim().parse().ok()).collect();
        let mut numbers = old.clone();
        change(element.name(), &mut numbers);
        if numbers != old {
            element.set_text(&numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", "));
        }
        Ok(Action::Keep)
    })?;
    Ok(Action::Enter)
}
