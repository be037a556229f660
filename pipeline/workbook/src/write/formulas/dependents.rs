//! Finds every formula that an edit reaches, directly or through other formulas.

use std::collections::{BTreeMap, HashMap};

use super::reading::Formula;
use crate::formulas::BookCell;

/// Ranges of up to this many cells are looked up by cell. Larger ones are searched.
const SMALL: u64 = 16;

/// The readers of ranges that have the same columns and a like height, by first row and last.
type ByRows = BTreeMap<(u32, u32), Vec<usize>>;

/// The formulas, by position, that read a changed cell or are among `stale`, and all that read those.
pub(super) fn reached(
    formulas: &[Formula],
    mut changed: Vec<BookCell>,
    stale: Vec<usize>,
) -> Vec<usize> {
    let mut by_cell: HashMap<(usize, u32, u32), Vec<usize>> = HashMap::new();
    let mut by_columns: HashMap<(usize, [u32; 2], u32), ByRows> = HashMap::new();
    for (reader, formula) in formulas.iter().enumerate() {
        for &(sheet, area) in &formula.reads {
            let ([top, bottom], [left, right]) = (area.rows, area.columns);
            if u64::from(area.height()) * u64::from(right - left + 1) > SMALL {
                let kind = (sheet, area.columns, area.height().next_power_of_two());
                by_columns.entry(kind).or_default().entry((top, bottom)).or_default().push(reader);
                continue;
            }
            for (row, column) in
                (top..=bottom).flat_map(|row| (left..=right).map(move |it| (row, it)))
            {
                by_cell.entry((sheet, row, column)).or_default().push(reader);
            }
        }
    }

    let mut is_reached = vec![false; formulas.len()];
    let mut readers = stale;
    loop {
        for reader in readers.drain(..) {
            if !std::mem::replace(&mut is_reached[reader], true) {
                changed.push(formulas[reader].spot);
            }
        }
        let Some((sheet, cell)) = changed.pop() else { break };
        readers.extend(by_cell.remove(&(sheet, cell.row, cell.column)).into_iter().flatten());
        for ((own, [left, right], height), ranges) in &mut by_columns {
            if *own == sheet && (*left..=*right).contains(&cell.column) {
                let near = (cell.row.saturating_sub(*height), 0)..=(cell.row, u32::MAX);
                let covering = ranges.extract_if(near, |(_, bottom), _| *bottom >= cell.row);
                readers.extend(covering.flat_map(|(_, readers)| readers));
            }
        }
    }
    (0..formulas.len()).filter(|&reader| is_reached[reader]).collect()
}
