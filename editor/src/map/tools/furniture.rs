//! Furniture: a click places the chosen piece with a spot beside it, and dragging on from that
//! click moves the spot.

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::room_files::Piece;
use bistro_pipeline::tables::Table;
use bistro_pipeline::write_back::furniture;
use egui::CursorIcon;

use super::carry::{self, Carry};
use super::{Pointer, Tool};
use crate::map::area::{self, Area};
use crate::map::draw::Easel;
use crate::map::scene::{Scene, Site};
use crate::map::things::Thing;
use crate::map::work::{Kit, Selection, Step, Work};

#[derive(Default)]
pub(super) struct Furniture {
    carry: Carry,
    /// What the drag in progress is placing, and the furniture table as it was before.
    placing: Option<(Order, Option<Arc<Table>>)>,
    /// Clicks that came before the last one's new rows were read, and whose ids would clash.
    waiting: Vec<Order>,
}

#[derive(Clone)]
struct Order {
    room: String,
    piece: Piece,
}

fn is_furniture(thing: &Thing) -> bool {
    matches!(thing, Thing::Piece { .. } | Thing::Spot { .. })
}

/// The piece that a click here would place. A copy has its spot on the same side as its model.
fn proposal<'a>(scene: &'a Scene, group: &str, at: &Location) -> Option<(&'a Site, Piece)> {
    let site = scene.rooms.get(&at.room).filter(|_| !group.is_empty())?;
    let mut pieces = scene.rooms.values().flat_map(|site| &site.doc.furniture);
    let model = pieces.find(|piece| piece.group == group);
    let piece = Piece::new(group, at.at, at.at);
    let footprint = scene.footprint(&piece).pushed_into(site.area());
    let like_model = model.map(|it| area::shifted(footprint.at, area::offset(it.at, it.spot)));
    let spot = free_spot(scene, site, footprint, like_model);
    Some((site, Piece { at: footprint.at, spot, offset: model.and_then(|it| it.offset), ..piece }))
}

fn free_spot(scene: &Scene, site: &Site, footprint: Area, wish: Option<Cell>) -> Cell {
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

impl Order {
    fn place(&self, step: Step, table: Option<&Table>, work: &mut Work) -> bool {
        let name = tr!("map-step-add", thing = "furniture");
        let place = |draft: &mut _| furniture::place(draft, table, &self.room, self.piece.clone());
        let Some(index) = work.edit(step, name, place) else { return false };
        work.kit.selection = Selection::Thing(Thing::Piece { room: self.room.clone(), index });
        true
    }
}

impl Tool for Furniture {
    fn hint(&self, kit: &Kit, scene: &Scene) -> String {
        match scene.stock.group(&kit.group) {
            _ if self.placing.is_some() => tr!("map-hint-spot"),
            _ if kit.group.trim().is_empty() => tr!("map-hint-choose-furniture"),
            Some(group) if scene.placed().contains(group.id.as_str()) => {
                tr!("map-hint-furniture-copy", name = &group.name)
            }
            group => tr!("map-hint-furniture", name = group.map_or(&kit.group, |it| &it.name)),
        }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut Work) {
        let Some(at) = &pointer.at else { return };
        if self.carry.pick_up(pointer, work, is_furniture) {
            return;
        }
        let Some((_, piece)) = proposal(work.scene, work.kit.group.trim(), at) else { return };
        let (order, stock) = (Order { room: at.room.clone(), piece }, &work.scene.stock);
        if !stock.is_current(work.desk) {
            self.waiting.push(order);
        } else if order.place(Step::Afresh, stock.table.as_deref(), work) {
            self.placing = Some((order, stock.table.clone()));
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut Work) {
        self.carry.follow(pointer, work);
        let Some((order, table)) = &mut self.placing else { return };
        let Some(site) = work.scene.rooms.get(&order.room) else { return };
        let spot = site.nearest_cell(pointer.world);
        if spot != order.piece.spot && !work.scene.footprint(&order.piece).contains(spot) {
            order.piece.spot = spot;
            order.place(Step::Afresh, table.as_deref(), work);
        }
    }

    fn release(&mut self, _: &Pointer, _: &mut Work) {
        self.carry.put_down();
        self.placing = None;
    }

    fn hover(&mut self, _: Option<&Pointer>, work: &mut Work) {
        let stock = &work.scene.stock;
        if !self.waiting.is_empty() && self.placing.is_none() && stock.is_current(work.desk) {
            self.waiting.remove(0).place(Step::Whole, stock.table.as_deref(), work);
        }
    }

    fn right_click(&mut self, pointer: &Pointer, work: &mut Work) {
        carry::remove_under(pointer, work, is_furniture);
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, kit: &Kit) {
        let is_idle = self.placing.is_none() && !self.carry.is_holding();
        let Some(at) = Pointer::cell(pointer).filter(|_| is_idle) else { return };
        let hovered = Thing::all_at(easel.scene, at).into_iter().find(is_furniture);
        if let Some((site, area)) = hovered.and_then(|thing| thing.find(easel.scene)) {
            easel.cursor(site, area);
        } else if let Some((site, piece)) = proposal(easel.scene, kit.group.trim(), at) {
            let ghost = easel.faded(0.75);
            ghost.furniture_art(site, &piece);
            ghost.furniture_plan(site, &piece);
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &Kit, scene: &Scene) -> CursorIcon {
        self.carry.cursor(pointer, scene, is_furniture).unwrap_or(CursorIcon::Crosshair)
    }
}
