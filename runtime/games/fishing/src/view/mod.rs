//! The round's screen: the water round one swimmer, with panels, the menu or a card over it.

mod arrows;
mod cards;
mod effects;
mod figure;
mod fish;
mod joining;
mod menu;
mod palette;
mod panels;
mod scene;
mod steering;
mod swimmers;
mod water;
mod words;

use bistro_engine::draw::Vec2;
use bistro_engine::view::dialog::Choice;
use bistro_engine::view::motion::Timer;
use bistro_engine::view::{Frame, RewardedAd, StickButton, View};

use crate::content::Effect;
use crate::round::{Command, Driver, Event, Phase, Round};
use crate::units::{SECOND, Tick};
use cards::Answer;
use scene::{Camera, Scene};
use steering::Steering;
use words::Words;

/// The seconds from a death or the end to its card, in which the player lets go of the keys.
const CARD_DELAY: f32 = 1.0;

/// Shows a [`Round`], and turns keys, a stick and the pointer into its commands.
#[derive(Debug, Default)]
pub struct Screen {
    camera: Camera,
    steering: Steering,
    /// The button that the keys are on, in whichever card shows.
    choice: Choice,
    is_paused: bool,
    /// What the last frame showed, and since when.
    seen: Option<(Stage, Timer)>,
    /// The tick of a death after which the player chose to watch on.
    watched_death: Option<Tick>,
    ad: RewardedAd<Command>,
}

/// What there is to show.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Menu,
    Joining,
    Swimming,
    /// The player is dead, and a person has to say what comes next.
    Dead,
    Over,
}

impl Screen {
    fn stage_of(&self, round: &Round) -> Stage {
        let (player, mode) = (&round.swimmers()[0], round.mode_rules());
        let is_out = player.driver == Some(Driver::Person)
            && player.death.is_some_and(|death| Some(death.tick) != self.watched_death)
            && (mode.has_revival || mode.return_every.is_none());
        match round.phase() {
            Phase::Waiting => Stage::Menu,
            Phase::Joining { .. } => Stage::Joining,
            Phase::Playing if is_out => Stage::Dead,
            Phase::Playing => Stage::Swimming,
            Phase::Over { .. } => Stage::Over,
        }
    }

    /// Gives whether `stage` has shown for long enough to have its card.
    fn enter(&mut self, stage: Stage, frame: Frame) -> bool {
        if self.seen.is_none_or(|(seen, _)| seen != stage) {
            self.seen = Some((stage, Timer::start(frame)));
            (self.choice, self.is_paused) = (Choice::default(), false);
        }
        let has_card = matches!(stage, Stage::Dead | Stage::Over);
        has_card && self.seen.is_some_and(|(_, since)| since.progress(frame, CARD_DELAY).is_none())
    }

    fn show_swimming(&mut self, scene: &Scene) -> Option<Answer> {
        let (covered, wants_pause) = panels::show(scene);
        arrows::draw(scene, &covered);
        let round = scene.round;
        if let (Some(death), Some(every)) =
            (cards::death_words(scene), round.mode_rules().return_every)
        {
            let wait = (every - round.tick() % every).div_ceil(SECOND);
            panels::notice(scene, 1.0, &[&death, &Words(scene.frame.language).back_in(wait)]);
        }
        if wants_pause {
            (self.is_paused, self.choice) = (!self.is_paused, Choice::default());
        }
        self.is_paused.then(|| cards::pause(scene, &mut self.choice))?
    }

    fn carry_out(&mut self, answer: Answer, round: &Round, frame: Frame) -> Vec<Command> {
        let (player, start) = (&round.swimmers()[0], Command::Start { mode: round.mode().id });
        self.is_paused = false;
        self.watched_death = player.death.filter(|_| answer == Answer::WatchOn).map(|it| it.tick);
        match (answer, player.driver) {
            (Answer::Resume, _) => self.watched_death = player.death.map(|death| death.tick),
            (Answer::WatchOn, _) => {}
            (Answer::Revive, _) => self.ad.start(frame, Command::Revive),
            (Answer::Menu, _) => return vec![start],
            (Answer::Again, Some(Driver::Computer(personality))) => {
                return vec![start, Command::Computer { swimmer: 0, personality }];
            }
            (Answer::Again, _) => return vec![start, Command::Steer { x: 0, y: 0 }],
        }
        Vec::new()
    }
}

/// The player, until it is out of the round for good. Then it is the leader.
fn focus_of(round: &Round, stage: Stage) -> usize {
    let has_left =
        round.swimmers()[0].death.is_some_and(|death| death.tick + SECOND < round.tick());
    let is_out = has_left && stage != Stage::Dead && round.mode_rules().return_every.is_none();
    if is_out { round.ranking()[0] } else { 0 }
}

fn draw_world(scene: &Scene) {
    let Some(room) = scene.round.content.room_of(scene.round.mode().id) else { return };
    water::draw_below(scene, room);
    fish::draw(scene);
    swimmers::draw(scene);
    water::draw_above(scene, room);
    effects::draw(scene);
    swimmers::draw_names(scene);
}

impl View for Screen {
    type Game = Round;

    const SIZE: Vec2 = palette::SCREEN.max;
    const SOUNDS: &[&str] = &["eat", "gold", "hurt", "powerup", "gulp", "tick", "win", "lose"];
    const STICK: Option<&[StickButton]> = Some(&[]);

    fn sound(round: &Round, event: Event) -> Option<&'static str> {
        Some(match event {
            Event::Ate { by, spawn } if by.is_player() => {
                match spawn.and_then(|id| round.content.spawn(id)) {
                    None => "gold",
                    Some(row) if row.size < 0 => "hurt",
                    Some(row) if row.effect == Effect::Grow => "eat",
                    Some(_) => "powerup",
                }
            }
            Event::Caught { from, .. } if from.is_player() => "hurt",
            Event::Caught { by, .. } if by.is_player() => "gold",
            Event::Died { who, .. } if who.is_player() => "lose",
            Event::Died { by: Some(by), .. } if by.is_player() => "gulp",
            Event::Joined(_) | Event::Countdown(_) => "tick",
            Event::Ended { winner: Some(winner) } if winner.is_player() => "win",
            Event::Ended { .. } if round.swimmers()[0].is_alive() => "lose",
            _ => return None,
        })
    }

    fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn show(&mut self, round: &Round, frame: Frame) -> Vec<Command> {
        let stage = self.stage_of(round);
        let has_card = self.enter(stage, frame) && !self.ad.is_showing();
        let scene = self.camera.look(round, frame, focus_of(round, stage));
        draw_world(&scene);
        let mut commands = Vec::new();
        if matches!(stage, Stage::Swimming | Stage::Dead) {
            let is_steering = stage == Stage::Swimming && !self.is_paused;
            let way = if is_steering { steering::pointing(&scene) } else { Vec2::ZERO };
            commands.extend(self.steering.steer(round, way));
        }
        let answer = match round.phase() {
            Phase::Waiting => {
                commands.extend(menu::show(&scene, &mut self.choice));
                None
            }
            Phase::Joining { joined, ticks } => {
                joining::show(&scene, joined.into(), ticks);
                None
            }
            Phase::Playing if stage == Stage::Swimming => self.show_swimming(&scene),
            _ if !has_card => None,
            Phase::Playing => cards::death(&scene, &mut self.choice),
            Phase::Over { winner, .. } => cards::result(&scene, &mut self.choice, winner),
        };
        commands.extend(answer.into_iter().flat_map(|answer| self.carry_out(answer, round, frame)));
        commands.extend(self.ad.show(frame, Self::SIZE));
        commands
    }
}
