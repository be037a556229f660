//! One table as the grid shows it: its rows sorted and filtered, and its problems by cell.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::problems::{CellRef, Problem, Severity};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::project::Sources;
use bistro_pipeline::tables::{NoteSheet, Record, Table, Value};
use bistro_pipeline::write_back::{self, ColumnEdit};

use super::cell_id::{CellId, RowId, holds, target, title};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Query {
    pub table: String,
    pub filter: String,
    pub sort: Option<Sort>,
    pub only_problems: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sort {
    pub column: usize,
    pub descending: bool,
}

pub(super) struct Listing {
    pub query: Query,
    pub snapshot: Arc<Snapshot>,
    /// With its columns as its sheet has them.
    pub table: Arc<Table>,
    /// The `#` sheets of its workbook, each by its name as a table and in the workbook.
    pub note_sheets: Vec<(String, String)>,
    pub missing_translations: Vec<ColumnEdit>,
    /// How many rows the table has before filtering.
    pub total: usize,
    /// The index in the table of each line.
    rows: Vec<usize>,
    lines: HashMap<RowId, usize>,
    /// The worst problem of each of the snapshot's tables, leaving out notes.
    pub worst: Vec<Option<Severity>>,
    /// Positions in the snapshot's problems.
    in_cells: HashMap<CellId, Vec<usize>>,
    elsewhere: Option<usize>,
}

/// A table or a `#` sheet, by its name.
pub(super) fn shown_table(snapshot: &Snapshot, name: &str) -> Option<Table> {
    let sheet = || NoteSheet::all(&snapshot.sources).find(|sheet| sheet.name() == name);
    snapshot.tables.get(name).map(|it| it.in_sheet_order()).or_else(|| Some(sheet()?.to_table()))
}

impl Listing {
    pub fn new(snapshot: Arc<Snapshot>, query: Query) -> Self {
        let table = Arc::new(shown_table(&snapshot, &query.table).unwrap_or_default());
        let (in_cells, elsewhere) = sort_problems(&snapshot, &table);
        let mut rows = table.all_rows();
        let total = rows.len();
        let words: Vec<_> = query.filter.split_whitespace().map(str::to_lowercase).collect();
        if !words.is_empty() {
            rows.retain(|row| {
                let text = searchable(*row, &snapshot);
                words.iter().all(|word| text.contains(word))
            });
        }
        let columns = 0..table.schema.columns.len();
        if query.only_problems {
            rows.retain(|row| {
                columns.clone().any(|column| in_cells.contains_key(&CellId::of(*row, column)))
            });
        }
        if let Some(sort) = query.sort.filter(|sort| columns.contains(&sort.column)) {
            rows.sort_by(|one, other| {
                sort.compare(one.exported(sort.column), other.exported(sort.column))
            });
        }
        let lines = rows.iter().enumerate().map(|(line, row)| (RowId::of(*row), line)).collect();
        let rows = rows.iter().map(|row| row.index).collect();
        let worst = snapshot.tables.iter().map(|table| worst(&snapshot, table)).collect();
        let is_in = |table: &Table, file| table.layouts.iter().any(|layout| layout.file == file);
        // Those of a workbook with no table would otherwise be out of reach.
        let note_sheets = NoteSheet::all(&snapshot.sources)
            .filter(|it| {
                is_in(&table, it.file) || !snapshot.tables.iter().any(|own| is_in(own, it.file))
            })
            .map(|it| (it.name(), it.sheet.name.clone()))
            .collect();
        let missing_translations = write_back::missing_translations(&snapshot, &table);
        Self {
            query,
            snapshot,
            table,
            note_sheets,
            missing_translations,
            total,
            rows,
            lines,
            worst,
            in_cells,
            elsewhere,
        }
    }

    /// Whether one of its files has been read again since, so that its handles name other rows.
    pub fn was_reloaded(&self, now: &Sources) -> bool {
        self.table.layouts.iter().any(|layout| {
            let reads = self
                .snapshot
                .sources
                .original_workbook(&layout.file)
                .zip(now.original_workbook(&layout.file));
            reads.is_some_and(|((then, _), (now, _))| then != now)
        })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.table.schema.columns.len()
    }

    pub fn row(&self, line: usize) -> Option<Record<'_>> {
        self.table.row(*self.rows.get(line)?)
    }

    pub fn line_of(&self, row: RowId) -> Option<usize> {
        self.lines.get(&row).copied()
    }

    /// Errors first.
    pub fn problems_at(&self, cell_id: CellId) -> impl Iterator<Item = &Problem> {
        self.in_cells.get(&cell_id).into_iter().flatten().map(|at| &self.snapshot.problems[*at])
    }

    pub fn has_cell_problems(&self) -> bool {
        !self.in_cells.is_empty()
    }

    /// The table's first error that is in none of its cells, such as a missing column.
    pub fn other_error(&self) -> Option<&Problem> {
        Some(&self.snapshot.problems[self.elsewhere?]).filter(|problem| problem.is_error())
    }
}

impl Sort {
    /// Numbers come before anything else, and blank cells last either way. Comparing a number with
    /// text would give no total order, on which a sort may panic.
    fn compare(self, one: &Value, other: &Value) -> Ordering {
        if !one.is_present() || !other.is_present() {
            return other.is_present().cmp(&one.is_present());
        }
        let number = |value: &Value| match value {
            Value::Json(json) => json.as_f64(),
            _ => value.as_f64(),
        };
        let order = match (number(one), number(other)) {
            // Large integers differ by less than a float can tell.
            (Some(a), Some(b)) => a.total_cmp(&b).then_with(|| one.as_i64().cmp(&other.as_i64())),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => match one.as_str().zip(other.as_str()) {
                Some((one, other)) => natord::compare_ignore_case(one, other),
                None => natord::compare_ignore_case(&one.to_string(), &other.to_string()),
            },
        };
        if self.descending { order.reverse() } else { order }
    }
}

/// A row's text, with the names of the rows that it refers to.
fn searchable(row: Record, snapshot: &Snapshot) -> String {
    let mut text = String::new();
    for (at, column) in row.table.schema.columns.iter().enumerate() {
        text.extend([&write_back::text_of(row, at), "\n"]);
        let named = row
            .value(at)
            .leaves()
            .filter_map(|key| title(target(&snapshot.tables, &column.kind, key)?));
        text.extend(named.flat_map(|name| [name, "\n"]));
    }
    text.to_lowercase()
}

/// The snapshot has errors first.
fn worst(snapshot: &Snapshot, table: &Table) -> Option<Severity> {
    let is_own = |problem: &&Problem| table.layouts.iter().any(|it| holds(it, problem.place()));
    snapshot.problems.iter().find(is_own).map(Problem::severity).filter(|it| *it != Severity::Note)
}

/// The problems in each cell, and the first of those that are in none.
fn sort_problems(
    snapshot: &Snapshot,
    table: &Table,
) -> (HashMap<CellId, Vec<usize>>, Option<usize>) {
    let (mut in_cells, mut elsewhere) = (HashMap::<CellId, Vec<usize>>::new(), Vec::new());
    for layout in &table.layouts {
        let mut by_cell: HashMap<Option<CellRef>, Vec<usize>> = HashMap::new();
        for (at, problem) in snapshot
            .problems
            .iter()
            .enumerate()
            .filter(|(_, problem)| holds(layout, problem.place()))
        {
            by_cell.entry(problem.place().cell).or_default().push(at);
        }
        for row in (0..).map_while(|index| table.row(index)) {
            if by_cell.is_empty() {
                break;
            }
            for column in 0..table.schema.columns.len() {
                let Some(origin) =
                    row.origin(column).filter(|origin| std::ptr::eq(origin.layout, layout))
                else {
                    continue;
                };
                let spread =
                    layout.columns[column].iter().map(|&column| CellRef { column, ..origin.cell });
                for found in
                    spread.chain([origin.cell]).filter_map(|cell| by_cell.remove(&Some(cell)))
                {
                    in_cells.entry(CellId::of(row, column)).or_default().extend(found);
                }
            }
        }
        elsewhere.extend(by_cell.into_values().flatten());
    }
    (in_cells, elsewhere.into_iter().min())
}
