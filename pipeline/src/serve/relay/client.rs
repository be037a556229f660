//! One socket of a match, and how much it has been told.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use bistro_engine::protocol::{FromRelay, State, Ticks};
use tungstenite::Message;

use super::ticks::TickLog;

/// A client that is further behind gets its ticks later, in fewer messages.
const MAX_BACKLOG: usize = 16;
/// So that a client can tell a quiet match from a dead link.
const MAX_QUIET: Duration = Duration::from_millis(500);

/// Dropping it closes the socket.
pub(super) struct Client {
    outbox: SyncSender<Message>,
    pub connected_at: Duration,
    /// The number of its person, once it has joined.
    pub person: Option<u32>,
    /// The first tick that it lacks.
    pub next_tick: u32,
    state: Option<State>,
    ticks_due: Duration,
}

impl Client {
    pub fn new(now: Duration) -> (Self, Receiver<Message>) {
        let (outbox, receiver) = mpsc::sync_channel(MAX_BACKLOG);
        let (person, state) = (None, None);
        (Self { outbox, connected_at: now, person, next_tick: 0, state, ticks_due: now }, receiver)
    }

    /// Gives whether there was room for it.
    pub fn tell(&self, message: &FromRelay) -> bool {
        self.outbox.try_send(text_of(message)).is_ok()
    }

    /// Tells it whatever it does not know. The state goes first, since ticks mean nothing without it.
    pub fn update(&mut self, state: State, log: Option<&TickLog>, now: Duration) {
        // The countdown's running down is no news.
        let settled = Some(State { starts_in: state.starts_in.map(|_| 0), ..state.clone() });
        if self.state != settled {
            if !self.tell(&FromRelay::State(state)) {
                return;
            }
            self.state = settled;
        }
        if self.next_tick < log.map_or(0, TickLog::total) || now >= self.ticks_due {
            let none = Ticks { until: 0, total: 0, acts: Vec::new() };
            let ticks = log.map_or(none, |log| log.since(self.next_tick));
            let until = ticks.until;
            if self.tell(&FromRelay::Ticks(ticks)) {
                (self.next_tick, self.ticks_due) = (until, now + MAX_QUIET);
            }
        }
    }
}

pub(super) fn text_of(message: &FromRelay) -> Message {
    Message::text(serde_json::json!(message).to_string())
}
