//! The shop: every item, what the chosen one gives and is made from, and the hero's own.

use bistro_engine::draw::{Align, Color, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::dialog::button_height;
use bistro_engine::view::{Key, grouped};

use super::palette::{self, SCREEN, THEME};
use super::scene::{Scene, coin};
use crate::battle::{Advice, Command, Offer, SLOTS, sale_price};
use crate::content::{Item, ItemId};

const COLUMNS: usize = 5;
const PAGE: usize = 3 * COLUMNS;
const TILE: Vec2 = vec2(112.0, 122.0);

/// An open shop.
#[derive(Debug)]
pub struct Shop {
    /// A row of `items`.
    chosen: usize,
    /// Whether it was chosen from the hero's own, to be sold.
    is_selling: bool,
}

pub enum Deal {
    Give(Command),
    Close,
}

fn advised(scene: Scene) -> Option<ItemId> {
    let (rules, seat) = (scene.content.rules(), &scene.battle.seats()[scene.shown]);
    Some(Advice::of(rules, &rules.units[scene.hero().unit()].build, seat)?.offer.item)
}

fn offer(scene: Scene, item: &Item) -> Offer {
    Offer::of(scene.content.rules(), &scene.battle.seats()[scene.shown].items, item.id)
}

impl Shop {
    pub fn open(scene: Scene) -> Self {
        let (mut items, advised) = (scene.content.draft().items.iter(), advised(scene));
        Self { chosen: items.position(|it| Some(it.id) == advised).unwrap_or(0), is_selling: false }
    }

    pub fn show(&mut self, scene: Scene) -> Option<Deal> {
        let (frame, words, items) = (scene.frame, scene.words, &scene.content.draft().items);
        let is_outside = frame.surface("outside the shop", SCREEN).tapped;
        let card = THEME.sized_card(frame, vec2(920.0, 600.0));
        frame.surface("the shop", card);
        let (canvas, gold) =
            (frame.canvas.at(card.min, 1.0), scene.battle.seats()[scene.shown].gold);
        canvas.text(
            vec2(28.0, 46.0),
            Align::LEFT,
            160.0,
            words.shop(),
            TextStyle::bold(36.0, palette::TEXT),
        );
        coin(canvas, vec2(206.0, 47.0), 13.0);
        let style = TextStyle::bold(30.0, palette::GOLD);
        canvas.text(vec2(228.0, 47.0), Align::LEFT, 150.0, &grouped(gold.into()), style);

        let button = |id, left, right, label| {
            let rect = Rect::new(left, 16.0, right, 16.0 + button_height(frame).min(76.0));
            THEME.button(frame, (id, 0), rect.translate(card.min), label, false).tapped
        };
        let closes = button("close", 744.0, 900.0, words.close());
        if items.len() > PAGE && button("more", 424.0, 580.0, words.more()) {
            let next = (self.chosen / PAGE + 1) * PAGE;
            *self = Self { chosen: if next < items.len() { next } else { 0 }, is_selling: false };
        }
        self.follow_keys(scene, items.len());
        self.show_stock(scene, card.min + vec2(22.0, 100.0));
        self.show_held(scene, card.min + vec2(22.0, 484.0));
        let details = Rect::new(600.0, 104.0, 900.0, 580.0).translate(card.min);
        let deal = items.get(self.chosen).and_then(|item| self.show_details(scene, item, details));
        let is_closed =
            closes || is_outside || frame.input.was_pressed(&[Key::Char('B'), Key::Char('P')]);
        if is_closed { Some(Deal::Close) } else { deal.map(Deal::Give) }
    }

    fn follow_keys(&mut self, scene: Scene, count: usize) {
        let across = COLUMNS as isize;
        let steps = [
            (Key::Left, 'A', -1),
            (Key::Right, 'D', 1),
            (Key::Up, 'W', -across),
            (Key::Down, 'S', across),
        ];
        for (arrow, letter, step) in steps {
            let next = self.chosen.checked_add_signed(step).filter(|next| *next < count);
            if let Some(next) =
                next.filter(|_| scene.frame.input.was_pressed(&[arrow, Key::Char(letter)]))
            {
                *self = Self { chosen: next, is_selling: false };
            }
        }
        self.chosen = self.chosen.min(count.saturating_sub(1));
    }

    fn show_stock(&mut self, scene: Scene, corner: Vec2) {
        let (frame, items) = (scene.frame, scene.content.draft().items.iter().enumerate());
        for (row, item) in items.skip(self.chosen / PAGE * PAGE).take(PAGE) {
            let place = vec2((row % COLUMNS) as f32, (row % PAGE / COLUMNS) as f32);
            let rect = Rect::from_min_size(corner + place * TILE, TILE - Vec2::splat(6.0));
            let is_chosen = row == self.chosen && !self.is_selling;
            if tile(scene, ("stock", row), rect, scene.item_name(item).into(), is_chosen) {
                *self = Self { chosen: row, is_selling: false };
            }
            let offer = offer(scene, item);
            let is_cheap = offer.price <= scene.battle.seats()[scene.shown].gold;
            let icon = Rect::from_center_size(rect.center() - vec2(0.0, 14.0), Vec2::splat(74.0));
            scene.item_icon(frame.canvas.faded(if is_cheap { 1.0 } else { 0.5 }), item, icon);
            let style = TextStyle::bold(23.0, if is_cheap { palette::GOLD } else { palette::DIM });
            let at = rect.at(Align::BOTTOM) - vec2(0.0, 19.0);
            frame.canvas.text(at, Align::CENTER, 96.0, &grouped(offer.price.into()), style);
            if advised(scene) == Some(item.id) {
                let flag = Rect::from_min_size(rect.min - Vec2::splat(3.0), vec2(54.0, 24.0));
                frame.canvas.fill(flag, 8.0, palette::GREEN);
                let style = TextStyle::bold(16.0, palette::INK);
                frame.canvas.text(flag.center(), Align::CENTER, 48.0, scene.words.advised(), style);
            }
        }
    }

    fn show_held(&mut self, scene: Scene, corner: Vec2) {
        let (items, held) =
            (&scene.content.draft().items, &scene.battle.seats()[scene.shown].items);
        let chosen = items.get(self.chosen).and_then(|it| held.iter().position(|id| *id == it.id));
        self.is_selling &= chosen.is_some();
        scene.frame.canvas.line(
            [corner - vec2(0.0, 12.0), corner + vec2(554.0, -12.0)],
            2.0,
            palette::RIM,
        );
        for slot in 0..SLOTS {
            let rect =
                Rect::from_min_size(corner + vec2(93.0 * slot as f32, 4.0), Vec2::splat(88.0));
            let Some(row) = held.get(slot).and_then(|id| items.iter().position(|it| it.id == *id))
            else {
                scene.frame.canvas.fill(rect, 12.0, palette::INK.faded(0.6));
                continue;
            };
            let label = scene.words.held(scene.item_name(&items[row]));
            if tile(scene, ("held", slot), rect, label, self.is_selling && chosen == Some(slot)) {
                *self = Self { chosen: row, is_selling: true };
            }
            scene.item_icon(scene.frame.canvas, &items[row], rect.expand(Vec2::splat(-9.0)));
        }
    }

    fn show_details(&self, scene: Scene, item: &Item, rect: Rect) -> Option<Command> {
        let (frame, words, seat) = (scene.frame, scene.words, scene.shown as u8);
        frame.canvas.fill(rect, 12.0, palette::INK.faded(0.6));
        let (canvas, width) =
            (frame.canvas.at(rect.min + vec2(18.0, 0.0), 1.0), rect.width() - 36.0);
        let mut y = 0.0;
        let mut line = |text: &str, style: TextStyle| {
            y += style.size * 1.35;
            canvas.text(vec2(0.0, y), Align::LEFT, width, text, style);
            y
        };
        line(scene.item_name(item), TextStyle::bold(28.0, palette::GOLD));
        words
            .bonus(&item.bonus)
            .iter()
            .for_each(|it| _ = line(it, TextStyle::plain(24.0, palette::TEXT)));
        if let Some(state) = item.bonus.state.and_then(|id| scene.content.state(id)) {
            line(scene.state_name(state.id), TextStyle::bold(24.0, palette::GREEN));
            for skill in state.passives.iter().filter_map(|id| scene.content.skill(*id)) {
                line(
                    &scene.skill_words(skill, scene.hero()),
                    TextStyle::plain(20.0, palette::GREEN),
                );
            }
        }
        if !item.recipe.is_empty() {
            let top = line(words.made_from(), TextStyle::plain(24.0, palette::DIM)) + 20.0;
            let mut held = scene.battle.seats()[scene.shown].items.clone();
            for (place, part) in
                item.recipe.iter().filter_map(|id| scene.content.item(*id)).enumerate()
            {
                let has = held.iter().position(|id| *id == part.id).map(|slot| held.remove(slot));
                let icon = Rect::from_min_size(vec2(66.0 * place as f32, top), Vec2::splat(62.0));
                scene.item_icon(canvas.faded(if has.is_some() { 1.0 } else { 0.45 }), part, icon);
            }
        }
        let (command, label) = match self.is_selling {
            true => (
                Command::Sell { seat, item: item.id },
                words.sell_for(sale_price(scene.content.rules(), item.id)),
            ),
            false => {
                (Command::Buy { seat, item: item.id }, words.buy_for(offer(scene, item).price))
            }
        };
        let button = rect.expand(Vec2::splat(-14.0));
        let button = button.with_top(button.max.y - button_height(frame).max(60.0));
        if let Some(refusal) = scene.battle.refusal_of(&command) {
            let (why, style) =
                (words.refusal(refusal).unwrap_or(""), TextStyle::bold(24.0, palette::DIM));
            frame.canvas.text(button.center(), Align::CENTER, width, why, style);
            frame.describe("why not", button, format!("{label}: {why}"));
            return None;
        }
        let is_tapped = THEME.button(frame, ("deal", 0), button, &label, true).tapped;
        (is_tapped || frame.input.was_pressed(&[Key::Enter, Key::Space])).then_some(command)
    }
}

/// Gives whether it was tapped.
fn tile(scene: Scene, id: (&str, usize), rect: Rect, label: String, is_chosen: bool) -> bool {
    let touch = scene.frame.button(id, rect, label);
    let fill = palette::RIM.faded(if touch.hovered || touch.focused { 0.8 } else { 0.4 });
    scene.frame.canvas.card(
        rect,
        12.0,
        fill,
        (3.0, if is_chosen { palette::GOLD } else { Color::CLEAR }),
    );
    touch.tapped
}
