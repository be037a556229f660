//! The editor's command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use bistro_base::words::Language;
use clap::Parser;

use crate::shell::Launch;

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

/// Opens the window that `args` ask for. The first of them is the program's name.
pub fn main(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let Args { dir, play, screenshot } = Args::try_parse_from(args).unwrap_or_else(|usage| {
        show_if_unseen(&usage.to_string());
        usage.exit()
    });
    Language::of_system().make_current();
    crate::jobs::put_window_first();
    match (Launch { folder: dir, play, screenshot }).run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            show_if_unseen(&failure.to_string());
            ExitCode::from(2)
        }
    }
}

/// A window program on Windows has no console, so it would end without a word.
fn show_if_unseen(message: &str) {
    #[cfg(windows)]
    let is_unseen = std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    let is_unseen = false;
    if is_unseen {
        rfd::MessageDialog::new().set_title("Bistro").set_description(message).show();
    }
}
