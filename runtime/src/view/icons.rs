//! The pictures that need no art, drawn as shapes about 64 pixels across around the origin.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::canvas::{Canvas, arc};
use super::palette::{CORAL, GOLD, INK, LEAF, PAPER, RED, SHINE, SKY, TEAL, WOOD};

const OUTLINE: Stroke = Stroke { width: 3.0, color: INK };
const SKIN: Color32 = Color32::from_rgb(255, 219, 178);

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
}

impl Icon {
    pub fn paint(self, canvas: &Canvas, centre: Pos2, size: f32) {
        let canvas = &canvas.at(centre, size / 64.0);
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
        }
    }
}

fn span(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect::from_min_max(pos2(left, top), pos2(right, bottom))
}

/// A coin that shows `face` of its width, as it does while it spins.
pub(super) fn coin(canvas: &Canvas, face: f32) {
    let radius = |radius: f32| vec2(radius * face.max(0.2), radius);
    canvas.oval(pos2(0.0, 3.0), radius(27.0), GOLD.edge, (4.0, INK));
    canvas.oval(pos2(0.0, -1.0), radius(25.0), GOLD.face, Stroke::NONE);
    canvas.oval(pos2(0.0, -1.0), radius(16.0), GOLD.face, (3.5, GOLD.edge));
    canvas.fill(Rect::from_center_size(pos2(0.0, -1.0), vec2(6.0, 17.0)), 3.0, GOLD.edge);
    canvas.line(arc(pos2(0.0, -1.0), radius(21.0), 0.56, 0.69), 3.5, PAPER);
}

fn diamond(canvas: &Canvas) {
    let [left, right, tip] = [pos2(-28.0, -7.0), pos2(28.0, -7.0), pos2(0.0, 27.0)];
    let outline = vec![pos2(-15.0, -23.0), pos2(15.0, -23.0), right, tip, left];
    let facet = |points: Vec<Pos2>, colour| {
        canvas.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    };
    facet(outline.clone(), SKY.face);
    facet(vec![outline[0], outline[1], right, left], SHINE);
    facet(vec![pos2(0.0, -23.0), pos2(11.0, -7.0), tip, pos2(-11.0, -7.0)], SHINE);
    facet(vec![pos2(11.0, -7.0), right, tip], SKY.edge.gamma_multiply(0.5));
    canvas.add(Shape::closed_line(outline, Stroke::new(4.0, INK)));
}

fn bowl(canvas: &Canvas) {
    canvas.line([pos2(6.0, -8.0), pos2(22.0, -29.0)], 4.0, INK);
    canvas.line([pos2(12.0, -6.0), pos2(30.0, -23.0)], 4.0, INK);
    canvas.inked(arc(pos2(0.0, -1.0), vec2(23.0, 19.0), 0.5, 1.0), PAPER);
    canvas.card(span(-13.0, 20.0, 13.0, 30.0), 3.0, CORAL.edge, OUTLINE);
    canvas.inked(arc(pos2(0.0, -2.0), vec2(29.0, 27.0), 0.0, 0.5), CORAL.face);
    canvas.line(arc(pos2(0.0, -2.0), vec2(21.0, 19.0), 0.32, 0.43), 3.5, PAPER);
}

fn chair(canvas: &Canvas) {
    for x in [-17.0, 17.0] {
        canvas.card(span(x - 5.0, 16.0, x + 5.0, 30.0), 3.0, WOOD.face, OUTLINE);
    }
    canvas.card(span(-23.0, -27.0, 23.0, 12.0), 15.0, TEAL.face, OUTLINE);
    canvas.card(span(-24.0, 3.0, 24.0, 22.0), 6.0, PAPER, OUTLINE);
    for side in [-1.0, 1.0] {
        let arm = Rect::from_center_size(pos2(24.0 * side, 8.0), vec2(16.0, 29.0));
        canvas.card(arm, 8.0, TEAL.face, OUTLINE);
        canvas.disc(pos2(7.0 * side, -11.0), 2.5, TEAL.edge, Stroke::NONE);
    }
}

fn guest(canvas: &Canvas) {
    canvas.inked(arc(pos2(0.0, 29.0), vec2(24.0, 21.0), 0.5, 1.0), SKY.face);
    face(&canvas.at(pos2(0.0, -7.0), 1.0));
}

fn face(canvas: &Canvas) {
    canvas.disc(Pos2::ZERO, 21.0, SKIN, OUTLINE);
    canvas.inked(arc(Pos2::ZERO, Vec2::splat(21.0), 0.55, 0.95), WOOD.edge);
    for side in [-1.0, 1.0] {
        canvas.disc(pos2(8.0 * side, 3.0), 2.6, INK, Stroke::NONE);
        canvas.disc(pos2(13.5 * side, 9.0), 3.5, CORAL.face.gamma_multiply(0.6), Stroke::NONE);
    }
    canvas.line(arc(pos2(0.0, 8.0), Vec2::splat(5.0), 0.08, 0.42), 2.2, INK);
}

/// A waiter who stands on the origin.
pub(super) fn waiter(canvas: &Canvas) {
    for x in [-8.0, 8.0] {
        canvas.oval(pos2(x, -4.0), vec2(7.0, 4.5), INK, Stroke::NONE);
    }
    canvas.card(span(-19.0, -46.0, 19.0, -4.0), 13.0, CORAL.face, OUTLINE);
    canvas.fill(span(-11.0, -30.0, 11.0, -9.0), 5.0, PAPER);
    face(&canvas.at(pos2(0.0, -59.0), 1.0));
}

fn trophy(canvas: &Canvas) {
    for x in [-20.0, 20.0] {
        canvas.disc(pos2(x, -12.0), 9.0, Color32::TRANSPARENT, (4.0, INK));
    }
    canvas.card(span(-6.0, 4.0, 6.0, 22.0), 0.0, GOLD.edge, OUTLINE);
    canvas.card(span(-18.0, 17.0, 18.0, 30.0), 4.0, WOOD.face, OUTLINE);
    canvas.inked(arc(pos2(0.0, -26.0), vec2(21.0, 35.0), 0.0, 0.5), GOLD.face);
    star(canvas, pos2(0.0, -11.0), 10.0, 0.0, PAPER);
}

fn calendar(canvas: &Canvas) {
    let page = span(-26.0, -23.0, 26.0, 29.0);
    canvas.fill(page, 9.0, PAPER);
    canvas.clipped(page.with_max_y(-7.0)).fill(page, 9.0, RED);
    canvas.card(page, 9.0, Color32::TRANSPARENT, OUTLINE);
    for x in [-11.0, 11.0] {
        canvas.line([pos2(x, -27.0), pos2(x, -17.0)], 5.0, INK);
    }
    check_mark(&canvas.at(pos2(0.0, 10.0), 0.8), LEAF.edge);
}

fn bell(canvas: &Canvas) {
    canvas.disc(pos2(0.0, -19.0), 6.0, GOLD.face, OUTLINE);
    canvas.inked(arc(pos2(0.0, 14.0), vec2(25.0, 29.0), 0.5, 1.0), GOLD.face);
    canvas.line(arc(pos2(0.0, 14.0), vec2(17.0, 21.0), 0.57, 0.69), 3.5, PAPER);
    canvas.card(span(-31.0, 12.0, 31.0, 24.0), 6.0, PAPER, OUTLINE);
}

fn tick(canvas: &Canvas) {
    canvas.disc(Pos2::ZERO, 28.0, LEAF.face, (4.0, LEAF.edge));
    check_mark(canvas, PAPER);
}

fn check_mark(canvas: &Canvas, colour: Color32) {
    canvas.line([pos2(-13.0, 1.0), pos2(-4.0, 10.0)], 8.0, colour);
    canvas.line([pos2(-4.0, 10.0), pos2(13.0, -9.0)], 8.0, colour);
}

fn forbidden(canvas: &Canvas) {
    canvas.disc(Pos2::ZERO, 27.0, Color32::TRANSPARENT, (7.0, RED));
    canvas.line([pos2(-18.0, -18.0), pos2(18.0, 18.0)], 7.0, RED);
}

/// A five-pointed star, turned clockwise by `turn`.
pub(super) fn star(canvas: &Canvas, centre: Pos2, radius: f32, turn: f32, colour: Color32) {
    let point = |tenth: i32| {
        let reach = if tenth % 2 == 0 { radius } else { radius * 0.52 };
        centre + Vec2::angled((tenth as f32 / 10.0 - 0.25 + turn) * TAU) * reach
    };
    // egui fills only convex shapes, so each arm is one, and a disc hides their seams.
    for tip in [0, 2, 4, 6, 8] {
        let arm = vec![centre, point(tip - 1), point(tip), point(tip + 1)];
        canvas.add(Shape::convex_polygon(arm, colour, Stroke::NONE));
    }
    canvas.disc(centre, radius * 0.52, colour, Stroke::NONE);
}

/// An arrowhead that points along the unit vector `way`.
pub(super) fn chevron(canvas: &Canvas, centre: Pos2, way: Vec2, colour: Color32) {
    for side in [-10.0, 10.0] {
        canvas.line([centre - way * 5.0 + way.rot90() * side, centre + way * 5.0], 6.0, colour);
    }
}

pub(super) fn cross(canvas: &Canvas, centre: Pos2, colour: Color32) {
    for slant in [vec2(9.0, 9.0), vec2(9.0, -9.0)] {
        canvas.line([centre - slant, centre + slant], 7.0, colour);
    }
}
