//! A game's `Definition` and `Balance`, for callers that work with whichever game a project names.

use std::any::Any;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_engine::Simulation;
use bistro_engine::protocol::{CommandCheck, command_check};
use bistro_engine::view::View;
use schemars::{Schema as JsonSchema, SchemaGenerator, schema_for};

use crate::art::Pair;
use crate::balance::{self, Balance, Names, Playable, RecordingFile, Replayed, Setup, goals};
use crate::config::Config;
use crate::definition::{self, Renaming, Sound, TomlUses};
use crate::maps::{Maps, RoomNeeds};
use crate::project::Sources;
use crate::tables::{AllLeftOut, Schema, Tables, Use, Value};

/// What the last check's game left for the next.
#[derive(Default)]
pub struct Memo(Option<Box<dyn Any + Send>>);

/// Methods that share a name with one of `Definition` do what that one does.
pub trait AnyGame: Send + Sync {
    fn name(&self) -> &'static str;
    fn rooms(&self) -> RoomNeeds;
    fn usual_names(&self) -> &'static [(&'static str, &'static [&'static str])];
    /// The tables whose `price` may be tuned.
    fn shops(&self) -> &'static [&'static str];
    /// Whether its screen is wider than it is tall.
    fn is_landscape(&self) -> bool;
    /// From format 2 on, with the settings that name its sounds.
    fn schemas(&self, format: u32) -> Vec<Schema>;
    fn sounds(&self, tables: &Tables) -> Vec<Sound>;
    fn client_types(&self) -> Option<definition::ClientTypes>;
    /// For the relay, if people can play it together.
    fn command_check(&self) -> Option<CommandCheck>;
    fn measured_sprites(&self, tables: &Tables) -> BTreeSet<String>;
    fn frame_pairs(&self, tables: &Tables) -> Vec<Pair>;
    fn leave_out(&self, tables: &Tables, left_out: &mut AllLeftOut);

    /// The first thing under `goals` or `tune` that this game has no word for.
    fn goal_mistake(&self, config: &Config) -> Option<Problem>;

    /// Checks its content and its scenarios.
    fn check(
        &self,
        memo: &mut Memo,
        sources: &Sources,
        tables: &Tables,
        maps: &Maps,
        names: Names,
        problems: &mut Vec<Problem>,
    ) -> Option<Arc<dyn Playable>>;

    /// The game in an exported bundle, with only the players and scenarios that ship.
    fn load_bundle(&self, folder: &Path) -> Result<Arc<dyn Playable>, Vec<Problem>>;

    /// Refuses a recording that is damaged, or another game's.
    fn check_recording(&self, recording: &RecordingFile) -> Result<(), Problem>;

    /// Compares two recordings' hashes. If both were made on `game`, it finds the values too.
    fn compare(
        &self,
        recordings: [&RecordingFile; 2],
        game: Option<&dyn Playable>,
    ) -> Result<Replayed, Problem>;

    fn other_uses<'a>(
        &self,
        tables: &'a Tables,
        table: &str,
        is_wanted: &dyn Fn(&Value) -> bool,
    ) -> Vec<Use<'a>>;

    fn follow_in_text(&self, text: &str, renaming: &Renaming) -> Option<String>;
    fn marker_groups<'a>(&self, tables: &'a Tables) -> Vec<Use<'a>>;
    fn uses_in_toml(&self, renaming: &Renaming, tables: &Tables, files: &mut TomlUses);

    /// The JSON Schema of its scenario files.
    fn scenario_schema(&self) -> JsonSchema;
    /// The JSON Schema of a goal's `reach`.
    fn milestone_schema(&self, generator: &mut SchemaGenerator) -> JsonSchema;
}

impl<D: Balance> AnyGame for D {
    fn name(&self) -> &'static str {
        D::Game::NAME
    }

    fn rooms(&self) -> RoomNeeds {
        D::ROOMS
    }

    fn usual_names(&self) -> &'static [(&'static str, &'static [&'static str])] {
        D::USUAL_NAMES
    }

    fn is_landscape(&self) -> bool {
        D::View::SIZE.x > D::View::SIZE.y
    }

    fn shops(&self) -> &'static [&'static str] {
        D::SHOPS
    }

    fn schemas(&self, format: u32) -> Vec<Schema> {
        let mut schemas = <D as definition::Definition>::schemas(format);
        if format >= 2 {
            definition::add_sound_settings(&mut schemas, D::Game::NAME, D::View::SOUNDS);
        }
        schemas
    }

    fn sounds(&self, tables: &Tables) -> Vec<Sound> {
        definition::sounds(tables, D::View::SOUNDS)
    }

    fn client_types(&self) -> Option<definition::ClientTypes> {
        <D as definition::Definition>::client_types()
    }

    fn command_check(&self) -> Option<CommandCheck> {
        command_check::<D::Game>()
    }

    fn measured_sprites(&self, tables: &Tables) -> BTreeSet<String> {
        <D as definition::Definition>::measured_sprites(tables)
    }

    fn frame_pairs(&self, tables: &Tables) -> Vec<Pair> {
        <D as definition::Definition>::frame_pairs(tables)
    }

    fn leave_out(&self, tables: &Tables, left_out: &mut AllLeftOut) {
        <D as definition::Definition>::leave_out(tables, left_out);
    }

    fn goal_mistake(&self, config: &Config) -> Option<Problem> {
        goals::first_mistake::<D>(config)
    }

    fn check(
        &self,
        memo: &mut Memo,
        sources: &Sources,
        tables: &Tables,
        maps: &Maps,
        names: Names,
        problems: &mut Vec<Problem>,
    ) -> Option<Arc<dyn Playable>> {
        let mut own: Box<D::Memo> =
            memo.0.take().and_then(|it| it.downcast().ok()).unwrap_or_default();
        let content = D::content(&mut own, tables, maps, problems);
        memo.0 = Some(own);
        Some(Arc::new(Setup::<D>::new(content, names, sources, tables, problems)?))
    }

    fn load_bundle(&self, folder: &Path) -> Result<Arc<dyn Playable>, Vec<Problem>> {
        let content = definition::load_bundle::<D>(folder)?;
        let (players, scenarios) =
            (D::players(&content, &Tables::default()), D::built_in_scenarios(&content));
        Ok(Arc::new(Setup::<D> { content, players, scenarios, names: Names::default() }))
    }

    fn check_recording(&self, recording: &RecordingFile) -> Result<(), Problem> {
        recording.parse::<D::Game>().map(drop)
    }

    fn compare(
        &self,
        [first, second]: [&RecordingFile; 2],
        game: Option<&dyn Playable>,
    ) -> Result<Replayed, Problem> {
        let content = game.and_then(|game| game.setup::<D>()).map(|setup| &setup.content);
        Ok(balance::compare_recordings::<D::Game>(&first.parse()?, &second.parse()?, content))
    }

    fn other_uses<'a>(
        &self,
        tables: &'a Tables,
        table: &str,
        is_wanted: &dyn Fn(&Value) -> bool,
    ) -> Vec<Use<'a>> {
        <D as definition::Definition>::other_uses(tables, table, is_wanted)
    }

    fn follow_in_text(&self, text: &str, renaming: &Renaming) -> Option<String> {
        <D as definition::Definition>::follow_in_text(text, renaming)
    }

    fn marker_groups<'a>(&self, tables: &'a Tables) -> Vec<Use<'a>> {
        <D as definition::Definition>::marker_groups(tables)
    }

    fn uses_in_toml(&self, renaming: &Renaming, tables: &Tables, files: &mut TomlUses) {
        <D as definition::Definition>::uses_in_toml(renaming, tables, files);
    }

    fn scenario_schema(&self) -> JsonSchema {
        schema_for!(D::ScenarioFile)
    }

    fn milestone_schema(&self, generator: &mut SchemaGenerator) -> JsonSchema {
        generator.subschema_for::<D::Milestone>()
    }
}
