//! Chooses anything that has a name, to list its uses or to rename it.

use std::sync::Arc;

use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::definition::Subject;
use bistro_pipeline::tables::Kind;
use bistro_pipeline::write_back::rename::Thing;
use egui::{Label, Popup, RichText, Ui};

use super::inputs::text_of;
use super::options::{Choice, values_of};
use super::picker::{self, Offer, Picker};
use crate::look::{self, Icon};
use crate::panel::PanelContext;
use crate::rename::{RenameDialog, UsesList};

pub(super) struct Finder {
    subject: Subject,
    name: Option<String>,
    pub uses: UsesList,
}

impl Default for Finder {
    fn default() -> Self {
        Self { subject: Subject::Room, name: None, uses: UsesList::default() }
    }
}

impl Finder {
    pub fn choose(&mut self, thing: Thing) {
        (self.subject, self.name) = (thing.subject, Some(thing.name));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        snapshot: &Arc<Snapshot>,
        picker: &mut Picker,
        cx: &mut PanelContext,
    ) {
        ui.add_space(10.0);
        ui.label(look::strong(tr!("form-finder")).size(17.0));
        ui.add(Label::new(RichText::new(tr!("form-finder.tip")).weak().size(12.0)).wrap());
        ui.horizontal(|ui| {
            self.subjects(ui, snapshot);
            let text = self
                .name
                .as_ref()
                .map_or(RichText::new(tr!("form-finder.choose")).weak(), Into::into);
            let button = picker::face(ui, &tr!("form-finder.choose"), text, 250.0);
            let (snapshot, subject) = (Arc::clone(snapshot), self.subject.clone());
            let has_sprites = subject == Subject::Sprite;
            let choices = Box::new(move || match &subject {
                Subject::Row(table) => values_of(&Kind::reference(table), &snapshot),
                _ => Thing::names(&snapshot, &subject).into_iter().map(Choice::plain).collect(),
            });
            if let Some(name) =
                picker.show(&button, Offer { choices, is_open: false, has_sprites }, cx)
            {
                self.name = Some(text_of(&name));
            }
            if let Some(thing) = self.thing()
                && look::button(ui, Icon::Pencil, &tr!("rename-dialog.open")).clicked()
            {
                cx.open(RenameDialog::new(thing, cx));
            }
        });
        if let Some(thing) = self.thing() {
            self.uses.show(ui, &thing, 320.0, cx);
        }
    }

    pub fn thing(&self) -> Option<Thing> {
        Some(Thing::new(self.subject.clone(), self.name.clone()?))
    }

    fn subjects(&mut self, ui: &mut Ui, snapshot: &Snapshot) {
        let button = picker::face(ui, &tr!("form-finder.kind"), self.subject.noun().into(), 180.0);
        Popup::menu(&button).show(|ui| {
            let keyed = snapshot
                .tables
                .iter()
                .filter(|it| it.schema.key.is_some() && !it.layouts.is_empty());
            let plain =
                [Subject::Room, Subject::Group, Subject::Sprite, Subject::Tag, Subject::ObjectType];
            egui::ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
                for subject in
                    plain.into_iter().chain(keyed.map(|it| Subject::Row(it.name().into())))
                {
                    if ui.selectable_label(subject == self.subject, subject.noun()).clicked() {
                        (self.subject, self.name) = (subject, None);
                    }
                }
            });
        });
    }
}
