//! `.xls`, by the record layouts of [MS-XLS]. calamine would fill in every blank cell up to a stray
//! one, and copy a shared text into each cell before any limit applies. A test holds its values to
//! calamine's.

use std::io::{Cursor, Read};

use bistro_base::problems::CellRef;
use compact_str::CompactString;
use encoding_rs::{Encoding, WINDOWS_1252};

use super::builder::{BOOKKEEPING, Budget, SheetBuilder};
use super::error::ReadError;
use super::number_format::Styles;
use super::xls_record::{Record, records};
use crate::{Entry, Raw, Workbook, WorkbookFormat};

const START: u16 = 0x809;
const END: u16 = 0x0A;
const FORMULA: u16 = 0x06;
const SECTOR: usize = 512;

/// What all the sheets draw on.
#[derive(Default)]
struct Shared {
    strings: Vec<CompactString>,
    styles: Styles,
    counts_from_1904: bool,
    is_uncalculated: bool,
    /// Only before Excel 97, whose texts are Unicode.
    code_page: Option<&'static Encoding>,
    tabs: Vec<Tab>,
}

struct Tab {
    name: CompactString,
    hidden: bool,
    is_worksheet: bool,
    /// Where its records are in the stream.
    start: usize,
}

pub(super) fn read(file: &[u8]) -> Result<Workbook, ReadError> {
    let stream = workbook_stream(file)?;
    let mut budget = Budget::default();
    let shared = Shared::read(&stream, &mut budget)?;
    let mut starts: Vec<_> = shared.tabs.iter().map(|tab| tab.start).collect();
    starts.sort_unstable();
    let mut sheets = Vec::new();
    for tab in shared.tabs.iter().filter(|tab| tab.is_worksheet) {
        // No two sheets may share their records, or a small file could be read without end.
        let next = starts.get(starts.partition_point(|start| *start < tab.start) + 1);
        let own = stream.get(tab.start..next.copied().unwrap_or(stream.len()));
        let mut builder = SheetBuilder::new(&tab.name, tab.hidden, budget);
        shared.read_sheet(own.ok_or_else(|| ReadError::damaged(&tab.name))?, &mut builder)?;
        let sheet;
        (sheet, budget) = builder.finish()?;
        sheets.push(sheet);
    }
    Ok(Workbook { format: WorkbookFormat::Xls, sheets })
}

fn workbook_stream(file: &[u8]) -> Result<Vec<u8>, ReadError> {
    let refusal = |error| match file.len().is_multiple_of(SECTOR) {
        true => ReadError::damaged(error),
        false => ReadError::CutShort,
    };
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(refusal)?;
    // An encrypted `.xlsx` is wrapped in the container that `.xls` uses.
    if container.is_stream("EncryptedPackage") {
        return Err(ReadError::Encrypted);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| container.is_stream(name));
    let stream = container.open_stream(name.ok_or(ReadError::Foreign)?).map_err(refusal)?;
    let mut bytes = Vec::new();
    stream.take(file.len() as u64).read_to_end(&mut bytes).map_err(refusal)?;
    Ok(bytes)
}

impl Shared {
    fn read(stream: &[u8], budget: &mut Budget) -> Result<Self, ReadError> {
        const PASSWORD: u16 = 0x2F;
        const CODE_PAGE: u16 = 0x42;
        const EPOCH: u16 = 0x22;
        const FORMAT: u16 = 0x41E;
        const STYLE: u16 = 0xE0;
        const SHEET: u16 = 0x85;
        const STRINGS: u16 = 0xFC;
        let mut shared = Self { is_uncalculated: is_uncalculated(stream), ..Self::default() };
        for (kind, mut body) in records(stream) {
            match kind {
                START => {
                    shared.code_page = matches!(body.u16()?, 0x200..0x600).then_some(WINDOWS_1252)
                }
                END => return Ok(shared),
                PASSWORD => return Err(ReadError::Encrypted),
                CODE_PAGE if shared.code_page.is_some() => {
                    let number = body.u16()?;
                    let known = codepage::to_encoding(number);
                    shared.code_page =
                        Some(known.ok_or_else(|| ReadError::damaged(format!("CP{number}")))?);
                }
                EPOCH => shared.counts_from_1904 = body.u16()? == 1,
                FORMAT => {
                    let id = body.u16()?;
                    let length =
                        if shared.code_page.is_some() { body.u8()?.into() } else { body.u16()? };
                    // Some programs write an empty format that has not even its flags.
                    let code = body.text(length, shared.code_page).unwrap_or_default();
                    shared.styles.add_format(id.into(), &code);
                }
                STYLE => shared.styles.add_style(body.skip(2)?.u16()?.into()),
                SHEET => {
                    budget.spend(BOOKKEEPING)?;
                    let (start, [state, kind, length]) = (body.u32()? as usize, body.bytes()?);
                    let name = body.text(length.into(), shared.code_page)?.into();
                    shared.tabs.push(Tab {
                        name,
                        hidden: state & 3 != 0,
                        is_worksheet: kind == 0,
                        start,
                    });
                }
                STRINGS => {
                    // Its count of texts is not always right.
                    body.skip(8)?;
                    while let Ok(text) = body.u16().and_then(|length| body.text(length, None)) {
                        budget.spend(2 * size_of::<CompactString>() + text.len())?;
                        shared.strings.push(text.as_str().into());
                    }
                }
                _ => {}
            }
        }
        Err(ReadError::CutShort)
    }

    fn read_sheet(&self, stream: &[u8], builder: &mut SheetBuilder) -> Result<(), ReadError> {
        const MERGES: u16 = 0xE5;
        const FORMULA_TEXT: u16 = 0x207;
        const TABLE: u16 = 0x872;
        const LATER_TABLE: u16 = 0x878;
        // A chart in the sheet has a start, an end and cells of its own.
        let (mut depth, mut awaits_text) = (0, None::<CellRef>);
        for (kind, mut body) in records(stream) {
            match kind {
                START => depth += 1,
                END if depth <= 1 => return Ok(()),
                END => depth -= 1,
                _ if depth > 1 => {}
                MERGES => {
                    for _ in 0..body.u16()? {
                        let [top, bottom] = [body.u16()?, body.u16()?].map(u32::from);
                        let [left, right] = [body.u16()?, body.u16()?].map(u32::from);
                        builder.merge(CellRef::new(top, left), CellRef::new(bottom, right))?;
                    }
                }
                TABLE | LATER_TABLE => read_table(body, builder)?,
                FORMULA_TEXT => {
                    if let Some(cell) = awaits_text.take() {
                        let text = builder.text(cell, &self.text(&mut body)?)?;
                        builder.push(cell.row, Entry::new(cell.column, text))?;
                    }
                }
                _ => awaits_text = self.read_cells(kind, body, builder)?.or(awaits_text),
            }
        }
        Err(ReadError::CutShort)
    }

    /// Returns the cell if it is a formula whose text is in a later record.
    fn read_cells(
        &self,
        kind: u16,
        mut body: Record,
        builder: &mut SheetBuilder,
    ) -> Result<Option<CellRef>, ReadError> {
        const NUMBER: u16 = 0x203;
        const SHORT_NUMBER: u16 = 0x27E;
        const SHORT_NUMBERS: u16 = 0xBD;
        const TEXT: u16 = 0x204;
        const RICH_TEXT: u16 = 0xD6;
        const SHARED_TEXT: u16 = 0xFD;
        const TRUTH_OR_ERROR: u16 = 0x205;
        if !matches!(
            kind,
            NUMBER
                | SHORT_NUMBER
                | SHORT_NUMBERS
                | TEXT
                | RICH_TEXT
                | SHARED_TEXT
                | TRUTH_OR_ERROR
                | FORMULA
        ) {
            return Ok(None);
        }
        let mut cell = CellRef::new(body.u16()?.into(), body.u16()?.into());
        loop {
            let shown = self.styles.shown(body.u16()?.into());
            let number = |number| shown.value(number, self.counts_from_1904);
            let value = match kind {
                NUMBER => number(f64::from_le_bytes(body.bytes()?)),
                SHORT_NUMBER | SHORT_NUMBERS => number(short_number(body.u32()?)),
                TEXT | RICH_TEXT => builder.text(cell, &self.text(&mut body)?)?,
                SHARED_TEXT => {
                    let text = self.strings.get(body.u32()? as usize);
                    builder.text(cell, text.ok_or_else(|| ReadError::damaged(cell))?)?
                }
                TRUTH_OR_ERROR => match body.bytes()? {
                    [truth, 0] => Raw::Bool(truth != 0),
                    [code, _] => error(code),
                },
                _ if self.is_uncalculated => {
                    let formula = Some(Default::default());
                    let entry = Entry { formula, ..Entry::new(cell.column, Raw::Blank) };
                    return builder.push(cell.row, entry).map(|()| None);
                }
                _ => match body.bytes::<8>()? {
                    [0, .., 0xFF, 0xFF] => return Ok(Some(cell)),
                    [1, _, truth, .., 0xFF, 0xFF] => Raw::Bool(truth != 0),
                    [2, _, code, .., 0xFF, 0xFF] => error(code),
                    [.., 0xFF, 0xFF] => builder.text(cell, "")?,
                    // Its separator is only its format: it was not typed as a list.
                    bytes => match number(f64::from_le_bytes(bytes)) {
                        plain @ Raw::Number(_) => {
                            return builder
                                .push(cell.row, Entry::new(cell.column, plain))
                                .map(|()| None);
                        }
                        other => other,
                    },
                },
            };
            builder.push_shown(cell.row, Entry::new(cell.column, value), shown)?;
            // A run of numbers ends with the two bytes of its last column.
            if kind != SHORT_NUMBERS || body.left() <= 2 {
                return Ok(None);
            }
            cell.column += 1;
        }
    }

    fn text(&self, body: &mut Record) -> Result<CompactString, ReadError> {
        let length = body.u16()?;
        Ok(body.text(length, self.code_page)?.as_str().into())
    }
}

/// An Excel table: its cells, a list of ranges that repeats them, and then its count of Total Rows.
fn read_table(mut body: Record, builder: &mut SheetBuilder) -> Result<(), ReadError> {
    let last_row = body.skip(6)?.u16()?;
    let columns = [body.u16()?, body.u16()?].map(u32::from);
    let ranges = u32::from(body.skip(7)?.u16()?);
    match body.skip(6 + 8 * ranges + 12)?.u32()? {
        0 => Ok(()),
        _ => builder.total_row(last_row.into(), columns),
    }
}

/// A file says so, or else every formula has saved "" though none has a "" to give, as xlwt writes.
fn is_uncalculated(stream: &[u8]) -> bool {
    const UNCALCULATED: u16 = 0x5E;
    const SHARED_FORMULA: u16 = 0x4BC;
    const ARRAY_FORMULA: u16 = 0x221;
    const EMPTY_TEXT: [u8; 2] = [0x17, 0];
    let mut is_all_placeholders = true;
    for (kind, mut body) in records(stream) {
        if kind == UNCALCULATED {
            return true;
        }
        if is_all_placeholders && matches!(kind, FORMULA | SHARED_FORMULA | ARRAY_FORMULA) {
            let bytes = Vec::from_iter(std::iter::from_fn(|| body.u8().ok()));
            is_all_placeholders = kind == FORMULA
                && matches!(bytes.get(6..14), Some([3, .., 0xFF, 0xFF]))
                && !bytes.windows(2).skip(22).any(|token| token == EMPTY_TEXT);
        }
    }
    is_all_placeholders
}

/// Thirty bits of a whole number or of a float, and perhaps in hundredths.
fn short_number(bits: u32) -> f64 {
    let number = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => (bits as i32 >> 2).into(),
    };
    if bits & 1 == 0 { number } else { number / 100.0 }
}

fn error(code: u8) -> Raw {
    let name = match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0F => "#VALUE!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    };
    Raw::Error(name.into())
}
