//! Followers: the forces on them are summed and capped, and then those that overlap are pushed apart.

use bistro_engine::fixed::{Angle, Point, point, scale};

use super::steering::Body;
use super::{Member, Play};
use crate::content::{MAX_SPEED, slide};
use crate::round::state::Visual;
use crate::round::{Event, Fish, Follower, Swimmer};
use crate::units::{CELL, WHOLE};

/// The most others that a follower looks at, however many are packed round it.
const MAX_NEIGHBOURS: usize = 96;
/// Seeds in a sunflower are this far round from each other, and leave no gaps.
const GOLDEN_ANGLE: Angle = Angle(25_033);

/// What one follower sees.
#[derive(Default)]
struct Surroundings {
    mates: i32,
    /// Sums over those of its own crowd.
    offset: Point,
    velocity: Point,
    separation: Point,
    /// Half of each overlap, since the other follower gives way too.
    overlap: Point,
    threat: Nearest,
    prey: Nearest,
    food: Nearest,
}

/// The place and velocity of the nearest thing that it has been offered.
#[derive(Default)]
struct Nearest(Option<(i64, Point, Point)>);

impl Nearest {
    fn offer(&mut self, distance_squared: i64, at: Point, velocity: Point) {
        if self.0.is_none_or(|nearest| distance_squared < nearest.0) {
            self.0 = Some((distance_squared, at, velocity));
        }
    }

    fn force(&self, force: impl Fn(Point, Point) -> Point) -> Point {
        self.0.map_or(Point::ZERO, |(_, at, velocity)| force(at, velocity))
    }
}

impl Swimmer {
    pub(super) fn recruit(&mut self, at: Point) {
        let drift = Angle::turns(self.followers.len() as i32, 7);
        self.followers.push(Follower { at, velocity: self.velocity, drift });
    }
}

impl Play<'_> {
    /// A new swimmer's followers.
    pub(super) fn crowd_round(&self, leader: Point) -> Vec<Follower> {
        let mut drift = Angle::default();
        let follower = |index: i32| {
            drift = drift + GOLDEN_ANGLE;
            let reach = scale(self.rules.crowd.radius, ((index + 5) << 8).isqrt(), 12);
            let at = leader + Point::angled(drift, reach);
            let at = if self.mode.arena.is_water(at) { at } else { leader };
            Follower { at, velocity: Point::ZERO, drift }
        };
        (0..self.mode.followers as i32).map(follower).collect()
    }

    fn sort_crowds(&mut self) {
        self.lookup.crowds.fill(self.state.alive().flat_map(|(owner, leader)| {
            let member = move |follower, at, velocity| Member { owner, follower, at, velocity };
            let followers = leader.followers.iter().enumerate();
            let followers = followers.map(move |(at, it)| member(Some(at), it.at, it.velocity));
            followers.chain([member(None, leader.at, leader.velocity)])
        }));
    }

    /// Each follower sees the others where they were before this tick.
    pub(super) fn move_crowds(&mut self) {
        self.sort_crowds();
        let (crowd, arena) = (&self.rules.crowd, &self.mode.arena);
        for owner in 0..self.state.swimmers.len() {
            let leader = &self.state.swimmers[owner];
            let top_speed = scale(self.top_speed(leader), crowd.speed, WHOLE).min(MAX_SPEED);
            let radius = self.rules.radius_at(self.mode, leader.score);
            let behind = leader.at - leader.velocity * 3;
            for index in 0..leader.followers.len() {
                let turn = Angle::degrees(self.state.chance.below(61) as i32 - 30);
                let leader = &self.state.swimmers[owner];
                let Follower { at, velocity, drift } = leader.followers[index];
                let (body, drift) = (Body { at, velocity, top_speed }, drift + turn);
                let seen = self.surroundings(owner, index, body, radius);
                let force = self.force_on(body, drift, leader, behind, &seen);
                let velocity = (velocity + force.capped(crowd.max_force)).capped(top_speed);
                // One that is far behind, or in rock, passes through it rather than be lost.
                let is_lost = !at.is_within(leader.at, 2 * crowd.range) || !arena.is_water(at);
                let is_free = |to| is_lost || arena.is_water(to);
                let velocity = slide(at, velocity, is_free);
                let at = at + velocity;
                let at = at + slide(at, seen.overlap.capped(crowd.radius), is_free);
                let at = at.clamp(Point::ZERO, arena.size());
                self.state.swimmers[owner].followers[index] = Follower { at, velocity, drift };
            }
        }
    }

    fn surroundings(&self, owner: usize, index: usize, body: Body, radius: i32) -> Surroundings {
        let (crowd, tick, swimmers) = (&self.rules.crowd, self.state.tick, &self.state.swimmers);
        let (leader, mut seen) = (&swimmers[owner], Surroundings::default());
        let sight = i64::from(crowd.sight).pow(2);
        for other in self.lookup.crowds.near(body.at, crowd.sight).take(MAX_NEIGHBOURS) {
            let distance = body.at.distance_squared(other.at);
            if distance > sight {
                continue;
            }
            if other.owner != owner {
                if swimmers[other.owner].outranks(leader, tick) {
                    seen.threat.offer(distance, other.at, other.velocity);
                } else if leader.outranks(&swimmers[other.owner], tick) {
                    seen.prey.offer(distance, other.at, other.velocity);
                }
            } else if let Some(mate) = other.follower.filter(|mate| *mate != index) {
                seen.mates += 1;
                seen.offset += other.at - body.at;
                seen.velocity += other.velocity;
                // Two at the very same place part by their order.
                let at = other.at + point(if mate < index { -1 } else { 1 }, 0);
                seen.separation += body.separate(at, 4 * crowd.radius);
                seen.overlap += overlap(body.at, at, 2 * crowd.radius) / 2;
            }
        }
        seen.separation += body.separate(leader.at, radius + 3 * crowd.radius);
        seen.overlap += overlap(body.at, leader.at, radius + crowd.radius);
        for fish in self.lookup.fish.near(body.at, crowd.sight).map(|it| &self.state.fish[it]) {
            let distance = body.at.distance_squared(fish.at);
            if distance <= sight && fish.is_food(tick) {
                seen.food.offer(distance, fish.at, Point::ZERO);
            } else if distance <= sight / 4 && fish.is_harmful() {
                seen.threat.offer(distance, fish.at, Point::ZERO);
            }
        }
        seen
    }

    fn force_on(
        &self,
        body: Body,
        drift: Angle,
        leader: &Swimmer,
        behind: Point,
        seen: &Surroundings,
    ) -> Point {
        let crowd = &self.rules.crowd;
        let in_range = i32::from(body.at.is_within(leader.at, crowd.range));
        let has_mates = i32::from(seen.mates > 0);
        let pursuit = |at, velocity| body.pursue(at, velocity, self.rules.lead_ticks);
        let forces = [
            (crowd.seek * in_range, seen.food.force(|at, _| body.seek(at))),
            (crowd.flee, seen.threat.force(|at, _| body.flee(at))),
            (crowd.arrive, body.arrive(behind, leader.velocity, crowd.range)),
            (crowd.wander, body.wander(drift)),
            (crowd.pursuit * in_range, seen.prey.force(pursuit)),
            (crowd.alignment * has_mates, body.align(seen.velocity / seen.mates)),
            (crowd.cohesion, body.cohere(body.at + seen.offset / seen.mates, crowd.sight)),
            (crowd.separation, seen.separation),
        ];
        // Over a few ticks, as a force that was met in one would overshoot and shake.
        forces.into_iter().map(|(weight, force)| force.scaled(weight, 4 * WHOLE)).sum()
    }

    /// Followers eat food for their leader, and leave harmful fish and power-ups alone.
    pub(super) fn feed_crowds(&mut self) {
        let (tick, radius) = (self.state.tick, self.rules.crowd.radius);
        for owner in 0..self.state.swimmers.len() {
            for index in 0..self.state.swimmers[owner].followers.len() {
                let at = self.state.swimmers[owner].followers[index].at;
                let is_taken = |fish: &Fish| {
                    let is_near = || at.is_within(fish.at, radius + self.radius_of(fish));
                    fish.is_food(tick) && is_near()
                };
                let far = radius + self.rules.widest_fish.max(CELL / 2);
                let food =
                    self.lookup.fish.near(at, far).find(|it| is_taken(&self.state.fish[*it]));
                if let Some(fish) = food {
                    self.take_fish(owner, fish, at);
                }
            }
        }
    }

    /// A follower that touches a larger crowd is lost, and some of its leader's score with it.
    pub(super) fn catch_followers(&mut self) {
        self.sort_crowds();
        let (tick, crowd) = (self.state.tick, &self.rules.crowd);
        // From the last, so that taking one out moves none that is still to come.
        for member in (0..self.lookup.crowds.members.len()).rev() {
            let Member { owner, follower, at, .. } = self.lookup.crowds.members[member];
            let Some(index) = follower else { continue };
            let (swimmers, reach) = (&self.state.swimmers, 3 * crowd.radius);
            let catcher = self.lookup.crowds.near(at, reach).take(MAX_NEIGHBOURS).find(|other| {
                swimmers[other.owner].outranks(&swimmers[owner], tick)
                    && at.is_within(other.at, reach)
            });
            let Some(by) = catcher.map(|other| other.owner) else { continue };
            let score = crowd.score.min(swimmers[owner].score);
            self.state.swimmers[owner].followers.remove(index);
            self.show(at, Visual::Burst(crowd.radius));
            self.tell(Event::Caught { from: self.who(owner), by: self.who(by) });
            self.award(owner, -score, at);
            self.award(by, score, at);
        }
    }
}

/// The move that would take `at` to `space` from `other`, if it is nearer.
fn overlap(at: Point, other: Point, space: i32) -> Point {
    match at.is_within(other, space) {
        true => (at - other).with_length(space) - (at - other),
        false => Point::ZERO,
    }
}
