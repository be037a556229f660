//! All that a part of the view has while it draws one frame, and the way it asks for things.

use std::cell::RefCell;

use egui::emath::Rot2;
use egui::{
    Align2, AsIdSalt, Color32, CursorIcon, Id, Pos2, Rect, Response, Role, Sense, Shape, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::canvas::{Canvas, Lettering};
use super::drawer::Tab;
use super::icons::Icon;
use super::pager::Way;
use super::palette::{CREAM, INK, PLUM};
use super::{Host, Label};
use crate::content::{Content, Item};
use crate::game::{Command, CustomerId, Game};

/// What a tap asks for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wish {
    Do(Command),
    Toggle(Tab),
    Close,
    /// Opens the shop at this item.
    Browse(Item),
    Turn(Way),
    NextRoom,
    Select(Option<CustomerId>),
}

/// A wish, and the place on the screen where it was made.
pub(super) type Wishes = RefCell<Vec<(Wish, Pos2)>>;

#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub ui: &'a Ui,
    pub id: Id,
    pub canvas: Canvas,
    pub game: &'a Game,
    pub host: &'a dyn Host,
    pub wishes: &'a Wishes,
}

impl<'a> Scene<'a> {
    pub fn content(&self) -> &'a Content {
        self.game.content()
    }

    pub fn on(&self, canvas: Canvas) -> Self {
        Self { canvas, ..self.clone() }
    }

    pub fn say(&self, label: Label) -> String {
        self.host.words(label)
    }

    /// Seconds of game time, wrapped so that a float keeps its fractions. Idle motion follows it,
    /// and so stops when the game does.
    pub fn beat(&self) -> f32 {
        (self.game.now().0 % 3_600_000) as f32 / 1000.0
    }

    pub fn sense(&self, rect: Rect, salt: impl AsIdSalt, sense: Sense) -> Response {
        self.ui.interact(self.canvas.to_ui() * rect, self.id.with(salt), sense)
    }

    /// Makes `rect` a button. Of two that overlap, the later one is tapped.
    pub fn tap(&self, rect: Rect, salt: impl AsIdSalt, name: Label, wish: Wish) -> Response {
        let response = self.sense(rect, salt, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.say(name)));
        if response.clicked() {
            self.wish(wish, rect.center());
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    pub fn wish(&self, wish: Wish, at: Pos2) {
        self.wishes.borrow_mut().push((wish, self.canvas.to_ui() * at));
    }

    /// Tells screen readers what is painted in `rect`.
    pub fn describe(&self, rect: Rect, salt: impl AsIdSalt, words: impl Fn() -> String) {
        let response = self.sense(rect, salt, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
    }

    /// The room that a sprite takes when it stands on `foot`.
    pub fn standing(&self, sprite: &str, foot: Pos2, if_missing: Vec2) -> Rect {
        let size = self.host.sprite(sprite).map_or(if_missing, |sprite| sprite.size);
        Align2::CENTER_BOTTOM.anchor_size(foot, size)
    }

    /// Stretches a sprite over `rect`, leaning by `tilt` radians about its foot.
    pub fn sprite(&self, name: &str, rect: Rect, mirrored: bool, tilt: f32) {
        let Some(sprite) = self.host.sprite(name) else { return self.placeholder(name, rect) };
        let flipped = rect.with_min_x(rect.right()).with_max_x(rect.left());
        let mut shape = sprite.shape(if mirrored { flipped } else { rect }, Color32::WHITE);
        if let Shape::Mesh(mesh) = &mut shape {
            std::sync::Arc::make_mut(mesh).rotate(Rot2::from_angle(tilt), rect.center_bottom());
        }
        self.canvas.add(shape);
    }

    /// Draws a sprite as large as fits a square, leaving out its clear margin.
    pub fn picture(&self, name: &str, centre: Pos2, side: f32) {
        let Some(sprite) = self.host.sprite(name) else {
            return self.placeholder(name, Rect::from_center_size(centre, Vec2::splat(side)));
        };
        let zoom = side / sprite.trimmed.size().max_elem().max(1.0);
        let corner = centre - sprite.trimmed.center().to_vec2() * zoom;
        let rect = Rect::from_min_size(corner, sprite.size * zoom);
        self.canvas.add(sprite.shape(rect, Color32::WHITE));
    }

    /// Draws the art that the settings name for an icon, or else its plain shape.
    pub fn icon(&self, icon: Icon, centre: Pos2, side: f32) {
        let settings = self.content().settings();
        let art = match icon {
            Icon::Coin => settings.coin_icon.as_deref(),
            Icon::Diamond => settings.diamond_icon.as_deref(),
            Icon::Forbidden => settings.refuse_icon.as_deref(),
            _ => None,
        };
        match art {
            Some(art) => self.picture(art, centre, side),
            None => icon.paint(&self.canvas, centre, side),
        }
    }

    /// Stands in for art that has not been drawn yet, with a line for each part of its name.
    pub fn placeholder(&self, name: &str, rect: Rect) {
        self.canvas.card(rect, 10.0, CREAM.lerp_to_gamma(PLUM.face, 0.35), (3.0, PLUM.edge));
        let parts: Vec<_> =
            name.rsplit('/').take((rect.height() / 22.0).max(1.0) as usize).collect();
        let lettering = Lettering::bold(18.0, INK).within(rect.width() - 6.0);
        for (line, part) in parts.iter().rev().enumerate() {
            let down = (line as f32 - (parts.len() - 1) as f32 / 2.0) * 20.0;
            self.canvas.text(
                rect.center() + vec2(0.0, down),
                Align2::CENTER_CENTER,
                part,
                lettering,
            );
        }
    }
}
