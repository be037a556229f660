//! Threads that let the window's go first. With few cores, a frame otherwise waits behind a check.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, mpsc};
use std::thread;

use egui::Context;
use rayon::ThreadPoolBuilder;
use thread_priority::ThreadPriority;

/// Of 99: "below normal" on Windows, and a niceness of about 10 on Linux.
const BACKGROUND: u8 = 25;

static WINDOW_IS_FIRST: AtomicBool = AtomicBool::new(false);

/// For the whole process, before any work starts. Tests leave it out: they draw frames without a pause.
pub fn put_window_first() {
    WINDOW_IS_FIRST.store(true, Relaxed);
    let _ = ThreadPoolBuilder::new().start_handler(|_| give_way()).build_global();
}

/// Runs `work` on a new thread. Another thread starts it, since one that the window's started would
/// begin at the window's priority, and could take its core in the middle of a frame.
pub(super) fn spawn(work: impl FnOnce() + Send + 'static) {
    type Work = Box<dyn FnOnce() + Send>;
    static STARTER: LazyLock<mpsc::Sender<Work>> = LazyLock::new(|| {
        let (sender, queue) = mpsc::channel::<Work>();
        thread::spawn(move || {
            give_way();
            queue.into_iter().for_each(|work| drop(thread::spawn(work)));
        });
        sender
    });
    // The thread runs for as long as the sender exists.
    let _ = STARTER.send(Box::new(|| {
        give_way();
        work()
    }));
}

/// What a thread in the background calls for a repaint. Call this on the window's thread.
///
/// A thread of the window's priority passes the request on. It takes egui's lock, and one of low
/// priority that lost its core while it held that would hold up a frame until it got one again.
pub(crate) fn repainter(ctx: &Context) -> impl Fn() + Send + Sync + use<> {
    static REPAINTER: LazyLock<mpsc::Sender<Context>> = LazyLock::new(|| {
        let (sender, queue) = mpsc::channel::<Context>();
        thread::spawn(move || queue.into_iter().for_each(|ctx| ctx.request_repaint()));
        sender
    });
    let (sender, ctx) = (REPAINTER.clone(), ctx.clone());
    move || _ = sender.send(ctx.clone())
}

/// Frees it on another thread: a table of 100,000 rows takes longer to free than a frame has.
pub(crate) fn discard(value: impl Send + 'static) {
    spawn(|| drop(value));
}

/// Each thread in the background calls this, since on Windows none inherits its priority. If the
/// system refuses, the work is done all the same.
pub(crate) fn give_way() {
    if let (true, Ok(level)) = (WINDOW_IS_FIRST.load(Relaxed), BACKGROUND.try_into()) {
        let _ = set_priority(ThreadPriority::Crossplatform(level));
    }
}

/// Whatever its niceness, a thread that wakes may interrupt the window's, unless it is a batch thread.
#[cfg(target_os = "linux")]
fn set_priority(priority: ThreadPriority) -> Result<(), thread_priority::Error> {
    use thread_priority::{NormalThreadSchedulePolicy::Batch, ThreadSchedulePolicy::Normal};
    let thread = thread_priority::thread_native_id();
    thread_priority::set_thread_priority_and_policy(thread, priority, Normal(Batch))
}

#[cfg(not(target_os = "linux"))]
use thread_priority::set_current_thread_priority as set_priority;
