//! Random edits by two sides, against a model of what a merge must give. Each version is written
//! afresh, as a spreadsheet would have it after those edits.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rust_xlsxwriter::{DataValidation, DataValidationRule, Note};

use super::{extras, merge, xlsx};
use crate::writing::book::Book;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Dish {
    id: u32,
    price: u32,
    /// Its formula multiplies the price by this.
    factor: u32,
    has_note: bool,
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Price(usize),
    Factor(usize),
    Note(usize),
    Delete(usize),
    AddUnder(usize),
    Reverse,
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let row = || 0..9usize;
    let edit = prop_oneof![
        5 => row().prop_map(Edit::Price),
        2 => row().prop_map(Edit::Factor),
        2 => row().prop_map(Edit::Note),
        3 => row().prop_map(Edit::Delete),
        5 => row().prop_map(Edit::AddUnder),
        2 => Just(Edit::Reverse),
    ];
    prop::collection::vec(edit, 1..4)
}

fn base() -> Vec<Dish> {
    (1..=9).map(|id| Dish { id, price: id * 10, factor: id, has_note: id % 3 == 0 }).collect()
}

/// `side` is added to prices, and numbers its new dishes.
fn edited(edits: &[Edit], side: u32) -> Vec<Dish> {
    let mut menu = base();
    for (id, edit) in (side..).zip(edits) {
        let count = menu.len();
        match *edit {
            Edit::Price(at) => menu[at % count].price += side,
            Edit::Factor(at) => menu[at % count].factor += side,
            Edit::Note(at) => menu[at % count].has_note ^= true,
            Edit::Delete(at) => drop(menu.remove(at % count)),
            Edit::AddUnder(at) => {
                menu.insert(at % count + 1, Dish { id, price: id, factor: id, has_note: false })
            }
            Edit::Reverse => menu.reverse(),
        }
    }
    menu
}

fn workbook(menu: &[Dish]) -> Vec<u8> {
    let (last, total) = (menu.len() + 1, menu.iter().map(|dish| dish.price).sum::<u32>());
    let rows = (2..).zip(menu).map(|(row, Dish { id, price, factor, .. })| {
        let (income, rest) = (price * factor, total - price);
        format!("{id},{price},=B{row}*{factor}→{income},=SUM($B$2:$B${last})-B{row}→{rest}\n")
    });
    xlsx(&format!("id,price,income,rest\n{}", rows.collect::<String>()), |book| {
        let sheet = book.define_name("ids", "=menu!$A$1:$A$99")?.worksheet_from_index(0)?;
        let positive = DataValidation::new().allow_whole_number(DataValidationRule::GreaterThan(0));
        sheet.add_data_validation(1, 1, 98, 1, &positive)?;
        let mut noted = (1..).zip(menu).filter(|(_, dish)| dish.has_note);
        noted.try_for_each(|(row, dish)| {
            sheet.insert_note(row, 0, &Note::new(dish.id.to_string())).map(drop)
        })
    })
}

/// The dishes by id, or nothing if the merge must refuse.
fn expected(ours: &[Dish], theirs: &[Dish]) -> Option<BTreeMap<u32, Dish>> {
    let (base, mut merged) = (base(), BTreeMap::new());
    for id in ours.iter().chain(theirs).map(|dish| dish.id) {
        let dish = match [&base[..], ours, theirs]
            .map(|menu| menu.iter().find(|it| it.id == id).copied())
        {
            [None, Some(dish), _] | [None, _, Some(dish)] => dish,
            [Some(base), Some(ours), Some(theirs)] => {
                let winner = |field: fn(Dish) -> u32| {
                    let [base, ours, theirs] = [base, ours, theirs].map(field);
                    if theirs == base { Some(ours) } else { (ours == base).then_some(theirs) }
                };
                let has_note =
                    if theirs.has_note == base.has_note { ours.has_note } else { theirs.has_note };
                Dish {
                    id,
                    price: winner(|it| it.price)?,
                    factor: winner(|it| it.factor)?,
                    has_note,
                }
            }
            [Some(base), Some(kept), None] | [Some(base), None, Some(kept)] => {
                // Nothing is lost with a note that the keeper took away.
                (kept == base || kept == Dish { has_note: false, ..base }).then_some(())?;
                continue;
            }
            _ => unreachable!("a side has the dish"),
        };
        merged.insert(id, dish);
    }
    Some(merged)
}

fn old_ids(menu: &[Dish]) -> Vec<u32> {
    menu.iter().map(|dish| dish.id).filter(|id| *id < 100).collect()
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_merge_has_every_change_of_both_sides_or_refuses(our_edits in edits(), their_edits in edits()) {
        let (ours, theirs) = (edited(&our_edits, 100), edited(&their_edits, 200));
        prop_assume!(ours != base());
        let (folder, run) = merge("xlsx", [&base(), &ours, &theirs].map(|menu| workbook(menu)));
        let Some(expected) = expected(&ours, &theirs) else {
            run.exits(1);
            return Ok(());
        };
        run.succeeds();
        let merged = Book::open(folder.bytes("ours.xlsx"));
        let total: u32 = expected.values().map(|dish| dish.price).sum();
        let (last, mut order) = (expected.len() + 1, Vec::new());
        let notes = extras(&merged).sheets.remove(0).comments;
        prop_assert_eq!(merged.saved.sheets[0].rows.len(), last);
        for row in 2..=last {
            let [id, price, income, rest] = ["A", "B", "C", "D"].map(|column| merged.shown(&format!("{column}{row}")));
            let dish = expected[&id.parse().unwrap()];
            prop_assert_eq!(price, dish.price.to_string());
            prop_assert_eq!(income, format!("=B{row}*{} → {}", dish.factor, dish.price * dish.factor));
            prop_assert_eq!(rest, format!("=SUM($B$2:$B${last})-B{row} → {}", total - dish.price));
            prop_assert_eq!(notes.contains_key(&format!("A{row}").parse().unwrap()), dish.has_note);
            order.push(dish);
        }
        let is_reversed = !old_ids(&ours).is_sorted() || !old_ids(&theirs).is_sorted();
        prop_assert!(old_ids(&order).is_sorted_by(|a, b| (a > b) == is_reversed));
    }
}
