//! The canvas: it takes the pointer, then has the world drawn, layer by layer.

use bistro_base::tr;
use egui::{Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::draw::MapPainter;
use super::reach::Reach;
use super::scene::PlacedRoom;
use super::tool_context::{ToolContext, ToolOptions};
use super::{MapCommand, MapPanel, ToolKind, ViewOption, things};
use crate::look::{self, Icon};
use crate::panel::{Panel, PanelContext};

/// What stands in a room is left out when the room is narrower than this, in points.
const FURNISHED_FROM: f32 = 56.0;

impl MapPanel {
    pub(super) fn canvas(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let rect = ui.available_rect_before_wrap();
        self.camera.set_viewport(rect);
        let shown = self.shown_around();
        self.go_to_pending_focus();
        let canvas = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        canvas.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("map-canvas")));

        let mut context =
            ToolContext { cx, scene: &self.scene, tool_options: &mut self.tool_options };
        self.pointer_state.follow(&canvas, &mut self.camera, &mut context);
        let is_moving = self.tool_options.active_tool() == ToolKind::Move
            && self.tool_options.selection.is_empty();
        if canvas.double_clicked() && is_moving {
            self.fit_under_pointer();
        }
        // The inspector and the status line were drawn before this frame's input was taken.
        if shown != self.shown_around() {
            ui.ctx().request_repaint();
        }
        self.reach.follow(ui.ctx(), self.scene.world().cloned(), Reach::of);
        self.walk.follow(ui.ctx(), &self.scene, self.tool_options.probed.clone());

        self.draw(ui, cx);
        self.explain_problems(canvas);
        self.offer_pages(ui, cx);
        if let Some(cursor) = self.pointer_state.cursor(&self.tool_options, &self.scene) {
            ui.ctx().set_cursor_icon(cursor);
        }
    }

    pub(super) fn without_rooms(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        ui.spacing_mut().item_spacing.y = 6.0;
        look::empty_state(ui, Icon::Map, &tr!("map-empty"), &tr!("map-empty-hint"));
        if ui
            .vertical_centered(|ui| look::primary_button(ui, &tr!("map-first-room")))
            .inner
            .clicked()
        {
            self.run(MapCommand::AddRoom, cx);
        }
    }

    /// What the parts around the canvas depend on.
    fn shown_around(&self) -> impl PartialEq + use<> {
        let hovered = self.pointer_state.pointer.as_ref().map(|pointer| pointer.at.clone());
        let ToolOptions { tool, room, selection, .. } = &self.tool_options;
        (
            hovered,
            *tool,
            room.clone(),
            selection.clone(),
            self.pointer_state.tool().hint(&self.tool_options, &self.scene),
        )
    }

    fn fit_under_pointer(&mut self) {
        match self
            .pointer_state
            .pointer
            .as_ref()
            .and_then(|pointer| self.scene.room_at(pointer.world))
        {
            Some(room) => self.camera.fit(room.card()),
            None => self.fit_world(),
        }
    }

    fn draw(&mut self, ui: &Ui, cx: &PanelContext) {
        let mut cell_art = std::mem::take(&mut self.cell_art);
        let map_painter = MapPainter {
            painter: ui.painter_at(self.camera.viewport()),
            to_screen: self.camera.to_screen(),
            palette: look::palette(ui),
            scene: &self.scene,
            cx,
        };
        map_painter.painter.rect_filled(self.camera.viewport(), 0, map_painter.palette.canvas);
        for placed in map_painter.visible_rooms() {
            let room = map_painter.faded_unless(self.scene.is_on(&placed.doc.tags));
            let has_art = room.background(placed, self.shows(ViewOption::Art));
            let with_tiles = self.shows(ViewOption::Art) && self.is_furnished(placed);
            room.terrain(placed, &mut cell_art, self.terrain_strength(has_art), with_tiles);
            self.draw_room(&room, placed);
            map_painter.frame_and_title(placed, placed.id == self.tool_options.room);
        }
        map_painter.doors();
        map_painter.visible_rooms().for_each(|placed| map_painter.problems(placed));
        self.draw_editing(&map_painter);
        self.draw_legend(&map_painter);
        self.cell_art = cell_art;
    }

    /// Terrain is faint over a room's art, and stronger while it is being painted.
    fn terrain_strength(&self, has_art: bool) -> f32 {
        match (
            has_art,
            self.tool_options.tool.works_on_cells() && self.scene.layers.painted.is_none(),
        ) {
            (false, _) => 1.0,
            (true, true) => 0.6,
            (true, false) => 0.32,
        }
    }

    fn is_furnished(&self, room: &PlacedRoom) -> bool {
        room.card().width() * self.camera.zoom() >= FURNISHED_FROM
    }

    fn draw_room(&self, map_painter: &MapPainter, room: &PlacedRoom) {
        let is_furnished = self.is_furnished(room);
        if is_furnished {
            map_painter.layers(room, false, self.shows(ViewOption::Art));
        }
        if let Some(reach) = self.reach().filter(|_| self.shows(ViewOption::WalkTime)) {
            map_painter.walk_times(room, reach);
        }
        if let Some(steps) = self.heat().and_then(|heat| heat.counts.get(&room.id)) {
            map_painter.heat(room, steps, self.hottest);
        }
        if let Some(reach) = self.reach().filter(|_| self.shows(ViewOption::CutOff)) {
            map_painter.shade_cut_off(room, reach);
        }
        if self.shows(ViewOption::Grid) {
            map_painter.grid_lines(room);
        }
        if is_furnished {
            map_painter.things(room, self.shows(ViewOption::Art));
        }
    }

    /// The rulers, the selection, the probed walk and the tool's preview.
    fn draw_editing(&self, map_painter: &MapPainter) {
        if let Some(room) =
            self.tool_options.current_room(&self.scene).filter(|_| self.shows(ViewOption::Rulers))
        {
            map_painter.rulers(room);
        }
        let selection = &self.tool_options.selection;
        let partner = |thing| things::partner(thing, &selection.room, &self.scene);
        if let Some(partner) = selection.only_thing().and_then(partner) {
            map_painter.faded(0.6).selection(&partner);
        }
        map_painter.selection(selection);
        self.pointer_state.tool().preview(
            map_painter,
            self.pointer_state.pointer.as_ref(),
            &self.tool_options,
        );
        if let Some(ends) = &self.tool_options.probed {
            self.walk.draw(map_painter, ends);
        }
    }

    fn draw_legend(&self, map_painter: &MapPainter) {
        if let Some(reach) = self.reach().filter(|_| self.shows(ViewOption::WalkTime)) {
            let title = match self.scene.seconds(1) {
                Some(_) => tr!("map-walk-time"),
                None => tr!("map-walk-time.steps"),
            };
            map_painter.legend(&title, &self.scene.distance(reach.max_steps));
        } else if let Some(heat) = self.heat() {
            map_painter.legend(&heat.legend, &self.hottest.to_string());
        }
    }

    /// The problems of the cell, or the title, under the pointer.
    fn explain_problems(&self, canvas: Response) {
        let Some(pointer) =
            self.pointer_state.pointer.as_ref().filter(|_| !self.pointer_state.is_dragging())
        else {
            return;
        };
        let Some(room) = self.scene.room_at(pointer.world) else { return };
        let is_here = |at: Option<[i32; 2]>| match &pointer.at {
            Some(here) => at.is_some_and(|at| room.area().nearest(at.into()) == here.at),
            None => true,
        };
        let problems: Vec<_> =
            room.problems.iter().filter(|it| is_here(it.place().at)).take(5).collect();
        if !problems.is_empty() {
            canvas.on_hover_ui_at_pointer(|ui| {
                ui.set_max_width(320.0);
                problems.into_iter().for_each(|problem| look::problem_line(ui, problem));
            });
        }
    }

    /// A button on each side of a room that has a free page.
    fn offer_pages(&self, ui: &mut Ui, cx: &mut PanelContext) {
        let view = self.camera.viewport();
        for room in self.scene.rooms.values().filter(|_| self.tool_options.tool == ToolKind::Move) {
            let card = self.camera.to_screen() * room.card();
            let is_near = card.width() >= FURNISHED_FROM && view.intersects(card);
            let Some([x, y]) = room.doc.page.filter(|_| is_near) else { continue };
            for (page, side, middle) in [
                ([x - 1, y], "left", card.left_center() - vec2(38.0, 0.0)),
                ([x + 1, y], "right", card.right_center() + vec2(20.0, 0.0)),
                ([x, y - 1], "above", card.center_top() - vec2(0.0, 33.0)),
                ([x, y + 1], "below", card.center_bottom() + vec2(0.0, 31.0)),
            ] {
                let rect = Rect::from_center_size(middle, Vec2::splat(26.0));
                let label = || tr!("map-add-beside", side = side, room = &room.id);
                let is_offered = view.contains_rect(rect) && !self.scene.pages.contains(&page);
                if is_offered && page_button(ui, rect, &label()) {
                    self.offer_room_like(Some(room), Some(page), cx);
                }
            }
        }
    }
}

fn page_button(ui: &mut Ui, rect: Rect, label: &str) -> bool {
    let palette = look::palette(ui);
    ui.painter().rect(rect, 6, palette.raised, (1.0, palette.line), egui::StrokeKind::Outside);
    let mut inside = ui.new_child(UiBuilder::new().id_salt(label).max_rect(rect));
    look::icon_button(&mut inside, Icon::Plus, label).clicked()
}
