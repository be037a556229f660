//! Tells whether a spreadsheet program has a file open.

use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Cause, Place, Problem};

/// Refuses a file that is open. Excel, WPS and LibreOffice each keep a lock file beside one. For a
/// CSV file Excel keeps none, and only holds the file itself.
pub fn check_not_open(file: &Path) -> Result<(), Problem> {
    let has_lock = |file: &Path| {
        let name = file.file_name().unwrap_or_default().display();
        let locks = [format!("~${name}"), format!(".~{name}"), format!(".~lock.{name}#")];
        locks.iter().any(|lock| file.with_file_name(lock).exists())
    };
    let is_marked = has_lock(file) || disk::link_target(file).is_ok_and(|target| has_lock(&target));
    match is_marked || disk::is_held_open(file) {
        true => Err(Problem::error("open-elsewhere")
            .because(Cause::OpenElsewhere)
            .at(Place::path(file))),
        false => Ok(()),
    }
}
