//! Every file of a project, raw and possibly invalid. This is what the editor edits.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::disk::Blob;
use bistro_base::encoding::Encoding;
use bistro_base::problems::{Place, Problem};
use bistro_workbook::Workbook;

use super::layout::{self, DOORS_FILE, FileKind, room_path};
use super::source::{Document, Origin, Source};
use super::{Edit, Encodings};
use crate::config::{CONFIG_FILE, Config, TomlFile};
use crate::room_files::{DoorList, RoomDoc};

/// Files by their project path, such as `tables/foods.xlsx`. Clones share all that they can.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    files: Arc<BTreeMap<Arc<str>, Arc<Source>>>,
}

/// Reading.
impl Sources {
    pub fn from_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Self {
        let mut sources = Self::default();
        for (path, bytes) in files.into_iter().filter(|(path, _)| FileKind::of(path).is_some()) {
            sources.put_bytes(path, Blob::new(bytes));
        }
        sources
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(|path| &**path)
    }

    pub fn contains(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Why each file that failed to load did.
    pub fn unreadable(&self) -> impl Iterator<Item = (&str, &Problem)> {
        self.files.iter().filter_map(|(path, source)| Some((&**path, source.problem()?)))
    }

    pub fn config_text(&self) -> Option<&str> {
        self.text(CONFIG_FILE)
    }

    /// What `bistro.toml` says, if it can be read. Its mistakes are left for the check to report.
    pub fn config(&self) -> Option<Config> {
        Config::parse(self.config_text()?, &mut Vec::new()).ok()
    }

    /// Rooms by id.
    pub fn rooms(&self) -> impl Iterator<Item = (&str, &Arc<RoomDoc>)> {
        self.under("rooms/").filter_map(|(path, document)| match document {
            Document::Room(room) => Some((layout::stem(path), room)),
            _ => None,
        })
    }

    pub fn room(&self, id: &str) -> Option<&Arc<RoomDoc>> {
        match self.document(&room_path(id))? {
            Document::Room(room) => Some(room),
            _ => None,
        }
    }

    pub fn doors(&self) -> Option<&Arc<DoorList>> {
        match self.document(DOORS_FILE)? {
            Document::Doors(doors) => Some(doors),
            _ => None,
        }
    }

    /// Workbooks by path: those of the game around the project, those under `luban/` and `tables/`,
    /// and those under `rooms/` that rooms are drawn in.
    pub fn workbooks(&self) -> impl Iterator<Item = (&str, &Arc<Workbook>)> {
        let files =
            ["../", "luban/", "rooms/", "tables/"].into_iter().flat_map(|it| self.under(it));
        files.filter_map(|(path, document)| match document {
            Document::Workbook(workbook) => Some((path, workbook)),
            _ => None,
        })
    }

    pub fn workbook(&self, path: &str) -> Option<&Arc<Workbook>> {
        match self.document(path)? {
            Document::Workbook(workbook) => Some(workbook),
            _ => None,
        }
    }

    /// Where a link in the workbook `from` leads. Its path is often from another machine, so that is
    /// the workbook whose path ends most like it, and of those the one beside the file that links.
    pub(crate) fn linked_workbook(
        &self,
        from: &str,
        target: &str,
    ) -> Option<(&str, &Arc<Workbook>)> {
        let folder = |path: &str| path.rsplit_once('/').map(|(folder, _)| folder.to_owned());
        let likeness = |path: &str| {
            let steps = path.rsplit('/').zip(target.rsplit('/'));
            steps.take_while(|(own, other)| own.to_lowercase() == other.to_lowercase()).count()
        };
        let named = self.workbooks().filter(|(path, _)| *path != from && likeness(path) > 0);
        named.max_by_key(|(path, _)| (likeness(path), folder(path) == folder(from)))
    }

    /// The bytes that a workbook was read from and what they held, before any edit.
    pub fn original_workbook(&self, path: &str) -> Option<(&Blob, &Arc<Workbook>)> {
        match self.source(path)?.origin.as_ref()? {
            Origin { bytes, document: Document::Workbook(workbook) } => Some((bytes, workbook)),
            _ => None,
        }
    }

    /// Images by path, such as `art/foods/eggs.png`.
    pub fn images(&self) -> impl Iterator<Item = (&str, &Blob)> {
        self.blobs_under("art/")
    }

    /// Assets by path, such as `assets/sound/coin.mp3`.
    pub fn assets(&self) -> impl Iterator<Item = (&str, &Blob)> {
        self.blobs_under("assets/")
    }

    /// Each asset as a cell names it, such as `sound/coin.mp3`.
    pub fn asset_names(&self) -> impl Iterator<Item = &str> {
        self.assets().filter_map(|(path, _)| path.strip_prefix("assets/"))
    }

    /// The file of each stamp, by name.
    pub fn stamps(&self) -> impl Iterator<Item = (&str, &Blob)> {
        self.blobs_under("stamps/").map(|(path, bytes)| (layout::stem(path), bytes))
    }

    /// The text of each scenario, by name.
    pub fn scenarios(&self) -> impl Iterator<Item = (&str, &str)> {
        self.under("scenarios/")
            .filter_map(|(path, _)| Some((layout::stem(path), self.text(path)?)))
    }

    /// A file that is kept as it was read, such as a Luban project's XML.
    pub(crate) fn blob(&self, path: &str) -> Option<&Blob> {
        match self.document(path)? {
            Document::Bytes(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// What saving would write to this file.
    pub fn bytes(&self, path: &str) -> Option<Result<Blob, Problem>> {
        Some(self.source(path)?.encode(path))
    }

    /// Whether neither has been changed since one was cloned from the other.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.files, &other.files)
    }

    /// The files that differ between the two, or that only one of them has.
    pub fn changed_paths<'a>(&'a self, other: &'a Self) -> Vec<&'a str> {
        if self.is_clone_of(other) {
            return Vec::new();
        }
        let differs = |(path, ours): &(&Arc<str>, &Arc<Source>)| {
            other.source(path).is_none_or(|theirs| !Arc::ptr_eq(ours, theirs) && *ours != theirs)
        };
        let changed = self.files.iter().filter(differs).map(|(path, _)| &**path);
        let added = other.paths().filter(|path| !self.contains(path));
        changed.chain(added).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(super) fn source(&self, path: &str) -> Option<&Arc<Source>> {
        self.files.get(path)
    }

    fn document(&self, path: &str) -> Option<&Document> {
        Some(&self.source(path)?.document)
    }

    /// Of `bistro.toml` or a scenario.
    pub fn text(&self, path: &str) -> Option<&str> {
        match self.document(path)? {
            Document::Text(text) => Some(text),
            _ => None,
        }
    }

    fn under(&self, folder: &'static str) -> impl Iterator<Item = (&str, &Document)> {
        let onward = self.files.range(Arc::<str>::from(folder)..);
        let inside = onward.take_while(move |(path, _)| path.starts_with(folder));
        inside.map(|(path, source)| (&**path, &source.document))
    }

    fn blobs_under(&self, folder: &'static str) -> impl Iterator<Item = (&str, &Blob)> {
        self.under(folder).filter_map(|(path, document)| match document {
            Document::Bytes(bytes) => Some((path, bytes)),
            _ => None,
        })
    }
}

/// Changing. Do it to the draft that [`Sources::edit`] hands out, which checks the result.
impl Sources {
    /// The edit that `change` amounts to, with formulas recalculated. These sources stay as they are.
    pub fn edit(&self, change: impl FnOnce(&mut Self)) -> Result<Edit, Problem> {
        self.try_edit(|draft| {
            change(draft);
            Ok(())
        })
    }

    /// Like [`edit`](Self::edit), for a change that may be refused.
    pub fn try_edit(
        &self,
        change: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Result<Edit, Problem> {
        self.try_edit_with(change).map(|(edit, ())| edit)
    }

    /// Like [`try_edit`](Self::try_edit), for a change that has something to report.
    pub fn try_edit_with<T>(
        &self,
        change: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<(Edit, T), Problem> {
        let mut draft = self.clone();
        let report = change(&mut draft)?;
        Ok((self.edit_towards(draft)?, report))
    }

    fn edit_towards(&self, mut draft: Self) -> Result<Edit, Problem> {
        let changed: Vec<String> = self.changed_paths(&draft).into_iter().map(Into::into).collect();
        for path in &changed {
            self.admit(path, &mut draft)?;
        }
        let added = changed.iter().map(String::as_str).filter(|path| !self.contains(path));
        layout::check_distinct(added, draft.paths())?;
        Ok(Edit::between(self, &draft))
    }

    fn admit(&self, path: &str, draft: &mut Self) -> Result<(), Problem> {
        match self.source(path) {
            None => layout::check_writable(path)?,
            // Saving would refuse it, and hold up all the other edits.
            Some(old) if old.problem().is_some() => {
                return Err(Problem::error("not-saved-over").at(Place::file(path)));
            }
            Some(_) => {}
        }
        if matches!(draft.document(path), Some(Document::Room(room)) if room.has_key_twice())
            && let Some(room) = draft.room_mut(layout::stem(path))
        {
            room.free_later_keys(path)?;
        }
        let Some(new) = draft.source(path).cloned() else { return Ok(()) };
        let old_origin = self.source(path).map(|old| &old.origin);
        // A workbook that the draft itself brought in starts from what its bytes hold.
        let original =
            draft.original_workbook(path).map(|(bytes, read)| (bytes.clone(), read.clone()));
        let carried_over = self.workbook(path).filter(|_| old_origin == Some(&new.origin));
        let Some(before) = carried_over.or(original.as_ref().map(|(_, read)| read)) else {
            return Ok(());
        };
        if draft.workbook(path).is_some_and(|after| !Arc::ptr_eq(before, after))
            && let Some(after) = draft.workbook_mut(path)
        {
            let (bytes, read) =
                original.as_ref().map_or((&[][..], before), |(bytes, read)| (bytes.bytes(), read));
            bistro_workbook::accept_edit(path, bytes, read, before, after)?;
        }
        Ok(())
    }

    pub fn room_mut(&mut self, id: &str) -> Option<&mut RoomDoc> {
        match self.document_mut(&room_path(id))? {
            Document::Room(room) => Some(Arc::make_mut(room)),
            _ => None,
        }
    }

    /// Adds a room, or replaces what one holds.
    pub fn set_room(&mut self, id: &str, room: RoomDoc) {
        self.set_document(&room_path(id), Document::Room(room.into()));
    }

    /// The door list, made if there is none. `None` if its file failed to load.
    pub fn doors_mut(&mut self) -> Option<&mut DoorList> {
        if !self.contains(DOORS_FILE) {
            self.set_document(DOORS_FILE, Document::Doors(Arc::default()));
        }
        match self.document_mut(DOORS_FILE)? {
            Document::Doors(doors) => Some(Arc::make_mut(doors)),
            _ => None,
        }
    }

    pub fn workbook_mut(&mut self, path: &str) -> Option<&mut Workbook> {
        match self.document_mut(path)? {
            Document::Workbook(workbook) => Some(Arc::make_mut(workbook)),
            _ => None,
        }
    }

    /// Adds a workbook that no file holds yet.
    pub(crate) fn add_workbook(&mut self, path: &str, workbook: Workbook) {
        self.set_source(path, Some(Source::new(Document::Workbook(workbook.into())).into()));
    }

    /// Changes `bistro.toml`, keeping its comments and layout.
    pub fn edit_config(&mut self, change: impl FnOnce(&mut TomlFile)) -> Result<(), Problem> {
        self.edit_toml(CONFIG_FILE, change)
    }

    /// Like [`edit_config`](Self::edit_config), for that file or a scenario.
    pub(crate) fn edit_toml(
        &mut self,
        path: &str,
        change: impl FnOnce(&mut TomlFile),
    ) -> Result<(), Problem> {
        let refusal = || Problem::error("not-saved-over").at(Place::file(path));
        let mut file = self.text(path).and_then(TomlFile::parse).ok_or_else(refusal)?;
        let before = file.to_string();
        change(&mut file);
        // Written out, even an unchanged file may have its dotted keys gathered.
        if let Some(after) = Some(file.to_string()).filter(|after| *after != before) {
            self.set_document(path, Document::Text(after.into()));
        }
        Ok(())
    }

    /// Adds or replaces a file of any kind, reading the bytes as its path and `bistro.toml` say.
    pub fn put_bytes(&mut self, path: &str, bytes: Blob) {
        let config = self.config_text().filter(|_| FileKind::of(path) == Some(FileKind::Workbook));
        let encoding = Encodings::in_config(config).of(path);
        self.set_source(path, Some(Source::read(path, bytes, encoding).into()));
    }

    /// Reads each file that failed to load again, in the encoding that is given for its path.
    pub(crate) fn retry_unreadable(&mut self, encoding: impl Fn(&str) -> Option<Encoding>) {
        for (path, source) in self.files.clone().iter().filter(|(_, it)| it.problem().is_some()) {
            if let (Some(origin), stated @ Some(_)) = (&source.origin, encoding(path)) {
                self.set_source(
                    path,
                    Some(Source::read(path, origin.bytes.clone(), stated).into()),
                );
            }
        }
    }

    pub fn remove(&mut self, path: &str) {
        self.set_source(path, None);
    }

    pub fn rename(&mut self, from: &str, to: &str) {
        if let Some(source) = self.source(from).cloned() {
            self.remove(from);
            self.set_source(to, Some(source));
        }
    }

    /// Makes this file what it is in `other`, which may be absent.
    pub fn take_from(&mut self, other: &Self, path: &str) {
        self.set_source(path, other.source(path).cloned());
    }

    pub(super) fn set_source(&mut self, path: &str, source: Option<Arc<Source>>) {
        let files = Arc::make_mut(&mut self.files);
        match source {
            Some(source) => files.insert(path.into(), source),
            None => files.remove(path),
        };
    }

    pub(super) fn document_mut(&mut self, path: &str) -> Option<&mut Document> {
        let source = Arc::make_mut(&mut self.files).get_mut(path)?;
        Some(&mut Arc::make_mut(source).document)
    }

    fn set_document(&mut self, path: &str, document: Document) {
        match self.document_mut(path) {
            Some(old) if !matches!(old, Document::Unreadable(_)) => *old = document,
            _ => self.set_source(path, Some(Source::new(document).into())),
        }
    }
}
