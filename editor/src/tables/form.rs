//! One row as a form, with only the fields that its variant has. A table of keys and values is
//! shown as nothing but this.

use bistro_pipeline::tables::{Kind, Record, Value};
use bistro_pipeline::write_back;
use egui::{Align, Id, Label, Layout, RichText, TextEdit, Ui, vec2};

use super::cell_id::CellId;
use super::choices::is_picked;
use super::columns::{describe, is_server_only};
use super::editing::{Draft, Editing};
use super::field::{self, field_name};
use super::listing::Listing;
use super::live::LiveCell;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

const HEIGHT: f32 = 26.0;

pub(super) struct Form<'a> {
    pub listing: &'a Listing,
    pub row: Record<'a>,
    pub cx: &'a PanelContext<'a>,
    pub editing: &'a mut Editing,
    /// The column to bring into view.
    pub wanted: Option<usize>,
}

impl Form<'_> {
    /// Fields beside their names.
    pub fn show_row(&mut self, ui: &mut Ui) {
        let (row, names) = (self.row, (ui.available_width() * 0.36).min(130.0));
        // A value that the variant has no use for stays in view until it is cleared.
        let columns = (0..self.listing.width())
            .filter(|&column| row.has(column) || *row.value(column) != Value::Blank);
        for column in columns {
            self.line(ui, column, [names, ui.available_width() - names - 6.0], false);
        }
    }

    /// Fields between their names and their descriptions, for the keys that match the filter.
    pub fn show_keys(&mut self, ui: &mut Ui, filter: &str) {
        let filter = filter.trim().to_lowercase();
        for (at, column) in self.row.table.schema.columns.iter().enumerate() {
            if [&column.name, &column.description]
                .iter()
                .any(|text| text.to_lowercase().contains(&filter))
            {
                let width = (ui.available_width() * 0.45).min(190.0);
                self.line(ui, at, [width, width], true);
            }
        }
    }

    fn line(
        &mut self,
        ui: &mut Ui,
        column: usize,
        [names, fields]: [f32; 2],
        with_description: bool,
    ) {
        let (schema, palette) = (&self.row.table.schema.columns[column], look::palette(ui));
        let line = ui.horizontal(|ui| {
            ui.allocate_ui_with_layout(
                vec2(names, HEIGHT),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.set_width(names);
                    let ink = if with_description { palette.text } else { palette.weak };
                    if is_server_only(self.row.table, column) {
                        ui.label(look::icon(Icon::Server).size(11.0).color(palette.weak));
                    }
                    let name = Label::new(RichText::new(&schema.name).color(ink))
                        .truncate()
                        .show_tooltip_when_elided(false);
                    ui.add(name).on_hover_ui(|ui| describe(ui, self.row.table, column));
                },
            );
            self.field(ui, column, fields);
            if with_description {
                ui.add(Label::new(RichText::new(&schema.description).weak()).truncate());
            }
        });
        if self.wanted == Some(column) {
            line.response.scroll_to_me(None);
        }
        for problem in self.listing.problems_at(CellId::of(self.row, column)) {
            let words = RichText::new(problem.message())
                .small()
                .color(palette.severity(problem.severity()));
            let message = ui.add(Label::new(words).wrap());
            problem.help().map(|help| message.on_hover_text(help));
        }
    }

    fn field(&mut self, ui: &mut Ui, column: usize, width: f32) {
        let kind = &self.row.table.schema.columns[column].kind;
        let is_locked = write_back::read_only_file(self.cx.sources, self.row, column).is_some();
        let live = self.editing.live(self.cx, self.listing, self.row, column);
        match is_locked || (*kind == Kind::Bool || is_picked(kind)) && live.formula.is_none() {
            true => self.button(ui, (column, live.value), width, is_locked),
            false => self.text(ui, (column, live), width),
        }
    }

    fn button(
        &mut self,
        ui: &mut Ui,
        (column, value): (usize, Value),
        width: f32,
        is_locked: bool,
    ) {
        let row = self.row;
        let field = (&row.table.schema.columns[column], &value);
        let (response, mut painter) =
            field::button(ui, self.cx, vec2(width, HEIGHT), field, is_locked);
        painter.value(row, column, &value);
        if response.clicked() {
            self.editing.commit();
            self.editing.begin(self.cx, self.listing, (row, column), None);
            if let Some(picker) = &mut self.editing.picker {
                picker.anchor = response.rect;
            }
        }
    }

    /// A formula shows its value until its field has the keyboard.
    fn text(&mut self, ui: &mut Ui, (column, live): (usize, LiveCell), width: f32) {
        let (schema, cell_id) =
            (&self.row.table.schema.columns[column], CellId::of(self.row, column));
        let field = Id::unique(("tables field", self.row.table.name(), cell_id.row, &schema.name));
        let has_keyboard = ui.memory(|memory| memory.has_focus(field));
        let was = if has_keyboard {
            live.text_to_edit(self.row, column)
        } else {
            live.text(self.row, column)
        };
        let draft = self.editing.draft.as_ref().filter(|draft| draft.field == field);
        let mut text = draft.map_or(&was, |draft| &draft.text).clone();
        let is_long = schema.kind == Kind::Any || was.contains('\n');
        let editor = if is_long {
            TextEdit::multiline(&mut text).desired_rows(2)
        } else {
            TextEdit::singleline(&mut text)
        };
        let default = schema.default.as_ref().map(Value::to_string).unwrap_or_default();
        let editor = match live.formula {
            Some(_) => {
                editor.prefix(look::icon(Icon::Sigma).size(11.0).color(look::palette(ui).weak))
            }
            None => editor,
        };
        let editor =
            editor.id(field).hint_text(default).desired_width(width).min_size(vec2(width, HEIGHT));
        let response = ui.add(editor.margin(vec2(7.0, 4.0)).align(egui::Align2::LEFT_CENTER));
        if response.accessible_name(field_name(&schema.name)).changed() {
            match self.editing.draft.as_mut().filter(|draft| draft.field == field) {
                Some(draft) => draft.text = text,
                None => {
                    self.editing.commit();
                    self.editing.draft = Some(Draft::new(cell_id, field, text, was));
                }
            }
        }
    }
}
