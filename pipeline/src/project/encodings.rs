//! The encodings that `bistro.toml` states, which are needed before its tables can be read.

use std::path::Path;

use bistro_base::encoding::Encoding;

use super::game_folder::config_text;
use super::layout::{FileKind, locate};
use super::table_files::{is_file_of, is_read_if_named};
use crate::config::Config;

pub struct Encodings(Config);

impl Encodings {
    /// Mistakes in the text are left for the check to report.
    pub(crate) fn in_config(text: Option<&str>) -> Self {
        Self(text.and_then(|text| Config::parse(text, &mut Vec::new()).ok()).unwrap_or_default())
    }

    pub(crate) fn in_folder(root: &Path) -> Self {
        Self::in_config(config_text(root).as_deref())
    }

    /// Of the file at this project path.
    pub fn of(&self, path: &str) -> Option<Encoding> {
        FileKind::of(path).filter(|kind| *kind == FileKind::Workbook)?;
        stated_encoding(&self.0, path)
    }

    /// What the project that a file is in, if any, states for it. The file need not exist.
    pub fn of_file(file: &Path) -> Option<Encoding> {
        let (root, path) = locate(file)?;
        Self::in_folder(&root).of(&path)
    }
}

/// The encoding that `bistro.toml` states for the file at this path in the project.
fn stated_encoding(config: &Config, path: &str) -> Option<Encoding> {
    let of_table = config.tables.iter().find_map(|(table, own)| {
        let joined = own.join.iter().map(|sheet| Some(&*sheet.file));
        let mut files = joined.chain([own.file.as_deref()]);
        own.encoding.filter(|_| files.any(|file| is_file_of(path, table, file)))
    });
    of_table.or_else(|| config.luban.as_ref()?.encoding.filter(|_| is_read_if_named(path)))
}
