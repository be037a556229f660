//! Shows a view in egui: its input is read from an `egui::Ui`, and its draw list is painted there.

mod keys;
mod shapes;
mod sprite;
mod text;

use egui::{CursorIcon, FontFamily, Id, Sense, Ui, UiBuilder, WidgetInfo};

pub use sprite::Sprite;

use crate::draw::{Rect, Region, RegionId, Role, Transform, Vec2, vec2};
use crate::view::{Art, Frame, Input, Key, Language, SpriteSize, Touch};

/// What the program that shows a game supplies.
pub struct Surroundings<'a> {
    /// The sprite with a name, as a part of a texture.
    pub sprites: &'a dyn Fn(&str) -> Option<Sprite>,
    /// The type for names, numbers and buttons.
    pub bold_font: FontFamily,
    /// The player's language.
    pub language: Language,
    /// Whether the keyboard is the game's.
    pub has_keys: bool,
}

impl Art for Surroundings<'_> {
    fn size_of(&self, name: &str) -> Option<SpriteSize> {
        let Sprite { size, trimmed, .. } = (self.sprites)(name)?;
        Some(SpriteSize { size: size.into(), trimmed: trimmed.into() })
    }
}

/// Shows one view, frame after frame.
#[derive(Debug, Default)]
pub struct Painter {
    /// The buttons and surfaces of the last frame.
    regions: Vec<(RegionId, Role)>,
    keys_held: Vec<Key>,
}

impl Painter {
    /// Has `draw` make a frame of this size, and paints it as large as fits in what is left of `ui`.
    /// `None` if there is no room for it.
    pub fn show<T>(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        around: &Surroundings,
        draw: impl FnOnce(Frame) -> T,
    ) -> Option<T> {
        let space = ui.available_rect_before_wrap();
        ui.allocate_rect(space, Sense::hover());
        let scale = (space.size() / egui::Vec2::from(size)).min_elem();
        if !(0.02..100.0).contains(&scale) {
            return None;
        }
        let screen = egui::Rect::from_center_size(space.center(), (size * scale).into());
        let mut ui = ui.new_child(UiBuilder::new().id_salt("game").max_rect(screen));
        ui.shrink_clip_rect(screen);
        let to_ui = Transform { offset: screen.min.into(), scale };

        let (time, elapsed) = ui.input(|input| (input.time, input.stable_dt));
        let keys_pressed = keys::follow(&ui, &mut self.keys_held, around.has_keys);
        let (touches, keys_held) = (self.touches(&ui, to_ui), self.keys_held.clone());
        let input = Input { time, elapsed, touches, keys_held, keys_pressed, ..Input::default() };
        let (list, result) = Frame::run(size, &input, around, around.language, draw);

        shapes::paint(ui.painter(), &list.items, to_ui, around);
        self.regions.clear();
        list.regions.iter().for_each(|region| self.offer(&ui, region, to_ui));
        // What a tap or a key has changed shows only in the next frame.
        let acted = input.touches.iter().any(|it| it.tapped) || !input.keys_pressed.is_empty();
        if list.is_animating || acted {
            ui.request_repaint();
        }
        Some(result)
    }

    fn touches(&self, ui: &Ui, to_ui: Transform) -> Vec<Touch> {
        let Transform { offset, scale } = to_ui;
        let mut wheel = Some(ui.input(|input| input.smooth_scroll_delta()));
        let from_the_front = self.regions.iter().rev().filter_map(|&(region, role)| {
            let response = ui.ctx().read_response(id_of(ui, region))?;
            let wheel = wheel.take_if(|_| role == Role::Surface && response.contains_pointer());
            let pointer = response.interact_pointer_pos().or(response.hover_pos());
            let touch = Touch {
                region,
                hovered: response.hovered(),
                focused: response.has_focus(),
                held: response.is_pointer_button_down_on(),
                tapped: response.clicked(),
                at: pointer.map(|at| (Vec2::from(at) - offset) / scale),
                dragged: response.total_drag_delta().map(|moved| Vec2::from(moved) / scale),
                wheel: Vec2::from(wheel.unwrap_or_default()) / scale,
            };
            (touch != Touch::none(region)).then_some(touch)
        });
        from_the_front.collect()
    }

    fn offer(&mut self, ui: &Ui, region: &Region, to_ui: Transform) {
        let (sense, role) = match region.role {
            Role::Button => (Sense::click(), Some(egui::Role::Button)),
            Role::Surface => (Sense::CLICK | Sense::DRAG, None),
            Role::Text => (Sense::hover(), Some(egui::Role::Label)),
        };
        let response = ui.interact(to_ui.rect(region.rect).into(), id_of(ui, region.id), sense);
        if let Some(role) = role {
            response.widget_info(|| WidgetInfo::labeled(role, true, &region.label));
        }
        if region.role == Role::Button {
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if region.role != Role::Text {
            self.regions.push((region.id, region.role));
        }
    }
}

fn id_of(ui: &Ui, region: RegionId) -> Id {
    ui.scope_id().with(region.0)
}

impl From<egui::Vec2> for Vec2 {
    fn from(egui::Vec2 { x, y }: egui::Vec2) -> Self {
        vec2(x, y)
    }
}

impl From<egui::Pos2> for Vec2 {
    fn from(egui::Pos2 { x, y }: egui::Pos2) -> Self {
        vec2(x, y)
    }
}

impl From<Vec2> for egui::Vec2 {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for egui::Pos2 {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }
}

impl From<egui::Rect> for Rect {
    fn from(rect: egui::Rect) -> Self {
        Self { min: rect.min.into(), max: rect.max.into() }
    }
}

impl From<Rect> for egui::Rect {
    fn from(rect: Rect) -> Self {
        Self { min: rect.min.into(), max: rect.max.into() }
    }
}
