//! Checks all the tables of a project, redoing only those whose inputs have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_workbook::Workbook;
use rayon::prelude::*;

use super::config_place::located;
use super::fill::{Setting, fill};
use super::links::Targets;
use super::outline::{Outline, Recipe, Source};
use super::tags::{Keeps, Switch, Verdicts};
use super::{Kind, Schema, Table, Tables, discovery};
use crate::config::{Config, TableConfig};
use crate::project::table_name_of;

pub struct Inputs<'a> {
    /// By path in the project, such as `tables/foods.xlsx`.
    pub workbooks: &'a BTreeMap<String, Arc<Workbook>>,
    /// Paths of workbooks that failed to load, whose tables are then not reported as missing.
    pub unreadable: &'a BTreeSet<String>,
    /// Sheets that are not tables: a path, and a sheet's name or `None` for all of its sheets.
    pub excluded: &'a [(String, Option<String>)],
    pub config: &'a Config,
    pub built_in: &'a [Schema],
    pub sprites: &'a BTreeSet<String>,
    /// Paths under `assets/`, without that folder.
    pub assets: &'a BTreeSet<String>,
    /// Each room's id, and whether it is switched on.
    pub rooms: &'a BTreeMap<String, bool>,
    /// Whether a row with these tags is switched on. Not asked about a row with no tags.
    pub keeps: &'a (dyn Fn(&[String]) -> bool + Sync),
    pub tier: Option<&'a str>,
    /// Every tier that a column such as `particles@low` may name.
    pub tiers: &'a BTreeSet<String>,
}

/// The tables of the last check, with their inputs.
#[derive(Default)]
pub struct Memo {
    tables: BTreeMap<String, Work>,
    /// What links were checked against: sprites, assets, unreadable files and the tables' names.
    surroundings: [BTreeSet<String>; 4],
    rooms: BTreeMap<String, bool>,
}

/// One table at each stage, with what that stage depended on.
struct Work {
    recipe: Recipe,
    outline: Outline,
    verdicts: Verdicts,
    filled: Option<Filled>,
}

struct Filled {
    setting: Setting,
    verdicts: Verdicts,
    table: Arc<Table>,
    problems: Vec<Problem>,
    /// The problems of its links, once checked.
    links: Option<Vec<Problem>>,
}

pub fn check(memo: &mut Memo, inputs: Inputs, problems: &mut Vec<Problem>) -> Tables {
    memo.outline(discovery::recipes(&inputs, problems), inputs.keeps);
    let changed = memo.fill(&inputs);
    let filled = memo.tables.iter().filter_map(|(name, work)| Some((name, work.filled.as_ref()?)));
    let tables =
        Tables(filled.map(|(name, filled)| (name.clone(), filled.table.clone())).collect());
    memo.link(&tables, &changed, &inputs);
    for (name, work) in &memo.tables {
        let filled = work.filled.iter();
        let later = filled.flat_map(|it| it.problems.iter().chain(it.links.iter().flatten()));
        let all = work.outline.problems.iter().chain(later);
        problems.extend(all.map(|problem| located(problem.clone(), name, inputs.config)));
    }
    tables
}

/// Reads one sheet on its own: `config.sheet`, or else the first visible one with a table. Its
/// references, sprites, assets and rooms are not looked up, and all of its rows are switched on.
pub fn read_table(
    file: &str,
    workbook: &Workbook,
    schema: Option<&Schema>,
    config: &TableConfig,
    problems: &mut Vec<Problem>,
) -> Option<Table> {
    let source = Source::pick(file, workbook, config.sheet.as_deref());
    let recipe = Recipe {
        name: schema.map_or(table_name_of(file), |schema| &schema.name).to_owned(),
        sources: vec![source.map_err(|problem| problems.push(problem)).ok()?],
        built_in: schema.cloned(),
        config: config.clone(),
        tiers: None,
        is_partial: false,
    };
    let mut switch = Switch { keeps: &|_| true, verdicts: Verdicts::default() };
    let outline = Outline::new(&recipe, &mut switch);
    let (table, mut found) = fill(&outline, &Setting::default(), &mut switch);
    found.extend(outline.problems);
    found.sort_by_key(|problem| problem.place().cell);
    problems.extend(found);
    Some(table).filter(|table| !table.layouts.is_empty())
}

impl Memo {
    fn outline(&mut self, recipes: Vec<Recipe>, keeps: Keeps) {
        let paired: Vec<_> =
            recipes.into_iter().map(|r| (self.tables.remove(&r.name), r)).collect();
        let redo = |(old, recipe): (Option<Work>, Recipe)| match old {
            Some(old) if old.recipe == recipe && old.verdicts.hold_for(keeps) => (recipe.name, old),
            _ => {
                let mut switch = Switch { keeps, verdicts: Verdicts::default() };
                let outline = Outline::new(&recipe, &mut switch);
                (
                    recipe.name.clone(),
                    Work { recipe, outline, verdicts: switch.verdicts, filled: None },
                )
            }
        };
        self.tables = paired.into_par_iter().map(redo).collect();
    }

    /// Returns the names of the tables that were read again.
    fn fill(&mut self, inputs: &Inputs) -> BTreeSet<String> {
        let settings: Vec<_> =
            self.tables.values().map(|work| self.setting(work, inputs.tier)).collect();
        let keeps = inputs.keeps;
        let is_stale = |(work, setting): &(&mut Work, Setting)| {
            work.filled
                .as_ref()
                .is_none_or(|old| old.setting != *setting || !old.verdicts.hold_for(keeps))
        };
        let stale: Vec<_> = self.tables.values_mut().zip(settings).filter(is_stale).collect();
        let redo = |(work, setting): (&mut Work, Setting)| {
            let mut switch = Switch { keeps, verdicts: work.verdicts.clone() };
            let (table, problems) = fill(&work.outline, &setting, &mut switch);
            let (table, verdicts) = (Arc::new(table), switch.verdicts);
            work.filled = Some(Filled { setting, verdicts, table, problems, links: None });
            work.recipe.name.clone()
        };
        stale.into_par_iter().map(redo).collect()
    }

    fn setting(&self, work: &Work, tier: Option<&str>) -> Setting {
        let columns = &work.outline.schema.columns;
        let has_tiers = columns.iter().any(|column| column.tier().is_some());
        let referring =
            (0..columns.len()).filter(|index| self.refers_to_text(&columns[*index].kind));
        Setting {
            tier: tier.filter(|_| has_tiers).map(str::to_owned),
            referring_to_text: referring.collect(),
        }
    }

    fn refers_to_text(&self, kind: &Kind) -> bool {
        let key_of = |kind: &&Kind| {
            let Kind::Reference(target) = kind.item() else { return None };
            let schema = &self.tables.get(target)?.outline.schema;
            Some(&schema.columns[schema.key_position()?].kind)
        };
        // A key may itself be a reference, and references may go round in a circle.
        let keys = std::iter::successors(Some(kind), key_of).skip(1).take(self.tables.len());
        keys.last().is_some_and(|key| !matches!(key, Kind::Int | Kind::Reference(_)))
    }

    fn link(&mut self, tables: &Tables, changed: &BTreeSet<String>, inputs: &Inputs) {
        let names = tables.0.keys().cloned().collect();
        let surroundings = [inputs.sprites, inputs.assets, inputs.unreadable, &names];
        let is_same_place =
            self.surroundings.each_ref() == surroundings && self.rooms == *inputs.rooms;
        if !is_same_place {
            self.surroundings = surroundings.map(BTreeSet::clone);
            self.rooms.clone_from(inputs.rooms);
        }
        let may_lack_tables = !inputs.unreadable.is_empty();
        let Inputs { sprites, assets, rooms, .. } = *inputs;
        let targets = Targets { tables, sprites, assets, rooms, may_lack_tables };
        let has_changed =
            |kind: &Kind| matches!(kind, Kind::Reference(name) if changed.contains(name));
        for filled in self.tables.values_mut().filter_map(|work| work.filled.as_mut()) {
            let mut kinds = filled.table.schema.columns.iter().map(|column| column.kind.item());
            if filled.links.is_none() || !is_same_place || kinds.any(has_changed) {
                filled.links = Some(targets.check(&filled.table));
            }
        }
    }
}
