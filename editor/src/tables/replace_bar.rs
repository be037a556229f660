//! The bar that finds text in the listed rows, and replaces it.

use std::sync::Arc;

use bistro_base::tr;
use bistro_pipeline::write_back::Search;
use egui::{Button, Key, TextEdit, Ui};

use super::TablesPanel;
use super::change::Change;
use super::listing::{Listing, Query};
use super::selection::{Block, Selection};
use crate::jobs::Latest;
use crate::look::{self, Icon};

/// What the switches, the buttons and a long count need of the bar's width.
const CONTROLS_WIDTH: f32 = 440.0;
const SWITCH_WIDTH: f32 = 29.0;

/// The line and the column of each cell that has the text, in order.
pub(super) type Found = Arc<Vec<(usize, usize)>>;

#[derive(Default)]
pub(super) struct ReplaceBar {
    search: Search,
    replacement: String,
    /// The cells that were selected when it was opened, if they were several.
    selection: Option<Selection>,
    in_selection: bool,
    wants_keyboard: bool,
    /// The cursor is to go to the next cell that is found, once the search has ended.
    wants_next: bool,
    pub found: Latest<Question, Found>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Question {
    check: u64,
    query: Query,
    search: Search,
    block: Block,
}

impl ReplaceBar {
    fn scope(&self, listing: &Listing) -> Option<Block> {
        let all = || {
            Selection::between(listing.cell_id(0, 0)?, listing.cell_id(usize::MAX, usize::MAX)?)
                .block(listing)
        };
        self.selection.filter(|_| self.in_selection).map_or_else(all, |it| it.block(listing))
    }

    fn find(&mut self, ui: &Ui, listing: &Arc<Listing>) -> Option<Found> {
        let block = self.scope(listing).filter(|_| !self.search.text.is_empty());
        let (check, query, search) =
            (listing.snapshot.number, listing.query.clone(), self.search.clone());
        let (question, listing) =
            (block.map(|block| Question { check, query, search, block }), Arc::clone(listing));
        self.found.follow(ui.ctx(), question.clone(), move |Question { search, block, .. }| {
            let cells =
                block.lines.flat_map(|line| block.columns.clone().map(move |at| (line, at)));
            Arc::new(
                cells
                    .filter(|(line, at)| {
                        listing.row(*line).is_some_and(|row| search.finds(row, *at))
                    })
                    .collect(),
            )
        });
        self.found.answer_if(|asked| Some(asked) == question.as_ref()).cloned()
    }

    /// Returns whether it is to stay open.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let controls = CONTROLS_WIDTH + self.selection.map_or(0.0, |_| SWITCH_WIDTH);
        let width = ((ui.max_rect().width() - controls) / 2.0).clamp(90.0, 150.0);
        let find =
            look::search_field(ui, &mut self.search.text, &tr!("tables-replace.find"), width);
        let field =
            TextEdit::singleline(&mut self.replacement).hint_text(tr!("tables-replace.with"));
        let with = ui
            .add(field.desired_width(width).align(egui::Align2::LEFT_CENTER))
            .accessible_name(tr!("tables-replace.with"));
        let left_by =
            |key| (find.lost_focus() || with.lost_focus()) && ui.input(|it| it.key_pressed(key));
        let (entered, escaped) = (left_by(Key::Enter), left_by(Key::Escape));
        self.wants_next |= entered;
        if std::mem::take(&mut self.wants_keyboard) || entered {
            find.request_focus();
            look::select_text(ui.ctx(), find.id, &self.search.text, true);
        }
        let mut switches = vec![
            (Icon::CaseSensitive, tr!("tables-replace.case"), &mut self.search.matches_case),
            (Icon::WholeWord, tr!("tables-replace.whole"), &mut self.search.whole_cell),
            (Icon::Sigma, tr!("tables-replace.formulas"), &mut self.search.in_formulas),
        ];
        if self.selection.is_some() {
            switches.push((
                Icon::SquareDashed,
                tr!("tables-replace.selection"),
                &mut self.in_selection,
            ));
        }
        for (icon, label, is_on) in switches {
            *is_on ^= look::icon_toggle(ui, icon, &label, *is_on).clicked();
        }
        !escaped
    }
}

impl TablesPanel {
    pub(super) fn open_replace_bar(&mut self, listing: &Listing) {
        let is_several = |block: Block| block.lines.count() * block.columns.count() > 1;
        let selection = self.selection.filter(|_| self.block(listing).is_some_and(is_several));
        let bar = self.replace_bar.get_or_insert_default();
        (bar.selection, bar.in_selection, bar.wants_keyboard) =
            (selection, selection.is_some(), true);
    }

    /// Gives the cells to mark in the grid.
    pub(super) fn show_replace_bar(
        &mut self,
        ui: &mut Ui,
        listing: &Arc<Listing>,
    ) -> Option<Found> {
        let mut bar = self.replace_bar.take()?;
        let cursor = self.block(listing).map(|block| (block.line, block.column));
        let (found, stays) = look::tool_bar(ui, |ui| {
            let stays = bar.fields(ui);
            let found = bar.find(ui, listing);
            let has_any =
                found.as_ref().is_none_or(|found| !found.is_empty()) && !bar.search.text.is_empty();
            let is_on_one =
                found.as_ref().zip(cursor).is_some_and(|(it, at)| it.binary_search(&at).is_ok());
            look::divider(ui);
            let mut button = |label: String| ui.add_enabled(has_any, Button::new(label)).clicked();
            let (next, one, all) = (
                button(tr!("tables-replace.next")),
                button(tr!("tables-replace.one")),
                button(tr!("tables-replace.all")),
            );
            bar.wants_next |= next || one;
            let cell =
                cursor.filter(|_| one && is_on_one).map(|(line, column)| Block::at(line, column));
            if let Some(block) = cell.or_else(|| bar.scope(listing).filter(|_| all)) {
                let (search, replacement) = (bar.search.clone(), bar.replacement.clone());
                self.editing.ask(Change::Replace { block, search, replacement });
            }
            if let Some(found) = &found {
                ui.weak(tr!("tables-replace.count", count = found.len()));
            }
            (
                found,
                !look::icon_button(ui, Icon::X, &tr!("tables-replace.close")).clicked() && stays,
            )
        });
        bar.wants_next &= !bar.search.text.is_empty();
        if let Some(found) = found.as_ref().filter(|_| std::mem::take(&mut bar.wants_next)) {
            let next = found.get(found.partition_point(|at| Some(*at) <= cursor)).or(found.first());
            if let Some(cell_id) = next.and_then(|(line, column)| listing.cell_id(*line, *column)) {
                (self.selection, self.follows_cursor) = (Some(Selection::at(cell_id)), true);
            }
        }
        self.replace_bar = stays.then_some(bar);
        found
    }
}
