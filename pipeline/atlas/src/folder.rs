//! Packs any folder of images into another, with no project.

use std::fs;
use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::{Cause, Place, Problem};
use bistro_base::progress::Progress;
use walkdir::WalkDir;

use crate::pack::Job;
use crate::sprite::{Sprite, sort_and_check_names};
use crate::{Atlas, Settings, UNSUPPORTED_IMAGE_EXTENSIONS, formats, is_image};

const DESCRIPTORS: [&str; 2] = ["json", "plist"];

/// An artist's own files, which usually lie beside what was exported from them.
const ARTISTS_FILES: [&str; 3] = ["jxl", "psd", "svg"];

/// Packs the images under `folder`, but for hidden ones and earlier pages in `out`. It is an `Err`
/// if leaving `out` aside would leave sprites out.
pub fn pack_folder(
    folder: &Path,
    out: &Path,
    name: &str,
    settings: Settings,
    progress: &Progress,
    problems: &mut Vec<Problem>,
) -> Result<Atlas, Problem> {
    let real_out = disk::real_path(out).ok();
    let is_out = |it: &Path| real_out.is_some() && disk::real_path(it).ok() == real_out;
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut sprites = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut walk = walk.into_iter().filter_entry(is_shown);
    while let Some(entry) = walk.next() {
        let sprite = match entry {
            Ok(entry) if entry.file_type().is_file() => read(folder, entry.path()),
            Ok(entry) if is_out(entry.path()) => {
                if entry.depth() == 0 || holds_sprites(out) {
                    return Err(Problem::error("bad-output")
                        .because(Cause::BadRequest)
                        .form("images")
                        .at(Place::path(out)));
                }
                walk.skip_current_dir();
                continue;
            }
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
    if sprites.is_empty() && !bistro_base::problems::has_errors(problems) {
        problems.push(Problem::error("no-images").at(Place::path(folder)));
    }
    sort_and_check_names(&mut sprites, problems);
    Ok(Job { name: name.to_owned(), settings, sprites, pairs: Vec::new() }.pack(progress, problems))
}

/// Whether there is an image that is not a page, which would have its descriptor beside it.
fn holds_sprites(folder: &Path) -> bool {
    let files = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    let mut images = files.filter(|file| is_image(&file.to_string_lossy()));
    images.any(|image| !DESCRIPTORS.iter().any(|it| image.with_extension(it).is_file()))
}

fn read(folder: &Path, path: &Path) -> Result<Option<Sprite>, Problem> {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter();
    let key = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
    let (name, extension) = key.rsplit_once('.').unwrap_or_default();
    let is_among = |all: &[&str]| all.iter().any(|it| it.eq_ignore_ascii_case(extension));
    if is_among(&UNSUPPORTED_IMAGE_EXTENSIONS) {
        return Err(Problem::error("picture-not-packed").at(Place::path(path)));
    }
    if is_among(&ARTISTS_FILES) {
        return Err(Problem::warning("picture-not-packed").at(Place::path(path)));
    }
    if !is_image(&key) {
        return Ok(None);
    }
    if path.strip_prefix(folder).is_ok_and(|inside| inside.to_str().is_none()) {
        return Err(Problem::error("bad-sprite-name").arg("sprite", name).at(Place::path(path)));
    }
    let file = path.display().to_string();
    Ok(Some(Sprite::of_file(name, key.clone(), &file, &disk::read(path)?.spillable())))
}

/// Writes each page with its descriptor. What is left of a larger pack, or of one in the other
/// format, describes pixels that are gone, and is removed.
pub fn write_pages(atlas: &Atlas, pngs: &[Vec<u8>], out: &Path) -> Result<(), Problem> {
    let format = atlas.settings.format;
    let path = |page: usize, extension: &str| out.join(atlas.file_name(page, extension));
    // Somebody's own `level-1.json` only has the name of one.
    let descriptors = |page: usize| {
        let is_atlas =
            |file: &PathBuf| fs::read(file).is_ok_and(|it| formats::read("", &it).is_ok());
        Vec::from_iter(DESCRIPTORS.map(|it| path(page, it)).into_iter().filter(is_atlas))
    };
    let mut outdated = Vec::new();
    for (page, png) in pngs.iter().enumerate() {
        let descriptor = path(page, format.extension());
        if fs::read(path(page, "png")).is_ok_and(|old| old != *png) {
            outdated.extend(descriptors(page).into_iter().filter(|it| *it != descriptor));
        }
        disk::write(&path(page, "png"), png)?;
        disk::write(&descriptor, &atlas.describe(page, format))?;
    }
    let further = (pngs.len()..).map(|page| (page, descriptors(page)));
    for (page, files) in further.take_while(|(_, files)| !files.is_empty()) {
        outdated.extend(files.into_iter().chain([path(page, "png")]));
    }
    outdated.iter().filter(|file| file.is_file()).try_for_each(|file| {
        fs::remove_file(file).map_err(|error| disk::unwritable(&error).at(Place::path(file)))
    })
}
