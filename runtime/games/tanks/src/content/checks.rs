//! Checks the tables: their ids, ranges and references.

use std::collections::{BTreeMap, BTreeSet};

use bistro_engine::Site;
use bistro_engine::rows::{RowChecks, RowFault, in_row};

use super::{Draft, EffectId, Fault, Flaw, TankId, TankSide};

const MAX_SECONDS: f64 = 3600.0;
const MAX_SCORE: f64 = 1_000_000.0;
/// The longest that an effect can be, and so how long the state keeps what has happened.
pub(crate) const MAX_EFFECT_SECONDS: f64 = 3.0;

struct Checker<'a> {
    draft: &'a Draft,
    checks: RowChecks<Fault>,
    sides: BTreeMap<TankId, TankSide>,
}

pub(super) fn check_tables(draft: &Draft) -> Vec<Flaw> {
    let sides = draft.tanks.iter().map(|tank| (tank.id, tank.side)).collect();
    let mut checker = Checker { draft, checks: RowChecks::default(), sides };
    checker.checks.keys("tanks", draft.tanks.iter().map(|row| row.id.0));
    checker.checks.keys("powerups", draft.powerups.iter().map(|row| row.id.0));
    checker.checks.keys("effects", draft.effects.iter().map(|row| row.id.0));
    checker.checks.keys("stages", draft.stages.iter().map(|row| row.id.0));
    checker.checks.keys("players", draft.players.iter().map(|row| row.id.0));
    checker.tanks();
    checker.powerups_and_effects();
    checker.stages();
    checker.players();
    checker.settings();
    checker.checks.flaws
}

impl Checker<'_> {
    fn tanks(&mut self) {
        if !self.draft.tanks.iter().any(|tank| tank.side == TankSide::Player) {
            self.checks.add(Site::Table("tanks"), Fault::NoPlayerTank);
        }
        for (row, tank) in self.draft.tanks.iter().enumerate() {
            let site = in_row("tanks", row);
            let ranges = [
                ("armour", tank.armour as f64, 1.0, 100.0),
                ("speed", tank.speed, 0.0, 30.0),
                ("reload_seconds", tank.reload_seconds, 0.0, 60.0),
                ("shell_speed", tank.shell_speed, 1.0, 120.0),
                ("shells", tank.shells as f64, 1.0, 8.0),
                ("power", tank.power as f64, 1.0, 9.0),
                ("score", tank.score as f64, 0.0, MAX_SCORE),
            ];
            self.checks.ranges(site, &ranges);
            self.tanks_of(TankSide::Player, site("upgrade"), tank.upgrade.as_slice());
            self.effect(site("death"), tank.death);
        }
    }

    fn powerups_and_effects(&mut self) {
        for (row, powerup) in self.draft.powerups.iter().enumerate() {
            let ranges = [
                ("seconds", powerup.seconds, 0.0, MAX_SECONDS),
                ("weight", powerup.weight as f64, 1.0, 10_000.0),
            ];
            self.checks.ranges(in_row("powerups", row), &ranges);
        }
        for (row, effect) in self.draft.effects.iter().enumerate() {
            let ranges = [
                ("seconds", effect.seconds, 0.0, MAX_EFFECT_SECONDS),
                ("particles", effect.particles as f64, 0.0, 500.0),
            ];
            self.checks.ranges(in_row("effects", row), &ranges);
        }
    }

    fn stages(&mut self) {
        if self.draft.stages.is_empty() {
            self.checks.add(Site::Table("stages"), Fault::NoRows);
        }
        for (row, stage) in self.draft.stages.iter().enumerate() {
            let site = in_row("stages", row);
            let ranges = [
                ("base_armour", stage.base_armour as f64, 1.0, 100.0),
                ("lives", stage.lives as f64, 1.0, 99.0),
                ("respawn_seconds", stage.respawn_seconds, 0.0, 60.0),
                ("wave_size", stage.wave_size as f64, 1.0, 100.0),
                ("wave_seconds", stage.wave_seconds, 0.0, MAX_SECONDS),
                ("max_enemies", stage.max_enemies as f64, 1.0, 20.0),
                ("carrier_every", stage.carrier_every as f64, 0.0, 100.0),
                ("drop_seconds", stage.drop_seconds, 0.0, MAX_SECONDS),
            ];
            self.checks.ranges(site, &ranges);
            self.tanks_of(TankSide::Enemy, site("enemies"), &stage.enemies);
            self.tanks_of(TankSide::Player, site("tank"), stage.tank.as_slice());
            self.checks.references(
                site("powerups"),
                "powerups",
                stage.powerups.iter().map(|id| id.0),
            );
            self.checks.references(
                site("enemy_player"),
                "players",
                stage.enemy_player.map(|id| id.0),
            );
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
                ("reaction_seconds", player.reaction_seconds, 0.02, 5.0),
                ("aim", player.aim, 0.0, 1.0),
                ("dodge", player.dodge, 0.0, 1.0),
                ("guard", player.guard, 0.0, 1.0),
                ("attack", player.attack, 0.0, 1.0),
                ("greed", player.greed, 0.0, 1.0),
                ("wander", player.wander, 0.0, 1.0),
            ];
            self.checks.ranges(site, &ranges);
        }
    }

    fn settings(&mut self) {
        let settings = &self.draft.settings;
        let ranges = [
            ("time_limit_seconds", settings.time_limit_seconds, 1.0, MAX_SECONDS),
            ("spawn_seconds", settings.spawn_seconds, 0.0, 60.0),
            ("shield_seconds", settings.shield_seconds, 0.0, MAX_SECONDS),
            ("wave_pause_seconds", settings.wave_pause_seconds, 0.0, MAX_SECONDS),
            ("slide_cells", settings.slide_cells, 0.0, 26.0),
            ("top_power", settings.top_power as f64, 1.0, 9.0),
            ("powerup_seconds", settings.powerup_seconds, 1.0, MAX_SECONDS),
            ("powerup_score", settings.powerup_score as f64, 0.0, MAX_SCORE),
        ];
        self.checks.ranges(Site::Setting, &ranges);
        self.effect(Site::Setting("spawn_effect"), settings.spawn_effect);
        self.effect(Site::Setting("hit_effect"), settings.hit_effect);
        self.effect(Site::Setting("base_effect"), settings.base_effect);
    }

    fn effect(&mut self, site: Site, effect: Option<EffectId>) {
        self.checks.references(site, "effects", effect.map(|id| id.0));
    }

    fn tanks_of(&mut self, side: TankSide, site: Site, ids: &[TankId]) {
        for id in BTreeSet::from_iter(ids) {
            let fault = match self.sides.get(id) {
                None => RowFault::UnknownId { table: "tanks", id: id.0 }.into(),
                Some(found) if *found == side => continue,
                Some(TankSide::Player) => Fault::NotAnEnemy(id.0),
                Some(TankSide::Enemy) => Fault::NotAPlayerTank(id.0),
            };
            self.checks.add(site.clone(), fault);
        }
    }
}
