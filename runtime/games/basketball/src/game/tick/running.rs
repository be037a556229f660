//! Running, driving and jumping, and a dribbler's push against the defender.

use bistro_engine::fixed::{Point, point};

use super::Play;
use crate::content::SkillEffect;
use crate::game::{Event, Move};
use crate::side::Side;
use crate::units::{CENTIMETRE, METRE, WHOLE, times};

/// How near a dribbler gets to a defender.
const CONTACT: i32 = 75 * CENTIMETRE;
/// How fast two who are nearer than that move apart.
const PARTING: i32 = 3 * CENTIMETRE;
/// The ticks from standing to full speed, on the floor and in the air.
const GRIP: [i32; 2] = [5, 16];
const CEILING: i32 = 30 * METRE;

impl Play<'_> {
    /// Starts a jump that is at its top after so many ticks.
    pub(super) fn leave_floor(&mut self, side: Side, ticks_up: i32) {
        self.athlete(side).speed.y = ticks_up * self.rules.gravity;
    }

    pub(super) fn begin_drive(&mut self, side: Side, way: i32) {
        let way = if way == 0 { side.forward() } else { way };
        let speed = way * times(self.top_speed(side), self.rules.drive_speed);
        let (gets_past, rest) =
            (self.state.chance.in_thousand(self.rules.drive_chance), self.rules.drive_rest);
        let athlete = self.athlete(side);
        athlete.begin(Move::Drive { gets_past });
        (athlete.speed.x, athlete.rest) = (speed, rest);
        self.tell(Event::Drove(side));
    }

    fn top_speed(&self, side: Side) -> i32 {
        let it = self.situation();
        let burden = if it.state.holder() == Some(side) { it.rules.dribble_speed } else { WHOLE };
        times(it.boosted(side, SkillEffect::Sprint, it.body(side).speed), burden)
    }

    /// `ways` are the signs of the directions that they want to run in.
    pub(super) fn move_athletes(&mut self, ways: [i32; 2]) {
        for side in Side::BOTH {
            let (top, athlete) = (self.top_speed(side), self.athlete(side));
            let wanted = match athlete.doing {
                Move::Free => ways[side.index()] * top,
                Move::Steal | Move::Stumble => 0,
                Move::Drive { .. } | Move::Shoot(_) | Move::Land(_) => continue,
            };
            let grip = top / GRIP[usize::from(!athlete.is_grounded())] + 1;
            athlete.speed.x += (wanted - athlete.speed.x).clamp(-grip, grip);
        }
        if let Some(holder) = self.state.holder() {
            self.meet_defender(holder);
        }
        let (half, gravity) = (self.rules.courts[self.court].half, self.rules.gravity);
        for athlete in &mut self.state.athletes {
            let free = athlete.at + athlete.speed;
            athlete.at = free.clamp(point(-half, 0), point(half, CEILING));
            let Point { x, y } = athlete.speed;
            let is_in_air = (1..CEILING).contains(&athlete.at.y);
            athlete.speed.x = if athlete.at.x == free.x { x } else { 0 };
            athlete.speed.y = if is_in_air { y - gravity } else { -athlete.at.y.min(gravity) };
        }
    }

    /// A defender who is on their feet, and in front, gives way only slowly.
    fn meet_defender(&mut self, holder: Side) {
        let (it, forward) = (self.situation(), holder.forward());
        let (dribbler, defender) = (it.athlete(holder), it.athlete(holder.rival()));
        let [own, other] = [dribbler, defender].map(|athlete| athlete.speed.x * forward);
        let gap = it.rival_ahead(holder);
        let is_planted = defender.is_grounded() && defender.doing != Move::Stumble;
        if gap <= 0 || gap + other - own >= CONTACT || !is_planted || !dribbler.is_grounded() {
            return;
        }
        match dribbler.doing {
            Move::Drive { gets_past: true } => return,
            Move::Drive { gets_past: false } if own > 0 => {
                self.athlete(holder).begin(Move::Free);
                self.announce(holder.rival(), Event::Stopped(holder.rival()));
            }
            _ => {}
        }
        let own = own.min(times(self.top_speed(holder), self.rules.push_speed));
        let other = other.max(own + (CONTACT - gap).min(PARTING));
        self.athlete(holder).speed.x = own * forward;
        self.athlete(holder.rival()).speed.x = other * forward;
    }
}
