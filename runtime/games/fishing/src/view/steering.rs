//! Turns keys, the stick and a held pointer into steering.

use std::f32::consts::TAU;

use bistro_engine::draw::Vec2;

use super::palette::SCREEN;
use super::scene::Scene;
use crate::round::{Command, Driver, Round};

/// A pointer or a stick gives one of so many directions, so that a recording stays small.
const DIRECTIONS: f32 = 32.0;
const DEAD_ZONE: f32 = 0.2;
/// How far from the fish, in the screen's pixels, a pointer asks for full speed.
const FULL_PULL: f32 = 70.0;
const AT_REST: [i8; 2] = [0, 0];

#[derive(Debug, Default)]
pub struct Steering {
    /// What was held in the last frame.
    held: [i8; 2],
}

/// Where the player points. It makes the water take the pointer, so call it before any button.
pub fn pointing(scene: &Scene) -> Vec2 {
    let touch = scene.frame.surface("water", SCREEN);
    let fish = scene.on_screen(scene.place_of(&scene.round.swimmers()[0]));
    let pull = touch.at.filter(|_| touch.held).map(|at| (at - fish) / FULL_PULL);
    let direction = scene.frame.input.direction();
    if direction == Vec2::ZERO { pull.unwrap_or_default() } else { direction }
}

impl Steering {
    /// With nothing pressed it gives no command, so that the past and a computer's play can be watched.
    pub fn steer(&mut self, round: &Round, way: Vec2) -> Option<Command> {
        let angle = (way.y.atan2(way.x) / TAU * DIRECTIONS).round() / DIRECTIONS * TAU;
        let strength = match way.length() {
            length if length > 0.6 => 100.0,
            length if length > DEAD_ZONE => 50.0,
            _ => 0.0,
        };
        let stick = Vec2::angled(angle) * strength;
        let held @ [x, y] = [stick.x.round() as i8, stick.y.round() as i8];
        let (before, player) = (std::mem::replace(&mut self.held, held), &round.swimmers()[0]);
        let is_theirs = player.driver == Some(Driver::Person);
        let is_news = match held {
            AT_REST => is_theirs && before != AT_REST,
            _ => !is_theirs || player.stick != Command::stick(x, y),
        };
        is_news.then_some(Command::Steer { x, y })
    }
}
