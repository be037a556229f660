//! The screen: its menu and cards, its controls, and what it draws.

use bistro_engine::Simulation;
use bistro_engine::draw::{DrawList, Shape, Vec2, vec2};
use bistro_engine::view::{Art, Frame, Input, Key, Language, SpriteSize, Touch, View};
use bistro_fishing::*;
use serde_json::json;

use crate::setup::*;

struct NoArt;

impl Art for NoArt {
    fn size_of(&self, _: &str) -> Option<SpriteSize> {
        None
    }
}

/// A round on show, which is given the screen's commands.
pub struct Window {
    round: Round,
    screen: Screen,
    time: f64,
    list: DrawList,
}

impl Window {
    pub fn new(round: Round) -> Self {
        let (screen, list) = Default::default();
        let mut window = Self { round, screen, time: 0.0, list };
        window.frame(Input::default());
        window
    }

    fn frame(&mut self, input: Input) -> Vec<Command> {
        let (input, commands) = (Input { time: self.time, ..input }, &mut Vec::new());
        let show = |frame: Frame| *commands = self.screen.show(&self.round, frame);
        self.list = Frame::run(Screen::SIZE, &input, &NoArt, Language::English, show).0;
        commands.iter().for_each(|command| self.round.apply(*command, |_, _| {}).unwrap());
        commands.clone()
    }

    fn wait(&mut self, seconds: f64) {
        self.time += seconds;
        self.frame(Input::default());
    }

    fn touch(&self, label: &str) -> Touch {
        Touch::none(self.list.regions.iter().find(|it| it.label == label).expect(label).id)
    }

    fn tap(&mut self, label: &str) {
        let touches = vec![Touch { tapped: true, ..self.touch(label) }];
        self.frame(Input { touches, ..Input::default() });
        self.wait(0.0);
    }

    /// Where on the screen this text is.
    fn place_of(&self, wanted: &str) -> Option<Vec2> {
        self.list.items.iter().find_map(|item| match &item.shape {
            Shape::Text { text, rect, .. } if text == wanted => {
                Some(item.transform.point(rect.center()))
            }
            _ => None,
        })
    }
}

#[test]
fn the_menu_chooses_a_mode_and_the_rivals_join() {
    let mut draft = draft(json!({"name": "Calm"}));
    let other = json!({"id": 2, "name": "Duel", "room": "pond", "rivals": [1], "join_seconds": 1});
    draft.modes.push(from(other));
    let mut window = Window::new(Pond::waiting(draft).round);
    window.tap("Duel");
    assert_eq!((window.round.mode().id, window.round.phase()), (ModeId(2), Phase::Waiting));
    window.tap("Play");
    assert!(window.place_of("Finding rivals…  0 / 1").is_some() && window.place_of("R1").is_none());
    window.round.advance_to(bistro_engine::Millis(1000), |_, _| {});
    window.wait(1.0);
    assert!(window.place_of("R1").is_some());
}

#[test]
fn the_menu_shows_that_there_are_more_modes_than_fit() {
    let mut draft = draft(json!({"name": "M1"}));
    let mode = |id| from(json!({"id": id, "name": format!("M{id}"), "room": "pond", "fish": 0}));
    draft.modes.extend((2..=7).map(mode));
    let mut window = Window::new(Pond::waiting(draft).round);
    window.tap("More >");
    window.tap("M7");
    assert!(window.round.mode().id == ModeId(7) && window.place_of("< More").is_some());
}

#[test]
fn keys_the_stick_and_a_held_pointer_steer_and_hands_at_rest_say_nothing() {
    let mut window = Window::new(Pond::new(json!({})).put(0, at(60, 20), 5).round.clone());
    let steer = |x, y| [Command::Steer { x, y }];
    let keys = Input { keys_held: vec![Key::Left, Key::Char('S')], ..Input::default() };
    assert_eq!(window.frame(keys.clone()), steer(-71, 71));
    assert_eq!(window.frame(keys), []);
    assert_eq!(window.frame(Input { stick: vec2(0.0, -0.4), ..Input::default() }), steer(0, -50));
    let touch = Touch { held: true, at: Some(vec2(800.0, 330.0)), ..window.touch("") };
    assert_eq!(window.frame(Input { touches: vec![touch], ..Input::default() }), steer(100, 0));
    assert_eq!(window.frame(Input::default()), steer(0, 0));
    assert_eq!(window.frame(Input::default()), []);
    window.tap("Pause");
    assert!(window.screen.is_paused());
    window.tap("Resume");
    assert!(!window.screen.is_paused());
}

#[test]
fn the_top_five_are_listed_and_rivals_off_the_screen_have_their_scores_on_its_edge() {
    let mut pond = Pond::new(json!({"rivals": [1, 2, 3, 4, 1, 2]}));
    for (index, score) in [(1, 60), (2, 70), (3, 50), (4, 40), (5, 30)] {
        pond.put(index, at(100, index as i32 * 6), score);
    }
    let window = Window::new(pond.put(0, at(60, 20), 45).put(6, at(5, 20), 17).round.clone());
    window.touch("1 R2 70. 2 R1 60. 3 R3 50. 4 You 45. 5 R4 40");
    let (left, right) = (window.place_of("17").unwrap(), window.place_of("30").unwrap());
    assert!(left.x < 60.0 && (left.y - 330.0).abs() < 1.0 && right.x > 780.0, "{left:?} {right:?}");
}

#[test]
fn no_panel_hides_the_player_in_a_corner_of_the_arena() {
    for corner in [at(0, 0), at(119, 0)] {
        let mut pond = Pond::new(json!({"rivals": [1, 1, 1, 1]}));
        let window = Window::new(pond.put(0, corner, 5).round.clone());
        let name = window.place_of("You 5").unwrap();
        let mut panels = window.list.regions.iter().filter(|region| !region.label.is_empty());
        assert!(name.y > 0.0 && panels.all(|panel| !panel.rect.contains(name)), "{name:?}");
    }
}

#[test]
fn only_the_fish_near_the_screen_are_drawn() {
    let shapes = |fish| Window::new(Pond::new(json!({"fish": fish})).round).list.items.len();
    // A plain fish is three or four shapes, and the screen shows a thirteenth of the pond.
    assert!((300..900).contains(&(shapes(2000) - shapes(0))));
}

#[test]
fn an_advertisement_revives_the_player_only_if_it_is_watched() {
    let mut pond = Pond::new(json!({"rivals": [STILL], "return_seconds": 5, "revival": true}));
    let mut window = Window::new(pond.put(1, at(10, 10), 99).pass(0.2).round.clone());
    window.wait(1.1);
    assert!(window.place_of("R1 ate you").is_some());
    window.tap("Watch an ad to revive");
    window.tap("Close, with no reward");
    window.wait(5.0);
    assert!(!window.round.swimmers()[0].is_alive());
    window.tap("Watch an ad to revive");
    window.wait(3.1);
    assert!(window.round.swimmers()[0].is_alive());
}
