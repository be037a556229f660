//! The palette of terrains.

use bistro_base::tr;
use bistro_pipeline::config::Terrain;
use egui::{Rect, Response, ScrollArea, StrokeKind, Ui, Vec2, vec2};

use super::choice::{choice, name_and_note};
use crate::look::{self, Icon};
use crate::map::dialogs::TerrainDialog;
use crate::map::draw::colours;
use crate::map::tool_context::ToolContext;

const ROW: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext) {
    look::section(ui, &tr!("map-terrains"));
    let terrains = context.scene.terrains.iter().as_slice();
    let list = ScrollArea::vertical().id_salt("terrains").max_height(9.5 * ROW);
    list.show_rows(ui, ROW, terrains.len(), |ui, shown| {
        for terrain in &terrains[shown] {
            let row = row(ui, context, terrain);
            if row.double_clicked() {
                context.cx.open(TerrainDialog::for_existing(terrain, &context.scene.terrains));
            } else if row.clicked() {
                context.tool_options.choose_terrain(terrain.symbol);
            }
        }
    });
    if look::quiet_button(ui, Icon::Plus, &tr!("map-add-terrain")).clicked() {
        context.cx.open(TerrainDialog::for_new(&context.scene.terrains));
    }
}

fn row(ui: &mut Ui, context: &ToolContext, terrain: &Terrain) -> Response {
    let is_chosen = context.tool_options.terrain == terrain.symbol;
    let (rect, response) = choice(ui, vec2(ui.available_width(), ROW), &terrain.label(), is_chosen);
    let (palette, painter) = (look::palette(ui), ui.painter_at(rect));
    let swatch = Rect::from_center_size(rect.left_center() + vec2(14.0, 0.0), Vec2::splat(18.0));
    let colour = colours::of_terrain(&context.scene.terrains, terrain.symbol);
    painter.rect(swatch, 3, colour, (1.0, palette.weak), StrokeKind::Outside);
    if let Some(sprite) =
        context.scene.tileset().and_then(|it| it.sprites_of(terrain.symbol).next())
    {
        context.cx.paint_sprite(&painter, sprite, swatch);
    }
    let going = if terrain.walkable { tr!("map-walkable") } else { tr!("map-blocks") };
    name_and_note(ui, rect, swatch.right() + 8.0, &terrain.label(), &going);
    response.on_hover_text(tr!("map-terrain-tip", symbol = terrain.symbol, value = terrain.value))
}
