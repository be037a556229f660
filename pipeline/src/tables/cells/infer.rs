//! The type of a column that nothing declares: the first that fits all of its values.

use bistro_workbook::{Entry, Raw, as_shown, calendar, trim};

use super::{Notation, Numeral, truth_word};
use crate::tables::Kind;
use crate::tables::value::LIST_SEPARATORS;

/// What has been seen of a column so far. `At` is where a cell is.
pub struct Inference<'a, At> {
    numbers: usize,
    fractions: usize,
    /// How many of those are like `1.200`, and the first.
    twofold: usize,
    first_twofold: Option<(At, &'a Raw)>,
    has_truth: bool,
    has_date: bool,
    has_code: bool,
    words: usize,
    first_number: Option<(At, &'a Raw)>,
    first_word: Option<(At, &'a Raw)>,
    first_with_comma: Option<(At, &'a Raw)>,
}

/// A cell that makes the inferred type doubtful.
pub enum Doubt<'a, At> {
    /// The first of the rarer sort, where numbers are mixed with text.
    Mixed(At, &'a Raw),
    /// `100,200`, taken for a number although it may be a list.
    Comma(At, &'a Raw),
    /// `1.200` among whole numbers, taken for a fraction although it may be twelve hundred.
    Point(At, &'a Raw),
}

impl<'a, At: Copy> Inference<'a, At> {
    pub fn new() -> Self {
        Self {
            numbers: 0,
            fractions: 0,
            twofold: 0,
            first_twofold: None,
            has_truth: false,
            has_date: false,
            has_code: false,
            words: 0,
            first_number: None,
            first_word: None,
            first_with_comma: None,
        }
    }

    pub fn see(&mut self, at: At, raw: &'a Raw, notation: Notation) {
        match raw {
            Raw::Number(number) => self.see_number(at, raw, as_shown(*number)),
            Raw::Bool(_) => self.has_truth = true,
            Raw::Date(_) => self.has_date = true,
            Raw::Text(text) if !raw.is_blank() => self.see_text(at, raw, trim(text), notation),
            _ => {}
        }
    }

    fn see_number(&mut self, at: At, raw: &'a Raw, number: f64) {
        self.numbers += 1;
        self.fractions += usize::from(number.fract() != 0.0);
        self.first_number.get_or_insert((at, raw));
    }

    fn see_text(&mut self, at: At, raw: &'a Raw, text: &str, notation: Notation) {
        let numeral = Numeral::read(text);
        let number = numeral.as_ref().and_then(|n| n.resolve(notation, false)?.as_f64());
        match (numeral, number) {
            (Some(numeral), _) if numeral.is_code => self.has_code = true,
            (Some(numeral), Some(number)) => {
                if text.contains([',', '，']) && !notation.allows_decimal_comma {
                    self.first_with_comma.get_or_insert((at, raw));
                } else if numeral.has_two_readings() && number.abs() < 1000.0 {
                    self.twofold += 1;
                    self.first_twofold.get_or_insert((at, raw));
                }
                self.see_number(at, raw, number);
            }
            // As a float it will be reported as ambiguous.
            (Some(numeral), None)
                if numeral.has_two_readings() && notation.allows_decimal_comma =>
            {
                self.see_number(at, raw, 0.5);
            }
            _ if truth_word(text).is_some() => self.has_truth = true,
            // `2026.1.2` is as likely a version, and `12:30` a score.
            _ if text.contains(['-', '/', '年']) && calendar::from_text(text).is_some() => {
                self.has_date = true;
            }
            _ => {
                self.words += 1;
                self.first_word.get_or_insert((at, raw));
            }
        }
    }

    pub fn finish(self) -> (Kind, Option<Doubt<'a, At>>) {
        let has_text = self.words > 0 || self.has_code;
        let kind = match (self.numbers > 0, self.has_truth, self.has_date, has_text) {
            (true, false, false, false) if self.fractions > 0 => Kind::Float,
            (true, false, false, false) => Kind::Int,
            (false, true, false, false) => Kind::Bool,
            (false, false, true, false) => Kind::Date,
            _ => Kind::Text,
        };
        let doubt = match kind {
            Kind::Text if self.numbers > 0 && (self.words > 0 || self.has_truth) => {
                let word = self.first_word.filter(|_| self.words <= self.numbers);
                word.or(self.first_number).map(|(at, raw)| Doubt::Mixed(at, raw))
            }
            Kind::Text => None,
            _ if self.twofold >= self.fractions.max(1) && self.twofold < self.numbers => {
                self.first_twofold.map(|(at, raw)| Doubt::Point(at, raw))
            }
            _ => self.first_with_comma.map(|(at, raw)| Doubt::Comma(at, raw)),
        };
        (kind, doubt)
    }
}

/// Whether a header could not hold this: a number, a list of numbers, a date, a failed formula.
pub fn looks_like_data(entry: &Entry) -> bool {
    let Raw::Text(text) = &entry.value else { return entry.is_filled() };
    let mut pieces = trim(text).trim_matches(['[', ']']).split(LIST_SEPARATORS);
    Numeral::read(text).is_some()
        || pieces.all(|piece| Numeral::read(piece).is_some())
        || calendar::from_text(trim(text)).is_some()
}
