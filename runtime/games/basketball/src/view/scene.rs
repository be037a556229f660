//! One frame's view of a game: where the rules' places lie on the screen, and whose game it is.

use bistro_engine::draw::{GridFrame, Rect, Vec2, vec2};
use bistro_engine::fixed::Point;
use bistro_engine::view::Frame;
use bistro_engine::view::scenery::Scenery;
use bistro_engine::world::Room;

use super::words::Words;
use crate::content::{Character, CharacterId};
use crate::game::{Driver, Event, Game, Phase, Shot, Situation};
use crate::side::Side;
use crate::units::{CELL, METRE, TICKS, metres, seconds};

pub const SCREEN: Rect = Rect::new(0.0, 0.0, 896.0, 504.0);
/// The pixels that a room's background, `origin` and `cell_size` are given in.
pub const ROOM: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

pub struct Scene<'a> {
    pub game: &'a Game,
    pub it: Situation<'a>,
    /// It draws in the room's pixels.
    pub frame: Frame<'a>,
    pub words: Words,
    pub scenery: Scenery<'a>,
    /// The side that is shown on the left.
    pub near: Side,
    /// The pixels in a metre.
    pub scale: f32,
    /// The seconds since the game ended, if it has.
    pub aftermath: Option<f32>,
    /// Where the centre line meets the line of play.
    centre: Vec2,
}

pub fn room_of(game: &Game) -> &Room {
    game.content.draft().world.room(game.court()).expect("each court was made from a room")
}

pub fn character_of(game: &Game, side: Side) -> &Character {
    game.content.character(game.character(side)).expect("a game has only characters that exist")
}

pub fn are_twins(game: &Game) -> bool {
    character_of(game, Side::Left).sprite == character_of(game, Side::Right).sprite
}

pub fn name_of<'a>(game: &'a Game, side: Side, frame: Frame<'a>) -> &'a str {
    let character = character_of(game, side);
    frame.text_of("characters", character.id, "name", &character.name)
}

pub fn skill_name<'a>(game: &'a Game, id: CharacterId, frame: Frame<'a>) -> Option<&'a str> {
    game.content.skill_of(id).map(|skill| frame.text_of("skills", skill.id, "name", &skill.name))
}

/// In metres, with `y` up.
pub fn in_metres(point: Point) -> Vec2 {
    vec2(metres(point.x) as f32, metres(point.y) as f32)
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Game, frame: Frame<'a>, aftermath: Option<f32>) -> Self {
        let (it, room) = (game.situation(), room_of(game));
        let grid = GridFrame::of(ROOM.max, room);
        let [left, right] = it.court.posts.map(|cell| grid.cell_rect(cell));
        let frame = frame.on(frame.canvas.at(Vec2::ZERO, SCREEN.width() / ROOM.width()));
        let mut scene = Self {
            game,
            it,
            frame,
            words: Words(frame.language),
            scenery: Scenery { frame, room, grid, window: ROOM },
            near: frame.input.seat.map_or(Side::Left, Side::of_seat),
            scale: left.width() * (METRE / CELL) as f32,
            aftermath,
            centre: left.union(right).center(),
        };
        // A dunk shakes the players and the hoops.
        for (age, kind) in Side::BOTH.map(|side| scene.basket(side)).into_iter().flatten() {
            let strength = if kind == Shot::Dunk { (1.0 - age * 3.0).max(0.0) } else { 0.0 };
            scene.centre.y += strength * 6.0 * (age * 55.0).sin();
        }
        scene
    }

    /// 1, or -1 in a mirrored view.
    pub fn flip(&self) -> f32 {
        self.near.forward() as f32
    }

    /// The pixel of a place that is given in metres.
    pub fn pixel(&self, metres: Vec2) -> Vec2 {
        self.centre + vec2(metres.x * self.flip(), -metres.y) * self.scale
    }

    /// The seconds of play, which go on for a while after the end.
    pub fn time(&self) -> f32 {
        seconds(self.it.state.tick) as f32 + self.aftermath.unwrap_or(0.0)
    }

    /// Whether the person who sees this screen plays this side.
    pub fn is_ours(&self, side: Side) -> bool {
        match self.frame.input.seat {
            Some(_) => side == self.near,
            None => self.game.driver(side) == Some(Driver::Person),
        }
    }

    pub fn winner(&self) -> Option<Side> {
        if let Phase::Over { winner, .. } = self.it.state.phase { winner } else { None }
    }

    /// A side's last call, and the seconds since.
    pub fn call(&self, side: Side) -> Option<(f32, Event)> {
        let (tick, event) = self.it.state.calls[side.index()]?;
        Some(((self.time() - seconds(tick) as f32).max(0.0), event))
    }

    /// The same, if it is a basket.
    pub fn basket(&self, side: Side) -> Option<(f32, Shot)> {
        let (age, Event::Scored { kind, .. }) = self.call(side)? else { return None };
        Some((age, kind))
    }

    /// The rules stand still once a game is over, so whatever was in the air is let down here.
    pub fn fallen(&self, at: Point, floor: f32) -> Vec2 {
        let gravity = metres(self.it.rules.gravity) as f32 * f32::from(TICKS.0).powi(2);
        let drop = self.aftermath.map_or(0.0, |time| gravity * time * time / 2.0);
        vec2(in_metres(at).x, (in_metres(at).y - drop).max(floor))
    }
}
