//! Counts the cells of an `.xlsx` file's first sheet with calamine's bare stream, and keeps none.
//! `benches/convert.py` times it beside all of `bistro convert`.

use std::error::Error;

use calamine::{Reader, Xlsx, open_workbook};

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("usage: calamine_cells FILE.xlsx")?;
    let mut workbook: Xlsx<_> = open_workbook(file)?;
    let sheet = workbook.sheet_names().into_iter().next().ok_or("the workbook has no sheet")?;
    let mut cells = workbook.worksheet_cells_reader(&sheet)?;
    let mut count = 0_u64;
    while cells.next_cell()?.is_some() {
        count += 1;
    }
    println!("{count}");
    Ok(())
}
