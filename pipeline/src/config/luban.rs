//! `[luban]` in `bistro.toml`.

use bistro_base::encoding::Encoding;
use schemars::JsonSchema;
use serde::Deserialize;

/// Where a Luban project's definitions are, and what Luban's command line used to say.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LubanConfig {
    /// Its `luban.conf`: in the game, as `../DataTables/luban.conf`, or under `luban/`.
    pub config: String,
    /// The target that `bistro build` gives. By default `client`.
    pub client: Option<String>,
    /// The target that `bistro build --server` gives. By default `server`; with none, everything.
    pub server: Option<String>,
    /// The target that `bistro build --into` writes in the game, if not the client's.
    pub into: Option<String>,
    /// Whether tables with a key, and maps, are objects, as in Luban's `json2`.
    #[serde(default)]
    pub json2: bool,
    /// The encoding of its CSV files, where they are not Unicode.
    #[schemars(with = "Option<String>")]
    pub encoding: Option<Encoding>,
    /// The folder that `path=` counts from, itself from the game's folder.
    pub path_root: Option<String>,
    /// Tables that Bistro neither reads nor writes, by their full names.
    #[serde(default)]
    pub leave_out: Vec<String>,
    /// Whether `luban.conf` has Luban write the translation of a `text` in place of its key.
    #[serde(skip)]
    pub translates_texts: bool,
}
