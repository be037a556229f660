//! Adding, duplicating, renaming, resizing, moving and deleting rooms.

use bistro_editor::shell::Tab;
use bistro_runtime::content::Cell;
use egui::Key;

use super::{OnTheMap, in_project, tiny, with_tool};
use crate::harness::Folder;

#[test]
fn a_new_room_is_built_furnished_and_connected_without_a_text_file() {
    let mut editor = with_tool(Key::V);
    editor
        .key(Key::Minus)
        .click("Add a room to the right of mid")
        .type_text("Terrace")
        .key(Key::Enter);
    assert_eq!(
        (editor.room("terrace").page, editor.problem_codes()),
        (Some([1, 0]), vec!["unreachable-room"])
    );
    editor.key(Key::D).left(&[("mid", 6, 3)]).left(&[("terrace", 0, 3)]);
    editor.key(Key::T).click("vase").left(&[("terrace", 3, 3)]).ctrl(Key::S);
    assert!(editor.problem_codes().is_empty() && editor.snapshot().playable.is_some());
    assert_eq!(editor.folder.json("rooms/terrace.json")["name"], "Terrace");
}

#[test]
fn a_project_with_no_rooms_offers_the_first() {
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 1");
    let mut editor = in_project(&folder, Key::V);
    editor.click("Add a room").fill("Width", "26").click("Put a wall round it").click("Add");
    assert_eq!((editor.room("room1").grid.size(), editor.room("room1").page), ([26, 21], None));
    assert_eq!(editor.rows("room1")[0], ".".repeat(26));
}

#[test]
fn what_is_typed_in_the_inspector_is_kept_when_a_key_turns_to_another_panel() {
    let mut editor = with_tool(Key::V);
    editor.fill("Name", "Parlour").ctrl(Key::Num3);
    assert_eq!(editor.room("mid").name.as_deref(), Some("Parlour"));
    assert_eq!(editor.harness.state().focused(), Tab::Art);
}

#[test]
fn an_id_that_is_taken_is_refused_as_it_is_typed() {
    let mut editor = with_tool(Key::N);
    editor.fill("Id", "MID").key(Key::Enter).assert_shows("there is already a room");
    assert!(editor.history().is_empty());
}

#[test]
fn a_duplicate_takes_a_free_page_and_breaks_nothing() {
    let mut editor = with_tool(Key::V);
    editor.ctrl(Key::D);
    assert_eq!((editor.rows("mid1"), editor.room("mid1").page), (editor.rows("mid"), Some([1, 0])));
    assert_eq!(
        (editor.room("mid1").furniture[0].group.as_str(), editor.problem_codes()),
        ("table2", vec![])
    );
    assert_eq!(editor.history(), ["Duplicate room mid"]);
    editor.assert_shows("A new door leads in from Hall");
}

#[test]
fn the_file_and_the_doors_follow_a_renamed_room() {
    let mut editor = with_tool(Key::F2);
    editor.fill("Id", "大厅").click("Rename").ctrl(Key::S);
    assert_eq!(editor.folder.json("doors.json")[0]["a"]["room"], "大厅");
    assert!(
        editor.folder.path("rooms/大厅.json").exists()
            && !editor.folder.path("rooms/mid.json").exists()
    );
}

#[test]
fn a_room_is_named_and_renamed_in_each_language() {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2\nlanguages = ['en', 'zh-CN']");
    let mut editor = in_project(&folder, Key::F2);
    editor.fill("zh-CN", "大厅").click("Rename");
    assert_eq!(editor.room("mid").name_in("zh-CN"), Some("大厅"));
    editor.key(Key::N).type_text("Loft").fill("zh-CN", "阁楼").click("Add");
    assert_eq!(Vec::from_iter(editor.room("loft").names()), ["Loft", "阁楼"]);
}

#[test]
fn cells_of_type_room_follow_a_renamed_room() {
    let folder = Folder::tiny();
    let stages = "id,at,then,note\nint,room,room[],string\n1,mid,left1|mid,mid\n";
    folder.write("tables/stages.csv", stages).write("tables/music.csv", "id,n\nmid,1\n");
    folder.write("tables/cues.csv", "id,music\nint,ref(music)\n1,mid\n");
    let columns =
        "[tables.music.columns]\nid = 'room'\nnext = { type = 'room', default = \"mid\" }\n";
    folder.append("bistro.toml", columns);
    let mut editor = in_project(&folder, Key::F2);
    editor.fill("Id", "hall").click("Rename").ctrl(Key::S);
    assert!(folder.read("tables/stages.csv").ends_with("1,hall,left1|hall,mid\n"));
    assert!(folder.read("tables/music.csv").ends_with("hall,1\n"));
    assert!(folder.read("tables/cues.csv").ends_with("1,hall\n"));
    assert!(folder.read("bistro.toml").contains(&columns.replace("mid", "hall")));
    assert!(!editor.snapshot().has_errors());
}

#[test]
fn doors_and_furniture_follow_their_cells_in_a_resize() {
    let mut editor = with_tool(Key::V);
    editor.click("Resize room…").fill("Width", "9").click("Keep the right side").click("Resize");
    assert_eq!(editor.rows("mid")[2], "..#.###.#");
    assert_eq!(editor.sources().doors().unwrap().pairs[0].a.at, Cell::new(2, 3));
    assert_eq!(
        (editor.room("mid").furniture[0].at, editor.problem_codes()),
        (Cell::new(5, 1), vec![])
    );
}

#[test]
fn a_room_is_dragged_to_a_free_page_or_swapped_with_another() {
    let mut editor = with_tool(Key::B);
    // Two cells above the grid is still on the room's page.
    editor.left(&[("left1", 3, -2), ("mid", 3, 3)]);
    assert_eq!(["left1", "mid"].map(|id| editor.room(id).page), [Some([0, 0]), Some([-1, 0])]);
    editor.left(&[("mid", 3, -2), ("left1", 9, 3)]);
    assert_eq!((editor.room("mid").page, editor.history().len()), (Some([1, 0]), 2));
}

#[test]
fn a_deleted_room_takes_its_doors_and_undo_brings_both_back() {
    let mut editor = with_tool(Key::V);
    let before = editor.sources().clone();
    editor.left(&[("left1", 2, 2)]).click("Delete room");
    assert!(
        editor.sources().room("left1").is_none()
            && editor.sources().doors().unwrap().pairs.is_empty()
    );
    assert!(*editor.ctrl(Key::Z).sources() == before);
}

#[test]
fn the_inspector_edits_the_room() {
    let mut editor = with_tool(Key::V);
    editor.fill("Name", "Lobby").key(Key::Enter).click("Background").click("foods/eggs");
    editor.click("Line the grid up with the art").fill("Cell size", "80").key(Key::Enter);
    let room = editor.room("mid");
    assert_eq!(
        (room.name.as_deref(), room.background.as_deref()),
        (Some("Lobby"), Some("foods/eggs"))
    );
    assert_eq!((room.cell_size, room.origin), (Some(80.0), Some([0.0, 280.0])));
}

#[test]
fn rooms_on_one_page_are_both_shown_and_one_that_failed_to_load_is_named() {
    let folder = tiny();
    folder.replace("rooms/left1.json", "[-1, 0]", "[0, 0]").write("rooms/attic.json", "{");
    let editor = in_project(&folder, Key::V);
    assert!(editor.at(("mid", 0, 0)).distance(editor.at(("left1", 0, 0))) > 100.0);
    editor.assert_shows("rooms/attic.json:1: the file ends");
}

#[test]
fn a_resize_leaves_the_cells_where_they_are_on_the_art_unless_that_is_not_wanted() {
    for keys in ["", "\"cell_size\": 60,", "\"origin\": [5, 7],"] {
        let folder = tiny();
        folder.replace(
            "rooms/mid.json",
            "\"grid\"",
            &format!("{keys} \"background\": \"foods/eggs\", \"grid\""),
        );
        let mut editor = in_project(&folder, Key::V);
        let table = editor.at(("mid", 3, 1));
        editor.click("Resize room…").fill("Width", "9").fill("Height", "8");
        editor.click("Keep the bottom right corner").click("Resize");
        assert!(editor.at(("mid", 5, 2)).distance(table) < 0.1, "{keys}");
        editor
            .click("Resize room…")
            .click("Keep the cells where they are on the art")
            .click("Resize");
        assert_eq!((editor.room("mid").cell_size, editor.room("mid").origin), (None, None));
    }
}

#[test]
fn the_command_palette_finds_a_room_by_its_name_in_any_language_and_a_table_by_its_own() {
    let folder = tiny();
    folder.replace("rooms/left1.json", "\"page\"", "\"name@zh-CN\": \"海滩\", \"page\"");
    folder
        .write("tables/misc.csv", "id,n\n1,2\n")
        .append("bistro.toml", "[tables.gifts]\nfile = 'misc.csv'\n");
    let mut editor = in_project(&folder, Key::V);
    for (typed, id) in [("beach", "left1"), ("HALL", "mid"), ("海滩", "left1"), ("mid", "mid")] {
        editor.ctrl(Key::K).type_text(&format!("go to {typed}")).key(Key::Enter);
        assert_eq!(editor.panels().map.current_room(), Some(id), "{typed}");
    }
    editor.ctrl(Key::K).type_text("gifts").assert_shows("Go to gifts");
}

#[test]
fn a_furnished_room_is_tagged_and_switched_off_and_on_again_without_a_problem() {
    let folder = tiny();
    let mut editor = in_project(folder.append("bistro.toml", "[tags]\nfestival = false\n"), Key::V);
    let rows = |editor: &crate::harness::TestEditor| {
        editor.snapshot().tables.get("furniture").unwrap().len()
    };
    editor.left(&[("left1", 2, 2)]).fill("Tags", "festival").key(Key::Enter);
    assert_eq!((rows(&editor), editor.problem_codes()), (2, vec![]));
    assert_eq!((rows(editor.ctrl(Key::Z)), editor.problem_codes()), (3, vec![]));
}
