//! Opens the editor for a picture, and saves a part of its window in each language.
//!
//! A scene is set once, by the English names of the controls. The language is then changed as a
//! user changes it, so that both pictures show the same moment.

use std::fs;

use bistro_atlas::{Effort, encode_png};
use bistro_base::tr;
use bistro_base::words::Language;
use bistro_editor::panel::Panel;
use bistro_editor::preview::PreviewCommand;
use bistro_editor::shell::Tab;
use egui::{Event, Key, Rect, Role, Vec2, ViewportId, pos2};
use egui_kittest::kittest::Queryable;
use image::RgbaImage;
use image::imageops::crop_imm;

use crate::harness::{Folder, TestEditor, fixture};

/// Pixels to a point. Art takes far more bytes than text does, so it is drawn smaller.
pub const WHOLE_WINDOW: f32 = 1.0;
pub const WITH_ART: f32 = 1.25;
pub const MOSTLY_TEXT: f32 = 1.5;

/// The editor's usual size.
pub const WINDOW: [f32; 2] = [1440.0, 900.0];

pub fn save(name: &str, language: Language, image: RgbaImage) {
    let folder = fixture("../docs/images").join(language.tag());
    let png = encode_png(image, Some(256), Effort::Thorough).unwrap();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{name}.png")), png).unwrap();
}

/// The editor as it first starts, on a scratch copy, whose path the status bar does not show.
pub fn restaurant(size: [f32; 2]) -> TestEditor {
    prepare(Folder::empty().start(None), size)
}

pub fn open(folder: &Folder, size: [f32; 2]) -> TestEditor {
    prepare(folder.open(), size)
}

/// The game waits at its start, so that it does not matter how long anything takes.
fn prepare(mut editor: TestEditor, size: [f32; 2]) -> TestEditor {
    // The tests draw rougher glyphs than the editor does.
    let glyphs = egui::Visuals::default().text_options;
    editor.harness.ctx.all_styles_mut(|style| {
        style.visuals.text_options.font_hinting = glyphs.font_hinting;
        style.visuals.text_options.subpixel_binning = glyphs.subpixel_binning;
    });
    editor.harness.set_size(Vec2::from(size));
    editor.preview(PreviewCommand::PlayOrPause).preview(PreviewCommand::Restart);
    editor
}

impl TestEditor {
    pub fn preview(&mut self, command: PreviewCommand) -> &mut Self {
        self.with_context(|panels, cx| panels.preview.run(command, cx));
        self
    }

    pub fn maximise(&mut self, tab: Tab) -> &mut Self {
        self.show(tab).ctrl(Key::Num0)
    }

    pub fn go_to(&mut self, room_or_table: &str) -> &mut Self {
        self.command(&format!("Go to {room_or_table}"))
    }

    /// Types over a cell of the table that is showing.
    pub fn enter(&mut self, cell: &str, text: &str) -> &mut Self {
        self.click(cell).type_text(text).key(Key::Enter)
    }

    /// Saves the part of the window that `part` gives, which it may first have to open.
    pub fn capture(&mut self, name: &str, scale: f32, part: impl Fn(&mut Self) -> Rect) {
        self.capture_in(&Language::ALL, name, scale, part);
    }

    pub fn capture_in(
        &mut self,
        languages: &[Language],
        name: &str,
        scale: f32,
        part: impl Fn(&mut Self) -> Rect,
    ) {
        for &language in languages {
            if language == Language::Chinese {
                if self.harness.ctx.memory(|memory| memory.top_modal_layer().is_some()) {
                    self.key(Key::Escape);
                }
                self.command("Simplified Chinese");
            }
            // Notices fade, and so does whatever the pointer had lit.
            self.send([Event::PointerGone]).pass(30.0).pass(1.0);
            let part = part(self) * scale;
            self.set_scale(scale).send([Event::PointerGone]).pass(1.0);
            // The harness gives a frame ten seconds, which Mesa can exceed on a busy machine.
            let window = (0..5).find_map(|_| self.harness.render().ok()).expect("a frame is drawn");
            let [x, y, width, height] =
                [part.left(), part.top(), part.width(), part.height()].map(|it| it.round() as u32);
            save(name, language, crop_imm(&window, x, y, width, height).to_image());
            self.set_scale(1.0).wait_idle();
        }
    }

    /// As if the window moved to a finer screen. The editor would undo a change of zoom.
    fn set_scale(&mut self, scale: f32) -> &mut Self {
        let window = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        window.native_pixels_per_point = Some(scale);
        self
    }

    pub fn window(&mut self) -> Rect {
        self.harness.ctx.content_rect()
    }

    /// All between the menu bar and the status bar.
    pub fn dock(&mut self) -> Rect {
        let tabs = self.harness.get_all_by_role(Role::Tab).map(|tab| tab.rect().top());
        let top = tabs.fold(f32::MAX, f32::min);
        let (path, scratch) = (self.workspace().root().display().to_string(), tr!("shell-scratch"));
        let status = self.harness.query_by_label(&path).unwrap_or_else(|| self.find(&scratch));
        let bottom = status.rect().top() - 6.0;
        Rect::from_min_max(pos2(0.0, top), pos2(self.window().right(), bottom))
    }

    /// The dialog on top, with a little of what is behind it.
    pub fn dialog(&mut self) -> Rect {
        let area = self.harness.ctx.memory(|it| it.area_rect(it.top_modal_layer()?.id));
        area.expect("a dialog is open").expand(14.0).intersect(self.window())
    }

    /// The game's own screen, in a preview that fills a window wider than the game.
    pub fn game_screen(&mut self) -> Rect {
        let window = self.window();
        let clips = self.harness.output().shapes.iter().map(|shape| shape.clip_rect);
        let inner = clips.filter(|clip| clip.width() < window.width() * 0.95);
        inner.max_by(|a, b| a.area().total_cmp(&b.area())).expect("a game is showing").shrink(1.0)
    }
}
