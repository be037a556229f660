//! Limits on how much of a project's art is held in memory, so that memory does not grow with it.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Bytes that are handed out until none are left. What is refused is read or made again when needed.
pub struct Allowance(AtomicUsize);

/// Part of an [`Allowance`], given back when dropped.
pub struct Reserved {
    of: &'static Allowance,
    bytes: usize,
}

impl Allowance {
    pub const fn mebibytes(count: usize) -> Self {
        Self(AtomicUsize::new(count << 20))
    }

    pub fn reserve(&'static self, bytes: usize) -> Option<Reserved> {
        let taken = self.0.try_update(Relaxed, Relaxed, |left| left.checked_sub(bytes));
        taken.ok().map(|_| Reserved { of: self, bytes })
    }
}

impl Drop for Reserved {
    fn drop(&mut self) {
        self.of.0.fetch_add(self.bytes, Relaxed);
    }
}
