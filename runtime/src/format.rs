//! Reading the JSON of bundles, saves and recordings, each of which carries a format number.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The format of the bundles, saves and recordings that this version writes.
pub const FORMAT: u64 = 1;

/// Why a save, a recording or a file of a bundle cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// A later version wrote it, in this format. Leave the file alone.
    #[error("format {0} is newer than format {FORMAT}, which this version reads")]
    Newer(u64),
    /// It is not JSON of the right shape. This is the parser's account, with the line and column.
    #[error("{0}")]
    Malformed(String),
    /// The key with this name holds something that no game could have written.
    #[error("the value of `{0}` is impossible")]
    Impossible(String),
}

/// Checks the `format` key alone, since a newer file may differ in any other.
pub(crate) fn check(json: &[u8]) -> Result<(), FormatError> {
    #[derive(Deserialize)]
    struct Numbered {
        format: u64,
    }
    match parse::<Numbered>(json)?.format {
        0 => Err(FormatError::Impossible("format".into())),
        1..=FORMAT => Ok(()),
        newer => Err(FormatError::Newer(newer)),
    }
}

pub(crate) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, FormatError> {
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    serde_json::from_slice(json).map_err(|error| FormatError::Malformed(error.to_string()))
}

/// An object as JSON with one key a line, and one item a line in long lists, so that it diffs well.
pub(crate) fn lines(object: &impl Serialize) -> String {
    let Ok(Value::Object(keys)) = serde_json::to_value(object) else { return String::new() };
    let entries = keys.iter().map(|(key, value)| match value {
        Value::Array(items)
            if items.first().is_some_and(|item| item.is_array() || item.is_object()) =>
        {
            let items: Vec<_> = items.iter().map(Value::to_string).collect();
            format!("  \"{key}\": [\n    {}\n  ]", items.join(",\n    "))
        }
        _ => format!("  \"{key}\": {value}"),
    });
    format!("{{\n{}\n}}\n", entries.collect::<Vec<_>>().join(",\n"))
}
