//! The value that is being typed or picked, and the changes that wait to become edits.

use std::collections::{HashSet, VecDeque};

use bistro_base::problems::Problem;
use bistro_pipeline::tables::{Kind, Record, Value};
use bistro_pipeline::write_back;
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Context, Id, Key};

use super::cell::live_value;
use super::cell_id::CellId;
use super::change::{Change, ChangeResult};
use super::listing::Listing;
use super::picker::{Picker, is_picked};
use crate::panel::PanelContext;

#[derive(Default)]
pub(super) struct Editing {
    pub draft: Option<Draft>,
    pub picker: Option<Picker>,
    /// Why the last edit could not be made.
    pub refusal: Option<Problem>,
    /// With the name of the table that each is for.
    waiting: VecDeque<(String, Change)>,
}

/// Text in a field that has the keyboard. It is committed when the field loses it.
pub(super) struct Draft {
    pub cell_id: CellId,
    pub field: Id,
    pub text: String,
    /// What the field held at first.
    pub was: String,
}

/// The one field that the grid opens over a cell.
pub(super) fn cell_field() -> Id {
    Id::unique("tables cell field")
}

/// Puts a field's cursor at the end of its text, with all of it or none selected.
pub(super) fn select_text(ctx: &Context, field: Id, text: &str, all: bool) {
    let end = CCursor::new(text.chars().count());
    let mut state = TextEditState::default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(if all { CCursor::new(0) } else { end }, end)));
    state.store(ctx, field);
}

fn has_repeats(list: &Value) -> bool {
    let mut seen = HashSet::new();
    !list.items().iter().all(|item| seen.insert(item))
}

impl Editing {
    pub fn ask(&mut self, listing: &Listing, change: Change) {
        self.waiting.push_back((listing.table.name().to_owned(), change));
    }

    pub fn is_open(&self) -> bool {
        self.draft.is_some() || self.picker.is_some()
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn is_adding_rows(&self) -> bool {
        self.waiting.iter().any(|(_, change)| matches!(change, Change::Add | Change::Duplicate(_)))
    }

    /// Drops all that is not yet an edit, and says whether any of it had been typed or asked for.
    pub fn abandon(&mut self) -> bool {
        let dropped = std::mem::take(self);
        dropped.is_busy() || dropped.draft.is_some_and(|draft| draft.text != draft.was)
    }

    /// Opens the editor that suits a cell. `typed` replaces its text, or starts the search.
    pub fn begin(
        &mut self,
        cx: &PanelContext,
        listing: &Listing,
        (row, column): (Record, usize),
        typed: Option<String>,
    ) {
        self.refusal = write_back::lock_of(cx.sources, row, column);
        let (kind, value) = (&row.table.schema.columns[column].kind, live_value(cx, row, column));
        match kind {
            _ if self.refusal.is_some() => {}
            Kind::Bool if typed.is_none() => {
                let is_on = value.as_bool().or(row.exported(column).as_bool()).unwrap_or(false);
                self.ask(listing, Change::Set(CellId::of(row, column), Value::Bool(!is_on)));
            }
            // Ticks cannot say how often an item comes, so they would lose a list's repeats.
            _ if is_picked(kind) && !has_repeats(&value) => {
                self.picker = Some(Picker::new(
                    &listing.snapshot,
                    row,
                    column,
                    &value,
                    typed.unwrap_or_default(),
                ));
            }
            _ => self.type_into(cx.ctx, (row, column), &value, typed),
        }
    }

    pub fn type_into(
        &mut self,
        ctx: &Context,
        (row, column): (Record, usize),
        value: &Value,
        typed: Option<String>,
    ) {
        let was = row.table.schema.columns[column].text_of(value);
        let (cell_id, field) = (CellId::of(row, column), cell_field());
        let is_fresh = typed.is_some();
        let text = typed.unwrap_or_else(|| was.clone());
        select_text(ctx, field, &text, !is_fresh);
        ctx.memory_mut(|memory| memory.request_focus(field));
        self.draft = Some(Draft { cell_id, field, text, was });
    }

    /// Commits the draft if its field has lost the keyboard, unless it lost it to Escape. Saving,
    /// exporting and closing commit it too, so that they miss nothing that was typed.
    pub fn close_abandoned(&mut self, ctx: &Context, listing: &Listing) {
        let Some(draft) = &self.draft else { return };
        let (escaped, is_wanted) = ctx.input(|input| {
            let leaves = [Key::S, Key::E, Key::N, Key::O, Key::Q]
                .into_iter()
                .any(|key| input.key_pressed(key));
            (
                input.key_pressed(Key::Escape),
                leaves && input.modifiers.command || input.viewport().close_requested(),
            )
        });
        if escaped {
            self.draft = None;
        } else if is_wanted || !ctx.memory(|memory| memory.has_focus(draft.field)) {
            self.commit(listing);
        }
    }

    pub fn commit(&mut self, listing: &Listing) {
        let edited =
            |draft: &Draft| draft.text != draft.was && draft.cell_id.column < listing.width();
        if let Some(Draft { cell_id, text, .. }) = self.draft.take().filter(edited) {
            let value = write_back::typed_value(&listing.table, cell_id.column, &text);
            self.ask(listing, Change::Set(cell_id, value));
        }
    }

    /// Makes the oldest waiting change, if it can be made yet.
    pub fn make_one(&mut self, cx: &mut PanelContext) -> Option<ChangeResult> {
        let (snapshot, (name, change)) = (cx.snapshot?, self.waiting.front()?);
        let table = snapshot.tables.get(name);
        if !cx.checked && table.is_some_and(|table| change.needs_check(table)) {
            return None;
        }
        cx.ctx.request_repaint();
        let ((_, change), table) = (self.waiting.pop_front()?, table?);
        let made = cx.sources.try_edit_with(|draft| change.apply(draft, snapshot, table));
        self.refusal = made.as_ref().err().cloned();
        let (edit, change_result) = made.ok()?;
        cx.apply(change.name(table), edit);
        Some(change_result)
    }
}
