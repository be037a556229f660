//! Gives the versions of a sheet keys that are the same for the same row or column in each.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_workbook::{Raw, Sheet, Workbook};

use super::keyed_sheet::{Key, KeyedSheet, rename, row_keys};
use super::{changed_ids, record_keys, unnamed_rows};
use crate::review::three::Three;

/// By a column of ids if all have the same one; else as records; else by what each row holds; else
/// by position. `key` is the one that the project declares.
pub(in crate::review) fn keyed_alike<'a>(
    workbooks: Three<&Workbook>,
    sheets: Three<&'a Arc<Sheet>>,
    key: Option<&str>,
    has_types: bool,
) -> Three<KeyedSheet<'a>> {
    let mut plain = workbooks
        .zip(sheets)
        .map(|(workbook, sheet)| KeyedSheet::with_key(workbook, sheet, key).with_types(has_types));
    let bare = plain.each_ref().map(KeyedSheet::without_ids);
    let as_records = || {
        let mut keyed = record_keys::keyed(sheets, bare.each_ref(), key)?;
        recognise_renamed(&mut keyed);
        Some(keyed)
    };
    let is_joint = key.is_some_and(|key| key.contains('+'));
    let records = (is_joint || record_keys::are_needed(&sheets.all())).then(as_records).flatten();
    recognise_renamed(&mut plain);
    let ids = plain.each_ref().map(KeyedSheet::id_column);
    let has_ids = ids.ours.is_some()
        && ids.ours == ids.theirs
        && (ids.ours == ids.base || plain.base.rows.is_empty());
    // In a list of one column, to edit a line is to change its id.
    let has_ids = has_ids && (plain.base.columns.len() != 1 || plain.ours.columns.len() != 1);
    let keyed = records.or(has_ids.then_some(plain)).or_else(as_records);
    keyed
        .map(changed_ids::recognised)
        .map(with_unnamed_recognised)
        .or_else(|| as_lines(&bare))
        .unwrap_or(bare)
}

/// For a list or a page of notes in which rows have moved. A drawing has no words to follow.
fn as_lines<'a>(bare: &Three<KeyedSheet<'a>>) -> Option<Three<KeyedSheet<'a>>> {
    let mut entries = bare.base.sheet.rows.iter().flat_map(|row| row.entries.iter());
    entries.find(|entry| matches!(&entry.value, Raw::Text(it) if it.chars().count() > 1))?;
    let widths = bare.each_ref().map(|sheet| sheet.columns.values().max());
    (widths.ours == widths.base && widths.theirs == widths.base).then_some(())?;
    let lines = with_unnamed_recognised(bare.each_ref().map(|sheet| {
        let rows = row_keys(sheet.sheet.rows.iter().map(|row| (row.index, None)), &[]);
        sheet.with_keys(rows, sheet.columns.clone())
    }));
    let is_still = |side: &KeyedSheet| {
        side.rows
            .iter()
            .all(|(key, row)| lines.base.row_index(key).is_none_or(|was| was == row.index))
    };
    let ends = bare.each_ref().map(|sheet| sheet.sheet.rows.last().map(|row| row.index));
    let is_resized = ends.ours != ends.base || ends.theirs != ends.base;
    (is_resized || !is_still(&lines.ours) || !is_still(&lines.theirs)).then_some(lines)
}

/// Goes on knowing a renamed column by its old name, so that the new one is just an edited cell.
fn recognise_renamed(sheets: &mut Three<KeyedSheet>) {
    let Three { base, ours, theirs } = sheets;
    let (by_us, by_them) = (renamed_columns(ours, base), renamed_columns(theirs, base));
    // Otherwise the other side has given that name to another column.
    let free = |renamed: &[[Key; 2]], other: &KeyedSheet, by_other: &[[Key; 2]]| {
        let free = renamed
            .iter()
            .filter(|it| !other.columns.contains_key(&it[1]) || by_other.contains(it));
        free.map(|[old, new]| (new.clone(), old.clone())).collect::<HashMap<_, _>>()
    };
    let names = [free(&by_us, theirs, &by_them), free(&by_them, ours, &by_us)];
    for (names, side) in names.into_iter().zip([ours, theirs]) {
        side.item_columns =
            side.item_columns.iter().map(|it| names.get(it).unwrap_or(it).clone()).collect();
        rename(&mut side.columns, names);
    }
}

/// The old and the new name of each column that stands where one of `base` stood, or after the same
/// column, and still has most of that one's values.
fn renamed_columns(side: &KeyedSheet, base: &KeyedSheet) -> Vec<[Key; 2]> {
    let is_same = |old: &Key, new: &Key| {
        let rows = base.records().map(|(row, _)| row).filter(|row| side.rows.contains_key(*row));
        let filled = rows.filter(|row| base.entry(row, old).or(side.entry(row, new)).is_some());
        let (same, other): (Vec<_>, Vec<_>) =
            filled.partition(|row| base.content(row, old) == side.content(row, new));
        same.len() > other.len()
    };
    // Each with its place, and the nearest column before it that both have.
    let only_in = |sheet: &KeyedSheet, other: &KeyedSheet| {
        let mut before = None;
        let own = sheet.columns.iter().filter_map(|(key, at)| {
            let is_shared = other.columns.contains_key(key);
            before = if is_shared { Some(key.clone()) } else { before.take() };
            (!is_shared && matches!(key, Key::Named(..)))
                .then(|| (key.clone(), *at, before.clone()))
        });
        own.collect::<Vec<_>>()
    };
    let mut added = only_in(side, base);
    let renamed = only_in(base, side).into_iter().filter_map(|(old, at, before)| {
        let found =
            added.iter().position(|it| (it.1 == at || it.2 == before) && is_same(&old, &it.0))?;
        Some([old, added.remove(found).0])
    });
    renamed.collect()
}

/// Gives columns with no name and rows with no id the keys that they have in the base.
fn with_unnamed_recognised(mut sheets: Three<KeyedSheet>) -> Three<KeyedSheet> {
    let Three { base, ours, theirs } = &mut sheets;
    for side in [ours, theirs] {
        let is_unnamed = |key: &&Key| matches!(key, Key::Index(_));
        let [own, was] = [&*side, base]
            .map(|it| it.columns.keys().filter(is_unnamed).cloned().collect::<Vec<_>>());
        let has_moved =
            |(key, at): (&Key, &u32)| base.columns.get(key).is_some_and(|was| was != at);
        let has_new = |sheet: &KeyedSheet, other: &KeyedSheet| {
            sheet.columns.keys().any(|key| !is_unnamed(&key) && !other.columns.contains_key(key))
        };
        if own.len() == was.len()
            && (side.columns.iter().any(has_moved) || has_new(side, base) || has_new(base, side))
        {
            rename(&mut side.columns, own.into_iter().zip(was).collect());
        }
        let keys = unnamed_rows::keys(side, base);
        rename(&mut side.rows, keys);
    }
    sheets
}
