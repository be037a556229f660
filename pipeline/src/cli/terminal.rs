//! Standard output and standard error: colour only where it is wanted, and no panic on a closed pipe.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Outcome;
use crate::disk;
use crate::problems::Place;
use crate::progress::Progress;

/// How to print a result.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
}

/// Prints a result and a line end. The text may be styled with `anstyle`.
pub(super) fn say(text: impl std::fmt::Display) -> Outcome {
    printed(writeln!(anstream::stdout(), "{text}"))
}

pub(super) fn say_json(value: &impl serde::Serialize) -> Outcome {
    stream(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a result byte for byte.
pub(super) fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    printed(write(&mut out).and_then(|()| out.flush()))
}

/// Prints a note and a line end on standard error.
pub(super) fn note(text: impl std::fmt::Display) {
    // There is nowhere left to report this failure.
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn printed(result: io::Result<()>) -> Outcome {
    match result {
        // A reader such as `head` has seen enough, which changes nothing about the exit status.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(disk::unwritable(&error).at(Place::file("stdout")).into())
        }
        _ => Ok(()),
    }
}

/// Users' text, with the control characters that could steer a terminal made visible.
pub(super) fn plain(text: &str) -> String {
    let visible = |c: char| match c {
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(visible).collect()
}

/// Runs `job`, with a bar on standard error if that is a terminal and the job is not quick.
pub(super) fn with_progress<T>(label: &str, job: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
            let bar = ProgressBar::no_length()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            let tick = Duration::from_millis(120);
            while finished.recv_timeout(tick) == Err(RecvTimeoutError::Timeout) {
                let (done, total) = progress.count();
                bar.set_length(total as u64);
                bar.set_position(done as u64);
                bar.set_message(label.to_owned());
            }
            bar.finish_and_clear();
        });
        let _running = running;
        job(progress)
    })
}
