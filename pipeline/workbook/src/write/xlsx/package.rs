//! A workbook's archive under edit, and a copy of it with the edited parts replaced.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Damaged;
use super::element::{Action, Element};
use crate::{Archive, Relation};

pub(super) struct Package<'a> {
    archive: Archive<'a>,
    /// By position in the archive, new text for a part, or `None` to leave it out.
    changes: BTreeMap<usize, Option<String>>,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Damaged> {
        Ok(Self { archive: Archive::open(bytes)?, changes: BTreeMap::new() })
    }

    /// In lower case.
    pub fn names(&self) -> Vec<String> {
        self.archive.parts().map(|(name, _)| name.to_owned()).collect()
    }

    pub fn read(&self, part: &str) -> Result<String, Damaged> {
        match self.changes.get(&self.position(part)?) {
            Some(Some(changed)) => Ok(changed.clone()),
            _ => Ok(self.archive.text(part)?),
        }
    }

    /// Edits a part as [`Element::edit`] does. If nothing changes, the part keeps its bytes.
    pub fn edit(
        &mut self,
        part: &str,
        mut visit: impl FnMut(&mut Element) -> Result<Action, Damaged>,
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
        let position = self.position(&relation.part)?;
        self.changes.insert(position, None);
        let action = |is_mention: bool| Ok(if is_mention { Action::Drop } else { Action::Enter });
        self.edit(&Relation::list_of(owner), |element| action(element.has("Id", &relation.id)))?;
        let is_it = |name: &str| name.trim_start_matches('/').eq_ignore_ascii_case(&relation.part);
        self.edit("[Content_Types].xml", |element| {
            action(element.get("PartName").is_some_and(|name| is_it(&name)))
        })
    }

    /// The links from `owner` that lead to a part.
    pub fn relations(&self, owner: &str) -> Result<Vec<Relation>, Damaged> {
        let mut relations = self.archive.relations(owner)?;
        relations.retain(|relation| self.archive.has(&relation.part));
        Ok(relations)
    }

    pub fn into_bytes(self) -> Result<Vec<u8>, Damaged> {
        let mut zip = self.archive.zip();
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        writer.set_raw_comment(zip.comment().into())?;
        for position in 0..zip.len() {
            let file = zip.by_index_raw(position)?;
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
        self.archive.position(part).ok_or(Damaged)
    }
}
