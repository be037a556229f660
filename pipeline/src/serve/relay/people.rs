//! Who has which seat in a match.

use std::time::Duration;

use bistro_engine::protocol::{self, Reason, Setup};
use bistro_engine::seats::MAX_SEATS;

use crate::serve::access::{equal_in_constant_time, secret};

/// Before the start, a seat is held for this long: enough to send the link from another app.
const SEAT_HELD: Duration = Duration::from_secs(120);

pub(super) struct Person {
    pub key: String,
    pub number: u32,
    pub seat: u8,
    pub is_here: bool,
    pub heard_at: Duration,
    /// Their game has ended, and needs no more ticks.
    pub has_finished: bool,
    /// How much of the match's memory their acts have taken, in bytes.
    pub spent: usize,
}

pub(super) struct People {
    pub setup: Setup,
    /// In the order that they joined.
    pub all: Vec<Person>,
    joined: u32,
}

impl People {
    /// With every seat that there can be, until the host chooses.
    pub fn new() -> Self {
        Self { setup: Setup { scenario: 0, sides: vec![0; MAX_SEATS] }, all: Vec::new(), joined: 0 }
    }

    pub fn get(&mut self, number: u32) -> Option<&mut Person> {
        self.all.iter_mut().find(|person| person.number == number)
    }

    pub fn with_key(&self, key: Option<&str>) -> Option<u32> {
        let has_key = |it: &&Person| key.is_some_and(|key| equal_in_constant_time(key, &it.key));
        self.all.iter().find(has_key).map(|person| person.number)
    }

    pub fn at(&self, seat: u8) -> Option<&Person> {
        self.all.iter().find(|person| person.seat == seat)
    }

    pub fn seats(&self) -> std::ops::Range<u8> {
        0..self.setup.sides.len() as u8
    }

    pub fn is_free(&self, seat: u8) -> bool {
        self.seats().contains(&seat) && self.at(seat).is_none()
    }

    /// The first on the side that has the fewest people.
    fn free_seat(&self) -> Option<u8> {
        let side = |seat: u8| self.setup.sides.get(usize::from(seat));
        let company = |seat: &u8| self.all.iter().filter(|it| side(it.seat) == side(*seat)).count();
        self.seats().filter(|seat| self.is_free(*seat)).min_by_key(company)
    }

    /// Gives the newcomer's number.
    pub fn add(&mut self, wish: Option<u8>, now: Duration) -> Result<u32, Reason> {
        let seat = wish.filter(|seat| self.is_free(*seat)).or_else(|| self.free_seat());
        let (seat, key) = seat.zip(secret().ok()).ok_or(Reason::Full)?;
        self.joined += 1;
        self.all.push(Person {
            key: format!("{key:032x}"),
            number: self.joined,
            seat,
            is_here: false,
            heard_at: now,
            has_finished: false,
            spent: 0,
        });
        Ok(self.joined)
    }

    /// Nothing changes if it has too few seats for those who have joined.
    pub fn choose(&mut self, setup: Setup) -> Result<(), Reason> {
        if !(2..=MAX_SEATS).contains(&setup.sides.len()) {
            return Err(Reason::Malformed);
        }
        if setup.sides.len() >= self.all.len() {
            self.setup = setup;
            for index in 0..self.all.len() {
                if let Some(free) = self.free_seat()
                    && !self.seats().contains(&self.all[index].seat)
                {
                    self.all[index].seat = free;
                }
            }
        }
        Ok(())
    }

    /// Frees the seats of those who have long been gone.
    pub fn forget_absent(&mut self, now: Duration, is_connected: impl Fn(u32) -> bool) {
        self.all.retain(|it| is_connected(it.number) || now < it.heard_at + SEAT_HELD);
    }

    /// As clients are told of them.
    pub fn listed(&self) -> Vec<protocol::Person> {
        let listed = |&Person { number, seat, is_here, .. }: &Person| protocol::Person {
            number,
            seat,
            is_here,
        };
        self.all.iter().map(listed).collect()
    }
}
