//! Sizes as people write and read them. A KB is 1,024 bytes and an MB 1,024 KB, as WeChat counts.

use schemars::JsonSchema;
use serde::Deserialize;

pub(crate) const MB: u64 = 1 << 20;
const UNITS: [(&str, u64); 3] = [("GB", 1 << 30), ("MB", MB), ("KB", 1 << 10)];

/// A number of bytes, or text such as `"4 MB"` or `"512 KB"`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a size, such as \"4 MB\"")]
pub enum Size {
    Bytes(u64),
    Text(String),
}

impl Size {
    /// The number of bytes, or else the text that is not a size.
    pub fn bytes(&self) -> Result<u64, &str> {
        match self {
            Self::Bytes(bytes) => Ok(*bytes),
            Self::Text(text) => parse(text).ok_or(text),
        }
    }
}

fn parse(text: &str) -> Option<u64> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let factor = match unit.trim_end_matches("IB").trim_end_matches('B') {
        "" => 1,
        prefix => UNITS.iter().find(|(name, _)| name.strip_suffix('B') == Some(prefix))?.1,
    };
    let number = number.trim().parse().ok().filter(|number: &f64| *number >= 0.0)?;
    Some((number * factor as f64) as u64)
}

/// `812 B`, `34.5 KB`, `1.27 MB`, `4 MB`.
pub fn show_size(bytes: u64) -> String {
    let Some((unit, factor)) = UNITS.into_iter().find(|(_, factor)| bytes >= *factor) else {
        return format!("{bytes} B");
    };
    let number = bytes as f64 / factor as f64;
    let decimals = match number {
        _ if bytes.is_multiple_of(factor) => 0,
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{number:.decimals$} {unit}")
}
