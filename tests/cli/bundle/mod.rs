mod building;
mod caching;
mod faults;
mod packages;
mod verifying;
mod versions;

use std::collections::BTreeMap;

use crate::desk::{Desk, Run};

fn build(desk: &Desk, flags: &[&str]) -> Run {
    desk.run(&[&["build", "--fast"], flags].concat())
}

/// Every file under a folder of the desk, by its path inside that folder.
fn files(desk: &Desk, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let folder = desk.path(folder);
    let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
    let file = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&folder).unwrap().to_str().unwrap();
        (path.replace('\\', "/"), std::fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}

fn built_tiny() -> Desk {
    let desk = Desk::tiny();
    build(&desk, &[]).succeeds();
    desk
}
