//! The restaurant's draft, from the checked tables and rooms.

use std::collections::BTreeSet;
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_engine::world::World;
use bistro_runtime::content::{self, Draft};

use super::advice;
use crate::definition::RowReader;
use crate::tables::{Table, Tables};

/// The rows of the last check, which a change to a room leaves as they are, and its rooms likewise.
#[derive(Default)]
pub struct Memo {
    tables: Vec<Arc<Table>>,
    rows: Option<Rows>,
    world: Arc<content::World>,
}

pub(super) struct Rows {
    /// Without its world.
    draft: Draft,
    /// The tables with errors.
    pub damaged: BTreeSet<&'static str>,
    pub advice: Vec<Problem>,
}

impl Memo {
    pub(super) fn draft(&mut self, tables: &Tables, world: &World) -> (Draft, &Rows) {
        if !self.tables.iter().map(Arc::as_ptr).eq(tables.iter().map(Arc::as_ptr)) {
            (self.tables, self.rows) = (tables.iter().cloned().collect(), None);
        }
        if (&self.world.rooms, &self.world.doors) != (&world.rooms, &world.doors) {
            self.world = content::World::new(world.rooms.clone(), world.doors.clone()).into();
        }
        let rows = self.rows.get_or_insert_with(|| Rows::new(tables));
        let mut draft = rows.draft.clone();
        (draft.world, draft.renames) = (self.world.clone(), tables.renames.clone());
        (draft, rows)
    }
}

impl Rows {
    fn new(tables: &Tables) -> Self {
        let mut reader = RowReader::new(tables);
        let mut draft = Draft::default();
        draft.foods = reader.rows("foods");
        draft.skins = reader.rows("skins");
        draft.furniture = reader.rows("furniture");
        draft.achievements = reader.rows("achievements");
        draft.daily_tasks = reader.rows("daily_tasks");
        draft.settings = reader.settings();
        draft.format = tables.format.into();
        if tables.format >= 2 {
            draft.upgrades = reader.rows("upgrades");
            draft.areas = reader.rows("areas");
            draft.boosts = reader.rows("boosts");
        }
        let advice = advice::check(&draft, tables, &reader.damaged);
        Self { draft, damaged: reader.damaged, advice }
    }
}
