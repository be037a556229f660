//! Git LFS. Git gives a merge driver the pointers that it stores, and stores whatever it gets back.

use std::path::Path;

use bistro_base::disk::Blob;
use bistro_base::problems::{Place, Problem};

use super::{git, run};

/// The file that a pointer in the repository around `folder` stands for.
pub(in crate::review) fn content(
    folder: &Path,
    name: &str,
    pointer: &Blob,
) -> Result<Blob, Problem> {
    filter("smudge", folder, name, pointer)
}

/// Stores the file, and gives its pointer.
pub(in crate::review) fn pointer(
    folder: &Path,
    name: &str,
    content: &Blob,
) -> Result<Blob, Problem> {
    filter("clean", folder, name, content)
}

fn filter(which: &str, folder: &Path, name: &str, input: &Blob) -> Result<Blob, Problem> {
    let output = run(&mut git(folder, &["lfs", which, "--", name]), input.bytes());
    output.map(Blob::new).map_err(|problem| problem.form("lfs").at(Place::file(name)))
}
