//! `bistro adopt GAME` and `bistro build --into GAME`: tables, and whose each file is.

use std::collections::BTreeMap;
use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Folder, Run, fixture};

const TEA: &str = "assets/config/Tea.json";
const TEA_TEXT: &str = "{\r\n    \"1\": {\r\n        \"name\": \"\\u8336\",\r\n        \"price\": 30.0\r\n    },\r\n    \"2\": {\r\n        \"name\": \"Milk\",\r\n        \"price\": 4.5\r\n    }\r\n}";

fn game() -> Folder {
    let folder = Folder::empty();
    folder
        .write("excel/Tea.csv", "\u{feff}id,name,price\n1,茶,30\n2,Milk,4.5\n")
        .write(TEA, TEA_TEXT);
    folder.write("excel/Cake.csv", "id,price\n1,7\n");
    folder.write("assets/more/cake.json", r#"[{"id":1,"price":7}]"#);
    folder.write(&format!("{TEA}.meta"), r#"{"uuid": "1"}"#).write("assets/main.ts", "start();");
    folder.run(&["adopt", "."]).succeeds().says("2 of the game's 2").says("Nothing is left to do");
    folder
}

/// Every file but the project's own, with the time that it was written.
pub(super) fn files(folder: &Folder) -> BTreeMap<String, (Vec<u8>, std::time::SystemTime)> {
    let entries = walkdir::WalkDir::new(folder.path("assets")).into_iter().flatten();
    let file = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(folder.root()).unwrap().to_str().unwrap();
        let time = entry.metadata().unwrap().modified().unwrap();
        (path.replace('\\', "/"), (fs::read(entry.path()).unwrap(), time))
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}

pub(super) fn build(folder: &Folder) -> Run {
    folder.run(&["build", "--into", ".", "--fast"])
}

/// Builds, and gives the files that were touched.
#[track_caller]
pub(super) fn touched(folder: &Folder) -> Vec<String> {
    let before = files(folder);
    build(folder).succeeds();
    let after = files(folder);
    assert!(before.keys().all(|path| after.contains_key(path)));
    after
        .into_iter()
        .filter(|(path, now)| before.get(path) != Some(now))
        .map(|(path, _)| path)
        .collect()
}

/// A clone in which git has every file.
pub(super) fn cloned_with_git(folder: &Folder) -> Folder {
    let clone = cloned(folder);
    for args in [&["init"][..], &["add", "."], &["commit", "-m", "all"]] {
        Run::from(clone.git(args)).succeeds();
    }
    clone
}

/// What is committed, as another machine has it.
pub(super) fn cloned(folder: &Folder) -> Folder {
    let clone = Folder::copy_of(folder.root());
    fs::remove_dir_all(clone.path("bistro/.bistro")).unwrap();
    clone
}

#[test]
fn a_changed_price_changes_one_number_of_one_file() {
    let folder = game();
    let record = folder.read("bistro/built-into.txt");
    assert!(touched(&folder).is_empty() && !folder.path("bistro/tables").exists());
    assert_eq!(folder.read("bistro/built-into.txt"), record);
    assert_eq!(touched(folder.replace("excel/Tea.csv", "30", "45")), [TEA]);
    assert_eq!(folder.read(TEA), TEA_TEXT.replace("30.0", "45.0"));
}

#[test]
fn a_sheet_that_is_put_in_front_does_not_take_the_tables_place() {
    let folder = Folder::empty();
    folder.write("assets/Cake.json", r#"[{"id":1,"price":7}]"#);
    let save = |sheets: &[(&str, u32)]| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for (name, price) in sheets {
            let sheet = workbook.add_worksheet().set_name(*name).unwrap();
            sheet.write_row(0, 0, ["id", "price"]).unwrap().write_row(1, 0, [1, *price]).unwrap();
        }
        workbook.save(folder.path("Cake.xlsx")).unwrap();
    };
    save(&[("Sheet1", 7)]);
    folder.run(&["adopt", "."]).succeeds();
    save(&[("Draft", 1000), ("Sheet1", 8)]);
    build(&folder).succeeds();
    assert_eq!(folder.json("assets/Cake.json"), json!([{ "id": 1, "price": 8 }]));
}

#[test]
fn a_new_row_and_a_new_column_are_laid_out_like_the_others() {
    let folder = game();
    folder.write("excel/Tea.csv", "id,name,hot,price\n1,茶,,30\n3,奶,yes,6\n");
    assert_eq!(touched(&folder), [TEA]);
    let third = "\"3\": {\r\n        \"name\": \"\\u5976\",\r\n        \"hot\": \"yes\",\r\n        \"price\": 6.0";
    let second = "\"2\": {\r\n        \"name\": \"Milk\",\r\n        \"price\": 4.5";
    assert_eq!(folder.read(TEA).replace("true", "\"yes\""), TEA_TEXT.replace(second, third));
}

#[test]
fn a_missing_file_is_written_again() {
    let folder = game();
    let (clone, old) = (cloned(&folder), folder.json(TEA));
    assert_eq!(touched(folder.remove(TEA)), [TEA]);
    assert_eq!(folder.read(TEA), TEA_TEXT);
    assert_eq!(touched(clone.remove(TEA)), [TEA]);
    assert_eq!(clone.json(TEA)["2"], old["2"]);
}

#[test]
#[ignore = "needs git"]
fn a_missing_file_comes_back_from_git_with_what_has_changed_since() {
    let folder = cloned_with_git(&game());
    assert_eq!(touched(folder.remove(TEA).replace("excel/Tea.csv", "30", "45")), [TEA]);
    assert_eq!(folder.read(TEA), TEA_TEXT.replace("30.0", "45.0"));
}

#[test]
fn the_loaders_ask_for_the_files_that_are_written_and_no_others() {
    let asked = |folder: &Folder, game: &str| {
        folder
            .run(&["build", "--into", game, "--fast", "--csharp", "code", "--typescript", "code"])
            .succeeds();
        ["code/Content.cs", "code/content.ts"].map(|file| {
            let text = folder.read(file);
            let paths = text.split('"').filter(|it| it.ends_with(".json"));
            let mut paths: Vec<_> = paths.map(String::from).collect();
            paths.sort();
            paths
        })
    };
    assert_eq!(asked(&game(), "."), [[TEA, "assets/more/cake.json"]; 2]);

    let folder = Folder::idle();
    folder.write("game/main.ts", "");
    folder.append("bistro.toml", "\n[into.tables]\nfoods = \"data/menu.json\"\n");
    assert_eq!(asked(&folder, "game"), [["data/menu.json"]; 2]);
    assert!(folder.path("game/data/menu.json").exists() && !folder.path("code/game.ts").exists());
}

#[test]
fn a_file_that_someone_else_has_changed_is_not_overwritten() {
    let folder = cloned(&game());
    let before = files(folder.replace(TEA, "Milk", "Cream"));
    build(&folder)
        .succeeds()
        .says("game-file-differs")
        .says("Tea.json")
        .says(r#"has "Cream" at `.2.name`, where the project gives "Milk""#);
    let damaged = Folder::copy_of(folder.root());
    build(damaged.write(TEA, "{")).succeeds().says("is not what the project gives");
    folder.replace("excel/Tea.csv", "30", "45").replace("excel/Cake.csv", "7", "8");
    build(&folder).exits(1).says("changed-in-game").says("Tea.json");
    assert_eq!(files(&folder), before);
    folder.run(&["build", "--into", ".", "--force"]).succeeds();
    assert_eq!(folder.read(TEA), TEA_TEXT.replace("30.0", "45.0"));
}

#[test]
fn a_teammates_build_is_known_whatever_its_line_ends() {
    let theirs = game();
    build(theirs.replace("excel/Tea.csv", "30", "45")).succeeds();
    let ours = cloned(&theirs);
    ours.write(TEA, ours.read(TEA).replace('\r', ""));
    ours.write("bistro/built-into.txt", ours.read("bistro/built-into.txt").replace('\n', "\r\n"));
    assert_eq!(touched(ours.replace("excel/Tea.csv", "45", "50")), [TEA]);
    assert_eq!(ours.read(TEA), TEA_TEXT.replace('\r', "").replace("30.0", "50.0"));
}

#[test]
fn a_file_that_already_differed_is_named_and_stays_the_games_own() {
    let folder = Folder::empty();
    folder
        .write("excel/tea.csv", "id,price\n1,30\n")
        .write("assets/tea.json", r#"[{"id":1,"price":35}]"#);
    folder
        .write("excel/cake.csv", "id,price\n1,1\n1,2\nx,y\n")
        .write("assets/cake.json", r#"{"1":{"price":1}}"#);
    folder
        .run(&["adopt", "."])
        .succeeds()
        .says("0 of the game's 2")
        .says("30 at `[0].price`")
        .says("`cake` was left out");
    assert!(touched(&folder).is_empty());
    build(folder.replace("excel/tea.csv", "30", "31")).exits(1).says("Bistro did not write it");
    assert!(touched(folder.replace("excel/tea.csv", "31", "35")).is_empty());
    assert_eq!(touched(folder.replace("excel/tea.csv", "35", "36")), ["assets/tea.json"]);
}

#[test]
fn nothing_is_written_outside_the_game_or_into_another_folder() {
    let folder = game();
    folder.run(&["build", "--into", "excel"]).exits(2).says("no `assets`");
    folder.run(&["build", "--into", "bistro"]).exits(2);
    let config = folder.read("bistro/bistro.toml");
    for path in
        ["../tea.json", "/tmp/tea.json", ".git/tea.json", "assets/main.ts", "assets/more/Cake.json"]
    {
        build(folder.write("bistro/bistro.toml", config.replace(TEA, path)))
            .exits(1)
            .says("bad-into");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", folder.path("up")).unwrap();
        build(folder.write("bistro/bistro.toml", config.replace(TEA, "up/tea.json"))).exits(2);
    }
    assert!(!folder.path("../tea.json").exists());
}

#[test]
fn a_table_that_stops_shipping_leaves_the_game() {
    let folder = Folder::empty();
    folder
        .write("tables/loot.csv", "id\n1\n")
        .write("tables/tea.csv", "id\n1\n")
        .write("game/main.ts", "");
    folder.write("bistro.toml", "format = 2\n[into]\ntable_folder = \"data\"\n");
    folder.run(&["build", "--into", "game"]).succeeds().says("Wrote data/loot.json");
    folder.append("bistro.toml", "[tables.loot]\nserver_only = true\n");
    folder.run(&["build", "--into", "game"]).succeeds().says("Removed data/loot.json");
    assert_eq!(fs::read_dir(folder.path("game/data")).unwrap().count(), 1);
}

#[test]
fn a_build_leaves_the_files_that_have_not_changed_as_they_are() {
    for flag in ["--into", "--out"] {
        let folder = Folder::copy_of(&fixture("cases/watch-swaps-folder"));
        let time =
            || fs::metadata(folder.path("game/config/cake.json")).unwrap().modified().unwrap();
        folder.run(&["build", flag, "game"]).succeeds();
        let before = time();
        folder.replace("tables/tea.csv", "30", "31").run(&["build", flag, "game"]).succeeds();
        assert!(folder.read("game/config/tea.json").contains("31") && time() == before, "{flag}");
    }
}

/// In place and apart, the case's one workbook feeds its one JSON file, and no other is made.
fn assert_workbook_feeds_json(case: &str, file: &str, table: &str, rows: &str, expected: Value) {
    let folder = Folder::copy_of(&fixture(&format!("cases/{case}")));
    let places = [
        ("content", "--out", "out", format!("out/config/{file}")),
        ("game/bistro", "--into", "game", format!("game/assets/resources/config/{file}")),
    ];
    for (project, flag, target, built) in places {
        let run = folder.run(&["adopt", "game", project]).succeeds();
        run.says("Workbooks: 1").says("1 of the game's 1").says("Nothing is left to do");
        folder
            .write("new.csv", rows)
            .run(&["import", "new.csv", "--table", table, "--project", project])
            .succeeds();
        folder.run(&["build", "--project", project, flag, target]).succeeds();
        assert_eq!(folder.json(&built), expected, "{project}");
    }
}

#[test]
fn a_map_by_two_columns_is_nested_by_both() {
    let expected = json!({ "1": { "1": { "price": 31 } }, "2": { "4": { "price": 45 } } });
    let rows = "id,level,price\n1,1,31\n2,4,45\n";
    assert_workbook_feeds_json(
        "adopt-composite-key-emptied",
        "Stove.json",
        "Stove",
        rows,
        expected,
    );
}

#[test]
fn a_workbook_feeds_its_part_of_a_file_of_several_tables() {
    let expected = json!({ "Tea": [{ "id": 1, "price": 31 }] });
    assert_workbook_feeds_json(
        "adopt-one-json-for-all",
        "config.json",
        "Tea",
        "id,price\n1,31\n",
        expected,
    );
}

#[test]
fn a_workbook_feeds_the_file_of_another_name_that_has_its_rows() {
    let expected = json!([{ "id": 1, "price": 31 }]);
    assert_workbook_feeds_json(
        "adopt-orphans-workbook",
        "shop_tbtea.json",
        "shop.tea",
        "id,price\n1,31\n",
        expected,
    );
}

#[test]
fn a_file_of_several_tables_keeps_its_other_keys_and_the_types_of_its_values() {
    let folder = Folder::empty();
    let all = r#"{"version": 3, "Tea": [{"id": "1", "cups": [1, 2], "tip": 0}], "Cake": {"7": {"price": 5}}}"#;
    folder.write("excel/Tea.csv", "id,cups,tip\n1,1|2,\n").write("assets/all.json", all);
    folder.run(&["adopt", "."]).succeeds().says("1 of the game's 1");
    assert_eq!(touched(folder.replace("excel/Tea.csv", "1|2", "1|2|3")), ["assets/all.json"]);
    assert_eq!(folder.read("assets/all.json"), all.replace("[1, 2]", "[1, 2, 3]"));
}

#[test]
fn the_games_json_settles_a_sheets_header_and_its_mixed_columns() {
    let folder = Folder::empty();
    let rules = r#"[{"id":1,"value":300},{"id":2,"value":"[3,4]"},{"id":3,"value":"007"}]"#;
    let sheet = "\u{feff}编号,数值,掉率\nid,value,rate\nA,C,S\nnote,note,note\n1,300,9\n2,\"[3,4]\",9\n3,007,9\n";
    folder.write("excel/rules.csv", sheet).write("assets/rules.json", rules);
    folder.run(&["adopt", "."]).succeeds().says("1 of the game's 1");
    build(folder.replace("excel/rules.csv", "300", "0.5")).succeeds();
    assert_eq!(folder.read("assets/rules.json"), rules.replace("300", "0.5"));
}

#[test]
fn rows_may_share_the_outer_key_of_a_map_but_not_both() {
    let folder = Folder::empty();
    folder.write("excel/stove.csv", "id,level,price\n1,1,30\n1,2,40\n");
    folder.write("assets/stove.json", r#"{"1":{"1":{"price":30},"2":{"price":40}}}"#);
    folder.run(&["adopt", "."]).succeeds().says("Nothing is left to do");
    build(folder.append("excel/stove.csv", "2,1,9\n")).succeeds();
    assert_eq!(
        folder.read("assets/stove.json"),
        r#"{"1":{"1":{"price":30},"2":{"price":40}},"2":{"1":{"price":9}}}"#
    );
    build(folder.append("excel/stove.csv", "1,2,50\n")).exits(1).says("stove.csv A5");
}

#[test]
fn watching_follows_a_workbook_of_the_game_and_a_file_that_is_deleted() {
    use std::io::{BufRead, BufReader};
    let folder = game();
    let mut command = folder.command(&["build", "--into", ".", "--watch"]);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut builds = lines.filter(|line| line.contains("Watching"));
    builds.next();
    fs::rename(
        folder.write("new", folder.read("excel/Tea.csv").replace("30", "45")).path("new"),
        folder.path("excel/Tea.csv"),
    )
    .unwrap();
    builds.next();
    let changed = folder.read(TEA);
    folder.remove(TEA);
    builds.next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!([changed, folder.read(TEA)], [(); 2].map(|()| TEA_TEXT.replace("30.0", "45.0")));
}

#[test]
fn the_export_of_a_workbook_that_cannot_be_read_does_not_become_a_second_one() {
    let folder = Folder::empty();
    folder
        .write("excel/tea.xlsx", b"PK\x03\x04 cut short")
        .write("assets/tea.json", r#"[{"id":1}]"#);
    folder.run(&["adopt", "."]).succeeds().says("tea.json  →  left out").says("tea.xlsx");
    assert!(!folder.path("bistro/tables").exists());
}

#[test]
fn a_sheet_that_is_all_the_servers_comes_in_as_server_only() {
    for header in ["id,rate\nint,int\ns,s\n", "##var,id,rate\n##type,int,int\n##group,s,s\n,"] {
        let folder = Folder::empty();
        folder
            .write("excel/Cake.csv", "id,price\n1,7\n")
            .write("assets/cake.json", r#"[{"id":1,"price":7}]"#)
            .write("excel/drops.csv", format!("{header}1,5\n"));
        folder.run(&["adopt", "."]).succeeds().says("Nothing is left to do");
        folder.run(&["build", "--server"]).succeeds();
        assert_eq!(
            folder.json("bistro/build-server/config/drops.json"),
            json!([{ "id": 1, "rate": 5 }])
        );
        folder.run(&["build"]).succeeds();
        assert!(!folder.path("bistro/build/config/drops.json").exists());
    }
}

#[test]
fn schemas_describe_the_files_that_are_written_into_the_game() {
    let folder = game();
    folder.run(&["build", "--schemas", "schemas"]).succeeds();
    folder.run(&["build", "--into", ".", "--schemas", "schemas"]).succeeds();
    let top = folder.path("schemas/bundle");
    let entries = walkdir::WalkDir::new(&top).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|it| it.file_type().is_file()).map(|it| it.into_path());
    let expected = ["assets/config/Tea", "assets/more/cake", "atlas"];
    assert_eq!(Vec::from_iter(files), expected.map(|it| top.join(format!("{it}.schema.json"))));
}

#[test]
fn git_is_told_to_join_two_records_and_still_to_leave_assets_alone() {
    let attributes = game().read("bistro/.gitattributes");
    assert_eq!(attributes, "/assets/** -text\n/built-into.txt merge=union\n");
}

#[test]
fn a_record_that_was_saved_as_utf_16_still_tells_which_files_are_bistros() {
    let (folder, record) = (game(), "bistro/built-into.txt");
    let text = format!("\u{feff}{}", folder.read(record));
    folder.write(record, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    folder.replace("excel/Cake.csv", "1,7", "1,8").run(&["build", "--into", "."]).succeeds();
    assert_eq!(folder.json("assets/more/cake.json")[0]["price"], 8);
}
