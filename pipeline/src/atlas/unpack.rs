//! Reads an atlas that was already packed, by Bistro or another tool, and takes it apart.

use std::collections::BTreeMap;
use std::path::Path;

use super::decode::{check_size, decode};
use super::encode::{Effort, encode_png};
use super::page::Pixels;
use super::pixels::Rect;
use super::{Atlas, Frame, Page, formats, is_image};
use crate::disk::{self, Blob};
use crate::problems::{Place, Problem};
use crate::project::is_portable;

/// One sprite, upright and untrimmed.
#[derive(Clone, Debug)]
pub struct Unpacked {
    /// The frame's key without its extension: a relative path that cannot leave a folder.
    pub name: String,
    pub png: Blob,
    /// How it lay in the atlas.
    pub frame: Frame,
}

/// The sprites of a plist or JSON atlas, by name. Its pages are looked for beside it.
pub fn unpack(file: &Path) -> Result<Vec<Unpacked>, Problem> {
    let mut atlas = Atlas::default();
    atlas.add_file(file)?;
    let pages: Vec<_> = atlas.pages.iter().map(Page::pixels).collect();
    let sprite = |(name, frame): (&String, &Frame)| {
        let png = encode_png(frame.cut(&pages[frame.page]), None, Effort::Fast)?;
        Ok(Unpacked { name: name.clone(), png: Blob::new(png), frame: frame.clone() })
    };
    atlas.frames.iter().map(sprite).collect()
}

impl Atlas {
    /// Adds the pages and frames that a plist or JSON file describes.
    pub(crate) fn add_file(&mut self, path: &Path) -> Result<(), Problem> {
        let file = path.display().to_string();
        for description in formats::read(&file, disk::read(path)?.bytes())? {
            let page = read_page(path, description.image.as_deref())?;
            let mut frames = BTreeMap::new();
            for frame in description.frames {
                check_frame(&file, &frame, &page)?;
                let name = name_of(&frame.key);
                self.settings.scale = frame.scale;
                let frame = Frame { page: self.pages.len(), ..frame };
                if self.frames.contains_key(&name) || frames.insert(name.clone(), frame).is_some() {
                    let problem = Problem::error("sprite-name-clash").arg("sprite", name);
                    return Err(problem.at(Place::file(file)));
                }
            }
            self.frames.append(&mut frames);
            self.pages.push(page);
            for (name, keys) in description.animations {
                self.animations
                    .entry(name)
                    .or_default()
                    .extend(keys.iter().map(|key| name_of(key)));
            }
        }
        Ok(())
    }
}

/// The named image, or else the one that is named like the atlas's own file.
fn read_page(atlas: &Path, image: Option<&str>) -> Result<Page, Problem> {
    let file_name = image.and_then(|image| image.rsplit(['/', '\\']).next());
    let named = file_name.filter(|name| is_portable(name)).map(|name| atlas.with_file_name(name));
    let choices: Vec<_> = named.into_iter().chain([atlas.with_extension("png")]).collect();
    let path = choices.iter().find(|path| path.is_file()).unwrap_or(&choices[0]);
    let (file, bytes) = (path.display().to_string(), disk::read(path)?.spillable());
    let image = decode(&file, &bytes.read())?;
    let again = move || decode(&file, &bytes.read()).expect("these bytes were decoded before");
    Ok(Page { size: image.dimensions().into(), pixels: Pixels::new(image, again) })
}

fn name_of(key: &str) -> String {
    let name = key.rsplit_once('.').filter(|_| is_image(key)).map_or(key, |(name, _)| name);
    name.replace('\\', "/").trim_start_matches("./").to_owned()
}

fn check_frame(file: &str, frame: &Frame, page: &Page) -> Result<(), Problem> {
    check_size(file, frame.source_size)?;
    let problem = if !is_portable(&name_of(&frame.key)) {
        Problem::error("bad-sprite-name").arg("sprite", &frame.key)
    } else if !(Rect { at: frame.at, size: frame.size_on_page() }).is_within(page.size()) {
        Problem::error("bad-atlas").form("off-page").arg("frame", &frame.key)
    } else if frame.size.contains(&0)
        || !(Rect { at: frame.offset, size: frame.size }).is_within(frame.source_size)
    {
        Problem::error("bad-atlas").form("frame").arg("frame", &frame.key)
    } else {
        return Ok(());
    };
    Err(problem.at(Place::file(file)))
}
