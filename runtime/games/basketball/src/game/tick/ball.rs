//! The ball: in a hand, on its way to the hoop, or loose.

use bistro_engine::fixed::{Point, point};

use super::Play;
use crate::game::{BallIs, Event, Flight, Move, Phase, Shot};
use crate::side::Side;
use crate::units::{CENTIMETRE, METRE, times};

pub(crate) const BALL_RADIUS: i32 = 20 * CENTIMETRE;
/// The ticks of one bounce of a dribble.
pub(crate) const DRIBBLE: u32 = 26;
/// How far to each side a player catches a ball.
const CATCH: i32 = 60 * CENTIMETRE;
/// For so many ticks a ball that has come loose is too quick to catch.
const TOO_QUICK: u32 = 14;
/// Slower than this, the ball does not bounce.
const ROLLING: i32 = 2 * CENTIMETRE;
const MAX_SPEED: i32 = 100 * METRE;

impl Play<'_> {
    pub(super) fn move_ball(&mut self) {
        match self.state.ball.is {
            BallIs::Held(side) => self.dribble(side),
            BallIs::Flying(flight) => self.fly(flight),
            BallIs::Loose { after_shot } => {
                self.bounce();
                if let Some(side) = self.catcher() {
                    self.state.ball.turn(BallIs::Held(side));
                    self.carry_ball(side);
                    if after_shot {
                        self.announce(side, Event::Rebounded(side));
                    }
                }
            }
        }
        self.state.ball.ticks += 1;
    }

    pub(super) fn carry_ball(&mut self, side: Side) {
        let it = self.situation();
        let at = it.release(side) - point(0, it.body(side).release.y / 2);
        (self.state.ball.at, self.state.ball.speed) = (at, Point::ZERO);
    }

    fn dribble(&mut self, side: Side) {
        self.carry_ball(side);
        let (athlete, ticks) = (self.state.athlete(side), self.state.ball.ticks);
        if ticks >= self.rules.shot_clock && !matches!(athlete.doing, Move::Shoot(_)) {
            self.announce(side, Event::ShotClock(side));
            self.turn_over(side.rival());
        } else if ticks % DRIBBLE == DRIBBLE / 2 && athlete.is_grounded() {
            self.tell(Event::Bounced);
        }
    }

    fn fall(&mut self) {
        let (ball, most) = (&mut self.state.ball, Point::splat(MAX_SPEED));
        ball.at = (ball.at + ball.speed).clamp(point(-most.x, 0), most);
        ball.speed = (ball.speed - point(0, self.rules.gravity)).clamp(-most, most);
    }

    fn fly(&mut self, flight: Flight) {
        // For its first tick it is where it left the hand.
        if self.state.ball.ticks > 0 {
            self.fall();
        }
        if self.state.ball.ticks < flight.length {
            self.try_block(flight);
        } else if flight.goes_in {
            self.score(flight);
        } else {
            let [out, up] = [(3, 8), (6, 5)]
                .map(|(least, spread)| least + self.state.chance.below(spread) as i32);
            self.state.ball.speed = point(-flight.by.forward() * out, up) * CENTIMETRE;
            self.state.ball.turn(BallIs::Loose { after_shot: true });
            self.tell(Event::Missed(flight.by));
        }
    }

    fn score(&mut self, Flight { by, kind, from, .. }: Flight) {
        let (rules, rim) = (self.rules, self.situation().rim(by));
        let is_far = kind == Shot::Jump && (rim.x - from).abs() >= rules.arc;
        let points = if is_far { rules.far_points } else { rules.close_points };
        self.state.score[by.index()] += u32::from(points);
        let drop = if kind == Shot::Dunk { 9 } else { 2 };
        (self.state.ball.at, self.state.ball.speed) = (rim, point(0, -drop * CENTIMETRE));
        let (court, cell) = (self.court, rules.courts[self.court].cell_at(from));
        self.announce(by, Event::Scored { by, kind, points, court, cell });
        self.turn_over(by.rival());
        if self.state.score[by.index()] >= rules.points_to_win {
            self.end(Some(by));
        }
    }

    /// The ends of the court are walls to it.
    fn bounce(&mut self) {
        self.fall();
        let (half, kept) = (self.rules.courts[self.court].half, self.rules.ball_bounce);
        let ball = &mut self.state.ball;
        if ball.at.x.abs() > half {
            ball.speed.x = -ball.at.x.signum() * times(ball.speed.x.abs(), kept);
            ball.at.x = ball.at.x.clamp(-half, half);
        }
        if ball.at.y <= BALL_RADIUS && ball.speed.y < 0 {
            let up = times(-ball.speed.y, kept);
            ball.at.y = BALL_RADIUS;
            ball.speed = point(times(ball.speed.x, 900), if up < ROLLING { 0 } else { up });
            if up >= ROLLING {
                self.tell(Event::Bounced);
            }
        }
    }

    /// Of two who could catch it, whoever has their hands higher has the better chance.
    fn catcher(&mut self) -> Option<Side> {
        let (it, ball) = (self.situation(), &self.state.ball);
        if self.state.phase != Phase::Live || ball.ticks < TOO_QUICK {
            return None;
        }
        let reaches = Side::BOTH.map(|side| {
            let athlete = it.athlete(side);
            let is_near = (ball.at.x - athlete.at.x).abs() <= CATCH
                && (athlete.at.y..=it.reach(side) + BALL_RADIUS).contains(&ball.at.y);
            let is_ready = matches!(athlete.doing, Move::Free | Move::Steal);
            if is_near && is_ready { it.reach(side) as usize } else { 0 }
        });
        match reaches {
            [0, 0] => None,
            [left, right] if self.state.chance.below(left + right) < left => Some(Side::Left),
            _ => Some(Side::Right),
        }
    }
}
