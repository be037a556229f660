//! Packs any folder of images, with no project.

use std::path::Path;

use super::pack::Job;
use super::sprite::{Sprite, sort_and_sift};
use super::{Atlas, Settings, is_image};
use crate::disk;
use crate::problems::{Place, Problem};
use crate::progress::Progress;

/// Pictures that someone may expect to be packed.
const OTHER_PICTURES: [&str; 10] =
    ["avif", "bmp", "gif", "heic", "psd", "svg", "tga", "tif", "tiff", "jxl"];

/// Packs the images under `folder`, but for hidden ones and those under `skip`.
pub fn pack_folder(
    folder: &Path,
    skip: &Path,
    name: &str,
    settings: Settings,
    progress: &Progress,
    problems: &mut Vec<Problem>,
) -> Atlas {
    let skip = dunce::canonicalize(skip).ok();
    let is_wanted = |entry: &walkdir::DirEntry| {
        let is_skipped =
            || entry.file_type().is_dir() && dunce::canonicalize(entry.path()).ok() == skip;
        entry.depth() == 0
            || !(entry.file_name().as_encoded_bytes().starts_with(b".") || is_skipped())
    };
    let mut sprites = Vec::new();
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        let sprite = match entry {
            Ok(entry) if entry.file_type().is_file() => read(folder, entry.path()),
            Ok(_) => continue,
            Err(error) => {
                let place = Place::path(error.path().unwrap_or(folder));
                Err(disk::unreadable(&error.into()).at(place))
            }
        };
        match sprite {
            Ok(sprite) => sprites.extend(sprite),
            Err(problem) => problems.push(problem),
        }
    }
    if sprites.is_empty() && !crate::problems::has_errors(problems) {
        problems.push(Problem::error("no-images").at(Place::path(folder)));
    }
    sort_and_sift(&mut sprites, problems);
    Job { name: name.to_owned(), settings, sprites, pairs: Vec::new() }.pack(progress, problems)
}

fn read(folder: &Path, path: &Path) -> Result<Option<Sprite>, Problem> {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter();
    let key = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
    let (name, extension) = key.rsplit_once('.').unwrap_or_default();
    if OTHER_PICTURES.contains(&extension.to_ascii_lowercase().as_str()) {
        return Err(Problem::warning("picture-not-packed").at(Place::path(path)));
    }
    if !is_image(&key) {
        return Ok(None);
    }
    if path.strip_prefix(folder).is_ok_and(|inside| inside.to_str().is_none()) {
        return Err(Problem::error("bad-sprite-name").arg("sprite", name).at(Place::path(path)));
    }
    let file = path.display().to_string();
    Ok(Some(Sprite::of_file(name, key.clone(), &file, &disk::read(path)?)))
}
