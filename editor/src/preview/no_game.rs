//! What a panel says when the project as it stands gives no game to play.

use bistro_base::problems::Severity;
use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use egui::Ui;

use crate::look::{self, Icon};
use crate::panel::{PanelContext, Request};
use crate::play;

/// Fills the panel with the reason if there is nothing at all to play, and returns whether it did.
pub(crate) fn explain_no_game(ui: &mut Ui, cx: &mut PanelContext) -> bool {
    match (cx.snapshot, cx.last_good) {
        (Some(snapshot), _) if is_content_only(snapshot) => play::content_only(ui),
        (_, Some(_)) => return false,
        (None, None) => play::opening(ui, None),
        (Some(snapshot), None) => {
            let hint = tr!("preview-not-yet.text", count = snapshot.errors().count());
            look::empty_state(ui, Icon::Construction, &tr!("preview-not-yet"), &hint);
            ui.vertical_centered(|ui| problems_button(ui, cx));
        }
    }
    true
}

pub(crate) fn warn_of_old_build(ui: &mut Ui, cx: &mut PanelContext) {
    if let Some(snapshot) = cx.snapshot.filter(|snapshot| snapshot.playable.is_none()) {
        let words = tr!("preview-last-good", count = snapshot.errors().count());
        look::banner(ui, Severity::Warning, &words, |ui| problems_button(ui, cx));
    }
}

/// A `bistro.toml` that failed to read names no game either, but then it has no text.
fn is_content_only(snapshot: &Snapshot) -> bool {
    !snapshot.config.text().is_empty() && snapshot.config.game.is_none()
}

fn problems_button(ui: &mut Ui, cx: &mut PanelContext) {
    if ui.button(tr!("preview-show-problems")).clicked() {
        cx.request(Request::ShowProblems);
    }
}
