//! The one undo history, and drags.

use std::cell::RefCell;

use bistro_base::disk::Blob;
use bistro_base::problems::CellRef;
use bistro_editor::shell::Tab;
use bistro_pipeline::project::Sources;
use bistro_pipeline::room_files::{DoorEnd, DoorPair};
use bistro_runtime::content::Cell;
use bistro_workbook::{Entry, Raw};
use egui::{Key, pos2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{build_wall, has_wall};
use crate::harness::{Folder, TestEditor};

/// The middle of the status bar, where a press does nothing.
const NOWHERE: egui::Pos2 = pos2(1100.0, 990.0);

fn paint_in_drag(editor: &mut TestEditor, x: i32) {
    let wall =
        |draft: &mut Sources| draft.room_mut("left1").unwrap().grid.set(Cell { x, y: 1 }, '#');
    editor.with_context(|_, cx| cx.gesture("Paint".into(), wall));
}

fn top_row(editor: &TestEditor) -> String {
    editor.sources().room("left1").unwrap().grid.rows().nth(1).unwrap().iter().collect()
}

#[test]
fn a_drag_is_one_step() {
    let mut editor = TestEditor::tiny();
    editor.hold(NOWHERE, true);
    (1..4).for_each(|x| paint_in_drag(&mut editor, x));
    editor.hold(NOWHERE, false).wait_idle();
    assert_eq!((top_row(&editor).as_str(), editor.history()), ("####..#", vec!["Paint"]));
    assert_eq!(top_row(editor.click("Undo: Paint")), "#.....#");
}

#[test]
fn escape_rolls_a_drag_back_and_the_rest_of_it_does_nothing() {
    let mut editor = TestEditor::tiny();
    paint_in_drag(editor.hold(NOWHERE, true), 1);
    paint_in_drag(editor.key(Key::Escape), 2);
    editor.hold(NOWHERE, false).wait_idle();
    assert_eq!((top_row(&editor).as_str(), editor.history()), ("#.....#", vec![]));
    assert!(!editor.workspace().is_unsaved());
}

#[test]
fn the_history_panel_goes_to_any_step() {
    let mut editor = TestEditor::tiny();
    paint_in_drag(editor.edit(build_wall), 1);
    assert!(!has_wall(editor.show(Tab::History).click("Open the project")));
    assert!(has_wall(editor.click("Test edit")));
    assert_eq!((top_row(&editor).as_str(), editor.history()), ("#.....#", vec!["Test edit"]));
}

#[derive(Clone, Debug)]
enum Move {
    Paint(i32, i32, char),
    Resize(i32, i32),
    CopyRoom,
    RemoveRoom,
    RenameRoom,
    AddDoor(i32),
    RemoveDoor,
    SetCell(usize, u32, u32, String),
    InsertRow(usize, u32),
    RemoveRow(usize, usize),
    PutAsset(u8),
    RemoveImage,
    Rename(String),
    Undo,
    Redo,
    Save,
}

const WORKBOOKS: [&str; 2] = ["tables/foods.csv", "tables/notes.xlsx"];

fn any_move() -> impl Strategy<Value = Move> {
    let plain =
        [Move::CopyRoom, Move::RemoveRoom, Move::RenameRoom, Move::RemoveDoor, Move::RemoveImage];
    prop_oneof![
        2 => (0..7, 0..7, prop::sample::select(vec!['#', '.'])).prop_map(|(x, y, it)| Move::Paint(x, y, it)),
        1 => (1..12, 1..12).prop_map(|(width, height)| Move::Resize(width, height)),
        3 => prop::sample::select(plain.to_vec()),
        1 => (0..7).prop_map(Move::AddDoor),
        3 => (0..2usize, 0..5u32, 0..6u32, "[a-c面,\"]{0,3}").prop_map(|(it, row, column, text)| Move::SetCell(it, row, column, text)),
        2 => (0..2usize, 0..5u32).prop_map(|(it, row)| Move::InsertRow(it, row)),
        2 => (0..2usize, 0..4usize).prop_map(|(it, row)| Move::RemoveRow(it, row)),
        1 => (0..3u8).prop_map(Move::PutAsset),
        1 => "[A-Z]{1,4}".prop_map(Move::Rename),
        3 => prop::sample::select(vec![Move::Undo, Move::Redo, Move::Save]),
    ]
}

fn change(draft: &mut Sources, step: &Move) -> Option<()> {
    fn sheet(draft: &mut Sources, index: usize) -> Option<&mut bistro_workbook::Sheet> {
        Some(std::sync::Arc::make_mut(draft.workbook_mut(WORKBOOKS[index])?.sheets.first_mut()?))
    }
    match step.clone() {
        Move::Paint(x, y, symbol) => draft.room_mut("left1")?.grid.set(Cell { x, y }, symbol),
        Move::Resize(width, height) => {
            let grid = &mut draft.room_mut("mid")?.grid;
            *grid = grid.resized([width, height], [0, 0], '.');
        }
        Move::CopyRoom => draft.set_room("left1", (**draft.room("mid")?).clone()),
        Move::RemoveRoom => draft.remove("rooms/left1.json"),
        Move::RenameRoom => draft.rename("rooms/left1.json", "rooms/beach.json"),
        Move::AddDoor(x) => {
            let [a, b] = ["mid", "left1"].map(|room| DoorEnd::new(room, Cell { x, y: 1 }));
            draft.doors_mut()?.pairs.push(DoorPair::new(a, b));
        }
        Move::RemoveDoor => drop(draft.doors_mut()?.pairs.pop()),
        Move::SetCell(it, row, column, text) => {
            sheet(draft, it)?.set_at(CellRef::new(row, column), Raw::Text(text.into()))
        }
        Move::InsertRow(it, row) => {
            _ = sheet(draft, it)?.insert_row(row, vec![Entry::new(0, Raw::Number(9.0))])
        }
        Move::RemoveRow(it, row) => {
            let sheet = sheet(draft, it)?;
            sheet.remove_row(sheet.rows.get(row)?.handle);
        }
        Move::PutAsset(byte) => draft.put_bytes("assets/tune.bin", Blob::new([byte])),
        Move::RemoveImage => draft.remove("art/foods/eggs.png"),
        Move::Rename(name) => {
            draft.edit_config(|config| config.set(&["name"], name.as_str())).ok()?
        }
        Move::Undo | Move::Redo | Move::Save => {}
    }
    Some(())
}

fn tiny_with_a_workbook() -> Folder {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let rows = [["id", "text"], ["1", "one"], ["2", "two"]];
    workbook.add_worksheet().set_name("notes").unwrap().write_row_matrix(0, 0, rows).unwrap();
    let folder = Folder::tiny();
    folder.write(WORKBOOKS[1], workbook.save_to_buffer().unwrap());
    folder
}

#[test]
fn any_edits_all_undone_restore_the_project() {
    let folder = tiny_with_a_workbook();
    let editor = RefCell::new(folder.open());
    editor.borrow_mut().show(Tab::History).command("Fill the window");
    let (bytes, sources) = (folder.files_in(""), editor.borrow().sources().clone());
    let config = Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&prop::collection::vec(any_move(), 1..24), |moves| {
        let editor = &mut *editor.borrow_mut();
        editor.edit(build_wall);
        for step in &moves {
            match step {
                Move::Undo => _ = editor.ctrl(Key::Z),
                Move::Redo => _ = editor.ctrl(Key::Y),
                Move::Save => _ = editor.ctrl(Key::S),
                _ => {
                    let workspace = editor.harness.state_mut().workspace_mut().unwrap();
                    workspace.with_context(|_, cx| {
                        cx.edit("Move".into(), |draft| _ = change(draft, step))
                    });
                }
            }
        }
        editor.wait_idle().click("Open the project");
        prop_assert_eq!(editor.sources().changed_paths(&sources), Vec::<&str>::new());
        editor.ctrl(Key::S);
        prop_assert!(folder.files_in("") == bytes, "the files differ");
        Ok(())
    });
    outcome.unwrap();
}
