//! Paints one row of a panel, with its top-left corner at the origin.

use bistro_engine::draw::{Align, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::Touch;

use super::row_data::{Extra, RowData, Status};
use super::{LIST, ROW_HEIGHT};
use crate::content::Millis;
use crate::game::Command;
use crate::screen::context::{Action, Context};
use crate::screen::icons::{self, Icon};
use crate::screen::needs::Need;
use crate::screen::palette::{
    AMBER, BISCUIT, CREAM, GOLD, INK, LEAF, PAPER, PLUM, SOFT_INK, STONE, Tone,
};
use crate::screen::{Label, controls, offers};

const TEXT_LEFT: f32 = 136.0;
const TEXT_WIDTH: f32 = 316.0;
const EXTRA_LINE: f32 = 101.0;
const BUTTON: Rect = Rect::new(464.0, 28.0, 638.0, 102.0);

/// Gives what is happening to its button, if it has one.
pub(super) fn show(ctx: &Context, data: &RowData, tone: Tone, is_target: bool) -> Option<Touch> {
    let canvas = ctx.canvas;
    let card = Rect::from_min_size(Vec2::ZERO, vec2(LIST.width(), ROW_HEIGHT - 12.0));
    canvas.fill(card.translate(vec2(0.0, 4.0)), 24.0, BISCUIT);
    let border = if is_target { (4.0, tone.face) } else { (2.0, BISCUIT) };
    let is_dim = matches!(data.status, Status::Done | Status::Locked(_));
    canvas.card(card, 24.0, if is_dim { CREAM.mix(PAPER, 0.4) } else { PAPER }, border);
    tile(ctx, data, tone);

    let needs = if let Status::Locked(needs) = &data.status { &needs[..] } else { &[] };
    let line = |y, text, style: TextStyle| {
        canvas.text(vec2(TEXT_LEFT, y), Align::LEFT, TEXT_WIDTH, text, style)
    };
    let name = |y| line(y, data.name, TextStyle::bold(28.0, INK));
    let words = if needs.len() > 1 {
        name(29.0)
    } else if data.detail == data.name {
        name(44.0)
    } else {
        name(29.0).union(line(63.0, &data.detail, TextStyle::plain(23.0, SOFT_INK)))
    };
    let sentence = format!("{}: {}", data.name, data.detail);
    ctx.frame().describe(("words", data.command), words, sentence);
    if needs.is_empty() {
        extra(ctx, &data.extra, tone);
    }
    match &data.status {
        Status::Button => return Some(button(ctx, data)),
        Status::Done => done(ctx, data),
        Status::Locked(needs) => locked(ctx, data, needs),
        Status::Waiting(why, left) => waiting(ctx, data, *why, *left),
    }
    None
}

/// The picture, with the row's stars and level on it.
fn tile(ctx: &Context, data: &RowData, tone: Tone) {
    let (canvas, tile) = (ctx.canvas, Rect::from_min_size(vec2(12.0, 10.0), Vec2::splat(108.0)));
    canvas.fill(tile, 18.0, PAPER.mix(tone.face, 0.22));
    let opacity = if matches!(data.status, Status::Locked(_)) { 0.5 } else { 1.0 };
    ctx.on(canvas.faded(opacity)).row_picture(data.picture, tile.center(), 94.0);
    if data.stars > 0 {
        let is_owned = matches!(data.status, Status::Done);
        let label = if is_owned { Label::Amount } else { Label::StarsGained };
        let (words, style) = (ctx.words(label(data.stars)), TextStyle::outlined(20.0, PAPER, INK));
        Icon::Star.paint(canvas, tile.min + vec2(11.0, 11.0), 30.0);
        canvas.text(tile.min + vec2(28.0, 11.0), Align::LEFT, 80.0, &words, style);
    }
    if let Some(level) = &data.level {
        let tag = Rect::from_center_size(tile.at(Align::BOTTOM) - vec2(0.0, 6.0), vec2(92.0, 26.0));
        canvas.fill(tag, 13.0, tone.edge);
        canvas.text(tag.center(), Align::CENTER, 84.0, level, TextStyle::bold(18.0, PAPER));
    }
}

fn extra(ctx: &Context, extra: &Extra, tone: Tone) {
    let slot =
        |index: usize, pitch: f32| vec2(TEXT_LEFT + (index as f32 + 0.5) * pitch, EXTRA_LINE);
    let note = |at, text: &str, width| {
        ctx.canvas.text(at, Align::LEFT, width, text, TextStyle::bold(20.0, SOFT_INK));
    };
    match *extra {
        Extra::Related(ref items) => {
            const SHOWN: usize = 6;
            for (index, (art, owned)) in items.iter().take(SHOWN).enumerate() {
                let canvas = ctx.canvas.faded(if *owned { 1.0 } else { 0.35 });
                ctx.on(canvas).picture(art, slot(index, 44.0), 40.0);
            }
            if items.len() > SHOWN {
                note(
                    slot(SHOWN, 44.0) - vec2(18.0, 0.0),
                    &format!("+{}", items.len() - SHOWN),
                    50.0,
                );
            }
        }
        Extra::Levels { owned, of, room } => {
            let pitch = (180.0 / of as f32).min(30.0);
            // Where stars are a rating, they cannot also stand for levels.
            let is_rated = offers::give_stars(ctx.content());
            for index in 0..of {
                let color = if index < owned { AMBER.face } else { BISCUIT };
                if is_rated {
                    ctx.canvas.disc(slot(index, pitch), pitch / 3.0, color, Stroke::NONE);
                } else {
                    icons::star(ctx.canvas, slot(index, pitch), pitch / 2.0, 0.0, color);
                }
            }
            note(slot(of, pitch), room, TEXT_WIDTH - (of as f32 + 0.5) * pitch);
        }
        Extra::Note(ref words) => note(slot(0, 0.0), words, TEXT_WIDTH),
        Extra::TimeLeft(share) => {
            let bar = Align::LEFT.place(slot(0, 0.0), vec2(TEXT_WIDTH - 10.0, 18.0));
            controls::progress_bar(ctx.canvas, bar, share, tone);
        }
        Extra::Progress(standing) => {
            let bar = Align::LEFT.place(slot(0, 0.0), vec2(TEXT_WIDTH - 10.0, 26.0));
            let fraction = standing.progress as f32 / standing.goal.max(1) as f32;
            controls::progress_bar(ctx.canvas, bar, fraction, tone);
            let [done, goal] =
                [standing.progress, standing.goal].map(|count| ctx.words(Label::Amount(count)));
            let (count, style) = (format!("{done} / {goal}"), TextStyle::bold(19.0, INK));
            ctx.canvas.text(bar.center(), Align::CENTER, bar.width(), &count, style);
        }
    }
}

fn done(ctx: &Context, data: &RowData) {
    Icon::Tick.paint(ctx.canvas, BUTTON.center() - vec2(0.0, 16.0), 44.0);
    let is_bought = matches!(data.command, Command::Buy(_));
    let words = ctx.words(if is_bought { Label::Owned } else { Label::Claimed });
    let (below, style) = (BUTTON.center() + vec2(0.0, 24.0), TextStyle::bold(21.0, LEAF.edge));
    ctx.canvas.text(below, Align::CENTER, BUTTON.width(), &words, style);
}

/// A lock and the price, over a bar for each need. A second bar takes the place of the detail.
fn locked(ctx: &Context, data: &RowData, needs: &[Need]) {
    let mut price = vec![(Some(Icon::Lock), String::new())];
    price.extend(controls::price(ctx, data.money));
    let corner = ctx.on(ctx.canvas.at(vec2(BUTTON.center().x, 30.0), 1.0));
    controls::captions(&corner, price, TextStyle::bold(23.0, SOFT_INK), BUTTON.width());
    for (up, need) in needs.iter().rev().enumerate() {
        let left = vec2(TEXT_LEFT, EXTRA_LINE + 1.0 - 35.0 * up as f32);
        let bar = Align::LEFT.place(left, vec2(BUTTON.max.x - TEXT_LEFT, 30.0));
        need.paint(ctx.canvas, bar);
        ctx.frame().describe(("need", data.command, up), bar, need.words.clone());
    }
}

fn waiting(ctx: &Context, data: &RowData, why: Label, left: Option<Millis>) {
    ctx.canvas.fill(BUTTON, 26.0, CREAM);
    let line = |down, text: &str, style| {
        let at = BUTTON.center() + vec2(0.0, down);
        ctx.canvas.text(at, Align::CENTER, BUTTON.width() - 16.0, text, style);
    };
    let mut words = ctx.words(why);
    line(if left.is_some() { -17.0 } else { 0.0 }, &words, TextStyle::bold(20.0, SOFT_INK));
    if let Some(left) = left {
        let time = ctx.words(Label::Countdown(left));
        line(13.0, &time, TextStyle::bold(28.0, INK));
        words = format!("{words} {time}");
    }
    ctx.frame().describe(("waiting", data.command), BUTTON, words);
}

/// A button that cannot be afforded is grey, but can still be tapped to hear why.
fn button(ctx: &Context, data: &RowData) -> Touch {
    let mut price = controls::price(ctx, data.money);
    let (name, tone, rect, words) = match data.command {
        Command::Buy(_) => (Label::Buy(data.name), LEAF, BUTTON, Label::Free),
        Command::Boost(id) => {
            if ctx.content().boost(id).is_some_and(|boost| boost.ad) {
                let words =
                    if price.is_empty() { ctx.words(Label::WatchAd) } else { String::new() };
                price.insert(0, (Some(Icon::Ad), words));
            }
            (Label::Use(data.name), PLUM, BUTTON, Label::Free)
        }
        _ => {
            let above = ctx.on(ctx.canvas.at(vec2(BUTTON.center().x, 28.0), 1.0));
            let (award, style) = (std::mem::take(&mut price), TextStyle::bold(23.0, GOLD.edge));
            controls::captions(&above, award, style, BUTTON.width());
            let rect = BUTTON.with_top(52.0).with_bottom(116.0);
            (Label::ClaimAward(data.name), AMBER, rect, Label::Claim)
        }
    };
    let tone = if ctx.game.check(data.command).is_ok() { tone } else { STONE };
    let touch = ctx.button(rect, ("row", data.command), name, Action::Do(data.command));
    let face = ctx.on(controls::button(ctx, touch, tone, rect));
    let (style, width) = (TextStyle::outlined(27.0, PAPER, tone.edge), rect.width() - 22.0);
    if price.is_empty() {
        face.canvas.text(Vec2::ZERO, Align::CENTER, width, &ctx.words(words), style);
    } else {
        controls::captions(&face, price, style, width);
    }
    touch
}
