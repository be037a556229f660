//! What is served: the last good site, the errors since then, and the pages to tell of a change.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};

use bistro_base::disk::Blob;
use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_engine::protocol::CommandCheck;
use serde_json::json;
use tungstenite::Message;

use super::{News, OnNews, lock, problem_lines};
use crate::bundle::{Files, Options, PlayerMemo, md5_of};
use crate::check::Snapshot;
use crate::site::{self, PLAYER_FILE, Platform, PlayerFile, Site};

const MAX_PAGES: usize = 64;
/// A page that falls this many messages behind is dropped, and connects again.
const MAX_BACKLOG: usize = 32;

/// Clones publish to the same server.
#[derive(Clone)]
pub struct Publisher(Arc<Inner>);

struct Inner {
    options: Options,
    /// Held for the length of a build, so it is apart from what requests need.
    memo: Mutex<PlayerMemo>,
    state: Mutex<State>,
    on_news: OnNews,
}

#[derive(Default)]
struct State {
    files: Files,
    /// With no problems, and with no files until there has been a good site.
    player: PlayerFile,
    /// That of the last good site's game, if it has seats.
    command_check: Option<CommandCheck>,
    problems: Vec<String>,
    pages: BTreeMap<u64, SyncSender<Message>>,
    pages_so_far: u64,
}

/// A page that is told of changes until this is dropped.
pub(super) struct Page {
    number: u64,
    publisher: Publisher,
}

impl Publisher {
    pub(super) fn new(root: &Path, on_news: OnNews) -> Self {
        let player = PlayerFile { live: true, ..PlayerFile::default() };
        Self(Arc::new(Inner {
            options: Options { fast: true, ..Options::new(root) },
            memo: Mutex::default(),
            state: Mutex::new(State { files: site::page_files(), player, ..State::default() }),
            on_news,
        }))
    }

    /// Serves this snapshot's game. With errors, which it returns, the last good one stays.
    pub fn publish(&self, snapshot: &Snapshot, progress: &Progress) -> Result<(), Vec<Problem>> {
        let Inner { options, memo, state, .. } = &*self.0;
        let mut memo = lock(memo);
        let built = Site::build(&mut memo, snapshot, Platform::Web, options, progress);
        let lines = built.as_ref().err().map(|errors| problem_lines::of(errors, snapshot));
        let mut state = lock(state);
        let had_problems = !state.problems.is_empty();
        state.problems = lines.unwrap_or_default();
        let site = match built {
            Ok(site) => site,
            Err(errors) => {
                if state.player.files.is_empty() {
                    // With errors, a setting may have been taken for one that ships.
                    let player =
                        PlayerFile { sounds: BTreeMap::new(), ..PlayerFile::new(snapshot) };
                    state.player = self.as_served(player);
                }
                let message = state.problems_message();
                state.tell_all(&message);
                return Err(errors);
            }
        };
        state.command_check = snapshot.game.and_then(|game| game.command_check());
        let player = self.as_served(site.player);
        if had_problems || player != state.player {
            (state.files, state.player) = (site.files, player);
            let message = state.site_message();
            state.tell_all(&message);
        }
        Ok(())
    }

    /// Every project is served at the same address, and two that began as one sample have one name.
    fn as_served(&self, player: PlayerFile) -> PlayerFile {
        let folder = md5_of(self.0.options.root.as_os_str().as_encoded_bytes());
        let save_key = format!("{}-{}", player.save_key, &folder[..8]);
        PlayerFile { save_key, saves_by_name: false, live: true, ..player }
    }

    /// How many pages are connected.
    pub fn pages(&self) -> usize {
        lock(&self.0.state).pages.len()
    }

    pub(super) fn file(&self, path: &str) -> Option<Blob> {
        let state = lock(&self.0.state);
        if path != PLAYER_FILE {
            return state.files.get(path).cloned();
        }
        Some(PlayerFile { problems: state.problems.clone(), ..state.player.clone() }.to_blob())
    }

    /// The last good site, as one that never changes. `None` unless its game has seats.
    pub(super) fn site_for_match(&self) -> Option<(Files, CommandCheck)> {
        let state = lock(&self.0.state);
        let player = PlayerFile { live: false, is_match: true, ..state.player.clone() };
        let mut files = state.files.clone();
        files.insert(PLAYER_FILE.to_owned(), player.to_blob());
        Some((files, state.command_check?))
    }

    /// Also gives what is to be sent to the page. `None` if there are too many.
    pub(super) fn add_page(&self) -> Option<(Page, Receiver<Message>)> {
        let mut state = lock(&self.0.state);
        if state.pages.len() >= MAX_PAGES {
            return None;
        }
        let (sender, outbox) = mpsc::sync_channel(MAX_BACKLOG);
        let site = (!state.player.files.is_empty()).then(|| state.site_message());
        let problems = (!state.problems.is_empty()).then(|| state.problems_message());
        site.into_iter().chain(problems).try_for_each(|message| sender.send(message).ok())?;
        state.pages_so_far += 1;
        let number = state.pages_so_far;
        state.pages.insert(number, sender);
        drop(state);
        (self.0.on_news)(News::Pages);
        Some((Page { number, publisher: self.clone() }, outbox))
    }
}

impl State {
    fn site_message(&self) -> Message {
        Message::text(json!({ "site": self.player }).to_string())
    }

    fn problems_message(&self) -> Message {
        Message::text(json!({ "problems": self.problems }).to_string())
    }

    fn tell_all(&mut self, message: &Message) {
        self.pages.retain(|_, page| page.try_send(message.clone()).is_ok());
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        lock(&self.publisher.0.state).pages.remove(&self.number);
        (self.publisher.0.on_news)(News::Pages);
    }
}
