//! The inspector for a door, a piece of furniture, a marker or a waypoint.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::maps::operations;
use bistro_pipeline::room_files::DoorEnd;
use egui::Ui;

use super::Form;
use crate::look::{self, Icon};
use crate::map::scene::{PlacedRoom, Scene};
use crate::map::things::{Marks, Thing};
use crate::map::tool_context::{Selection, Step, ToolContext};
use crate::panel::Request;

pub(super) fn show(ui: &mut Ui, work: &mut ToolContext, thing: &Thing) {
    look::section(ui, &thing.label(work.scene));
    let Some((site, area)) = thing.find(work.scene) else { return };
    let form = &mut Form::new(ui, &format!("{thing:?}"));
    match thing {
        Thing::Door { index, end } => door(form, work, *index, *end),
        Thing::Piece { index, .. } | Thing::Spot { index, .. } => piece(form, work, site, *index),
        Thing::Point { kind, name, index, .. } => {
            if let Some(new_name) = form.text(&tr!("map-name"), name).filter(|it| !it.is_empty()) {
                rename(work, site, *kind, [name, &new_name], *index);
            }
            let mut cell = area.at;
            form.cell(&tr!("map-cell"), &mut cell, site.grid.size());
            move_if_changed(form, work, thing, &Location::new(&site.id, cell), cell != area.at);
        }
    }
}

fn move_if_changed(
    form: &Form,
    work: &mut ToolContext,
    thing: &Thing,
    to: &Location,
    changed: bool,
) {
    if changed {
        let (name, scene) = (tr!("map-step-move", thing = thing.kind()), work.scene);
        work.edit(form.step(), name, |draft| thing.move_to(draft, scene, to));
    }
}

fn door(form: &mut Form, work: &mut ToolContext, index: usize, selected_end: usize) {
    let old = &work.scene.doors.pairs[index];
    let mut pair = old.clone();
    for (end, label) in [tr!("map-door-from"), tr!("map-door-into")].iter().enumerate() {
        let to = door_end(form, work.scene, label, old.ends()[end]);
        move_if_changed(form, work, &Thing::Door { index, end }, &to, to.at != old.ends()[end].at);
    }
    form.tags(&mut pair.tags);
    form.switch(&tr!("map-one-way"), &mut pair.one_way);
    if pair.one_way
        && look::quiet_button(form.ui, Icon::ArrowLeftRight, &tr!("map-reverse")).clicked()
    {
        std::mem::swap(&mut pair.a, &mut pair.b);
        work.tool_options.selection =
            Selection::Thing(Thing::Door { index, end: 1 - selected_end });
    }
    if pair != *old {
        work.edit(Step::Whole, tr!("map-step-change", thing = "door"), |draft| {
            operations::change_doors(draft, |doors| {
                doors.pairs.get_mut(index).into_iter().for_each(|it| *it = pair.clone());
            })
        });
    }
}

fn door_end(form: &mut Form, scene: &Scene, label: &str, end: &DoorEnd) -> Location {
    let mut at = Location::new(&end.room, end.at);
    let site = scene.rooms.get(&end.room);
    form.fact(label, site.map_or(&end.room, PlacedRoom::title));
    if let Some(site) = site {
        form.cell(&tr!("map-cell"), &mut at.at, site.grid.size());
    }
    at
}

fn piece(form: &mut Form, work: &mut ToolContext, site: &PlacedRoom, index: usize) {
    let old = &site.doc.furniture[index];
    let (mut piece, mut at, mut offset) = (old.clone(), old.at, old.offset.unwrap_or_default());
    let [width, height] = work.scene.footprint(old).size;
    form.fact(&tr!("map-group"), &old.group);
    form.fact(&tr!("map-footprint"), &format!("{width} × {height}"));
    form.cell(&tr!("map-cell"), &mut at, site.grid.size());
    form.cell(&tr!("map-spot"), &mut piece.spot, site.grid.size());
    form.pixels(&tr!("map-offset"), &mut offset);
    form.tags(&mut piece.tags);
    if offset != old.offset.unwrap_or_default() {
        piece.offset = Some(offset).filter(|offset| *offset != [0.0; 2]);
    }
    if let Some(group) = work.scene.furniture_palette.group(&old.group)
        && look::quiet_button(form.ui, Icon::Table, &tr!("map-show-rows")).clicked()
    {
        work.cx.request(Request::Reveal(group.first_row.clone()));
    }
    let thing = Thing::Piece { room: site.id.clone(), index };
    move_if_changed(form, work, &thing, &Location::new(&site.id, at), at != old.at);
    if piece != *old {
        work.edit(form.step(), tr!("map-step-change", thing = "furniture"), |draft| {
            let slot = draft.room_mut(&site.id).and_then(|room| room.furniture.get_mut(index));
            Ok(slot.map(|slot| *slot = piece))
        });
    }
}

/// A route is renamed whole, and a marker on its own. Either joins any that has the new name.
fn rename(
    work: &mut ToolContext,
    site: &PlacedRoom,
    kind: Marks,
    [old, new]: [&String; 2],
    index: usize,
) {
    let mut named = kind.of(&site.doc).clone();
    let mut kept = named.remove(old).unwrap_or_default();
    let (moved, mut index) = match kind {
        Marks::Markers => (vec![kept.remove(index)], 0),
        Marks::Routes => (std::mem::take(&mut kept), index),
    };
    named.extend((!kept.is_empty()).then(|| (old.clone(), kept)));
    let joined = named.entry(new.clone()).or_default();
    index += joined.len();
    joined.extend(moved);
    work.edit(Step::Whole, tr!("map-step-change", thing = kind.singular()), |draft| {
        Ok(draft.room_mut(&site.id).map(|room| *kind.of_mut(room) = named))
    });
    let (room, name) = (site.id.clone(), new.clone());
    work.tool_options.selection = Selection::Thing(Thing::Point { room, kind, name, index });
}
