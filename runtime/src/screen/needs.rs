//! What a locked thing needs, as a sentence on a bar that fills as it comes nearer.

use bistro_engine::draw::{Align, Canvas, Rect, TextStyle};

use super::context::Context;
use super::palette::{GOLD, INK};
use super::{Label, controls};
use crate::content::{Condition, Item};
use crate::game::{Quest, Requirement};

pub(super) struct Need {
    pub words: String,
    fraction: f32,
}

/// At most `limit` lines. The last says how many more there are.
pub(super) fn list(
    ctx: &Context,
    unmet: impl Iterator<Item = Requirement>,
    limit: usize,
) -> Vec<Need> {
    let mut needs: Vec<_> = unmet.map(|unmet| Need::new(ctx, unmet)).collect();
    let hidden = needs.len().saturating_sub(limit);
    needs.truncate(limit);
    if let Some(last) = needs.last_mut().filter(|_| hidden > 0) {
        last.words = ctx.words(Label::AndMore(&last.words, hidden as u64));
    }
    needs
}

impl Need {
    fn new(ctx: &Context, Requirement { condition, progress, goal, .. }: Requirement) -> Self {
        let words = match condition {
            Condition::Owns(item) => ctx.words(Label::Needs(condition, &levelled_name(ctx, item))),
            Condition::Claimed(id) => {
                ctx.words(Label::Needs(condition, ctx.quest_name(Quest::Achievement(id))))
            }
            _ => {
                ctx.words(Label::Progress(&ctx.words(Label::Needs(condition, "")), progress, goal))
            }
        };
        Self { words, fraction: progress as f32 / goal.max(1) as f32 }
    }

    pub fn paint(&self, canvas: Canvas, bar: Rect) {
        controls::progress_bar(canvas, bar, self.fraction, GOLD);
        let style = TextStyle::bold(bar.height() * 0.66, INK);
        canvas.text(bar.center(), Align::CENTER, bar.width() - 20.0, &self.words, style);
    }
}

/// The levels of an upgrade often share one name.
fn levelled_name(ctx: &Context, item: Item) -> String {
    let level = match item {
        Item::Upgrade(id) => ctx.content().upgrade(id).map_or(1, |upgrade| upgrade.level),
        _ => 1,
    };
    match level.unsigned_abs() {
        1 => ctx.item_name(item).to_owned(),
        level => ctx.words(Label::AtLevel(ctx.item_name(item), level)),
    }
}
