//! What must hold of every game, on random format 2 content.

use bistro_engine::Chance;
use bistro_engine::conformance::Case;
use bistro_runtime::content::*;
use bistro_runtime::game::*;
use bistro_runtime::player::Habits;
use bistro_runtime::screen::Screen;
use serde_json::{Value, json};

use crate::kitchen::*;
use crate::tables::*;

const LASTING: [&str; 11] = [
    "food_income",
    "table_income",
    "decor_income",
    "tip",
    "arrival_speed",
    "eat_speed",
    "walk_speed",
    "max_customers",
    "offline_rate",
    "offline_hours",
    "collect",
];

fn effect(chance: &mut Chance, others: &[&str]) -> Value {
    let effect = chance.pick(&[&LASTING[..], others].concat());
    let is_whole = ["max_customers", "customers", "offline"].contains(&effect);
    let value = if is_whole { 2.0 } else { chance.pick(&[0.5, 1.0, 1.337, 2.0, 3.0]) };
    let conditions = ["stars:0", "stars:0", "stars:2", "served:3", "upgrade:2", "area:1"];
    json!({ "effect": effect, "value": value, "requires": [chance.pick(&conditions)] })
}

/// Ids and groups come from small ranges, so any two overlap.
fn random_content(chance: &mut Chance) -> Content {
    loop {
        let mut draft = draft();
        draft.format = 2;
        shutter_garden(&mut draft);
        let (mut upgrades, mut boosts) = (Vec::new(), Vec::new());
        for group in 0..1 + chance.below(5) {
            for level in 1..=1 + chance.below(2) {
                let mut row = effect(chance, &["collect"]);
                (row["group"], row["level"]) = (json!(format!("g{group}")), json!(level));
                (row["price"], row["stars"]) = (json!(chance.below(90)), json!(chance.below(3)));
                row["icon"] = json!(chance.pick(&["", "staff"]));
                upgrades.push(row);
            }
        }
        for _ in 0..chance.below(5) {
            let mut row = effect(chance, &["customers", "offline", "walk_speed", "collect"]);
            (row["seconds"], row["per_day"]) =
                (json!(1 + chance.below(20)), json!(chance.below(9)));
            (row["cooldown_seconds"], row["ad"]) =
                (json!(chance.below(30)), json!(chance.happens(0.5)));
            boosts.push(row);
        }
        (draft.upgrades, draft.boosts) = (numbered(upgrades.into()), numbered(boosts.into()));
        draft.skins[1].weight = chance.pick(&[0.0, 1.0, 2.5]);
        let settings = &mut draft.settings;
        (settings.arrival_seconds, settings.offline_rate) = (chance.pick(&[4.0, 15.0]), 0.01);
        (settings.eat_seconds, settings.invite_cooldown_seconds) = (chance.pick(&[0.0, 5.0]), 7.0);
        if let Ok(content) = Content::new(draft) {
            return content;
        }
    }
}

fn random_command(chance: &mut Chance, game: &Game) -> Command {
    match chance.below(12) {
        0 => Command::Away(Millis(chance.pick(&[0, 1000, 7000, 900_000]))),
        1 => Command::NewDate(Date((game.now().0 / 40_000) as i32)),
        2 => Command::Invite,
        3..=6 => boost(1 + chance.below(4) as i64),
        7..=9 => Command::Buy(upgrade(1 + chance.below(9) as i64)),
        _ => Command::Buy(chance.pick(&[GARDEN, VASE, CLOCK, SECOND_TABLE, PANDA])),
    }
}

#[test]
fn a_save_goes_on_exactly_at_every_moment_and_survives_any_edit() {
    for seed in 0..40 {
        let mut chance = Chance(seed);
        let mut game = Game::new(random_content(&mut chance), seed);
        for round in 1..=90 {
            let save = Save::from_json(game.save().to_json().as_bytes()).unwrap();
            let (mut loaded, gone) = migrate(&save, game.content().clone());
            assert_eq!((loaded.save(), gone), (save.clone(), vec![]), "seed {seed}");
            let command = random_command(&mut chance, &game);
            let until = game.now() + Millis(chance.pick(&[0, 500, 1000, 4000]));
            let outcomes = [&mut game, &mut loaded].map(|game| {
                let answer = game.apply(command, |_, _| {});
                game.advance_to(until, |_, _| {});
                (answer, game.hash())
            });
            assert_eq!(outcomes[0], outcomes[1], "seed {seed}: {command:?}");
            if round % 30 == 0 {
                game = migrate(&game.save(), random_content(&mut chance)).0;
            }
            assert_sound(&game);
        }
    }
}

#[test]
fn random_content_conforms() {
    for seed in 0..6 {
        let mut chance = Chance(seed);
        let mut player = Habits::built_in().remove(1);
        (player.open_minutes, player.closed_minutes, player.boost_seconds) = (1.0, 0.2, 1.0);
        let first_format = content(|_| {});
        let edits = vec![random_content(&mut chance), first_format, random_content(&mut chance)];
        let (content, scenario) = (random_content(&mut chance), Scenario::default());
        Case::<Game> {
            content,
            scenario,
            players: vec![player],
            edits,
            length: Millis(240_000),
            seed,
        }
        .check::<Screen>();
    }
}

#[test]
fn no_damaged_timer_can_break_the_game() {
    let mut play = play(|draft| {
        draft.settings.offline_rate = 0.5;
        draft.upgrades = numbered(json!([{ "effect": "collect", "value": 3 }]));
        draft.boosts = numbered(json!([
            { "effect": "collect", "value": 2, "seconds": 60, "cooldown_seconds": 90 },
            { "effect": "offline", "value": 1e12 },
        ]));
    });
    play.does(Command::Away(HOUR)).buys(upgrade(1)).does(boost(1)).until(9.0);
    let save: Value = play.game.save().to_json().parse().unwrap();
    let paths = "staff/0/1/0 staff/0/1/1 boosts/0/id boosts/0/until boosts/0/ready boosts/0/used_today \
                 boosts/0/lift/0 offline/at offline/gold offline/bonus";
    let mut refused = 0;
    for (path, value) in
        paths.split(' ').flat_map(|path| [0, 2, 9000, u64::MAX].map(|it| (path, it)))
    {
        let mut damaged = save.clone();
        *damaged.pointer_mut(&format!("/timers/{path}")).unwrap() = value.into();
        let Ok(save) = Save::from_json(damaged.to_string().as_bytes()) else {
            refused += 1;
            continue;
        };
        let mut game = migrate(&save, play.game.content().clone()).0;
        for command in [boost(2), boost(1), Command::Away(Millis(u64::MAX)), boost(1), boost(2)] {
            let _ = game.apply(command, |_, _| {});
            game.advance_to(game.now() + seconds(20.0), |_, _| {});
            assert_sound(&game);
        }
    }
    assert!((8..30).contains(&refused), "{refused}");
}
