//! Puts down the clip that follows the pointer: a stamp, or what was pasted.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::room_files::area;
use egui::CursorIcon;

use super::ghost::Ghost;
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::things::kind_of_selection;
use crate::map::tool_context::{ToolContext, ToolOptions};
use crate::map::waiting::Waiting;

#[derive(Default)]
pub(super) struct PutDown {
    ghost: Option<Ghost>,
}

impl Tool for PutDown {
    fn hint(&self, tool_options: &ToolOptions, scene: &Scene) -> String {
        match tool_options.floating.as_ref().map(|floating| &floating.stamp) {
            Some(Some(name)) => tr!("map-hint-stamp", name = name),
            Some(None) => tr!("map-hint-paste"),
            None if scene.stamps.is_empty() => tr!("map-no-stamps"),
            None => tr!("map-hint-choose-stamp"),
        }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.hover(Some(pointer), context);
        let Some((ghost, floating)) = self.ghost.take().zip(context.tool_options.floating.clone())
        else {
            return;
        };
        if let Some(problem) = &ghost.misfit {
            return context.cx.report(problem.clone());
        }
        let kind = kind_of_selection(&floating.clip.everything(context.scene.rules()));
        let name = match &floating.stamp {
            Some(name) => tr!("map-step-stamp", name = name),
            None => tr!("map-step-paste", thing = kind),
        };
        context.tool_options.floating.take_if(|it| it.stamp.is_none() && !pointer.modifiers.shift);
        context.when_checked(Waiting::Paste { name, clip: floating.clip, at: ghost.place() });
    }

    /// A clip hangs from the pointer by its middle.
    fn hover(&mut self, pointer: Option<&Pointer>, context: &mut ToolContext) {
        let earlier = self.ghost.take();
        let Some((at, floating)) =
            Pointer::cell(pointer).zip(context.tool_options.floating.as_ref())
        else {
            return;
        };
        let corner = area::shifted(at.at, floating.clip.size().map(|side| -(side - 1) / 2));
        self.ghost = Ghost::of(&floating.clip, &Location::new(&at.room, corner), earlier, context);
    }

    fn preview(&self, map_painter: &MapPainter, _: Option<&Pointer>, _: &ToolOptions) {
        self.ghost.iter().for_each(|ghost| ghost.draw(map_painter));
    }

    fn cursor(&self, _: &Pointer, _: &ToolOptions, _: &Scene) -> CursorIcon {
        match &self.ghost {
            Some(Ghost { misfit: Some(_), .. }) => CursorIcon::NotAllowed,
            Some(_) => CursorIcon::Copy,
            None => CursorIcon::Default,
        }
    }
}
