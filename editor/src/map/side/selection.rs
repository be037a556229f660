//! The inspector for the selection: a form for one thing, and a count of more.

use std::collections::BTreeMap;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::definition::Subject;
use bistro_pipeline::maps::operations;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::room_files::{DoorEnd, RoomObject};
use bistro_pipeline::selection::{self, Selection, Thing};
use bistro_pipeline::write_back::rename;
use egui::Ui;

use super::{Form, object_fields};
use crate::look::{self, Icon};
use crate::map::scene::{PlacedRoom, Scene};
use crate::map::things;
use crate::map::tool_context::{Step, ToolContext};
use crate::panel::Request;
use crate::rename::RenameDialog;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext) {
    let selection = context.tool_options.selection.clone();
    let Some((room, area)) =
        context.scene.rooms.get(&selection.room).zip(context.scene.bounds_of(&selection))
    else {
        return;
    };
    let Some(thing) = selection.only_thing() else { return counts(ui, &selection, area) };
    look::section(ui, &things::label(thing, &room.id, context.scene));
    let form = &mut Form::new(ui, &format!("{selection:?}"));
    match thing {
        Thing::Door { index, end } => door(form, context, *index, *end),
        Thing::Piece(index) | Thing::Spot(index) => piece(form, context, room, *index),
        Thing::Object(index) => object(form, context, room, *index),
        Thing::Point { name, .. } => {
            if let Some(new_name) = form.text(&tr!("map-name"), name).filter(|it| !it.is_empty()) {
                let step = tr!("map-step-change", thing = things::kind_of(thing));
                context.change_selection(Step::Whole, step, |draft, _, point| {
                    Ok(selection::rename_point(draft, point, &new_name))
                });
            }
            let mut cell = area.at;
            form.cell(&tr!("map-cell"), &mut cell, room.grid.size());
            move_if_changed(form, context, thing, &Location::new(&room.id, cell), cell != area.at);
        }
    }
}

fn counts(ui: &mut Ui, selection: &Selection, bounds: Area) {
    look::section(ui, &tr!("map-selection"));
    let ([width, height], at) = (bounds.size, format!("{}:{}", selection.room, bounds.at));
    ui.label(tr!("map-cells-at", width = width, height = height, at = at));
    let mut counts = BTreeMap::from([("cells", selection.cells.iter().map(|it| it.count()).sum())]);
    for thing in &selection.things {
        *counts.entry(things::kind_of(thing)).or_insert(0) += 1;
    }
    let form = &mut Form::new(ui, "selection");
    for (kind, count) in counts.into_iter().filter(|(_, count): &(_, i32)| *count > 0) {
        form.fact(&tr!("map-things", thing = kind), &count.to_string());
    }
}

fn move_if_changed(
    form: &Form,
    context: &mut ToolContext,
    thing: &Thing,
    to: &Location,
    changed: bool,
) {
    if changed {
        let (name, rules) =
            (tr!("map-step-move", thing = things::kind_of(thing)), context.scene.rules());
        let moved = Selection::of_thing(&to.room, thing.clone());
        context.edit(form.step(), name, |draft| selection::move_to(draft, rules, &moved, to));
    }
}

fn door(form: &mut Form, context: &mut ToolContext, index: usize, selected_end: usize) {
    let old = &context.scene.doors.pairs[index];
    let mut pair = old.clone();
    for (end, label) in [tr!("map-door-from"), tr!("map-door-into")].iter().enumerate() {
        let to = door_end(form, context.scene, label, old.ends()[end]);
        move_if_changed(
            form,
            context,
            &Thing::Door { index, end },
            &to,
            to.at != old.ends()[end].at,
        );
    }
    form.tags(&mut pair.tags);
    form.switch(&tr!("map-one-way"), &mut pair.one_way);
    if pair.one_way
        && look::quiet_button(form.ui, Icon::ArrowLeftRight, &tr!("map-reverse")).clicked()
    {
        std::mem::swap(&mut pair.a, &mut pair.b);
        context.tool_options.selection.things =
            [Thing::Door { index, end: 1 - selected_end }].into();
    }
    if pair != *old {
        context.edit(Step::Whole, tr!("map-step-change", thing = "door"), |draft| {
            operations::change_doors(draft, |doors| {
                doors.pairs.get_mut(index).into_iter().for_each(|it| *it = pair.clone());
            })
        });
    }
}

fn door_end(form: &mut Form, scene: &Scene, label: &str, end: &DoorEnd) -> Location {
    let mut at = Location::new(&end.room, end.at);
    let room = scene.rooms.get(&end.room);
    form.fact(label, room.map_or(&end.room, PlacedRoom::title));
    if let Some(room) = room {
        form.cell(&tr!("map-cell"), &mut at.at, room.grid.size());
    }
    at
}

fn piece(form: &mut Form, context: &mut ToolContext, placed: &PlacedRoom, index: usize) {
    let old = &placed.doc.furniture[index];
    let (mut piece, mut offset) = (old.clone(), old.offset.unwrap_or_default());
    let (mut at, mut spot) = (old.at, old.spot);
    let [width, height] = context.scene.footprint(old).size;
    form.fact(&tr!("map-group"), &old.group);
    form.fact(&tr!("map-footprint"), &format!("{width} × {height}"));
    form.cell(&tr!("map-cell"), &mut at, placed.grid.size());
    form.cell(&tr!("map-spot"), &mut spot, placed.grid.size());
    form.pixels(&tr!("map-offset"), &mut offset);
    form.tags(&mut piece.tags);
    if offset != old.offset.unwrap_or_default() {
        piece.offset = Some(offset).filter(|offset| *offset != [0.0; 2]);
    }
    if let Some(group) = context.scene.furniture_palette.group(&old.group)
        && look::quiet_button(form.ui, Icon::Table, &tr!("map-show-rows")).clicked()
    {
        context.cx.request(Request::Reveal(group.first_row.clone()));
    }
    if look::quiet_button(form.ui, Icon::Pencil, &tr!("rename-dialog.group")).clicked() {
        let group = rename::Thing::new(Subject::Group, &old.group);
        context.cx.open(RenameDialog::new(group, context.cx));
    }
    for (thing, from, to) in
        [(Thing::Piece(index), old.at, at), (Thing::Spot(index), old.spot, spot)]
    {
        move_if_changed(form, context, &thing, &Location::new(&placed.id, to), to != from);
    }
    if piece != *old {
        context.edit(form.step(), tr!("map-step-change", thing = "furniture"), |draft| {
            let slot = draft.room_mut(&placed.id).and_then(|room| room.furniture.get_mut(index));
            Ok(slot.map(|slot| *slot = piece))
        });
    }
}

fn object(form: &mut Form, context: &mut ToolContext, placed: &PlacedRoom, index: usize) {
    let Some(old) = placed.doc.objects.get(index) else { return };
    let (mut object, mut at) = (old.clone(), old.at);
    form.cell(&tr!("map-cell"), &mut at, placed.grid.size());
    form.tags(&mut object.tags);
    object_fields::show(form, context, &mut object);
    let is_here = |problem: &&Problem| problem.place().at == Some(old.at.into());
    placed.problems.iter().filter(is_here).for_each(|problem| look::problem_line(form.ui, problem));
    move_if_changed(
        form,
        context,
        &Thing::Object(index),
        &Location::new(&placed.id, at),
        at != old.at,
    );
    if object != *old {
        context.edit(Step::Whole, tr!("map-step-change", thing = "object"), |draft| {
            let slot = draft.room_mut(&placed.id).and_then(|room| room.objects.get_mut(index));
            Ok(slot.map(|slot| *slot = RoomObject { at: slot.at, ..object }))
        });
    }
}
