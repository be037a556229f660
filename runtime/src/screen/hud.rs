//! What is always on the screen: counters and the room's sign at the top, buttons at the bottom.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{Fade, Timer, ease_out};

use super::camera::neighbour;
use super::context::{Action, Context};
use super::icons::{self, Icon};
use super::pager::{DIRECTIONS, unit_vector};
use super::palette::{BISCUIT, CORAL, CREAM, INK, NIGHT, PAPER, SOFT_INK, STONE};
use super::panels::Tab;
use super::{Label, SIZE, boosts, controls, offers};
use crate::content::{Category, Item};
use crate::game::{Command, Refusal};

/// Where collected gold lands.
pub(super) const GOLD_COUNTER: Vec2 = vec2(44.0, 42.0);
pub(super) const BAR_TOP: f32 = 1180.0;
const TABS: Rect = Rect::new(10.0, BAR_TOP, 556.0, SIZE.y);

#[derive(Debug, Default)]
pub(super) struct Hud {
    gold: Counter,
    diamonds: Counter,
    stars: Counter,
    /// How far each tab stands out as the open one.
    raised: [Fade; Tab::MAX_IN_BAR],
}

/// A number that rolls to each new value.
#[derive(Debug, Default)]
struct Counter {
    from: u64,
    to: Option<u64>,
    changed: Timer,
}

impl Hud {
    pub fn show(&mut self, ctx: &Context, room: usize, open: Option<Tab>) {
        let (gold, diamonds) = (ctx.game.gold(), ctx.game.diamonds());
        let plate = |left, width| Rect::from_min_size(vec2(left, 16.0), vec2(width, 52.0));
        self.gold.show(ctx, plate(22.0, 214.0), Icon::Coin, gold);
        self.diamonds.show(ctx, plate(256.0, 160.0), Icon::Diamond, diamonds);
        ctx.frame().describe("gold", plate(22.0, 214.0), ctx.words(Label::Gold(gold)));
        ctx.frame().describe("diamonds", plate(256.0, 160.0), ctx.words(Label::Diamonds(diamonds)));
        if offers::give_stars(ctx.content()) {
            let canvas = ctx.canvas.at(vec2(24.0, 80.0), 44.0 / 52.0);
            let (ctx, rect) = (&ctx.on(canvas), Rect::new(0.0, 0.0, 160.0, 52.0));
            self.stars.show(ctx, rect, Icon::Star, ctx.game.stars());
            ctx.frame().describe("stars", rect, ctx.words(Label::Rating(ctx.game.stars())));
        }
        boosts::show(ctx);
        sign(ctx, room);
        bar(ctx, open, &mut self.raised);
    }
}

impl Counter {
    fn show(&mut self, ctx: &Context, rect: Rect, icon: Icon, amount: u64) {
        if let Some(before) = self.to.replace(amount).filter(|before| *before != amount) {
            (self.from, self.changed) = (before, Timer::start(ctx.frame()));
        }
        let shown = self.changed.progress(ctx.frame(), 0.35).map_or(amount, |t| {
            (self.from as f64 + (amount as f64 - self.from as f64) * f64::from(ease_out(t))) as u64
        });
        let swell = if amount > self.from { self.changed.swell(ctx.frame(), 0.3) } else { 1.0 };
        controls::plate(ctx.canvas, rect);
        let badge = ctx.canvas.at(rect.at(Align::LEFT) + vec2(22.0, 0.0), swell);
        ctx.on(badge).icon(icon, Vec2::ZERO, 58.0);
        let (figures, style) = (ctx.words(Label::Amount(shown)), TextStyle::bold(30.0, INK));
        let right = rect.at(Align::RIGHT) - vec2(20.0, 0.0);
        ctx.canvas.text(right, Align::RIGHT, rect.width() - 76.0, &figures, style);
    }
}

/// The room's name, beside a map of the rooms around it.
fn sign(ctx: &Context, index: usize) {
    let (name, style) = (ctx.room_name(index), TextStyle::bold(24.0, INK));
    let width = style.likely_width(name).min(170.0);
    let rect = Align::RIGHT.place(vec2(SIZE.x - 16.0, 42.0), vec2(width + 94.0, 52.0));
    let touch = ctx.button(rect, "sign", Label::Room(name), Action::NextRoom);
    let canvas = ctx.canvas.zoomed(rect.center(), ctx.press_scale(touch));
    controls::plate(canvas, rect);
    canvas.text(rect.center() + vec2(25.0, 0.0), Align::CENTER, width + 16.0, name, style);
    let page = |direction: Vec2| {
        Rect::from_center_size(
            rect.at(Align::LEFT) + vec2(40.0, 0.0) + direction * 13.0,
            Vec2::splat(11.0),
        )
    };
    canvas.fill(page(Vec2::ZERO), 3.0, CORAL.face);
    for direction in (-1..=1)
        .flat_map(|x| (-1..=1).map(move |y| [x, y]))
        .filter(|direction| *direction != [0, 0])
    {
        if neighbour(ctx.content(), index, direction).is_some() {
            canvas.fill(page(unit_vector(direction)), 3.0, STONE.face);
        }
    }
    if offers::can_buy_in(ctx.game, Category::Area) {
        let title = ctx.words(Label::Shop(Category::Area));
        controls::offer_dot(ctx, vec2(rect.max.x - 8.0, rect.min.y + 4.0), "sign", &title);
    }
}

/// An arrow at each edge that has a room beyond it, with a coin if gold is lying there, or a lock
/// if it is shuttered.
pub(super) fn arrows(ctx: &Context, room: usize) {
    let inside = Rect::new(28.0, 104.0, SIZE.x - 28.0, BAR_TOP - 36.0);
    for direction in DIRECTIONS {
        let Some(beyond) = neighbour(ctx.content(), room, direction) else { continue };
        // Doors tend to be in the middle of a wall, so the arrows keep to one side.
        let along = if direction[0] == 0 { vec2(0.96, 0.5) } else { vec2(0.5, 0.4) };
        let center = inside.at(Align(along + unit_vector(direction) / 2.0));
        let name = Label::GoTo(ctx.room_name(beyond));
        let reach = Rect::from_center_size(center, Vec2::splat(60.0));
        let touch = ctx.button(reach, ("arrow", direction), name, Action::Turn(direction));
        let canvas = ctx.canvas.at(center, ctx.press_scale(touch));
        canvas.disc(Vec2::ZERO, 22.0, NIGHT.faded(0.5), (2.5, PAPER.faded(0.8)));
        icons::chevron(canvas, Vec2::ZERO, unit_vector(direction), PAPER);
        if let Some(area) = ctx.game.shuttered(beyond) {
            let (item, corner) =
                (Item::Area(area.id), vec2(-14.0 * unit_vector(direction).x, -25.0));
            if offers::can_buy(ctx.game, item) {
                controls::offer_dot(&ctx.on(canvas), corner, direction, ctx.item_name(item));
            } else {
                Icon::Lock.paint(canvas, corner, 26.0);
            }
        } else if ctx.game.piles().iter().any(|pile| pile.at.room == beyond) {
            let bob = 2.0 * (ctx.game_seconds() * 5.0).sin();
            ctx.on(canvas).icon(
                Icon::Coin,
                vec2(-14.0 * unit_vector(direction).x, bob - 25.0),
                26.0,
            );
        }
    }
}

fn bar(ctx: &Context, open: Option<Tab>, raised: &mut [Fade]) {
    let rect = Rect::new(-3.0, BAR_TOP, SIZE.x + 3.0, SIZE.y + 40.0);
    ctx.frame().surface("bar", rect);
    controls::shadow(ctx.canvas, rect.translate(vec2(0.0, -9.0)), 30.0);
    ctx.canvas.card(rect, 30.0, CREAM, (3.0, INK));
    // A tab with a long title is wider, so that all the titles are set at one size.
    let tabs = Tab::in_bar(ctx.content());
    let (size, min_width) = if tabs.len() == Tab::MAX_IN_BAR { (16.0, 64.0) } else { (18.0, 76.0) };
    let width = |tab: &Tab| TextStyle::bold(size, INK).likely_width(&ctx.words(tab.title()));
    let needs = Vec::from_iter(tabs.iter().map(|tab| width(tab).max(min_width) + 12.0));
    let (stretch, mut left) = (TABS.width() / needs.iter().sum::<f32>(), TABS.min.x);
    for ((tab, need), raised) in tabs.into_iter().zip(needs).zip(raised) {
        let rect = Rect::new(left, TABS.min.y, left + need * stretch, TABS.max.y);
        tab_button(ctx, rect, tab, open == Some(tab), size, raised);
        left = rect.max.x;
    }
    invite(ctx, Rect::new(562.0, BAR_TOP - 14.0, 708.0, SIZE.y - 10.0));
}

fn tab_button(ctx: &Context, rect: Rect, tab: Tab, open: bool, text_size: f32, raised: &mut Fade) {
    let touch = ctx.button(rect, ("tab", tab), tab.title(), Action::Toggle(tab));
    let raised = raised.follow(ctx.frame(), open, 0.12);
    let well = BISCUIT.faded(raised);
    ctx.canvas.fill(rect.expand(-vec2(1.0, 7.0)), 20.0, well);
    let center = rect.at(Align::TOP) + vec2(0.0, 38.0 - 10.0 * raised);
    let size = 56.0 * (ctx.press_scale(touch) + 0.2 * raised);
    tab.icon().paint(ctx.canvas, center, size);
    let title = ctx.words(tab.title());
    let below = rect.at(Align::BOTTOM) - vec2(0.0, 20.0);
    let style = TextStyle::bold(text_size, if open { INK } else { SOFT_INK });
    ctx.canvas.text(below, Align::CENTER, rect.width() - 4.0, &title, style);
    if ctx.game.claimable().any(|quest| Tab::of(quest) == tab) {
        let dot = Rect::from_center_size(center + vec2(30.0, -22.0), Vec2::splat(24.0));
        controls::red_dot(ctx.canvas, dot.center(), ctx.game_seconds());
        ctx.frame().describe(("dot", tab), dot, ctx.words(Label::Waiting(&title)));
    } else if let Tab::Shop(shop) = tab
        && offers::are_guided(ctx.content())
        && offers::can_buy_in(ctx.game, shop)
    {
        controls::offer_dot(ctx, center + vec2(27.0, -22.0), tab, &title);
    }
}

fn invite(ctx: &Context, rect: Rect) {
    let allowed = ctx.game.check(Command::Invite);
    let tone = if allowed.is_ok() { CORAL } else { STONE };
    let touch = ctx.button(rect, "invite", Label::Invite, Action::Do(Command::Invite));
    controls::shadow(ctx.canvas, rect, 26.0);
    let face = controls::button(ctx, touch, tone, rect);
    let count = match allowed {
        Err(Refusal::CoolingDown(until)) => {
            format!("{}″", (until - ctx.game.now()).0.div_ceil(1000))
        }
        _ => {
            format!("{}/{}", ctx.game.customers().len(), ctx.game.current_settings().max_customers)
        }
    };
    Icon::Bell.paint(face, vec2(-38.0, -15.0), 44.0);
    let style = |size| TextStyle::outlined(size, PAPER, tone.edge);
    face.text(vec2(24.0, -12.0), Align::CENTER, 76.0, &count, style(22.0));
    face.text(vec2(0.0, 25.0), Align::CENTER, 126.0, &ctx.words(Label::Invite), style(28.0));
}
