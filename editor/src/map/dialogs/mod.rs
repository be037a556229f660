//! The map's dialogs.

mod name_stamp;
mod new_room;
mod resize_room;
mod terrain;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::room_files::MAX_SIDE;
use egui::Ui;

pub(super) use name_stamp::NameStamp;
pub(super) use new_room::NewRoom;
pub(super) use resize_room::ResizeRoom;
pub(super) use terrain::TerrainDialog;

use super::side::Form;
use crate::look::{self, Answer};

const WIDTH: f32 = 340.0;

/// Shows what is wrong, if anything, and the buttons. Returns whether the dialog is to stay open;
/// `confirm` returns whether it succeeded.
fn footer(
    ui: &mut Ui,
    label: &str,
    objection: Option<Problem>,
    confirm: impl FnOnce() -> bool,
) -> bool {
    match look::form_footer(ui, label, objection.as_ref(), objection.is_none()) {
        Some(Answer::Confirm) => !confirm(),
        Some(Answer::Cancel) => false,
        None => true,
    }
}

fn size_fields(form: &mut Form, size: &mut [i32; 2]) {
    form.numbers(&tr!("map-width"), &mut size[..1], &[1..=MAX_SIDE]);
    form.numbers(&tr!("map-height"), &mut size[1..], &[1..=MAX_SIDE]);
}
