//! What the player is told in the middle of the screen: what to do, and why something did not happen.

use bistro_engine::draw::{Align, Rect, TextStyle, vec2};
use bistro_engine::view::motion::Timer;

use super::palette::{self, SCREEN};
use super::scene::{Scene, caption, cell, key_cap};
use crate::battle::{Command, Order, Refusal};

/// For how long the goal and the keys are shown.
const HELP_SECONDS: f32 = 14.0;
const NOTICE_SECONDS: f32 = 1.4;

/// The last command that was refused.
#[derive(Debug, Default)]
pub struct Notices {
    refused: Option<(Command, Refusal)>,
    timer: Timer,
}

impl Notices {
    /// Takes out the commands that the battle would refuse, to say why instead.
    pub fn sift(&mut self, scene: Scene, commands: &mut Vec<Command>) {
        commands.retain(|command| {
            let Some(refusal) = scene.battle.refusal_of(command) else { return true };
            (self.refused, self.timer) =
                (Some((command.clone(), refusal)), Timer::start(scene.frame));
            false
        });
    }

    /// In pixels, the range of the skill under the pointer, or of one that has just found no target.
    pub fn reach(&self, scene: Scene, hovered: Option<usize>) -> Option<f32> {
        let missed = match self.current(scene) {
            Some((Command::Cast { slot, .. }, Refusal::NoTarget)) => Some(usize::from(*slot)),
            _ => None,
        };
        let skill = *scene.skills_of(scene.hero()).get(hovered.or(missed)?)?;
        Some(if skill.range > 0.0 { skill.range } else { skill.radius } as f32 * cell())
    }

    fn current(&self, scene: Scene) -> Option<&(Command, Refusal)> {
        self.timer.progress(scene.frame, NOTICE_SECONDS).and(self.refused.as_ref())
    }

    pub fn draw(&self, scene: Scene) {
        let (words, hero, seat) = (scene.words, scene.hero(), &scene.battle.seats()[scene.shown]);
        let refusal = self.current(scene).and_then(|refused| match refused {
            (Command::Attack { .. }, Refusal::NoTarget) => Some(words.shielded()),
            (_, refusal) => words.refusal(*refusal),
        });
        let mut towers = scene.battle.fighters().iter().filter(|it| it.is_building());
        let (text, color) = match refusal {
            _ if scene.own.is_none() => (words.take_over().into(), palette::DIM),
            _ if !hero.is_alive() => {
                (words.back_in((-scene.since(seat.back_at)).ceil() as u32), palette::TEXT)
            }
            Some(refusal) => (refusal.into(), palette::TEXT),
            None if towers.any(|tower| tower.target == Some(scene.shown)) => {
                (words.tower_warning().into(), palette::RED.mix(palette::TEXT, 0.4))
            }
            None if matches!(seat.order, Order::Recall(_)) => {
                (words.going_home().into(), palette::TEXT)
            }
            None if scene.is_under_attack(scene.battle.base(scene.battle.side_of(scene.shown))) => {
                (words.base_warning().into(), palette::RED.mix(palette::TEXT, 0.4))
            }
            None if scene.since(0) < HELP_SECONDS => {
                draw_keys(scene);
                (words.goal(scene.battle.side_of(scene.shown).opponent()), palette::GOLD)
            }
            None => return,
        };
        let frame = scene.anchored(Align::BOTTOM);
        let rect =
            caption(frame.canvas, vec2(0.0, -116.0), &text, TextStyle::bold(20.0, color), 580.0);
        frame.describe("notice", rect, text);
    }
}

/// Dims the field while the player's hero is dead.
pub fn dim_for_death(scene: Scene) {
    if let Some(died) = scene.hero().died.filter(|_| scene.own.is_some()) {
        scene.frame.canvas.faded(scene.since(died) * 2.0).fill(
            SCREEN,
            0.0,
            palette::INK.faded(0.4),
        );
    }
}

/// Between the hero's panel and its skills.
fn draw_keys(scene: Scene) {
    if scene.frame.input.has_stick {
        return;
    }
    let canvas =
        scene.frame.canvas.faded(HELP_SECONDS - scene.since(0)).at(vec2(276.0, 552.0), 1.0);
    canvas.card(
        Rect::new(0.0, 0.0, 300.0, 80.0),
        14.0,
        palette::CARD.faded(0.9),
        (2.0, palette::RIM),
    );
    let keys = [("W", 52.0, 17.0), ("A", 30.0, 39.0), ("S", 52.0, 39.0), ("D", 74.0, 39.0)];
    let keys = keys.into_iter().chain([(scene.words.space(), 172.0, 39.0)]);
    keys.for_each(|(key, x, y)| key_cap(canvas, vec2(x, y), key));
    let count = scene.skills_of(scene.hero()).len();
    for slot in 0..count {
        let x = 250.0 + 22.0 * (slot as f32 - (count - 1) as f32 / 2.0);
        key_cap(canvas, vec2(x, 39.0), &(slot + 1).to_string());
    }
    let style = TextStyle::plain(13.0, palette::DIM);
    canvas.text(vec2(88.0, 39.0), Align::LEFT, 56.0, scene.words.or_click(), style);
    for (text, x) in
        [(scene.words.walk(), 52.0), (scene.words.attack(), 172.0), (scene.words.skills(), 250.0)]
    {
        canvas.text(vec2(x, 64.0), Align::CENTER, 70.0, text, TextStyle::bold(15.0, palette::TEXT));
    }
}
