//! All of the player that needs no platform: it turns input into commands, keeps the game's time,
//! and gives each frame as words to paint.

mod atlases;
mod controls;
mod encode;
mod keys;
mod layout;
mod pointers;
mod regions;
mod scenery;
mod stamps;

use bistro_engine::Simulation;
use bistro_engine::draw::{DrawList, Item, Region, RegionId, Transform, vec2};
use bistro_engine::format::Hex;
use bistro_engine::session::Session;
use bistro_engine::view::{AdStatus, Frame, Input, Touch, View};
use serde::{Deserialize, Serialize};

pub use bistro_engine::session::Clock;
pub(crate) use scenery::Scenery;

use crate::failure::{Failure, Reply, ok};
use crate::rules::Begun;
use controls::Controls;
use encode::{Encoder, Flags};
use keys::Keys;
use layout::{Layout, Window};
use pointers::{Pointer, Pointers};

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

pub(crate) struct Player<V: View> {
    view: V,
    session: Option<Session<V::Game>>,
    scenery: Scenery,
    window: Window,
    muted: Option<bool>,
    ad: AdStatus,
    pointers: Pointers,
    keys: Keys,
    /// The last frame's, in the window's pixels.
    regions: Vec<Region>,
    encoder: Encoder,
}

impl<V: View> Default for Player<V> {
    fn default() -> Self {
        let (view, session, scenery, window, muted, ad, pointers, keys, regions, encoder) =
            Default::default();
        Self { view, session, scenery, window, muted, ad, pointers, keys, regions, encoder }
    }
}

impl<V: View> Player<V> {
    pub fn load(&mut self, content: <V::Game as Simulation>::Content, scenery: Scenery) -> Reply {
        #[derive(Serialize)]
        struct Loaded<'a> {
            pages: &'a [String],
            sounds: &'a [&'a str],
            gone: usize,
        }
        self.scenery = scenery;
        let gone = self.session.as_mut().map_or(0, |session| session.migrate(content));
        ok(&Loaded { pages: self.scenery.atlases.pages(), sounds: V::SOUNDS, gone })
    }

    /// Gives how many things the save names that the content no longer has.
    pub fn open(&mut self, begun: Begun<V::Game>, clock: Clock) -> Reply {
        self.session = Some(Session::new(begun.game, begun.save.as_ref(), clock));
        self.view = V::default();
        ok(&begun.gone)
    }

    pub fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Window(window) => self.window = window,
            Request::Muted(muted) => self.muted = muted,
            Request::Pointer(pointer) => self.pointers.follow(pointer, &self.regions),
            Request::Wheel([x, y, across, down]) => {
                self.pointers.wheel(vec2(x, y), -vec2(across, down), &self.regions);
            }
            Request::Key(code, is_down) => {
                return ok(&keys::key_of(&code).map(|key| self.keys.set(key, is_down)).is_some());
            }
            Request::Release => (self.pointers, self.keys) = Default::default(),
            Request::Tap(Hex(id)) => self.pointers.tap(RegionId(id)),
            Request::Focus(id) => self.pointers.focus = id.map(|Hex(id)| RegionId(id)),
            Request::HasAds => self.ad = AdStatus::Supported,
            Request::AdEnded(true) => self.ad = AdStatus::Watched,
            Request::AdEnded(false) => self.ad = AdStatus::Closed,
            Request::Regions => return ok(&regions::labelled(&self.regions)),
            Request::Save => {
                let session = self.session.as_mut().ok_or_else(|| Failure::misuse("not open"))?;
                return ok(&session.save());
            }
        }
        ok(&())
    }

    pub fn frame(&mut self, clock: Clock) -> &[u32] {
        let Some(session) = &mut self.session else { return &[0] };
        let Scenery { atlases, language, translations } = &self.scenery;
        let mut events = Vec::new();
        if self.view.is_paused() {
            session.skip_to(clock);
        }
        let elapsed = session.pass(clock, &mut events);

        let buttons = V::STICK.filter(|_| self.window.has_touch);
        let layout = Layout::new(&self.window, V::SIZE, buttons.is_some(), self.muted.is_some());
        let thumb = self.pointers.place_on(controls::stick_id());
        let mut input = Input { touches: self.pointers.take_touches(), ..Input::default() };
        let controls = Controls { layout: &layout, buttons, thumb, muted: self.muted };
        let (around, pressed) =
            Frame::run(self.window.size(), &input, atlases, *language, |it| controls.show(it));

        (input.time, input.elapsed) = (clock.steady / 1e3, elapsed);
        (input.keys_held, input.keys_pressed) = self.keys.take(&pressed.keys);
        (input.has_stick, input.stick, input.ad) = (buttons.is_some(), pressed.stick, self.ad);
        input.touches.iter_mut().for_each(|touch| shrink(touch, layout.game));
        let (list, commands) = Frame::run(V::SIZE, &input, atlases, *language, |frame| {
            self.view.show(session.game(), frame.translated(translations))
        });
        commands.into_iter().for_each(|command| session.apply(command, &mut events));
        if matches!(self.ad, AdStatus::Watched | AdStatus::Closed) {
            (self.ad, session.is_watching_ad) = (AdStatus::Supported, false);
        }
        let wants_ad = list.wants_ad && self.ad == AdStatus::Supported;
        session.is_watching_ad |= wants_ad;

        let sounds = events.into_iter().filter_map(|event| V::sound(session.game(), event));
        let sounds = sounds.filter_map(|sound| V::SOUNDS.iter().position(|it| *it == sound));
        let list = joined(list, layout.game, around);
        let flags = Flags {
            wants_save: session.is_save_due(),
            wants_ad,
            toggles_sound: pressed.mute,
            was_tapped: input.touches.iter().any(|touch| touch.tapped),
            is_over_button: self.pointers.is_over_button(&list.regions),
        };
        self.regions = list.regions;
        self.encoder.frame(flags, sounds, &list.items, &self.window, atlases)
    }
}

/// From the window's pixels to the game's.
fn shrink(touch: &mut Touch, Transform { offset, scale }: Transform) {
    touch.at = touch.at.map(|at| (at - offset) / scale);
    touch.dragged = touch.dragged.map(|moved| moved / scale);
    touch.wheel = touch.wheel / scale;
}

/// The game's list in its place in the window, with what is around it.
fn joined(mut list: DrawList, to_window: Transform, around: DrawList) -> DrawList {
    for Item { transform, clip, .. } in &mut list.items {
        (*transform, *clip) = (to_window.after(*transform), to_window.rect(*clip));
    }
    list.regions.iter_mut().for_each(|region| region.rect = to_window.rect(region.rect));
    list.items.extend(around.items);
    list.regions.extend(around.regions);
    list
}
