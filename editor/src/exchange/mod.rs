//! Dialogs that bring a room in from another program, and write one out.

mod export;
mod import;
mod thumbnail;

pub use export::ExportRoomDialog;
pub use import::ImportRoomDialog;
