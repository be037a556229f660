//! A battle's hashes, the checks on a save, and going on from one on content that may have changed.

use bistro_engine::renames::{Name, Names};
use bistro_engine::{Millis, hash_of};

use super::state::Visual;
use super::{Battle, Driver, Fighter, State};
use crate::content::{AVERAGE, Content, PowerupId, StageId, TankId};
use crate::geometry::{CELL, FIELD, HALF_TANK, Point, all_cells};
use crate::side::Side;

pub(crate) const FIELDS: [&str; 12] = [
    "stage", "tick", "chance", "finish", "seats", "teams", "waves", "appeared", "tanks", "shells",
    "pickups", "field",
];

/// Far above what any battle counts to, and far below where a sum could overflow.
const MAX_COUNT: u32 = 1 << 24;
const MAX_THINGS: usize = 10_000;

/// Something that a save names and the content no longer has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gone {
    /// The stage was removed, and the first waits in its place; or it has become the other kind of
    /// stage, and waits to be fought afresh.
    Stage(StageId),
    /// Enemies of this kind have left the field, and seats have the stage's tank instead.
    Tank(TankId),
    /// It has left the field.
    Powerup(PowerupId),
    /// `average` has this computer player's seats, and the stage's own player its enemies.
    Player(String),
}

impl State {
    pub(crate) fn hashes(&self) -> [u64; FIELDS.len()] {
        [
            hash_of(&self.stage),
            hash_of(&self.tick),
            hash_of(&self.chance),
            hash_of(&self.finish),
            hash_of(&self.seats),
            hash_of(&self.teams),
            hash_of(&self.waves),
            hash_of(&self.appeared),
            hash_of(&self.tanks),
            hash_of(&self.shells),
            hash_of(&self.pickups),
            hash_of(&self.field),
        ]
    }

    /// Every id that it holds, for following renames.
    pub(crate) fn each_name(&mut self, names: &mut Names) {
        names.row("stages", &mut self.stage.0);
        let tanks = self.seats.iter_mut().map(|seat| &mut seat.tank);
        let tanks = tanks.chain(self.tanks.iter_mut().map(|tank| &mut tank.who.tank));
        for tank in tanks.chain(self.shells.iter_mut().map(|shell| &mut shell.by.tank)) {
            names.row("tanks", &mut tank.0);
        }
        self.pickups.iter_mut().for_each(|pickup| names.row("powerups", &mut pickup.powerup.0));
        for happening in &mut self.recent {
            match &mut happening.what {
                Visual::Wreck(tank) => names.row("tanks", &mut tank.0),
                Visual::Collected(powerup) => names.row("powerups", &mut powerup.0),
                _ => {}
            }
        }
    }

    /// The first key whose value no battle could have written.
    pub(crate) fn impossible_key(&self) -> Option<&'static str> {
        let has_side = |side: Side| match self.seats.first() {
            Some(first) => side == first.side || side == first.side.opponent(),
            None => false,
        };
        let is_fighter = |who: Fighter| match who.seat {
            Some(seat) => self.seats.get(usize::from(seat)).is_some_and(|it| it.side == who.side),
            None => who.side == Side::Enemies && has_side(who.side),
        };
        let tanks_are_possible = self.tanks.iter().all(|tank| {
            is_fighter(tank.who)
                && tank.at.is_on_field(HALF_TANK)
                && (0..=CELL).contains(&tank.moved)
                && (0..=FIELD).contains(&tank.slide)
                && tank.mind.is_possible()
        });
        let shells_are_possible =
            self.shells.iter().all(|shell| is_fighter(shell.by) && shell.at.is_on_field(0));
        let pickups_are_possible = self.pickups.iter().all(|it| it.at.is_on_field(HALF_TANK));
        let waves = [self.waves.begun, self.waves.arrived, self.waves.due];
        let checks = [
            ("now", self.now <= Millis::END),
            ("tick", self.tick < MAX_COUNT),
            ("seats", matches!(self.seats.len(), 2 | 6)),
            (
                "finish",
                self.finish.is_none_or(|it| it.at <= self.now && it.winner.is_none_or(has_side)),
            ),
            ("waves", waves.iter().all(|count| *count < MAX_COUNT)),
            ("appeared", self.appeared < MAX_COUNT),
            ("tanks", self.tanks.len() <= 100 && tanks_are_possible),
            ("shells", self.shells.len() <= MAX_THINGS && shells_are_possible),
            ("pickups", self.pickups.len() <= MAX_THINGS && pickups_are_possible),
            ("recent", self.recent.iter().all(|happening| happening.at.is_on_field(0))),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
    }
}

impl Content {
    /// Whether it has something that [`State::each_name`] gives.
    pub(crate) fn has(&self, name: &Name) -> bool {
        match *name {
            Name::Row("stages", id) => self.stage(StageId(id)).is_some(),
            Name::Row("tanks", id) => self.tank(TankId(id)).is_some(),
            Name::Row("powerups", id) => self.powerup(PowerupId(id)).is_some(),
            _ => false,
        }
    }
}

impl Battle {
    pub(crate) fn resume(saved: &State, content: Content) -> (Self, Vec<Gone>) {
        let found = content.rules().stage_row(saved.stage);
        let stage_row = found.unwrap_or(0);
        let stage = &content.rules().stages[stage_row];
        let has_same_seats = saved.seats.iter().map(|seat| &seat.side).eq(stage.layout.seats());
        if found.is_none() || !has_same_seats {
            let state = State::new(stage, saved.now, saved.chance.clone());
            return (Self { content, stage_row, state }, vec![Gone::Stage(saved.stage)]);
        }
        let mut state = State { field: stage.layout.field.clone(), ..saved.clone() };
        state.field.keep_damage_of(&saved.field);
        for seat in state.seats.iter_mut().filter(|seat| !seat.was_taken) {
            (seat.lives, seat.tank) = (stage.lives, stage.tank);
        }
        let mut battle = Self { content, stage_row, state };
        let gone = battle.drop_what_is_gone();
        battle.free_what_is_walled_in();
        (battle, gone)
    }

    fn drop_what_is_gone(&mut self) -> Vec<Gone> {
        let (first_tank, content, state) =
            (self.stage_rules().tank, &self.content, &mut self.state);
        let mut gone = Vec::new();
        let mut is_gone = |thing: Gone| {
            let is_gone = match &thing {
                Gone::Stage(id) => content.stage(*id).is_none(),
                Gone::Tank(id) => content.tank(*id).is_none(),
                Gone::Powerup(id) => content.powerup(*id).is_none(),
                Gone::Player(name) => content.player(name).is_none(),
            };
            if is_gone && !gone.contains(&thing) {
                gone.push(thing);
            }
            is_gone
        };
        for seat in &mut state.seats {
            if is_gone(Gone::Tank(seat.tank)) {
                seat.tank = first_tank;
            }
            if let Some(Driver::Computer(name)) = &mut seat.driver
                && is_gone(Gone::Player(name.clone()))
            {
                *name = AVERAGE.into();
            }
        }
        state.waves.player.take_if(|name| is_gone(Gone::Player(name.clone())));
        state.tanks.retain_mut(|tank| {
            if let Some(seat) = tank.who.seat {
                tank.who.tank = state.seats[usize::from(seat)].tank;
            }
            tank.hits = tank.hits.min(content.rules().model(tank.who.tank).armour - 1);
            !is_gone(Gone::Tank(tank.who.tank))
        });
        state.shells.retain(|shell| !is_gone(Gone::Tank(shell.by.tank)));
        state.pickups.retain(|pickup| !is_gone(Gone::Powerup(pickup.powerup)));
        gone
    }

    /// Moves tanks and power-ups out of new walls, to the nearest open block.
    fn free_what_is_walled_in(&mut self) {
        for index in 0..self.state.tanks.len() {
            self.state.tanks[index].at = self.nearest_open(self.state.tanks[index].at);
        }
        for index in 0..self.state.pickups.len() {
            self.state.pickups[index].at = self.nearest_open(self.state.pickups[index].at);
        }
    }

    fn nearest_open(&self, at: Point) -> Point {
        let State { field, tanks, .. } = &self.state;
        if field.fits_tank(at) {
            return at;
        }
        let is_taken =
            |spot| tanks.iter().any(|it| it.at != at && it.at.is_within(2 * HALF_TANK, spot));
        let open = all_cells().map(Point::of_block).filter(|spot| field.fits_tank(*spot));
        open.min_by_key(|spot| (is_taken(*spot), spot.distance(at))).unwrap_or(at)
    }
}
