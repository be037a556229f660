//! The guided import of an existing game: find its files, correct the guesses, see what is left.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::adopt::{self, Adopted, Find, Options, Role, Survey};
use bistro_pipeline::games;
use bistro_pipeline::project::FOLDER_IN_GAME;
use bistro_pipeline::room_files::MAX_SIDE;
use egui::{ComboBox, Context, DragValue, ScrollArea, Ui};

use crate::jobs::Job;
use crate::look::{self, Answer, PathField};
use crate::panel::{Dialog, PanelContext, Request};

const LIST_HEIGHT: f32 = 280.0;

/// Opened from the File menu, or with the folder that was dropped on the window.
pub struct AdoptDialog {
    game: PathField,
    target: PathField,
    options: Options,
    step: Step,
    /// Works out the next step.
    working: Option<Job<Result<Step, Problem>>>,
    failure: Option<Problem>,
}

enum Step {
    /// `at_once` if the folder came with the dialog.
    Choose {
        at_once: bool,
    },
    Review(Survey),
    Done(Adopted, PathBuf),
}

impl AdoptDialog {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            step: Step::Choose { at_once: folder.is_some() },
            game: PathField::folder().with(folder),
            target: PathField::folder(),
            options: Options::default(),
            working: None,
            failure: None,
        }
    }

    /// Shows the step's controls, and returns its button's words and whether it may be pressed.
    fn page(&mut self, ui: &mut Ui) -> (String, bool) {
        match &mut self.step {
            Step::Choose { .. } => {
                ui.label(tr!("adopt-intro"));
                self.game.show(ui, &tr!("adopt-game-folder"));
                (tr!("adopt-look"), self.game.path().is_some())
            }
            Step::Review(survey) => {
                ui.label(tr!("adopt-review"));
                roles(ui, &mut survey.finds);
                if survey.finds.iter().any(|find| find.role == Role::Rooms) {
                    room_options(ui, &mut self.options);
                }
                let mut is_played = self.options.game.is_some();
                ui.checkbox(&mut is_played, tr!("adopt-restaurant"))
                    .on_hover_text(tr!("adopt-restaurant.tip"));
                self.options.game = is_played.then(|| games::unnamed().name());
                self.target.show(ui, &tr!("adopt-project-folder"));
                self.options.in_place =
                    self.target.path().is_some_and(|it| survey.is_in_place(&it));
                ui.weak(if self.options.in_place {
                    tr!("adopt-in-place")
                } else {
                    tr!("adopt-apart")
                });
                (tr!("adopt-make"), self.target.path().is_some())
            }
            Step::Done(adopted, _) => {
                ui.label(adopted.summary());
                ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
                    adopted.to_do.iter().for_each(|problem| look::problem_line(ui, problem));
                });
                (tr!("adopt-open"), true)
            }
        }
    }

    /// Returns whether the dialog stays open.
    fn go_on(&mut self, cx: &mut PanelContext) -> bool {
        self.failure = None;
        match &self.step {
            Step::Choose { .. } => {
                let game = self.game.path().unwrap_or_default();
                self.target.set(&game.join(FOLDER_IN_GAME));
                self.step = Step::Choose { at_once: false };
                self.working =
                    Some(Job::spawn(cx.ctx, move |_| adopt::survey(&game).map(Step::Review)));
            }
            Step::Review(survey) => {
                let (survey, options, target) =
                    (survey.clone(), self.options, self.target.path().unwrap_or_default());
                self.working = Some(Job::spawn(cx.ctx, move |progress| {
                    let adopted = adopt::adopt(&survey, options, progress);
                    if !progress.is_cancelled() {
                        adopted.save(&target)?;
                    }
                    Ok(Step::Done(adopted, target))
                }));
            }
            Step::Done(_, folder) => cx.request(Request::OpenProject(folder.clone())),
        }
        self.is_busy()
    }
}

fn roles(ui: &mut Ui, finds: &mut [Find]) {
    // The other files' tables are offered too, so that a JSON file can be matched with its sheet.
    let mut tables = Vec::from_iter(finds.iter().map(|find| find.role.clone()));
    let built_in = games::unnamed().schemas(bistro_pipeline::config::FORMAT);
    tables.extend(built_in.into_iter().map(|schema| Role::Table(schema.name)));
    let mut listed = HashSet::new();
    tables.retain(|role| matches!(role, Role::Table(name) if listed.insert(name.clone())));
    ScrollArea::vertical().max_height(LIST_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
        egui::Grid::new("finds").num_columns(2).spacing([16.0, 4.0]).show(ui, |ui| {
            for (index, find) in finds.iter_mut().enumerate() {
                let own_name = Path::new(&find.file)
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned();
                let own = Some(Role::Table(find.sheet.clone().unwrap_or(own_name)))
                    .filter(|own| !tables.contains(own));
                let choices: Vec<_> = if find.file.ends_with(".conf") {
                    vec![Role::Luban, Role::Skip]
                } else {
                    let others = [Role::Rooms, Role::Doors, Role::Atlas, Role::Skip];
                    own.into_iter().chain(tables.iter().cloned()).chain(others).collect()
                };
                let label = ui.label(find.label());
                let list = ComboBox::from_id_salt(index)
                    .width(170.0)
                    .selected_text(find.role.label())
                    .show_ui(ui, |ui| {
                        choices.into_iter().for_each(|role| {
                            _ = ui.selectable_value(&mut find.role, role.clone(), role.label())
                        });
                    });
                list.response.labelled_by(label.id);
                ui.end_row();
            }
        });
    });
}

fn room_options(ui: &mut Ui, options: &mut Options) {
    ui.horizontal(|ui| {
        let label = ui.label(tr!("adopt-width"));
        // A guess would give a square of 26 the shape 13 × 52 without a word.
        let mut width = options.width.unwrap_or(0);
        let shown = |width: f64, _| match width as usize {
            0 => tr!("adopt-width.unknown"),
            width => width.to_string(),
        };
        let field = DragValue::new(&mut width).range(0..=MAX_SIDE).custom_formatter(shown);
        ui.add(field).labelled_by(label.id);
        options.width = Some(width).filter(|width| *width > 0);
        ui.add_space(12.0);
        ui.checkbox(&mut options.flip_y, tr!("adopt-flip"));
    });
}

impl Dialog for AdoptDialog {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        match Job::finish(&mut self.working).map(Result::flatten) {
            Some(Ok(step)) => self.step = step,
            Some(Err(problem)) => self.failure = Some(problem),
            None => {}
        }
        look::modal(ctx, &tr!("adopt-title"), 620.0, |ui| {
            let (label, ready) = self.page(ui);
            self.failure.iter().for_each(|problem| look::problem_line(ui, problem));
            self.working
                .iter()
                .for_each(|job| look::progress_bar(ui, job.progress(), ui.available_width()));
            let ready = ready && !self.is_busy();
            let entered = match self.step {
                Step::Choose { .. } => self.game.entered(),
                Step::Review(_) => self.target.entered(),
                Step::Done(..) => false,
            };
            let entered = (ready && entered).then_some(Answer::Confirm);
            match look::confirm_row(ui, &label, ready).or(entered) {
                Some(Answer::Cancel) => false,
                Some(Answer::Confirm) => self.go_on(cx),
                None => !matches!(self.step, Step::Choose { at_once: true }) || self.go_on(cx),
            }
        })
    }

    fn is_busy(&self) -> bool {
        self.working.is_some()
    }
}
