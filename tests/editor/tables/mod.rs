//! The tables panel, and importing a workbook.

mod cells;
mod columns;
mod deleting;
mod filling;
mod form;
mod formulas;
mod import;
mod quick_typing;
mod records;
mod rows;
mod slow_edits;

use bistro_editor::shell::Tab;
use egui::{Event, Key};
use egui_kittest::kittest::NodeT;

use crate::harness::{Folder, TestEditor};

const FOODS: &str = "tables/foods.csv";

impl TestEditor {
    fn at_table(folder: &Folder, table: &str) -> Self {
        let mut editor = folder.open();
        editor.show(Tab::Tables).ctrl(Key::Num0).click(&format!("Table {table}"));
        editor
    }

    #[track_caller]
    fn value(&self, label: &str) -> String {
        self.find(label).accesskit_node().value().unwrap_or_default()
    }

    #[track_caller]
    fn assert_cursor(&self, cell: &str) {
        let node = self.find(cell).accesskit_node();
        assert!(
            node.is_selected() == Some(true) || node.toggled() == Some(true.into()),
            "the cursor is not at {cell}"
        );
    }

    #[track_caller]
    fn enter(&mut self, cell: &str, text: &str) -> &mut Self {
        self.click(cell).type_text(text).key(Key::Enter)
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Paste(text.to_owned())]).wait_idle()
    }

    /// What the file holds once it is saved.
    fn saved(&mut self, file: &str) -> String {
        self.ctrl(Key::S).folder.read(file)
    }
}

/// Cells are split by `|`, and a formula is written `=A1*2→24`.
fn workbook(lines: &[&str]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for (row, line) in (0..).zip(lines) {
        for (column, cell) in (0..).zip(line.split('|')) {
            let formula = cell
                .split_once('→')
                .map(|(text, saved)| rust_xlsxwriter::Formula::new(text).set_result(saved));
            match (formula, cell.parse::<f64>()) {
                (Some(formula), _) => sheet.write(row, column, formula),
                (None, Ok(number)) => sheet.write(row, column, number),
                (None, Err(_)) => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}
