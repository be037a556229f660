//! A slider on one number. Nothing is edited until its value is applied.

use bistro_base::problems::Severity;
use bistro_base::tr;
use bistro_pipeline::balance::Question;
use bistro_pipeline::lab::{Cell, Change, Lab};
use egui::{Button, DragValue, SliderClamping, Ui};

use super::cell_picker::{CellPicker, Cells};
use super::plot::round_step;
use super::results::Results;
use super::what_if::WhatIf;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

/// About how many stops there are from end to end.
const STOPS: f64 = 200.0;

#[derive(Default)]
pub(super) struct Slider {
    pub picker: CellPicker,
    number: Option<TriedNumber>,
    /// The build and the name that `number` was looked up by.
    looked_up: Option<(u64, String)>,
    pub what_if: WhatIf,
}

struct TriedNumber {
    cell: Cell,
    label: String,
    /// What the project has.
    own: f64,
    value: f64,
    ends: [f64; 2],
    is_whole: bool,
}

impl TriedNumber {
    fn find(cells: &Cells, name: &str) -> Option<Self> {
        let (cell, base) = (cells.lab.cell(name).ok()?, cells.lab.base());
        let own = cell.number(base)?;
        let is_whole = cell.is_whole(base);
        let far = if own == 0.0 { if is_whole { 10.0 } else { 1.0 } } else { 2.0 * own };
        let label = cells.lab.label(&cell).unwrap_or_default().chars().take(16).collect();
        Some(Self { cell, label, own, value: own, ends: [far.min(0.0), far.max(0.0)], is_whole })
    }

    fn step(&self) -> f64 {
        let finest = if self.is_whole { 1.0 } else { 0.001 };
        round_step(((self.ends[1] - self.ends[0]).abs() / STOPS).max(finest))
    }

    /// Returns whether it is being dragged.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let (step, decimals) = (self.step(), if self.is_whole { 0 } else { 6 });
        let field = |ui: &mut Ui, number: &mut f64, name: String| {
            let field = DragValue::new(number).speed(step).update_while_editing(false);
            let field = field.custom_formatter(|it, _| it.to_string()).max_decimals(decimals);
            let response = ui.add(field).accessible_name(&name).on_hover_text(name);
            *number = if number.is_finite() { rounded(*number, decimals) } else { 0.0 };
            response
        };
        let [from, to] = &mut self.ends;
        field(ui, from, tr!("balance-slider.from"));
        ui.spacing_mut().slider_width =
            (ui.available_size_before_wrap().x - 380.0).clamp(110.0, 360.0);
        let slider = egui::Slider::new(&mut self.value, *from..=*to).show_value(false);
        let slider = slider.clamping(SliderClamping::Never).smart_aim(false).trailing_fill(true);
        let slider = ui.add(slider).accessible_name(tr!("balance-slider.slider"));
        if slider.changed() {
            self.value = rounded((self.value / step).round() * step, decimals);
        }
        field(ui, to, tr!("balance-slider.to"));
        look::divider(ui);
        ui.weak(format!("{} {} →", self.label, self.own).trim_start());
        let mut typed = self.value;
        let value = field(ui, &mut typed, tr!("balance-slider.value"));
        if value.changed() {
            self.value = typed;
            self.ends = [from.min(typed), to.max(typed)];
        }
        slider.is_pointer_button_down_on() || value.dragged()
    }

    /// Returns whether the value was applied.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        cx: &mut PanelContext,
        lab: &Lab,
        is_playable: bool,
    ) -> bool {
        let is_moved = self.value != self.own;
        let reset = |ui: &mut Ui| look::icon_button(ui, Icon::Undo2, &tr!("balance-slider.reset"));
        if ui.add_enabled(is_moved, reset).clicked() {
            self.value = self.own;
        }
        let is_locked = self.cell.is_locked(lab.base());
        let is_ready = is_moved && is_playable && !is_locked && lab.base().sources == *cx.sources;
        let mut apply = ui.add_enabled(is_ready, Button::new(tr!("shell-apply")));
        if is_locked {
            apply = apply.on_disabled_hover_text(tr!("balance-slider.locked"));
        }
        let edit = apply.clicked().then(|| lab.edit(&[(self.cell.clone(), self.value)]));
        let Some(edit) = edit.and_then(|edit| cx.or_report(edit)) else { return false };
        cx.apply(tr!("balance-slider.step", name = self.cell.name(), value = self.value), edit);
        self.own = self.value;
        true
    }
}

fn rounded(number: f64, decimals: usize) -> f64 {
    format!("{number:.decimals$}").parse().unwrap_or(number)
}

impl Slider {
    /// The change that is being tried, once the slider has left the project's own value.
    pub fn change(&self) -> Option<Change> {
        let number = self.number.as_ref().filter(|number| number.value != number.own)?;
        Some(Change::to_number(&number.cell, number.value))
    }

    /// A value that is being tried outlasts edits to other cells.
    fn look_up(&mut self, cells: &Cells) {
        let wanted = self.picker.chosen.clone().map(|name| (cells.lab.base().number, name));
        if wanted == self.looked_up {
            return;
        }
        let old = self.number.take();
        self.number = wanted.as_ref().and_then(|(_, name)| TriedNumber::find(cells, name));
        self.looked_up = wanted;
        match (&mut self.number, old) {
            (Some(new), Some(old)) if new.cell.name() == old.cell.name() => {
                new.ends = [old.ends[0].min(new.own), old.ends[1].max(new.own)];
                new.value = if new.own == old.own { old.value } else { new.own };
            }
            _ => self.what_if = WhatIf::default(),
        }
    }

    /// Once its value is applied, gives the results for it, which are then the project's.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut PanelContext,
        cells: &Cells,
        selected: Option<&str>,
        question: &Question,
    ) -> Option<Results> {
        let (mut is_held, mut is_applied) = (false, false);
        look::tool_bar(ui, |ui| {
            self.picker.show(ui, &tr!("balance-slider.number"), cells, selected);
            self.look_up(cells);
            let Some(number) = &mut self.number else {
                let hint = if self.picker.chosen.is_some() { "no-number" } else { "hint" };
                return drop(ui.weak(tr!(&format!("balance-slider.{hint}"))));
            };
            is_held = number.show(ui);
            is_applied = number.buttons(ui, cx, &cells.lab, self.what_if.is_playable());
        });
        let Some(change) = self.change() else {
            let what_if = std::mem::take(&mut self.what_if);
            return (is_applied && what_if.is_complete()).then_some(what_if.full);
        };
        self.what_if.follow(cx.ctx, &cells.lab, change, question, is_held);
        if let Some(error) = self.what_if.errors().first() {
            look::banner(ui, Severity::Error, &error.message(), |_| {});
        }
        None
    }
}
