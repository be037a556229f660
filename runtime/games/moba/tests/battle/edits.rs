//! A battle goes on through edits to its content, and from any save that is accepted.

use bistro_engine::{Chance, Describe, Save, Simulation};
use bistro_moba::*;
use serde_json::{Value, json};

use crate::setup::*;

fn moved_to(battle: &Battle, draft: Draft) -> (Battle, Vec<Gone>) {
    Battle::migrate(&Save::of(battle), draft.content())
}

#[test]
fn new_numbers_reach_those_on_the_field_and_a_new_wall_pushes_them_out() {
    let mut battle = draft().battle();
    battle.place(&[[20, 12]]);
    let (battle, gone) =
        moved_to(&battle, draft().with(|it| it.units[0].stats.attack = 77).with_walls([[20, 12]]));
    let hero = &battle.heroes()[0];
    assert_eq!((hero.stats.attack, gone), (77, Vec::new()));
    assert!(cell_of(hero.at) != [20, 12] && hero.at.is_within(middle_of([20, 12].into()), CELL));
}

#[test]
fn a_tower_that_is_moved_keeps_its_damage_and_a_new_one_has_none() {
    let armed = || draft().quiet().with(|it| it.units[0].stats.attack = 50);
    let mut battle = armed().battle();
    battle.give(Command::Go { seat: 0, to: middle_of([27, 6].into()) }).pass(10.0);
    let healths = |battle: &Battle| {
        let towers =
            battle.living(UnitId(3)).into_iter().filter(|it| it.who.side == Some(Side::Red));
        Vec::from_iter(towers.map(|it| it.health))
    };
    let damaged = healths(&battle)[1];
    let towers = cells(&[[29, 8], [33, 6], [25, 6]]);
    let (battle, _) = moved_to(
        &battle,
        armed().with_room(|it| _ = it.markers.insert("red_tower".into(), towers)),
    );
    assert!(damaged < 600);
    assert_eq!(healths(&battle), [damaged, 600, 600]);
}

#[test]
fn what_is_gone_is_dropped_and_named() {
    let mut battle = draft().battle();
    battle.give(Command::Buy { seat: 0, item: ItemId(3) }).pass(5.0);
    let fewer = draft().with(|it| {
        (it.matches[0].wave, it.units[0].build) = (vec![WOLF], Vec::new());
        it.units.remove(1);
        it.items.pop();
    });
    let (after, gone) = moved_to(&battle, fewer);
    assert_eq!(
        (gone, after.living(MINION).len()),
        (vec![Gone::Unit(MINION), Gone::Item(ItemId(3))], 0)
    );
    let (after, gone) = moved_to(&battle, draft().with(|it| it.matches[0].red.push(HERO)));
    assert_eq!((gone, after.is_waiting()), (vec![Gone::Match(MatchId(1))], true));
}

#[test]
fn a_save_follows_renamed_rows() {
    let mut battle = draft().battle();
    battle.give(Command::Buy { seat: 0, item: ItemId(3) }).pass(5.0);
    let renamed = draft().with(|it| {
        let row = |table, from, to| json!({"kind": "row", "table": table, "from": from, "to": to});
        let renames = json!([row("units", 2, 20), row("items", 3, 30), row("matches", 1, 10)]);
        it.renames = serde_json::from_value(renames).unwrap();
        (it.units[1].id, it.items[2].id, it.matches[0].id) = (UnitId(20), ItemId(30), MatchId(10));
        (it.matches[0].wave, it.units[0].build) = (vec![UnitId(20)], Vec::new());
    });
    let (after, gone) = moved_to(&battle, renamed);
    assert_eq!((gone, &after.seats()[0].items[..]), (Vec::new(), &[ItemId(30)][..]));
    assert_eq!((after.living(UnitId(20)).len(), after.tick()), (6, battle.tick()));
}

fn numbers_in<'a>(json: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|it| numbers_in(it, found)),
        Value::Object(keys) => keys.values_mut().for_each(|it| numbers_in(it, found)),
        Value::Number(_) => found.push(json),
        _ => {}
    }
}

#[test]
fn a_save_with_any_number_changed_is_refused_or_plays_on() {
    let content = crate::conformance::busy().content();
    let mut battle = Battle::start(content.clone(), &Scenario::default(), 1);
    battle.give(Command::Computer { seat: 0, player: "average".into() }).pass(12.0);
    let whole: Value = serde_json::from_str(&Save::of(&battle).to_json()).unwrap();
    let (mut chance, mut accepted) = (Chance(1), 0);
    for _ in 0..1500 {
        let (mut json, mut numbers) = (whole.clone(), Vec::new());
        numbers_in(&mut json, &mut numbers);
        let wild = [0, 1, 9, 255, i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MAX];
        *numbers.swap_remove(chance.below(numbers.len())) = json!(chance.pick(&wild));
        if let Ok(save) = Save::<Battle>::from_json(json.to_string().as_bytes()) {
            let mut battle = Battle::migrate(&save, content.clone()).0;
            battle.pass(1.5);
            battle.description();
            accepted += 1;
        }
    }
    assert!((300..1500).contains(&accepted), "{accepted}");
}
