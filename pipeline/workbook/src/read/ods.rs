//! `.ods`, read by our own scanner. calamine would fill in every blank cell up to a stray one, which
//! can take gigabytes, and does not give merges. A test holds its values to calamine's.

use std::collections::HashSet;
use std::sync::Arc;

use bistro_base::problems::CellRef;

use super::archive::Archive;
use super::builder::{
    BOOKKEEPING, Budget, MAX_COLUMNS, MAX_TEXT_BYTES, SheetBuilder, append, plain_text,
};
use super::error::ReadError;
use super::number_format::Shown;
use super::scanner::{Attributes, Event};
use crate::{Entry, Raw, RowHandle, Sheet, Workbook, WorkbookFormat, calendar};

pub(super) fn read(archive: &Archive) -> Result<Workbook, ReadError> {
    archive.scan("META-INF/manifest.xml", |event| match event {
        Event::Open("encryption-data", _) => Err(ReadError::Encrypted),
        _ => Ok(()),
    })?;
    let mut document = Document::default();
    archive.scan("content.xml", |event| document.handle(event))?;
    if document.sheets.is_empty() {
        return Err(ReadError::Foreign);
    }
    Ok(Workbook { format: WorkbookFormat::Ods, sheets: document.sheets })
}

#[derive(Default)]
struct Document {
    budget: Budget,
    sheets: Vec<Arc<Sheet>>,
    /// The last style opened, and those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    is_spreadsheet: bool,
    builder: Option<SheetBuilder>,
    at_row: u32,
    at_column: u32,
    row_repeats: u32,
    /// The filled cells of this row.
    row: Vec<Cell>,
    cell: Option<Cell>,
    /// How deep we are inside a comment or a drawing.
    ignored: usize,
}

#[derive(Default)]
struct Cell {
    column: u32,
    repeats: u32,
    /// Rows and columns.
    span: [u32; 2],
    /// What its attributes say; errors and most texts are in `shown` instead.
    value: Raw,
    is_time: bool,
    is_error: bool,
    formula: Option<Arc<String>>,
    shown: String,
    paragraphs: usize,
    in_paragraph: bool,
}

impl Document {
    fn handle(&mut self, event: Event) -> Result<(), ReadError> {
        match event {
            Event::Open(..) if self.ignored > 0 => self.ignored += 1,
            Event::Close(_) if self.ignored > 0 => self.ignored -= 1,
            Event::Text(_) if self.ignored > 0 => {}
            Event::Open("shapes" | "dde-links", _) => self.ignored = 1,
            Event::Close("table-cell") => self.close_cell()?,
            event if self.cell.is_some() => {
                let is_text = self.cell.as_mut().map(|cell| cell.gather(event)).transpose()?;
                self.ignored = usize::from(is_text == Some(false));
            }
            Event::Open(name, attributes) => self.open(name, attributes)?,
            Event::Close("table-row") => self.close_row()?,
            Event::Close("table") => {
                if let Some(builder) = self.builder.take() {
                    let (sheet, budget) = builder.finish()?;
                    self.sheets.push(sheet);
                    self.budget = budget;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, attributes: Attributes) -> Result<(), ReadError> {
        let get = |name| attributes.get(name).unwrap_or_default();
        match name {
            "spreadsheet" => self.is_spreadsheet = true,
            "style" => self.style = get("name").into_owned(),
            "table-properties" if get("display") == "false" => {
                self.budget.spend(BOOKKEEPING)?;
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            "table" if self.is_spreadsheet && self.builder.is_none() => {
                let hidden = self.hiding_styles.contains(&*get("style-name"));
                self.builder = Some(SheetBuilder::new(&get("name"), hidden, self.budget));
                self.at_row = 0;
            }
            "database-range" => {
                self.budget.spend(BOOKKEEPING)?;
                self.note_total_row(attributes);
            }
            "table-row" => {
                self.row_repeats = count(attributes, "number-rows-repeated");
                self.at_column = 0;
            }
            "table-cell" => self.cell = Some(Cell::open(self.at_column, attributes)),
            // What a merge covers is not shown, whatever it holds.
            "covered-table-cell" => {
                let covered = count(attributes, "number-columns-repeated");
                self.at_column = self.at_column.saturating_add(covered);
                self.ignored = 1;
            }
            _ => {}
        }
        Ok(())
    }

    /// An Excel table becomes a named range. Only newer programs say that it has a Total Row, so
    /// that is also known by its formulas.
    fn note_total_row(&mut self, range: Attributes) -> Option<()> {
        let is_filter = range.get("name")?.starts_with("__Anonymous");
        let address = range.get("target-range-address").filter(|_| !is_filter)?;
        let (first, last) = address.split_once(':')?;
        let ((name, first), (_, last)) = (first.rsplit_once('.')?, last.rsplit_once('.')?);
        let [first, last] = [first, last].map(|it| it.replace('$', "").parse::<CellRef>().ok());
        let (row, columns) = (last?.row, [first?.column, last?.column]);
        let name = name.trim_start_matches('$');
        let quoted = name.strip_prefix('\'').and_then(|it| it.strip_suffix('\''));
        let name = quoted.unwrap_or(name).replace("''", "'");
        let sheet = self.sheets.iter_mut().find(|sheet| sheet.name == name)?;
        let has_subtotal = |row: u32| {
            let entries = sheet.row_at(row).into_iter().flat_map(|row| row.entries.iter());
            let mut own = entries.filter(|it| (columns[0]..=columns[1]).contains(&it.column));
            own.any(|it| it.formula.as_ref().is_some_and(|text| text.starts_with("SUBTOTAL(")))
        };
        // A column that numbers its rows has such a formula in each.
        if range.get("contains-footer").is_some_and(|it| it == "true")
            || has_subtotal(row) && !has_subtotal(row.checked_sub(1)?)
        {
            Arc::make_mut(sheet).totals.push((RowHandle(row.into()), columns));
        }
        Some(())
    }

    fn close_cell(&mut self) -> Result<(), ReadError> {
        let Some(mut cell) = self.cell.take() else { return Ok(()) };
        self.at_column = cell.column.saturating_add(cell.repeats);
        if cell.is_error {
            cell.value = Raw::Error(plain_text(&cell.shown));
        } else if cell.value == Raw::Blank && cell.paragraphs > 0 {
            let is_filled = !cell.shown.is_empty() || cell.formula.is_some();
            cell.value = if is_filled { Raw::Text(plain_text(&cell.shown)) } else { Raw::Blank };
        }
        if cell.value != Raw::Blank || cell.formula.is_some() {
            if self.at_column > MAX_COLUMNS {
                return Err(ReadError::TooManyColumns);
            }
            if let Some(builder) = &mut self.builder {
                builder.budget.spend(cell.shown.len())?;
                self.row.push(cell);
            }
        }
        Ok(())
    }

    fn close_row(&mut self) -> Result<(), ReadError> {
        let rows = self.at_row..self.at_row.saturating_add(self.row_repeats);
        self.at_row = rows.end;
        let Some(builder) = self.builder.as_mut().filter(|_| !self.row.is_empty()) else {
            return Ok(());
        };
        let width: usize = self.row.iter().map(|cell| cell.repeats as usize).sum();
        builder.budget.expect_cells(width.saturating_mul(rows.len()))?;
        for row in rows {
            self.row.iter().try_for_each(|cell| cell.push(row, builder))?;
        }
        self.row.clear();
        Ok(())
    }
}

impl Cell {
    fn open(column: u32, attributes: Attributes) -> Self {
        let get = |name| attributes.get(name).unwrap_or_default();
        let kind = get("value-type");
        let stated = match &*kind {
            "float" | "percentage" | "currency" => get("value"),
            "date" => get("date-value"),
            "time" => get("time-value"),
            "boolean" => get("boolean-value"),
            _ => get("string-value"),
        };
        let value = match (&*kind, stated.trim()) {
            ("float" | "percentage" | "currency", number) => {
                number.parse().ok().map(|number| Shown::Plain.value(number, false))
            }
            ("date", date) => calendar::days_of_stored(date).map(Raw::Date),
            ("time", time) => days_in(time).map(Raw::Date),
            ("boolean", "true" | "1") => Some(Raw::Bool(true)),
            ("boolean", "false" | "0") => Some(Raw::Bool(false)),
            _ => None,
        };
        // A format can add to a text, and a value that is not understood must not pass for a blank.
        let value = value.or_else(|| (!stated.is_empty()).then(|| Raw::Text(plain_text(&stated))));
        let formula = attributes.get("formula");
        let formula = formula.as_deref().map(|text| text.split_once('=').map_or(text, |(_, f)| f));
        Self {
            column,
            repeats: count(attributes, "number-columns-repeated"),
            span: ["number-rows-spanned", "number-columns-spanned"].map(|n| count(attributes, n)),
            value: value.unwrap_or_default(),
            is_time: kind == "time",
            is_error: { attributes }.any(|attribute| attribute == ("value-type", "error")),
            formula: formula.map(|text| Arc::new(text.to_owned())),
            ..Self::default()
        }
    }

    /// Takes in the cell's text. Returns false on opening something that is no part of it.
    fn gather(&mut self, event: Event) -> Result<bool, ReadError> {
        match event {
            Event::Open("p" | "h", _) => {
                append(&mut self.shown, if self.paragraphs > 0 { "\n" } else { "" })?;
                self.paragraphs += 1;
                self.in_paragraph = true;
            }
            Event::Close("p" | "h") => self.in_paragraph = false,
            Event::Open(..) if !self.in_paragraph => return Ok(false),
            Event::Open("ruby-text" | "annotation", _) => return Ok(false),
            Event::Open("s", attributes) => {
                let spaces = (count(attributes, "c") as usize).min(MAX_TEXT_BYTES + 1);
                append(&mut self.shown, &" ".repeat(spaces))?;
            }
            Event::Open("tab", _) => append(&mut self.shown, "\t")?,
            Event::Open("line-break", _) => append(&mut self.shown, "\n")?,
            Event::Text(text) if self.in_paragraph => append(&mut self.shown, text)?,
            _ => {}
        }
        Ok(true)
    }

    fn push(&self, row: u32, builder: &mut SheetBuilder) -> Result<(), ReadError> {
        let is_grouped = self
            .shown
            .split(',')
            .nth(1)
            .is_some_and(|after| after.bytes().take_while(u8::is_ascii_digit).count() == 3);
        // A date whose format shows only its time of day is stored as a time too.
        let is_clock = self.shown.find(':').is_some_and(|hours| hours <= 2);
        let shown = match (self.is_time, is_grouped) {
            (true, _) if is_clock => Shown::Time,
            (true, _) => Shown::Duration,
            (_, true) => Shown::Grouped,
            _ => Shown::Plain,
        };
        for column in self.column..self.column + self.repeats {
            let entry = Entry { column, value: self.value.clone(), formula: self.formula.clone() };
            builder.push_shown(row, entry, shown)?;
            if let [down, across] = self.span
                && (down > 1 || across > 1)
            {
                let last =
                    CellRef::new(row.saturating_add(down - 1), column.saturating_add(across - 1));
                builder.merge(CellRef::new(row, column), last)?;
            }
        }
        Ok(())
    }
}

fn count(attributes: Attributes, name: &str) -> u32 {
    attributes.number(name).unwrap_or(1).max(1)
}

/// Reads `PT12H30M00S` or `-P1DT30M`. Years and months have no fixed length, so must be zero.
fn days_in(duration: &str) -> Option<f64> {
    let (sign, duration) = duration.strip_prefix('-').map_or((1.0, duration), |rest| (-1.0, rest));
    let duration = duration.strip_prefix('P')?;
    let (date, time) = duration.split_once('T').unwrap_or((duration, ""));
    let amounts = |mut text: &str, units: [char; 3]| {
        let mut amounts = [0.0; 3];
        for (amount, unit) in amounts.iter_mut().zip(units) {
            if let Some((number, rest)) = text.split_once(unit) {
                (*amount, text) = (number.parse::<f64>().ok()?, rest);
            }
        }
        text.is_empty().then_some(amounts)
    };
    let [0.0, 0.0, days] = amounts(date, ['Y', 'M', 'D'])? else { return None };
    let [hours, minutes, seconds] = amounts(time, ['H', 'M', 'S'])?;
    Some(sign * (days + (hours + (minutes + seconds / 60.0) / 60.0) / 24.0))
        .filter(|it| it.is_finite())
}
