//! What one panel may ask of another, or of the shell.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bistro_base::problems::{Place, Problem};

use super::Desk;

/// The shell carries it out at the end of the frame, and brings the panel concerned to the front.
pub enum Request {
    /// Shows a place in the panel that edits it.
    Reveal(Place),
    /// Shows a sprite in the art panel.
    ShowSprite(String),
    /// Lays foot traffic over the map, or with `None` takes it off.
    ShowTraffic(Option<Traffic>),
    /// Replaces the foot traffic on the map, and leaves the map where it is.
    UpdateTraffic(Traffic),
    /// Plays a recording in the preview.
    OpenRecording(Box<bistro_runtime::game::Recording>),
    ShowProblems,
    /// Opens another project, after asking about unsaved work.
    OpenProject(PathBuf),
    /// Opens a file or a folder in the system's own program for it.
    OpenOutside(PathBuf),
}

/// How often customers stepped on each cell, by room id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    pub steps: BTreeMap<String, BTreeMap<[i32; 2], u64>>,
}

/// A modal window over an open project. Draw it with [`look::modal`](crate::look::modal).
pub trait Dialog {
    /// Returns whether it is to stay open.
    fn show(&mut self, ctx: &egui::Context, desk: &mut Desk) -> bool;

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
    pub notices: Vec<String>,
    pub warnings: Vec<String>,
    pub problems: Vec<Problem>,
}
