//! Where Windows differs from the other systems. `.ci/wine` runs the tests that are for it alone.

#[cfg(windows)]
mod console;
mod line_ends;
mod long_paths;
mod names;
#[cfg(windows)]
mod open_files;

use crate::desk::{Desk, Run};

fn build(desk: &Desk, flags: &[&str]) -> Run {
    desk.run(&[&["build", "--fast"], flags].concat())
}

/// The names in a folder of the desk, in the case that they are stored in.
fn names_in(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(desk.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
