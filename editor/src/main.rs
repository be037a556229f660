//! The `bistro-editor` command.

// Without this, Windows would open a console beside the editor.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    bistro_editor::cli::main(std::env::args_os())
}
