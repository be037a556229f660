//! The files that tell an engine what is on a page: written from an atlas, and read back.

mod json;
mod plist;

use std::collections::BTreeMap;

use super::sprite::natural_order;
use super::{Atlas, Format, Frame};
use crate::problems::{Place, Problem};

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Plist => "plist",
        }
    }
}

impl Atlas {
    /// `characters-0.png`.
    pub fn file_name(&self, page: usize, extension: &str) -> String {
        match page {
            0 if !self.settings.numbered => format!("{}.{extension}", self.name),
            _ => format!("{}-{page}.{extension}", self.name),
        }
    }

    /// The file that goes beside a page's PNG.
    pub fn describe(&self, page: usize, format: Format) -> Vec<u8> {
        match format {
            Format::Json => json::write(self, page),
            Format::Plist => plist::write(self, page),
        }
    }

    /// In the natural order of their names.
    fn frames_on(&self, page: usize) -> Vec<&Frame> {
        let mut frames: Vec<_> = self.frames.iter().filter(|(_, it)| it.page == page).collect();
        frames.sort_by(|(a, _), (b, _)| natural_order(a, b));
        frames.into_iter().map(|(_, frame)| frame).collect()
    }
}

/// What a file says of one page. Nothing in it has been checked against the pixels.
#[derive(Default)]
pub(super) struct Description {
    /// The page's file, if it is named.
    pub(super) image: Option<String>,
    pub(super) frames: Vec<Frame>,
    /// The keys of each animation's frames.
    pub(super) animations: BTreeMap<String, Vec<String>>,
}

/// Reads a plist or a JSON atlas, whichever the bytes are.
pub(super) fn read(file: &str, bytes: &[u8]) -> Result<Vec<Description>, Problem> {
    let pages = if bytes.starts_with(b"bplist") {
        plist::read(bytes)
    } else {
        match crate::disk::text(file, bytes)?.trim_start() {
            text if text.starts_with('<') => plist::read(text.as_bytes()),
            text => json::read(&crate::json::parse(file, text)?),
        }
    };
    pages.map_err(|problem| problem.at(Place::file(file)))
}
