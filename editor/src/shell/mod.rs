//! The window around the panels: the dock, the menus and keys, and opening, saving and leaving.

mod actions;
mod background_work;
mod command_palette;
mod commands;
mod dock;
mod drops;
mod editor;
mod export;
mod held_commands;
mod history_panel;
mod keys;
mod launch;
mod layout;
mod leave_project;
mod menu_bar;
mod panels;
mod personal;
mod project_dialogs;
mod questions;
mod screenshot;
mod shortcuts;
mod status_bar;
mod text_dialog;
mod toasts;
mod variants;
mod welcome;
mod workspace;

pub use commands::{Entry, Menu};
pub use editor::Editor;
pub(crate) use launch::Launch;
pub use panels::{Panels, Tab};
pub use workspace::Workspace;
