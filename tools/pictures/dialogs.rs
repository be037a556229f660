//! Dialogs. One is opened anew in each language, so its controls are named by their messages.

use std::fs;

use bistro_base::tr;
use bistro_base::words::Language;
use bistro_editor::shell::Tab;
use egui::Key;

use crate::capture::{MOSTLY_TEXT, open, restaurant};
use crate::harness::Folder;

const WINDOW: [f32; 2] = [1000.0, 660.0];

/// Writes a file that a dialog can be given by its name alone, so that no path shows.
fn put_in_working_folder(file: &str, text: &str) {
    std::env::set_current_dir(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::write(file, text).unwrap();
}

#[test]
fn command_palette() {
    restaurant(WINDOW).capture("command-palette", MOSTLY_TEXT, |editor| {
        let word = if Language::current() == Language::Chinese { "房间" } else { "room" };
        editor.ctrl(Key::K).type_text(word).dialog()
    });
}

#[test]
fn rename() {
    let mut editor = restaurant(WINDOW);
    editor.maximise(Tab::Art).fill("Find a sprite", "foods/").click("foods/beef_noodles");
    editor.capture("rename", MOSTLY_TEXT, |editor| {
        editor.click(&tr!("rename-dialog.sprite"));
        editor.fill(&tr!("rename-dialog.new-name"), "foods/lanzhou_noodles").dialog()
    });
}

#[test]
fn import() {
    let folder = Folder::sample("moba");
    let (file, units) = ("units v2.csv", folder.read("tables/units.csv"));
    let changed = units.replace("1400,220,64", "1550,220,60").replace("900,240,46", "900,260,50");
    put_in_working_folder(file, &changed);
    open(&folder, WINDOW)
        .capture("import", MOSTLY_TEXT, |editor| editor.drop_files(&[file.into()]).dialog());
}

#[test]
fn import_room() {
    let folder = Folder::sample("restaurant");
    let mut editor = open(&folder, WINDOW);
    editor.command("Export a room").click("Export room");
    put_in_working_folder("cellar.tmx", &folder.read("mid.tmx"));
    editor.capture("import-room", MOSTLY_TEXT, |editor| {
        editor.drop_files(&["cellar.tmx".into()]).dialog()
    });
}

#[test]
fn merge_conflicts() {
    let folder = Folder::sample("blank");
    let git = |args: &str| folder.git(&Vec::from_iter(args.split(' ')));
    let commit = |[price, other_price, income]: [u32; 3]| {
        let foods = format!(
            "id,name,icon,price,income\n1,Beef noodles,foods/beef_noodles,0,20\n\
             2,Dumplings,foods/beef_noodles,{price},35\n\
             3,Hot pot,foods/beef_noodles,{other_price},{income}\n"
        );
        folder.write("tables/foods.csv", foods);
        git("add --all");
        git("commit --message Prices");
    };
    git("init --initial-branch main");
    commit([100, 400, 80]);
    git("switch --create theirs");
    commit([120, 500, 95]);
    git("switch main");
    commit([150, 450, 90]);
    git("merge theirs");
    open(&folder, WINDOW).key(Key::Escape).capture("merge-conflicts", MOSTLY_TEXT, |editor| {
        editor.click(&tr!("merging-command"));
        editor.click(&tr!("merging-pick", side = "ours", value = "150")).dialog()
    });
}
