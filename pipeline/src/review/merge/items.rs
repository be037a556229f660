//! The items of a record of several rows. They are followed by their rows, but for the first: it
//! shares a row with the record's own fields, so it moves out of that row, or another moves in.

use indexmap::IndexMap;

use crate::review::matching::{Key, KeyedSheet};
use crate::review::three::Three;

pub(super) struct Items<'a> {
    sheets: Three<&'a KeyedSheet<'a>>,
    /// The columns of each list that all versions have. The first says what an item is.
    lists: Vec<Vec<&'a Key>>,
}

impl<'a> Items<'a> {
    pub fn new(sheets: Three<&'a KeyedSheet<'a>>) -> Self {
        let mut lists = IndexMap::<_, Vec<_>>::new();
        for column in sheets.base.columns.keys() {
            let is_shared = sheets.all().iter().all(|it| it.item_columns.contains(column));
            if let (true, Key::Named(path, _)) = (is_shared && !sheets.base.is_sideways, column) {
                lists.entry(path.split('.').next()).or_default().push(column);
            }
        }
        Self { sheets, lists: lists.into_values().collect() }
    }

    /// Whether this row surely holds the same items in all versions, so that each side may have
    /// changed another cell of them.
    pub fn are_the_same(&self, row: &Key) -> bool {
        let (Key::Named(id, _) | Key::Below(id, _)) = row else { return false };
        let (base, all) = (self.sheets.base, self.sheets.all());
        let is_same = |list: &Vec<&Key>| {
            let name = base.shown(row, list[0]);
            match column(base, id, list[0]).iter().filter(|it| **it == name).count() {
                1 if !name.is_empty() => all.iter().all(|it| it.shown(row, list[0]) == name),
                _ => list.iter().all(|at| all.iter().all(|it| it.shown(row, at).is_empty())),
            }
        };
        !self.lists.is_empty() && self.lists.iter().all(is_same)
    }

    /// Each version's items in words, if one side moved an item into or out of the record's first
    /// row, and the other changed one that this passes.
    pub fn conflict(&self, id: &str) -> Option<Three<String>> {
        let Three { base, ours, theirs } = self.sheets;
        self.sheets.all().iter().all(|it| it.has_id(id)).then_some(())?;
        let clashes = |list: &Vec<&Key>, mover: &KeyedSheet, other: &KeyedSheet| {
            let [old, new] = [base, mover].map(|it| column(it, id, list[0]));
            let [before, moved, changed] = [base, mover, other].map(|it| rows(it, id, list));
            let came_from = old.iter().rposition(|it| *it == new[0]).unwrap_or(0);
            let has_moved = moved[0] != before[0] && (came_from > 0 || new[1..].contains(&old[0]));
            let has_new_second =
                other.item_rows(id).next().is_some_and(|it| !base.rows.contains_key(it));
            let is_passed =
                !changed.starts_with(&before[..=came_from]) || (has_new_second && before.len() > 1);
            has_moved && is_passed && moved != changed
        };
        self.lists.iter().find(|it| clashes(it, ours, theirs) || clashes(it, theirs, ours))?;
        let columns = self.lists.concat();
        Some(self.sheets.map(|sheet| rows(sheet, id, &columns).join("; ")))
    }
}

fn column(sheet: &KeyedSheet, id: &str, column: &Key) -> Vec<String> {
    rows(sheet, id, &[column])
}

/// What each of a record's rows has in these columns.
fn rows(sheet: &KeyedSheet, id: &str, columns: &[&Key]) -> Vec<String> {
    let first = Key::Named(id.to_owned(), 0);
    let cells = |row| Vec::from_iter(columns.iter().map(|it| sheet.shown(row, it))).join(", ");
    [&first].into_iter().chain(sheet.item_rows(id)).map(cells).collect()
}
