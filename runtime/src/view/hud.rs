//! What is always on the screen: counters and the room's sign at the top, buttons at the bottom.

use egui::emath::easing;
use egui::{Align2, Pos2, Rangef, Rect, Sense, Stroke, Vec2, pos2, vec2};

use super::camera::{neighbour, room_name};
use super::canvas::Lettering;
use super::drawer::Tab;
use super::icons::{self, Icon};
use super::motion::Cue;
use super::pager::{WAYS, heading};
use super::palette::{BISCUIT, CORAL, CREAM, INK, NIGHT, PAPER, SOFT_INK, STONE};
use super::scene::{Scene, Wish};
use super::{Label, SCREEN, controls};
use crate::game::{Command, Refusal};

/// Where collected gold lands.
pub(super) const GOLD_COUNTER: Pos2 = pos2(44.0, 42.0);
pub(super) const BAR_TOP: f32 = 1180.0;
const TABS: Rangef = Rangef { min: 10.0, max: 556.0 };

#[derive(Debug, Default)]
pub(super) struct Hud {
    gold: Counter,
    diamonds: Counter,
}

/// A number that rolls to each new value.
#[derive(Debug, Default)]
struct Counter {
    from: u64,
    to: Option<u64>,
    changed: Cue,
}

impl Hud {
    pub fn show(&mut self, scene: &Scene, room: usize, open: Option<Tab>) {
        let (gold, diamonds) = (scene.game.gold(), scene.game.diamonds());
        let plate = |left, width| Rect::from_min_size(pos2(left, 16.0), vec2(width, 52.0));
        self.gold.show(scene, plate(22.0, 214.0), Icon::Coin, gold);
        self.diamonds.show(scene, plate(256.0, 160.0), Icon::Diamond, diamonds);
        scene.describe(plate(22.0, 214.0), "gold", || scene.say(Label::Gold(gold)));
        scene.describe(plate(256.0, 160.0), "diamonds", || scene.say(Label::Diamonds(diamonds)));
        sign(scene, room);
        bar(scene, open);
    }
}

impl Counter {
    fn show(&mut self, scene: &Scene, rect: Rect, icon: Icon, amount: u64) {
        if let Some(before) = self.to.replace(amount).filter(|before| *before != amount) {
            (self.from, self.changed) = (before, Cue::now(scene.ui));
        }
        let shown = self.changed.progress(scene.ui, 0.35).map_or(amount, |t| {
            egui::lerp(self.from as f64..=amount as f64, f64::from(easing::cubic_out(t))) as u64
        });
        let swell = if amount > self.from { self.changed.swell(scene.ui, 0.3) } else { 1.0 };
        controls::plate(&scene.canvas, rect);
        let badge = scene.canvas.at(rect.left_center() + vec2(22.0, 0.0), swell);
        scene.on(badge).icon(icon, Pos2::ZERO, 58.0);
        let lettering = Lettering::bold(30.0, INK).within(rect.width() - 76.0);
        let right = rect.right_center() - vec2(20.0, 0.0);
        scene.canvas.text(right, Align2::RIGHT_CENTER, &scene.say(Label::Amount(shown)), lettering);
    }
}

/// The room's name, beside a map of the rooms around it.
fn sign(scene: &Scene, index: usize) {
    let rooms = &scene.content().world().rooms;
    let (name, lettering) = (room_name(&rooms[index]), Lettering::bold(24.0, INK).within(170.0));
    let size = vec2(scene.canvas.width_of(name, lettering) + 94.0, 52.0);
    let rect = Align2::RIGHT_TOP.anchor_size(pos2(SCREEN.x - 16.0, 16.0), size);
    let response = scene.tap(rect, "sign", Label::Room(name), Wish::NextRoom);
    let canvas = scene.canvas.zoomed(rect.center(), controls::squeeze(&response));
    controls::plate(&canvas, rect);
    canvas.text(rect.right_center() - vec2(22.0, 0.0), Align2::RIGHT_CENTER, name, lettering);
    let page = |way: Vec2| {
        Rect::from_center_size(rect.left_center() + vec2(40.0, 0.0) + way * 13.0, Vec2::splat(11.0))
    };
    canvas.fill(page(Vec2::ZERO), 3.0, CORAL.face);
    for way in (-1..=1).flat_map(|x| (-1..=1).map(move |y| [x, y])).filter(|way| *way != [0, 0]) {
        if neighbour(scene.content(), index, way).is_some() {
            canvas.fill(page(heading(way)), 3.0, STONE.face);
        }
    }
}

/// An arrow at each edge that has a room beyond it, with a coin if gold is lying there.
pub(super) fn arrows(scene: &Scene, room: usize) {
    let inside = Rect::from_min_max(pos2(28.0, 104.0), pos2(SCREEN.x - 28.0, BAR_TOP - 36.0));
    for way in WAYS {
        let Some(beyond) = neighbour(scene.content(), room, way) else { continue };
        // Doors tend to be in the middle of a wall, so the arrows keep to one side.
        let along = if way[0] == 0 { vec2(0.96, 0.5) } else { vec2(0.5, 0.4) };
        let centre = inside.lerp_inside(along + heading(way) / 2.0);
        let name = Label::GoTo(room_name(&scene.content().world().rooms[beyond]));
        let reach = Rect::from_center_size(centre, Vec2::splat(60.0));
        let response = scene.tap(reach, ("arrow", way), name, Wish::Turn(way));
        let canvas = scene.canvas.at(centre, controls::squeeze(&response));
        canvas.disc(Pos2::ZERO, 22.0, NIGHT.gamma_multiply(0.5), (2.5, PAPER.gamma_multiply(0.8)));
        icons::chevron(&canvas, Pos2::ZERO, heading(way), PAPER);
        if scene.game.piles().iter().any(|pile| pile.at.room == beyond) {
            let bob = 2.0 * (scene.beat() * 5.0).sin();
            scene.on(canvas).icon(Icon::Coin, pos2(-14.0 * heading(way).x, bob - 25.0), 26.0);
        }
    }
}

fn bar(scene: &Scene, open: Option<Tab>) {
    let rect = Rect::from_min_max(pos2(-3.0, BAR_TOP), pos2(SCREEN.x + 3.0, SCREEN.y + 40.0));
    scene.sense(rect, "bar", Sense::CLICK | Sense::DRAG);
    scene.canvas.shadow(rect.translate(vec2(0.0, -9.0)), 30.0);
    scene.canvas.card(rect, 30.0, CREAM, (3.0, INK));
    // A tab with a long title is wider, so that all the titles are set at one size.
    let needs = Tab::ALL.map(|tab| {
        scene.canvas.width_of(&scene.say(tab.title()), tab_lettering(false)).max(76.0) + 12.0
    });
    let (stretch, mut left) = (TABS.span() / needs.iter().sum::<f32>(), TABS.min);
    for (tab, need) in Tab::ALL.into_iter().zip(needs) {
        let rect = Rect::from_x_y_ranges(left..=left + need * stretch, BAR_TOP..=SCREEN.y);
        tab_button(scene, rect, tab, open == Some(tab));
        left = rect.right();
    }
    invite(scene, Rect::from_min_max(pos2(562.0, BAR_TOP - 14.0), pos2(708.0, SCREEN.y - 10.0)));
}

fn tab_lettering(open: bool) -> Lettering {
    Lettering::bold(18.0, if open { INK } else { SOFT_INK })
}

fn tab_button(scene: &Scene, rect: Rect, tab: Tab, open: bool) {
    let response = scene.tap(rect, ("tab", tab), tab.title(), Wish::Toggle(tab));
    let raised = scene.ui.animate_bool_with_time(response.id, open, 0.12);
    let well = BISCUIT.gamma_multiply(raised);
    scene.canvas.card(rect.shrink2(vec2(1.0, 7.0)), 20.0, well, Stroke::NONE);
    let centre = rect.center_top() + vec2(0.0, 38.0 - 10.0 * raised);
    let size = 56.0 * (controls::squeeze(&response) + 0.2 * raised);
    tab.icon().paint(&scene.canvas, centre, size);
    let title = scene.say(tab.title());
    let lettering = tab_lettering(open).within(rect.width() - 4.0);
    scene.canvas.text(
        rect.center_bottom() - vec2(0.0, 20.0),
        Align2::CENTER_CENTER,
        &title,
        lettering,
    );
    if scene.game.claimable().any(|quest| Tab::of(quest) == tab) {
        let dot = Rect::from_center_size(centre + vec2(30.0, -22.0), Vec2::splat(24.0));
        controls::red_dot(&scene.canvas, dot.center(), scene.beat());
        scene.describe(dot, ("dot", tab), || scene.say(Label::Waiting(&title)));
    }
}

fn invite(scene: &Scene, rect: Rect) {
    let verdict = scene.game.check(Command::Invite);
    let tone = if verdict.is_ok() { CORAL } else { STONE };
    let response = scene.tap(rect, "invite", Label::Invite, Wish::Do(Command::Invite));
    scene.canvas.shadow(rect, 26.0);
    let face = controls::button(&scene.canvas, &response, tone, rect);
    let count = match verdict {
        Err(Refusal::CoolingDown(until)) => {
            format!("{}″", (until - scene.game.now()).0.div_ceil(1000))
        }
        _ => {
            format!("{}/{}", scene.game.customers().len(), scene.content().settings().max_customers)
        }
    };
    Icon::Bell.paint(&face, pos2(-32.0, -16.0), 46.0);
    let lettering = |size, width| Lettering::outlined(size, PAPER, tone.edge).within(width);
    face.text(pos2(30.0, -12.0), Align2::CENTER_CENTER, &count, lettering(22.0, 68.0));
    face.text(
        pos2(0.0, 25.0),
        Align2::CENTER_CENTER,
        &scene.say(Label::Invite),
        lettering(28.0, 126.0),
    );
}
