//! Reads every record of a table.

use std::collections::HashSet;
use std::ops::Range;

use bistro_base::problems::{Place, Problem};
use bistro_workbook::{Raw, trim};
use rayon::prelude::*;

use super::spans::Span;
use super::{Mention, NamedFile, Plan, Reader, RecordSheet};
use crate::tables::capped_problems::CappedProblems;
use crate::tables::table::Line;
use crate::tables::tags::TagFilter;
use crate::tables::types::{Base, Type};
use crate::tables::{Layout, Table, Value, rules};

/// A record with this tag is not held to its types' constraints.
const UNCHECKED: &str = "unchecked";

/// A record that is still to be read.
struct Unread<'a> {
    line: Line,
    rows: &'a [u32],
    is_checked: bool,
}

/// What one record holds.
#[derive(Default)]
struct Found {
    /// One for each column.
    values: Vec<Value>,
    mentions: Vec<Mention>,
    files: Vec<NamedFile>,
    /// Each with its column.
    problems: Vec<(usize, Problem)>,
}

/// A piece of the text that Luban reads may lie elsewhere in the text that is edited.
fn piece_as_typed(it: &Mention, layout: &Layout, sheet: &RecordSheet) -> Option<Range<usize>> {
    let (piece, typed) = (it.piece.clone()?, layout.sheet.value_at(it.cell));
    match (sheet.upright.value_at(sheet.cell(it.cell.row, it.cell.column)), typed) {
        (Raw::Text(read), Raw::Text(typed)) if read != typed => {
            let word = read.get(piece.clone())?;
            let (start, _) =
                typed.match_indices(word).nth(read[..piece.start].matches(word).count())?;
            Some(start..start + word.len())
        }
        _ => Some(piece),
    }
}

impl Plan {
    pub(in crate::tables) fn read(&self, tag_filter: &mut TagFilter) -> (Table, Vec<Problem>) {
        let (mut records, off) = self.on_and_off(tag_filter);
        let switched_on = records.len();
        records.extend(off);
        let mut table = Table {
            schema: self.schema.clone(),
            layouts: self.layouts.clone(),
            lines: records.iter().map(|record| record.line).collect(),
            switched_on,
            tags: tag_filter.tag_answers.tags(),
            is_partial: self.is_partial,
            ..Table::default()
        };
        let read: Vec<_> = records.par_iter().map(|record| self.read_record(record)).collect();
        let (mut problems, mut seen) = (CappedProblems::default(), HashSet::new());
        for (row, Found { values, mentions, files, problems: found }) in
            read.into_iter().enumerate()
        {
            table.values.extend(values);
            table.mentions.extend(mentions.into_iter().map(|it| Mention { row, ..it }));
            table.files.extend(files.into_iter().filter(|_| row < switched_on));
            // A fault of the header is met again in each record.
            for (column, problem) in found.into_iter().filter(|_| row < switched_on) {
                if seen.insert(problem.clone()) {
                    problems.push_in(column, problem);
                }
            }
        }
        rules::check(&mut table, &mut problems);
        (table, problems.finish())
    }

    fn on_and_off(&self, tag_filter: &mut TagFilter) -> (Vec<Unread<'_>>, Vec<Unread<'_>>) {
        let (mut on, mut off) = (Vec::new(), Vec::new());
        let layouts = (0..).zip(&self.layouts).filter(|_| self.schema.record.is_some());
        for (index, layout) in layouts {
            let Some(sheet) = layout.record_sheet() else { continue };
            for rows in &sheet.records {
                let position = sheet.upright.rows.partition_point(|row| row.index < rows[0]);
                let text = sheet.tags_of(&sheet.upright.rows[position]).to_lowercase();
                let mut tags: Vec<_> = text.split(',').map(|tag| trim(tag).to_owned()).collect();
                let is_checked = !tags.iter().any(|tag| tag == UNCHECKED);
                tags.retain(|tag| !tag.is_empty() && tag != UNCHECKED);
                let place = || layout.place().cell(sheet.cell(rows[0], sheet.marks.unwrap_or(0)));
                let list = if tag_filter.keeps(tags, place) { &mut on } else { &mut off };
                let line = Line { layout: index, position: position as u32 };
                list.push(Unread { line, rows, is_checked });
            }
        }
        (on, off)
    }

    fn read_record(&self, record: &Unread) -> Found {
        let (schema, layout) = (&self.schema, &self.layouts[record.line.layout as usize]);
        let mut values = vec![Value::Invalid; schema.columns.len()];
        let (mut mentions, mut files, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        let base = schema.record.as_ref().and_then(|name| schema.types.structures.get(name));
        let (Some(sheet), Some(base)) = (layout.record_sheet(), base) else {
            return Found { values, ..Found::default() };
        };
        let kind = Type::new(Base::Struct(base.name.clone()));
        let mut reader = Reader::new(&schema.types);
        reader.sheet = Some((layout, sheet));
        let rows: Vec<_> =
            record.rows.iter().filter_map(|row| sheet.upright.row_at(*row)).collect();
        let span = Span::new(&sheet.root, &rows);
        let placed = |problem: Problem| {
            let cell = problem.place().cell;
            problem.at(Place { cell, ..layout.place() })
        };
        let own = match reader.structure_in(&kind, base, span) {
            Ok(own) => own.unwrap_or(base),
            Err(problem) => {
                return Found { values, problems: vec![(0, placed(problem))], ..Found::default() };
            }
        };
        values.fill(Value::Blank);
        let is_abstract = !base.children.is_empty();
        if is_abstract {
            values[0] = own.name_under(base).into();
        }
        // Under `$value` the fields are one run of cells, so they are read together.
        let is_together = is_abstract && sheet.root.child("$value").is_some();
        let together = is_together.then(|| reader.spanned(&kind, span));
        for (index, field) in own.fields.iter().enumerate() {
            let position = || schema.columns.iter().position(|own| own.name == field.name);
            let column = if is_abstract { position().unwrap_or_default() } else { index };
            reader.path = vec![&field.name];
            let value = match &together {
                Some(Ok(whole)) => Ok(whole.field(&field.name).cloned().unwrap_or_default()),
                Some(Err(problem)) => Err(problem.clone()),
                None => reader.field(field, span),
            };
            let is_checked = record.is_checked;
            mentions.extend(reader.mentions.drain(..).map(|it| Mention {
                column,
                is_checked,
                piece: piece_as_typed(&it, layout, sheet),
                ..it
            }));
            files.extend(reader.files.drain(..).filter(|_| is_checked));
            let breaches = reader.problems.drain(..).filter(|_| is_checked);
            problems.extend(
                breaches.chain(value.as_ref().err().cloned()).map(|it| (column, placed(it))),
            );
            values[column] = value.unwrap_or(Value::Invalid);
        }
        Found { values, mentions, files, problems }
    }
}
