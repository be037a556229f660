//! Plots over the time played. The saved project's medians are dashed.

use bistro_base::tr;
use bistro_pipeline::balance::{Moment, Source, Spread, Summary};
use bistro_pipeline::config::spoken;
use egui::{Color32, Id, RichText, Ui};
use egui_plot::{FilledArea, GridInput, GridMark, HoverPosition, Line, LineStyle, Plot, PlotUi};

use crate::look;
use crate::play::amount;

/// Round numbers of seconds, for the marks on a time axis.
const TIME_STEPS: [f64; 11] =
    [60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0, 7200.0, 14_400.0, 43_200.0, 86_400.0];

type Gauge = fn(&Moment) -> Spread;

pub(super) fn show(ui: &mut Ui, summary: &Summary, saved: Option<&Summary>) {
    let palette = look::palette(ui);
    let height = (ui.available_height() - 56.0).max(120.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(look::strong(tr!("balance-income")));
        for (source, colour) in Source::ALL.into_iter().zip(palette.series) {
            ui.label(RichText::new(format!("● {}", source.label())).color(colour));
        }
        if saved.is_some() {
            ui.label(RichText::new(format!("- - {}", tr!("balance-saved"))).color(palette.strong));
        }
    });
    plot(ui, tr!("balance-income"), summary, height * 0.55, |plot| {
        sources(plot, summary, palette.series);
        if let Some(saved) = saved {
            let total = |moment: &Moment| moment.gold_per_minute_from.values().sum();
            plot.line(dashed(saved, total, palette.strong));
        }
    });
    let measures: [(String, Gauge); 2] = [
        (tr!("balance-bought"), |moment| moment.purchases),
        (tr!("balance-wallet"), |moment| moment.wallet),
    ];
    ui.columns(2, |columns| {
        for (ui, (title, measure)) in columns.iter_mut().zip(measures) {
            ui.label(look::strong(&title)).on_hover_text(tr!("balance-band"));
            plot(ui, title, summary, ui.available_height().max(height * 0.3), |plot| {
                band(plot, summary, measure, palette.accent);
                if let Some(saved) = saved {
                    plot.line(dashed(
                        saved,
                        |moment| measure(moment).p50.unwrap_or(0.0),
                        palette.strong,
                    ));
                }
            });
        }
    });
}

fn plot(ui: &mut Ui, name: String, summary: &Summary, height: f32, draw: impl FnOnce(&mut PlotUi)) {
    let plot = Plot::new(&name)
        .height(height)
        .include_x(0.0)
        .include_x(summary.played_seconds)
        .include_y(0.0)
        .include_y(1.0)
        .set_margin_fraction(egui::vec2(0.01, 0.04))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .grid_color(look::palette(ui).weak.gamma_multiply(0.5))
        .link_cursor(Id::unique("balance time"), [true, false])
        .x_grid_spacer(time_marks)
        .x_axis_formatter(|mark, _| spoken(mark.value))
        .y_axis_formatter(|mark, _| match mark.value {
            value if value < 0.0 || value.fract() != 0.0 => String::new(),
            value => amount(value as u64),
        })
        .label_formatter(|hover| match hover {
            HoverPosition::NearDataPoint { plot_name, position, .. } => Some(format!(
                "{}\n{plot_name}: {}",
                spoken(position.x),
                amount(position.y.round() as u64)
            )),
            HoverPosition::Elsewhere { .. } => None,
        });
    plot.show(ui, draw).response.accessible_name(name);
}

fn time_marks(GridInput { bounds: (_, end), .. }: GridInput) -> Vec<GridMark> {
    let step_size = TIME_STEPS.into_iter().find(|step| end / step <= 5.0).unwrap_or(172_800.0);
    let marks = (0..).map(|index| GridMark { value: f64::from(index) * step_size, step_size });
    marks.take_while(|mark| mark.value <= end).collect()
}

fn series(summary: &Summary, value: impl Fn(&Moment) -> f64) -> Vec<f64> {
    summary.timeline.iter().map(value).collect()
}

fn curve(name: String, summary: &Summary, value: impl Fn(&Moment) -> f64) -> Line<'static> {
    Line::new(
        name,
        Vec::from_iter(
            summary.timeline.iter().map(|moment| [moment.played_seconds, value(moment)]),
        ),
    )
}

fn dashed(saved: &Summary, value: impl Fn(&Moment) -> f64, colour: Color32) -> Line<'static> {
    curve(tr!("balance-saved"), saved, value)
        .color(colour)
        .width(1.5)
        .style(LineStyle::dashed_dense())
}

fn sources(plot: &mut PlotUi, summary: &Summary, colours: [Color32; 6]) {
    let times = series(summary, |moment| moment.played_seconds);
    let mut below = vec![0.0; times.len()];
    for (source, colour) in Source::ALL.into_iter().zip(colours) {
        let above = series(summary, |moment| {
            moment.gold_per_minute_from.range(..=source).map(|(_, gold)| gold).sum()
        });
        let area = FilledArea::new(source.label(), &times, &below, &above);
        plot.add(area.fill_color(colour.gamma_multiply(0.75)).allow_hover(false));
        below = above;
    }
    let total =
        curve(tr!("balance-total"), summary, |moment| moment.gold_per_minute_from.values().sum());
    plot.line(total.color(colours[4].gamma_multiply(0.75)).width(1.0));
}

fn band(plot: &mut PlotUi, summary: &Summary, measure: Gauge, colour: Color32) {
    let percentile =
        |index: usize| move |moment: &Moment| measure(moment).values()[index].unwrap_or(0.0);
    let times = series(summary, |moment| moment.played_seconds);
    let area = FilledArea::new(
        "",
        &times,
        &series(summary, percentile(0)),
        &series(summary, percentile(2)),
    );
    plot.add(area.fill_color(colour.gamma_multiply(0.25)).allow_hover(false));
    plot.line(curve(tr!("balance-median"), summary, percentile(1)).color(colour).width(2.0));
}
