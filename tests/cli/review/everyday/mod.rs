//! Pairs of everyday edits that do not conflict. Nine in ten must merge, and each merged file must
//! be the one that a designer would have by making both edits in turn.

mod design;
mod edits;

use std::collections::BTreeMap;
use std::process::Command;

use bistro_base::problems::CellRef;
use bistro_workbook::extras::{Extras, Rule};
use bistro_workbook::read_workbook;
use rayon::prelude::*;

use super::merge;
use crate::harness::{Folder, Run, fixture};
use crate::writing::book::cells;
use crate::writing::office::resaved;
use edits::{Edit, PAIRS};

/// What a file holds, by where it is.
type Facts = BTreeMap<String, String>;

fn edited(edits: &[Edit]) -> Vec<u8> {
    let mut design = edits::base();
    edits.iter().for_each(|(_, edit)| edit(&mut design));
    design.bytes()
}

/// The pairs that merge, each with the result. `sides` has our file and theirs for each.
fn merged(pairs: &[[Edit; 2]], sides: &[[Vec<u8>; 2]]) -> Vec<([Edit; 2], Vec<u8>)> {
    let base = edited(&[]);
    let results = pairs.par_iter().zip(sides).filter_map(|(pair, [ours, theirs])| {
        let (folder, run) = merge("xlsx", [&base, ours, theirs]);
        if run.status != Some(0) {
            println!("REFUSED {} and {}: {}", pair[0].0, pair[1].0, run.exits(1).stderr);
            return None;
        }
        Some((*pair, folder.bytes("ours.xlsx")))
    });
    let results: Vec<_> = results.collect();
    println!("{} of {} merged", results.len(), pairs.len());
    assert!(10 * results.len() >= 9 * pairs.len());
    results
}

fn differences(pair: [Edit; 2], held: &Facts, wanted: &Facts) -> Vec<String> {
    let places = wanted.keys().chain(held.keys().filter(|it| !wanted.contains_key(*it)));
    let differs = |place: &String| {
        let (held, wanted) = (held.get(place), wanted.get(place));
        (held != wanted)
            .then(|| format!("{} and {}, {place}: {held:?}, not {wanted:?}", pair[0].0, pair[1].0))
    };
    places.filter_map(differs).take(3).collect()
}

fn values(bytes: &[u8]) -> Facts {
    let cells = cells(&read_workbook("book", bytes).unwrap()).into_iter();
    let rounded = |text: String| text.parse().map_or(text, |number: f64| format!("{number:.9}"));
    cells
        .map(|((sheet, cell), entry)| (format!("{sheet}!{cell}"), rounded(entry.value.to_string())))
        .collect()
}

/// As Bistro reads them.
fn facts(bytes: &[u8]) -> Facts {
    let workbook = read_workbook("book", bytes).unwrap();
    let (extras, mut facts) = (Extras::read(bytes, &workbook).unwrap(), values(bytes));
    facts.extend(extras.names.iter().map(|(name, it)| (format!("{name:?}"), it.text.clone())));
    for (at, (sheet, extras)) in workbook.sheets.iter().zip(&extras.sheets).enumerate() {
        let settings = ["pane", "autoFilter"]
            .map(|it| extras.settings.get(it).map(|it| [it.get("ySplit"), it.get("ref")]));
        facts.insert(
            sheet.name.clone(),
            format!("{at} {} {settings:?} {:?}", sheet.hidden, extras.columns),
        );
        for cell in (0..12).flat_map(|row| (0..10).map(move |column| CellRef::new(row, column))) {
            let rules = extras.validations.iter().chain(&extras.conditional_formats);
            let rules = rules.filter(|rule| rule.areas.iter().any(|area| area.contains(cell)));
            let mut rules: Vec<_> = rules
                .map(|it: &Rule| format!("{} {:?} {:?}", it.wording(), it.formulas(), it.style()))
                .collect();
            rules.sort();
            let formula =
                sheet.row_at(cell.row).and_then(|row| row.entry(cell.column)?.formula.as_ref());
            let (comment, link) =
                (extras.comments.get(&cell).map(|it| it.words()), extras.links.get(&cell));
            let all =
                format!("{formula:?} {comment:?} {link:?} {rules:?} {:?}", extras.style_at(cell));
            facts.insert(format!("{}!{cell} extras", sheet.name), all);
        }
    }
    facts
}

/// Runs the script beside this file on the files, and gives them as they then are with what it printed.
fn openpyxl(task: &str, files: &[Vec<u8>]) -> (Vec<Vec<u8>>, Run) {
    let folder = Folder::empty();
    let names: Vec<_> = (0..files.len()).map(|at| format!("{at}.xlsx")).collect();
    names.iter().zip(files).for_each(|(name, bytes)| _ = folder.write(name, bytes));
    let mut python = Command::new("python3");
    python.arg(fixture("cli/review/everyday/with_openpyxl.py")).arg(task).args(&names);
    let run = Run::from(python.current_dir(folder.root()).output().unwrap()).succeeds();
    (names.iter().map(|name| folder.bytes(name)).collect(), run)
}

#[test]
fn nine_in_ten_everyday_pairs_merge_and_have_both_edits() {
    let sides = PAIRS.map(|pair| pair.map(|edit| edited(&[edit])));
    let results = merged(&PAIRS, &sides).into_iter();
    let wrong =
        results.flat_map(|(pair, bytes)| differences(pair, &facts(&bytes), &facts(&edited(&pair))));
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "needs LibreOffice, and Python with openpyxl"]
fn they_merge_once_other_programs_have_saved_them_and_open_in_those_with_the_right_values() {
    let mut sides = PAIRS.map(|pair| pair.map(|edit| edited(&[edit])));
    // Each pair has one side saved by LibreOffice, and every other one has the other by openpyxl.
    let again = resaved(&Vec::from_iter((0..sides.len()).map(|at| sides[at][at % 2].clone())));
    again.into_iter().enumerate().for_each(|(at, bytes)| sides[at][at % 2] = bytes);
    let scripted: Vec<_> = (0..sides.len()).filter(|at| at % 4 < 2).collect();
    let (again, _) =
        openpyxl("save", &Vec::from_iter(scripted.iter().map(|at| sides[*at][1 - at % 2].clone())));
    scripted.into_iter().zip(again).for_each(|(at, bytes)| sides[at][1 - at % 2] = bytes);

    let (pairs, results): (Vec<_>, Vec<_>) = merged(&PAIRS, &sides).into_iter().unzip();
    let wanted: Vec<_> = pairs.iter().map(|pair| edited(pair)).collect();
    let seen = openpyxl("describe", &[&results[..], &wanted].concat()).1.json();
    let seen: Vec<Facts> = serde_json::from_value(seen).unwrap();
    let mut wrong = Vec::new();
    for (at, calculated) in resaved(&results).iter().enumerate() {
        wrong.extend(differences(pairs[at], &seen[at], &seen[pairs.len() + at]));
        wrong.extend(differences(pairs[at], &values(calculated), &values(&wanted[at])));
    }
    assert_eq!(wrong, [""; 0]);
}
