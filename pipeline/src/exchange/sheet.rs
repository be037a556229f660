//! A grid typed in a spreadsheet, and a room written as one.

use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{Entry, Raw, Row, Sheet, Workbook, WorkbookFormat, undated_workbook};
use rust_xlsxwriter::{
    ConditionalFormatCell, ConditionalFormatCellRule, Format, FormatAlign, XlsxError,
};

use super::layer::{Layer, Mark, Marks, not_a_number};
use super::tiled::ID_BITS;
use super::{Plan, choice, failure};
use crate::room_files::check_size;
use crate::tables::{self, Column, Kind, Value};

pub(super) fn layers(file: &str, workbook: &Workbook) -> Vec<Layer> {
    let layer = |sheet: &Arc<Sheet>| {
        let (sheet, place) = (Arc::clone(sheet), Place::file(file).sheet(&sheet.name));
        let is_text = matches!(workbook.format, WorkbookFormat::Text { .. });
        Layer::new(&sheet.name.clone(), choice::Kind::Values, move |reading| {
            let tiled = tiled_extent(&sheet).filter(|_| is_text);
            let extent = reading.range.or(tiled).or_else(|| extent(&sheet));
            let extent = extent.ok_or_else(|| Problem::error("empty-grid").at(place.clone()))?;
            Ok(Marks { is_like_tiled_csv: tiled.is_some(), ..marks(&sheet, extent, &place)? })
        })
    };
    workbook
        .sheets
        .iter()
        .filter(|sheet| !sheet.hidden && !sheet.rows.is_empty())
        .map(layer)
        .collect()
}

/// All of a sheet that is as Tiled exports a layer: nothing but tile ids, and -1 where there is none.
/// It has no rulers, though its tiles may well count 0, 1, 2, 3…
fn tiled_extent(sheet: &Sheet) -> Option<[CellRef; 2]> {
    const MAX_TILES: u32 = 1 << 24;
    let (first, last) = (sheet.rows.first()?, sheet.rows.last()?);
    let corner = CellRef::new(last.index, first.entries.last()?.column);
    let numbers =
        || sheet.rows.iter().flat_map(|row| row.entries.iter()).map(|it| whole_number(&it.value));
    let is_tile = |id: i32| id == -1 || id.cast_unsigned() & ID_BITS < MAX_TILES;
    let is_full = |row: &Row| {
        row.entries.len() == corner.column as usize + 1 && row.entry(corner.column).is_some()
    };
    let is_tiled = sheet.rows.len() as u32 == last.index - first.index + 1
        && sheet.rows.iter().all(is_full)
        && numbers().all(|it| it.is_some_and(is_tile))
        && numbers().flatten().any(i32::is_negative);
    is_tiled.then_some([CellRef::new(first.index, 0), corner])
}

/// The rectangle around what is filled, less a title and any rulers that count the rows or columns.
fn extent(sheet: &Sheet) -> Option<[CellRef; 2]> {
    let is_title = |row: &&Row| matches!(&*row.entries, [Entry { value: Raw::Text(text), .. }] if text.trim().chars().count() > 1);
    let mut rows: Vec<&Row> = sheet.rows.iter().skip_while(is_title).collect();
    let across = *rows.first()?;
    // A ruler's corner may hold a label, such as `y\x`.
    let top_ruler = [0, 1]
        .into_iter()
        .find(|skip| is_ruler(across.entries.iter().skip(*skip).map(|it| &it.value)));
    rows.drain(..usize::from(top_ruler.is_some()));
    let left = rows.iter().filter_map(|row| Some(row.entries.first()?.column)).min()?;
    let has_left_ruler = is_ruler(rows.iter().map(|row| row.value(left)));

    let ruler = top_ruler.map_or(&[][..], |skip| &across.entries[skip..]);
    let columns =
        rows.iter().flat_map(|row| row.entries.iter()).chain(ruler).map(|entry| entry.column);
    let columns = columns.filter(|column| !has_left_ruler || *column > left);
    let first = CellRef::new(rows.first()?.index, columns.clone().min()?);
    let last = CellRef::new(rows.last()?.index, columns.max()?);
    let merged = sheet
        .merges
        .iter()
        .filter(|[from, _]| from.row >= first.row && sheet.entry_at(*from).is_some());
    Some([
        first,
        merged.fold(last, |last, [_, to]| {
            CellRef::new(last.row.max(to.row), last.column.max(to.column))
        }),
    ])
}

/// 0, 1, 2, 3… or 1, 2, 3, 4…, which no room's terrains are.
fn is_ruler<'a>(values: impl Iterator<Item = &'a Raw>) -> bool {
    let numbers: Option<Vec<_>> = values.map(whole_number).collect();
    numbers.is_some_and(|it| {
        it.len() > 3
            && (0..=1).contains(&it[0])
            && it.iter().zip(it[0]..).all(|(found, due)| *found == due)
    })
}

fn whole_number(value: &Raw) -> Option<i32> {
    match tables::parse_cell(&Column::new("", Kind::Int), value) {
        Ok(Value::Int(number)) => number.try_into().ok(),
        _ => None,
    }
}

fn marks(sheet: &Sheet, [first, last]: [CellRef; 2], place: &Place) -> Result<Marks, Problem> {
    let [width, height] =
        [last.column - first.column, last.row - first.row].map(|it| it as usize + 1);
    check_size(width, height).map_err(|problem| problem.at(place.clone()))?;
    let cells = (first.row..=last.row)
        .flat_map(|row| (first.column..=last.column).map(move |it| CellRef::new(row, it)));
    let mark = |cell: CellRef| {
        let holder = sheet.merge_at(cell).map_or(cell, |[first, _]| first);
        let Some(Entry { value, formula, .. }) = sheet.entry_at(holder) else {
            return Ok(Mark::Number(0));
        };
        match (whole_number(value), value) {
            (Some(number), _) => Ok(Mark::Number(number)),
            (_, Raw::Bool(filled)) => Ok(Mark::Number(i32::from(*filled))),
            (_, Raw::Text(text)) if text.trim().is_empty() => Ok(Mark::Number(0)),
            (_, Raw::Text(text)) => Ok(Mark::Word(text.trim().into())),
            (_, Raw::Blank) => {
                Err(not_a_number(&format!("={}", formula.as_deref().map_or("", String::as_str))))
            }
            (_, other) => Err(not_a_number(other)),
        }
        .map_err(|problem| problem.at(place.clone().cell(holder)))
    };
    Ok(Marks {
        size: [width as i32, height as i32],
        cells: cells.map(mark).collect::<Result<_, _>>()?,
        is_like_tiled_csv: false,
        contents: Default::default(),
    })
}

/// Each cell holds its terrain's value, and takes that terrain's colour from it when it is retyped.
pub(super) fn write(plan: &Plan) -> Result<Vec<u8>, Problem> {
    draw(plan).map_err(failure)
}

fn draw(plan: &Plan) -> Result<Vec<u8>, XlsxError> {
    const SIDE_IN_PIXELS: u32 = 26;
    let mut workbook = undated_workbook()?;
    let sheet = workbook.add_worksheet();
    // An id that a sheet cannot be named leaves it with the usual name.
    let _ = sheet.set_name(plan.id);
    let centred =
        Format::new().set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
    for (y, row) in (0..).zip(plan.rows()) {
        sheet.set_row_height_pixels(y, SIDE_IN_PIXELS)?;
        for (x, terrain) in (0..).zip(row) {
            sheet.write_number_with_format(y, x, terrain.value, &centred)?;
        }
    }
    let (last_row, last_column) = (plan.grid.height() as u32 - 1, plan.grid.width() as u16 - 1);
    sheet.set_column_range_width_pixels(0, last_column, SIDE_IN_PIXELS)?;
    for terrain in plan.terrains.iter() {
        let [red, green, blue] = terrain.rgb();
        let look = Format::new().set_background_color(u32::from_be_bytes([0, red, green, blue]));
        let rule = ConditionalFormatCell::new()
            .set_rule(ConditionalFormatCellRule::EqualTo(terrain.value));
        sheet.add_conditional_format(
            0,
            0,
            last_row,
            last_column,
            &rule.set_format(look.set_font_color(0x8c8c8c)),
        )?;
    }
    workbook.save_to_buffer()
}
