//! Objects: a click places one of the chosen type, and selects it so that its fields can be filled in.

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::selection::{Clip, Thing};
use egui::CursorIcon;

use super::ghost::Ghost;
use super::thing_drag::{self, ThingDrag};
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{ToolContext, ToolOptions};
use crate::map::waiting::Waiting;

#[derive(Default)]
pub(super) struct Object {
    thing_drag: ThingDrag,
    /// What a click would place.
    ghost: Option<Ghost>,
}

fn is_object(thing: &Thing) -> bool {
    matches!(thing, Thing::Object(_))
}

/// With Shift held, none: the click places a new one on top.
fn can_grab(pointer: &Pointer) -> impl Fn(&Thing) -> bool + use<> {
    let places = pointer.modifiers.shift;
    move |thing| is_object(thing) && !places
}

fn proposal(context: &ToolContext, at: &Location) -> Option<Arc<Clip>> {
    let (rules, tables) = (context.scene.rules(), &context.cx.snapshot?.tables);
    let kind = rules.object_type(&context.tool_options.object_type)?;
    Clip::of_object(kind.new_object(at.at, tables, &at.room), rules).map(Arc::new)
}

impl Tool for Object {
    fn hint(&self, tool_options: &ToolOptions, scene: &Scene) -> String {
        match scene.rules().object_type(&tool_options.object_type) {
            Some(kind) => tr!("map-hint-object", name = &kind.name),
            None if scene.format < 2 => tr!("map-objects-need-format"),
            None => tr!("map-no-object-types"),
        }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = pointer.at.clone() else { return };
        if !self.thing_drag.pick_up(pointer, context, can_grab(pointer))
            && let Some(clip) = proposal(context, &at)
        {
            let name = tr!("map-step-add", thing = "object");
            context.when_checked(Waiting::Paste { name, clip, at });
        }
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.thing_drag.follow(pointer, context);
    }

    fn release(&mut self, _: &Pointer, context: &mut ToolContext) {
        self.thing_drag.put_down(context);
    }

    fn hover(&mut self, pointer: Option<&Pointer>, context: &mut ToolContext) {
        let earlier = self.ghost.take();
        self.ghost = pointer.filter(|_| !self.thing_drag.is_holding()).and_then(|pointer| {
            let at = pointer
                .at
                .as_ref()
                .filter(|it| context.thing_at(it, can_grab(pointer)).is_none())?;
            Ghost::of(&proposal(context, at)?, at, earlier, context)
        });
    }

    fn right_click(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        thing_drag::remove_under(pointer, context, is_object);
    }

    fn preview(&self, map_painter: &MapPainter, _: Option<&Pointer>, _: &ToolOptions) {
        self.thing_drag.preview(map_painter);
        self.ghost.iter().for_each(|ghost| ghost.draw(map_painter));
    }

    fn cursor(&self, pointer: &Pointer, _: &ToolOptions, scene: &Scene) -> CursorIcon {
        self.thing_drag.cursor(pointer, scene, can_grab(pointer)).unwrap_or(CursorIcon::Crosshair)
    }
}
