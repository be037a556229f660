//! Adds to a draw list, in coordinates that can be moved, magnified, faded and clipped.

use std::cell::RefCell;

use super::{
    Align, Color, DrawList, Item, Rect, Region, RegionId, Role, Shape, Sprite, Stroke, TextStyle,
    Transform, Vec2, vec2,
};

/// A way to draw into a [`DrawList`]. Its copies draw into the same one.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    list: &'a RefCell<DrawList>,
    transform: Transform,
    clip: Rect,
    opacity: f32,
}

/// Where and how it draws.
impl<'a> Canvas<'a> {
    /// Over a whole screen of this size.
    pub fn new(list: &'a RefCell<DrawList>, size: Vec2) -> Self {
        let clip = Rect::from_min_size(Vec2::ZERO, size);
        Self { list, transform: Transform::IDENTITY, clip, opacity: 1.0 }
    }

    /// From its coordinates to the screen's.
    pub fn transform(self) -> Transform {
        self.transform
    }

    /// With its origin at `origin`, and pixels `zoom` times as large.
    pub fn at(self, origin: Vec2, zoom: f32) -> Self {
        let inner = Transform { offset: origin, scale: zoom.max(0.001) };
        Self { transform: self.transform.after(inner), ..self }
    }

    /// The same coordinates, magnified about `pivot`.
    pub fn zoomed(self, pivot: Vec2, zoom: f32) -> Self {
        self.at(pivot, zoom).at(-pivot, 1.0)
    }

    /// More transparent, by a factor from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// Drawing, and taking the pointer, only within `rect`.
    pub fn clipped(self, rect: Rect) -> Self {
        Self { clip: self.clip.intersect(self.transform.rect(rect)), ..self }
    }

    /// Asks for another frame, even if the game's time stands still.
    pub fn keep_animating(self) {
        self.list.borrow_mut().is_animating = true;
    }

    pub(crate) fn ask_for_ad(self) {
        self.list.borrow_mut().wants_ad = true;
    }
}

/// What it draws.
impl Canvas<'_> {
    /// Any shape.
    pub fn add(self, shape: Shape) {
        let Self { list, transform, clip, opacity } = self;
        if opacity > 0.0 && !clip.is_empty() {
            list.borrow_mut().items.push(Item { shape, transform, clip, opacity });
        }
    }

    /// A picture stretched over `rect`.
    pub fn sprite(self, name: &str, rect: Rect) {
        self.add(Shape::Sprite(Sprite::new(name, rect)));
    }

    /// A rectangle with corners of this radius.
    pub fn fill(self, rect: Rect, radius: f32, fill: Color) {
        self.card(rect, radius, fill, Stroke::NONE);
    }

    /// Like [`fill`](Self::fill), with a border inside its edge.
    pub fn card(self, rect: Rect, radius: f32, fill: Color, stroke: impl Into<Stroke>) {
        self.add(Shape::Rect { rect, radius, fill, stroke: stroke.into(), blur: 0.0 });
    }

    /// A circle.
    pub fn disc(self, center: Vec2, radius: f32, fill: Color, stroke: impl Into<Stroke>) {
        self.oval(center, Vec2::splat(radius), fill, stroke);
    }

    /// An ellipse.
    pub fn oval(self, center: Vec2, radius: Vec2, fill: Color, stroke: impl Into<Stroke>) {
        self.add(Shape::Ellipse { center, radius, fill, stroke: stroke.into() });
    }

    /// A convex polygon.
    pub fn polygon(self, points: impl Into<Vec<Vec2>>, fill: Color, stroke: impl Into<Stroke>) {
        self.add(Shape::Polygon { points: points.into(), fill, stroke: stroke.into() });
    }

    /// A line with round ends.
    pub fn line(self, points: impl Into<Vec<Vec2>>, width: f32, color: Color) {
        self.add(Shape::Line { points: points.into(), stroke: Stroke { width, color } });
    }

    /// One line of text, in a box `width` wide whose `align` point is at `at`. Gives the box.
    pub fn text(self, at: Vec2, align: Align, width: f32, text: &str, style: TextStyle) -> Rect {
        let rect = align.place(at, vec2(width, style.line_height()));
        self.add(Shape::Text { text: text.into(), rect, align, style });
        rect
    }

    /// Adds a region, unless it is clipped away.
    pub fn region(self, id: RegionId, rect: Rect, role: Role, label: String) {
        let rect = self.transform.rect(rect).intersect(self.clip);
        if !rect.is_empty() {
            self.list.borrow_mut().regions.push(Region { id, rect, role, label });
        }
    }
}
