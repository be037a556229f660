//! Opens the real window.

use std::path::PathBuf;

use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_pipeline::project::DEFAULT_SAMPLE;
use egui::{Context, ViewportBuilder};

use super::Editor;
use super::personal::{self, Preferences};
use super::screenshot::Screenshot;
use crate::look;
use crate::play::Player;

/// What the command line asked for.
pub struct Launch {
    pub folder: Option<PathBuf>,
    pub play: bool,
    pub screenshot: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", tr!("shell-no-window", cause = .0.to_string()))]
    NoWindow(#[from] eframe::Error),
    #[error(transparent)]
    Unwritable(#[from] Problem),
}

impl Launch {
    pub fn run(self) -> Result<(), Failure> {
        // A screenshot neither depends on the user's preferences nor disturbs them.
        let borrowed_home = self.screenshot.is_some().then(tempfile::tempdir).transpose();
        let borrowed_home = borrowed_home.map_err(|error| {
            bistro_base::disk::unwritable(&error).at(Place::path(&std::env::temp_dir()))
        })?;
        let home = personal::home(borrowed_home.as_ref().map(tempfile::TempDir::path));

        let ctx = Context::default();
        look::install(&ctx);
        let window = ViewportBuilder::default().with_app_id("bistro-editor").with_icon(icon());
        if self.play {
            let folder = self.folder.map_or_else(|| personal::scratch_copy(&home), Ok)?;
            let player = Player::new(&ctx, &folder, &home);
            let window = window.with_inner_size([495.0, 880.0]).with_min_inner_size([180.0, 320.0]);
            show(ctx, window, player, Player::is_busy, self.screenshot)
        } else {
            let size = Preferences::load(&home).window.unwrap_or([1600.0, 1000.0]);
            let editor = Editor::new(&ctx, home, self.folder);
            let window = window.with_inner_size(size).with_min_inner_size([860.0, 540.0]);
            show(ctx, window, editor, Editor::is_busy, self.screenshot)
        }
    }
}

/// One of the sample's dishes.
fn icon() -> egui::IconData {
    let files = bistro_samples::named(DEFAULT_SAMPLE).map_or(&[][..], |sample| sample.files);
    let dish = files.iter().find(|(path, _)| *path == "art/foods/dumplings.png");
    dish.and_then(|(_, png)| eframe::icon_data::from_png_bytes(png).ok()).unwrap_or_default()
}

fn show<A: eframe::App>(
    ctx: Context,
    viewport: ViewportBuilder,
    app: A,
    is_busy: fn(&A) -> bool,
    screenshot: Option<PathBuf>,
) -> Result<(), Failure> {
    let options = eframe::NativeOptions {
        viewport,
        centered: true,
        system_font_fallback: look::system_has_fonts(),
        // On Wayland winit takes no dropped files. Through XWayland it does.
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
        })),
        ..Default::default()
    };
    let (saved, outcome) = std::sync::mpsc::channel();
    let app: Box<dyn eframe::App> = match screenshot {
        Some(file) => Box::new(Screenshot::new(app, is_busy, file, saved)),
        None => Box::new(app),
    };
    eframe::run_native_ext("Bistro", options, Some(ctx), Box::new(|_| Ok(app)))?;
    Ok(outcome.try_recv().unwrap_or(Ok(()))?)
}
