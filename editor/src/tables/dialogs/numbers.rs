//! Asks for the step of a series, or for how to scale numbers, and shows the first results.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::tables::{Column, Kind, Record, parse_cell};
use bistro_pipeline::write_back::{CellEdit, Content, Scale, Series, text_of};
use bistro_workbook::Raw;
use egui::{Context, Label, RichText, Ui};

use super::{ChangeSender, WIDTH, labelled, text_field};
use crate::look;
use crate::panel::{Dialog, PanelContext};
use crate::tables::change::Change;
use crate::tables::listing::Listing;
use crate::tables::selection::Block;

const ROWS_SHOWN: usize = 6;

pub struct FillSeries {
    sender: ChangeSender,
    block: Block,
    multiplies: bool,
    step: String,
    has_started: bool,
}

pub struct ScaleNumbers {
    sender: ChangeSender,
    block: Block,
    /// The factor, what is added, and what to round to.
    fields: [String; 3],
    has_started: bool,
}

impl FillSeries {
    pub(in crate::tables) fn new(sender: ChangeSender, listing: &Listing, block: Block) -> Self {
        let step = Series::seen_in(&first_rows(listing, &block), *block.columns.start());
        Self {
            sender,
            block,
            multiplies: false,
            step: step.unwrap_or(1.0).to_string(),
            has_started: false,
        }
    }
}

impl Dialog for FillSeries {
    fn show(&mut self, ctx: &Context, _: &mut PanelContext) -> bool {
        let Some(seen) = self.sender.seen.clone() else { return false };
        look::modal(ctx, &tr!("tables-fill-series.title"), WIDTH, |ui| {
            labelled(ui, &tr!("tables-fill-series.each"), |ui| {
                ui.radio_value(&mut self.multiplies, false, tr!("tables-fill-series.add"));
                ui.radio_value(&mut self.multiplies, true, tr!("tables-fill-series.multiply"));
            });
            let field = text_field(ui, &tr!("tables-fill-series.step"), &mut self.step, "");
            look::focus_at_first(&field, &self.step, &mut self.has_started);
            let change = number(&self.step).and_then(|step| {
                let step = step.ok_or(None)?;
                let series =
                    if self.multiplies { Series::Multiply(step) } else { Series::Add(step) };
                let (rows, columns) =
                    (first_rows(&seen, &self.block), Vec::from_iter(self.block.columns.clone()));
                let cells = series.fill(&rows, &columns)?;
                let start = rows.first().map(|row| text_of(*row, columns[0]));
                show_results(
                    ui,
                    start.into_iter().chain(results(&cells).map(|it| it.1)),
                    &self.block,
                );
                Ok(Change::Series(self.block.clone(), series))
            });
            self.sender.footer(ui, &tr!("tables-fill-series.confirm"), change)
        })
    }
}

impl ScaleNumbers {
    pub(in crate::tables) fn new(sender: ChangeSender, block: Block) -> Self {
        Self { sender, block, fields: Default::default(), has_started: false }
    }

    fn scale(&self) -> Result<Scale, Option<Problem>> {
        let [factor, offset, unit] = self.fields.each_ref().map(|text| number(text));
        let round_to = unit?.map(f64::abs).filter(|unit| *unit > 0.0);
        let scale =
            Scale { factor: factor?.unwrap_or(1.0), offset: offset?.unwrap_or(0.0), round_to };
        Some(scale).filter(|it| (it.factor, it.offset, it.round_to) != (1.0, 0.0, None)).ok_or(None)
    }
}

impl Dialog for ScaleNumbers {
    fn show(&mut self, ctx: &Context, _: &mut PanelContext) -> bool {
        let Some(seen) = self.sender.seen.clone() else { return false };
        look::modal(ctx, &tr!("tables-scale.title"), WIDTH, |ui| {
            let [factor, offset, unit] = &mut self.fields;
            let first =
                text_field(ui, &tr!("tables-scale.factor"), factor, &tr!("tables-scale.example"));
            look::focus_at_first(&first, factor, &mut self.has_started);
            text_field(ui, &tr!("tables-scale.offset"), offset, "0");
            text_field(ui, &tr!("tables-scale.round"), unit, "");
            let change = self.scale().and_then(|scale| {
                let columns = Vec::from_iter(self.block.columns.clone());
                let cells = scale.apply(&first_rows(&seen, &self.block), &columns)?;
                show_results(
                    ui,
                    results(&cells).map(|(old, new)| format!("{old} → {new}")),
                    &self.block,
                );
                if cells.iter().any(|(.., content)| matches!(content, Content::Formula(_))) {
                    ui.weak(tr!("tables-scale.formulas"));
                }
                Ok(Change::Scale(self.block.clone(), scale))
            });
            self.sender.footer(ui, &tr!("tables-scale.confirm"), change)
        })
    }
}

/// As a cell would read it, so `110%` is 1.1. Nothing if it is blank.
fn number(text: &str) -> Result<Option<f64>, Option<Problem>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let value = parse_cell(&Column::new("", Kind::Float), &Raw::Text(text.into()));
    value.map(|value| value.as_f64()).map_err(|_| None)
}

fn first_rows<'a>(listing: &'a Listing, block: &Block) -> Vec<Record<'a>> {
    block.rows(listing).take(ROWS_SHOWN).collect()
}

/// The old and the new text of the values in the first column that changes.
fn results<'a>(cells: &'a [CellEdit]) -> impl Iterator<Item = (String, String)> + 'a {
    cells.iter().filter(|(_, column, _)| *column == cells[0].1).filter_map(|(row, column, new)| {
        match new {
            Content::Value(value) => Some((text_of(*row, *column), value.to_string())),
            _ => None,
        }
    })
}

fn show_results(ui: &mut Ui, results: impl Iterator<Item = String>, block: &Block) {
    let mut results: Vec<_> = results.collect();
    if !results.is_empty() {
        results.extend(
            (block.lines.end() - block.lines.start() >= ROWS_SHOWN).then(|| "…".to_owned()),
        );
        ui.add(
            Label::new(RichText::new(results.join(",  ")).color(look::palette(ui).accent)).wrap(),
        );
    }
}
