//! The project as the map shows it: every room at its place in one world, measured in the game's
//! pixels. It is gathered again only when the project or its check changes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::words::Language;
use bistro_engine::draw::GridFrame;
use bistro_engine::world::{Cell, Location, World};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::config::{FLOOR, Terrains};
use bistro_pipeline::games::{self, AnyGame};
use bistro_pipeline::maps::{ObjectType, RoomNeeds, Tileset, in_format, operations};
use bistro_pipeline::project::{DOORS_FILE, Sources};
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::room_files::{DoorList, Grid, Piece, RoomDoc};
use bistro_pipeline::selection::{Clip, Contents, Rules, Selection, Thing};
use egui::{Pos2, Rect, Vec2, vec2};

use super::draw::colours::NameColours;
use super::furniture_palette::FurniturePalette;
use super::layer_choice::LayerChoice;
use super::stamps::Stamp;
use crate::panel::PanelContext;
use crate::sessions::language;

/// The page of a game that has none of its own.
const PHONE: Vec2 = vec2(720.0, 1280.0);
/// Between pages, for titles and door links.
const GAP: Vec2 = vec2(130.0, 170.0);

/// How much of the gap above a room belongs to it.
const TITLE: f32 = 120.0;

#[derive(Default)]
pub(super) struct Scene {
    sources: Sources,
    snapshot: Option<Arc<Snapshot>>,
    /// That of the names in it.
    language: Language,
    pub format: u32,
    pub terrains: Terrains,
    /// As the tool options had it at the start of this frame.
    pub layers: LayerChoice,
    /// What the project's game asks of its rooms.
    pub needs: RoomNeeds,
    pub rooms: BTreeMap<String, PlacedRoom>,
    /// The size of a page: the largest screen that a room has.
    page_size: Vec2,
    /// The pages on which a room is shown.
    pub pages: BTreeSet<[i32; 2]>,
    pub doors: Arc<DoorList>,
    pub furniture_palette: Arc<FurniturePalette>,
    pub stamps: Vec<Stamp>,
    pub colours: NameColours,
    /// Why some rooms or doors are not shown.
    pub unshown: Vec<Problem>,
}

/// One room, in its place.
pub(super) struct PlacedRoom {
    pub id: String,
    pub doc: Arc<RoomDoc>,
    pub grid: Grid,
    /// What the background covers.
    pub page: Rect,
    /// The grid.
    pub floor: Rect,
    pub problems: Vec<Problem>,
}

impl Scene {
    /// Returns whether anything had changed.
    pub fn refresh(&mut self, cx: &PanelContext) -> bool {
        let language = Language::current();
        if self.language != language {
            *self = Self::default();
        }
        let same_check = self.snapshot.as_ref().map(Arc::as_ptr) == cx.snapshot.map(Arc::as_ptr);
        if same_check && self.sources.changed_paths(cx.sources).is_empty() {
            return false;
        }
        let earlier = std::mem::take(self);
        let config = cx.sources.config().unwrap_or_default();
        let game = config.game.as_ref().and_then(|name| games::named(name).ok());
        *self = Self {
            sources: cx.sources.clone(),
            snapshot: cx.snapshot.cloned(),
            language,
            format: config.format,
            terrains: Terrains::new(&config.terrains),
            needs: game.map(AnyGame::rooms).unwrap_or_default(),
            doors: cx.sources.doors().cloned().unwrap_or_default(),
            furniture_palette: FurniturePalette::follow(&earlier.furniture_palette, cx.snapshot),
            stamps: Stamp::all(cx.sources, &earlier.stamps),
            ..Self::default()
        };
        self.lay_out(&earlier, cx);
        self.pin_problems();
        self.colours = NameColours::of(self.names());
        true
    }

    /// Routes first, since lines that cross are the hardest to tell apart.
    fn names(&self) -> impl Iterator<Item = &str> {
        let rooms = || self.rooms.values().map(|room| &room.doc);
        let used =
            rooms().flat_map(|it| it.routes.keys()).chain(rooms().flat_map(|it| it.markers.keys()));
        used.map(String::as_str).chain(self.needs.markers.iter().map(|kind| kind.name))
    }

    fn lay_out(&mut self, earlier: &Self, cx: &PanelContext) {
        let is_of_map = |path: &str| path.starts_with("rooms/") || path == DOORS_FILE;
        let unreadable = self.sources.unreadable().filter(|(path, _)| is_of_map(path));
        self.unshown = unreadable.map(|(_, problem)| problem.clone()).collect();
        let mut placed = Vec::new();
        for ((id, doc), page) in self.sources.rooms().zip(pages(&self.sources)) {
            let doc = &in_format(doc, self.format);
            // Where a game has no pages, a room's is whatever its art covers.
            let art = doc.background.as_ref().filter(|_| self.needs.page.is_none());
            let screen = art.and_then(|name| cx.sprite(name)).map_or(self.page(), |art| art.size);
            match self.grid_of(id, doc, earlier) {
                Ok(grid) => placed.push((PlacedRoom::new(id, doc, grid, screen), page)),
                Err(problem) if self.unshown.contains(&problem) => {}
                Err(problem) => self.unshown.push(problem),
            }
        }
        let sizes = placed.iter().map(|(room, _)| room.page.size());
        self.page_size = sizes.fold(Vec2::ZERO, Vec2::max);
        for (room, page) in placed {
            let corner = self.page_rect(page).min.to_vec2();
            let (floor, screen) = (room.floor.translate(corner), room.page.translate(corner));
            self.pages.insert(page);
            self.rooms.insert(room.id.clone(), PlacedRoom { floor, page: screen, ..room });
        }
    }

    /// Reads a sheet again only if it has changed.
    fn grid_of(&self, id: &str, doc: &RoomDoc, earlier: &Self) -> Result<Grid, Problem> {
        let unchanged = |room: &&PlacedRoom| {
            let workbook =
                |it: &Self| it.sources.workbook(&doc.grid_from.as_ref()?.file).map(Arc::as_ptr);
            workbook(self).is_some_and(|now| Some(now) == workbook(earlier))
                && (&doc.grid_from, &self.terrains) == (&room.doc.grid_from, &earlier.terrains)
        };
        match earlier.rooms.get(id).filter(unchanged) {
            Some(room) => Ok(room.grid.clone()),
            None => operations::grid_of(&self.sources, &self.terrains, id),
        }
    }

    fn pin_problems(&mut self) {
        for problem in self.snapshot.iter().flat_map(|snapshot| &snapshot.problems) {
            if let Some(room) = problem.place().room.as_ref().and_then(|id| self.rooms.get_mut(id))
            {
                room.problems.push(problem.clone());
            }
        }
    }

    /// The size of a room's page, unless its background says otherwise.
    pub fn page(&self) -> Vec2 {
        self.needs.page.map_or(PHONE, Vec2::from)
    }

    /// The world as it was last checked, which may be a few edits behind.
    pub fn world(&self) -> Option<&Arc<World>> {
        self.snapshot.as_ref().map(|snapshot| &snapshot.maps.world)
    }

    pub fn is_on(&self, tags: &[String]) -> bool {
        self.snapshot.as_ref().is_none_or(|snapshot| snapshot.variant.keeps(tags))
    }

    /// How long a walk of this many steps takes, if a step takes any set time.
    pub fn seconds(&self, steps: u64) -> Option<f64> {
        let settings = self.snapshot.as_ref().and_then(|it| it.tables.get("settings")?.row(0));
        let step = settings.and_then(|settings| settings.get("step_seconds").as_f64());
        let step = step.or(self.needs.has_visitors.then_some(1.0))?;
        Some((steps as f64 * step * 10.0).round() / 10.0)
    }

    /// A walk's length as the overlay writes it: in seconds, or else in steps.
    pub fn distance(&self, steps: u32) -> String {
        self.seconds(steps.into()).map_or_else(|| steps.to_string(), |it| it.to_string())
    }

    pub fn rules(&self) -> Rules<'_> {
        let (snapshot, layer) = (self.snapshot.as_deref(), self.layers.painted.as_deref());
        Rules { terrains: &self.terrains, needs: self.needs, snapshot, layer }
    }

    pub fn tileset(&self) -> Option<&Tileset> {
        Some(&self.snapshot.as_ref()?.maps.tileset)
    }

    pub fn object_types(&self) -> impl Iterator<Item = &ObjectType> {
        self.snapshot.iter().flat_map(|snapshot| snapshot.maps.object_types.iter())
    }

    /// The cells that the paint tools work on: the chosen layer's, or else the room's own.
    pub fn painted_grid(&self, room: &PlacedRoom) -> Grid {
        match self.layers.painted.as_ref().map(|name| room.doc.layer(name)) {
            None => room.grid.clone(),
            Some(None) => Grid::filled(room.grid.size(), FLOOR),
            Some(Some(layer)) => layer.grid.fitted(room.grid.size(), FLOOR),
        }
    }

    pub fn contents(&self, room: &str) -> Option<Contents> {
        let PlacedRoom { id, doc, grid, .. } = self.rooms.get(room)?;
        let (id, doc, grid) = (id.clone(), doc.clone(), grid.clone());
        Some(Contents { id, doc, grid, doors: self.doors.clone() })
    }

    /// Topmost first.
    pub fn things_at(&self, at: &Location) -> Vec<Thing> {
        self.contents(&at.room).map_or_else(Vec::new, |room| room.things_at(at.at, self.rules()))
    }

    pub fn area_of(&self, room: &str, thing: &Thing) -> Option<Area> {
        self.contents(room)?.find(thing, self.rules())
    }

    pub fn bounds_of(&self, selection: &Selection) -> Option<Area> {
        selection.bounds(&self.contents(&selection.room)?, self.rules())
    }

    pub fn footprint(&self, piece: &Piece) -> Area {
        self.rules().footprint(piece)
    }

    /// The groups that stand in some room.
    pub fn placed(&self) -> BTreeSet<&str> {
        let pieces = self.rooms.values().flat_map(|room| &room.doc.furniture);
        pieces.map(|piece| piece.group.as_str()).collect()
    }

    pub fn page_rect(&self, [x, y]: [i32; 2]) -> Rect {
        let corner = vec2(x as f32, y as f32) * (self.page_size + GAP);
        Rect::from_min_size(corner.to_pos2(), self.page_size)
    }

    pub fn page_at(&self, point: Pos2) -> [i32; 2] {
        let page = ((point.to_vec2() + vec2(GAP.x / 2.0, TITLE)) / (self.page_size + GAP)).floor();
        [page.x, page.y].map(|number| number.clamp(-1e6, 1e6) as i32)
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.rooms.values().map(PlacedRoom::card).reduce(Rect::union)
    }

    /// A room and one beside it, so that a door can be made between them without moving the view.
    pub fn with_neighbour(&self, room: &PlacedRoom) -> Rect {
        let Some([x, y]) = room.doc.page else { return room.card() };
        let on = |page| self.rooms.values().find(|other| other.doc.page == Some(page));
        let neighbour = [[x - 1, y], [x + 1, y], [x, y + 1], [x, y - 1]].into_iter().find_map(on);
        room.card().union(neighbour.unwrap_or(room).card())
    }

    pub fn locate(&self, point: Pos2) -> Option<Location> {
        let cell =
            |room: &PlacedRoom| Some(room.cell_at(point)).filter(|cell| room.grid.contains(*cell));
        self.rooms.values().find_map(|room| Some(Location::new(&room.id, cell(room)?)))
    }

    /// The room whose card or title is at this point.
    pub fn room_at(&self, point: Pos2) -> Option<&PlacedRoom> {
        self.rooms.values().find(|room| {
            let card = room.card();
            card.with_min_y(card.top() - TITLE).contains(point)
        })
    }

    pub fn is_walkable(&self, room: &PlacedRoom, cell: Cell) -> bool {
        room.grid.get(cell).is_some_and(|symbol| self.terrains.is_walkable(symbol))
    }
}

impl PlacedRoom {
    /// At the world's origin.
    fn new(id: &str, doc: &Arc<RoomDoc>, grid: Grid, screen: Vec2) -> Self {
        let cells = grid.size().map(i32::unsigned_abs);
        let frame = GridFrame::new(screen.into(), cells, doc.cell_size, doc.origin);
        let floor = frame.area(Cell::new(0, 0), cells).into();
        let page = Rect::from_min_size(Pos2::ZERO, screen);
        Self { id: id.to_owned(), doc: doc.clone(), grid, page, floor, problems: Vec::new() }
    }

    /// A clip, to be drawn as a room is.
    pub fn of_clip(clip: &Clip, floor: Rect) -> Self {
        let Contents { id, doc, grid, .. } = clip.contents.clone();
        Self { id, doc, grid, page: floor, floor, problems: Vec::new() }
    }

    /// All that is drawn of the room.
    pub fn card(&self) -> Rect {
        let fills_a_screen = self.doc.page.is_some() || self.doc.background.is_some();
        if fills_a_screen { self.page.union(self.floor) } else { self.floor }
    }

    pub fn cell_size(&self) -> f32 {
        self.floor.width() / self.grid.width() as f32
    }

    /// It may be off the grid.
    pub fn cell_at(&self, point: Pos2) -> Cell {
        let cells = ((point - self.floor.min) / self.cell_size()).floor();
        Cell::new(cells.x.clamp(-1e5, 1e5) as i32, cells.y.clamp(-1e5, 1e5) as i32)
    }

    pub fn nearest_cell(&self, point: Pos2) -> Cell {
        self.area().nearest(self.cell_at(point))
    }

    pub fn area(&self) -> Area {
        Area::of_grid(&self.grid)
    }

    pub fn rect(&self, area: Area) -> Rect {
        let pixels = |[x, y]: [i32; 2]| vec2(x as f32, y as f32) * self.cell_size();
        Rect::from_min_size(self.floor.min + pixels(area.at.into()), pixels(area.size))
    }

    pub fn title(&self) -> &str {
        let name = self.doc.name_in(language().code()).or(self.doc.name.as_deref());
        name.filter(|name| !name.is_empty()).unwrap_or(&self.id)
    }
}

/// Where each room is shown. Those with no page of their own wait in rows below the others.
fn pages(sources: &Sources) -> Vec<[i32; 2]> {
    let mut taken = BTreeSet::new();
    let own = sources.rooms().map(|(_, room)| room.page.filter(|page| taken.insert(*page)));
    let own: Vec<_> = own.collect();
    let left = taken.iter().map(|page| page[0]).min().unwrap_or(0);
    let top = taken.iter().map(|page| page[1] + 1).max().unwrap_or(0);
    let columns = ((own.len() - taken.len()) as f32 * 2.0).sqrt().ceil() as i32;
    let mut shelf = (0..).map(|slot| [left + slot % columns, top + slot / columns]);
    own.into_iter().filter_map(|page| page.or_else(|| shelf.next())).collect()
}
