//! Hands the pointer to the tool in hand, or to the camera.
//!
//! It goes by the frame's events rather than by where the pointer ended up, so that a quick click
//! or a fast curve is followed exactly, however slow the frame.

use bistro_pipeline::selection::Selection;
use egui::{CursorIcon, Event, Key, Modifiers, PointerButton, Popup, Pos2, Response};

use super::scene::Scene;
use super::tool_context::{ToolContext, ToolOptions};
use super::tools::{Pointer, Tool, ToolKind};
use crate::panel::Camera;

pub(super) struct PointerState {
    kind: ToolKind,
    tool: Box<dyn Tool>,
    held: Option<(PointerButton, DragKind)>,
    /// While it is over the canvas, or is dragging from it.
    pub pointer: Option<Pointer>,
    /// A click that closes a menu must not paint as well.
    menu_was_open: bool,
}

enum DragKind {
    /// With the pointer's last position on the screen.
    Pan(Pos2),
    /// With what was selected before, for Escape to bring back.
    Tool(Selection),
    StandIn(Box<dyn Tool>),
}

impl Default for PointerState {
    fn default() -> Self {
        let kind = ToolKind::Move;
        Self { kind, tool: kind.make(), held: None, pointer: None, menu_was_open: false }
    }
}

fn pointer_at(screen: Pos2, modifiers: Modifiers, camera: &Camera, scene: &Scene) -> Pointer {
    let world = camera.to_world(screen);
    Pointer { world, at: scene.locate(world), modifiers }
}

impl PointerState {
    /// The tool in hand, or the one that stands in for it during this drag.
    pub fn tool(&self) -> &dyn Tool {
        match &self.held {
            Some((_, DragKind::StandIn(tool))) => &**tool,
            _ => &*self.tool,
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.held.is_some()
    }

    pub fn cursor(&self, tool_options: &ToolOptions, scene: &Scene) -> Option<CursorIcon> {
        let pointer = self.pointer.as_ref()?;
        Some(match &self.held {
            Some((_, DragKind::Pan(_))) => CursorIcon::Grabbing,
            None if pointer.at.is_none() && scene.room_at(pointer.world).is_some() => {
                CursorIcon::Move
            }
            None if pointer.at.is_none() => CursorIcon::Default,
            _ => self.tool().cursor(pointer, tool_options, scene),
        })
    }

    pub fn follow(&mut self, canvas: &Response, camera: &mut Camera, context: &mut ToolContext) {
        let ctx = &canvas.ctx;
        self.switch_tool(context.tool_options);
        let menu_was_open = std::mem::replace(&mut self.menu_was_open, Popup::is_any_open(ctx));
        let is_over = canvas.hovered() || canvas.is_pointer_button_down_on();
        let (events, held_keys) = ctx.input(|input| (input.events.clone(), input.modifiers));
        let is_typing = ctx.egui_wants_keyboard_input();
        let wants_pan = ctx.input(|input| input.key_down(Key::Space)) && !is_typing;
        for event in events {
            self.switch_tool(context.tool_options);
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if is_over
                        && !menu_was_open
                        && canvas.rect.contains(pos)
                        && self.held.is_none() =>
                {
                    let pointer = pointer_at(pos, modifiers, camera, context.scene);
                    let pans = wants_pan || button == PointerButton::Middle;
                    let drag_kind = match context.scene.room_at(pointer.world).filter(|_| !pans) {
                        Some(room) => self.press(button, &pointer, &room.id, context),
                        None => Some(DragKind::Pan(pos)),
                    };
                    self.held = drag_kind.map(|drag_kind| (button, drag_kind));
                }
                Event::PointerMoved(pos) => self.drag(pos, held_keys, camera, context),
                Event::PointerButton { pos, button, pressed: false, modifiers }
                    if self.held.as_ref().is_some_and(|(held, _)| *held == button) =>
                {
                    self.drag(pos, modifiers, camera, context);
                    self.release(&pointer_at(pos, modifiers, camera, context.scene), context);
                }
                Event::Key { key: Key::Escape, pressed: true, .. }
                    if (context.cx.focused && !is_typing && !menu_was_open)
                        || self.held.is_some() =>
                {
                    self.cancel(context);
                }
                _ => {}
            }
        }
        let click = canvas.interact_pointer_pos().filter(|_| canvas.clicked() && !menu_was_open);
        if click.is_some_and(|at| context.scene.locate(camera.to_world(at)).is_none())
            && held_keys.is_none()
        {
            context.tool_options.selection = Selection::default();
        }
        camera.follow_scrolling(canvas);
        self.switch_tool(context.tool_options);
        self.hover(canvas, held_keys, camera, context);
    }

    fn switch_tool(&mut self, tool_options: &ToolOptions) {
        let kind = tool_options.active_tool();
        if self.kind != kind {
            (self.kind, self.tool) = (kind, kind.make());
        }
    }

    fn hover(
        &mut self,
        canvas: &Response,
        keys: Modifiers,
        camera: &mut Camera,
        context: &mut ToolContext,
    ) {
        let (position, is_down) =
            canvas.ctx.input(|it| (it.pointer.hover_pos(), it.pointer.any_down()));
        // The window can miss a release, as when it loses the pointer in the middle of a drag.
        if self.held.take_if(|_| !is_down).is_some() {
            self.tool = self.kind.make();
        }
        let position = position.filter(|_| canvas.hovered() || self.held.is_some());
        // A drag also follows the wheel and the modifier keys.
        if let Some(position) = position {
            self.drag(position, keys, camera, context);
        }
        self.pointer = position.map(|position| pointer_at(position, keys, camera, context.scene));
        self.tool.hover(self.pointer.as_ref(), context);
    }

    /// `None` if no drag can follow.
    fn press(
        &mut self,
        button: PointerButton,
        pointer: &Pointer,
        room: &str,
        context: &mut ToolContext,
    ) -> Option<DragKind> {
        context.tool_options.room = pointer.at.as_ref().map_or(room, |at| &at.room).to_owned();
        if let Some(mut tool) = self.kind.stand_in(button, pointer).map(ToolKind::make) {
            tool.press(pointer, context);
            return Some(DragKind::StandIn(tool));
        }
        match button {
            PointerButton::Primary => {
                let selected = context.tool_options.selection.clone();
                self.tool.press(pointer, context);
                return Some(DragKind::Tool(selected));
            }
            PointerButton::Secondary => self.tool.right_click(pointer, context),
            _ => {}
        }
        None
    }

    fn drag(
        &mut self,
        screen: Pos2,
        modifiers: Modifiers,
        camera: &mut Camera,
        context: &mut ToolContext,
    ) {
        let pointer = |camera: &Camera| pointer_at(screen, modifiers, camera, context.scene);
        match &mut self.held {
            Some((_, DragKind::Pan(last))) => camera.pan(screen - std::mem::replace(last, screen)),
            Some((_, DragKind::Tool(_))) => self.tool.drag(&pointer(camera), context),
            Some((_, DragKind::StandIn(tool))) => tool.drag(&pointer(camera), context),
            None => {}
        }
    }

    fn release(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        match self.held.take() {
            Some((_, DragKind::Tool(_))) => self.tool.release(pointer, context),
            Some((_, DragKind::StandIn(mut tool))) => tool.release(pointer, context),
            Some((_, DragKind::Pan(_))) | None => {}
        }
    }

    /// Each Escape backs out of one thing: the drag, the half-made door or paste, the selection,
    /// the probed walk, and last the tool.
    fn cancel(&mut self, context: &mut ToolContext) {
        let tool_options = &mut *context.tool_options;
        if let Some((_, drag_kind)) = self.held.take() {
            context.cx.cancel_gesture();
            if let DragKind::Tool(selected) = drag_kind {
                tool_options.selection = selected;
            }
        } else if self.tool.is_midway() {
            tool_options.probed.take_if(|_| self.kind == ToolKind::Probe);
        } else if tool_options.floating.take().is_some() {
            tool_options.stamp.clear();
        } else if std::mem::take(&mut tool_options.selection).is_empty()
            && tool_options.probed.take().is_none()
        {
            tool_options.take(ToolKind::Move);
        }
        self.tool = self.kind.make();
    }
}
