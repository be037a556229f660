//! The one reversible change to a project. Undo, recovery, import, merge and tune are all made of it.

use std::sync::Arc;

use bistro_workbook::{SheetEdit, Workbook};
use serde::{Deserialize, Serialize};

use super::Sources;
use super::source::{Document, Source};
use crate::room_files::RoomEdit;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Edit {
    files: Vec<(String, Change)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Change {
    Room(Box<RoomEdit>),
    /// By the name of each sheet that changed.
    Sheets(Vec<(String, SheetEdit)>),
    /// A small document, whole.
    Document {
        old: Document,
        new: Document,
    },
    /// A file added, removed or replaced by another.
    File {
        old: Option<Arc<Source>>,
        new: Option<Arc<Source>>,
    },
}

impl Edit {
    /// What turns `old` into `new`.
    pub fn between(old: &Sources, new: &Sources) -> Self {
        let change =
            |path: &str| (path.into(), Change::between(old.source(path), new.source(path)));
        Self { files: old.changed_paths(new).into_iter().map(change).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// The files that it changes.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(path, _)| path.as_str())
    }

    /// Applies it to sources that are as they were when it was made.
    pub fn apply(&self, sources: &mut Sources) {
        for (path, change) in &self.files {
            change.apply(path, sources);
        }
    }

    /// A copy of `sources` with this edit applied.
    pub fn applied_to(&self, sources: &Sources) -> Sources {
        let mut edited = sources.clone();
        self.apply(&mut edited);
        edited
    }

    pub fn inverse(&self) -> Self {
        let files = self.files.iter().map(|(path, change)| (path.clone(), change.inverse()));
        Self { files: files.collect() }
    }
}

impl Change {
    fn between(old: Option<&Arc<Source>>, new: Option<&Arc<Source>>) -> Self {
        let Some((old, new)) = old.zip(new).filter(|(old, new)| old.origin == new.origin) else {
            return Self::File { old: old.cloned(), new: new.cloned() };
        };
        match (&old.document, &new.document) {
            (Document::Room(old), Document::Room(new)) => {
                Self::Room(RoomEdit::between(old, new).into())
            }
            (Document::Workbook(old), Document::Workbook(new))
                if have_the_same_sheets(old, new) =>
            {
                let pairs = old.sheets.iter().zip(&new.sheets);
                let changed = pairs.filter(|(old, new)| !Arc::ptr_eq(old, new));
                let edits =
                    changed.map(|(old, new)| (old.name.clone(), SheetEdit::between(old, new)));
                Self::Sheets(edits.collect())
            }
            (old, new) => Self::Document { old: old.clone(), new: new.clone() },
        }
    }

    fn apply(&self, path: &str, sources: &mut Sources) {
        match (self, sources.document_mut(path)) {
            (Self::File { new, .. }, _) => sources.set_source(path, new.clone()),
            (Self::Document { new, .. }, Some(document)) => *document = new.clone(),
            (Self::Room(edit), Some(Document::Room(room))) => edit.apply(Arc::make_mut(room)),
            (Self::Sheets(edits), Some(Document::Workbook(workbook))) => {
                for (name, edit) in edits {
                    if let Some(sheet) = Arc::make_mut(workbook).sheet_mut(name) {
                        edit.apply(sheet);
                    }
                }
            }
            _ => {}
        }
    }

    fn inverse(&self) -> Self {
        match self {
            Self::Room(edit) => Self::Room(edit.inverse().into()),
            Self::Sheets(edits) => Self::Sheets(
                edits.iter().map(|(name, edit)| (name.clone(), edit.inverse())).collect(),
            ),
            Self::Document { old, new } => Self::Document { old: new.clone(), new: old.clone() },
            Self::File { old, new } => Self::File { old: new.clone(), new: old.clone() },
        }
    }
}

fn have_the_same_sheets(a: &Workbook, b: &Workbook) -> bool {
    let mut pairs = a.sheets.iter().zip(&b.sheets);
    a.format == b.format
        && a.sheets.len() == b.sheets.len()
        && pairs.all(|(a, b)| a.name == b.name && a.hidden == b.hidden)
}
