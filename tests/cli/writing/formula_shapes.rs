//! Every function that Bistro calculates is held to LibreOffice's results, over seeded inputs.

use std::collections::BTreeMap;

use bistro_base::problems::CellRef;
use bistro_workbook::Raw;
use bistro_workbook::formulas::function_names;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rust_xlsxwriter as xlsx;

use super::book::{Book, cells, fill, reworded};
use super::office::resaved;

const SHAPES: &str = include_str!("formula_shapes.txt");
const INPUTS: [&str; 11] =
    ["id", "price", "rate", "level", "amount", "word", "day", "places", "seconds", "j", "k"];
const WORDS: [&str; 8] = ["soup", "Soup", "Rice", "noodle", "炒饭", "ice tea", "Pie", "麻婆豆腐"];
const ANYTHING: &str = "|||0|0|1|1|2|3|-1|-2.5|0.5|0.1|2.9|12|65|400|46000.75|1e-7|1e16|\
    '1|'12|'007|' 2|'1e3|'50%|'1,200|'1-2|'TRUE|'soup|'SOUP|'s*|'a b|' |'炒饭|'Crème|'😀|'B2|\
    TRUE|FALSE|=\"\"|=NA()|=1/0";
const DATA: [&str; 13] = [
    "from|name|amount|kind|other",
    "0|soup|0.1|soup|1",
    "2|Rice|12|Rice|x",
    "5|炒饭|19.99|soup",
    "10|noodle|-4|炒饭|0",
    "12.5|tea|250|Rice|Soup",
    "20|cake|0.2|soup|12",
    "25|ice tea|33|noodle",
    "33|Ramen|7.5|Rice|-1",
    "40|bun|0.3|炒饭|a b",
    "50|pie|1000|soup|0.5",
    "58|fish|12|Pie|炒饭",
    "500|salt|1|Rice|3",
];

#[derive(Clone, Copy)]
struct Shape {
    ours: &'static str,
    theirs: &'static str,
    may_be_refused: bool,
}

fn shapes() -> Vec<Shape> {
    let (always, others) = SHAPES.split_once("[calculated or refused]").unwrap();
    let section = |text: &'static str, may_be_refused| {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with([';', '[']));
        lines.map(move |line| {
            let (ours, theirs) = line.split_once(" => ").unwrap_or((line, line));
            Shape { ours, theirs, may_be_refused }
        })
    };
    section(always, false).chain(section(others, true)).collect()
}

/// A row of inputs, as they would be typed. Text that looks like something else starts with `'`.
fn inputs(id: u32, chance: &mut TestRng) -> Vec<String> {
    let mut below = |count: usize| chance.next_u32() as usize % count;
    let anything: Vec<_> = ANYTHING.split('|').collect();
    let cents = [
        1 + below(50_000),
        500 * (1 + below(60)),
        100 * (1 + below(999)) - 1,
        5 * (1 + below(400)),
    ];
    let hundredths = |count: usize, less: f64| ((count as f64 - less) / 100.0).to_string();
    vec![
        id.to_string(),
        hundredths(cents[below(4)], 0.0),
        hundredths([1 + below(250), 5 * (1 + below(40))][below(2)], 0.0),
        (1 + below(60)).to_string(),
        hundredths(below(20_000), 10_000.0),
        format!("'{}", WORDS[below(WORDS.len())]),
        (44_000 + below(3_000)).to_string(),
        (below(6) as i32 - 2).to_string(),
        below(200_000).to_string(),
        anything[below(anything.len())].to_owned(),
        anything[below(anything.len())].to_owned(),
    ]
}

fn rows(seed: u8, count: u32) -> Vec<Vec<String>> {
    let mut chance = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    (1..=count).map(|id| inputs(id, &mut chance)).collect()
}

/// A column for each formula, with no values saved.
fn workbook<'a>(rows: &[Vec<String>], formulas: impl Iterator<Item = &'a str>) -> Vec<u8> {
    let mut book = xlsx::Workbook::new();
    let sheet = book.add_worksheet().set_name("shapes").unwrap();
    sheet.write_row(0, 0, INPUTS).unwrap();
    for (row, inputs) in (1..).zip(rows) {
        for (column, typed) in (0..).zip(inputs).filter(|(_, typed)| !typed.is_empty()) {
            match (typed.parse::<f64>(), typed.strip_prefix('\'')) {
                (Ok(number), _) => sheet.write(row, column, number),
                (_, Some(text)) => sheet.write(row, column, text),
                _ if typed.starts_with('=') => sheet.write_formula(row, column, &**typed),
                _ => sheet.write(row, column, typed == "TRUE"),
            }
            .unwrap();
        }
    }
    for (column, shape) in (INPUTS.len() as u16..).zip(formulas) {
        sheet.write(0, column, format!("f{column}x")).unwrap();
        for row in 1..=rows.len() as u32 {
            let formula = shape.replace('@', &(row + 1).to_string());
            match formula.starts_with('{') {
                true => sheet.write_array_formula(row, column, row, column, &*formula),
                false => sheet.write_formula(row, column, &*formula),
            }
            .unwrap();
        }
    }
    let data = book.add_worksheet().set_name("data").unwrap();
    fill(data, &DATA);
    for (row, from) in [(2, 3), (3, 9), (6, 20), (7, 20), (11, 45)] {
        data.write_row(row, 6, [from, from]).unwrap();
    }
    data.write_formula(5, 7, "=1/0").unwrap();
    data.add_table(0, 0, 12, 4, &xlsx::Table::new().set_name("items")).unwrap();
    book.define_name("rate", "=data!$C$2").unwrap();
    book.define_name("price", &format!("=shapes!$B$2:$B${}", rows.len() + 1)).unwrap();
    book.save_to_buffer().unwrap()
}

/// LibreOffice saves 15 digits, takes a truth for a number, and has one name for several errors.
fn is_same(ours: &Raw, theirs: &Raw) -> bool {
    let number = |value: &Raw| match value {
        Raw::Number(number) | Raw::Date(number) => Some(*number),
        Raw::Bool(truth) => Some(f64::from(*truth)),
        _ => None,
    };
    match (ours, theirs, number(ours).zip(number(theirs))) {
        (_, _, Some((ours, theirs))) => (ours - theirs).abs() <= 1e-14 * theirs.abs(),
        (Raw::Error(ours), Raw::Error(theirs), _) => (ours == "#N/A") == (theirs == "#N/A"),
        _ => ours == theirs,
    }
}

/// Compares each shape's column in Bistro's file with that in LibreOffice's.
#[track_caller]
fn assert_alike(shapes: &[Shape], rows: &[Vec<String>], ours: &[u8], theirs: &[u8]) {
    // With Excel's name and no request to calculate, the file is taken at its word.
    let theirs = reworded(theirs, "xl/workbook.xml", r#"appName="Calc""#, r#"appName="xl""#);
    // LibreOffice shows some results as dates, which must stay the numbers that it saved.
    let theirs = reworded(&theirs, "xl/workbook.xml", "date1904=", "ignored=");
    let [ours, theirs] = [ours, &theirs].map(|bytes| cells(&Book::open(bytes).saved));
    let mut faults = BTreeMap::<_, Vec<_>>::new();
    for (column, shape) in (INPUTS.len() as u32..).zip(shapes) {
        for (row, inputs) in (1..).zip(rows) {
            let cell = ("shapes".to_owned(), CellRef::new(row, column));
            let [ours, theirs] = [&ours, &theirs].map(|cells| &cells[&cell].value);
            // Where two things are wrong at once, programs differ on which error they show.
            let is_doubly_wrong = matches!((ours, theirs), (Raw::Error(_), Raw::Error(_)))
                && shape.ours.contains("J@")
                && shape.ours.contains("K@")
                && inputs.contains(&"=NA()".to_owned());
            let is_refused = *ours == Raw::Blank && shape.may_be_refused;
            if !(is_same(ours, theirs) || is_doubly_wrong || is_refused) {
                let fault = format!("{ours:?}, not {theirs:?}, for {}", inputs[1..].join("|"));
                faults.entry(shape.ours).or_default().push(fault);
            }
        }
    }
    let listed = faults.iter().map(|(shape, all)| {
        format!("{shape}: {} rows\n    {}\n", all.len(), all[..all.len().min(4)].join("\n    "))
    });
    assert!(faults.is_empty(), "{}", listed.collect::<String>());
}

#[test]
fn every_function_has_a_shape_and_is_in_the_manual() {
    let manual = include_str!("../../../docs/designers/formulas.md");
    let words = |text: &'static str| text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
    let always = shapes().into_iter().filter(|shape| !shape.may_be_refused);
    let tested: Vec<_> = always.flat_map(|shape| words(shape.ours)).collect();
    for name in function_names() {
        assert!(tested.contains(&name), "no shape has {name}");
        assert!(words(manual).any(|word| word == name), "the manual lacks {name}");
    }
}

#[test]
fn a_garbled_formula_costs_only_its_own_value() {
    let (shapes, mut chance) = (shapes(), TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]));
    let mut piece = || {
        let text: Vec<_> = shapes[chance.next_u32() as usize % shapes.len()].ours.chars().collect();
        let at = chance.next_u32() as usize % text.len();
        (String::from_iter(&text[..=at]), String::from_iter(&text[at..]))
    };
    let mut formulas: Vec<_> = (0..3000).map(|_| piece().0 + &piece().1).collect();
    formulas.push("A@*2".to_owned());
    let file = workbook(&rows(0, 2), formulas.iter().map(String::as_str));
    let last = CellRef::new(2, (INPUTS.len() + formulas.len() - 1) as u32);
    assert_eq!(
        cells(&Book::open(file).saved)[&("shapes".to_owned(), last)].value,
        Raw::Number(4.0)
    );
}

/// `BISTRO_SEEDS=20` tries more inputs.
#[test]
#[ignore = "needs LibreOffice"]
fn each_formula_gets_libreoffices_value_or_none() {
    let (shapes, seeds) =
        (shapes(), std::env::var("BISTRO_SEEDS").map_or(1, |it| it.parse().unwrap()));
    for seed in 0..seeds {
        let rows = rows(seed, 400);
        let mut ours = workbook(&rows, shapes.iter().map(|shape| shape.ours));
        let mut theirs = workbook(&rows, shapes.iter().map(|shape| shape.theirs));
        for bytes in [&mut ours, &mut theirs].into_iter().filter(|_| seed % 2 == 1) {
            *bytes =
                reworded(bytes, "xl/workbook.xml", "<workbookPr ", r#"<workbookPr date1904="1" "#);
        }
        assert_alike(&shapes, &rows, &ours, &resaved(&[theirs])[0]);
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn an_edit_saves_the_values_that_libreoffice_calculates_from_nothing() {
    let is_ordinary = |shape: &Shape| !shape.may_be_refused && shape.ours == shape.theirs;
    let shapes: Vec<_> = shapes().into_iter().filter(is_ordinary).collect();
    let plain = |seed| Vec::from_iter(rows(seed, 40).into_iter().map(|row| row[..9].to_vec()));
    let (before, after) = (plain(100), plain(101));
    let first = resaved(&[workbook(&before, shapes.iter().map(|shape| shape.ours))]).remove(0);

    let mut book = Book::open(first);
    book.edit(|sheet| {
        for (row, inputs) in (1..).zip(&after) {
            for (column, typed) in (0..).zip(inputs) {
                let value =
                    typed.parse().map_or_else(|_| Raw::Text(typed[1..].into()), Raw::Number);
                sheet.set_at(CellRef::new(row, column), value);
            }
        }
    })
    .unwrap();
    let saved = book.bytes();
    let taken_at_its_word =
        reworded(&saved, "xl/workbook.xml", r#"appName="Calc""#, r#"appName="xl""#);
    assert_alike(&shapes, &after, &taken_at_its_word, &resaved(&[saved])[0]);
}
