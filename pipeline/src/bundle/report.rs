//! What a build made, and what it weighs.

use bistro_atlas::Atlas;
use bistro_base::problems::Problem;

use super::Entry;
use super::assemble::ATLAS_FOLDER;
use crate::export_plan::Share;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub version: u64,
    /// Every file but the manifest, in the order of their paths.
    pub files: Vec<Entry>,
    /// The main package, each sub-package, the remote files if there are any, then the total.
    pub weights: Vec<Weight>,
    /// What players who have the bundle in [`Options::since`](super::Options) would download.
    pub downloads: Option<Vec<Entry>>,
    /// How many sprites only switched-off or server-only content names.
    pub sprites_left_out: usize,
    /// How many assets only such content names.
    pub assets_left_out: usize,
    /// What weighing found. After an export, these are only warnings.
    pub problems: Vec<Problem>,
}

impl Report {
    /// What an atlas's pages and their descriptions weigh.
    pub fn bytes_of(&self, atlas: &Atlas) -> u64 {
        let is_page = |entry: &&Entry| {
            let name = entry.path.strip_prefix(ATLAS_FOLDER).unwrap_or_default();
            let extension = name.rsplit('.').next().unwrap_or_default();
            (0..atlas.pages.len()).any(|page| atlas.file_name(page, extension) == name)
        };
        self.files.iter().filter(is_page).map(|entry| entry.size).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weight {
    pub of: Share,
    pub files: usize,
    pub bytes: u64,
    pub budget: Option<u64>,
}

impl Weight {
    pub fn is_over_budget(&self) -> bool {
        self.budget.is_some_and(|budget| self.bytes > budget)
    }
}
