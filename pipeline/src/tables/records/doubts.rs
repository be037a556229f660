//! What a sheet of records seems to say, and is not read as saying.

use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem};

use super::RecordSheet;
use super::header_fields::field_of;
use super::headings::is_empty;
use super::reader::softened;
use super::spans::heading_of;
use crate::config::HeaderRow;
use crate::tables::capped_problems::CappedProblems;
use crate::tables::cells::about;
use crate::tables::header::{Header, filled, unclear_flags};
use crate::tables::types::{StructField, StructType, Types, is_for_client};

/// `place` is the sheet's.
pub(super) fn doubts(
    sheet: &RecordSheet,
    place: &Place,
    record: &Arc<StructType>,
    types: &Types,
) -> Vec<Problem> {
    // A record may merely look like flags, but a marked row is meant as something.
    let is_record =
        |it: &Problem| it.place().cell.is_some_and(|it| sheet.record_at(it.row).is_some());
    let found = stray_flags(sheet).into_iter();
    let found = found.map(|it| if is_record(&it) { softened(it, types) } else { it });
    let found = found
        .chain(types.settings.follows_luban().then(|| unlike_luban(sheet)).into_iter().flatten());
    let found = found.chain(unread_headings(sheet, record, types)).chain(merged_records(sheet));
    let found = found.chain(unnamed_column(sheet).filter(|_| !types.settings.lenient));
    let placed = |problem: Problem| {
        let cell = problem.place().cell.map(|cell| sheet.cell(cell.row, cell.column));
        problem.at(Place { cell, ..place.clone() })
    };
    found.map(placed).collect()
}

/// A cell of the upright sheet.
fn at(row: u32, column: u32) -> Place {
    Place::default().cell(CellRef::new(row, column))
}

fn stray_flags(sheet: &RecordSheet) -> Vec<Problem> {
    let header = Header {
        rows: sheet.header.clone(),
        first_data_row: sheet.first_data_row(),
        marks: sheet.marks,
    };
    let mut problems = CappedProblems::default();
    header.report_stray_flags(&sheet.upright, false, &Place::default(), &mut problems);
    for (row, _) in sheet.header.iter().filter(|(_, role)| *role == HeaderRow::Flags).skip(1) {
        problems.push(unclear_flags().arg("row", row + 1).at(at(*row, sheet.root.first_column())));
    }
    problems.finish()
}

/// The rows that Luban takes for something else.
fn unlike_luban(sheet: &RecordSheet) -> Vec<Problem> {
    let lower = sheet.header.iter().filter(|(row, _)| *row > 0 && sheet.marks.is_some());
    let marks = lower.filter_map(|(index, role)| {
        let row = sheet.upright.row_at(*index).filter(|row| filled(row).count() > 1)?;
        let exact: &[&str] = match role {
            HeaderRow::Names if *index != sheet.root.row => &["##var", "##field", "##+"],
            HeaderRow::Flags => &["##group"],
            _ => return None,
        };
        let mark = sheet.tags_of(row);
        let problem = about(Problem::error("luban-differs").form("mark"), &mark);
        (!exact.contains(&mark.trim().to_lowercase().as_str()))
            .then(|| problem.arg("mark", exact[0]).at(at(*index, 0)))
    });
    let skipped = sheet.upright.rows.iter().filter(|row| {
        row.index >= sheet.first_data_row()
            && sheet.record_at(row.index).is_none()
            && !sheet.tags_of(row).trim().starts_with("##")
            && !sheet.root.has_no_value_in(row)
    });
    let rows = skipped.map(|row| {
        let is_spaces = row.entries.iter().all(|it| it.value.to_string().trim().is_empty());
        let problem = match is_spaces {
            true => Problem::warning("luban-differs").form("spaces"),
            false => Problem::error("luban-differs"),
        };
        problem.at(at(
            row.index,
            row.entries.iter().find(|it| !is_empty(it)).map_or(0, |it| it.column),
        ))
    });
    let mut problems = CappedProblems::default();
    marks.chain(rows).for_each(|problem| problems.push(problem));
    problems.finish()
}

fn unread_headings(sheet: &RecordSheet, record: &Arc<StructType>, types: &Types) -> Vec<Problem> {
    let mut problems = Vec::new();
    let fields: Vec<_> = types.concrete(record).into_iter().flat_map(|own| &own.fields).collect();
    for heading in &sheet.root.children {
        let place = at(heading.row, heading.first_column());
        let is_its = |field: &&&StructField| {
            heading_of(&sheet.root, field).is_some_and(|it| it.name == heading.name)
        };
        let Some(field) = fields.iter().find(is_its) else {
            let is_known = heading.name == "$value" || Some(heading) == sheet.root.type_heading();
            if !is_known && !types.settings.lenient {
                let problem = Problem::warning("unread-value").form("column");
                problems.push(about(problem, &heading.name).arg("name", &record.name).at(place));
            }
            continue;
        };
        // A row of flags says nothing about the fields of a structure that is declared elsewhere.
        let flagged = field_of(sheet, heading, &place).map(|own| own.groups).unwrap_or_default();
        if !field.server_only && !is_for_client(&flagged, &types.settings).unwrap_or(false) {
            let problem = Problem::error("server-only-doubt").form("flag").in_column(&field.name);
            problems.push(problem.at(place));
        }
    }
    problems
}

fn unnamed_column(sheet: &RecordSheet) -> Option<Problem> {
    let names = sheet.upright.row_at(sheet.root.row)?;
    let is_unnamed = |column: u32| {
        names.value(column).is_blank()
            && !sheet.root.children.iter().any(|own| own.columns.contains(&column))
    };
    let mut cells = sheet.body().flat_map(|row| filled(row).map(|entry| (row.index, entry)));
    let (row, entry) = cells.find(|(_, entry)| is_unnamed(entry.column))?;
    Some(about(Problem::warning("unnamed-column"), &entry.value).at(at(row, entry.column)))
}

fn merged_records(sheet: &RecordSheet) -> Option<Problem> {
    let is_over_two = |[first, last]: &&[CellRef; 2]| {
        let next = sheet.records.get(sheet.records.partition_point(|rows| rows[0] <= first.row));
        let is_filled =
            sheet.upright.row_at(first.row).is_some_and(|row| !row.value(first.column).is_blank());
        first.row >= sheet.first_data_row()
            && is_filled
            && sheet.root.is_in_first_row(first.column)
            && next.is_some_and(|rows| rows[0] <= last.row)
    };
    let [first, _] = sheet.upright.merges.iter().find(is_over_two)?;
    Some(Problem::warning("merged-across").form("records").at(at(first.row, first.column)))
}
