//! What one panel may ask of another, or of the shell.

use std::path::PathBuf;

use bistro_base::problems::{Place, Problem};
use bistro_pipeline::balance::{HeatMap, RecordingFile};
use bistro_pipeline::review::Unmerged;
use bistro_pipeline::write_back::rename::Thing;

use super::PanelContext;

/// The shell carries it out at the end of the frame, and brings the panel concerned to the front.
pub enum Request {
    /// Shows a place in the panel that edits it.
    Reveal(Place),
    /// Shows a sprite in the art panel.
    ShowSprite(String),
    /// Lays a heat map over the map, or with `None` takes it off.
    ShowHeat(Option<HeatMap>),
    /// Replaces the heat map, and leaves the map where it is.
    UpdateHeat(HeatMap),
    /// Has the map paint with the terrain of this symbol.
    ChooseTerrain(char),
    /// Has the map's stamp tool start with the stamp of this name.
    ChooseStamp(String),
    /// Plays a recording in the preview.
    OpenRecording(RecordingFile),
    ShowProblems,
    ShowBalance,
    /// Replaces the missed goals under Problems, and leaves that panel where it is.
    ListGoalProblems(Vec<Problem>),
    /// Tells the balance panel the name of the number that is selected, and leaves it where it is.
    SelectCell(Option<String>),
    /// Opens the dialog for a new goal.
    AddGoal,
    /// Opens `bistro.toml` or a scenario as text.
    EditText(Place),
    /// Shows the project panel's page for a top-level key of `bistro.toml`.
    ShowSettings(&'static str),
    /// Has the project panel's list of uses be of this thing, and leaves the panel where it is.
    ListUses(Thing),
    /// Has whatever shows the first show the second, which it has just become.
    Renamed(Thing, Thing),
    /// Saves, and then tells git that this file, which has just been merged, is resolved.
    SaveMerged(Unmerged),
    /// Opens another project, after asking about unsaved work.
    OpenProject(PathBuf),
    /// Opens a file or a folder in the system's own program for it.
    OpenOutside(PathBuf),
}

/// A modal window over an open project. Draw it with `look::modal`.
pub trait Dialog {
    /// Returns whether it is to stay open.
    fn show(&mut self, ctx: &egui::Context, cx: &mut PanelContext) -> bool;

    /// Whether closing the editor now would lose what was typed here, or what it has to tell.
    fn needs_answer(&self) -> bool {
        false
    }

    /// Whether background work is under way. Tests wait for it.
    fn is_busy(&self) -> bool {
        false
    }
}

/// All that was asked for during one frame.
#[derive(Default)]
pub(crate) struct Outbox {
    pub requests: Vec<Request>,
    pub dialogs: Vec<Box<dyn Dialog>>,
    /// Each with its small print, if it has any.
    pub notices: Vec<(String, Option<String>)>,
    pub warnings: Vec<String>,
    pub problems: Vec<Problem>,
}
