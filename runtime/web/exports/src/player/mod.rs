//! All of the player that needs no platform: it turns input into commands, keeps the game's time,
//! and gives each frame as words to paint.

mod assets;
mod atlases;
mod controls;
mod encode;
mod keys;
mod layout;
mod pointers;
mod regions;
mod screen;
mod stamps;

use bistro_engine::Simulation;
use bistro_engine::draw::{RegionId, vec2};
use bistro_engine::format::Hex;
use bistro_engine::seats::Seating;
use bistro_engine::session::Session;
use bistro_engine::view::{AdStatus, View};
use serde::{Deserialize, Serialize};

pub(crate) use assets::Assets;
pub use bistro_engine::session::Clock;

use crate::failure::{Failure, Reply, ok};
use crate::rules::Begun;
use crate::together::{self, Client};
use layout::Window;
use pointers::Pointer;
use screen::Screen;

/// Places are in the window's own pixels, as CSS has them.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    Window(Window),
    /// Whether the sound is off, or `null` if there is none, and so no button for it.
    Muted(Option<bool>),
    Pointer(Pointer),
    /// `[x, y, across, down]`
    Wheel([f32; 4]),
    /// `[code, is down]`, with a `KeyboardEvent`'s code. Gives whether a game can use that key.
    Key(String, bool),
    /// Lets go of every key and pointer, whose ends would never be heard of.
    Release,
    /// Taps a region for the keyboard or a screen reader.
    Tap(Hex),
    Focus(Option<Hex>),
    /// Says that the platform has advertisements.
    HasAds,
    /// Whether the one that was asked for was watched to its end.
    AdEnded(bool),
    /// Gives the last frame's buttons and texts.
    Regions,
    /// Gives a save's text.
    Save,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MatchRequest {
    /// Gives the scenarios that seat several people.
    Choices,
    /// Keeps the window's top right corner clear for a button, and gives how wide that may be.
    Corner,
    /// Shows a match in place of a game of the player's own.
    Open,
    Client(together::Request),
}

type Content<V> = <<V as View>::Game as Simulation>::Content;

pub(crate) struct Player<V: View> {
    screen: Screen<V>,
    /// It has one of these two, once it is open. A match has no session, and so no save.
    session: Option<Session<V::Game>>,
    client: Option<Box<Client<V::Game>>>,
}

impl<V: View> Default for Player<V> {
    fn default() -> Self {
        Self { screen: Screen::default(), session: None, client: None }
    }
}

impl<V: View> Player<V> {
    pub fn load(&mut self, content: Content<V>, assets: Assets) -> Reply {
        #[derive(Serialize)]
        struct Loaded<'a> {
            pages: &'a [String],
            sounds: &'a [&'a str],
            gone: usize,
            has_matches: bool,
        }
        self.screen.assets = assets;
        let has_matches = V::Game::SEATING.is_some_and(|it| !(it.scenarios)(&content).is_empty());
        let gone = self.session.as_mut().map_or(0, |session| session.migrate(content));
        let pages = self.screen.assets.atlases.pages();
        ok(&Loaded { pages, sounds: V::SOUNDS, gone, has_matches })
    }

    /// Gives how many things the save names that the content no longer has.
    pub fn open(&mut self, begun: Begun<V::Game>, clock: Clock) -> Reply {
        self.session = Some(Session::new(begun.game, begun.save.as_ref(), clock));
        self.screen.view = V::default();
        ok(&begun.gone)
    }

    pub fn answer(&mut self, request: Request) -> Reply {
        let Screen { window, muted, ad, pointers, keys, regions, .. } = &mut self.screen;
        match request {
            Request::Window(changed) => *window = changed,
            Request::Muted(changed) => *muted = changed,
            Request::Pointer(pointer) => pointers.follow(pointer, regions),
            Request::Wheel([x, y, across, down]) => {
                pointers.wheel(vec2(x, y), -vec2(across, down), regions);
            }
            Request::Key(code, is_down) => {
                return ok(&keys::key_of(&code).map(|key| keys.set(key, is_down)).is_some());
            }
            Request::Release => (*pointers, *keys) = Default::default(),
            Request::Tap(Hex(id)) => pointers.tap(RegionId(id)),
            Request::Focus(id) => pointers.focus = id.map(|Hex(id)| RegionId(id)),
            Request::HasAds => *ad = AdStatus::Supported,
            Request::AdEnded(true) => *ad = AdStatus::Watched,
            Request::AdEnded(false) => *ad = AdStatus::Closed,
            Request::Regions => return ok(&regions::labelled(regions)),
            Request::Save => {
                let session = self.session.as_mut().ok_or_else(not_open)?;
                return ok(&session.save());
            }
        }
        ok(&())
    }

    pub fn answer_on_match(
        &mut self,
        request: MatchRequest,
        seating: Seating<V::Game>,
        content: Content<V>,
    ) -> Reply {
        match request {
            MatchRequest::Choices => {
                ok(&self.screen.unseen(|frame| together::choices::<V>(&seating, &content, frame)))
            }
            MatchRequest::Corner => ok(&self.screen.clear_corner()),
            MatchRequest::Open => {
                (self.client, self.session) = (Some(Client::new(seating, content)?.into()), None);
                ok(&())
            }
            MatchRequest::Client(request) => {
                self.client.as_mut().ok_or_else(not_open)?.answer(request)
            }
        }
    }

    pub fn frame(&mut self, clock: Clock) -> &[u32] {
        let (screen, mut events) = (&mut self.screen, Vec::new());
        if const { V::Game::SEATING.is_some() }
            && let Some(client) = &mut self.client
        {
            let (game, seat, elapsed) = client.pass(clock.steady, &mut events);
            let (drawn, commands) = screen.draw(&game, Some(seat), clock, elapsed);
            let words = screen.encode(drawn, &game, events, false);
            client.give(commands, game);
            return words;
        }
        let Some(session) = &mut self.session else { return &[0] };
        if screen.view.is_paused() {
            session.skip_to(clock);
        }
        let elapsed = session.pass(clock, &mut events);
        let (mut drawn, commands) = screen.draw(session.game(), None, clock, elapsed);
        commands.into_iter().for_each(|command| session.apply(command, &mut events));
        if matches!(screen.ad, AdStatus::Watched | AdStatus::Closed) {
            (screen.ad, session.is_watching_ad) = (AdStatus::Supported, false);
        }
        drawn.list.wants_ad &= screen.ad == AdStatus::Supported;
        session.is_watching_ad |= drawn.list.wants_ad;
        screen.encode(drawn, session.game(), events, session.is_save_due())
    }
}

fn not_open() -> Failure {
    Failure::misuse("not open")
}
