//! `player.json`: what the player is to play, and where each file lies.

use std::collections::BTreeMap;

use bistro_base::disk::Blob;
use bistro_base::problems::Problem;
use serde::{Deserialize, Serialize};

use crate::bundle::{Entry, md5_of};
use crate::check::Snapshot;

pub(crate) const PLAYER_FILE: &str = "player.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerFile {
    pub game: String,
    pub title: String,
    pub save_key: String,
    /// Whether that key is made from the project's name, and so changes with it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub saves_by_name: bool,
    pub languages: Vec<String>,
    /// Where the WebAssembly lies.
    pub rules: String,
    /// By their paths in the bundle.
    pub files: BTreeMap<String, Location>,
    /// From a cue, or `music`, to a path in the bundle.
    pub sounds: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ad_unit: Option<String>,
    /// Whether a server tells the page of changes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub live: bool,
    /// Whether the page is that of a match on such a server.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_match: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Location {
    /// A relative URL, or a path in WeChat's package.
    pub url: String,
    pub size: u64,
    pub hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub package: Option<String>,
}

impl Location {
    pub(super) fn new(url: String, entry: &Entry, package: Option<String>) -> Self {
        Self { url, size: entry.size, hash: entry.md5.clone(), package }
    }
}

impl PlayerFile {
    /// With no files yet.
    pub fn new(snapshot: &Snapshot) -> Self {
        let config = &snapshot.config;
        let game = snapshot.game.map_or("", |game| game.name());
        let saved_as = config.save_key.as_ref().unwrap_or(&config.name);
        Self {
            game: game.to_owned(),
            title: if config.name.is_empty() { game.to_owned() } else { config.name.clone() },
            save_key: format!("{game}-{}", &md5_of(saved_as)[..12]),
            saves_by_name: config.save_key.is_none(),
            languages: config.languages.iter().filter(|_| config.format >= 2).cloned().collect(),
            sounds: snapshot.sounds().into_iter().map(|it| (it.cue.to_owned(), it.path)).collect(),
            ..Self::default()
        }
    }

    /// Without a key, saves are kept under the name. The player finds what an earlier name left
    /// only at the same address, and some hosts give each upload another.
    pub(super) fn lack_of_save_key(&self, snapshot: &Snapshot, earlier: Option<&Self>) -> Problem {
        let name_in_toml = |name: &str| toml::Value::from(name).to_string();
        let problem = match earlier
            .filter(|it| it.game == self.game && it.save_key != self.save_key)
        {
            Some(earlier) => {
                Problem::error("no-save-key").form("moved").arg("key", name_in_toml(&earlier.title))
            }
            None => Problem::warning("no-save-key").arg("key", name_in_toml(&snapshot.config.name)),
        };
        problem.at(snapshot.config.place(&["name"]))
    }

    pub fn to_blob(&self) -> Blob {
        Blob::new(format!("{:#}\n", serde_json::json!(self)))
    }
}
