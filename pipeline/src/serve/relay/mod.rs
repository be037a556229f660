//! The relay: matches that pages join by a link. It plays no game. It sees that each command is its
//! sender's to give, puts them into numbered ticks, keeps those, and compares the clients' hashes.

mod client;
mod hashes;
mod match_state;
mod people;
mod recordings;
mod ticks;

use std::collections::BTreeMap;
use std::io;
use std::net::TcpStream;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use bistro_base::disk::Blob;
use bistro_engine::protocol::{FromRelay, Invitation, Kept};

pub use match_state::{HostTask, Match};

use super::access::secret;
use super::publisher::Publisher;
use super::{News, OnNews, lock, socket};
use crate::bundle::Files;
use recordings::Recordings;

const MAX_MATCHES: usize = 8;
const MAX_AGE: Duration = Duration::from_secs(3 * 3600);
/// A match that is unused for the first gives way to a new one, and after the second it is forgotten.
const UNUSED: [Duration; 2] = [Duration::from_secs(30), Duration::from_secs(30 * 60)];

pub(super) struct Relay {
    /// By their ids.
    matches: Mutex<BTreeMap<String, Arc<Hosted>>>,
    recordings: Recordings,
    publisher: Publisher,
    on_news: OnNews,
}

/// A match, with the site as it was when the match was made.
pub(super) struct Hosted {
    id: String,
    files: Files,
    made: Instant,
    state: Mutex<Match>,
    /// The id of the match that follows it.
    next: Mutex<Option<String>>,
}

impl Relay {
    pub fn new(root: &Path, publisher: Publisher, on_news: OnNews) -> Self {
        Self { matches: Mutex::default(), recordings: Recordings::new(root), publisher, on_news }
    }

    pub fn find(&self, id: &str) -> Option<Arc<Hosted>> {
        self.current().get(id).cloned()
    }

    /// How many pages are connected to its matches.
    pub fn pages(&self) -> usize {
        self.current().values().map(|hosted| lock(&hosted.state).clients()).sum()
    }

    fn current(&self) -> MutexGuard<'_, BTreeMap<String, Arc<Hosted>>> {
        let mut matches = lock(&self.matches);
        matches.retain(|_, hosted| !hosted.has_expired());
        matches
    }

    /// Gives a new match's id, unless there is no room or nothing to play.
    fn make(&self) -> Option<String> {
        let ((files, check), random) = (self.publisher.site_for_match()?, secret().ok()?);
        let mut matches = self.current();
        if matches.len() >= MAX_MATCHES {
            let unused = matches.values().max_by_key(|hosted| hosted.unused_for())?;
            let id = (unused.unused_for() >= UNUSED[0]).then(|| unused.id.clone())?;
            lock(&matches.remove(&id)?.state).drop_all();
        }
        let (id, state) =
            (format!("{:016x}", random >> 64), Match::new(random as u64, check).into());
        let (made, next) = (Instant::now(), Mutex::default());
        let hosted = Arc::new(Hosted { id: id.clone(), files, made, state, next });
        let in_thread = Arc::downgrade(&hosted);
        thread::Builder::new().spawn(move || keep_time(&in_thread)).ok()?;
        matches.insert(id.clone(), hosted);
        Some(id)
    }

    /// Answers a socket with a new match's id, and closes it.
    pub fn run_request(&self, stream: &TcpStream) -> io::Result<()> {
        let (sender, outbox) = mpsc::sync_channel(1);
        let _ =
            sender.send(client::text_of(&self.make().map_or(FromRelay::Busy, FromRelay::Match)));
        drop(sender);
        socket::run(stream, outbox, |messages| messages.for_each(drop))
    }

    /// Runs a client's socket until either side has done.
    pub fn run_client(
        &self,
        stream: &TcpStream,
        hosted: &Hosted,
        invitation: &Invitation,
    ) -> io::Result<()> {
        let (client, outbox) = lock(&hosted.state).connect(hosted.age());
        (self.on_news)(News::Pages);
        socket::run(stream, outbox, |messages| {
            for message in messages {
                let task = lock(&hosted.state).hear(client, &message, invitation, hosted.age());
                match task {
                    Some(HostTask::Keep(seat, text)) => self.keep(hosted, seat, &text),
                    Some(HostTask::Again) => {
                        let next = self.next_after(hosted);
                        lock(&hosted.state).tell(client, &next);
                    }
                    None => {}
                }
            }
            lock(&hosted.state).disconnect(client);
            (self.on_news)(News::Pages);
        })
    }

    fn keep(&self, hosted: &Hosted, seat: u8, text: &str) {
        let written = self.recordings.keep(&hosted.id, seat, text);
        let mut state = lock(&hosted.state);
        state.mark_kept(seat, written.clone().map_or(Kept::Failed, Kept::At));
        let problem = written.err().or_else(|| recordings::report(state.difference()?));
        drop(state);
        problem.into_iter().for_each(|problem| (self.on_news)(News::Problem(problem)));
    }

    /// All who ask are sent to the same one, which has the project as it was when the first asked.
    fn next_after(&self, hosted: &Hosted) -> FromRelay {
        let mut next = lock(&hosted.next);
        *next = next.take().filter(|id| self.find(id).is_some()).or_else(|| self.make());
        next.clone().map_or(FromRelay::Busy, FromRelay::Match)
    }
}

impl Hosted {
    pub fn file(&self, path: &str) -> Option<Blob> {
        self.files.get(path).cloned()
    }

    fn age(&self) -> Duration {
        self.made.elapsed()
    }

    fn unused_for(&self) -> Duration {
        lock(&self.state).unused_for(self.age())
    }

    fn has_expired(&self) -> bool {
        self.age() > MAX_AGE || self.unused_for() > UNUSED[1]
    }
}

/// Ends with the match, or with the server.
fn keep_time(hosted: &Weak<Hosted>) {
    while let Some(hosted) = hosted.upgrade() {
        if hosted.has_expired() {
            return lock(&hosted.state).drop_all();
        }
        let wait = lock(&hosted.state).pass(hosted.age());
        drop(hosted);
        thread::sleep(wait);
    }
}
