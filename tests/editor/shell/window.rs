//! The real binary.

use std::process::Command;

use crate::desk::Folder;

const EDITOR: &str = env!("CARGO_BIN_EXE_bistro-editor");

#[test]
#[ignore = "needs Xvfb and Mesa"]
fn a_screenshot_is_saved_once_the_project_has_loaded() {
    let folder = Folder::tiny();
    let file = folder.outside("shots/editor.png");
    let mut command = Command::new("xvfb-run");
    command.args(["-a", "-s", "-screen 0 1600x1000x24", EDITOR]).env_remove("BISTRO_HOME");
    assert!(command.arg(folder.root()).arg("--screenshot").arg(&file).status().unwrap().success());

    let picture = image::open(file).unwrap().to_rgb8();
    assert_eq!(picture.dimensions(), (1600, 1000));
    // The page that says the project is loading has one colour under the menus.
    let column: std::collections::BTreeSet<_> =
        (100..900).map(|y| picture.get_pixel(1400, y).0).collect();
    assert!(column.len() > 5, "the preview is empty");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so() {
    let folder = Folder::tiny();
    let mut command = Command::new(EDITOR);
    command.arg(folder.root()).env("BISTRO_HOME", folder.home()).env("BISTRO_LANG", "en");
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("could not open a window"));
}
