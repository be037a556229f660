//! The map panel, on the tiny project:
//!
//! ```text
//! left1      mid
//! #######    #######
//! #.....#    #..Ts.#     T table1, V vase, s their spots
//! #..#..#    #.###.#
//! #..#..D    D.....#     D the door
//! #s.#..#    #.....#
//! #V.#..#    #.wqw.#     w waiters, q the queue
//! #######    ###q###
//! ```

mod doors;
mod furniture;
mod insight;
mod layers;
mod marks;
mod objects;
mod painting;
mod rooms;
mod selecting;
mod stamps;
mod view;

use bistro_editor::shell::Tab;
use bistro_pipeline::room_files::RoomDoc;
use egui::{Key, Modifiers, PointerButton, Pos2};

use crate::harness::{Folder, TestEditor};

/// A room and a cell of it.
pub type At = (&'static str, i32, i32);

/// The tiny project, with the map holding the keyboard and this tool in hand.
fn with_tool(key: Key) -> TestEditor {
    in_project(&tiny(), key)
}

/// Without its one warning.
fn tiny() -> Folder {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "\n[checks]\nunordered-dish = \"allow\"\n");
    folder
}

fn in_project(folder: &Folder, key: Key) -> TestEditor {
    let mut editor = folder.open();
    // With the map alone in the window, a frame costs far less.
    editor.show(Tab::Map).ctrl(Key::Num0).key(key);
    editor
}

/// The map's own ways of looking and acting.
pub trait OnTheMap {
    fn at(&self, at: At) -> Pos2;
    fn room(&self, id: &str) -> &RoomDoc;
    fn rows(&self, id: &str) -> Vec<String>;
    fn stroke(&mut self, button: PointerButton, keys: Modifiers, cells: &[At]) -> &mut TestEditor;
    fn point_at(&mut self, at: At) -> &mut TestEditor;

    /// With one cell, a click.
    fn left(&mut self, cells: &[At]) -> &mut TestEditor {
        self.stroke(PointerButton::Primary, Modifiers::NONE, cells)
    }

    fn right(&mut self, cells: &[At]) -> &mut TestEditor {
        self.stroke(PointerButton::Secondary, Modifiers::NONE, cells)
    }

    fn shift(&mut self, cells: &[At]) -> &mut TestEditor {
        self.stroke(PointerButton::Primary, Modifiers::SHIFT, cells)
    }

    fn alt(&mut self, cells: &[At]) -> &mut TestEditor {
        self.stroke(PointerButton::Primary, Modifiers::ALT, cells)
    }

    /// Drags, and presses Escape before letting go.
    fn abandon(&mut self, from: At, to: At) -> &mut TestEditor;
}

impl OnTheMap for TestEditor {
    fn at(&self, (room, x, y): At) -> Pos2 {
        self.panels().map.cell_position(room, [x, y]).expect("the room is on the map")
    }

    fn room(&self, id: &str) -> &RoomDoc {
        self.sources().room(id).expect("the room exists")
    }

    fn rows(&self, id: &str) -> Vec<String> {
        self.room(id).grid.clone().into()
    }

    fn stroke(&mut self, button: PointerButton, keys: Modifiers, cells: &[At]) -> &mut TestEditor {
        let path: Vec<_> = cells.iter().map(|cell| self.at(*cell)).collect();
        self.drag_with(button, keys, &path)
    }

    fn point_at(&mut self, at: At) -> &mut TestEditor {
        self.move_to(self.at(at)).wait_idle()
    }

    fn abandon(&mut self, from: At, to: At) -> &mut TestEditor {
        let [from, to] = [from, to].map(|cell| self.at(cell));
        self.hold(from, true).move_to(to).key(Key::Escape).move_to(from).hold(to, false).wait_idle()
    }
}
