//! The engine's errors about saves and recordings, as problems.

use bistro_base::problems::Problem;
use bistro_engine::format::{FORMAT, FormatError};

/// Why a save, a recording or a file of a bundle cannot be read. The caller gives it a place.
pub fn format_problem(error: &FormatError) -> Problem {
    match error {
        FormatError::Newer(found) => {
            Problem::error("newer-game-file").arg("found", *found).arg("known", FORMAT)
        }
        FormatError::OtherGame { found, expected } => {
            Problem::error("other-game-file").arg("found", found).arg("expected", expected)
        }
        FormatError::Impossible(key) => {
            Problem::error("damaged-game-file").form("impossible").arg("key", key)
        }
        other => Problem::error("damaged-game-file").arg("cause", other.to_string()),
    }
}

/// A row that a loaded save named, and that the content no longer has.
pub fn gone_row(table: &str, id: i64) -> Problem {
    Problem::note("gone-from-content").arg("table", table).arg("id", id)
}
