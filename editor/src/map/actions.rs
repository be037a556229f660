//! Carries out the map's commands, and says which of them can run.

use bistro_base::tr;
use bistro_pipeline::maps::{operations, room_place};

use super::area::Flip;
use super::dialogs::{NewRoom, RenameRoom, ResizeRoom, TerrainDialog};
use super::tool_context::{Selection, ToolContext};
use super::{Layer, MapCommand, MapPanel, PendingFocus, ToolKind, clipboard};
use crate::panel::{PanelContext, Status};

const STANDARD_ROOM: [i32; 2] = [13, 21];
const ZOOM_STEP: f32 = 1.5;

impl MapPanel {
    pub(super) fn status_of(&self, command: MapCommand) -> Status {
        use MapCommand as C;
        let has_cells = self.tool_options.selection.cells(&self.scene).is_some();
        match command {
            C::Take(tool) => Status::on_if(self.tool_options.tool == tool),
            C::Toggle(Layer::Heat) if self.heat.is_none() => Status::Unavailable,
            C::Toggle(Layer::WalkTime)
                if self.reach().is_none() && !self.shows(Layer::WalkTime) =>
            {
                Status::Unavailable
            }
            C::Toggle(layer) => Status::on_if(self.shows(layer)),
            C::AddRoom | C::AddTerrain | C::Paste => Status::Ready,
            C::Cut | C::Copy => Status::ready_if(has_cells),
            C::Delete => Status::ready_if(self.tool_options.selection != Selection::Nothing),
            C::FlipHorizontally | C::FlipVertically => {
                Status::ready_if(has_cells || self.tool_options.floating.is_some())
            }
            _ => Status::ready_if(self.current_room().is_some()),
        }
    }

    pub(super) fn carry_out(&mut self, command: MapCommand, cx: &mut PanelContext) {
        use MapCommand as C;
        let middle = self.camera.viewport().center();
        let work =
            &mut ToolContext { cx, scene: &self.scene, tool_options: &mut self.tool_options };
        match command {
            C::Take(tool) => work.tool_options.take(tool),
            C::Copy | C::Cut => {
                self.copied = clipboard::copy(work).or(self.copied.take());
                if command == C::Cut {
                    clipboard::clear(work, tr!("map-step-cut"));
                }
            }
            C::Paste => clipboard::paste(work, self.copied.as_ref()),
            C::Delete => match work.tool_options.selection.clone() {
                Selection::Thing(thing) => work.remove(&thing),
                _ => clipboard::clear(work, tr!("map-step-erase")),
            },
            C::FlipHorizontally => clipboard::flip(work, Flip::Horizontal),
            C::FlipVertically => clipboard::flip(work, Flip::Vertical),
            C::AddRoom => self.offer_new_room(cx),
            C::AddTerrain => cx.open(TerrainDialog::for_new(&self.scene.terrains)),
            C::Toggle(layer) => self.set_layer(layer, !self.shows(layer)),
            C::FitWorld => self.fit_world(),
            C::ZoomIn => self.camera.zoom_about(middle, ZOOM_STEP),
            C::ZoomOut => self.camera.zoom_about(middle, 1.0 / ZOOM_STEP),
            C::SelectAll
            | C::DuplicateRoom
            | C::RenameRoom
            | C::ResizeRoom
            | C::DeleteRoom
            | C::FitRoom => {
                self.carry_out_in_room(command, cx);
            }
        }
    }

    fn carry_out_in_room(&mut self, command: MapCommand, cx: &mut PanelContext) {
        let Some(site) = self.tool_options.site(&self.scene) else { return };
        let (id, terrains) = (&site.id, &self.scene.terrains);
        match command {
            MapCommand::SelectAll => {
                self.tool_options.take(ToolKind::Select);
                self.tool_options.selection =
                    Selection::Cells { room: id.clone(), area: site.area() };
            }
            MapCommand::DuplicateRoom => {
                let copy = operations::spare_id(cx.sources, id);
                let name = tr!("map-step-duplicate-room", room = id);
                if cx.try_edit(name, |draft| operations::duplicate_room(draft, terrains, id, &copy))
                {
                    self.pending_focus = Some(PendingFocus::Place(room_place(&copy)));
                }
            }
            MapCommand::RenameRoom => cx.open(RenameRoom::new(site)),
            MapCommand::ResizeRoom => cx.open(ResizeRoom::new(site, terrains)),
            MapCommand::DeleteRoom => {
                let name = tr!("map-step-delete-room", room = id);
                if cx.try_edit(name, |draft| operations::delete_room(draft, id)) {
                    self.tool_options.selection = Selection::Nothing;
                    cx.notify(tr!("map-room-deleted", room = site.title()));
                }
            }
            _ => self.camera.fit(site.card()),
        }
    }

    /// A new room is like the current one: of its size, and beside it if it has a page.
    fn offer_new_room(&self, cx: &mut PanelContext) {
        let current = self.tool_options.site(&self.scene);
        let near = current.and_then(|site| site.doc.page).or(self.scene.needs.page.map(|_| [0, 0]));
        let page = near.map(|near| operations::free_pages(cx.sources, near)[0]);
        cx.open(NewRoom::new(
            cx.sources,
            page,
            self.scene.needs.size.or(current.map(|it| it.grid.size())).unwrap_or(STANDARD_ROOM),
            // A field whose size the game fixes has no cells to spare for a wall.
            self.scene.needs.size.is_none(),
        ));
    }
}
