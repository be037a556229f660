//! Prints what was played, and writes its report.

use std::path::Path;

use bistro_base::{disk, tr};

use super::{Failure, Outcome, terminal};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

/// `stopped` says how much was done, if Ctrl-C stopped the work.
pub(super) fn print(
    format: Format,
    json: &impl serde::Serialize,
    text: impl FnOnce() -> String,
    csv: impl FnOnce() -> String,
    stopped: Option<String>,
) -> Outcome {
    match format {
        Format::Text => terminal::say(text()),
        Format::Json => terminal::say_json_so_far(json, stopped.is_some()),
        Format::Csv => {
            terminal::stream(terminal::Syntax::Text, |out| out.write_all(csv().as_bytes()))
        }
    }?;
    stopped.map_or(Ok(()), |how_far| Err(Failure::Stopped(how_far)))
}

pub(super) fn write_report(
    path: &Path,
    csv: impl FnOnce() -> String,
    html: impl FnOnce() -> String,
) -> Outcome {
    match path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        // Without the byte-order mark, Excel reads Chinese names in the system's code page.
        true => write(path, &format!("\u{feff}{}", csv())),
        false => write(path, &html()),
    }
}

pub(super) fn write(path: &Path, text: &str) -> Outcome {
    disk::write(path, text.as_bytes())?;
    terminal::note(tr!("balance-wrote", file = path.display()));
    Ok(())
}
