//! Works through a list of jobs that each play runs, so that no core waits between them.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use bistro_base::progress::Progress;
use bistro_base::words::Language;

/// Takes the jobs in order, each as one of `progress`'s steps, and gives the results in order. A
/// failure or a cancellation leaves the rest undone.
///
/// These threads hand their runs to the pool and wait. The pool's own threads would start new jobs
/// while they waited, and leave many half done.
pub(crate) fn in_parallel<T: Send, E: Send>(
    count: usize,
    progress: &Progress,
    job: impl Fn(usize, &Progress) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let (next, failed, language) =
        (AtomicUsize::new(0), AtomicBool::new(false), Language::current());
    let work = || {
        language.make_current();
        let mut results = Vec::new();
        while !failed.load(Relaxed) && !progress.is_cancelled() {
            let index = next.fetch_add(1, Relaxed);
            if index >= count {
                break;
            }
            let result = progress.part(1, |part| job(index, part));
            failed.fetch_or(result.is_err(), Relaxed);
            results.push((index, result));
        }
        results
    };
    let mut results = std::thread::scope(|scope| {
        let others = 1..rayon::current_num_threads().min(count);
        let others: Vec<_> = others.map(|_| scope.spawn(work)).collect();
        let mut results = work();
        for thread in others {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
