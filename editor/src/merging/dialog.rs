//! The dialog in which a side is picked for each conflict, one file at a time.

use std::sync::Arc;

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::project::Edit;
use bistro_pipeline::review::{self, Choice, Choices, Outcome, Unmerged, Version};
use egui::{Context, ScrollArea, Ui};

use super::conflict_list;
use crate::jobs::{Job, Latest};
use crate::look::{self, Answer};
use crate::panel::{Dialog, PanelContext, Request};

/// The base, ours and theirs.
type Versions = Arc<[Version; 3]>;

pub(crate) struct MergeDialog {
    /// Never empty while the dialog is open.
    files: Vec<FileMerge>,
    shown: usize,
}

struct FileMerge {
    file: Unmerged,
    reading: Option<Job<Result<Versions, Problem>>>,
    versions: Option<Result<Versions, Problem>>,
    /// Whether the file has changed since the merge began.
    is_edited: Option<bool>,
    /// Of the list of conflicts, from 1.
    page: usize,
    choices: Choices,
    outcome: Latest<Choices, Outcome>,
}

impl MergeDialog {
    pub fn new(files: Vec<Unmerged>) -> Self {
        let merge = |file| FileMerge {
            file,
            reading: None,
            versions: None,
            is_edited: None,
            page: 1,
            choices: Choices::default(),
            outcome: Latest::default(),
        };
        Self { files: files.into_iter().map(merge).collect(), shown: 0 }
    }
}

impl Dialog for MergeDialog {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("merging-title"), 900.0, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (at, merge) in self.files.iter().enumerate() {
                    ui.selectable_value(&mut self.shown, at, &merge.file.path);
                }
            });
            let Some(merge) = self.files.get_mut(self.shown) else { return false };
            merge.keep_up(ctx);
            merge.show(ui, cx);
            let is_ready = cx.checked && merge.finished().is_some_and(|it| it.result.is_ok());
            let answer = look::confirm_row(ui, &tr!("merging-confirm"), is_ready);
            if answer == Some(Answer::Confirm) {
                self.files.remove(std::mem::take(&mut self.shown)).apply(cx);
            }
            answer != Some(Answer::Cancel) && !self.files.is_empty()
        })
    }

    fn needs_answer(&self) -> bool {
        self.files.iter().any(|merge| !merge.choices.picked.is_empty())
    }

    fn is_busy(&self) -> bool {
        self.files.get(self.shown).is_some_and(|merge| match &merge.versions {
            Some(versions) => versions.is_ok() && merge.outcome.is_busy(),
            None => true,
        })
    }
}

impl FileMerge {
    fn keep_up(&mut self, ctx: &Context) {
        if let Some(read) = Job::finish(&mut self.reading) {
            self.versions = Some(read.flatten());
        }
        self.outcome.collect();
        match &self.versions {
            Some(Ok(versions)) => {
                let versions = versions.clone();
                self.outcome.follow(ctx, Some(self.choices.clone()), move |choices| {
                    let [base, ours, theirs] = &*versions;
                    review::merge(base, ours, theirs, &choices)
                });
            }
            None if self.reading.is_none() => {
                let file = self.file.clone();
                self.reading =
                    Some(Job::spawn(ctx, move |_| Version::of_unmerged(&file).map(Arc::new)));
            }
            _ => {}
        }
    }

    /// The outcome of the choices as they are now.
    fn finished(&self) -> Option<&Outcome> {
        self.outcome.answer_if(|asked| *asked == self.choices)
    }

    fn show(&mut self, ui: &mut Ui, cx: &PanelContext) {
        let (versions, outcome) = match (&self.versions, self.outcome.answer()) {
            (Some(Err(problem)), _) => return look::problem_line(ui, problem),
            (Some(Ok(versions)), Some(outcome)) => (versions, outcome),
            _ => return drop(ui.weak(tr!("merging-working"))),
        };
        if *self.is_edited.get_or_insert_with(|| is_edited(&self.file, &versions[1], cx)) {
            look::banner(ui, Severity::Warning, &tr!("merging-replaces"), |_| {});
        }
        let open =
            outcome.conflicts.iter().filter(|it| !self.choices.picked.contains_key(&it.id)).count();
        if !outcome.conflicts.is_empty() {
            ui.horizontal(|ui| {
                for (side, label) in [
                    (Choice::Ours, tr!("merging-all-ours")),
                    (Choice::Theirs, tr!("merging-all-theirs")),
                ] {
                    if ui.button(label).clicked() {
                        self.choices
                            .picked
                            .extend(outcome.conflicts.iter().map(|it| (it.id.clone(), side)));
                    }
                }
                ui.weak(tr!("merging-left", count = open));
                if open == 0 && self.outcome.is_busy() {
                    ui.spinner();
                    ui.weak(tr!("merging-working"));
                }
            });
            conflict_list::show(ui, &outcome.conflicts, &mut self.page, &mut self.choices);
        } else if outcome.result.is_ok() {
            ui.label(tr!("merging-no-conflicts"));
        }
        let is_settled = outcome.conflicts.iter().all(|it| it.choice.is_some());
        let problems = outcome.result.as_ref().map_or_else(|errors| errors, |merged| &merged.notes);
        if is_settled && !problems.is_empty() {
            ScrollArea::vertical().id_salt("problems").max_height(130.0).show(ui, |ui| {
                problems.iter().for_each(|problem| look::problem_line(ui, problem));
            });
        }
        // The choices may have changed in this frame.
        self.keep_up(ui.ctx());
    }

    fn apply(self, cx: &mut PanelContext) {
        let Some(Ok(merged)) = self.finished().map(|it| &it.result) else { return };
        let (path, (before, _)) = (&self.file.path, cx.present());
        let mut after = before.clone();
        after.put_bytes(path, merged.bytes.clone());
        cx.apply(tr!("merging-step", file = path), Edit::between(&before, &after));
        cx.explain(tr!("merge-done", file = path), tr!("merging-next"));
        cx.request(Request::SaveMerged(self.file));
    }
}

/// Git's own marks of the conflicts are nobody's work.
fn is_edited(file: &Unmerged, ours: &Version, cx: &PanelContext) -> bool {
    let is_marked =
        |bytes: &[u8]| bytes.split(|it| *it == b'\n').any(|it| it.starts_with(b"<<<<<<< "));
    let held = cx.sources.bytes(&file.path).and_then(Result::ok);
    held.is_some_and(|it| it != *ours.stored() && !is_marked(it.bytes()))
}
