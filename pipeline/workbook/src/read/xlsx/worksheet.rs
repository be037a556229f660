//! The cells, formulas and merges of one sheet of an `.xlsx` file.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::problems::CellRef;
use compact_str::CompactString;

use super::strings::{RichText, SharedStrings, Texts, texts};
use crate::formulas::Freshness;
use crate::formulas::tokens::copied;
use crate::read::archive::Archive;
use crate::read::builder::{SheetBuilder, append};
use crate::read::error::ReadError;
use crate::read::number_format::{Shown, Styles};
use crate::read::scanner::{Attributes, Event};
use crate::{Entry, Raw, calendar};

/// What all the sheets of a workbook draw on.
pub(super) struct Shared {
    pub strings: SharedStrings,
    pub styles: Styles,
    pub counts_from_1904: bool,
}

/// A cell's `t` attribute.
#[derive(Clone, Copy, Default)]
enum Stored {
    #[default]
    Number,
    SharedText,
    Text,
    Bool,
    Error,
    IsoDate,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Inside {
    #[default]
    Nothing,
    Value,
    Formula,
    InlineText,
}

/// The cell being read.
#[derive(Default)]
struct Cell {
    stored: Stored,
    shown: Shown,
    inside: Inside,
    has_value: bool,
    inline_text: Option<Texts>,
    luban_text: Option<CompactString>,
    formula: Option<String>,
    /// Cells that were filled from one formula share it under a number.
    formula_group: Option<u32>,
}

struct Reader<'a> {
    shared: &'a Shared,
    builder: SheetBuilder,
    freshness: &'a mut Freshness,
    /// The address of the cell being read, or of the next one if that does not give its own.
    at: CellRef,
    cell: Cell,
    value: String,
    rich_text: RichText,
    formula_groups: HashMap<u32, (CellRef, Arc<String>)>,
}

pub(super) fn read(
    archive: &Archive,
    part: &str,
    shared: &Shared,
    builder: SheetBuilder,
    freshness: &mut Freshness,
) -> Result<SheetBuilder, ReadError> {
    let mut reader = Reader {
        shared,
        builder,
        freshness,
        at: CellRef::new(0, 0),
        cell: Cell::default(),
        value: String::new(),
        rich_text: RichText::default(),
        formula_groups: HashMap::new(),
    };
    archive.scan(part, |event| reader.handle(event))?;
    Ok(reader.builder)
}

impl Reader<'_> {
    #[inline(always)]
    fn handle(&mut self, event: Event) -> Result<(), ReadError> {
        match (self.cell.inside, event) {
            (Inside::InlineText, Event::Close("is")) => {
                self.cell.inline_text = Some(self.rich_text.take());
                self.cell.inside = Inside::Nothing;
            }
            (Inside::InlineText, event) => self.rich_text.handle(event)?,
            (Inside::Value, Event::Text(text)) => append(&mut self.value, text)?,
            (Inside::Formula, Event::Text(text)) => {
                append(self.cell.formula.get_or_insert_default(), text)?;
            }
            (_, Event::Open("c", attributes)) => self.open_cell(attributes)?,
            (_, Event::Close("c")) => self.close_cell()?,
            (_, Event::Open("v", _)) => {
                (self.cell.inside, self.cell.has_value) = (Inside::Value, true);
            }
            (_, Event::Close("v" | "f")) => self.cell.inside = Inside::Nothing,
            (_, Event::Open("is", _)) => self.cell.inside = Inside::InlineText,
            (_, Event::Open("f", attributes)) => {
                self.cell.formula = Some(String::new());
                self.cell.formula_group = attributes.number("si");
                self.cell.inside = Inside::Formula;
            }
            (_, Event::Open("row", attributes)) => {
                let stated = attributes.number("r").and_then(|number| number.checked_sub(1));
                self.at = CellRef::new(stated.unwrap_or(self.at.row), 0);
            }
            (_, Event::Close("row")) => self.at.row = self.at.row.saturating_add(1),
            (_, Event::Open("sheetCalcPr", it)) if it.is_on("fullCalcOnLoad") => {
                *self.freshness = Freshness::Uncalculated;
            }
            (_, Event::Open("mergeCell", attributes)) => {
                if let Some((first, last)) =
                    attributes.get("ref").unwrap_or_default().split_once(':')
                {
                    self.builder.merge(address(first)?, address(last)?)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn open_cell(&mut self, attributes: Attributes) -> Result<(), ReadError> {
        self.cell = Cell { shown: self.shared.styles.shown(0), ..Cell::default() };
        self.value.clear();
        for attribute in attributes {
            match attribute {
                ("r", text) => self.at = address(text)?,
                ("s", style) => {
                    self.cell.shown = self.shared.styles.shown(style.parse().unwrap_or(0));
                }
                ("t", "s") => self.cell.stored = Stored::SharedText,
                ("t", "str" | "inlineStr") => self.cell.stored = Stored::Text,
                ("t", "b") => self.cell.stored = Stored::Bool,
                ("t", "e") => self.cell.stored = Stored::Error,
                ("t", "d") => self.cell.stored = Stored::IsoDate,
                _ => {}
            }
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<(), ReadError> {
        let value = self.take_value().ok_or_else(|| ReadError::damaged(self.at))?;
        if let (Some(lubans), Raw::Text(own)) = (self.cell.luban_text.take(), &value) {
            self.builder.note_luban_text(self.at, [own.clone(), lubans])?;
        }
        let formula = self.cell.formula.take().map(|text| self.whole_formula(text));
        let entry = Entry { column: self.at.column, value, formula };
        self.at.column = self.at.column.saturating_add(1);
        self.builder.push_shown(self.at.row, entry, self.cell.shown)
    }

    fn take_value(&mut self) -> Option<Raw> {
        let mut of_texts = |(own, lubans): Texts| {
            self.cell.luban_text = lubans;
            Raw::Text(own)
        };
        if let Some(texts) = self.cell.inline_text.take() {
            return Some(of_texts(texts));
        }
        let text = self.value.trim_ascii();
        Some(match self.cell.stored {
            Stored::Text if self.cell.has_value => of_texts(texts(&self.value)),
            Stored::Text => Raw::Blank,
            _ if text.is_empty() => Raw::Blank,
            Stored::SharedText => of_texts(self.shared.strings.get(text.parse().ok()?)?),
            Stored::Number => match text.parse() {
                Ok(number) => self.cell.shown.value(number, self.shared.counts_from_1904),
                Err(_) => Raw::Text(text.into()),
            },
            Stored::Bool => Raw::Bool(!matches!(text, "0" | "false")),
            Stored::Error => Raw::Error(text.into()),
            Stored::IsoDate => {
                calendar::days_of_stored(text).map_or(Raw::Text(text.into()), Raw::Date)
            }
        })
    }

    /// Only the first cell of a group has the text; the others have it with references moved.
    fn whole_formula(&mut self, text: String) -> Arc<String> {
        let Some(group) = self.cell.formula_group else { return Arc::new(text) };
        match self.formula_groups.get(&group) {
            Some((first, formula)) if text.is_empty() => {
                Arc::new(copied(formula, *first, self.at).into_owned())
            }
            _ => {
                let formula = Arc::new(text);
                self.formula_groups.insert(group, (self.at, formula.clone()));
                formula
            }
        }
    }
}

fn address(text: &str) -> Result<CellRef, ReadError> {
    text.parse().or_else(|_| text.replace('$', "").parse()).map_err(|_| ReadError::damaged(text))
}
