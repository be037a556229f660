//! The steering forces. Each is the change of velocity that would serve one wish.

use bistro_engine::fixed::{Angle, Point, scale};

/// Something that is steered.
#[derive(Clone, Copy)]
pub struct Body {
    pub at: Point,
    pub velocity: Point,
    pub top_speed: i32,
}

/// Where prey will be when a pursuer could get there, but at most `most_ticks` on.
pub fn lead(from: Point, speed: i32, prey: Point, velocity: Point, most_ticks: i32) -> Point {
    prey + velocity * (from.distance(prey) / speed.max(1)).min(most_ticks)
}

impl Body {
    pub fn seek(self, goal: Point) -> Point {
        (goal - self.at).with_length(self.top_speed) - self.velocity
    }

    pub fn flee(self, threat: Point) -> Point {
        (self.at - threat).with_length(self.top_speed) - self.velocity
    }

    /// Seeks a moving goal, and within `slowing` of it comes down to the goal's own velocity.
    pub fn arrive(self, goal: Point, goal_velocity: Point, slowing: i32) -> Point {
        let closing = (goal - self.at).scaled(self.top_speed, slowing);
        (goal_velocity + closing).capped(self.top_speed) - self.velocity
    }

    pub fn wander(self, drift: Angle) -> Point {
        Point::angled(drift, self.top_speed)
    }

    pub fn pursue(self, prey: Point, velocity: Point, most_ticks: i32) -> Point {
        self.seek(lead(self.at, self.top_speed, prey, velocity, most_ticks))
    }

    /// Takes the neighbours' mean velocity.
    pub fn align(self, mean: Point) -> Point {
        mean - self.velocity
    }

    /// Takes the neighbours' middle. It pulls in full from `sight` away.
    pub fn cohere(self, middle: Point, sight: i32) -> Point {
        (middle - self.at).scaled(self.top_speed, sight)
    }

    /// From one neighbour: nothing at `space` away, and in full when on top of it.
    pub fn separate(self, neighbour: Point, space: i32) -> Point {
        if !self.at.is_within(neighbour, space) {
            return Point::ZERO;
        }
        let distance = self.at.distance(neighbour);
        (self.at - neighbour).scaled(scale(self.top_speed, space - distance, space), distance)
    }
}

#[cfg(test)]
mod tests {
    use bistro_engine::fixed::point;

    use super::*;

    const BODY: Body = Body { at: point(1000, 1000), velocity: point(0, 10), top_speed: 100 };

    #[test]
    fn seeking_and_fleeing_are_opposite_and_pursuit_aims_ahead() {
        let goal = point(1300, 1400);
        assert_eq!([BODY.seek(goal), BODY.flee(goal)], [point(60, 70), point(-60, -90)]);
        assert_eq!(BODY.pursue(point(1400, 1000), point(0, 75), 9), point(80, 50));
        assert_eq!(BODY.pursue(point(1400, 1000), point(0, 75), 0), point(100, -10));
    }

    #[test]
    fn arrival_slows_near_the_goal() {
        let force = |x| BODY.arrive(point(x, 1000), Point::ZERO, 500);
        assert_eq!([9000, 1250, 1000].map(force), [100, 50, 0].map(|x| point(x, -10)));
    }

    #[test]
    fn neighbours_attract_from_afar_and_repel_from_near() {
        assert_eq!(BODY.cohere(point(1200, 1000), 400), point(50, 0));
        let force = |x| BODY.separate(point(x, 1000), 200).x;
        assert_eq!([1050, 1150, 1300].map(force), [-75, -25, 0]);
        assert_eq!(BODY.align(point(30, 10)), point(30, 0));
    }
}
