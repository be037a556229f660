//! What a cell holds, for comparing.

use std::mem::discriminant;
use std::sync::Arc;

use bistro_workbook::{Entry, Raw, Workbook};

use super::formula::Formula;

const MILLIS_A_DAY: f64 = 86_400_000.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::review) enum CellContent<'a> {
    Value(&'a Raw),
    /// A value to compare with those of a CSV file, where all are text.
    Untyped(&'a Raw),
    /// With its row. Equal to another wherever its references point, which only whole workbooks
    /// can judge.
    Formula(&'a str, u32),
}

impl PartialEq for CellContent<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::Formula(own, _), Self::Formula(other, _)) => {
                own == other || Formula::parse(own).wording == Formula::parse(other).wording
            }
            (Self::Value(Raw::Date(own)), Self::Value(Raw::Date(other))) => {
                (own - other).abs() * MILLIS_A_DAY < 0.9
            }
            // Numbers are compared as they are shown, since programs save 15 to 17 digits.
            (Self::Value(own), Self::Value(other)) if own != other => {
                let shown = own.to_string();
                shown == other.to_string()
                    && (shown.is_empty() || discriminant(own) == discriminant(other))
            }
            (Self::Value(_), Self::Value(_)) => true,
            (Self::Untyped(own), Self::Untyped(other)) => {
                own == other || own.to_string() == other.to_string()
            }
            _ => false,
        }
    }
}

/// LibreOffice saves every TRUE and FALSE as a formula.
pub(in crate::review) fn with_plain_booleans(workbook: &Workbook) -> Workbook {
    let boolean = |entry: &Entry| match entry.formula.as_deref()?.as_str() {
        "TRUE()" => Some(Entry::new(entry.column, Raw::Bool(true))),
        "FALSE()" => Some(Entry::new(entry.column, Raw::Bool(false))),
        _ => None,
    };
    let mut plain = workbook.clone();
    for (sheet, copy) in workbook.sheets.iter().zip(&mut plain.sheets) {
        let rows = sheet.rows.iter().enumerate();
        for (position, row) in
            rows.filter(|(_, row)| row.entries.iter().any(|it| boolean(it).is_some()))
        {
            let entries = row.entries.iter().map(|it| boolean(it).unwrap_or_else(|| it.clone()));
            Arc::make_mut(copy).rows[position].entries = entries.collect();
        }
    }
    plain
}
