//! Checks the tables: their ids, ranges and references.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use bistro_engine::Site;
use bistro_engine::rows::{RowChecks, in_row};

use super::{
    Draft, Effect, Fault, Flaw, MAX_HEROES, MAX_SKILLS, SkillType, Target, Unit, UnitId, UnitKind,
    recipes, summons,
};

const MAX_SECONDS: f64 = 3600.0;
const MAX_AMOUNT: f64 = 1_000_000.0;
const MAX_RANGE: f64 = 20.0;
/// Half a cell a tick, so that nobody steps through a wall.
const MAX_SPEED: f64 = 15.0;
const MAX_LIST: usize = 32;
/// That a unit is always in.
const MAX_STATES: usize = 4;
const MAX_RECIPE: usize = 4;

struct Checker<'a> {
    draft: &'a Draft,
    checks: RowChecks<Fault>,
    units: BTreeMap<UnitId, &'a Unit>,
}

pub(super) fn check_tables(draft: &Draft) -> Vec<Flaw> {
    let mut checks = RowChecks::default();
    checks.keys("units", draft.units.iter().map(|row| row.id.0));
    checks.keys("skills", draft.skills.iter().map(|row| row.id.0));
    checks.keys("states", draft.states.iter().map(|row| row.id.0));
    checks.keys("items", draft.items.iter().map(|row| row.id.0));
    checks.keys("matches", draft.matches.iter().map(|row| row.id.0));
    checks.keys("players", draft.players.iter().map(|row| row.id.0));
    let units = draft.units.iter().map(|row| (row.id, row)).collect();
    let mut checker = Checker { draft, checks, units };
    checker.units();
    checker.skills();
    checker.states();
    checker.items();
    checker.matches();
    checker.players();
    checker.settings();
    [checker.checks.flaws, recipes::check(&draft.items), summons::check(draft)].concat()
}

impl Checker<'_> {
    fn units(&mut self) {
        let waves = self.draft.matches.iter().flat_map(|row| row.wave.iter().chain(&row.siege));
        let marching = BTreeSet::from_iter(waves);
        for (row, unit) in self.draft.units.iter().enumerate() {
            let (site, stats) = (in_row("units", row), &unit.stats);
            let ranges = [
                ("height", unit.height, 0.1, 10.0),
                ("stats.health", stats.health as f64, 1.0, MAX_AMOUNT),
                ("stats.mana", stats.mana as f64, 0.0, MAX_AMOUNT),
                ("stats.attack", stats.attack as f64, 0.0, MAX_AMOUNT),
                ("stats.armour", stats.armour as f64, 0.0, 10_000.0),
                ("stats.speed", stats.speed, 0.0, MAX_SPEED),
                ("stats.range", stats.range, 0.1, MAX_RANGE),
                ("stats.attack_seconds", stats.attack_seconds, 0.1, 60.0),
                ("stats.radius", stats.radius, 0.1, 2.0),
                ("growth", unit.growth, 0.0, 1.0),
                ("missile_speed", unit.missile_speed, 0.0, 100.0),
                ("gold", unit.gold as f64, 0.0, MAX_AMOUNT),
                ("experience", unit.experience as f64, 0.0, MAX_AMOUNT),
                ("drop.chance", unit.drop.chance, 0.0, 1.0),
            ];
            self.checks.ranges(site, &ranges);
            self.list(site("skills"), "skills", unit.skills.iter().map(|id| id.0), MAX_SKILLS);
            self.list(site("states"), "states", unit.states.iter().map(|id| id.0), MAX_STATES);
            self.list(site("build"), "items", unit.build.iter().map(|id| id.0), MAX_LIST);
            self.checks.references(site("drop.item"), "items", unit.drop.item.map(|id| id.0));
            self.effect(site, ["reward.state", "reward.seconds"], &unit.reward);
            let marches = unit.kind == UnitKind::Minion && marching.contains(&unit.id);
            if (unit.kind == UnitKind::Hero || marches) && (0.0..0.01).contains(&stats.speed) {
                self.checks.add(site("stats.speed"), Fault::CannotWalk);
            }
        }
    }

    fn skills(&mut self) {
        for (row, skill) in self.draft.skills.iter().enumerate() {
            let site = in_row("skills", row);
            let ranges = [
                ("cooldown", skill.cooldown, 0.1, MAX_SECONDS),
                ("mana", skill.mana as f64, 0.0, MAX_AMOUNT),
                ("level", skill.level as f64, 1.0, 100.0),
                ("range", skill.range, 0.0, MAX_RANGE),
                ("radius", skill.radius, 0.0, MAX_RANGE),
                ("amount", skill.amount as f64, 0.0, MAX_AMOUNT),
                ("count", skill.count as f64, 1.0, 20.0),
                ("seconds", skill.seconds, 0.1, MAX_SECONDS),
                ("missile_speed", skill.missile_speed, 0.0, 100.0),
            ];
            self.checks.ranges(site, &ranges);
            self.effect(site, ["effect.state", "effect.seconds"], &skill.effect);
            self.units_of(UnitKind::Minion, site("unit"), skill.unit.as_slice(), 0..=1);
            let is_hostile = skill.aimed_at() == Target::Enemy;
            let spread = if skill.kind == SkillType::Leap { 0.0 } else { skill.radius };
            match skill.kind {
                SkillType::Summon if skill.unit.is_none() => {
                    self.checks.add(site("unit"), Fault::DoesNothing);
                }
                SkillType::Enchant if skill.effect.state.is_none() => {
                    self.checks.add(site("effect.state"), Fault::DoesNothing);
                }
                _ if is_hostile && skill.range == 0.0 && spread == 0.0 => {
                    self.checks.add(site("range"), Fault::ReachesNobody);
                }
                _ => {}
            }
        }
    }

    fn states(&mut self) {
        for (row, state) in self.draft.states.iter().enumerate() {
            let site = in_row("states", row);
            let ranges = [
                ("stacks", state.stacks as f64, 1.0, 100.0),
                ("speed", state.speed, 0.0, 10.0),
                ("attack", state.attack, 0.0, 10.0),
                ("haste", state.haste, 0.0, 10.0),
                ("armour", state.armour as f64, -10_000.0, 10_000.0),
            ];
            self.checks.ranges(site, &ranges);
            self.list(site("passives"), "skills", state.passives.iter().map(|id| id.0), MAX_SKILLS);
        }
    }

    fn items(&mut self) {
        for (row, item) in self.draft.items.iter().enumerate() {
            let (site, bonus) = (in_row("items", row), &item.bonus);
            let ranges = [
                ("price", item.price as f64, 0.0, MAX_AMOUNT),
                ("bonus.attack", bonus.attack as f64, 0.0, MAX_AMOUNT),
                ("bonus.health", bonus.health as f64, 0.0, MAX_AMOUNT),
                ("bonus.mana", bonus.mana as f64, 0.0, MAX_AMOUNT),
                ("bonus.armour", bonus.armour as f64, 0.0, 10_000.0),
                ("bonus.speed", bonus.speed, 0.0, MAX_SPEED),
                ("bonus.haste", bonus.haste, 0.0, 10.0),
                ("bonus.power", bonus.power, 0.0, 10.0),
            ];
            self.checks.ranges(site, &ranges);
            self.list(site("recipe"), "items", item.recipe.iter().map(|id| id.0), MAX_RECIPE);
            self.checks.references(site("bonus.state"), "states", bonus.state.map(|id| id.0));
        }
    }

    fn matches(&mut self) {
        if self.draft.matches.is_empty() {
            self.checks.add(Site::Table("matches"), Fault::NoRows);
        }
        for (row, it) in self.draft.matches.iter().enumerate() {
            let site = in_row("matches", row);
            let ranges = [
                ("wave_seconds", it.wave_seconds, 1.0, MAX_SECONDS),
                ("camp_seconds", it.camp_seconds, 1.0, MAX_SECONDS),
                ("lair_seconds", it.lair_seconds, 1.0, MAX_SECONDS),
                ("gold", it.gold as f64, 0.0, MAX_AMOUNT),
            ];
            self.checks.ranges(site, &ranges);
            self.units_of(UnitKind::Hero, site("blue"), &it.blue, 1..=MAX_HEROES);
            self.units_of(UnitKind::Hero, site("red"), &it.red, 1..=MAX_HEROES);
            self.units_of(UnitKind::Building, site("base"), &[it.base], 1..=1);
            self.units_of(UnitKind::Building, site("tower"), &[it.tower], 1..=1);
            self.units_of(UnitKind::Minion, site("wave"), &it.wave, 1..=MAX_LIST);
            for (column, ids) in [("siege", &it.siege), ("camp", &it.camp), ("lair", &it.lair)] {
                self.units_of(UnitKind::Minion, site(column), ids, 0..=MAX_LIST);
            }
        }
    }

    fn players(&mut self) {
        let mut names = BTreeSet::new();
        for (row, player) in self.draft.players.iter().enumerate() {
            let site = in_row("players", row);
            if player.name.is_empty() {
                self.checks.add(site("name"), Fault::NoName);
            } else if !names.insert(&player.name) {
                self.checks.add(site("name"), Fault::RepeatedName);
            }
            let ranges = [
                ("reaction_seconds", player.reaction_seconds, 0.0, 10.0),
                ("casting", player.casting, 0.0, 1.0),
                ("nerve", player.nerve, 0.0, 10.0),
                ("retreat", player.retreat, 0.0, 0.8),
                ("teamwork", player.teamwork, 0.0, 1.0),
                ("hunting", player.hunting, 0.0, 1.0),
            ];
            self.checks.ranges(site, &ranges);
        }
    }

    fn settings(&mut self) {
        let it = &self.draft.settings;
        let ranges = [
            ("time_limit_seconds", it.time_limit_seconds, 1.0, 86_400.0),
            ("first_wave_seconds", it.first_wave_seconds, 0.1, MAX_SECONDS),
            ("minion_seconds", it.minion_seconds, 0.0, 60.0),
            ("growth_seconds", it.growth_seconds, 1.0, 86_400.0),
            ("sight", it.sight, 1.0, MAX_RANGE),
            ("leash", it.leash, 1.0, MAX_RANGE),
            ("luck", it.luck, 0.0, 1.0),
            ("gold_per_second", it.gold_per_second as f64, 0.0, MAX_AMOUNT),
            ("share_range", it.share_range, 0.0, 200.0),
            ("assist_share", it.assist_share, 0.0, 1.0),
            ("sell_share", it.sell_share, 0.0, 1.0),
            ("level_experience", it.level_experience as f64, 1.0, MAX_AMOUNT),
            ("max_level", it.max_level as f64, 1.0, 100.0),
            ("respawn_seconds", it.respawn_seconds, 1.0, MAX_SECONDS),
            ("respawn_level_seconds", it.respawn_level_seconds, 0.0, 600.0),
            ("recall_seconds", it.recall_seconds, 0.0, 60.0),
            ("health_regain", it.health_regain, 0.0, 1.0),
            ("mana_regain", it.mana_regain, 0.0, 1.0),
            ("base_regain", it.base_regain, 0.01, 1.0),
            ("base_range", it.base_range, 3.0, MAX_RANGE),
            ("gather_seconds", it.gather_seconds, 0.0, 86_400.0),
        ];
        self.checks.ranges(Site::Setting, &ranges);
    }

    fn effect(
        &mut self,
        site: impl Fn(&'static str) -> Site,
        [state, seconds]: [&'static str; 2],
        effect: &Effect,
    ) {
        self.checks.references(site(state), "states", effect.state.map(|id| id.0));
        self.checks.ranges(site, &[(seconds, effect.seconds, 0.1, MAX_SECONDS)]);
    }

    fn list(
        &mut self,
        site: Site,
        table: &'static str,
        ids: impl ExactSizeIterator<Item = i64>,
        max: usize,
    ) {
        self.count(&site, ids.len(), 0..=max);
        self.checks.references(site, table, ids);
    }

    fn count(&mut self, site: &Site, count: usize, allowed: RangeInclusive<usize>) {
        if !allowed.contains(&count) {
            let (min, max) = allowed.into_inner();
            self.checks.add(site.clone(), Fault::WrongCount { count, min, max });
        }
    }

    fn units_of(
        &mut self,
        wanted: UnitKind,
        site: Site,
        ids: &[UnitId],
        allowed: RangeInclusive<usize>,
    ) {
        self.count(&site, ids.len(), allowed);
        self.checks.references(site.clone(), "units", ids.iter().map(|id| id.0));
        for id in BTreeSet::from_iter(ids) {
            if self.units.get(id).is_some_and(|unit| unit.kind != wanted) {
                self.checks.add(site.clone(), Fault::WrongKind { id: id.0, wanted });
            }
        }
    }
}
