//! What one check of a project gives.

use std::collections::BTreeSet;
use std::sync::Arc;

use bistro_base::problems::{Problem, has_errors};
use bistro_base::progress::Progress;

use super::{Checker, Texts};
use crate::art::{self, Art, Recipe};
use crate::balance::{Balance, Playable};
use crate::config::{Config, Profile};
use crate::definition::{Content, Sound};
use crate::export_plan::TextFile;
use crate::games::AnyGame;
use crate::maps::{Footprints, Maps};
use crate::project::{Sources, Variant};
use crate::tables::{Schema, Table, Tables, Use, Value};

/// Everything that is derived from one state of the sources.
#[derive(Clone, Default)]
pub struct Snapshot {
    /// From [`Worker::submit`](super::Worker::submit).
    pub number: u64,
    pub sources: Sources,
    /// The variant asked for, with the project's defaults filled in.
    pub variant: Variant,
    pub config: Arc<Config>,
    pub tables: Tables,
    pub maps: Maps,
    /// All of it, for the editor to show. A bundle has less: see `art_without`.
    pub art: Art,
    /// The sprites among `art` that are made from layers.
    pub recipes: Arc<[Recipe]>,
    /// Every tag that a room or a row has, or that `bistro.toml` lists.
    pub tags: BTreeSet<String>,
    /// The game that `bistro.toml` names. Without one, the project is content only.
    pub game: Option<&'static dyn AnyGame>,
    /// That game's content, unless the project has an error other than missing art.
    pub playable: Option<Arc<dyn Playable>>,
    /// The translations that the game shows, if there is one.
    pub texts: Arc<Texts>,
    /// Errors first, then by place.
    pub problems: Vec<Problem>,
}

impl Snapshot {
    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.is_error())
    }

    /// Whether `bistro.toml` could not be read, so that nothing else was checked.
    pub fn is_blank(&self) -> bool {
        self.config.format == 0
    }

    pub fn has_errors(&self) -> bool {
        has_errors(&self.problems)
    }

    /// With the tables that `build --into` writes, which may be those of another of Luban's targets.
    pub(crate) fn for_game(&self) -> Result<Self, Vec<Problem>> {
        let has_own_target = self.config.luban.as_ref().is_some_and(|it| it.into.is_some());
        if self.variant.in_place || !has_own_target {
            return Ok(self.clone());
        }
        let variant = Variant { in_place: true, ..self.variant.clone() };
        match Checker::default().check_game(&self.sources, &variant) {
            own if own.has_errors() => Err(own.errors().cloned().collect()),
            Self { config, tables, .. } => Ok(Self { config, tables, variant, ..self.clone() }),
        }
    }

    /// The content, if it is of this game and can be played.
    pub fn content<D: Balance>(&self) -> Option<&Content<D>> {
        Some(&self.playable.as_ref()?.setup::<D>()?.content)
    }

    /// The tables that the game declares.
    pub fn game_schemas(&self) -> Vec<Schema> {
        self.game.map(|game| game.schemas(self.config.format)).unwrap_or_default()
    }

    /// The game's sounds that have been given a file, which may be missing.
    pub fn sounds(&self) -> Vec<Sound> {
        self.game.map(|game| game.sounds(&self.tables)).unwrap_or_default()
    }

    /// The game's table whose rows each belong to a room. In an older format, one of that name is
    /// the project's own.
    pub(crate) fn room_table(&self) -> Option<&Arc<Table>> {
        self.tables.get(self.game?.rooms().table?).filter(|table| table.game_columns > 0)
    }

    /// Every cell that refers to a wanted key of `table`.
    pub fn uses_of(&self, table: &str, is_wanted: impl Fn(&Value) -> bool) -> Vec<Use<'_>> {
        let mut uses = self.tables.uses_of(table, &is_wanted);
        uses.extend(self.game.iter().flat_map(|it| it.other_uses(&self.tables, table, &is_wanted)));
        uses
    }

    /// Every cell that puts its row into a group: the furniture's, and the game's others.
    pub(crate) fn group_cells(&self) -> Vec<Use<'_>> {
        let furniture = self.tables.get(Footprints::TABLE);
        let grouped = furniture.and_then(|it| Some((it, it.schema.position("group")?)));
        let cells = grouped.into_iter().flat_map(|(table, column)| {
            table.all_rows().into_iter().map(move |row| Use { row, column })
        });
        cells.chain(self.game.iter().flat_map(|game| game.marker_groups(&self.tables))).collect()
    }

    /// The art, packed as if the project lacked these sprites.
    pub(crate) fn art_without(
        &self,
        sprites: &BTreeSet<&str>,
        progress: &Progress,
    ) -> Result<Art, Vec<Problem>> {
        if sprites.is_empty() {
            return Ok(self.art.clone());
        }
        self.with_art_inputs(|inputs| art::repack_without(&self.art, inputs, sprites, progress))
    }

    pub(crate) fn text_files(&self, profile: &Profile) -> Vec<TextFile<'_>> {
        TextFile::all(&self.config, profile, &self.tables, &self.sources, &self.variant)
    }

    pub(super) fn with_art_inputs<T>(&self, pack: impl FnOnce(art::Inputs) -> T) -> T {
        let pairs = self.game.map(|game| game.frame_pairs(&self.tables));
        pack(art::Inputs {
            sources: &self.sources,
            config: &self.config,
            tier: self.variant.tier.as_deref(),
            pairs: &pairs.unwrap_or_default(),
            recipes: &self.recipes,
        })
    }
}
