//! The screen, driven by keys and the pointer.

use bistro_engine::Simulation;
use bistro_engine::draw::{DrawList, Role, Vec2, vec2};
use bistro_engine::view::{Art, Frame, Input, Key, Language, SpriteSize, Touch, View};
use bistro_moba::{Battle, Command, Draft, Driver, ItemId, Scenario, Screen};

use crate::setup::*;

struct NoArt;

impl Art for NoArt {
    fn size_of(&self, _: &str) -> Option<SpriteSize> {
        None
    }
}

struct Window {
    battle: Battle,
    screen: Screen,
    list: DrawList,
    time: f64,
}

impl Window {
    fn on(draft: Draft) -> Self {
        let battle = Battle::start(draft.content(), &Scenario::default(), 1);
        let mut window =
            Self { battle, screen: Screen::default(), list: DrawList::default(), time: 0.0 };
        window.frame(Input::default());
        window
    }

    /// Lasts a quarter of a second. Gives the commands.
    fn frame(&mut self, input: Input) -> Vec<Command> {
        self.time += 0.25;
        let input = Input { time: self.time, elapsed: 0.25, ..input };
        let show = |frame: Frame| self.screen.show(&self.battle, frame);
        let (list, commands) = Frame::run(Screen::SIZE, &input, &NoArt, Language::English, show);
        commands.iter().for_each(|command| _ = self.battle.give(command.clone()));
        self.battle.pass(if self.screen.is_paused() { 0.0 } else { 0.25 });
        self.list = list;
        commands
    }

    fn rest(&mut self, frames: usize) -> &mut Self {
        (0..frames).for_each(|_| _ = self.frame(Input::default()));
        self
    }

    fn shows(&self, label: &str) -> bool {
        self.list.regions.iter().any(|it| it.label == label)
    }

    fn tap(&mut self, label: &str) -> &mut Self {
        let region = self.list.regions.iter().find(|it| it.label == label).expect(label).id;
        self.frame(Input {
            touches: vec![Touch { tapped: true, ..Touch::none(region) }],
            ..Input::default()
        });
        self.rest(1)
    }

    fn click(&mut self, at: Vec2) -> Vec<Command> {
        let under =
            self.list.regions.iter().rfind(|it| it.role == Role::Surface && it.rect.contains(at));
        let touch = Touch { tapped: true, at: Some(at), ..Touch::none(under.unwrap().id) };
        self.frame(Input { touches: vec![touch], ..Input::default() })
    }

    fn hold(&mut self, keys: &[Key]) -> Vec<Command> {
        self.frame(Input { keys_held: keys.into(), keys_pressed: keys.into(), ..Input::default() })
    }
}

#[test]
fn the_menu_seats_the_player_at_the_chosen_hero() {
    let mut window = Window::on(draft().with(|it| it.matches[0].blue.push(HERO)));
    window.hold(&[Key::Right]);
    window.hold(&[Key::Enter]);
    let is_person = window.battle.seats().iter().map(|it| it.driver == Driver::Person);
    assert_eq!(Vec::from_iter(is_person), [false, true, false]);
}

#[test]
fn keys_give_a_command_only_when_they_change() {
    let mut window = Window::on(draft());
    window.tap("Start");
    let steer = |way| vec![Command::Steer { seat: 0, way }];
    assert_eq!(window.hold(&[Key::Char('D'), Key::Up]), steer([71, -71]));
    assert_eq!(window.hold(&[Key::Char('D'), Key::Up]), []);
    assert_eq!([window.hold(&[]), window.hold(&[])], [steer([0, 0]), Vec::new()]);
}

#[test]
fn space_attacks_the_nearest_enemy_if_there_is_one_in_sight() {
    let mut window = Window::on(draft().quiet().with(|it| it.units[0].stats.attack = 50));
    assert_eq!(window.tap("Start").hold(&[Key::Space]), []);
    window.battle.place(&[[17, 12], [21, 12]]);
    window.hold(&[Key::Space]);
    assert!(window.rest(8).battle.heroes()[1].health < 1000);
}

#[test]
fn a_click_on_the_field_or_on_the_small_map_sends_the_hero_there() {
    let mut window = Window::on(draft().quiet());
    window.tap("Start").battle.give(Command::Steer { seat: 1, way: [0, 0] });
    // The camera is against the map's left edge, and level with the lane.
    window.click(vec2(48.0 * 10.5, 336.0 + 96.0));
    assert_eq!(cell_of(window.rest(20).battle.heroes()[0].at), [10, 9]);
    window.click(vec2(10.0, 10.0) + vec2(20.5, 12.5) * (204.0 / 41.0));
    assert_eq!(cell_of(window.rest(20).battle.heroes()[0].at), [20, 12]);
}

#[test]
fn a_skill_that_cannot_be_cast_says_why() {
    let mut window = Window::on(draft());
    assert!(window.tap("Start").tap("Bolt").shows("No enemy in range"));
}

#[test]
fn the_shop_stops_the_clock_and_buys_and_sells() {
    let mut window = Window::on(draft());
    let tick = window.tap("Start").tap("Shop").battle.tick();
    window.tap("Item 1").tap("Buy for 100").tap("Item 2").tap("Buy for 200");
    assert_eq!(window.battle.seats()[0].items, [ItemId(2)]);
    window.tap("Your Item 2").tap("Sell for 180");
    assert_eq!((window.battle.seats()[0].gold, window.battle.tick()), (880, tick));
    assert_eq!(window.tap("Close").tap("Buy Item 3").battle.seats()[0].items, [ItemId(3)]);
}

#[test]
fn a_watcher_gives_no_command_and_can_have_the_battle_again() {
    let mut window = Window::on(draft().with(|it| it.settings.time_limit_seconds = 3.0));
    assert_eq!(window.tap("Watch").click(vec2(500.0, 400.0)), []);
    assert!(window.rest(24).shows("A draw"));
    assert!(window.tap("Again").battle.outcome().is_none() && window.battle.tick() > 0);
}
