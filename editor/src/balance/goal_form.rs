//! The dialog that adds, changes or deletes a goal.

use std::sync::Arc;

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::balance::Playable;
use bistro_pipeline::balance::goals::ReachChoice;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::config::{Config, Goal};
use bistro_pipeline::project::Sources;
use bistro_pipeline::write_back::{add_goal, change_goal, delete_goal};
use egui::{Context, Grid, ScrollArea, TextEdit, Ui};

use super::goal_fields::{GoalFields, label, wrong};
use super::question_bar::players;
use crate::look::{self, Answer, Icon};
use crate::panel::{Dialog, PanelContext, Request};
use crate::preview::{choice, starts};

pub(super) struct GoalForm {
    build: Arc<Snapshot>,
    game: Arc<dyn Playable>,
    choices: Vec<ReachChoice>,
    /// The goal that is being changed, and its place among the others.
    old: Option<(usize, Goal)>,
    fields: GoalFields,
    first_fields: GoalFields,
    /// The goal and what it asks for in words, or what is wrong with it.
    checked: Result<(Goal, String), String>,
}

impl GoalForm {
    /// With no index, for a new goal. Goals that cannot be read at all open as text instead.
    pub fn open(cx: &mut PanelContext, index: Option<usize>) {
        let Some(build) = cx.last_good.cloned() else { return };
        let Some(game) = build.playable.clone() else { return };
        if let Some(unreadable) = build.config.pacing_errors.first() {
            return cx.request(Request::Reveal(unreadable.place().clone()));
        }
        let old = index.and_then(|index| Some((index, build.config.goals.get(index)?.clone())));
        let choices = game.reach_choices();
        let fields = match &old {
            Some((_, goal)) => GoalFields::of(goal),
            None => GoalFields::new(&choices, game.is_match()),
        };
        let (first_fields, checked) = (fields.clone(), Err(String::new()));
        let form = Self { build, game, choices, old, fields, first_fields, checked };
        cx.open(Self { checked: form.check(), ..form });
    }

    fn write(&self, draft: &mut Sources, goal: &Goal) -> Result<(), Problem> {
        match &self.old {
            Some((index, old)) => change_goal(draft, *index, old, goal),
            None => add_goal(draft, goal),
        }
    }

    /// Reads the goal back from the file as it would be, with the checks that `bistro check` makes.
    fn check(&self) -> Result<(Goal, String), String> {
        let goal = self.fields.goal(self.old.as_ref().map(|old| &old.1), &self.choices)?;
        let mut draft = self.build.sources.clone();
        self.write(&mut draft, &goal).map_err(|problem| problem.message())?;
        let config = Config::parse(draft.config_text().unwrap_or_default(), &mut Vec::new());
        let config = config.map_err(|problem| problem.message())?;
        if !config.pacing_errors.is_empty()
            || self.build.game.is_some_and(|game| game.goal_mistake(&config).is_some())
        {
            let typed = self.fields.reach_value.trim();
            return Err(wrong("value", tr!("balance-bad-reach", text = typed)));
        }
        let index = self.old.as_ref().map_or(self.build.config.goals.len(), |old| old.0);
        let (trials, mistakes) = self.game.trials(&config);
        let own = mistakes.iter().find(|it| config.goal_at(it.place()) == Some(index));
        let trial = trials.into_iter().find(|trial| trial.index == index);
        trial
            .map(|it| (goal, it.words))
            .ok_or_else(|| own.map(Problem::message).unwrap_or_default())
    }

    fn show_fields(&mut self, ui: &mut Ui) {
        let (game, has_value) = (&*self.game, self.fields.has_value(&self.choices));
        let fields = &mut self.fields;
        row(ui, "name", |ui| text(ui, "name", &mut fields.name, &label("optional"), 340.0));
        row(ui, "who", |ui| {
            let sides = game.sides(fields.scenario.as_deref());
            players(ui, game, &sides, &mut fields.players);
            choice(ui, Icon::Bookmark, tr!("balance-scenario"), &mut fields.scenario, starts(game));
        });
        row(ui, "reach", |ui| {
            let choices = self.choices.iter().map(|it| (it.key.clone(), it.label.clone()));
            let is_new_kind = choice(ui, Icon::Flag, label("reach"), &mut fields.reach, choices);
            let chosen = self.choices.iter().find(|it| it.key == fields.reach);
            if let Some(ReachChoice { rows, .. }) = chosen.filter(|it| !it.rows.is_empty()) {
                if is_new_kind && !rows.iter().any(|row| row.0.to_string() == fields.reach_value) {
                    fields.reach_value = rows[0].0.to_string();
                }
                let rows = rows.iter().map(|(id, name)| (id.to_string(), format!("{name} ({id})")));
                choice(ui, Icon::Table2, label("value"), &mut fields.reach_value, rows);
            } else if has_value {
                text(ui, "value", &mut fields.reach_value, "", 90.0);
            }
        });
        let (time, none) = (label("time-hint"), label("optional"));
        let least = if fields.max_percent.trim().is_empty() { "90" } else { "0" };
        for (field, typed, hint) in [
            ("not-before", &mut fields.not_before, time.as_str()),
            ("within", &mut fields.within, &time),
            ("percent", &mut fields.percent, least),
            ("max-percent", &mut fields.max_percent, &none),
            ("runs", &mut fields.runs, ""),
        ] {
            row(ui, field, |ui| text(ui, field, typed, hint, 130.0));
        }
    }

    /// Gives whether the dialog stays open.
    fn show_buttons(&self, ui: &mut Ui, cx: &mut PanelContext, is_overtaken: bool) -> bool {
        let ready = self.checked.as_ref().ok().filter(|_| !is_overtaken);
        let confirm = if self.old.is_some() { tr!("shell-apply") } else { label("add") };
        let mut deleted = None;
        let answer = look::modal_buttons(ui, |ui| {
            let primary =
                ui.add_enabled_ui(ready.is_some(), |ui| look::primary_button(ui, &confirm));
            let cancel = ui.button(tr!("shell-cancel")).clicked().then_some(Answer::Cancel);
            if let Some((index, _)) = self.old.as_ref().filter(|_| !is_overtaken) {
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    let button = look::quiet_button(ui, Icon::Trash, &label("delete"));
                    deleted = button.clicked().then_some(*index);
                });
            }
            primary.inner.clicked().then_some(Answer::Confirm).or(cancel)
        });
        match (deleted, answer, ready) {
            (Some(index), ..) => !cx.try_edit(label("deleted"), |draft| delete_goal(draft, index)),
            (_, Some(Answer::Confirm), Some((goal, _))) => {
                let step = label(if self.old.is_some() { "changed" } else { "added" });
                !cx.try_edit(step, |draft| self.write(draft, goal))
            }
            _ => answer.is_none(),
        }
    }

    /// Whether the goal that is being changed is no longer where it was.
    fn is_overtaken(&self, sources: &Sources) -> bool {
        let text = sources.config_text().unwrap_or_default();
        text != self.build.config.text()
            && !Config::parse(text, &mut Vec::new()).is_ok_and(|config| {
                self.old.as_ref().is_none_or(|(at, old)| config.goals.get(*at) == Some(old))
            })
    }
}

impl Dialog for GoalForm {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        let title = label(if self.old.is_some() { "title" } else { "new-title" });
        let is_overtaken = self.is_overtaken(cx.sources);
        look::modal(ctx, &title, 520.0, |ui| {
            let before = self.fields.clone();
            ScrollArea::vertical().max_height(ctx.content_rect().height() - 240.0).show(ui, |ui| {
                let grid = Grid::new("goal").num_columns(2).spacing([14.0, 6.0]);
                grid.show(ui, |ui| self.show_fields(ui));
            });
            if self.fields != before {
                self.checked = self.check();
            }
            match &self.checked {
                _ if is_overtaken => look::banner(ui, Severity::Error, &label("overtaken"), |_| {}),
                Ok((_, words)) => look::banner(ui, Severity::Note, words, |_| {}),
                Err(mistake) => look::banner(ui, Severity::Error, mistake, |_| {}),
            }
            self.show_buttons(ui, cx, is_overtaken)
        })
    }

    fn needs_answer(&self) -> bool {
        self.fields != self.first_fields
    }
}

fn row(ui: &mut Ui, field: &str, controls: impl FnOnce(&mut Ui)) {
    ui.weak(label(field));
    ui.horizontal(controls);
    ui.end_row();
}

fn text(ui: &mut Ui, field: &str, typed: &mut String, hint: &str, width: f32) {
    let edit = TextEdit::singleline(typed).hint_text(hint.to_owned()).desired_width(width);
    ui.add(edit).accessible_name(label(field));
}
