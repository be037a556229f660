//! The structures that sheets declare in their own headers.

use std::collections::BTreeSet;
use std::iter::successors;

use bistro_base::problems::{Place, Problem, Severity};
use bistro_workbook::trim;

use super::{Heading, RecordSheet};
use crate::config::{Config, FieldConfig, HeaderRow, StructureConfig, TableConfig};
use crate::tables::cells::about;
use crate::tables::header::unclear_flags;
use crate::tables::structure::{Declaration, Source};
use crate::tables::types::{Base, Type, Types, resolve, split_escaped};

/// Resolves the types of `config` and of the headers. A table whose layout needs it becomes one of
/// records, with the fields of its header.
pub fn declare_types(
    declarations: &mut [Declaration],
    config: &Config,
    problems: &mut Vec<Problem>,
) -> Types {
    let (mut from_headers, mut broken) = (Vec::new(), Vec::new());
    for declaration in declarations.iter_mut() {
        let is_free = declaration.built_in.is_none() && !declaration.config.key_value;
        let mut sheets = declaration.sources.iter().map(|source| &source.sheet);
        let own = &mut declaration.config;
        let is_unnamed = own.record.is_none() && is_free;
        if is_unnamed && (own.fields_from_header || sheets.any(|it| RecordSheet::is_needed_for(it)))
        {
            (own.record, own.fields_from_header) = (Some(declaration.name.clone()), true);
            declaration.has_usual_key = true;
        }
        let Some(name) = own.record.clone().filter(|_| own.fields_from_header) else { continue };
        // A sheet that is missing, or whose header cannot be read, is reported with its table.
        let first = declaration.sources.first().and_then(|source| {
            Some((source, RecordSheet::read(&source.sheet, &source.place(), &own.header).ok()?))
        });
        match first.and_then(|(source, sheet)| {
            structure_of(source, &sheet, config.types.lenient, problems)
        }) {
            Some(structure) => from_headers.push((name, structure)),
            None => broken.push(name),
        }
    }
    let empty = broken.iter().map(|name| (name.clone(), StructureConfig::default()));
    from_headers.extend(empty);
    let (mut types, found) = resolve(config, &from_headers);
    types.broken.extend(broken);
    let needed = if found.is_empty() { BTreeSet::new() } else { needed_by(declarations, &types) };
    // Luban's definitions are also those of the tables that are left out.
    let is_spare = |name: &String| {
        let of_enum = config.enums.get(name).map(|it| &it.place);
        let place = of_enum.or(config.structures.get(name).map(|it| &it.place));
        place.is_some_and(Option::is_some) && !needed.contains(name)
    };
    problems.extend(found.into_iter().map(|(name, problem)| match is_spare(&name) {
        true => problem.with_severity(Severity::Warning),
        false => problem,
    }));
    types
}

/// The structures that the tables' records may hold, their ancestors, and the enums among their
/// fields that have errors.
fn needed_by(declarations: &[Declaration], types: &Types) -> BTreeSet<String> {
    let records = declarations.iter().filter_map(|it| record_name(&it.config, types));
    let kinds: Vec<_> = records.map(|name| Type::new(Base::Struct(name))).collect();
    let parent = |name: &&str| types.structures.get(*name)?.parent.as_deref();
    let held = kinds.iter().flat_map(|kind| types.structures_in(kind));
    held.flat_map(|name| successors(Some(name), parent)).map(Into::into).collect()
}

/// The full name of the structure that a table's records are.
pub(super) fn record_name(config: &TableConfig, types: &Types) -> Option<String> {
    let name = config.record.as_deref()?;
    let module = config.full_name.as_deref().and_then(|it| it.rsplit_once('.'));
    types.structure_name(name, module.filter(|_| !config.fields_from_header).map_or("", |it| it.0))
}

fn structure_of(
    source: &Source,
    sheet: &RecordSheet,
    is_lenient: bool,
    problems: &mut Vec<Problem>,
) -> Option<StructureConfig> {
    let place = source.place().cell(sheet.cell(sheet.root.row, sheet.root.first_column()));
    let Some(types) = sheet.row_of(HeaderRow::Types) else {
        problems.push(Problem::error("no-header").form("types").at(place));
        return None;
    };
    let (mut fields, before) = (Vec::new(), problems.len());
    for heading in sheet.root.children.iter().filter(|heading| heading.is_field()) {
        let place = source.place().cell(sheet.cell(types.index, heading.first_column()));
        // `price(s)` may be meant as a flag, and `a.b` as a path.
        let is_word = heading.name.chars().all(|c| c.is_alphanumeric() || c == '_');
        match field_of(sheet, heading, &place) {
            Ok(_) if !is_word && !is_lenient => {
                let cell = sheet.cell(heading.row, heading.first_column());
                let problem = about(Problem::error("bad-heading").form("name"), &heading.name);
                problems.push(problem.at(place.cell(cell)));
            }
            Ok(field) => fields.push(field),
            Err(problem) => problems.push(problem.in_column(&heading.name).at(place)),
        }
    }
    let structure = StructureConfig { fields, place: Some(place), ..StructureConfig::default() };
    (problems.len() == before).then_some(structure)
}

/// The problem has no place.
pub(super) fn field_of(
    sheet: &RecordSheet,
    heading: &Heading,
    place: &Place,
) -> Result<FieldConfig, Problem> {
    let text = |role| {
        let cell = sheet.row_of(role).map(|row| row.value(heading.first_column()).to_string());
        trim(&cell.unwrap_or_default()).to_owned()
    };
    let groups = |text: &str| {
        text.split(',').map(trim).filter(|it| !it.is_empty()).map(str::to_owned).collect::<Vec<_>>()
    };
    let mut pieces = split_escaped(&text(HeaderRow::Types), '&').into_iter();
    let mut field = FieldConfig {
        name: heading.name.clone(),
        kind: pieces.next().unwrap_or_default(),
        // Over several names, it is the first one's.
        description: Some(text(HeaderRow::Descriptions))
            .filter(|_| heading.children.len() < 2)
            .unwrap_or_default(),
        place: Some(place.clone()),
        ..FieldConfig::default()
    };
    for piece in pieces {
        match piece.split_once('=').map(|(key, value)| (trim(key), trim(value))) {
            Some(("group", value)) => field.groups = groups(value),
            Some(("comment", value)) => field.description = value.to_owned(),
            Some(("tags", _)) => {}
            _ => return Err(about(Problem::error("bad-type").form("old"), &piece)),
        }
    }
    let flag = sheet.row_of(HeaderRow::Flags).map(|row| row.value(heading.first_column()));
    let flag = flag.map(ToString::to_string).unwrap_or_default();
    match groups(&flag) {
        flags if !flags.is_empty() => field.groups = flags,
        // For Luban, even a space takes the place of the type's groups.
        _ if !flag.is_empty() && !field.groups.is_empty() => {
            return Err(unclear_flags().form("both"));
        }
        _ => {}
    }
    Ok(field)
}
