//! Durations as designers type them (`90s`, `15m`, `1h30m`, `7d`), and as reports say them.

use std::fmt;
use std::str::FromStr;

use bistro_base::tr;
use bistro_engine::Millis;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const DAY: u64 = 86_400_000;
const MAX_SPAN: Millis = Millis(3650 * DAY);

/// Each unit's length, the spelling that is written, and the others that are read.
const UNITS: [(u64, &str, &[&str]); 5] = [
    (DAY, "d", &["day", "days", "天"]),
    (3_600_000, "h", &["hr", "hour", "hours", "小时"]),
    (60_000, "m", &["min", "mins", "minute", "minutes", "分", "分钟"]),
    (1000, "s", &["sec", "secs", "second", "seconds", "秒"]),
    (1, "ms", &[]),
];

/// A duration such as `90s`, `15m`, `1h30m` or `7d`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(into = "String", try_from = "String")]
pub struct Span(pub Millis);

#[derive(Debug)]
pub struct NotASpan;

impl fmt::Display for NotASpan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("balance-not-a-span"))
    }
}

impl std::error::Error for NotASpan {}

impl FromStr for Span {
    type Err = NotASpan;

    fn from_str(text: &str) -> Result<Self, NotASpan> {
        let is_numeral = |c: char| c.is_ascii_digit() || c == '.';
        let text = text.to_lowercase();
        let (mut rest, mut total) = (text.trim(), Millis::ZERO);
        loop {
            let (number, after) = rest.split_at(rest.find(|c| !is_numeral(c)).ok_or(NotASpan)?);
            let (name, after) = after.split_at(after.find(is_numeral).unwrap_or(after.len()));
            let is_named = |unit: &&(u64, &str, &[&str])| {
                unit.1 == name.trim() || unit.2.contains(&name.trim())
            };
            let unit = UNITS.iter().find(is_named).ok_or(NotASpan)?.0;
            let count: f64 = number.parse().map_err(|_| NotASpan)?;
            (rest, total) = (after, total + Millis((count * unit as f64).round() as u64));
            if rest.is_empty() {
                return (total <= MAX_SPAN).then_some(Self(total)).ok_or(NotASpan);
            }
        }
    }
}

/// Exact, and read back as the same span.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0.0;
        if rest == 0 {
            return f.write_str("0s");
        }
        for (length, name, _) in UNITS {
            if rest >= length {
                write!(f, "{}{name}", rest / length)?;
                rest %= length;
            }
        }
        Ok(())
    }
}

impl From<Span> for String {
    fn from(span: Span) -> Self {
        span.to_string()
    }
}

impl TryFrom<String> for Span {
    type Error = NotASpan;

    fn try_from(text: String) -> Result<Self, NotASpan> {
        text.parse()
    }
}

/// Seconds in the current language, in the two largest units: `4m 30s`.
pub fn spoken(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    let units = [
        (whole / 86_400, tr!("balance-days", count = whole / 86_400)),
        (whole / 3600 % 24, tr!("balance-hours", count = whole / 3600 % 24)),
        (whole / 60 % 60, tr!("balance-minutes", count = whole / 60 % 60)),
        (whole % 60, tr!("balance-seconds", count = whole % 60)),
    ];
    let shown = units.into_iter().skip_while(|unit| unit.0 == 0).take(2).filter(|unit| unit.0 > 0);
    let words: Vec<_> = shown.map(|unit| unit.1).collect();
    if words.is_empty() { tr!("balance-seconds", count = 0) } else { words.join(" ") }
}
