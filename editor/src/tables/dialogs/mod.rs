//! The small dialogs that ask how a change is to be made.

mod columns;
mod delete_table;
mod new_table;
mod numbers;

use std::sync::Arc;
use std::sync::mpsc::Sender;

use bistro_base::problems::Problem;
use egui::{Response, TextEdit, Ui};

pub(super) use columns::{AddColumn, RenameColumn};
pub(super) use delete_table::DeleteTable;
pub(super) use new_table::NewTable;
pub(super) use numbers::{FillSeries, ScaleNumbers};

use super::change::Change;
use super::edit_queue::QueuedChange;
use super::listing::Listing;
use crate::look::{self, Answer};

const WIDTH: f32 = 380.0;
const LABEL_WIDTH: f32 = 110.0;

/// Where a dialog's change goes, and the listing that it is about.
pub(super) struct ChangeSender {
    pub queue: Sender<QueuedChange>,
    pub seen: Option<Arc<Listing>>,
}

impl ChangeSender {
    /// Shows what is wrong, if anything, and the buttons. Returns whether the dialog stays open.
    fn footer(&self, ui: &mut Ui, label: &str, change: Result<Change, Option<Problem>>) -> bool {
        let objection = change.as_ref().err().and_then(Option::as_ref);
        let answer = look::form_footer(ui, label, objection, change.is_ok());
        if let (Some(Answer::Confirm), Ok(change)) = (answer, change) {
            // The panel outlives its dialogs.
            let _ = self.queue.send(QueuedChange { change, seen: self.seen.clone() });
        }
        answer.is_none()
    }
}

fn labelled<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let line = |ui: &mut Ui| {
        let start = ui.cursor().left();
        ui.weak(label);
        ui.add_space((start + LABEL_WIDTH - ui.cursor().left()).max(0.0));
        control(ui)
    };
    ui.horizontal(line).inner
}

fn text_field(ui: &mut Ui, label: &str, text: &mut String, hint: &str) -> Response {
    let field = TextEdit::singleline(text).hint_text(hint.to_owned()).desired_width(f32::INFINITY);
    labelled(ui, label, |ui| ui.add(field).accessible_name(label))
}
