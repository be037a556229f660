//! Draws one value as its column's type would have it: a name for a reference, a picture for a sprite.

use bistro_pipeline::art::sprite_name;
use bistro_pipeline::tables::{Column, Kind, Record, Value};
use egui::{Align, Align2, Color32, FontId, Painter, Rect, Vec2, pos2, vec2};

use super::cell_id::{picture, target, title};
use crate::look::{self, Icon, Palette};
use crate::panel::PanelContext;

const PADDING: f32 = 7.0;
const THUMBNAIL: f32 = 20.0;
/// More than any column can show.
const MAX_LETTERS: usize = 160;

pub(super) fn is_number(kind: &Kind) -> bool {
    matches!(kind, Kind::Int | Kind::Float)
}

/// Lays things out from the left of a rectangle, and stops at its right.
pub(super) struct CellPainter<'a> {
    painter: Painter,
    palette: &'static Palette,
    cx: &'a PanelContext<'a>,
    room: Rect,
}

impl<'a> CellPainter<'a> {
    pub fn new(ui: &egui::Ui, cx: &'a PanelContext<'a>, rect: Rect) -> Self {
        let room = rect.shrink2(vec2(PADDING, 0.0));
        Self {
            painter: ui.painter_at(rect.shrink2(vec2(2.0, 0.0))),
            palette: look::palette(ui),
            cx,
            room,
        }
    }

    /// A blank value is drawn as the column's default, faintly.
    pub fn value(&mut self, row: Record, column: usize, value: &Value) {
        let schema = &row.table.schema.columns[column];
        let (value, ink) = match (value, &schema.default) {
            (Value::Blank, Some(default)) if row.has(column) => {
                (default, self.palette.weak.gamma_multiply(0.6))
            }
            _ if !row.is_on() => (value, self.palette.weak),
            _ => (value, self.palette.text),
        };
        if row.has(column) || *value != Value::Blank {
            self.typed(&schema.kind, value, ink);
        }
    }

    /// A value that is in no row.
    pub fn loose_value(&mut self, column: &Column, value: &Value) {
        let (value, ink) = match (value, &column.default) {
            (Value::Blank, Some(default)) => (default, self.palette.weak.gamma_multiply(0.6)),
            _ => (value, self.palette.text),
        };
        self.typed(&column.kind, value, ink);
    }

    fn typed(&mut self, kind: &Kind, value: &Value, ink: Color32) {
        match (kind, value) {
            (Kind::Bool, Value::Blank) => self.tick(false),
            (_, Value::Blank) => {}
            (Kind::List(kind), Value::List(items)) => self.list(kind, items, ink),
            (kind, Value::Int(_) | Value::Float(_)) if is_number(kind) => {
                self.number(&value.to_string(), ink)
            }
            (kind, _) => self.item(kind, value, ink),
        }
    }

    pub fn item(&mut self, kind: &Kind, value: &Value, ink: Color32) {
        let named = self.cx.snapshot.and_then(|snapshot| target(&snapshot.tables, kind, value));
        match (kind, value, named) {
            (_, Value::Bool(truth), _) => self.tick(*truth),
            (Kind::Reference(_), _, Some(row)) => {
                self.thumbnail(picture(row));
                self.words(&value.to_string(), self.palette.weak);
                self.words(title(row).unwrap_or_default(), ink);
            }
            (Kind::Sprite, Value::Text(name), _) => {
                self.thumbnail(Some(name));
                self.words(name, ink);
            }
            (Kind::Enum(choices), Value::Text(name), _)
                if choices.iter().any(|choice| choice.name == *name) =>
            {
                let at = choices.iter().position(|choice| choice.name == *name).unwrap_or(0);
                let hue = self.palette.series[at % self.palette.series.len()];
                self.chip(None, name, ink, hue.gamma_multiply(0.2));
            }
            _ => self.words(&value.to_string(), ink),
        }
    }

    fn list(&mut self, kind: &Kind, items: &[Value], ink: Color32) {
        for (shown, item) in items.iter().enumerate() {
            if shown > 0 && self.room.width() < 76.0 {
                return self.words(&format!("+{}", items.len() - shown), self.palette.weak);
            }
            let named = self.cx.snapshot.and_then(|snapshot| target(&snapshot.tables, kind, item));
            let sprite =
                named.and_then(picture).or(item.as_str().filter(|_| *kind == Kind::Sprite));
            let text = named.and_then(title).map_or_else(|| item.to_string(), str::to_owned);
            let for_the_count = if shown + 1 < items.len() { 22.0 } else { 0.0 };
            self.room.max.x -= for_the_count;
            self.chip(sprite, &text, ink, self.palette.control);
            self.room.max.x += for_the_count;
        }
    }

    fn chip(&mut self, sprite: Option<&str>, text: &str, ink: Color32, fill: Color32) {
        let (background, left) = (self.painter.add(egui::Shape::Noop), self.room.left());
        self.room.min.x += if sprite.is_some() { 3.0 } else { 7.0 };
        self.room.max.x -= 7.0;
        self.sprite(sprite, 17.0);
        self.words(text, ink);
        self.room.max.x += 7.0;
        let middle = self.room.center().y;
        let rect =
            Rect::from_x_y_ranges(left..=self.room.left() + 2.0, middle - 10.0..=middle + 10.0);
        self.painter.set(background, egui::Shape::rect_filled(rect, 10, fill));
        self.room.min.x += 5.0;
    }

    pub fn thumbnail(&mut self, name: Option<&str>) {
        self.sprite(name, THUMBNAIL.max(self.room.height() - 8.0));
    }

    fn sprite(&mut self, name: Option<&str>, side: f32) {
        let Some(name) = name else { return };
        let rect = Rect::from_min_size(
            pos2(self.room.left(), self.room.center().y - side / 2.0),
            Vec2::splat(side),
        );
        if !self.cx.paint_sprite(&self.painter, name, rect) {
            // A layer is in no atlas, and is not missing for that.
            let exists = self.cx.sources.images().any(|(path, _)| sprite_name(path) == Some(name));
            let icon = if exists { Icon::Layers } else { Icon::ImageOff };
            let font = look::icon_font(side * 0.7);
            self.painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                icon.unicode(),
                font,
                self.palette.weak,
            );
        }
        self.room.min.x += side + 4.0;
    }

    pub fn tick(&mut self, on: bool) {
        let (icon, ink) = if on {
            (Icon::SquareCheck, self.palette.accent)
        } else {
            (Icon::Square, self.palette.weak)
        };
        self.icon(icon, 15.0, ink, Align::Min);
    }

    /// An icon at the left or the right end of the room that is left.
    pub fn icon(&mut self, icon: Icon, size: f32, ink: Color32, end: Align) {
        let anchor = Align2([end, Align::Center]);
        self.painter.text(
            anchor.pos_in_rect(&self.room),
            anchor,
            icon.unicode(),
            look::icon_font(size),
            ink,
        );
        match end {
            Align::Max => self.room.max.x -= size + 3.0,
            _ => self.room.min.x += size + 5.0,
        }
    }

    pub fn words(&mut self, text: &str, ink: Color32) {
        self.write(text, FontId::proportional(13.0), ink, Align::Min);
    }

    pub fn number(&mut self, text: &str, ink: Color32) {
        self.write(text, FontId::proportional(13.0), ink, Align::Max);
    }

    /// One line, cut short if need be.
    pub fn write(&mut self, text: &str, font: FontId, ink: Color32, end: Align) {
        let line = text.chars().take(MAX_LETTERS).map(|c| if c.is_control() { ' ' } else { c });
        let width = self.room.width().max(8.0);
        let galley = look::one_line(&self.painter, String::from_iter(line), font, ink, width);
        let rect = Align2([end, Align::Center]).align_size_within_rect(galley.size(), self.room);
        self.painter.galley(rect.min, galley, ink);
        match end {
            Align::Max => self.room.max.x = rect.left() - 5.0,
            _ => self.room.min.x = rect.right() + 5.0,
        }
    }
}
