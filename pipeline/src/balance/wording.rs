//! The runtime's errors about saves and recordings, as problems.

use bistro_base::problems::Problem;
use bistro_runtime::game::Gone;
use bistro_runtime::{FORMAT, FormatError};

/// Why a save, a recording or a file of a bundle cannot be read. The caller gives it a place.
pub fn format_problem(error: &FormatError) -> Problem {
    match error {
        FormatError::Newer(found) => {
            Problem::error("newer-game-file").arg("found", *found).arg("known", FORMAT)
        }
        FormatError::Impossible(key) => {
            Problem::error("damaged-game-file").form("impossible").arg("key", key)
        }
        other => Problem::error("damaged-game-file").arg("cause", other.to_string()),
    }
}

/// What a loaded save had that the content no longer does.
pub fn gone_problem(gone: &Gone) -> Problem {
    let row =
        |table: &str, id: i64| Problem::note("gone-from-content").arg("table", table).arg("id", id);
    match gone {
        Gone::Item(item) => row(item.category().table(), item.id()),
        Gone::Achievement(id) => row("achievements", id.0),
        Gone::Task(id) => row("daily_tasks", id.0),
        Gone::Room(room) => Problem::note("gone-from-content").form("room").arg("room", room),
        _ => Problem::note("gone-from-content").form("other"),
    }
}
