//! Filling, scaling, replacing, ordering lists and plotting.

use egui::{Key, Modifiers};

use crate::harness::{Folder, TestEditor};

const FILE: &str = "tables/waves.csv";
const HEADER: &str = "id,title,gold,rate,order\nint,string,int,float,int[]?\n";

fn waves() -> TestEditor {
    let rows = "1,Wave 08,100,0.1,3|1\n2,wave b,7,0.2,\n3,Boss wave,9,1,\n";
    TestEditor::at_table(Folder::tiny().write(FILE, [HEADER, rows].concat()), "waves")
}

impl TestEditor {
    fn column(&self, name: &str) -> [String; 3] {
        [3, 4, 5].map(|row| self.value(&format!("{name}, row {row}")))
    }

    fn select_column(&mut self, name: &str) -> &mut Self {
        self.click(&format!("{name}, row 3")).keys(Modifiers::CTRL, Key::Space)
    }
}

#[test]
fn ctrl_d_fills_the_selection_from_its_top_and_one_row_from_the_row_above() {
    let mut editor = waves();
    assert_eq!(editor.click("gold, row 5").ctrl(Key::D).column("gold"), ["100", "7", "7"]);
    assert_eq!(editor.select_column("gold").ctrl(Key::D).column("gold"), ["100"; 3]);
    assert_eq!(editor.ctrl(Key::Z).column("gold"), ["100", "7", "7"]);
    editor.select_column("id").ctrl(Key::D).assert_shows("another row already has the id 1");
}

#[test]
fn a_series_adds_or_multiplies_and_counts_in_text_too() {
    let mut editor = waves();
    editor.select_column("rate").command("Fill a series").key(Key::Enter);
    assert_eq!(editor.column("rate"), ["0.1", "0.2", "0.3"]);
    editor.select_column("title").command("Fill a series").key(Key::Enter);
    assert_eq!(editor.column("title"), ["Wave 08", "Wave 09", "Wave 10"]);
    editor.select_column("gold").command("Fill a series").click("Multiplies by it");
    editor.fill("Step", "1.15").assert_shows("100,  115,  132");
    assert_eq!(editor.click("Fill").column("gold"), ["100", "115", "132"]);
    assert_eq!(editor.history().len(), 3);
}

#[test]
fn scaling_changes_the_numbers_of_the_selection_and_not_its_ids() {
    let mut editor = waves();
    editor
        .click("gold, row 3")
        .ctrl(Key::A)
        .command("Scale numbers")
        .type_text("150%")
        .key(Key::Enter);
    let rows = "1,Wave 08,150,0.15,5|2\n2,wave b,11,0.3,\n3,Boss wave,14,1.5,\n";
    assert_eq!(editor.saved(FILE), [HEADER, rows].concat());
    editor.select_column("gold").command("Scale numbers").fill("Round to", "20").click("Scale");
    assert_eq!(editor.column("gold"), ["160", "20", "20"]);
}

#[test]
fn text_is_found_cell_by_cell_and_replaced_in_one_step() {
    let mut editor = waves();
    editor.click("id, row 3").ctrl(Key::H).type_text("wave").assert_shows("3 cells");
    editor.key(Key::Enter).key(Key::Enter).assert_cursor("title, row 4");
    editor.fill("Replace with", "波").click("Replace").assert_cursor("title, row 5");
    assert_eq!(editor.column("title"), ["Wave 08", "波 b", "Boss wave"]);
    editor.ctrl(Key::Z).click("Match case").assert_shows("2 cells");
    assert_eq!(editor.click("Replace all").column("title"), ["Wave 08", "波 b", "Boss 波"]);
    assert_eq!(editor.history(), ["Replace “wave” in waves"]);
}

#[test]
fn the_search_keeps_to_one_line_in_a_small_window() {
    let mut editor = waves();
    editor.ctrl(Key::Num0).harness.set_size(egui::vec2(1280.0, 720.0)).run_steps(2);
    editor.ctrl(Key::H).type_text("wave").assert_shows("3 cells");
    let [field, close] = ["Find what", "Close the search"].map(|it| editor.find(it).rect());
    assert!(close.right() < 700.0, "the panel shares the window");
    assert!(field.y_range().contains(close.center().y), "{field:?} {close:?}");
}

#[test]
fn a_list_is_reordered_and_its_items_repeated() {
    let mut editor = waves();
    editor
        .click("order, row 3")
        .keys(Modifiers::ALT, Key::ArrowDown)
        .type_text("7")
        .key(Key::Enter);
    editor.click("Move item 3 up").click("Repeat item 1").click("Remove item 4").key(Key::Escape);
    assert_eq!(editor.value("order, row 3"), "3|3|7");

    editor.click("Table skins").click("food_list, row 2").key(Key::Enter).click("2 Noodles");
    editor.click("Repeat item 1").click("Move item 2 down").key(Key::Escape);
    assert!(editor.saved("tables/skins.csv").ends_with(",1|2|1\n"));
}

#[test]
fn the_plot_follows_the_cursor_to_columns_of_numbers() {
    let mut editor = waves();
    editor.click("title, row 3").click("Plot the column").assert_shows("No numbers to plot");
    editor.click("gold, row 3").click("title, row 4").assert_shows("Plot of gold: 3 points");
    editor.enter("gold, row 4", "0").click("Logarithmic").assert_shows("Plot of gold: 2 points");
}
