//! Exact decimal numbers, so that 50 × 1.15 is 57.5 and three steps of 0.1 are 0.3.

use std::fmt;

/// `digits` ÷ 10^`places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub(super) digits: i128,
    pub(super) places: u32,
}

/// The powers of ten that an `i128` holds.
const MAX_PLACES: u32 = 38;

impl Decimal {
    /// Reads `12`, `-0.5` or `1e6`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if !fraction.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
        let places = (fraction.len() as i64).checked_sub(exponent.parse().ok()?)?;
        let size = u32::try_from(places.unsigned_abs()).ok().filter(|it| *it <= MAX_PLACES)?;
        Some(match places < 0 {
            true => Self { digits: digits.checked_mul(10i128.pow(size))?, places: 0 },
            false => Self { digits, places: size },
        })
    }

    /// The shortest decimal that reads as this number.
    pub fn of(number: f64) -> Option<Self> {
        Self::parse(&number.to_string())
    }

    pub fn times(self, other: Self) -> Option<Self> {
        let places = Some(self.places + other.places).filter(|it| *it <= MAX_PLACES)?;
        Some(Self { digits: self.digits.checked_mul(other.digits)?, places })
    }

    /// The nearest whole number. A half goes away from zero, as in a spreadsheet.
    pub fn rounded(self) -> Option<i64> {
        let one = 10i128.pow(self.places);
        (self.digits.checked_add(self.digits.signum() * (one / 2))? / one).try_into().ok()
    }

    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::NAN)
    }
}

impl From<i64> for Decimal {
    fn from(whole: i64) -> Self {
        Self { digits: whole.into(), places: 0 }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, size) = (10u128.pow(self.places), self.digits.unsigned_abs());
        write!(f, "{}{}", if self.digits < 0 { "-" } else { "" }, size / one)?;
        let fraction = format!("{:0places$}", size % one, places = self.places as usize);
        match fraction.trim_end_matches('0') {
            "" => Ok(()),
            fraction => write!(f, ".{fraction}"),
        }
    }
}
