//! JSON as people edit it: read with mistakes placed at their line, and written to review well.

mod node;
mod tree;
mod write;

pub(super) use node::Node;
pub(super) use tree::{Step, Tree, line_of};
pub(super) use write::to_text;

/// Keys that Bistro does not know, kept as they were written.
pub type Extra = serde_json::Map<String, serde_json::Value>;
