//! One client of a match, without its socket: it hears the relay's messages, plays the game by them,
//! and says what is to be sent back. Times are milliseconds on the page's steady clock.

mod choices;
mod lockstep;
mod outbox;
mod pace;

use bistro_engine::format::Hex;
use bistro_engine::protocol::{FromClient, FromRelay, Kept, MAX_COMMAND_BYTES, State, TICKS};
use bistro_engine::recording::Start;
use bistro_engine::seats::Seating;
use bistro_engine::{Millis, Simulation};
use serde::{Deserialize, Serialize};

pub(crate) use choices::choices;

use crate::failure::{Failure, Reply, ok};
use lockstep::Lockstep;
use outbox::Outbox;
use pace::Pace;

/// Further behind the relay than the first, it leaves its seat and catches up to within the second.
const BEHIND: [Millis; 2] = [Millis(1500), Millis(300)];
/// How much one request plays while it catches up. The page decides how many it has time for.
const CATCH_UP_STEP: Millis = Millis(250);
/// A page that has drawn nothing for this long is not being looked at, whatever it says.
const MAX_FRAME_GAP: f64 = 1500.0;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// Says that a new socket is open. Gives the first tick to ask for.
    Connected,
    /// Takes a message of the relay's.
    Hear { message: FromRelay, now: f64 },
    /// Plays a little with no frame. Gives whether there is more to play.
    CatchUp,
    /// Gives `{"send": […], "stage": …}`.
    Poll { now: f64, is_visible: bool },
}

#[derive(Serialize)]
struct Polled {
    send: Vec<FromClient>,
    stage: Stage,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Lobby,
    /// The seconds to go.
    Countdown(u32),
    /// How far it has come, in hundredths.
    CatchingUp(u64),
    Playing,
    /// The game's last hash.
    Over(Hex),
}

pub(crate) struct Client<G: Simulation> {
    seating: Seating<G>,
    content: G::Content,
    lockstep: Lockstep<G>,
    /// The relay's last.
    state: Option<State>,
    starts_at: Option<f64>,
    /// How many ticks the relay has, once it has said so on this connection.
    total: Option<u32>,
    is_behind: bool,
    pace: Pace,
    /// The game's time, with its fraction.
    shown: f64,
    drawn_at: f64,
    outbox: Outbox,
}

impl<G: Simulation> Client<G> {
    /// Until the relay says what is played, it shows the first scenario.
    pub fn new(seating: Seating<G>, content: G::Content) -> Result<Self, Failure> {
        let first = (seating.scenarios)(&content).into_iter().next().ok_or_else(no_such_match)?;
        let lockstep = Lockstep::new(seating, Start::at(content.clone(), &first, 0), 0);
        let (state, starts_at, total, is_behind, pace, shown, drawn_at, outbox) =
            Default::default();
        Ok(Self {
            seating,
            content,
            lockstep,
            state,
            starts_at,
            total,
            is_behind,
            pace,
            shown,
            drawn_at,
            outbox,
        })
    }

    pub fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Connected => {
                (self.total, self.outbox) = (None, Outbox::default());
                return ok(&self.lockstep.received());
            }
            Request::Hear { message: FromRelay::State(state), now } => self.follow(state, now)?,
            Request::Hear { message: FromRelay::Ticks(ticks), now } => {
                self.total = Some(ticks.total);
                self.lockstep.receive(ticks);
                self.pace.hear(now, self.lockstep.limit().0 as f64);
                self.judge_lag();
            }
            Request::Hear { .. } => {}
            Request::CatchUp => return ok(&self.catch_up()),
            Request::Poll { now, is_visible } => return ok(&self.poll(now, is_visible)),
        }
        ok(&())
    }

    /// Until the start, the game is set up afresh for each change.
    fn follow(&mut self, state: State, now: f64) -> Result<(), Failure> {
        if self.starts_at.is_none() {
            let scenarios = (self.seating.scenarios)(&self.content);
            let begun = scenarios
                .get(state.setup.scenario)
                .map(|scenario| Start::at(self.content.clone(), scenario, state.seed.0));
            match begun.filter(|it| (self.seating.seats)(&it.1).len() == state.setup.sides.len()) {
                Some(begun) => self.lockstep = Lockstep::new(self.seating, begun, state.seat),
                None if state.starts_in.is_some() => return Err(no_such_match()),
                // The host has yet to choose.
                None => {}
            }
            self.starts_at = state.starts_in.map(|left| now + f64::from(left));
        }
        self.state = Some(state);
        Ok(())
    }

    fn latest(&self) -> Millis {
        TICKS.time_of(self.total.unwrap_or(0).into())
    }

    fn judge_lag(&mut self) {
        let lag = self.latest() - self.lockstep.now();
        self.is_behind = lag > BEHIND[usize::from(self.is_behind)] && !self.lockstep.is_over();
    }

    /// Nothing that happens meanwhile makes a sound.
    fn catch_up(&mut self) -> bool {
        let limit = self.lockstep.limit();
        self.lockstep.play_to(limit.min(self.lockstep.now() + CATCH_UP_STEP), &mut |_, _| {});
        self.shown = self.lockstep.now().0 as f64;
        self.judge_lag();
        self.is_behind && self.lockstep.now() < limit
    }

    fn poll(&mut self, now: f64, is_visible: bool) -> Polled {
        let is_watched = is_visible && now - self.drawn_at < MAX_FRAME_GAP;
        let is_here = is_watched && self.total.is_some() && !self.is_behind;
        if self.outbox.recording.is_none() && self.owes_recording() {
            self.outbox.recording = Some((self.lockstep.recording().to_json(), 0));
        }
        let checked = self.lockstep.checked;
        let stage = match (self.starts_at, checked) {
            (None, _) => Stage::Lobby,
            (_, Some(checked)) if checked.is_last => Stage::Over(Hex(checked.hash)),
            _ if self.is_behind => {
                Stage::CatchingUp(100 * self.lockstep.now().0 / self.latest().0.max(1))
            }
            (Some(at), _) if now < at => Stage::Countdown(((at - now) / 1e3) as u32 + 1),
            _ => Stage::Playing,
        };
        Polled { send: self.outbox.take(now, self.lockstep.seat, is_here, checked), stage }
    }

    /// After a reload, it has one only once it has played as far as the difference.
    fn owes_recording(&self) -> bool {
        let difference = self.state.as_ref().and_then(|state| state.difference.as_ref());
        difference.zip(self.lockstep.checked).is_some_and(|(difference, checked)| {
            let mut asked = difference.seats.iter().zip(&difference.recordings);
            (checked.is_last || checked.second >= difference.second)
                && asked.any(|it| it == (&self.lockstep.seat, &Kept::Awaited))
        })
    }

    /// Plays up to a frame at `now`. Gives the game to show, its seat, and the frame's seconds.
    pub fn pass(&mut self, now: f64, events: &mut Vec<G::Event>) -> (G, u8, f32) {
        let elapsed = (now - std::mem::replace(&mut self.drawn_at, now)).clamp(0.0, 250.0);
        if !self.is_behind {
            self.shown = match self.lockstep.is_over() {
                true => self.shown + elapsed,
                false => self.pace.next(self.shown, now, elapsed),
            };
            self.lockstep.play_to(Millis(self.shown as u64), &mut |_, event| events.push(event));
        }
        (self.lockstep.shown(), self.lockstep.seat, (elapsed / 1e3) as f32)
    }

    /// Takes the commands that the view gave when it was shown this game.
    pub fn give(&mut self, commands: Vec<G::Command>, mut shown: G) {
        for command in commands.iter().filter(|_| !self.is_behind) {
            let text = ok(command).ok().filter(|text| text.len() <= MAX_COMMAND_BYTES);
            self.outbox.commands.extend(text.filter(|_| self.lockstep.offer(command, &mut shown)));
        }
    }
}

fn no_such_match() -> Failure {
    Failure::unplayable("the content has no such match")
}
