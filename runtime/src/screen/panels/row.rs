//! Paints one row of a panel, with its top-left corner at the origin.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::Touch;

use super::row_data::{Extra, Picture, RowData};
use super::{LIST, ROW_HEIGHT};
use crate::game::Command;
use crate::screen::context::{Action, Context};
use crate::screen::icons::{self, Icon};
use crate::screen::palette::{
    AMBER, BISCUIT, CREAM, GOLD, INK, LEAF, PAPER, SOFT_INK, STONE, Tone,
};
use crate::screen::{Label, controls};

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
    canvas.card(card, 24.0, if data.done { CREAM.mix(PAPER, 0.4) } else { PAPER }, border);

    let tile = Rect::from_min_size(vec2(12.0, 10.0), Vec2::splat(108.0));
    canvas.fill(tile, 18.0, PAPER.mix(tone.face, 0.22));
    match data.picture {
        Picture::Art(art) => ctx.picture(art, tile.center(), 94.0),
        Picture::Icon(icon) => ctx.icon(icon, tile.center(), 74.0),
    }
    let line = |y, text, style: TextStyle| {
        canvas.text(vec2(TEXT_LEFT, y), Align::LEFT, TEXT_WIDTH, text, style)
    };
    let name = |y| line(y, data.name, TextStyle::bold(28.0, INK));
    let words = if data.detail == data.name {
        name(44.0)
    } else {
        name(29.0).union(line(63.0, &data.detail, TextStyle::plain(23.0, SOFT_INK)))
    };
    let sentence = format!("{}: {}", data.name, data.detail);
    ctx.frame().describe(("words", data.command), words, sentence);
    extra(ctx, &data.extra, tone);
    button(ctx, data)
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
            for index in 0..of {
                let color = if index < owned { AMBER.face } else { BISCUIT };
                icons::star(ctx.canvas, slot(index, pitch), pitch / 2.0, 0.0, color);
            }
            note(slot(of, pitch), room, TEXT_WIDTH - (of as f32 + 0.5) * pitch);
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

/// A button that cannot be afforded is grey, but can still be tapped to hear why.
fn button(ctx: &Context, data: &RowData) -> Option<Touch> {
    let buying = matches!(data.command, Command::Buy(_));
    if data.done {
        Icon::Tick.paint(ctx.canvas, BUTTON.center() - vec2(0.0, 16.0), 44.0);
        let words = ctx.words(if buying { Label::Owned } else { Label::Claimed });
        let (below, style) = (BUTTON.center() + vec2(0.0, 24.0), TextStyle::bold(21.0, LEAF.edge));
        ctx.canvas.text(below, Align::CENTER, BUTTON.width(), &words, style);
        return None;
    }
    let (name, tone, rect) = if buying {
        (Label::Buy(data.name), LEAF, BUTTON)
    } else {
        let award = TextStyle::bold(23.0, GOLD.edge);
        controls::money(ctx, vec2(BUTTON.center().x, 28.0), data.money, award, BUTTON.width());
        (Label::ClaimAward(data.name), AMBER, BUTTON.with_top(52.0).with_bottom(116.0))
    };
    let tone = if ctx.game.check(data.command).is_ok() { tone } else { STONE };
    let touch = ctx.button(rect, ("row", data.command), name, Action::Do(data.command));
    let face = ctx.on(controls::button(ctx, touch, tone, rect));
    let (style, width) = (TextStyle::outlined(27.0, PAPER, tone.edge), rect.width() - 22.0);
    if buying && data.money != [0, 0] {
        controls::money(&face, Vec2::ZERO, data.money, style, width);
    } else {
        let words = ctx.words(if buying { Label::Free } else { Label::Claim });
        face.canvas.text(Vec2::ZERO, Align::CENTER, width, &words, style);
    }
    Some(touch)
}
