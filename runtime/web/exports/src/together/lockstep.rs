//! Plays a game by the relay's ticks, and takes its hash each second.

use std::collections::VecDeque;

use bistro_engine::protocol::{TICKS, Ticks};
use bistro_engine::recording::{Recorder, Recording, Start};
use bistro_engine::seats::{Act, Seating};
use bistro_engine::{Millis, Simulation};

use crate::rules::Observer;

/// The game's hash at a whole second.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Checked {
    pub second: u32,
    pub hash: u64,
    /// The game had its outcome by then, so no later tick counts.
    pub is_last: bool,
}

pub(super) struct Lockstep<G: Simulation> {
    seating: Seating<G>,
    recorder: Recorder<G>,
    pub seat: u8,
    /// Those that have come, and have not been played.
    acts: VecDeque<(u32, u8, Act<String>)>,
    /// How many ticks have come, and how many have been played.
    received: u32,
    played: u32,
    pub checked: Option<Checked>,
    /// Whether the seat is its person's, by the ticks that have been played.
    is_seated: bool,
    /// Its commands that are on their way to the relay and back.
    pending: VecDeque<G::Command>,
}

impl<G: Simulation> Lockstep<G> {
    pub fn new(seating: Seating<G>, (start, game): (Start<G>, G), seat: u8) -> Self {
        Self {
            seating,
            recorder: Recorder::new(start, game),
            seat,
            acts: VecDeque::new(),
            received: 0,
            played: 0,
            checked: None,
            is_seated: false,
            pending: VecDeque::new(),
        }
    }

    pub fn now(&self) -> Millis {
        self.recorder.game().now()
    }

    pub fn received(&self) -> u32 {
        self.received
    }

    /// How far the game can be played: to just before the first tick that has not come.
    pub fn limit(&self) -> Millis {
        TICKS.time_of(self.received.into()) - Millis(1)
    }

    pub fn is_over(&self) -> bool {
        self.checked.is_some_and(|it| it.is_last)
    }

    pub fn recording(&self) -> Recording<G> {
        self.recorder.recording()
    }

    pub fn receive(&mut self, ticks: Ticks) {
        self.acts.extend(ticks.acts);
        self.received = ticks.until;
    }

    /// Once it is over, its time runs on with no ticks, for what still moves on the screen.
    pub fn play_to(&mut self, time: Millis, observer: Observer<G>) {
        let due = |tick: u32| Some(TICKS.time_of(tick.into())).filter(|at| *at <= time);
        while let Some(at) = due(self.played).filter(|_| self.played < self.received)
            && !self.is_over()
        {
            self.recorder.advance_to(at, &mut *observer);
            while let Some((_, seat, act)) = self.acts.pop_front_if(|it| it.0 <= self.played) {
                self.apply(seat, act, observer);
            }
            if at.0.is_multiple_of(1000) {
                let (second, hash) = ((at.0 / 1000) as u32, self.recorder.check());
                let is_last = self.recorder.game().outcome().is_some();
                self.checked = Some(Checked { second, hash, is_last });
            }
            self.played += 1;
        }
        if self.played > 0 {
            let time = if self.is_over() { time } else { time.min(self.limit()) };
            self.recorder.advance_to(time, observer);
        }
    }

    /// Every client passes over the same acts: those that are no command, or not that seat's to give.
    fn apply(&mut self, seat: u8, act: Act<String>, observer: Observer<G>) {
        let act = match act {
            Act::Left => Act::Left,
            Act::Returned => Act::Returned,
            Act::Gives(text) => match serde_json::from_slice(text.as_bytes()) {
                Ok(command) => Act::Gives(command),
                Err(_) => return,
            },
        };
        match &act {
            _ if seat != self.seat => {}
            Act::Gives(command) => drop(self.pending.pop_front_if(|own| own == command)),
            _ => (self.is_seated, self.pending) = (act == Act::Returned, VecDeque::new()),
        }
        if let Some(command) = self.seating.command(self.recorder.game(), seat, act) {
            self.recorder.apply(command, observer);
        }
    }

    /// The game with the seat's commands that are on their way, so that a view which compares its
    /// keys with the game gives each command once.
    pub fn shown(&self) -> G {
        let (mut game, quiet): (_, Observer<G>) = (self.recorder.game().clone(), &mut |_, _| {});
        self.pending.iter().for_each(|command| _ = game.apply(command.clone(), &mut *quiet));
        game
    }

    /// Whether a command is worth sending. `shown` takes it, if so.
    pub fn offer(&mut self, command: &G::Command, shown: &mut G) -> bool {
        let quiet: Observer<G> = &mut |_, _| {};
        let is_sent = self.is_seated
            && !self.is_over()
            && (self.seating.seat_of)(command) == Some(self.seat)
            && shown.apply(command.clone(), quiet).is_ok();
        self.pending.extend(is_sent.then(|| command.clone()));
        is_sent
    }
}
