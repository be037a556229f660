//! The selected problem in full: how to mend it, what it means, and its other places.

use bistro_base::problems::{self, Problem};
use bistro_base::tr;
use bistro_pipeline::project::FileKind;
use egui::{RichText, ScrollArea, Ui};

use crate::look::{self, Icon};
use crate::panel::{PanelContext, Request};

pub(super) fn show(ui: &mut Ui, problem: &Problem, cx: &mut PanelContext) {
    ScrollArea::vertical().id_salt(problem).auto_shrink(false).show(ui, |ui| {
        look::padded(ui, |ui| {
            ui.style_mut().interaction.selectable_labels = true;
            ui.label(problem.message());
            if let Some(help) = problem.help() {
                ui.colored_label(look::palette(ui).accent, help);
            }
            for place in problem.related() {
                if ui.link(tr!("shell-problems-also", place = place.to_string())).clicked() {
                    cx.request(Request::Reveal(place.clone()));
                }
            }
            if let Some(file) = &problem.place().file {
                open_outside(ui, file, cx);
            }
            ui.weak(problems::explain(problem.code()).unwrap_or_default());
            ui.label(RichText::new(problem.code()).monospace().weak());
        });
    });
}

/// A file that the editor cannot read has to be mended in another program.
fn open_outside(ui: &mut Ui, file: &str, cx: &mut PanelContext) {
    if cx.sources.unreadable().any(|(path, _)| path == file)
        && look::button(ui, Icon::ExternalLink, &tr!("shell-problems-open")).clicked()
    {
        let mut path = cx.root.join(file);
        // An asset can be any kind of file, and opening some kinds runs them.
        if matches!(FileKind::of(file), Some(FileKind::Asset) | None) {
            path.pop();
        }
        cx.request(Request::OpenOutside(path));
    }
}
