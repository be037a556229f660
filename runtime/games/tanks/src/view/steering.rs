//! Turns keys, the stick and the fire button into steering.

use bistro_engine::draw::Vec2;
use bistro_engine::view::{Input, Key};

use crate::battle::{Battle, Command, Controls, Driver};
use crate::geometry::Direction;

/// One person's keys: the directions clockwise from up, and then two that fire.
type KeySet = [Key; 6];

const KEY_SETS: [KeySet; 2] = [
    [Key::Char('W'), Key::Char('D'), Key::Char('S'), Key::Char('A'), Key::Space, Key::Char('F')],
    [Key::Up, Key::Right, Key::Down, Key::Left, Key::Enter, Key::Char('L')],
];
const DEAD_ZONE: f32 = 0.35;

#[derive(Debug, Default)]
pub struct Steering {
    /// What each person held in the last frame.
    held: [Controls; 2],
    /// Keys that have been down since before the battle, such as the one that started it.
    stale: Vec<Key>,
}

/// The seats that the two sets of keys steer. They are the same unless two people share the keyboard.
pub fn seats_of_keys(battle: &Battle, input: &Input) -> [u8; 2] {
    let mut others = (0..).zip(battle.seats()).skip(1);
    let second = others.find(|(_, seat)| seat.driver == Some(Driver::Person));
    input.seat.map_or([0, second.map_or(0, |(index, _)| index)], |own| [own; 2])
}

impl Steering {
    /// For a frame in which there is nothing to steer.
    pub fn rest(&mut self, input: &Input) {
        *self = Self { held: Default::default(), stale: input.keys_held.clone() };
    }

    /// With nothing pressed it gives no command, so that the past and a computer's play can be watched.
    pub fn commands(&mut self, battle: &Battle, input: &Input, fire_button: bool) -> Vec<Command> {
        self.stale.retain(|key| input.keys_held.contains(key) && !input.keys_pressed.contains(key));
        let held =
            Vec::from_iter(input.keys_held.iter().copied().filter(|it| !self.stale.contains(it)));
        let people = match seats_of_keys(battle, input) {
            [first, second] if first == second => vec![(first, &KEY_SETS[..])],
            [first, second] => vec![(first, &KEY_SETS[..1]), (second, &KEY_SETS[1..])],
        };
        let (mut commands, first) = (Vec::new(), people[0].0);
        for ((index, sets), before) in people.into_iter().zip(&mut self.held) {
            let (mut now, tapped) = (controls(&held, sets), controls(&input.keys_pressed, sets));
            if index == first {
                now.direction = now.direction.or(direction_of(input.stick));
                now.fire |= fire_button;
            }
            // A key that went down and up within the frame is sent as both.
            let during = Controls {
                direction: now.direction.or(tapped.direction),
                fire: now.fire || tapped.fire,
            };
            let seat = &battle.seats()[usize::from(index)];
            let is_theirs = seat.driver == Some(Driver::Person);
            let is_news = match now == Controls::default() {
                true => is_theirs && *before != now,
                false => !is_theirs || seat.held != now,
            };
            let steps = [(during, during != now), (now, during != now || is_news)];
            for (Controls { direction, fire }, _) in steps.into_iter().filter(|step| step.1) {
                commands.push(Command::Steer { seat: index, direction, fire });
            }
            *before = now;
        }
        commands
    }
}

/// Of several directions, the last to go down counts.
fn controls(keys: &[Key], sets: &[KeySet]) -> Controls {
    let role = |key: &Key| sets.iter().find_map(|set| set.iter().position(|it| it == key));
    let mut roles = keys.iter().rev().filter_map(role);
    let fire = roles.clone().any(|role| role >= Direction::ALL.len());
    Controls { direction: roles.find_map(|role| Direction::ALL.get(role).copied()), fire }
}

fn direction_of(stick: Vec2) -> Option<Direction> {
    (stick.length() > DEAD_ZONE).then(|| match stick.x.abs() > stick.y.abs() {
        true if stick.x < 0.0 => Direction::Left,
        true => Direction::Right,
        false if stick.y < 0.0 => Direction::Up,
        false => Direction::Down,
    })
}
