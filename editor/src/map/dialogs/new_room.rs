//! Asks for a new room's id, name and size.

use bistro_base::tr;
use bistro_engine::world::Cell;
use bistro_pipeline::config::{FLOOR, WALL};
use bistro_pipeline::maps::{operations, room_place};
use bistro_pipeline::project::Sources;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::room_files::{Grid, RoomDoc};

use crate::look;
use crate::map::side::Form;
use crate::panel::{Dialog, PanelContext, Request};
use crate::rename::RoomNames;

pub struct NewRoom {
    id: String,
    /// Until one is typed, the id follows the name.
    has_own_id: bool,
    names: RoomNames,
    page: Option<[i32; 2]>,
    size: [i32; 2],
    is_walled: bool,
    has_started: bool,
}

impl NewRoom {
    pub fn new(cx: &PanelContext, page: Option<[i32; 2]>, size: [i32; 2], is_walled: bool) -> Self {
        let id = id_for(cx.sources, "");
        Self {
            id,
            has_own_id: false,
            names: RoomNames::of(&RoomDoc::default(), cx),
            page,
            size,
            is_walled,
            has_started: false,
        }
    }

    fn add(&self, cx: &mut PanelContext) -> bool {
        let area = Area { at: Cell::new(0, 0), size: self.size };
        let symbol = |cell| if self.is_walled && area.is_edge(cell) { WALL } else { FLOOR };
        let mut room =
            RoomDoc { page: self.page, ..RoomDoc::new(Grid::from_fn(self.size, symbol)) };
        self.names.write_to(&mut room);
        let id = self.id.trim();
        let added = cx.try_edit(tr!("map-step-add-room", room = id), |draft| {
            operations::add_room(draft, id, room)
        });
        if added {
            cx.request(Request::Reveal(room_place(id)));
        }
        added
    }
}

/// `Roof garden` gives `roof_garden`. A name with no Latin letters gives `room1`.
fn id_for(sources: &Sources, name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("_").to_lowercase();
    match operations::check_new_id(sources, &id) {
        _ if !id.starts_with(char::is_alphabetic) => operations::spare_id(sources, "room"),
        Ok(()) => id,
        Err(_) => operations::spare_id(sources, &id),
    }
}

impl Dialog for NewRoom {
    fn show(&mut self, ctx: &egui::Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("map-new-room"), super::WIDTH, |ui| {
            let form = &mut Form::new(ui, "new room");
            let mut has_changed = false;
            for (index, (label, name)) in self.names.fields().enumerate() {
                let field = form.live_text(&label, name);
                if index == 0 {
                    look::focus_at_first(&field, name, &mut self.has_started);
                }
                has_changed |= field.changed();
            }
            if has_changed && !self.has_own_id {
                self.id = id_for(cx.sources, &self.names.plain);
            }
            let id = form.live_text(&tr!("map-id"), &mut self.id).on_hover_text(tr!("map-id.tip"));
            self.has_own_id |= id.changed();
            super::size_fields(form, &mut self.size);
            form.switch(&tr!("map-walled"), &mut self.is_walled);
            let objection = operations::check_new_id(cx.sources, self.id.trim()).err();
            super::footer(ui, &tr!("map-add"), objection, || self.add(cx))
        })
    }
}
