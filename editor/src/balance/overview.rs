//! The study in brief: its bottleneck, and each figure beside the saved project's.

use bistro_base::tr;
use bistro_pipeline::balance::{Measure, Summary, Unit};
use egui::{Frame, Label, RichText, Sides, Ui};

use crate::look;

pub(super) fn bottleneck(ui: &mut Ui, summary: &Summary) {
    let card = Frame::new().fill(look::palette(ui).accent_soft).corner_radius(6).inner_margin(8);
    card.show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(summary.bottleneck_sentence()).wrap());
    });
}

pub(super) fn figures(ui: &mut Ui, summary: &Summary, saved: Option<&Summary>) {
    look::section(
        ui,
        &if saved.is_some() {
            tr!("balance-medians-against-saved")
        } else {
            tr!("balance-medians")
        },
    );
    ui.spacing_mut().interact_size.y = 16.0;
    for figure in &summary.figures {
        let (measure, [p10, p50, p90]) = (figure.measure, figure.shown());
        let name = match measure {
            Measure::GoldPerMinuteFrom(source) => {
                RichText::new(format!("    {}", source.label())).weak()
            }
            _ => measure.label().into(),
        };
        let was = saved.map(|saved| saved.figure(measure).p50);
        Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(name),
            |ui| {
                ui.label(look::strong(p50)).on_hover_text(tr!(
                    "balance-spread",
                    first = p10,
                    last = p90
                ));
                if let Some(words) =
                    was.and_then(|was| change(measure.unit(), was, figure.spread.p50))
                {
                    ui.label(RichText::new(words).color(look::palette(ui).accent));
                }
            },
        );
    }
}

/// The saved value with an arrow to the present one, unless the two read alike.
fn change(unit: Unit, was: Option<f64>, now: Option<f64>) -> Option<String> {
    let was = unit.show(was);
    (was != unit.show(now)).then(|| format!("{was} →"))
}
