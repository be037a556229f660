//! Where Windows differs from the other systems. `.ci/wine` runs the tests that are for it alone.

#[cfg(windows)]
mod console;
mod line_ends;
mod long_paths;
mod names;
#[cfg(windows)]
mod open_files;

use crate::harness::{Folder, Run};

fn build(folder: &Folder, flags: &[&str]) -> Run {
    folder.run(&[&["build", "--fast"], flags].concat())
}

/// The names in a directory, in the case that they are stored in.
fn names_in(folder: &Folder, dir: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(dir)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
