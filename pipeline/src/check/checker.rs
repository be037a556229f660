//! From sources to checked content, redoing only what has changed since the last time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::problems::{Cause, Place, Problem, has_errors};
use bistro_base::progress::Progress;

use super::{
    Snapshot, assets, languages, left_out, levels, linked_workbooks, luban_texts, sounds, tags,
    unplayed, unshipped_art, unused_art,
};
use crate::art::{self, Recipe};
use crate::balance::Names;
use crate::config::{CONFIG_FILE, Config, Tier};
use crate::games::{self, AnyGame};
use crate::project::{FileKind, Sources, Variant, may_hold_tables, stem};
use crate::tables::{self, Tables, Targets};
use crate::{export_plan, luban, maps};

/// Remembers each stage's last results.
#[derive(Default)]
pub struct Checker {
    tables: tables::Memo,
    links: linked_workbooks::Memo,
    maps: maps::Memo,
    art: art::Memo,
    game: games::Memo,
    assets: assets::Memo,
    /// The sprites that were made from layers. Tables ask for them, and may name them too.
    composed: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Game,
    Bundle,
}

impl Checker {
    pub fn check(&mut self, sources: &Sources, variant: &Variant, progress: &Progress) -> Snapshot {
        self.check_to(Extent::Bundle, sources, variant, progress)
    }

    /// Checks only what is played. The snapshot has no art, and the saved values of formulas that
    /// read other workbooks are taken at their word.
    pub fn check_game(&mut self, sources: &Sources, variant: &Variant) -> Snapshot {
        self.check_to(Extent::Game, sources, variant, &Progress::default())
    }

    fn check_to(
        &mut self,
        extent: Extent,
        sources: &Sources,
        variant: &Variant,
        progress: &Progress,
    ) -> Snapshot {
        let mut problems: Vec<_> =
            sources.unreadable().map(|(_, problem)| problem.clone()).collect();
        let mut snapshot = Snapshot { sources: sources.clone(), ..Snapshot::default() };
        if let Some(mut config) = read_config(sources, &mut problems) {
            luban::declare(&mut config, sources, variant, &mut problems);
            let unknown = |problem: Problem| problems.push(problem.at(config.place(&["game"])));
            snapshot.game = config
                .game
                .as_ref()
                .map(|name| games::named(name))
                .transpose()
                .map_err(unknown)
                .ok()
                .flatten();
            if let Some(mistake) = snapshot.game.and_then(|game| game.goal_mistake(&config)) {
                config.refuse_pacing(mistake, &mut problems);
            }
            snapshot.variant = variant.over(&config.tags);
            snapshot.config = Arc::new(config);
            self.run_stages(extent, &mut snapshot, progress, &mut problems);
        }
        // Numbers come before art, so a missing sprite or sound stops only the export.
        if problems.iter().any(|problem| problem.is_error() && !problem.is_missing_file()) {
            snapshot.playable = None;
        }
        // The game plays without assets.
        if extent == Extent::Bundle {
            assets::check(&mut self.assets, &snapshot, &mut problems);
            sounds::check(&snapshot, &mut problems);
            levels::check_codes(&snapshot.config, &mut problems);
        }
        levels::apply_levels(&snapshot.config, &mut problems);
        Snapshot { problems, ..snapshot }
    }

    fn run_stages(
        &mut self,
        extent: Extent,
        it: &mut Snapshot,
        progress: &Progress,
        problems: &mut Vec<Problem>,
    ) {
        progress.expect(2);
        if extent == Extent::Bundle {
            linked_workbooks::check(&mut self.links, &it.sources, problems);
        }
        let (recipes, sprites) = self.check_tables(it, problems);
        progress.step();

        let footprints = &maps::Footprints::of(&it.tables);
        let (sources, config, variant) = (&it.sources, &*it.config, &it.variant);
        let needs = it.game.map(AnyGame::rooms).unwrap_or_default();
        let (sprites, assets, rooms) = (&sprites, &asset_names(sources), &room_switches(it));
        let may_lack_tables = sources.unreadable().next().is_some();
        let targets = Targets { tables: &it.tables, sprites, assets, rooms, may_lack_tables };
        let targets = Some(&targets);
        let inputs = maps::Inputs { sources, config, variant, footprints, needs, sprites, targets };
        it.maps = maps::check(&mut self.maps, inputs, problems);
        it.tags = config.tags.keys().chain(&it.maps.tags).cloned().collect();
        it.tags.extend(it.tables.tags().into_iter().map(Into::into));
        tags::check(it, problems);
        languages::check(it, problems);
        unplayed::check(it, problems);
        luban_texts::check(it, problems);
        export_plan::check_profile(config, sources, &it.tables, problems);
        export_plan::check_into(config, &it.tables, sprites, problems);
        export_plan::check_packages(config, problems);

        if let Some(game) = it.game {
            let measured = game.measured_sprites(&it.tables);
            it.tables.points = art::points_of(&measured, sources, config, &recipes);
            it.texts = languages::texts(it).into();
            let (tables, names) = (&it.tables, Names::new(it.texts.clone()));
            it.playable = game.check(&mut self.game, sources, tables, &it.maps, names, problems);
        }
        if extent == Extent::Game {
            return;
        }
        // A row that failed to read may be the one that uses it.
        if it.game.is_some() && !has_errors(problems) {
            unused_art::check(it, &recipes, problems);
        }
        progress.step();
        it.recipes = recipes.into();
        it.art = it
            .with_art_inputs(|inputs| art::pack_project(&mut self.art, inputs, progress, problems));
        // An image with an error has no frame either.
        if !has_errors(problems) {
            unshipped_art::check(it, problems);
        }
    }

    /// Fills in the tables, and gives the sprites to compose and the names of all sprites.
    fn check_tables(
        &mut self,
        it: &mut Snapshot,
        problems: &mut Vec<Problem>,
    ) -> (Vec<Recipe>, BTreeSet<String>) {
        let mut second_try = false;
        loop {
            let mut found = Vec::new();
            let mut sprites = art::sprite_names(it.sources.paths());
            sprites.extend(self.composed.iter().cloned());
            it.tables = check_tables(&mut self.tables, it, &sprites, &mut found);
            // Which rows go off with a room is known only from the tables themselves.
            if self.tables.leave_out(left_out::rows(it)) {
                found.clear();
                it.tables = check_tables(&mut self.tables, it, &sprites, &mut found);
            }
            let recipes = art::recipes(&it.config, &it.tables, &mut found);
            let composed = recipes.iter().map(|recipe| recipe.name.clone()).collect();
            if self.composed == composed || second_try {
                problems.append(&mut found);
                return (recipes, sprites);
            }
            (self.composed, second_try) = (composed, true);
        }
    }
}

/// `None` if there is no telling what the project's other files mean.
fn read_config(sources: &Sources, problems: &mut Vec<Problem>) -> Option<Config> {
    if !sources.contains(CONFIG_FILE) {
        problems.push(Problem::error("no-project").at(Place::file(CONFIG_FILE)));
    }
    match Config::parse(sources.config_text()?, problems) {
        Ok(config) => Some(config),
        Err(problem) => {
            // A later format may hold files that only look broken to this version.
            if problem.is(Cause::NewerFormat) {
                problems.clear();
            }
            problems.push(problem);
            None
        }
    }
}

fn check_tables(
    memo: &mut tables::Memo,
    it: &Snapshot,
    sprites: &BTreeSet<String>,
    problems: &mut Vec<Problem>,
) -> Tables {
    let Snapshot { sources, config, variant, .. } = it;
    let workbooks = sources.workbooks().filter(|(path, _)| may_hold_tables(path));
    let workbooks: BTreeMap<_, _> =
        workbooks.map(|(path, book)| (path.to_owned(), Arc::clone(book))).collect();
    let drawn_rooms = sources.rooms().filter_map(|(_, room)| room.grid_from.as_ref());
    let inputs = tables::Inputs {
        workbooks: &workbooks,
        unreadable: &sources.unreadable().map(|(path, _)| path.to_owned()).collect(),
        excluded: &drawn_rooms
            .map(|from| (from.file.clone(), from.sheet.clone()))
            .collect::<Vec<_>>(),
        config,
        built_in: &it.game_schemas(),
        sprites,
        assets: &asset_names(sources),
        rooms: &room_switches(it),
        keeps: &|tags| variant.keeps(tags),
        tier: variant.tier.as_deref(),
        tiers: &Tier::names(&config.tiers).into_iter().map(Into::into).collect(),
    };
    tables::check(memo, inputs, problems)
}

fn asset_names(sources: &Sources) -> BTreeSet<String> {
    sources.paths().filter_map(|path| path.strip_prefix("assets/")).map(str::to_owned).collect()
}

/// Each room's id, and whether it is switched on. One that failed to load has its own problem.
fn room_switches(Snapshot { sources, variant, .. }: &Snapshot) -> BTreeMap<String, bool> {
    let rooms = sources.paths().filter(|path| FileKind::of(path) == Some(FileKind::Room));
    let is_on = |id| sources.room(id).is_none_or(|room| variant.keeps(&room.tags));
    rooms.map(stem).map(|id| (id.to_owned(), is_on(id))).collect()
}
