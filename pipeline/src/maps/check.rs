//! Checks all the rooms and doors of a project, redoing only the rooms whose inputs have changed.

use std::borrow::Cow;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::json::Extra;
use bistro_base::problems::{Cause, Place, Problem, nearest};
use bistro_engine::world::{Room, World};

use super::object_check::{CheckedObjects, ObjectChecker};
use super::room_check::{CheckedRoom, RoomInputs};
use super::routes::RouteRules;
use super::sheet_grid::Drawing;
use super::{
    Footprints, MAX_ROOMS, ObjectTypes, RoomNeeds, Tileset, door_check, in_format, later_keys,
    misspelt_keys, place_of_key, room_place, tileset,
};
use crate::config::{Config, Terrains};
use crate::project::{FileKind, Sources, Variant};
use crate::room_files::{OBJECTS, Piece, RoomDoc};
use crate::tables::{Audience, Targets};

#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub sources: &'a Sources,
    pub config: &'a Config,
    pub variant: &'a Variant,
    pub footprints: &'a Footprints,
    pub needs: RoomNeeds,
    /// The name of every sprite there is.
    pub sprites: &'a BTreeSet<String>,
    /// What objects' fields may name. Without it, those are neither read nor checked.
    pub targets: Option<&'a Targets<'a>>,
}

/// The rooms of the last check, with their inputs.
#[derive(Default)]
pub struct Memo {
    rooms: BTreeMap<String, (RoomInputs, CheckedRoom)>,
    world: Arc<World>,
}

#[derive(Clone, Debug, Default)]
pub struct Maps {
    /// The rooms, in order of id, and doors that are switched on. It is the same `Arc` for as long
    /// as it is the same world.
    pub world: Arc<World>,
    /// False if a room, a cell or a door is missing from `world` because it is broken. What follows
    /// from that, such as a seat that nobody can reach, is then not worth reporting.
    pub complete: bool,
    pub terrains: Arc<Terrains>,
    pub footprints: Footprints,
    pub tileset: Arc<Tileset>,
    pub object_types: Arc<ObjectTypes>,
    /// Every tag on a room, a door, a piece of furniture, a layer or an object.
    pub tags: BTreeSet<String>,
    /// By room, for each of its objects: the fields that `world` lacks since they are server-only.
    server_fields: Arc<BTreeMap<String, Vec<Extra>>>,
}

impl Maps {
    pub fn world_for(&self, audience: Audience) -> Cow<'_, World> {
        let mut world = Cow::Borrowed(&*self.world);
        if audience == Audience::Server && !self.server_fields.is_empty() {
            for room in &mut world.to_mut().rooms {
                let withheld = self.server_fields.get(&room.id).into_iter().flatten().cloned();
                room.objects.iter_mut().zip(withheld).for_each(|(it, more)| it.fields.extend(more));
            }
        }
        world
    }
}

/// Makes the best world that it can: only what is broken is left out.
pub fn check(memo: &mut Memo, inputs: Inputs, problems: &mut Vec<Problem>) -> Maps {
    let Inputs { sources, config, .. } = inputs;
    let terrains = Arc::new(Terrains::new(&config.terrains));
    let mut maps = Maps {
        tileset: Arc::new(Tileset::new(&terrains, inputs.sprites)),
        object_types: Arc::new(ObjectTypes::read(config, problems)),
        terrains,
        footprints: inputs.footprints.clone(),
        tags: tags(sources, config.format),
        ..Maps::default()
    };
    let files = sources.paths().filter(|path| FileKind::of(path) == Some(FileKind::Room)).count();
    if files > MAX_ROOMS {
        let problem = Problem::error("too-many-rooms").arg("count", files).arg("limit", MAX_ROOMS);
        problems.push(problem.at(Place::file("rooms")));
        return maps;
    }
    let terrains_are_sound = check_terrains(config, problems);
    let (rooms, rooms_are_sound) = check_rooms(memo, &inputs, &mut maps, problems);
    let (doors, doors_are_sound) = door_check::check(&inputs, &rooms, problems);
    let all_read = sources.rooms().count() == files;
    maps.complete = all_read && terrains_are_sound && rooms_are_sound && doors_are_sound;

    let world = World::new(rooms, doors);
    check_pages(sources, &world, problems);
    check_backgrounds(&inputs, &world, problems);
    tileset::check(config, inputs.sprites, problems);
    maps.object_types.check_sprites(config, inputs.sprites, problems);
    if let Some(targets) = inputs.targets {
        maps.object_types.check_targets(config, targets, problems);
    }
    sources.doors().inspect(|doors| misspelt_keys::check_doors(doors, config.format, problems));
    if maps.complete && inputs.needs.has_visitors {
        door_check::check_ways_in(&world, problems);
    }
    if *memo.world != world {
        memo.world = Arc::new(world);
    }
    Maps { world: memo.world.clone(), ..maps }
}

fn check_rooms(
    memo: &mut Memo,
    inputs: &Inputs,
    maps: &mut Maps,
    problems: &mut Vec<Problem>,
) -> (Vec<Room>, bool) {
    let types = maps.object_types.clone();
    let mut checker = ObjectChecker::new(&types, inputs.targets);
    let rules = RouteRules::new(inputs.config, inputs.sources, problems);
    let mut earlier = std::mem::take(&mut memo.rooms);
    let (mut rooms, mut sound) = (Vec::new(), true);
    for (id, doc) in inputs.sources.rooms().filter(|(_, doc)| inputs.variant.keeps(&doc.tags)) {
        let format = inputs.config.format;
        problems.extend(later_keys::check(inputs.sources, format, id, doc));
        let doc = &in_format(doc, format);
        misspelt_keys::check_room(id, doc, format, problems);
        let objects = check_objects(&mut checker, inputs, id, doc);
        let room_inputs = match room_inputs(inputs, maps, &rules, id, doc, objects) {
            Ok(room_inputs) => room_inputs,
            Err(problem) => {
                // A workbook that failed to load is reported with the other such files.
                let is_known = inputs.sources.unreadable().any(|(_, known)| *known == problem);
                problems.extend((!is_known).then_some(problem));
                sound = false;
                continue;
            }
        };
        let checked = match earlier.remove(id) {
            Some((old, checked)) if old == room_inputs => checked,
            _ => room_inputs.check(),
        };
        problems.extend(checked.problems.iter().cloned());
        sound &= checked.is_sound;
        rooms.push(checked.room.clone());
        memo.rooms.insert(id.to_owned(), (room_inputs, checked));
    }
    problems.extend(checker.problems.finish());
    maps.server_fields = checker.server_fields.into();
    rooms.sort_by(|a, b| a.id.cmp(&b.id));
    (rooms, sound)
}

fn check_objects(
    checker: &mut ObjectChecker,
    Inputs { config, variant, .. }: &Inputs,
    id: &str,
    doc: &RoomDoc,
) -> CheckedObjects {
    let objects: Vec<_> = doc.objects.iter().filter(|it| variant.keeps(&it.tags)).collect();
    let is_unread = config.format >= 2 && doc.has_unread(OBJECTS);
    // What could not be read has its own problem.
    if is_unread || (config.lacks_object_types && !objects.is_empty()) {
        return CheckedObjects { lacks_one: true, ..CheckedObjects::default() };
    }
    checker.check_counts(id, &objects);
    checker.check(id, &objects)
}

fn room_inputs(
    Inputs { sources, config, variant, footprints, needs, .. }: &Inputs,
    maps: &Maps,
    rules: &RouteRules,
    id: &str,
    doc: &Arc<RoomDoc>,
    objects: CheckedObjects,
) -> Result<RoomInputs, Problem> {
    let drawing = doc.grid_from.as_ref().map(|from| Drawing::find(sources, from, &room_place(id)));
    let footprint = |it: &Piece| {
        (footprints.is_on(&it.group) && variant.keeps(&it.tags)).then(|| footprints.size(&it.group))
    };
    let walkable_routes = doc.routes.keys().filter(|name| rules.must_be_walkable(name));
    Ok(RoomInputs {
        id: id.to_owned(),
        doc: doc.clone(),
        drawing: drawing.transpose()?,
        terrains: maps.terrains.clone(),
        tileset: (config.format >= 2).then(|| maps.tileset.clone()),
        layers_on: doc.layers.iter().map(|layer| variant.keeps(&layer.tags)).collect(),
        objects,
        footprints: doc.furniture.iter().map(footprint).collect(),
        walkable_routes: walkable_routes.cloned().collect(),
        checks_spots: !needs.has_visitors,
    })
}

fn check_pages(sources: &Sources, world: &World, problems: &mut Vec<Problem>) {
    let mut pages = BTreeMap::new();
    for (id, page) in world.rooms.iter().filter_map(|room| Some((&room.id, room.page?))) {
        match pages.entry(page) {
            Entry::Vacant(free) => drop(free.insert(id)),
            Entry::Occupied(first) => problems.push(
                Problem::error("page-taken")
                    .arg("room", id)
                    .arg("other", *first.get())
                    .arg("page", format!("{page:?}"))
                    .at(place_of_key(sources, id, "page"))
                    .also_at(room_place(first.get())),
            ),
        }
    }
}

fn check_backgrounds(inputs: &Inputs, world: &World, problems: &mut Vec<Problem>) {
    for room in &world.rooms {
        if let Some(sprite) = room.background.as_ref().filter(|it| !inputs.sprites.contains(*it)) {
            let problem = Problem::error("missing-sprite").because(Cause::MissingSprite);
            let problem = problem.form("background").arg("room", &room.id).arg("sprite", sprite);
            let meant = nearest(sprite, inputs.sprites.iter().map(String::as_str));
            let place = place_of_key(inputs.sources, &room.id, "background");
            problems.push(problem.suggest(meant).at(place));
        }
    }
}

fn tags(sources: &Sources, format: u32) -> BTreeSet<String> {
    let on_doors = sources.doors().into_iter().flat_map(|it| &it.pairs).map(|pair| &pair.tags);
    let mut tags: BTreeSet<_> = on_doors.flatten().cloned().collect();
    for room in sources.rooms().map(|(_, room)| in_format(room, format)) {
        let on_parts = (room.furniture.iter().map(|it| &it.tags))
            .chain(room.layers.iter().map(|it| &it.tags))
            .chain(room.objects.iter().map(|it| &it.tags));
        tags.extend(on_parts.chain([&room.tags]).flatten().cloned());
    }
    tags
}

/// Returns whether the project's terrains are sound.
fn check_terrains(config: &Config, problems: &mut Vec<Problem>) -> bool {
    let before = problems.len();
    for (index, terrain) in config.terrains.iter().enumerate() {
        let place = || config.place(&["terrains", &index.to_string()]);
        problems.extend(terrain.clash_with(&config.terrains[..index]).map(|it| it.at(place())));
    }
    problems.len() == before
}
