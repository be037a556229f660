//! The undo history as a list. Clicking a step goes back, or forward, to just after it.

use std::convert::Infallible;

use bistro_base::tr;
use egui::{Atom, Button, RichText, ScrollArea, Ui};

use crate::look::{self, Icon};
use crate::panel::{Command, Panel, PanelContext, Spec};

#[derive(Default)]
pub(super) struct HistoryPanel {}

impl Command for Infallible {
    const ALL: &[Self] = &[];

    fn spec(self) -> Spec {
        match self {}
    }
}

impl Panel for HistoryPanel {
    type Command = Infallible;

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let history = cx.document.history();
        let steps = history.names().len();
        if steps == 0 {
            let (title, hint) = (tr!("shell-history-empty"), tr!("shell-history-empty.hint"));
            return look::empty_state(ui, Icon::History, &title, &hint);
        }
        let (opened, mut chosen) = (tr!("shell-history-opened"), None);
        ui.spacing_mut().item_spacing.y = 1.0;
        let list =
            ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).content_margin(6);
        list.show_rows(ui, ui.spacing().interact_size.y, steps + 1, |ui, rows| {
            let names = std::iter::once(opened.as_str()).chain(history.names());
            for (done, name) in names.enumerate().skip(rows.start).take(rows.len()) {
                let text = RichText::new(name);
                let text = if done > history.done() { text.weak() } else { text };
                let step = Button::selectable(done == history.done(), (text, Atom::grow()));
                if ui.add(step.truncate().min_size([ui.available_width(), 0.0].into())).clicked() {
                    chosen = Some(done);
                }
            }
        });
        if let Some(done) = chosen {
            cx.document.travel_to(done);
        }
    }

    fn run(&mut self, command: Infallible, _: &mut PanelContext) {
        match command {}
    }
}
