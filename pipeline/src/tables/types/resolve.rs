//! Turns declarations into [`Types`], and reports what is wrong with them.

use std::collections::HashSet;
use std::sync::Arc;

use bistro_base::MAX_NESTING;
use bistro_base::problems::{Place, Problem, has_errors, nearest};
use bistro_workbook::trim;
use indexmap::IndexMap;

use super::model::split_name;
use super::{Constraint, EnumType, EnumValue, StructField, StructType, Type, Types};
use crate::config::{Config, EnumConfig, EnumNumber, StructureConfig, TypeSettings};
use crate::tables::cells::about;

/// `from_headers` are the structures that sheets declare. Each problem comes with the name of its type.
pub fn resolve(
    config: &Config,
    from_headers: &[(String, StructureConfig)],
) -> (Types, Vec<(String, Problem)>) {
    let mut problems = Vec::new();
    let full_names =
        config.tables.iter().filter_map(|(own, it)| Some((it.full_name.clone()?, own)));
    let mut types = Types {
        settings: config.types.clone(),
        table_names: full_names.map(|(full, own)| (full, own.clone())).collect(),
        ..Types::default()
    };
    let mut report = |types: &mut Types, name: &str, found: Vec<Problem>| {
        types.broken.extend(has_errors(&found).then(|| name.to_owned()));
        problems.extend(found.into_iter().map(|problem| (name.to_owned(), problem)));
    };
    for (name, own) in &config.enums {
        match resolve_enum(name, own) {
            _ if !own.mistakes.is_empty() => report(&mut types, name, own.mistakes.clone()),
            Ok(own) => _ = types.enums.insert(name.clone(), Arc::new(own)),
            Err(problem) => {
                let place = own.place.clone().unwrap_or_else(|| config.place(&["enums", name]));
                report(&mut types, name, vec![problem.arg("name", name).at(place)]);
            }
        }
    }
    let mut declared = IndexMap::new();
    for (name, own) in config.structures.iter().chain(from_headers.iter().map(|it| (&it.0, &it.1)))
    {
        if config.enums.contains_key(name) || declared.insert(name.as_str(), own).is_some() {
            let problem = Problem::error("bad-declaration").arg("name", name);
            report(&mut types, name, vec![problem.at(place_of(config, name, own))]);
        }
        // Fields may name any structure, so each is there before any is read.
        types.structures.insert(name.clone(), Arc::new(without_fields(name, own)));
    }
    let mut structures = IndexMap::new();
    for (name, own) in &declared {
        let mut found = own.mistakes.clone();
        structures
            .insert((*name).to_owned(), with_own_fields(&types, config, name, own, &mut found));
        report(&mut types, name, found);
    }
    for (name, own) in &declared {
        match inherit(&structures, name) {
            Ok((whole, ancestors)) => {
                if ancestors.iter().any(|name| types.broken.contains(*name)) {
                    types.broken.insert(whole.name.clone());
                }
                types.structures[*name] = Arc::new(whole);
            }
            Err(problem) => {
                let problem = problem.arg("name", *name).at(place_of(config, name, own));
                report(&mut types, name, vec![problem]);
            }
        }
    }
    (types, problems)
}

fn place_of(config: &Config, name: &str, own: &StructureConfig) -> Place {
    own.place.clone().unwrap_or_else(|| config.place(&["structures", name]))
}

fn filled(text: &Option<String>) -> Option<String> {
    text.clone().filter(|text| !trim(text).is_empty())
}

fn resolve_enum(name: &str, config: &EnumConfig) -> Result<EnumType, Problem> {
    let (mut values, mut words, mut last) = (Vec::<EnumValue>::new(), HashSet::new(), -1i64);
    for own in &config.values {
        let spelt = match &own.value {
            Some(EnumNumber::Number(number)) => number.to_string(),
            Some(EnumNumber::Spelt(text)) => trim(text).to_owned(),
            None => String::new(),
        };
        let hexadecimal =
            spelt.to_lowercase().strip_prefix("0x").map(|it| u32::from_str_radix(it, 16));
        let plain = hexadecimal.map_or(spelt.parse().ok(), |it| Some(i64::from(it.ok()? as i32)));
        let plain = if spelt.is_empty() { last.checked_add(1) } else { plain };
        last = plain.unwrap_or(last);
        let union = || {
            let number = |word| Some(values.iter().find(|it| it.name == trim(word))?.number);
            spelt.split('|').try_fold(0, |all, word| Some(all | number(word)?))
        };
        let number = plain.or_else(|| union().filter(|_| config.flags));
        let number = number
            .ok_or_else(|| about(Problem::error("bad-declaration").form("number"), &spelt))?;
        let alias = filled(&own.alias).filter(|alias| *alias != own.name);
        if let Some(word) = alias.iter().chain([&own.name]).find(|it| !words.insert((*it).clone()))
        {
            return Err(about(Problem::error("bad-declaration").form("repeated"), word));
        }
        let (name, description) = (own.name.clone(), own.description.clone());
        values.push(EnumValue { name, alias, number, description });
    }
    let description = config.description.clone();
    Ok(EnumType { name: name.to_owned(), is_flags: config.flags, description, values })
}

fn without_fields(name: &str, config: &StructureConfig) -> StructType {
    StructType {
        name: name.to_owned(),
        alias: filled(&config.alias),
        parent: None,
        children: Vec::new(),
        sep: filled(&config.sep),
        description: config.description.clone(),
        fields: Vec::new(),
        inherited: 0,
    }
}

fn with_own_fields(
    types: &Types,
    config: &Config,
    name: &str,
    own: &StructureConfig,
    problems: &mut Vec<Problem>,
) -> StructType {
    let (mut structure, module) = (without_fields(name, own), split_name(name).0);
    if let Some(parent) = filled(&own.parent) {
        structure.parent = types.structure_name(&parent, module);
        if structure.parent.is_none() {
            let likely = nearest(&parent, types.structures.keys().map(String::as_str));
            let problem = about(Problem::error("bad-declaration").form("parent"), &parent);
            problems
                .push(problem.arg("name", name).suggest(likely).at(place_of(config, name, own)));
        }
    }
    for (index, field) in own.fields.iter().enumerate() {
        let placed = |problem: Problem| {
            let in_config = || config.place(&["structures", name, "fields", &index.to_string()]);
            let place = field.place.clone().or(own.place.clone()).unwrap_or_else(in_config);
            problem.in_column(&field.name).at(place)
        };
        problems.extend(unknown_group(&field.groups, &types.settings).map(placed));
        let for_client = is_for_client(&field.groups, &types.settings);
        match for_client.and_then(|it| Ok((it, types.parse(&field.kind, module)?))) {
            Ok((for_client, kind)) => {
                problems.extend(unchecked_pattern(&kind).map(placed));
                structure.fields.push(StructField {
                    name: field.name.clone(),
                    alias: filled(&field.alias),
                    kind,
                    server_only: field.server_only || !for_client,
                    client_only: types.settings.server_groups.as_ref().is_some_and(|groups| {
                        !field.groups.is_empty()
                            && !field.groups.iter().any(|it| groups.contains(it))
                    }),
                    description: field.description.clone(),
                });
            }
            Err(problem) => problems.push(placed(problem)),
        }
    }
    structure
}

fn unchecked_pattern(kind: &Type) -> Option<Problem> {
    let own = kind.constraints.iter().find_map(|constraint| match constraint {
        Constraint::UnknownPattern(spelt) => {
            Some(Problem::warning("pattern-mismatch").form("unchecked").arg("pattern", spelt))
        }
        _ => None,
    });
    own.or_else(|| kind.parts().into_iter().find_map(unchecked_pattern))
}

/// Luban passes over a misspelt group, and the field then ships to neither side.
fn unknown_group(groups: &[String], settings: &TypeSettings) -> Option<Problem> {
    let all = settings.all_groups.as_ref()?;
    let name = groups.iter().find(|group| !all.contains(group))?;
    let problem = Problem::error("bad-luban-definition").form("group");
    Some(problem.arg("name", name).arg("groups", all.join(", ")))
}

/// A field of no group is for everyone. The problem has no place.
pub fn is_for_client(groups: &[String], settings: &TypeSettings) -> Result<bool, Problem> {
    const CLIENT: [&str; 2] = ["c", "client"];
    const OTHERS: [&str; 4] = ["s", "server", "e", "editor"];
    let is_client = |group: &String| match &settings.client_groups {
        Some(groups) => Ok(groups.contains(group)),
        None if CLIENT.contains(&&**group) => Ok(true),
        None if OTHERS.contains(&&**group) => Ok(false),
        None => Err(about(Problem::error("unknown-flag"), group)),
    };
    groups.iter().try_fold(groups.is_empty(), |any, group| Ok(any | is_client(group)?))
}

/// The structure with its children and all of its fields, and the names of its ancestors.
fn inherit<'a>(
    structures: &'a IndexMap<String, StructType>,
    name: &str,
) -> Result<(StructType, Vec<&'a str>), Problem> {
    let parent = |own: &&StructType| structures.get(own.parent.as_ref()?);
    let own = &structures[name];
    let ancestors: Vec<_> = std::iter::successors(parent(&own), parent).take(MAX_NESTING).collect();
    if ancestors.len() == MAX_NESTING {
        return Err(Problem::error("bad-declaration").form("circle"));
    }
    let lineage = ancestors.iter().copied().rev().chain([own]);
    let fields: Vec<_> = lineage.flat_map(|it| it.fields.iter().cloned()).collect();
    let mut seen = HashSet::new();
    if let Some(field) = fields.iter().find(|field| !seen.insert(&field.name)) {
        return Err(about(Problem::error("bad-declaration").form("repeated"), &field.name));
    }
    let children = structures.values().filter(|it| it.parent.as_deref() == Some(name));
    let whole = StructType {
        children: children.map(|it| it.name.clone()).collect(),
        inherited: fields.len() - own.fields.len(),
        fields,
        ..own.clone()
    };
    Ok((whole, ancestors.iter().map(|it| it.name.as_str()).collect()))
}
