//! Patched workbooks in a real spreadsheet program, and other people's workbooks in the patcher.

use std::process::Command;

use bistro_pipeline::tables::{Raw, WorkbookFormat};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::book::*;
use super::properties::{Step, edited, steps};
use crate::desk::{Desk, public};

const ALWAYS_RECALCULATE: &str = r#"<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>"#;

/// The files as LibreOffice saves them again, with every formula calculated afresh.
fn resaved(files: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let (desk, profile) = (Desk::empty(), tempfile::tempdir().unwrap());
    std::fs::create_dir(profile.path().join("user")).unwrap();
    std::fs::write(profile.path().join("user/registrymodifications.xcu"), ALWAYS_RECALCULATE)
        .unwrap();
    let names: Vec<_> = (0..files.len()).map(|at| format!("{at}.xlsx")).collect();
    names.iter().zip(files).for_each(|(name, bytes)| _ = desk.write(name, bytes));
    let mut office = Command::new("soffice");
    office.arg(format!("-env:UserInstallation=file://{}", profile.path().display()));
    office.args(["--headless", "--convert-to", "xlsx", "--outdir", "out"]).args(&names);
    assert!(office.current_dir(desk.root()).output().unwrap().status.success());
    names.iter().map(|name| desk.bytes(&format!("out/{name}"))).collect()
}

fn values(bytes: &[u8]) -> Vec<String> {
    let cells =
        cells(&Book::open(bytes).saved).into_iter().filter(|(_, entry)| !entry.value.is_blank());
    cells.map(|((sheet, cell), entry)| format!("{sheet}!{cell} {}", entry.value)).collect()
}

#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_opens_patched_workbooks_and_calculates_the_values_that_were_saved() {
    let firsts = resaved(&[furnished(), workbook(&["1|=A1*2→999"])]);
    assert_eq!(values(&firsts[1])[1], "menu!B1 2", "LibreOffice recalculates");

    let mut runner = TestRunner::deterministic();
    // The two disagree on what text in a sum is worth, which is not the patcher's concern.
    let is_numeric = |step: &Step| !matches!(step, Step::Set(_, Raw::Text(_)));
    let random = |original: &Vec<u8>| {
        let steps: Vec<_> = steps()
            .new_tree(&mut runner)
            .unwrap()
            .current()
            .into_iter()
            .filter(is_numeric)
            .collect();
        edited(Book::open(original.clone()), &steps).bytes()
    };
    let mut files: Vec<_> =
        [furnished(), firsts[0].clone()].iter().cycle().take(24).map(random).collect();
    files.push(Book::open(furnished()).duplicate(2).unwrap().bytes());
    let opened = resaved(&files);
    for (ours, theirs) in files.iter().zip(&opened) {
        assert_eq!(values(ours), values(theirs));
    }
    let last = Book::open(opened.last().unwrap().clone());
    assert!(last.part("xl/comments1.xml").contains(r#"ref="B5""#));
    assert!(last.part(SHEET).contains(r#"sqref="C2:C6""#));
    // LibreOffice numbers charts across all the files of one run.
    let chart =
        parts(&last.original).into_iter().find(|(name, _)| name.starts_with("xl/charts/chart"));
    assert!(String::from_utf8(chart.unwrap().1).unwrap().contains("menu!$C$2:$C$6"));
}

#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_opens_a_template_and_keeps_its_lists() {
    let desk = Desk::tiny();
    desk.run(&["template", "furniture"]).succeeds();
    let opened = Book::open(resaved(&[desk.bytes("furniture.xlsx")]).remove(0));
    assert!(opened.part(SHEET).contains("table,decor"));
}

#[test]
#[ignore = "needs the public data"]
fn other_peoples_workbooks_are_patched_exactly_or_refused_with_a_reason() {
    let mut patched = 0;
    for entry in
        walkdir::WalkDir::new(public("workbooks")).sort_by_file_name().into_iter().flatten()
    {
        let Some(book) =
            std::fs::read(entry.path()).ok().and_then(|bytes| Book::try_open(bytes).ok())
        else {
            continue;
        };
        let is_writable =
            matches!(book.saved.format, WorkbookFormat::Xlsx | WorkbookFormat::Text { .. });
        let Some(last) =
            book.saved.sheets.first().and_then(|sheet| sheet.rows.last()).filter(|_| is_writable)
        else {
            continue;
        };
        println!("{}", entry.path().display());
        let (count, end) = (book.saved.sheets[0].rows.len(), last.index);
        let cell = bistro_pipeline::problems::CellRef::new(end, 1);
        let steps = [
            Step::Set(cell, number(42)),
            Step::Duplicate(count - 1, end + 1),
            Step::Duplicate(count / 2, end / 2),
            Step::Delete(count / 2),
        ];
        let book = edited(book, &steps);
        patched += usize::from(book.bytes() != book.original);
    }
    println!("{patched} patched");
    assert!(patched >= 30);
}
