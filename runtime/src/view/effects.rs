//! Passing feedback over everything else: a line of news, and confetti.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::canvas::{Canvas, Lettering};
use super::icons::{self, Icon};
use super::motion::{Cue, noise, pop};
use super::palette::{CORAL, GOLD, INK, LEAF, PLUM, SKY};
use super::scene::Scene;
use super::{Label, SCREEN, controls};
use crate::game::Quest;

const TOAST_SECONDS: f32 = 2.2;

#[derive(Debug, Default)]
pub(super) struct Effects {
    toast: Option<(Icon, String, Cue)>,
    burst: (Pos2, Cue),
    /// What could be claimed in the last frame. `None` before the first.
    claimable: Option<BTreeSet<Quest>>,
}

impl Effects {
    pub fn toast(&mut self, scene: &Scene, icon: Icon, label: Label) {
        self.toast = Some((icon, scene.say(label), Cue::now(scene.ui)));
    }

    pub fn celebrate(&mut self, scene: &Scene, at: Pos2) {
        self.burst = (at, Cue::now(scene.ui));
    }

    pub fn show(&mut self, scene: &Scene) {
        self.announce_awards(scene);
        if let Some(t) = self.burst.1.progress(scene.ui, 0.7) {
            confetti(&scene.canvas, self.burst.0, t);
        }
        let Some((icon, words, cue)) = &self.toast else { return };
        let Some(t) = cue.progress(scene.ui, TOAST_SECONDS) else { return };
        let canvas = scene.canvas.at(pos2(SCREEN.x / 2.0, 150.0), 0.7 + 0.3 * pop(t * 8.0));
        let scene = scene.on(canvas.faded(((1.0 - t) * 8.0).min(1.0)));
        let lettering = Lettering::bold(27.0, INK).within(570.0);
        let width = scene.canvas.width_of(words, lettering) + 106.0;
        let rect = Rect::from_center_size(Pos2::ZERO, vec2(width, 68.0));
        controls::plate(&scene.canvas, rect);
        icon.paint(&scene.canvas, rect.left_center() + vec2(42.0, 0.0), 42.0);
        scene.canvas.text(
            rect.left_center() + vec2(76.0, 0.0),
            Align2::LEFT_CENTER,
            words,
            lettering,
        );
        scene.describe(rect, "toast", || words.clone());
    }

    fn announce_awards(&mut self, scene: &Scene) {
        let claimable: BTreeSet<_> = scene.game.claimable().collect();
        let fresh = self.claimable.as_ref().and_then(|known| claimable.difference(known).next());
        let content = scene.content();
        let news = fresh.and_then(|quest| match *quest {
            Quest::Achievement(id) => Some((Icon::Trophy, &content.achievement(id)?.name)),
            Quest::Task(id) => Some((Icon::Calendar, &content.daily_task(id)?.name)),
        });
        if let Some((icon, name)) = news {
            self.toast(scene, icon, Label::Reached(name));
        }
        self.claimable = Some(claimable);
    }
}

/// Stars that fly out from `centre` and fall, as `t` goes from 0 to 1.
pub(super) fn confetti(canvas: &Canvas, centre: Pos2, t: f32) {
    const STARS: usize = 14;
    let tones = [GOLD, CORAL, SKY, LEAF, PLUM].into_iter().cycle();
    for (index, tone) in tones.take(STARS).enumerate() {
        let chance = |draw| noise([index as i64, draw, 0]);
        let way = Vec2::angled((index as f32 + chance(0)) / STARS as f32 * TAU);
        let flown =
            way * (70.0 + 80.0 * chance(1)) * easing::cubic_out(t) + vec2(0.0, 50.0 * t * t);
        let radius = (11.0 + 8.0 * chance(2)) * (1.0 - t * t);
        icons::star(canvas, centre + flown, radius.max(1.0), t * (chance(3) - 0.5), tone.face);
    }
}
