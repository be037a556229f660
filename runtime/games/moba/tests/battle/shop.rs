//! Gold, and items by their recipes.

use bistro_moba::*;

use crate::setup::*;

fn buy(item: i64) -> Command {
    Command::Buy { seat: 0, item: ItemId(item) }
}

/// The first seat's gold, items and attack.
fn holdings(battle: &Battle) -> (u32, Vec<i64>, i32) {
    let seat = &battle.seats()[0];
    (seat.gold, seat.items.iter().map(|it| it.0).collect(), battle.heroes()[0].stats.attack)
}

#[test]
fn an_item_costs_the_same_in_all_however_many_of_its_parts_came_first() {
    for steps in [&[3][..], &[1, 3], &[1, 1, 1, 3], &[1, 1, 2, 1, 3], &[2, 3]] {
        let mut battle = draft().battle();
        steps.iter().for_each(|item| _ = battle.give(buy(*item)));
        assert_eq!(holdings(&battle), (300, vec![3], 90), "{steps:?}");
    }
}

#[test]
fn a_purchase_needs_the_gold_and_a_slot_unless_it_uses_one_up() {
    let mut battle = draft().battle();
    (0..6).for_each(|_| _ = battle.give(buy(1)));
    assert_eq!(battle.attempt(buy(1)), Err(Refusal::NoRoom));
    assert_eq!(holdings(battle.give(buy(2))), (300, vec![1, 1, 1, 1, 2], 85));
    assert_eq!(battle.give(buy(3)).attempt(buy(3)), Err(Refusal::NoGold));
    assert_eq!(battle.attempt(buy(9)), Err(Refusal::UnknownItem));
    battle.give(Command::Sell { seat: 0, item: ItemId(3) });
    assert_eq!(holdings(&battle), (420, vec![1, 1, 1], 65));
}

#[test]
fn the_computer_buys_its_build_part_by_part() {
    let mut battle = draft()
        .quiet()
        .with(|it| (it.matches[0].gold, it.settings.gold_per_second) = (0, 50))
        .battle();
    let events = battle.give(Command::Computer { seat: 0, player: "average".into() }).pass(30.0);
    let bought = events.iter().filter_map(|it| match it {
        Event::Bought { item, .. } => Some(item.0),
        _ => None,
    });
    assert_eq!(Vec::from_iter(bought), [1, 2, 1, 3]);
}
