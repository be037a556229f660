//! One tick of a round. Swimmers move in each; all that needs a search is done once a step.

mod crowd;
mod eating;
mod fish;
mod lives;
mod mind;
mod phases;
mod steering;
mod swimming;

use bistro_engine::buckets::Buckets;
use bistro_engine::fixed::Point;

pub(crate) use fish::{FISH_RADIUS, MAX_WITH_GOLD};

use super::state::{Happening, Visual};
use super::{Event, Observer, Phase, State, Who};
use crate::content::{ModeRules, RivalId, Rules};
use crate::units::{CELL, SECOND, STEP, Tick};

/// How long the state keeps what has happened.
pub(crate) const RECENT: Tick = SECOND;

/// A round with all that its rules need.
pub struct Play<'a> {
    pub rules: &'a Rules,
    pub mode: &'a ModeRules,
    pub rivals: &'a [RivalId],
    pub state: &'a mut State,
    pub lookup: &'a mut Lookup,
    pub observer: Observer<'a>,
}

/// Where things are. It is no part of the state: `fish` follows that at all times, and the rest is
/// filled in the tick that reads it.
#[derive(Clone, Debug)]
pub struct Lookup {
    pub fish: Buckets,
    swimmers: Buckets,
    radii: Vec<i32>,
    /// The fish of all tails.
    tails: Group,
    /// All followers and their leaders.
    crowds: Group,
    /// What one search has found, while the state is changed.
    found: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Group {
    members: Vec<Member>,
    buckets: Buckets,
}

/// Something that belongs to a swimmer.
#[derive(Clone, Copy, Debug)]
struct Member {
    owner: usize,
    /// Its place among the owner's followers. `None` for the owner itself, and in a tail.
    follower: Option<usize>,
    at: Point,
    velocity: Point,
}

impl Lookup {
    pub fn new(rules: &Rules, mode: &ModeRules) -> Self {
        let size = mode.arena.size();
        let group = |is_used: bool, side: i32| Group {
            members: Vec::new(),
            buckets: Buckets::with_side(size, if is_used { side } else { i32::MAX }),
        };
        Self {
            fish: mode.arena.buckets(),
            swimmers: Buckets::with_side(size, 8 * CELL),
            radii: Vec::new(),
            tails: group(mode.tail > 0, 3 * CELL),
            crowds: group(mode.followers > 0, rules.crowd.sight.max(2 * CELL)),
            found: Vec::new(),
        }
    }
}

impl Group {
    fn fill(&mut self, members: impl Iterator<Item = Member>) {
        self.members.clear();
        self.members.extend(members);
        self.buckets.fill(self.members.iter().map(|member| member.at).enumerate());
    }

    fn near(&self, at: Point, reach: i32) -> impl Iterator<Item = &Member> {
        self.buckets.near(at, reach).map(|index| &self.members[index])
    }
}

impl Play<'_> {
    pub fn tick(&mut self) {
        if let Phase::Joining { joined, ticks } = self.state.phase {
            return self.join(joined, ticks);
        }
        self.state.tick += 1;
        let tick = self.state.tick;
        self.swim();
        if self.mode.followers > 0 {
            self.move_crowds();
        }
        if tick.is_multiple_of(STEP) {
            self.step();
        }
        if tick.is_multiple_of(SECOND) {
            self.grow_hungry();
        }
        self.bring_back_the_dead();
        self.judge();
    }

    fn step(&mut self) {
        let tick = self.state.tick;
        self.state.recent.retain(|happening| happening.tick + RECENT > tick);
        self.move_fish();
        self.restock();
        self.sort_swimmers();
        self.meet_swimmers();
        self.meet_tails();
        self.sort_fish();
        self.eat_fish();
        if self.mode.followers > 0 {
            self.feed_crowds();
            self.catch_followers();
        }
        self.steer_computers();
    }

    pub fn sort_fish(&mut self) {
        self.lookup.fish.fill(self.state.fish.iter().map(|fish| fish.at).enumerate());
    }

    fn sort_swimmers(&mut self) {
        let (state, lookup) = (&*self.state, &mut *self.lookup);
        lookup.swimmers.fill(state.alive().map(|(index, swimmer)| (index, swimmer.at)));
        lookup.radii.clear();
        let radii = state.swimmers.iter().map(|it| self.rules.radius_at(self.mode, it.score));
        lookup.radii.extend(radii);
        lookup.tails.fill(state.alive().flat_map(|(owner, swimmer)| {
            let member = move |at| Member { owner, follower: None, at, velocity: Point::ZERO };
            swimmer.tail_places().map(member)
        }));
    }

    fn who(&self, index: usize) -> Who {
        let rival = index.checked_sub(1).and_then(|row| self.rivals.get(row)).copied();
        Who { index: index as u8, rival }
    }

    fn tell(&mut self, event: Event) {
        (self.observer)(self.state.now, event);
    }

    fn show(&mut self, at: Point, what: Visual) {
        self.state.recent.push(Happening { tick: self.state.tick, at, what });
    }
}
