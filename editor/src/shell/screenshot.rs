//! `--screenshot`: runs a window until it has loaded, saves its picture and closes it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use egui::{ColorImage, ViewportCommand};
use image::ImageEncoder;
use image::codecs::png::PngEncoder;

/// Layouts and fades take a few frames to settle.
const CALM_FRAMES: u32 = 12;

pub(super) struct Screenshot<A> {
    app: A,
    is_busy: fn(&A) -> bool,
    calm_frames: u32,
    wanted: Option<(PathBuf, Sender<Result<(), Problem>>)>,
}

impl<A> Screenshot<A> {
    pub fn new(
        app: A,
        is_busy: fn(&A) -> bool,
        file: PathBuf,
        saved: Sender<Result<(), Problem>>,
    ) -> Self {
        Self { app, is_busy, calm_frames: 0, wanted: Some((file, saved)) }
    }
}

impl<A: eframe::App> eframe::App for Screenshot<A> {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
        ui.request_repaint_after_secs(0.03);
        self.calm_frames = if (self.is_busy)(&self.app) { 0 } else { self.calm_frames + 1 };
        if let Some((file, saved)) = self.wanted.take_if(|_| self.calm_frames >= CALM_FRAMES) {
            let window = ui.ctx().clone();
            ui.request_screenshot(move |picture| {
                // The receiver outlives the window.
                let _ = saved.send(save(&picture, &file));
                window.send_viewport_cmd(ViewportCommand::Close);
            });
        }
    }
}

fn save(picture: &ColorImage, file: &Path) -> Result<(), Problem> {
    let [width, height] = picture.size.map(|side| side as u32);
    let pixels: Vec<u8> = picture.pixels.iter().flat_map(|it| [it.r(), it.g(), it.b()]).collect();
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&pixels, width, height, image::ExtendedColorType::Rgb8)
        .map_err(|error| disk::unwritable(&error).at(Place::path(file)))?;
    disk::write(file, &png)
}
