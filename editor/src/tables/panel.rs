//! The panel's state, and how its parts are laid out.

use std::sync::Arc;

use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_pipeline::lab::Number;
use bistro_pipeline::tables::Shape;
use bistro_pipeline::write_back::{self, Content};
use egui::{Frame, ScrollArea, Ui};

use super::cell_id::CellId;
use super::cell_lookups::CellLookups;
use super::change::Change;
use super::cursor_input::give_grid_the_keyboard;
use super::editing::Editing;
use super::form::Form;
use super::grid::Grid;
use super::input_queue::InputQueue;
use super::listing::{Listing, Query};
use super::menus::Menu;
use super::plot::ColumnPlot;
use super::replace_bar::ReplaceBar;
use super::selection::{Block, Selection};
use super::{TablesCommand, dialogs, formula_bar};
use crate::jobs::Job;
use crate::look::{self, Icon};
use crate::panel::{Panel, PanelContext, Request, Status};

/// A narrower panel gives all its room to the grid, until the form is asked for.
const ROOMY: f32 = 1000.0;

#[derive(Default)]
pub struct TablesPanel {
    pub(super) query: Query,
    pub(super) selection: Option<Selection>,
    /// The column whose heading was last clicked.
    pub(super) heading: Option<usize>,
    pub(super) editing: Editing,
    pub(super) cell_lookups: CellLookups,
    pub(super) replace_bar: Option<ReplaceBar>,
    pub(super) plot: Option<ColumnPlot>,
    pub(super) wants_form: Option<bool>,
    is_roomy: bool,
    /// Whether it was drawn in the last frame.
    is_in_view: bool,
    /// The cursor is to be scrolled into view, once its row is listed.
    pub(super) follows_cursor: bool,
    pub(super) filter_is_wanted: bool,
    pub(super) uses_are_wanted: bool,
    pub(super) wanted_menu: Option<Menu>,
    /// The text that has been asked of the clipboard is to be pasted without formulas.
    pub(super) pastes_values: bool,
    input_is_waiting: bool,
    /// A place to show, once the edits that may have made it have been checked.
    pub(super) pending_focus: Option<Place>,
    /// Likewise a cell and a column's name, once they are listed.
    pub(super) pending_cell: Option<Place>,
    pub(super) pending_column: Option<String>,
    pub(super) listing_job: Option<Job<Listing>>,
    /// The check and the query that were last given to a job. If it panics, it is not run again.
    pub(super) asked: Option<(u64, Query)>,
    /// The cursor's table and cell, as the balance panel last heard of them.
    announced: Option<(String, CellId)>,
}

impl Panel for TablesPanel {
    type Command = TablesCommand;

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        self.is_in_view = true;
        self.claim_keys(cx.ctx);
        self.follow(cx);
        let Some(listing) = self.editing.seen.clone() else {
            if cx.snapshot.is_none() || self.listing_job.is_some() {
                return look::empty_state(ui, Icon::Hourglass, &tr!("tables-reading"), "");
            }
            look::tool_bar(ui, |ui| self.button(ui, TablesCommand::NewTable, cx));
            return look::empty_state(
                ui,
                Icon::Table2,
                &tr!("tables-none"),
                &tr!("tables-none-hint"),
            );
        };
        self.is_roomy = ui.available_width() >= ROOMY;
        self.tool_bar(ui, &listing, cx);
        self.banners(ui, &listing, cx);
        match listing.table.schema.shape {
            Shape::KeyValue => self.keys_and_values(ui, &listing, cx),
            Shape::Rows => self.rows(ui, &listing, cx),
        }
        self.picker(ui, &listing, cx);
        self.announce_cursor(&listing, cx);
        self.editing.close_abandoned(cx.ctx);
        self.editing.queue.start_next(cx);
        // Edits wait for the end of a drag, so that must get through.
        let is_ready = cx.moment().is_none() || !self.awaits_cursor(&listing, cx);
        InputQueue::guard_next_frame(cx.ctx, is_ready);
        if self.query != listing.query && self.listing_job.is_none() {
            ui.request_repaint();
        }
    }

    fn run(&mut self, command: TablesCommand, cx: &mut PanelContext) {
        self.editing.commit();
        match self.editing.seen.clone() {
            _ if command == TablesCommand::NewTable => {
                cx.open(dialogs::NewTable::new(self.sender()))
            }
            Some(listing) => self.run_in(command, &listing, cx),
            None => {}
        }
        cx.ctx.request_repaint();
    }

    fn status(&self, command: TablesCommand, cx: &PanelContext) -> Status {
        match &self.editing.seen {
            Some(listing) => self.status_in(command, listing, cx),
            None => Status::ready_if(command == TablesCommand::NewTable && cx.snapshot.is_some()),
        }
    }

    fn reveal(&mut self, place: &Place, _: &PanelContext) {
        self.pending_focus = Some(place.clone());
    }

    fn tick(&mut self, cx: &mut PanelContext) {
        let was_reloaded = self.editing.seen.as_ref().is_some_and(|it| it.was_reloaded(cx.sources));
        if was_reloaded && self.editing.abandon() {
            cx.warn(tr!("tables-reloaded"));
        }
        self.editing.close_abandoned(cx.ctx);
        if let Some(result) = self.editing.collect(cx, std::mem::take(&mut self.is_in_view)) {
            result.notices.into_iter().for_each(|notice| cx.notify(notice));
            result.warnings.into_iter().for_each(|warning| cx.warn(warning));
            result.selection.into_iter().for_each(|selection| self.select(selection));
            result.place.into_iter().for_each(|place| cx.request(Request::Reveal(place)));
            self.pending_column = result.column.or(self.pending_column.take());
        }
        self.editing.queue.start_next(cx);
        if let Some(Ok(listing)) = Job::finish(&mut self.listing_job) {
            self.asked = None;
            self.show_listing(listing);
        }
        self.cell_lookups.collect();
        self.replace_bar.iter_mut().for_each(|bar| bar.found.collect());
        self.plot.iter_mut().for_each(|plot| plot.curves.collect());
        self.input_is_waiting = InputQueue::has_a_queue(cx.ctx);
        if self.input_is_waiting {
            cx.ctx.request_repaint();
        }
    }

    fn is_busy(&self) -> bool {
        self.listing_job.is_some()
            || self.editing.queue.len() > 0
            || self.cell_lookups.is_busy()
            || self.replace_bar.as_ref().is_some_and(|bar| bar.found.is_busy())
            || self.plot.as_ref().is_some_and(|plot| plot.curves.is_busy())
            || self.input_is_waiting
    }
}

/// For the shell, which keeps Undo and Save in their place among the panel's edits.
impl TablesPanel {
    pub fn edits_asked(&self) -> u64 {
        self.editing.queue.finished + self.editing.queue.len() as u64
    }

    pub fn edits_finished(&self) -> u64 {
        self.editing.queue.finished
    }

    /// Whether the last edit to finish was refused or changed nothing. It says so once.
    pub(crate) fn take_edit_without_step(&mut self) -> bool {
        std::mem::take(&mut self.editing.queue.last_came_to_nothing)
    }
}

impl TablesPanel {
    pub(super) fn block(&self, listing: &Listing) -> Option<Block> {
        self.selection.filter(|_| self.query.table == listing.query.table)?.block(listing)
    }

    pub(super) fn shows_form(&self) -> bool {
        self.wants_form.unwrap_or(self.is_roomy)
    }

    fn announce_cursor(&mut self, listing: &Listing, cx: &mut PanelContext) {
        let block = self.block(listing);
        let cursor = self.selection.filter(|_| block.is_some());
        let cursor = cursor.map(|selection| (listing.query.table.clone(), selection.cursor));
        if std::mem::replace(&mut self.announced, cursor) != self.announced {
            let number = block.and_then(|it| Number::at(listing.row(it.line)?, it.column));
            cx.request(Request::SelectCell(number.map(|number| number.name)));
        }
    }

    /// Whether the cursor is bound for a cell that is not listed yet, so that keys would miss it.
    fn awaits_cursor(&self, listing: &Listing, cx: &PanelContext) -> bool {
        let is_behind = !cx.checked || self.listing_job.is_some() || cx.present().1.is_none();
        let is_unlisted = self.follows_cursor && self.block(listing).is_none()
            || self.pending_column.is_some()
            || listing.was_reloaded(cx.sources);
        self.editing.queue.changes().any(Change::moves_the_cursor) || is_behind && is_unlisted
    }

    fn keys_and_values(&mut self, ui: &mut Ui, listing: &Listing, cx: &PanelContext) {
        let Some(row) = listing.table.row(0) else { return };
        let wanted = self.selection.take().map(|selection| selection.cursor.column);
        self.follows_cursor = false;
        ScrollArea::vertical().id_salt(listing.table.name()).auto_shrink(false).show(ui, |ui| {
            look::padded(ui, |ui| {
                ui.spacing_mut().item_spacing = egui::vec2(10.0, 4.0);
                Form { listing, row, cx, editing: &mut self.editing, wanted }
                    .show_keys(ui, &self.query.filter);
            });
        });
    }

    fn rows(&mut self, ui: &mut Ui, listing: &Arc<Listing>, cx: &mut PanelContext) {
        if self.selection.is_none() && self.query == listing.query {
            self.selection = listing.cell_id(0, 0).map(Selection::at);
        }
        let (found, width) = (self.show_replace_bar(ui, listing), ui.available_width());
        if self.shows_form() && !listing.table.is_note_sheet() {
            let pane = egui::Panel::right("tables form")
                .frame(Frame::NONE)
                .default_size(310.0)
                .size_range(220.0..=(width / 2.0).max(220.0));
            pane.show(ui, |ui| self.side_pane(ui, listing, cx));
        }
        self.show_plot(ui, listing);
        let (_, bar) = ui.allocate_space(egui::vec2(ui.available_width(), formula_bar::HEIGHT));
        let rect = ui.available_rect_before_wrap();
        self.handle_keys(ui, rect, listing, cx);
        self.formula_bar(ui, bar, listing, cx);
        let block = self.block(listing);
        let follows_cursor = block.is_some() && std::mem::take(&mut self.follows_cursor);
        let cursor = block.as_ref().and_then(|block| listing.cell_id(block.line, block.column));
        let mut grid = Grid {
            cursor_lock: cursor
                .and_then(|cell_id| self.cell_lookups.lock(cx.ctx, listing, cell_id)),
            listing,
            block,
            found: found.as_deref().map_or(&[], Vec::as_slice),
            cx,
            editing: &mut self.editing,
            follows_cursor,
            gestures: Vec::new(),
        };
        grid.show(ui);
        for gesture in grid.gestures {
            self.handle_gesture(gesture, listing, cx);
            ui.request_repaint();
        }
        if listing.len() == 0 && write_back::unreadable_file(cx.sources, &listing.table).is_none() {
            let (title, hint) = match listing.total {
                0 => (tr!("tables-empty"), tr!("tables-empty-hint")),
                _ => (tr!("tables-no-match"), tr!("tables-no-match-hint")),
            };
            look::empty_state(
                &mut ui.new_child(egui::UiBuilder::new().max_rect(rect)),
                Icon::Rows3,
                &title,
                &hint,
            );
        }
        let wanted = self.wanted_menu.take();
        for menu in [Menu::Cell, Menu::Heading] {
            self.context_menu(ui, menu, wanted == Some(menu), cx);
        }
    }

    fn picker(&mut self, ui: &Ui, listing: &Listing, cx: &PanelContext) {
        let Some(picker) = self.editing.picker.as_mut().filter(|picker| picker.anchor.is_finite())
        else {
            return;
        };
        let (picked, cell_id) = (picker.show(ui, cx), picker.cell_id);
        if let Some(value) = picked.value {
            self.editing.ask(Change::Set(cell_id, Content::Value(value)));
        }
        if picked.is_done {
            self.editing.picker = None;
        }
        if let Some(right) = picked.columns_on.filter(|_| self.block(listing).is_some()) {
            give_grid_the_keyboard(cx.ctx);
            self.move_cursor(listing, 0, right, false);
        }
    }
}
