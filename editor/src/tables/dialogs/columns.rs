//! Asks for the name and the type of a new column, or for a column's new name.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::tables::Kind;
use bistro_pipeline::write_back::ColumnEdit;
use egui::{ComboBox, Context, Ui};

use super::{ChangeSender, WIDTH, labelled, text_field};
use crate::look;
use crate::panel::{Dialog, PanelContext};
use crate::tables::change::Change;
use crate::tables::columns::kind_name;

pub struct AddColumn {
    sender: ChangeSender,
    after: String,
    name: String,
    /// Of each item, if it is a list. An enum has no choices here.
    kind: Kind,
    choices: String,
    is_list: bool,
    has_started: bool,
}

pub struct RenameColumn {
    sender: ChangeSender,
    old: String,
    new: String,
    has_started: bool,
}

impl ChangeSender {
    fn checked(&self, edit: ColumnEdit) -> Result<Change, Option<Problem>> {
        let seen = self.seen.as_ref().ok_or(None)?;
        edit.check(&seen.snapshot, &seen.table)?;
        Ok(Change::Column(edit))
    }
}

impl AddColumn {
    pub(in crate::tables) fn new(sender: ChangeSender, after: String) -> Self {
        let (name, choices, is_list, has_started) = Default::default();
        Self { sender, after, name, kind: Kind::Int, choices, is_list, has_started }
    }

    /// Nothing while an enum has no choices.
    fn kind_fields(&mut self, ui: &mut Ui, snapshot: &Snapshot) -> Option<Kind> {
        let plain = [Kind::Int, Kind::Float, Kind::Text, Kind::Bool, Kind::Enum(Vec::new())];
        let others = [Kind::Sprite, Kind::Asset, Kind::Room, Kind::Date, Kind::Any];
        let keyed = snapshot.tables.iter().filter(|table| table.schema.key.is_some());
        let kinds =
            plain.into_iter().chain(others).chain(keyed.map(|it| Kind::reference(it.name())));
        labelled(ui, &tr!("tables-column-type"), |ui| {
            let list = ComboBox::from_id_salt("type")
                .width(180.0)
                .height(320.0)
                .selected_text(kind_name(&self.kind));
            let options = |ui: &mut Ui| {
                kinds.for_each(|kind| {
                    _ = ui.selectable_value(&mut self.kind, kind.clone(), kind_name(&kind))
                });
            };
            list.show_ui(ui, options).response.accessible_name(tr!("tables-column-type"));
            ui.checkbox(&mut self.is_list, tr!("tables-column-list"));
        });
        let mut kind = self.kind.clone();
        if matches!(kind, Kind::Enum(_)) {
            text_field(ui, &tr!("tables-column-choices"), &mut self.choices, "red, blue");
            let names = self.choices.split([',', '，', '|', '、']).map(str::trim);
            let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
            kind = (!names.is_empty()).then(|| Kind::one_of(names))?;
        }
        Some(if self.is_list { kind.list() } else { kind })
    }
}

impl Dialog for AddColumn {
    fn show(&mut self, ctx: &Context, _: &mut PanelContext) -> bool {
        let Some(seen) = self.sender.seen.clone() else { return false };
        look::modal(ctx, &tr!("tables-add-column.title"), WIDTH, |ui| {
            let field = text_field(ui, &tr!("tables-column-name"), &mut self.name, "");
            look::focus_at_first(&field, &self.name, &mut self.has_started);
            let (name, after) = (self.name.trim().to_owned(), self.after.clone());
            // These have their type already, or have none.
            let is_typed = name.starts_with('#')
                || name.contains('@')
                || seen.table.schema.column(&name).is_some();
            let kind =
                if is_typed { Some(Kind::Text) } else { self.kind_fields(ui, &seen.snapshot) };
            ui.weak(tr!("tables-add-column.hint", after = &after));
            let kind = kind.filter(|_| !name.is_empty()).ok_or(None);
            let change =
                kind.and_then(|kind| self.sender.checked(ColumnEdit::Add { name, kind, after }));
            self.sender.footer(ui, &tr!("tables-add-column.confirm"), change)
        })
    }
}

impl RenameColumn {
    pub(in crate::tables) fn new(sender: ChangeSender, old: String) -> Self {
        Self { sender, new: old.clone(), old, has_started: false }
    }
}

impl Dialog for RenameColumn {
    fn show(&mut self, ctx: &Context, _: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("tables-rename-column.title", column = &self.old), WIDTH, |ui| {
            let field = text_field(ui, &tr!("tables-column-name"), &mut self.new, "");
            look::focus_at_first(&field, &self.new, &mut self.has_started);
            ui.weak(tr!("tables-rename-column.hint"));
            let (old, new) = (self.old.clone(), self.new.trim().to_owned());
            let is_new = old != new;
            let change = self.sender.checked(ColumnEdit::Rename { old, new });
            let change = change.and_then(|change| is_new.then_some(change).ok_or(None));
            self.sender.footer(ui, &tr!("tables-rename-column.confirm"), change)
        })
    }
}
