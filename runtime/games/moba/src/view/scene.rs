//! What every part of one frame draws from: the battle, whose hero it is, the time between ticks,
//! and the names and small pictures that several parts show.

use bistro_engine::draw::{Align, Canvas, Color, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::fixed::pixels;
use bistro_engine::view::Frame;

use super::palette::{self, SCREEN};
use super::words::Words;
use crate::battle::{Battle, Driver, Fighter, Who};
use crate::content::{Content, Item, Skill, StateId, UnitId};
use crate::ground::{CELL, TICKS};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub battle: &'a Battle,
    pub content: &'a Content,
    /// On the screen.
    pub frame: Frame<'a>,
    pub words: Words,
    /// The seat that the player has, unless they only watch.
    pub own: Option<usize>,
    /// That, or else the seat that they are watching.
    pub shown: usize,
    /// The battle's ticks with the part of the next that has passed. They run on after its end.
    pub ticks: f32,
}

/// The seat of the person at this screen.
pub fn own_seat(battle: &Battle, seat: Option<u8>) -> Option<usize> {
    let given = seat.map(usize::from).filter(|seat| *seat < battle.seats().len());
    given.or_else(|| battle.seats().iter().position(|seat| seat.driver == Driver::Person))
}

/// A cell's side on the screen.
pub fn cell() -> f32 {
    pixels(CELL)
}

impl<'a> Scene<'a> {
    /// `aftermath` is the seconds since the battle ended.
    pub fn new(battle: &'a Battle, frame: Frame<'a>, watched: usize, aftermath: f32) -> Self {
        let (now, rate) = (battle.state.now, f32::from(TICKS.0));
        let since_tick = (now - TICKS.time_of(TICKS.ticks_by(now))).seconds() as f32;
        let seconds = if battle.state.is_running() { since_tick } else { aftermath };
        let own = own_seat(battle, frame.input.seat);
        Self {
            battle,
            content: &battle.content,
            frame,
            words: Words(frame.language),
            own,
            shown: own.unwrap_or(watched.min(battle.seats().len() - 1)),
            ticks: battle.tick() as f32 + seconds * rate,
        }
    }

    pub fn hero(self) -> &'a Fighter {
        &self.battle.heroes()[self.shown]
    }

    /// The seconds since a tick, or below zero until it.
    pub fn since(self, tick: u32) -> f32 {
        (self.ticks - tick as f32) / f32::from(TICKS.0)
    }

    pub fn is_under_attack(self, building: &Fighter) -> bool {
        building.hurt.is_some_and(|tick| self.since(tick) < 2.0)
    }

    /// How much of the last tick's movement is still to be shown.
    pub fn lag(self) -> f32 {
        (1.0 - (self.ticks - self.battle.tick() as f32)).max(0.0)
    }

    /// Where a fighter's feet are, in the map's pixels.
    pub fn feet(self, fighter: &Fighter) -> Vec2 {
        fighter.at.pixels() - fighter.moved.pixels() * self.lag()
    }

    /// How tall a unit is drawn.
    pub fn height(self, unit: UnitId) -> f32 {
        self.content.unit(unit).map_or(1.0, |row| row.height as f32) * cell()
    }

    /// Draws from a point of the screen's edge, and larger where fingers are to press.
    pub fn anchored(self, anchor: Align) -> Frame<'a> {
        let zoom = if self.frame.input.has_stick { 1.5 } else { 1.0 };
        self.frame.on(self.frame.canvas.at(SCREEN.at(anchor), zoom))
    }

    pub fn unit_name(self, id: UnitId) -> &'a str {
        self.content.unit(id).map_or("", |row| self.frame.text_of("units", id, "name", &row.name))
    }

    pub fn state_name(self, id: StateId) -> &'a str {
        self.content.state(id).map_or("", |row| self.frame.text_of("states", id, "name", &row.name))
    }

    pub fn skill_name(self, skill: &'a Skill) -> &'a str {
        self.frame.text_of("skills", skill.id, "name", &skill.name)
    }

    pub fn item_name(self, item: &'a Item) -> &'a str {
        self.frame.text_of("items", item.id, "name", &item.name)
    }

    pub fn skills_of(self, hero: &Fighter) -> Vec<&'a Skill> {
        let ids = self.content.unit(hero.unit()).map_or(&[][..], |row| &row.skills);
        ids.iter().filter_map(|id| self.content.skill(*id)).collect()
    }

    /// What a skill does in the hands of this hero.
    pub fn skill_words(self, skill: &Skill, hero: &Fighter) -> String {
        let amount = skill.amount * i64::from(hero.stats.power) / 1000;
        let unit = skill.unit.map_or("", |unit| self.unit_name(unit));
        self.words.skill(skill, amount, unit, skill.effect.state.map(|it| self.state_name(it)))
    }

    /// A sprite or, if there is none, a tile with the first letter of a name.
    pub fn icon(self, canvas: Canvas, sprite: Option<&str>, name: &str, rect: Rect) {
        match sprite.filter(|sprite| self.frame.art.size_of(sprite).is_some()) {
            Some(sprite) => canvas.sprite(sprite, rect),
            None => {
                let (letter, side) = (String::from_iter(name.chars().take(1)), rect.width());
                canvas.fill(rect.expand(Vec2::splat(-side / 16.0)), side / 5.0, palette::RIM);
                let style = TextStyle::bold(side / 2.0, palette::TEXT);
                canvas.text(rect.center(), Align::CENTER, side, &letter, style);
            }
        }
    }

    pub fn item_icon(self, canvas: Canvas, item: &'a Item, rect: Rect) {
        self.icon(canvas, item.icon.as_deref(), self.item_name(item), rect);
    }

    /// A unit's face on a disc of its side's colour.
    pub fn portrait(self, canvas: Canvas, who: Who, at: Vec2, radius: f32) {
        let color = palette::of(who.side);
        canvas.disc(at, radius, color.mix(palette::INK, 0.45), ((radius / 9.0).max(1.5), color));
        let sprite = self.content.unit(who.unit).and_then(|row| row.icon.as_deref());
        let rect = Rect::from_center_size(at, Vec2::splat(radius * 1.85));
        self.icon(canvas, sprite, self.unit_name(who.unit), rect);
    }
}

/// A bar that is filled from the left, by a share from 0 to 1.
pub fn gauge(canvas: Canvas, rect: Rect, share: f32, color: Color) {
    let inside = rect.expand(Vec2::splat(-(rect.height() / 6.0).clamp(1.0, 2.0)));
    let filled = inside.size() * vec2(share.clamp(0.0, 1.0), 1.0);
    canvas.fill(rect, rect.height() / 3.0, palette::INK);
    if filled.x > 0.0 {
        canvas.fill(Rect::from_min_size(inside.min, filled), filled.y / 4.0, color);
    }
}

pub fn share(part: i32, whole: i32) -> f32 {
    part as f32 / whole.max(1) as f32
}

pub fn key_cap(canvas: Canvas, center: Vec2, key: &str) {
    let style = TextStyle::bold(13.0, palette::INK);
    let size = vec2((style.box_width(key) + 8.0).max(20.0), 20.0);
    canvas.card(Rect::from_center_size(center, size), 5.0, palette::TEXT, (1.5, palette::INK));
    canvas.text(center, Align::CENTER, size.x, key, style);
}

pub fn coin(canvas: Canvas, at: Vec2, radius: f32) {
    canvas.disc(at, radius, palette::GOLD, (radius / 5.0, palette::GOLD.mix(palette::INK, 0.5)));
    canvas.disc(at, radius / 2.2, palette::GOLD.mix(Color::WHITE, 0.5), Stroke::NONE);
}

/// A line of text on a dark strip that fits it.
pub fn caption(canvas: Canvas, at: Vec2, text: &str, style: TextStyle, most: f32) -> Rect {
    let width = style.box_width(text).min(most);
    let rect = Rect::from_center_size(at, vec2(width + style.size, style.size * 1.8));
    canvas.fill(rect, style.size * 0.9, palette::INK.faded(0.78));
    canvas.text(at, Align::CENTER, width, text, style);
    rect
}

pub fn clock(ticks: u32) -> String {
    bistro_engine::view::clock((ticks / u32::from(TICKS.0)).into())
}
