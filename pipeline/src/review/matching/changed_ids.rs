//! Goes on knowing a record by its old id, so that the new one is just an edited cell.

use std::collections::HashMap;

use bistro_workbook::Raw;

use super::cell_content::CellContent;
use super::keyed_sheet::{Key, KeyedSheet, rename};
use super::unnamed_rows::unique;
use crate::review::three::Three;

/// The id to know a record by, for the one that it has now.
type Ids = HashMap<String, String>;

pub(super) fn recognised(mut sheets: Three<KeyedSheet>) -> Three<KeyedSheet> {
    let Three { base, ours, theirs } = &mut sheets;
    let changed = |side| renumbered(side, base).unwrap_or_else(|| new_ids(side, base));
    let (by_us, by_them) = (changed(&*ours), changed(&*theirs));
    // Otherwise the other side has given that id to another record.
    let free = |ids: &Ids, other: &KeyedSheet, by_other: &Ids| {
        let mut ids = ids.clone();
        ids.retain(|new, old| {
            !other.has_id(new) || base.has_id(new) || by_other.get(new) == Some(old)
        });
        ids
    };
    let ids = [free(&by_us, theirs, &by_them), free(&by_them, ours, &by_us)];
    for (mut ids, side) in ids.into_iter().zip([ours, theirs]) {
        // A new record may have the id that an old one gave up.
        let reused = ids.values().filter(|old| side.has_id(old) && !ids.contains_key(*old));
        let reused: Vec<_> = reused.map(|id| (id.clone(), format!("+{id}"))).collect();
        ids.extend(reused);
        let old = |key: &Key| match key {
            Key::Named(id, before) => Some(Key::Named(ids.get(id)?.clone(), *before)),
            Key::Below(id, number) => Some(Key::Below(ids.get(id)?.clone(), *number)),
            _ => None,
        };
        let keys = side.rows.keys().filter_map(|key| Some((key.clone(), old(key)?))).collect();
        rename(&mut side.rows, keys);
    }
    sheets
}

/// If the ids were filled down again, so that some record has another's: the old id of each that
/// kept its name, and is no less like the record with that name than the one with its id.
fn renumbered(side: &KeyedSheet, base: &KeyedSheet) -> Option<Ids> {
    let columns = || base.columns.keys().filter(|it| side.columns.contains_key(*it));
    let names = columns().filter(|it| Some(*it) != base.id_column());
    let (column, old) = names
        .map(|it| (it, by_name(base, it)))
        .find(|(_, named)| 2 * named.len() > base.records().count())?;
    let differences =
        |new, old| columns().filter(|it| side.content(new, it) != base.content(old, it)).count();
    let moved = by_name(side, column).into_iter().filter_map(|(name, new)| {
        let old = *old.get(name).filter(|old| **old != new)?;
        let (Key::Named(new_id, 0), Key::Named(old_id, 0)) = (new, old) else { return None };
        (differences(new, old) <= differences(new, new)).then(|| (new_id.clone(), old_id.clone()))
    });
    Some(moved.collect()).filter(|ids: &Ids| ids.keys().any(|id| base.has_id(id)))
}

/// The records whose text in this column no other has.
fn by_name<'a>(sheet: &'a KeyedSheet, column: &Key) -> HashMap<&'a str, &'a Key> {
    unique(sheet.records().filter_map(|(row, _)| match sheet.content(row, column) {
        CellContent::Value(Raw::Text(text)) | CellContent::Untyped(Raw::Text(text)) => {
            text.chars().any(char::is_alphabetic).then_some((&**text, row))
        }
        _ => None,
    }))
}

/// The old id for each new one of a record that stands where that did, and differs in one cell of
/// three or more.
fn new_ids(side: &KeyedSheet, base: &KeyedSheet) -> Ids {
    // By the nearest record above that both have, and how far below that they are.
    fn only_in<'a>(
        sheet: &'a KeyedSheet,
        other: &KeyedSheet,
    ) -> HashMap<(Option<&'a Key>, usize), &'a Key> {
        let (mut found, mut place) = (HashMap::new(), (None, 0));
        for (key, _) in sheet.records() {
            if other.rows.contains_key(key) {
                place = (Some(key), 0);
            } else {
                found.insert(place, key);
                place.1 += 1;
            }
        }
        found
    }
    let gone = only_in(base, side);
    let pairs = only_in(side, base).into_iter().filter_map(|(place, new)| {
        let old = *gone.get(&place)?;
        let (Key::Named(new_id, 0), Key::Named(old_id, 0)) = (new, old) else { return None };
        let filled =
            base.columns.keys().filter(|it| base.entry(old, it).or(side.entry(new, it)).is_some());
        let (same, other): (Vec<_>, Vec<_>) =
            filled.partition(|it| base.content(old, it) == side.content(new, it));
        (same.len() >= 2 && other.len() == 1).then(|| (new_id.clone(), old_id.clone()))
    });
    pairs.collect()
}
