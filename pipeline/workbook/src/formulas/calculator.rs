//! Gives a workbook's formulas their values, each once, after those that it reads.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::rc::Rc;

use bistro_base::problems::CellRef;

use super::array::{Array, MAX_VALUES, Operand, Range};
use super::evaluate::evaluate;
use super::refusal::{Outcome, Reason, Refusal, Stop, UNSUPPORTED, require};
use super::value::Value;
use super::{BookCell, Epoch, Metadata};
use crate::{Entry, Raw, Sheet, Workbook, WorkbookFormat};

/// How many values one calculator may visit. Formulas that each read a whole column can ask for
/// the square of a sheet's size.
const MAX_WORK: usize = 400_000_000;
/// A range with fewer cells is quicker to read again than to keep.
pub(super) const WORTH_KEEPING: usize = 16;

/// A function's name, and each argument's value or range.
type CallKey = (&'static str, Vec<Result<Value, Range>>);

/// What the saved value of a formula is worth.
#[derive(Clone, Copy, PartialEq)]
pub enum Saved {
    /// Nothing. What reads it is refused if it is.
    Outdated,
    /// It stands only if the formula cannot be calculated.
    Doubtful,
    /// It stands if the formula cannot be calculated, and must be the result if it can. It is still
    /// calculated, because a file may keep only 15 digits.
    Trusted,
}

pub struct Calculator<'a> {
    pub(super) metadata: &'a Metadata,
    /// The workbook's own, then those of the workbooks that it links to.
    pub(super) sheets: Vec<Source<'a>>,
    saved: &'a dyn Fn(BookCell, &Raw) -> Saved,
    results: HashMap<BookCell, Result<Value, Refusal>>,
    arrays: HashMap<Range, Rc<Array>>,
    values_kept: usize,
    /// The results of calls over large ranges, which a column of formulas often repeats.
    pub(super) calls: HashMap<CallKey, Operand>,
    work: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub sheet: &'a Sheet,
    /// The number of its workbook among the links, from 1; 0 for the workbook itself.
    pub link: usize,
    is_csv: bool,
}

impl<'a> Calculator<'a> {
    pub fn new(
        workbook: &'a Workbook,
        metadata: &'a Metadata,
        saved: &'a dyn Fn(BookCell, &Raw) -> Saved,
    ) -> Self {
        let (results, arrays, calls) = Default::default();
        let sheets = Vec::new();
        Self { metadata, sheets, saved, results, arrays, values_kept: 0, calls, work: 0 }
            .with_link(0, workbook)
    }

    /// Lets formulas read the saved values of the workbook that they call `[link]`.
    pub fn with_link(mut self, link: usize, workbook: &'a Workbook) -> Self {
        let is_csv = matches!(workbook.format, WorkbookFormat::Text { .. });
        self.sheets.extend(workbook.sheets.iter().map(|sheet| Source { sheet, link, is_csv }));
        self
    }

    /// What to save for the formula at `spot`: the value that it has, if that is still right.
    pub fn result(&mut self, spot: BookCell) -> Result<Raw, Refusal> {
        self.calculate(spot);
        let (value, epoch) = (self.results[&spot].clone()?, self.metadata.epoch);
        let saved = self.entry(spot).map_or(&Raw::Blank, |entry| &entry.value);
        let is_trusted = (self.saved)(spot, saved) == Saved::Trusted;
        let agrees =
            value.agrees_with(saved, epoch) && (self.saved)(spot, saved) != Saved::Outdated;
        let result =
            value.into_raw(saved, if self.is_elapsed(spot) { Epoch::default() } else { epoch });
        let is_alike =
            discriminant(&result) == discriminant(saved) && !matches!(saved, Raw::Error(_));
        Ok(if is_trusted || agrees && is_alike { saved.clone() } else { result })
    }

    /// Whether the cell shows a length of time, which has no epoch.
    fn is_elapsed(&self, (sheet, cell): BookCell) -> bool {
        let sheet = self.sheets[sheet].sheet;
        let key = sheet.row_at(cell.row).map(|row| (row.handle, cell.column));
        key.is_some_and(|key| sheet.elapsed.binary_search(&key).is_ok())
    }

    /// A formula that waits goes on a stack, since a chain of them may be a million long.
    fn calculate(&mut self, spot: BookCell) {
        let (mut stack, mut started) = (vec![spot], HashSet::new());
        while let Some(&spot) = stack.last() {
            if self.results.contains_key(&spot) {
                stack.pop();
                continue;
            }
            let result = match self.try_formula(spot) {
                Ok(value) => Ok(value),
                Err(Stop::Error(error)) => Ok(Value::Error(error)),
                Err(Stop::Refused(reason)) => Err(Refusal { spot, reason }),
                Err(Stop::RefusedAt(refusal)) => Err(refusal),
                Err(Stop::Waiting(others)) => {
                    started.insert(spot);
                    if !others.iter().any(|other| started.contains(other)) {
                        stack.extend(others.iter().rev());
                        continue;
                    }
                    // All that waits for it is part of the circle, or reads it.
                    let refusal = Refusal { spot, reason: Reason::Circular };
                    self.results.extend(started.drain().map(|it| (it, Err(refusal.clone()))));
                    continue;
                }
            };
            started.remove(&spot);
            let result = result.and_then(|value| self.checked(spot, value));
            self.results.insert(spot, result);
        }
    }

    fn try_formula(&mut self, spot: BookCell) -> Outcome<Value> {
        require(!self.metadata.rounds_as_shown, Stop::Refused(Reason::RoundsAsShown))?;
        require(self.metadata.block_at(spot.0, spot.1).is_none(), UNSUPPORTED)?;
        let formula = self.entry(spot).and_then(|entry| entry.formula.as_deref());
        let formula = self.metadata.with_table_named(formula.ok_or(UNSUPPORTED)?, spot);
        evaluate(self, spot, &formula)
    }

    fn checked(&self, spot: BookCell, value: Value) -> Result<Value, Refusal> {
        let saved = self.entry(spot).map_or(&Raw::Blank, |entry| &entry.value);
        let is_held = (self.saved)(spot, saved) == Saved::Trusted;
        match is_held && !value.agrees_with(saved, self.metadata.epoch) {
            true => Err(Refusal { spot, reason: Reason::Differs }),
            false => Ok(value),
        }
    }

    pub(super) fn entry(&self, (sheet, cell): BookCell) -> Option<&'a Entry> {
        self.sheets[sheet].sheet.entry_at(cell)
    }

    pub(super) fn spend(&mut self, work: usize) -> Outcome<()> {
        self.work = self.work.saturating_add(work);
        require(self.work <= MAX_WORK, Stop::Refused(Reason::TooMuchWork))
    }

    pub(super) fn cell(&self, spot: BookCell) -> Outcome<Value> {
        self.entry(spot).map_or(Ok(Value::Blank), |entry| self.value_of(spot, entry))
    }

    /// Whether the cell is a formula that only passes on a blank cell.
    pub(super) fn repeats_a_blank(&self, spot: BookCell) -> bool {
        self.results.get(&spot) == Some(&Ok(Value::Blank))
    }

    fn value_of(&self, spot: BookCell, entry: &Entry) -> Outcome<Value> {
        let (source, saved) =
            (self.sheets[spot.0], || Value::of(&entry.value, self.metadata.epoch));
        if entry.formula.is_none() || source.link > 0 {
            let value = saved()?;
            return Ok(value.number_in().filter(|_| source.is_csv).map_or(value, Value::Number));
        }
        match self.results.get(&spot).ok_or_else(|| Stop::Waiting([spot].into()))? {
            Ok(Value::Blank) => Ok(Value::Number(0.0)),
            Ok(value) => Ok(value.clone()),
            Err(refusal) => {
                let stands = refusal.reason != Reason::Differs
                    && entry.value != Raw::Blank
                    && (self.saved)(spot, &entry.value) != Saved::Outdated;
                if stands { saved() } else { Err(Stop::RefusedAt(refusal.clone())) }
            }
        }
    }

    pub(super) fn array(&mut self, operand: &Operand) -> Outcome<Rc<Array>> {
        let range = match operand {
            Operand::Value(value) => return Ok(Array::new((1, 1), vec![value.clone()]).into()),
            Operand::Array(array) => return Ok(array.clone()),
            Operand::Range(range) => *range,
        };
        if let Some(kept) = self.arrays.get(&range) {
            return Ok(kept.clone());
        }
        let array = Rc::new(self.read(range)?);
        if array.values.len() >= WORTH_KEEPING {
            self.values_kept += array.values.len();
            if self.values_kept > MAX_VALUES {
                self.arrays.clear();
                self.values_kept = array.values.len();
            }
            self.arrays.insert(range, array.clone());
        }
        Ok(array)
    }

    fn read(&mut self, range: Range) -> Outcome<Array> {
        let ([top, bottom], [left, right]) = (range.rows, range.columns);
        let rows = &self.sheets[range.sheet].sheet.rows;
        let rows = &rows[rows.partition_point(|row| row.index < top)..];
        let rows = &rows[..rows.partition_point(|row| row.index <= bottom)];
        let (height, width) = range.size();
        let stored = rows.last().map_or(1, |row| (row.index - top) as usize + 2).min(height);
        require(stored * width <= MAX_VALUES, Stop::Refused(Reason::TooMuchWork))?;
        self.spend(stored * width)?;
        let (mut values, mut waiting) = (vec![Value::Blank; stored * width], Vec::new());
        for row in rows {
            let from = row.entries.partition_point(|entry| entry.column < left);
            for entry in row.entries[from..].iter().take_while(|entry| entry.column <= right) {
                let spot = (range.sheet, CellRef::new(row.index, entry.column));
                let at = (row.index - top) as usize * width + (entry.column - left) as usize;
                match self.value_of(spot, entry) {
                    Err(Stop::Waiting(_)) => waiting.push(spot),
                    value => values[at] = value?,
                }
            }
        }
        match waiting.is_empty() {
            true => Ok(Array::new((height, width), values)),
            // The limit on work is also what bounds the stack of waiting formulas.
            false => self.spend(32 * waiting.len()).and(Err(Stop::Waiting(waiting.into()))),
        }
    }
}
