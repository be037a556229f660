//! Keeps the listing up with the latest check and the query, and the cursor with the listing.

use std::sync::Arc;

use bistro_pipeline::check::Snapshot;
use bistro_pipeline::tables::{NoteSheet, Shape};

use super::TablesPanel;
use super::cell_id::{CellId, cell_at, holds};
use super::listing::{Listing, Query};
use super::selection::Selection;
use crate::jobs::{Job, discard};
use crate::panel::PanelContext;

/// With more rows and problems than this, a table is listed on another thread.
const LISTED_AT_ONCE: usize = 2_000;

impl TablesPanel {
    pub(super) fn open(&mut self, table: &str) {
        if self.query.table != table {
            self.editing.commit();
            self.editing.forget_refusal();
            self.query = Query { table: table.to_owned(), ..Query::default() };
            (self.selection, self.editing.picker, self.heading, self.replace_bar) =
                (None, None, None, None);
        }
    }

    /// Selects cells and brings them into view, lifting a filter that would hide them.
    pub(super) fn select(&mut self, selection: Selection) {
        (self.selection, self.follows_cursor) = (Some(selection), true);
        let is_listed = self.editing.seen.as_ref().is_some_and(|listing| {
            listing.table.schema.shape == Shape::Rows && self.block(listing).is_some()
        });
        if !is_listed {
            (self.query.filter, self.query.only_problems) = (String::new(), false);
        }
    }

    pub(super) fn follow(&mut self, cx: &PanelContext) {
        let Some(snapshot) = cx.snapshot else { return };
        if let Some(place) = self.pending_focus.take_if(|_| cx.checked) {
            let table =
                snapshot.tables.iter().find(|it| it.layouts.iter().any(|it| holds(it, &place)));
            let is_there = |it: &NoteSheet| {
                place.file.as_deref() == Some(it.file)
                    && place.sheet.as_ref() == Some(&it.sheet.name)
            };
            let sheet = || Some(NoteSheet::all(&snapshot.sources).find(is_there)?.name());
            if let Some(name) = table.map(|table| table.name().to_owned()).or_else(sheet) {
                self.open(&name);
                self.pending_cell = Some(place);
            }
        }
        self.relist(cx, snapshot);
        let Some(listing) =
            self.editing.seen.clone().filter(|it| cx.checked && self.is_current(it, snapshot))
        else {
            return;
        };
        if let Some(cell_id) = self.pending_cell.take().and_then(|it| cell_at(&listing.table, &it))
        {
            self.select(Selection::at(cell_id));
            self.relist(cx, snapshot);
        }
        if let Some(column) =
            self.pending_column.take().and_then(|it| listing.table.schema.position(&it))
        {
            self.selection = self.selection.map(|it| Selection::at(CellId { column, ..it.cursor }));
            (self.heading, self.follows_cursor) = (Some(column), true);
        }
    }

    fn is_current(&self, listing: &Listing, snapshot: &Arc<Snapshot>) -> bool {
        listing.query == self.query && Arc::ptr_eq(&listing.snapshot, snapshot)
    }

    fn relist(&mut self, cx: &PanelContext, snapshot: &Arc<Snapshot>) {
        let is_current = self.editing.seen.as_ref().is_some_and(|it| self.is_current(it, snapshot));
        if is_current || self.listing_job.is_some() {
            return;
        }
        let tables = &snapshot.tables;
        let sheet = || NoteSheet::all(&snapshot.sources).find(|it| it.name() == self.query.table);
        let size = tables.get(&self.query.table).map(|table| table.len());
        let size = match size.or_else(|| Some(sheet()?.sheet.rows.len())) {
            Some(size) => size,
            None => {
                let main = || tables.get(&snapshot.game_schemas().first()?.name);
                let first = main().or_else(|| tables.iter().min_by_key(|it| it.layouts.is_empty()));
                let Some(first) = first else { return self.editing.seen = None };
                self.open(first.name());
                first.len()
            }
        };
        let (snapshot, query) = (Arc::clone(snapshot), self.query.clone());
        if size + snapshot.problems.len() <= LISTED_AT_ONCE {
            self.show_listing(Listing::new(snapshot, query));
        } else if self.asked.as_ref().is_none_or(|it| it.0 != snapshot.number || it.1 != query) {
            self.asked = Some((snapshot.number, query.clone()));
            self.listing_job = Some(Job::spawn(cx.ctx, |_| Listing::new(snapshot, query)));
        }
    }

    /// Cells keep their column by its name. In a file that was read anew, they keep their line.
    pub(super) fn show_listing(&mut self, new: Listing) {
        let new = Arc::new(new);
        let Some(old) = self.editing.seen.replace(Arc::clone(&new)) else { return };
        if old.query.table == new.query.table {
            let was_reloaded = old.was_reloaded(&new.snapshot.sources);
            let follow = |cell_id: CellId| {
                let name = old.table.schema.columns.get(cell_id.column).map(|it| &it.name);
                let column =
                    name.and_then(|it| new.table.schema.position(it)).unwrap_or(cell_id.column);
                let same_line =
                    || new.cell_id(old.line_of(cell_id.row)?, column).filter(|_| was_reloaded);
                same_line().unwrap_or(CellId { column, ..cell_id })
            };
            self.selection = self.selection.map(|selection| selection.map(follow));
            self.editing.draft.iter_mut().for_each(|it| it.cell_id = follow(it.cell_id));
            self.editing.picker.iter_mut().for_each(|it| it.cell_id = follow(it.cell_id));
        } else {
            self.editing.abandon();
        }
        discard(old);
    }
}
