//! Whether a skill can be cast, and at whom. Skills aim themselves, so that one button casts one.

use super::{Fighter, Refusal};
use crate::content::{Rules, SkillId, SkillRules, Target};
use crate::side::Side;

/// The skill in a slot, if nothing but the lack of a target could keep it from being cast at `tick`.
pub(super) fn ready_skill(
    rules: &Rules,
    caster: &Fighter,
    slot: usize,
    tick: u32,
) -> Result<SkillId, Refusal> {
    let id = *rules.units[caster.unit()].skills.get(slot).ok_or(Refusal::UnknownSkill)?;
    let skill = &rules.skills[id];
    match () {
        () if !caster.is_alive() => Err(Refusal::Dead),
        () if caster.level < skill.level => Err(Refusal::NotLearnt),
        () if caster.ready_at[slot] > tick => Err(Refusal::NotReady),
        () if caster.mana < skill.mana => Err(Refusal::NoMana),
        () if caster.stats.is_stunned => Err(Refusal::Stunned),
        () => Ok(id),
    }
}

/// Whether a skill that this side casts does anything to a fighter. None touches a building.
pub(super) fn affects(skill: &SkillRules, side: Option<Side>, other: &Fighter) -> bool {
    other.is_alive()
        && !other.is_building()
        && (other.who.side != side) == (skill.target == Target::Enemy)
}

/// The best of the `candidates` within `reach`. Heroes come first, the weakest of them foremost,
/// then what the caster is fighting, and a monster last. One that is asleep must be within half of
/// that, so that a skill that was meant for something else wakes no camp.
pub(super) fn best_target(
    fighters: &[Fighter],
    candidates: impl Iterator<Item = usize>,
    caster: &Fighter,
    skill: &SkillRules,
    reach: i32,
) -> Option<usize> {
    let in_reach = candidates.filter(|index| {
        let other = &fighters[*index];
        let is_asleep = other.is_monster() && other.target.is_none();
        let reach = if is_asleep && caster.target != Some(*index) { reach / 2 } else { reach };
        affects(skill, caster.who.side, other)
            && caster.at.is_within(other.at, reach + other.stats.radius)
    });
    in_reach.min_by_key(|index| {
        let other = &fighters[*index];
        let rank = match other.is_hero() || skill.target != Target::Enemy {
            true => other.health_share().into(),
            false => caster.at.distance_squared(other.at),
        };
        let is_other = skill.target == Target::Enemy && caster.target != Some(*index);
        (!other.is_hero(), is_other, other.is_monster(), rank, *index)
    })
}
