//! Paints one row of a panel, with its top-left corner at the origin.

use egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::entries::{Entry, Extra, Picture};
use super::{LIST, ROW_HEIGHT};
use crate::game::Command;
use crate::view::canvas::Lettering;
use crate::view::icons::{self, Icon};
use crate::view::palette::{AMBER, BISCUIT, CREAM, GOLD, INK, LEAF, PAPER, SOFT_INK, STONE, Tone};
use crate::view::scene::{Scene, Wish};
use crate::view::{Label, controls};

const TEXT_LEFT: f32 = 136.0;
const TEXT_WIDTH: f32 = 316.0;
const EXTRA_LINE: f32 = 101.0;
const BUTTON: Rect = Rect::from_min_max(pos2(464.0, 28.0), pos2(638.0, 102.0));

pub(super) fn show(scene: &Scene, entry: &Entry, tone: Tone, lit: bool) {
    let canvas = &scene.canvas;
    let card = Rect::from_min_size(Pos2::ZERO, vec2(LIST.width(), ROW_HEIGHT - 12.0));
    canvas.fill(card.translate(vec2(0.0, 4.0)), 24.0, BISCUIT);
    let border = if lit { Stroke::new(4.0, tone.face) } else { Stroke::new(2.0, BISCUIT) };
    canvas.card(
        card,
        24.0,
        if entry.done { CREAM.lerp_to_gamma(PAPER, 0.4) } else { PAPER },
        border,
    );

    let tile = Rect::from_min_size(pos2(12.0, 10.0), Vec2::splat(108.0));
    canvas.fill(tile, 18.0, PAPER.lerp_to_gamma(tone.face, 0.22));
    match entry.picture {
        Picture::Art(art) => scene.picture(art, tile.center(), 94.0),
        Picture::Icon(icon) => scene.icon(icon, tile.center(), 74.0),
    }
    let line = |y, text, lettering: Lettering| {
        canvas.text(pos2(TEXT_LEFT, y), Align2::LEFT_CENTER, text, lettering.within(TEXT_WIDTH))
    };
    let name = |y| line(y, entry.name, Lettering::bold(28.0, INK));
    let words = if entry.detail == entry.name {
        name(44.0)
    } else {
        name(29.0).union(line(63.0, &entry.detail, Lettering::plain(23.0, SOFT_INK)))
    };
    let salt = format!("{:?}", entry.command);
    scene.describe(words, ("words", &salt), || format!("{}: {}", entry.name, entry.detail));
    extra(scene, &entry.extra, tone);
    action(scene, entry, &salt);
}

fn extra(scene: &Scene, extra: &Extra, tone: Tone) {
    let slot =
        |index: usize, pitch: f32| pos2(TEXT_LEFT + (index as f32 + 0.5) * pitch, EXTRA_LINE);
    let note = |at, text: &str, width| {
        scene.canvas.text(
            at,
            Align2::LEFT_CENTER,
            text,
            Lettering::bold(20.0, SOFT_INK).within(width),
        );
    };
    match *extra {
        Extra::Related(ref items) => {
            const SHOWN: usize = 6;
            for (index, (art, owned)) in items.iter().take(SHOWN).enumerate() {
                let canvas = scene.canvas.faded(if *owned { 1.0 } else { 0.35 });
                scene.on(canvas).picture(art, slot(index, 44.0), 40.0);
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
                let colour = if index < owned { AMBER.face } else { BISCUIT };
                icons::star(&scene.canvas, slot(index, pitch), pitch / 2.0, 0.0, colour);
            }
            note(slot(of, pitch), room, TEXT_WIDTH - (of as f32 + 0.5) * pitch);
        }
        Extra::Progress(standing) => {
            let bar = Align2::LEFT_CENTER.anchor_size(slot(0, 0.0), vec2(TEXT_WIDTH - 10.0, 26.0));
            let fraction = standing.progress as f32 / standing.goal.max(1) as f32;
            controls::progress_bar(&scene.canvas, bar, fraction, tone);
            let [done, goal] =
                [standing.progress, standing.goal].map(|count| scene.say(Label::Amount(count)));
            let lettering = Lettering::bold(19.0, INK).within(bar.width());
            scene.canvas.text(
                bar.center(),
                Align2::CENTER_CENTER,
                &format!("{done} / {goal}"),
                lettering,
            );
        }
    }
}

/// A button that cannot be afforded is grey, but can still be tapped to hear why.
fn action(scene: &Scene, entry: &Entry, salt: &str) {
    let buying = matches!(entry.command, Command::Buy(_));
    if entry.done {
        Icon::Tick.paint(&scene.canvas, BUTTON.center() - vec2(0.0, 16.0), 44.0);
        let words = scene.say(if buying { Label::Owned } else { Label::Claimed });
        let lettering = Lettering::bold(21.0, LEAF.edge).within(BUTTON.width());
        scene.canvas.text(
            BUTTON.center() + vec2(0.0, 24.0),
            Align2::CENTER_CENTER,
            &words,
            lettering,
        );
        return;
    }
    let (name, tone, rect) = if buying {
        (Label::Buy(entry.name), LEAF, BUTTON)
    } else {
        let award = Lettering::bold(23.0, GOLD.edge);
        controls::money(scene, pos2(BUTTON.center().x, 28.0), entry.money, award, BUTTON.width());
        (Label::ClaimAward(entry.name), AMBER, BUTTON.with_min_y(52.0).with_max_y(116.0))
    };
    let tone = if scene.game.check(entry.command).is_ok() { tone } else { STONE };
    let response = scene.tap(rect, salt, name, Wish::Do(entry.command));
    let face = scene.on(controls::button(&scene.canvas, &response, tone, rect));
    let (lettering, width) = (Lettering::outlined(27.0, PAPER, tone.edge), rect.width() - 22.0);
    if buying && entry.money != [0, 0] {
        controls::money(&face, Pos2::ZERO, entry.money, lettering, width);
    } else {
        let words = scene.say(if buying { Label::Free } else { Label::Claim });
        face.canvas.text(Pos2::ZERO, Align2::CENTER_CENTER, &words, lettering.within(width));
    }
}
