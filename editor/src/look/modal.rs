//! The frame of a dialog, and its row of buttons.

use bistro_base::problems::Problem;
use bistro_base::tr;
use egui::{Align, Context, Frame, Id, Key, Layout, Modal, Modifiers, Popup, Ui};

use super::{palette, primary_button};

/// A warm shade over the window, while a dialog is open.
pub(crate) const BACKDROP: egui::Color32 = egui::Color32::from_rgba_premultiplied(7, 4, 1, 96);

/// Shows a dialog over the window. `contents` says whether it is to stay open; so does the result,
/// which Escape also makes false. A stray click beside the dialog does not close it.
pub fn modal(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let popup_was_open = Popup::is_any_open(ctx);
    let frame = Frame::window(&ctx.global_style()).inner_margin(20);
    let shown = Modal::new(Id::unique(("modal", title)))
        .frame(frame)
        .backdrop_color(BACKDROP)
        .show(ctx, |ui| {
            ui.set_width(width.min(ctx.content_rect().width() - 80.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.label(egui::RichText::new(title).heading().color(palette(ui).strong));
            contents(ui)
        });
    let escaped = shown.is_top_modal
        && !popup_was_open
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    shown.inner && !escaped
}

/// The row at the foot of a dialog. Buttons go from the right, so add the primary one first.
pub fn modal_buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    let row = egui::vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().interact_size.y = row.y;
        ui.spacing_mut().button_padding.x = 12.0;
        buttons(ui)
    })
    .inner
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Confirm,
    Cancel,
}

/// The usual foot of a dialog: Cancel, and a primary button that works only when `ready`.
pub fn confirm_row(ui: &mut Ui, label: &str, ready: bool) -> Option<Answer> {
    modal_buttons(ui, |ui| {
        let confirmed = ui.add_enabled_ui(ready, |ui| primary_button(ui, label)).inner.clicked();
        let cancelled = ui.button(tr!("shell-cancel")).clicked();
        confirmed.then_some(Answer::Confirm).or(cancelled.then_some(Answer::Cancel))
    })
}

/// Like [`confirm_row`] under what is wrong, if anything. Enter confirms too.
pub(crate) fn form_footer(
    ui: &mut Ui,
    label: &str,
    objection: Option<&Problem>,
    ready: bool,
) -> Option<Answer> {
    if let Some(problem) = objection {
        super::problem_line(ui, problem);
    }
    let entered = ready && ui.input(|input| input.key_pressed(Key::Enter));
    confirm_row(ui, label, ready).or(entered.then_some(Answer::Confirm))
}

/// The foot of a dialog that only tells. Returns whether it is to stay open.
pub(crate) fn close_row(ui: &mut Ui) -> bool {
    !modal_buttons(ui, |ui| primary_button(ui, &tr!("shell-close")).clicked())
}
