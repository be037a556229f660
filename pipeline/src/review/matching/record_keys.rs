//! Keys for a sheet of records: a key of several columns, records of several rows, a header of
//! several levels, or one that runs sideways.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use bistro_base::problems::{CellRef, Place};
use bistro_workbook::Sheet;

use super::keyed_sheet::{Key, KeyedSheet, is_a_date, row_keys};
use crate::config::TableConfig;
use crate::review::repeats::Repeats;
use crate::review::three::Three;
use crate::tables::RecordSheet;

/// Whether a column of ids will not do for these versions of a sheet.
pub(in crate::review) fn are_needed(sheets: &[&Arc<Sheet>]) -> bool {
    let is_marked =
        |sheet: &Sheet| sheet.value_at(CellRef::new(0, 0)).to_string().starts_with("##");
    let is_single = |sheet: &&Arc<Sheet>| {
        is_marked(sheet)
            && RecordSheet::read(sheet, &Place::default(), &[]).is_ok_and(|it| is_single(&it))
    };
    sheets.iter().any(|it| RecordSheet::is_needed_for(it)) || sheets.iter().all(is_single)
}

/// The first field of a table of one record is a value like any other.
fn is_single(sheet: &RecordSheet) -> bool {
    sheet.marks.is_some() && sheet.records.len() == 1
}

/// Nothing, unless each side has a header, and the base too if it has anything.
pub(super) fn keyed<'a>(
    sheets: Three<&Arc<Sheet>>,
    bare: Three<&KeyedSheet<'a>>,
    key: Option<&str>,
) -> Option<Three<KeyedSheet<'a>>> {
    let read = sheets.zip(bare).map(|(sheet, bare)| {
        let records = RecordSheet::read(sheet, &Place::default(), &[]).ok();
        records.filter(|it| bare.is_table || it.marks.is_some())
    });
    let (ours, theirs) = (read.ours.as_ref()?, read.theirs.as_ref()?);
    let versions: Vec<_> = read.base.iter().chain([ours, theirs]).collect();
    let is_alike = versions.iter().all(|it| it.is_sideways == ours.is_sideways);
    (is_alike && (read.base.is_some() || sheets.base.rows.is_empty())).then_some(())?;
    let single = (versions.len() == 3 && versions.iter().all(|it| is_single(it))).then(Vec::new);
    let guessed =
        || RecordSheet::key_names(&versions, None).filter(|names| is_sure(names, &versions));
    let declared = key.and_then(|key| {
        let config = TableConfig { key: Some(key.to_owned()), ..TableConfig::default() };
        RecordSheet::key_names(&versions, Some(&config))
    });
    let names = declared.or(single).or_else(guessed);
    // With no key, rows are followed by what they hold, which needs a base to follow them from.
    (names.is_some() || (read.base.is_some() && !ours.is_sideways)).then_some(())?;
    Some(read.each_ref().zip(bare).map(|(records, bare)| match records {
        Some(records) => with_keys(bare, records, names.as_deref()),
        None => bare.clone(),
    }))
}

/// A guessed key of several fields may take in a value. Two edits of that would then pass as two
/// new records, each in place of the old one.
fn is_sure(names: &[String], versions: &[&RecordSheet]) -> bool {
    let keys = |sheet: &RecordSheet| {
        HashSet::<_>::from_iter(sheet.records.iter().map(|rows| sheet.key_of(rows, names)))
    };
    match versions {
        [first, ..] if names.len() >= first.root.children.len() => false,
        [.., last]
            if keys(last).iter().all(|key: &Vec<_>| key.len() == 1 && is_a_date(&key[0])) =>
        {
            last.records.is_empty()
        }
        [base, ours, theirs] if names.len() > 1 => {
            keys(base).is_subset(&(&keys(ours) | &keys(theirs)))
        }
        _ => true,
    }
}

fn with_keys<'a>(
    bare: &KeyedSheet<'a>,
    sheet: &RecordSheet,
    names: Option<&[String]>,
) -> KeyedSheet<'a> {
    let id = |rows: &Vec<u32>| Some((rows[0], sheet.key_of(rows, names?).join("+")));
    let mut ids: HashMap<_, _> = sheet.records.iter().filter_map(id).collect();
    let lines = sheet.upright.rows.iter().map(|row| (row.index, ids.remove(&row.index)));
    let records = row_keys(lines, &sheet.header);
    let fields = fields(sheet);
    let mut keyed = if sheet.is_sideways {
        let rows = bare.sheet.rows.iter().map(|row| fields[&row.index].clone());
        let rows = rows.scan((String::new(), 0), |(above, since), key| {
            // A row with no heading is known by the field above it.
            *since += 1;
            Some(match key {
                Key::Named(name, before) => {
                    (*above, *since) = (name.clone(), 0);
                    Key::Named(name, before)
                }
                _ => Key::Below(above.clone(), *since),
            })
        });
        bare.with_keys(rows, records.zip(sheet.upright.rows.iter().map(|row| row.index)).collect())
    } else {
        bare.with_keys(records, fields.iter().map(|(at, key)| (key.clone(), *at)).collect())
    };
    let is_of_items = |at: u32| {
        sheet.root.children.iter().any(|it| it.columns.contains(&at))
            && !sheet.root.is_in_first_row(at)
    };
    keyed.item_columns =
        fields.into_iter().filter(|(at, _)| is_of_items(*at)).map(|(_, key)| key).collect();
    (keyed.is_table, keyed.is_sideways) = (true, sheet.is_sideways);
    keyed
}

/// Each column of the upright sheet that holds anything or is under a heading, by the names that
/// lead to it. A blank one under a heading is a place in a list, so it counts too.
fn fields(sheet: &RecordSheet) -> BTreeMap<u32, Key> {
    let entries = sheet.upright.rows.iter().flat_map(|row| row.entries.iter());
    let top = sheet.upright.row_at(sheet.root.row);
    let note = |at: u32| top.map(|row| row.value(at).to_string()).filter(|it| it.starts_with('#'));
    let mut names: BTreeMap<_, _> = entries.map(|it| (it.column, None)).collect();
    names.iter_mut().for_each(|(at, name)| *name = note(*at));
    names.extend(sheet.marks.map(|at| (at, Some("##".to_owned()))));
    let tops = sheet.root.children.iter().map(|it| (it.name.clone(), it));
    for (path, heading) in tops.chain(sheet.root.leaves()) {
        names.extend(heading.columns.clone().map(|at| (at, Some(path.clone()))));
    }
    let mut repeats = Repeats::default();
    let key = |(at, name): (u32, Option<String>)| match name {
        Some(name) => (at, Key::Named(name.clone(), repeats.count(&name))),
        None => (at, Key::Index(at)),
    };
    names.into_iter().map(key).collect()
}
