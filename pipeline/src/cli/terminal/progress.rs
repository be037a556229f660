//! Shows how far a job has come, and lets Ctrl-C stop a long one.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_base::words::Language;
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::{note, plain};
use crate::config::spoken;

const TICK: Duration = Duration::from_millis(120);
/// Where standard error is a log: when its first line comes, and the time between the others.
const FIRST_LINE: Duration = Duration::from_secs(2);
const BETWEEN_LINES: Duration = Duration::from_secs(10);

/// While this is set, Ctrl-C ends the program as usual. Otherwise it only sets this.
static ENDS_PROGRAM: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let ends = Arc::new(AtomicBool::new(true));
    // Without the handlers, Ctrl-C still ends the program.
    let _ = flag::register_conditional_default(SIGINT, ends.clone())
        .and_then(|_| flag::register(SIGINT, ends.clone()));
    ends
});

/// Only a long job shows its time left and can be stopped. Also says whether it was.
pub(super) fn watch<T>(label: &str, is_long: bool, job: impl FnOnce(&Progress) -> T) -> (T, bool) {
    let (progress, language) = (&Progress::default(), Language::current());
    let (running, finished) = mpsc::channel::<()>();
    if is_long {
        ENDS_PROGRAM.store(false, SeqCst);
    }
    let result = std::thread::scope(|scope| {
        scope.spawn(move || {
            language.make_current();
            show(&plain(label), is_long, progress, &finished);
        });
        let _running = running;
        job(progress)
    });
    (result, is_long && ENDS_PROGRAM.swap(true, SeqCst))
}

fn show(label: &str, is_long: bool, progress: &Progress, finished: &Receiver<()>) {
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg}");
    let bar = ProgressBar::new(STEPS).with_prefix(label.to_owned());
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (began, mut next_line) = (Instant::now(), FIRST_LINE);
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let (share, spent) = (f64::from(progress.fraction()), began.elapsed());
        let percent = (share * 100.0) as u32;
        let left = || spoken((spent.as_secs_f64() * (1.0 - share) / share).ceil());
        let words = match is_long && share > 0.0 {
            true => tr!("lab-time-left", percent = percent, time = left()),
            false => format!("{percent}%"),
        };
        if is_long && ENDS_PROGRAM.load(SeqCst) {
            progress.cancel();
        } else if is_long && bar.is_hidden() && spent >= next_line {
            note(format!("{label}: {words}"));
            next_line = spent + BETWEEN_LINES;
        }
        bar.set_position((share * STEPS as f64) as u64);
        bar.set_message(words);
    }
    bar.finish_and_clear();
}
