//! The panel beside the field: the stage, the enemies left, each seat's standing, and the keys.

use bistro_engine::draw::{Align, Canvas, Color, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::dialog::button_height;
use bistro_engine::view::{Frame, Key, clock, grouped};

use super::palette::THEME;
use super::scene::{square, turned};
use super::words::Words;
use super::{key_help, palette};
use crate::battle::{Battle, Command, Driver};
use crate::content::TankId;
use crate::geometry::{Direction, TICKS};
use crate::side::Side;

const LEFT: f32 = 662.0;
const RIGHT: f32 = 888.0;
const MAX_ICONS: usize = 24;

/// What the panel's buttons did.
pub struct Pressed {
    pub commands: Vec<Command>,
    pub fire: bool,
    pub menu: bool,
}

/// "Stage 2", counting only those that are not arenas, or "Arena".
pub fn stage_heading(battle: &Battle, words: Words) -> String {
    let earlier = battle.content.rules().stages.iter().take_while(|it| it.id != battle.stage());
    let number = 1 + earlier.filter(|stage| !stage.layout.is_arena()).count();
    if battle.is_arena() { words.arena().into() } else { words.stage(number) }
}

pub fn stage_name<'a>(battle: &'a Battle, frame: Frame<'a>) -> &'a str {
    let (content, world) = (&battle.content, &battle.content.draft().world);
    let room = content.stage(battle.stage()).and_then(|stage| world.room(&stage.room));
    room.map_or("", |room| frame.room_name(room))
}

/// Such as "Blue 2".
pub fn place_name(battle: &Battle, index: usize, words: Words) -> String {
    format!("{} {}", words.side(battle.seats()[index].side), number_in_side(battle, index))
}

pub fn number_in_side(battle: &Battle, index: usize) -> usize {
    let seats = battle.seats();
    seats[..=index].iter().filter(|seat| seat.side == seats[index].side).count()
}

pub fn seat_name(battle: &Battle, index: usize, frame: Frame) -> String {
    let words = Words(frame.language);
    match battle.seats()[index].driver {
        _ if frame.input.seat == Some(index as u8) => words.you().into(),
        Some(Driver::Person) if frame.input.seat.is_some() => place_name(battle, index, words),
        Some(Driver::Computer(_)) => words.computer().into(),
        None if battle.is_arena() => words.empty_seat().into(),
        _ => words.person(index.min(1) + 1),
    }
}

pub fn show(battle: &Battle, frame: Frame) -> Pressed {
    let panel = Panel { battle, frame, canvas: frame.canvas, words: Words(frame.language) };
    let (words, is_running) = (panel.words, battle.state.is_running());
    let has_keys = !frame.input.has_stick;
    let mut commands = Vec::new();
    panel.stage(panel.card(11.0, 87.0));
    if battle.is_arena() {
        panel.team(panel.card(95.0, 259.0), Side::Red);
        panel.team(panel.card(267.0, 431.0), Side::Blue);
    } else {
        panel.enemies(panel.card(95.0, 231.0));
        panel.seat(panel.card(239.0, 331.0), 0);
        if is_running && has_keys && battle.seats()[1].driver.is_none() {
            let rect = panel.card(339.0, 431.0).expand(vec2(0.0, -10.0));
            if THEME.button(frame, ("join", 0), rect, words.join(), false).tapped
                || frame.input.was_pressed(&[Key::Char('2')])
            {
                commands.push(Command::Steer { seat: 1, direction: None, fire: false });
            }
        } else {
            panel.seat(panel.card(339.0, 431.0), 1);
        }
    }
    let (mut menu, mut fire) = (false, false);
    if has_keys {
        key_help::draw(battle, frame, panel.card(439.0, 649.0));
    }
    let has_menu = frame.input.seat.is_none();
    if is_running && has_menu {
        let rect = match has_keys {
            true => Rect::new(LEFT + 12.0, 591.0, LEFT + 109.0, 639.0),
            false => Rect::new(LEFT, 439.0, RIGHT, 439.0 + button_height(frame)),
        };
        menu = THEME.button(frame, ("menu", 0), rect, words.menu(), false).tapped
            || frame.input.was_pressed(&[Key::Char('M')]);
    }
    if is_running && has_keys {
        let left = if has_menu { RIGHT - 109.0 } else { LEFT + 12.0 };
        let rect = Rect::new(left, 591.0, RIGHT - 12.0, 639.0);
        let trigger = THEME.button(frame, ("fire", 0), rect, words.fire(), false);
        fire = trigger.held || trigger.tapped;
    }
    Pressed { commands, fire, menu }
}

struct Panel<'a> {
    battle: &'a Battle,
    frame: Frame<'a>,
    canvas: Canvas<'a>,
    words: Words,
}

impl Panel<'_> {
    /// Gives the room inside it.
    fn card(&self, top: f32, bottom: f32) -> Rect {
        let rect = Rect::new(LEFT, top, RIGHT, bottom);
        self.canvas.fill(rect, 10.0, palette::CARD);
        rect.expand(vec2(-12.0, -8.0))
    }

    /// A line with words at each end, `y` below the top of `rect`.
    fn line(&self, rect: Rect, y: f32, left: (&str, TextStyle), right: (&str, TextStyle)) {
        let width = right.1.box_width(right.0).min(rect.width() / 2.0);
        self.canvas.text(
            rect.min + vec2(0.0, y),
            Align::LEFT,
            rect.width() - width,
            left.0,
            left.1,
        );
        self.canvas.text(
            vec2(rect.max.x, rect.min.y + y),
            Align::RIGHT,
            width + 4.0,
            right.0,
            right.1,
        );
    }

    fn stage(&self, rect: Rect) {
        let battle = self.battle;
        let ticks = battle.content.rules().time_limit.saturating_sub(battle.tick());
        let left = ticks.div_ceil(TICKS.0.into());
        let clock = clock(left.into());
        let style = TextStyle::bold(19.0, if left <= 30 { palette::RED } else { palette::DIM });
        let (heading, name) = (stage_heading(battle, self.words), stage_name(battle, self.frame));
        self.line(rect, 14.0, (&heading, TextStyle::bold(19.0, palette::GOLD)), (&clock, style));
        self.canvas.text(
            rect.min + vec2(0.0, 43.0),
            Align::LEFT,
            rect.width(),
            name,
            TextStyle::bold(24.0, palette::TEXT),
        );
        self.frame.describe("stage", rect, format!("{heading}: {name}"));
    }

    /// Those on the field are bright, and those to come follow in their order.
    fn enemies(&self, rect: Rect) {
        let (battle, left) = (self.battle, self.battle.enemies_left());
        let heading = (self.words.side(Side::Enemies), TextStyle::bold(19.0, palette::DIM));
        self.line(rect, 14.0, heading, (&left.to_string(), TextStyle::bold(26.0, palette::TEXT)));
        let here = battle.state.enemies().map(|tank| (tank.who.tank, 1.0));
        let coming = battle.stage_rules().enemies.iter().skip(battle.state.waves.arrived as usize);
        for (index, (tank, opacity)) in
            here.chain(coming.map(|it| (*it, 0.7))).take(MAX_ICONS).enumerate()
        {
            let at =
                rect.min + vec2(12.0 + 25.4 * (index % 8) as f32, 48.0 + 28.0 * (index / 8) as f32);
            self.icon(
                self.canvas.faded(opacity),
                tank,
                square(at, 25.0),
                palette::of(Side::Enemies, None),
            );
        }
        self.frame.describe("enemies", rect, self.words.enemies_left(left));
    }

    fn icon(&self, canvas: Canvas, tank: TankId, rect: Rect, color: Color) {
        let row = self.battle.content.tank(tank);
        let has = |name: &&String| self.frame.art.size_of(name).is_some();
        let Some(name) = row.and_then(|row| row.frames.first()).filter(has) else {
            return canvas.fill(rect.scaled(Vec2::splat(0.7)), 3.0, color);
        };
        canvas.sprite(name, rect);
        if let Some(paint) = row.and_then(|row| row.paint.as_ref()) {
            turned(canvas, paint, rect, Direction::Up, color);
        }
    }

    fn seat(&self, rect: Rect, index: usize) {
        let seat = &self.battle.seats()[index];
        let is_in = seat.driver.is_some() && seat.lives > 0;
        let panel = Self { canvas: self.canvas.faded(if is_in { 1.0 } else { 0.45 }), ..*self };
        let (canvas, color) = (panel.canvas, palette::of(seat.side, Some(index as u8)));
        let (name, score) = (seat_name(self.battle, index, self.frame), grouped(seat.score.into()));
        panel.line(
            rect,
            14.0,
            (&name, TextStyle::bold(19.0, color)),
            (&score, TextStyle::bold(22.0, palette::TEXT)),
        );
        panel.icon(canvas, seat.tank, square(rect.min + vec2(19.0, 54.0), 40.0), color);
        let lives = format!("×{}", seat.lives);
        canvas.text(
            rect.min + vec2(42.0, 54.0),
            Align::LEFT,
            56.0,
            &lives,
            TextStyle::bold(24.0, palette::TEXT),
        );
        let label = TextStyle::plain(17.0, palette::DIM);
        canvas.text(
            vec2(rect.max.x, rect.min.y + 43.0),
            Align::RIGHT,
            90.0,
            self.words.power(),
            label,
        );
        panel.power(
            index,
            Rect::new(rect.max.x - 88.0, rect.min.y + 59.0, rect.max.x, rect.min.y + 70.0),
            rect,
        );
    }

    /// A pip for each level up to the top. `whole` is all that shows the seat.
    fn power(&self, index: usize, rect: Rect, whole: Rect) {
        let (content, seat) = (&self.battle.content, &self.battle.seats()[index]);
        let (power, top) =
            (content.tank(seat.tank).map_or(1, |it| it.power), content.draft().settings.top_power);
        let step = (rect.width() + 3.0) / top as f32;
        for level in 0..top {
            let pip = Rect::from_min_size(
                rect.min + vec2(step * level as f32, 0.0),
                vec2(step - 3.0, rect.height()),
            );
            self.canvas.fill(
                pip,
                2.0,
                if level < power {
                    palette::of(seat.side, Some(index as u8))
                } else {
                    palette::INK
                },
            );
        }
        let name = seat_name(self.battle, index, self.frame);
        self.frame.describe(
            ("seat", index),
            whole,
            self.words.standing(&name, seat.lives, seat.score, power),
        );
    }

    fn team(&self, rect: Rect, side: Side) {
        let seats = || self.battle.seats().iter().enumerate().filter(|(_, seat)| seat.side == side);
        let (color, kills) = (
            palette::of(side, None),
            seats().fold(0, |sum: u32, it| sum.saturating_add(it.1.kills)),
        );
        let kills = (&*self.words.kills(kills), TextStyle::plain(17.0, palette::DIM));
        self.line(rect, 14.0, (self.words.side(side), TextStyle::bold(24.0, color)), kills);
        for (line, (index, seat)) in seats().enumerate() {
            let is_in = seat.driver.is_some() && seat.lives > 0;
            let panel = Self { canvas: self.canvas.faded(if is_in { 1.0 } else { 0.45 }), ..*self };
            let row = Rect::from_min_size(
                rect.min + vec2(0.0, 35.0 + 38.0 * line as f32),
                vec2(rect.width(), 36.0),
            );
            panel.icon(panel.canvas, seat.tank, square(row.min + vec2(16.0, 18.0), 32.0), color);
            let text = Rect { min: row.min + vec2(40.0, 0.0), ..row };
            let name = (
                &*seat_name(self.battle, index, self.frame),
                TextStyle::plain(18.0, palette::TEXT),
            );
            panel.line(
                text,
                12.0,
                name,
                (&format!("×{}", seat.lives), TextStyle::bold(20.0, palette::TEXT)),
            );
            panel.power(
                index,
                Rect::from_min_size(text.min + vec2(0.0, 26.0), vec2(70.0, 5.0)),
                row,
            );
        }
    }
}
