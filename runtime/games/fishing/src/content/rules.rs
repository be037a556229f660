//! The checked tables in the units of the rules, with no name or art. It is what recordings hash.

use std::sync::Arc;

use bistro_engine::fixed::scale;
use serde::Serialize;

use super::{Arena, Draft, Effect, Kind, Mode, ModeId, Personality, PersonalityId, Settings};
use super::{Spawn, SpawnId};
use crate::units::{CELL, SECOND, STEP, TICKS, Tick, length, per_tick, thousandths};

/// Any faster, and a swimmer could pass through a rock in one tick.
pub const MAX_SPEED: i32 = CELL;

#[derive(Debug, Serialize)]
pub struct Rules {
    pub modes: Vec<ModeRules>,
    /// In the order of their ids, as are the habits.
    spawns: Vec<SpawnRules>,
    habits: Vec<Habits>,
    /// A spawn for each of the hundred percent.
    pub draws: Vec<SpawnId>,
    /// The largest radius of a spawn.
    pub widest_fish: i32,
    pub start_score: i32,
    pub start_shield: Tick,
    min_radius: i32,
    pub max_radius: i32,
    speed: i32,
    large_speed: i32,
    pub turn_ticks: i32,
    pub eater_share: i32,
    pub gold_share: i32,
    pub gold_fish: i32,
    pub gold_stay: Tick,
    pub countdown: Tick,
    pub revival_share: i32,
    pub tail_gap: i32,
    pub lead_ticks: i32,
    pub crowd: CrowdRules,
}

#[derive(Debug, Serialize)]
pub struct ModeRules {
    pub id: ModeId,
    pub arena: Arc<Arena>,
    pub rivals: Vec<PersonalityId>,
    pub fish: usize,
    pub join_every: Option<Tick>,
    pub limit: Option<Tick>,
    pub few_left: usize,
    pub return_every: Option<Tick>,
    pub has_revival: bool,
    growth: i32,
    pub hunger: i32,
    pub tail: usize,
    pub followers: usize,
}

#[derive(Debug, Serialize)]
pub struct SpawnRules {
    pub id: SpawnId,
    pub effect: Effect,
    pub score: i32,
    pub boost: i32,
    pub lasts: Tick,
    pub stay: Option<Tick>,
    pub radius: i32,
    /// In a step.
    pub speed: i32,
    pub school: i32,
}

/// A [`Personality`].
#[derive(Debug, Serialize)]
pub struct Habits {
    id: PersonalityId,
    pub kind: Kind,
    pub sight: i32,
    pub fear: i32,
    pub reaction: Tick,
    pub flee: Tick,
    pub chase: Tick,
    pub rest: Tick,
    pub effort: i32,
    pub care: i32,
}

#[derive(Debug, Serialize)]
pub struct CrowdRules {
    pub radius: i32,
    pub speed: i32,
    pub sight: i32,
    pub range: i32,
    pub score: i32,
    pub seek: i32,
    pub flee: i32,
    pub arrive: i32,
    pub wander: i32,
    pub pursuit: i32,
    pub alignment: i32,
    pub cohesion: i32,
    pub separation: i32,
    pub max_force: i32,
}

/// `None` for 0, and otherwise at least a tick.
fn unless_zero(seconds: f64) -> Option<Tick> {
    (seconds > 0.0).then(|| TICKS.ticks_in(seconds).max(1))
}

impl Rules {
    /// Takes each mode's arena.
    pub fn new(draft: &Draft, arenas: Vec<Arc<Arena>>) -> Self {
        let mut spawns = Vec::from_iter(draft.spawns.iter().map(SpawnRules::new));
        let mut habits = Vec::from_iter(draft.personalities.iter().map(Habits::new));
        spawns.sort_by_key(|it| it.id);
        habits.sort_by_key(|it| it.id);
        let draws = draft.spawns.iter().flat_map(|it| (0..it.chance).map(|_| it.id));
        let modes = draft.modes.iter().zip(arenas);
        let settings = &draft.settings;
        Self {
            modes: modes.map(|(mode, arena)| ModeRules::new(mode, arena, draft)).collect(),
            draws: draws.collect(),
            widest_fish: spawns.iter().map(|it| it.radius).max().unwrap_or(0),
            spawns,
            habits,
            start_score: settings.start_score as i32,
            start_shield: TICKS.ticks_in(settings.start_shield_seconds),
            min_radius: length(settings.min_radius),
            max_radius: length(settings.max_radius),
            speed: per_tick(settings.speed),
            large_speed: per_tick(settings.large_speed),
            turn_ticks: TICKS.ticks_in(settings.turn_seconds).max(1) as i32,
            eater_share: thousandths(settings.eater_share),
            gold_share: thousandths(settings.gold_share),
            gold_fish: settings.gold_fish as i32,
            gold_stay: TICKS.ticks_in(settings.gold_seconds),
            countdown: TICKS.ticks_in(settings.countdown_seconds),
            revival_share: thousandths(settings.revival_share),
            tail_gap: length(settings.tail_gap),
            lead_ticks: TICKS.ticks_in(settings.lead_seconds) as i32,
            crowd: CrowdRules::new(settings),
        }
    }

    pub fn mode_row(&self, id: ModeId) -> Option<usize> {
        self.modes.iter().position(|mode| mode.id == id)
    }

    pub fn spawn(&self, id: SpawnId) -> Option<&SpawnRules> {
        self.spawns.binary_search_by_key(&id, |it| it.id).ok().map(|row| &self.spawns[row])
    }

    pub fn habits(&self, id: PersonalityId) -> Option<&Habits> {
        self.habits.binary_search_by_key(&id, |it| it.id).ok().map(|row| &self.habits[row])
    }

    /// A swimmer's area, and not its width, keeps pace with its score.
    pub fn radius_at(&self, mode: &ModeRules, score: i32) -> i32 {
        let sixteenths = (i64::from(score.max(0)) << 8).isqrt() as i32;
        self.min_radius.saturating_add(scale(mode.growth, sixteenths, 16)).min(self.max_radius)
    }

    pub fn speed_at(&self, radius: i32) -> i32 {
        let (grown, span) = (radius - self.min_radius, self.max_radius - self.min_radius);
        self.speed + scale(self.large_speed - self.speed, grown, span)
    }
}

impl ModeRules {
    fn new(mode: &Mode, arena: Arc<Arena>, draft: &Draft) -> Self {
        let rivals =
            mode.rivals.iter().filter_map(|id| draft.rivals.iter().find(|it| it.id == *id));
        Self {
            id: mode.id,
            arena,
            rivals: rivals.map(|rival| rival.personality).collect(),
            fish: mode.fish as usize,
            join_every: unless_zero(mode.join_seconds),
            limit: unless_zero(mode.limit_seconds),
            few_left: mode.few_left as usize,
            return_every: unless_zero(mode.return_seconds),
            has_revival: mode.revival,
            growth: length(mode.growth),
            hunger: thousandths(mode.hunger),
            tail: mode.tail as usize,
            followers: mode.followers as usize,
        }
    }
}

impl SpawnRules {
    fn new(row: &Spawn) -> Self {
        Self {
            id: row.id,
            effect: row.effect,
            score: row.size as i32,
            boost: thousandths(row.speed),
            lasts: TICKS.ticks_in(row.seconds),
            stay: unless_zero(row.stay_seconds),
            radius: length(row.radius),
            speed: per_tick(row.swim_speed * STEP as f64),
            school: thousandths(row.school),
        }
    }
}

impl Habits {
    fn new(row: &Personality) -> Self {
        Self {
            id: row.id,
            kind: row.kind,
            sight: length(row.sight),
            fear: length(row.fear),
            reaction: TICKS.ticks_in(row.reaction_seconds),
            flee: TICKS.ticks_in(row.flee_seconds),
            chase: TICKS.ticks_in(row.chase_seconds),
            rest: TICKS.ticks_in(row.rest_seconds),
            effort: thousandths(row.effort),
            care: thousandths(row.care),
        }
    }
}

impl CrowdRules {
    fn new(settings: &Settings) -> Self {
        Self {
            radius: length(settings.follower_radius),
            speed: thousandths(settings.follower_speed),
            sight: length(settings.follower_sight),
            range: length(settings.follower_range),
            score: settings.follower_score as i32,
            seek: thousandths(settings.seek),
            flee: thousandths(settings.flee),
            arrive: thousandths(settings.arrive),
            wander: thousandths(settings.wander),
            pursuit: thousandths(settings.pursuit),
            alignment: thousandths(settings.alignment),
            cohesion: thousandths(settings.cohesion),
            separation: thousandths(settings.separation),
            max_force: per_tick(settings.max_force / SECOND as f64),
        }
    }
}
