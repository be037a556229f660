//! Puts the rows of a sheet in another order. Each keeps its handle, and so stays the same row.

use std::collections::HashMap;

use bistro_base::problems::CellRef;

use crate::{Entry, Raw, RowHandle, Sheet};

impl Sheet {
    /// Puts these rows in this order.
    ///
    /// The other rows between them, such as headings, subtotals and blank rows, divide them into
    /// sections. As few rows as possible leave their section.
    pub fn reorder(&mut self, order: &[RowHandle]) {
        let mut indexes: HashMap<_, _> = self.rows.iter().map(|it| (it.handle, it.index)).collect();
        let wanted: Vec<u32> = order.iter().filter_map(|handle| indexes.remove(handle)).collect();
        if wanted.is_sorted() {
            return;
        }
        let mut places = wanted.clone();
        places.sort_unstable();
        let top = places[0];
        let others: Vec<u32> = (top..places[places.len() - 1])
            .filter(|index| places.binary_search(index).is_err())
            .collect();

        // A row's section is how many of the others are above it.
        let section = |index: u32| others.partition_point(|other| *other < index);
        let ranks = wanted.iter().enumerate();
        let ranks: Vec<_> =
            ranks.map(|(at, row)| Some(section(*row) * wanted.len() + at)).collect();
        let mut staying = pairs_in_order(&ranks).into_iter().peekable();
        let (mut sequence, mut passed) = (Vec::new(), 0);
        for (at, &index) in wanted.iter().enumerate() {
            if staying.next_if(|(own, _)| *own == at).is_some() {
                sequence.extend(&others[passed..section(index)]);
                passed = section(index);
            }
            sequence.push(index);
        }
        sequence.extend(&others[passed..]);
        self.permute(sequence.into_iter().zip(top..).filter(|(old, new)| old != new).collect());
    }

    /// `moves` has the new index for each old one that changes.
    fn permute(&mut self, moves: HashMap<u32, u32>) {
        let moved = |index: u32| moves.get(&index).copied().unwrap_or(index);
        self.rows.iter_mut().for_each(|row| row.index = moved(row.index));
        self.rows.sort_by_key(|row| row.index);
        for merge @ [first, last] in std::mem::take(&mut self.merges) {
            let rows: Vec<_> = (first.row..=last.row).map(moved).collect();
            match rows.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
                true => self.merge_rows(merge, &rows),
                false => self.merge_again(merge, rows),
            }
        }
    }

    /// The rows of a merged range that are still together stay merged, and all keep its value.
    fn merge_again(&mut self, merge @ [first, _]: [CellRef; 2], mut rows: Vec<u32>) {
        let value = self.row_at(rows[0]).map(|row| row.value(first.column).clone());
        self.put_at(rows[0], Entry::new(first.column, Raw::Blank));
        rows.sort_unstable();
        for piece in rows.chunk_by(|above, below| above + 1 == *below) {
            // A value in a blank row would make that a row of the table.
            let Some(top) = piece.iter().position(|row| self.row_at(*row).is_some()) else {
                continue;
            };
            self.put_at(piece[top], Entry::new(first.column, value.clone().unwrap_or_default()));
            self.merge_rows(merge, &piece[top..]);
        }
    }

    fn merge_rows(&mut self, [first, last]: [CellRef; 2], rows: &[u32]) {
        let merge =
            [CellRef::new(rows[0], first.column), CellRef::new(rows[rows.len() - 1], last.column)];
        self.merges.extend(Some(merge).filter(|[first, last]| first != last));
    }

    fn put_at(&mut self, index: u32, entry: Entry) {
        if let Ok(position) = self.rows.binary_search_by_key(&index, |row| row.index) {
            self.rows[position].put(entry);
        }
    }
}

/// The most pairs of old and new positions that are in order on both sides.
pub fn pairs_in_order(new_positions: &[Option<usize>]) -> Vec<(usize, usize)> {
    let pairs: Vec<_> =
        new_positions.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?))).collect();
    if pairs.is_sorted_by_key(|pair| pair.1) {
        return pairs;
    }
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(pairs.len());
    for (at, pair) in pairs.iter().enumerate() {
        let length = ends.partition_point(|&end| pairs[end].1 < pair.1);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = at,
            None => ends.push(at),
        }
    }
    let chain = std::iter::successors(ends.last().copied(), |&at| previous[at]);
    let mut kept: Vec<_> = chain.map(|at| pairs[at]).collect();
    kept.reverse();
    kept
}
