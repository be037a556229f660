//! Every run of the study, any of which can be watched in the preview.

use bistro_base::tr;
use bistro_pipeline::balance::{Rank, Study};
use egui::Ui;
use egui_extras::Column;

use super::unlocks::{ROW_HEIGHT, table};
use crate::look::{self, Icon};

/// Gives the index of the run that is picked.
pub(super) fn show(ui: &mut Ui, Study { runs, summary }: &Study) -> Option<u32> {
    let measures = summary.figures.iter().map(|figure| &figure.measure);
    let measures: Vec<_> = measures.filter(|measure| measure.rank == Rank::Main).collect();
    let has_winners = !summary.wins.is_empty();
    let mut columns =
        vec![(String::new(), Column::exact(26.0)), (tr!("preview-seed"), Column::exact(56.0))];
    columns.extend(has_winners.then(|| (tr!("balance-column-winner"), Column::exact(72.0))));
    columns.extend(measures.iter().map(|measure| (measure.label.clone(), Column::exact(94.0))));
    if let Some(last) = columns.last_mut() {
        last.1 = Column::remainder();
    }
    let mut picked = None;
    table(ui, &columns, |_, _| {}).body(|body| {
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
            if has_winners {
                row.col(|ui| drop(ui.label(run.winner.map_or("–", |it| summary.side_name(it)))));
            }
            for measure in &measures {
                let value = run.figures.get(&measure.key).copied().flatten();
                row.col(|ui| drop(ui.label(measure.unit.show(value))));
            }
        });
    });
    picked
}
