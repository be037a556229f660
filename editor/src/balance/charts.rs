//! Plots over the time played. The saved project's medians are dashed.

use bistro_base::tr;
use bistro_pipeline::balance::{Curve, Sections, Summary};
use bistro_pipeline::config::spoken;
use egui::{Color32, Id, RichText, Ui};
use egui_plot::{FilledArea, GridInput, GridMark, HoverPosition, Line, LineStyle, Plot, PlotUi};

use crate::look::{self, Icon};
use crate::sessions::language;

/// Round numbers of seconds, for the marks on a time axis.
const TIME_STEPS: [f64; 13] = [
    10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0, 7200.0, 14_400.0, 43_200.0,
    86_400.0,
];

/// The first curve across the top, and the others side by side under it.
pub(super) fn show(ui: &mut Ui, summary: &Summary, saved: Option<&Summary>) {
    let (sections, saved) = (&summary.sections, saved.map(|saved| &saved.sections));
    let Some((first, others)) = sections.curves.split_first() else {
        return look::empty_state(ui, Icon::ChartLine, &tr!("balance-no-charts"), "");
    };
    let palette = look::palette(ui);
    let height = (ui.available_height() - 56.0).max(120.0);
    ui.horizontal_wrapped(|ui| {
        title(ui, first);
        for (part, colour) in first.parts.iter().zip(palette.series) {
            ui.label(RichText::new(format!("● {}", part.label)).color(colour));
        }
        if saved.is_some() {
            ui.label(RichText::new(format!("- - {}", tr!("balance-saved"))).color(palette.strong));
        }
    });
    chart(ui, sections, first, saved, if others.is_empty() { height } else { height * 0.55 });
    ui.columns(others.len().max(1), |columns| {
        for (ui, curve) in columns.iter_mut().zip(others) {
            title(ui, curve);
            chart(ui, sections, curve, saved, ui.available_height().max(height * 0.3));
        }
    });
}

fn title(ui: &mut Ui, curve: &Curve) {
    let title = ui.label(look::strong(&curve.title));
    if curve.parts.is_empty() {
        title.on_hover_text(tr!("balance-band"));
    }
}

fn chart(ui: &mut Ui, sections: &Sections, curve: &Curve, saved: Option<&Sections>, height: f32) {
    let palette = look::palette(ui);
    plot(ui, &curve.title, sections.last_time(), height, |plot| {
        match curve.parts.is_empty() {
            true => band(plot, &sections.times, curve, palette.accent),
            false => stack(plot, &sections.times, curve, palette.series),
        }
        if let Some(saved) = saved
            && let Some(was) = saved.curves.iter().find(|was| was.key == curve.key)
        {
            let line = middle(tr!("balance-saved"), &saved.times, was).color(palette.strong);
            plot.line(line.width(1.5).style(LineStyle::dashed_dense()));
        }
    });
}

fn amount(value: f64) -> String {
    bistro_engine::view::amount(value.round() as u64, language())
}

fn plot(ui: &mut Ui, name: &str, seconds: f64, height: f32, draw: impl FnOnce(&mut PlotUi)) {
    let plot = Plot::new(name)
        .height(height)
        .include_x(0.0)
        .include_x(seconds)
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
            value => amount(value),
        })
        .label_formatter(|hover| match hover {
            HoverPosition::NearDataPoint { plot_name, position, .. } => {
                Some(format!("{}\n{plot_name}: {}", spoken(position.x), amount(position.y)))
            }
            HoverPosition::Elsewhere { .. } => None,
        });
    plot.show(ui, draw).response.accessible_name(name);
}

fn time_marks(GridInput { bounds: (_, end), .. }: GridInput) -> Vec<GridMark> {
    let step_size = TIME_STEPS.into_iter().find(|step| end / step <= 5.0).unwrap_or(172_800.0);
    let marks = (0..).map(|index| GridMark { value: f64::from(index) * step_size, step_size });
    marks.take_while(|mark| mark.value <= end).collect()
}

fn middle(name: String, times: &[f64], curve: &Curve) -> Line<'static> {
    let points = times.iter().enumerate().map(|(index, time)| [*time, curve.middle(index)]);
    Line::new(name, Vec::from_iter(points))
}

fn stack(plot: &mut PlotUi, times: &[f64], curve: &Curve, colours: [Color32; 6]) {
    let (mut below, mut top) = (vec![0.0; times.len()], colours[0]);
    for (part, colour) in curve.parts.iter().zip(colours.into_iter().cycle()) {
        let above: Vec<_> = below.iter().zip(&part.means).map(|(below, own)| below + own).collect();
        let area = FilledArea::new(&part.label, times, &below, &above);
        (below, top) = (above, colour.gamma_multiply(0.75));
        plot.add(area.fill_color(top).allow_hover(false));
    }
    plot.line(middle(tr!("balance-total"), times, curve).color(top).width(1.0));
}

fn band(plot: &mut PlotUi, times: &[f64], curve: &Curve, colour: Color32) {
    let [low, high] = [0, 2].map(|index| {
        Vec::from_iter(curve.spreads.iter().map(|spread| spread.values()[index].unwrap_or(0.0)))
    });
    let area = FilledArea::new("", times, &low, &high);
    plot.add(area.fill_color(colour.gamma_multiply(0.25)).allow_hover(false));
    plot.line(middle(tr!("balance-median"), times, curve).color(colour).width(2.0));
}
