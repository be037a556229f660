//! One tick of a game: the players' buttons, then their moves, then the ball.

mod ball;
mod defending;
mod running;
mod shooting;

use bistro_engine::fixed::point;

pub(crate) use ball::{BALL_RADIUS, DRIBBLE};
pub(crate) use defending::STEAL;
pub(crate) use shooting::PERFECT;

use super::{Athlete, BallIs, Buttons, Driver, Event, Move, Observer, Phase, Situation, State};
use crate::content::{Body, Rules};
use crate::side::Side;
use crate::units::METRE;

/// How high the ball is thrown for the tip-off.
const TOSS: i32 = 7 * METRE / 2;

pub(super) struct Play<'a> {
    pub rules: &'a Rules,
    pub court: usize,
    pub bodies: [&'a Body; 2],
    pub state: &'a mut State,
    pub observer: Observer<'a>,
}

/// One player's buttons in one tick.
#[derive(Clone, Copy, Default)]
struct Input {
    held: Buttons,
    pressed: Buttons,
}

impl Play<'_> {
    pub fn tick(&mut self) {
        self.state.tick += 1;
        // Both decide before either moves, so that neither sees the other's move early.
        let inputs = Side::BOTH.map(|side| self.input(side));
        match self.state.phase {
            Phase::TipOff if self.state.tick >= self.rules.restart => self.tip_off(),
            Phase::TipOff | Phase::Over { .. } => {}
            Phase::Live => self.play(inputs),
            Phase::Restart { to, ticks } => self.restart(to, ticks),
        }
        if self.state.tick >= self.rules.time_limit && !self.state.is_over() {
            let leads = |side: &Side| {
                self.state.score[side.index()] > self.state.score[side.rival().index()]
            };
            self.end(Side::BOTH.into_iter().find(leads));
        }
    }

    fn input(&mut self, side: Side) -> Input {
        if let Some(Driver::Computer(level)) = self.state.seats[side.index()].driver {
            let mut mind = self.state.seats[side.index()].mind;
            let mut chance = self.state.chance.clone();
            let buttons = mind.think(self.situation(), side, self.rules.level(level), &mut chance);
            let seat = &mut self.state.seats[side.index()];
            (seat.mind, self.state.chance) = (mind, chance);
            seat.hold(buttons);
        }
        let seat = &mut self.state.seats[side.index()];
        let pressed = std::mem::take(&mut seat.tapped);
        Input { held: seat.held | pressed, pressed }
    }

    fn tip_off(&mut self) {
        self.state.ball.speed = point(0, self.situation().ticks_up(TOSS) * self.rules.gravity);
        self.state.phase = Phase::Live;
        self.tell(Event::TipOff);
    }

    fn play(&mut self, inputs: [Input; 2]) {
        // The defender answers the ball, on either side of the court alike.
        let first = self.state.holder().unwrap_or(Side::Left);
        for side in [first, first.rival()] {
            self.use_skill(side, inputs[side.index()]);
            self.begin_move(side, inputs[side.index()]);
        }
        self.move_athletes(inputs.map(|input| input.held.way()));
        for side in [first, first.rival()] {
            self.go_on_with_move(side, inputs[side.index()]);
        }
        self.move_ball();
    }

    fn use_skill(&mut self, side: Side, input: Input) {
        let Some(skill) = self.bodies[side.index()].skill else { return };
        let is_used = input.pressed.has(Buttons::SKILL) && self.situation().can_use_skill(side);
        let athlete = self.athlete(side);
        match athlete.skill {
            0 if is_used => (athlete.skill, athlete.charge) = (skill.lasts, 0),
            0 => athlete.charge = athlete.charge.saturating_add(1).min(skill.charge),
            _ => athlete.skill -= 1,
        }
        if is_used {
            self.announce(side, Event::Skill(side));
        }
    }

    fn begin_move(&mut self, side: Side, Input { held, pressed }: Input) {
        let it = self.situation();
        let is_free_of_ball = it.is_free(side) && it.state.holder() != Some(side);
        if pressed.has(Buttons::JUMP) {
            match it.shot(side, held.way()) {
                Some(kind) => self.begin_shot(side, kind),
                None if is_free_of_ball => {
                    self.leave_floor(side, it.ticks_up(it.jump_height(side)))
                }
                None => {}
            }
        } else if pressed.has(Buttons::DASH) && it.can_drive(side) {
            self.begin_drive(side, held.way());
        } else if pressed.has(Buttons::DASH) && is_free_of_ball {
            self.athlete(side).begin(Move::Steal);
        }
    }

    fn go_on_with_move(&mut self, side: Side, input: Input) {
        let rules = self.rules;
        let athlete = self.athlete(side);
        athlete.ticks += 1;
        athlete.rest = athlete.rest.saturating_sub(1);
        match athlete.doing {
            Move::Drive { .. } if athlete.ticks >= rules.drive => athlete.begin(Move::Free),
            Move::Stumble if athlete.ticks >= rules.stumble => athlete.begin(Move::Free),
            Move::Land(_) if athlete.is_grounded() => athlete.begin(Move::Free),
            Move::Steal if athlete.ticks >= STEAL => self.finish_steal(side),
            Move::Shoot(kind) => self.go_on_with_shot(side, kind, input.held),
            _ => {}
        }
    }

    /// One runs to their own hoop for the ball, and the other back to defend.
    fn restart(&mut self, to: Side, ticks: u32) {
        let it = self.situation();
        let ways = Side::BOTH.map(|side| {
            let place = if side == to { it.rim(to.rival()).x } else { 0 };
            let gap = place - it.athlete(side).at.x;
            if gap.abs() > it.body(side).speed { gap.signum() } else { 0 }
        });
        self.move_athletes(ways);
        Side::BOTH.into_iter().for_each(|side| self.go_on_with_move(side, Input::default()));
        self.move_ball();
        self.state.phase = Phase::Restart { to, ticks: ticks.saturating_add(1) };
        if ticks >= self.rules.restart {
            self.state.phase = Phase::Live;
            self.state.ball.turn(BallIs::Held(to));
            self.carry_ball(to);
        }
    }

    fn turn_over(&mut self, to: Side) {
        self.state.ball.turn(BallIs::Loose { after_shot: false });
        self.state.phase = Phase::Restart { to, ticks: 0 };
    }

    fn end(&mut self, winner: Option<Side>) {
        self.state.phase = Phase::Over { at: self.state.now, winner };
        self.tell(Event::Ended { winner });
    }

    fn situation(&self) -> Situation<'_> {
        let Self { rules, bodies, .. } = *self;
        Situation { rules, court: &rules.courts[self.court], bodies, state: self.state }
    }

    fn athlete(&mut self, side: Side) -> &mut Athlete {
        &mut self.state.athletes[side.index()]
    }

    fn tell(&mut self, event: Event) {
        (self.observer)(self.state.now, event);
    }

    /// Tells an event, and keeps it for the screen to show over a player.
    fn announce(&mut self, side: Side, event: Event) {
        self.state.calls[side.index()] = Some((self.state.tick, event));
        self.tell(event);
    }
}
