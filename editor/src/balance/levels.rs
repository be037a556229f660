//! The plot of how often each level of computer player wins, with "before" dashed on the same axes.

use bistro_base::tr;
use bistro_pipeline::balance::{ByLevel, Summary, Unit};
use egui::Ui;
use egui_plot::{HLine, Line, LineStyle, Points};

use super::plot::{Axis, Swatch, legend_entry, plot};
use super::results::Before;
use crate::look::{self, Icon};

/// `name` is what the legend calls `summary`.
pub(super) fn show(ui: &mut Ui, summary: &Summary, before: Option<&Before>, name: &str) {
    let Some(now) = &summary.sections.by_level else {
        return look::empty_state(ui, Icon::Bot, &tr!("balance-playing"), "");
    };
    let palette = look::palette(ui);
    let was =
        before.and_then(|it| Some((it.legend(summary), it.summary.sections.by_level.as_ref()?)));
    ui.label(look::strong(now.caption()));
    if let Some((legend, _)) = &was {
        ui.horizontal_wrapped(|ui| {
            legend_entry(ui, Swatch::Dashed, palette.strong, legend);
            legend_entry(ui, Swatch::Solid, palette.accent, name);
        });
    }
    let points =
        |it: &ByLevel| Vec::from_iter(it.levels.iter().map(|it| [it.level as f64, it.wins]));
    let (wins, axes) = (tr!("balance-level-wins"), [Unit::Number, Unit::Share].map(Axis::Of));
    let chart = plot(ui, "by level", axes, ui.available_height().max(90.0));
    let shown = chart.x_axis_label(tr!("balance-level")).show(ui, |plot| {
        plot.hline(
            HLine::new("", 0.5).color(palette.strong.gamma_multiply(0.3)).allow_hover(false),
        );
        if let Some((legend, was)) = was {
            let line = Line::new(legend, points(was)).color(palette.strong).width(2.0);
            plot.line(line.style(LineStyle::Dashed { length: 7.0 }));
        }
        plot.line(Line::new(&wins, points(now)).color(palette.accent).width(2.5));
        plot.points(Points::new(&wins, points(now)).color(palette.accent).radius(3.5));
    });
    shown.response.accessible_name(tr!("balance-chart-of", title = tr!("balance-page-levels")));
}
