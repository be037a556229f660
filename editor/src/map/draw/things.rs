//! What stands in rooms: furniture, objects, markers, routes and doors.

use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::maps::QUEUE;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::room_files::{Piece, RoomObject};
use egui::emath::Rot2;
use egui::epaint::QuadraticBezierShape;
use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{MapPainter, colours};
use crate::look::{self, Icon};
use crate::map::scene::PlacedRoom;

/// Names are written beside things once a cell is this large, in points.
pub(super) const NAMED_FROM: f32 = 20.0;

/// What is drawn from the back to the front.
enum Standing<'a> {
    Object(&'a RoomObject),
    Piece(&'a Piece),
}

impl MapPainter<'_> {
    /// All that stands in a room, or in a clip, but its doors.
    pub fn things(&self, room: &PlacedRoom, with_art: bool) {
        let (pieces, objects, rules) = (&room.doc.furniture, &room.doc.objects, self.scene.rules());
        let mut all: Vec<_> = (objects.iter().map(|it| (rules.area_of(it), Standing::Object(it))))
            .chain(pieces.iter().map(|it| (rules.footprint(it), Standing::Piece(it))))
            .collect();
        all.sort_by_key(|(area, _)| area.last().y);
        for (_, thing) in all {
            match thing {
                Standing::Object(it) => {
                    self.faded_unless(self.scene.is_on(&it.tags)).object(room, it, with_art);
                }
                Standing::Piece(it) if with_art => self.for_piece(it).furniture_art(room, it),
                Standing::Piece(it) => self.for_piece(it).furniture_box(room, it),
            }
        }
        self.layers(room, true, with_art);
        pieces.iter().for_each(|piece| self.for_piece(piece).furniture_plan(room, piece));
        self.marks(room);
    }
}

/// Furniture.
impl MapPainter<'_> {
    fn for_piece(&self, piece: &Piece) -> Self {
        let group = self.scene.furniture_palette.group(&piece.group);
        self.faded_unless(group.is_none_or(|group| group.is_on) && self.scene.is_on(&piece.tags))
    }

    /// Its sprite, standing on its footprint as in the game, or else a labelled box.
    fn furniture_art(&self, room: &PlacedRoom, piece: &Piece) {
        let group = self.scene.furniture_palette.group(&piece.group);
        let Some(sprite) = group.and_then(|group| self.cx.sprite(&group.sprite)) else {
            return self.furniture_box(room, piece);
        };
        let [x, y] = piece.offset.unwrap_or_default();
        let foot =
            room.rect(self.scene.footprint(piece)).center_bottom() + vec2(x as f32, y as f32);
        let rect = Align2::CENTER_BOTTOM.anchor_size(foot, sprite.size);
        self.painter.add(sprite.shape(self.to_screen * rect, Color32::WHITE));
    }

    fn furniture_box(&self, room: &PlacedRoom, piece: &Piece) {
        let rect = self.rect(room, self.scene.footprint(piece));
        self.painter.rect_filled(rect, 3, colours::FURNITURE);
        if self.cell_side(room) >= NAMED_FROM {
            let (font, width) = (FontId::proportional(10.0), rect.width() - 2.0);
            let name = look::one_line(&self.painter, &piece.group, font, colours::CHALK, width);
            self.painter.galley(rect.center() - name.size() / 2.0, name, colours::CHALK);
        }
    }

    /// Its footprint, and its spot on a tether.
    fn furniture_plan(&self, room: &PlacedRoom, piece: &Piece) {
        let footprint = self.rect(room, self.scene.footprint(piece));
        let spot = self.cell(room, piece.spot).center();
        let edge = Stroke::new(1.0, colours::CHALK.gamma_multiply(0.7));
        let shadow = Stroke::new(1.0, colours::SHADOW.gamma_multiply(0.45));
        self.painter.rect_stroke(footprint, 2, edge, StrokeKind::Inside);
        self.painter.rect_stroke(footprint, 2, shadow, StrokeKind::Outside);
        self.painter.line_segment([footprint.clamp(spot), spot], Stroke::new(1.5, colours::SPOT));
        let radius = (self.cell_side(room) * 0.22).clamp(2.0, 9.0);
        self.painter.circle(spot, radius, colours::SPOT, Stroke::new(1.0, colours::SHADOW));
    }
}

/// Markers and routes.
impl MapPainter<'_> {
    fn marks(&self, room: &PlacedRoom) {
        for (name, points) in &room.doc.routes {
            self.polyline(room, points, name);
            let Some(first) = points.first() else { continue };
            if name == QUEUE && self.scene.needs.has_visitors {
                self.badge(room, *first, Icon::LogIn, self.scene.colours.get(name));
                self.caption(room, *first, &tr!("map-entrance"), self.scene.colours.get(name));
            } else {
                self.caption(room, points[points.len() / 2], name, self.scene.colours.get(name));
            }
        }
        for (name, cells) in &room.doc.markers {
            cells.iter().for_each(|cell| self.marker(room, *cell, name));
            if let Some(first) = cells.first() {
                self.caption(room, *first, name, self.scene.colours.get(name));
            }
        }
    }

    pub fn marker(&self, room: &PlacedRoom, cell: Cell, name: &str) {
        let size = self.scene.needs.marker_size(name);
        if size != [1, 1] {
            let (block, colour) =
                (self.rect(room, Area { at: cell, size }), self.scene.colours.get(name));
            self.painter.rect(
                block,
                2,
                colour.gamma_multiply(0.25),
                (1.5, colour),
                StrokeKind::Inside,
            );
        }
        self.badge(room, cell, Icon::MapPin, self.scene.colours.get(name));
    }

    pub fn polyline(&self, room: &PlacedRoom, cells: &[Cell], name: &str) {
        let (side, colour) = (self.cell_side(room), self.scene.colours.get(name));
        let points: Vec<_> = cells.iter().map(|cell| self.cell(room, *cell).center()).collect();
        self.stroke(points.clone(), (side * 0.1).clamp(1.5, 3.0), colour);
        for leg in points.windows(2).filter(|leg| leg[0].distance(leg[1]) > 30.0) {
            let heading = (leg[1] - leg[0]).normalized();
            self.arrowhead(leg[0].lerp(leg[1], 0.5) + heading * 4.0, heading, colour);
        }
        for point in points {
            let edge = Stroke::new(1.0, colours::SHADOW);
            self.painter.circle(point, (side * 0.18).clamp(2.0, 7.0), colour, edge);
        }
    }

    /// Above the cell, except in the top row, where it would cover the room's title.
    fn caption(&self, room: &PlacedRoom, cell: Cell, text: &str, colour: Color32) {
        let rect = self.cell(room, cell);
        let (at, anchor) = match cell.y {
            ..=0 => (rect.center_bottom(), Align2::CENTER_TOP),
            _ => (rect.center_top(), Align2::CENTER_BOTTOM),
        };
        if self.cell_side(room) >= NAMED_FROM {
            self.pill(at, anchor, text, 9.5, colour);
        }
    }

    fn badge(&self, room: &PlacedRoom, cell: Cell, icon: Icon, colour: Color32) {
        let side = (self.cell_side(room) * 0.74).clamp(6.0, 30.0).round();
        let rect = Rect::from_center_size(self.cell(room, cell).center(), Vec2::splat(side));
        self.token(rect, side / 2.0, icon, colour);
    }

    fn token(&self, rect: Rect, rounding: f32, icon: Icon, colour: Color32) {
        if !self.sees(rect) {
            return;
        }
        self.painter.rect(rect, rounding, colour, (1.0, colours::SHADOW), StrokeKind::Outside);
        if rect.width() >= 12.0 {
            let font = look::icon_font((rect.width() * 0.68).round());
            self.painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                icon.unicode(),
                font,
                colours::INK,
            );
        }
    }

    fn arrowhead(&self, tip: Pos2, heading: Vec2, colour: Color32) {
        let barb = |turn| tip - Rot2::from_angle(turn) * heading * 10.0;
        let corners = vec![tip, barb(-0.5), barb(0.5)];
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.0, colours::SHADOW)));
    }
}

/// Doors.
impl MapPainter<'_> {
    pub fn doors(&self) {
        for (index, pair) in self.scene.doors.pairs.iter().enumerate() {
            let ends = pair.ends().map(|end| Location::new(&end.room, end.at));
            let found = || ends.iter().filter_map(|end| self.find(end));
            let rooms_are_on = found().all(|(room, _)| self.scene.is_on(&room.doc.tags));
            let map_painter = self.faded_unless(rooms_are_on && self.scene.is_on(&pair.tags));
            let colour = match ends.each_ref().map(|end| self.centre(end)) {
                [Some(from), Some(to)] => {
                    map_painter.link([from, to], colours::nth(index), pair.one_way);
                    colours::nth(index)
                }
                _ => colours::ERROR,
            };
            found().for_each(|(room, cell)| map_painter.door_end(room, cell, colour));
        }
    }

    pub fn next_door_colour(&self) -> Color32 {
        colours::nth(self.scene.doors.pairs.len())
    }

    pub fn door_end(&self, room: &PlacedRoom, cell: Cell, colour: Color32) {
        let side = (self.cell_side(room) * 0.86).clamp(7.0, 40.0).round();
        let rect = Rect::from_center_size(self.cell(room, cell).center(), Vec2::splat(side));
        self.token(rect, side * 0.2, Icon::DoorOpen, colour);
    }

    /// It bows, so that it is not taken for a route and does not hide one.
    pub fn link(&self, [from, to]: [Pos2; 2], colour: Color32, one_way: bool) {
        let middle = from.lerp(to, 0.5);
        let bow = middle + (to - from).rot90() * 0.16;
        if from == to || !self.sees(Rect::from_points(&[from, bow, to])) {
            return;
        }
        let curve =
            QuadraticBezierShape::from_points_stroke([from, bow, to], false, colour, Stroke::NONE);
        self.stroke((0..=16).map(|step| curve.sample(step as f32 / 16.0)).collect(), 2.0, colour);
        if one_way {
            let heading = (to - from).normalized();
            self.arrowhead(curve.sample(0.5) + heading * 5.0, heading, colour);
        }
    }
}
