//! Joins two people's edits to one file. Either all of theirs is carried over, or none is, but for
//! the conflicts that were settled in our favour.

mod columns;
mod conflicts;
mod decimal_marks;
mod doors;
mod extras;
mod file;
mod items;
mod lists;
mod plan;
mod planner;
mod read_back;
mod references;
mod room_parts;
mod rooms;
mod rows;
mod tabs;
mod tree;
mod uncarried;
mod workbook;

use bistro_base::disk::{self, Blob};
use bistro_base::problems::{Place, Problem};
use bistro_base::tr;

pub use conflicts::{Choices, Conflict};

use super::git::lfs;
use super::three::Three;
use super::version::{Content, Version};
use crate::room_files::{DoorList, RoomDoc};
use conflicts::Conflicts;

pub struct Merged {
    /// What our file is to hold.
    pub bytes: Blob,
    pub notes: Vec<Problem>,
}

pub struct Outcome {
    /// Each conflict that is not settled, and each change that cannot be carried over, is an error.
    pub result: Result<Merged, Vec<Problem>>,
    /// Settled or not.
    pub conflicts: Vec<Conflict>,
}

pub fn merge(base: &Version, ours: &Version, theirs: &Version, choices: &Choices) -> Outcome {
    let conflicts = Conflicts::new(choices);
    let result = files(Three { base, ours, theirs }, &conflicts);
    let conflicts = conflicts.into_list();
    // The rest of the merge went on with our side of each, so its errors may mean nothing.
    let open = conflicts.iter().filter(|it| it.choice.is_none());
    let open: Vec<_> = open.map(|it| it.problem.clone()).collect();
    Outcome { result: if open.is_empty() { result } else { Err(open) }, conflicts }
}

fn files(versions: Three<&Version>, conflicts: &Conflicts) -> Result<Merged, Vec<Problem>> {
    let Three { ours, theirs, .. } = versions;
    // If only they changed it, their file will do, as long as it is the same sort of file.
    let winner = versions.map(|version| &version.bytes).winner();
    let mut merged = match winner.filter(|it| **it == ours.bytes || theirs.can_replace(ours)) {
        Some(bytes) => Merged { bytes: bytes.clone(), notes: Vec::new() },
        None => contents(versions, conflicts)?,
    };
    // One side may have moved the file into Git LFS, or out of it.
    if let Some(Some(folder)) = versions.map(|version| version.in_lfs.as_ref()).winner() {
        merged.bytes = lfs::pointer(folder, &ours.name, &merged.bytes).map_err(|it| vec![it])?;
    }
    Ok(merged)
}

fn contents(versions: Three<&Version>, conflicts: &Conflicts) -> Result<Merged, Vec<Problem>> {
    let Three { base, ours, theirs } = versions;
    if let Content::Both(bases) = &base.content {
        let [one, other] =
            bases.each_ref().map(|base| contents(Three { base, ..versions }, conflicts));
        let (one, other) = (one?, other?);
        if one.bytes == other.bytes {
            return Ok(one);
        }
        let conflict =
            Conflict::of_whole("bases", tr!("merge-whole-file"), Place::file(&ours.name));
        let bytes = versions.of(conflicts.settle("bases", conflict)).bytes.clone();
        return Ok(Merged { bytes, notes: Vec::new() });
    }
    let (file, no_room, no_doors) = (&ours.name, RoomDoc::default(), DoorList::default());
    let text = match (&base.content, &ours.content, &theirs.content) {
        (Content::Workbook(_) | Content::Nothing, Content::Workbook(_), Content::Workbook(_)) => {
            return workbook::merge(versions, conflicts);
        }
        (Content::Room(base), Content::Room(ours), Content::Room(theirs)) => {
            rooms::merge(file, Three { base, ours, theirs }, conflicts)
        }
        (Content::Nothing, Content::Room(ours), Content::Room(theirs)) => {
            rooms::merge(file, Three { base: &no_room, ours, theirs }, conflicts)
        }
        (Content::Doors(base), Content::Doors(ours), Content::Doors(theirs)) => {
            doors::merge(file, Three { base, ours, theirs }, conflicts)
        }
        (Content::Nothing, Content::Doors(ours), Content::Doors(theirs)) => {
            doors::merge(file, Three { base: &no_doors, ours, theirs }, conflicts)
        }
        _ => Err(vec![
            Problem::error("different-kinds").arg("other", &theirs.name).at(Place::file(file)),
        ]),
    };
    let bytes = text?.map(|text| disk::with_line_ends_of(ours.bytes.bytes(), &text));
    Ok(Merged { bytes: bytes.unwrap_or_else(|| ours.bytes.clone()), notes: Vec::new() })
}
