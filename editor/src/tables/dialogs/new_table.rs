//! Asks for the name of a new table.

use bistro_base::tr;
use bistro_pipeline::write_back;
use egui::Context;

use super::{ChangeSender, WIDTH, text_field};
use crate::look;
use crate::panel::{Dialog, PanelContext};
use crate::tables::change::Change;

pub struct NewTable {
    sender: ChangeSender,
    name: String,
    has_parameters: bool,
    has_started: bool,
}

impl NewTable {
    pub(in crate::tables) fn new(sender: ChangeSender) -> Self {
        Self { sender, name: String::new(), has_parameters: false, has_started: false }
    }
}

impl Dialog for NewTable {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("tables-new-table.title"), WIDTH, |ui| {
            let field = text_field(ui, &tr!("tables-new-table.name"), &mut self.name, "monsters");
            look::focus_at_first(&field, &self.name, &mut self.has_started);
            ui.checkbox(&mut self.has_parameters, tr!("tables-new-table.parameters"));
            ui.weak(tr!("tables-new-table.hint"));
            let (name, has_parameters) = (self.name.trim().to_owned(), self.has_parameters);
            let snapshot = cx.snapshot.filter(|_| !name.is_empty()).ok_or(None);
            let checked =
                snapshot.and_then(|it| write_back::check_table_name(it, &name).map_err(Some));
            let change = checked.map(|()| Change::NewTable { name, has_parameters });
            self.sender.footer(ui, &tr!("tables-new-table.confirm"), change)
        })
    }
}
