//! Adding, renaming, reordering and deleting the layers of the room in hand.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::room_files::{RoomDoc, RoomLayer};

use super::tool_context::{Step, ToolContext};

impl ToolContext<'_, '_> {
    /// Puts an empty layer on top, and takes up the tool that paints it.
    pub fn add_layer(&mut self) {
        let Some(placed) = self.tool_options.current_room(self.scene) else { return };
        let mut names = (1..).map(|number: u32| tr!("map-new-layer", number = number));
        let name = names.find(|name| placed.doc.layer(name).is_none()).unwrap_or_default();
        let add = |room: &mut RoomDoc| {
            room.layer_to_paint(&name, placed.grid.size());
            Ok(())
        };
        if self.change_room(tr!("map-step-add", thing = "layer"), add) {
            self.tool_options.layers.choose(Some(&name));
            self.tool_options.take(self.tool_options.painting_tool);
        }
    }

    /// Gives a layer another name, tags or place among the things. Its cells stay as they are.
    pub fn change_layer(&mut self, index: usize, changed: RoomLayer) {
        let name = changed.name.clone();
        let change = |room: &mut RoomDoc| room.change_layer(index, changed);
        if self.change_room(tr!("map-step-change", thing = "layer"), change) {
            self.tool_options.layers.choose(Some(&name));
        }
    }

    pub fn swap_layers(&mut self, one: usize, other: usize) {
        self.change_room(tr!("map-step-move", thing = "layer"), |room| {
            if one.max(other) < room.layers.len() {
                room.layers.swap(one, other);
            }
            Ok(())
        });
    }

    pub fn delete_layer(&mut self, index: usize) {
        let delete = |room: &mut RoomDoc| {
            if index < room.layers.len() {
                room.layers.remove(index);
            }
            Ok(())
        };
        if self.change_room(tr!("map-step-remove", thing = "layer"), delete) {
            self.tool_options.layers.choose(None);
        }
    }

    fn change_room(
        &mut self,
        name: String,
        change: impl FnOnce(&mut RoomDoc) -> Result<(), Problem>,
    ) -> bool {
        let id = self.tool_options.room.clone();
        self.edit(Step::Whole, name, |draft| draft.room_mut(&id).map_or(Ok(()), change)).is_some()
    }
}
