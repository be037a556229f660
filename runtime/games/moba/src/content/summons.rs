//! Checks that what is summoned does not go on to summon its like, which would fill the field.

use std::collections::{BTreeMap, BTreeSet};

use super::{Draft, Fault, Flaw, Skill, SkillId, SkillType, Target, UnitKind};

pub(super) fn check(draft: &Draft) -> Vec<Flaw> {
    let next = BTreeMap::from_iter(draft.skills.iter().map(|it| (it.id, brought_by(it, draft))));
    let leads_to_itself = |skill: SkillId| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![skill]);
        while let Some(id) = waiting.pop() {
            waiting.extend(next.get(&id).into_iter().flatten().filter(|it| seen.insert(**it)));
        }
        seen.contains(&skill)
    };
    let summons = draft.skills.iter().enumerate().filter(|(_, it)| it.kind == SkillType::Summon);
    let endless = summons.filter(|(_, skill)| leads_to_itself(skill.id));
    endless.map(|(row, _)| Flaw::in_row("skills", row, "unit", Fault::SummonLoop)).collect()
}

/// The skills that a skill brings to its caster's side: with the unit that it summons, and as the
/// passives of the state that it gives.
fn brought_by(skill: &Skill, draft: &Draft) -> Vec<SkillId> {
    let id = skill.unit.filter(|_| skill.kind == SkillType::Summon);
    let unit = draft.units.iter().find(|it| Some(it.id) == id && it.kind == UnitKind::Minion);
    let given = skill.effect.state.filter(|_| skill.aimed_at() != Target::Enemy);
    let is_borne = |id| given == Some(id) || unit.is_some_and(|unit| unit.states.contains(&id));
    let passives = draft.states.iter().filter(|it| is_borne(it.id)).flat_map(|it| &it.passives);
    unit.into_iter().flat_map(|unit| &unit.skills).chain(passives).copied().collect()
}
