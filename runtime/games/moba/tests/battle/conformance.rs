//! The engine's conformance suite, and battles on content drawn at random.

use bistro_engine::conformance::Case;
use bistro_engine::{BuiltInPlayers, Chance, Computer, Millis, Save, Simulation};
use bistro_moba::*;

use crate::setup::*;

/// With a skill of each variant, and a state that stacks and has a passive skill.
pub fn busy() -> Draft {
    draft().with(|it| {
        let effect = Effect { state: Some(StateId(1)), seconds: 5.0 };
        it.skills[0] =
            Skill { effect, missile_speed: 3.0, cooldown: 1.0, mana: 0, ..it.skills[0].clone() };
        for (id, kind) in (2..).zip([SkillType::Summon, SkillType::Leap, SkillType::Heal]) {
            let (id, unit) = (SkillId(id), Some(WOLF));
            it.skills.push(Skill {
                id,
                kind,
                unit,
                radius: 1.5,
                cooldown: 4.0,
                ..it.skills[0].clone()
            });
            it.units[0].skills.push(id);
        }
        (it.states[0].stacks, it.states[0].passives) = (3, vec![SkillId(4)]);
        (it.matches[0].red, it.matches[0].siege) = (vec![HERO; 2], vec![WOLF]);
        it.settings = Settings::default();
    })
}

#[test]
fn battles_conform() {
    let edits = [
        draft().with_walls((0..WIDTH).map(|x| [x, 9])),
        busy().with_room(|room| room.markers.retain(|name, _| name.ends_with("base"))),
        busy().with_room(|room| {
            _ = room.routes.insert("lane2".into(), cells(&[[2, 7], [20, 13], [38, 7]]))
        }),
        busy().with(|it| (it.states, it.skills, it.units[0].skills) = Default::default()),
    ];
    for seed in 1..=3 {
        let case = Case::<Battle> {
            content: busy().content(),
            scenario: Scenario::default(),
            players: vec!["average".into()],
            edits: edits.iter().cloned().map(Draft::content).collect(),
            length: Millis(50_000),
            seed,
        };
        case.check::<Screen>();
    }
}

/// With blots of wall, and numbers from the ends of their ranges.
fn wild_draft(chance: &mut Chance) -> Draft {
    let mut draft = busy();
    for _ in 0..chance.below(60) {
        let walled = draft.clone().with_walls([[chance.below(41) as i32, chance.below(15) as i32]]);
        draft = if Content::new(walled.clone()).is_ok() { walled } else { draft };
    }
    for unit in &mut draft.units {
        let stats = &mut unit.stats;
        (stats.health, stats.attack) =
            (chance.pick(&[1, 500, 1_000_000]), chance.pick(&[0, 30, 1_000_000]));
        (stats.speed, stats.range) = (chance.pick(&[0.01, 15.0]), chance.pick(&[0.1, 20.0]));
        (stats.radius, stats.attack_seconds) =
            (chance.pick(&[0.1, 2.0]), chance.pick(&[0.1, 60.0]));
        (unit.growth, unit.missile_speed) =
            (chance.pick(&[0.0, 1.0]), chance.pick(&[0.0, 0.001, 100.0]));
        (unit.gold, unit.experience) = (chance.pick(&[0, 1_000_000]), chance.pick(&[0, 1_000_000]));
    }
    for skill in &mut draft.skills {
        (skill.amount, skill.range) = (chance.pick(&[0, 1_000_000]), chance.pick(&[0.001, 20.0]));
        (skill.radius, skill.cooldown) = (chance.pick(&[0.0, 20.0]), chance.pick(&[0.1, 3600.0]));
    }
    let state = &mut draft.states[0];
    [state.speed, state.attack, state.haste] = [(); 3].map(|()| chance.pick(&[0.0, 10.0]));
    (state.stacks, state.armour) = (100, chance.pick(&[-10_000, 10_000]));
    let it = &mut draft.settings;
    (it.growth_seconds, it.level_experience, it.max_level, it.luck) = (1.0, 1, 100, 1.0);
    (it.time_limit_seconds, it.recall_seconds) = (12.0, chance.pick(&[0.0, 60.0]));
    draft
}

#[test]
fn a_battle_on_wild_content_keeps_everyone_out_of_walls_and_ends() {
    for seed in 0..40 {
        let draft = wild_draft(&mut Chance(seed));
        let grid = draft.world.rooms[0].grid.clone();
        let mut battle = Battle::start(draft.content(), &Scenario::default(), seed);
        let mut computer = BuiltInPlayers::take_over(&["average".into()], &battle, seed);
        for second in 1..=12 {
            computer.play(&mut battle, Millis(1000 * second), |_, _| {}, |_, _| {});
            assert!(
                battle.fighters().iter().all(|it| grid.is_walkable(cell_of(it.at).into())),
                "seed {seed}"
            );
            assert_eq!(Battle::check_saved(Save::of(&battle).saved()).err(), None, "seed {seed}");
        }
        assert!(battle.outcome().is_some(), "seed {seed}");
    }
}
