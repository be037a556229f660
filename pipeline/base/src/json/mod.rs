//! JSON as people edit it: read with mistakes placed at their line, and changed in its own style.

mod compare;
mod parse;
pub mod restyle;
mod styled;

pub use compare::{first_difference, is_same};
pub use parse::{Error, Step, from_text, line_of, parse};
pub use styled::in_style_of;

/// Keys that Bistro does not know, kept as they were written.
pub type Extra = serde_json::Map<String, serde_json::Value>;

/// A text without its quotes, and any other value as JSON.
pub fn unquoted(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
