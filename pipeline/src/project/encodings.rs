//! The encodings that `bistro.toml` states, which are needed before its tables can be read.

use std::path::Path;

use super::Config;
use super::layout::{CONFIG_FILE, FileKind, find_root, project_path};
use crate::encoding::Encoding;
use crate::{disk, tables};

pub struct Encodings(Config);

impl Encodings {
    /// Mistakes in the text are left for the check to report.
    pub fn in_config(text: Option<&str>) -> Self {
        Self(text.and_then(|text| Config::parse(text, &mut Vec::new()).ok()).unwrap_or_default())
    }

    pub fn in_folder(root: &Path) -> Self {
        let bytes = disk::read(&root.join(CONFIG_FILE));
        Self::in_config(bytes.and_then(|it| disk::text(CONFIG_FILE, it.bytes())).ok().as_deref())
    }

    /// Of the file at this project path.
    pub fn of(&self, path: &str) -> Option<Encoding> {
        FileKind::of(path).filter(|kind| *kind == FileKind::Workbook)?;
        tables::stated_encoding(&self.0, path)
    }

    /// What the project that a file is in, if any, states for it. The file need not exist.
    pub fn of_file(file: &Path) -> Option<Encoding> {
        let file = std::path::absolute(file).ok()?;
        let folder = file.parent()?;
        let file = dunce::canonicalize(folder).unwrap_or(folder.into()).join(file.file_name()?);
        let root = find_root(file.parent()?)?;
        Self::in_folder(&root).of(&project_path(&root, &file)?)
    }
}
