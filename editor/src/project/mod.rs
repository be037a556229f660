//! The project panel: a form for all that `bistro.toml` can hold, and a way to find any name's uses.
//!
//! A `view` draws the `description` of one page over the file's own values, which may be wrong.
//! What the user does there becomes a `change`, which keeps the file's comments and layout.

mod blocks;
mod change;
mod column;
mod description;
mod finder;
mod inputs;
mod lists;
mod options;
mod picker;
mod typing;
mod view;

use bistro_base::problems::{Place, Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::config::{CONFIG_FILE, KeyLines, TomlFile};
use bistro_pipeline::write_back::rename::Thing;
use egui::{Atom, Button, Frame, Key, Modifiers, ScrollArea, Ui, vec2};
use serde_json::Value as Json;

pub use description::{DescribedKey, described_keys};
use description::{PAGES, Page, ROOT};
use finder::Finder;
use view::{FormView, State};

use crate::look::{self, Icon};
use crate::panel::{Command, Panel, PanelContext, Request, Spec};

bistro_base::catalogue!["forms"];

const LIST_WIDTH: f32 = 172.0;
const MAX_WIDTH: f32 = 980.0;
/// The key whose page has the finder too.
const RENAMES: &str = "renames";

#[derive(Default)]
pub struct ProjectPanel {
    page: usize,
    /// The file's text, and what it holds if it is TOML.
    file: (String, Option<Json>),
    /// The number of a check, and its problems in the file, each with the path of its field.
    problems: (Option<u64>, Vec<(Vec<String>, Problem)>),
    state: State,
    finder: Finder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectCommand {
    FindUses,
    EditText,
}

impl Command for ProjectCommand {
    const ALL: &[Self] = &[Self::FindUses, Self::EditText];

    fn spec(self) -> Spec {
        match self {
            Self::FindUses => Spec::new(Icon::Waypoints, tr!("form-find-uses"))
                .keys(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::U)
                .global(),
            Self::EditText => Spec::new(Icon::FileCode, tr!("form-edit-text")),
        }
    }
}

impl Panel for ProjectPanel {
    type Command = ProjectCommand;

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        self.follow(cx);
        if self.file.1.is_none() {
            look::empty_state(
                ui,
                Icon::FileCode,
                &tr!("form-unreadable"),
                &tr!("form-unreadable.hint"),
            );
            ui.vertical_centered(|ui| {
                if look::button(ui, Icon::FileCode, &tr!("form-edit-text")).clicked() {
                    self.run(ProjectCommand::EditText, cx);
                }
            });
            return;
        }
        let list = egui::Panel::left("pages").frame(Frame::new()).resizable(false);
        let turned = list.exact_size(LIST_WIDTH).show(ui, |ui| self.page_list(ui, cx)).inner;
        ScrollArea::both().id_salt(self.page).auto_shrink(false).show(ui, |ui| {
            look::padded(ui, |ui| {
                ui.set_max_width(ui.available_width().min(MAX_WIDTH));
                ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
                self.show_page(ui, cx);
            });
        });
        self.page = turned.unwrap_or(self.page);
    }

    fn run(&mut self, command: ProjectCommand, cx: &mut PanelContext) {
        match command {
            ProjectCommand::FindUses => cx.request(Request::ShowSettings(RENAMES)),
            ProjectCommand::EditText => {
                let mistake = self.problems.1.first().filter(|_| self.file.1.is_none());
                let place = mistake.map_or(Place::file(CONFIG_FILE), |it| it.1.place().clone());
                cx.request(Request::EditText(place));
            }
        }
    }

    fn reveal(&mut self, place: &Place, cx: &PanelContext) {
        let path = path_at(place, cx);
        if place.line.is_some() {
            self.page = page_of(&path);
            self.state.sought = Some(path);
        }
    }

    fn tick(&mut self, cx: &mut PanelContext) {
        self.state.typing.finish_if_left(cx);
        self.state.picker.collect();
        self.finder.uses.collect();
    }

    fn is_busy(&self) -> bool {
        self.state.picker.is_busy() || self.finder.uses.is_busy()
    }
}

impl ProjectPanel {
    /// Whether a place in `bistro.toml` has a field here. Any other is shown as text.
    pub(crate) fn has_field_at(place: &Place, cx: &PanelContext) -> bool {
        let is_toml = cx.sources.config_text().and_then(TomlFile::parse).is_some();
        is_toml
            && !matches!(path_at(place, cx).first().map(String::as_str), Some("goals" | RENAMES))
    }

    pub(crate) fn turn_to(&mut self, key: &str) {
        self.page = page_of(&[key.to_owned()]);
    }

    pub(crate) fn list_uses_of(&mut self, thing: Thing) {
        self.finder.choose(thing);
    }

    pub(crate) fn follow_rename(&mut self, old: &Thing, new: Thing) {
        if self.finder.thing().as_ref() == Some(old) {
            self.finder.choose(new);
        }
    }

    fn follow(&mut self, cx: &PanelContext) {
        let text = cx.sources.config_text();
        if text != Some(&self.file.0) {
            let json = text.and_then(TomlFile::parse).map(|file| file.to_json());
            self.file = (text.unwrap_or_default().to_owned(), json);
        }
        if let Some(snapshot) = cx.snapshot.filter(|it| Some(it.number) != self.problems.0) {
            let lines = KeyLines::of(snapshot.sources.config_text().unwrap_or_default());
            let own = snapshot
                .problems
                .iter()
                .filter(|it| it.place().file.as_deref() == Some(CONFIG_FILE));
            let placed = own
                .map(|it| (lines.path_at(it.place().line.unwrap_or(0), &it.message()), it.clone()));
            self.problems = (Some(snapshot.number), placed.collect());
        }
    }

    /// Returns the page that was clicked.
    fn page_list(&mut self, ui: &mut Ui, cx: &mut PanelContext) -> Option<usize> {
        let mut clicked = None;
        ScrollArea::vertical().auto_shrink(false).content_margin(6).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, Page { name, icon, .. }) in PAGES.iter().enumerate() {
                let own = self.problems.1.iter().filter(|(path, _)| page_of(path) == index);
                let worst =
                    own.map(|(_, it)| it.severity()).min().filter(|it| *it != Severity::Note);
                let mark =
                    worst.map_or_else(Atom::default, |it| look::severity_icon(ui, it).into());
                let title = tr!(&format!("form-page.{name}"));
                let face = (look::icon(*icon), title.as_str(), Atom::grow(), mark);
                let button = Button::selectable(index == self.page, face).truncate();
                if ui
                    .add(button.min_size(vec2(ui.available_width(), 26.0)))
                    .accessible_name(&title)
                    .clicked()
                {
                    clicked = Some(index);
                }
            }
            ui.add_space(8.0);
            if look::quiet_button(ui, Icon::FileCode, &tr!("form-edit-text.short")).clicked() {
                self.run(ProjectCommand::EditText, cx);
            }
        });
        clicked
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let (Some(snapshot), Some(root)) = (cx.snapshot, &self.file.1) else { return };
        if PAGES[self.page].keys.contains(&RENAMES) {
            self.finder.show(ui, snapshot, &mut self.state.picker, cx);
        }
        let problems =
            self.problems.1.iter().filter(|(path, _)| page_of(path) == self.page).collect();
        let mut view = FormView {
            cx,
            snapshot,
            root,
            state: &mut self.state,
            problems,
            path: Vec::new(),
            kept: 0,
            column: None,
            column_type: None,
            changes: Vec::new(),
        };
        for field in ROOT.fields.iter().filter(|it| PAGES[self.page].keys.contains(&it.key)) {
            view.field(ui, &ROOT, field, root);
        }
        if self.page == 0 {
            view.unknown_keys(ui, &ROOT, root);
        }
        view.finish(ui);
        let changes = view.changes;
        // What was typed comes first, while its path still holds.
        match changes.is_empty() {
            true => self.state.typing.finish_if_left(cx),
            false => self.state.typing.finish(cx),
        }
        for change in changes {
            self.state.follow(&change);
            change.apply(cx);
        }
    }
}

fn path_at(place: &Place, cx: &PanelContext) -> Vec<String> {
    KeyLines::of(cx.sources.config_text().unwrap_or_default()).path_at(place.line.unwrap_or(0), "")
}

/// The first has whatever belongs nowhere.
fn page_of(path: &[String]) -> usize {
    let has_it = |page: &Page| path.first().is_some_and(|key| page.keys.contains(&key.as_str()));
    PAGES.iter().position(has_it).unwrap_or(0)
}
