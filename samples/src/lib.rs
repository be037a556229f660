//! Bistro's sample projects, embedded so that an installed binary can start a project from one.
//!
//! ```
//! let sample = bistro_samples::named("restaurant").unwrap();
//! assert!(sample.files.iter().any(|(path, _)| *path == "bistro.toml"));
//! ```

/// A complete project folder.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Sample {
    /// What `bistro new --sample` calls it.
    pub name: &'static str,
    /// Each file's path inside the project, with `/` between folders, and its bytes; sorted by path.
    pub files: &'static [(&'static str, &'static [u8])],
}

impl std::fmt::Debug for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sample").field("name", &self.name).finish_non_exhaustive()
    }
}

static SAMPLES: &[Sample] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));

/// Every sample, sorted by name.
pub fn all() -> &'static [Sample] {
    SAMPLES
}

/// The sample with exactly this name.
pub fn named(name: &str) -> Option<&'static Sample> {
    SAMPLES.iter().find(|sample| sample.name == name)
}
