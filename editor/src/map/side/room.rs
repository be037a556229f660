//! The inspector for a room.

use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_pipeline::maps::operations;
use bistro_pipeline::room_files::RoomDoc;
use egui::{ComboBox, Ui, Vec2};

use super::Form;
use crate::look::{self, Icon};
use crate::map::scene::PlacedRoom;
use crate::map::tool_context::ToolContext;
use crate::panel::{PanelContext, Request};

/// Enough for every background of a large game, and few enough to lay out at once.
const MAX_SPRITES: usize = 200;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext) {
    let Some(placed) = context.tool_options.current_room(context.scene) else { return };
    look::section(ui, &tr!("map-room"));
    let (mut room, id) = (RoomDoc::clone(&placed.doc), &placed.id);
    let form = &mut Form::new(ui, id);
    if let Some(name) = form.text(&tr!("map-name"), room.name.as_deref().unwrap_or_default()) {
        room.name = Some(name).filter(|name| !name.is_empty());
    }
    for language in context.cx.snapshot.iter().flat_map(|it| it.config.other_languages()) {
        if let Some(name) = form.text(language, room.name_in(language).unwrap_or_default()) {
            room.set_name_in(language, &name);
        }
    }
    form.fact(&tr!("map-id"), id);
    form.fact(&tr!("map-size"), &format!("{} × {}", placed.grid.width(), placed.grid.height()));
    if let Some(source) = &room.grid_from {
        let place = Place::file(&source.file).sheet(source.sheet.as_deref().unwrap_or_default());
        let file = context.cx.root.join(&source.file);
        let link = form.row(&tr!("map-drawn-in"), |ui| {
            look::quiet_button(ui, Icon::Sheet, &tr!("map-open-sheet"))
        });
        if link.on_hover_text(place.to_string()).clicked() {
            context.cx.request(Request::OpenOutside(file));
        }
    }
    form.row(&tr!("map-background"), |ui| {
        background(ui, context.cx, context.scene.page(), &mut room.background)
    });
    form.tags(&mut room.tags);
    let page = page(form, context.cx, room.page);
    alignment(form, placed, &mut room);

    if page != room.page {
        let name = tr!("map-step-move-room", room = id);
        context.edit(form.step(), name, |draft| operations::move_room(draft, id, page));
    } else if room != *placed.doc {
        context.edit(form.step(), tr!("map-step-change-room", room = id), |draft| {
            draft.set_room(id, room);
            Ok(())
        });
    }
}

fn page(form: &mut Form, cx: &PanelContext, mut page: Option<[i32; 2]>) -> Option<[i32; 2]> {
    let mut has_page = page.is_some();
    if form.switch(&tr!("map-has-page"), &mut has_page) {
        return has_page.then(|| operations::free_pages(cx.sources, [0, 0])[0]);
    }
    form.numbers(&tr!("map-page"), page.as_mut()?, &[-1000..=1000]);
    page
}

/// Switching it on starts from where the grid already is.
fn alignment(form: &mut Form, placed: &PlacedRoom, room: &mut RoomDoc) {
    let rounded = |pixels: f32| (f64::from(pixels) * 100.0).round() / 100.0;
    let corner = placed.floor.min - placed.page.min;
    let shown = (
        [room.cell_size.unwrap_or(rounded(placed.cell_size()))],
        room.origin.unwrap_or([corner.x, corner.y].map(rounded)),
    );
    let (mut size, mut origin) = shown;
    let mut is_aligned = room.cell_size.is_some() || room.origin.is_some();
    let switched = form.switch(&tr!("map-aligned"), &mut is_aligned);
    if is_aligned {
        form.numbers(&tr!("map-cell-size"), &mut size, &[0.1..=1280.0]);
        form.pixels(&tr!("map-origin"), &mut origin);
    }
    if switched || (size, origin) != shown {
        (room.cell_size, room.origin) = is_aligned.then_some((size[0], origin)).unzip();
    }
}

/// Sprites that are nearest to the screen's size come first.
fn background(ui: &mut Ui, cx: &PanelContext, page: Vec2, chosen: &mut Option<String>) {
    let (label, none) = (tr!("map-background"), tr!("map-no-background"));
    let list =
        ComboBox::from_id_salt("background").width(ui.available_width()).height(320.0).truncate();
    let list = list.selected_text(chosen.clone().unwrap_or(none.clone())).show_ui(ui, |ui| {
        ui.selectable_value(chosen, None, none);
        let atlases = cx.snapshot.iter().flat_map(|snapshot| snapshot.art.atlases.values());
        let mut sprites: Vec<_> = atlases.flat_map(|atlas| &atlas.frames).collect();
        sprites.sort_by_key(|(_, frame)| {
            let size = Vec2::from(frame.source_size.map(|side| side as f32)) / frame.scale as f32;
            (size - page).length() as u32 / 100
        });
        for (name, _) in sprites.into_iter().take(MAX_SPRITES) {
            ui.horizontal(|ui| {
                let (thumbnail, _) =
                    ui.allocate_exact_size(Vec2::splat(30.0), egui::Sense::hover());
                cx.paint_sprite(ui.painter(), name, thumbnail);
                ui.selectable_value(chosen, Some(name.clone()), name);
            });
        }
    });
    list.response.accessible_name(label);
}
