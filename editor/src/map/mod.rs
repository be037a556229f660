//! The map panel: every room at its page, edited in place.
//!
//! Each frame the [`Scene`] is brought up to date with the project, `input` hands the pointer to
//! the tool in hand, which asks the panel's context for edits, and `canvas` has the scene drawn.

mod actions;
mod bars;
mod canvas;
mod commands;
mod dialogs;
mod draw;
mod furniture_palette;
mod input;
mod layer_choice;
mod layer_edits;
mod reach;
mod scene;
mod selection_edits;
mod side;
mod stamps;
mod things;
mod tool_context;
mod tools;
mod waiting;
mod walk;

use std::collections::BTreeSet;
use std::sync::Arc;

use bistro_base::problems::{Place, Severity};
use bistro_base::tr;
use bistro_engine::world::{Location, World};
use bistro_pipeline::balance::HeatMap;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::selection::{Clip, Selection};
use egui::{Frame, Pos2, Ui};

pub use commands::{MapCommand, ViewOption};
pub use draw::colours::NameColours;
pub use tools::ToolKind;

use crate::jobs::Latest;
use crate::look;
use crate::panel::{Camera, Panel, PanelContext, Request, Status};
use draw::CellArt;
use input::PointerState;
use reach::Reach;
use scene::{PlacedRoom, Scene};
use tool_context::{ToolContext, ToolOptions};
use walk::ProbedWalk;

bistro_base::catalogue!["objects"];

/// A revealed cell is shown at least this large, in points.
const LEGIBLE_CELL: f32 = 14.0;

/// Room around what is fitted, for titles, rulers and the buttons that add rooms.
const MARGIN: f32 = 48.0;

pub struct MapPanel {
    scene: Scene,
    tool_options: ToolOptions,
    pointer_state: PointerState,
    camera: Camera,
    shown: BTreeSet<ViewOption>,
    cell_art: CellArt,
    reach: Latest<Arc<World>, Option<Reach>>,
    walk: ProbedWalk,
    heat: Option<HeatMap>,
    /// The steps on its busiest cell.
    hottest: u64,
    /// For Paste in a menu, which cannot read the system's clipboard.
    copied: Option<Arc<Clip>>,
    /// What to bring into view once the canvas has a size and the scene is current.
    pending_focus: Option<PendingFocus>,
}

enum PendingFocus {
    FirstView,
    Place(Place),
    HottestRoom,
}

impl Default for MapPanel {
    fn default() -> Self {
        Self {
            scene: Scene::default(),
            tool_options: ToolOptions::default(),
            pointer_state: PointerState::default(),
            camera: Camera::new(MARGIN),
            shown: ViewOption::AT_FIRST.into(),
            cell_art: CellArt::default(),
            reach: Latest::default(),
            walk: ProbedWalk::default(),
            heat: None,
            hottest: 0,
            copied: None,
            pending_focus: Some(PendingFocus::FirstView),
        }
    }
}

impl MapPanel {
    /// Lays a heat map over the rooms, or takes it off.
    pub(crate) fn show_heat(&mut self, heat: Option<HeatMap>) {
        // Fresh figures do not bring back an overlay that the user has hidden.
        if heat.is_some() != self.heat.is_some() {
            self.set_shown(ViewOption::Heat, heat.is_some());
            if heat.is_some() {
                self.pending_focus = Some(PendingFocus::HottestRoom);
            }
        }
        let rooms = heat.iter().flat_map(|heat| heat.counts.values());
        self.hottest = rooms.flat_map(|room| room.values().copied()).max().unwrap_or(0);
        self.heat = heat;
    }

    pub(crate) fn choose_terrain(&mut self, symbol: char) {
        self.tool_options.choose_terrain(symbol);
    }

    pub(crate) fn choose_stamp(&mut self, name: String) {
        self.tool_options.stamp = name;
    }

    /// The heat map that is laid over the rooms.
    pub fn heat(&self) -> Option<&HeatMap> {
        self.heat.as_ref().filter(|_| self.shows(ViewOption::Heat))
    }

    /// The room that was last worked in.
    pub fn current_room(&self) -> Option<&str> {
        self.tool_options.current_room(&self.scene).map(|room| room.id.as_str())
    }

    /// The middle of a cell in the window, as the map was last drawn. It may be out of view.
    pub fn cell_position(&self, room: &str, cell: [i32; 2]) -> Option<Pos2> {
        let rect = self.scene.rooms.get(room)?.rect(Area::of_cell(cell.into()));
        Some(self.camera.to_screen() * rect.center())
    }

    fn shows(&self, option: ViewOption) -> bool {
        self.shown.contains(&option)
    }

    fn set_shown(&mut self, option: ViewOption, on: bool) {
        // The two heat maps share their colours, so they take turns.
        self.shown.retain(|other| *other != option && !(on && other.is_heat() && option.is_heat()));
        self.shown.extend(on.then_some(option));
    }

    fn reach(&self) -> Option<&Reach> {
        self.reach.answer()?.as_ref()
    }

    fn refresh(&mut self, cx: &PanelContext) {
        let was_checked = self.scene.world().is_some();
        if self.scene.refresh(cx) {
            // The first check brings the art, which may give rooms another shape.
            if !was_checked && self.camera.is_fitted() {
                self.pending_focus.get_or_insert(PendingFocus::FirstView);
            }
            self.cell_art.follow(&self.scene);
            self.tool_options.follow(&self.scene);
        }
        self.scene.layers.clone_from(&self.tool_options.layers);
    }

    fn go_to_pending_focus(&mut self) {
        match self.pending_focus.take_if(|_| !self.scene.rooms.is_empty()) {
            Some(PendingFocus::FirstView) => {
                self.tool_options.choose_first_names(&self.scene);
                self.first_view();
            }
            Some(PendingFocus::Place(place)) => self.go_to(&place),
            Some(PendingFocus::HottestRoom) => self.go_to_hottest_room(),
            None => {}
        }
    }

    fn go_to_hottest_room(&mut self) {
        let rooms = self.heat.iter().flat_map(|heat| &heat.counts);
        let hottest = rooms.max_by_key(|(_, counts)| counts.values().max());
        let Some(placed) = hottest.and_then(|(room, _)| self.scene.rooms.get(room)) else { return };
        if !self.camera.shows(placed.card()) {
            self.camera.fit(placed.card());
            self.tool_options.room = placed.id.clone();
        }
    }

    /// The whole world, unless its cells would be too small to paint.
    fn first_view(&mut self) {
        self.fit_world();
        let is_small = |room: &&PlacedRoom| room.cell_size() * self.camera.zoom() < LEGIBLE_CELL;
        if let Some(room) = self.tool_options.current_room(&self.scene).filter(is_small) {
            self.camera.fit(room.card());
        }
    }

    fn fit_world(&mut self) {
        if let Some(bounds) = self.scene.bounds() {
            self.camera.fit(bounds);
        }
    }

    fn go_to(&mut self, place: &Place) {
        let Some(room) = &place.room else { return };
        let Some(placed) = self.scene.rooms.get(room) else { return };
        let select = |at: Location| match self.scene.things_at(&at).into_iter().next() {
            Some(thing) => Selection::of_thing(room, thing),
            None => Selection::of_cells(room, Area::of_cell(placed.area().nearest(at.at))),
        };
        let at = place.at.map(|cell| Location::new(room, cell.into()));
        self.tool_options.selection = at.map(select).unwrap_or_default();
        self.tool_options.room = placed.id.clone();
        let Some(area) = self.scene.bounds_of(&self.tool_options.selection) else {
            if !self.camera.shows(placed.card()) {
                self.camera.fit(self.scene.with_neighbour(placed));
            }
            return;
        };
        let is_legible = |camera: &Camera| placed.cell_size() * camera.zoom() >= LEGIBLE_CELL;
        if !(self.camera.shows(placed.rect(area)) && is_legible(&self.camera)) {
            self.camera.fit(placed.card());
        }
        if !is_legible(&self.camera) {
            self.camera.look_at(placed.rect(area).center(), LEGIBLE_CELL / placed.cell_size());
        }
    }

    /// Says why a room or the doors are missing from the map.
    fn banner(&self, ui: &mut Ui, cx: &mut PanelContext) {
        let Some(problem) = self.scene.unshown.first() else { return };
        look::banner(ui, Severity::Error, &problem.to_string(), |ui| {
            if ui.link(tr!("map-show-problems")).clicked() {
                cx.request(Request::ShowProblems);
            }
        });
    }
}

impl Panel for MapPanel {
    type Command = MapCommand;

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        self.refresh(cx);
        ui.spacing_mut().item_spacing.y = 0.0;
        self.tool_bar(ui, cx);
        self.banner(ui, cx);
        if self.scene.rooms.is_empty() {
            return self.without_rooms(ui, cx);
        }
        egui::Panel::bottom("map status").frame(Frame::NONE).show(ui, |ui| self.status_line(ui));
        if self.shows(ViewOption::Inspector) {
            let side = egui::Panel::right("map side").frame(Frame::NONE).resizable(false);
            side.exact_size(side::WIDTH).show(ui, |ui| self.side(ui, cx));
        }
        self.canvas(ui, cx);
    }

    fn run(&mut self, command: MapCommand, cx: &mut PanelContext) {
        self.refresh(cx);
        self.run_command(command, cx);
    }

    fn status(&self, command: MapCommand, _: &PanelContext) -> Status {
        self.status_of(command)
    }

    fn reveal(&mut self, place: &Place, cx: &PanelContext) {
        let is_there =
            |name: &&str| place.file == Some(bistro_pipeline::selection::stamps::path(name));
        if let Some(name) = cx.sources.stamps().map(|(name, _)| name).find(is_there) {
            self.tool_options.take(ToolKind::Stamp);
            return name.clone_into(&mut self.tool_options.stamp);
        }
        self.pending_focus = Some(PendingFocus::Place(place.clone()));
    }

    /// A hidden map starts no work, but finishes what it was told to do.
    fn tick(&mut self, cx: &mut PanelContext) {
        if !self.tool_options.waiting.is_empty() && !cx.document.is_dragging() {
            self.refresh(cx);
            let tool_options = &mut self.tool_options;
            ToolContext { cx, scene: &self.scene, tool_options }.go_on_with_waiting();
        }
        self.reach.collect();
        self.walk.collect();
    }

    fn is_busy(&self) -> bool {
        self.reach.is_busy() || self.walk.is_busy() || !self.tool_options.waiting.is_empty()
    }
}
