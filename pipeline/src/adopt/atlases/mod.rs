//! A game's atlases as loose sprites, with the options that give each file and frame again.

mod differences;
mod options;

use std::path::{Path, PathBuf};

use bistro_atlas::{Format, Frame, Listing, Unpacked};
use bistro_base::problems::{Place, Problem};

pub(super) use options::write_options;

use super::{Draft, Find};

/// One page of one of the game's plist or JSON files.
pub(super) struct Original {
    file: String,
    path: PathBuf,
    /// The project's atlas that took its frames.
    atlas: String,
    is_numbered: bool,
    page: Unpacked,
    /// For each frame, the project's sprite, unless it was left out.
    sprites: Vec<Option<String>>,
}

pub(super) fn unpack(project: &mut Draft, find: &Find, path: &Path) -> Result<(), Problem> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    // The pages of one atlas are `name-0`, `name-1`… With no page 0, `level-1` is an atlas's name.
    let paged = stem.rsplit_once('-').filter(|(name, page)| {
        let first = path.with_file_name(format!("{name}-0.{extension}"));
        page.parse::<u8>().is_ok() && first.is_file()
    });
    let (atlas, is_numbered) = (paged.map_or(&*stem, |(name, _)| name), paged.is_some());
    let is_namesake = |other: &&Original| {
        let is_same = other.atlas == atlas && other.path.parent() == path.parent();
        !is_same && other.atlas.to_lowercase() == atlas.to_lowercase()
    };
    if let Some(other) = project.atlases.iter().find(is_namesake) {
        let problem = Problem::error("not-adopted").form("atlas").arg("other", &other.file);
        return Err(problem.at(Place::path(path)));
    }
    for mut page in bistro_atlas::unpack(path)? {
        let mut sprites = Vec::new();
        for (own_name, png) in std::mem::take(&mut page.sprites) {
            let short = own_name.strip_prefix(&format!("{atlas}/")).unwrap_or(&own_name);
            let (name, file) = (format!("{atlas}/{short}"), format!("art/{atlas}/{short}.png"));
            // A page may be described twice, as a plist and as JSON.
            let is_twin =
                project.sources.bytes(&file).is_some_and(|it| it.is_ok_and(|it| it == png))
                    && !sprites.contains(&Some(name.clone()));
            let is_in = is_twin || project.put(&file, png).is_ok();
            if !is_in {
                let problem = Problem::error("not-adopted").form("sprite").arg("name", &own_name);
                project.to_do.push(problem.at(Place::path(path)));
            }
            sprites.push(is_in.then_some(name));
        }
        let (file, path, atlas) = (find.file.clone(), path.to_owned(), atlas.to_owned());
        project.atlases.push(Original { file, path, atlas, is_numbered, page, sprites });
    }
    Ok(())
}

impl Original {
    pub(super) fn image(&self) -> &Path {
        &self.page.image
    }

    fn format(&self) -> Format {
        if self.page.description.listing == Listing::Plist { Format::Plist } else { Format::Json }
    }

    /// The frames that were brought in, each with its sprite's name.
    fn frames(&self) -> impl Iterator<Item = (&String, &Frame)> {
        let both = self.sprites.iter().zip(&self.page.description.frames);
        both.filter_map(|(name, frame)| Some((name.as_ref()?, frame)))
    }

    /// PixiJS takes it from the image's name, such as `ui@2x.png`, where the file gives none.
    fn resolution(&self) -> f64 {
        let from_name = || {
            let name = self.page.image.file_name()?.to_str()?;
            let (number, _) = name.split_once('@')?.1.split_once('x')?;
            number.parse().ok().filter(|_| self.format() == Format::Json)
        };
        self.page.description.scale.or_else(from_name).unwrap_or(1.0)
    }
}
