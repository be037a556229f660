//! Shows a game in a window: its view, the controls round it, and the input that both take.

use bistro_engine::Simulation;
use bistro_engine::draw::{DrawList, Item, Region, Transform};
use bistro_engine::session::Clock;
use bistro_engine::view::{AdStatus, Frame, Input, StickButton, Touch, View};

use super::assets::Assets;
use super::controls::{self, Controls};
use super::encode::{Encoder, Flags};
use super::keys::Keys;
use super::layout::{Layout, Window};
use super::pointers::Pointers;

#[derive(Default)]
pub(super) struct Screen<V> {
    pub view: V,
    pub assets: Assets,
    pub window: Window,
    pub muted: Option<bool>,
    pub ad: AdStatus,
    pub pointers: Pointers,
    pub keys: Keys,
    /// The last frame's, in the window's pixels.
    pub regions: Vec<Region>,
    /// Whether the page has a button of its own in a corner.
    has_page_button: bool,
    encoder: Encoder,
}

/// A frame in the window's pixels.
pub(super) struct Drawn {
    pub list: DrawList,
    seat: Option<u8>,
    toggles_sound: bool,
    was_tapped: bool,
}

impl<V: View> Screen<V> {
    fn buttons(&self) -> Option<&'static [StickButton]> {
        V::STICK.filter(|_| self.window.has_touch)
    }

    fn layout(&self) -> Layout {
        let has_corners = self.muted.is_some() || self.has_page_button;
        Layout::new(&self.window, V::SIZE, self.buttons().map(<[_]>::len), has_corners)
    }

    /// Gives the width of the top right corner, which stays clear from now on.
    pub fn clear_corner(&mut self) -> f32 {
        self.has_page_button = true;
        self.layout().corner_width
    }

    /// For what needs a frame's language and text, and draws nothing.
    pub fn unseen<T>(&self, read: impl FnOnce(Frame) -> T) -> T {
        let Assets { atlases, language, translations } = &self.assets;
        let read = |frame: Frame| read(frame.translated(translations));
        Frame::run(V::SIZE, &Input::default(), atlases, *language, read).1
    }

    /// Also gives the commands that the frame's input amounts to.
    pub fn draw(
        &mut self,
        game: &V::Game,
        seat: Option<u8>,
        clock: Clock,
        elapsed: f32,
    ) -> (Drawn, Vec<<V::Game as Simulation>::Command>) {
        let Assets { atlases, language, translations } = &self.assets;
        let (buttons, layout) = (self.buttons(), self.layout());
        let thumb = self.pointers.place_on(controls::stick_id());
        let mut input = Input { touches: self.pointers.take_touches(), seat, ..Input::default() };
        let controls = Controls { layout: &layout, buttons, thumb, muted: self.muted };
        let (around, pressed) =
            Frame::run(self.window.size(), &input, atlases, *language, |it| controls.show(it));

        (input.time, input.elapsed) = (clock.steady / 1e3, elapsed);
        (input.keys_held, input.keys_pressed) = self.keys.take(&pressed.keys);
        (input.has_stick, input.stick, input.ad) = (buttons.is_some(), pressed.stick, self.ad);
        input.touches.iter_mut().for_each(|touch| shrink(touch, layout.game));
        let (list, commands) = Frame::run(V::SIZE, &input, atlases, *language, |frame| {
            self.view.show(game, frame.translated(translations))
        });
        let list = joined(list, layout.game, around);
        let was_tapped = input.touches.iter().any(|touch| touch.tapped);
        (Drawn { list, seat, toggles_sound: pressed.mute, was_tapped }, commands)
    }

    /// The frame as words to paint, with the sounds of these events.
    pub fn encode(
        &mut self,
        Drawn { list, seat, toggles_sound, was_tapped }: Drawn,
        game: &V::Game,
        events: Vec<<V::Game as Simulation>::Event>,
        wants_save: bool,
    ) -> &[u32] {
        let sounds = events.into_iter().filter_map(|event| V::sound_at(game, event, seat));
        let sounds = sounds.filter_map(|sound| V::SOUNDS.iter().position(|it| *it == sound));
        let (wants_ad, is_over_button) =
            (list.wants_ad, self.pointers.is_over_button(&list.regions));
        let flags = Flags { wants_save, wants_ad, toggles_sound, was_tapped, is_over_button };
        self.regions = list.regions;
        self.encoder.frame(flags, sounds, &list.items, &self.window, &self.assets.atlases)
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
