//! Furniture: a click places the chosen piece with a spot beside it, and dragging on from that
//! click moves the spot.

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::room_files::Piece;
use bistro_pipeline::room_files::area::{self, Area};
use bistro_pipeline::selection::{Clip, Thing, free_spot};
use egui::CursorIcon;

use super::ghost::Ghost;
use super::thing_drag::{self, ThingDrag};
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Step, ToolContext, ToolOptions};
use crate::map::waiting::Waiting;

/// How many ways of covering the pointer's cell to try, for a piece that is near a wall.
const MAX_SHIFTS: usize = 16;

#[derive(Default)]
pub(super) struct Furniture {
    thing_drag: ThingDrag,
    /// What a click would place.
    ghost: Option<Ghost>,
    placing: Option<Placing>,
}

/// What the drag in progress is placing.
struct Placing {
    room: String,
    piece: Piece,
    /// The tables as they were before it.
    snapshot: Option<Arc<Snapshot>>,
}

fn is_furniture(thing: &Thing) -> bool {
    matches!(thing, Thing::Piece(_) | Thing::Spot(_))
}

/// A piece that covers this cell, clear of walls and other pieces if it can be. A copy has its spot
/// on the same side as its model.
fn proposal(scene: &Scene, group: &str, at: &Location) -> Option<Piece> {
    let room = scene.rooms.get(&at.room).filter(|_| !group.is_empty())?;
    let mut pieces = scene.rooms.values().flat_map(|room| &room.doc.furniture);
    let model = pieces.find(|piece| piece.group == group);
    let piece = Piece::new(group, at.at, at.at);
    let plain = scene.footprint(&piece);
    let shifts = Area { at: [0, 0].into(), ..plain }.cells().take(MAX_SHIFTS);
    let mut choices = shifts.map(|by| Area { at: area::shifted(at.at, [-by.x, -by.y]), ..plain });
    let is_clear = |footprint: &Area| {
        footprint.cells().all(|cell| scene.is_walkable(room, cell))
            && !room.doc.furniture.iter().any(|it| scene.footprint(it).touches(*footprint))
    };
    let footprint = choices.find(is_clear).unwrap_or(plain.pushed_into(room.area()));
    let side = model.map_or([plain.size[0] / 2, -1], |it| area::offset(it.at, it.spot));
    let wish = area::shifted(footprint.at, side);
    let spot = free_spot(&scene.contents(&at.room)?, footprint, wish, scene.rules());
    let spot = spot.unwrap_or(room.area().nearest(wish));
    Some(Piece { at: footprint.at, spot, offset: model.and_then(|it| it.offset), ..piece })
}

impl Placing {
    fn place(&self, context: &mut ToolContext) -> bool {
        let (name, at) = (step_name(), Location::new(&self.room, self.piece.at));
        Clip::of_piece(&self.piece, context.scene.rules()).is_some_and(|clip| {
            context.put_down(Step::Afresh, name, &clip, &at, self.snapshot.as_deref())
        })
    }
}

fn step_name() -> String {
    tr!("map-step-add", thing = "furniture")
}

impl Tool for Furniture {
    fn hint(&self, tool_options: &ToolOptions, scene: &Scene) -> String {
        match scene.furniture_palette.group(&tool_options.group) {
            _ if self.placing.is_some() => tr!("map-hint-spot"),
            _ if tool_options.group.trim().is_empty() => tr!("map-hint-choose-furniture"),
            Some(group) if scene.placed().contains(group.id.as_str()) => {
                tr!("map-hint-furniture-copy", name = &group.name)
            }
            group => {
                tr!("map-hint-furniture", name = group.map_or(&tool_options.group, |it| &it.name))
            }
        }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        if self.thing_drag.pick_up(pointer, context, is_furniture) {
            return;
        }
        let Some(piece) = proposal(context.scene, context.tool_options.group.trim(), at) else {
            return;
        };
        if context.are_tables_checked() && context.tool_options.waiting.is_empty() {
            let placing =
                Placing { room: at.room.clone(), piece, snapshot: context.cx.snapshot.cloned() };
            self.placing = Some(placing).filter(|placing| placing.place(context));
        } else if let Some(clip) = Clip::of_piece(&piece, context.scene.rules()).map(Arc::new) {
            let at = Location::new(&at.room, piece.at);
            context.when_checked(Waiting::Paste { name: step_name(), clip, at });
        }
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.thing_drag.follow(pointer, context);
        let Some(placing) = &mut self.placing else { return };
        let Some(room) = context.scene.rooms.get(&placing.room) else { return };
        let spot = room.nearest_cell(pointer.world);
        if spot != placing.piece.spot && !context.scene.footprint(&placing.piece).contains(spot) {
            placing.piece.spot = spot;
            placing.place(context);
        }
    }

    fn release(&mut self, _: &Pointer, context: &mut ToolContext) {
        self.thing_drag.put_down(context);
        self.placing = None;
    }

    fn hover(&mut self, pointer: Option<&Pointer>, context: &mut ToolContext) {
        let (earlier, is_idle) =
            (self.ghost.take(), self.placing.is_none() && !self.thing_drag.is_holding());
        let free = Pointer::cell(pointer).filter(|at| context.thing_at(at, is_furniture).is_none());
        self.ghost = free.filter(|_| is_idle).and_then(|at| {
            let piece = proposal(context.scene, context.tool_options.group.trim(), at)?;
            let clip = Arc::new(Clip::of_piece(&piece, context.scene.rules())?);
            Ghost::of(&clip, &Location::new(&at.room, piece.at), earlier, context)
        });
    }

    fn right_click(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        thing_drag::remove_under(pointer, context, is_furniture);
    }

    fn preview(&self, map_painter: &MapPainter, pointer: Option<&Pointer>, _: &ToolOptions) {
        self.thing_drag.preview(map_painter);
        self.ghost.iter().for_each(|ghost| ghost.draw(map_painter));
        let (scene, is_idle) =
            (map_painter.scene, self.placing.is_none() && !self.thing_drag.is_holding());
        let Some(at) = Pointer::cell(pointer).filter(|_| is_idle) else { return };
        let hovered = scene.things_at(at).into_iter().find(is_furniture);
        let area = hovered.and_then(|thing| scene.area_of(&at.room, &thing));
        if let Some((room, area)) = scene.rooms.get(&at.room).zip(area) {
            map_painter.cursor(room, area);
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &ToolOptions, scene: &Scene) -> CursorIcon {
        self.thing_drag.cursor(pointer, scene, is_furniture).unwrap_or(CursorIcon::Crosshair)
    }
}
