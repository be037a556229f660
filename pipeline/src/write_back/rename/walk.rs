//! One pass over all that may name a thing, which notes each use and changes it in a draft.
//!
//! One rename may bring others: a room's id may be a row's key, and a row's key part of the name
//! of a composed sprite.

use std::collections::{BTreeMap, HashSet, VecDeque};

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_base::tr;
use bistro_workbook::Raw;

use super::Usage;
use crate::check::Snapshot;
use crate::config::TomlFile;
use crate::definition::{Renaming, Subject};
use crate::project::{FileKind, Sources, scenario_path};
use crate::tables::{Layout, Value};
use crate::write_back::rows::sheet_in;

pub(super) struct Walk<'a> {
    pub snapshot: &'a Snapshot,
    /// As it was when the walk began.
    start: Sources,
    pub draft: &'a mut Sources,
    /// Only the uses are wanted, and the draft is thrown away.
    pub is_listing: bool,
    /// The first of the names that were asked for.
    name: String,
    pub uses: Vec<Usage>,
    refusals: Vec<Problem>,
    queue: VecDeque<Renaming>,
    queued: HashSet<(Subject, String)>,
    /// The new values, by table, row and column.
    pub changed: BTreeMap<(&'a str, usize), BTreeMap<usize, Value>>,
    pub formulas: Vec<Formula<'a>>,
}

/// A formula is never written, but may come out right by itself.
pub(super) struct Formula<'a> {
    pub layout: &'a Layout,
    pub cell: CellRef,
    pub is_right: Box<dyn Fn(&Raw) -> bool + 'a>,
    pub refusal: Problem,
}

pub(super) fn refusal(name: &str) -> Problem {
    Problem::error("cannot-rename").arg("name", name)
}

impl<'a> Walk<'a> {
    pub fn new(snapshot: &'a Snapshot, draft: &'a mut Sources) -> Self {
        Self {
            snapshot,
            start: draft.clone(),
            draft,
            is_listing: false,
            name: String::new(),
            uses: Vec::new(),
            refusals: Vec::new(),
            queue: VecDeque::new(),
            queued: HashSet::new(),
            changed: BTreeMap::new(),
            formulas: Vec::new(),
        }
    }

    pub fn list(snapshot: &Snapshot, renaming: Renaming) -> Vec<Usage> {
        let mut draft = snapshot.sources.clone();
        let mut walk = Walk { is_listing: true, ..Walk::new(snapshot, &mut draft) };
        for file in walk.unreadable_files() {
            walk.note(Place::file(file), tr!("rename-use.unreadable"));
        }
        walk.mark_keys(&renaming);
        walk.follow(renaming);
        walk.uses
    }

    /// After an `Err` the draft is of no use.
    pub fn rename(mut self, renaming: Renaming) -> Result<Vec<Usage>, Problem> {
        let Some((first, _)) = renaming.pairs.first() else { return Ok(Vec::new()) };
        self.name = first.to_string();
        if let Some(file) = self.unreadable_files().into_iter().next() {
            return Err(self.refusal().form("unreadable").at(Place::file(file)));
        }
        self.follow(renaming);
        self.check_formulas()?;
        let mut refusals = self.refusals.into_iter();
        let Some(first) = refusals.next() else { return Ok(self.uses) };
        let first = first.and_more(refusals.len());
        Err(refusals.take(9).fold(first, |first, other| first.also_at(other.place().clone())))
    }

    fn follow(&mut self, renaming: Renaming) {
        self.also(renaming);
        while let Some(renaming) = self.queue.pop_front() {
            self.follow_in_cells(&renaming);
            self.follow_in_rooms(&renaming);
            self.follow_in_toml(&renaming);
            if renaming.subject == Subject::Sprite {
                self.follow_in_layers(&renaming);
                self.follow_in_tile_sets(&renaming);
                self.move_images(&renaming);
            }
            self.follow_in_composed();
            self.record(&renaming);
        }
        let mut seen = HashSet::new();
        self.uses.retain(|it| seen.insert((it.place.clone(), it.what.clone())));
    }

    /// Adds a rename that another brings about.
    pub fn also(&mut self, Renaming { subject, mut pairs, .. }: Renaming) {
        pairs.retain(|(old, _)| self.queued.insert((subject.clone(), old.to_string())));
        if !pairs.is_empty() {
            self.queue.push_back(Renaming::new(subject, pairs));
        }
    }

    pub fn has_queued(&self, subject: Subject, name: &str) -> bool {
        self.queued.contains(&(subject, name.to_owned()))
    }

    pub fn note(&mut self, place: Place, what: String) {
        self.uses.push(Usage { place, what });
    }

    pub fn refusal(&self) -> Problem {
        refusal(&self.name)
    }

    pub fn refuse(&mut self, problem: Problem) {
        self.refusals.push(problem);
    }

    /// Refuses the rename if a use at this place could not be written.
    pub fn or_refuse(&mut self, written: Result<(), Problem>, place: &Place) {
        if let Err(cause) = written {
            self.refuse(self.refusal().arg("cause", cause.message()).at(place.clone()));
        }
    }

    /// The files that may hold a use, for all that can be told.
    fn unreadable_files(&self) -> Vec<String> {
        let may_name = |path: &&str| {
            !matches!(FileKind::of(path), Some(FileKind::Image | FileKind::Asset))
                && !path.starts_with("art/")
        };
        let failed = self.start.unreadable().map(|(path, _)| path).filter(may_name);
        let broken = self.start.scenarios().filter(|(_, text)| TomlFile::parse(text).is_none());
        failed.map(str::to_owned).chain(broken.map(|(name, _)| scenario_path(name))).collect()
    }

    fn check_formulas(&mut self) -> Result<(), Problem> {
        if self.formulas.is_empty() || !self.refusals.is_empty() {
            return Ok(());
        }
        let sources = &self.snapshot.sources;
        let after = sources.edit(|trial| trial.clone_from(self.draft))?.applied_to(sources);
        for Formula { layout, cell, is_right, refusal } in std::mem::take(&mut self.formulas) {
            let row = sheet_in(&after, layout).and_then(|sheet| sheet.row_at(cell.row));
            if !row.is_some_and(|row| is_right(row.value(cell.column))) {
                self.refuse(refusal.at(layout.place().cell(cell)));
            }
        }
        Ok(())
    }
}
