//! Computer swimmers. Each looks round now and then to make a plan, and steers by it every step.

use std::cmp::Reverse;

use bistro_engine::fixed::{Angle, Point};

use super::{FISH_RADIUS, Play, steering};
use crate::content::{Habits, Kind};
use crate::round::state::Mind;
use crate::round::{Driver, Fish, Plan, Swimmer};
use crate::units::{CELL, SECOND, Tick};

/// How far from its mouth any swimmer goes out of its way for food.
const SNAP: i32 = CELL * 3 / 2;
/// How long a feeder keeps to one bucket, so that two as full do not pull it to and fro.
const FEEDING: Tick = SECOND * 3 / 2;
/// The turns that are tried, in degrees, to get round something.
const DETOURS: [i32; 10] = [0, 35, -35, 70, -70, 105, -105, 140, -140, 180];
/// The same once it has chosen a side. Were it to change sides, it would dither in front of a wall.
const ONE_SIDED: [i32; 10] = [0, 35, 70, 105, 140, -35, -70, -105, -140, 180];

/// A computer swimmer, and what it can see.
struct Outlook<'a, 'p> {
    play: &'a Play<'p>,
    index: usize,
    me: &'a Swimmer,
    radius: i32,
    habits: &'a Habits,
    tick: Tick,
}

impl Play<'_> {
    pub(super) fn steer_computers(&mut self) {
        for index in 0..self.state.swimmers.len() {
            let me = &self.state.swimmers[index];
            let personality = match me.driver {
                Some(Driver::Computer(id)) => Some(id),
                Some(Driver::Person) => None,
                None => index.checked_sub(1).map(|row| self.mode.rivals[row]),
            };
            let habits = personality.and_then(|id| self.rules.habits(id));
            let Some(habits) = habits.filter(|_| me.is_alive()) else { continue };
            let (tick, mut mind) = (self.state.tick, me.mind);
            let mut chance = self.state.chance.clone();
            let radius = self.lookup.radii[index];
            let outlook = Outlook { play: self, index, me, radius, habits, tick };
            outlook.drop_spent_plan(&mut mind);
            if tick >= mind.next_look {
                mind.next_look = tick + habits.reaction;
                mind.is_careful = chance.in_thousand(habits.care);
                outlook.look(&mut mind);
            }
            let whim = Angle::degrees(chance.below(41) as i32 - 20);
            let way = outlook.clear_way(outlook.wanted_way(&mind, whim), &mut mind);
            let me = &mut self.state.swimmers[index];
            (me.mind, me.stick) = (mind, way.with_length(habits.effort));
            self.state.chance = chance;
        }
    }
}

impl Outlook<'_, '_> {
    fn other(&self, index: u8) -> Option<&Swimmer> {
        self.play.state.swimmers.get(usize::from(index)).filter(|other| other.is_alive())
    }

    fn drop_spent_plan(&self, mind: &mut Mind) {
        let goes_on = match mind.plan {
            Plan::Wander => return,
            Plan::Feed(goal) => !self.me.at.is_within(goal, self.radius + CELL / 2),
            Plan::Chase(prey) => self.other(prey).is_some_and(|it| self.me.outranks(it, self.tick)),
            Plan::Flee(_) => true,
        };
        if !goes_on || self.tick >= mind.until {
            if let Plan::Chase(_) = mind.plan {
                mind.rest_until = self.tick + self.habits.rest;
            }
            mind.plan = Plan::Wander;
        }
    }

    fn look(&self, mind: &mut Mind) {
        let (me, habits, tick) = (self.me, self.habits, self.tick);
        // A shield that is about to end is no comfort.
        let threat = self.nearest_swimmer(habits.fear, |it| it.outranks(me, tick + SECOND));
        if let Some(threat) = threat {
            (mind.plan, mind.until) = (Plan::Flee(threat), tick + habits.flee);
        } else if let Plan::Flee(_) | Plan::Chase(_) = mind.plan {
            // It keeps on until the plan is spent.
        } else if habits.kind == Kind::Hunter
            && tick >= mind.rest_until
            && let Some(prey) = self.nearest_swimmer(habits.sight, |it| me.outranks(it, tick))
        {
            (mind.plan, mind.until) = (Plan::Chase(prey), tick + habits.chase);
        } else if mind.plan == Plan::Wander {
            let food = match habits.kind {
                Kind::Hunter => self.nearest_food(me.at, self.radius + habits.sight),
                Kind::Feeder => self.fullest_bucket(),
                Kind::Wanderer => None,
            };
            (mind.plan, mind.until) = (food.map_or(Plan::Wander, Plan::Feed), tick + FEEDING);
        }
    }

    /// `gap` is the most water between their bodies.
    fn nearest_swimmer(&self, gap: i32, is_wanted: impl Fn(&Swimmer) -> bool) -> Option<u8> {
        let (play, at, reach) = (self.play, self.me.at, self.radius + gap);
        let near = play.lookup.swimmers.near(at, reach + play.rules.max_radius).filter(|index| {
            let other = &play.state.swimmers[*index];
            is_wanted(other) && at.is_within(other.at, reach + play.lookup.radii[*index])
        });
        let nearest = near.min_by_key(|index| at.distance_squared(play.state.swimmers[*index].at));
        nearest.map(|index| index as u8)
    }

    fn fish_near(&self, at: Point, reach: i32) -> impl Iterator<Item = &Fish> {
        let near = self.play.lookup.fish.near(at, reach).map(|index| &self.play.state.fish[index]);
        near.filter(move |fish| at.is_within(fish.at, reach))
    }

    fn nearest_food(&self, at: Point, reach: i32) -> Option<Point> {
        let food = self.fish_near(at, reach).filter(|fish| fish.is_food(self.tick));
        food.map(|fish| fish.at).min_by_key(|food| at.distance_squared(*food))
    }

    /// The nearest food in the bucket that has the most of it in sight.
    fn fullest_bucket(&self) -> Option<Point> {
        let (at, sight) = (self.me.at, self.radius + self.habits.sight);
        let buckets = self.play.lookup.fish.buckets_near(at, sight).filter_map(|bucket| {
            let fish = bucket.iter().map(|index| &self.play.state.fish[*index as usize]);
            let food = fish.filter(|it| it.is_food(self.tick) && at.is_within(it.at, sight));
            let nearest = food.clone().min_by_key(|fish| at.distance_squared(fish.at))?;
            Some((food.count(), nearest.at))
        });
        let fullest = buckets.max_by_key(|it| (it.0, Reverse(at.distance_squared(it.1))));
        fullest.map(|(_, food)| food)
    }

    fn wanted_way(&self, mind: &Mind, whim: Angle) -> Point {
        let (me, play) = (self.me, self.play);
        let ahead = me.at + me.facing.with_length(self.radius + SNAP / 2);
        let way = match mind.plan {
            Plan::Flee(threat) => self.other(threat).map(|threat| me.at - threat.at),
            Plan::Chase(prey) => self.other(prey).map(|prey| {
                let (speed, most) = (play.top_speed(me), play.rules.lead_ticks);
                steering::lead(me.at, speed, prey.at, prey.velocity, most) - me.at
            }),
            Plan::Feed(goal) => Some(self.nearest_food(ahead, SNAP).unwrap_or(goal) - me.at),
            Plan::Wander => self.nearest_food(ahead, SNAP).map(|food| food - me.at),
        };
        way.filter(|way| *way != Point::ZERO).unwrap_or(me.facing.turned(whim))
    }

    /// The way nearest to `wanted` in which nothing lies.
    fn clear_way(&self, wanted: Point, mind: &mut Mind) -> Point {
        let cell_on = wanted.with_length(CELL);
        let turns = match mind.turned_left {
            None => DETOURS,
            Some(false) => ONE_SIDED,
            Some(true) => ONE_SIDED.map(|degrees| -degrees),
        };
        for degrees in turns {
            let way = cell_on.turned(Angle::degrees(degrees));
            if self.is_clear(way, mind.is_careful) {
                mind.turned_left = (degrees != 0).then_some(degrees < 0);
                return way;
            }
        }
        wanted
    }

    /// `way` is a cell long.
    fn is_clear(&self, way: Point, is_careful: bool) -> bool {
        let (play, at, radius) = (self.play, self.me.at, self.radius);
        if !(play.mode.arena.fits(at + way / 2) && play.mode.arena.is_water(at + way * 3 / 2)) {
            return false;
        }
        let has_harm = || {
            let mut near = self.fish_near(at + way, radius + FISH_RADIUS);
            !self.me.is_shielded(self.tick) && near.any(Fish::is_harmful)
        };
        let has_tail = |cells: i32| {
            let (at, reach) = (at + way * cells, radius + FISH_RADIUS * 3 / 2);
            let mut near = play.lookup.tails.near(at, reach);
            near.any(|link| link.owner != self.index && at.is_within(link.at, reach))
        };
        !is_careful || !(has_harm() || play.mode.tail > 0 && (has_tail(1) || has_tail(2)))
    }
}
