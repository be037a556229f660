//! Asks for a room's new size, and which side or corner of it stays put.

use bistro_base::tr;
use bistro_pipeline::config::Terrains;
use bistro_pipeline::maps::operations;
use egui::{Ui, Vec2};

use crate::look::{self, Icon};
use crate::map::scene::PlacedRoom;
use crate::map::side::Form;
use crate::panel::{Dialog, PanelContext};

pub struct ResizeRoom {
    id: String,
    terrains: Terrains,
    old_size: [i32; 2],
    size: [i32; 2],
    /// Across and down, in halves of the room.
    anchor: [i32; 2],
    /// The size of its background, if it has one.
    art: Option<[f32; 2]>,
    stays_on_art: bool,
}

const ANCHORS: [[(Icon, &str); 3]; 3] = [
    [(Icon::ArrowUpLeft, "top-left"), (Icon::ArrowUp, "top"), (Icon::ArrowUpRight, "top-right")],
    [(Icon::ArrowLeft, "left"), (Icon::Dot, "middle"), (Icon::ArrowRight, "right")],
    [
        (Icon::ArrowDownLeft, "bottom-left"),
        (Icon::ArrowDown, "bottom"),
        (Icon::ArrowDownRight, "bottom-right"),
    ],
];

impl ResizeRoom {
    pub fn new(room: &PlacedRoom, terrains: &Terrains) -> Self {
        let size = room.grid.size();
        Self {
            id: room.id.clone(),
            terrains: terrains.clone(),
            old_size: size,
            size,
            anchor: [0, 0],
            art: room.doc.background.as_ref().map(|_| room.page.size().into()),
            stays_on_art: true,
        }
    }

    fn anchors(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for (y, row) in (0..).zip(ANCHORS) {
            ui.horizontal(|ui| {
                for (x, (icon, side)) in (0..).zip(row) {
                    let label = tr!("map-anchor-at", side = side);
                    if look::icon_toggle(ui, icon, &label, self.anchor == [x, y]).clicked() {
                        self.anchor = [x, y];
                    }
                }
            });
        }
    }

    fn resize(&self, cx: &mut PanelContext) -> bool {
        let shift =
            [0, 1].map(|axis| (self.size[axis] - self.old_size[axis]) * self.anchor[axis] / 2);
        cx.try_edit(tr!("map-step-resize-room", room = &self.id), |draft| {
            if let Some(art) = self.art.filter(|_| self.stays_on_art && self.size != self.old_size)
            {
                operations::pin_grid(draft, &self.terrains, &self.id, art)?;
            } else if let Some(room) = draft.room_mut(&self.id).filter(|_| !self.stays_on_art) {
                (room.cell_size, room.origin) = (None, None);
            }
            operations::resize_room(draft, &self.terrains, &self.id, self.size, shift)
        })
    }
}

impl Dialog for ResizeRoom {
    fn show(&mut self, ctx: &egui::Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("map-resize-title"), super::WIDTH, |ui| {
            let form = &mut Form::new(ui, "resize room");
            super::size_fields(form, &mut self.size);
            form.row(&tr!("map-anchor"), |ui| ui.vertical(|ui| self.anchors(ui)));
            if self.art.is_some() {
                form.switch(&tr!("map-stays-on-art"), &mut self.stays_on_art);
            }
            ui.weak(tr!("map-resize-note"));
            super::footer(ui, &tr!("map-resize"), None, || self.resize(cx))
        })
    }
}
