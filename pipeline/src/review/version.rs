//! One version of one file, read by its content: git hands over copies that have no extension.

use std::mem::discriminant;
use std::path::Path;
use std::sync::Arc;

use crate::disk::{self, Blob};
use crate::encoding::Encoding;
use crate::maps::{DoorList, RoomDoc};
use crate::problems::Problem;
use crate::project::WORKBOOK_EXTENSIONS;
use crate::tables::{self, Workbook};

pub struct Version {
    /// What to call the file in messages.
    pub(super) name: String,
    pub(super) bytes: Blob,
    pub(super) holds: Holds,
}

pub(super) enum Holds {
    /// How git gives the side on which a file does not exist.
    Nothing,
    Workbook(Arc<Workbook>),
    Room(Box<RoomDoc>),
    Doors(DoorList),
}

impl Version {
    /// Reads the file at `path`, which is known as `name` if it is a copy.
    pub fn read(
        path: &Path,
        name: Option<&str>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Problem> {
        // Git says /dev/null on Windows too.
        let bytes = if path == Path::new("/dev/null") { Blob::new([]) } else { disk::read(path)? };
        let name = name.map_or_else(|| path.display().to_string(), str::to_owned);
        let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let text = (!WORKBOOK_EXTENSIONS.contains(&extension.as_str()))
            .then(|| disk::text(&name, bytes.bytes()));
        let text = if extension == "json" { text.transpose()? } else { text.and_then(Result::ok) };
        let holds = match text {
            _ if bytes.bytes().is_empty() => Holds::Nothing,
            Some(text) if text.trim_start().starts_with('[') => {
                Holds::Doors(DoorList::parse(&name, &text)?)
            }
            Some(text) if extension == "json" || text.trim_start().starts_with('{') => {
                Holds::Room(RoomDoc::parse(&name, &text)?.into())
            }
            _ => Holds::Workbook(tables::read_workbook_in(&name, bytes.bytes(), encoding)?.into()),
        };
        Ok(Self { name, bytes, holds })
    }

    /// Whether these bytes can be given the other's name without changing what that holds.
    pub(super) fn can_replace(&self, other: &Self) -> bool {
        match (&self.holds, &other.holds) {
            (Holds::Workbook(own), Holds::Workbook(other)) => {
                discriminant(&own.format) == discriminant(&other.format)
            }
            (_, Holds::Nothing) => true,
            (own, other) => discriminant(own) == discriminant(other),
        }
    }

    /// The table or room that the file's name stands for.
    pub(super) fn stem(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}
