//! Exporting a room as a Tiled map, a workbook or a picture.

use std::path::PathBuf;

use bistro_base::problems::Problem;
use bistro_base::{disk, tr};
use bistro_pipeline::exchange::{self, Format};
use bistro_pipeline::project::protect_sources;
use egui::{ComboBox, Context, Ui};

use crate::jobs::Job;
use crate::look::{self, Answer, PathField};
use crate::panel::{Dialog, PanelContext};

/// Opened from the File menu, with the room that the map has selected.
pub struct ExportRoomDialog {
    room: String,
    file: PathField,
    writing: Option<Job<Result<PathBuf, Problem>>>,
    failure: Option<Problem>,
}

impl ExportRoomDialog {
    pub fn new(room: Option<String>) -> Self {
        let file = PathField::new_file(&["tmx", "xlsx", "png"]);
        Self { room: room.unwrap_or_default(), file, writing: None, failure: None }
    }

    fn choose_room(&mut self, ui: &mut Ui, cx: &PanelContext) {
        let ids: Vec<_> = cx.sources.rooms().map(|(id, _)| id).collect();
        let before = self.room.clone();
        if !ids.contains(&self.room.as_str()) {
            self.room = ids.first().copied().unwrap_or_default().to_owned();
        }
        ui.horizontal(|ui| {
            let label = ui.weak(tr!("exchange-room"));
            let list = ComboBox::from_id_salt("room").selected_text(&self.room).show_ui(ui, |ui| {
                ids.iter()
                    .for_each(|id| _ = ui.selectable_value(&mut self.room, (*id).to_owned(), *id));
            });
            list.response.labelled_by(label.id);
        });
        if self.room != before
            || (self.file.path().is_none() && !ui.ctx().egui_wants_keyboard_input())
        {
            let old = self.file.path().unwrap_or_else(|| cx.root.join("room.tmx"));
            let extension = Format::of(&old).unwrap_or(Format::Tmx).extension();
            self.file.set(&old.with_file_name(format!("{}.{extension}", self.room)));
        }
    }

    fn choose_format(&mut self, ui: &mut Ui) {
        let path = self.file.path().unwrap_or_default();
        let labels = [tr!("exchange-tmx"), tr!("exchange-xlsx"), tr!("exchange-png")];
        ui.horizontal(|ui| {
            for (format, label) in Format::ALL.into_iter().zip(labels) {
                if ui.radio(Format::of(&path) == Ok(format), label).clicked() {
                    self.file.set(&path.with_extension(format.extension()));
                }
            }
        });
    }

    fn start(&mut self, cx: &PanelContext) {
        let (Some(snapshot), Some(path)) = (cx.snapshot.cloned(), self.file.path()) else {
            return;
        };
        let (room, root) = (self.room.clone(), cx.root.to_owned());
        self.writing = Some(Job::spawn(cx.ctx, move |_| {
            protect_sources(&root, &path)?;
            disk::write(&path, &exchange::export_room(&snapshot, &room, Format::of(&path)?)?)?;
            Ok(path)
        }));
    }
}

impl Dialog for ExportRoomDialog {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        match Job::finish(&mut self.writing).map(Result::flatten) {
            Some(Ok(path)) => {
                cx.notify(tr!("exchange-exported", file = path.display()));
                return false;
            }
            Some(Err(problem)) => self.failure = Some(problem),
            None => {}
        }
        look::modal(ctx, &tr!("exchange-export-title"), 480.0, |ui| {
            self.choose_room(ui, cx);
            self.choose_format(ui);
            self.file.show(ui, &tr!("exchange-save-as"));
            self.failure.iter().for_each(|problem| look::problem_line(ui, problem));
            let replaces = self.file.path().is_some_and(|path| path.exists());
            let label = if replaces { tr!("exchange-replace") } else { tr!("exchange-export") };
            let answer = look::confirm_row(
                ui,
                &label,
                cx.checked && !self.is_busy() && !self.room.is_empty(),
            );
            if answer == Some(Answer::Confirm) {
                self.start(cx);
            }
            answer != Some(Answer::Cancel)
        })
    }

    fn is_busy(&self) -> bool {
        self.writing.is_some()
    }
}
