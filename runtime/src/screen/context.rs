//! All that a part of the screen has while it draws one frame, and the way it asks for things.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::Hash;

use bistro_engine::draw::{Align, Canvas, Rect, RegionId, Shape, Sprite, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::Fade;
use bistro_engine::view::{Art, Frame, Input, Language, SpriteSize, Touch, Translations};

use super::Label;
use super::icons::{Icon, Picture};
use super::pager::Direction;
use super::palette::{CREAM, INK, PLUM};
use super::panels::Tab;
use crate::content::{Content, Item};
use crate::game::{Command, CustomerId, Game};

/// What a tap asks for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Do(Command),
    Toggle(Tab),
    Close,
    CloseWelcome,
    /// Opens the shop at this item.
    Browse(Item),
    Turn(Direction),
    NextRoom,
    Select(Option<CustomerId>),
}

/// How far each button has grown under the pointer, and how far it has been pressed in.
pub(super) type Presses = BTreeMap<RegionId, [Fade; 2]>;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub canvas: Canvas<'a>,
    pub input: &'a Input,
    pub art: &'a dyn Art,
    pub language: Language,
    pub translations: &'a Translations,
    pub game: &'a Game,
    pub words: &'a dyn Fn(Label) -> String,
    /// Each with the place on the screen where it was asked for.
    pub actions: &'a RefCell<Vec<(Action, Vec2)>>,
    pub presses: &'a RefCell<Presses>,
}

impl<'a> Context<'a> {
    pub fn frame(&self) -> Frame<'a> {
        let Self { canvas, input, art, language, translations, .. } = *self;
        Frame { canvas, input, art, language, translations }
    }

    pub fn content(&self) -> &'a Content {
        self.game.content()
    }

    pub fn on(&self, canvas: Canvas<'a>) -> Self {
        Self { canvas, ..*self }
    }

    pub fn words(&self, label: Label) -> String {
        (self.words)(label)
    }

    /// Game time, wrapped so that a float keeps its fractions. Idle motion follows it, and so stops
    /// when the game does.
    pub fn game_seconds(&self) -> f32 {
        (self.game.now().0 % 3_600_000) as f32 / 1000.0
    }

    /// Makes `rect` a button. Of two that overlap, the later one is tapped.
    pub fn button(&self, rect: Rect, id: impl Hash, name: Label, action: Action) -> Touch {
        let touch = self.frame().button(id, rect, self.words(name));
        if touch.tapped {
            self.request(action, rect.center());
        }
        touch
    }

    pub fn request(&self, action: Action, at: Vec2) {
        self.actions.borrow_mut().push((action, self.canvas.transform().point(at)));
    }

    /// A scale for a button that grows under the pointer, and gives when it is pressed.
    pub fn press_scale(&self, touch: Touch) -> f32 {
        let mut presses = self.presses.borrow_mut();
        let [mut lit, mut held] = presses.remove(&touch.region).unwrap_or_default();
        let grown = lit.follow(self.frame(), touch.hovered || touch.focused, 0.08);
        let pressed = held.follow(self.frame(), touch.held, 0.08);
        if grown + pressed > 0.0 {
            presses.insert(touch.region, [lit, held]);
        }
        1.0 + 0.05 * grown - 0.11 * pressed
    }

    /// The room that a sprite takes when it stands on `foot`.
    pub fn standing(&self, sprite: &str, foot: Vec2, if_missing: Vec2) -> Rect {
        Align::BOTTOM.place(foot, self.art.size_of(sprite).map_or(if_missing, |sprite| sprite.size))
    }

    /// Stretches a sprite over `rect`, leaning by `angle` radians about its foot.
    pub fn sprite(&self, name: &str, rect: Rect, mirrored: bool, angle: f32) {
        if self.art.size_of(name).is_none() {
            return self.placeholder(name, rect);
        }
        let pivot = rect.at(Align::BOTTOM);
        self.canvas.add(Shape::Sprite(Sprite {
            mirrored,
            angle,
            pivot,
            ..Sprite::new(name, rect)
        }));
    }

    /// Draws a sprite as large as fits a square, leaving out its clear margin.
    pub fn picture(&self, name: &str, center: Vec2, side: f32) {
        let Some(SpriteSize { size, trimmed }) = self.art.size_of(name) else {
            return self.placeholder(name, Rect::from_center_size(center, Vec2::splat(side)));
        };
        let zoom = side / trimmed.width().max(trimmed.height()).max(1.0);
        self.canvas
            .sprite(name, Rect::from_min_size(center - trimmed.center() * zoom, size * zoom));
    }

    /// Draws the art that the settings name for an icon, or else its plain shape.
    pub fn icon(&self, icon: Icon, center: Vec2, side: f32) {
        let settings = self.content().settings();
        let art = match icon {
            Icon::Coin => settings.coin_icon.as_deref(),
            Icon::Diamond => settings.diamond_icon.as_deref(),
            Icon::Forbidden => settings.refuse_icon.as_deref(),
            _ => None,
        };
        match art {
            Some(art) => self.picture(art, center, side),
            None => icon.paint(self.canvas, center, side),
        }
    }

    /// A plain shape has no margin of its own, so it is drawn smaller than art.
    pub fn row_picture(&self, picture: Picture, center: Vec2, side: f32) {
        match picture {
            Picture::Art(art) => self.picture(art, center, side),
            Picture::Icon(icon) => self.icon(icon, center, side * 74.0 / 94.0),
        }
    }

    /// Stands in for art that has not been drawn yet, with a line for each part of its name.
    pub fn placeholder(&self, name: &str, rect: Rect) {
        self.canvas.card(rect, 10.0, CREAM.mix(PLUM.face, 0.35), (3.0, PLUM.edge));
        let parts: Vec<_> =
            name.rsplit('/').take((rect.height() / 22.0).max(1.0) as usize).collect();
        let style = TextStyle::bold(18.0, INK);
        for (line, part) in parts.iter().rev().enumerate() {
            let down = (line as f32 - (parts.len() - 1) as f32 / 2.0) * 20.0;
            let at = rect.center() + vec2(0.0, down);
            self.canvas.text(at, Align::CENTER, rect.width() - 6.0, part, style);
        }
    }
}
