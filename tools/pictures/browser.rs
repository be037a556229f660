//! What is seen in a browser. `browser.mjs` sets each scene.

use std::process::Command;

use bistro_base::words::Language;

use crate::capture::save;
use crate::harness::fixture;

fn capture(name: &str) {
    for language in Language::ALL {
        let mut node = Command::new("node");
        node.args(["tools/pictures/browser.mjs", name, language.tag()]).current_dir(fixture(".."));
        let output = node.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        save(name, language, image::load_from_memory(&output.stdout).unwrap().into_rgba8());
    }
}

#[test]
fn phone() {
    capture("phone");
}

#[test]
fn together() {
    capture("together");
}

#[test]
fn report() {
    capture("report");
}
