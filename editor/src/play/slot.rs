//! The file that keeps one folder's game between runs. A save that cannot be read is never
//! written over.

use std::fs;
use std::path::{Path, PathBuf};

use bistro_pipeline::problems::{Place, Problem};
use bistro_pipeline::{balance, disk};
use bistro_runtime::FormatError;
use bistro_runtime::game::{Game, Save};

pub(super) struct Slot {
    path: PathBuf,
    /// False while the file holds something that must not be lost.
    writable: bool,
}

pub(super) enum Found {
    Nothing,
    Save(Save),
    /// It has been moved to this path, and the slot is free for a new game.
    SetAside(Problem, PathBuf),
    /// It is from a later version, or cannot be opened or moved. Nothing will be saved.
    LeftAlone(Problem),
}

impl Slot {
    pub fn open(home: &Path, folder: &Path) -> (Self, Found) {
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let hash = xxhash_rust::xxh3::xxh3_64(folder.as_os_str().as_encoded_bytes());
        let name: String =
            folder.file_name().unwrap_or_default().to_string_lossy().chars().take(40).collect();
        let path = home.join("saves").join(format!("{name}-{hash:016x}.json"));
        let found = read(&path);
        (Self { path, writable: !matches!(found, Found::LeftAlone(_)) }, found)
    }

    pub fn write(&self, game: &Game) -> Result<(), Problem> {
        if self.writable {
            disk::write(&self.path, game.save().to_json().as_bytes())
        } else {
            Ok(())
        }
    }
}

fn read(path: &Path) -> Found {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Found::Nothing,
        Err(error) => return Found::LeftAlone(disk::unreadable(&error).at(Place::path(path))),
    };
    let error = match Save::from_json(&bytes) {
        Ok(save) => return Found::Save(save),
        Err(error) => error,
    };
    let problem = balance::format_problem(&error);
    let mut names = (1..u32::MAX).map(|count| path.with_extension(format!("damaged-{count}.json")));
    match names.find(|name| !name.exists()) {
        Some(kept)
            if !matches!(error, FormatError::Newer(_)) && fs::rename(path, &kept).is_ok() =>
        {
            Found::SetAside(problem, kept)
        }
        _ => Found::LeftAlone(problem.at(Place::path(path))),
    }
}
