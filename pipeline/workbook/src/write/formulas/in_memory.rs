//! Recalculates one workbook after many trial changes, reading what its file says only once.

use std::sync::Arc;

use bistro_base::problems::{CellRef, Problem};

use super::reading::Formula;
use super::recalculate::State;
use super::{follow_and_calculate, has_formulas};
use crate::formulas::Metadata;
use crate::formulas::area::Area;
use crate::sheet::changed_columns;
use crate::write::shift::Shifts;
use crate::write::xlsx;
use crate::{Sheet, Workbook, WorkbookFormat};

pub struct Recalculator {
    file: String,
    saved: Arc<Workbook>,
    metadata: Metadata,
}

/// A workbook that a link leads to, before and after a change.
pub struct LinkedChange<'a> {
    /// Among the links, from 1.
    pub number: usize,
    pub old: &'a Workbook,
    pub new: &'a Workbook,
}

/// Cells that a formula reads.
pub struct Input {
    /// The number of the link to their workbook, if they are in another.
    pub link: Option<usize>,
    sheet: String,
    area: Area,
}

impl Recalculator {
    /// `original` is the file's bytes, and `saved` is what they hold. `None` unless it is an `.xlsx`
    /// file with formulas.
    pub fn new(
        file: &str,
        original: &[u8],
        saved: &Arc<Workbook>,
    ) -> Option<Result<Self, Problem>> {
        (saved.format == WorkbookFormat::Xlsx && has_formulas(saved)).then(|| {
            let metadata = xlsx::metadata(file, original, saved)?;
            Ok(Self { file: file.into(), saved: saved.clone(), metadata })
        })
    }

    /// The number and the path of each link to another workbook.
    pub fn links(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.metadata.links.iter().map(|link| link.target.as_str()))
    }

    /// Brings the formulas of `new` up to date, or says why that cannot be done safely.
    pub fn update(
        &self,
        old: &Workbook,
        new: &mut Workbook,
        links: &[LinkedChange],
    ) -> Result<(), Problem> {
        let (old_metadata, new_metadata) = (self.metadata_of(old)?, self.metadata_of(new)?);
        follow_and_calculate(&self.file, (old, &old_metadata), (new, &new_metadata), links)
    }

    /// All that the formulas of this state of the workbook read.
    pub fn inputs(&self, workbook: &Workbook) -> Result<Vec<Input>, Problem> {
        let metadata = &self.metadata_of(workbook)?;
        let mut inputs = Vec::new();
        for formula in (State { workbook, metadata }).formulas() {
            let own = formula.reads.iter().map(|&(sheet, area)| Input {
                link: None,
                sheet: workbook.sheets[sheet].name.clone(),
                area,
            });
            let linked = formula.linked_reads().into_iter().filter_map(|(number, range)| {
                range.map(|(sheet, area)| Input { link: Some(number), sheet, area })
            });
            inputs.extend(own.chain(linked));
        }
        Ok(inputs)
    }

    fn metadata_of(&self, now: &Workbook) -> Result<Metadata, Problem> {
        self.metadata.shifted(&self.file, &self.saved, &Shifts::between(&self.saved, now))
    }
}

impl Input {
    /// The cells among these that are not blank, in the workbook that they belong to.
    pub fn filled_cells<'a>(
        &self,
        workbook: &'a Workbook,
    ) -> impl Iterator<Item = (&'a Sheet, CellRef)> {
        let sheets = workbook.sheets.iter().filter(|sheet| is_named(sheet, &self.sheet));
        sheets.flat_map(|sheet| {
            let [top, bottom] = self.area.rows;
            let rows = &sheet.rows[sheet.rows.partition_point(|row| row.index < top)..];
            let rows = rows.iter().take_while(move |row| row.index <= bottom);
            let cells = rows
                .flat_map(|row| row.entries.iter().map(|it| CellRef::new(row.index, it.column)));
            cells.filter(|cell| self.area.contains(*cell)).map(move |cell| (&**sheet, cell))
        })
    }
}

impl LinkedChange<'_> {
    /// Whether the formula may read a cell that has changed.
    pub(super) fn reaches(&self, formula: &Formula) -> bool {
        let pairs = || self.old.sheets.iter().zip(&self.new.sheets);
        let changed = || pairs().filter(|(old, new)| !Arc::ptr_eq(old, new));
        let mut reads = formula.linked_reads().into_iter().filter(|it| it.0 == self.number);
        reads.any(|(_, range)| {
            changed().any(|(old, new)| match &range {
                Some((name, area)) => is_named(old, name) && differ_in(old, new, *area),
                None => true,
            })
        })
    }
}

/// A text file's only sheet goes by any name.
fn is_named(sheet: &Sheet, name: &str) -> bool {
    sheet.name.is_empty() || sheet.name.to_lowercase() == name.to_lowercase()
}

fn differ_in(old: &Sheet, new: &Sheet, area: Area) -> bool {
    let rows = old.rows.iter().chain(&new.rows).map(|row| row.index);
    rows.filter(|row| (area.rows[0]..=area.rows[1]).contains(row)).any(|row| {
        let mut columns = changed_columns(old.row_at(row), new.row_at(row)).into_iter();
        columns.any(|column| area.contains(CellRef::new(row, column)))
    })
}
