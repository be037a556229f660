//! The project folder, `bistro.toml`, and the command line as a whole.

mod catalogues;
mod commands;
mod config;
mod faults;
mod frozen;
mod in_game;
mod languages;
mod logs;
mod reports;
mod saving;
mod toml_file;
mod units;
mod variants;
mod watching;
mod writers;
