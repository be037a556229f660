//! Follows rows that have no id by what they hold: a record's items, a total, the lines of a list.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

use indexmap::IndexMap;
use xxhash_rust::xxh3::xxh3_64;

use super::cell_content::CellContent;
use super::formula::Formula;
use super::keyed_sheet::{Key, KeyedSheet};
use crate::review::repeats::Repeats;

/// More pairs of edited rows than this are not weighed against each other.
const MAX_PAIRS: usize = 250_000;

/// What a row holds in the columns that both versions have.
type Cells = Vec<String>;

/// For each such row of `side`, the key that it has in `base`. A new one gets a key from what it
/// holds, so that it is one row if both sides added it, and two if they added different ones.
pub(super) fn keys(side: &KeyedSheet, base: &KeyedSheet) -> HashMap<Key, Key> {
    let columns: Vec<_> = base.columns.keys().filter(|it| side.columns.contains_key(*it)).collect();
    let [mut old, mut new] = [base, side].map(|sheet| {
        let cell = |row, column: &&Key| match sheet.content(row, column) {
            CellContent::Formula(formula, _) => Formula::parse(formula).wording,
            _ => sheet.shown(row, column),
        };
        let rows = sheet.rows.keys().filter(|key| matches!(key, Key::Below(..)));
        rows.map(|row| (row, columns.iter().map(|it| cell(row, it)).collect()))
            .collect::<Vec<(_, Cells)>>()
    });
    let has = |sheet: &KeyedSheet, row: &Key| owner(row).is_empty() || sheet.has_id(owner(row));
    let mut keys = HashMap::new();
    // A total is the same row under a new last record. An item is never another record's.
    if side.item_columns.is_empty() {
        let was = unique(old.iter().map(|(key, cells)| (cells, *key)));
        for (cells, own) in unique(new.iter().map(|(key, cells)| (cells, *key))) {
            // Otherwise one record was deleted, and another that is much like it was added.
            let was = was
                .get(cells)
                .filter(|was| owner(was) != owner(own) && (has(side, was) || has(base, own)));
            keys.extend(was.map(|was| (own.clone(), (*was).clone())));
        }
        let taken: HashSet<_> = keys.values().collect();
        old.retain(|(key, _)| !taken.contains(key));
        new.retain(|(key, _)| !keys.contains_key(*key));
    }
    let old = by_owner(&old);
    // Those of a new record go by their order, so that two versions of it can be compared.
    for (id, rows) in by_owner(&new).into_iter().filter(|(_, rows)| has(base, rows[0].0)) {
        let old = old.get(id).map_or(&[][..], |it| it);
        let cells =
            [old, &rows].map(|rows| rows.iter().map(|(_, cells)| *cells).collect::<Vec<_>>());
        let mut repeats = Repeats::default();
        for ((key, _), origin) in rows.iter().zip(Aligner::origins(&cells[0], &cells[1])) {
            let fresh = || {
                let cells =
                    side.columns.keys().map(|it| side.shown(key, it)).filter(|it| !it.is_empty());
                let text = cells.collect::<Vec<_>>().join("\n");
                let number = xxh3_64(format!("{} {text}", repeats.count(&text)).as_bytes());
                Key::Below(id.to_owned(), number as usize | 1 << (usize::BITS - 1))
            };
            keys.insert((*key).clone(), origin.map_or_else(fresh, |at| old[at].0.clone()));
        }
    }
    keys
}

fn owner(row: &Key) -> &str {
    if let Key::Below(id, _) = row { id } else { "" }
}

fn by_owner<'a>(rows: &'a [(&Key, Cells)]) -> IndexMap<&'a str, Vec<(&'a Key, &'a Cells)>> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    rows.iter().for_each(|(key, cells)| groups.entry(owner(key)).or_default().push((*key, cells)));
    groups
}

/// The items whose key no other has.
pub(super) fn unique<K: Hash + Eq, V>(items: impl Iterator<Item = (K, V)>) -> HashMap<K, V> {
    let mut found = HashMap::new();
    items
        .for_each(|(key, it)| _ = found.entry(key).and_modify(|it| *it = None).or_insert(Some(it)));
    found.into_iter().filter_map(|(key, it)| Some((key, it?))).collect()
}

struct Aligner<'a> {
    rows: [&'a [&'a Cells]; 2],
    /// For each new row, the old one that it was.
    origins: Vec<Option<usize>>,
}

/// A row that is not paired yet: its position, and the old position of the last paired row before it.
type Loose = (usize, Option<usize>);

impl<'a> Aligner<'a> {
    /// The surest likenesses come first.
    fn origins(old: &'a [&Cells], new: &'a [&Cells]) -> Vec<Option<usize>> {
        let was = unique(old.iter().zip(0..));
        let mut origins = vec![None; new.len()];
        unique(new.iter().zip(0..))
            .into_iter()
            .for_each(|(cells, at): (_, usize)| origins[at] = was.get(cells).copied());
        let mut aligner = Self { rows: [old, new], origins };
        aligner.pair_in_order(|cells, after| (cells, after));
        aligner.pair_in_order(|cells, _| cells);
        aligner.pair_most_alike();
        // What stands in a row's place is that row, so two rewritings of one are a conflict.
        aligner.pair_in_order(|_, after| after);
        aligner.origins
    }

    /// The old ones, and the new.
    fn loose(&self) -> [Vec<Loose>; 2] {
        let taken: HashSet<_> = self.origins.iter().flatten().collect();
        let old: Vec<_> =
            (0..self.rows[0].len()).map(|at| taken.contains(&at).then_some(at)).collect();
        [&old, &self.origins].map(|pairs| {
            let mut after = None;
            let loose = pairs.iter().enumerate().filter_map(|(at, pair)| {
                after = pair.or(after);
                pair.is_none().then_some((at, after))
            });
            loose.collect()
        })
    }

    fn pair_in_order<K: Hash + Eq>(&mut self, key: impl Fn(&'a Cells, Option<usize>) -> K) {
        let ([old, new], mut waiting) = (self.loose(), HashMap::<_, VecDeque<_>>::new());
        old.into_iter().for_each(|(at, after)| {
            waiting.entry(key(self.rows[0][at], after)).or_default().push_back(at)
        });
        for (at, after) in new {
            self.origins[at] =
                waiting.get_mut(&key(self.rows[1][at], after)).and_then(VecDeque::pop_front);
        }
    }

    /// Those that agree in at least half of their cells, the nearest first.
    fn pair_most_alike(&mut self) {
        let [old, new] = self.loose();
        if old.len() * new.len() > MAX_PAIRS {
            return;
        }
        let pairs = old.iter().flat_map(|old| new.iter().map(move |new| (old, new)));
        let scored = pairs.filter_map(|(old, new)| {
            let cells = self.rows[0][old.0]
                .iter()
                .zip(self.rows[1][new.0])
                .filter(|(a, b)| !a.is_empty() || !b.is_empty());
            let differing = cells.clone().filter(|(a, b)| a != b).count();
            (2 * differing <= cells.count()).then_some((differing, old.1 != new.1, old.0, new.0))
        });
        let (mut scored, mut taken) = (scored.collect::<Vec<_>>(), HashSet::new());
        scored.sort_unstable();
        for (.., old, new) in scored {
            if self.origins[new].is_none() && taken.insert(old) {
                self.origins[new] = Some(old);
            }
        }
    }
}
