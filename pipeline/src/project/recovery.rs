//! Unsaved work, in a form that outlives the process.

use std::collections::BTreeMap;

use bistro_base::disk::Blob;
use serde::{Deserialize, Serialize};

use super::{Edit, Project, Sources};

/// An edit, with the bytes that its files began as: row handles mean something only against those.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recovery {
    origins: BTreeMap<String, Option<Blob>>,
    edit: Edit,
    /// The hash of each file on disk when the edit was made, in hexadecimal.
    on_disk: BTreeMap<String, Option<String>>,
}

impl Recovery {
    /// What `edited` has that the project's files lack, if anything.
    pub fn of(project: &Project, edited: &Sources) -> Option<Self> {
        let changed = project.sources().changed_paths(edited);
        let (mut origins, mut on_disk) = (BTreeMap::new(), BTreeMap::new());
        let mut unedited = edited.clone();
        for path in changed {
            let origin = edited.source(path).and_then(|source| source.origin.as_ref());
            match origin {
                Some(origin) => {
                    if let Some(document) = unedited.document_mut(path) {
                        *document = origin.document.clone();
                    }
                }
                None => unedited.remove(path),
            }
            origins.insert(path.to_owned(), origin.map(|origin| origin.bytes.clone()));
            on_disk.insert(path.to_owned(), hash_on_disk(project, path));
        }
        (!origins.is_empty()).then(|| Self {
            origins,
            edit: Edit::between(&unedited, edited),
            on_disk,
        })
    }

    /// The files that have unsaved work.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.origins.keys().map(String::as_str)
    }

    /// Those of them that have changed on disk since, and whose changes restoring would replace.
    pub fn outdated(&self, project: &Project) -> Vec<&str> {
        let differs = |path: &&str| self.on_disk.get(*path) != Some(&hash_on_disk(project, path));
        self.paths().filter(differs).collect()
    }

    /// The edit that brings the unsaved work back into `sources`.
    pub fn restore(&self, sources: &Sources) -> Edit {
        let mut restored = sources.clone();
        for (path, origin) in &self.origins {
            match origin {
                Some(bytes) => restored.put_bytes(path, bytes.clone()),
                None => restored.remove(path),
            }
        }
        self.edit.apply(&mut restored);
        Edit::between(sources, &restored)
    }
}

fn hash_on_disk(project: &Project, path: &str) -> Option<String> {
    Some(format!("{:032x}", project.seen.get(path)?.hash?))
}
