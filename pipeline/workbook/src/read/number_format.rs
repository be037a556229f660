//! What a cell's number format says about what was typed into it.

use std::collections::HashMap;

use crate::Raw;
use crate::calendar::FIRST_SURE_DAY;
use crate::formulas::Epoch;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shown {
    #[default]
    Plain,
    /// With a thousands separator.
    Grouped,
    Date,
    /// As hours, minutes or seconds, with no day.
    Time,
    /// As elapsed time, which has no epoch.
    Duration,
}

/// A workbook's number formats, and the format of each of its cell styles.
#[derive(Default)]
pub(super) struct Styles {
    custom: HashMap<u32, Shown>,
    styles: Vec<Shown>,
}

impl Styles {
    /// Far more than Excel allows.
    const MAX_COUNT: usize = 1 << 20;

    /// Formats come before the styles that use them.
    pub fn add_format(&mut self, id: u32, code: &str) {
        if self.custom.len() < Self::MAX_COUNT {
            self.custom.insert(id, Shown::by_code(code));
        }
    }

    pub fn add_style(&mut self, format: u32) {
        if self.styles.len() < Self::MAX_COUNT {
            self.styles.push(self.custom.get(&format).copied().unwrap_or(Shown::by_id(format)));
        }
    }

    pub fn shown(&self, style: u32) -> Shown {
        self.styles.get(style as usize).copied().unwrap_or_default()
    }
}

/// Whether a number in this format is read as a date or a time.
pub fn shows_date(format_id: u32, custom_code: Option<&str>) -> bool {
    let shown = custom_code.map_or(Shown::by_id(format_id), Shown::by_code);
    matches!(shown, Shown::Date | Shown::Time | Shown::Duration)
}

impl Shown {
    pub fn value(self, number: f64, counts_from_1904: bool) -> Raw {
        match self {
            _ if !number.is_finite() => Raw::Error("#NUM!".into()),
            Self::Plain | Self::Grouped => Raw::Number(number),
            _ if counts_from_1904 && !self.is_elapsed(number) => {
                Raw::Date(Epoch::OF_1904.days(number))
            }
            Self::Date | Self::Time | Self::Duration => Raw::Date(number),
        }
    }

    /// Whether the number is a length of time. `36:00` typed into a cell shown as `h:mm` is one too.
    pub fn is_elapsed(self, days: f64) -> bool {
        self == Self::Duration || (self == Self::Time && days < FIRST_SURE_DAY)
    }

    /// The formats that every workbook has. 27 to 36 and 50 to 58 are East Asian dates.
    fn by_id(id: u32) -> Self {
        match id {
            3..=8 | 37..=44 => Self::Grouped,
            46 => Self::Duration,
            18..=21 | 32..=33 | 45 | 47 => Self::Time,
            14..=17 | 22 | 27..=31 | 34..=36 | 50..=58 | 71..=81 => Self::Date,
            _ => Self::Plain,
        }
    }

    fn by_code(code: &str) -> Self {
        let code = code.to_ascii_lowercase();
        let (mut marks, mut rest) = (String::new(), code.chars());
        while let Some(mark) = rest.next() {
            match mark {
                ';' => break,
                '"' => drop(rest.find(|c| *c == '"')),
                '\\' | '_' | '*' => drop(rest.next()),
                '[' => {
                    let inside: String = rest.by_ref().take_while(|c| *c != ']').collect();
                    if !inside.is_empty() && inside.chars().all(|c| "hms".contains(c)) {
                        return Self::Duration;
                    }
                }
                _ => marks.push(mark),
            }
        }
        if marks.contains(['y', 'm', 'd', 'h', 's']) && !marks.contains("standard") {
            if marks.contains(['y', 'd']) || !marks.contains(['h', 's']) {
                Self::Date
            } else {
                Self::Time
            }
        } else if marks.contains(",#") || marks.contains(",0") {
            Self::Grouped
        } else {
            Self::Plain
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_formats_own_marks_count() {
        for (code, shown) in [
            ("General", Shown::Plain),
            ("0\" days\"", Shown::Plain),
            ("[Red]0.0\\s", Shown::Plain),
            ("#,##0_);[Red](#,##0)", Shown::Grouped),
            ("[$-804]m\"月\"d\"日\"", Shown::Date),
            ("h:mm AM/PM", Shown::Time),
            ("[h]:mm", Shown::Duration),
        ] {
            assert_eq!(Shown::by_code(code), shown, "{code}");
        }
    }
}
