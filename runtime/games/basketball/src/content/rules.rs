//! Checked content in the rules' own units: ticks, fixed-point lengths and thousandths. It holds all
//! that can change how a game goes, and no name or picture.

use bistro_engine::fixed::{Point, point};
use serde::Serialize;

use super::court::Court;
use super::tree::Step;
use super::{Action, Character, CharacterId, Draft, Level, LevelId, SkillEffect};
use crate::units::{TICKS, length, per_tick, thousandths, ticks};

/// The point of a character's sprite from which the ball leaves.
pub const RELEASE: &str = "release";
/// The point of the hoop's sprite that shots go to.
pub const RIM: &str = "rim";

#[derive(Debug, Serialize)]
pub(crate) struct Rules {
    pub courts: Vec<Court>,
    pub tree: Vec<Step>,
    bodies: Vec<Body>,
    /// In order of id.
    levels: Vec<LevelRules>,
    /// From the foot of a post, towards the middle of the court.
    pub rim: Point,
    pub stand_in: LevelId,
    pub points_to_win: u32,
    pub time_limit: u32,
    pub shot_clock: u32,
    pub restart: u32,
    pub close_points: u8,
    pub far_points: u8,
    pub arc: i32,
    pub layup_range: i32,
    pub dunk_range: i32,
    pub near_chance: i32,
    pub arc_chance: i32,
    pub layup_chance: i32,
    pub dunk_chance: i32,
    pub timing: u32,
    pub timing_penalty: i32,
    pub contest_range: i32,
    pub contest_penalty: i32,
    pub block_reach: i32,
    pub block_chance: i32,
    pub dribble_speed: i32,
    pub push_speed: i32,
    pub drive_speed: i32,
    pub drive: u32,
    pub drive_rest: u32,
    pub drive_chance: i32,
    pub steal_reach: i32,
    pub steal_chance: i32,
    pub stumble: u32,
    pub gravity: i32,
    pub ball_bounce: i32,
}

/// What a character can do.
#[derive(Debug, Serialize)]
pub(crate) struct Body {
    pub id: CharacterId,
    pub height: i32,
    /// From their feet, as they face right.
    pub release: Point,
    pub speed: i32,
    pub jump: i32,
    pub shooting: i32,
    pub stealing: i32,
    pub skill: Option<SkillRules>,
    pub level: LevelId,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct SkillRules {
    pub effect: SkillEffect,
    pub power: i32,
    pub lasts: u32,
    pub charge: u32,
}

#[derive(Debug, Serialize)]
pub(crate) struct LevelRules {
    pub id: LevelId,
    pub timing: u32,
    /// Each action's chance and delay.
    pub gates: [(i32, u32); Action::ALL.len()],
}

/// A point of a sprite that is `height` metres tall, from the middle of its lower edge. A sprite that
/// is missing stops the build and not the game, so it has the `usual` point, in heights.
fn point_of(
    draft: &Draft,
    sprite: Option<&str>,
    name: &str,
    height: f64,
    usual: [f64; 2],
) -> Point {
    let found = sprite.and_then(|sprite| draft.points.get(sprite)?.above_foot(name));
    // A picture may be thousands of times as wide as it is tall.
    let [x, y] = found.unwrap_or(usual).map(|heights| length(heights.clamp(-2.0, 2.0) * height));
    point(x, y)
}

impl Rules {
    pub(super) fn new(draft: &Draft, courts: Vec<Court>, tree: Vec<Step>) -> Self {
        let it = &draft.settings;
        let mut levels = Vec::from_iter(draft.levels.iter().map(LevelRules::new));
        levels.sort_by_key(|level| level.id);
        Self {
            courts,
            tree,
            bodies: draft.characters.iter().map(|row| Body::new(draft, row)).collect(),
            stand_in: it.stand_in_level.unwrap_or(levels[(levels.len() - 1) / 2].id),
            levels,
            rim: point_of(draft, it.hoop_sprite.as_deref(), RIM, it.hoop_height, [0.2, 0.72]),
            points_to_win: it.points_to_win as u32,
            time_limit: ticks(it.time_limit_seconds),
            shot_clock: ticks(it.shot_clock_seconds),
            restart: ticks(it.restart_seconds),
            close_points: it.close_points as u8,
            far_points: it.far_points as u8,
            arc: length(it.arc_metres),
            layup_range: length(it.layup_metres),
            dunk_range: length(it.dunk_metres),
            near_chance: thousandths(it.near_chance),
            arc_chance: thousandths(it.arc_chance),
            layup_chance: thousandths(it.layup_chance),
            dunk_chance: thousandths(it.dunk_chance),
            timing: ticks(it.timing_seconds),
            timing_penalty: thousandths(it.timing_penalty),
            contest_range: length(it.contest_metres),
            contest_penalty: thousandths(it.contest_penalty),
            block_reach: length(it.block_metres),
            block_chance: thousandths(it.block_chance),
            dribble_speed: thousandths(it.dribble_speed),
            push_speed: thousandths(it.push_speed),
            drive_speed: thousandths(it.drive_speed),
            drive: ticks(it.drive_seconds),
            drive_rest: ticks(it.drive_rest_seconds),
            drive_chance: thousandths(it.drive_chance),
            steal_reach: length(it.steal_metres),
            steal_chance: thousandths(it.steal_chance),
            stumble: ticks(it.stumble_seconds),
            gravity: per_tick(it.gravity / f64::from(TICKS.0)),
            ball_bounce: thousandths(it.ball_bounce),
        }
    }

    /// A game names only rows that exist, since a save is cleared of the others.
    pub fn body(&self, id: CharacterId) -> &Body {
        self.bodies.iter().find(|body| body.id == id).unwrap_or(&self.bodies[0])
    }

    /// The level with this id, or else the next above it, or else the highest.
    pub fn level(&self, id: LevelId) -> &LevelRules {
        &self.levels[self.levels.partition_point(|it| it.id < id).min(self.levels.len() - 1)]
    }

    pub fn court_index(&self, id: &str) -> Option<usize> {
        self.courts.iter().position(|court| court.id == id)
    }
}

impl Body {
    fn new(draft: &Draft, row: &Character) -> Self {
        let skill = draft.skills.iter().find(|skill| Some(skill.id) == row.skill);
        Self {
            id: row.id,
            height: length(row.height),
            release: point_of(draft, Some(&row.sprite), RELEASE, row.height, [0.2, 0.9]),
            speed: per_tick(row.speed),
            jump: length(row.jump),
            shooting: thousandths(row.shooting),
            stealing: thousandths(row.stealing),
            skill: skill.map(|it| SkillRules {
                effect: it.effect,
                power: thousandths(it.power),
                lasts: ticks(it.seconds),
                charge: ticks(it.charge_seconds),
            }),
            level: row.level,
        }
    }
}

impl LevelRules {
    fn new(row: &Level) -> Self {
        let gates = Action::ALL.map(|action| row.gate(action));
        let gates =
            gates.map(|it| (thousandths(it.chance.unwrap_or(0.0)), ticks(it.delay.unwrap_or(0.0))));
        Self { id: row.id, timing: ticks(row.timing), gates }
    }
}
