//! The slider on any number.

use bistro_base::problems::{CellRef, Place};
use bistro_editor::panel::Request;
use egui::{Key, vec2};
use rust_xlsxwriter::{Formula, Workbook};

use super::{balance, oak_comes, oak_price};
use crate::desk::{Desk, Folder};

const SLIDER: &str = "Try a number with a slider";

impl Desk {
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
    let mut desk = balance(&Folder::tiny());
    let slider = desk.try_number("oak price").find("Slider").rect();
    let end = slider.right_center() + vec2(5.0, 0.0);
    desk.hold(slider.center(), true).move_to(end).settle().assert_shows("first run");
    assert_eq!(desk.tried(), Some(("furniture.2.price=1000".into(), 1)));
    desk.hold(end, false).settle().assert_shows("Before: as it is now");
    assert_eq!(desk.tried(), Some(("furniture.2.price=1000".into(), 5)));
    assert!(desk.history().is_empty() && oak_price(&desk) == 500);
    assert_eq!(desk.click("Back to the project's value").tried(), None);
}

#[test]
fn the_project_s_verdicts_do_not_pass_for_those_of_the_number_that_is_held() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[[goals]]\nreach = { tables = 1 }\nwithin = \"1m\"\nruns = 2\n");
    let mut desk = balance(&folder);
    let slider = desk.try_number("oak price").find("Slider").rect();
    desk.assert_shows("1 of 1 met");
    let end = slider.right_center() + vec2(5.0, 0.0);
    assert!(!desk.hold(slider.center(), true).move_to(end).settle().shows("1 of 1 met"));
    desk.hold(end, false).settle().assert_shows("1 of 1 met");
}

#[test]
fn applying_a_formula_s_parameter_is_one_step_and_gives_what_was_shown() {
    let mut desk = balance(&with_a_formula());
    desk.try_number("base price").try_value("1800");
    let shown = desk.panels().balance.tried().unwrap().1.clone();
    assert!(oak_comes(Some(&shown)) > oak_comes(desk.panels().balance.study()));

    assert_eq!(desk.click("Apply").history(), ["Set [furniture.xlsx]#params!B1 to 1800"]);
    assert_eq!((oak_price(&desk), desk.tried()), (9000, None));
    assert_eq!(desk.panels().balance.study(), Some(&shown));
    assert_eq!(oak_price(desk.ctrl(Key::Z)), 500);
}

#[test]
fn a_formula_can_be_tried_but_not_written_over() {
    let mut desk = balance(&with_a_formula());
    desk.try_number("furniture.2.price").try_value("700").click("Apply");
    assert!(desk.tried().is_some() && desk.history().is_empty());
}

#[test]
fn the_slider_takes_the_number_that_is_selected_in_tables() {
    let mut desk = balance(&Folder::tiny());
    let select = |desk: &mut Desk, row| {
        let place = Place::file("tables/foods.csv").cell(CellRef::new(row, 4));
        desk.with_context(|_, cx| cx.request(Request::Reveal(place)));
    };
    select(&mut desk, 1);
    desk.click(SLIDER).assert_shows("20 →");
    select(&mut desk, 2);
    assert_eq!(desk.try_value("30").tried(), Some(("foods.2.income=30".into(), 5)));
}

#[test]
fn a_setting_that_the_sheet_lacks_can_be_tried_and_a_value_that_breaks_the_game_says_why() {
    let mut desk = balance(&Folder::tiny());
    desk.try_number("settings.arival_seconds").assert_shows("settings.arrival_seconds");
    desk.ctrl(Key::A).type_text("arrival_sec").key(Key::Enter).try_value("-1").click("Apply");
    assert!(desk.tried().is_none() && desk.history().is_empty() && desk.shows("-1"));
    desk.try_value("7.5").click("Apply").ctrl(Key::S);
    assert!(desk.folder.read("tables/settings.csv").contains("arrival_seconds,7.5"));
}

#[test]
fn a_held_slider_plays_its_one_run_past_the_first_day() {
    let mut desk = balance(&Folder::tiny());
    desk.click("Simulated player").click("casual");
    let slider = desk
        .fill("Typed length of a run", "3d")
        .key(Key::Enter)
        .try_number("oak price")
        .find("Slider");
    let at = slider.rect().left_center() + vec2(40.0, 0.0);
    let summary = &desk.hold(at, true).settle().panels().balance.tried().unwrap().1.summary;
    assert_eq!((summary.runs, summary.seconds), (1, 3.0 * 86_400.0));
}
