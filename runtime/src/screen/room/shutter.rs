//! A room whose area is not owned: a shutter over it, and a sign that sells it.

use bistro_engine::draw::{Align, Rect, TextStyle, vec2};
use bistro_engine::view::motion::{Timer, ease_in};

use crate::content::{Area, Item};
use crate::game::Command;
use crate::screen::context::{Action, Context};
use crate::screen::icons::Icon;
use crate::screen::palette::{INK, LEAF, NIGHT, PAPER, SOFT_INK, STONE, WOOD};
use crate::screen::{Label, SIZE, WHOLE_SCREEN, controls, needs, offers};

const SLAT: f32 = 64.0;
const WIDTH: f32 = 520.0;
const NEED_PITCH: f32 = 48.0;
const MAX_NEEDS: usize = 6;

pub(super) fn closed(ctx: &Context, area: &Area) {
    slats(ctx, 0.0);
    sign(ctx, area);
}

/// Rolls it up, just after the area has been bought.
pub(super) fn opening(ctx: &Context, bought: Timer) {
    if let Some(t) = bought.progress(ctx.frame(), 0.7) {
        slats(ctx, ease_in(t) * SIZE.y);
    }
}

/// The room shows through, so that the player sees what is for sale and who is walking by.
fn slats(ctx: &Context, raised: f32) {
    let canvas = ctx.canvas.at(vec2(0.0, -raised), 1.0);
    canvas.fill(WHOLE_SCREEN, 0.0, NIGHT.faded(0.4));
    for index in 0..(SIZE.y / SLAT) as u32 {
        let slat = Rect::from_min_size(vec2(0.0, index as f32 * SLAT), vec2(SIZE.x, SLAT * 0.6));
        canvas.fill(slat, 0.0, WOOD.edge.faded(0.72));
        canvas.fill(slat.with_bottom(slat.min.y + 5.0), 0.0, WOOD.face.faded(0.7));
        canvas.fill(slat.with_top(slat.max.y - 4.0), 0.0, INK.faded(0.7));
    }
}

fn sign(ctx: &Context, area: &Area) {
    let item = Item::Area(area.id);
    let (name, needs) = (ctx.item_name(item), needs::list(ctx, ctx.game.unmet(item), MAX_NEEDS));
    let height = 270.0 + needs.len() as f32 * NEED_PITCH;
    let card = Rect::from_center_size(vec2(SIZE.x / 2.0, 600.0), vec2(WIDTH, height));
    let at = |down: f32| card.at(Align::TOP) + vec2(0.0, down);
    controls::sheet(ctx.canvas, card);
    let ribbon = controls::ribbon(ctx.canvas, at(0.0), WOOD, Icon::Lock, name);
    ctx.frame().describe(("shutter", area.id), ribbon, ctx.words(Label::Shuttered(name)));

    let mut caption = vec![(None, ctx.words(Label::NotOpen))];
    let stars = offers::stars_of(ctx.game, item);
    caption.extend((stars > 0).then(|| (Some(Icon::Star), ctx.words(Label::StarsGained(stars)))));
    let style = TextStyle::bold(27.0, SOFT_INK);
    controls::captions(&ctx.on(ctx.canvas.at(at(92.0), 1.0)), caption, style, WIDTH - 60.0);
    for (index, need) in needs.iter().enumerate() {
        let bar = Rect::from_center_size(at(150.0 + index as f32 * NEED_PITCH), vec2(460.0, 36.0));
        need.paint(ctx.canvas, bar);
        ctx.frame().describe(("need", area.id, index), bar, need.words.clone());
    }

    let rect = Rect::from_center_size(at(height - 80.0), vec2(360.0, 88.0));
    let mut price = controls::price(ctx, [area.price, area.price_diamond].map(i64::unsigned_abs));
    if price.is_empty() {
        price.push((None, ctx.words(Label::Free)));
    }
    let (face, style) = if needs.is_empty() {
        let tone = if offers::can_buy(ctx.game, item) { LEAF } else { STONE };
        let touch = ctx.button(rect, item, Label::Buy(name), Action::Do(Command::Buy(item)));
        (controls::button(ctx, touch, tone, rect), TextStyle::outlined(34.0, PAPER, tone.edge))
    } else {
        (ctx.canvas.at(rect.center(), 1.0), TextStyle::bold(34.0, SOFT_INK))
    };
    controls::captions(&ctx.on(face), price, style, rect.width() - 30.0);
}
