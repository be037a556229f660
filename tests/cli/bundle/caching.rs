//! The same sources give the same bytes, and the cache only saves time.

use std::collections::BTreeSet;

use crate::atlas::pictures::{png, solid};
use crate::desk::{Desk, Run};

const CACHE: &str = ".bistro/cache";

fn tiny_with_a_palette() -> Desk {
    let desk = Desk::tiny();
    desk.append("bistro.toml", "[art.atlases.foods]\ncolors = 16\nrotate = true\n");
    desk.write("art/foods/eggs.png", png(&solid([40, 30], 1)));
    desk
}

#[test]
fn the_bytes_depend_on_neither_the_threads_nor_the_folder() {
    let bundles = ["1", "7"].map(|threads| {
        let desk = tiny_with_a_palette();
        let built = desk.command(&["build"]).env("RAYON_NUM_THREADS", threads).output().unwrap();
        Run::from(built).succeeds();
        desk.files_in("build")
    });
    assert!(bundles[0] == bundles[1]);
}

#[test]
fn the_bytes_are_the_same_from_a_warm_damaged_or_unwritable_cache() {
    let desk = tiny_with_a_palette();
    let build = |out: &str| {
        desk.run(&["build", "--out", out]).succeeds();
        desk.files_in(out)
    };
    let cold = build("cold");
    let entries = Vec::from_iter(desk.files_in(CACHE));
    desk.run(&["build", "--fast"]).succeeds();
    assert!(build("warm") == cold);

    let [(empty, _), (flipped, bytes), (swapped, _)] = &entries[..] else {
        panic!("one entry a page")
    };
    let mut damaged = bytes.clone();
    damaged[60] ^= 1;
    for (name, bytes) in [(empty, &Vec::new()), (flipped, &damaged), (swapped, bytes)] {
        desk.write(&format!("{CACHE}/{name}"), bytes);
    }
    assert!(build("damaged") == cold);

    std::fs::remove_dir_all(desk.path(CACHE)).unwrap();
    desk.write(CACHE, "a file where the folder should be");
    assert!(build("unwritable") == cold);
}

#[test]
fn only_the_page_that_changed_is_encoded_again() {
    let desk = tiny_with_a_palette();
    let entries_after_build = || {
        desk.run(&["build"]).succeeds();
        BTreeSet::from_iter(desk.files_in(CACHE).into_keys())
    };
    let before = entries_after_build();
    desk.write("art/foods/eggs.png", png(&solid([40, 30], 2)));
    assert_eq!(entries_after_build().difference(&before).count(), 1);
}
