//! Bistro's restaurant game: a bundle in, a game out. It touches no file, clock or thread.
//!
//! - [`content`]: rooms, tables and settings, checked once.
//! - [`nav`]: walks across rooms and doors.
//! - [`game`]: the rules, saves and recordings.
//! - [`player`]: simulated players.
//! - `view`, with the feature of that name: draws a game into an `egui::Ui`.
//!
//! ```no_run
//! use bistro_runtime::content::{Content, Millis};
//! use bistro_runtime::game::{Command, Game, Save, migrate};
//!
//! let content = Content::from_bundle(|path| std::fs::read(format!("build/{path}")).ok())?;
//! let mut game = Game::new(content.clone(), 1);
//! game.apply(Command::Invite, |_, _| {})?;
//! game.advance_to(Millis(60_000), |at, event| println!("{at:?}: {event:?}"));
//!
//! let file = game.save().to_json();
//! let (loaded, _gone) = migrate(&Save::from_json(file.as_bytes())?, content);
//! assert_eq!(loaded.hash(), game.hash());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod content;
mod format;
pub mod game;
pub mod nav;
pub mod player;
#[cfg(feature = "view")]
pub mod view;

pub use format::{FORMAT, FormatError};
