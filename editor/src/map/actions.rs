//! Carries out the map's commands, and says which of them can run.

use bistro_base::tr;
use bistro_pipeline::definition::Subject;
use bistro_pipeline::maps::operations;
use bistro_pipeline::selection::{Flip, Selection};
use bistro_pipeline::write_back::rename;

use super::dialogs::{NameStamp, NewRoom, ResizeRoom, TerrainDialog};
use super::scene::PlacedRoom;
use super::tool_context::ToolContext;
use super::waiting::Waiting;
use super::{MapCommand, MapPanel, ToolKind, ViewOption};
use crate::panel::{PanelContext, Status};
use crate::rename::RenameDialog;

const STANDARD_ROOM: [i32; 2] = [13, 21];
const ZOOM_STEP: f32 = 1.5;

impl MapPanel {
    pub(super) fn status_of(&self, command: MapCommand) -> Status {
        use MapCommand as C;
        let has_selection = !self.tool_options.selection.is_empty();
        match command {
            C::Take(tool) => Status::on_if(self.tool_options.tool == tool),
            C::Toggle(ViewOption::Heat) if self.heat.is_none() => Status::Unavailable,
            C::Toggle(ViewOption::WalkTime)
                if self.reach().is_none() && !self.shows(ViewOption::WalkTime) =>
            {
                Status::Unavailable
            }
            C::Toggle(option) => Status::on_if(self.shows(option)),
            C::AddLayer if self.scene.format < 2 => Status::Unavailable,
            C::AddRoom | C::AddTerrain | C::Paste => Status::Ready,
            // The drag would go on with things that are no longer there.
            C::Cut
            | C::Delete
            | C::Duplicate
            | C::Nudge(_)
            | C::FlipHorizontally
            | C::FlipVertically
                if self.pointer_state.is_dragging() =>
            {
                Status::Unavailable
            }
            C::Cut | C::Copy | C::Delete | C::Nudge(_) | C::SaveStamp => {
                Status::ready_if(has_selection)
            }
            C::FlipHorizontally | C::FlipVertically => {
                Status::ready_if(has_selection || self.tool_options.floating.is_some())
            }
            // Its key would seem to be meant for what is selected.
            C::RenameRoom if !self.tool_options.selection.things.is_empty() => Status::Unavailable,
            C::Duplicate if self.tool_options.floating.is_some() => Status::Unavailable,
            _ => Status::ready_if(self.current_room().is_some()),
        }
    }

    pub(super) fn run_command(&mut self, command: MapCommand, cx: &mut PanelContext) {
        use MapCommand as C;
        let middle = self.camera.viewport().center();
        let context =
            &mut ToolContext { cx, scene: &self.scene, tool_options: &mut self.tool_options };
        match command {
            C::Take(ToolKind::Stamp) => {
                context.tool_options.take(ToolKind::Stamp);
                context.tool_options.pick_up_stamp(context.scene);
            }
            C::Take(tool) => context.tool_options.take(tool),
            C::Copy => self.copied = context.copy().or(self.copied.take()),
            C::Cut => self.copied = context.cut().or(self.copied.take()),
            C::Paste => context.paste(self.copied.as_ref()),
            C::Duplicate if !context.tool_options.selection.is_empty() => context.duplicate(),
            C::Duplicate | C::DuplicateRoom => {
                context.when_checked(Waiting::DuplicateRoom(context.tool_options.room.clone()));
            }
            C::Delete => context.delete(),
            C::FlipHorizontally => context.flip(Flip::Horizontal),
            C::FlipVertically => context.flip(Flip::Vertical),
            C::Nudge(direction) => context.nudge(direction.step()),
            C::SaveStamp => {
                if let Some(clip) = context.selected_clip() {
                    cx.open(NameStamp::for_new(clip, cx.sources));
                }
            }
            C::AddRoom => self.offer_new_room(cx),
            C::AddTerrain => cx.open(TerrainDialog::for_new(&self.scene.terrains)),
            C::AddLayer => context.add_layer(),
            C::Toggle(option) => self.set_shown(option, !self.shows(option)),
            C::FitWorld => self.fit_world(),
            C::ZoomIn => self.camera.zoom_about(middle, ZOOM_STEP),
            C::ZoomOut => self.camera.zoom_about(middle, 1.0 / ZOOM_STEP),
            C::SelectAll | C::RenameRoom | C::ResizeRoom | C::DeleteRoom | C::FitRoom => {
                self.run_in_room(command, cx);
            }
        }
    }

    fn run_in_room(&mut self, command: MapCommand, cx: &mut PanelContext) {
        let Some(placed) = self.tool_options.current_room(&self.scene) else { return };
        let (id, terrains) = (&placed.id, &self.scene.terrains);
        match command {
            MapCommand::SelectAll => {
                self.tool_options.take(ToolKind::Select);
                let everything =
                    |room| Selection::everything(&room, vec![placed.area()], self.scene.rules());
                self.tool_options.selection =
                    self.scene.contents(id).map(everything).unwrap_or_default();
            }
            MapCommand::RenameRoom => {
                cx.open(RenameDialog::new(rename::Thing::new(Subject::Room, id), cx))
            }
            MapCommand::ResizeRoom => cx.open(ResizeRoom::new(placed, terrains)),
            MapCommand::DeleteRoom => {
                let name = tr!("map-step-delete-room", room = id);
                if cx.try_edit(name, |draft| operations::delete_room(draft, id)) {
                    self.tool_options.selection = Selection::default();
                    cx.notify(tr!("map-room-deleted", room = placed.title()));
                }
            }
            _ => self.camera.fit(placed.card()),
        }
    }

    /// A new room is like the current one: of its size, and beside it if it has a page.
    fn offer_new_room(&self, cx: &mut PanelContext) {
        let current = self.tool_options.current_room(&self.scene);
        let near = current.and_then(|room| room.doc.page).or(self.scene.needs.page.map(|_| [0, 0]));
        let page = near.map(|near| operations::free_pages(cx.sources, near)[0]);
        self.offer_room_like(current, page, cx);
    }

    pub(super) fn offer_room_like(
        &self,
        model: Option<&PlacedRoom>,
        page: Option<[i32; 2]>,
        cx: &mut PanelContext,
    ) {
        let fixed = self.scene.needs.size;
        let size = fixed.or(model.map(|room| room.grid.size())).unwrap_or(STANDARD_ROOM);
        // A field whose size the game fixes has no cells to spare for a wall.
        cx.open(NewRoom::new(cx, page, size, fixed.is_none()));
    }
}
