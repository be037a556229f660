mod building;
mod caching;
mod faults;
mod packages;
mod swap;
mod verifying;
mod versions;

use crate::harness::{Folder, Run};

fn build(folder: &Folder, flags: &[&str]) -> Run {
    folder.run(&[&["build", "--fast"], flags].concat())
}

fn built_tiny() -> Folder {
    let folder = Folder::tiny();
    build(&folder, &[]).succeeds();
    folder
}
