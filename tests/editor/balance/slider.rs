//! The slider on any number.

use bistro_base::problems::{CellRef, Place};
use bistro_editor::panel::Request;
use egui::{Key, vec2};
use rust_xlsxwriter::{Formula, Workbook};

use super::{balance, oak_comes, oak_price};
use crate::harness::{Folder, TestEditor};

const SLIDER: &str = "Try a number with a slider";

impl TestEditor {
    fn try_number(&mut self, search: &str) -> &mut Self {
        self.click(SLIDER).click("Number to try").type_text(search).key(Key::Enter)
    }

    fn try_value(&mut self, value: &str) -> &mut Self {
        self.fill("Value to try", value).key(Key::Enter)
    }

    /// The change that the curve is of, and its number of runs.
    fn tried(&self) -> Option<(String, usize)> {
        self.panels().balance.tried().map(|(change, study)| (change.to_string(), study.runs.len()))
    }
}

/// The oak table's price is five times a parameter.
fn with_a_formula() -> Folder {
    let (folder, mut workbook) = (Folder::tiny(), Workbook::new());
    let sheet = workbook.add_worksheet().set_name("furniture").unwrap();
    for (row, line) in (0..).zip(folder.read("tables/furniture.csv").lines()) {
        sheet.write_row(row, 0, line.split(',')).unwrap();
    }
    sheet.write(2, 6, Formula::new("='#params'!B1*5").set_result("500")).unwrap();
    let parameters = workbook.add_worksheet().set_name("#params").unwrap();
    parameters.write(0, 0, "Base price").unwrap().write(0, 1, 100).unwrap();
    std::fs::remove_file(folder.path("tables/furniture.csv")).unwrap();
    workbook.save(folder.path("tables/furniture.xlsx")).unwrap();
    folder
}

#[test]
fn the_curve_follows_the_slider_with_one_run_and_is_refined_when_it_is_let_go() {
    let mut editor = balance(&Folder::tiny());
    let slider = editor.try_number("oak price").find("Slider").rect();
    let end = slider.right_center() + vec2(5.0, 0.0);
    editor.hold(slider.center(), true).move_to(end).wait_idle().assert_shows("first run");
    assert_eq!(editor.tried(), Some(("furniture.2.price=1000".into(), 1)));
    editor.hold(end, false).wait_idle().assert_shows("Before: as it is now");
    assert_eq!(editor.tried(), Some(("furniture.2.price=1000".into(), 5)));
    assert!(editor.history().is_empty() && oak_price(&editor) == 500);
    assert_eq!(editor.click("Back to the project's value").tried(), None);
}

#[test]
fn the_project_s_verdicts_do_not_pass_for_those_of_the_number_that_is_held() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[[goals]]\nreach = { tables = 1 }\nwithin = \"1m\"\nruns = 2\n");
    let mut editor = balance(&folder);
    let slider = editor.try_number("oak price").find("Slider").rect();
    editor.assert_shows("1 of 1 met");
    let end = slider.right_center() + vec2(5.0, 0.0);
    assert!(!editor.hold(slider.center(), true).move_to(end).wait_idle().shows("1 of 1 met"));
    editor.hold(end, false).wait_idle().assert_shows("1 of 1 met");
}

#[test]
fn applying_a_formula_s_parameter_is_one_step_and_gives_what_was_shown() {
    let mut editor = balance(&with_a_formula());
    editor.try_number("base price").try_value("1800");
    let shown = editor.panels().balance.tried().unwrap().1.clone();
    assert!(oak_comes(Some(&shown)) > oak_comes(editor.panels().balance.study()));

    assert_eq!(editor.click("Apply").history(), ["Set [furniture.xlsx]#params!B1 to 1800"]);
    assert_eq!((oak_price(&editor), editor.tried()), (9000, None));
    assert_eq!(editor.panels().balance.study(), Some(&shown));
    assert_eq!(oak_price(editor.ctrl(Key::Z)), 500);
}

#[test]
fn a_formula_can_be_tried_but_not_written_over() {
    let mut editor = balance(&with_a_formula());
    editor.try_number("furniture.2.price").try_value("700").click("Apply");
    assert!(editor.tried().is_some() && editor.history().is_empty());
}

#[test]
fn the_slider_takes_the_number_that_is_selected_in_tables() {
    let mut editor = balance(&Folder::tiny());
    let select = |editor: &mut TestEditor, row| {
        let place = Place::file("tables/foods.csv").cell(CellRef::new(row, 4));
        editor.with_context(|_, cx| cx.request(Request::Reveal(place)));
    };
    select(&mut editor, 1);
    editor.click(SLIDER).assert_shows("20 →");
    select(&mut editor, 2);
    assert_eq!(editor.try_value("30").tried(), Some(("foods.2.income=30".into(), 5)));
}

#[test]
fn a_setting_that_the_sheet_lacks_can_be_tried_and_a_value_that_breaks_the_game_says_why() {
    let mut editor = balance(&Folder::tiny());
    editor.try_number("settings.arival_seconds").assert_shows("settings.arrival_seconds");
    editor.ctrl(Key::A).type_text("arrival_sec").key(Key::Enter).try_value("-1").click("Apply");
    assert!(editor.tried().is_none() && editor.history().is_empty() && editor.shows("-1"));
    editor.try_value("7.5").click("Apply").ctrl(Key::S);
    assert!(editor.folder.read("tables/settings.csv").contains("arrival_seconds,7.5"));
}

#[test]
fn a_held_slider_plays_its_one_run_past_the_first_day() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Simulated player").click("casual");
    let slider = editor
        .fill("Typed length of a run", "3d")
        .key(Key::Enter)
        .try_number("oak price")
        .find("Slider");
    let at = slider.rect().left_center() + vec2(40.0, 0.0);
    let summary = &editor.hold(at, true).wait_idle().panels().balance.tried().unwrap().1.summary;
    assert_eq!((summary.runs, summary.seconds), (1, 3.0 * 86_400.0));
}
