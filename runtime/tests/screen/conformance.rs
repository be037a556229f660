//! The tests that every game must pass.

use std::sync::Arc;

use bistro_engine::conformance::Case;
use bistro_runtime::content::{Content, Draft, Millis};
use bistro_runtime::game::{Game, Scenario, Stock};
use bistro_runtime::player::Habits;
use bistro_runtime::screen::Screen;

use crate::driver::content;
use crate::idle_content::idle;

fn without_names(draft: &mut Draft) {
    draft.foods.iter_mut().for_each(|row| row.name.clear());
    draft.skins.iter_mut().for_each(|row| row.name.clear());
    draft.furniture.iter_mut().for_each(|row| row.name.clear());
    draft.achievements.iter_mut().for_each(|row| row.name.clear());
    draft.daily_tasks.iter_mut().for_each(|row| row.name.clear());
    draft.upgrades.iter_mut().for_each(|row| row.name.clear());
    draft.areas.iter_mut().for_each(|row| row.name.clear());
    draft.boosts.iter_mut().for_each(|row| row.name.clear());
    Arc::make_mut(&mut draft.world).rooms.iter_mut().for_each(|room| room.name.clear());
}

fn check(start: Content, scenario: &Scenario, seed: u64) {
    let edits = vec![
        content(|draft| {
            draft.foods.truncate(1);
            draft.skins[0].food_list.truncate(1);
            draft.achievements.clear();
        }),
        content(|draft| Arc::make_mut(&mut draft.world).rooms.reverse()),
        content(|draft| (draft.settings.max_customers, draft.settings.eat_seconds) = (1, 0.0)),
        content(idle),
    ];
    let players = Habits::built_in().into_iter().filter(|it| it.name == "active").collect();
    let (scenario, length) = (scenario.clone(), Millis(300_000));
    Case::<Game> { content: start, scenario, players, edits, length, seed }.check::<Screen>();
}

#[test]
fn a_new_game_conforms() {
    (0..6).for_each(|seed| check(content(|_| {}), &Scenario::default(), seed));
}

#[test]
fn a_game_under_way_conforms_though_nothing_has_a_name() {
    let mut scenario = Scenario::default();
    (scenario.furniture, scenario.running_for) = (Stock::All, Millis(600_000));
    (6..12).for_each(|seed| check(content(without_names), &scenario, seed));
}

#[test]
fn an_idle_game_conforms_with_or_without_names() {
    let rich = |draft: &mut Draft| {
        idle(draft);
        draft.settings.start_gold = 100_000;
    };
    let nameless = |draft: &mut Draft| {
        rich(draft);
        without_names(draft);
    };
    (12..18).for_each(|seed| check(content(rich), &Scenario::default(), seed));
    (18..22).for_each(|seed| check(content(nameless), &Scenario::default(), seed));
}
