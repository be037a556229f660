//! Tells whether a spreadsheet program has a file open.

use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Cause, Place, Problem};

/// Excel, WPS and LibreOffice each keep a lock file beside the one they have open.
pub fn is_open_in_a_spreadsheet(file: &Path) -> bool {
    let has_lock = |file: &Path| {
        let name = file.file_name().unwrap_or_default().display();
        let locks = [format!("~${name}"), format!(".~{name}"), format!(".~lock.{name}#")];
        locks.iter().any(|lock| file.with_file_name(lock).exists())
    };
    has_lock(file) || disk::link_target(file).is_ok_and(|target| has_lock(&target))
}
