//! The real editor in a window with no display, whose frames are timed.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bistro_base::problems::Place;
use bistro_editor::look::StandInDialog;
use bistro_editor::panel::Request;
use bistro_editor::shell::{Editor, Panels};
use bistro_pipeline::project::Sources;
use eframe::App;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};

pub struct Window {
    editor: Editor,
    ctx: Context,
    opened: Instant,
    /// How many repaints have been asked for.
    wakes: Arc<AtomicUsize>,
    /// The controls of the last frame by name, once [`Window::find`] has asked for them.
    controls: Vec<(String, Rect)>,
    _home: tempfile::TempDir,
}

impl Window {
    pub fn open(project: &Path) -> Self {
        let (ctx, home) = (Context::default(), tempfile::tempdir().unwrap());
        bistro_editor::look::install(&ctx);
        let wakes = Arc::<AtomicUsize>::default();
        let counter = Arc::clone(&wakes);
        ctx.set_request_repaint_callback(move |_| _ = counter.fetch_add(1, Relaxed));
        let editor = Editor::new(&ctx, home.path().to_owned(), Some(project.to_owned()));
        Self { editor, ctx, opened: Instant::now(), wakes, controls: Vec::new(), _home: home }
    }

    pub fn stand_in_dialog(&self) -> StandInDialog {
        StandInDialog::install(&self.ctx)
    }

    pub fn panels(&self) -> &Panels {
        &self.editor.workspace().unwrap().panels
    }

    /// All that the main thread does for one frame, up to the triangles for the graphics card.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> Duration {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1600.0, 1000.0))),
            max_texture_side: Some(8192),
            time: Some(self.opened.elapsed().as_secs_f64()),
            events: events.into_iter().collect(),
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(input, |ui| self.editor.ui(ui, &mut frame));
        let shapes = std::mem::take(&mut output.shapes);
        std::hint::black_box(self.ctx.tessellate(shapes, output.pixels_per_point));
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            let named = tree.nodes.iter().filter_map(|(_, node)| {
                let at = node.bounds()?;
                let [min, max] =
                    [(at.x0, at.y0), (at.x1, at.y1)].map(|(x, y)| pos2(x as f32, y as f32));
                Some((node.label()?.to_owned(), Rect { min, max }))
            });
            self.controls = named.collect();
        }
        output.drop_without_applying_deltas();
        start.elapsed()
    }

    /// A frame, and the pause after it at about 60 Hz.
    pub fn paced_frame(&mut self, events: impl IntoIterator<Item = Event>) -> Duration {
        let time = self.frame(events);
        std::thread::sleep(Duration::from_millis(16));
        time
    }

    pub fn steps_done(&self) -> usize {
        self.editor.workspace().unwrap().document().history().done()
    }

    /// Runs frames at about 60 Hz until all background work is done, and returns what each cost.
    pub fn settle(&mut self) -> Vec<Duration> {
        let mut frames = Vec::new();
        while frames.len() < 3 || self.editor.is_busy() {
            frames.push(self.paced_frame([]));
        }
        frames
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) {
        self.press(modifiers, key);
        self.settle();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) -> Duration {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.paced_frame([event(true), event(false)])
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) -> Duration {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.frame([Event::PointerButton { pos, button, pressed, modifiers }])
    }

    /// Where the control with this name is. Of several, the lowest, and so no menu of the bar.
    pub fn find(&mut self, name: &str) -> Rect {
        self.ctx.enable_accesskit();
        self.frame([]);
        self.ctx.disable_accesskit();
        self.controls
            .iter()
            .filter(|control| control.0 == name)
            .map(|control| control.1)
            .max_by(|a, b| a.top().total_cmp(&b.top()))
            .expect(name)
    }

    pub fn click(&mut self, name: &str) {
        let at = self.find(name).center();
        self.frame([Event::PointerMoved(at)]);
        self.button(at, true);
        self.button(at, false);
        self.settle();
    }

    /// Types into whatever has the keyboard, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.frame([Event::Text(text.to_owned())]);
        self.keys(Modifiers::NONE, Key::Enter);
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Sources)) {
        let workspace = self.editor.workspace_mut().unwrap();
        assert!(workspace.with_context(|_, cx| cx.edit(String::new(), change)));
    }

    pub fn reveal(&mut self, place: Place) {
        self.editor
            .workspace_mut()
            .unwrap()
            .with_context(|_, cx| cx.request(Request::Reveal(place)));
        self.settle();
    }

    /// How many repaints are asked for in this time, if each is granted.
    pub fn repaints_within(&mut self, time: Duration) -> usize {
        let (start, first) = (Instant::now(), self.wakes.load(Relaxed));
        let mut granted = first;
        self.frame([]);
        while start.elapsed() < time {
            std::thread::sleep(Duration::from_millis(16));
            let asked = self.wakes.load(Relaxed);
            if std::mem::replace(&mut granted, asked) != asked {
                self.frame([]);
            }
        }
        granted - first
    }
}
