//! Checks all the tables of a project, redoing only those whose inputs have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_workbook::Workbook;
use rayon::prelude::*;

use super::config_place::place_in_config;
use super::links::Targets;
use super::read_values::{ValueInputs, read_values};
use super::records::declare_types;
use super::structure::{Declaration, Source, Structure};
use super::tags::{Keeps, TagAnswers, TagFilter};
use super::{AllLeftOut, Kind, Schema, Table, Tables, Types, discovery};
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
    left_out: AllLeftOut,
    types: Arc<Types>,
}

/// One table at each stage, with what that stage depended on.
struct Work {
    declaration: Declaration,
    structure: Structure,
    tag_answers: TagAnswers,
    filled: Option<Filled>,
}

struct Filled {
    value_inputs: ValueInputs,
    tag_answers: TagAnswers,
    table: Arc<Table>,
    problems: Vec<Problem>,
    /// The problems of its links, once checked.
    links: Option<Vec<Problem>>,
}

pub fn check(memo: &mut Memo, inputs: Inputs, problems: &mut Vec<Problem>) -> Tables {
    let mut declarations = discovery::declarations(&inputs, problems);
    let types = declare_types(&mut declarations, inputs.config, problems);
    if *memo.types != types {
        memo.types = Arc::new(types);
    }
    declarations.iter_mut().for_each(|own| own.types = memo.types.clone());
    memo.structure(declarations, inputs.keeps);
    let changed = memo.read_values(&inputs);
    let filled = memo.tables.iter().filter_map(|(name, work)| Some((name, work.filled.as_ref()?)));
    let by_name = filled.map(|(name, filled)| (name.clone(), filled.table.clone())).collect();
    let types = memo.types.clone();
    let tables = Tables {
        by_name,
        types,
        format: inputs.config.format,
        renames: inputs.config.renames.0.clone(),
        ..Tables::default()
    };
    memo.link(&tables, &changed, &inputs);
    for (name, work) in &memo.tables {
        let filled = work.filled.iter();
        let later = filled.flat_map(|it| it.problems.iter().chain(it.links.iter().flatten()));
        let all = work.structure.problems.iter().chain(later);
        problems.extend(all.map(|problem| place_in_config(problem.clone(), name, inputs.config)));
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
    let mut declaration = Declaration {
        name: schema.map_or(table_name_of(file), |schema| &schema.name).to_owned(),
        sources: vec![source.map_err(|problem| problems.push(problem)).ok()?],
        built_in: schema.cloned(),
        config: config.clone(),
        ..Declaration::default()
    };
    let declarations = std::slice::from_mut(&mut declaration);
    declaration.types = Arc::new(declare_types(declarations, &Config::default(), problems));
    let mut tag_filter = TagFilter { keeps: &|_| true, tag_answers: TagAnswers::default() };
    let structure = Structure::new(&declaration, &mut tag_filter);
    let (table, mut found) = read_values(&structure, &ValueInputs::default(), &mut tag_filter);
    found.extend(structure.problems);
    found.sort_by_key(|problem| problem.place().cell);
    problems.extend(found);
    Some(table).filter(|table| !table.layouts.is_empty())
}

impl Memo {
    /// Has later checks leave this out. Returns whether the last one left out something else.
    pub fn leave_out(&mut self, left_out: AllLeftOut) -> bool {
        std::mem::replace(&mut self.left_out, left_out) != self.left_out
    }

    fn structure(&mut self, declarations: Vec<Declaration>, keeps: Keeps) {
        let paired: Vec<_> =
            declarations.into_iter().map(|it| (self.tables.remove(&it.name), it)).collect();
        let redo = |(old, declaration): (Option<Work>, Declaration)| match old {
            Some(old) if old.declaration == declaration && old.tag_answers.hold_for(keeps) => {
                (declaration.name, old)
            }
            _ => {
                let mut tag_filter = TagFilter { keeps, tag_answers: TagAnswers::default() };
                let structure = Structure::new(&declaration, &mut tag_filter);
                (
                    declaration.name.clone(),
                    Work {
                        declaration,
                        structure,
                        tag_answers: tag_filter.tag_answers,
                        filled: None,
                    },
                )
            }
        };
        self.tables = paired.into_par_iter().map(redo).collect();
    }

    /// Returns the names of the tables that were read again.
    fn read_values(&mut self, inputs: &Inputs) -> BTreeSet<String> {
        let value_inputs: Vec<_> =
            self.tables.values().map(|work| self.value_inputs(work, inputs.tier)).collect();
        let keeps = inputs.keeps;
        let is_stale = |(work, value_inputs): &(&mut Work, ValueInputs)| {
            work.filled.as_ref().is_none_or(|old| {
                old.value_inputs != *value_inputs || !old.tag_answers.hold_for(keeps)
            })
        };
        let stale: Vec<_> = self.tables.values_mut().zip(value_inputs).filter(is_stale).collect();
        let redo = |(work, value_inputs): (&mut Work, ValueInputs)| {
            let mut tag_filter = TagFilter { keeps, tag_answers: work.tag_answers.clone() };
            let (table, problems) = read_values(&work.structure, &value_inputs, &mut tag_filter);
            let (table, tag_answers) = (Arc::new(table), tag_filter.tag_answers);
            work.filled = Some(Filled { value_inputs, tag_answers, table, problems, links: None });
            work.declaration.name.clone()
        };
        stale.into_par_iter().map(redo).collect()
    }

    fn value_inputs(&self, work: &Work, tier: Option<&str>) -> ValueInputs {
        let columns = &work.structure.schema.columns;
        let has_tiers = columns.iter().any(|column| column.suffix().is_some());
        let referring =
            (0..columns.len()).filter(|index| self.refers_to_text(&columns[*index].kind));
        ValueInputs {
            tier: tier.filter(|_| has_tiers).map(str::to_owned),
            referring_to_text: referring.collect(),
            left_out: self.left_out.0.get(&work.declaration.name).cloned().unwrap_or_default(),
        }
    }

    fn refers_to_text(&self, kind: &Kind) -> bool {
        let key_of =
            |table: &str| Some(&self.tables.get(table)?.structure.schema.key_column()?.kind);
        kind.refers_to_text(key_of, self.tables.len())
    }

    fn link(&mut self, tables: &Tables, changed: &BTreeSet<String>, inputs: &Inputs) {
        let names = tables.by_name.keys().cloned().collect();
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
            let is_mentioned =
                || filled.table.mentioned_tables().iter().any(|it| changed.contains(*it));
            if filled.links.is_none() || !is_same_place || kinds.any(has_changed) || is_mentioned()
            {
                filled.links = Some(targets.check(&filled.table));
            }
        }
    }
}
