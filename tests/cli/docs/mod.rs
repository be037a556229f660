//! The README and the manual: their commands work, their links lead somewhere, and the Chinese
//! pages keep up with the English ones.

mod chinese;
mod commands;
mod links;
mod page;

/// Fails with every fault at once, since one edit of the manual tends to make several.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
