//! What differs between two files or two projects.

mod change;
mod formulas;
mod records;
mod room_parts;
mod rooms;
mod sheet_names;
mod tables;

use std::collections::BTreeSet;

use bistro_base::disk::Blob;
use bistro_base::problems::{Place, Problem};
use bistro_base::progress::Progress;
use serde_json::Value as Json;

pub(super) use change::shown;
pub use change::{Change, Line, What, lines};

use super::version::{Content, Version};
use crate::check::{Checker, Snapshot};
use crate::config::Terrains;
use crate::maps::operations;
use crate::project::{FileKind, Sources, Variant};
use crate::room_files::DoorList;

pub fn between_files(old: &Version, new: &Version) -> Result<Vec<Change>, Problem> {
    let calculated = (old.with_missing_values()?, new.with_missing_values()?);
    let (old, new) = (calculated.0.as_ref().unwrap_or(old), calculated.1.as_ref().unwrap_or(new));
    let (name, no_doors) = (new.stem(), DoorList::default());
    Ok(match (&old.content, &new.content) {
        (Content::Nothing, Content::Nothing) => Vec::new(),
        (Content::Doors(old), Content::Doors(new)) => rooms::doors(old, new),
        (Content::Nothing, Content::Doors(new)) => rooms::doors(&no_doors, new),
        (Content::Doors(old), Content::Nothing) => rooms::doors(old, &no_doors),
        (Content::Nothing, _) => vec![Change::new(&name, What::Added)],
        (_, Content::Nothing) => vec![Change::new(&old.stem(), What::Removed)],
        (Content::Workbook(before), Content::Workbook(after)) => {
            match sheet_names::followed(&new.name, (old.bytes.bytes(), before), after) {
                Some((before, renames)) => {
                    [renames, tables::workbooks(&name, &before, after)].concat()
                }
                None => tables::workbooks(&name, before, after),
            }
        }
        (Content::Room(old), Content::Room(new)) => {
            let terrains = Terrains::default();
            rooms::room(&name, (old, &old.grid, &terrains), (new, &new.grid, &terrains))
        }
        _ => {
            return Err(Problem::error("different-kinds")
                .arg("other", &old.name)
                .at(Place::file(&new.name)));
        }
    })
}

/// One of two projects to compare.
pub struct Side {
    sources: Sources,
    /// Made without the art, which need not be packed to be compared.
    pub snapshot: Snapshot,
}

impl Side {
    /// Wrong cells are compared as they were typed. Only a file that cannot be read at all is refused.
    pub fn new(sources: Sources) -> Result<Self, Vec<Problem>> {
        let mut without_art = sources.clone();
        sources.images().for_each(|(path, _)| without_art.remove(path));
        for (path, _) in sources.workbooks() {
            let saved = sources.original_workbook(path);
            let calculated = saved.and_then(|(bytes, workbook)| {
                bistro_workbook::with_missing_values(path, bytes.bytes(), workbook).ok()?
            });
            calculated.into_iter().for_each(|it| without_art.put_bytes(path, Blob::new(it)));
        }
        let snapshot =
            Checker::default().check(&without_art, &Variant::default(), &Progress::default());
        let fatal: Vec<_> = match snapshot.is_blank() {
            true => snapshot.errors().cloned().collect(),
            false => sources.unreadable().map(|(_, problem)| problem.clone()).collect(),
        };
        if fatal.is_empty() { Ok(Self { sources, snapshot }) } else { Err(fatal) }
    }
}

pub fn between_projects(old: &Side, new: &Side) -> Vec<Change> {
    let mut changes = Vec::new();
    let tables = [old, new].map(|side| &side.snapshot.tables);
    for name in
        tables.iter().flat_map(|it| it.iter()).map(|table| table.name()).collect::<BTreeSet<_>>()
    {
        match tables.map(|it| it.get(name)) {
            [Some(old), Some(new)] => changes.extend(tables::table(name, old, new)),
            [None, _] => changes.push(Change::new(name, What::Added)),
            [_, None] => changes.push(Change::new(name, What::Removed)),
        }
    }
    let mut changes = change::grouped(changes, formulas_of(old, new));
    changes.extend(rooms_and_doors(old, new));
    for path in old.sources.changed_paths(&new.sources) {
        changes.extend(other_file(path, &old.sources, &new.sources));
    }
    changes
}

/// Those of every workbook. A sheet goes by the name of its table, if it has one.
fn formulas_of(old: &Side, new: &Side) -> Vec<Change> {
    let in_file = |path: &str| {
        let subject = |sheet: &str| {
            let mut tables = new.snapshot.tables.iter();
            let table = tables
                .find(|it| it.layouts.iter().any(|it| it.file == path && it.sheet.name == sheet));
            table.map_or_else(
                || Place::file(path).sheet(sheet).to_string(),
                |it| it.name().to_owned(),
            )
        };
        let ((bytes, before), after) =
            (old.sources.original_workbook(path)?, new.sources.workbook(path)?);
        Some(match sheet_names::followed(path, (bytes.bytes(), before), after) {
            Some((before, renames)) => {
                [renames, formulas::formulas(&before, after, subject)].concat()
            }
            None => formulas::formulas(old.sources.workbook(path)?, after, subject),
        })
    };
    old.sources.changed_paths(&new.sources).into_iter().filter_map(in_file).flatten().collect()
}

fn rooms_and_doors(old: &Side, new: &Side) -> Vec<Change> {
    let [old_doors, new_doors] =
        [old, new].map(|side| side.sources.doors().cloned().unwrap_or_default());
    let mut changes = Vec::new();
    for id in [old, new]
        .iter()
        .flat_map(|side| side.sources.rooms())
        .map(|(id, _)| id)
        .collect::<BTreeSet<_>>()
    {
        let [before, after] = [old, new].map(|side| {
            let terrains = &*side.snapshot.maps.terrains;
            Some((
                &**side.sources.room(id)?,
                operations::grid_of(&side.sources, terrains, id).unwrap_or_default(),
                terrains,
            ))
        });
        match (before, after) {
            (Some(old), Some(new)) => {
                changes.extend(rooms::room(id, (old.0, &old.1, old.2), (new.0, &new.1, new.2)))
            }
            (None, _) => changes.push(Change::new(id, What::Added)),
            (_, None) => changes.push(Change::new(id, What::Removed)),
        }
    }
    changes.extend(rooms::doors(&old_doors, &new_doors));
    changes.sort_by(|a, b| a.subject.cmp(&b.subject));
    changes
}

fn other_file(path: &str, old: &Sources, new: &Sources) -> Vec<Change> {
    let kind = FileKind::of(path);
    let whole = |what| vec![Change::new(path, what)];
    if matches!(kind, Some(FileKind::Workbook | FileKind::Room | FileKind::Doors)) {
        return Vec::new();
    }
    let [old, new] = match [old, new].map(|sources| sources.bytes(path)?.ok()) {
        [Some(old), Some(new)] => [old, new],
        [None, _] => return whole(What::Added),
        [_, None] => return whole(What::Removed),
    };
    let as_toml =
        |bytes: &[u8]| toml::from_str::<Json>(&bistro_base::disk::text(path, bytes).ok()?).ok();
    let as_pixels = |bytes: &[u8]| Some(image::load_from_memory(bytes).ok()?.into_rgba8());
    match kind {
        Some(FileKind::Image)
            if as_pixels(old.bytes()).is_some_and(|old| Some(old) == as_pixels(new.bytes())) =>
        {
            Vec::new()
        }
        Some(FileKind::Config | FileKind::Scenario) => {
            match (as_toml(old.bytes()), as_toml(new.bytes())) {
                (Some(old), Some(new)) => change::of_fields(path, "", &old, &new),
                _ => whole(What::Changed),
            }
        }
        _ => whole(What::Changed),
    }
}
