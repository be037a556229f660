//! The half of the import dialog that shows what would change, or why nothing can.

use bistro_base::problems::Severity;
use bistro_base::tr;
use bistro_pipeline::write_back::{Import, RowChange};
use egui::{Label, ScrollArea, Ui};

use crate::look::{self, Icon};

const MAX_ERRORS: usize = 30;
/// Few, so that they leave the changes in view.
const MAX_WARNINGS: usize = 3;
const MAX_CHANGES: usize = 200;

pub(super) fn show(ui: &mut Ui, height: f32, import: &Import) {
    let area = ScrollArea::vertical().id_salt("changes").auto_shrink(false);
    area.min_scrolled_height(height).max_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 18.0;
        look::section(
            ui,
            &if import.edit.is_some() { import.summary() } else { tr!("tables-import-blocked") },
        );
        let problems =
            || import.problems.iter().filter(|problem| problem.severity() != Severity::Note);
        let max = if import.edit.is_some() { MAX_WARNINGS } else { MAX_ERRORS };
        problems().take(max).for_each(|problem| look::problem_line(ui, problem));
        more(ui, problems().count(), max);
        if import.edit.is_none() {
            return;
        }
        if import.changes.is_empty() && import.moved == 0 {
            ui.weak(tr!("tables-import-same"));
        }
        import.changes.iter().take(MAX_CHANGES).for_each(|change| line(ui, change));
        more(ui, import.changes.len(), MAX_CHANGES);
    });
}

fn line(ui: &mut Ui, change: &RowChange) {
    let palette = look::palette(ui);
    let (icon, colour) = match change {
        RowChange::Added(_) => (Icon::Plus, palette.good),
        RowChange::Changed(..) => (Icon::Pencil, palette.info),
        RowChange::Removed(_) => (Icon::Minus, palette.error),
    };
    ui.horizontal_top(|ui| {
        ui.label(look::icon(icon).color(colour));
        ui.add(Label::new(change.to_string()).wrap());
    });
}

fn more(ui: &mut Ui, total: usize, listed: usize) {
    if total > listed {
        ui.weak(tr!("tables-more", count = total - listed));
    }
}
