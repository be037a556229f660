//! The problems panel: what the last check found and the goals that are missed, each a click away
//! from its place.

mod detail;
mod row;

use std::collections::BTreeSet;
use std::sync::Arc;

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_base::words::Language;
use bistro_pipeline::check::Snapshot;
use egui::{Button, Frame, Key, Modifiers, ScrollArea, Ui};

use crate::look::{self, Icon};
use crate::panel::{Command, Panel, PanelContext, Request, Spec, Status};

#[derive(Default)]
pub struct ProblemsPanel {
    filter: Filter,
    selected: Option<Problem>,
    scroll_to_selected: bool,
    /// They are judged apart from the check, which does not wait for them.
    goal_problems: Arc<[Problem]>,
    /// Indices into the snapshot's problems and then the goals', worst first.
    listed: Vec<usize>,
    /// What `listed` was made from, since filtering words every problem.
    listed_for: Option<(u64, Filter, Language)>,
}

#[derive(Clone, Default, PartialEq)]
struct Filter {
    hidden: BTreeSet<Severity>,
    text: String,
}

impl Filter {
    fn keeps(&self, problem: &Problem) -> bool {
        let words = || format!("{problem} {}", problem.code()).to_lowercase();
        !self.hidden.contains(&problem.severity())
            && (self.text.is_empty() || words().contains(&self.text.to_lowercase()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemsCommand {
    Next,
    Previous,
    CopyAll,
}

impl Command for ProblemsCommand {
    const ALL: &[Self] = &[Self::Next, Self::Previous, Self::CopyAll];

    fn spec(self) -> Spec {
        match self {
            Self::Next => {
                Spec::new(Icon::ArrowDown, tr!("shell-problems-next")).key(Key::F8).global()
            }
            Self::Previous => Spec::new(Icon::ArrowUp, tr!("shell-problems-previous"))
                .keys(Modifiers::SHIFT, Key::F8)
                .global(),
            Self::CopyAll => {
                Spec::new(Icon::Copy, tr!("shell-problems-copy")).keys(Modifiers::COMMAND, Key::C)
            }
        }
    }
}

impl Panel for ProblemsPanel {
    type Command = ProblemsCommand;

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let Some(snapshot) = cx.snapshot else {
            return look::empty_state(ui, Icon::Hourglass, &tr!("shell-checking"), "");
        };
        if self.all(snapshot).next().is_none() {
            let (title, hint) = (tr!("shell-problems-none"), tr!("shell-problems-none.hint"));
            return look::empty_state(ui, Icon::BadgeCheck, &title, &hint);
        }
        self.tool_bar(ui, snapshot);
        let goal_problems = Arc::clone(&self.goal_problems);
        let listed = self.listed(snapshot, &goal_problems);
        let selected = self.position(&listed);
        if let Some(problem) = selected.map(|index| listed[index]) {
            let frame = Frame::new().fill(look::palette(ui).stripe);
            let half = ui.available_height() / 2.0;
            let pane =
                egui::Panel::bottom("problem detail").frame(frame).exact_size(half.min(150.0));
            pane.show(ui, |ui| detail::show(ui, problem, cx));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = row::height(ui);
        let mut list = ScrollArea::vertical().auto_shrink(false);
        if let Some(index) = selected.filter(|_| std::mem::take(&mut self.scroll_to_selected)) {
            list = list.vertical_scroll_offset(index as f32 * height);
        }
        list.show_rows(ui, height, listed.len(), |ui, rows| {
            for index in rows {
                if row::show(ui, listed[index], selected == Some(index), height).clicked() {
                    // The pane that opens for it might cover it.
                    self.scroll_to_selected = selected.is_none();
                    self.choose(listed[index], cx);
                }
            }
        });
    }

    fn run(&mut self, command: ProblemsCommand, cx: &mut PanelContext) {
        let goal_problems = Arc::clone(&self.goal_problems);
        let listed = cx.snapshot.map(|it| self.listed(it, &goal_problems)).unwrap_or_default();
        let Some(last) = listed.len().checked_sub(1) else { return };
        let index = match (command, self.position(&listed)) {
            (ProblemsCommand::Next, Some(index)) if index < last => index + 1,
            (ProblemsCommand::Next, _) => 0,
            (ProblemsCommand::Previous, index) => {
                index.and_then(|it| it.checked_sub(1)).unwrap_or(last)
            }
            (ProblemsCommand::CopyAll, _) => {
                cx.ctx.copy_text(listed.iter().map(|problem| format!("{problem}\n")).collect());
                return cx.notify(tr!("shell-problems-copied", count = listed.len()));
            }
        };
        self.scroll_to_selected = true;
        cx.request(Request::ShowProblems);
        self.choose(listed[index], cx);
    }

    fn status(&self, _: ProblemsCommand, cx: &PanelContext) -> Status {
        Status::ready_if(cx.snapshot.is_some_and(|snapshot| self.all(snapshot).next().is_some()))
    }
}

impl ProblemsPanel {
    pub(crate) fn set_goal_problems(&mut self, problems: Vec<Problem>) {
        (self.goal_problems, self.listed_for) = (problems.into(), None);
    }

    pub(crate) fn all<'a>(&'a self, snapshot: &'a Snapshot) -> impl Iterator<Item = &'a Problem> {
        snapshot.problems.iter().chain(&*self.goal_problems)
    }

    fn tool_bar(&mut self, ui: &mut Ui, snapshot: &Snapshot) {
        look::tool_bar(ui, |ui| {
            for (severity, name) in [
                (Severity::Error, tr!("shell-problems-errors")),
                (Severity::Warning, tr!("shell-problems-warnings")),
                (Severity::Note, tr!("shell-problems-notes")),
            ] {
                let count =
                    self.all(snapshot).filter(|problem| problem.severity() == severity).count();
                let shown = !self.filter.hidden.contains(&severity);
                let face = (look::severity_icon(ui, severity), count.to_string());
                let toggle = Button::new(face).frame_when_inactive(shown);
                if count > 0
                    && ui.add(toggle).accessible_name(&name).on_hover_text(&name).clicked()
                    && !self.filter.hidden.remove(&severity)
                {
                    self.filter.hidden.insert(severity);
                }
            }
            let width = (ui.available_size_before_wrap().x - 4.0).clamp(60.0, 260.0);
            look::search_field(ui, &mut self.filter.text, &tr!("shell-problems-filter"), width);
        });
    }

    fn listed<'a>(&mut self, snapshot: &'a Snapshot, of_goals: &'a [Problem]) -> Vec<&'a Problem> {
        let problems: Vec<_> = snapshot.problems.iter().chain(of_goals).collect();
        let made_from = Some((snapshot.number, self.filter.clone(), Language::current()));
        if self.listed_for != made_from {
            self.listed_for = made_from;
            self.listed =
                (0..problems.len()).filter(|it| self.filter.keeps(problems[*it])).collect();
            self.listed.sort_by_key(|index| problems[*index].severity());
        }
        self.listed.iter().map(|index| problems[*index]).collect()
    }

    fn position(&self, listed: &[&Problem]) -> Option<usize> {
        let selected = self.selected.as_ref()?;
        listed.iter().position(|problem| *problem == selected)
    }

    fn choose(&mut self, problem: &Problem, cx: &mut PanelContext) {
        self.selected = Some(problem.clone());
        cx.request(Request::Reveal(problem.place().clone()));
    }
}
