//! What a build made, and what it weighs.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub version: u64,
    /// Every file but the manifest, in the order of their paths.
    pub files: Vec<Entry>,
    /// The main package, each sub-package, the remote files if there are any, then the total.
    pub weights: Vec<Weight>,
    /// What players who have the bundle in [`Options::since`](super::Options) would download.
    pub downloads: Option<Vec<Entry>>,
}

/// One file of a bundle, as its manifest lists it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Entry {
    pub path: String,
    pub size: u64,
    pub md5: String,
    /// The name of its sub-package, or `remote`. The main package's files have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub package: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weight {
    pub of: Share,
    pub files: usize,
    pub bytes: u64,
    pub budget: Option<u64>,
}

/// A part of the bundle that is weighed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Share {
    Main,
    Sub(String),
    Remote,
    /// The main package and the sub-packages.
    Total,
}
