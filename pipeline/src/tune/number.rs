//! One number that may change. The search moves it by a shift: the logarithm of a factor, or a
//! distance where the number is not above 0.

use bistro_workbook::as_shown;

use super::NumberChange;
use crate::check::Snapshot;
use crate::lab::{Cell, Lab};

/// A spreadsheet, and a JavaScript client, still hold this exactly.
const MAX_SIZE: f64 = 999_999_999_999_999.0;

/// What a rule says of the numbers that it changes.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub round_to: Option<f64>,
}

#[derive(Clone, Debug)]
pub(super) struct Number {
    pub cell: Cell,
    pub old: f64,
    /// Both are multiples of `unit`.
    min: f64,
    max: f64,
    /// Without one, it is rounded to four digits, and to no less than `finest`.
    unit: Option<f64>,
    finest: f64,
    /// Where `old` is not above 0, about how far a shift of 1 moves it.
    span: f64,
}

impl Number {
    /// `None` if the limits leave no number to choose.
    pub fn new(cell: Cell, old: f64, limits: Limits, snapshot: &Snapshot) -> Option<Self> {
        let column = cell.column(snapshot);
        let is_whole = cell.is_whole(snapshot);
        let unit =
            limits.round_to.or((is_whole || old >= 100.0 && old.fract() == 0.0).then_some(1.0));
        if unit.is_some_and(|it| !it.is_normal() || it < 0.0 || is_whole && it.fract() != 0.0) {
            return None;
        }
        // Games count in thousandths.
        let finest = if column.is_some() && !(old > 0.0 && old < 0.01) { 1e-3 } else { 1e-12 };
        let least = if old > 0.0 {
            unit.unwrap_or(finest)
        } else if old == 0.0 {
            0.0
        } else {
            -MAX_SIZE
        };
        let min =
            limits.min.unwrap_or(least).max(column.and_then(|it| it.min).unwrap_or(-MAX_SIZE));
        let max =
            limits.max.unwrap_or(MAX_SIZE).min(column.and_then(|it| it.max).unwrap_or(MAX_SIZE));
        let multiple = |end: f64, round: fn(f64) -> f64| {
            unit.map_or(end, |unit| as_shown(round(as_shown(end / unit)) * unit))
        };
        let (min, max) = (multiple(min, f64::ceil), multiple(max, f64::floor));
        let span = match limits.max {
            Some(_) if min > -MAX_SIZE => (max - min) / 4.0,
            _ => old.abs().max(1.0),
        };
        let span = span.max(unit.unwrap_or(finest));
        (min <= max).then_some(Self { cell, old, min, max, unit, finest, span })
    }

    pub fn after(&self, shift: f64) -> f64 {
        if shift == 0.0 {
            return self.old;
        }
        let exact = match self.is_scaled() {
            true => self.old * shift.exp(),
            false => self.old + self.span * shift.sinh(),
        };
        let exact = exact.clamp(self.min, self.max);
        let digit = || 10f64.powi(exact.abs().max(1e-12).log10().floor() as i32 - 3);
        let unit = self.unit.unwrap_or_else(|| digit().max(self.finest));
        let new = as_shown((exact / unit).round() * unit).clamp(self.min, self.max);
        // Rounding never pushes a number the other way.
        let is_backward =
            (new - self.old) * shift < 0.0 && (self.min..=self.max).contains(&self.old);
        if is_backward { self.old } else { new }
    }

    /// The reverse of [`after`](Self::after).
    pub fn shift_to(&self, number: f64) -> f64 {
        match self.is_scaled() {
            true => {
                (number.max(self.unit.unwrap_or(self.finest).min(self.old) / 4.0) / self.old).ln()
            }
            false => ((number - self.old) / self.span).asinh(),
        }
    }

    /// The least and the greatest shift that make a difference.
    pub fn shifts(&self) -> [f64; 2] {
        [self.min, self.max].map(|end| self.shift_to(end))
    }

    /// A factor cannot take it from 0, or past it.
    fn is_scaled(&self) -> bool {
        self.old > 0.0 && self.min >= 0.0
    }

    pub fn change(&self, lab: &Lab, new: f64) -> NumberChange {
        let (cell, name) = (self.cell.name().into(), lab.label(&self.cell));
        NumberChange { cell, name, old: self.old, new }
    }
}
