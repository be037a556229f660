//! Moves the grid's cursor and opens its cells, by keyboard and by pointer, as a spreadsheet does.

use bistro_base::tr;
use egui::{Context, Event, Id, Key, Modifiers, Rect, Role, Sense, Ui, WidgetInfo};

use super::TablesPanel;
use super::editing::cell_field;
use super::grid::{Gesture, ROW_HEIGHT};
use super::listing::{Listing, Sort};
use super::menus::Menu;
use super::selection::Selection;
use crate::panel::PanelContext;

/// Far enough to reach the edge of any table.
const ALL_THE_WAY: isize = isize::MAX;

/// What has the keyboard while the cursor is moved.
fn grid_id() -> Id {
    Id::unique("tables grid")
}

pub(super) fn give_grid_the_keyboard(ctx: &Context) {
    ctx.memory_mut(|memory| memory.request_focus(grid_id()));
}

impl TablesPanel {
    /// Keeps Tab and the arrows from going to other controls. egui's own lock on them holds only
    /// from a control's second frame with the keyboard.
    pub(super) fn claim_keys(&self, ctx: &Context) {
        ctx.memory_mut(|memory| {
            let is_in_grid = memory.has_focus(grid_id()) || memory.has_focus(cell_field());
            if is_in_grid || self.editing.picker.is_some() {
                memory.move_focus(egui::FocusDirection::None);
            }
        });
    }

    /// Takes the keys that are meant for the grid, which covers `rect`.
    pub(super) fn handle_keys(
        &mut self,
        ui: &Ui,
        rect: Rect,
        listing: &Listing,
        cx: &PanelContext,
    ) {
        let grid = ui.interact(rect, grid_id(), Sense::focusable_noninteractive());
        grid.widget_info(|| {
            WidgetInfo::labeled(Role::Grid, true, tr!("tables-grid", table = listing.table.name()))
        });
        let holder = ui.memory(|memory| memory.focused());
        if !cx.focused {
            grid.surrender_focus();
        } else if holder.is_none() && !self.editing.is_open() && !egui::Popup::is_any_open(ui.ctx())
        {
            grid.request_focus();
        }
        if self.editing.picker.is_some() || !(grid.has_focus() || holder == Some(cell_field())) {
            return;
        }
        let page = (rect.height() / ROW_HEIGHT - 2.0).max(1.0) as isize;
        let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
        if self.editing.draft.is_none() {
            // The field is not drawn until its cell has come into view, and would miss the rest.
            join_texts(&mut events);
        }
        events.retain(|event| !self.take_event(event, page, listing, cx));
        ui.input_mut(|input| input.events = events);
    }

    fn take_event(
        &mut self,
        event: &Event,
        page: isize,
        listing: &Listing,
        cx: &PanelContext,
    ) -> bool {
        let is_typing = self.editing.draft.is_some();
        match event {
            _ if self.editing.picker.is_some() => return false,
            Event::Text(text) if !is_typing => {
                self.open_cursor(listing, cx, Some(text.clone()).filter(|text| text != " "))
            }
            Event::Key { key: Key::Enter, pressed: true, modifiers, .. }
                if !is_typing && modifiers.is_none() =>
            {
                self.open_cursor(listing, cx, None);
            }
            Event::Key { key, pressed: true, modifiers, .. } => {
                let Some((down, right, extends)) = step(*key, *modifiers, page, is_typing) else {
                    return false;
                };
                self.editing.commit();
                give_grid_the_keyboard(cx.ctx);
                self.move_cursor(listing, down, right, extends);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn move_cursor(
        &mut self,
        listing: &Listing,
        down: isize,
        right: isize,
        extends: bool,
    ) {
        let (line, column) = match self.block(listing) {
            Some(block) => {
                (block.line.saturating_add_signed(down), block.column.saturating_add_signed(right))
            }
            None => (0, 0),
        };
        self.put_cursor(listing, line, Some(column), extends);
        self.follows_cursor = true;
    }

    fn open_cursor(&mut self, listing: &Listing, cx: &PanelContext, typed: Option<String>) {
        let Some(block) = self.block(listing) else { return };
        let Some(row) = listing.row(block.line) else { return };
        self.editing.begin(cx, listing, (row, block.column), typed);
        self.follows_cursor = true;
    }

    pub(super) fn handle_gesture(
        &mut self,
        gesture: Gesture,
        listing: &Listing,
        cx: &PanelContext,
    ) {
        if let Some(draft) = &mut self.editing.draft {
            let address = |line, column| Some(listing.row(line)?.origin(column)?.cell);
            let is_taken = match gesture {
                Gesture::Press { line, column: Some(column), extends } => {
                    address(line, column).is_some_and(|cell| draft.point_at(cx.ctx, cell, extends))
                }
                _ => draft.is_pointing(),
            };
            if is_taken {
                return;
            }
        }
        match gesture {
            Gesture::Press { line, column, extends } => {
                self.editing.commit();
                give_grid_the_keyboard(cx.ctx);
                self.put_cursor(listing, line, column, extends);
                self.follows_cursor = extends;
            }
            Gesture::Open { line, column } => {
                self.put_cursor(listing, line, Some(column), false);
                self.open_cursor(listing, cx, None);
            }
            Gesture::Menu { line, column } => {
                if !self
                    .block(listing)
                    .is_some_and(|block| block.contains(line, column.unwrap_or(block.column)))
                {
                    self.put_cursor(listing, line, column, false);
                }
                self.wanted_menu = Some(Menu::Cell);
            }
            Gesture::HeadingMenu(column) => {
                self.editing.commit();
                let line = self.block(listing).map_or(0, |block| block.line);
                self.put_cursor(listing, line, Some(column), false);
                (self.heading, self.wanted_menu) = (Some(column), Some(Menu::Heading));
            }
            Gesture::SelectColumn(column) => {
                self.editing.commit();
                self.select_columns(listing, column, column);
            }
            Gesture::Sort(column) => {
                self.query.sort = match self.query.sort.filter(|sort| sort.column == column) {
                    None => Some(Sort { column, descending: false }),
                    Some(sort) => (!sort.descending).then_some(Sort { column, descending: true }),
                };
            }
        }
    }

    pub(super) fn select_columns(&mut self, listing: &Listing, first: usize, last: usize) {
        let corners = listing.cell_id(usize::MAX, last).zip(listing.cell_id(0, first));
        self.selection = corners.map(|(last, first)| Selection::between(last, first));
    }

    /// With no column, whole rows are selected.
    fn put_cursor(&mut self, listing: &Listing, line: usize, column: Option<usize>, extends: bool) {
        let Some(cursor) = listing.cell_id(line, column.unwrap_or(0)) else { return };
        let anchor = listing.cell_id(line, column.unwrap_or(usize::MAX)).unwrap_or(cursor);
        self.selection = Some(match self.selection.filter(|_| extends) {
            Some(selection) => selection.extended_to(cursor),
            None => Selection::between(anchor, cursor),
        });
    }
}

fn join_texts(events: &mut Vec<Event>) {
    let Some(first) = events.iter().position(|event| matches!(event, Event::Text(_))) else {
        return;
    };
    let texts = events.extract_if(.., |event| matches!(event, Event::Text(_)));
    let text =
        texts.filter_map(|it| if let Event::Text(text) = it { Some(text) } else { None }).collect();
    events.insert(first, Event::Text(text));
}

/// How far a key moves the cursor down and to the right, and whether it stretches the selection.
fn step(
    key: Key,
    modifiers: Modifiers,
    page: isize,
    is_typing: bool,
) -> Option<(isize, isize, bool)> {
    let far = if modifiers.command { ALL_THE_WAY } else { 1 };
    let onward = if modifiers.shift { -1 } else { 1 };
    let (down, right) = match key {
        Key::Enter => return Some((onward, 0, false)),
        Key::Tab => return Some((0, onward, false)),
        Key::ArrowUp => (-far, 0),
        Key::ArrowDown => (far, 0),
        _ if is_typing => return None,
        Key::ArrowLeft => (0, -far),
        Key::ArrowRight => (0, far),
        Key::PageUp => (-page, 0),
        Key::PageDown => (page, 0),
        Key::Home => (if modifiers.command { -far } else { 0 }, -ALL_THE_WAY),
        Key::End => (if modifiers.command { far } else { 0 }, ALL_THE_WAY),
        _ => return None,
    };
    Some((down, right, modifiers.shift))
}
