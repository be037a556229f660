//! A battle's hashes, the checks on a save, and going on from one on content that may have changed.

use bistro_engine::fixed::Point;
use bistro_engine::renames::{Name, Names};
use bistro_engine::{Millis, hash_of};

use super::fighter::{MAX_LEVEL, MAX_STAT, MAX_STATUSES};
use super::state::{Camp, Errand};
use super::tick::{MAX_FIGHTERS, MAX_MISSILES, MAX_RECENT};
use super::{Battle, Driver, Fighter, Order, Role, SLOTS, State, Visual, Who};
use crate::content::{
    AVERAGE, Content, ItemId, MatchId, MatchRules, Rules, SkillId, StateId, UnitId,
};
use crate::ground::{CELL, MAX_SIDE};

pub(crate) const FIELDS: [&str; 10] = [
    "match",
    "has_begun",
    "tick",
    "chance",
    "finish",
    "appeared",
    "seats",
    "fighters",
    "missiles",
    "camps",
];

/// Far above the longest battle, and far below where a sum could overflow.
const MAX_TICK: u32 = 1 << 24;

/// Something that a save names and the content no longer has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gone {
    /// The match was removed, and the first waits in its place; or it has other seats now, and
    /// waits to be fought afresh.
    Match(MatchId),
    /// All of this kind have left the field.
    Unit(UnitId),
    /// What it threw is gone.
    Skill(SkillId),
    /// Nobody is in it any longer.
    State(StateId),
    /// Nobody holds it any longer.
    Item(ItemId),
    /// `average` has this computer player's seats.
    Player(String),
}

impl State {
    pub(crate) fn hashes(&self) -> [u64; FIELDS.len()] {
        [
            hash_of(&self.match_id),
            hash_of(&self.has_begun),
            hash_of(&self.tick),
            hash_of(&self.chance),
            hash_of(&self.finish),
            hash_of(&self.appeared),
            hash_of(&self.seats),
            hash_of(&self.fighters),
            hash_of(&self.missiles),
            hash_of(&self.camps),
        ]
    }

    /// Every id that it holds, for following renames.
    pub(crate) fn each_name(&mut self, names: &mut Names) {
        names.row("matches", &mut self.match_id.0);
        let items = self.seats.iter_mut().flat_map(|seat| &mut seat.items);
        items.for_each(|item| names.row("items", &mut item.0));
        for fighter in &mut self.fighters {
            names.row("units", &mut fighter.who.unit.0);
            for status in &mut fighter.statuses {
                names.row("states", &mut status.state.0);
                names.row("units", &mut status.by.unit.0);
            }
        }
        for missile in &mut self.missiles {
            names.row("units", &mut missile.by.unit.0);
            missile.skill.iter_mut().for_each(|skill| names.row("skills", &mut skill.0));
        }
        for happening in &mut self.recent {
            match &mut happening.what {
                Visual::Found(_, item) => names.row("items", &mut item.0),
                Visual::Burst(skill) => names.row("skills", &mut skill.0),
                Visual::Fell(unit, _, by) => {
                    names.row("units", &mut unit.0);
                    names.row("units", &mut by.unit.0);
                }
                _ => {}
            }
        }
    }

    /// The first key whose value no battle could have written.
    pub(crate) fn impossible_key(&self) -> Option<&'static str> {
        let is_seat = |seat: u8| usize::from(seat) < self.seats.len();
        let is_someone = |who: Who| who.seat.is_none_or(is_seat);
        let is_fighter = |index: usize| index < self.fighters.len();
        let far = Point::splat(MAX_SIDE as i32 * CELL);
        let is_place = |at: Point| at.clamp(Point::ZERO, far) == at;
        let is_amount = |amount: i32| (0..=MAX_STAT).contains(&amount);
        let seats_are_possible = self.seats.iter().all(|seat| {
            seat.items.len() <= SLOTS
                && seat.hurt_by.is_none_or(|it| is_seat(it.0))
                && !matches!(seat.order, Order::Attack(target) if !is_fighter(target))
                && !matches!(seat.order, Order::Go(goal) if !is_place(goal))
        });
        let fighters_are_possible = self.fighters.iter().enumerate().all(|(index, it)| {
            it.is_hero() == (index < self.seats.len())
                && (!it.is_hero() || it.who.seat == Some(index as u8))
                && is_someone(it.who)
                && is_place(it.at)
                && Point::ZERO.is_within(it.push, CELL / 2)
                && (1..=MAX_LEVEL).contains(&it.level)
                && [it.health, it.mana, it.stats.health, it.stats.mana].into_iter().all(is_amount)
                && it.is_alive() == (it.health > 0)
                && it.target.is_none_or(is_fighter)
                && it.statuses.len() <= MAX_STATUSES
                && it.statuses.iter().all(|status| is_someone(status.by))
        });
        let missiles_are_possible = self.missiles.iter().all(|it| {
            is_someone(it.by)
                && is_amount(it.health.saturating_abs())
                && [it.from, it.at, it.to].into_iter().all(is_place)
                && it.target.is_none_or(is_fighter)
                && it.speed > 0
        });
        let count = self.seats.len()..=MAX_FIGHTERS;
        let checks = [
            ("now", self.now <= Millis::END),
            ("tick", self.tick < MAX_TICK),
            ("finish", self.finish.is_none_or(|it| it.at <= self.now)),
            ("seats", seats_are_possible),
            ("fighters", count.contains(&self.fighters.len()) && fighters_are_possible),
            ("missiles", self.missiles.len() <= MAX_MISSILES && missiles_are_possible),
            ("camps", self.camps.iter().all(|camp| camp.foe.is_none_or(is_seat))),
            ("recent", self.recent.len() <= MAX_RECENT),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
    }

    /// Takes the heroes and buildings that the match now has, and keeps what it can of the rest.
    fn refit(&mut self, fresh: Self, setup: &MatchRules, is_gone: &mut impl FnMut(Gone) -> bool) {
        let (old, seats) = (std::mem::take(&mut self.fighters), self.seats.len());
        let mut new_index = Vec::from_iter((0..old.len()).map(|it| (it < seats).then_some(it)));
        let mut fighters = fresh.fighters;
        // A building keeps its damage if it is where it was, or else if it has only been moved.
        for must_be_there in [true, false] {
            for (index, new) in fighters.iter().enumerate().skip(seats) {
                let is_same = |it: &usize| {
                    new_index[*it].is_none()
                        && (old[*it].role, old[*it].who.side) == (new.role, new.who.side)
                        && (old[*it].at == new.at || !must_be_there)
                };
                let found = (0..old.len()).find(is_same);
                if let Some(found) = found.filter(|_| !new_index.contains(&Some(index))) {
                    new_index[found] = Some(index);
                }
            }
        }
        for index in (seats..fighters.len()).filter(|it| !new_index.contains(&Some(*it))) {
            (fighters[index].number, self.appeared) =
                (self.appeared, self.appeared.wrapping_add(1));
        }
        for (fighter, index) in old.into_iter().zip(&mut new_index) {
            if let Some(new) = index.map(|index| &mut fighters[index]) {
                let stays = fighter.is_hero() && self.has_begun;
                *new = Fighter {
                    who: new.who,
                    at: if stays { fighter.at } else { new.at },
                    ..fighter
                };
            } else if !is_gone(Gone::Unit(fighter.unit()))
                && fighters.len() < MAX_FIGHTERS
                && let Some(role) = fighter.role_in(setup)
            {
                *index = Some(fighters.len());
                fighters.push(Fighter { role, ..fighter });
            }
        }
        self.fighters = fighters;
        self.renumber(&new_index);
    }

    fn drop_rows(&mut self, is_gone: &mut impl FnMut(Gone) -> bool) {
        for seat in &mut self.seats {
            seat.items.retain(|item| !is_gone(Gone::Item(*item)));
            if let Driver::Computer(name) = &mut seat.driver
                && is_gone(Gone::Player(name.clone()))
            {
                *name = AVERAGE.into();
            }
        }
        for fighter in &mut self.fighters {
            fighter.statuses.retain(|status| !is_gone(Gone::State(status.state)));
        }
        self.missiles.retain(|it| !it.skill.is_some_and(|skill| is_gone(Gone::Skill(skill))));
    }

    /// Brings all that depends on the map or the tables into line with them.
    fn fit_to(&mut self, rules: &Rules, setup: &MatchRules) {
        let layout = &*setup.layout;
        let new_camps = (self.camps.len()..layout.camps.len()).map(|camp| Camp::new(setup, camp));
        self.camps.extend(new_camps);
        self.camps.truncate(layout.camps.len());
        for (camp, state) in self.camps.iter_mut().enumerate().filter(|it| it.1.fills_at.is_none())
        {
            let is_held = self.fighters.iter().any(|it| it.role == Role::Monster { camp });
            state.fills_at = (!is_held && !setup.monsters_of(camp).0.is_empty()).then_some(0);
        }
        for seat in &mut self.seats {
            seat.mind.lane %= layout.lanes.len();
            if matches!(seat.mind.errand, Errand::Camp(camp) if camp >= layout.camps.len()) {
                seat.mind.errand = Errand::Lane;
            }
            if !self.has_begun {
                seat.gold = setup.gold;
            }
        }
        for (index, fighter) in self.fighters.iter_mut().enumerate() {
            fighter.at = layout.ground.nearest_open(fighter.at);
            fighter.refresh(rules, self.seats.get(index).map_or(&[], |seat| &seat.items));
        }
        self.shield_buildings(layout);
    }
}

impl Fighter {
    /// What one that is neither a hero nor a building does on a map, if there is anything for it.
    fn role_in(&self, setup: &MatchRules) -> Option<Role> {
        match self.role {
            Role::Minion { lane, next } => {
                let last = setup.layout.lanes.get(lane)?[self.who.side?.index()].last();
                Some(Role::Minion { lane, next: next.min(last) })
            }
            Role::Monster { camp } => (camp < setup.layout.camps.len()).then_some(self.role),
            Role::Summon { .. } => Some(self.role),
            Role::Hero | Role::Tower | Role::Base => None,
        }
    }
}

impl Content {
    /// Whether it has something that [`State::each_name`] gives.
    pub(crate) fn has(&self, name: &Name) -> bool {
        let rules = self.rules();
        match *name {
            Name::Row("matches", id) => rules.match_row(MatchId(id)).is_some(),
            Name::Row("units", id) => rules.units.get(UnitId(id)).is_some(),
            Name::Row("skills", id) => rules.skills.get(SkillId(id)).is_some(),
            Name::Row("states", id) => rules.states.get(StateId(id)).is_some(),
            Name::Row("items", id) => rules.items.get(ItemId(id)).is_some(),
            _ => false,
        }
    }
}

impl Battle {
    pub(crate) fn resume(saved: &State, content: Content) -> (Self, Vec<Gone>) {
        let (rules, mut gone) = (content.rules(), Vec::new());
        let found = rules.match_row(saved.match_id);
        let row = found.unwrap_or(0);
        let (setup, fresh) =
            (&rules.matches[row], State::new(rules, row, saved.now, saved.chance.clone()));
        let sides = saved.fighters[..saved.seats.len()].iter().map(|hero| hero.who.side);
        if found.is_none() || !sides.eq(setup.heroes.iter().map(|it| Some(it.0))) {
            return (Self::with(content, row, fresh), vec![Gone::Match(saved.match_id)]);
        }
        let mut is_gone = |thing: Gone| {
            let is_gone = match &thing {
                Gone::Match(id) => rules.match_row(*id).is_none(),
                Gone::Unit(id) => rules.units.get(*id).is_none(),
                Gone::Skill(id) => rules.skills.get(*id).is_none(),
                Gone::State(id) => rules.states.get(*id).is_none(),
                Gone::Item(id) => rules.items.get(*id).is_none(),
                Gone::Player(name) => rules.player(name).is_none(),
            };
            if is_gone && !gone.contains(&thing) {
                gone.push(thing);
            }
            is_gone
        };
        let mut state = saved.clone();
        state.refit(fresh, setup, &mut is_gone);
        state.drop_rows(&mut is_gone);
        state.fit_to(rules, setup);
        (Self::with(content, row, state), gone)
    }
}
