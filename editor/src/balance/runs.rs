//! Every run of the study, any of which can be watched in the preview.

use bistro_base::tr;
use bistro_pipeline::balance::{Measure, Run};
use egui::Ui;
use egui_extras::Column;

use super::unlocks::{ROW_HEIGHT, table};
use crate::look::{self, Icon};

const MEASURES: [Measure; 5] = [
    Measure::Served,
    Measure::GoldPerMinute,
    Measure::TableUse,
    Measure::Refusals,
    Measure::LongestWait,
];

/// Gives the index of the run that is picked.
pub(super) fn show(ui: &mut Ui, runs: &[Run]) -> Option<u32> {
    let first = [(String::new(), Column::exact(26.0)), (tr!("preview-seed"), Column::exact(56.0))];
    let measures = MEASURES.map(|measure| match measure {
        Measure::LongestWait => (measure.label(), Column::remainder()),
        _ => (measure.label(), Column::exact(94.0)),
    });
    let mut picked = None;
    table(ui, &[&first[..], &measures].concat()).body(|body| {
        body.rows(ROW_HEIGHT + 4.0, runs.len(), |mut row| {
            let (index, run) = (row.index(), &runs[row.index()]);
            row.col(|ui| {
                if look::icon_button(ui, Icon::CirclePlay, &tr!("balance-watch", seed = run.seed))
                    .clicked()
                {
                    picked = u32::try_from(index).ok();
                }
            });
            row.col(|ui| drop(ui.label(run.seed.to_string())));
            for measure in MEASURES {
                row.col(|ui| drop(ui.label(measure.unit().show(run.measure(measure)))));
            }
        });
    });
    picked
}
