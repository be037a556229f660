//! The battle's screen: the field, a panel beside it, and the menu or the result over the field.

mod effects;
mod ground;
mod key_help;
mod menu;
mod palette;
mod panel;
mod result;
mod scene;
mod steering;
mod tanks;
mod words;

use bistro_engine::draw::{Color, Rect, Vec2, vec2};
use bistro_engine::view::dialog::Choice;
use bistro_engine::view::motion::Aftermath;
use bistro_engine::view::{Frame, Input, Key, Language, StickButton, View};

use crate::battle::{Battle, Command, Driver, Event};
use crate::side::Side;
use scene::Scene;
use steering::Steering;
use words::Words;

/// The seconds from a battle's end to its result, while the last explosion plays.
const RESULT_DELAY: f32 = 1.6;
/// By then all that moves after a battle has come to rest.
const AFTERMATH: f32 = 4.0;

/// Shows a [`Battle`], and turns keys, a stick and taps into its commands.
#[derive(Debug, Default)]
pub struct Screen {
    steering: Steering,
    menu: Choice,
    result: Choice,
    /// While the battle is paused.
    pause: Option<Choice>,
    aftermath: Aftermath,
}

impl Screen {
    /// Where the 26 × 26 cells lie on the screen.
    pub const FIELD: Rect = scene::FIELD;
}

impl View for Screen {
    type Game = Battle;

    const SIZE: Vec2 = vec2(900.0, 660.0);
    const SOUNDS: &[&str] = &["shoot", "brick", "explode", "powerup", "win", "lose"];
    const STICK: Option<&[StickButton]> =
        Some(&[StickButton { key: Key::Char('F'), label: |language| Words(language).fire() }]);

    fn sound(battle: &Battle, event: Event) -> Option<&'static str> {
        Self::sound_at(battle, event, None)
    }

    fn sound_at(battle: &Battle, event: Event, seat: Option<u8>) -> Option<&'static str> {
        let people = || battle.seats().iter().filter(|it| it.driver == Some(Driver::Person));
        // With nobody at the controls, the watcher is taken to be for the first side.
        let is_ours = |side: Side| match (seat, people().next()) {
            (Some(own), _) => battle.seats()[usize::from(own)].side == side,
            (None, Some(_)) => people().any(|seat| seat.side == side),
            (None, None) => side.index() == 0,
        };
        Some(match event {
            // The waves fire all the time, and would drown the rest.
            Event::Fired(by) if by.seat.is_some() => "shoot",
            Event::Bricks { by, .. } if by.seat.is_some() => "brick",
            Event::Destroyed { .. } | Event::BaseFell { .. } => "explode",
            Event::Collected { .. } => "powerup",
            Event::Ended { winner, .. } if winner.is_some_and(is_ours) => "win",
            Event::Ended { .. } => "lose",
            _ => return None,
        })
    }

    fn match_name(battle: &Battle, frame: Frame) -> String {
        let heading = panel::stage_heading(battle, Words(frame.language));
        format!("{heading} · {}", panel::stage_name(battle, frame))
    }

    fn seat_label(battle: &Battle, seat: u8, language: Language) -> (String, Color) {
        let color = palette::of(battle.seats()[usize::from(seat)].side, Some(seat));
        (panel::place_name(battle, seat.into(), Words(language)), color)
    }

    fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    fn show(&mut self, battle: &Battle, frame: Frame) -> Vec<Command> {
        let aftermath = self.aftermath.follow(battle, frame, AFTERMATH);
        if aftermath.is_none() {
            self.result = Choice::default();
        }
        frame.canvas.fill(Rect::from_min_size(Vec2::ZERO, Self::SIZE), 0.0, palette::BACKDROP);
        frame.canvas.card(
            Self::FIELD.expand(Vec2::splat(7.0)),
            9.0,
            palette::INK,
            (3.0, palette::RIM),
        );
        let scene = Scene::new(battle, frame, aftermath);
        ground::draw_below(&scene);
        effects::draw_below(&scene);
        tanks::draw(&scene);
        ground::draw_above(&scene);
        effects::draw_above(&scene);

        let panel::Pressed { mut commands, fire, menu } = panel::show(battle, frame);
        if battle.state.is_running() {
            if menu {
                self.pause = self.pause.is_none().then(Choice::default);
            }
            let Some(choice) = &mut self.pause else {
                commands.splice(0..0, self.steering.commands(battle, frame.input, fire));
                return commands;
            };
            // Whatever was held is let go, or the tank would drive on after the pause.
            commands.extend(self.steering.commands(battle, &Input::default(), false));
            self.steering.rest(frame.input);
            let words = Words(frame.language);
            let labels = [words.resume(), words.give_up()];
            if let Some(chosen) =
                palette::THEME.ask(frame, choice, "paused", words.paused(), &labels)
            {
                let give_up = Command::Start { stage: battle.stage(), carry_on: false };
                commands.extend((chosen == 1).then_some(give_up));
                self.pause = None;
            }
            return commands;
        }
        self.pause = None;
        self.steering.rest(frame.input);
        match aftermath {
            None if frame.input.seat.is_some() => {}
            None => commands.extend(menu::show(battle, frame, &mut self.menu)),
            Some(seconds) if seconds >= RESULT_DELAY => {
                commands.extend(result::show(
                    battle,
                    frame,
                    &mut self.result,
                    seconds - RESULT_DELAY,
                ));
            }
            Some(_) => {}
        }
        commands
    }
}
