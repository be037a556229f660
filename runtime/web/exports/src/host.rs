//! Holds one game's files and content, and passes each request to the rules or the player.

use std::collections::BTreeMap;

use bistro_engine::view::View;
use bistro_engine::{Describe, Simulation};
use serde::Deserialize;

use crate::failure::{self, Failure, Reply, ok};
use crate::player::{self, Assets, Clock, Player};
use crate::rules::{self, Games};

/// A host of whichever game.
pub trait AnyHost {
    /// Hands in a file for the next `load`, by its path in the bundle.
    fn add_file(&mut self, path: &str, bytes: Vec<u8>);

    /// Answers a request.
    fn call(&mut self, request: &[u8]) -> String;

    /// Plays and draws one frame of the player's game. It is empty until that has been opened.
    fn frame(&mut self, clock: Clock) -> &[u32];
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request<C> {
    /// Makes content of the files handed in, and forgets them. It needs `manifest.json` and
    /// `config/`. After an error the earlier content stays.
    Load,
    /// Starts a game on that content, and gives its number.
    Start(rules::Start),
    /// `[number, request]`
    Game(u32, rules::Request<C>),
    /// Like `load`, with the atlases' JSON and `text/` too; a game on show goes on with them.
    /// Gives the paths of the atlases' images, and the names of the sounds.
    LoadForPlayer {
        language: String,
    },
    /// Starts the game on show.
    Open {
        start: rules::Start,
        clock: Clock,
    },
    Player(player::Request),
    /// A [`player::MatchRequest`] as JSON text, so that a game without seats has no code to read it.
    Together(String),
}

struct Host<V: View> {
    files: BTreeMap<String, Vec<u8>>,
    content: Option<<V::Game as Simulation>::Content>,
    games: Games<V::Game>,
    player: Player<V>,
}

/// A host for this view's game, if that has this name.
pub(crate) fn of<V: View<Game: Describe>>(game: &str) -> Option<Box<dyn AnyHost>> {
    // Being constant, it leaves the other games out of a `.wasm`.
    let is_built = const {
        match option_env!("BISTRO_GAME") {
            Some(built) => built.eq_ignore_ascii_case(V::Game::NAME),
            None => true,
        }
    };
    if !is_built || game != V::Game::NAME {
        return None;
    }
    let (files, games, player) = Default::default();
    Some(Box::new(Host::<V> { files, content: None, games, player }))
}

impl<V: View<Game: Describe>> Host<V> {
    fn answer(&mut self, request: &[u8]) -> Reply {
        let content = || self.content.clone().ok_or_else(|| Failure::misuse("nothing is loaded"));
        match serde_json::from_slice(request).map_err(Failure::misuse)? {
            Request::Load => {
                let mut files = std::mem::take(&mut self.files);
                self.content = Some(V::Game::load(|path| files.remove(path))?);
                ok(&V::Game::NAME)
            }
            Request::Start(start) => self.games.start(start, content()?),
            Request::Game(number, request) => self.games.answer(number, request, content()?),
            Request::LoadForPlayer { language } => {
                let mut files = std::mem::take(&mut self.files);
                let content = V::Game::load(|path| files.remove(path))?;
                let assets = Assets::read(&files, &language)?;
                self.content = Some(content.clone());
                self.player.load(content, assets)
            }
            Request::Open { start, clock } => self.player.open(start.begin(content()?)?, clock),
            Request::Player(request) => self.player.answer(request),
            Request::Together(request) => match V::Game::SEATING {
                Some(seating) => {
                    let request = serde_json::from_slice(request.as_bytes());
                    let request = request.map_err(Failure::misuse)?;
                    self.player.answer_on_match(request, seating, content()?)
                }
                None => Err(Failure::misuse("the game has no seats")),
            },
        }
    }
}

impl<V: View<Game: Describe>> AnyHost for Host<V> {
    fn add_file(&mut self, path: &str, bytes: Vec<u8>) {
        self.files.insert(path.into(), bytes);
    }

    fn call(&mut self, request: &[u8]) -> String {
        failure::text_of(self.answer(request))
    }

    fn frame(&mut self, clock: Clock) -> &[u32] {
        self.player.frame(clock)
    }
}
