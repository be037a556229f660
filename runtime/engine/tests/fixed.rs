//! Fixed-point vectors: near the real numbers, the same in a mirror, and safe at any size.

use bistro_engine::fixed::{Angle, PIXEL, Point, point, scale, units};

const EDGES: [i32; 9] = [i32::MIN, -i32::MAX, -70_001, -1, 0, 1, 3, 999, i32::MAX];

fn edge_points() -> impl Iterator<Item = Point> {
    EDGES.into_iter().flat_map(|x| EDGES.map(|y| point(x, y)))
}

#[test]
fn lengths_and_steps_are_exact_where_they_can_be() {
    assert_eq!(point(-300, 400).length(), 500);
    assert_eq!(point(3, -4).with_length(1000), point(600, -800));
    assert_eq!(point(1, 1).with_length(1000), point(707, 707));
    assert_eq!([50, 500].map(|most| point(60, 80).capped(most)), [point(30, 40), point(60, 80)]);
    assert_eq!(point(10, 0).towards(point(40, 40), 5), point(13, 4));
    assert_eq!(point(10, 0).towards(point(40, 40), 51), point(40, 40));
    assert_eq!([5, 4, -5].map(|it| Point::ZERO.is_within(point(3, 4), it)), [true, false, false]);
    assert_eq!([1.5, -1e30, f64::NAN].map(units), [PIXEL * 3 / 2, -i32::MAX, 0]);
    assert_eq!([scale(i32::MAX, 6, 7), scale(-7, 1, 2), scale(7, 1, 0)], [1_840_700_268, -3, 0]);
}

#[test]
fn directions_follow_the_circle_and_its_mirror_image() {
    assert_eq!(Point::angled(Angle::degrees(-90), 1000), point(0, -1000));
    assert_eq!(point(5, 2).turned(Angle::QUARTER), point(-2, 5));
    for angle in (0..=u16::MAX).step_by(7).map(Angle) {
        let at = Point::angled(angle, 100_000);
        let (sin, cos) = (f64::from(angle.0) / 65_536.0 * std::f64::consts::TAU).sin_cos();
        let error = (f64::from(at.x) - cos * 1e5).hypot(f64::from(at.y) - sin * 1e5);
        assert!(error < 2.0, "{angle:?} is off by {error}");
        assert_eq!(Point::angled(Angle::HALF - angle, 100_000), point(-at.x, at.y));
    }
}

#[test]
fn nothing_overflows_and_a_mirror_changes_only_the_sign() {
    let mirrored = |it: Point| point((-it).x, it.y);
    for (one, other) in edge_points().flat_map(|one| edge_points().map(move |it| (one, it))) {
        assert!(one.distance(other) >= 0 && one.cross(other) == -other.cross(one));
        let results = |one: Point, to: Point| {
            let (size, over) = (other.y, other.x);
            [one + to, one.with_length(size), one.towards(to, size), one.scaled(size, over)]
        };
        let (plain, turned) = (results(one, other), one.turned(Angle(other.x as u16)));
        assert!(turned.x != i32::MIN);
        if one.x != i32::MIN && other.x != i32::MIN {
            assert_eq!(results(mirrored(one), mirrored(other)), plain.map(mirrored));
        }
    }
}
