//! Customers and waiters, who alternate their two frames.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Pos2, Rect, Response, Stroke, Vec2, vec2};

use super::crowd::Figure;
use crate::content::{Cell, Millis, Room};
use crate::game::{Activity, Errand};
use crate::view::canvas::Lettering;
use crate::view::motion::{hump, pop};
use crate::view::palette::{CORAL, GOLD, INK, PAPER, SHADOW};
use crate::view::scene::{Scene, Wish};
use crate::view::{Label, RoomFrame, icons};

/// The size of a character who has no art.
const PLAIN_SIZE: Vec2 = vec2(64.0, 84.0);

/// Which of two frames shows. `offset` keeps neighbours out of step.
fn frame<T: Copy>(scene: &Scene, frames: [T; 2], offset: u64) -> T {
    let each = Millis::from_seconds(scene.content().settings().frame_seconds).0.max(1);
    frames[((scene.game.now().0 / each).wrapping_add(offset) % 2) as usize]
}

fn ground_shadow(scene: &Scene, foot: Pos2, width: f32) {
    let radius = (width * 0.3).min(30.0);
    scene.canvas.oval(foot - vec2(0.0, 4.0), vec2(radius, radius / 3.0), SHADOW, Stroke::NONE);
}

fn art<'a>(scene: &Scene<'a>, figure: &Figure) -> &'a str {
    let skin = scene.content().skin(figure.customer.skin);
    skin.map_or("", |skin| frame(scene, [&skin.icon, &skin.icon2], figure.customer.id.0).as_str())
}

/// What a customer's art covers while they stand still.
pub(super) fn outline(scene: &Scene, figure: &Figure) -> Rect {
    let skin = scene.content().skin(figure.customer.skin);
    visible(scene, skin.map_or("", |skin| &skin.icon), figure.foot)
}

/// What a standing sprite covers, less the clear margin above it.
fn visible(scene: &Scene, art: &str, foot: Pos2) -> Rect {
    let rect = scene.standing(art, foot, PLAIN_SIZE);
    rect.with_min_y(rect.top() + scene.host.sprite(art).map_or(0.0, |sprite| sprite.trimmed.top()))
}

pub(super) fn paint(scene: &Scene, figure: &Figure) {
    let (now, customer) = (scene.game.now(), figure.customer);
    let (hop, tilt) = match customer.activity {
        Activity::Walking { .. } => {
            let stride = (figure.steps.fract() as f32 * TAU).sin();
            (4.0 * stride.abs(), 0.04 * stride)
        }
        Activity::Eating { .. } => (2.5 * hump((scene.beat() * 2.5).fract()), 0.0),
        Activity::Refusing { .. } => (0.0, 0.07 * (scene.beat() * 14.0).sin()),
        _ => (0.0, 0.0),
    };
    let opacity = match (customer.activity, customer.until) {
        (Activity::Walking { errand: Errand::Exit, .. }, Some(gone)) => {
            (gone - now).0 as f32 / 400.0
        }
        _ => 1.0,
    };
    let grown = figure.arrived.map_or(1.0, |arrived| pop((now - arrived).0 as f32 / 350.0));
    let canvas = scene.canvas.zoomed(figure.foot, 0.6 + 0.4 * grown);
    let scene = scene.on(canvas.faded(opacity.min(1.0)));
    let art = art(&scene, figure);
    let rect = scene.standing(art, figure.foot - vec2(0.0, hop), PLAIN_SIZE);
    ground_shadow(&scene, figure.foot, rect.width());
    scene.sprite(art, rect, figure.faces_left, tilt);
}

fn kind<'a>(scene: &Scene<'a>, figure: &Figure) -> &'a str {
    scene.content().skin(figure.customer.skin).map_or("", |skin| &skin.name)
}

/// Lets a tap select a customer, or let go of the one who is selected.
pub(super) fn offer(scene: &Scene, figure: &Figure, selected: bool) -> Response {
    let id = figure.customer.id;
    let body = outline(scene, figure).scale_from_center2(vec2(0.7, 1.0));
    let wish = Wish::Select((!selected).then_some(id));
    scene.tap(body, ("customer", id), Label::Customer(kind(scene, figure), id.0), wish)
}

pub(super) fn name_tag(scene: &Scene, figure: &Figure) {
    let lettering = Lettering::outlined(24.0, PAPER, INK).within(260.0);
    let above = outline(scene, figure).center_top();
    scene.canvas.text(above, Align2::CENTER_BOTTOM, kind(scene, figure), lettering);
}

/// Rings the selected customer, and dots the part of their walk that lies ahead in this room.
pub(super) fn trail(scene: &Scene, figure: &Figure, room: usize) {
    let frame = RoomFrame::of(&scene.content().world().rooms[room]);
    if let Some(walk) = &figure.walk {
        let ahead = (figure.steps as u64..walk.steps).filter_map(|index| walk.step(index));
        for (_, to) in ahead.filter(|(_, to)| to.room == room) {
            let radius = if walk.cells.last() == Some(&to) { 13.0 } else { 7.0 };
            scene.canvas.disc(frame.foot(to.at) - vec2(0.0, 6.0), radius, CORAL.face, (3.0, PAPER));
        }
    }
    if figure.room == room {
        let centre = figure.foot - vec2(0.0, 4.0);
        scene.canvas.oval(centre, vec2(36.0, 15.0), Color32::TRANSPARENT, (9.0, PAPER));
        scene.canvas.oval(centre, vec2(36.0, 15.0), Color32::TRANSPARENT, (5.0, GOLD.edge));
    }
}

pub(super) struct Waiter<'a> {
    pub foot: Pos2,
    frames: Option<[&'a str; 2]>,
    faces_left: bool,
}

pub(super) fn waiters<'a>(scene: &Scene<'a>, room: &Room) -> Vec<Waiter<'a>> {
    let settings = scene.content().settings();
    let frames = |first: &'a Option<String>, second: &'a Option<String>| {
        let first = first.as_deref()?;
        Some([first, second.as_deref().unwrap_or(first)])
    };
    let first = frames(&settings.waiter_icon, &settings.waiter_icon2);
    let second = frames(&settings.waiter2_icon, &settings.waiter2_icon2).or(first);
    let cells = room.markers.get("waiter").into_iter().flatten();
    let waiter = |(cell, frames): (&Cell, _)| Waiter {
        foot: RoomFrame::of(room).foot(*cell),
        frames,
        faces_left: cell.x > scene.content().entrance().at.x,
    };
    cells.zip([first, second].into_iter().cycle()).map(waiter).collect()
}

impl Waiter<'_> {
    pub fn outline(&self, scene: &Scene) -> Rect {
        let art = self.frames.map_or("", |frames| frames[0]);
        visible(scene, art, self.foot)
    }

    pub fn paint(&self, scene: &Scene) {
        ground_shadow(scene, self.foot, PLAIN_SIZE.x);
        let Some(frames) = self.frames else {
            let breath = frame(scene, [1.0, 1.03], 0);
            return icons::waiter(&scene.canvas.at(self.foot, breath));
        };
        let art = frame(scene, frames, 0);
        scene.sprite(art, scene.standing(art, self.foot, PLAIN_SIZE), self.faces_left, 0.0);
    }
}
