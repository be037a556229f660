//! Chinese paths of more than the 260 characters that Windows takes without a special spelling.

use super::build;
use crate::harness::{Folder, copy_folder, fixture};

fn long_folder() -> String {
    ["策划案与配置表 第二版（最终）"; 18].join("/")
}

#[test]
fn a_project_at_the_end_of_a_long_path_is_built_and_saved() {
    let (folder, short, deep) = (Folder::empty(), Folder::tiny(), long_folder());
    copy_folder(&fixture("cases/tiny"), &folder.path(&deep));
    build(&folder, &["--project", &deep]).succeeds();
    build(&short, &[]).succeeds();
    let manifest = folder.read(&format!("{deep}/build/manifest.json"));
    assert_eq!(manifest, short.read("build/manifest.json"));

    folder.run(&["rename", "sprite", "foods/eggs", "foods/炒蛋", "--project", &deep]).succeeds();
    build(&folder, &["--project", &deep]).succeeds();
    assert_eq!(folder.json(&format!("{deep}/build/config/foods.json"))[0]["icon"], "foods/炒蛋");
    folder.run(&["verify", &format!("{deep}/build")]).succeeds();
}

#[test]
fn a_long_path_in_a_short_project_is_saved_and_ships() {
    let (folder, asset) = (Folder::tiny(), format!("assets/{}/说明.txt", long_folder()));
    let sprite = format!("foods/{}/炒蛋", long_folder());
    folder.run(&["rename", "sprite", "foods/eggs", &sprite]).succeeds();
    build(folder.write(&asset, "你好"), &[]).succeeds();
    assert_eq!(folder.json("build/config/foods.json")[0]["icon"], sprite);
    assert_eq!(folder.read(&format!("build/{asset}")), "你好");
}

#[test]
fn a_long_path_into_the_sources_is_no_place_for_a_bundle() {
    let (folder, out) = (Folder::tiny(), format!("assets/{}", long_folder()));
    std::fs::create_dir_all(folder.path(&out)).unwrap();
    build(&folder, &["--server", "--out", &out]).exits(2).says("bad-output");
}

#[test]
fn a_workbook_at_the_end_of_a_long_path_is_still_in_the_game() {
    let (folder, file) = (Folder::empty(), format!("../{}/茶.csv", long_folder()));
    folder.write(&file, "id,price\n1,7\n");
    folder.write("bistro.toml", format!("format = 2\n[tables.tea]\nfile = \"{file}\"\n"));
    build(&folder, &[]).succeeds();
    assert_eq!(folder.json("build/config/tea.json")[0]["price"], 7);
}
