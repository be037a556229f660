//! A workbook's file between two steps of a merge.

use std::sync::Arc;

use bistro_base::disk::Blob;
use bistro_base::problems::{Place, Problem};
use bistro_workbook::extras::{Extras, Names};
use bistro_workbook::{Workbook, WorkbookFormat};

use crate::review::declared_keys::DeclaredKeys;
use crate::review::matching::with_plain_booleans;
use crate::review::version::{Content, Version};

#[derive(Clone)]
pub(super) struct File<'a> {
    /// The one that it started as.
    version: &'a Version,
    pub bytes: Blob,
    /// What the bytes hold.
    saved: Arc<Workbook>,
    /// The same, with one spelling for TRUE and FALSE.
    pub workbook: Workbook,
}

impl<'a> File<'a> {
    /// With a value for each formula that was saved without one.
    pub fn open(version: &'a Version) -> Result<Self, Problem> {
        let file = Self::holding(version, version);
        // Of the other formats only the values are read, so nothing else could be seen to change.
        bistro_workbook::check_writable(file.name(), &file.saved).map_err(|_| {
            Problem::error("not-carried-over").form("format").at(Place::file(file.name()))
        })?;
        Ok(version.with_missing_values()?.map_or(file, |now| Self::holding(version, &now)))
    }

    fn holding(version: &'a Version, now: &Version) -> Self {
        let saved = match &now.content {
            Content::Workbook(workbook) => workbook.clone(),
            _ => Workbook { format: WorkbookFormat::Xlsx, sheets: Vec::new() }.into(),
        };
        Self { version, bytes: now.bytes.clone(), workbook: with_plain_booleans(&saved), saved }
    }

    pub fn name(&self) -> &'a str {
        &self.version.name
    }

    pub fn keys(&self) -> &'a DeclaredKeys {
        &self.version.keys
    }

    pub fn is_text(&self) -> bool {
        self.saved.format != WorkbookFormat::Xlsx
    }

    pub fn extras(&self) -> Result<Extras, Problem> {
        Extras::read(self.bytes.bytes(), &self.workbook).map_err(|_| self.unreadable())
    }

    pub fn names(&self) -> Result<Names, Problem> {
        Extras::names(self.bytes.bytes(), &self.workbook).map_err(|_| self.unreadable())
    }

    fn unreadable(&self) -> Problem {
        Problem::error("unpatchable-workbook").at(Place::file(self.name()))
    }

    /// After a step of the patcher's that takes the file's name, its bytes and what they hold.
    pub fn changed(
        &self,
        change: impl FnOnce(&str, &[u8], &Workbook) -> Result<Vec<u8>, Problem>,
    ) -> Result<Self, Problem> {
        self.with_bytes(change(self.name(), self.bytes.bytes(), &self.saved)?)
    }

    /// Holding `new`, with the formulas following its change from `old`.
    pub fn edited(&self, old: &Workbook, mut new: Workbook) -> Result<Self, Problem> {
        self.changed(|file, bytes, saved| {
            bistro_workbook::accept_edit(file, bytes, saved, old, &mut new)?;
            bistro_workbook::patch(file, bytes, saved, &new)
        })
    }

    pub fn with_extras(&self, extras: [&Extras; 2]) -> Result<Self, Problem> {
        self.changed(|file, bytes, saved| bistro_workbook::patch_extras(file, bytes, saved, extras))
    }

    /// It is not read again, since the values that it has saved are out of date until the next edit.
    pub fn with_names(&self, names: [Names; 2]) -> Result<Self, Problem> {
        let extras = names.map(|names| Extras { names, sheets: Vec::new() });
        let bytes = bistro_workbook::patch_extras(
            self.name(),
            self.bytes.bytes(),
            &self.saved,
            extras.each_ref(),
        )?;
        Ok(Self { bytes: Blob::new(bytes), ..self.clone() })
    }

    fn with_bytes(&self, bytes: Vec<u8>) -> Result<Self, Problem> {
        if bytes == self.bytes.bytes() {
            return Ok(self.clone());
        }
        let now = self.version.with_bytes(Blob::new(bytes))?;
        match now.content {
            Content::Workbook(_) => Ok(Self::holding(self.version, &now)),
            _ => Err(Problem::error("would-be-misread").at(Place::file(self.name()))),
        }
    }
}
