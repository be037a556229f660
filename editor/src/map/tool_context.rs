//! What the map's tools work with: the project, and what the user has chosen.

use std::collections::VecDeque;
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::config::{FLOOR, WALL};
use bistro_pipeline::maps::{QUEUE, operations};
use bistro_pipeline::project::Sources;
use bistro_pipeline::room_files::Grid;
use bistro_pipeline::selection::{self, Clip, Marks, Rules, Selection, Thing};

use super::layer_choice::LayerChoice;
use super::scene::{PlacedRoom, Scene};
use super::things::kind_of_marks;
use super::tools::ToolKind;
use super::waiting::Waiting;
use crate::panel::PanelContext;
use crate::tables::PickedFields;

/// The user's choices, which outlast a change of tool. None of them is an edit.
pub(super) struct ToolOptions {
    pub tool: ToolKind,
    /// The tool that the picker and the palette hand back.
    pub painting_tool: ToolKind,
    pub terrain: char,
    pub layers: LayerChoice,
    pub group: String,
    pub object_type: String,
    pub marker: String,
    pub route: String,
    pub stamp: String,
    /// The room that was last worked in.
    pub room: String,
    pub selection: Selection,
    /// Those of the selected object.
    pub picked_fields: PickedFields,
    pub floating: Option<Floating>,
    pub waiting: VecDeque<Waiting>,
    /// The ends of the walk that is shown.
    pub probed: Option<[Location; 2]>,
}

/// What follows the pointer until a click puts it down.
#[derive(Clone)]
pub(super) struct Floating {
    pub clip: Arc<Clip>,
    /// Its name, if it is a stamp, which stays on the pointer.
    pub stamp: Option<String>,
}

impl Default for ToolOptions {
    fn default() -> Self {
        Self {
            tool: ToolKind::Move,
            painting_tool: ToolKind::Brush,
            terrain: WALL,
            layers: LayerChoice::default(),
            group: String::new(),
            object_type: String::new(),
            picked_fields: PickedFields::default(),
            marker: String::new(),
            route: String::new(),
            room: String::new(),
            stamp: String::new(),
            selection: Selection::default(),
            floating: None,
            waiting: VecDeque::new(),
            probed: None,
        }
    }
}

impl ToolOptions {
    /// A new tool starts with nothing selected, unless its job is to move what is.
    pub fn take(&mut self, tool: ToolKind) {
        if ![self.tool, ToolKind::Move, ToolKind::Select].contains(&tool) {
            self.selection = Selection::default();
        }
        if self.tool != tool {
            self.floating = None;
        }
        self.tool = tool;
        if tool.lays_terrain() {
            self.painting_tool = tool;
        }
    }

    pub fn choose_terrain(&mut self, symbol: char) {
        self.terrain = symbol;
        self.take(self.painting_tool);
    }

    /// Puts the chosen stamp on the pointer, if it can be read.
    pub fn pick_up_stamp(&mut self, scene: &Scene) {
        let stamp = scene.stamps.iter().find(|stamp| stamp.name == self.stamp);
        let clip = stamp.and_then(|stamp| stamp.clip.clone().ok());
        self.floating = clip.map(|clip| Floating { clip, stamp: Some(self.stamp.clone()) });
    }

    pub fn current_room<'a>(&self, scene: &'a Scene) -> Option<&'a PlacedRoom> {
        scene.rooms.get(&self.room)
    }

    /// Starts the marker and route tools on names that mean something in this project.
    pub fn choose_first_names(&mut self, scene: &Scene) {
        let first = |kind: Marks| {
            let mut names = scene.rooms.values().flat_map(|room| kind.of(&room.doc).keys());
            names.next().cloned().unwrap_or_default()
        };
        let marker = scene.needs.markers.first().map(|kind| kind.name.to_owned());
        self.marker = marker.unwrap_or_else(|| first(Marks::Markers));
        self.route = if scene.needs.has_visitors { QUEUE.to_owned() } else { first(Marks::Routes) };
    }

    /// Lets go of whatever an edit or an undo has taken away.
    pub fn follow(&mut self, scene: &Scene) {
        if self.current_room(scene).is_none() {
            let first = scene.rooms.values().find(|placed| placed.doc.page == Some([0, 0]));
            let first = first.or(scene.rooms.values().next());
            self.room = first.map(|placed| placed.id.clone()).unwrap_or_default();
        }
        if scene.terrains.by_symbol(self.terrain).is_none() {
            self.terrain = WALL;
        }
        let exists = |name: &String| scene.rooms.values().any(|it| it.doc.layer(name).is_some());
        self.layers.painted.take_if(|name| !exists(name));
        self.layers.hidden.retain(exists);
        if scene.rules().object_type(&self.object_type).is_none() {
            let first = scene.object_types().next().map(|kind| kind.name.clone());
            self.object_type = first.unwrap_or_default();
        }
        match scene.contents(&self.selection.room) {
            Some(room) => self.selection.keep_within(&room, scene.rules()),
            None => self.selection = Selection::default(),
        }
        if !scene.stamps.iter().any(|stamp| stamp.name == self.stamp) {
            self.floating.take_if(|floating| floating.stamp.is_some());
        }
    }

    /// The tool in hand, unless there is something on the pointer to put down first.
    pub fn active_tool(&self) -> ToolKind {
        if self.floating.is_some() { ToolKind::Stamp } else { self.tool }
    }
}

/// How an edit enters the history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// As a step of its own.
    Whole,
    /// Added to the drag in progress.
    Onward,
    /// In place of what the drag has done so far.
    Afresh,
}

pub(super) struct ToolContext<'a, 'd> {
    pub cx: &'a mut PanelContext<'d>,
    /// As it was at the start of this frame.
    pub scene: &'a Scene,
    pub tool_options: &'a mut ToolOptions,
}

impl ToolContext<'_, '_> {
    /// `None` if the change was refused, which the user has been told, or the drag was cancelled.
    pub fn edit<T>(
        &mut self,
        step: Step,
        name: String,
        change: impl FnOnce(&mut Sources) -> Result<T, Problem>,
    ) -> Option<T> {
        let outcome = self.attempt(step, name, change)?;
        self.cx.or_report(outcome)
    }

    /// Like [`edit`](Self::edit), but leaves it to the caller to say why `change` failed.
    pub fn attempt<T>(
        &mut self,
        step: Step,
        name: String,
        change: impl FnOnce(&mut Sources) -> Result<T, Problem>,
    ) -> Option<Result<T, Problem>> {
        let mut outcome = None;
        let attempt = |draft: &mut Sources| {
            let mut trial = draft.clone();
            if outcome.insert(change(&mut trial)).is_ok() {
                *draft = trial;
            }
        };
        let allowed = match step {
            Step::Whole => self.cx.edit(name, attempt),
            Step::Onward => self.cx.gesture(name, attempt),
            Step::Afresh => self.cx.gesture_afresh(name, attempt),
        };
        outcome.filter(|_| allowed)
    }

    /// Changes what is selected, and then selects what `change` returns.
    pub fn change_selection(
        &mut self,
        step: Step,
        name: String,
        change: impl FnOnce(&mut Sources, Rules, &Selection) -> Result<Selection, Problem>,
    ) {
        let (rules, selection) = (self.scene.rules(), self.tool_options.selection.clone());
        if let Some(changed) = self.edit(step, name, |draft| change(draft, rules, &selection)) {
            self.tool_options.selection = changed;
        }
    }

    /// Changes the cells of a room or its chosen layer, and returns whether that was allowed.
    pub fn paint(
        &mut self,
        step: Step,
        name: String,
        room: &str,
        change: impl FnOnce(&mut Grid),
    ) -> bool {
        let scene = self.scene;
        self.edit(step, name, |draft| repaint(draft, scene, room, change)).is_some()
    }

    /// Adds a marker or a waypoint at `index`, or at the end if there are fewer, and selects it.
    pub fn add_point(&mut self, kind: Marks, name: String, at: &Location, index: usize) {
        let step = tr!("map-step-add", thing = kind_of_marks(kind));
        self.change_selection(Step::Whole, step, |draft, _, _| {
            Ok(selection::add_point(draft, kind, name, at, index))
        });
    }

    /// The topmost thing at a place that is of the wanted sort.
    pub fn thing_at(&self, at: &Location, wanted: impl Fn(&Thing) -> bool) -> Option<Thing> {
        self.scene.things_at(at).into_iter().find(wanted)
    }

    pub fn terrain_name(&self, symbol: char) -> String {
        self.scene.terrains.by_symbol(symbol).map(|terrain| terrain.label()).unwrap_or_default()
    }
}

/// Works from the draft rather than the scene, which lacks this frame's earlier edits. A ragged
/// grid becomes the rectangle that the map shows.
fn repaint(
    draft: &mut Sources,
    scene: &Scene,
    room: &str,
    change: impl FnOnce(&mut Grid),
) -> Result<(), Problem> {
    let grid = operations::grid_of(draft, &scene.terrains, room)?;
    if let Some((name, room)) =
        scene.layers.painted.as_ref().and_then(|it| Some((it, draft.room_mut(room)?)))
    {
        change(room.layer_to_paint(name, grid.size()));
        return Ok(());
    }
    let mut grid = grid.fitted(grid.size(), FLOOR);
    change(&mut grid);
    operations::set_grid(draft, &scene.terrains, room, grid)
}
