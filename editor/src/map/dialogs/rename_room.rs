//! Changes a room's name, and its id, which its file, its doors and the tables follow.

use bistro_base::tr;
use bistro_pipeline::maps::{operations, room_place};
use bistro_pipeline::write_back;

use crate::look;
use crate::map::scene::PlacedRoom;
use crate::map::side::Form;
use crate::panel::{Dialog, PanelContext, Request};

pub struct RenameRoom {
    old_id: String,
    id: String,
    name: String,
    has_started: bool,
}

impl RenameRoom {
    pub fn new(site: &PlacedRoom) -> Self {
        let name = site.doc.name.clone().unwrap_or_default();
        Self { old_id: site.id.clone(), id: site.id.clone(), name, has_started: false }
    }

    fn rename(&self, cx: &mut PanelContext) -> bool {
        let id = self.id.trim();
        let snapshot = cx.snapshot.filter(|_| id != self.old_id);
        let renamed = cx.try_edit(tr!("map-step-rename-room", room = &self.old_id), |draft| {
            if let Some(room) = draft.room_mut(&self.old_id) {
                room.name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty());
            }
            operations::rename_room(draft, &self.old_id, id)?;
            snapshot.map_or(Ok(()), |it| write_back::follow_room(draft, it, &self.old_id, id))
        });
        if renamed {
            cx.request(Request::Reveal(room_place(id)));
        }
        renamed
    }
}

impl Dialog for RenameRoom {
    fn show(&mut self, ctx: &egui::Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("map-rename-title"), super::WIDTH, |ui| {
            let form = &mut Form::new(ui, "rename room");
            let first = form.live_text(&tr!("map-name"), &mut self.name);
            super::start_in(&first, &self.name, &mut self.has_started);
            form.live_text(&tr!("map-id"), &mut self.id);
            ui.weak(tr!("map-id.tip"));
            let new_id = Some(self.id.trim()).filter(|id| *id != self.old_id);
            let objection = new_id.and_then(|id| operations::check_new_id(cx.sources, id).err());
            super::foot(ui, &tr!("map-rename"), objection, || self.rename(cx))
        })
    }
}
