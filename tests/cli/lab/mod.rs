//! `--set`, `bistro sweep` and `bistro tune`.

mod set;
#[cfg(unix)]
mod stopping;
mod sweep;
mod tune;

use rust_xlsxwriter as xlsx;

use crate::harness::{Folder, Run};
use crate::writing::book::{calculated, fill};

fn run(folder: &Folder, line: &str) -> Run {
    folder.run(&line.split_whitespace().collect::<Vec<_>>())
}

fn json(folder: &Folder, line: &str) -> serde_json::Value {
    run(folder, &format!("{line} --format json")).succeeds().json()
}

fn workbook(sheets: &[(&str, &[&str])]) -> Vec<u8> {
    let mut book = xlsx::Workbook::new();
    for (name, lines) in sheets {
        fill(book.add_worksheet().set_name(*name).unwrap(), lines);
    }
    calculated(&book.save_to_buffer().unwrap())
}

/// The tiny restaurant, with dishes whose prices grow from a base: 100, 150, 225.
fn with_formulas() -> Folder {
    let foods = [
        "id|name|icon|price|income",
        "1|Eggs|foods/eggs|='#params'!B1→100|20",
        "2|Noodles|foods/noodles|=ROUND(D2*'#params'!B2,0)→150|25",
        "3|Soup|foods/noodles|=ROUND(D3*'#params'!B2,0)→225|50",
    ];
    let params = ["base|100", "growth|1.5", "unused|7"];
    let folder = Folder::tiny();
    folder.remove("tables/foods.csv");
    folder.write("tables/foods.xlsx", workbook(&[("foods", &foods), ("#params", &params)]));
    folder
}
