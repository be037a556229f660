//! Importing a room: choose a file and a layer, see the grid, and take it as one undoable step.

use std::collections::BTreeSet;
use std::path::PathBuf;

use bistro_base::problems::{Cause, Problem};
use bistro_base::tr;
use bistro_pipeline::exchange::{self, ForeignMap, Imported, Options, Reading};
use bistro_pipeline::maps::{operations, room_place};
use bistro_pipeline::project::{Edit, Sources};
use bistro_pipeline::room_files::MAX_SIDE;
use egui::{ComboBox, Context, DragValue, PopupCloseBehavior, TextEdit, Ui};

use super::thumbnail::Thumbnail;
use crate::jobs::Job;
use crate::look::{self, Answer, PathField};
use crate::panel::{Dialog, PanelContext, Request};

const EXTENSIONS: &[&str] =
    &["tmx", "tmj", "ldtk", "ldtkl", "json", "xlsx", "xlsm", "xls", "ods", "csv", "tsv"];

/// Opened from the File menu, or with the map that was dropped on the window.
pub struct ImportRoomDialog {
    file: PathField,
    /// The file that `map` is, or is being, read from.
    opened: Option<PathBuf>,
    opening: Option<Job<Result<ForeignMap, Problem>>>,
    map: Option<Result<ForeignMap, Problem>>,
    choice: Choice,
    /// Whether the layer turned out to be a flat array of no known shape.
    needs_width: bool,
    /// What `plan` is, or is being, made from.
    planned: Option<(Choice, Sources)>,
    planning: Option<Job<Result<Plan, Problem>>>,
    plan: Option<Result<(Plan, Thumbnail), Problem>>,
}

#[derive(Clone, Default, PartialEq)]
struct Choice {
    layer: usize,
    /// The layers to take for their looks.
    looks: BTreeSet<usize>,
    room: String,
    width: Option<usize>,
    options: Options,
}

struct Plan {
    edit: Edit,
    imported: Imported,
}

impl ImportRoomDialog {
    pub fn new(file: Option<PathBuf>) -> Self {
        Self {
            file: PathField::file(EXTENSIONS).with(file),
            opened: None,
            opening: None,
            map: None,
            choice: Choice::default(),
            needs_width: false,
            planned: None,
            planning: None,
            plan: None,
        }
    }

    fn keep_map_current(&mut self, cx: &PanelContext) {
        let wanted = self.file.path().filter(|path| path.is_file());
        if wanted != self.opened {
            let stem = wanted
                .as_deref()
                .and_then(|path| path.file_stem())
                .unwrap_or_default()
                .to_string_lossy();
            // A room that is there already is replaced only if its id is typed.
            let is_free = operations::check_new_id(cx.sources, &stem).is_ok();
            let room =
                if is_free { stem.into_owned() } else { operations::spare_id(cx.sources, "room") };
            *self = Self {
                choice: Choice { room, ..Choice::default() },
                file: std::mem::replace(&mut self.file, PathField::folder()),
                ..Self::new(None)
            };
            self.opening =
                wanted.clone().map(|path| Job::spawn(cx.ctx, move |_| ForeignMap::open(&path)));
            self.opened = wanted;
        }
        if let Some(map) = Job::finish(&mut self.opening).map(Result::flatten) {
            self.choice.layer = map.as_ref().map_or(0, |map| map.first_offer(&self.choice.room));
            self.map = Some(map);
        }
    }

    fn keep_plan_current(&mut self, cx: &PanelContext) {
        let Some(Ok(map)) = &self.map else { return };
        let is_current = |(choice, sources): &(Choice, Sources)| {
            *choice == self.choice && sources.changed_paths(cx.sources).is_empty()
        };
        if !self.planned.as_ref().is_some_and(is_current) {
            let (map, choice, sources) = (map.clone(), self.choice.clone(), cx.sources.clone());
            self.planned = Some((choice.clone(), sources.clone()));
            self.planning = Some(Job::spawn(cx.ctx, move |_| plan(&map, &choice, &sources)));
        }
        if let Some(plan) = Job::finish(&mut self.planning).map(Result::flatten) {
            self.needs_width |= plan.as_ref().is_err_and(|problem| problem.is(Cause::UnknownWidth));
            self.plan = Some(plan.map(|plan| {
                let thumbnail =
                    Thumbnail::new(cx.ctx, &plan.imported.grid, &plan.imported.terrains);
                (plan, thumbnail)
            }));
        }
    }

    fn choices(&mut self, ui: &mut Ui) {
        let Some(Ok(map)) = &self.map else { return };
        let (choice, layers) = (&mut self.choice, map.layers());
        egui::Grid::new("room import").num_columns(2).spacing([12.0, 8.0]).show(ui, |ui| {
            if layers.len() > 1 {
                let label = ui.weak(tr!("exchange-layer"));
                let list = ComboBox::from_id_salt("layer").width(300.0).truncate();
                list.show_index(ui, &mut choice.layer, layers.len(), |index| layers[index].label())
                    .labelled_by(label.id);
                ui.end_row();
            }
            let chosen = &layers[choice.layer];
            choice.looks.retain(|index| layers[*index].may_lie_on(chosen));
            if layers.iter().any(|layer| layer.may_lie_on(chosen)) {
                let label = ui.weak(tr!("exchange-looks"));
                let shown = tr!("exchange-looks-count", count = choice.looks.len());
                let list = ComboBox::from_id_salt("looks").width(300.0).selected_text(shown);
                let list = list.close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                let offered = layers.iter().enumerate().filter(|(_, it)| it.may_lie_on(chosen));
                let list = list.show_ui(ui, |ui| {
                    for (index, layer) in offered {
                        let mut is_taken = choice.looks.remove(&index);
                        ui.checkbox(&mut is_taken, layer.label());
                        choice.looks.extend(is_taken.then_some(index));
                    }
                });
                list.response.labelled_by(label.id);
                ui.end_row();
            }
            let label = ui.weak(tr!("exchange-room-id"));
            ui.add(TextEdit::singleline(&mut choice.room).desired_width(300.0))
                .labelled_by(label.id);
            ui.end_row();
            if self.needs_width {
                let label = ui.weak(tr!("exchange-width"));
                ui.add(DragValue::new(choice.width.get_or_insert(13)).range(1..=MAX_SIDE))
                    .labelled_by(label.id);
                ui.end_row();
            }
        });
        ui.checkbox(&mut choice.options.flip_y, tr!("exchange-flip"));
        ui.checkbox(&mut choice.options.keep_values, tr!("exchange-keep-values"));
    }

    fn outcome(&self, ui: &mut Ui) {
        match (&self.map, &self.plan) {
            (Some(Err(problem)), _) | (_, Some(Err(problem))) => look::problem_line(ui, problem),
            (_, Some(Ok((plan, thumbnail)))) => {
                thumbnail.show(ui, &tr!("exchange-preview"));
                ui.vertical_centered(|ui| ui.label(plan.imported.summary()));
            }
            _ if self.is_busy() => _ = ui.spinner(),
            _ => _ = ui.weak(tr!("exchange-import-hint")),
        }
    }
}

fn plan(map: &ForeignMap, choice: &Choice, sources: &Sources) -> Result<Plan, Problem> {
    let own_size = sources.room(&choice.room).map(|room| room.grid.size());
    let layer = &map.layers()[choice.layer];
    let mut marks = map.read_like(layer, Reading { width: choice.width, range: None }, own_size)?;
    let looks: Vec<_> = choice.looks.iter().map(|index| &map.layers()[*index]).collect();
    map.add_looks(&mut marks, layer, &looks)?;
    let (edit, imported) = sources.try_edit_with(|draft| {
        let imported = exchange::import_room(draft, &choice.room, &marks, choice.options)?;
        if imported.replaced.is_none() {
            let page = operations::free_pages(draft, [0, 0])[0];
            operations::move_room(draft, &choice.room, Some(page))?;
        }
        Ok(imported)
    })?;
    Ok(Plan { edit, imported })
}

impl Dialog for ImportRoomDialog {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("exchange-import-title"), 480.0, |ui| {
            self.file.show(ui, &tr!("exchange-map-file"));
            self.keep_map_current(cx);
            self.choices(ui);
            self.keep_plan_current(cx);
            self.outcome(ui);
            let ready = !self.is_busy() && matches!(self.plan, Some(Ok(_)));
            let answer = look::confirm_row(ui, &tr!("exchange-import"), ready);
            if let Some(Ok((plan, _))) = self.plan.take_if(|_| answer == Some(Answer::Confirm)) {
                cx.apply(tr!("exchange-import-step", room = &self.choice.room), plan.edit);
                cx.request(Request::Reveal(room_place(&self.choice.room)));
            }
            answer.is_none()
        })
    }

    fn is_busy(&self) -> bool {
        self.opening.is_some() || self.planning.is_some()
    }
}
