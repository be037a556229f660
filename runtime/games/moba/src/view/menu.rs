//! The card before a battle, on which the player chooses a map, a hero and the enemy.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::dialog::{button_height, cycled};
use bistro_engine::view::{Frame, Key};

use super::palette::{self, THEME};
use super::scene::Scene;
use super::words::Words;
use crate::battle::{Battle, Command};
use crate::side::Side;

#[derive(Debug, Default)]
pub struct Menu {
    /// The seat of the chosen hero.
    pub seat: usize,
    /// The name of the computer player who has the red side, or `None` for the first.
    enemy: Option<String>,
}

/// Such as "Valley · 5 against 5".
pub fn match_name(battle: &Battle, frame: Frame) -> String {
    let room = battle.content.room_of(battle.match_id());
    let count = |side| battle.setup().heroes.iter().filter(|it| it.0 == side).count();
    let versus = Words(frame.language).versus(Side::BOTH.map(count));
    format!("{} · {versus}", room.map_or("", |room| frame.room_name(room)))
}

impl Menu {
    pub fn show(&mut self, scene: Scene) -> Vec<Command> {
        let (frame, words, players) = (scene.frame, scene.words, scene.content.players());
        let card =
            THEME.sized_card(frame, vec2(860.0, if frame.input.has_stick { 620.0 } else { 560.0 }));
        let (top, style) = (card.at(Align::TOP), TextStyle::bold(40.0, palette::GOLD));
        frame.canvas.text(top + vec2(0.0, 42.0), Align::CENTER, 500.0, words.title(), style);
        let other_map = show_maps(scene, card);
        self.show_heroes(scene, top + vec2(0.0, 150.0));
        draw_skills(scene, card.min + vec2(0.0, 340.0));

        let row = players.iter().position(|it| Some(&it.name) == self.enemy.as_ref()).unwrap_or(0);
        let enemy =
            words.opponents(frame.text_of("players", players[row].id, "name", &players[row].name));
        let button = |id, left: f32, right: f32, label: &str| {
            let bottom = card.max.y - 22.0;
            let rect = Rect::new(
                card.min.x + left,
                bottom - button_height(frame),
                card.min.x + right,
                bottom,
            );
            THEME.button(frame, (id, 0), rect, label, id == "play").tapped
        };
        if button("enemy", 28.0, 360.0, &enemy) || frame.input.was_pressed(&[Key::Char('E')]) {
            self.enemy = Some(players[(row + 1) % players.len()].name.clone());
        }
        let watches = button("watch the computer", 372.0, 552.0, words.watch());
        let plays = button("play", 564.0, 832.0, words.play());
        if !(plays || watches || frame.input.was_pressed(&[Key::Enter, Key::Space])) {
            return Vec::from_iter(other_map);
        }
        let red =
            (0..scene.battle.seats().len()).filter(|it| scene.battle.side_of(*it) == Side::Red);
        let red =
            red.map(|it| Command::Computer { seat: it as u8, player: players[row].name.clone() });
        red.chain((!watches).then_some(Command::Steer { seat: self.seat as u8, way: [0, 0] }))
            .collect()
    }

    fn show_heroes(&mut self, scene: Scene, top: Vec2) {
        let (frame, heroes) = (scene.frame, scene.battle.heroes());
        let count = heroes.iter().filter(|hero| hero.who.side == Some(Side::Blue)).count();
        let step =
            |arrow, letter| usize::from(frame.input.was_pressed(&[arrow, Key::Char(letter)]));
        self.seat = (self.seat.min(count - 1) + count + step(Key::Right, 'D')
            - step(Key::Left, 'A'))
            % count;
        let style = TextStyle::plain(20.0, palette::DIM);
        frame.canvas.text(top, Align::CENTER, 400.0, scene.words.choose_hero(), style);
        for (seat, hero) in heroes.iter().enumerate().take(count) {
            let middle = top + vec2(158.0 * (seat as f32 - (count - 1) as f32 / 2.0), 96.0);
            let (rect, name) =
                (Rect::from_center_size(middle, vec2(148.0, 150.0)), scene.unit_name(hero.unit()));
            let label = scene.words.of_side(hero.who.side, name);
            if THEME.blank(frame, ("hero", seat), rect, &label, seat == self.seat).tapped {
                self.seat = seat;
            }
            scene.portrait(frame.canvas, hero.who, middle - vec2(0.0, 18.0), 48.0);
            let style =
                TextStyle::bold(23.0, if seat == self.seat { palette::INK } else { palette::TEXT });
            frame.canvas.text(middle + vec2(0.0, 50.0), Align::CENTER, 136.0, name, style);
        }
    }
}

/// The match's name between two arrows. Gives the command for another.
fn show_maps(scene: Scene, card: Rect) -> Option<Command> {
    let (frame, words, matches) = (scene.frame, scene.words, &scene.content.draft().matches);
    let (middle, style) =
        (card.at(Align::TOP) + vec2(0.0, 98.0), TextStyle::bold(26.0, palette::TEXT));
    frame.canvas.text(middle, Align::CENTER, 440.0, &match_name(scene.battle, frame), style);
    let arrows = [
        (-1, words.previous_map(), [Key::Up, Key::Char('W')]),
        (1, words.next_map(), [Key::Down, Key::Char('S')]),
    ];
    let mut chosen = None;
    for (step, label, keys) in arrows.into_iter().filter(|_| matches.len() > 1) {
        let at = middle + vec2(step as f32 * 290.0, 0.0);
        let rect = Rect::from_center_size(at, Vec2::splat(button_height(frame)));
        if THEME.arrow(frame, "map", rect, label, step) || frame.input.was_pressed(&keys) {
            chosen = Some(cycled(matches, |it| it.id == scene.battle.match_id(), step).id);
        }
    }
    chosen.map(Command::Start)
}

fn draw_skills(scene: Scene, corner: Vec2) {
    let skills = scene.skills_of(scene.hero());
    let step = if scene.frame.input.has_stick { 148.0 } else { 140.0 } / skills.len().max(3) as f32;
    for (line, skill) in skills.into_iter().enumerate() {
        let canvas = scene.frame.canvas.at(corner + vec2(40.0, step * (line as f32 + 0.4)), 1.0);
        let (name, icon) =
            (scene.skill_name(skill), Align::LEFT.place(Vec2::ZERO, Vec2::splat(step - 2.0)));
        scene.icon(canvas, skill.icon.as_deref(), name, icon);
        canvas.text(
            vec2(58.0, 0.0),
            Align::LEFT,
            190.0,
            name,
            TextStyle::bold(22.0, palette::TEXT),
        );
        let what = scene.skill_words(skill, scene.hero());
        canvas.text(
            vec2(256.0, 0.0),
            Align::LEFT,
            530.0,
            &what,
            TextStyle::plain(21.0, palette::DIM),
        );
    }
}
