//! Skills by their variant, and the states that they give.

use bistro_moba::*;

use crate::setup::*;

const CAST: Command = Command::Cast { seat: 0, slot: 0 };
const CHILL: Effect = Effect { state: Some(StateId(1)), seconds: 4.0 };

/// Two heroes who stand four cells apart.
fn duel(change: impl FnOnce(&mut Draft)) -> Battle {
    let mut battle = draft().quiet().with(change).battle();
    battle.place(&[[18, 12], [22, 12]]);
    battle
}

fn healths(battle: &Battle) -> [i32; 2] {
    [0, 1].map(|seat| battle.heroes()[seat].health)
}

#[test]
fn a_skill_needs_its_level_a_target_in_range_its_cooldown_and_its_mana() {
    assert_eq!(duel(|it| it.skills[0].level = 2).attempt(CAST), Err(Refusal::NotLearnt));
    assert_eq!(duel(|it| it.skills[0].range = 3.0).attempt(CAST), Err(Refusal::NoTarget));
    let mut battle = duel(|_| {});
    battle.give(CAST).pass(4.0);
    assert_eq!((healths(&battle), battle.attempt(CAST)), ([1000, 900], Err(Refusal::NotReady)));
    battle.pass(1.1);
    battle.give(CAST).pass(6.0);
    assert_eq!((battle.heroes()[0].mana, battle.attempt(CAST)), (20, Err(Refusal::NoMana)));
}

#[test]
fn armour_of_100_halves_damage() {
    let mut battle = duel(|it| it.units[0].stats.armour = 100);
    battle.give(CAST).pass(0.1);
    assert_eq!(healths(&battle), [1000, 950]);
}

#[test]
fn a_missile_follows_its_target_but_one_that_spreads_can_be_dodged() {
    for (radius, runs, health) in [(0.0, true, 900), (1.0, true, 1000), (1.0, false, 900)] {
        let mut battle =
            duel(|it| (it.skills[0].missile_speed, it.skills[0].radius) = (4.0, radius));
        battle.give(CAST).give(Command::Steer { seat: 1, way: [0, -i8::from(runs)] }).pass(0.5);
        assert_eq!(healths(&battle), [1000; 2], "it is still in the air");
        battle.give(Command::Steer { seat: 1, way: [0, -i8::from(runs)] }).pass(3.0);
        assert_eq!(healths(&battle), [1000, health]);
    }
}

#[test]
fn a_heal_stops_at_full_health() {
    let mut battle = duel(|it| {
        it.skills.push(Skill {
            id: SkillId(2),
            kind: SkillType::Heal,
            amount: 70,
            ..Skill::default()
        });
        it.units[0].skills.push(SkillId(2));
    });
    battle.give(CAST).pass(0.1);
    for health in [970, 1000] {
        battle.give(Command::Cast { seat: 1, slot: 1 }).pass(5.1);
        assert_eq!(healths(&battle), [1000, health]);
    }
}

#[test]
fn summons_fight_for_their_hero_until_their_time_is_up() {
    let mut battle = duel(|it| {
        let skill = &mut it.skills[0];
        (skill.kind, skill.unit, skill.count, skill.seconds) =
            (SkillType::Summon, Some(MINION), 2, 5.0);
        it.settings.leash = 6.0;
    });
    battle.give(CAST).pass(4.5);
    assert!(battle.living(MINION).len() == 2 && healths(&battle)[1] < 1000);
    battle.pass(1.0);
    assert!(battle.living(MINION).is_empty());
}

#[test]
fn a_leap_lands_beside_its_target_and_a_stun_stops_all_else() {
    let mut battle = duel(|it| {
        (it.skills[0].kind, it.skills[0].effect, it.states[0].stuns) =
            (SkillType::Leap, CHILL, true);
    });
    battle.give(CAST).pass(0.1);
    let before = battle.heroes()[1].at;
    assert!(battle.heroes()[0].at.is_within(before, CELL) && healths(&battle) == [1000, 900]);
    assert_eq!(battle.attempt(Command::Cast { seat: 1, slot: 0 }), Err(Refusal::Stunned));
    battle.give(Command::Steer { seat: 1, way: [1, 0] }).pass(3.5);
    assert!(battle.heroes()[1].at.is_within(before, CELL / 4));
    battle.pass(1.5);
    assert!(!battle.heroes()[1].at.is_within(before, 2 * CELL));
}

#[test]
fn a_state_stacks_up_to_its_limit_or_is_only_renewed() {
    for (stacks, speeds) in [(1, [80, 80, 80]), (2, [80, 60, 60])] {
        let mut battle = duel(|it| {
            let skill = &mut it.skills[0];
            (skill.kind, skill.effect, skill.cooldown, skill.mana) =
                (SkillType::Enchant, CHILL, 1.0, 0);
            it.states[0].stacks = stacks;
        });
        let percent = |battle: &Battle| {
            let [whole, left] = [0, 1].map(|seat| f64::from(battle.heroes()[seat].stats.speed));
            (100.0 * left / whole).round() as i32
        };
        let after_each = [(); 3].map(|()| {
            battle.give(CAST).pass(3.0);
            percent(&battle)
        });
        battle.pass(1.2);
        assert_eq!((after_each, percent(&battle), healths(&battle)), (speeds, 100, [1000; 2]));
    }
}

#[test]
fn a_poison_is_a_passive_skill_and_its_kill_is_the_poisoner_s() {
    let mut battle = duel(|it| {
        let venom = Skill {
            id: SkillId(2),
            target: Target::Caster,
            amount: 300,
            cooldown: 1.0,
            ..Skill::default()
        };
        (it.skills[0].effect, it.states[0].passives) = (CHILL, vec![venom.id]);
        it.skills.push(venom);
    });
    battle.give(CAST).pass(2.5);
    assert_eq!(healths(&battle), [1000, 300]);
    battle.pass(1.0);
    assert_eq!((battle.seats()[0].kills, battle.heroes()[1].statuses.len()), (1, 0));
}

#[test]
fn an_item_s_state_lasts_as_long_as_the_item_is_held() {
    let mut battle = duel(|it| {
        (it.items[0].bonus.state, it.states[0].passives) = (Some(StateId(1)), vec![SkillId(1)]);
        it.skills[0].cooldown = 1.0;
    });
    battle.give(Command::Buy { seat: 0, item: ItemId(1) }).pass(3.0);
    battle.give(Command::Sell { seat: 0, item: ItemId(1) }).pass(3.0);
    assert_eq!((healths(&battle), battle.heroes()[0].mana), ([1000, 700], 100));
}
