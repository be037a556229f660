//! The Sweep page: one or two cells, the values to give them, and a figure to draw.

use std::sync::Arc;

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::balance::{Question, Summary};
use bistro_pipeline::lab::{Lab, Refusal, Sweep, Variation, figures_of, sweep};
use egui::{Context, TextEdit, Ui};

use super::cell_picker::{CellPicker, Cells};
use super::long_job::LongJob;
use super::plot::{round_step, short};
use super::sweep_chart;
use crate::look::{self, Icon};
use crate::preview::choice;

const MAX_AXES: usize = 2;

#[derive(Default)]
struct AxisFields {
    picker: CellPicker,
    /// As `--vary` takes them.
    values: String,
}

#[derive(Default)]
pub(super) struct SweepPage {
    axes: Vec<AxisFields>,
    /// The key of the figure that is drawn. Without one, the first.
    figure: Option<String>,
    job: Option<LongJob<Result<Sweep, Refusal>>>,
    result: Option<Result<Sweep, Vec<Problem>>>,
    /// The lab and the question of the last sweep that was started.
    asked: Option<(Arc<Lab>, Question)>,
}

impl SweepPage {
    pub fn sweep(&self) -> Option<&Sweep> {
        self.result.as_ref()?.as_ref().ok()
    }

    pub fn poll(&mut self) {
        self.result = match LongJob::finish(&mut self.job) {
            None => return,
            Some(Ok(Ok(sweep))) => Some(Ok(sweep)),
            Some(Ok(Err(Refusal::Content(errors)))) => Some(Err(errors)),
            Some(Ok(Err(Refusal::Request(problem))) | Err(problem)) => Some(Err(vec![problem])),
        };
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// `summary` is any of this game's, for the figures that it has.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cells: &Cells,
        selected: Option<&str>,
        question: &Question,
        summary: Option<&Summary>,
    ) {
        look::tool_bar(ui, |ui| self.axis_fields(ui, cells, selected));
        let own = self.sweep().and_then(|sweep| sweep.points.first()).map(|point| &point.summary);
        let figures = own.or(summary).map(figures_of).unwrap_or_default();
        let chosen = figures.iter().find(|it| Some(&it.measure.key) == self.figure.as_ref());
        let measure = chosen.or(figures.first()).map(|figure| &figure.measure);
        look::tool_bar(ui, |ui| {
            let mut key = measure.map(|measure| measure.key.clone());
            let options =
                figures.iter().map(|it| (Some(it.measure.key.clone()), it.measure.label.clone()));
            if choice(ui, Icon::ChartLine, tr!("balance-sweep.figure"), &mut key, options) {
                self.figure = key;
            }
            look::divider(ui);
            self.run_controls(ui, cells, question);
        });
        match (&self.result, measure) {
            (Some(Err(problems)), _) => look::padded(ui, |ui| {
                problems.iter().take(3).for_each(|problem| look::problem_line(ui, problem));
            }),
            (Some(Ok(sweep)), Some(measure)) if !sweep.points.is_empty() => {
                look::padded(ui, |ui| sweep_chart::show(ui, sweep, measure));
            }
            _ if self.is_busy() => look::empty_state(ui, Icon::Bot, &tr!("balance-playing"), ""),
            _ => look::empty_state(
                ui,
                Icon::Grid3x3,
                &tr!("balance-sweep.empty"),
                &tr!("balance-sweep.hint"),
            ),
        }
    }

    fn axis_fields(&mut self, ui: &mut Ui, cells: &Cells, selected: Option<&str>) {
        self.axes.resize_with(self.axes.len().max(1), AxisFields::default);
        for (axis, which) in self.axes.iter_mut().zip(["first", "second"]) {
            let name = |part| tr!(&format!("balance-sweep.{which}-{part}"));
            if axis.picker.show(ui, &name("cell"), cells, selected) {
                axis.values = usual_values(&cells.lab, axis.picker.chosen.as_deref());
            }
            let field = TextEdit::singleline(&mut axis.values).hint_text("5..30:5");
            let field = ui.add(field.desired_width(110.0).align(egui::Align2::LEFT_CENTER));
            field.accessible_name(name("values")).on_hover_text(tr!("balance-sweep.values-tip"));
            look::divider(ui);
        }
        if self.axes.len() < MAX_AXES {
            if look::quiet_button(ui, Icon::Plus, &tr!("balance-sweep.add")).clicked() {
                self.axes.push(AxisFields::default());
            }
        } else if look::icon_button(ui, Icon::X, &tr!("balance-sweep.remove")).clicked() {
            self.axes.pop();
        }
    }

    fn run_controls(&mut self, ui: &mut Ui, cells: &Cells, question: &Question) {
        if let Some(job) = &self.job {
            return job.show(ui);
        }
        let text = |it: &AxisFields| Some(format!("{}={}", it.picker.chosen.as_ref()?, it.values));
        let texts: Vec<_> = self.axes.iter().filter_map(text).collect();
        let run = |ui: &mut Ui| look::button(ui, Icon::Play, &tr!("balance-sweep.run"));
        if ui.add_enabled(!texts.is_empty(), run).clicked() {
            self.result =
                self.start(ui.ctx(), &texts, &cells.lab, question).err().map(|it| Err(vec![it]));
            ui.request_repaint();
        }
        let Some((sweep, (lab, asked))) = self.sweep().zip(self.asked.as_ref()) else { return };
        if sweep.points.len() < sweep.size() {
            ui.weak(tr!("lab-stopped-points", done = sweep.points.len(), all = sweep.size()));
        }
        if asked != question || lab.base().playable != cells.lab.base().playable {
            ui.label(look::severity_icon(ui, Severity::Warning));
            ui.weak(tr!("balance-sweep.stale"));
        }
    }

    fn start(
        &mut self,
        ctx: &Context,
        texts: &[String],
        lab: &Arc<Lab>,
        question: &Question,
    ) -> Result<(), Problem> {
        let axes = Variation::axes(&Variation::read_all(texts)?, lab)?;
        let (lab, question) = self.asked.insert((Arc::clone(lab), question.clone())).clone();
        self.job = Some(LongJob::spawn(ctx, move |it| sweep(&lab, &axes, &question, it)));
        Ok(())
    }
}

/// A few round values from half of the cell's own to one and a half times it.
fn usual_values(lab: &Lab, name: Option<&str>) -> String {
    let cell = name.and_then(|name| lab.cell(name).ok());
    let Some((own, cell)) = cell.and_then(|cell| Some((cell.number(lab.base())?, cell))) else {
        return "*0.5..1.5:0.25".into();
    };
    let is_whole = cell.is_whole(lab.base());
    let step = round_step((own.abs() / 6.0).max(if is_whole || own == 0.0 { 1.0 } else { 0.001 }));
    let middle = (own / step).round();
    let first = if own > 0.0 { (middle - 2.0).max(1.0) } else { (middle - 2.0).max(2.0 * middle) };
    format!("{}..{}:{}", short(first * step), short((first + 4.0) * step), short(step))
}
