//! Any text in a type row, above a few values.

#![no_main]

use bistro_pipeline::config::TableConfig;
use bistro_pipeline::tables::read_table;
use bistro_workbook::read_workbook;

libfuzzer_sys::fuzz_target!(|kind: &str| {
    let text =
        format!("##var,id,it\n##type,int,\"{}\"\n,1,2\n,2,a|b\n,3,\n", kind.replace('"', "\"\""));
    let Ok(workbook) = read_workbook("it.csv", text.as_bytes()) else { return };
    let mut problems = Vec::new();
    read_table("it.csv", &workbook, None, &TableConfig::default(), &mut problems);
    problems.iter().for_each(bistro_fuzz::word);
});
