//! The staff who have been hired, each at the marker named after their group.

use bistro_engine::draw::{Align, Rect, Vec2, vec2};

use super::characters::{PLAIN_SIZE, ground_shadow};
use crate::content::{Item, Upgrade};
use crate::screen::context::{Action, Context};
use crate::screen::{Label, SIZE, grid_frame, offers};

pub(super) struct Member<'a> {
    pub foot: Vec2,
    upgrade: &'a Upgrade,
}

pub(super) fn in_room<'a>(ctx: &Context<'a>, room: usize) -> Vec<Member<'a>> {
    let frame = grid_frame(&ctx.content().world().rooms[room]);
    let here = ctx.game.staff().filter_map(|staff| {
        let post = staff.at.filter(|post| post.room == room)?;
        Some(Member { foot: frame.foot(post.at), upgrade: staff.upgrade })
    });
    here.collect()
}

impl Member<'_> {
    fn rect(&self, ctx: &Context) -> Rect {
        ctx.standing(&self.upgrade.icon, self.foot, PLAIN_SIZE)
    }

    /// They have one picture, so they sway to look alive. They face the middle of the room.
    pub fn paint(&self, ctx: &Context) {
        let (rect, beat) = (self.rect(ctx), ctx.game_seconds() * 2.0 + self.foot.x);
        ground_shadow(ctx, self.foot, rect.width());
        let breathing = Align::BOTTOM
            .place(self.foot, rect.size() * vec2(1.0, 1.0 + 0.012 * (beat * 2.0).sin()));
        ctx.sprite(&self.upgrade.icon, breathing, self.foot.x > SIZE.x / 2.0, 0.025 * beat.sin());
    }

    /// Lets a tap open their place in the shop.
    pub fn button(&self, ctx: &Context) {
        let Some(next) = offers::upgrade_on_offer(ctx.game, &self.upgrade.group) else { return };
        let name = Label::Furniture(ctx.item_name(Item::Upgrade(self.upgrade.id)));
        let (body, id) = (self.rect(ctx).scaled(vec2(0.7, 0.9)), ("staff", &self.upgrade.group));
        ctx.button(body, id, name, Action::Browse(Item::Upgrade(next.id)));
    }
}
