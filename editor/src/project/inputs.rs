//! The controls that take one row: texts, numbers, switches, colours, pickers, and lists of those.

use std::sync::Arc;

use bistro_base::json::unquoted;
use bistro_base::tr;
use bistro_base::words::Language;
use bistro_pipeline::config::{self, Terrains};
use bistro_pipeline::maps::operations::grid_of;
use egui::{Checkbox, Id, Popup, Response, RichText, Sense, Ui, Vec2};
use serde_json::Value as Json;

use super::change::Action;
use super::description::Control;
use super::options::{Scope, Source};
use super::picker::{self, Offer};
use super::typing::TextField;
use super::view::{CONTROL_WIDTH, FormView, Slot};
use crate::look::{self, Icon};

/// What taking an entry out of the file does.
#[derive(Clone, Copy)]
pub(super) enum Removal {
    Never,
    Delete,
    /// The thing stays, as a table does, and loses its options.
    Reset,
}

/// As it is typed.
pub(super) fn text_of(value: &Json) -> String {
    if value.is_null() { String::new() } else { unquoted(value) }
}

/// The name in the reader's language of a terrain or a goal, if it has one.
pub(super) fn translated_name(entry: &Json) -> Option<&str> {
    entry[format!("name@{}", Language::current().tag())].as_str().filter(|name| !name.is_empty())
}

impl FormView<'_, '_> {
    pub fn input(&mut self, ui: &mut Ui, control: Control, slot: Slot) {
        match control {
            Control::Text => self.typed(ui, slot, |text| Ok(text.into())),
            Control::Path => {
                let read = |text: &str| {
                    let is_unset = text.is_empty() && !slot.is_required;
                    Ok(if is_unset { Json::Null } else { text.replace('\\', "/").into() })
                };
                let width = (0.75 * ui.available_width()).clamp(CONTROL_WIDTH, 2.0 * CONTROL_WIDTH);
                self.text_field(ui, self.id(), width, slot, String::new(), read);
            }
            Control::Whole(..) | Control::Number(..) => {
                self.typed(ui, slot, |it| number(control, it))
            }
            Control::Any => {
                // Quotes tell the text `"1"` from the number.
                let is_ambiguous = slot.value.as_str().is_some_and(|it| it.parse::<Json>().is_ok());
                let shown = Json::from(if is_ambiguous {
                    slot.value.to_string()
                } else {
                    text_of(slot.value)
                });
                self.typed(ui, Slot { value: &shown, ..slot }, |it| {
                    Ok(it.parse().unwrap_or(it.into()))
                });
            }
            Control::Symbol => self.symbol(ui, slot),
            Control::Switch => self.switch(ui, slot),
            Control::Color => self.color(ui, slot),
            Control::Choice(choices) => {
                let button = self.face(ui, slot, |value| choice_label(slot, &text_of(value)));
                if let Some(value) = choose(&button, choices, slot) {
                    self.ask(slot.label, Action::Set(value));
                }
            }
            Control::Pick(source) => self.pick(ui, slot, self.offer(source)),
            Control::Numbers(names, part) => self.numbers(ui, names, *part, slot),
            Control::CellValue => self.cell_value(ui, slot),
            Control::ColumnType => self.column_type(ui, slot),
            Control::List(item) => drop(ui.vertical(|ui| self.list(ui, *item, slot))),
            _ => {}
        }
    }

    pub fn typed(
        &mut self,
        ui: &mut Ui,
        slot: Slot,
        read: impl FnOnce(&str) -> Result<Json, String>,
    ) {
        let hint =
            Some(text_of(slot.fallback)).filter(|it| !it.is_empty()).or_else(|| slot.say("none"));
        let read = |text: &str| match text {
            "" if !slot.is_required => Ok(Json::Null),
            _ => read(text),
        };
        self.text_field(ui, self.id(), CONTROL_WIDTH, slot, hint.unwrap_or_default(), read);
    }

    pub fn text_field(
        &mut self,
        ui: &mut Ui,
        id: Id,
        width: f32,
        slot: Slot,
        hint: String,
        read: impl FnOnce(&str) -> Result<Json, String>,
    ) {
        let field = TextField { id, name: slot.label, text: text_of(slot.value), hint, width };
        let mut change = self.change(slot.label, Action::Delete);
        self.state.typing.field(ui, self.cx, field, |text| {
            change.action = Action::Set(read(text)?);
            Ok(Some(change))
        });
    }

    /// Rooms are drawn in symbols, so one that a room has cannot change.
    fn symbol(&mut self, ui: &mut Ui, slot: Slot) {
        let (sources, own) = (self.cx.sources, &self.snapshot.config.terrains);
        self.typed(ui, slot, |text| {
            let symbol: char = text.parse().map_err(|_| tr!("form-mistake.symbol"))?;
            let old = text_of(slot.value).parse::<char>().ok();
            let terrains = Terrains::new(own);
            let user = sources.rooms().find(|(id, room)| {
                let ground = grid_of(sources, &terrains, id).unwrap_or_default();
                let mut grids = room.layers.iter().map(|layer| &layer.grid).chain([&ground]);
                grids.any(|grid| grid.rows().flatten().any(|it| Some(*it) == old))
            });
            // Unless two terrains have it by mistake.
            let is_shared = own.iter().filter(|it| Some(it.symbol) == old).count() > 1;
            match user.filter(|_| !is_shared) {
                Some((room, _)) => Err(tr!("form-mistake.symbol-in-use", room = room)),
                None => Ok(symbol.to_string().into()),
            }
        });
    }

    fn switch(&mut self, ui: &mut Ui, slot: Slot) {
        let usual = slot.fallback.as_bool().unwrap_or(false);
        let mut on = slot.value.as_bool().unwrap_or(usual);
        let size = [18.0, ui.spacing().interact_size.y];
        if ui.add_sized(size, Checkbox::without_text(&mut on)).accessible_name(slot.label).changed()
        {
            let value = Some(on).filter(|on| *on != usual || slot.is_required);
            self.ask(slot.label, Action::Set(value.into()));
        }
    }

    fn color(&mut self, ui: &mut Ui, slot: Slot) {
        let read = |text: &str| config::Color::try_from(text.to_owned());
        let mut rgb = read(&text_of(slot.value)).map_or([160; 3], |color| color.0);
        let swatch = ui.color_edit_button_srgb(&mut rgb);
        let width = CONTROL_WIDTH - swatch.rect.width() - ui.spacing().item_spacing.x;
        if swatch.accessible_name(tr!("form-pick-color")).changed() {
            self.ask(slot.label, Action::Drag(String::from(config::Color(rgb)).into()));
        }
        self.text_field(ui, self.id(), width, slot, tr!("form-automatic"), |text| match text {
            "" => Ok(Json::Null),
            _ => Ok(String::from(read(text)?).into()),
        });
    }

    fn numbers(&mut self, ui: &mut Ui, names: &[&str], part: Control, slot: Slot) {
        let gaps = ui.spacing().item_spacing.x * (names.len() - 1) as f32;
        let now = |at: usize| slot.value.get(at).or(slot.fallback.get(at)).cloned();
        for (at, name) in names.iter().enumerate() {
            let name = tr!(&format!("form-part.{name}"));
            let label = format!("{} {name}", slot.label);
            let hint = slot.fallback.get(at).map_or(name, text_of);
            let own = Slot { label: &label, value: &slot.value[at], ..slot };
            let width = (CONTROL_WIDTH - gaps) / names.len() as f32;
            self.text_field(ui, self.id().with(at), width, own, hint, |text| {
                let mut all =
                    Vec::from_iter((0..names.len()).map(|at| now(at).unwrap_or(0.into())));
                all[at] = number(part, text)?;
                Ok(all.into())
            });
        }
    }

    /// The button of a picker or a menu.
    pub fn face(&self, ui: &mut Ui, slot: Slot, label: impl Fn(&Json) -> String) -> Response {
        let text = match (slot.value, slot.fallback) {
            (Json::Null, Json::Null) => {
                RichText::new(slot.say("none").unwrap_or(tr!("form-none"))).weak()
            }
            (Json::Null, fallback) => RichText::new(label(fallback)).weak(),
            (value, _) if value == "" => RichText::new(tr!("form-none")),
            (value, _) => RichText::new(label(value)),
        };
        let used = ui.cursor().left() - ui.max_rect().left();
        picker::face(ui, slot.label, text, CONTROL_WIDTH - used.min(CONTROL_WIDTH / 2.0))
    }

    pub fn pick(&mut self, ui: &mut Ui, slot: Slot, offer: Offer) {
        if let Some(name) = slot.value.as_str().filter(|_| offer.has_sprites) {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
            ui.painter().rect_filled(rect, 4, look::palette(ui).canvas);
            picker::paint_sprite(self.cx, ui.painter(), name, rect.shrink(1.0));
        }
        let button = self.face(ui, slot, text_of);
        if let Some(value) = self.state.picker.show(&button, offer, self.cx) {
            self.ask(slot.label, Action::Set(value));
        }
    }

    pub fn offer(&self, source: Source) -> Offer {
        let (snapshot, scope) = (Arc::clone(self.snapshot), self.scope());
        let choices = Box::new(move || source.choices(&snapshot, &scope));
        Offer { choices, is_open: source.is_open(), has_sprites: source.has_sprites() }
    }

    pub fn scope(&self) -> Scope {
        let mut scope = Scope::default();
        let mut json = self.root;
        for key in &self.path {
            scope.table = json["table"].as_str().map_or(scope.table, Into::into);
            scope.file = json["file"].as_str().map(Into::into).or(scope.file);
            json = key.parse::<usize>().ok().and_then(|at| json.get(at)).unwrap_or(&json[key]);
        }
        match Vec::from_iter(self.path.iter().map(String::as_str))[..] {
            ["tables" | "import", table, ..] | ["export", "files", table, ..] => {
                Scope { table: table.into(), ..scope }
            }
            _ => scope,
        }
    }

    fn list(&mut self, ui: &mut Ui, item: Control, slot: Slot) {
        let items = slot.value.as_array().map_or(&[][..], Vec::as_slice);
        for (at, value) in items.iter().enumerate() {
            self.within(&at.to_string(), |this| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    let label = format!("{} {}", slot.label, at + 1);
                    let own = Slot {
                        label: &label,
                        value,
                        fallback: &Json::Null,
                        is_required: true,
                        ..slot
                    };
                    this.input(ui, item, own);
                    this.entry_buttons(ui, &label, Removal::Delete, at.checked_sub(1));
                });
            });
        }
        let add = ui.horizontal(|ui| {
            let label = slot.say("add").unwrap_or_else(|| tr!("form-add"));
            let button = look::quiet_button(ui, Icon::Plus, &label);
            slot.say("none").filter(|_| slot.value.is_null()).map(|none| ui.weak(none));
            button
        });
        let added = match item {
            Control::Pick(source) => {
                let offer = self.offer(source);
                self.state.picker.show(&add.inner, offer, self.cx)
            }
            Control::Choice(choices) => choose(&add.inner, choices, slot),
            _ => add.inner.clicked().then(|| "".into()),
        };
        added.into_iter().for_each(|item| self.ask(slot.label, Action::Push(item)));
    }

    /// `up` is the index above it, if it can move there.
    pub fn entry_buttons(&mut self, ui: &mut Ui, label: &str, removal: Removal, up: Option<usize>) {
        let button = match removal {
            Removal::Never => None,
            Removal::Delete => Some((Icon::Trash2, tr!("form-delete", name = label))),
            Removal::Reset => Some((Icon::RotateCcw, tr!("form-reset", name = label))),
        };
        if button.is_some_and(|(icon, name)| look::icon_button(ui, icon, &name).clicked()) {
            let is_reset = matches!(removal, Removal::Reset);
            self.ask(label, if is_reset { Action::Set(Json::Null) } else { Action::Delete });
        }
        if let Some(up) = up
            && look::icon_button(ui, Icon::ArrowUp, &tr!("form-move-up", name = label)).clicked()
        {
            self.ask(label, Action::MoveTo(up));
        }
    }
}

fn choice_label(slot: Slot, choice: &str) -> String {
    slot.say(&format!("is-{choice}")).unwrap_or_else(|| choice.to_owned())
}

/// A menu under `button`.
fn choose(button: &Response, choices: &[&str], slot: Slot) -> Option<Json> {
    let menu = Popup::menu(button).show(|ui| {
        ui.set_min_width(button.rect.width() - 12.0);
        let is_picked = |choice: &&&str| {
            ui.selectable_label(text_of(slot.value) == **choice, choice_label(slot, choice))
                .clicked()
        };
        choices.iter().filter(is_picked).last().copied()
    });
    menu?.inner.map(|choice| choice.parse::<i64>().map_or(choice.into(), Json::from))
}

fn number(control: Control, text: &str) -> Result<Json, String> {
    // A Chinese input method types full-width digits.
    let narrow = |c| if c == '。' { '.' } else { bistro_base::names::half_width(c) };
    let text: String = text.chars().map(narrow).collect();
    let (whole, (min, max)) = (
        text.parse::<i64>().ok(),
        match control {
            Control::Whole(min, max) => (min as f64, max as f64),
            Control::Number(min, max) => (min, max),
            _ => (f64::MIN, f64::MAX),
        },
    );
    let read = match (control, whole) {
        (_, Some(whole)) => Json::from(whole),
        (Control::Whole(..), None) => return Err(tr!("form-mistake.whole")),
        _ => text.parse::<f64>().map(Json::from).unwrap_or_default(),
    };
    match read.as_f64() {
        Some(number) if number < min => Err(tr!("form-mistake.least", least = min)),
        Some(number) if number > max => Err(tr!("form-mistake.most", most = max)),
        Some(_) => Ok(read),
        None => Err(tr!("form-mistake.number")),
    }
}
