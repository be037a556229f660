//! Turns keys, the stick and the pointer into a hero's commands.

use std::f32::consts::TAU;

use bistro_engine::draw::{Rect, Vec2};
use bistro_engine::fixed::Point;
use bistro_engine::view::{Input, Key, Touch};

use super::figures::outline;
use super::panel::{Pressed, advised_item};
use super::scene::{Scene, cell};
use crate::battle::{Command, Order};

const DEAD_ZONE: f32 = 0.25;
/// A stick points in one of so many directions, so that a trembling thumb gives few commands.
const DIRECTIONS: f32 = 24.0;
const SKILL_KEYS: [[char; 2]; 4] = [['1', 'J'], ['2', 'K'], ['3', 'L'], ['4', 'U']];

#[derive(Debug, Default)]
pub struct Steering {
    /// Whether it was steered in the last frame.
    was_steering: bool,
    /// Whether the pointer was down on the ground, and not on an enemy, in the last frame.
    is_leading: Option<bool>,
    /// Whether Space has been down since a menu, and so is not meant for the hero.
    is_stale: bool,
}

/// What the pointer does, in the map's pixels.
pub struct Pointing {
    pub field: Touch,
    pub small_map: Touch,
    pub window: Rect,
}

impl Steering {
    /// For a frame in which a card has the keys. The hero stops if it was being steered.
    pub fn rest(&mut self, scene: Scene) -> Option<Command> {
        let stop = Command::Steer { seat: scene.shown as u8, way: [0, 0] };
        let was_steering = self.was_steering && scene.battle.state.is_running();
        *self = Self { is_stale: true, ..Self::default() };
        (was_steering && scene.own.is_some()).then_some(stop)
    }

    /// With nothing pressed it gives no command, so that the past and the computer's play can be watched.
    pub fn commands(&mut self, scene: Scene, pointing: &Pointing, panel: &Pressed) -> Vec<Command> {
        let (input, seat) = (scene.frame.input, scene.shown as u8);
        let mut commands = Vec::from_iter(self.movement(scene));
        if scene.own.is_none() {
            return commands;
        }
        commands.extend(self.click(scene, pointing).filter(|_| commands.is_empty()));
        let is_cast = |(slot, keys): &(usize, [char; 2])| {
            panel.skill == Some(*slot) || input.was_pressed(&keys.map(Key::Char))
        };
        let cast = SKILL_KEYS.into_iter().enumerate().find(is_cast);
        commands.extend(cast.map(|(slot, _)| Command::Cast { seat, slot: slot as u8 }));
        if panel.recall || input.was_pressed(&[Key::Char('H')]) {
            commands.push(Command::Recall { seat });
        }
        if panel.buy || input.was_pressed(&[Key::Char('F')]) {
            commands.extend(advised_item(scene).map(|item| Command::Buy { seat, item }));
        }
        commands
    }

    /// Attacking outranks steering while there is something to attack.
    fn movement(&mut self, scene: Scene) -> Option<Command> {
        let (input, seat) = (scene.frame.input, scene.shown as u8);
        let order = scene.battle.seats()[scene.shown].order;
        let is_held = input.keys_held.contains(&Key::Space);
        self.is_stale &= is_held;
        let (is_pressed, way) = (input.was_pressed(&[Key::Space]), way_of(input));
        let was_steering = std::mem::replace(&mut self.was_steering, way.is_some());
        if order == Order::Fight {
            return None;
        } else if !self.is_stale && (is_held || is_pressed) && has_prey(scene, way.is_some()) {
            let is_busy = !is_pressed && matches!(order, Order::Attack(_));
            return (!is_busy).then_some(Command::Attack { seat, target: None });
        }
        match way {
            Some(way) if order != Order::Steer(way) || scene.own.is_none() => {
                Some(Command::Steer { seat, way })
            }
            None if was_steering && matches!(order, Order::Steer(_)) => {
                Some(Command::Steer { seat, way: [0, 0] })
            }
            _ => None,
        }
    }

    /// A press on an enemy attacks it. One on the ground leads the hero for as long as it is held.
    fn click(&mut self, scene: Scene, pointing: &Pointing) -> Option<Command> {
        let Pointing { field, small_map, window } = pointing;
        let (seat, hero) = (scene.shown as u8, scene.hero());
        let go = |at: Vec2| Command::Go { seat, to: Point::from_pixels(at.x.into(), at.y.into()) };
        let pressed = field.at.filter(|_| field.held || field.tapped).map(|at| at + window.min);
        let was_leading = self.is_leading.take();
        let Some(at) = pressed.filter(|_| hero.is_alive()) else {
            return small_map.at.filter(|_| small_map.tapped).map(go);
        };
        let enemies = scene.battle.fighters().iter().filter(|it| it.who.side != hero.who.side);
        let under = enemies.filter(|it| it.is_alive() && outline(scene, it).contains(at));
        let enemy =
            under.max_by_key(|it| (it.is_hero(), it.at.y)).filter(|_| was_leading.is_none());
        self.is_leading = field.held.then_some(was_leading.unwrap_or(enemy.is_none()));
        let is_going = match scene.battle.seats()[scene.shown].order {
            Order::Go(goal) => (goal.pixels() - at).length() < cell() / 2.0,
            _ => false,
        };
        let is_open =
            scene.battle.layout().ground.is_open(Point::from_pixels(at.x.into(), at.y.into()));
        match (enemy, was_leading) {
            (Some(enemy), _) => Some(Command::Attack { seat, target: Some(enemy.number) }),
            (None, None) => Some(go(at)),
            (None, Some(is_leading)) => (is_leading && is_open && !is_going).then(|| go(at)),
        }
    }
}

fn way_of(input: &Input) -> Option<[i8; 2]> {
    let way = Some(input.direction()).filter(|way| way.length() > DEAD_ZONE)?;
    let way = Vec2::angled((way.y.atan2(way.x) / TAU * DIRECTIONS).round() * TAU / DIRECTIONS);
    Some([way.x, way.y].map(|it| (it * 100.0).round() as i8))
}

/// A hero that is being steered turns aside only for what is close.
fn has_prey(scene: Scene, is_steered: bool) -> bool {
    let (hero, sight) = (scene.hero(), scene.content.rules().sight);
    let extra = if is_steered { sight / 3 } else { sight };
    let mut enemies = scene.battle.fighters().iter().filter(|it| it.is_open_to(hero.who.side));
    let is_near = enemies.any(|it| hero.at.is_within(it.at, hero.reach_for(it) + extra));
    is_near && hero.is_alive() && scene.own.is_some()
}
