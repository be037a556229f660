//! A column of a table or a field of an object: its type, put together from menus, and its values.

use std::sync::Arc;

use bistro_base::tr;
use bistro_pipeline::tables::{Choice, Column, Kind, spelt_options};
use egui::{Popup, RichText, Ui};
use serde_json::Value as Json;

use super::change::Action;
use super::description::{COLUMN, Control};
use super::inputs::text_of;
use super::options::{Source, values_of};
use super::picker::{self, Offer};
use super::view::{CONTROL_WIDTH, FormView, Slot};
use crate::tables::kind_name;

impl<'a> FormView<'a, '_> {
    pub fn column(&mut self, ui: &mut Ui, slot: Slot) {
        let (options, column_type) = spelt_options(slot.value);
        let options = Json::Object(options);
        (self.column, self.column_type) = (Some((self.path.clone(), options.clone())), column_type);
        let holds_numbers =
            matches!(self.kind().as_ref().map(Kind::item), None | Some(Kind::Int | Kind::Float));
        let is_an_enum = matches!(self.kind().as_ref().map(Kind::item), Some(Kind::Enum(_)));
        // With no type in `bistro.toml`, a sheet's column may be blank.
        let is_optional = Json::from(
            self.column_type.is_none() && self.checked_column().is_some_and(|it| it.optional),
        );
        let applies = |key: &str| match key {
            "min" | "max" => holds_numbers,
            "aliases" => is_an_enum,
            "unique" | "server_only" => self.path[0] == "tables",
            _ => true,
        };
        let fields =
            COLUMN.fields.iter().filter(|it| applies(it.key) || !options[it.key].is_null());
        for field in Vec::from_iter(fields) {
            let mut field = *field;
            if field.key == "optional" && is_optional == true {
                field.default = "true";
            }
            self.field(ui, &COLUMN, &field, &options);
        }
        self.unknown_keys(ui, &COLUMN, &options);
        (self.column, self.column_type) = (None, None);
    }

    /// The column that the path is in, as the last check found it.
    fn checked_column(&self) -> Option<&'a Column> {
        match Vec::from_iter(self.path.iter().map(String::as_str))[..] {
            ["tables", table, "columns", column, ..]
            | ["import", table, "values" | "defaults", column, ..] => {
                self.snapshot.tables.get(table)?.schema.column(column)
            }
            _ => None,
        }
    }

    /// If the path is that of a column or a field.
    pub fn type_in_words(&self, spec: &Json) -> Option<String> {
        let [_, _, holder, _] = &self.path[..] else { return None };
        let spelt = (holder == "columns" || holder == "fields").then(|| spelt_options(spec).1)?;
        let kind = &spelt.as_ref().or(self.checked_column())?.kind;
        let item = match kind.item() {
            Kind::Enum(choices) => Vec::from_iter(choices.iter().map(|it| &*it.name)).join(" / "),
            other => kind_name(other),
        };
        Some(if kind.depth() > 0 { tr!("form-type.list-of", item = item) } else { item })
    }

    fn kind(&self) -> Option<Kind> {
        Some(self.column_type.as_ref().or(self.checked_column())?.kind.clone())
    }

    pub fn column_type(&mut self, ui: &mut Ui, slot: Slot) {
        let known = self.column_type.clone().or_else(|| self.checked_column().cloned());
        let old = known.clone().unwrap_or_else(|| Column::new("", Kind::Text));
        let spelt = |change: &dyn Fn(&mut Kind)| {
            let mut column = old.clone();
            change(&mut column.kind);
            Json::from(column.spelt_kind(""))
        };
        let with_item = |item: Kind| spelt(&|kind| *kind.item_mut() = item.clone());
        let mut new = None;
        ui.vertical(|ui| {
            let text = match (slot.value, &self.column_type) {
                (Json::Null, _) => {
                    RichText::new(tr!("form-type.as-found", kind = menu_name(old.kind.item())))
                        .weak()
                }
                (_, Some(column)) => RichText::new(menu_name(column.kind.item())),
                (unreadable, None) => RichText::new(text_of(unreadable)),
            };
            Popup::menu(&picker::face(ui, slot.label, text, CONTROL_WIDTH)).show(|ui| {
                ui.set_min_width(CONTROL_WIDTH - 12.0);
                if self.path[0] == "tables" && ui.button(tr!("form-type.from-sheet")).clicked() {
                    new = Some(Json::Null);
                }
                for kind in self.kinds(old.kind.item()) {
                    if ui.selectable_label(kind == *old.kind.item(), menu_name(&kind)).clicked() {
                        new = Some(with_item(kind));
                    }
                }
            });
            match old.kind.item() {
                Kind::Reference(table) => {
                    let button =
                        picker::face(ui, &tr!("form-type.table"), table.into(), CONTROL_WIDTH);
                    let offer = self.offer(Source::Tables);
                    if let Some(table) = self.state.picker.show(&button, offer, self.cx) {
                        new = Some(with_item(Kind::reference(&text_of(&table))));
                    }
                }
                Kind::Enum(choices) => {
                    let names =
                        Vec::from_iter(choices.iter().map(|it| it.name.as_str())).join(", ");
                    let (label, value) = (tr!("form-type.values"), Json::from(names));
                    let own = Slot { label: &label, value: &value, ..slot };
                    self.text_field(ui, self.id(), CONTROL_WIDTH, own, label.clone(), |text| {
                        Ok(with_item(enum_of(text).ok_or_else(|| tr!("form-mistake.values"))?))
                    });
                }
                _ => {}
            }
            let mut is_list = old.kind.depth() > 0;
            if ui.checkbox(&mut is_list, tr!("form-type.list")).changed() {
                let item = old.kind.item().clone();
                new = Some(spelt(&|kind| {
                    *kind = if is_list { item.clone().list() } else { item.clone() }
                }));
            }
        });
        new.into_iter().for_each(|new| self.ask(slot.label, Action::Set(new)));
    }

    /// One of each. An enum starts with the words that the column holds now.
    fn kinds(&self, old: &Kind) -> Vec<Kind> {
        let scope = self.scope();
        let table = self.snapshot.tables.get(&scope.table).filter(|_| self.path[0] == "tables");
        let mut words = Vec::new();
        if let Some((table, at)) =
            table.and_then(|it| Some((it, it.schema.position(self.path.get(3)?)?)))
        {
            for word in table
                .rows()
                .take(1000)
                .flat_map(|row| row.value(at).leaves())
                .map(ToString::to_string)
            {
                if !words.contains(&word) && words.len() < 50 {
                    words.push(word);
                }
            }
        }
        let one_of = enum_of(&words.join(",")).unwrap_or_else(|| Kind::one_of(["a", "b"]));
        let target = Source::Tables.choices(self.snapshot, &scope).into_iter().next();
        let reference = target.map(|table| Kind::Reference(table.label));
        let kinds =
            [Kind::Int, Kind::Float, Kind::Bool, Kind::Text, one_of].into_iter().chain(reference);
        let kinds = kinds.chain([Kind::Sprite, Kind::Room, Kind::Asset, Kind::Date, Kind::Any]);
        let is_like_old = |kind: &Kind| std::mem::discriminant(kind) == std::mem::discriminant(old);
        kinds.map(|kind| if is_like_old(&kind) { old.clone() } else { kind }).collect()
    }

    pub fn cell_value(&mut self, ui: &mut Ui, slot: Slot) {
        let is_an_item = !self.path.iter().any(|key| key == "default" || key == "defaults");
        let kind = self.kind().map(|kind| if is_an_item { kind.item().clone() } else { kind });
        match kind {
            Some(Kind::Int) => self.input(ui, Control::Whole(i64::MIN, i64::MAX), slot),
            Some(Kind::Float) => self.input(ui, Control::Number(f64::MIN, f64::MAX), slot),
            Some(Kind::Any) => self.input(ui, Control::Any, slot),
            None | Some(Kind::Text | Kind::Date | Kind::List(_)) => {
                self.input(ui, Control::Text, slot)
            }
            Some(kind) => {
                let (snapshot, has_sprites) = (Arc::clone(self.snapshot), kind == Kind::Sprite);
                let choices = Box::new(move || values_of(&kind, &snapshot));
                self.pick(ui, slot, Offer { choices, is_open: has_sprites, has_sprites });
            }
        }
    }
}

/// From words with commas between them.
fn enum_of(text: &str) -> Option<Kind> {
    let names = text.split([',', '，', '、', '|']).map(str::trim).filter(|name| !name.is_empty());
    let choices: Vec<_> =
        names.map(|name| Choice { name: name.into(), aliases: Vec::new() }).collect();
    (!choices.is_empty() && !text.contains(['=', '#', '(', ')', '（', '）']))
        .then_some(Kind::Enum(choices))
}

/// A reference's table is chosen in a field of its own.
fn menu_name(kind: &Kind) -> String {
    if matches!(kind, Kind::Reference(_)) { tr!("form-type.ref") } else { kind_name(kind) }
}
