//! A project that lies in a game, and whose workbooks and definitions are outside its own folder.

use bistro_base::problems::CellRef;
use bistro_editor::panel::Request;
use bistro_workbook::Raw;
use egui::Key;

use crate::folder::copy_folder;
use crate::harness::{Folder, TestEditor, fixture};

const ITEMS: &str = "../Config/Datas/items.csv";
const XML: &str = "../Config/Defines/item.xml";

fn game() -> Folder {
    let game = Folder::empty();
    copy_folder(&fixture("cases/luban"), &game.path("Config"));
    game.write("bistro/bistro.toml", "format = 2\n[luban]\nconfig = \"../Config/luban.conf\"\n");
    game.append("bistro/bistro.toml", "leave_out = [\"TbQuest\"]\n");
    game
}

fn open(game: &Folder) -> TestEditor {
    game.start(Some(game.path("bistro")))
}

#[test]
fn unsaved_work_in_the_games_workbook_survives_a_crash() {
    let game = game();
    let before = game.read(&ITEMS[3..]);
    let row = before.lines().position(|line| line.contains(",100,")).unwrap() as u32;
    open(&game).edit(|draft| {
        let sheet = draft.workbook_mut(ITEMS).unwrap().sheet_mut("").unwrap();
        sheet.set_at(CellRef::new(row, 2), Raw::Text("120".into()));
    });
    assert_eq!(game.read(&ITEMS[3..]), before);
    let mut attempts = std::iter::repeat_with(|| open(&game)).take(5);
    let mut editor = attempts.find(|editor| editor.shows("Recover unsaved work?")).unwrap();
    editor.click("Recover").ctrl(Key::S);
    assert_eq!(game.read(&ITEMS[3..]), before.replace(",100,", ",120,"));
}

#[test]
fn a_problem_in_lubans_xml_opens_it_at_its_line() {
    let game = game();
    let right = game.read(&XML[3..]);
    game.replace(&XML[3..], r#"type="long""#, r#"type="lnog""#);
    let mut editor = open(&game);
    let place = editor.snapshot().errors().next().unwrap().place().clone();
    editor.with_context(|_, cx| cx.request(Request::Reveal(place)));
    editor.wait_idle().type_text(r#"    <var name="price" type="long"/>"#).key(Key::Enter);
    assert!(!editor.click("Apply").ctrl(Key::S).snapshot().has_errors());
    assert_eq!(game.read(&XML[3..]), right);
}
