//! The difference between two states of a sheet, which can be applied, undone and saved.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use bistro_base::problems::CellRef;
use serde::{Deserialize, Serialize};

use super::LubanTexts;
use crate::{Row, RowHandle, Sheet};

/// Holds only the rows whose cells changed: rows that merely moved cost one entry for each run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetEdit {
    /// Rows that were deleted or changed, as they were.
    before: Vec<Row>,
    /// Rows that were added or changed, as they are.
    after: Vec<Row>,
    moves: Vec<Move>,
    frame: Option<Box<[Frame; 2]>>,
}

/// The unchanged rows from index `from` to `from + span` go to `to` and on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Move {
    from: u32,
    to: u32,
    span: u32,
}

/// All of a sheet but its rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Frame {
    name: String,
    hidden: bool,
    merges: Vec<[CellRef; 2]>,
    grouped: Vec<(RowHandle, u32)>,
    #[serde(default)]
    elapsed: Vec<(RowHandle, u32)>,
    #[serde(default)]
    totals: Vec<(RowHandle, [u32; 2])>,
    #[serde(default)]
    table_ends: BTreeSet<RowHandle>,
    #[serde(default)]
    luban_texts: Arc<LubanTexts>,
}

impl SheetEdit {
    pub fn between(old: &Sheet, new: &Sheet) -> Self {
        let mut edit = Self::default();
        let mut unchanged = vec![false; new.rows.len()];
        let mut run_goes_on_at = None;
        for (row, partner) in old.rows.iter().zip(positions_by_handle(&old.rows, &new.rows)) {
            let Some(position) = partner.filter(|&at| same_cells(row, &new.rows[at])) else {
                edit.before.push(row.clone());
                run_goes_on_at = None;
                continue;
            };
            unchanged[position] = true;
            let (from, to) = (row.index, new.rows[position].index);
            let run = edit.moves.last_mut().filter(|_| run_goes_on_at == Some(position));
            match run.filter(|run| run.destination(from) == to) {
                Some(run) => run.span = from - run.from,
                None => edit.moves.push(Move { from, to, span: 0 }),
            }
            run_goes_on_at = Some(position + 1);
        }
        edit.moves.retain(|run| run.from != run.to);
        let changed = new.rows.iter().zip(unchanged).filter(|(_, unchanged)| !unchanged);
        edit.after = changed.map(|(row, _)| row.clone()).collect();
        let frames = [Frame::of(old), Frame::of(new)];
        edit.frame = (frames[0] != frames[1]).then(|| Box::new(frames));
        edit
    }

    pub fn apply(&self, sheet: &mut Sheet) {
        let replaced: HashSet<_> =
            self.before.iter().chain(&self.after).map(|row| row.handle).collect();
        sheet.rows.retain(|row| !replaced.contains(&row.handle));
        for row in &mut sheet.rows {
            let started = &self.moves[..self.moves.partition_point(|run| run.from <= row.index)];
            if let Some(run) =
                started.last().filter(|run| row.index.wrapping_sub(run.from) <= run.span)
            {
                row.index = run.destination(row.index);
            }
        }
        sheet.rows.extend(self.after.iter().cloned());
        sheet.rows.sort_by_key(|row| row.index);
        if let Some([_, frame]) = self.frame.as_deref() {
            Frame {
                name: sheet.name,
                hidden: sheet.hidden,
                merges: sheet.merges,
                grouped: sheet.grouped,
                elapsed: sheet.elapsed,
                totals: sheet.totals,
                table_ends: sheet.table_ends,
                luban_texts: sheet.luban_texts,
            } = frame.clone();
        }
    }

    /// The edit that undoes this one.
    pub fn inverse(&self) -> Self {
        let back = |run: &Move| Move { from: run.to, to: run.from, span: run.span };
        let mut moves: Vec<_> = self.moves.iter().map(back).collect();
        moves.sort_by_key(|run| run.from);
        let frame = self.frame.as_deref().map(|[old, new]| Box::new([new.clone(), old.clone()]));
        Self { before: self.after.clone(), after: self.before.clone(), moves, frame }
    }
}

impl Move {
    fn destination(&self, index: u32) -> u32 {
        self.to.wrapping_add(index.wrapping_sub(self.from))
    }
}

impl Frame {
    fn of(sheet: &Sheet) -> Self {
        let Sheet {
            name,
            hidden,
            merges,
            grouped,
            elapsed,
            totals,
            table_ends,
            luban_texts,
            rows: _,
            replaced: _,
            expected: _,
        } = sheet;
        Self {
            name: name.clone(),
            hidden: *hidden,
            merges: merges.clone(),
            grouped: grouped.clone(),
            elapsed: elapsed.clone(),
            totals: totals.clone(),
            table_ends: table_ends.clone(),
            luban_texts: luban_texts.clone(),
        }
    }
}

pub(super) fn same_cells(one: &Row, other: &Row) -> bool {
    Arc::ptr_eq(&one.entries, &other.entries) || one.entries == other.entries
}

/// For each old row, the position of the new row with its handle.
pub(crate) fn positions_by_handle(old: &[Row], new: &[Row]) -> Vec<Option<usize>> {
    let paired = |(old, new): &(&Row, &Row)| old.handle == new.handle;
    let head = old.iter().zip(new).take_while(paired).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(paired).count();
    let (old_end, new_end) = (old.len() - tail, new.len() - tail);
    let middle: HashMap<RowHandle, usize> =
        (head..new_end).map(|at| (new[at].handle, at)).collect();
    let found = old[head..old_end].iter().map(|row| middle.get(&row.handle).copied());
    (0..head).map(Some).chain(found).chain((new_end..new.len()).map(Some)).collect()
}
