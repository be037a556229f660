//! The engine's conformance suite, and games on absurd content and from garbled saves.

use bistro_basketball::*;
use bistro_engine::conformance::Case;
use bistro_engine::{BuiltInPlayers, Chance, Computer, Millis, Save, Simulation};
use serde_json::{Value, json};

use crate::setup::*;

/// With each number at one end or the other of what is accepted, and behaviours at random.
fn wild(chance: &mut Chance) -> Content {
    let mut draft = draft();
    let mut settings = json!(draft.settings);
    for value in settings.as_object_mut().unwrap().values_mut().filter(|it| it.is_f64()) {
        *value = json!(chance.pick(&[-1e9, 1e9, value.as_f64().unwrap()]));
    }
    for it in &mut draft.characters {
        (it.height, it.speed) = (chance.pick(&[0.5, 4.0]), chance.pick(&[0.5, 20.0]));
        (it.jump, it.shooting) = (chance.pick(&[0.1, 4.0]), chance.pick(&[0.0, 5.0]));
    }
    let effect = chance.pick(&[SkillEffect::Aim, SkillEffect::Sprint, SkillEffect::Leap]);
    let power = chance.pick(&[0.1, 5.0]);
    draft.skills[0] = Skill { effect, power, charge_seconds: 0.0, ..draft.skills[0].clone() };
    draft.levels[1] = level(2, 1.0, chance.pick(&[0.0, 0.1]));
    for (name, point) in [("player", RELEASE), ("hoop", RIM)] {
        let size = [chance.pick(&[1, 16_384]), chance.pick(&[1, 16_384])];
        let at = size.map(|side| chance.pick(&[0, side as i32]));
        let sprite = draft.points.0.get_mut(name).unwrap();
        (sprite.size, sprite.points) = (size, [(point.into(), at)].into());
    }
    let leaves = Vec::from_iter(Behaviour::all().filter(|it| !matches!(it, Behaviour::Branch(_))));
    for node in draft.tree.iter_mut().filter(|it| leaves.contains(&it.behaviour)) {
        if chance.below(4) == 0 {
            node.behaviour = chance.pick(&leaves);
            node.value = node.behaviour.usual_value().map(|_| chance.pick(&[0.0, 100.0]));
        }
    }
    loop {
        draft.settings = serde_json::from_value(settings.clone()).unwrap();
        let flaws = match Content::new(draft.clone()) {
            Ok(content) => return content,
            Err(flaws) => flaws,
        };
        for flaw in flaws {
            use bistro_engine::{Site::Setting, rows::RowFault::OutOfRange};
            let (Setting(key), Fault::Row(OutOfRange { value, min, max })) =
                (&flaw.site, &flaw.fault)
            else {
                panic!("{flaw}");
            };
            settings[key] = json!(value.clamp(*min, *max));
        }
    }
}

fn played(mut game: Game, length: Millis) -> Game {
    let (mut computer, end) =
        (BuiltInPlayers::take_over(&[LevelId(2); 2], &game, 0), game.now() + length);
    computer.play(&mut game, end, |_, _| {}, |_, _| {});
    game
}

#[test]
fn games_conform() {
    for seed in 0..6 {
        let mut chance = Chance(seed);
        let case = Case::<Game> {
            content: if seed < 4 { content() } else { wild(&mut chance) },
            scenario: Scenario::default(),
            players: vec![LevelId(2), LevelId(1)],
            edits: vec![wild(&mut chance), wild(&mut chance)],
            length: Millis(60_000),
            seed,
        };
        case.check::<Screen>();
    }
}

#[test]
fn a_game_on_absurd_content_ends_and_can_always_be_saved() {
    for seed in 0..60 {
        let mut game = Game::start(wild(&mut Chance(seed)), &Scenario::default(), seed);
        for _ in 0..200 {
            game = played(game, Millis(130));
            assert_eq!(Game::check_saved(&game.saved()).err(), None, "seed {seed}");
        }
        assert!(played(game, Millis(3_600_000)).outcome().is_some(), "seed {seed}");
    }
}

#[test]
fn any_save_that_is_accepted_plays_on() {
    fn garble(json: &mut Value, chance: &mut Chance) {
        match json {
            Value::Number(_) if chance.below(12) == 0 => {
                *json = json!(chance.pick(&[
                    0,
                    -25_600_000,
                    25_600_000,
                    (1 << 24) - 1,
                    65_535,
                    u32::MAX as i64
                ]));
            }
            Value::Array(items) => items.iter_mut().for_each(|it| garble(it, chance)),
            Value::Object(keys) => keys.values_mut().for_each(|it| garble(it, chance)),
            _ => {}
        }
    }
    let (mut chance, content, mut accepted) = (Chance(1), content(), 0);
    for seed in 0..1500 {
        let game = played(
            Game::start(content.clone(), &Scenario::default(), seed),
            Millis(2000 + 13 * seed),
        );
        let mut json = serde_json::from_str(&Save::of(&game).to_json()).unwrap();
        garble(&mut json, &mut chance);
        if let Ok(save) = Save::<Game>::from_json(json.to_string().as_bytes()) {
            played(Game::migrate(&save, content.clone()).0, Millis(3000));
            accepted += 1;
        }
    }
    assert!(accepted > 200, "{accepted}");
}
