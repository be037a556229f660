//! The zip file of a workbook: its parts, how they relate, and a copy with some parts replaced.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::Damaged;
use super::xml::{Element, Fate};

const MOST_UNPACKED: u64 = 1 << 30;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's position in the archive, by its name in lower case.
    parts: BTreeMap<String, usize>,
    /// New text for a part, or `None` to leave it out.
    changes: BTreeMap<usize, Option<String>>,
}

pub(super) struct Relation {
    pub id: String,
    /// The last word of its type: `worksheet`, `comments`.
    pub kind: String,
    pub part: String,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Damaged> {
        let archive = ZipArchive::new(Cursor::new(bytes))?;
        let names = archive.file_names().enumerate();
        let parts =
            names.map(|(at, name)| Ok((key(&name?), at))).collect::<Result<_, Damaged>>()?;
        Ok(Self { archive, parts, changes: BTreeMap::new() })
    }

    pub fn names(&self) -> Vec<String> {
        self.parts.keys().cloned().collect()
    }

    fn has(&self, part: &str) -> bool {
        self.parts.contains_key(&key(part))
    }

    pub fn read(&mut self, part: &str) -> Result<String, Damaged> {
        let position = self.position(part)?;
        if let Some(Some(changed)) = self.changes.get(&position) {
            return Ok(changed.clone());
        }
        let mut text = String::new();
        let mut unpacked = self.archive.by_index(position)?.take(MOST_UNPACKED);
        unpacked.read_to_string(&mut text)?;
        if unpacked.limit() == 0 { Err(Damaged) } else { Ok(text) }
    }

    /// Edits a part as [`Element::edit`] does. If nothing changes, the part keeps its bytes.
    pub fn edit(
        &mut self,
        part: &str,
        mut visit: impl FnMut(&mut Element) -> Result<Fate, Damaged>,
    ) -> Result<(), Damaged> {
        let xml = self.read(part)?;
        let mut document = Element::document(&xml);
        document.edit(&mut visit)?;
        if document.is_changed() {
            self.changes.insert(self.position(part)?, Some(document.to_xml()));
        }
        Ok(())
    }

    /// Leaves out a part that `owner` relates to, and every mention of it.
    pub fn remove(&mut self, owner: &str, relation: &Relation) -> Result<(), Damaged> {
        self.changes.insert(self.position(&relation.part)?, None);
        let fate = |is_mention: bool| Ok(if is_mention { Fate::Drop } else { Fate::Enter });
        self.edit(&relations_part(owner), |element| fate(element.has("Id", &relation.id)))?;
        self.edit("[Content_Types].xml", |element| {
            fate(element.get("PartName").is_some_and(|name| key(&name) == relation.part))
        })
    }

    /// The parts that `owner` points to; for `""`, those that the package does.
    pub fn relations(&mut self, owner: &str) -> Result<Vec<Relation>, Damaged> {
        let (part, mut relations) = (relations_part(owner), Vec::new());
        if !self.has(&part) {
            return Ok(relations);
        }
        Element::document(&self.read(&part)?).each("Relationship", |element| {
            let attribute = |name| element.get(name).unwrap_or_default();
            let kind = attribute("Type").rsplit('/').next().unwrap_or_default().to_owned();
            relations.push(Relation {
                id: attribute("Id").into(),
                kind,
                part: resolve(owner, &attribute("Target")),
            });
            Ok(())
        })?;
        relations.retain(|relation| self.has(&relation.part));
        Ok(relations)
    }

    pub fn into_bytes(mut self) -> Result<Vec<u8>, Damaged> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        writer.set_raw_comment(self.archive.comment().into())?;
        for position in 0..self.archive.len() {
            let file = self.archive.by_index_raw(position)?;
            match self.changes.get(&position) {
                None => writer.raw_copy_file(file)?,
                Some(None) => {}
                Some(Some(text)) => {
                    let options = SimpleFileOptions::default()
                        .compression_method(CompressionMethod::Deflated)
                        .last_modified_time(file.last_modified().unwrap_or_default());
                    writer.start_file(file.name()?, options)?;
                    writer.write_all(text.as_bytes())?;
                }
            }
        }
        Ok(writer.finish()?.into_inner())
    }

    fn position(&self, part: &str) -> Result<usize, Damaged> {
        self.parts.get(&key(part)).copied().ok_or(Damaged)
    }
}

fn key(part: &str) -> String {
    part.replace('\\', "/").trim_start_matches('/').to_lowercase()
}

fn relations_part(owner: &str) -> String {
    let (folder, file) = owner.rsplit_once('/').unwrap_or(("", owner));
    format!("{folder}/_rels/{file}.rels")
}

fn resolve(owner: &str, target: &str) -> String {
    let mut path: Vec<_> =
        if target.starts_with('/') { Vec::new() } else { owner.split('/').collect() };
    path.pop();
    for step in target.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = path.pop(),
            _ => path.push(step),
        }
    }
    key(&path.join("/"))
}
