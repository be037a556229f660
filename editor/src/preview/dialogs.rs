//! Keeping a moment as a scenario, and saving and opening recordings.

use std::path::{Path, PathBuf};

use bistro_base::disk::{self, Blob, is_portable};
use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::balance::RecordingFile;
use bistro_pipeline::project;
use bistro_pipeline::project::protect_sources;
use egui::{Context, Key, TextEdit, Ui};

use crate::jobs::Job;
use crate::look::{self, Answer, PathField};
use crate::panel::{Dialog, PanelContext, Request};

const WIDTH: f32 = 460.0;

fn default_recording(root: &Path) -> PathBuf {
    root.join("recordings").join("preview.json")
}

/// The answer of a dialog's buttons, or of Enter in its field.
fn answer(ui: &mut Ui, label: &str, ready: bool, entered: bool) -> Option<Answer> {
    look::confirm_row(ui, label, ready).or((ready && entered).then_some(Answer::Confirm))
}

pub(super) struct SaveScenario {
    text: String,
    name: String,
}

impl SaveScenario {
    pub fn new(text: String) -> Self {
        Self { text, name: String::new() }
    }
}

impl Dialog for SaveScenario {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("preview-save-scenario.title"), WIDTH, |ui| {
            ui.label(tr!("preview-save-scenario.text"));
            let label = ui.weak(tr!("preview-scenario-name"));
            let field = ui.add(TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY));
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            field.labelled_by(label.id);

            let name = self.name.trim();
            let path = project::scenario_path(name);
            let usable = !name.contains('/') && !name.starts_with(['.', '~']) && is_portable(name);
            if !usable && !name.is_empty() {
                look::banner(ui, Severity::Error, &tr!("preview-scenario-bad-name"), |_| {});
            } else if cx.sources.contains(&path) {
                look::banner(ui, Severity::Warning, &tr!("preview-replaces", file = &path), |_| {});
            }
            match answer(ui, &tr!("preview-save"), usable, entered) {
                Some(Answer::Confirm) => {
                    let text = Blob::new(self.text.clone());
                    !cx.edit(tr!("preview-scenario-step", name = name), |draft| {
                        draft.put_bytes(&path, text)
                    })
                }
                answer => answer.is_none(),
            }
        })
    }
}

pub(super) struct SaveRecording {
    /// Hashing every second of a long game takes a while, so it starts as the dialog opens.
    recording: Option<Job<String>>,
    text: Option<String>,
    path: PathField,
    failure: Option<Problem>,
}

impl SaveRecording {
    pub fn new(ctx: &Context, record: Box<dyn FnOnce() -> String + Send>, root: &Path) -> Self {
        Self {
            recording: Some(Job::spawn(ctx, |_| record())),
            text: None,
            path: PathField::new_file(&["json"]).with(Some(default_recording(root))),
            failure: None,
        }
    }
}

impl Dialog for SaveRecording {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        match Job::finish(&mut self.recording) {
            Some(Ok(text)) => self.text = Some(text),
            Some(Err(crash)) => self.failure = Some(crash),
            None => {}
        }
        look::modal(ctx, &tr!("preview-save-recording.title"), WIDTH, |ui| {
            ui.label(tr!("preview-save-recording.text"));
            self.path.show(ui, &tr!("preview-recording-file"));
            let path = self.path.path().map(|path| cx.root.join(path));
            if let Some(name) =
                path.as_ref().filter(|path| path.is_file()).and_then(|path| path.file_name())
            {
                let words = tr!("preview-replaces", file = &*name.to_string_lossy());
                look::banner(ui, Severity::Warning, &words, |_| {});
            }
            self.failure.iter().for_each(|failure| look::problem_line(ui, failure));
            if self.is_busy() {
                ui.spinner();
            }
            let ready = path.zip(self.text.as_ref());
            match (answer(ui, &tr!("preview-save"), ready.is_some(), self.path.entered()), ready) {
                (Some(Answer::Confirm), Some((path, text))) => {
                    let allowed = protect_sources(cx.root, &path);
                    self.failure = allowed.and_then(|()| disk::write(&path, text.as_bytes())).err();
                    if self.failure.is_none() {
                        cx.notify(tr!("preview-recording-saved", file = path.display()));
                    }
                    self.failure.is_some()
                }
                (answer, _) => answer.is_none(),
            }
        })
    }

    fn is_busy(&self) -> bool {
        self.recording.is_some()
    }
}

pub(super) struct OpenRecording {
    path: PathField,
    reading: Option<Job<Result<RecordingFile, Problem>>>,
    failure: Option<Problem>,
}

impl OpenRecording {
    pub fn new(root: &Path) -> Self {
        let last = Some(default_recording(root)).filter(|path| path.is_file());
        Self { path: PathField::file(&["json"]).with(last), reading: None, failure: None }
    }
}

impl Dialog for OpenRecording {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        match Job::finish(&mut self.reading).map(Result::flatten) {
            Some(Ok(recording)) => {
                cx.request(Request::OpenRecording(recording));
                return false;
            }
            Some(Err(problem)) => self.failure = Some(problem),
            None => {}
        }
        look::modal(ctx, &tr!("preview-open-recording.title"), WIDTH, |ui| {
            self.path.show(ui, &tr!("preview-recording-file"));
            self.failure.iter().for_each(|failure| look::problem_line(ui, failure));
            let path = self.path.path().map(|path| cx.root.join(path)).filter(|_| !self.is_busy());
            let answer = answer(ui, &tr!("preview-open"), path.is_some(), self.path.entered());
            if let (Some(Answer::Confirm), Some(path)) = (answer, path) {
                let game = cx.last_good.and_then(|build| build.game);
                self.reading = Some(Job::spawn(ctx, move |_| {
                    let recording = RecordingFile::read(&path)?;
                    game.iter().try_for_each(|game| game.check_recording(&recording))?;
                    Ok(recording)
                }));
            }
            answer != Some(Answer::Cancel)
        })
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some()
    }
}
