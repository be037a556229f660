//! The engine's conformance suite, and battles on content drawn at random.

use bistro_engine::conformance::Case;
use bistro_engine::{BuiltInPlayers, Chance, Computer, Millis, Save, Simulation};
use bistro_tanks::*;

use crate::setup::*;

#[test]
fn stages_and_arenas_conform() {
    let edits = [
        campaign().paint(STEEL, 2..24, 9..19).with(|it| it.tanks[3].speed = 30.0),
        campaign().with(|it| it.stages.swap(0, 2)),
        arena(),
        draft(),
    ];
    for (seed, stage) in (1..).zip([None, Some(2), Some(3), None, Some(3), Some(1)]) {
        let case = Case::<Battle> {
            content: campaign().content(),
            scenario: Scenario { stage: stage.map(StageId) },
            players: vec!["average".into(), "expert".into()],
            edits: edits.iter().cloned().map(Draft::content).collect(),
            length: Millis(40_000),
            seed,
        };
        case.check::<Screen>();
    }
}

/// With blots of every terrain, and numbers from the ends of their ranges.
fn wild_draft(chance: &mut Chance) -> Draft {
    let mut draft = if chance.below(2) == 0 { campaign() } else { arena() };
    for _ in 0..chance.below(40) {
        let [x, y] = [(); 2].map(|()| chance.below(24));
        let painted = draft.clone().paint(
            chance.below(9) as i32,
            x..x + 1 + chance.below(3),
            y..y + 1 + chance.below(3),
        );
        draft = if Content::new(painted.clone()).is_ok() { painted } else { draft };
    }
    for tank in &mut draft.tanks {
        (tank.speed, tank.shell_speed) =
            (chance.pick(&[0.0, 0.01, 5.0, 30.0]), chance.pick(&[1.0, 20.0, 120.0]));
        (tank.reload_seconds, tank.shells) = (chance.pick(&[0.0, 0.5, 60.0]), chance.pick(&[1, 8]));
        (tank.armour, tank.power) = (chance.pick(&[1, 100]), chance.pick(&[1, 9]));
    }
    let stage = &mut draft.stages[0];
    (stage.respawn_seconds, stage.wave_seconds) =
        (chance.pick(&[0.0, 60.0]), chance.pick(&[0.0, 3600.0]));
    (stage.max_enemies, stage.drop_seconds) = (chance.pick(&[1, 20]), chance.pick(&[0.0, 0.01]));
    (draft.settings.slide_cells, draft.settings.time_limit_seconds) =
        (chance.pick(&[0.0, 26.0]), 20.0);
    draft
}

#[test]
fn a_battle_on_wild_content_keeps_tanks_out_of_walls_and_ends() {
    for seed in 0..40 {
        let mut chance = Chance(seed);
        let mut battle =
            Battle::start(wild_draft(&mut chance).content(), &Scenario::default(), seed);
        let mut computer = BuiltInPlayers::take_over(&["expert".into()], &battle, seed);
        for second in 1..=20 {
            computer.play(&mut battle, Millis(1000 * second), |_, _| {}, |_, _| {});
            for tank in battle.tanks() {
                let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(x, y)| {
                    [tank.at.x + x * (16 * PIXEL - 1), tank.at.y + y * (16 * PIXEL - 1)]
                        .map(|it| it / (16 * PIXEL))
                });
                assert!(
                    !corners.iter().any(|it| battle.field().is_solid((*it).into())),
                    "seed {seed}"
                );
            }
            assert!(Battle::check_saved(Save::of(&battle).saved()).is_ok(), "seed {seed}");
        }
        assert!(battle.outcome().is_some(), "seed {seed}");
    }
}
