//! The battle's screen: the field round one hero, its panels, and a menu, shop or result over them.

mod camera;
mod effects;
mod field;
mod figures;
mod menu;
mod notices;
mod palette;
mod panel;
mod result;
mod scene;
mod scoreboard;
mod shop;
mod small_map;
mod steering;
mod words;

use bistro_engine::draw::{Color, Rect, Vec2};
use bistro_engine::view::dialog::Choice;
use bistro_engine::view::motion::Aftermath;
use bistro_engine::view::{Frame, Key, Language, StickButton, View};

use crate::battle::{Battle, Command, Event, Who};
use crate::side::Side;
use camera::Camera;
use menu::Menu;
use notices::Notices;
use palette::{SCREEN, THEME};
use scene::{Scene, own_seat};
use shop::{Deal, Shop};
use steering::{Pointing, Steering};
use words::Words;

/// The seconds from a battle's end to its result, while the base falls.
const RESULT_DELAY: f32 = 2.0;
/// By then all that moves after a battle has come to rest.
const AFTERMATH: f32 = 6.0;

/// Shows a [`Battle`], and turns keys, a stick and the pointer into its commands.
#[derive(Debug, Default)]
pub struct Screen {
    camera: Camera,
    steering: Steering,
    notices: Notices,
    /// Its seat is also the one that a watcher follows.
    menu: Menu,
    card: Option<Card>,
    /// The skill that the pointer was over in the last frame.
    hovered: Option<usize>,
    /// Whether the battle is shared with other devices, and so cannot stand still.
    is_shared: bool,
    aftermath: Aftermath,
}

/// What is open over a running battle.
#[derive(Debug)]
enum Card {
    Pause(Choice),
    Shop(Shop),
}

impl Screen {
    fn play(&mut self, scene: Scene, window: Rect) -> Vec<Command> {
        let (frame, input) = (scene.frame, scene.frame.input);
        notices::dim_for_death(scene);
        let field = frame.surface("field", SCREEN);
        let small_map = small_map::show(scene, window);
        self.camera.held = small_map.at.filter(|_| small_map.dragged.is_some());
        self.menu.seat = scoreboard::show(scene).unwrap_or(scene.shown);
        let pressed = panel::show(scene);
        self.hovered = pressed.hovered;
        if self.card.is_some() {
            return self.steering.rest(scene).into_iter().chain(self.show_card(scene)).collect();
        }
        self.notices.draw(scene);
        pressed.hovered.into_iter().for_each(|slot| panel::draw_tip(scene, slot));
        if !self.is_shared && (pressed.menu || input.was_pressed(&[Key::Char('P')])) {
            self.card = Some(Card::Pause(Choice::default()));
        } else if scene.own.is_some() && (pressed.shop || input.was_pressed(&[Key::Char('B')])) {
            self.card = Some(Card::Shop(Shop::open(scene)));
        }
        let mut commands =
            self.steering.commands(scene, &Pointing { field, small_map, window }, &pressed);
        self.notices.sift(scene, &mut commands);
        commands
    }

    fn show_card(&mut self, scene: Scene) -> Option<Command> {
        let (frame, words) = (scene.frame, scene.words);
        let command = match self.card.as_mut()? {
            Card::Shop(_) if scene.own.is_none() => None,
            Card::Shop(shop) => match shop.show(scene)? {
                Deal::Give(command) => return Some(command),
                Deal::Close => None,
            },
            Card::Pause(choice) => {
                frame.surface("behind the pause", SCREEN);
                let labels = [words.resume(), words.give_up()];
                let chosen = THEME.ask(frame, choice, "paused", words.paused(), &labels);
                let chosen = chosen.or(frame.input.was_pressed(&[Key::Char('P')]).then_some(0))?;
                (chosen == 1).then_some(Command::Start(scene.battle.match_id()))
            }
        };
        self.card = None;
        command
    }
}

impl View for Screen {
    type Game = Battle;

    const SIZE: Vec2 = SCREEN.max;
    const SOUNDS: &[&str] =
        &["strike", "cast", "coin", "level", "buy", "kill", "death", "tower", "win", "lose"];
    const STICK: Option<&[StickButton]> = Some(&[
        StickButton { key: Key::Space, label: |language| Words(language).attack() },
        StickButton { key: Key::Char('1'), label: |_| "1" },
        StickButton { key: Key::Char('2'), label: |_| "2" },
        StickButton { key: Key::Char('3'), label: |_| "3" },
    ]);

    fn sound(battle: &Battle, event: Event) -> Option<&'static str> {
        Self::sound_at(battle, event, None)
    }

    /// Of all that happens on the map, the player hears their own hero and the news.
    fn sound_at(battle: &Battle, event: Event, seat: Option<u8>) -> Option<&'static str> {
        let own = own_seat(battle, seat);
        let side = Some(own.map_or(Side::Blue, |seat| battle.side_of(seat)));
        let is_own = |who: Who| own.is_some() && who.seat.map(usize::from) == own;
        Some(match event {
            Event::Struck(hero) if is_own(hero) => "strike",
            Event::Cast { hero, .. } if is_own(hero) => "cast",
            Event::Slain { by, .. } if is_own(by) => "coin",
            Event::Levelled { hero, .. } if is_own(hero) => "level",
            Event::Bought { hero, .. } | Event::Sold { hero, .. } | Event::Found { hero, .. }
                if is_own(hero) =>
            {
                "buy"
            }
            Event::HeroFell { hero, .. } if is_own(hero) => "death",
            Event::HeroFell { hero, .. } if hero.side != side => "kill",
            Event::TowerFell { .. } => "tower",
            Event::Ended { winner, .. } if winner == side => "win",
            Event::Ended { .. } => "lose",
            _ => return None,
        })
    }

    fn match_name(battle: &Battle, frame: Frame) -> String {
        menu::match_name(battle, frame)
    }

    fn seat_label(battle: &Battle, seat: u8, language: Language) -> (String, Color) {
        let (side, place) = (battle.side_of(seat.into()), battle.setup().place_of(seat.into()));
        (format!("{} {}", Words(language).side(side), place + 1), palette::of(Some(side)))
    }

    /// Somebody who plays alone may shop at leisure.
    fn is_paused(&self) -> bool {
        self.card.is_some() && !self.is_shared
    }

    fn show(&mut self, battle: &Battle, frame: Frame) -> Vec<Command> {
        self.is_shared = frame.input.seat.is_some();
        let aftermath = self.aftermath.follow(battle, frame, AFTERMATH);
        let scene = Scene::new(battle, frame, self.menu.seat, aftermath.unwrap_or(0.0));
        let window = self.camera.follow(scene);
        field::draw(scene, window, self.notices.reach(scene, self.hovered));
        if battle.state.is_running() {
            return self.play(scene, window);
        }
        (self.card, self.camera.held) = (None, None);
        self.steering.rest(scene);
        match aftermath {
            None if !self.is_shared => self.menu.show(scene),
            Some(seconds) if seconds >= RESULT_DELAY => result::show(scene, seconds - RESULT_DELAY),
            _ => Vec::new(),
        }
    }
}
