//! Checks the tables: their ids, ranges and references.

use std::collections::BTreeSet;

use bistro_engine::Site;
use bistro_engine::rows::{RowChecks, in_row};

use super::{Draft, Fault, Flaw};

pub const MAX_RIVALS: usize = 120;
pub const MAX_FISH: usize = 20_000;
pub const MAX_TAIL: usize = 200;
pub const MAX_FOLLOWERS: usize = 60;
const MAX_SECONDS: f64 = 3600.0;
const MAX_SIZE: f64 = 100_000.0;

type Checks = RowChecks<Fault>;

pub(super) fn check_tables(draft: &Draft) -> Vec<Flaw> {
    let mut checks = Checks::default();
    checks.keys("modes", draft.modes.iter().map(|row| row.id.0));
    checks.keys("spawns", draft.spawns.iter().map(|row| row.id.0));
    checks.keys("rivals", draft.rivals.iter().map(|row| row.id.0));
    checks.keys("personalities", draft.personalities.iter().map(|row| row.id.0));
    checks.keys("skins", draft.skins.iter().map(|row| row.id.0));
    let needed = [
        ("modes", draft.modes.len()),
        ("spawns", draft.spawns.len()),
        ("personalities", draft.personalities.len()),
    ];
    for (table, _) in needed.into_iter().filter(|(_, rows)| *rows == 0) {
        checks.add(Site::Table(table), Fault::NoRows(table));
    }
    modes(draft, &mut checks);
    spawns(draft, &mut checks);
    swimmers(draft, &mut checks);
    settings(draft, &mut checks);
    checks.flaws
}

fn modes(draft: &Draft, checks: &mut Checks) {
    let mut names = BTreeSet::new();
    for (row, mode) in draft.modes.iter().enumerate() {
        let site = in_row("modes", row);
        let ranges = [
            ("fish", mode.fish as f64, 0.0, MAX_FISH as f64),
            ("join_seconds", mode.join_seconds, 0.0, 5.0),
            ("limit_seconds", mode.limit_seconds, 0.0, MAX_SECONDS),
            ("few_left", mode.few_left as f64, 0.0, MAX_RIVALS as f64),
            ("return_seconds", mode.return_seconds, 0.0, MAX_SECONDS),
            ("growth", mode.growth, 0.0, 1.0),
            ("hunger", mode.hunger, 0.0, 1.0),
            ("tail", mode.tail as f64, 0.0, MAX_TAIL as f64),
            ("followers", mode.followers as f64, 0.0, MAX_FOLLOWERS as f64),
        ];
        checks.ranges(site, &ranges);
        checks.references(site("rivals"), "rivals", mode.rivals.iter().map(|id| id.0));
        if mode.rivals.len() > MAX_RIVALS {
            let fault = Fault::TooManyRivals { count: mode.rivals.len(), max: MAX_RIVALS };
            checks.add(site("rivals"), fault);
        }
        if !names.insert(mode.scenario_name()) {
            checks.add(site("scenario"), Fault::RepeatedName(mode.scenario_name()));
        }
    }
}

fn spawns(draft: &Draft, checks: &mut Checks) {
    for (row, spawn) in draft.spawns.iter().enumerate() {
        let ranges = [
            ("chance", spawn.chance as f64, 0.0, 100.0),
            ("size", spawn.size as f64, -MAX_SIZE, MAX_SIZE),
            ("speed", spawn.speed, 0.1, 3.0),
            ("seconds", spawn.seconds, 0.0, MAX_SECONDS),
            ("stay_seconds", spawn.stay_seconds, 0.0, MAX_SECONDS),
            ("radius", spawn.radius, 0.1, 2.0),
            ("swim_speed", spawn.swim_speed, 0.0, 7.0),
            ("school", spawn.school, 0.0, 1.0),
        ];
        checks.ranges(in_row("spawns", row), &ranges);
    }
    let sum = draft.spawns.iter().fold(0_i64, |sum, row| sum.saturating_add(row.chance));
    if sum != 100 && !draft.spawns.is_empty() {
        checks.add(Site::Column { table: "spawns", column: "chance" }, Fault::WrongSum(sum));
    }
}

fn swimmers(draft: &Draft, checks: &mut Checks) {
    for (row, rival) in draft.rivals.iter().enumerate() {
        let site = in_row("rivals", row);
        checks.references(site("personality"), "personalities", [rival.personality.0]);
        checks.references(site("skin"), "skins", rival.skin.map(|id| id.0));
    }
    let mut names = BTreeSet::new();
    for (row, it) in draft.personalities.iter().enumerate() {
        let site = in_row("personalities", row);
        let ranges = [
            ("sight", it.sight, 0.0, 30.0),
            ("fear", it.fear, 0.0, 30.0),
            ("reaction_seconds", it.reaction_seconds, 0.0, 10.0),
            ("flee_seconds", it.flee_seconds, 0.0, 60.0),
            ("chase_seconds", it.chase_seconds, 0.0, 60.0),
            ("rest_seconds", it.rest_seconds, 0.0, 60.0),
            ("effort", it.effort, 0.0, 1.0),
            ("care", it.care, 0.0, 1.0),
        ];
        checks.ranges(site, &ranges);
        if !names.insert(&it.name) {
            checks.add(site("name"), Fault::RepeatedName(it.name.clone()));
        }
    }
}

fn settings(draft: &Draft, checks: &mut Checks) {
    let it = &draft.settings;
    let ranges = [
        ("start_score", it.start_score as f64, 0.0, MAX_SIZE),
        ("start_shield_seconds", it.start_shield_seconds, 0.0, MAX_SECONDS),
        ("min_radius", it.min_radius, 0.2, it.max_radius.clamp(0.2, 6.0)),
        ("max_radius", it.max_radius, it.min_radius.clamp(0.2, 6.0), 6.0),
        ("speed", it.speed, 0.5, 15.0),
        ("large_speed", it.large_speed, 0.5, 15.0),
        ("turn_seconds", it.turn_seconds, 0.0, 3.0),
        ("eater_share", it.eater_share, 0.0, 1.0),
        ("gold_share", it.gold_share, 0.0, 1.0),
        ("gold_fish", it.gold_fish as f64, 1.0, 50.0),
        ("gold_seconds", it.gold_seconds, 1.0, MAX_SECONDS),
        ("countdown_seconds", it.countdown_seconds, 1.0, MAX_SECONDS),
        ("revival_share", it.revival_share, 0.0, 1.0),
        ("tail_gap", it.tail_gap, 0.3, 2.0),
        ("follower_radius", it.follower_radius, 0.1, 1.0),
        ("follower_speed", it.follower_speed, 1.0, 3.0),
        ("follower_sight", it.follower_sight, 0.5, 6.0),
        ("follower_range", it.follower_range, 1.0, 20.0),
        ("follower_score", it.follower_score as f64, 0.0, MAX_SIZE),
        ("seek", it.seek, 0.0, 10.0),
        ("flee", it.flee, 0.0, 10.0),
        ("arrive", it.arrive, 0.0, 10.0),
        ("wander", it.wander, 0.0, 10.0),
        ("pursuit", it.pursuit, 0.0, 10.0),
        ("alignment", it.alignment, 0.0, 10.0),
        ("cohesion", it.cohesion, 0.0, 10.0),
        ("separation", it.separation, 0.0, 10.0),
        ("max_force", it.max_force, 1.0, 300.0),
        ("lead_seconds", it.lead_seconds, 0.0, 3.0),
    ];
    checks.ranges(Site::Setting, &ranges);
}
