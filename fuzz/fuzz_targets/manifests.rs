//! Any bytes as a manifest. None that is accepted has a path that leaves the bundle.

#![no_main]

use std::path::{Component, Path};

use bistro_pipeline::bundle::Manifest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match Manifest::parse("manifest.json", bytes) {
    Ok(manifest) => {
        let mut parts = manifest.files.iter().flat_map(|file| Path::new(&file.path).components());
        assert!(parts.all(|part| matches!(part, Component::Normal(_))));
    }
    Err(problem) => bistro_fuzz::word(&problem),
});
