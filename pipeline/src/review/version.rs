//! One version of one file, read by its content: git hands over copies that have no extension.

use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bistro_base::disk::{self, Blob};
use bistro_base::encoding::Encoding;
use bistro_base::problems::Problem;
use bistro_workbook::Workbook;

use super::declared_keys::DeclaredKeys;
use super::git::{Unmerged, lfs};
use crate::project::{Encodings, WORKBOOK_EXTENSIONS, locate};
use crate::room_files::{DoorList, RoomDoc};

/// Starts a file that holds two versions: the length of the first, and then both.
const BOTH: &[u8] = b"\0two merge bases\0";

pub struct Version {
    /// What to call the file in messages.
    pub(super) name: String,
    /// The file as it was read, which may be a Git LFS pointer to `bytes`.
    stored: Blob,
    encoding: Option<Encoding>,
    pub(super) bytes: Blob,
    pub(super) content: Content,
    /// A folder of its repository, if the file was a pointer.
    pub(super) in_lfs: Option<PathBuf>,
    /// A merge goes by those of ours.
    pub(super) keys: DeclaredKeys,
}

pub(super) enum Content {
    /// How git gives the side on which a file does not exist.
    Nothing,
    Workbook(Arc<Workbook>),
    Room(Box<RoomDoc>),
    Doors(DoorList),
    /// Two common ancestors that conflict.
    Both(Box<[Version; 2]>),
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
        // Git runs a driver at the top of the repository, wherever it puts the copies.
        let folder = path.parent().filter(|it| name.is_none() && *it != Path::new(""));
        let name = name.map_or_else(|| path.display().to_string(), str::to_owned);
        Self::of(name, bytes, folder.unwrap_or(Path::new(".")), encoding)
    }

    /// The base, ours and theirs.
    pub fn of_unmerged(file: &Unmerged) -> Result<[Self; 3], Problem> {
        let encoding = Encodings::in_folder(&file.root).of(&file.path);
        let [base, ours, theirs] =
            file.contents().map(|bytes| Self::of(file.path.clone(), bytes?, &file.root, encoding));
        Ok([base?, Self { keys: DeclaredKeys::of(&file.root, &file.path), ..ours? }, theirs?])
    }

    /// With the keys of the first of these paths of the file that is in a project.
    pub(crate) fn with_declared_keys(
        self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Self {
        match paths.into_iter().find_map(|path| locate(path.as_ref())) {
            Some((root, path)) => Self { keys: DeclaredKeys::of(&root, &path), ..self },
            None => self,
        }
    }

    /// One file that stands for two, as the base of a merge.
    pub fn both(one: &Blob, other: &Blob) -> Blob {
        let length = (one.bytes().len() as u64).to_le_bytes();
        Blob::new([BOTH, &length, one.bytes(), other.bytes()].concat())
    }

    fn of(
        name: String,
        bytes: Blob,
        folder: &Path,
        encoding: Option<Encoding>,
    ) -> Result<Self, Problem> {
        let stored = bytes.clone();
        if let Some((one, other)) = halves(bytes.bytes()) {
            let read = |half: &[u8]| Self::of(name.clone(), Blob::new(half), folder, encoding);
            let content = Content::Both(Box::new([read(one)?, read(other)?]));
            return Ok(Self {
                name,
                stored,
                encoding,
                bytes,
                content,
                in_lfs: None,
                keys: DeclaredKeys::default(),
            });
        }
        let in_lfs = disk::is_lfs_pointer(bytes.bytes()).then(|| folder.to_owned());
        let bytes = if in_lfs.is_some() { lfs::content(folder, &name, &bytes)? } else { bytes };
        let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let text = (!WORKBOOK_EXTENSIONS.contains(&extension.as_str()))
            .then(|| disk::text(&name, bytes.bytes()));
        let text = if extension == "json" { text.transpose()? } else { text.and_then(Result::ok) };
        let content = match text {
            _ if bytes.bytes().is_empty() => Content::Nothing,
            Some(text) if text.trim_start().starts_with('[') => {
                Content::Doors(DoorList::parse(&name, &text)?)
            }
            Some(text) if extension == "json" || text.trim_start().starts_with('{') => {
                Content::Room(RoomDoc::parse(&name, &text)?.into())
            }
            _ => Content::Workbook(
                bistro_workbook::read_workbook_in(&name, bytes.bytes(), encoding)?.into(),
            ),
        };
        Ok(Self { name, stored, encoding, bytes, content, in_lfs, keys: DeclaredKeys::default() })
    }

    /// The file as it was read.
    pub fn stored(&self) -> &Blob {
        &self.stored
    }

    /// What the file would be read as, if it held these.
    pub(super) fn with_bytes(&self, bytes: Blob) -> Result<Self, Problem> {
        Self::of(self.name.clone(), bytes, Path::new("."), self.encoding)
    }

    /// Nothing, unless it has formulas that were saved without values, as openpyxl saves them.
    pub(super) fn with_missing_values(&self) -> Result<Option<Self>, Problem> {
        let Content::Workbook(workbook) = &self.content else { return Ok(None) };
        let bytes = bistro_workbook::with_missing_values(&self.name, self.bytes.bytes(), workbook)?;
        bytes.map(|bytes| self.with_bytes(Blob::new(bytes))).transpose()
    }

    /// Whether these bytes can be given the other's name without changing what that holds.
    pub(super) fn can_replace(&self, other: &Self) -> bool {
        match (&self.content, &other.content) {
            (Content::Workbook(own), Content::Workbook(other)) => {
                discriminant(&own.format) == discriminant(&other.format)
            }
            (_, Content::Nothing) => true,
            (own, other) => discriminant(own) == discriminant(other),
        }
    }

    /// The table or room that the file's name stands for.
    pub(super) fn stem(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn halves(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, both) = bytes.strip_prefix(BOTH)?.split_first_chunk()?;
    both.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)
}
