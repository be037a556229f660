//! What all the ways of reading a value share: where it is, and what was found on the way.

use std::sync::Arc;

use bistro_base::MAX_NESTING;
use bistro_base::problems::{Cause, CellRef, Place, Problem, Severity, nearest};
use bistro_workbook::{Entry, Raw, trim};

use super::stream::Stream;
use super::words::Word;
use super::{Mention, NamedFile, RecordSheet};
use crate::tables::cells::about;
use crate::tables::types::{StructField, StructType, Type, Types};
use crate::tables::{Layout, StructValue, Value};

pub(super) type Reading = Result<Value, Problem>;

/// Reads the values of one record, or of one cell. Its problems have a cell, but no file or sheet.
pub struct Reader<'a> {
    pub(super) types: &'a Types,
    /// Neither is there for a cell on its own.
    pub(super) sheet: Option<(&'a Layout, &'a RecordSheet)>,
    /// The names of the fields that lead to the value being read.
    pub(super) path: Vec<&'a str>,
    pub mentions: Vec<Mention>,
    pub(super) files: Vec<NamedFile>,
    /// Problems that left the value as it is.
    pub problems: Vec<Problem>,
}

/// A warning in place of an error, in a project that asks for that.
pub(super) fn softened(problem: Problem, types: &Types) -> Problem {
    if types.settings.lenient { problem.with_severity(Severity::Warning) } else { problem }
}

impl<'a> Reader<'a> {
    pub fn new(types: &'a Types) -> Self {
        let (path, mentions, files, problems) = Default::default();
        Self { types, sheet: None, path, mentions, files, problems }
    }

    /// The value of a column that has all of it in this one cell.
    pub fn read_cell(
        &mut self,
        column: &'a str,
        kind: &'a Type,
        raw: &Raw,
        cell: CellRef,
    ) -> Reading {
        self.path = vec![column];
        let mut stream = Stream::new(vec![Word::of(raw, cell)], cell);
        let value = self.streamed(kind, &mut stream)?;
        self.note_unread(stream);
        Ok(value)
    }

    pub(super) fn placed(&self, problem: Problem, cell: CellRef) -> Problem {
        let column = if self.path.is_empty() { "$type".to_owned() } else { self.path.join(".") };
        problem.in_column(column).at(Place::default().cell(cell))
    }

    pub(super) fn wrong(&self, problem: Problem, word: &Word) -> Problem {
        self.placed(about(problem, &word.text()), word.cell)
    }

    pub(super) fn missing(&self, cell: CellRef) -> Problem {
        self.placed(Problem::error("missing-value").because(Cause::MissingValue), cell)
    }

    /// The cell of the sheet as it really lies.
    pub(super) fn cell(&self, row: u32, column: u32) -> CellRef {
        self.sheet.map_or(CellRef::new(row, column), |(_, sheet)| sheet.cell(row, column))
    }

    /// The word in a filled cell, unless the spreadsheet has lost it.
    pub(super) fn word<'w>(&self, row: u32, entry: &'w Entry) -> Result<Word<'w>, Problem> {
        let word = Word::of(&entry.value, self.cell(row, entry.column));
        crate::tables::cells::lost_value(entry).map_or(Ok(word), |it| Err(self.wrong(it, &word)))
    }

    pub(super) fn structure(
        &self,
        name: &str,
        cell: CellRef,
    ) -> Result<&'a Arc<StructType>, Problem> {
        let own = self.types.structures.get(name).filter(|_| !self.types.broken.contains(name));
        own.ok_or_else(|| {
            self.placed(about(Problem::error("bad-type").form("broken"), &name), cell)
        })
    }

    /// The descendant of `base` that a word names.
    pub(super) fn descendant(
        &self,
        base: &'a Arc<StructType>,
        word: &Word,
    ) -> Result<&'a Arc<StructType>, Problem> {
        let (all, text) = (self.types.concrete(base), word.text());
        if let Some(own) = all.iter().find(|own| own.is_called(trim(&text))) {
            return self.structure(&own.name, word.cell);
        }
        let names: Vec<_> = all.iter().map(|own| own.name_under(base)).collect();
        Err(self.unknown_choice(&text, &names, word.cell))
    }

    pub(super) fn unknown_choice(&self, text: &str, names: &[&str], cell: CellRef) -> Problem {
        let problem =
            Problem::error("unknown-choice").form("named").arg("choices", names.join(", "));
        self.placed(about(problem, &text).suggest(nearest(text, names.iter().copied())), cell)
    }

    /// A value of `own`, where one of `base` is expected.
    pub(super) fn fields(
        &mut self,
        (base, own): (&StructType, &'a Arc<StructType>),
        cell: CellRef,
        mut read: impl FnMut(&mut Self, &'a StructField) -> Reading,
    ) -> Reading {
        if self.path.len() > MAX_NESTING {
            self.path.truncate(1);
            return Err(
                self.placed(Problem::error("cell-too-deep").arg("limit", MAX_NESTING), cell)
            );
        }
        let mut fields = Vec::with_capacity(own.fields.len());
        for field in &own.fields {
            self.path.push(&field.name);
            fields.push(read(self, field)?);
            self.path.pop();
        }
        let tag = (!base.children.is_empty()).then(|| own.name_under(base).into());
        Ok(Value::Struct(Box::new(StructValue { kind: own.clone(), tag, fields: fields.into() })))
    }
}
