//! A path that can be typed, pasted, dropped or browsed for. Typing matters because some systems
//! have no file dialog, and there Browse does nothing.

use std::path::{Path, PathBuf};

use bistro_base::tr;
use egui::{Align, Key, Layout, Response, TextEdit, Ui};

use super::{Icon, button};

#[derive(Clone, Copy, Debug)]
enum Wanted {
    Folder,
    File(&'static [&'static str]),
    NewFile(&'static [&'static str]),
}

#[derive(Debug)]
pub struct PathField {
    text: String,
    wanted: Wanted,
    entered: bool,
    was_shown: bool,
}

impl PathField {
    pub fn folder() -> Self {
        Self::new(Wanted::Folder)
    }

    /// A file to read, with one of these extensions.
    pub fn file(extensions: &'static [&'static str]) -> Self {
        Self::new(Wanted::File(extensions))
    }

    /// A file to write, with one of these extensions.
    pub fn new_file(extensions: &'static [&'static str]) -> Self {
        Self::new(Wanted::NewFile(extensions))
    }

    fn new(wanted: Wanted) -> Self {
        Self { text: String::new(), wanted, entered: false, was_shown: false }
    }

    pub fn with(mut self, path: Option<impl AsRef<Path>>) -> Self {
        if let Some(path) = path {
            self.set(path.as_ref());
        }
        self
    }

    pub fn set(&mut self, path: &Path) {
        self.text = path.display().to_string();
    }

    /// The path, less the quotes that Windows puts round a copied one, and with `~` as home.
    pub fn path(&self) -> Option<PathBuf> {
        let path = Path::new(self.text.trim().trim_matches('"'));
        let from_home = path.strip_prefix("~").ok();
        let from_home = from_home.and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        (path != Path::new("")).then(|| from_home.unwrap_or_else(|| path.to_owned()))
    }

    /// Whether Enter was pressed in the field when it was last shown.
    pub fn entered(&self) -> bool {
        self.entered
    }

    /// Shows the field under its label, with the keyboard at first. The response is `changed` when the path is.
    pub fn show(&mut self, ui: &mut Ui, label: &str) -> Response {
        let label = ui.weak(label);
        let row = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let browsed = button(ui, Icon::FolderOpen, &tr!("shell-browse")).clicked();
            let field = TextEdit::singleline(&mut self.text).desired_width(ui.available_width());
            let mut response = ui.add(field).labelled_by(label.id);
            // A dialog's first pass only measures it.
            if !ui.is_sizing_pass() && !std::mem::replace(&mut self.was_shown, true) {
                response.request_focus();
            }
            self.entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let dropped = ui.input_mut(|input| input.raw.dropped_files.pop());
            let dropped = dropped.map(|file| file.path().to_owned());
            if let Some(path) = browsed.then(|| self.browse()).flatten().or(dropped) {
                self.set(&path);
                response.mark_changed();
            }
            response
        })
        .inner
    }

    fn browse(&self) -> Option<PathBuf> {
        let path = self.path().unwrap_or_default();
        let mut dialog = rfd::FileDialog::new();
        if let Some(folder) = path.ancestors().find(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match self.wanted {
            Wanted::Folder => dialog.pick_folder(),
            Wanted::File(kinds) => dialog.add_filter(kinds.join(", "), kinds).pick_file(),
            Wanted::NewFile(kinds) => {
                dialog.add_filter(kinds.join(", "), kinds).set_file_name(name).save_file()
            }
        }
    }
}
