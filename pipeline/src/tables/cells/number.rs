//! Numbers typed as text, in the ways of different keyboards and countries.

use bistro_base::names::half_width;
use bistro_workbook::{as_shown, trim};
use compact_str::CompactString;

use crate::tables::Value;
use crate::tables::value::EXACT_IN_A_SHEET;

/// What a column as a whole says about its commas and points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Notation {
    /// Whether the file is of a kind in which `1,5` is one and a half.
    pub allows_decimal_comma: bool,
    pub has_decimal_comma: bool,
    pub has_decimal_point: bool,
}

/// Text that reads as a number.
#[derive(Debug)]
pub struct Numeral {
    /// An `Int` or a `Float`, taking `mark` for the decimal mark.
    value: Value,
    /// A comma or a point that is, or may be, the decimal mark.
    mark: Option<char>,
    /// The other reading of `1,200` or `1.200`.
    thousands: Option<i64>,
    /// Whether something else groups its thousands, which leaves no doubt about `mark`.
    is_grouped: bool,
    /// Whether it could as well be a code or a label: `007`, `+86`, `12E3`, `50%`, twenty digits.
    pub is_code: bool,
}

impl Notation {
    pub fn learn(&mut self, numeral: &Numeral) {
        self.has_decimal_comma |= numeral.mark == Some(',') && numeral.thousands.is_none();
        self.has_decimal_point |= numeral.mark == Some('.') && numeral.thousands.is_none();
    }
}

impl Numeral {
    pub fn read(text: &str) -> Option<Self> {
        let text = trim(text);
        if let Ok(number) = text.parse::<i64>() {
            let digits = text.trim_start_matches('-');
            let is_code = digits.len() > 15 || (digits.len() > 1 && digits.starts_with(['0', '+']));
            return Some(Self {
                value: number.into(),
                mark: None,
                thousands: None,
                is_grouped: false,
                is_code,
            });
        }
        let ascii: CompactString = text.chars().map(narrow).collect::<Option<_>>()?;
        let (plain, is_percentage) = match ascii.strip_suffix('%') {
            Some(number) => (number.trim_end(), true),
            None => (ascii.as_str(), false),
        };
        let unsigned = plain.strip_prefix(['-', '+']).unwrap_or(plain);
        let (digits, exponent) = unsigned.split_at(unsigned.find('e').unwrap_or(unsigned.len()));
        let (whole, mark, fraction) = split_decimal(digits);
        if !is_grouped_properly(whole) || !is_digits(fraction) {
            return None;
        }
        let sign = if plain.starts_with('-') { "-" } else { "" };
        let bare: CompactString = whole.chars().filter(char::is_ascii_digit).collect();
        let joined = |mark| compact_str::format_compact!("{sign}{bare}{mark}{fraction}{exponent}");
        let value = match (mark, joined("").parse::<i64>()) {
            (None, Ok(number)) if !is_percentage => Value::Int(number),
            _ => {
                let number = joined(".").parse::<f64>().ok().filter(|number| number.is_finite())?;
                Value::Float(as_shown(if is_percentage { number / 100.0 } else { number }))
            }
        };
        let starts_a_group =
            bare == whole && (1..=3).contains(&bare.len()) && !bare.starts_with('0');
        let is_twofold = starts_a_group && fraction.len() == 3 && !is_percentage;
        let is_code = is_percentage
            || plain.starts_with('+')
            || bare.len() > 15
            || (bare.len() > 1 && bare.starts_with('0'))
            || (mark.is_some() && fraction.is_empty())
            || (mark.is_none() && !exponent.is_empty() && !exponent.contains(['+', '-']));
        let thousands = is_twofold.then(|| joined("").parse().ok()).flatten();
        Some(Self { value, mark, thousands, is_grouped: bare != whole, is_code })
    }

    /// Nothing if the column leaves it ambiguous.
    pub fn resolve(&self, notation: Notation, is_whole: bool) -> Option<Value> {
        let Notation { allows_decimal_comma, has_decimal_comma, has_decimal_point } = notation;
        let is_comma = self.mark == Some(',');
        let Some(thousands) = self.thousands else {
            let is_clear = !is_comma || allows_decimal_comma || self.is_grouped;
            return is_clear.then(|| self.value.clone());
        };
        let is_decimal = match (allows_decimal_comma, has_decimal_comma, has_decimal_point) {
            (false, true, _) if is_comma => return None,
            (false, _, false) if is_whole && !is_comma => return None,
            (false, ..) => !is_comma,
            (true, true, false) => is_comma,
            (true, false, true) => !is_comma,
            (true, false, false) if is_whole => false,
            (true, ..) => return None,
        };
        Some(if is_decimal { self.value.clone() } else { thousands.into() })
    }

    pub fn has_two_readings(&self) -> bool {
        self.thousands.is_some()
    }
}

/// Whether a spreadsheet has had to round this number.
pub fn has_lost_digits(number: f64) -> bool {
    number.abs() >= EXACT_IN_A_SHEET
}

/// The decimals and the exponent of `2.02603E+11`: the form in which Excel saves a number to a CSV
/// file without its last digits.
pub fn abbreviation(text: &str) -> Option<(usize, usize)> {
    let (digits, exponent) = trim(text).trim_start_matches('-').split_once("E+")?;
    let (first, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_excels = first.len() == 1 && exponent.len() >= 2;
    let is_number = is_excels && [first, decimals, exponent].into_iter().all(is_digits);
    Some((decimals.len(), exponent.parse().ok()?)).filter(|(kept, all)| is_number && kept < all)
}

/// The ASCII form of a character that a number may have.
fn narrow(c: char) -> Option<char> {
    let c = match c {
        '\u{A0}' | '\u{2009}' | '\u{202F}' | '\u{3000}' => ' ',
        '−' | '–' => '-',
        '’' => '\'',
        'E' => 'e',
        other => half_width(other),
    };
    matches!(c, '0'..='9' | '+' | '-' | '.' | ',' | ' ' | '\'' | 'e' | '%').then_some(c)
}

/// The last comma or point is the decimal mark, unless there are several of its kind.
fn split_decimal(digits: &str) -> (&str, Option<char>, &str) {
    let mark = digits.chars().rfind(|c| matches!(c, ',' | '.'));
    match mark.and_then(|mark| Some((mark, digits.rsplit_once(mark)?))) {
        Some((mark, (whole, fraction))) if !whole.contains(mark) => (whole, Some(mark), fraction),
        _ => (digits, None, ""),
    }
}

fn is_grouped_properly(whole: &str) -> bool {
    let Some(separator) = whole.chars().find(|c| !c.is_ascii_digit()) else { return true };
    let mut groups = whole.split(separator);
    matches!(separator, ',' | '.' | ' ' | '\'')
        && groups.next().is_some_and(|first| (1..=3).contains(&first.len()))
        && !whole.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
