//! JSON as people edit it: read with mistakes placed at their line, and changed in its own style.

mod compare;
mod parse;
pub mod restyle;
mod styled;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error as _};

pub use compare::{first_difference, is_same};
pub use parse::{Error, Step, from_text, line_of, parse};
pub use styled::in_style_of;

/// Keys that Bistro does not know, kept as they were written.
pub type Extra = serde_json::Map<String, serde_json::Value>;

/// A text without its quotes, and any other value as JSON.
pub fn unquoted(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// For `deserialize_with`, on a field that holds lists of a fixed length. TOML's reader passes over
/// any further items, so `[0,5, 1]` would be read as `[0, 5]`; JSON's refuses them.
pub fn exact_lists<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    T::deserialize(serde_json::Value::deserialize(from)?).map_err(D::Error::custom)
}
