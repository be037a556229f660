//! One match, with no socket, clock or file: it is given messages and the time since it was made.

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use bistro_engine::format::Hex;
use bistro_engine::protocol::{
    CommandCheck, Difference, FromClient, FromRelay, Invitation, Kept, MAX_COMMAND_BYTES,
    MAX_COMMANDS, Reason, State, TICKS,
};
use bistro_engine::seats::Act;
use tungstenite::Message;

use super::client::Client;
use super::hashes::Hashes;
use super::people::People;
use super::ticks::{self, TickLog};

const MAX_CLIENTS: usize = 16;
const TIME_TO_JOIN: Duration = Duration::from_secs(10);
/// After this long without a word, the computer takes a seat.
const MAX_SILENCE: Duration = Duration::from_secs(2);
/// Each seat has its own share of memory, so that none can use up another's.
const BYTES_PER_SEAT: usize = 8 << 20;
const BYTES_PER_ACT: usize = 48;
const LOBBY_STEP: Duration = Duration::from_millis(50);

pub struct Match {
    seed: u64,
    check: CommandCheck,
    people: People,
    /// By their numbers, which are never used twice.
    clients: BTreeMap<u64, Client>,
    connected: u64,
    /// Once it has started.
    log: Option<TickLog>,
    hashes: Hashes,
    used_at: Duration,
}

/// What a client has asked for, and a match cannot do by itself.
#[derive(Debug)]
pub enum HostTask {
    /// Write this seat's recording, and [say what became of it](Match::mark_kept).
    Keep(u8, String),
    /// [Tell](Match::tell) the client which match follows this one.
    Again,
}

impl Match {
    pub fn new(seed: u64, check: CommandCheck) -> Self {
        let (clients, connected, log, hashes, used_at) = Default::default();
        Self { seed, check, people: People::new(), clients, connected, log, hashes, used_at }
    }

    /// Gives the new client's number, and what is to be sent to it. When there are too many, the
    /// one that has waited longest without joining makes room.
    pub fn connect(&mut self, now: Duration) -> (u64, Receiver<Message>) {
        if self.clients.len() >= MAX_CLIENTS
            && let Some((&idle, _)) = self.clients.iter().find(|(_, it)| it.person.is_none())
        {
            self.disconnect(idle);
        }
        let (client, outbox) = Client::new(now);
        self.connected += 1;
        self.clients.insert(self.connected, client);
        (self.connected, outbox)
    }

    pub fn disconnect(&mut self, client: u64) {
        if let Some(number) = self.clients.remove(&client).and_then(|it| it.person) {
            self.set_here(number, false);
        }
    }

    fn drop_client(&mut self, client: u64, reason: Reason) {
        self.tell(client, &FromRelay::Dropped(reason));
        self.disconnect(client);
    }

    pub fn drop_all(&mut self) {
        while let Some((&client, _)) = self.clients.first_key_value() {
            self.drop_client(client, Reason::Gone);
        }
    }

    pub fn tell(&self, client: u64, message: &FromRelay) {
        self.clients.get(&client).map(|client| client.tell(message));
    }

    pub fn mark_kept(&mut self, seat: u8, kept: Kept) {
        self.hashes.mark(seat, kept);
    }

    pub fn clients(&self) -> usize {
        self.clients.len()
    }

    pub fn difference(&self) -> Option<&Difference> {
        self.hashes.difference.as_ref()
    }

    /// For how long nobody has been waiting in it, playing it or sending a recording of it.
    pub fn unused_for(&self, now: Duration) -> Duration {
        now.saturating_sub(self.used_at)
    }

    /// A message that is at fault drops its client, and changes nothing else.
    pub fn hear(
        &mut self,
        client: u64,
        message: &Message,
        invitation: &Invitation,
        now: Duration,
    ) -> Option<HostTask> {
        let person = self.clients.get(&client)?.person;
        let text = message.to_text().ok().filter(|_| message.is_text());
        let heard = match (text.and_then(|text| serde_json::from_str(text).ok()), person) {
            (Some(FromClient::Join { key, other_key, seat, from }), None) => self
                .find_person(key.as_deref(), other_key.as_deref(), seat, from, now)
                .map(|number| self.join(client, number, from, invitation))
                .map(|()| None),
            (Some(message), Some(number)) => self.carry_out(client, number, message, now),
            _ => Err(Reason::Malformed),
        };
        heard.map_err(|reason| self.drop_client(client, reason)).ok()?
    }

    fn client_of(&self, number: u32) -> Option<u64> {
        self.clients.iter().find(|(_, it)| it.person == Some(number)).map(|(client, _)| *client)
    }

    /// A seat that has had a person since the start goes only to the one with its key.
    fn find_person(
        &mut self,
        key: Option<&str>,
        other_key: Option<&str>,
        wish: Option<u8>,
        from: u32,
        now: Duration,
    ) -> Result<u32, Reason> {
        if from > self.log.as_ref().map_or(0, TickLog::total) {
            return Err(Reason::Malformed);
        }
        let other = self.people.with_key(other_key).filter(|it| self.client_of(*it).is_none());
        self.people.with_key(key).or(other).map_or_else(|| self.people.add(wish, now), Ok)
    }

    fn join(&mut self, client: u64, number: u32, from: u32, invitation: &Invitation) {
        if let Some(earlier) = self.client_of(number) {
            self.drop_client(earlier, Reason::Replaced);
        }
        if let Some((client, person)) = self.clients.get_mut(&client).zip(self.people.get(number)) {
            (client.person, client.next_tick) = (Some(number), from);
            let (key, invitation) = (person.key.clone(), invitation.clone());
            client.tell(&FromRelay::Welcome { key, invitation });
        }
    }

    /// What is merely too late, such as a move to a seat that has just been taken, is passed over.
    fn carry_out(
        &mut self,
        client: u64,
        number: u32,
        message: FromClient,
        now: Duration,
    ) -> Result<Option<HostTask>, Reason> {
        let is_host = self.people.all.first().is_some_and(|host| host.number == number);
        let is_free = matches!(message, FromClient::Sit(seat) if self.people.is_free(seat));
        let person = self.people.get(number).ok_or(Reason::Gone)?;
        person.heard_at = now;
        match (message, &mut self.log) {
            (FromClient::Choose(_) | FromClient::Start, _) if !is_host => {
                return Err(Reason::OtherSeat);
            }
            (FromClient::Choose(setup), None) => self.people.choose(setup)?,
            (FromClient::Sit(seat), None) if is_free => person.seat = seat,
            (FromClient::Start, None) => {
                let is_here = |seat| self.people.at(seat).is_some_and(|it| it.is_here);
                self.log = Some(TickLog::start(self.people.seats().map(is_here), now));
            }
            (FromClient::Choose(_) | FromClient::Sit(_) | FromClient::Start, _) => {}
            (FromClient::Here(true) | FromClient::Input { .. }, _)
                if person.spent > BYTES_PER_SEAT =>
            {
                return Err(Reason::TooMuch);
            }
            (FromClient::Here(is_here), _) => self.set_here(number, is_here),
            (FromClient::Input { seat, .. }, _) if seat != person.seat => {
                return Err(Reason::OtherSeat);
            }
            (FromClient::Input { seat, commands }, Some(log))
                if commands.len() <= MAX_COMMANDS
                    && commands.iter().all(|command| command.len() <= MAX_COMMAND_BYTES) =>
            {
                commands.iter().try_for_each(|command| (self.check)(seat, command))?;
                for command in commands.into_iter().filter(|_| person.is_here) {
                    person.spent += BYTES_PER_ACT + command.len();
                    log.add(seat, Act::Gives(command));
                }
            }
            (FromClient::Hash { second, hash, is_last }, Some(log))
                if u64::from(second) * u64::from(TICKS.0) < log.total().into() =>
            {
                person.has_finished = is_last;
                self.hashes.compare(second, person.seat, hash);
            }
            (FromClient::Recording { at, text, is_last }, _) => {
                let whole = self.hashes.gather(person.seat, (at, &text, is_last))?;
                self.used_at = now;
                return Ok(whole.map(|text| HostTask::Keep(person.seat, text)));
            }
            (FromClient::Again, _) => return Ok(Some(HostTask::Again)),
            (FromClient::Leave, log) => {
                let is_started = log.is_some();
                self.disconnect(client);
                self.people.all.retain(|person| is_started || person.number != number);
            }
            (FromClient::Join { .. } | FromClient::Input { .. } | FromClient::Hash { .. }, _) => {
                return Err(Reason::Malformed);
            }
        }
        Ok(None)
    }

    fn set_here(&mut self, number: u32, is_here: bool) {
        let Some(person) = self.people.get(number).filter(|it| it.is_here != is_here) else {
            return;
        };
        person.is_here = is_here;
        if let Some(log) = &mut self.log {
            person.spent += BYTES_PER_ACT;
            log.add(person.seat, ticks::presence(is_here));
        }
    }

    /// Moves the match on, and tells each client what is new. Gives how soon to call it again.
    pub fn pass(&mut self, now: Duration) -> Duration {
        self.clients.retain(|_, it| it.person.is_some() || now < it.connected_at + TIME_TO_JOIN);
        let silent = self.people.all.iter().filter(|it| now > it.heard_at + MAX_SILENCE);
        for number in Vec::from_iter(silent.map(|person| person.number)) {
            self.set_here(number, false);
        }
        // With nobody watching, it waits.
        let is_running = self.difference().is_none()
            && self.people.all.iter().any(|person| person.is_here && !person.has_finished);
        if is_running {
            self.used_at = now;
        }
        let wait = self.log.as_mut().map(|log| log.pass(now, is_running));
        if self.log.is_none() {
            let is_connected = |number| self.clients.values().any(|it| it.person == Some(number));
            self.people.forget_absent(now, is_connected);
        }
        self.update_clients(now);
        wait.filter(|_| is_running).unwrap_or(LOBBY_STEP)
    }

    fn update_clients(&mut self, now: Duration) {
        let log = self.log.as_ref();
        for client in self.clients.values_mut() {
            let Some(person) = client.person.and_then(|it| self.people.get(it)) else { continue };
            let state = State {
                seat: person.seat,
                setup: self.people.setup.clone(),
                seed: Hex(self.seed),
                people: self.people.listed(),
                starts_in: log.map(|log| log.countdown(now).as_millis() as u32),
                difference: self.hashes.difference.clone(),
            };
            client.update(state, log, now);
        }
    }
}
