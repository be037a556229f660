//! Draws the tree from left to right, and lets its nodes be selected and dragged.

use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_pipeline::write_back::Slot;
use egui::{
    Align2, Color32, CursorIcon, DragAndDrop, FontId, Rect, Response, RichText, ScrollArea, Sense,
    Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::change::Change;
use super::{BehaviourCommand, BehaviourPanel, Shown};
use crate::look::{self, Icon};
use crate::panel::{Panel, PanelContext};
use crate::sessions::{Behaviour, LiveBranch, Role};

/// Lines are as tall as fits, between these.
const LINE: [f32; 2] = [18.0, 30.0];
const GAP: f32 = 22.0;
const MARGIN: Vec2 = vec2(10.0, 6.0);
/// What a node's box has before its words, and after them.
const INSET: [f32; 2] = [22.0, 8.0];
const MAX_WORDS: f32 = 220.0;

/// The id of the node that is being dragged.
struct Dragged(i64);

fn font() -> FontId {
    FontId::proportional(12.0)
}

fn colour_of(ui: &Ui, branch: &LiveBranch) -> Color32 {
    look::seat_colour(ui, branch.seat)
}

/// `None` is a node with an error.
fn look_of(ui: &Ui, behaviour: Option<&Behaviour>) -> (Icon, Color32) {
    let palette = look::palette(ui);
    let (icon, colour) = match behaviour.map(|it| it.role) {
        Some(Role::Branch) => (Icon::GitFork, palette.weak),
        Some(Role::Question) => (Icon::CircleQuestionMark, palette.warning),
        Some(Role::Action) => (Icon::Play, palette.good),
        None => (Icon::CircleX, palette.error),
    };
    (behaviour.and_then(|it| it.icon).unwrap_or(icon), colour)
}

pub(super) fn icon_of(ui: &Ui, behaviour: &Behaviour) -> RichText {
    let (icon, colour) = look_of(ui, Some(behaviour));
    look::icon(icon).color(colour)
}

/// Each node's box, from the diagram's corner. A node is on the line of the first one under it.
fn lay_out(ui: &Ui, shown: &Shown, words: &[String]) -> Vec<Rect> {
    let nodes = &shown.tree.nodes;
    let starts_line = |index: usize| index > 0 && nodes[index].parent != Some(index - 1);
    let lines = 1 + (0..nodes.len()).filter(|index| starts_line(*index)).count();
    let height =
        ((ui.available_height() - 2.0 * MARGIN.y) / lines as f32).floor().clamp(LINE[0], LINE[1]);
    let (mut boxes, mut top) = (Vec::<Rect>::new(), MARGIN.y);
    for (index, (node, words)) in nodes.iter().zip(words).enumerate() {
        top += if starts_line(index) { height } else { 0.0 };
        let left = node.parent.map_or(MARGIN.x, |parent| boxes[parent].right() + GAP);
        let width = ui.painter().layout_no_wrap(words.clone(), font(), Color32::WHITE).size().x;
        let size = vec2(INSET[0] + width.min(MAX_WORDS).ceil() + INSET[1], (height * 0.84).ceil());
        boxes.push(Rect::from_min_size(pos2(left, top), size));
    }
    boxes
}

impl BehaviourPanel {
    pub(super) fn diagram(&mut self, ui: &mut Ui, cx: &mut PanelContext, shown: &Shown) {
        if shown.tree.nodes.is_empty() {
            let (title, hint) = (tr!("behaviour-empty"), tr!("behaviour-empty.hint"));
            return look::empty_state(ui, Icon::Network, &title, &hint);
        }
        let words = Vec::from_iter(shown.tree.nodes.iter().map(|node| shown.game.words(node.row)));
        let boxes = lay_out(ui, shown, &words);
        let size = boxes.iter().fold(Vec2::ZERO, |size, it| size.max(it.max.to_vec2() + MARGIN));
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 0.0, look::palette(ui).canvas);
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let corner = ui.allocate_space(size).1.min.to_vec2();
            let boxes = Vec::from_iter(boxes.iter().map(|it| it.translate(corner)));
            self.edges(ui, shown, &boxes);
            for (index, (rect, words)) in boxes.iter().zip(&words).enumerate() {
                let response = self.node(ui, shown, index, *rect, words);
                self.follow_pointer(ui, cx, shown, index, &response);
            }
        });
    }

    fn edges(&self, ui: &Ui, shown: &Shown, boxes: &[Rect]) {
        let edge = |index: usize, shift: f32, stroke: Stroke| {
            let Some(parent) = shown.tree.nodes[index].parent else { return };
            let (from, to) = (boxes[parent].right_center(), boxes[index].left_center());
            let (bend, down) = (from.x + GAP / 2.0 - shift, vec2(0.0, shift));
            let corners = [from, pos2(bend, from.y), pos2(bend, to.y), to];
            ui.painter().add(Shape::line(corners.map(|it| it + down).into(), stroke));
        };
        let plain =
            Stroke::new(1.0, look::palette(ui).weak.lerp_to_gamma(look::palette(ui).canvas, 0.4));
        (0..boxes.len()).for_each(|index| edge(index, 0.0, plain));
        for (place, branch) in self.live.iter().enumerate() {
            let shift = 3.0 * (place as f32 - (self.live.len() - 1) as f32 / 2.0);
            let stroke = Stroke::new(2.5, colour_of(ui, branch));
            way_to(shown, branch).for_each(|index| edge(index, shift, stroke));
        }
    }

    fn node(&self, ui: &Ui, shown: &Shown, index: usize, rect: Rect, words: &str) -> Response {
        let (node, palette) = (shown.tree.nodes[index], look::palette(ui));
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK | Sense::DRAG);
        let is_selected = self.selected == Some(node.id);
        let lit =
            Vec::from_iter(self.live.iter().filter(|it| way_to(shown, it).any(|on| on == index)));
        let players = Vec::from_iter(lit.iter().map(|it| it.who.as_str())).join(", ");
        let mut name = tr!("behaviour-node", id = node.id, words = words);
        name.extend((!lit.is_empty()).then(|| format!(" ({players})")));
        response.widget_info(|| WidgetInfo {
            selected: Some(is_selected),
            ..WidgetInfo::labeled(egui::Role::Button, true, &name)
        });

        let problem = problem_of(shown, index);
        let plain = if response.hovered() { palette.hover } else { palette.raised };
        let (fill, edge) = match (lit.first().map(|it| colour_of(ui, it)), problem) {
            (_, Some(problem)) if problem.is_error() => (plain, palette.error),
            (None, Some(_)) => (plain, palette.warning),
            (Some(colour), _) => (plain.lerp_to_gamma(colour, 0.35), colour),
            (None, None) => (plain, palette.line),
        };
        let edge = if is_selected {
            Stroke::new(2.0, palette.strong)
        } else {
            Stroke::new(1.0 + f32::from(problem.is_some()), edge)
        };
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if node.row.is_on() && !response.dragged() { 1.0 } else { 0.45 });
        painter.rect(rect, 5, fill, edge, StrokeKind::Inside);
        let (icon, colour) = match problem {
            Some(problem) if !problem.is_error() => (Icon::TriangleAlert, palette.warning),
            _ => look_of(ui, shown.game.behaviour_of(node.row).filter(|_| problem.is_none())),
        };
        let (left, icon) = (rect.left_center(), icon.unicode());
        painter.text(
            left + vec2(12.0, 0.0),
            Align2::CENTER_CENTER,
            icon,
            look::icon_font(12.0),
            colour,
        );
        let painter = painter.with_clip_rect(rect.shrink2(vec2(3.0, -2.0)));
        painter.text(
            left + vec2(INSET[0], 0.0),
            Align2::LEFT_CENTER,
            words,
            font(),
            palette.strong,
        );
        for (place, branch) in self.live.iter().filter(|it| it.waiting == Some(node.id)).enumerate()
        {
            let at = rect.right_center() + vec2(10.0 + 13.0 * place as f32, 0.0);
            let (icon, font) = (Icon::Hourglass.unicode(), look::icon_font(13.0));
            ui.painter().text(at, Align2::CENTER_CENTER, icon, font, colour_of(ui, branch));
        }

        response.on_hover_ui(|ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            if let Some(it) = shown.game.behaviour_of(node.row) {
                ui.label(look::strong(format!("{} · {}", node.id, it.name)));
                ui.label(&it.about);
            }
            problem.into_iter().for_each(|problem| look::problem_line(ui, problem));
        })
    }

    fn follow_pointer(
        &mut self,
        ui: &Ui,
        cx: &mut PanelContext,
        shown: &Shown,
        index: usize,
        response: &Response,
    ) {
        let node = shown.tree.nodes[index];
        if response.clicked() || response.secondary_clicked() || response.drag_started() {
            self.finish_typing(shown.tree.table);
            self.selected = Some(node.id);
            ui.request_repaint();
        }
        if self.selected == Some(node.id) && std::mem::take(&mut self.is_unseen) {
            ui.scroll_to_rect(response.rect.expand(GAP), None);
        }
        response.context_menu(|ui| {
            use BehaviourCommand::{Add, Delete, ShowRow};
            [Add, Delete, ShowRow].into_iter().for_each(|it| _ = self.menu_item(ui, it, cx));
        });
        response.dnd_set_drag_payload(Dragged(node.id));
        let (Some(dragged), Some(pointer)) =
            (response.dnd_hover_payload::<Dragged>(), ui.input(|it| it.pointer.interact_pos()))
        else {
            return;
        };
        // The middle of a branch takes it in, and an edge puts it beside.
        let (rect, stroke) = (response.rect, Stroke::new(2.5, look::palette(ui).accent));
        let slot = match (pointer.y - rect.center().y) / rect.height() {
            down if down.abs() < 0.28 && shown.role(index) == Some(Role::Branch) => {
                Slot::Under(node.id)
            }
            ..0.0 => Slot::Before(node.id),
            _ => Slot::After(node.id),
        };
        if !shown.tree.can_move(dragged.0, slot) {
            return ui.set_cursor_icon(CursorIcon::NotAllowed);
        }
        match slot {
            Slot::Under(_) => ui.painter().rect_stroke(rect, 5, stroke, StrokeKind::Outside),
            Slot::Before(_) => ui.painter().hline(rect.x_range(), rect.top() - 1.0, stroke),
            Slot::After(_) => ui.painter().hline(rect.x_range(), rect.bottom() + 1.0, stroke),
        };
        if ui.input(|input| input.pointer.any_released()) {
            DragAndDrop::clear_payload(ui);
            self.waiting.push_back(Change::Move(dragged.0, slot));
            ui.request_repaint();
        }
    }
}

/// The indices of the nodes from the one that a player is acting on up to the root.
fn way_to(shown: &Shown, branch: &LiveBranch) -> impl Iterator<Item = usize> {
    let acting = branch.acting.and_then(|id| shown.tree.index_of(id));
    acting.into_iter().flat_map(|index| shown.tree.way_up(index))
}

/// The first error in any cell of a node's row, or else the first warning.
fn problem_of<'a>(shown: &Shown<'a>, index: usize) -> Option<&'a Problem> {
    let row = shown.tree.nodes[index].row;
    let is_here =
        |place: &Place| (0..row.table.schema.columns.len()).any(|it| row.place(it) == *place);
    let own = shown.snapshot.problems.iter().filter(|problem| is_here(problem.place()));
    own.min_by_key(|problem| !problem.is_error())
}
