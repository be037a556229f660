//! A project whose tables are workbooks of the game around it.

use serde_json::json;

use crate::harness::Folder;

fn game(file: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("excel/tea.csv", "id,price\n1,30\n").write("excel/other.csv", "id\n1\n");
    folder.write("bistro/bistro.toml", format!("format = 2\n[tables.tea]\nfile = '{file}'\n"));
    folder
}

#[test]
fn a_workbook_is_read_and_edited_where_it_lies() {
    let folder = game(r"..\excel\tea.csv");
    folder
        .write("new.csv", "id,price\n1,45\n")
        .run(&["import", "new.csv", "--table", "tea"])
        .succeeds();
    assert_eq!(folder.read("excel/tea.csv"), "id,price\n1,45\n");
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json("bistro/build/config/tea.json"), json!([{ "id": 1, "price": 45 }]));
    assert!(!folder.path("bistro/build/config/other.json").exists());
    folder.run(&["build", "--out", "excel"]).exits(2);
}

#[test]
fn no_path_leads_out_of_the_game() {
    for file in ["../../tea.csv", "../excel/../../tea.csv", "../bistro/tables/tea.csv"] {
        let folder = game(file);
        folder
            .write("../tea.csv", "id,price\n1,30\n")
            .run(&["check"])
            .exits(1)
            .says("outside-game");
        folder.run(&["import", "excel/other.csv", "--table", "tea"]).exits(1);
        assert_eq!(folder.read("../tea.csv"), "id,price\n1,30\n");
    }
    let folder = game("../excel/tea.csv");
    folder.write("bistro/.git/HEAD", "").run(&["check"]).exits(1).says("repository of its own");
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_game() {
    let folder = game("../up/tea.csv");
    std::os::unix::fs::symlink("..", folder.path("up")).unwrap();
    folder.write("../tea.csv", "id,price\n1,30\n").run(&["check"]).exits(1).says("outside-game");
}
