//! Checked content in the battle's own units: ticks, fixed-point distances and thousandths. It
//! holds all that can change how a battle goes, and no name or art but the players' names.

use bistro_engine::fixed::thousandths;
use serde::Serialize;

use super::layout::Layout;
use super::{Draft, Player, PowerupEffect, PowerupId, Stage, StageId, Tank, TankId, TankSide};
use crate::geometry::{CELL, TICKS};

#[derive(Debug, Serialize)]
pub(crate) struct Rules {
    /// In order of id.
    models: Vec<Model>,
    pub powerups: Vec<PowerupRules>,
    pub stages: Vec<StageRules>,
    skills: Vec<Skill>,
    pub time_limit: u32,
    pub spawn_flash: u32,
    pub spawn_shield: u32,
    pub wave_pause: u32,
    pub slide: i32,
    pub powerup_stay: u32,
    pub powerup_score: u32,
}

/// A kind of tank.
#[derive(Debug, Serialize)]
pub(crate) struct Model {
    pub id: TankId,
    pub armour: u32,
    pub speed: i32,
    pub reload: u32,
    pub shell_speed: i32,
    pub shells: usize,
    /// Whether it has the top power.
    pub pierces: bool,
    pub upgrade: Option<TankId>,
    pub score: u32,
}

#[derive(Debug, Serialize)]
pub(crate) struct PowerupRules {
    pub id: PowerupId,
    pub effect: PowerupEffect,
    pub lasts: u32,
    pub weight: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct StageRules {
    pub id: StageId,
    pub layout: Layout,
    pub base_armour: u32,
    /// Empty in an arena.
    pub enemies: Vec<TankId>,
    pub powerups: Vec<PowerupId>,
    pub tank: TankId,
    pub lives: u32,
    pub respawn: u32,
    pub wave_size: u32,
    pub wave_gap: u32,
    pub max_enemies: usize,
    pub enemy_player: String,
    pub carrier_every: u32,
    pub drop_gap: u32,
}

/// A computer player. Its shares are in thousandths.
#[derive(Debug, Serialize)]
pub(crate) struct Skill {
    name: String,
    pub reaction: u32,
    pub aim: i32,
    pub dodge: i32,
    pub guard: i32,
    pub attack: i32,
    pub greed: i32,
    pub wander: i32,
}

fn ticks(seconds: f64) -> u32 {
    TICKS.ticks_in(seconds) as u32
}

fn per_tick(cells_a_second: f64) -> i32 {
    (cells_a_second * f64::from(CELL) / f64::from(TICKS.0)).round() as i32
}

/// The tank that a stage's seats start with.
pub(super) fn first_tank(draft: &Draft, stage: &Stage) -> Option<TankId> {
    stage.tank.or(draft.tanks.iter().find(|tank| tank.side == TankSide::Player).map(|it| it.id))
}

impl Rules {
    /// `layouts` has one for each stage.
    pub(super) fn new(draft: &Draft, players: &[Player], layouts: Vec<Layout>) -> Self {
        let settings = &draft.settings;
        let mut models =
            Vec::from_iter(draft.tanks.iter().map(|tank| Model::new(tank, settings.top_power)));
        models.sort_by_key(|model| model.id);
        let powerups = draft.powerups.iter().map(|row| PowerupRules {
            id: row.id,
            effect: row.effect,
            lasts: ticks(row.seconds),
            weight: row.weight as u64,
        });
        let stages = draft.stages.iter().zip(layouts);
        Self {
            models,
            powerups: powerups.collect(),
            stages: stages.map(|(row, layout)| StageRules::new(draft, row, layout)).collect(),
            skills: players.iter().map(Skill::new).collect(),
            time_limit: ticks(settings.time_limit_seconds),
            spawn_flash: ticks(settings.spawn_seconds),
            spawn_shield: ticks(settings.shield_seconds),
            wave_pause: ticks(settings.wave_pause_seconds),
            slide: (settings.slide_cells * f64::from(CELL)).round() as i32,
            powerup_stay: ticks(settings.powerup_seconds),
            powerup_score: settings.powerup_score as u32,
        }
    }

    /// A battle names only rows that exist, since a save is cleared of the others.
    pub fn model(&self, id: TankId) -> &Model {
        &self.models[self.models.binary_search_by_key(&id, |model| model.id).unwrap_or(0)]
    }

    /// Like [`model`](Self::model).
    pub fn skill(&self, name: &str) -> &Skill {
        self.skills.iter().find(|skill| skill.name == name).unwrap_or(&self.skills[0])
    }

    pub fn powerup(&self, id: PowerupId) -> Option<&PowerupRules> {
        self.powerups.iter().find(|powerup| powerup.id == id)
    }

    pub fn stage_row(&self, id: StageId) -> Option<usize> {
        self.stages.iter().position(|stage| stage.id == id)
    }
}

impl Model {
    fn new(tank: &Tank, top_power: i64) -> Self {
        Self {
            id: tank.id,
            armour: tank.armour as u32,
            speed: per_tick(tank.speed),
            reload: ticks(tank.reload_seconds),
            shell_speed: per_tick(tank.shell_speed),
            shells: tank.shells as usize,
            pierces: tank.power >= top_power,
            upgrade: tank.upgrade,
            score: tank.score as u32,
        }
    }
}

impl StageRules {
    fn new(draft: &Draft, stage: &Stage, layout: Layout) -> Self {
        let enemy_player = draft.players.iter().find(|it| Some(it.id) == stage.enemy_player);
        Self {
            id: stage.id,
            enemies: if layout.is_arena() { Vec::new() } else { stage.enemies.clone() },
            layout,
            powerups: stage.powerups.clone(),
            tank: first_tank(draft, stage).unwrap_or_default(),
            base_armour: stage.base_armour as u32,
            lives: stage.lives as u32,
            respawn: ticks(stage.respawn_seconds),
            wave_size: stage.wave_size as u32,
            wave_gap: ticks(stage.wave_seconds),
            max_enemies: stage.max_enemies as usize,
            enemy_player: enemy_player.map_or("novice", |player| &player.name).into(),
            carrier_every: stage.carrier_every as u32,
            drop_gap: ticks(stage.drop_seconds),
        }
    }
}

impl Skill {
    fn new(player: &Player) -> Self {
        Self {
            name: player.name.clone(),
            reaction: ticks(player.reaction_seconds),
            aim: thousandths(player.aim),
            dodge: thousandths(player.dodge),
            guard: thousandths(player.guard),
            attack: thousandths(player.attack),
            greed: thousandths(player.greed),
            wander: thousandths(player.wander),
        }
    }
}
