//! The toggles for tags and the tier.

use bistro_pipeline::games::restaurant::Restaurant;
use egui::Key;

use crate::harness::{Folder, TestEditor};

fn dishes(editor: &TestEditor) -> usize {
    editor.snapshot().content::<Restaurant>().unwrap().draft().foods.len()
}

#[test]
fn a_tag_is_switched_for_the_game_and_the_export_without_an_edit() {
    let folder = Folder::tiny();
    let rows = "1,Eggs,foods/eggs,100,20,\n2,Noodles,foods/noodles,101,25,\n3,Mooncake,foods/eggs,102,30,festival\n";
    folder.write("tables/foods.csv", format!("id,name,icon,price,income,tags\n{rows}"));
    let mut editor = folder.open();
    assert_eq!(dishes(&editor), 3);
    assert_eq!(dishes(editor.click("Variant").click("festival")), 2);
    editor.ctrl(Key::E);
    assert_eq!(folder.json("build/config/foods.json").as_array().unwrap().len(), 2);
    assert_eq!(dishes(editor.click("festival")), 3);
    assert!(!editor.workspace().is_unsaved());
}

#[test]
fn a_tier_shrinks_the_art_but_not_the_size_it_is_drawn_at() {
    let mut editor = TestEditor::tiny();
    let drawn = |editor: &mut TestEditor| {
        editor.with_context(|_, cx| cx.sprite("foods/eggs").unwrap().size)
    };
    let full = drawn(&mut editor);
    editor.click("Variant").click("low");
    assert_eq!(editor.snapshot().art.frame("foods/eggs").unwrap().1.scale, 0.5);
    assert_eq!(drawn(&mut editor), full);
}

#[test]
fn art_that_is_switched_off_is_shown_but_not_exported() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[tags]\nfestival = false\n").write("assets/drum.mp3", "x");
    folder.write("art/foods/cake.png", folder.bytes("art/foods/eggs.png"));
    let rows = "id,icon,bgm,tags\nint,sprite,asset,string\n1,foods/cake,drum.mp3,festival\n";
    let mut editor = folder.write("tables/events.csv", rows).open();
    assert!(editor.snapshot().art.frame("foods/cake").is_some());
    editor.ctrl(Key::E);
    let page = folder.read("build/atlas/foods-0.json");
    assert!(page.contains("foods/eggs") && !page.contains("cake"));
    assert!(!folder.path("build/assets").exists());
}
