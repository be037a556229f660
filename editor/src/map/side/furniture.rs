//! The palette of furniture: first the groups that no room has yet, then those to copy.

use bistro_base::tr;
use bistro_pipeline::write_back::furniture;
use egui::{Align2, FontId, ScrollArea, Ui, vec2};

use super::Form;
use super::choice::choice;
use crate::look::{self, Icon};
use crate::map::furniture_palette::Group;
use crate::map::tool_context::{Step, ToolContext};

const COLUMNS: usize = 4;
const TILE: f32 = 49.0;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext) {
    let (furniture_palette, placed) = (&context.scene.furniture_palette, context.scene.placed());
    if furniture_palette.groups.is_empty() {
        look::section(ui, &tr!("map-furniture"));
        Form::new(ui, "furniture").live_text(&tr!("map-group"), &mut context.tool_options.group);
        return;
    }
    let (standing, spare): (Vec<_>, Vec<_>) =
        furniture_palette.groups.iter().partition(|it| placed.contains(it.id.as_str()));
    if furniture_palette.group(&context.tool_options.group).is_none() {
        context.tool_options.group =
            spare.first().unwrap_or(&&furniture_palette.groups[0]).id.clone();
    }
    if !spare.is_empty() {
        tiles(ui, context, &tr!("map-not-placed"), &spare);
        if let Some(group) = spare.iter().find(|group| group.id == context.tool_options.group) {
            let tip = tr!("map-delete-group.tip", group = &group.id);
            offer_deletion(ui, context, &tr!("map-delete-group"), tip, &[group]);
        }
        if spare.len() > 1 {
            let label = tr!("map-delete-groups", count = spare.len());
            offer_deletion(ui, context, &label, tr!("map-delete-groups.tip"), &spare);
        }
    }
    if !standing.is_empty() {
        tiles(ui, context, &tr!("map-place-a-copy"), &standing);
    }
}

fn tiles(ui: &mut Ui, context: &mut ToolContext, title: &str, groups: &[&Group]) {
    look::section(ui, title);
    let list = ScrollArea::vertical().id_salt(title).max_height(4.7 * TILE);
    list.show_rows(ui, TILE, groups.len().div_ceil(COLUMNS), |ui, shown| {
        for row in groups.chunks(COLUMNS).take(shown.end).skip(shown.start) {
            ui.horizontal(|ui| row.iter().for_each(|group| tile(ui, context, group)));
        }
    });
}

fn tile(ui: &mut Ui, context: &mut ToolContext, group: &Group) {
    let (rect, response) =
        choice(ui, vec2(TILE, TILE), &group.id, context.tool_options.group == group.id);
    let painter = ui.painter_at(rect);
    if !context.cx.paint_sprite(&painter, &group.sprite, rect.shrink(4.0)) {
        let ink = look::palette(ui).text;
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            &group.id,
            FontId::proportional(10.0),
            ink,
        );
    }
    let [width, height] = group.size;
    let tip =
        tr!("map-group-tip", name = &group.name, group = &group.id, width = width, height = height);
    if response.on_hover_text(tip).clicked() {
        context.tool_options.group = group.id.clone();
    }
}

/// A group that is not placed is an error, so the other way to mend it is at hand too.
fn offer_deletion(
    ui: &mut Ui,
    context: &mut ToolContext,
    label: &str,
    tip: String,
    groups: &[&Group],
) {
    let clicked = look::quiet_button(ui, Icon::Trash2, label).on_hover_text(tip).clicked();
    if let Some(table) = context.scene.furniture_palette.table.as_ref().filter(|_| clicked) {
        let ids: Vec<_> = groups.iter().map(|group| group.id.as_str()).collect();
        let name = tr!("map-step-delete-group", group = ids.join(", "));
        context.edit(Step::Whole, name, |draft| furniture::delete_groups(draft, table, &ids));
    }
}
