//! Turns keys and the stick into each person's byte of buttons.

use bistro_engine::view::{Input, Key};

use crate::game::{Buttons, Command, Driver, Game};
use crate::side::Side;

type KeySet = [(Key, Buttons); 7];

/// One person has both sets. Two at one keyboard have one each.
const KEY_SETS: [KeySet; 2] = [
    [
        (Key::Char('A'), Buttons::LEFT),
        (Key::Char('D'), Buttons::RIGHT),
        (Key::Char('W'), Buttons::JUMP),
        (Key::Space, Buttons::JUMP),
        (Key::Char('S'), Buttons::DASH),
        (Key::Char('E'), Buttons::SKILL),
        (Key::Char('Q'), Buttons::SKILL),
    ],
    [
        (Key::Left, Buttons::LEFT),
        (Key::Right, Buttons::RIGHT),
        (Key::Up, Buttons::JUMP),
        (Key::Char('J'), Buttons::JUMP),
        (Key::Down, Buttons::DASH),
        (Key::Char('K'), Buttons::DASH),
        (Key::Char('L'), Buttons::SKILL),
    ],
];
const DEAD_ZONE: f32 = 0.3;

#[derive(Debug, Default)]
pub struct Steering {
    /// What was held for each side in the last frame.
    held: [Buttons; 2],
    /// Keys that have been down since before the game, such as the one that started it.
    stale: Vec<Key>,
}

impl Steering {
    /// For a frame in which there is nobody to steer.
    pub fn rest(&mut self, input: &Input) {
        *self = Self { held: Default::default(), stale: input.keys_held.clone() };
    }

    /// With nothing pressed it gives no command, so that the past and the computer's play can be watched.
    pub fn commands(&mut self, game: &Game, input: &Input) -> Vec<Command> {
        self.stale.retain(|key| input.keys_held.contains(key) && !input.keys_pressed.contains(key));
        let people = match (input.seat, game.driver(Side::Right)) {
            (Some(seat), _) => vec![(Side::of_seat(seat), &KEY_SETS[..])],
            (None, Some(Driver::Person)) => {
                Side::BOTH.into_iter().zip(KEY_SETS.chunks(1)).collect()
            }
            (None, _) => vec![(Side::Left, &KEY_SETS[..])],
        };
        let mut commands = Vec::new();
        for (side, sets) in people {
            let way = if input.stick.x.abs() > DEAD_ZONE { input.stick.x.signum() } else { 0.0 };
            let fresh = input.keys_held.iter().filter(|key| !self.stale.contains(key));
            let now = buttons(fresh, sets) | Buttons::towards(way as i32);
            // A key that went down and up within the frame is sent as both.
            let during = now | buttons(input.keys_pressed.iter(), sets);
            let is_mirrored = input.seat.is_some() && side == Side::Right;
            let [now, during] =
                [now, during].map(|it| if is_mirrored { it.mirrored() } else { it });

            let seat = &game.state.seats[side.index()];
            let is_theirs = seat.driver == Some(Driver::Person);
            let has_changed = std::mem::replace(&mut self.held[side.index()], now) != now;
            let is_news = match now {
                Buttons::NONE => is_theirs && has_changed,
                _ => !is_theirs || seat.held != now,
            };
            let steps = [(during, during != now), (now, during != now || is_news)];
            let steps = steps.into_iter().filter(|step| step.1);
            commands.extend(steps.map(|(buttons, _)| Command::Hold { side, buttons }));
        }
        commands
    }
}

fn buttons<'a>(keys: impl Iterator<Item = &'a Key>, sets: &[KeySet]) -> Buttons {
    let meanings = keys.filter_map(|key| sets.as_flattened().iter().find(|it| it.0 == *key));
    meanings.fold(Buttons::NONE, |all, (_, button)| all | *button)
}
