//! A panic in background work, as a problem that can be shown.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::problems::Problem;

/// Runs `work`, with any rayon tasks that it starts. After an error, trust nothing that it was changing.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?");
        // The message may quote a whole file.
        Problem::error("job-crashed").arg("cause", cause.chars().take(200).collect::<String>())
    })
}
