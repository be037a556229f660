//! The dialog that renames anything, with every use following as one step.

mod room_names;
mod uses_list;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::definition::Subject;
use bistro_pipeline::project::{Edit, Sources};
use bistro_pipeline::write_back::rename::{self, Renamed, Thing};
use egui::{Context, Key, TextEdit, Ui};

pub(crate) use room_names::RoomNames;
pub(crate) use uses_list::UsesList;

use crate::jobs::{Job, Latest};
use crate::look::{self, Answer};
use crate::panel::{Dialog, PanelContext, Request};

bistro_base::catalogue!["rename"];

pub(crate) struct RenameDialog {
    thing: Thing,
    name: String,
    room_names: Option<RoomNames>,
    uses: UsesList,
    /// Why the name in hand cannot be had, by the name and the check's number.
    objection: Latest<(String, u64), Option<Problem>>,
    /// With the sources that it started from.
    job: Option<Job<(Sources, Result<Renamed, Problem>)>>,
    refusal: Option<Problem>,
    has_started: bool,
}

impl RenameDialog {
    pub fn new(thing: Thing, cx: &PanelContext) -> Self {
        let room = cx.sources.room(&thing.name).filter(|_| thing.subject == Subject::Room);
        Self {
            room_names: room.map(|room| RoomNames::of(room, cx)),
            name: thing.name.clone(),
            thing,
            uses: UsesList::default(),
            objection: Latest::default(),
            job: None,
            refusal: None,
            has_started: false,
        }
    }

    fn fields(&mut self, ui: &mut Ui) {
        let label = match self.thing.subject {
            Subject::Room | Subject::Row(_) => tr!("rename-dialog.id"),
            _ => tr!("rename-dialog.new-name"),
        };
        let first = self.room_names.as_ref().map_or(0, RoomNames::shown);
        let room_names = self.room_names.iter_mut().flat_map(RoomNames::fields);
        for (index, (label, text)) in room_names.chain([(label, &mut self.name)]).enumerate() {
            let field = ui.horizontal(|ui| {
                ui.allocate_ui([80.0, 24.0].into(), |ui| {
                    ui.set_min_width(80.0);
                    ui.weak(&label);
                });
                ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY))
                    .accessible_name(&label)
            });
            let field = field.inner;
            self.refusal.take_if(|_| field.changed());
            // A dialog's first pass only measures it.
            if index == first && !self.has_started && !ui.is_sizing_pass() && field.visible() {
                self.has_started = true;
                field.request_focus();
                look::select_text(ui, field.id, text, true);
            }
        }
    }

    fn objection(&mut self, cx: &PanelContext) -> Option<Problem> {
        let name = Some(self.name.trim().to_owned()).filter(|name| *name != self.thing.name)?;
        let (snapshot, thing) = (cx.snapshot?.clone(), self.thing.clone());
        let question = (name, snapshot.number);
        self.objection.follow(cx.ctx, Some(question.clone()), move |(name, _)| {
            thing.checked_name(&snapshot, &name).err()
        });
        self.objection.answer_if(|asked| *asked == question)?.clone()
    }

    fn start(&mut self, cx: &PanelContext) {
        let (sources, thing, name) =
            (cx.sources.clone(), self.thing.clone(), self.name.trim().to_owned());
        self.job = Some(Job::spawn(cx.ctx, move |progress| {
            let renamed = match name == thing.name {
                true => Ok(Renamed { edit: Edit::default(), uses: Vec::new() }),
                false => rename::rename(&sources, &thing, &name, progress),
            };
            (sources, renamed)
        }));
    }

    /// Returns whether the rename has been made.
    fn collect(&mut self, cx: &mut PanelContext) -> bool {
        self.objection.collect();
        self.uses.collect();
        // An edit to a table may still be on its way, and must come first.
        match cx.checked.then(|| Job::finish(&mut self.job)).flatten() {
            // A file was reloaded meanwhile.
            Some(Ok((from, _))) if !from.changed_paths(cx.sources).is_empty() => self.start(cx),
            Some(Ok((_, Ok(renamed)))) => {
                self.apply(renamed, cx);
                return true;
            }
            Some(Ok((_, Err(refusal)))) => self.refusal = Some(refusal),
            Some(Err(_)) | None => {}
        }
        false
    }

    fn apply(&self, Renamed { edit, uses }: Renamed, cx: &mut PanelContext) {
        let new = Thing::new(self.thing.subject.clone(), self.name.trim());
        let mut after = edit.applied_to(cx.sources);
        if let Some(names) = &self.room_names
            && let Some(room) = after.room_mut(&new.name)
        {
            names.write_to(room);
        }
        cx.apply(self.title_text(), Edit::between(cx.sources, &after));
        if new != self.thing {
            cx.notify(tr!(
                "rename-done",
                old = self.thing.to_string(),
                new = &new.name,
                count = uses.len()
            ));
            cx.request(Request::Renamed(self.thing.clone(), new));
        }
    }

    fn title_text(&self) -> String {
        match self.thing.subject {
            Subject::Row(_) | Subject::Field(_) => {
                tr!("rename-dialog.plain", name = self.thing.to_string())
            }
            _ => tr!("rename-dialog", kind = self.thing.subject.noun(), name = &self.thing.name),
        }
    }
}

impl Dialog for RenameDialog {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        !self.collect(cx)
            && look::modal(ctx, &self.title_text(), 520.0, |ui| {
                ui.add_enabled_ui(self.job.is_none(), |ui| self.fields(ui));
                if matches!(self.thing.subject, Subject::Room | Subject::Group | Subject::Row(_)) {
                    ui.weak(tr!("rename-dialog.saves"));
                }
                let mut has_left = self.uses.show(ui, &self.thing, 200.0, cx);
                if has_left {
                    cx.request(Request::ListUses(self.thing.clone()));
                }
                let objection = self.objection(cx).or(self.refusal.clone());
                objection.iter().for_each(|problem| look::problem_line(ui, problem));
                if let Some(refusal) = self.refusal.as_ref().filter(|it| !it.place().is_nowhere())
                    && ui.button(tr!("rename-dialog.go")).clicked()
                {
                    cx.request(Request::Reveal(refusal.place().clone()));
                    has_left = true;
                }
                if let Some(job) = &self.job {
                    look::progress_bar(ui, job.progress(), ui.available_width());
                }
                let is_ready = objection.is_none() && self.job.is_none();
                let entered = is_ready && ui.input(|input| input.key_pressed(Key::Enter));
                let answer = look::confirm_row(ui, &tr!("rename-dialog.confirm"), is_ready);
                if entered || answer == Some(Answer::Confirm) {
                    self.start(cx);
                }
                !has_left && answer != Some(Answer::Cancel)
            })
    }

    fn is_busy(&self) -> bool {
        self.job.is_some() || self.uses.is_busy() || self.objection.is_busy()
    }
}
