//! The half of the import dialog in which the sheet's headings and words are matched to the table.

use bistro_base::names::same_name;
use bistro_base::tr;
use bistro_pipeline::config::Mapping;
use bistro_pipeline::tables::Column;
use bistro_pipeline::write_back::{Match, Word};
use egui::{Align, ComboBox, Label, Layout, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::Plan;
use crate::look::{self, Icon};

const CHOICE_WIDTH: f32 = 170.0;

pub(super) fn show(ui: &mut Ui, height: f32, plan: &Plan, mapping: &mut Mapping) {
    let table = plan.snapshot.tables.get(&plan.choices.table);
    let columns = table.map_or(&[][..], |table| &table.schema.columns);
    let import = &plan.import;
    let area = ScrollArea::vertical().id_salt("matching").auto_shrink(false);
    area.min_scrolled_height(height).max_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        look::section(ui, &tr!("tables-import-columns"));
        for found in &import.matches {
            line(ui, &found.heading, &found.example, |ui| heading(ui, found, columns, mapping));
        }
        if !import.words.is_empty() {
            look::section(ui, &tr!("tables-import-words"));
        }
        for word in &import.words {
            line(ui, &word.word, &word.column, |ui| meaning(ui, word, mapping));
        }
        let is_asked = |column: &&Column| {
            !column.optional || plan.choices.mapping.default_text(&column.name).is_some()
        };
        let lacking: Vec<_> = columns
            .iter()
            .filter(|column| import.lacking.contains(&column.name))
            .filter(is_asked)
            .collect();
        if !lacking.is_empty() {
            look::section(ui, &tr!("tables-import-defaults"));
        }
        for column in lacking {
            line(ui, &column.name, &column.kind.to_string(), |ui| default(ui, column, mapping));
        }
    });
}

fn line(ui: &mut Ui, name: &str, detail: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let width = (ui.available_width() - CHOICE_WIDTH - 48.0).max(40.0);
        ui.allocate_ui_with_layout(vec2(width, 24.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(width);
            ui.add(Label::new(name).truncate());
            ui.add(Label::new(RichText::new(detail).small().weak()).truncate());
        });
        ui.label(look::icon(Icon::ArrowRight).weak());
        ui.push_id((name, detail), control);
    });
}

fn heading(ui: &mut Ui, found: &Match, columns: &[Column], mapping: &mut Mapping) {
    let (left_out, added) = (tr!("tables-import-leave-out"), tr!("tables-import-add-column"));
    let shown = match &found.column {
        None => RichText::new(&left_out).weak(),
        Some(_) if found.is_new => RichText::new(&added).color(look::palette(ui).info),
        Some(column) => RichText::new(column),
    };
    let mut chosen = None;
    let list = ComboBox::from_id_salt("column")
        .width(CHOICE_WIDTH)
        .truncate()
        .selected_text(shown)
        .show_ui(ui, |ui| {
            let is_known = columns.iter().any(|column| same_name(&column.name, &found.heading));
            let own = columns.iter().map(|column| (&*column.name, &column.name));
            for (name, label) in
                own.chain((!is_known).then_some((&*found.heading, &added))).chain([("", &left_out)])
            {
                if ui
                    .selectable_label(found.column.as_deref().unwrap_or("") == name, label)
                    .clicked()
                {
                    chosen = Some(name.to_owned());
                }
            }
        });
    list.response.accessible_name(tr!("tables-import-match", heading = &found.heading));
    if let Some(column) = chosen {
        mapping.columns.insert(found.heading.clone(), column);
    }
}

fn meaning(ui: &mut Ui, word: &Word, mapping: &mut Mapping) {
    let known = mapping.values.get(&word.column).and_then(|words| words.get(&word.word)).cloned();
    let shown = known.as_ref().map_or_else(
        || RichText::new(tr!("tables-import-choose")).color(look::palette(ui).error),
        RichText::new,
    );
    let list = ComboBox::from_id_salt("value")
        .width(CHOICE_WIDTH)
        .truncate()
        .selected_text(shown)
        .show_ui(ui, |ui| {
            for choice in &word.choices {
                if ui.selectable_label(known.as_ref() == Some(choice), choice).clicked() {
                    mapping
                        .values
                        .entry(word.column.clone())
                        .or_default()
                        .insert(word.word.clone(), choice.clone());
                }
            }
        });
    list.response.accessible_name(tr!("tables-import-meaning", word = &word.word));
}

fn default(ui: &mut Ui, column: &Column, mapping: &mut Mapping) {
    let mut text = mapping.default_text(&column.name).unwrap_or_default();
    let field = TextEdit::singleline(&mut text)
        .hint_text(tr!("tables-import-default-hint"))
        .desired_width(CHOICE_WIDTH);
    if ui.add(field).accessible_name(tr!("tables-import-default", column = &column.name)).changed()
    {
        mapping.defaults.retain(|name, _| !same_name(name, &column.name));
        mapping.defaults.extend((!text.is_empty()).then(|| (column.name.clone(), text.into())));
    }
}
