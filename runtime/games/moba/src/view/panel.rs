//! The corners of the screen: the hero's health and items, its skills, and its gold.

use bistro_engine::draw::{Align, Color, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::{Frame, Touch, grouped};

use super::palette;
use super::scene::{Scene, coin, gauge, key_cap, share};
use crate::battle::{Advice, Offer, Order, SLOTS};
use crate::content::{ItemId, Skill};

const BUTTON: f32 = 68.0;
const STEP: f32 = BUTTON + 6.0;

/// What the panel's buttons did.
#[derive(Default)]
pub struct Pressed {
    pub skill: Option<usize>,
    /// The skill that the pointer is over.
    pub hovered: Option<usize>,
    pub recall: bool,
    pub shop: bool,
    pub buy: bool,
    pub menu: bool,
}

pub fn show(scene: Scene) -> Pressed {
    let mut pressed = Pressed::default();
    draw_hero(scene);
    let (frame, skills) = (scene.anchored(Align(vec2(1.0, 1.0))), scene.skills_of(scene.hero()));
    let place = |from_right: usize| {
        Rect::from_min_size(vec2(-4.0 - STEP * from_right as f32, -STEP - 6.0), Vec2::splat(BUTTON))
    };
    for (slot, skill) in skills.iter().enumerate() {
        let touch = skill_button(scene, frame, slot, skill, place(skills.len() - slot));
        pressed.skill = pressed.skill.or(touch.tapped.then_some(slot));
        pressed.hovered = pressed.hovered.or(touch.hovered.then_some(slot));
    }
    pressed.recall = scene.own.is_some() && recall_button(scene, frame, place(skills.len() + 1));

    let frame = scene.anchored(Align(vec2(1.0, 0.0)));
    pressed.menu = frame.input.seat.is_none() && menu_button(scene, frame);
    if scene.own.is_some() {
        pressed.shop = shop_button(scene, frame);
        pressed.buy = advised_item(scene).is_some_and(|item| buy_button(scene, frame, item));
    }
    pressed
}

/// The next item of the hero's build, once it can be bought.
pub fn advised_item(scene: Scene) -> Option<ItemId> {
    let (rules, seat) = (scene.content.rules(), &scene.battle.seats()[scene.shown]);
    let offer = Advice::of(rules, &rules.units[scene.hero().unit()].build, seat)?.offer;
    offer.check(seat).ok().map(|()| offer.item)
}

fn draw_hero(scene: Scene) {
    let (frame, hero) = (scene.anchored(Align(vec2(0.0, 1.0))), scene.hero());
    let (canvas, seat) = (frame.canvas, &scene.battle.seats()[scene.shown]);
    let rect = Rect::new(8.0, -88.0, 262.0, -8.0);
    canvas.card(rect, 14.0, palette::CARD.faded(0.9), (2.0, palette::RIM));
    scene.portrait(canvas, hero.who, vec2(47.0, -53.0), 29.0);
    let needed = scene.content.rules().experience_for(hero.level);
    let bar = Rect::new(19.0, -20.0, 75.0, -13.0);
    gauge(canvas, bar, seat.experience as f32 / needed as f32, palette::GOLD);
    canvas.disc(vec2(70.0, -32.0), 11.0, palette::INK, (1.5, palette::GOLD));
    let style = TextStyle::bold(13.0, palette::TEXT);
    canvas.text(vec2(70.0, -32.0), Align::CENTER, 20.0, &hero.level.to_string(), style);

    let bars = [
        (Rect::new(86.0, -81.0, 254.0, -61.0), hero.health, hero.stats.health, palette::GREEN),
        (Rect::new(86.0, -59.0, 254.0, -44.0), hero.mana, hero.stats.mana, palette::MANA),
    ];
    for (bar, now, full, color) in bars {
        gauge(canvas, bar, share(now, full), color.mix(palette::INK, 0.25));
        let style = TextStyle::outlined(bar.height() * 0.72, palette::TEXT, palette::INK);
        canvas.text(bar.center(), Align::CENTER, 160.0, &format!("{now} / {full}"), style);
    }
    for slot in 0..SLOTS {
        let rect = Rect::from_min_size(vec2(86.0 + 28.0 * slot as f32, -41.0), Vec2::splat(28.0));
        match seat.items.get(slot).and_then(|id| scene.content.item(*id)) {
            Some(item) => scene.item_icon(canvas, item, rect),
            None => canvas.fill(rect.expand(Vec2::splat(-2.0)), 6.0, palette::INK.faded(0.7)),
        }
    }
    let name = scene.unit_name(hero.unit());
    frame.describe("hero", rect, scene.words.standing(name, hero.level, hero.health, seat.gold));
}

/// A skill's number is also what its button beside a touch stick says.
fn skill_button(scene: Scene, frame: Frame, slot: usize, skill: &Skill, rect: Rect) -> Touch {
    let (hero, name) = (scene.hero(), scene.skill_name(skill));
    let touch = frame.button(("skill", slot), rect, name.into());
    let canvas = frame.canvas.zoomed(rect.center(), if touch.held { 0.93 } else { 1.0 });
    scene.icon(canvas, skill.icon.as_deref(), name, rect);
    let (face, wait) = (rect.expand(Vec2::splat(-3.0)), -scene.since(hero.ready_at[slot]));
    let note = match () {
        () if i64::from(hero.level) < skill.level => Some(scene.words.level(skill.level)),
        () if wait > 0.0 => Some(wait.ceil().to_string()),
        () => None,
    };
    if let Some(note) = note {
        let left = if wait > 0.0 { (wait / skill.cooldown as f32).min(1.0) } else { 1.0 };
        canvas.fill(face, 14.0, palette::INK.faded(0.45));
        let unready = face.with_top(face.max.y - face.height() * left);
        canvas.clipped(unready).fill(face, 14.0, palette::INK.faded(0.5));
        let style =
            TextStyle::outlined(if wait > 0.0 { 28.0 } else { 19.0 }, palette::TEXT, palette::INK);
        canvas.text(face.center(), Align::CENTER, 58.0, &note, style);
    } else if i64::from(hero.mana) < skill.mana || !hero.is_alive() {
        canvas.fill(face, 14.0, palette::MANA.mix(palette::INK, 0.6).faded(0.75));
    }
    key_cap(canvas, rect.min + vec2(9.0, 7.0), &(slot + 1).to_string());
    touch
}

/// What the skill in a slot does, over its button.
pub fn draw_tip(scene: Scene, slot: usize) {
    let frame = scene.anchored(Align(vec2(1.0, 1.0)));
    let skill = scene.skills_of(scene.hero())[slot];
    let plain = TextStyle::plain(14.0, palette::TEXT);
    let mut lines = vec![
        (scene.skill_name(skill).into(), TextStyle::bold(17.0, palette::GOLD)),
        (scene.skill_words(skill, scene.hero()), plain),
    ];
    if let Some(state) = skill.effect.state.and_then(|id| scene.content.state(id)) {
        let passives = state.passives.iter().filter_map(|id| scene.content.skill(*id));
        let passives =
            passives.map(|it| scene.words.every(it.cooldown, &scene.skill_words(it, scene.hero())));
        let effects = [scene.words.state(state).join(" · ")].into_iter().chain(passives);
        let green = TextStyle { color: palette::GREEN, ..plain };
        lines.extend(effects.filter(|it| !it.is_empty()).map(|it| (it, green)));
    }
    lines.push((scene.words.cost(skill), TextStyle { color: palette::DIM, ..plain }));
    let rect = Rect::new(-370.0, -104.0 - 22.0 * lines.len() as f32, -10.0, -90.0);
    frame.canvas.card(rect, 10.0, palette::CARD, (2.0, palette::RIM));
    for (line, (text, style)) in lines.into_iter().enumerate() {
        let at = rect.min + vec2(12.0, 18.0 + 22.0 * line as f32);
        frame.canvas.text(at, Align::LEFT, rect.width() - 24.0, &text, style);
    }
}

/// A round-cornered button with a key in its corner, where there are keys.
fn plate(frame: Frame, id: &str, rect: Rect, label: String, key: &str, edge: Color) -> bool {
    let touch = frame.button(id, rect, label);
    let fill = if touch.hovered || touch.focused { palette::RIM } else { palette::CARD };
    frame.canvas.card(rect.expand(Vec2::splat(-3.0)), 14.0, fill.faded(0.92), (2.0, edge));
    if !frame.input.has_stick {
        key_cap(frame.canvas, rect.min + vec2(6.0, 7.0), key);
    }
    touch.tapped
}

fn recall_button(scene: Scene, frame: Frame, rect: Rect) -> bool {
    let is_recalling = matches!(scene.battle.seats()[scene.shown].order, Order::Recall(_));
    let edge = if is_recalling { palette::GOLD } else { palette::RIM };
    let tapped = plate(frame, "recall", rect, scene.words.home().into(), "H", edge);
    let canvas = frame.canvas.at(rect.center(), 1.0);
    canvas.polygon(
        [vec2(0.0, -22.0), vec2(15.0, -8.0), vec2(-15.0, -8.0)],
        palette::BLUE,
        Stroke::NONE,
    );
    canvas.fill(Rect::new(-10.0, -8.0, 10.0, 6.0), 1.0, palette::TEXT);
    canvas.fill(Rect::new(-3.0, -3.0, 3.0, 6.0), 1.0, palette::CARD);
    let style = TextStyle::bold(14.0, palette::TEXT);
    canvas.text(vec2(0.0, 18.0), Align::CENTER, 56.0, scene.words.home(), style);
    tapped
}

fn menu_button(scene: Scene, frame: Frame) -> bool {
    let rect = Rect::new(-74.0, 6.0, -6.0, if frame.input.has_stick { 74.0 } else { 50.0 });
    let tapped = plate(frame, "menu", rect, scene.words.menu().into(), "P", palette::RIM);
    for x in [-6.0, 6.0] {
        let bar = Rect::from_center_size(rect.center() + vec2(x, 0.0), vec2(7.0, 20.0));
        frame.canvas.fill(bar, 2.0, palette::TEXT);
    }
    tapped
}

fn shop_button(scene: Scene, frame: Frame) -> bool {
    let rect = Rect::new(-106.0, 76.0, -6.0, 144.0);
    let tapped = plate(frame, "shop", rect, scene.words.shop().into(), "B", palette::RIM);
    let (canvas, gold) =
        (frame.canvas.at(rect.center(), 1.0), scene.battle.seats()[scene.shown].gold);
    coin(canvas, vec2(-29.0, 11.0), 8.0);
    let style = TextStyle::bold(19.0, palette::GOLD);
    canvas.text(vec2(11.0, 11.0), Align::CENTER, 58.0, &grouped(gold.into()), style);
    let style = TextStyle::bold(16.0, palette::TEXT);
    canvas.text(vec2(0.0, -13.0), Align::CENTER, 70.0, scene.words.shop(), style);
    tapped
}

fn buy_button(scene: Scene, frame: Frame, id: ItemId) -> bool {
    let Some(item) = scene.content.item(id) else { return false };
    let (rect, label) =
        (Rect::new(-106.0, 146.0, -6.0, 226.0), scene.words.buy(scene.item_name(item)));
    let glow = palette::GOLD.mix(palette::RIM, 0.3 + 0.3 * (scene.ticks / 5.0).sin());
    let tapped = plate(frame, "buy", rect, label, "F", glow);
    let icon = Rect::from_center_size(rect.center() - vec2(0.0, 9.0), Vec2::splat(48.0));
    scene.item_icon(frame.canvas, item, icon);
    let (at, style) = (rect.center() + vec2(0.0, 24.0), TextStyle::bold(13.0, palette::GOLD));
    let price =
        Offer::of(scene.content.rules(), &scene.battle.seats()[scene.shown].items, id).price;
    frame.canvas.text(at, Align::CENTER, 88.0, &scene.words.buy_for(price), style);
    tapped
}
