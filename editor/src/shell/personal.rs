//! What belongs to the user rather than to a project: preferences, and the scratch copy.

use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use bistro_base::words::Language;
use bistro_pipeline::config::CONFIG_FILE;
use bistro_pipeline::project::{self, DEFAULT_SAMPLE};
use egui::ThemePreference;
use serde::{Deserialize, Serialize};

use super::layout::Layout;

const PREFERENCES_FILE: &str = "preferences.json";
const SCRATCH_FOLDER: &str = "scratch";
const MAX_RECENT: usize = 10;

/// `BISTRO_HOME`, else `instead`, else the system's place for an application's data.
pub(super) fn home(instead: Option<&Path>) -> PathBuf {
    let named = std::env::var_os("BISTRO_HOME").filter(|name| !name.is_empty()).map(PathBuf::from);
    let usual = || Some(directories::ProjectDirs::from("", "", "Bistro")?.data_local_dir().into());
    let home = named.or(instead.map(Path::to_owned)).or_else(usual);
    home.unwrap_or_else(|| std::env::temp_dir().join("bistro"))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    pub theme: ThemePreference,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Steps of 10% above or below the usual size of the interface.
    pub zoom: i8,
    pub window: Option<[f32; 2]>,
    pub layout: Layout,
    /// Newest first.
    pub recent: Vec<PathBuf>,
}

impl Preferences {
    /// A missing or damaged file gives the defaults.
    pub fn load(home: &Path) -> Self {
        let bytes = std::fs::read(home.join(PREFERENCES_FILE)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub fn store(&self, home: &Path) -> Result<(), Problem> {
        let file = home.join(PREFERENCES_FILE);
        let text = serde_json::to_vec_pretty(self)
            .map_err(|error| disk::unwritable(&error).at(Place::path(&file)))?;
        disk::write(&file, &text)
    }

    pub fn zoom_by(&mut self, steps: i8) {
        self.zoom = self.zoom.saturating_add(steps).clamp(-3, 10);
    }

    pub fn zoom_factor(&self) -> f32 {
        1.0 + f32::from(self.zoom.clamp(-3, 10)) / 10.0
    }

    pub fn remember(&mut self, project: &Path) {
        // JSON cannot hold a path that is not Unicode.
        self.recent.retain(|other| other != project);
        self.recent.splice(0..0, project.to_str().map(PathBuf::from));
        self.recent.truncate(MAX_RECENT);
    }
}

/// The user's own copy of the sample, made if need be. It is kept between runs, so work on it is
/// never lost; a release with another sample gets another folder.
pub(super) fn scratch_copy(home: &Path) -> Result<PathBuf, Problem> {
    let mut hash = xxhash_rust::xxh3::Xxh3::new();
    for (path, bytes) in bistro_samples::named(DEFAULT_SAMPLE).iter().flat_map(|it| it.files) {
        hash.update(path.as_bytes());
        hash.update(bytes);
    }
    let name = format!("{DEFAULT_SAMPLE}-{:06x}", hash.digest() >> 40);
    // A copy that was cut short, or has lost its `bistro.toml`, is left alone.
    let mut folder = home.join(SCRATCH_FOLDER).join(&name);
    while folder.exists() && !folder.join(CONFIG_FILE).exists() {
        folder.as_mut_os_string().push("+");
    }
    if !folder.exists() {
        project::create(&folder, DEFAULT_SAMPLE)?;
    }
    Ok(folder)
}

pub(super) fn is_scratch(home: &Path, root: &Path) -> bool {
    let scratch = home.join(SCRATCH_FOLDER).canonicalize();
    scratch.is_ok_and(|scratch| root.canonicalize().is_ok_and(|root| root.starts_with(scratch)))
}

/// Where a new project is offered to go.
pub(super) fn documents() -> PathBuf {
    let folders = directories::UserDirs::new();
    let folder = folders.as_ref().map(|it| it.document_dir().unwrap_or(it.home_dir()));
    folder.map(Path::to_owned).unwrap_or_default()
}
