//! Works out a table's schema and where its values lie, from its sheets and what is declared of it.

mod configure;
mod draft;
mod finish;
mod flag_cells;
mod headings;
mod limits;
mod part;
mod server_only;
mod suffixes;
mod tag_columns;

pub(super) use limits::record_limit;
pub(super) use part::{Cells, Part};
pub(super) use suffixes::Suffixes;

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use self::draft::Drafts;
use self::limits::{exceeds_limit, has_too_many_items};
use bistro_base::problems::{Cause, Place, Problem};
use bistro_workbook::{Sheet, WorkbookFormat};

use super::header::{Header, Hints};
use super::records::Plan;
use super::table::Line;
use super::tags::TagFilter;
use super::{Layout, Schema, Shape, Types, type_syntax};
use crate::config::{CONFIG_FILE, TableConfig};

/// All that a table's structure depends on.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Declaration {
    pub name: String,
    pub sources: Vec<Source>,
    pub built_in: Option<Schema>,
    pub config: TableConfig,
    /// Without a project, `@` and `tags` mean nothing special.
    pub suffixes: Option<Suffixes>,
    /// Whether some of the table's sheets could not be found or read.
    pub is_partial: bool,
    pub types: Arc<Types>,
    /// Whether a table of records has `id` for its key, since nothing declared it to be one.
    pub has_usual_key: bool,
}

#[derive(Clone)]
pub(super) struct Source {
    pub file: String,
    pub format: WorkbookFormat,
    pub sheet: Arc<Sheet>,
}

#[derive(Default)]
pub(super) struct Structure {
    pub schema: Schema,
    pub game_columns: usize,
    /// A table of records has this in place of parts and lines.
    pub records: Option<Plan>,
    pub parts: Vec<Part>,
    pub lines: Vec<Line>,
    /// The column that switches rows on and off.
    pub tags: Option<usize>,
    pub idle_tags: BTreeMap<String, Place>,
    pub off_values: Vec<String>,
    pub is_partial: bool,
    pub problems: Vec<Problem>,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        (&self.file, &self.format) == (&other.file, &other.format)
            && (Arc::ptr_eq(&self.sheet, &other.sheet) || self.sheet == other.sheet)
    }
}

impl Source {
    pub fn place(&self) -> Place {
        Place::file(&self.file).sheet(&self.sheet.name)
    }

    pub fn encoding_note(&self) -> Option<Problem> {
        let WorkbookFormat::Text { encoding, is_stated: false, .. } = &self.format else {
            return None;
        };
        let note = Problem::note("guessed-encoding").arg("encoding", encoding).at(self.place());
        (!encoding.to_ascii_uppercase().starts_with("UTF")).then_some(note)
    }
}

impl Declaration {
    fn shape(&self) -> Shape {
        let configured = if self.config.key_value { Shape::KeyValue } else { Shape::Rows };
        self.built_in.as_ref().map_or(configured, |schema| schema.shape)
    }

    /// The name of the column that switches rows on and off.
    fn tags(&self) -> Option<&str> {
        let name = self.config.tags.as_deref().unwrap_or("tags");
        (self.suffixes.is_some() && !name.is_empty()).then_some(name)
    }

    fn has_typed_names(&self) -> bool {
        self.suffixes.as_ref().is_none_or(|it| it.languages.is_some())
    }

    fn hints(&self) -> Hints<'_> {
        let built_in = self.built_in.iter().flat_map(|schema| &schema.columns);
        let built_in = built_in.map(|column| (column.name.as_str(), column.kind.holds_numbers()));
        let configured = self.config.columns.iter().filter_map(|(name, spec)| {
            Some((name.as_str(), type_syntax::parse(spec.spelt()?)?.0.holds_numbers()))
        });
        let mut columns: Vec<_> = built_in.chain(configured).collect();
        for (old, new) in &self.config.rename {
            let holds_numbers = columns.contains(&(new.as_str(), true));
            columns.push((old, holds_numbers));
        }
        let hints = Hints {
            pinned: &self.config.header,
            has_typed_names: self.has_typed_names(),
            ..Hints::default()
        };
        let (names, numbers): (Vec<_>, _) = columns.into_iter().unzip();
        match self.shape() {
            Shape::Rows => Hints { columns: names.into_iter().collect(), numbers, ..hints },
            Shape::KeyValue => Hints { numbers, keys: Some(names), ..hints },
        }
    }

    /// A problem with this table's section of `bistro.toml`.
    pub fn in_config(&self, problem: Problem) -> Problem {
        problem.arg("table", &self.name).at(Place::file(CONFIG_FILE))
    }
}

impl Structure {
    pub fn new(declaration: &Declaration, tag_filter: &mut TagFilter) -> Self {
        if declaration.config.record.is_some() {
            let mut problems = Vec::new();
            let plan = Plan::new(declaration, &mut problems);
            return Self {
                schema: plan.schema.clone(),
                records: Some(plan),
                problems,
                ..Self::default()
            };
        }
        let mut drafts = Drafts::new(declaration);
        let (hints, mut parts) = (declaration.hints(), Vec::new());
        for source in &declaration.sources {
            source.encoding_note().into_iter().for_each(|note| drafts.problems.push(note));
            let header = Header::find(&source.sheet, &source.place(), &hints, &mut drafts.problems)
                .map_err(Problem::from);
            match header
                .and_then(|header| drafts.add_sheet(source, header, parts.len(), tag_filter))
            {
                Ok(part) => parts.push(part),
                Err(problem) => drafts.problems.push(problem),
            }
        }
        drafts.configure();
        drafts.lay_out(&mut parts);
        let is_too_large = exceeds_limit(&mut parts, drafts.list.len(), &mut drafts.problems);
        let (idle_tags, off_values) =
            (mem::take(&mut drafts.idle_tags), mem::take(&mut drafts.off_values));
        let (schema, mut problems) = drafts.finish(&mut parts);
        let is_too_large = is_too_large || has_too_many_items(&mut parts, &schema, &mut problems);
        let lines = match declaration.shape() {
            Shape::KeyValue => vec![Line { layout: 0, position: 0 }],
            Shape::Rows => {
                (0..).zip(&parts).flat_map(|(layout, part)| part.lines(layout)).collect()
            }
        };
        let is_partial =
            declaration.is_partial || is_too_large || parts.len() < declaration.sources.len();
        let tags = declaration.tags().filter(|_| schema.shape == Shape::Rows);
        let tags = tags.and_then(|name| schema.position(name));
        // Where no column ships, a header need not say which do.
        let is_moot = |problem: &Problem| {
            let place = problem.place();
            let is_in_header = |layout: &Layout| {
                Place { cell: None, ..place.clone() } == layout.place()
                    && place.cell.is_some_and(|cell| cell.row < layout.first_data_row)
            };
            declaration.config.server_only
                && problem.is(Cause::UnclearFlags)
                && parts.iter().any(|part| is_in_header(&part.layout))
        };
        let mut problems = problems.finish();
        problems.retain(|problem| !is_moot(problem));
        Self {
            schema,
            game_columns: declaration.built_in.as_ref().map_or(0, |it| it.columns.len()),
            records: None,
            parts,
            lines,
            tags,
            idle_tags,
            off_values,
            is_partial,
            problems,
        }
    }

    /// The part that has this column of this row, and its cells there.
    pub fn cells(&self, line: Line, column: usize) -> Option<(&Part, Cells<'_>)> {
        match self.schema.shape {
            Shape::Rows => {
                let part = &self.parts[line.layout as usize];
                Some((part, part.cells_in_row(line.position, column)))
            }
            Shape::KeyValue => {
                self.parts.iter().find_map(|part| Some((part, part.cells_of_key(column)?)))
            }
        }
    }
}
