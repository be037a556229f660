//! What `path=` and `regex=` ask of a text.

use regex_automata::meta::Regex;

/// How a text names one of the game's files.
#[derive(Clone, Debug, PartialEq)]
pub enum PathRule {
    /// It stands between these two.
    Between(String, String),
    Godot,
    Unreal,
}

impl PathRule {
    /// Reads `unity`, `ue`, `godot` or `normal;ui/*.png`. Also says whether the first word ends in
    /// `?`, which allows empty text.
    pub(super) fn parse(spelt: &str) -> Option<(Self, bool)> {
        let (word, pattern) = spelt.split_once(';').unwrap_or((spelt, ""));
        let rule = match (word.trim_end_matches('?'), pattern.split_once('*')) {
            ("normal", Some((before, after))) => Self::Between(before.into(), after.into()),
            ("unity", None) => Self::Between(String::new(), String::new()),
            ("godot", None) => Self::Godot,
            ("ue", None) => Self::Unreal,
            _ => return None,
        };
        Some((rule, word.ends_with('?')))
    }

    /// The files that a text may mean.
    pub(in crate::tables) fn paths(&self, text: &str) -> Vec<String> {
        match self {
            Self::Between(before, after) => vec![format!("{before}{text}{after}")],
            Self::Godot => Vec::from_iter(text.strip_prefix("res://").map(Into::into)),
            Self::Unreal => {
                let files = |it| ["uasset", "umap"].map(|extension| format!("{it}.{extension}"));
                unreal_package(text).into_iter().flat_map(files).collect()
            }
        }
    }
}

/// `UI/Menu` for `/Game/UI/Menu`, or for `Blueprint'/Game/UI/Menu.Menu_C'`.
fn unreal_package(text: &str) -> Option<&str> {
    let quoted = text.strip_suffix('\'').and_then(|it| Some(it.split_once('\'')?.1));
    let path = quoted.unwrap_or(text).strip_prefix("/Game/")?;
    let (package, object) = path.split_once('.').unwrap_or((path, ""));
    package.ends_with(object.strip_suffix("_C").unwrap_or(object)).then_some(package)
}

/// A regular expression, which may match anywhere in a text.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub spelt: String,
    regex: Regex,
}

impl Pattern {
    /// Nothing if it is wrong, or looks around or back.
    pub(super) fn new(spelt: &str) -> Option<Self> {
        Some(Self { spelt: spelt.to_owned(), regex: Regex::new(spelt).ok()? })
    }

    pub(in crate::tables) fn is_in(&self, text: &str) -> bool {
        self.regex.is_match(text)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.spelt == other.spelt
    }
}
