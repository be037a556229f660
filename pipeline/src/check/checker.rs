//! From sources to checked content, redoing only what has changed since the last time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::problems::{Cause, Place, Problem, has_errors};
use bistro_base::progress::Progress;
use bistro_runtime::content::Content;

use super::{assets, levels, linked_workbooks, tags};
use crate::art::{self, Art, Recipe};
use crate::config::{CONFIG_FILE, Config, Tier};
use crate::maps::{self, Maps};
use crate::project::{FileKind, Sources, Variant, stem};
use crate::tables::{self, Tables};
use crate::{balance, export_plan, restaurant};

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
    /// All of it, for the editor to show. A bundle has less: see [`Snapshot::art_without`].
    pub art: Art,
    /// The sprites among `art` that are made from layers.
    pub recipes: Arc<[Recipe]>,
    /// Every tag that a room or a row has, or that `bistro.toml` lists.
    pub tags: BTreeSet<String>,
    /// The game, unless the project is content only or has an error other than missing art.
    pub content: Option<Content>,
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

    /// The art, packed as if the project lacked these sprites.
    pub fn art_without(
        &self,
        sprites: &BTreeSet<&str>,
        progress: &Progress,
    ) -> Result<Art, Vec<Problem>> {
        if sprites.is_empty() {
            return Ok(self.art.clone());
        }
        self.with_art_inputs(|inputs| art::repack_without(&self.art, inputs, sprites, progress))
    }

    fn with_art_inputs<T>(&self, pack: impl FnOnce(art::Inputs) -> T) -> T {
        let pairs = self.config.is_restaurant().then(|| restaurant::frame_pairs(&self.tables));
        pack(art::Inputs {
            sources: &self.sources,
            config: &self.config,
            tier: self.variant.tier.as_deref(),
            pairs: &pairs.unwrap_or_default(),
            recipes: &self.recipes,
        })
    }
}

/// Remembers each stage's last results.
#[derive(Default)]
pub struct Checker {
    tables: tables::Memo,
    links: linked_workbooks::Memo,
    maps: maps::Memo,
    art: art::Memo,
    game: restaurant::Memo,
    assets: assets::Memo,
    /// The sprites that were made from layers. Tables ask for them, and may name them too.
    composed: BTreeSet<String>,
}

impl Checker {
    pub fn check(&mut self, sources: &Sources, variant: &Variant, progress: &Progress) -> Snapshot {
        let mut problems: Vec<_> =
            sources.unreadable().map(|(_, problem)| problem.clone()).collect();
        let mut snapshot = Snapshot { sources: sources.clone(), ..Snapshot::default() };
        if let Some(config) = read_config(sources, &mut problems) {
            snapshot.variant = variant.over(&config.tags);
            snapshot.config = Arc::new(config);
            self.run_stages(&mut snapshot, progress, &mut problems);
        }
        // Numbers come before art, so a missing sprite stops only the export.
        if problems.iter().any(|problem| problem.is_error() && !problem.is(Cause::MissingSprite)) {
            snapshot.content = None;
        }
        // The game plays without assets.
        assets::check(&mut self.assets, &snapshot, &mut problems);
        levels::check_codes(&snapshot.config, &mut problems);
        levels::apply_levels(&snapshot.config, &mut problems);
        Snapshot { problems, ..snapshot }
    }

    fn run_stages(&mut self, it: &mut Snapshot, progress: &Progress, problems: &mut Vec<Problem>) {
        progress.expect(2);
        linked_workbooks::check(&mut self.links, &it.sources, problems);
        let (recipes, sprites) = self.check_tables(it, problems);
        progress.step();

        let footprints = &maps::Footprints::of(&it.tables);
        let (sources, config, variant) = (&it.sources, &*it.config, &it.variant);
        let inputs = maps::Inputs { sources, config, variant, footprints, sprites: &sprites };
        it.maps = maps::check(&mut self.maps, inputs, problems);
        it.tags = config.tags.keys().chain(&it.maps.tags).cloned().collect();
        it.tags.extend(it.tables.tags().into_iter().map(Into::into));
        tags::check(it, problems);
        export_plan::check_profile(config, sources, &it.tables, problems);
        export_plan::check_packages(config, problems);

        if config.is_restaurant() {
            it.content = restaurant::check(&mut self.game, &it.tables, &it.maps, problems);
            balance::check(sources, &it.tables, problems);
            // A row that failed to read may be the one that uses it.
            if !has_errors(problems) {
                restaurant::check_unused_art(sources, config, &it.tables, &recipes, problems);
            }
        }
        progress.step();
        it.recipes = recipes.into();
        it.art = it
            .with_art_inputs(|inputs| art::pack_project(&mut self.art, inputs, progress, problems));
        // An image with an error has no frame either.
        if !has_errors(problems) {
            problems.extend(unshipped_sprites(it));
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

/// Sprites that tables name, in an atlas with `ship = false`. Layers are meant to be such.
fn unshipped_sprites(it: &Snapshot) -> Vec<Problem> {
    let layers: BTreeSet<_> =
        it.recipes.iter().flat_map(|it| &it.layers).map(|(name, _)| name.as_str()).collect();
    let mut absent = it
        .tables
        .sprites_used()
        .into_iter()
        .filter(|name| it.art.frame(name).is_none() && !layers.contains(name));
    let first = absent.next().map(|name| {
        let mut rows = it.tables.iter().flat_map(|table| table.rows());
        let place = rows.find_map(|row| {
            let names_it =
                |column: &usize| row.exported(*column).leaves().any(|it| it.as_str() == Some(name));
            (0..row.table.schema.columns.len()).find(names_it).map(|column| row.place(column))
        });
        Problem::error("missing-sprite")
            .because(Cause::MissingSprite)
            .form("unshipped")
            .arg("sprite", name)
            .at(place.unwrap_or_default())
    });
    first.map(|first| first.and_more(absent.count())).into_iter().collect()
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
    let workbooks = sources.workbooks().filter(|(path, _)| path.starts_with("tables/"));
    let workbooks: BTreeMap<_, _> =
        workbooks.map(|(path, book)| (path.to_owned(), Arc::clone(book))).collect();
    let drawn_rooms = sources.rooms().filter_map(|(_, room)| room.grid_from.as_ref());
    let assets = sources.paths().filter_map(|path| path.strip_prefix("assets/"));
    // A room that failed to load has its own problem.
    let rooms = sources.paths().filter(|path| FileKind::of(path) == Some(FileKind::Room));
    let is_on = |id| sources.room(id).is_none_or(|room| variant.keeps(&room.tags));
    let inputs = tables::Inputs {
        workbooks: &workbooks,
        unreadable: &sources.unreadable().map(|(path, _)| path.to_owned()).collect(),
        excluded: &drawn_rooms
            .map(|from| (from.file.clone(), from.sheet.clone()))
            .collect::<Vec<_>>(),
        config,
        built_in: &if config.is_restaurant() { restaurant::schemas() } else { Vec::new() },
        sprites,
        assets: &assets.map(str::to_owned).collect(),
        rooms: &rooms.map(stem).map(|id| (id.to_owned(), is_on(id))).collect(),
        keeps: &|tags| variant.keeps(tags),
        tier: variant.tier.as_deref(),
        tiers: &Tier::names(&config.tiers).into_iter().map(Into::into).collect(),
    };
    tables::check(memo, inputs, problems)
}
