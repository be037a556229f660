//! `[routes]` in `bistro.toml`.

use schemars::JsonSchema;
use serde::Deserialize;

/// Rules for the routes whose name matches: `[routes."lane_*"]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RouteConfig {
    /// Whether every cell between its waypoints must be walkable.
    pub walkable: bool,
}
