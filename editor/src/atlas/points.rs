//! A sprite's pivot and its named points, as handles on the picture and as a list under it.

use bistro_atlas::{Atlas, Settings, SpriteConfig};
use bistro_base::tr;
use bistro_pipeline::art;
use bistro_pipeline::config::Config;
use egui::{
    Align2, Color32, CursorIcon, DragValue, Key, Pos2, Rect, Role, Sense, Sides, TextEdit, Ui,
    Vec2, WidgetInfo, vec2,
};

use super::sprite_view::DrawnSprite;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

#[derive(Default)]
pub(super) struct Points {
    new_name: String,
    /// The point that a click on the picture moves.
    chosen: Option<String>,
}

impl Points {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        drawn: &DrawnSprite,
        atlas: &Atlas,
        sprite: &str,
        cx: &mut PanelContext,
    ) {
        let config = settings_of(sprite, cx);
        self.chosen.take_if(|name| !config.points.contains_key(name));
        let anchor = config.anchor.or(atlas.settings.anchor);
        pivot(ui, drawn, anchor.unwrap_or(Settings::CENTRE), sprite, cx);
        if config.anchor.is_some()
            && look::quiet_button(ui, Icon::RotateCcw, &tr!("art-pivot-reset")).clicked()
        {
            cx.try_edit(tr!("art-pivot-reset"), |draft| art::set_anchor(draft, sprite, None));
        }
        look::section(ui, &tr!("art-points"));
        for (index, (name, at)) in config.points.iter().enumerate() {
            let colours = &look::palette(ui).series[1..];
            let colour = colours[index % colours.len()];
            let dragged = handle(ui, drawn, drawn.to_screen(*at), name, colour);
            let clicked =
                drawn.response.interact_pointer_pos().filter(|_| drawn.response.clicked());
            if dragged.is_some() {
                self.chosen = Some(name.clone());
            }
            let placed = dragged.or(clicked.filter(|_| self.chosen.as_ref() == Some(name)));
            let typed = self.row(ui, sprite, name, *at, colour, cx);
            if let Some(to) = placed.map(|pointer| drawn.to_pixel(pointer)).or(typed) {
                let step = tr!("art-step-move-point", point = name);
                cx.try_gesture(step, |draft| art::set_point(draft, sprite, name, Some(to)));
            }
        }
        self.adder(ui, drawn, &config, sprite, cx);
    }

    /// Returns where the point was moved to, if its numbers were changed.
    fn row(
        &mut self,
        ui: &mut Ui,
        sprite: &str,
        name: &str,
        at: [i32; 2],
        colour: Color32,
        cx: &mut PanelContext,
    ) -> Option<[i32; 2]> {
        let (mut to, chosen) = (at, self.chosen.as_deref() == Some(name));
        let (picked, removed) = Sides::new().shrink_left().truncate().show(
            ui,
            |ui| {
                let face = (look::icon(Icon::Crosshair).color(colour), name);
                ui.selectable_label(chosen, face)
                    .accessible_name(tr!("art-point", point = name))
                    .clicked()
            },
            |ui| {
                let removed =
                    look::icon_button(ui, Icon::X, &tr!("art-remove-point", point = name))
                        .clicked();
                for (axis, value) in ["x", "y"].into_iter().zip(&mut to).rev() {
                    let number =
                        DragValue::new(value).fixed_decimals(0).update_while_editing(false);
                    ui.add(number).accessible_name(format!("{name} {axis}"));
                }
                removed
            },
        );
        if picked {
            self.chosen = (!chosen).then(|| name.to_owned());
        }
        if removed {
            let step = tr!("art-remove-point", point = name);
            cx.try_edit(step, |draft| art::set_point(draft, sprite, name, None));
        }
        (to != at).then_some(to)
    }

    fn adder(
        &mut self,
        ui: &mut Ui,
        drawn: &DrawnSprite,
        config: &SpriteConfig,
        sprite: &str,
        cx: &mut PanelContext,
    ) {
        let asked = ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.new_name).hint_text(tr!("art-point-name"));
            let field = ui
                .add(field.desired_width(ui.available_width() - 34.0))
                .accessible_name(tr!("art-point-name"));
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let named = !self.new_name.trim().is_empty();
            let add = ui.add_enabled_ui(named, |ui| {
                look::icon_button(ui, Icon::Plus, &tr!("art-add-point"))
            });
            named && (entered || add.inner.clicked())
        });
        if asked.inner {
            let name = std::mem::take(&mut self.new_name).trim().to_owned();
            let at =
                config.points.get(&name).copied().unwrap_or(drawn.to_pixel(drawn.picture.center()));
            let step = tr!("art-step-add-point", point = &name);
            cx.try_edit(step, |draft| art::set_point(draft, sprite, &name, Some(at)));
            self.chosen = Some(name);
        }
        if let Some(name) = &self.chosen {
            ui.weak(tr!("art-point-hint", point = name));
        }
    }
}

/// Read from the sources while the check is behind, so that a handle keeps up with the pointer.
fn settings_of(sprite: &str, cx: &PanelContext) -> SpriteConfig {
    let pick = |config: &Config| config.art.sprites.get(sprite).cloned();
    match cx.snapshot.filter(|_| cx.checked) {
        Some(snapshot) => pick(&snapshot.config),
        None => cx.sources.config().as_ref().and_then(pick),
    }
    .unwrap_or_default()
}

fn pivot(ui: &Ui, drawn: &DrawnSprite, [x, y]: [f64; 2], sprite: &str, cx: &mut PanelContext) {
    let at = drawn.picture.lerp_inside(vec2(x as f32, y as f32));
    if let Some(pointer) = handle(ui, drawn, at, &tr!("art-pivot"), look::palette(ui).accent) {
        let share = (drawn.picture.clamp(pointer) - drawn.picture.min) / drawn.picture.size();
        let to = [share.x, share.y].map(|share| (f64::from(share) * 100.0).round() / 100.0);
        cx.try_gesture(tr!("art-step-move-pivot"), |draft| {
            art::set_anchor(draft, sprite, Some(to))
        });
    }
}

/// Draws a handle, and returns the pointer while it is being dragged.
fn handle(ui: &Ui, drawn: &DrawnSprite, at: Pos2, name: &str, colour: Color32) -> Option<Pos2> {
    let at = drawn.response.rect.shrink(5.0).clamp(at);
    let id = drawn.response.id.with((name, colour));
    let response = ui.interact(Rect::from_center_size(at, Vec2::splat(16.0)), id, Sense::drag());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("art-handle", point = name)));
    let painter = ui.painter_at(drawn.response.rect);
    let radius = if response.hovered() || response.dragged() { 6.0 } else { 4.5 };
    painter.circle(at, radius, colour, (1.5, Color32::WHITE));
    let label = painter.layout_no_wrap(name.to_owned(), look::strong_font(10.5), colour);
    let (side, gap) = if at.x > drawn.picture.center().x + 1.0 {
        (Align2::RIGHT_CENTER, -11.0)
    } else {
        (Align2::LEFT_CENTER, 11.0)
    };
    let tag = side.anchor_size(at + vec2(gap, 0.0), label.size());
    painter.rect_filled(
        tag.expand2(vec2(3.0, 1.0)),
        3,
        look::palette(ui).raised.gamma_multiply(0.85),
    );
    painter.galley(tag.min, label, colour);
    let response = response.on_hover_cursor(CursorIcon::Move);
    response
        .interact_pointer_pos()
        .filter(|_| response.dragged() && response.total_drag_delta() != Some(Vec2::ZERO))
}

impl DrawnSprite {
    fn to_screen(&self, [x, y]: [i32; 2]) -> Pos2 {
        self.picture.lerp_inside(vec2(x as f32, y as f32) / self.size)
    }

    fn to_pixel(&self, pointer: Pos2) -> [i32; 2] {
        let pixel =
            (self.picture.clamp(pointer) - self.picture.min) / self.picture.size() * self.size;
        [pixel.x, pixel.y].map(|value| value.round() as i32)
    }
}
