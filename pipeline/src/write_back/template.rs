//! An empty workbook for a table: its headers, and drop-down lists that keep typos out.

use bistro_base::problems::{CellRef, Problem};
use bistro_base::tr;
use bistro_workbook::formulas::area::LAST_ROW;
use bistro_workbook::{Raw, undated_workbook, unwritable, write_value};
use rust_xlsxwriter::{
    Color, DataValidation, DataValidationErrorStyle, DataValidationRule, Format, FormatAlign,
    FormatBorder, Formula, Worksheet, XlsxError,
};
use unicode_width::UnicodeWidthStr;

use super::header::{fresh_layout, without_constraints};
use crate::check::Snapshot;
use crate::config::HeaderRow;
use crate::tables::{Column, Kind, Schema, Shape, Value};

/// Hidden, and skipped by Bistro for its `#`.
const LISTS: &str = "#lists";

/// The lists offer the ids, sprites and assets that the project has now.
pub fn template(file: &str, schema: &Schema, snapshot: &Snapshot) -> Result<Vec<u8>, Problem> {
    if schema.record.is_some() {
        return Err(Problem::error("record-edit").form("template").arg("table", &schema.name));
    }
    template_with(file, schema, snapshot, None)
}

/// Like [`template`], with another sheet after the table's.
pub(super) fn template_with(
    file: &str,
    schema: &Schema,
    snapshot: &Snapshot,
    extra: Option<Worksheet>,
) -> Result<Vec<u8>, Problem> {
    let schema = &with_translated_names(schema, snapshot.config.other_languages());
    let write = || {
        let mut template =
            Template { sheet: Worksheet::new(), lists: Worksheet::new(), list_count: 0, snapshot };
        template.header(schema)?;
        match schema.shape {
            Shape::Rows => template.columns(schema)?,
            Shape::KeyValue => template.keys(schema)?,
        }
        let mut book = undated_workbook()?;
        book.push_worksheet(template.sheet);
        extra.into_iter().for_each(|sheet| book.push_worksheet(sheet));
        if template.list_count > 0 {
            template.lists.set_name(LISTS)?.set_hidden(true);
            book.push_worksheet(template.lists);
        }
        book.save_to_buffer()
    };
    write().map_err(|error| unwritable(file, &error))
}

/// Gives `name` a column for each language that it lacks one for.
fn with_translated_names(schema: &Schema, languages: &[String]) -> Schema {
    let mut schema = schema.clone();
    let is_shown = schema.shape == Shape::Rows && !schema.server_only;
    let name = schema.position("name").filter(|at| schema.columns[*at].kind == Kind::Text);
    let Some(at) = name.filter(|_| is_shown) else { return schema };
    for language in languages.iter().rev() {
        let name = format!("{}@{language}", schema.columns[at].name);
        if schema.column(&name).is_none() {
            let column = Column::new(&name, Kind::Text).optional();
            schema
                .columns
                .insert(at + 1, column.described(tr!("about-translation", language = language)));
        }
    }
    schema
}

struct Template<'a> {
    sheet: Worksheet,
    lists: Worksheet,
    list_count: u32,
    snapshot: &'a Snapshot,
}

impl Template<'_> {
    fn header(&mut self, schema: &Schema) -> Result<(), XlsxError> {
        let layout = fresh_layout(&without_constraints(schema));
        self.sheet.set_name(&layout.sheet.name)?.set_freeze_panes(layout.first_data_row, 0)?;
        let width = if schema.shape == Shape::Rows { schema.columns.len() } else { 3 };
        for (row, (_, role)) in layout.sheet.rows.iter().zip(&layout.header) {
            for column in (0..=u16::MAX).take(width) {
                let text = match row.value(column.into()) {
                    Raw::Blank if schema.shape == Shape::KeyValue => "description".to_owned(),
                    heading => heading.to_string(),
                };
                self.sheet.write_string_with_format(
                    row.index,
                    column,
                    text,
                    &heading_format(*role),
                )?;
            }
        }
        Ok(())
    }

    fn columns(&mut self, schema: &Schema) -> Result<(), XlsxError> {
        let first = fresh_layout(schema).first_data_row;
        let lines = schema
            .columns
            .iter()
            .map(|column| column.description.width().div_ceil(width_of(column) - 2));
        if let Some(lines @ 1..) = lines.max() {
            self.sheet.set_row_height(first - 1, 4.0 + 13.0 * lines.min(8) as f64)?;
        }
        for (at, column) in (0..=u16::MAX).zip(&schema.columns) {
            self.sheet
                .set_column_width(at, width_of(column) as f64)?
                .set_column_format(at, &value_format(&column.kind))?;
            if let Some(rule) = self.rule(schema, column)? {
                self.sheet.add_data_validation(first, at, LAST_ROW, at, &rule)?;
            }
        }
        Ok(())
    }

    fn keys(&mut self, schema: &Schema) -> Result<(), XlsxError> {
        self.sheet.set_column_width(0, 28)?.set_column_width(1, 24)?.set_column_width(2, 80)?;
        for (row, key) in (1..).zip(&schema.columns) {
            self.sheet.write_string(row, 0, &key.name)?.write_string(row, 2, &key.description)?;
            self.sheet.write_blank(row, 1, &value_format(&key.kind))?;
            let default = match key.default.clone().unwrap_or_default() {
                list @ Value::List(_) => key.text_of(&list).as_str().into(),
                other => other,
            };
            write_value(&mut self.sheet, CellRef::new(row, 1), &default.to_raw())?;
            if let Some(rule) = self.rule(schema, key)? {
                self.sheet.add_data_validation(row, 1, row, 1, &rule)?;
            }
        }
        Ok(())
    }

    fn rule(
        &mut self,
        schema: &Schema,
        column: &Column,
    ) -> Result<Option<DataValidation>, XlsxError> {
        let text = |text: &str| Raw::Text(text.into());
        let range =
            |least: f64, most: f64| (column.min.unwrap_or(least), column.max.unwrap_or(most));
        let (choices, is_closed): (Vec<Raw>, bool) = match &column.kind {
            Kind::Int => {
                let (min, max) = range(-1e15, 1e15);
                let rule = DataValidationRule::Between(
                    Formula::new(min.ceil().to_string()),
                    Formula::new(max.floor().to_string()),
                );
                return Ok(Some(DataValidation::new().allow_whole_number_formula(rule)));
            }
            Kind::Float => {
                let (min, max) = range(-1e15, 1e15);
                return Ok(Some(
                    DataValidation::new()
                        .allow_decimal_number(DataValidationRule::Between(min, max)),
                ));
            }
            Kind::Bool => {
                return DataValidation::new().allow_list_strings(&["TRUE", "FALSE"]).map(Some);
            }
            Kind::Enum(choices) => {
                let names: Vec<_> = choices.iter().map(|choice| choice.name.as_str()).collect();
                // A short list of plain words can be held in the rule itself.
                let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
                match DataValidation::new().allow_list_strings(&names) {
                    Ok(rule) if names.iter().all(is_plain) => return Ok(Some(rule)),
                    _ => (names.into_iter().map(text).collect(), true),
                }
            }
            Kind::Reference(table) if *table != schema.name => {
                let rows =
                    self.snapshot.tables.get(table).into_iter().flat_map(|table| table.all_rows());
                (rows.map(|row| row.key().to_raw()).collect(), false)
            }
            Kind::Sprite => (
                crate::art::sprite_names(self.snapshot.sources.paths())
                    .iter()
                    .map(|name| text(name))
                    .collect(),
                false,
            ),
            Kind::Room => (self.snapshot.sources.rooms().map(|(id, _)| text(id)).collect(), false),
            Kind::Asset => (self.snapshot.sources.asset_names().map(text).collect(), false),
            _ => return Ok(None),
        };
        self.drop_down(&choices, is_closed)
    }

    /// A list that is not closed only warns, since the project will have more by then.
    fn drop_down(
        &mut self,
        choices: &[Raw],
        is_closed: bool,
    ) -> Result<Option<DataValidation>, XlsxError> {
        if choices.is_empty() {
            return Ok(None);
        }
        for (row, choice) in (0..).zip(choices) {
            write_value(&mut self.lists, CellRef::new(row, self.list_count), choice)?;
        }
        let letters = CellRef::column_letters(self.list_count);
        self.list_count += 1;
        let range = Formula::new(format!("'{LISTS}'!${letters}$1:${letters}${}", choices.len()));
        let style = if is_closed {
            DataValidationErrorStyle::Stop
        } else {
            DataValidationErrorStyle::Warning
        };
        Ok(Some(DataValidation::new().allow_list_formula(range).set_error_style(style)))
    }
}

fn heading_format(role: HeaderRow) -> Format {
    let faint = Format::new()
        .set_font_size(9)
        .set_font_color(Color::RGB(0x6B5B4B))
        .set_background_color(Color::RGB(0xF7F0E3));
    match role {
        HeaderRow::Names => Format::new()
            .set_bold()
            .set_font_color(Color::White)
            .set_background_color(Color::RGB(0xA8502A)),
        HeaderRow::Types => faint.set_italic(),
        _ => {
            faint.set_text_wrap().set_align(FormatAlign::Top).set_border_bottom(FormatBorder::Thin)
        }
    }
}

/// In a cell formatted as text, `100,200` stays a list, `1-2` no date and `007` no number.
fn value_format(kind: &Kind) -> Format {
    match kind {
        Kind::Text | Kind::List(_) | Kind::Any => Format::new().set_num_format("@"),
        Kind::Date => Format::new().set_num_format("yyyy-mm-dd"),
        _ => Format::new(),
    }
}

fn width_of(column: &Column) -> usize {
    let least = if matches!(column.kind, Kind::Int | Kind::Float | Kind::Bool) { 16 } else { 26 };
    least.max(column.name.width() + 4).min(60)
}
