//! Furniture: a click places the chosen piece with a spot beside it, and dragging on from that
//! click moves the spot.

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::room_files::Piece;
use bistro_pipeline::tables::Table;
use bistro_pipeline::write_back::furniture;
use egui::CursorIcon;

use super::thing_drag::{self, ThingDrag};
use super::{Pointer, Tool};
use crate::map::area::{self, Area};
use crate::map::draw::MapPainter;
use crate::map::scene::{PlacedRoom, Scene};
use crate::map::things::Thing;
use crate::map::tool_context::{Selection, Step, ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Furniture {
    carry: ThingDrag,
    /// What the drag in progress is placing, and the furniture table as it was before.
    placing: Option<(Placement, Option<Arc<Table>>)>,
    /// Clicks that came before the last one's new rows were read, and whose ids would clash.
    waiting: Vec<Placement>,
}

#[derive(Clone)]
struct Placement {
    room: String,
    piece: Piece,
}

fn is_furniture(thing: &Thing) -> bool {
    matches!(thing, Thing::Piece { .. } | Thing::Spot { .. })
}

/// The piece that a click here would place. A copy has its spot on the same side as its model.
fn proposal<'a>(scene: &'a Scene, group: &str, at: &Location) -> Option<(&'a PlacedRoom, Piece)> {
    let site = scene.rooms.get(&at.room).filter(|_| !group.is_empty())?;
    let mut pieces = scene.rooms.values().flat_map(|site| &site.doc.furniture);
    let model = pieces.find(|piece| piece.group == group);
    let piece = Piece::new(group, at.at, at.at);
    let footprint = scene.footprint(&piece).pushed_into(site.area());
    let like_model = model.map(|it| area::shifted(footprint.at, area::offset(it.at, it.spot)));
    let spot = free_spot(scene, site, footprint, like_model);
    Some((site, Piece { at: footprint.at, spot, offset: model.and_then(|it| it.offset), ..piece }))
}

fn free_spot(scene: &Scene, site: &PlacedRoom, footprint: Area, wish: Option<Cell>) -> Cell {
    let corners = [area::shifted(footprint.at, [-1, -1]), area::shifted(footprint.last(), [1, 1])];
    let behind = area::shifted(footprint.at, [footprint.size[0] / 2, -1]);
    let (sides, diagonals): (Vec<_>, Vec<_>) = (Area::between(corners[0], corners[1]).cells())
        .filter(|cell| !footprint.contains(*cell))
        .partition(|cell| area::offset(*cell, footprint.nearest(*cell)).contains(&0));
    let is_free = |cell: &Cell| {
        let takes_it = |it: &Piece| it.spot == *cell || scene.footprint(it).contains(*cell);
        scene.is_walkable(site, *cell) && !site.doc.furniture.iter().any(takes_it)
    };
    let mut choices = wish.into_iter().chain([behind]).chain(sides).chain(diagonals);
    choices.find(is_free).unwrap_or(site.area().nearest(behind))
}

impl Placement {
    fn place(&self, step: Step, table: Option<&Table>, work: &mut ToolContext) -> bool {
        let name = tr!("map-step-add", thing = "furniture");
        let place = |draft: &mut _| furniture::place(draft, table, &self.room, self.piece.clone());
        let Some(index) = work.edit(step, name, place) else { return false };
        work.tool_options.selection =
            Selection::Thing(Thing::Piece { room: self.room.clone(), index });
        true
    }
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

    fn press(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        if self.carry.pick_up(pointer, work, is_furniture) {
            return;
        }
        let Some((_, piece)) = proposal(work.scene, work.tool_options.group.trim(), at) else {
            return;
        };
        let (placement, furniture_palette) =
            (Placement { room: at.room.clone(), piece }, &work.scene.furniture_palette);
        if !furniture_palette.is_current(work.cx) {
            self.waiting.push(placement);
        } else if placement.place(Step::Afresh, furniture_palette.table.as_deref(), work) {
            self.placing = Some((placement, furniture_palette.table.clone()));
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        self.carry.follow(pointer, work);
        let Some((placement, table)) = &mut self.placing else { return };
        let Some(site) = work.scene.rooms.get(&placement.room) else { return };
        let spot = site.nearest_cell(pointer.world);
        if spot != placement.piece.spot && !work.scene.footprint(&placement.piece).contains(spot) {
            placement.piece.spot = spot;
            placement.place(Step::Afresh, table.as_deref(), work);
        }
    }

    fn release(&mut self, _: &Pointer, _: &mut ToolContext) {
        self.carry.put_down();
        self.placing = None;
    }

    fn hover(&mut self, _: Option<&Pointer>, work: &mut ToolContext) {
        let furniture_palette = &work.scene.furniture_palette;
        if !self.waiting.is_empty()
            && self.placing.is_none()
            && furniture_palette.is_current(work.cx)
        {
            self.waiting.remove(0).place(Step::Whole, furniture_palette.table.as_deref(), work);
        }
    }

    fn right_click(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        thing_drag::remove_under(pointer, work, is_furniture);
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        let is_idle = self.placing.is_none() && !self.carry.is_holding();
        let Some(at) = Pointer::cell(pointer).filter(|_| is_idle) else { return };
        let hovered = Thing::all_at(map_painter.scene, at).into_iter().find(is_furniture);
        if let Some((site, area)) = hovered.and_then(|thing| thing.find(map_painter.scene)) {
            map_painter.cursor(site, area);
        } else if let Some((site, piece)) =
            proposal(map_painter.scene, tool_options.group.trim(), at)
        {
            let ghost = map_painter.faded(0.75);
            ghost.furniture_art(site, &piece);
            ghost.furniture_plan(site, &piece);
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &ToolOptions, scene: &Scene) -> CursorIcon {
        self.carry.cursor(pointer, scene, is_furniture).unwrap_or(CursorIcon::Crosshair)
    }
}
