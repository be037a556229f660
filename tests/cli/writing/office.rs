//! Patched workbooks in a real spreadsheet program, and other people's workbooks in the patcher.

use std::process::Command;

use bistro_base::problems::CellRef;
use bistro_workbook::{Raw, WorkbookFormat};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::book::*;
use super::properties::{Step, edited, steps};
use super::reordering::{annotated, assert_each_row_has_its_own, changed, changes};
use crate::harness::{Folder, public};

const ALWAYS_RECALCULATE: &str = r#"<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>"#;

/// The files as LibreOffice saves them again, with every formula calculated afresh.
pub fn resaved(files: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let (folder, profile) = (Folder::empty(), tempfile::tempdir().unwrap());
    std::fs::create_dir(profile.path().join("user")).unwrap();
    std::fs::write(profile.path().join("user/registrymodifications.xcu"), ALWAYS_RECALCULATE)
        .unwrap();
    let names: Vec<_> = (0..files.len()).map(|at| format!("{at}.xlsx")).collect();
    names.iter().zip(files).for_each(|(name, bytes)| _ = folder.write(name, bytes));
    let mut office = Command::new("soffice");
    office.arg(format!("-env:UserInstallation=file://{}", profile.path().display()));
    office.args(["--headless", "--convert-to", "xlsx", "--outdir", "out"]).args(&names);
    assert!(office.current_dir(folder.root()).output().unwrap().status.success());
    names.iter().map(|name| folder.bytes(&format!("out/{name}"))).collect()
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
    let folder = Folder::tiny();
    folder.run(&["template", "furniture"]).succeeds();
    let opened = Book::open(resaved(&[folder.bytes("furniture.xlsx")]).remove(0));
    assert!(opened.part(SHEET).contains("table,decor"));
}

#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_agrees_with_a_shuffled_workbook_and_finds_each_comment_on_its_row() {
    // LibreOffice writes rules, links and comments in its own way, so its file is edited too.
    let originals = [annotated(), resaved(&[annotated()]).remove(0)];
    let mut runner = TestRunner::deterministic();
    let random = |original: &Vec<u8>| {
        let changes = changes().new_tree(&mut runner).unwrap().current();
        changed(Book::open(original.clone()), &changes).bytes()
    };
    let files: Vec<_> = originals.iter().cycle().take(12).map(random).collect();
    for (ours, theirs) in files.iter().zip(resaved(&files)) {
        assert_eq!(values(ours), values(&theirs));
        assert_each_row_has_its_own(&Book::open(theirs));
    }
}

/// Each workbook that can be written, with its name.
fn public_books() -> impl Iterator<Item = (String, Book)> {
    let files = walkdir::WalkDir::new(public("workbooks")).sort_by_file_name().into_iter();
    files.flatten().filter_map(|entry| {
        let book = Book::try_open(std::fs::read(entry.path()).ok()?).ok()?;
        let is_writable =
            matches!(book.saved.format, WorkbookFormat::Xlsx | WorkbookFormat::Text { .. });
        let has_rows = !book.saved.sheets.first()?.rows.is_empty();
        (is_writable && has_rows).then(|| (entry.path().display().to_string(), book))
    })
}

/// The book edited, reversed and shuffled, and all three at once. What is refused is left out.
fn variants(name: &str, book: &Book) -> Vec<Vec<u8>> {
    let rows = &book.saved.sheets[0].rows;
    let (count, end) = (rows.len(), rows[rows.len() - 1].index);
    let edits = vec![
        Step::Set(CellRef::new(end, 1), number(42)),
        Step::Duplicate(count - 1, end + 1),
        Step::Duplicate(count / 2, rows[count / 2].index + 1),
        Step::Delete(count / 2),
    ];
    let data = (count / 2).min(4)..count;
    let (reverse, shuffle) = (Step::Shuffle(data.clone(), 0), Step::Shuffle(data, 7));
    let all = edits.iter().chain([&shuffle, &reverse]).cloned().collect();
    let made = [edits, vec![reverse], vec![shuffle], all].map(|steps| {
        let mut book = Book::open(book.original.clone());
        for step in steps {
            if let Err(problem) = book.edit(|sheet| step.apply(sheet)) {
                println!("{name}: {step:?}: {problem}");
            }
        }
        match book.patched() {
            Ok(_) => book.bytes(),
            // It has dates and lengths of time in one column, so a new row may get the wrong format.
            Err(problem) if name.contains("date_1904") => {
                assert_eq!(problem.code(), "would-differ");
                book.original
            }
            Err(problem) => panic!("{name}: {problem}"),
        }
    });
    made.into_iter().filter(|bytes| *bytes != book.original).collect()
}

#[test]
#[ignore = "needs the public data"]
fn other_peoples_workbooks_are_edited_and_sorted_exactly_or_refused_with_a_reason() {
    let patched: usize = public_books().map(|(name, book)| variants(&name, &book).len()).sum();
    println!("{patched} patched");
    assert!(patched >= 120);
}

#[test]
#[ignore = "needs LibreOffice and the public data"]
fn libreoffice_calculates_the_values_saved_in_other_peoples_edited_and_sorted_workbooks() {
    let formulas = |bytes: &[u8]| {
        let mut cells = cells(&Book::open(bytes).saved);
        cells.retain(|_, entry| entry.formula.is_some());
        cells
    };
    let is_same = |one: &Raw, other: &Raw| match (one, other) {
        (Raw::Number(one), Raw::Number(other)) => (one - other).abs() <= 1e-12 * one.abs(),
        _ => one.to_string() == other.to_string(),
    };
    let mut compared = 0;
    for (name, book) in public_books().filter(|(_, book)| !formulas(&book.original).is_empty()) {
        let files = [vec![book.original.clone()], variants(&name, &book)].concat();
        let differences = files.iter().zip(resaved(&files)).map(|(ours, theirs)| {
            let theirs = cells(&Book::open(theirs).saved);
            let mut ours = formulas(ours);
            ours.retain(|at, own| theirs.get(at).is_none_or(|it| !is_same(&own.value, &it.value)));
            ours
        });
        // A file that LibreOffice disagrees with as it comes can show nothing.
        let differences: Vec<_> = differences.collect();
        if differences[0].is_empty() {
            assert!(differences.iter().all(|it| it.is_empty()), "{name}: {differences:?}");
            compared += differences.len() - 1;
        }
    }
    println!("{compared} compared");
    assert!(compared >= 8);
}

#[test]
#[ignore = "needs the public data"]
fn other_peoples_workbooks_have_their_columns_changed_exactly_or_refused_with_a_reason() {
    let (mut changed, mut unexplained) = (0, Vec::new());
    for (name, book) in public_books().filter(|(name, _)| !name.ends_with("LICENSE")) {
        for (width, order) in [(1, "A+"), (3, "ACB"), (2, "A")] {
            match super::columns::reordered(&book.original, width, order) {
                Ok(_) => changed += 1,
                Err(problem) if matches!(problem.code(), "column-in-use" | "columns-held") => {}
                Err(problem) => unexplained.push(format!("{name} {order}: {problem}")),
            }
        }
    }
    println!("{changed} changed");
    assert!(changed >= 80 && unexplained.is_empty(), "{unexplained:#?}");
}
