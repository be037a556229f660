//! The screen: its menu, its keys, and the guest's mirror.

use bistro_basketball::*;
use bistro_engine::Simulation;
use bistro_engine::draw::{Color, DrawList, Rect, Shape, Sprite, Vec2, vec2};
use bistro_engine::view::{Art, Frame, Input, Key, Language, SpriteSize, Touch, View};

use crate::setup::*;

struct AllArt;

impl Art for AllArt {
    fn size_of(&self, _: &str) -> Option<SpriteSize> {
        let size = Vec2::splat(200.0);
        Some(SpriteSize { size, trimmed: Rect::from_min_size(Vec2::ZERO, size) })
    }
}

fn show(screen: &mut Screen, game: &Game, input: Input) -> (DrawList, Vec<Command>) {
    Frame::run(Screen::SIZE, &input, &AllArt, Language::English, |it| screen.show(game, it))
}

fn tap(screen: &mut Screen, court: &mut Court, label: &str) {
    let (list, _) = show(screen, &court.game, Input::default());
    let region = list.regions.iter().find(|it| it.label == label).expect(label).id;
    let touches = vec![Touch { tapped: true, ..Touch::none(region) }];
    for command in show(screen, &court.game, Input { touches, ..Input::default() }).1 {
        court.apply(command);
    }
}

fn sprites(game: &Game, seat: Option<u8>, name: &str) -> Vec<Sprite> {
    let (list, _) = show(&mut Screen::default(), game, Input { seat, ..Input::default() });
    let sprite = |shape| if let Shape::Sprite(it) = shape { Some(it) } else { None };
    list.items.into_iter().filter_map(|it| sprite(it.shape)).filter(|it| it.name == name).collect()
}

#[test]
fn the_menu_picks_a_rival_who_plays_at_their_own_level_and_a_win_leads_to_the_next() {
    let game =
        Game::start(edited(|it| it.settings.time_limit_seconds = 1.0), &Scenario::default(), 1);
    let (mut screen, mut court) = (Screen::default(), Court { game, events: Vec::new() });
    ["Next rival", "Play"].into_iter().for_each(|label| tap(&mut screen, &mut court, label));
    let drivers = |court: &Court| Side::BOTH.map(|side| court.game.driver(side).unwrap());
    assert_eq!(drivers(&court), [Driver::Person, Driver::Computer(LevelId(1))]);
    court.set(|save| save["score"][0] = 3.into());
    tap(&mut screen, court.ticks(200), "Next rival");
    assert_eq!(drivers(&court), [Driver::Person, Driver::Computer(LevelId(2))]);
    assert_eq!((court.game.character(Right), court.game.score(Left)), (CharacterId(2), 0));
}

#[test]
fn two_people_at_one_keyboard_have_a_set_of_keys_each() {
    let input = Input { keys_held: vec![Key::Char('D'), Key::Up], ..Input::default() };
    let hold = |side, buttons| Command::Hold { side, buttons };
    let commands = show(&mut Screen::default(), &Court::new(content()).game, input).1;
    assert_eq!(commands, [hold(Left, Buttons::RIGHT), hold(Right, Buttons::JUMP)]);
}

#[test]
fn the_guest_sees_the_court_mirrored_and_their_input_is_mirrored_back() {
    let game = Court::with_ball(content(), 2.0, 5.0).game;
    let [host, guest] = [0, 1].map(|seat| sprites(&game, Some(seat), "player"));
    let [left, right] = sprites(&game, None, "hoop").try_into().unwrap();
    let mirror = left.rect.center().x + right.rect.center().x;
    assert_eq!(host.len(), 2);
    // Each has their own player in front.
    for (host, guest) in host.iter().zip(guest.iter().rev()) {
        assert!((host.rect.center().x + guest.rect.center().x - mirror).abs() < 0.01);
        assert_ne!(host.mirrored, guest.mirrored);
    }
    let by_key = Input { keys_held: vec![Key::Right, Key::Space], ..Input::default() };
    let by_stick = Input { keys_held: vec![Key::Space], stick: vec2(0.8, 0.0), ..Input::default() };
    for input in [by_key, by_stick] {
        for (seat, side, way) in [(0, Left, Buttons::RIGHT), (1, Right, Buttons::LEFT)] {
            let input = Input { seat: Some(seat), ..input.clone() };
            let commands = show(&mut Screen::default(), &game, input).1;
            assert_eq!(commands, [Command::Hold { side, buttons: way | Buttons::JUMP }]);
        }
    }
}

#[test]
fn two_who_look_the_same_wear_their_sides_colours() {
    let tints = |content, name| {
        let drawn = sprites(&Court::new(content).game, None, name);
        Vec::from_iter(drawn.iter().map(|it| it.tint))
    };
    let colours = [1, 0]
        .map(|seat| Screen::seat_label(&Court::new(content()).game, seat, Language::English).1);
    assert_eq!(tints(content(), "player"), colours);
    let with_kit = || edited(|it| it.settings.team_kit_sprite = Some("kit".into()));
    assert_eq!(tints(with_kit(), "kit"), colours);
    assert_eq!(tints(with_kit(), "player"), [Color::WHITE; 2]);
    let mut unlike = with_kit().draft().clone();
    unlike.points.0.insert("other".into(), unlike.points.0["player"].clone());
    unlike.characters[1].sprite = "other".into();
    assert_eq!(tints(Content::new(unlike).unwrap(), "kit"), []);
}

#[test]
fn a_character_is_drawn_at_their_height_and_their_legs_move_as_they_run() {
    let content =
        edited(|it| (it.characters[0].height, it.characters[0].leg) = (3.0, Some("leg".into())));
    let mut court = Court::with_ball(content, -5.0, 5.0);
    let [short, tall] = sprites(&court.game, None, "player").try_into().unwrap();
    assert!((tall.rect.height() / short.rect.height() - 1.5).abs() < 0.001);
    court.hold(Left, Buttons::RIGHT);
    let angles =
        Vec::from_iter((0..12).map(|_| sprites(&court.ticks(3).game, None, "leg")[0].angle));
    assert!(angles.iter().any(|it| *it > 0.3) && angles.iter().any(|it| *it < -0.3), "{angles:?}");
}
