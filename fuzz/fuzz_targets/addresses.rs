//! Any text as `--set` and `--vary` take it. A change that is read must print as one that reads the
//! same, and must be made or refused.

#![no_main]

use std::sync::LazyLock;

use bistro_base::disk::Blob;
use bistro_base::problems::CellRef;
use bistro_fuzz::{TINY, check, word};
use bistro_pipeline::lab::{Lab, Variation};

static LAB: LazyLock<Lab> = LazyLock::new(|| {
    let mut sources = TINY.clone();
    let workbook = include_bytes!("../../tests/cases/tables/formula.xlsx");
    sources.put_bytes("tables/formula.xlsx", Blob::new(&workbook[..]));
    Lab::new(&check(&sources))
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(cell) = text.parse::<CellRef>() {
        assert_eq!(cell.to_string().parse::<CellRef>().unwrap(), cell);
    }
    let axes = Variation::read_all(&[text.into()]).and_then(|read| Variation::axes(&read, &LAB));
    if let Err(problem) = axes {
        word(&problem);
    }
    let changed = LAB.change(text).and_then(|change| {
        assert_eq!(LAB.change(&change.to_string()).ok().as_ref(), Some(&change));
        LAB.snapshot_with(&[change])
    });
    match changed {
        Ok(snapshot) => snapshot.problems.iter().for_each(word),
        Err(problem) => word(&problem),
    }
});
