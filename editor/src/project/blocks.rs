//! The controls that take the whole width: groups, lists of cards, and tables with keys of their own.

use bistro_base::tr;
use bistro_pipeline::config::Color;
use bistro_pipeline::write_back::rename::Thing;
use egui::{
    Align, Atom, AtomExt, Button, Color32, Frame, Key, Layout, Margin, RichText, Sense, TextEdit,
    Ui, UiBuilder, Vec2, vec2,
};
use serde_json::Value as Json;

use super::change::Action;
use super::description::{Control, Entries, Form, Starters};
use super::inputs::{Removal, text_of, translated_name};
use super::picker;
use super::typing::TextField;
use super::view::{CONTROL_WIDTH, FormView, Slot};
use crate::look::{self, Icon};
use crate::rename::RenameDialog;

/// With more keys than this, a table gets a search field, and shows only so many at once.
const MAX_SHOWN: usize = 40;

impl FormView<'_, '_> {
    pub fn block(&mut self, ui: &mut Ui, control: Control, slot: Slot) {
        match control {
            Control::Group(form) => self.group(ui, form, slot.value),
            Control::Optional(_, starters) if slot.value.is_null() => {
                let started = self.starters(ui, starters, slot);
                started.into_iter().for_each(|it| self.ask(slot.label, Action::Add(it)));
            }
            Control::Optional(form, _) => {
                if look::quiet_button(ui, Icon::Trash2, &tr!("form-delete", name = slot.label))
                    .clicked()
                {
                    self.ask(slot.label, Action::Delete);
                }
                self.group(ui, form, slot.value);
            }
            Control::Cards(form, starters) => self.cards(ui, form, starters, slot),
            Control::Map(entries) => self.map(ui, entries, slot),
            Control::Column => self.column(ui, slot),
            Control::Goals => self.goals(ui, slot),
            Control::Renames => self.renames(ui),
            _ => {}
        }
    }

    fn starters(&mut self, ui: &mut Ui, starters: Starters, slot: Slot) -> Option<Json> {
        let row = ui.horizontal_wrapped(|ui| {
            let clicked = starters(self.snapshot).into_iter().filter(|(label, _)| {
                let icon = if label.is_some() { Icon::Pencil } else { Icon::Plus };
                let label = label.clone().or_else(|| slot.say("add")).unwrap_or_default();
                look::button(ui, icon, &label).clicked()
            });
            clicked.last().map(|(_, value)| value)
        });
        // The next free symbol, say, is known only once the last edit has been checked.
        row.inner.filter(|_| self.cx.checked)
    }

    fn cards(&mut self, ui: &mut Ui, form: &'static Form, starters: Starters, slot: Slot) {
        let items = slot.value.as_array().map_or(&[][..], Vec::as_slice);
        for (at, value) in items.iter().enumerate() {
            let plain = form.fields.iter().take(2).map(|it| text_of(&value[it.key]));
            let mut names = translated_name(value).map(str::to_owned).into_iter().chain(plain);
            let title = names.find(|name| !name.is_empty()).unwrap_or((at + 1).to_string());
            self.within(&at.to_string(), |this| {
                let own = Slot { label: &title, value, ..slot };
                this.card(ui, own, Removal::Delete, at.checked_sub(1), |this, ui| {
                    this.kept = this.path.len();
                    this.group(ui, form, value);
                });
            });
        }
        if let Some(item) = self.starters(ui, starters, slot) {
            self.ask(slot.label, Action::Push(item));
            self.within(&items.len().to_string(), Self::open_soon);
        }
    }

    fn open_soon(&mut self) {
        self.state.open.insert(self.path.clone());
    }

    fn map(&mut self, ui: &mut Ui, entries: &Entries, slot: Slot) {
        let scope = self.scope();
        let listed = entries.listed.iter().flat_map(|it| it.choices(self.snapshot, &scope));
        let mut keys: Vec<_> = listed.map(|choice| choice.label).collect();
        let own = slot.value.as_object().into_iter().flat_map(|object| object.keys());
        keys.extend(Vec::from_iter(own.filter(|key| !keys.contains(key)).cloned()));
        let search = if keys.len() > MAX_SHOWN { self.search(ui) } else { String::new() };
        let sought =
            self.state.sought.as_ref().and_then(|it| it.strip_prefix(&self.path[..])?.first());
        let found = keys.iter().enumerate().filter(|(_, key)| key.to_lowercase().contains(&search));
        let is_open = |key: &String| {
            self.state.open.contains(&[&self.path[..], std::slice::from_ref(key)].concat())
        };
        let (shown, hidden): (Vec<_>, Vec<_>) =
            (found.enumerate()).partition(|(rank, (_, key))| {
                *rank < MAX_SHOWN || Some(*key) == sought || is_open(key)
            });
        for (_, (at, key)) in shown {
            let up = at.checked_sub(1).filter(|_| entries.is_ordered);
            let own = Slot { label: key, value: &slot.value[key], is_required: true, ..slot };
            self.within(key, |this| this.entry(ui, entries, own, up, &keys));
        }
        if !hidden.is_empty() {
            ui.weak(tr!("form-more-keys", count = hidden.len()));
        }
        if let Some(key) = self.new_key(ui, entries, slot) {
            self.within(&key, |this| {
                if slot.value[&key].is_null() {
                    this.ask(&key, Action::Add((entries.start)(&key)));
                }
                this.open_soon();
            });
        }
    }

    fn search(&mut self, ui: &mut Ui) -> String {
        let id = self.id().with("search");
        let text = self.state.texts.entry(id).or_default();
        look::search_field(ui, text, &tr!("form-search"), CONTROL_WIDTH);
        text.trim().to_lowercase()
    }

    fn new_key(&mut self, ui: &mut Ui, entries: &Entries, slot: Slot) -> Option<String> {
        let label = slot.say("add").unwrap_or_else(|| tr!("form-add"));
        if let Some(source) = entries.keys {
            let (button, offer) = (look::button(ui, Icon::Plus, &label), self.offer(source));
            return self.state.picker.show(&button, offer, self.cx).map(|key| text_of(&key));
        }
        let id = self.id().with("new key");
        let text = self.state.texts.entry(id).or_default();
        let row = ui.horizontal(|ui| {
            let hint = slot.say("key").unwrap_or_else(|| tr!("form-key"));
            let field = TextEdit::singleline(text).id(id).hint_text(hint.clone());
            let size = [150.0, ui.spacing().interact_size.y];
            let field =
                ui.add_sized(size, field.align(egui::Align2::LEFT_CENTER)).accessible_name(hint);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let clicked = look::button(ui, Icon::Plus, &label).clicked();
            if clicked && text.trim().is_empty() {
                field.request_focus();
            }
            entered || clicked
        });
        Some(std::mem::take(row.inner.then_some(text)?).trim().to_owned())
            .filter(|it| !it.is_empty())
    }

    fn entry(
        &mut self,
        ui: &mut Ui,
        entries: &Entries,
        slot: Slot,
        up: Option<usize>,
        keys: &[String],
    ) {
        let thing = entries.subject.map(|subject| Thing::new(subject(&self.path), slot.label));
        let removal = match (slot.value, entries.listed) {
            (Json::Null, _) => Removal::Never,
            (_, Some(_)) => Removal::Reset,
            (_, None) => Removal::Delete,
        };
        let rename = |this: &mut Self, ui: &mut Ui, thing: Thing| {
            let label = tr!("form-rename", name = slot.label);
            if look::icon_button(ui, Icon::Pencil, &label).clicked() {
                this.cx.open(RenameDialog::new(thing, this.cx));
            }
        };
        if !entries.value.is_block() {
            return self.row(ui, slot.label, None, |this, ui| {
                let kept = this.kept;
                if matches!(entries.value, Control::List(_)) {
                    this.kept = this.path.len();
                }
                this.input(ui, entries.value, slot);
                this.kept = kept;
                thing.into_iter().for_each(|thing| rename(this, ui, thing));
                this.entry_buttons(ui, slot.label, removal, up);
            });
        }
        self.card(ui, slot, removal, up, |this, ui| {
            if entries.keys.is_none() {
                this.row(ui, &tr!("form-key"), None, |this, ui| match thing {
                    Some(thing) => {
                        ui.add_sized([0.0, 26.0], egui::Label::new(slot.label));
                        rename(this, ui, thing);
                    }
                    None => this.key_field(ui, slot.label, keys),
                });
            }
            if entries.listed.is_none() {
                this.kept = this.path.len();
            }
            this.block(ui, entries.value, Slot { is_required: false, ..slot });
        });
    }

    fn key_field(&mut self, ui: &mut Ui, key: &str, keys: &[String]) {
        let (name, id) = (tr!("form-key"), self.id());
        let field = TextField {
            id,
            name: &name,
            text: key.into(),
            hint: String::new(),
            width: CONTROL_WIDTH,
        };
        let mut change = self.change(key, Action::Delete);
        self.state.typing.field(ui, self.cx, field, |text| match text {
            _ if text.is_empty() || text == key => Ok(None),
            _ if keys.iter().any(|key| key == text) => Err(tr!("form-mistake.taken", name = text)),
            _ => {
                change.action = Action::Rename(text.into());
                Ok(Some(change))
            }
        });
    }

    /// A line that opens to show `body`. Its problems show whether it is open or not.
    fn card(
        &mut self,
        ui: &mut Ui,
        slot: Slot,
        removal: Removal,
        up: Option<usize>,
        body: impl FnOnce(&mut Self, &mut Ui),
    ) {
        if self.is_sought() {
            self.open_soon();
        }
        let (palette, is_open) = (look::palette(ui), self.state.open.contains(&self.path));
        let frame = Frame::new().stroke((1.0, palette.line)).corner_radius(6);
        let frame = frame.fill(if is_open { palette.stripe } else { Color32::TRANSPARENT });
        ui.scope_builder(UiBuilder::new().scope_id(self.id().with("card")), |ui| {
            frame.inner_margin(Margin::symmetric(6, 2)).show(ui, |ui| {
                let line = vec2(ui.available_width(), 26.0);
                ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    self.entry_buttons(ui, slot.label, removal, up);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        self.title(ui, slot, is_open)
                    });
                });
                if is_open {
                    let inside = Margin { left: 18, right: 4, top: 0, bottom: 6 };
                    Frame::new().inner_margin(inside).show(ui, |ui| body(self, ui));
                }
                self.finish(ui);
            });
        });
    }

    fn title(&mut self, ui: &mut Ui, slot: Slot, is_open: bool) {
        let color = Color::try_from(text_of(&slot.value["color"])).ok();
        let sprite = slot.value["sprite"].as_str();
        if color.is_some() || sprite.is_some() {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
            if !sprite.is_some_and(|name| picker::paint_sprite(self.cx, ui.painter(), name, rect))
                && let Some(Color(rgb)) = color
            {
                ui.painter().rect_filled(rect, 4, look::from_rgb(rgb));
            }
        }
        let arrow =
            look::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight }).size(13.0);
        let summary = RichText::new(self.summary(slot)).weak().size(12.0).atom_shrink(true);
        let button = Button::new((arrow, look::strong(slot.label), summary, Atom::grow()));
        let button =
            button.frame_when_inactive(false).truncate().min_size(vec2(ui.available_width(), 24.0));
        if ui.add(button).accessible_name(slot.label).clicked()
            && !self.state.open.remove(&self.path)
        {
            self.open_soon();
        }
    }

    /// A column's type, or the keys that an entry has inside it.
    fn summary(&self, slot: Slot) -> String {
        let inner = ["fields", "columns"].into_iter().find_map(|key| slot.value[key].as_object());
        let names = || inner.into_iter().flat_map(|it| it.keys().map(String::as_str));
        self.type_in_words(slot.value)
            .unwrap_or_else(|| Vec::from_iter(names().take(12)).join(", "))
    }
}
