//! A scratch project, and the real editor open on it.
//!
//! Every action runs frames until the editor has checked, saved or exported whatever it set off.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bistro_editor::panel;
use bistro_editor::shell::{Editor, Panels, Tab, Workspace};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::project::{self, Sources};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::kittest::{NodeT, Queryable, by};
use egui_kittest::{Harness, Node};

pub use crate::folder::{Folder, fixture};

/// Only a hung editor comes near this, even on a crowded machine.
const PATIENCE: Duration = Duration::from_secs(90);

impl Folder {
    pub fn sample(name: &str) -> Self {
        let folder = Self::empty();
        project::create(folder.root(), name).unwrap();
        folder
    }

    pub fn home(&self) -> PathBuf {
        self.outside("home")
    }

    /// A path beside the project, for files to import and for exports.
    pub fn outside(&self, name: &str) -> PathBuf {
        self.root().with_file_name(name)
    }

    /// Starts an editor on this project, and waits until it has loaded.
    pub fn open(&self) -> TestEditor {
        self.start(Some(self.root().to_owned()))
    }

    /// Starts an editor as `bistro-editor [DIR]` would.
    pub fn start(&self, dir: Option<PathBuf>) -> TestEditor {
        let harness = window(|ctx| Editor::new(ctx, self.home(), dir));
        let mut editor = TestEditor { harness, folder: self.clone() };
        editor.wait_idle();
        editor
    }
}

/// A 1600 × 1000 window with the editor's look, in which a frame lasts 1/60 s.
pub fn window<A: eframe::App + 'static>(
    app: impl FnOnce(&egui::Context) -> A,
) -> Harness<'static, A> {
    let builder = Harness::builder().with_size([1600.0, 1000.0]).with_step_dt(1.0 / 60.0);
    builder.allow_missing_glyphs().with_accessibility_check(false).with_max_steps(1).build_eframe(
        |cc| {
            bistro_editor::look::install(&cc.egui_ctx);
            // Nobody looks at these glyphs, and unoptimised they cost more than all the rest.
            cc.egui_ctx.all_styles_mut(|style| {
                style.visuals.text_options.font_hinting = false;
                style.visuals.text_options.subpixel_binning = false;
            });
            app(&cc.egui_ctx)
        },
    )
}

/// Dropping it is like `kill -9`: the editor gets no chance to tidy up.
pub struct TestEditor {
    pub harness: Harness<'static, Editor>,
    pub folder: Folder,
}

/// Looking.
impl TestEditor {
    pub fn tiny() -> Self {
        Folder::tiny().open()
    }

    pub fn workspace(&self) -> &Workspace {
        self.harness.state().workspace().expect("a project is open")
    }

    pub fn panels(&self) -> &Panels {
        &self.workspace().panels
    }

    pub fn sources(&self) -> &Sources {
        self.workspace().document().sources()
    }

    pub fn snapshot(&self) -> &Arc<Snapshot> {
        self.workspace().snapshot().expect("the project has been checked")
    }

    pub fn problem_codes(&self) -> Vec<&str> {
        self.snapshot().problems.iter().map(|problem| problem.code()).collect()
    }

    /// The names of the steps that can be undone, oldest first.
    pub fn history(&self) -> Vec<&str> {
        let history = self.workspace().document().history();
        history.names().take(history.done()).collect()
    }

    /// The control with exactly this name. Of several, the last drawn, which is the one on top.
    #[track_caller]
    pub fn find<'a>(&'a self, label: &'a str) -> Node<'a> {
        let named = || self.harness.query_all(by().label(label));
        let is_control =
            |node: &Node| !matches!(node.accesskit_node().role(), Role::Label | Role::Tab);
        let found = named().rfind(is_control).or_else(|| named().next_back());
        found.unwrap_or_else(|| panic!("nothing is named {label:?} among {:#?}", self.words()))
    }

    /// Whether any text or any control's name holds these words.
    pub fn shows(&self, words: &str) -> bool {
        self.words().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} among {:#?}", self.words());
    }

    fn words(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let nodes = nodes.filter(|node| node.role() != Role::TextRun);
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }
}

/// Acting.
impl TestEditor {
    /// Runs frames until no background work is left.
    #[track_caller]
    pub fn wait_idle(&mut self) -> &mut Self {
        // One calm frame takes in what was done, and a second shows the result.
        // A dialog whose contents have changed takes two more to find its size and its place.
        let has_dialog = |ctx: &egui::Context| ctx.memory(|it| it.top_modal_layer().is_some());
        let mut calm_frames = 0;
        while calm_frames < if has_dialog(&self.harness.ctx) { 4 } else { 2 } {
            self.harness.step();
            calm_frames = if self.harness.state().is_busy() { 0 } else { calm_frames + 1 };
            self.wait_until(|editor| !editor.harness.state().is_busy());
        }
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "still waiting, among {:#?}", self.words());
            // Frames cost far more than most jobs do, so they are spaced out more and more.
            std::thread::sleep(
                (start.elapsed() / 2).clamp(Duration::from_millis(5), Duration::from_millis(500)),
            );
            self.harness.step();
        }
        self
    }

    /// Lets this many seconds pass in one frame.
    pub fn pass(&mut self, seconds: f64) -> &mut Self {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.wait_idle()
    }

    /// Gives the editor these events in one frame, and does not wait.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.find(label).rect().center())
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.drag_with(PointerButton::Primary, Modifiers::NONE, &[at])
    }

    pub fn drag(&mut self, path: &[Pos2]) -> &mut Self {
        self.drag_with(PointerButton::Primary, Modifiers::NONE, path)
    }

    /// Presses at the first point, moves through the rest a frame apart, and releases.
    pub fn drag_with(
        &mut self,
        button: PointerButton,
        modifiers: Modifiers,
        path: &[Pos2],
    ) -> &mut Self {
        let event = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        // Two clicks in a test are never meant as a double click.
        self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.7);
        self.send([Event::ModifiersChanged(modifiers), Event::PointerMoved(path[0])]);
        self.send([event(path[0], true)]);
        for point in &path[1..] {
            self.move_to(*point);
        }
        self.send([event(path[path.len() - 1], false)]);
        self.harness.input_mut().events.push(Event::ModifiersChanged(Modifiers::NONE));
        self.wait_idle()
    }

    pub fn move_to(&mut self, at: Pos2) -> &mut Self {
        self.send([Event::PointerMoved(at)])
    }

    /// Presses or releases the main button, for a drag that has something happen in the middle.
    pub fn hold(&mut self, pos: Pos2, pressed: bool) -> &mut Self {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.move_to(pos).send([Event::PointerButton { pos, button, pressed, modifiers }])
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.keys(Modifiers::NONE, key)
    }

    pub fn ctrl(&mut self, key: Key) -> &mut Self {
        self.keys(Modifiers::COMMAND, key)
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.send([Event::ModifiersChanged(modifiers), event(true)]);
        self.harness
            .input_mut()
            .events
            .extend([event(false), Event::ModifiersChanged(Modifiers::NONE)]);
        self.wait_idle()
    }

    /// Types into whatever has the keyboard.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send([Event::Text(text.to_owned())]).wait_idle()
    }

    /// Replaces the text of the field with this name.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.click(label).ctrl(Key::A).type_text(text)
    }

    /// Brings a panel to the front and gives it the keyboard.
    pub fn show(&mut self, tab: Tab) -> &mut Self {
        // Only some games have its tab.
        if tab == Tab::Behaviour {
            return self.ctrl(Key::Num9);
        }
        let title = tab.title();
        self.click_at(self.harness.get_by_role_and_label(Role::Tab, &title).rect().center())
    }

    /// Runs a command from the palette.
    #[track_caller]
    pub fn command(&mut self, label: &str) -> &mut Self {
        self.ctrl(Key::K).type_text(label);
        assert!(!self.shows("Nothing matches."), "no command that can run is named {label:?}");
        self.key(Key::Enter)
    }

    pub fn drop_files(&mut self, paths: &[PathBuf]) -> &mut Self {
        for path in paths {
            self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
        }
        self.harness.step();
        self.wait_idle()
    }

    /// Makes an edit as a panel would, to set the scene for a test.
    #[track_caller]
    pub fn edit(&mut self, change: impl FnOnce(&mut Sources)) -> &mut Self {
        assert!(self.with_context(|_, cx| cx.edit("Test edit".to_owned(), change)));
        self
    }

    pub fn with_context<R>(
        &mut self,
        work: impl FnOnce(&mut Panels, &mut panel::PanelContext) -> R,
    ) -> R {
        let result =
            self.harness.state_mut().workspace_mut().expect("a project is open").with_context(work);
        self.wait_idle();
        result
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}
