//! Any bytes as a CSV file or a workbook: encodings, separators, headers and type rows.

#![no_main]

use bistro_pipeline::config::TableConfig;
use bistro_pipeline::tables::{Audience, read_table};
use bistro_workbook::read_workbook;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut problems = Vec::new();
    match read_workbook("it.csv", bytes) {
        Ok(workbook) => {
            let table =
                read_table("it.csv", &workbook, None, &TableConfig::default(), &mut problems);
            table.map(|table| table.to_json(Audience::Client));
        }
        Err(problem) => problems.push(problem),
    }
    problems.iter().for_each(bistro_fuzz::word);
});
