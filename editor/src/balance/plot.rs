//! What all the panel's charts share: their axes, a median with its band, and their legends.

use bistro_base::tr;
use bistro_pipeline::balance::{DAY, Spread, Unit};
use bistro_pipeline::config::spoken;
use egui::{Color32, Rect, Sense, Shape, Stroke, Ui, vec2};
use egui_plot::{FilledArea, GridInput, GridMark, HoverPosition, Line, Plot, PlotUi, Points};

use crate::look;
use crate::sessions::language;

/// Round numbers of seconds, for the marks on an axis of time.
const TIME_STEPS: [f64; 15] = [
    1.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0, 7200.0, 14_400.0,
    21_600.0, 43_200.0,
];
/// A line of more points than this has no dots.
const MAX_DOTS: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Axis {
    Of(Unit),
    /// Counted from 1.
    Days,
}

impl Axis {
    pub fn show(self, value: f64) -> String {
        match self {
            Self::Days => tr!("balance-day-number", day = value.round() as i64),
            Self::Of(Unit::Seconds) => spoken(value),
            Self::Of(Unit::Share) => Unit::Share.show(Some(value)),
            Self::Of(Unit::Number) if value >= 100.0 => {
                bistro_engine::view::amount(value.round() as u64, language())
            }
            Self::Of(Unit::Number) => short(value).to_string(),
        }
    }

    /// Round values, at least `gap` points apart.
    fn marks(self, input: &GridInput, gap: f64) -> Vec<GridMark> {
        // egui_plot's base step is the distance of its finest grid, in the axis's own unit.
        let least = input.base_step_size * gap / f64::from(GRID_SPACING);
        let step = match self {
            Self::Of(Unit::Seconds) => time_step(least),
            Self::Days => round_step(least.max(1.0)),
            Self::Of(_) => round_step(least),
        };
        // Days are marked from the first, so that a narrow chart has a mark too. A label at the
        // very edge would be cut: "Day 15" to "Day 1".
        let (low, high) = input.bounds;
        let (first, last) = match self {
            Self::Days => (1.0, high - (0.3 * least).min(0.5 * (high - 1.0))),
            Self::Of(_) => ((low / step).ceil() * step, high),
        };
        let values = (0..100).map(|count| first + f64::from(count) * step);
        let values = values.take_while(|value| *value <= last);
        // Labels fade as their step shrinks, so the step that is claimed is a large one.
        values.map(|value| GridMark { value, step_size: step * 100.0 }).collect()
    }
}

const GRID_SPACING: f32 = 8.0;

/// The least round number of seconds that is at least this.
pub(super) fn time_step(least: f64) -> f64 {
    let days = || round_step((least / DAY.seconds()).max(1.0)) * DAY.seconds();
    TIME_STEPS.into_iter().find(|step| *step >= least).unwrap_or_else(days)
}

/// The least of 1, 2, 5, 10, 20… or 0.5, 0.2… that is at least this.
pub(super) fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(1e-9).log10().floor());
    [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|it| *it >= least).unwrap_or(10.0 * power)
}

/// To four significant digits, which also drops what binary fractions add.
pub(super) fn short(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

/// A plot that starts at 0 unless it has lower values.
pub(super) fn plot<'a>(ui: &Ui, name: &str, [x, y]: [Axis; 2], height: f32) -> Plot<'a> {
    look::fixed_plot(ui, name)
        .height(height)
        .include_y(0.0)
        .include_y(1.0)
        .set_margin_fraction(vec2(0.04, 0.06))
        .grid_spacing(GRID_SPACING..=300.0)
        .x_grid_spacer(move |input| x.marks(&input, 76.0))
        .y_grid_spacer(move |input| y.marks(&input, 26.0))
        .x_axis_formatter(move |mark, _| x.show(mark.value))
        .y_axis_formatter(move |mark, _| y.show(mark.value))
        .label_formatter(move |hover| match hover {
            HoverPosition::NearDataPoint { plot_name, position, .. } => {
                Some(format!("{}\n{plot_name}: {}", x.show(position.x), y.show(position.y)))
            }
            HoverPosition::Elsewhere { .. } => None,
        })
}

/// The medians as a line, in a band from p10 to p90. Where one is "never", it has a gap.
pub(super) fn band(plot: &mut PlotUi, places: &[f64], spreads: &[Spread], colour: Color32) {
    let points: Vec<_> = places.iter().copied().zip(spreads.iter().copied()).collect();
    for stretch in points.split(|(_, spread)| spread.p90.is_none()).filter(|it| it.len() > 1) {
        let side =
            |index: usize| Vec::from_iter(stretch.iter().flat_map(|it| it.1.values()[index]));
        let places: Vec<_> = stretch.iter().map(|point| point.0).collect();
        let area = FilledArea::new("", &places, &side(0), &side(2));
        plot.add(area.fill_color(colour.gamma_multiply(0.22)).allow_hover(false));
    }
    for stretch in points.split(|(_, spread)| spread.p50.is_none()).filter(|it| !it.is_empty()) {
        let medians = stretch.iter().filter_map(|(place, spread)| Some([*place, spread.p50?]));
        if stretch.len() == 1 || places.len() <= MAX_DOTS {
            let dots = Points::new(tr!("balance-median"), Vec::from_iter(medians.clone()));
            plot.points(dots.color(colour).radius(3.0));
        }
        plot.line(
            Line::new(tr!("balance-median"), Vec::from_iter(medians)).color(colour).width(2.5),
        );
    }
}

#[derive(Clone, Copy)]
pub(super) enum Swatch {
    Solid,
    Dashed,
    Area,
}

/// One entry of a legend, which a wrapping row never splits.
pub(super) fn legend_entry(ui: &mut Ui, swatch: Swatch, colour: Color32, name: &str) {
    let width = if matches!(swatch, Swatch::Area) { 10.0 } else { 22.0 };
    let font = egui::FontId::proportional(12.0);
    let words = ui.painter().layout_no_wrap(name.to_owned(), font, look::palette(ui).text);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width + 8.0 + words.size().x, 16.0), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, name));
    let (ends, stroke) =
        ([0.0, width].map(|x| rect.left_center() + vec2(x, 0.0)), Stroke::new(2.5, colour));
    match swatch {
        Swatch::Solid => ui.painter().line_segment(ends, stroke),
        Swatch::Dashed => ui.painter().add(Shape::dashed_line(&ends, stroke, 5.5, 2.75)),
        Swatch::Area => ui.painter().rect_filled(
            Rect::from_two_pos(ends[0], ends[1]).expand2(vec2(0.0, 5.0)),
            2,
            colour,
        ),
    };
    ui.painter().galley(ends[1] + vec2(4.0, -words.size().y / 2.0), words, colour);
}
