//! Gives a table of records its schema: a column for each field of its structure.

use std::sync::Arc;

use bistro_base::problems::{Cause, Problem, nearest};
use bistro_workbook::trim;

use super::RecordSheet;
use super::doubts::doubts;
use super::header_fields::record_name;
use super::spans::heading_of;
use crate::tables::cells::about;
use crate::tables::structure::{Declaration, Source, record_limit};
use crate::tables::types::{Base, StructType, TYPE_KEY, Type, Types};
use crate::tables::{Column, Kind, Layout, Schema};

/// All that is known of a table of records before its values are read.
#[derive(Default)]
pub struct Plan {
    pub schema: Schema,
    /// Each has its [`RecordSheet`].
    pub layouts: Vec<Layout>,
    pub is_partial: bool,
}

impl Plan {
    pub fn new(declaration: &Declaration, problems: &mut Vec<Problem>) -> Self {
        let Declaration { name, config, types, .. } = declaration;
        let schema = Schema {
            name: name.clone(),
            types: types.clone(),
            server_only: config.server_only,
            client_only: config.client_only,
            single: config.single,
            ..Schema::default()
        };
        let mut plan = Self { schema, is_partial: declaration.is_partial, ..Self::default() };
        let record = record_of(declaration).and_then(|record| {
            refuse_other_options(declaration)?;
            plan.schema.columns =
                columns_of(record, types).map_err(|it| declaration.in_config(it))?;
            plan.schema.variant = (!record.children.is_empty()).then(|| TYPE_KEY.to_owned());
            plan.take_keys(declaration)?;
            Ok(record)
        });
        let record = record.map_err(|problem| problems.extend(problem)).ok();
        plan.schema.record = record.map(|record| record.name.clone());
        plan.is_partial |= record.is_none();
        for source in &declaration.sources {
            problems.extend(source.encoding_note());
            let lubans = types.settings.follows_luban().then_some(&source.sheet);
            let lubans = lubans.and_then(|it| it.as_luban_reads(&source.format)).map(Arc::new);
            let cells = lubans.as_ref().unwrap_or(&source.sheet);
            match RecordSheet::read(cells, &source.place(), &config.header) {
                Ok(sheet) => {
                    if let Some(record) = record {
                        problems.extend(doubts(&sheet, &source.place(), record, types));
                    }
                    plan.add_sheet(source, sheet, record);
                }
                Err(problem) => {
                    problems.push(problem);
                    plan.is_partial = true;
                }
            }
        }
        if let Some(problem) = record_limit(&plan.layouts, &plan.schema) {
            problems.push(problem);
            (plan.schema.record, plan.is_partial) = (None, true);
        }
        plan
    }

    fn take_keys(&mut self, declaration: &Declaration) -> Result<(), Problem> {
        let (schema, config) = (&mut self.schema, &declaration.config);
        let mut names = schema.columns.iter().map(|column| &column.name);
        let usual = match declaration.has_usual_key {
            true => names.find(|name| *name == "id"),
            false => names.find(|name| *name != TYPE_KEY),
        };
        let usual = usual.filter(|_| !config.single && config.indexes.is_empty());
        let key = config.key.as_ref().or(usual).cloned().unwrap_or_default();
        let mut expect = |name: &str, option: &str| {
            let Some(at) = schema.position(trim(name)) else {
                let likely = nearest(name, schema.columns.iter().map(|it| it.name.as_str()));
                let problem = Problem::error("bad-table-config").arg("option", option);
                let problem = problem.because(Cause::TableOption(option.to_owned()));
                return Err(declaration.in_config(about(problem, &name).suggest(likely)));
            };
            let column = &mut schema.columns[at];
            column.optional &= option == "sums";
            column.unique |= option == "indexes";
            Ok(column.name.clone())
        };
        let key = key.split('+').filter(|name| !name.is_empty()).map(|name| expect(name, "key"));
        let key: Vec<_> = key.collect::<Result<_, _>>()?;
        let indexes = config.indexes.iter().map(|name| expect(name, "indexes"));
        let indexes = indexes.collect::<Result<_, _>>()?;
        let mut summed = config.sums.iter().flat_map(|sum| sum.per.iter().chain([&sum.column]));
        summed.try_for_each(|name| expect(name, "sums").map(drop))?;
        (schema.indexes, schema.sums) = (indexes, config.sums.clone());
        match &key[..] {
            [only] => schema.key = Some(only.clone()),
            _ => schema.joint_key = key,
        }
        Ok(())
    }

    fn add_sheet(&mut self, source: &Source, sheet: RecordSheet, record: Option<&Arc<StructType>>) {
        let types = &self.schema.types;
        let fields: Vec<_> =
            record.iter().flat_map(|it| types.concrete(it)).flat_map(|it| &it.fields).collect();
        let columns = self.schema.columns.iter().map(|column| {
            let heading = match fields.iter().find(|field| field.name == column.name) {
                Some(field) => heading_of(&sheet.root, field),
                None => sheet.root.type_heading(),
            };
            heading.map_or_else(Vec::new, |heading| heading.columns.clone().collect())
        });
        self.layouts.push(Layout::of_records(source, columns.collect(), sheet));
    }
}

/// There is no problem to add if the table's own header has one.
fn record_of(declaration: &Declaration) -> Result<&Arc<StructType>, Option<Problem>> {
    let Declaration { config, types, .. } = declaration;
    let name = config.record.as_deref().unwrap_or_default();
    let fail = |problem: Problem, found: &str| {
        let problem = about(problem, &found).because(Cause::TableOption("record".into()));
        Some(declaration.in_config(problem))
    };
    let Some(record) = record_name(config, types).and_then(|it| types.structures.get(&it)) else {
        let likely = nearest(name, types.structures.keys().map(String::as_str));
        return Err(fail(Problem::error("bad-table-config").form("record").suggest(likely), name));
    };
    let kind = Type::new(Base::Struct(record.name.clone()));
    match types.structures_in(&kind).into_iter().find(|name| types.broken.contains(*name)) {
        Some(name) if config.fields_from_header && name == record.name => Err(None),
        Some(name) => Err(fail(Problem::error("bad-table-config").form("broken"), name)),
        None => Ok(record),
    }
}

/// Ignored, `columns` might let a field ship that it calls server-only.
fn refuse_other_options(declaration: &Declaration) -> Result<(), Problem> {
    let config = &declaration.config;
    let options = [
        ("record", declaration.built_in.is_some()),
        ("columns", !config.columns.is_empty()),
        ("rename", !config.rename.is_empty()),
        ("key_value", config.key_value),
        ("tags", config.tags.is_some()),
        ("variant", config.variant.is_some()),
        ("variants", !config.variants.is_empty()),
    ];
    let Some((option, _)) = options.into_iter().find(|(_, is_set)| *is_set) else { return Ok(()) };
    let problem = match option {
        "record" => Problem::error("bad-table-config").form("game"),
        _ => Problem::error("bad-table-config").form("of-records").arg("option", option),
    };
    Err(declaration.in_config(problem.because(Cause::TableOption(option.to_owned()))))
}

/// If the structure has children, they are the table's variants.
fn columns_of(record: &Arc<StructType>, types: &Arc<Types>) -> Result<Vec<Column>, Problem> {
    let (variants, mut columns) = (types.concrete(record), Vec::<Column>::new());
    if !record.children.is_empty() {
        let names = variants.iter().map(|own| own.name_under(record));
        columns.push(Column::new(TYPE_KEY, Kind::one_of(names)));
    }
    for own in variants {
        for (index, field) in own.fields.iter().enumerate() {
            let column = Column {
                optional: field.kind.optional,
                server_only: field.server_only,
                client_only: field.client_only,
                description: field.description.clone(),
                ..Column::new(&field.name, Kind::of(&field.kind, types))
            };
            let at = columns.iter().position(|own| own.name == field.name).unwrap_or(columns.len());
            columns.extend((at == columns.len()).then(|| column.clone()));
            let shared = &mut columns[at];
            if (shared.server_only, shared.client_only) != (column.server_only, column.client_only)
            {
                return Err(Problem::error("server-only-doubt")
                    .form("field")
                    .in_column(&field.name));
            } else if shared.kind.to_string() != column.kind.to_string() {
                shared.kind = Kind::Any;
            }
            shared.optional |= column.optional;
            if index >= record.fields.len() {
                shared.variants.push(own.name_under(record).to_owned());
            }
        }
    }
    Ok(columns)
}
