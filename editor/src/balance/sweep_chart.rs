//! One figure of a sweep: a line with its band over one cell, or a heat map over two.

use bistro_base::tr;
use bistro_pipeline::balance::{Measure, Spread, Unit};
use bistro_pipeline::lab::{self, Sweep};
use egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};
use egui_plot::{GridMark, HoverPosition};

use super::plot::{Axis, Swatch, band, legend_entry, plot};
use crate::look;

/// Room for the values along the left and the foot of a heat map, and for the name under them.
const LEFT: f32 = 56.0;
const FOOT: f32 = 36.0;
/// The least distance between two labels along an axis.
const LABEL_GAP: egui::Vec2 = vec2(56.0, 16.0);

pub(super) fn show(ui: &mut Ui, sweep: &Sweep, measure: &Measure) {
    ui.spacing_mut().interact_size.y = 16.0;
    match &sweep.axes[..] {
        [across] => line(ui, sweep, across, measure),
        [across, up] => heat_map(ui, sweep, [across, up], measure),
        _ => {}
    }
}

fn shown(measure: &Measure, value: Option<f64>) -> String {
    value.map_or_else(|| Unit::Number.show(None), |value| Axis::Of(measure.unit).show(value))
}

fn line(ui: &mut Ui, sweep: &Sweep, across: &lab::Axis, measure: &Measure) {
    let labels: Vec<_> = across.values.iter().map(ToString::to_string).collect();
    let places = across.places();
    let points = sweep.points.iter().map(|it| (places[it.at[0]], it.spread(measure)));
    let mut points: Vec<_> = points.collect();
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (done, spreads): (Vec<_>, Vec<_>) = points.into_iter().unzip();

    let colour = look::palette(ui).accent;
    ui.horizontal_wrapped(|ui| {
        ui.label(look::strong(&measure.label));
        legend_entry(ui, Swatch::Solid, colour, &tr!("balance-median"));
        legend_entry(ui, Swatch::Area, colour.gamma_multiply(0.3), &tr!("balance-band"));
    });
    let label_at =
        |place: f64| places.iter().position(|own| *own == place).map_or("", |at| &labels[at]);
    let axes = [Axis::Of(Unit::Number), Axis::Of(measure.unit)];
    let chart = plot(ui, "sweep", axes, ui.available_height().max(90.0))
        .x_axis_label(across.cell.name())
        .x_grid_spacer(|input| spaced_marks(&places, input.base_step_size * 7.0))
        .x_axis_formatter(|mark, _| label_at(mark.value).to_owned())
        .label_formatter(|hover| match hover {
            HoverPosition::NearDataPoint { position, .. } => {
                let spread = spreads[done.iter().position(|own| *own == position.x)?];
                Some(format!("{}\n{}", label_at(position.x), words(measure, spread)))
            }
            HoverPosition::Elsewhere { .. } => None,
        });
    let chart = places.iter().fold(chart, |chart, place| chart.include_x(*place));
    let shown = chart.show(ui, |plot| band(plot, &done, &spreads, colour));
    shown.response.accessible_name(tr!("balance-chart-of", title = &measure.label));
}

/// A mark at each place that is at least `gap` past the last one marked.
fn spaced_marks(places: &[f64], gap: f64) -> Vec<GridMark> {
    let mut places = places.to_vec();
    places.sort_by(f64::total_cmp);
    places.dedup_by(|next, last| *next - *last < gap);
    places.into_iter().map(|value| GridMark { value, step_size: gap * 100.0 }).collect()
}

fn words(measure: &Measure, spread: Spread) -> String {
    let [first, median, last] = spread.values().map(|value| shown(measure, value));
    format!("{}: {median}\n{}", measure.label, tr!("balance-spread", first = first, last = last))
}

fn heat_map(ui: &mut Ui, sweep: &Sweep, [across, up]: [&lab::Axis; 2], measure: &Measure) {
    let palette = look::palette(ui);
    let spreads: Vec<_> = sweep.points.iter().map(|point| point.spread(measure)).collect();
    let medians = || spreads.iter().filter_map(|spread| spread.p50);
    let (least, most) = (medians().reduce(f64::min), medians().reduce(f64::max));
    let share = |value: f64| match least.zip(most) {
        Some((least, most)) if most > least => ((value - least) / (most - least)) as f32,
        _ => 0.0,
    };
    // It stops short of the full accent, so that the text on it stays readable.
    let fill = |share: f32| palette.stripe.lerp_to_gamma(palette.accent, 0.06 + 0.5 * share);
    ui.horizontal_wrapped(|ui| {
        ui.weak(format!("↑ {}", up.cell.name()));
        look::divider(ui);
        ui.label(look::strong(&measure.label));
        legend_entry(ui, Swatch::Area, fill(0.0), &shown(measure, least));
        legend_entry(ui, Swatch::Area, fill(1.0), &shown(measure, most));
    });
    let (whole, response) =
        ui.allocate_exact_size(ui.available_size().max(vec2(120.0, 90.0)), Sense::hover());
    let title = tr!("balance-sweep.heat-map", title = &measure.label);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &title));
    let grid = Rect::from_min_max(whole.min + vec2(LEFT, 0.0), whole.max - vec2(0.0, FOOT));
    let size = grid.size() / vec2(across.values.len() as f32, up.values.len() as f32);
    let tile = |x: usize, y: usize| {
        Rect::from_min_size(grid.left_bottom() + size * vec2(x as f32, -1.0 - y as f32), size)
    };
    let text = |at, align, words: &str, colour| {
        ui.painter().text(at, align, words, FontId::proportional(12.0), colour);
    };
    let has_room = size.x >= LABEL_GAP.x && size.y >= LABEL_GAP.y;
    for (point, spread) in sweep.points.iter().zip(&spreads) {
        let tile = tile(point.at[0], point.at[1]);
        let colour = spread.p50.map_or(palette.window, |median| fill(share(median)));
        ui.painter().rect_filled(tile.shrink(if has_room { 1.0 } else { 0.0 }), 0, colour);
        if has_room {
            text(tile.center(), Align2::CENTER_CENTER, &shown(measure, spread.p50), palette.strong);
        }
        if response.hover_pos().is_some_and(|pointer| tile.contains(pointer)) {
            let [x, y] = [across.change(point.at[0]), up.change(point.at[1])];
            response
                .clone()
                .on_hover_text_at_pointer(format!("{x}\n{y}\n{}", words(measure, *spread)));
        }
    }
    let every = (LABEL_GAP / size).ceil();
    for (x, value) in across.values.iter().enumerate().step_by((every.x as usize).max(1)) {
        let under = tile(x, 0).center_bottom() + vec2(0.0, 3.0);
        text(under, Align2::CENTER_TOP, &value.to_string(), palette.text);
    }
    for (y, value) in up.values.iter().enumerate().step_by((every.y as usize).max(1)) {
        let beside = tile(0, y).left_center() - vec2(6.0, 0.0);
        text(beside, Align2::RIGHT_CENTER, &value.to_string(), palette.text);
    }
    let foot = pos2(grid.center().x, whole.bottom());
    text(foot, Align2::CENTER_BOTTOM, &format!("{} →", across.cell.name()), palette.weak);
}
