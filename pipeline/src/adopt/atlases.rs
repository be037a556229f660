//! A game's atlases as loose sprites, and the options that give their files and frames the same
//! names again.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use super::{Find, Growing};
use crate::atlas::{self, Art, Format, Frame, PAGE_SIDES, Settings};
use crate::problems::{Place, Problem};

/// One of the game's plist or JSON files.
pub(super) struct Original {
    file: String,
    /// The project's atlas that took its frames.
    atlas: String,
    format: Format,
    is_numbered: bool,
    /// By sprite name.
    frames: Vec<(String, Frame)>,
}

pub(super) fn unpack(project: &mut Growing, find: &Find, path: &Path) -> Result<(), Problem> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let format = if find.is_json() { Format::Json } else { Format::Plist };
    // The pages of one atlas are `name-0`, `name-1`… With no page 0, `level-1` is an atlas's name.
    let paged = stem.rsplit_once('-').filter(|(name, page)| {
        let first = path.with_file_name(format!("{name}-0.{}", format.extension()));
        page.parse::<u8>().is_ok() && first.is_file()
    });
    let atlas = paged.map_or(&*stem, |(name, _)| name).to_owned();
    let mut frames = Vec::new();
    for sprite in atlas::unpack(path)? {
        let short = sprite.name.strip_prefix(&format!("{atlas}/")).unwrap_or(&sprite.name);
        let name = format!("{atlas}/{short}");
        if project.put(&format!("art/{name}.png"), sprite.png).is_ok() {
            frames.push((name, sprite.frame));
        } else {
            let problem = Problem::error("not-adopted").form("sprite").arg("name", &sprite.name);
            project.to_do.push(problem.at(Place::path(path)));
        }
    }
    let (file, is_numbered) = (find.file.clone(), paged.is_some());
    project.atlases.push(Original { file, atlas, format, is_numbered, frames });
    Ok(())
}

/// Writes `[art]`: whatever each atlas and sprite has that is not the default.
pub(super) fn write_options(project: &mut Growing) {
    let mut atlases = BTreeMap::<&str, Vec<&Original>>::new();
    for original in project.atlases.iter().filter(|it| !it.frames.is_empty()) {
        atlases.entry(&original.atlas).or_default().push(original);
    }
    let usual = Settings::default();
    for (atlas, files) in atlases {
        let frames = || files.iter().flat_map(|file| &file.frames);
        let mut styles = BTreeMap::<_, usize>::new();
        for style in frames().filter_map(|(name, frame)| key_style(name, &frame.key)) {
            *styles.entry(style).or_default() += 1;
        }
        let commonest = styles.into_iter().max_by_key(|(_, count)| *count).map(|(style, _)| style);
        let style @ (is_short, ending) = commonest.unwrap_or((false, &usual.key_ending));
        let reach = |frame: &Frame| [0, 1].map(|axis| frame.at[axis] + frame.size_on_page()[axis]);
        let side = frames().flat_map(|(_, frame)| reach(frame)).max().unwrap_or(0);
        let options = [
            ("format", json!("plist"), files.iter().any(|it| it.format == Format::Plist)),
            ("numbered", json!(false), files.iter().any(|it| !it.is_numbered)),
            ("short_keys", json!(true), is_short),
            ("key_ending", json!(ending), ending != usual.key_ending),
            // With these, what fitted on a page is likely to again.
            ("rotate", json!(true), frames().any(|(_, frame)| frame.rotated)),
            (
                "max_size",
                json!(side.next_power_of_two().min(*PAGE_SIDES.end())),
                side > usual.max_size,
            ),
        ];
        for (key, value, _) in options.into_iter().filter(|(.., is_needed)| *is_needed) {
            project.config["art"]["atlases"][atlas][key] = value;
        }
        for (name, frame) in frames() {
            if frame.anchor != usual.anchor {
                project.config["art"]["sprites"][name]["anchor"] = json!(frame.anchor);
            }
            if key_style(name, &frame.key) != Some(style) {
                project.config["art"]["sprites"][name]["key"] = json!(frame.key);
            }
        }
    }
}

/// Whether the key leaves out the atlas, and what follows the name in it.
fn key_style<'a>(sprite: &str, key: &'a str) -> Option<(bool, &'a str)> {
    let short = || Some((true, key.strip_prefix(sprite.split_once('/')?.1)?));
    key.strip_prefix(sprite).map(|ending| (false, ending)).or_else(short)
}

impl Original {
    /// Why a client that loads this file would not find in the built one what it does now.
    pub fn difference(&self, art: &Art) -> Option<Problem> {
        let atlas = art.atlases.get(&self.atlas)?;
        let own_name = self.file.rsplit('/').next().unwrap_or_default();
        self.frames.iter().find_map(|(name, old)| {
            let file = atlas.file_name(atlas.frames.get(name)?.page, self.format.extension());
            let problem = if file != own_name {
                Problem::warning("export-differs").form("page").arg("page", file)
            } else if old.scale != 1.0 {
                Problem::warning("export-differs").form("scale").arg("scale", old.scale)
            } else {
                return None;
            };
            Some(
                problem
                    .arg("frame", &old.key)
                    .arg("atlas", &self.atlas)
                    .at(Place::file(&self.file)),
            )
        })
    }
}
