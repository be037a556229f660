//! One unit on the field, and how its level, items and states make its numbers.

use bistro_engine::fixed::{Point, scale};
use serde::{Deserialize, Serialize};

use super::Who;
use crate::content::{ItemId, MAX_SKILLS, Rules, StateId, UnitId, WHOLE};
use crate::ground::CELL;
use crate::side::Side;

/// Far above what any table gives, and far below where a sum could overflow.
pub(crate) const MAX_STAT: i32 = 100_000_000;
pub(crate) const MAX_LEVEL: u32 = 1000;
/// The most states that one fighter is in.
pub(crate) const MAX_STATUSES: usize = 16;

/// A unit on the field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    /// What commands call it. No other fighter of this battle has the same.
    pub number: u32,
    /// What it is.
    pub who: Who,
    /// What it does.
    pub role: Role,
    /// Where its feet are.
    pub at: Point,
    /// From 1.
    pub level: u32,
    /// What it has left.
    pub health: i32,
    /// What it has to cast with.
    pub mana: i32,
    /// Its numbers now.
    pub stats: Stats,
    /// The states that it is in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<Status>,
    /// Whether it is a building that cannot be hurt while one further out stands.
    pub is_shielded: bool,
    pub(crate) target: Option<usize>,
    /// The point that it is walking straight at.
    pub(crate) via: Option<Point>,
    /// How far its neighbours push it in a tick.
    pub(crate) push: Point,
    /// How far it went in the last tick.
    pub(crate) moved: Point,
    pub(crate) faces_left: bool,
    /// When it last struck.
    pub(crate) struck: Option<u32>,
    /// When it was last hurt.
    pub(crate) hurt: Option<u32>,
    pub(crate) died: Option<u32>,
    /// When each of its skills can next be cast.
    pub(crate) ready_at: [u32; MAX_SKILLS],
}

/// What a fighter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// It does as its seat says.
    Hero,
    /// It stands, and shoots.
    Tower,
    /// Its fall ends the battle.
    Base,
    /// It follows a lane.
    Minion {
        /// The lane's place in the order of their names.
        lane: usize,
        /// The waypoint that it is making for, counted from its own base.
        next: usize,
    },
    /// It guards a camp.
    Monster {
        /// The camp's place among the `camp` and then the `lair` markers.
        camp: usize,
    },
    /// It follows the hero that called it.
    Summon {
        /// The tick at which it goes.
        until: u32,
    },
}

/// A fighter's numbers, with its level, items and states. Distances are in the units of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    /// Its full health.
    pub health: i32,
    /// Its full mana.
    pub mana: i32,
    /// The damage of one blow.
    pub attack: i32,
    /// 100 halves the damage that it takes, and -100 doubles it.
    pub armour: i32,
    /// How far it walks in a tick.
    pub speed: i32,
    /// From its edge to its target's.
    pub range: i32,
    /// The room that it takes.
    pub radius: i32,
    /// The ticks between its blows.
    pub swing: u32,
    /// Multiplies its skills' amounts, in thousandths.
    pub power: i32,
    /// Whether it can do nothing.
    pub is_stunned: bool,
}

/// A state that a fighter is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// Which.
    pub state: StateId,
    /// How many times over it has it by itself, or from its items.
    pub own: u8,
    /// How many times over it has been given it.
    pub given: u8,
    /// The tick at which all that was given ends.
    pub until: u32,
    /// The tick from which its passive skills count their cooldowns.
    pub(crate) since: u32,
    /// Who last gave it.
    pub(crate) by: Who,
}

impl Status {
    pub(crate) fn stacks(&self, rules: &Rules) -> i32 {
        self.own.saturating_add(self.given).min(rules.states[self.state].stacks).into()
    }
}

impl Fighter {
    pub(crate) fn new(
        rules: &Rules,
        number: u32,
        who: Who,
        role: Role,
        at: Point,
        level: u32,
    ) -> Self {
        let mut fighter = Self {
            number,
            who,
            role,
            at,
            level,
            health: 0,
            mana: 0,
            stats: Stats::default(),
            statuses: Vec::new(),
            is_shielded: false,
            target: None,
            via: None,
            push: Point::ZERO,
            moved: Point::ZERO,
            faces_left: who.side == Some(Side::Red),
            struck: None,
            hurt: None,
            died: None,
            ready_at: [0; MAX_SKILLS],
        };
        fighter.refresh(rules, &[]);
        fighter
    }

    /// Its row of `units`.
    pub fn unit(&self) -> UnitId {
        self.who.unit
    }

    /// Whether it is neither dead nor a ruin.
    pub fn is_alive(&self) -> bool {
        self.died.is_none()
    }

    /// Whether it is a tower or a base.
    pub fn is_building(&self) -> bool {
        matches!(self.role, Role::Tower | Role::Base)
    }

    pub(crate) fn is_hero(&self) -> bool {
        self.role == Role::Hero
    }

    pub(crate) fn is_monster(&self) -> bool {
        self.who.side.is_none()
    }

    /// Whether a fighter of this side can hurt it.
    pub(crate) fn is_open_to(&self, side: Option<Side>) -> bool {
        self.who.side != side && self.is_alive() && !self.is_shielded
    }

    /// How far from its middle it can strike the middle of `other`.
    pub(crate) fn reach_for(&self, other: &Self) -> i32 {
        self.stats.radius + self.stats.range + other.stats.radius
    }

    pub(crate) fn reaches(&self, other: &Self) -> bool {
        self.at.is_within(other.at, self.reach_for(other))
    }

    /// In thousandths.
    pub(crate) fn health_share(&self) -> i32 {
        scale(self.health, WHOLE, self.stats.health)
    }

    /// Gives it a state, or more of it. It is to be [refreshed](Self::refresh) afterwards.
    pub(crate) fn give(&mut self, rules: &Rules, state: StateId, by: Who, ticks: [u32; 2]) {
        let [now, until] = ticks;
        if let Some(status) = self.status_of(state, now) {
            status.given = status.given.saturating_add(1).min(rules.states[state].stacks);
            (status.until, status.by) = (status.until.max(until), by);
        }
    }

    fn status_of(&mut self, state: StateId, since: u32) -> Option<&mut Status> {
        let is_new = self.statuses.iter().all(|status| status.state != state);
        if is_new && self.statuses.len() < MAX_STATUSES {
            self.statuses.push(Status { state, own: 0, given: 0, until: 0, since, by: self.who });
        }
        self.statuses.iter_mut().find(|status| status.state == state)
    }

    /// Works out its numbers again. What its full health and mana gain, it gains too.
    pub(crate) fn refresh(&mut self, rules: &Rules, items: &[ItemId]) {
        self.statuses.iter_mut().for_each(|status| status.own = 0);
        let of_items = items.iter().filter_map(|item| rules.items[*item].state);
        for state in rules.units[self.unit()].states.iter().copied().chain(of_items) {
            self.status_of(state, 0).into_iter().for_each(|status| status.own += 1);
        }
        self.statuses.retain(|status| status.own > 0 || status.given > 0);

        let (old, new) = (self.stats, self.worked_out(rules, items));
        let follow = |now: i32, old: i32, new: i32| now.saturating_add((new - old).max(0)).min(new);
        if self.is_alive() {
            self.health = follow(self.health, old.health, new.health);
            self.mana = follow(self.mana, old.mana, new.mana);
        }
        self.stats = new;
    }

    fn worked_out(&self, rules: &Rules, items: &[ItemId]) -> Stats {
        let unit = &rules.units[self.unit()];
        let growth = WHOLE + unit.growth * (self.level as i32 - 1);
        let times = |value, factor| scale(value, factor, WHOLE).min(MAX_STAT);
        let mut stats = Stats {
            health: times(unit.health, growth),
            mana: times(unit.mana, growth),
            attack: times(unit.attack, growth),
            armour: unit.armour,
            speed: unit.speed,
            range: unit.range,
            radius: unit.radius,
            swing: unit.swing,
            power: growth,
            is_stunned: false,
        };
        let (mut haste, mut power) = (WHOLE, WHOLE);
        for item in items.iter().map(|item| &rules.items[*item]) {
            stats.health = (stats.health + item.health).min(MAX_STAT);
            stats.mana = (stats.mana + item.mana).min(MAX_STAT);
            stats.attack += item.attack;
            stats.armour += item.armour;
            stats.speed += item.speed;
            (haste, power) = (haste + item.haste, power + item.power);
        }
        for status in &self.statuses {
            let (state, stacks) = (&rules.states[status.state], status.stacks(rules));
            let stacked = |factor: i32| (WHOLE + (factor - WHOLE) * stacks).max(0);
            stats.speed = times(stats.speed, stacked(state.speed));
            stats.attack = times(stats.attack, stacked(state.attack));
            haste = times(haste, stacked(state.haste));
            stats.armour += state.armour * stacks;
            stats.is_stunned |= state.stuns;
        }
        stats.power = times(stats.power, power);
        stats.speed = stats.speed.min(CELL / 2);
        stats.swing = scale(unit.swing as i32, WHOLE, haste.max(1)).max(2) as u32;
        stats
    }
}
