//! Files that another program has open. Only on Windows does that stand in a writer's way.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

const ERROR_ACCESS_DENIED: i32 = 5;
const ERROR_SHARING_VIOLATION: i32 = 32;

/// A virus scanner or a search index opens each new file, and has usually let go by then.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn is_in_use(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
}

/// Whether another program has the file open and lets nobody else write it, as Excel does.
pub fn is_held_open(file: &Path) -> bool {
    cfg!(windows) && File::options().write(true).open(file).is_err_and(|error| is_in_use(&error))
}

/// Renames a file or a folder, and waits for a program that is in the way only for a moment.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let start = Instant::now();
    loop {
        let Err(error) = fs::rename(from, to) else { return Ok(()) };
        // This is all that Windows says of an open target, or of a folder with an open file in it.
        let is_denied = cfg!(windows) && error.raw_os_error() == Some(ERROR_ACCESS_DENIED);
        if (is_denied || is_in_use(&error)) && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(20));
        } else if is_denied && (from.is_dir() || is_held_open(to)) {
            return Err(io::Error::from_raw_os_error(ERROR_SHARING_VIOLATION));
        } else {
            return Err(error);
        }
    }
}
