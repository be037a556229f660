//! The project's numbers, and a searchable menu of them.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_base::words::Language;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::lab::{Lab, Number};
use egui::{AtomExt, Button, Context, Key, Popup, PopupCloseBehavior, RichText, ScrollArea, Ui};

use crate::jobs::Rerun;
use crate::look::{self, Icon};

const MENU_WIDTH: f32 = 400.0;
const ROW_HEIGHT: f32 = 22.0;

/// A lab on one build, with the numbers that it offers.
pub(super) struct Cells {
    pub lab: Arc<Lab>,
    numbers: Vec<Number>,
    /// The name and the words of each number, in lower case.
    searched: Vec<String>,
}

/// Keeps [`Cells`] up with the build, by its number, and with the reader's language.
#[derive(Default)]
pub(super) struct CurrentCells(Rerun<(u64, Language), Cells>);

impl CurrentCells {
    pub fn want(&mut self, ctx: &Context, build: &Arc<Snapshot>) {
        let build = Arc::clone(build);
        self.0.want(ctx, (build.number, Language::current()), move |_, _| {
            let lab = Arc::new(Lab::new(&build));
            let numbers = lab.numbers();
            // Only a lab's first answer is slow.
            drop(lab.snapshot_with(&[]));
            let searched = numbers.iter().map(|it| format!("{} {}", it.name, it.about));
            let searched = searched.map(|words| words.to_lowercase()).collect();
            Some(Cells { lab, numbers, searched })
        });
    }

    pub fn poll(&mut self) {
        self.0.poll();
    }

    /// They may be of the build before, while the next are on their way.
    pub fn get(&self) -> Option<&Cells> {
        self.0.result()
    }

    pub fn is_busy(&self) -> bool {
        self.0.progress().is_some()
    }
}

#[derive(Default)]
pub(super) struct CellPicker {
    /// The name of the cell that is chosen.
    pub chosen: Option<String>,
    search: String,
    /// Positions among the numbers, with the build and the search that they are for.
    found: Option<(u64, String, Vec<usize>)>,
    mistake: Option<Problem>,
}

impl CellPicker {
    /// `selected` is the cell that is selected in Tables. Returns whether one was picked.
    pub fn show(&mut self, ui: &mut Ui, name: &str, cells: &Cells, selected: Option<&str>) -> bool {
        let shown = self.chosen.clone().unwrap_or_else(|| tr!("balance-cell.choose"));
        let button = look::button(ui, Icon::Hash, &shown).accessible_name(name).on_hover_text(name);
        let menu = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let picked = menu.show(|ui| {
            ui.set_width(MENU_WIDTH);
            let picked = self.menu(ui, cells, selected);
            picked.inspect(|_| ui.close())
        });
        let Some(picked) = picked.and_then(|menu| menu.inner) else { return false };
        *self = Self { chosen: Some(picked), ..Self::default() };
        true
    }

    fn menu(&mut self, ui: &mut Ui, cells: &Cells, selected: Option<&str>) -> Option<String> {
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
        let search =
            look::search_field(ui, &mut self.search, &tr!("balance-cell.search"), MENU_WIDTH);
        if !search.has_focus() && !ui.is_sizing_pass() {
            search.request_focus();
        }
        self.mistake.take_if(|_| search.changed());
        let found = self.find(cells).to_vec();
        if is_entered {
            // Any cell can be named in full, even one that is not listed.
            match (cells.lab.cell(&self.search), found.first()) {
                (Ok(cell), _) => return Some(cell.name().to_owned()),
                (_, Some(first)) => return Some(cells.numbers[*first].name.clone()),
                (Err(problem), None) => self.mistake = Some(problem),
            }
        }
        let mut picked = None;
        if let Some(name) = selected.filter(|_| self.search.is_empty()) {
            let words = tr!("balance-cell.selected", name = name);
            picked =
                look::quiet_button(ui, Icon::Table2, &words).clicked().then(|| name.to_owned());
        }
        match &self.mistake {
            Some(problem) => look::problem_line(ui, problem),
            None if found.is_empty() => drop(ui.weak(tr!("balance-cell.none"))),
            None => {}
        }
        let list = ScrollArea::vertical().max_height(260.0).min_scrolled_height(260.0);
        list.auto_shrink(false).show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            for number in found[rows].iter().map(|at| &cells.numbers[*at]) {
                let about = RichText::new(&number.about).weak().atom_shrink(true);
                let row =
                    Button::new((number.name.as_str(), about)).right_text(number.value.to_string());
                let row = row.truncate().min_size(egui::vec2(ui.available_width(), ROW_HEIGHT));
                if ui.add(row).accessible_name(&number.name).clicked() {
                    picked = Some(number.name.clone());
                }
            }
        });
        picked
    }

    fn find(&mut self, cells: &Cells) -> &[usize] {
        let build = cells.lab.base().number;
        self.found.take_if(|found| (found.0, &found.1) != (build, &self.search));
        let found = self.found.get_or_insert_with(|| {
            let words: Vec<_> = self.search.split_whitespace().map(str::to_lowercase).collect();
            let matches = |at: &usize| words.iter().all(|word| cells.searched[*at].contains(word));
            (build, self.search.clone(), (0..cells.numbers.len()).filter(matches).collect())
        });
        &found.2
    }
}
