//! A round's hashes, the checks on a save, and going on from one on content that may have changed.

use bistro_engine::fixed::Point;
use bistro_engine::renames::{Name, Names};
use bistro_engine::world::Grid;
use bistro_engine::{Millis, hash_of};

use super::state::MAX_SCORE;
use super::tick::MAX_WITH_GOLD;
use super::{Driver, Fish, Phase, Round, State, Swimmer};
use crate::content::{
    Content, MAX_FOLLOWERS, MAX_RIVALS, MAX_SPEED, MAX_TAIL, ModeId, PersonalityId, SpawnId,
};
use crate::units::{CELL, WHOLE};

pub(crate) const FIELDS: [&str; 7] =
    ["mode", "tick", "chance", "phase", "countdown", "swimmers", "fish"];

/// Something that a save names and the content no longer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gone {
    /// The first mode waits in its place.
    Mode(ModeId),
    /// Its fish have left the water and the tails.
    Spawn(SpawnId),
    /// A rival swims as its own row says, and the player's fish as `average` does.
    Personality(PersonalityId),
}

impl State {
    pub(crate) fn hashes(&self) -> [u64; FIELDS.len()] {
        [
            hash_of(&self.mode),
            hash_of(&self.tick),
            hash_of(&self.chance),
            hash_of(&self.phase),
            hash_of(&self.countdown),
            hash_of(&self.swimmers),
            hash_of(&self.fish),
        ]
    }

    /// Every id that it holds, for following renames.
    pub(crate) fn each_name(&mut self, names: &mut Names) {
        names.row("modes", &mut self.mode.0);
        for swimmer in &mut self.swimmers {
            if let Some(Driver::Computer(id)) = &mut swimmer.driver {
                names.row("personalities", &mut id.0);
            }
        }
        let tails = self.swimmers.iter_mut().flat_map(|it| &mut it.tail).map(|look| &mut look.0);
        for spawn in tails.chain(self.fish.iter_mut().map(|fish| &mut fish.spawn)).flatten() {
            names.row("spawns", &mut spawn.0);
        }
    }

    /// The first key whose value no round could have written.
    pub(crate) fn impossible_key(&self) -> Option<&'static str> {
        let phase_is_possible = match self.phase {
            Phase::Joining { joined, .. } => usize::from(joined) < self.swimmers.len(),
            Phase::Over { at, winner } => {
                at <= self.now && winner.is_none_or(|it| usize::from(it) < self.swimmers.len())
            }
            Phase::Waiting | Phase::Playing => true,
        };
        let is_possible_fish = |fish: &Fish| {
            is_place(fish.at)
                && is_at_most(fish.velocity, 2 * CELL)
                && fish.born <= self.tick
                && (-MAX_SCORE..=MAX_SCORE).contains(&fish.score)
        };
        let has_swimmers = (1..=MAX_RIVALS + 1).contains(&self.swimmers.len());
        let checks = [
            ("now", self.now <= Millis::END),
            ("tick", self.tick <= self.now.0),
            ("swimmers", has_swimmers && self.swimmers.iter().all(Swimmer::is_possible)),
            ("phase", phase_is_possible),
            ("fish", self.fish.len() <= MAX_WITH_GOLD && self.fish.iter().all(is_possible_fish)),
            ("recent", self.recent.iter().all(|it| it.tick <= self.tick && is_place(it.at))),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
    }
}

fn is_place(at: Point) -> bool {
    at.clamp(Point::ZERO, Point::splat(Grid::MAX_SIDE as i32 * CELL)) == at
}

fn is_at_most(vector: Point, most: i32) -> bool {
    vector.clamp(Point::splat(-most), Point::splat(most)) == vector
}

impl Swimmer {
    fn is_possible(&self) -> bool {
        let followers = || self.followers.iter();
        (0..=MAX_SCORE).contains(&self.score)
            && is_place(self.at)
            && is_at_most(self.velocity, MAX_SPEED)
            && is_at_most(self.stick, 2 * WHOLE)
            && is_at_most(self.facing, 2 * WHOLE)
            && (0..=3 * WHOLE).contains(&self.boost)
            && self.tail.len() <= MAX_TAIL
            && self.trail.len() <= MAX_TAIL + 1
            && self.trail.iter().copied().all(is_place)
            && self.followers.len() <= MAX_FOLLOWERS
            && followers().all(|it| is_place(it.at) && is_at_most(it.velocity, MAX_SPEED))
    }
}

impl Content {
    /// Whether it has something that [`State::each_name`] gives.
    pub(crate) fn has(&self, name: &Name) -> bool {
        match *name {
            Name::Row("modes", id) => self.mode(ModeId(id)).is_some(),
            Name::Row("spawns", id) => self.spawn(SpawnId(id)).is_some(),
            Name::Row("personalities", id) => self.rules().habits(PersonalityId(id)).is_some(),
            _ => false,
        }
    }
}

impl Round {
    pub(crate) fn resume(saved: &State, content: Content) -> (Self, Vec<Gone>) {
        let Some(row) = content.rules().mode_row(saved.mode) else {
            let round = Self::set_up(content, 0, saved.now, saved.chance.clone());
            return (round, vec![Gone::Mode(saved.mode)]);
        };
        let mut round = Self::with_state(content, row, saved.clone());
        let gone = round.drop_what_is_gone();
        round.fit_swimmers();
        round.fit_fish();
        let mut unseen = |_, _| {};
        let mut play = round.play(&mut unseen);
        // Once it is under way, it is the next step that makes up for missing fish.
        if play.state.tick == 0 {
            play.stock()
        } else {
            play.add_missing_swimmers()
        }
        play.sort_fish();
        (round, gone)
    }

    fn drop_what_is_gone(&mut self) -> Vec<Gone> {
        let (rules, mut gone) = (self.content.rules(), Vec::new());
        let mut is_kept = |thing: Gone, exists: bool| {
            if !exists && !gone.contains(&thing) {
                gone.push(thing);
            }
            exists
        };
        for (index, swimmer) in self.state.swimmers.iter_mut().enumerate() {
            if let Some(Driver::Computer(id)) = swimmer.driver
                && !is_kept(Gone::Personality(id), rules.habits(id).is_some())
            {
                swimmer.driver = (index == 0).then(|| Driver::Computer(self.content.average()));
            }
        }
        let mut has = |spawn: Option<SpawnId>| {
            spawn.is_none_or(|id| is_kept(Gone::Spawn(id), rules.spawn(id).is_some()))
        };
        self.state.fish.retain(|fish| has(fish.spawn));
        self.state.swimmers.iter_mut().for_each(|it| it.tail.retain(|look| has(look.0)));
        gone
    }

    fn fit_swimmers(&mut self) {
        let mode = &self.content.rules().modes[self.mode_row];
        self.state.swimmers.truncate(mode.rivals.len() + 1);
        for swimmer in &mut self.state.swimmers {
            swimmer.at = mode.arena.nearest_fit(swimmer.at);
            swimmer.tail.truncate(mode.tail);
            swimmer.followers.truncate(mode.followers);
        }
        let rivals = mode.rivals.len() as u8;
        match &mut self.state.phase {
            Phase::Joining { joined, .. } => *joined = rivals.min(*joined),
            Phase::Over { winner, .. } => *winner = winner.filter(|index| *index <= rivals),
            Phase::Waiting | Phase::Playing => {}
        }
    }

    /// Gives them their rows' numbers, and drops those in rock and those too many.
    fn fit_fish(&mut self) {
        let rules = self.content.rules();
        let (mode, mut stock) = (&rules.modes[self.mode_row], 0);
        self.state.fish.retain_mut(|fish| {
            if !mode.arena.is_water(fish.at) {
                return false;
            }
            let Some(row) = fish.spawn.and_then(|id| rules.spawn(id)) else { return true };
            (fish.score, fish.until) = (row.score, row.stay.map(|stay| fish.born + stay));
            stock += 1;
            stock <= mode.fish
        });
    }
}
