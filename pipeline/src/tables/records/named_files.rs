//! The game's files that values name. They are no sources, so only a build into the game looks for them.

use bistro_base::problems::{CellRef, Place};

use super::Reader;
use crate::tables::types::PathRule;

#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    /// As its cell has it.
    pub name: String,
    /// Any one of these will do. There are none if the name has the wrong form.
    pub paths: Vec<String>,
    pub place: Place,
}

impl Reader<'_> {
    pub(super) fn note_file(&mut self, rule: &PathRule, name: &str, cell: CellRef) {
        let Some((layout, _)) = self.sheet else { return };
        let (paths, place) = (rule.paths(name), layout.place().cell(cell));
        self.files.push(NamedFile { name: name.to_owned(), paths, place });
    }
}
