//! Rewrites a formula's references when rows move, or when the formula is copied to another row.

use std::borrow::Cow;

use super::tokens::{Kind, Scope, rewrite};
use crate::writing::area::Area;
use crate::writing::shift::{LAST_ROW, Shifts};

const BROKEN: &str = "#REF!";

/// The formula, which is on `sheet`, after rows were inserted and deleted.
///
/// A total takes in the rows added between its range and itself; `row` is where it was.
pub(in crate::writing) fn shifted<'a>(
    formula: &'a str,
    sheet: &str,
    row: Option<u32>,
    shifts: &Shifts,
) -> Cow<'a, str> {
    with_areas(formula, |area, scope| {
        let (target, own) = match scope {
            Scope::Here => (sheet, true),
            Scope::Sheet(name) => (name.as_ref(), name == sheet),
            // Excel leaves these too, unless every sheet of the run moves alike.
            Scope::Sheets | Scope::Elsewhere => return Some(area),
        };
        let Some(shift) = shifts.of(target) else { return Some(area) };
        area.with_rows(|rows @ [first, last]| match own && first < last && row == Some(last + 1) {
            true => shift.grown(rows),
            false => shift.span(rows),
        })
    })
}

/// Like [`shifted`] for a defined name, whose ranges take in the rows added right below them.
pub(in crate::writing) fn grown<'a>(meaning: &'a str, shifts: &Shifts) -> Cow<'a, str> {
    with_areas(meaning, |area, scope| {
        let shift = if let Scope::Sheet(name) = scope { shifts.of(name) } else { None };
        shift.map_or(Some(area), |shift| area.with_rows(|rows| shift.grown(rows)))
    })
}

pub(in crate::writing) fn copied_down(formula: &str, rows: i64) -> Cow<'_, str> {
    with_areas(formula, |area, _| area.copied_down(rows))
}

/// The formula of a row that was taken from `from` to `to`. What it reads in its own row goes along,
/// and all else stays the cell that it was.
pub(super) fn carried<'a>(
    formula: &'a str,
    sheet: &str,
    [from, to]: [u32; 2],
    shifts: &Shifts,
) -> Cow<'a, str> {
    with_areas(formula, |area, scope| {
        let target = match scope {
            Scope::Here => sheet,
            Scope::Sheet(name) => name,
            Scope::Sheets | Scope::Elsewhere => return Some(area),
        };
        let is_own_row = area.rows == [from; 2] && target.to_lowercase() == sheet.to_lowercase();
        match shifts.of(target) {
            _ if is_own_row => area.with_rows(|_| Some([to; 2])),
            Some(shift) => area.with_rows(|rows| shift.span(rows)),
            None => Some(area),
        }
    })
}

/// The formula with each whole column ending at row `last`.
pub(super) fn without_blank_rows(formula: &str, last: u32) -> Cow<'_, str> {
    with_areas(formula, |area, _| {
        area.cut_at(last).filter(|_| area.rows[1] == LAST_ROW).or(Some(area))
    })
}

/// Whether `moved` has lost a reference that `formula` had.
pub(super) fn broke(formula: &str, moved: &str) -> bool {
    moved.matches(BROKEN).count() > formula.matches(BROKEN).count()
}

fn with_areas<'a>(formula: &'a str, change: impl Fn(Area, &Scope) -> Option<Area>) -> Cow<'a, str> {
    rewrite(formula, |token| {
        let Kind::Area(area) = token.kind else { return None };
        match change(area, &token.scope) {
            Some(changed) if changed == area => None,
            Some(changed) => Some((token.at.start, changed.to_string())),
            None => Some((token.at.start, BROKEN.to_owned())),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copying_moves_relative_rows_and_nothing_else() {
        for (formula, copied) in [
            ("A1+$B$2+$C3+D$4", "A2+$B$2+$C4+D$4"),
            ("SUM(B$2:B5,A:A,3:4)", "SUM(B$2:B6,A:A,4:5)"),
            (r#"LOG10(A1)&"A1 ""B2"""&1E5+1.5E+3"#, r#"LOG10(A2)&"A1 ""B2"""&1E5+1.5E+3"#),
            ("'it''s A1'!A1+价格!B2+Q1!C3", "'it''s A1'!A2+价格!B3+Q1!C4"),
            ("Menu[[#This Row],[A1]]*A1_rate+rate1x", "Menu[[#This Row],[A1]]*A1_rate+rate1x"),
            ("[1]Prices!A1+Jan:Dec!B2", "[1]Prices!A2+Jan:Dec!B3"),
            ("A1:INDEX(A:A,B1)+IFERROR(#DIV/0!,#N/A)", "A2:INDEX(A:A,B2)+IFERROR(#DIV/0!,#N/A)"),
            ("A1:Other!B2+A1048576", "A2:Other!B3+#REF!"),
        ] {
            assert_eq!(copied_down(formula, 1), copied);
        }
    }
}
