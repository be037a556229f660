//! The game's screen: the court, the scoreboard and the keys, and the menu or the result over them.

mod ball;
mod calls;
mod court;
mod figure;
mod key_help;
mod menu;
mod palette;
mod players;
mod pose;
mod result;
mod scene;
mod scoreboard;
mod steering;
mod words;

use bistro_engine::draw::{Color, Vec2};
use bistro_engine::view::dialog::Choice;
use bistro_engine::view::motion::Aftermath;
use bistro_engine::view::{Frame, Input, Key, Language, StickButton, View};

use crate::game::{Command, Driver, Event, Game, Shot};
use crate::side::Side;
use palette::THEME;
use scene::Scene;
use steering::Steering;
use words::Words;

/// The seconds from a game's end to its result, while the last basket is seen.
const RESULT_DELAY: f32 = 1.5;
/// By then all that moves after a game has come to rest.
const AFTERMATH: f32 = 4.5;

/// Shows a [`Game`], and turns keys, a stick and taps into its commands. The guest of a match sees
/// it mirrored, and so plays from the left too.
#[derive(Debug, Default)]
pub struct Screen {
    steering: Steering,
    menu: Choice,
    result: Choice,
    /// While the game is paused.
    pause: Option<Choice>,
    aftermath: Aftermath,
}

impl Screen {
    fn play(&mut self, game: &Game, frame: Frame) -> Vec<Command> {
        if frame.input.seat.is_none() && scoreboard::pause_button(frame) {
            self.pause = self.pause.is_none().then(Choice::default);
        }
        let Some(choice) = &mut self.pause else {
            return self.steering.commands(game, frame.input);
        };
        // Whatever was held is let go, or the player would run on after the pause.
        let mut commands = self.steering.commands(game, &Input::default());
        self.steering.rest(frame.input);
        let words = Words(frame.language);
        let labels = [words.resume(), words.give_up()];
        if let Some(chosen) = THEME.ask(frame, choice, "pause", words.paused(), &labels) {
            commands.extend((chosen == 1).then(|| Command::Start { court: game.court().into() }));
            self.pause = None;
        }
        commands
    }
}

impl View for Screen {
    type Game = Game;

    const SIZE: Vec2 = scene::SCREEN.max;
    const SOUNDS: &[&str] = &[
        "whistle", "bounce", "drive", "swish", "dunk", "rim", "block", "steal", "skill", "win",
        "lose",
    ];
    const STICK: Option<&[StickButton]> = Some(&[
        StickButton { key: Key::Char('W'), label: |language| Words(language).shoot() },
        StickButton { key: Key::Char('S'), label: |language| Words(language).dash() },
        StickButton { key: Key::Char('E'), label: |language| Words(language).skill() },
    ]);

    fn sound(game: &Game, event: Event) -> Option<&'static str> {
        Self::sound_at(game, event, None)
    }

    fn sound_at(game: &Game, event: Event, seat: Option<u8>) -> Option<&'static str> {
        let is_ours = |side: Side| match seat {
            Some(seat) => side == Side::of_seat(seat),
            None => side == Side::Left || game.driver(side) == Some(Driver::Person),
        };
        Some(match event {
            Event::TipOff | Event::ShotClock(_) => "whistle",
            Event::Bounced => "bounce",
            Event::Drove(_) => "drive",
            Event::Scored { kind: Shot::Dunk, .. } => "dunk",
            Event::Scored { .. } => "swish",
            Event::Missed(_) => "rim",
            Event::Blocked(_) | Event::Stopped(_) => "block",
            Event::Stole(_) => "steal",
            Event::Skill(_) => "skill",
            Event::Ended { winner } if winner.is_some_and(is_ours) => "win",
            Event::Ended { .. } => "lose",
            Event::Seated { .. } | Event::Shot { .. } | Event::Rebounded(_) => return None,
        })
    }

    fn match_name(game: &Game, frame: Frame) -> String {
        frame.room_name(scene::room_of(game)).into()
    }

    fn seat_label(_game: &Game, seat: u8, language: Language) -> (String, Color) {
        (Words(language).team(Side::of_seat(seat)).into(), palette::of(Side::of_seat(seat)))
    }

    fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    fn show(&mut self, game: &Game, frame: Frame) -> Vec<Command> {
        let scene = Scene::new(game, frame, self.aftermath.follow(game, frame, AFTERMATH));
        court::draw_behind(&scene);
        if game.is_waiting() && frame.input.seat.is_none() {
            court::draw_in_front(&scene);
            self.pause = None;
            self.steering.rest(frame.input);
            return menu::show(game, frame, &mut self.menu);
        }
        scoreboard::draw(&scene, frame);
        players::draw(&scene);
        ball::draw(&scene);
        court::draw_in_front(&scene);
        calls::draw(&scene);
        let Some(seconds) = scene.aftermath else {
            self.result = Choice::default();
            key_help::draw(&scene, frame);
            return self.play(game, frame);
        };
        self.pause = None;
        self.steering.rest(frame.input);
        match seconds >= RESULT_DELAY {
            true => result::show(&scene, frame, &mut self.result, seconds - RESULT_DELAY),
            false => Vec::new(),
        }
    }
}
