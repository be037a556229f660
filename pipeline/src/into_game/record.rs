//! What each of the game's files was when Bistro last built it. It is committed with those files,
//! so that a fresh clone and a teammate know them too.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bistro_atlas::is_image;
use bistro_base::disk::{self, Blob};
use bistro_base::problems::Problem;

pub(crate) const RECORD_FILE: &str = "built-into.txt";

const HEADING: &str = "\
# Written by `bistro build --into`. Commit it with the game's files.
# Each line has a hash of a file, a hash of what the project gave for it, and its path.
";
const NOT_OURS: &str = "----------------";

pub(super) type Hash = u64;

/// A file may have several entries after a merge, and then any of them counts.
#[derive(Default)]
pub(super) struct Record(BTreeMap<String, BTreeSet<Entry>>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    /// `None` for a file that has never been what the project gives.
    pub file: Option<Hash>,
    pub content: Hash,
}

impl Entry {
    /// For a file that Luban wrote for a wider target than the client's. No content gives it.
    pub fn of_wider(file: Hash) -> Self {
        Self { file: Some(file), content: 0 }
    }

    pub fn is_of_wider(self) -> bool {
        self.file.map(Self::of_wider) == Some(self)
    }
}

pub(super) fn hash(bytes: &[u8]) -> Hash {
    xxhash_rust::xxh3::xxh3_64(bytes)
}

/// Git changes the line ends of text from one checkout to the next.
pub(super) fn hash_of_file(path: &str, bytes: &Blob) -> Hash {
    let mut bytes = bytes.read();
    if !is_image(path) {
        bytes.to_mut().retain(|byte| *byte != b'\r');
    }
    hash(&bytes)
}

impl Record {
    /// Any other line, such as a conflict's marker, is passed over.
    pub fn read(root: &Path) -> Result<Self, Problem> {
        let (file, mut record) = (root.join(RECORD_FILE), Self::default());
        if !file.exists() {
            return Ok(record);
        }
        let number = |text| Hash::from_str_radix(text, 16).ok();
        for line in disk::lossy_text(disk::read(&file)?.bytes()).lines() {
            if let [file, content, path] = line.trim_end().splitn(3, ' ').collect::<Vec<_>>()[..]
                && let Some(content) = number(content).filter(|_| file.len() == NOT_OURS.len())
            {
                record.add(path, Entry { file: number(file), content });
            }
        }
        Ok(record)
    }

    pub fn save(&self, root: &Path) -> Result<(), Problem> {
        let mut text = HEADING.to_owned();
        for (path, entries) in &self.0 {
            for Entry { file, content } in entries {
                let file = file.map_or(NOT_OURS.to_owned(), |hash| format!("{hash:016x}"));
                // The blank line keeps changes to two files from being one conflict.
                text += &format!("\n{file} {content:016x} {path}\n");
            }
        }
        let file = root.join(RECORD_FILE);
        let old = std::fs::read(&file).unwrap_or_default();
        let new = disk::with_line_ends_of(&old, &text);
        if new.bytes() == old { Ok(()) } else { disk::write_over_link(&file, new.bytes()) }
    }

    pub fn add(&mut self, path: &str, entry: Entry) {
        self.0.entry(path.to_owned()).or_default().insert(entry);
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn entries(&self, path: &str) -> impl Iterator<Item = Entry> {
        self.0.get(path).into_iter().flatten().copied()
    }
}
