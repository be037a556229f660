//! The dialog that says what the restaurant earned while the game was closed.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{Fade, pop};

use super::context::{Action, Context};
use super::icons::Icon;
use super::palette::{AMBER, BISCUIT, GOLD, INK, LEAF, NIGHT, PAPER, PLUM, SOFT_INK};
use super::{Label, SIZE, WHOLE_SCREEN, controls};
use crate::content::{Boost, Effect, Millis, thousandths};
use crate::game::{BoostState, Command, OfflinePayment};

/// A payment that is older than this when it is first seen, as in a loaded save, is no news.
const MAX_AGE: Millis = Millis(5000);
const WIDTH: f32 = 560.0;
const BUTTON: Vec2 = vec2(440.0, 84.0);

#[derive(Debug, Default)]
pub(super) struct WelcomeBack {
    /// The time and the absence of the last payment that was seen.
    seen: Option<(Millis, Millis)>,
    is_open: bool,
    shown: Fade,
}

impl WelcomeBack {
    pub fn close(&mut self) {
        self.is_open = false;
    }

    pub fn show(&mut self, ctx: &Context) {
        let Some(payment) = ctx.game.last_offline_payment() else {
            return *self = Self::default();
        };
        if self.seen.replace((payment.at, payment.away)) != Some((payment.at, payment.away)) {
            self.is_open = ctx.game.now() - payment.at <= MAX_AGE;
        }
        let shown = self.shown.follow(ctx.frame(), self.is_open, 0.25);
        if self.is_open {
            ctx.canvas.fill(WHOLE_SCREEN, 0.0, NIGHT.faded(0.6 * shown));
            ctx.frame().surface("welcome back", WHOLE_SCREEN);
            dialog(&ctx.on(ctx.canvas.at(SIZE / 2.0, 0.7 + 0.3 * pop(shown))), payment);
        }
    }
}

/// About the origin.
fn dialog(ctx: &Context, payment: OfflinePayment) {
    let mut boosts = ctx.game.boosts();
    let offer =
        boosts.find(|it| it.boost.effect == Effect::Offline && it.state == BoostState::Ready);
    let height = if offer.is_some() { 560.0 } else { 460.0 };
    let card = Rect::from_center_size(Vec2::ZERO, vec2(WIDTH, height));
    controls::sheet(ctx.canvas, card);
    let title = ctx.words(Label::WelcomeBack);
    let ribbon = controls::ribbon(ctx.canvas, card.at(Align::TOP), AMBER, Icon::Moon, &title);
    ctx.frame().describe("welcome title", ribbon, title);

    let at = |down: f32| card.at(Align::TOP) + vec2(0.0, down);
    let line = |down: f32, label, style| {
        let words = ctx.words(label);
        let rect = ctx.canvas.text(at(down), Align::CENTER, WIDTH - 60.0, &words, style);
        ctx.frame().describe(("welcome line", down as u32), rect, words);
    };
    line(92.0, Label::Away(payment.away), TextStyle::bold(29.0, INK));
    let note = match payment.counted < payment.away {
        true => Label::EarnedInFirst(payment.counted),
        false => Label::EarnedMeanwhile,
    };
    line(136.0, note, TextStyle::plain(24.0, SOFT_INK));

    let gold = payment.gold.saturating_add(payment.bonus.unwrap_or(0));
    let well = Rect::from_center_size(at(240.0), vec2(BUTTON.x, 128.0));
    ctx.canvas.card(well, 28.0, PAPER, (2.0, BISCUIT));
    let (large, style) =
        (ctx.on(ctx.canvas.at(well.center(), 1.0)), TextStyle::bold(56.0, GOLD.edge));
    controls::captions(&large, controls::price(ctx, [gold, 0]), style, well.width() - 30.0);
    ctx.frame().describe("offline gold", well, ctx.words(Label::OfflineGold(gold)));

    if let Some(offer) = offer {
        boost_button(ctx, Rect::from_center_size(at(380.0), BUTTON), offer.boost);
    }
    let rect = Rect::from_center_size(at(height - 80.0), BUTTON);
    let touch = ctx.button(rect, "go on", Label::Continue, Action::CloseWelcome);
    let (words, style) = (ctx.words(Label::Continue), TextStyle::outlined(32.0, PAPER, LEAF.edge));
    let face = controls::button(ctx, touch, LEAF, rect);
    face.text(Vec2::ZERO, Align::CENTER, BUTTON.x - 40.0, &words, style);
}

fn boost_button<'a>(ctx: &Context<'a>, rect: Rect, boost: &'a Boost) {
    let (name, command) = (Label::Use(ctx.boost_name(boost)), Command::Boost(boost.id));
    let touch = ctx.button(rect, "multiply", name, Action::Do(command));
    let face = ctx.on(controls::button(ctx, touch, PLUM, rect));
    let words = ctx.words(Label::Multiply(thousandths(boost.value)));
    let mut parts = vec![(boost.ad.then_some(Icon::Ad), words)];
    parts.extend(controls::price(ctx, [0, boost.price_diamond.unsigned_abs()]));
    controls::captions(&face, parts, TextStyle::outlined(32.0, PAPER, PLUM.edge), BUTTON.x - 40.0);
}
