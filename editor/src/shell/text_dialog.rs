//! Edits `bistro.toml`, a scenario or Luban's XML as text, so that a problem there has somewhere to
//! jump to.

use bistro_base::disk::{self, Blob};
use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::config::{CONFIG_FILE, Config};
use bistro_pipeline::project::Sources;
use egui::text::{CCursor, CCursorRange};
use egui::{Align, Context, ScrollArea, TextEdit, Ui};

use crate::look::{self, Answer};
use crate::panel::{Dialog, PanelContext};

pub(super) struct TextDialog {
    file: String,
    text: String,
    original: String,
    crlf: bool,
    /// The line to select when it is first shown, from 1.
    line: Option<usize>,
    mistake: Option<Problem>,
    /// The file changed on disk while the dialog was open.
    overtaken: bool,
}

fn text_of(sources: &Sources, file: &str) -> Option<String> {
    disk::text(file, sources.bytes(file)?.ok()?.bytes()).ok()
}

impl TextDialog {
    pub fn new(sources: &Sources, file: &str, line: Option<usize>) -> Option<Self> {
        let raw = text_of(sources, file)?;
        let text = raw.replace("\r\n", "\n");
        let (file, original, crlf) = (file.to_owned(), text.clone(), text != raw);
        let mut dialog = Self { file, text, original, crlf, line, mistake: None, overtaken: false };
        dialog.check();
        Some(dialog)
    }

    fn check(&mut self) {
        let mut problems = Vec::new();
        let broken =
            (self.file == CONFIG_FILE).then(|| Config::parse(&self.text, &mut problems).err());
        self.mistake = broken.flatten().or(problems.into_iter().next());
    }

    fn text_area(&mut self, ui: &mut Ui) {
        let field = TextEdit::multiline(&mut self.text).code_editor().desired_rows(16);
        let mut shown = field.desired_width(f32::INFINITY).show(ui);
        let response = shown.response.response.accessible_name(&self.file);
        if response.changed() {
            self.check();
        }
        // A dialog's first pass only measures it.
        if let Some(line) = self.line.take_if(|_| !ui.is_sizing_pass()) {
            let lengths = || self.text.split_inclusive('\n').map(|line| line.chars().count());
            let [start, end] = [line.saturating_sub(1), line]
                .map(|lines| CCursor::new(lengths().take(lines).sum::<usize>()));
            shown.state.cursor.set_char_range(Some(CCursorRange::two(end, start)));
            shown.state.store(ui, response.id);
            response.request_focus();
            let rect = shown.galley.pos_from_cursor(start).translate(shown.galley_pos.to_vec2());
            ui.scroll_to_rect(rect, Some(Align::Center));
        }
    }

    /// Takes up a change from outside, or warns of it if something has been typed here.
    fn follow(&mut self, sources: &Sources) {
        let now = text_of(sources, &self.file).unwrap_or_default().replace("\r\n", "\n");
        if now != self.original {
            self.overtaken = self.needs_answer();
            if !self.overtaken {
                self.text.clone_from(&now);
                self.check();
            }
            self.original = now;
        }
    }

    fn apply(&self, cx: &mut PanelContext) {
        let text = if self.crlf { self.text.replace('\n', "\r\n") } else { self.text.clone() };
        let name = tr!("shell-step-edit-text", file = &self.file);
        cx.edit(name, |draft| draft.put_bytes(&self.file, Blob::new(text)));
    }
}

impl Dialog for TextDialog {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        self.follow(cx.sources);
        let mut answer = None;
        let stays = look::modal(ctx, &self.file.clone(), 720.0, |ui| {
            let height = ctx.content_rect().height() - 280.0;
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.show(ui, |ui| self.text_area(ui));
            self.mistake.iter().for_each(|problem| look::problem_line(ui, problem));
            let mut confirm = tr!("shell-apply");
            if self.overtaken {
                ui.colored_label(look::palette(ui).warning, tr!("shell-overtaken"));
                confirm = tr!("shell-overtaken.confirm");
            }
            answer = look::confirm_row(ui, &confirm, self.needs_answer());
            true
        });
        if answer == Some(Answer::Confirm) {
            self.apply(cx);
        }
        // Escape alone does not throw away what was typed.
        answer.is_none() && (stays || self.needs_answer())
    }

    fn needs_answer(&self) -> bool {
        self.text != self.original
    }
}
