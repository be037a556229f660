//! Where a player's hands and feet are, for each thing that they do. Places are in heights of the
//! player, from their feet, as they face right, with `y` up.

use std::f32::consts::{PI, TAU};

use bistro_engine::draw::{Vec2, vec2};
use bistro_engine::view::motion::{ease_out, hump};

use super::scene::{Scene, in_metres};
use crate::game::{DRIBBLE, Move, Phase, STEAL, Shot};
use crate::side::Side;
use crate::units::metres;

/// The heights that two steps cover.
const STRIDE: f32 = 0.95;
/// Where a dribble's hand is at its highest.
const DRIBBLE_TOP: Vec2 = vec2(0.27, 0.36);
/// The ticks that the ball takes from there to the `release` point.
const LIFT: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Pose {
    /// How far the trunk is let down.
    pub crouch: f32,
    /// Radians forwards, about the hip.
    pub lean: f32,
    /// The far one, and the near one.
    pub hands: [Vec2; 2],
    pub feet: [Vec2; 2],
    /// The ball's middle, if they have it.
    pub ball: Option<Vec2>,
}

impl Pose {
    /// Breathing, at so many seconds.
    pub fn standing(time: f32) -> Self {
        let breath = 0.008 * (time * 4.0).sin();
        Self {
            crouch: 0.012 + breath,
            lean: 0.0,
            hands: [vec2(0.2, 0.3 - breath), vec2(-0.19, 0.29 - breath)],
            feet: [vec2(0.09, 0.0), vec2(-0.09, 0.0)],
            ball: None,
        }
    }

    pub fn cheering(time: f32) -> Self {
        let wave = 0.04 * (time * 9.0).sin();
        Self { hands: [vec2(0.33, 0.74 + wave), vec2(-0.33, 0.74 - wave)], ..Self::standing(time) }
    }

    /// `facing` is the sign of the direction that they look in.
    pub fn of(scene: &Scene, side: Side, facing: f32) -> Self {
        let (it, athlete) = (scene.it, scene.it.athlete(side));
        let height = metres(it.body(side).height) as f32;
        let pace = (facing * athlete.speed.x as f32 / it.body(side).speed as f32).clamp(-1.0, 1.0);
        let steps = facing * in_metres(athlete.at).x / height / STRIDE;
        let mut pose = match scene.aftermath {
            Some(time) if scene.winner() == Some(side) => return Self::cheering(time),
            Some(_) => return Self { crouch: 0.05, lean: 0.3, ..Self::standing(0.0) },
            None if athlete.is_grounded() => Self::standing(scene.time()).running(pace, steps),
            None => Self::jumping(),
        };
        let (ticks, release) = (athlete.ticks as f32, in_metres(it.body(side).release) / height);
        let is_guarding = it.state.holder() == Some(side.rival())
            && metres(it.rival_ahead(side).abs()) < 2.5
            && athlete.is_grounded();
        match athlete.doing {
            Move::Shoot(kind) => {
                let ball = DRIBBLE_TOP.lerp(release, ease_out(ticks / LIFT));
                return Self { ball: Some(ball), ..Self::shooting(kind, ball) };
            }
            Move::Land(Shot::Dunk) => return Self::shooting(Shot::Dunk, vec2(0.42, 0.7)),
            Move::Land(kind) => return Self::shooting(kind, release + vec2(0.12, 0.02)),
            Move::Drive { .. } => (pose.crouch, pose.lean) = (0.06, 0.45 * pace),
            Move::Steal => {
                let reach = ease_out(ticks / STEAL as f32);
                (pose.crouch, pose.lean) = (0.06 * reach, 0.4 * reach);
                pose.hands[1] = pose.hands[1].lerp(vec2(0.46, 0.34), reach);
                pose.feet = [vec2(0.2, 0.0), vec2(-0.17, 0.0)];
            }
            Move::Stumble => {
                let flail = Vec2::angled(ticks * 0.6) * 0.12;
                (pose.crouch, pose.lean) = (0.05, 0.55 - 0.25 * hump(ticks / 30.0));
                pose.hands = [vec2(0.42, 0.42) + flail, vec2(-0.2, 0.58) - flail];
                pose.feet = [vec2(0.14, 0.0), vec2(-0.22, 0.1)];
            }
            Move::Free if is_guarding => {
                let sway = 0.03 * (scene.time() * 7.0).sin();
                (pose.crouch, pose.lean) = (0.05, 0.08);
                pose.hands = [vec2(0.33, 0.6 + sway), vec2(-0.29, 0.42 - sway)];
                pose.feet = [pose.feet[0] + vec2(0.05, 0.0), pose.feet[1] - vec2(0.05, 0.0)];
            }
            Move::Free if it.state.phase == Phase::TipOff => pose.crouch += 0.03,
            Move::Free => {}
        }
        if it.state.holder() == Some(side) {
            let bounce = (it.state.ball.ticks % DRIBBLE) as f32 / DRIBBLE as f32;
            let rise = (bounce * PI).cos().abs();
            pose.ball = Some(DRIBBLE_TOP * vec2(1.0 + 0.2 * pose.lean, rise * 0.85));
            pose.hands[0] = DRIBBLE_TOP + vec2(0.02, 0.1 * rise - 0.02);
        }
        pose
    }

    /// `pace` is from -1, backwards at full speed, to 1.
    fn running(self, pace: f32, steps: f32) -> Self {
        let (swing, effort) = (Vec2::angled(steps * TAU), pace.abs());
        let foot = |sign: f32| vec2(0.19 * sign * swing.y, 0.09 * (sign * swing.x).max(0.0));
        let hand = |sign: f32| vec2(0.04 - sign * 0.22 * swing.y, 0.33 + 0.04 * swing.y.abs());
        let mix = |rest: [Vec2; 2], moving: [Vec2; 2]| {
            [0, 1].map(|limb| rest[limb].lerp(moving[limb], effort))
        };
        Self {
            crouch: self.crouch + 0.03 * effort * swing.y.abs(),
            lean: 0.16 * pace,
            hands: mix(self.hands, [1.0, -1.0].map(hand)),
            feet: mix(self.feet, [1.0, -1.0].map(foot)),
            ball: None,
        }
    }

    fn jumping() -> Self {
        let (hands, feet) =
            ([vec2(0.26, 0.9), vec2(-0.29, 0.8)], [vec2(0.1, 0.07), vec2(-0.1, 0.01)]);
        Self { crouch: 0.0, lean: 0.0, hands, feet, ball: None }
    }

    /// The trunk is as it was drawn, so that the ball is at the very point that the artist chose.
    fn shooting(kind: Shot, ball: Vec2) -> Self {
        let (near_hand, feet) = match kind {
            Shot::Jump => (vec2(0.2, 0.52), [vec2(0.05, 0.0), vec2(-0.07, 0.02)]),
            Shot::Layup => (vec2(-0.25, 0.36), [vec2(0.17, 0.14), vec2(-0.08, 0.0)]),
            Shot::Dunk => (vec2(-0.33, 0.55), [vec2(0.22, 0.12), vec2(-0.24, 0.09)]),
        };
        Self { hands: [ball - vec2(0.01, 0.06), near_hand], feet, ..Self::jumping() }
    }
}
