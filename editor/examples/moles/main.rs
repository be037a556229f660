//! Whack-a-mole: a whole game, with Bistro's command line and editor around it.
//! `docs/programmers/adding-a-game.md` goes through it step by step.

pub mod balance;
pub mod computer;
pub mod content;
pub mod definition;
pub mod inspect;
pub mod simulation;
pub mod view;

bistro_base::catalogue![in "examples/moles/locales": "moles"];

fn main() -> std::process::ExitCode {
    bistro_editor::games::add(&definition::Moles);
    match std::env::args_os().nth(1) {
        Some(word) if word == "edit" => bistro_editor::cli::main(std::env::args_os().skip(1)),
        _ => bistro_pipeline::cli::main(),
    }
}
