//! Finds every formula that an edit reaches, directly or through other formulas.

use std::collections::HashMap;

use super::reading::{Formula, Spot};
use crate::writing::area::Area;

/// Ranges up to this tall are looked up by row. Taller ones are searched, and are few.
const SHORT: u32 = 16;

/// The formulas, by position, that read a changed cell or are among `stale`, and all that read those.
pub(super) fn reached(
    formulas: &[Formula],
    mut changed: Vec<Spot>,
    stale: Vec<usize>,
) -> Vec<usize> {
    let mut by_row: HashMap<(usize, u32), Vec<(Area, usize)>> = HashMap::new();
    let mut tall: HashMap<(usize, Area), Vec<usize>> = HashMap::new();
    for (reader, formula) in formulas.iter().enumerate() {
        for &(sheet, area) in &formula.reads {
            if area.height() <= SHORT {
                for row in area.rows[0]..=area.rows[1] {
                    by_row.entry((sheet, row)).or_default().push((area, reader));
                }
            } else {
                tall.entry((sheet, area)).or_default().push(reader);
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
        if let Some(near) = by_row.get_mut(&(sheet, cell.row)) {
            readers.extend(
                near.extract_if(.., |(area, _)| area.contains(cell)).map(|(_, reader)| reader),
            );
        }
        let covering = tall.extract_if(|(on, area), _| *on == sheet && area.contains(cell));
        readers.extend(covering.flat_map(|(_, readers)| readers));
    }
    (0..formulas.len()).filter(|&reader| is_reached[reader]).collect()
}
