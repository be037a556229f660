//! The same sources give the same bytes, and the cache only saves time.

use std::collections::BTreeSet;

use crate::atlas::pictures::{png, solid};
use crate::harness::{Folder, Run};

const CACHE: &str = ".bistro/cache";

fn tiny_with_a_palette() -> Folder {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[art.atlases.foods]\ncolors = 16\nrotate = true\n");
    folder.write("art/foods/eggs.png", png(&solid([40, 30], 1)));
    folder
}

#[test]
fn the_bytes_depend_on_neither_the_threads_nor_the_folder() {
    let bundles = ["1", "7"].map(|threads| {
        let folder = tiny_with_a_palette();
        let built = folder.command(&["build"]).env("RAYON_NUM_THREADS", threads).output().unwrap();
        Run::from(built).succeeds();
        folder.files_in("build")
    });
    assert!(bundles[0] == bundles[1]);
}

#[test]
fn the_bytes_are_the_same_from_a_warm_damaged_or_unwritable_cache() {
    let folder = tiny_with_a_palette();
    let build = |out: &str| {
        folder.run(&["build", "--out", out]).succeeds();
        folder.files_in(out)
    };
    let cold = build("cold");
    let entries = Vec::from_iter(folder.files_in(CACHE));
    folder.run(&["build", "--fast"]).succeeds();
    assert!(build("warm") == cold);

    let [(empty, _), (flipped, bytes), (swapped, _)] = &entries[..] else {
        panic!("one entry a page")
    };
    let mut damaged = bytes.clone();
    damaged[60] ^= 1;
    for (name, bytes) in [(empty, &Vec::new()), (flipped, &damaged), (swapped, bytes)] {
        folder.write(&format!("{CACHE}/{name}"), bytes);
    }
    assert!(build("damaged") == cold);

    std::fs::remove_dir_all(folder.path(CACHE)).unwrap();
    folder.write(CACHE, "a file where the folder should be");
    assert!(build("unwritable") == cold);
}

#[test]
fn only_the_page_that_changed_is_encoded_again() {
    let folder = tiny_with_a_palette();
    let entries_after_build = || {
        folder.run(&["build"]).succeeds();
        BTreeSet::from_iter(folder.files_in(CACHE).into_keys())
    };
    let before = entries_after_build();
    folder.write("art/foods/eggs.png", png(&solid([40, 30], 2)));
    assert_eq!(entries_after_build().difference(&before).count(), 1);
}
