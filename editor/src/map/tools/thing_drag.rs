//! Dragging the selection, which every tool that places things can do with one of its own sort.
//!
//! The project follows the drag. Where the move would be refused, and while Alt asks for a copy, the
//! selection is back where it was and a ghost of it follows instead.

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::room_files::area;
use bistro_pipeline::selection::{self, Clip, Contents, Selection, Thing};
use egui::CursorIcon;

use super::Pointer;
use super::ghost::Ghost;
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::things::kind_of_selection;
use crate::map::tool_context::{Step, ToolContext};
use crate::map::waiting::Waiting;

#[derive(Default)]
pub(super) struct ThingDrag(Option<Held>);

struct Held {
    /// As they were before the drag.
    selection: Selection,
    room: Contents,
    /// Unless a spot is dragged without its piece.
    clip: Option<Arc<Clip>>,
    can_leave: bool,
    /// From the pointer's cell to the selection's top left one.
    grip: [i32; 2],
    last: Location,
    has_moved: bool,
    copies: bool,
    ghost: Option<Ghost>,
}

impl ThingDrag {
    /// Selects and picks up the wanted thing under the pointer, and says whether there was one.
    pub fn pick_up(
        &mut self,
        pointer: &Pointer,
        context: &mut ToolContext,
        wanted: impl Fn(&Thing) -> bool,
    ) -> bool {
        let Some(at) = &pointer.at else { return false };
        let Some(thing) = context.thing_at(at, wanted) else { return false };
        context.tool_options.selection = Selection::of_thing(&at.room, thing);
        self.pick_up_selection(at, context);
        self.is_holding()
    }

    pub fn pick_up_selection(&mut self, at: &Location, context: &ToolContext) {
        let (selection, rules) = (context.tool_options.selection.clone(), context.scene.rules());
        self.0 = context.scene.contents(&selection.room).and_then(|room| {
            Some(Held {
                clip: context.selected_clip().filter(|_| selection.wholes() == selection),
                can_leave: !selection.portable(&room).is_empty(),
                grip: area::offset(at.at, selection.bounds(&room, rules)?.at),
                last: at.clone(),
                has_moved: false,
                copies: false,
                ghost: None,
                selection,
                room,
            })
        });
    }

    pub fn follow(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let (Some(held), scene) = (&mut self.0, context.scene) else { return };
        let copies = pointer.modifiers.alt && held.clip.is_some();
        let under = pointer.at.as_ref().map_or(&held.last.room, |at| &at.room);
        let room = if held.can_leave || copies { under } else { &held.room.id };
        let Some(placed) = scene.rooms.get(room) else { return };
        let at = Location::new(&placed.id, placed.nearest_cell(pointer.world));
        let to = Location::new(&at.room, area::shifted(at.at, held.grip));
        let is_new = at != held.last || (held.has_moved && copies != held.copies);
        (held.last, held.copies, held.has_moved) = (at, copies, held.has_moved || is_new);
        if is_new && !held.take_to(&to, context) {
            self.0 = None;
        } else if let Some(clip) = held.clip.as_ref().filter(|_| copies && held.has_moved) {
            held.ghost = Ghost::of(clip, &to, held.ghost.take(), context);
        }
    }

    /// Returns whether it was a drag, and not a click.
    pub fn put_down(&mut self, context: &mut ToolContext) -> bool {
        let Some(held) = self.0.take() else { return false };
        match (held.ghost, held.clip) {
            (Some(Ghost { misfit: Some(problem), .. }), _) => context.cx.report(problem),
            (Some(ghost), Some(clip)) => {
                let name = tr!("map-step-copy", thing = kind_of_selection(&held.selection));
                context.when_checked(Waiting::Paste { name, clip, at: ghost.place() });
            }
            _ => {}
        }
        held.has_moved
    }

    pub fn is_holding(&self) -> bool {
        self.0.is_some()
    }

    pub fn preview(&self, map_painter: &MapPainter) {
        self.0.iter().flat_map(|held| &held.ghost).for_each(|ghost| ghost.draw(map_painter));
    }

    /// A hand while something is held, or could be.
    pub fn cursor(
        &self,
        pointer: &Pointer,
        scene: &Scene,
        wanted: impl Fn(&Thing) -> bool,
    ) -> Option<CursorIcon> {
        match &self.0 {
            Some(held) => Some(if held.copies { CursorIcon::Copy } else { CursorIcon::Grabbing }),
            None => {
                scene.things_at(pointer.at.as_ref()?).iter().any(wanted).then_some(CursorIcon::Grab)
            }
        }
    }
}

impl Held {
    /// Returns false if the drag has been cancelled.
    fn take_to(&mut self, to: &Location, context: &mut ToolContext) -> bool {
        let (rules, selection) = (context.scene.rules(), &self.selection);
        let name = tr!("map-step-move", thing = kind_of_selection(selection));
        let moved = context.attempt(Step::Afresh, name, |draft| match self.copies {
            true => Ok(selection.clone()),
            false => selection::move_to(draft, rules, selection, to),
        });
        let Some(moved) = moved else { return false };
        context.tool_options.selection = moved.as_ref().unwrap_or(selection).clone();
        self.ghost = moved.err().and_then(|problem| {
            let room = context.scene.contents(&to.room)?;
            let area = selection.landing(&self.room, to.at, room.area(), rules)?;
            Some(Ghost { clip: self.clip.clone(), room, area, misfit: Some(problem) })
        });
        true
    }
}

pub(super) fn remove_under(
    pointer: &Pointer,
    context: &mut ToolContext,
    wanted: impl Fn(&Thing) -> bool,
) {
    let Some(at) = &pointer.at else { return };
    if let Some(thing) = context.thing_at(at, wanted) {
        context.tool_options.selection = Selection::of_thing(&at.room, thing);
        context.delete();
    }
}
