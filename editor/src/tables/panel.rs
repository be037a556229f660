//! The panel's state, and how its parts are laid out.

use std::sync::Arc;

use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_pipeline::lab::Number;
use bistro_pipeline::tables::Shape;
use bistro_pipeline::write_back;
use egui::{Frame, Id, Popup, PopupAnchor, PopupKind, ScrollArea, SetOpenCommand, Ui};

use super::TablesCommand;
use super::cell_id::{CellId, locate};
use super::cell_lookups::CellLookups;
use super::change::Change;
use super::cursor_input::give_grid_the_keyboard;
use super::editing::Editing;
use super::form::Form;
use super::grid::Grid;
use super::input_queue::InputQueue;
use super::listing::{Listing, Query};
use super::selection::{Block, Selection};
use crate::jobs::Job;
use crate::look::{self, Icon};
use crate::panel::{Panel, PanelContext, Request, Status};

/// With more rows and problems than this, a table is listed on another thread.
const LISTED_AT_ONCE: usize = 2_000;
/// A narrower panel gives all its room to the grid, until the form is asked for.
const ROOMY: f32 = 1000.0;

#[derive(Default)]
pub struct TablesPanel {
    pub(super) query: Query,
    pub(super) selection: Option<Selection>,
    pub(super) editing: Editing,
    pub(super) cell_lookups: CellLookups,
    pub(super) wants_form: Option<bool>,
    is_roomy: bool,
    /// The cursor is to be scrolled into view, once its row is listed.
    pub(super) follows_cursor: bool,
    pub(super) filter_is_wanted: bool,
    pub(super) uses_are_wanted: bool,
    pub(super) menu_is_wanted: bool,
    input_is_waiting: bool,
    /// A place to show, once the edits that may have made it have been checked.
    pending_focus: Option<Place>,
    listing: Option<Arc<Listing>>,
    coming: Option<Job<Listing>>,
    /// The check and the query that were last given to a job. If it panics, it is not run again.
    asked: Option<(u64, Query)>,
    /// The cursor's table and cell, as the balance panel last heard of them.
    announced: Option<(String, CellId)>,
}

impl Panel for TablesPanel {
    type Command = TablesCommand;

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        self.claim_keys(cx.ctx);
        self.seek(cx);
        self.relist(cx);
        let Some(listing) = self.listing.clone() else {
            return match cx.snapshot.is_none() || self.coming.is_some() {
                true => look::empty_state(ui, Icon::Hourglass, &tr!("tables-reading"), ""),
                false => look::empty_state(
                    ui,
                    Icon::Table2,
                    &tr!("tables-none"),
                    &tr!("tables-none-hint"),
                ),
            };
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
        self.editing.close_abandoned(cx.ctx, &listing);
        InputQueue::guard_next_frame(cx.ctx, !self.awaits_cursor_row(&listing, cx));
        if self.editing.is_busy() && cx.checked
            || self.query != listing.query && self.coming.is_none()
        {
            ui.request_repaint();
        }
    }

    fn run(&mut self, command: TablesCommand, cx: &mut PanelContext) {
        if let Some(listing) = self.listing.clone() {
            self.run_in(command, &listing, cx);
            cx.ctx.request_repaint();
        }
    }

    fn status(&self, command: TablesCommand, cx: &PanelContext) -> Status {
        self.listing
            .as_ref()
            .map_or(Status::Unavailable, |listing| self.status_in(command, listing, cx))
    }

    fn reveal(&mut self, place: &Place, _: &PanelContext) {
        self.pending_focus = Some(place.clone());
    }

    fn tick(&mut self, cx: &mut PanelContext) {
        if self.listing.as_ref().is_some_and(|listing| listing.was_reloaded(cx.sources)) {
            self.selection = None;
            if self.editing.abandon() {
                cx.warn(tr!("tables-reloaded"));
            }
        }
        if let Some(listing) = &self.listing {
            self.editing.close_abandoned(cx.ctx, listing);
        }
        if let Some(change_result) = self.editing.make_one(cx) {
            change_result.notices.into_iter().for_each(|notice| cx.notify(notice));
            change_result.warnings.into_iter().for_each(|warning| cx.warn(warning));
            change_result.selection.into_iter().for_each(|selection| self.select(selection));
        }
        if let Some(Ok(listing)) = Job::finish(&mut self.coming) {
            (self.listing, self.asked) = (Some(Arc::new(listing)), None);
        }
        self.cell_lookups.collect();
        self.input_is_waiting = InputQueue::has_a_queue(cx.ctx);
        if self.input_is_waiting {
            cx.ctx.request_repaint();
        }
    }

    fn is_busy(&self) -> bool {
        self.coming.is_some()
            || self.editing.is_busy()
            || self.cell_lookups.is_busy()
            || self.input_is_waiting
    }
}

impl TablesPanel {
    pub(super) fn block(&self, listing: &Listing) -> Option<Block> {
        self.selection.filter(|_| self.query.table == listing.query.table)?.block(listing)
    }

    pub(super) fn shows_form(&self) -> bool {
        self.wants_form.unwrap_or(self.is_roomy)
    }

    pub(super) fn open(&mut self, table: &str) {
        if self.query.table != table {
            self.listing.iter().for_each(|listing| self.editing.commit(listing));
            self.query = Query { table: table.to_owned(), ..Query::default() };
            (self.selection, self.editing.picker, self.editing.refusal) = (None, None, None);
        }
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

    /// Whether the cursor is bound for a row that is not listed yet, so that keys would miss it.
    fn awaits_cursor_row(&self, listing: &Listing, cx: &PanelContext) -> bool {
        let is_behind = !cx.checked || self.coming.is_some();
        self.editing.is_adding_rows()
            || is_behind && self.follows_cursor && self.block(listing).is_none()
    }

    /// Selects cells and brings them into view, lifting a filter that would hide them.
    fn select(&mut self, selection: Selection) {
        (self.selection, self.follows_cursor) = (Some(selection), true);
        let is_listed = self.listing.as_ref().is_some_and(|listing| {
            listing.table.schema.shape == Shape::Rows && self.block(listing).is_some()
        });
        if !is_listed {
            (self.query.filter, self.query.only_problems) = (String::new(), false);
        }
    }

    fn seek(&mut self, cx: &PanelContext) {
        let (Some(snapshot), Some(place)) =
            (cx.snapshot, self.pending_focus.take_if(|_| cx.checked))
        else {
            return;
        };
        let Some((table, cell_id)) = locate(&snapshot.tables, &place) else { return };
        self.open(table.name());
        if let Some(cell_id) = cell_id {
            self.select(Selection::at(cell_id));
        }
    }

    /// Keeps the listing up with the latest check and the query.
    fn relist(&mut self, cx: &PanelContext) {
        let Some(snapshot) = cx.snapshot.filter(|_| self.coming.is_none()) else { return };
        let is_current = |listing: &Arc<Listing>| {
            listing.query == self.query && Arc::ptr_eq(&listing.snapshot, snapshot)
        };
        if self.listing.as_ref().is_some_and(is_current) {
            return;
        }
        let tables = &snapshot.tables;
        let main = || tables.get(&snapshot.game_schemas().first()?.name);
        let first =
            || main().or_else(|| tables.iter().min_by_key(|table| table.layouts.is_empty()));
        let Some(table) = tables.get(&self.query.table).or_else(first).cloned() else {
            return self.listing = None;
        };
        self.open(table.name());
        let (snapshot, query) = (Arc::clone(snapshot), self.query.clone());
        if table.len() + snapshot.problems.len() <= LISTED_AT_ONCE {
            self.listing = Some(Arc::new(Listing::new(snapshot, table, query)));
        } else if self.asked.as_ref().is_none_or(|it| it.0 != snapshot.number || it.1 != query) {
            self.asked = Some((snapshot.number, query.clone()));
            self.coming = Some(Job::spawn(cx.ctx, |_| Listing::new(snapshot, table, query)));
        }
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

    fn rows(&mut self, ui: &mut Ui, listing: &Listing, cx: &mut PanelContext) {
        if self.selection.is_none() && self.query == listing.query {
            self.selection = listing.cell_id(0, 0).map(Selection::at);
        }
        let width = ui.available_width();
        if self.shows_form() {
            let pane = egui::Panel::right("tables form")
                .frame(Frame::NONE)
                .default_size(310.0)
                .size_range(220.0..=(width / 2.0).max(220.0));
            pane.show(ui, |ui| self.side_pane(ui, listing, cx));
        }
        let rect = ui.available_rect_before_wrap();
        self.steer_by_keys(ui, rect, listing, cx);
        let block = self.block(listing);
        let follows_cursor = block.is_some() && std::mem::take(&mut self.follows_cursor);
        let cursor = block.as_ref().and_then(|block| listing.cell_id(block.line, block.column));
        let mut grid = Grid {
            cursor_lock: cursor
                .and_then(|cell_id| self.cell_lookups.lock(cx.ctx, listing, cell_id)),
            listing,
            block,
            cx,
            editing: &mut self.editing,
            follows_cursor,
            gestures: Vec::new(),
        };
        grid.show(ui);
        for gesture in grid.gestures {
            self.steer_by_pointer(gesture, listing, cx);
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
        self.context_menu(ui, cx);
    }

    fn picker(&mut self, ui: &Ui, listing: &Listing, cx: &PanelContext) {
        let Some(picker) = self.editing.picker.as_mut().filter(|picker| picker.anchor.is_finite())
        else {
            return;
        };
        let (picked, cell_id) = (picker.show(ui, cx), picker.cell_id);
        if let Some(value) = picked.value {
            self.editing.ask(listing, Change::Set(cell_id, value));
        }
        if picked.is_done {
            self.editing.picker = None;
        }
        if let Some(right) = picked.columns_on.filter(|_| self.block(listing).is_some()) {
            give_grid_the_keyboard(cx.ctx);
            self.move_cursor(listing, 0, right, false);
        }
    }

    fn context_menu(&mut self, ui: &Ui, cx: &mut PanelContext) {
        use TablesCommand::*;
        let opening =
            std::mem::take(&mut self.menu_is_wanted).then_some(SetOpenCommand::Bool(true));
        Popup::new(
            Id::unique("tables menu"),
            ui.ctx().clone(),
            PopupAnchor::PointerFixed,
            ui.layer_id(),
        )
        .kind(PopupKind::Menu)
        .layout(egui::Layout::top_down_justified(egui::Align::Min))
        .style(egui::containers::menu::menu_style)
        .accessible_name(tr!("tables-menu"))
        .open_memory(opening)
        .show(|ui| {
            for group in [
                &[Cut, Copy, Paste, Clear][..],
                &[AddRow, Duplicate, DeleteRows],
                &[GoToTarget, ShowUses],
            ] {
                if group[0] != Cut {
                    ui.separator();
                }
                group.iter().for_each(|command| _ = self.menu_item(ui, *command, cx));
            }
        });
    }
}
