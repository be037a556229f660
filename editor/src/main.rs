//! The `bistro-editor` command.

// Without this, Windows would open a console beside the editor.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;
use std::process::ExitCode;

use bistro_base::words::Language;
use bistro_editor::shell::Launch;
use clap::Parser;

/// Edit a Bistro project, and play it as you go
#[derive(Parser)]
#[command(name = "bistro-editor", version, after_help = EXAMPLES)]
struct Args {
    /// The project's folder [default: a scratch copy of the sample restaurant]
    dir: Option<PathBuf>,
    /// Show only the game. DIR may then be an exported bundle
    #[arg(long)]
    play: bool,
    /// Save a picture of the window once it has loaded, and exit
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  bistro-editor                        Try the sample restaurant
  bistro-editor my-game                Edit a project
  bistro-editor my-game/build --play   Play an exported bundle

Environment:
  BISTRO_LANG   en or zh-CN, in place of the system's language
  BISTRO_HOME   The folder for preferences, saved games and the scratch copy";

fn main() -> ExitCode {
    let Args { dir, play, screenshot } = Args::parse();
    Language::of_system().make_current();
    match (Launch { folder: dir, play, screenshot }).run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::from(2)
        }
    }
}
