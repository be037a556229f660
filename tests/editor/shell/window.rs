//! The real binary.

use std::process::Command;

use crate::harness::Folder;

const EDITOR: &str = env!("CARGO_BIN_EXE_bistro-editor");

fn screenshot(folder: &Folder, prepare: impl FnOnce(&mut Command)) -> image::RgbImage {
    let file = folder.outside("shots/editor.png");
    let mut command = Command::new("xvfb-run");
    command.args(["-a", "-s", "-screen 0 1600x1000x24", EDITOR]).env_remove("BISTRO_HOME");
    prepare(command.arg(folder.root()).arg("--screenshot").arg(&file));
    assert!(command.status().unwrap().success());
    image::open(file).unwrap().to_rgb8()
}

#[test]
#[ignore = "needs Xvfb and Mesa"]
fn with_no_fonts_installed_a_banner_says_what_to_install() {
    let folder = Folder::tiny();
    let (config, home) = (folder.outside("fonts.conf"), folder.home());
    std::fs::write(&config, format!("<fontconfig><dir>{}</dir></fontconfig>", home.display()))
        .unwrap();
    let picture = screenshot(&folder, |command| _ = command.env("FONTCONFIG_FILE", config));
    let palette = bistro_editor::look::Palette::of(egui::Theme::Light);
    let banner = palette.tint(palette.warning).to_array();
    let mut edge = (900..1000).map(|y| picture.get_pixel(1597, y).0);
    assert!(
        edge.any(|pixel| pixel.iter().zip(banner).all(|(seen, wanted)| seen.abs_diff(wanted) <= 1))
    );
}

#[test]
#[ignore = "needs Xvfb and Mesa"]
fn a_screenshot_is_saved_once_the_project_has_loaded() {
    let picture = screenshot(&Folder::tiny(), |_| {});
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
