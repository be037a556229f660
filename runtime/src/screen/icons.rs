//! The pictures that need no art, drawn as shapes about 64 pixels across around the origin.

use std::f32::consts::TAU;

use bistro_engine::draw::{Canvas, Color, Rect, Stroke, Vec2, vec2};

use super::palette::{CORAL, GOLD, INK, LEAF, PAPER, RED, SHINE, SKY, STONE, TEAL, WOOD};

const OUTLINE: Stroke = Stroke { width: 3.0, color: INK };
const SKIN: Color = Color::rgb(255, 219, 178);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Icon {
    Coin,
    Diamond,
    Bowl,
    Chair,
    Guest,
    Trophy,
    Calendar,
    Bell,
    Tick,
    Forbidden,
    Star,
    Lock,
    Arrow,
    Bolt,
    Moon,
    Ad,
}

/// What stands for a row.
#[derive(Clone, Copy)]
pub(super) enum Picture<'a> {
    Art(&'a str),
    Icon(Icon),
}

impl<'a> Picture<'a> {
    /// For a row whose art is optional.
    pub fn art_or(art: &'a str, icon: Icon) -> Self {
        if art.is_empty() { Self::Icon(icon) } else { Self::Art(art) }
    }
}

impl Icon {
    pub fn paint(self, canvas: Canvas, center: Vec2, size: f32) {
        let canvas = canvas.at(center, size / 64.0);
        match self {
            Self::Coin => coin(canvas, 1.0),
            Self::Diamond => diamond(canvas),
            Self::Bowl => bowl(canvas),
            Self::Chair => chair(canvas),
            Self::Guest => guest(canvas),
            Self::Trophy => trophy(canvas),
            Self::Calendar => calendar(canvas),
            Self::Bell => bell(canvas),
            Self::Tick => tick(canvas),
            Self::Forbidden => forbidden(canvas),
            Self::Star => rating_star(canvas),
            Self::Lock => lock(canvas),
            Self::Arrow => arrow(canvas),
            Self::Bolt => bolt(canvas),
            Self::Moon => moon(canvas),
            Self::Ad => ad(canvas),
        }
    }
}

/// Points along an ellipse, clockwise from `from` to `to`, in turns from the right.
fn arc(center: Vec2, radius: Vec2, from: f32, to: f32) -> Vec<Vec2> {
    let steps = ((to - from).abs() * 32.0).ceil().max(1.0);
    let turn = |step: u32| from + (to - from) * step as f32 / steps;
    (0..=steps as u32).map(|step| center + Vec2::angled(turn(step) * TAU) * radius).collect()
}

/// A coin that shows `face` of its width, as it does while it spins.
pub(super) fn coin(canvas: Canvas, face: f32) {
    let radius = |radius: f32| vec2(radius * face.max(0.2), radius);
    canvas.oval(vec2(0.0, 3.0), radius(27.0), GOLD.edge, (4.0, INK));
    canvas.oval(vec2(0.0, -1.0), radius(25.0), GOLD.face, Stroke::NONE);
    canvas.oval(vec2(0.0, -1.0), radius(16.0), GOLD.face, (3.5, GOLD.edge));
    canvas.fill(Rect::from_center_size(vec2(0.0, -1.0), vec2(6.0, 17.0)), 3.0, GOLD.edge);
    canvas.line(arc(vec2(0.0, -1.0), radius(21.0), 0.56, 0.69), 3.5, PAPER);
}

fn diamond(canvas: Canvas) {
    let [left, right, tip] = [vec2(-28.0, -7.0), vec2(28.0, -7.0), vec2(0.0, 27.0)];
    let outline = vec![vec2(-15.0, -23.0), vec2(15.0, -23.0), right, tip, left];
    let facet = |points: Vec<Vec2>, color| {
        canvas.polygon(points, color, Stroke::NONE);
    };
    facet(outline.clone(), SKY.face);
    facet(vec![outline[0], outline[1], right, left], SHINE);
    facet(vec![vec2(0.0, -23.0), vec2(11.0, -7.0), tip, vec2(-11.0, -7.0)], SHINE);
    facet(vec![vec2(11.0, -7.0), right, tip], SKY.edge.faded(0.5));
    canvas.polygon(outline, Color::CLEAR, (4.0, INK));
}

fn bowl(canvas: Canvas) {
    canvas.line([vec2(6.0, -8.0), vec2(22.0, -29.0)], 4.0, INK);
    canvas.line([vec2(12.0, -6.0), vec2(30.0, -23.0)], 4.0, INK);
    canvas.polygon(arc(vec2(0.0, -1.0), vec2(23.0, 19.0), 0.5, 1.0), PAPER, OUTLINE);
    canvas.card(Rect::new(-13.0, 20.0, 13.0, 30.0), 3.0, CORAL.edge, OUTLINE);
    canvas.polygon(arc(vec2(0.0, -2.0), vec2(29.0, 27.0), 0.0, 0.5), CORAL.face, OUTLINE);
    canvas.line(arc(vec2(0.0, -2.0), vec2(21.0, 19.0), 0.32, 0.43), 3.5, PAPER);
}

fn chair(canvas: Canvas) {
    for x in [-17.0, 17.0] {
        canvas.card(Rect::new(x - 5.0, 16.0, x + 5.0, 30.0), 3.0, WOOD.face, OUTLINE);
    }
    canvas.card(Rect::new(-23.0, -27.0, 23.0, 12.0), 15.0, TEAL.face, OUTLINE);
    canvas.card(Rect::new(-24.0, 3.0, 24.0, 22.0), 6.0, PAPER, OUTLINE);
    for side in [-1.0, 1.0] {
        let arm = Rect::from_center_size(vec2(24.0 * side, 8.0), vec2(16.0, 29.0));
        canvas.card(arm, 8.0, TEAL.face, OUTLINE);
        canvas.disc(vec2(7.0 * side, -11.0), 2.5, TEAL.edge, Stroke::NONE);
    }
}

fn guest(canvas: Canvas) {
    canvas.polygon(arc(vec2(0.0, 29.0), vec2(24.0, 21.0), 0.5, 1.0), SKY.face, OUTLINE);
    face(canvas.at(vec2(0.0, -7.0), 1.0));
}

fn face(canvas: Canvas) {
    canvas.disc(Vec2::ZERO, 21.0, SKIN, OUTLINE);
    canvas.polygon(arc(Vec2::ZERO, Vec2::splat(21.0), 0.55, 0.95), WOOD.edge, OUTLINE);
    for side in [-1.0, 1.0] {
        canvas.disc(vec2(8.0 * side, 3.0), 2.6, INK, Stroke::NONE);
        canvas.disc(vec2(13.5 * side, 9.0), 3.5, CORAL.face.faded(0.6), Stroke::NONE);
    }
    canvas.line(arc(vec2(0.0, 8.0), Vec2::splat(5.0), 0.08, 0.42), 2.2, INK);
}

/// A waiter who stands on the origin.
pub(super) fn waiter(canvas: Canvas) {
    for x in [-8.0, 8.0] {
        canvas.oval(vec2(x, -4.0), vec2(7.0, 4.5), INK, Stroke::NONE);
    }
    canvas.card(Rect::new(-19.0, -46.0, 19.0, -4.0), 13.0, CORAL.face, OUTLINE);
    canvas.fill(Rect::new(-11.0, -30.0, 11.0, -9.0), 5.0, PAPER);
    face(canvas.at(vec2(0.0, -59.0), 1.0));
}

fn trophy(canvas: Canvas) {
    for x in [-20.0, 20.0] {
        canvas.disc(vec2(x, -12.0), 9.0, Color::CLEAR, (4.0, INK));
    }
    canvas.card(Rect::new(-6.0, 4.0, 6.0, 22.0), 0.0, GOLD.edge, OUTLINE);
    canvas.card(Rect::new(-18.0, 17.0, 18.0, 30.0), 4.0, WOOD.face, OUTLINE);
    canvas.polygon(arc(vec2(0.0, -26.0), vec2(21.0, 35.0), 0.0, 0.5), GOLD.face, OUTLINE);
    star(canvas, vec2(0.0, -11.0), 10.0, 0.0, PAPER);
}

fn calendar(canvas: Canvas) {
    let page = Rect::new(-26.0, -23.0, 26.0, 29.0);
    canvas.fill(page, 9.0, PAPER);
    canvas.clipped(page.with_bottom(-7.0)).fill(page, 9.0, RED);
    canvas.card(page, 9.0, Color::CLEAR, OUTLINE);
    for x in [-11.0, 11.0] {
        canvas.line([vec2(x, -27.0), vec2(x, -17.0)], 5.0, INK);
    }
    check_mark(canvas.at(vec2(0.0, 10.0), 0.8), LEAF.edge);
}

fn bell(canvas: Canvas) {
    canvas.disc(vec2(0.0, -19.0), 6.0, GOLD.face, OUTLINE);
    canvas.polygon(arc(vec2(0.0, 14.0), vec2(25.0, 29.0), 0.5, 1.0), GOLD.face, OUTLINE);
    canvas.line(arc(vec2(0.0, 14.0), vec2(17.0, 21.0), 0.57, 0.69), 3.5, PAPER);
    canvas.card(Rect::new(-31.0, 12.0, 31.0, 24.0), 6.0, PAPER, OUTLINE);
}

fn tick(canvas: Canvas) {
    canvas.disc(Vec2::ZERO, 28.0, LEAF.face, (4.0, LEAF.edge));
    check_mark(canvas, PAPER);
}

fn check_mark(canvas: Canvas, color: Color) {
    canvas.line([vec2(-13.0, 1.0), vec2(-4.0, 10.0)], 8.0, color);
    canvas.line([vec2(-4.0, 10.0), vec2(13.0, -9.0)], 8.0, color);
}

fn forbidden(canvas: Canvas) {
    canvas.disc(Vec2::ZERO, 27.0, Color::CLEAR, (7.0, RED));
    canvas.line([vec2(-18.0, -18.0), vec2(18.0, 18.0)], 7.0, RED);
}

fn rating_star(canvas: Canvas) {
    star(canvas, vec2(0.0, 2.0), 35.0, 0.0, INK);
    star(canvas, vec2(0.0, 2.0), 27.5, 0.0, GOLD.face);
    canvas.line([vec2(-5.0, -7.0), vec2(-1.0, -14.0)], 3.0, PAPER);
}

fn lock(canvas: Canvas) {
    for (width, color) in [(12.0, INK), (6.0, STONE.face)] {
        canvas.line(arc(vec2(0.0, -5.0), vec2(14.0, 19.0), 0.5, 1.0), width, color);
    }
    canvas.card(Rect::new(-25.0, -7.0, 25.0, 30.0), 9.0, GOLD.face, OUTLINE);
    canvas.disc(vec2(0.0, 8.0), 5.5, INK, Stroke::NONE);
    canvas.line([vec2(0.0, 8.0), vec2(0.0, 19.0)], 5.0, INK);
}

/// A polygon must be convex, so this fills some that overlap and then draws round them all.
fn figure(canvas: Canvas, points: &[Vec2], parts: &[&[usize]], color: Color) {
    for part in parts {
        canvas.polygon(
            Vec::from_iter(part.iter().map(|index| points[*index])),
            color,
            (1.0, color),
        );
    }
    for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
        canvas.line([*from, *to], OUTLINE.width, OUTLINE.color);
    }
}

fn arrow(canvas: Canvas) {
    let points = [[0, -29], [27, 2], [13, 2], [13, 28], [-13, 28], [-13, 2], [-27, 2]];
    let points = points.map(|[x, y]| vec2(x as f32, y as f32));
    figure(canvas, &points, &[&[0, 1, 6], &[2, 3, 4, 5]], LEAF.face);
    canvas.line([vec2(-12.0, -5.0), vec2(-2.0, -17.0)], 3.5, PAPER);
}

fn bolt(canvas: Canvas) {
    let points = [[10, -31], [4, -7], [21, -7], [-10, 31], [-4, 7], [-21, 7]];
    let points = points.map(|[x, y]| vec2(x as f32, y as f32));
    figure(canvas, &points, &[&[0, 1, 4, 5], &[1, 2, 3, 4]], GOLD.face);
}

fn moon(canvas: Canvas) {
    canvas.disc(Vec2::ZERO, 27.0, GOLD.face, OUTLINE);
    for side in [-1.0, 1.0] {
        canvas.line(arc(vec2(10.0 * side, -4.0), Vec2::splat(5.5), 0.05, 0.45), 2.6, INK);
        canvas.disc(vec2(16.0 * side, 8.0), 4.0, CORAL.face.faded(0.6), Stroke::NONE);
    }
    canvas.disc(vec2(0.0, 12.0), 3.5, INK, Stroke::NONE);
}

fn ad(canvas: Canvas) {
    canvas.card(Rect::new(-31.0, -24.0, 31.0, 24.0), 11.0, PAPER, (4.0, INK));
    canvas.polygon([vec2(-9.0, -13.0), vec2(14.0, 0.0), vec2(-9.0, 13.0)], RED, Stroke::NONE);
}

/// A five-pointed star, turned clockwise by `turn`.
pub(super) fn star(canvas: Canvas, center: Vec2, radius: f32, turn: f32, color: Color) {
    let point = |tenth: i32| {
        let reach = if tenth % 2 == 0 { radius } else { radius * 0.52 };
        center + Vec2::angled((tenth as f32 / 10.0 - 0.25 + turn) * TAU) * reach
    };
    // A polygon must be convex, so each arm is one, and a disc hides their seams.
    for tip in [0, 2, 4, 6, 8] {
        let arm = vec![center, point(tip - 1), point(tip), point(tip + 1)];
        canvas.polygon(arm, color, Stroke::NONE);
    }
    canvas.disc(center, radius * 0.52, color, Stroke::NONE);
}

/// An arrowhead that points along the unit vector `direction`.
pub(super) fn chevron(canvas: Canvas, center: Vec2, direction: Vec2, color: Color) {
    for side in [-10.0, 10.0] {
        canvas.line(
            [
                center - direction * 5.0 + vec2(direction.y, -direction.x) * side,
                center + direction * 5.0,
            ],
            6.0,
            color,
        );
    }
}

pub(super) fn cross(canvas: Canvas, center: Vec2, color: Color) {
    for slant in [vec2(9.0, 9.0), vec2(9.0, -9.0)] {
        canvas.line([center - slant, center + slant], 7.0, color);
    }
}
